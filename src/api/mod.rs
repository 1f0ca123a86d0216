//! The HTTP API: the engine's answers as JSON, for programs on this machine.

mod accounts;
mod caller;
mod engines;
mod guard;
mod refusal;
mod request;
mod routes;
mod token;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::serve::ListenerExt;

use self::accounts::Accounts;
use self::engines::Engines;
use crate::message;
use crate::model::{Explain, Language, Message, Preferences};

/// Requests that the engine works on at once. The rest wait their turn, which bounds the memory.
const WORKERS: usize = 8;

/// Whose library is served, and how.
pub struct Options<'a> {
    /// 0 takes any free port.
    pub port: u16,
    /// Holds the tokens, and the other users' libraries.
    pub folder: &'a Path,
    pub library_file: PathBuf,
    pub preferences: Preferences,
    /// The language of the causes in refusals.
    pub language: Language,
}

/// A server that has its port, and answers once it is [run](Server::run).
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    shared: Arc<Shared>,
}

/// What all requests use.
struct Shared {
    accounts: Accounts,
    engines: Engines,
    language: Language,
}

/// Why the server cannot start or go on.
#[derive(Debug)]
pub enum Error {
    Listen { port: u16, cause: io::Error },
    AccountFile { path: PathBuf, cause: io::Error },
}

impl Server {
    pub fn bind(options: Options) -> Result<Self, Error> {
        let Options { port, folder, library_file, preferences, language } = options;
        let accounts = Accounts::load(folder, library_file)?;
        let shared = Arc::new(Shared { accounts, engines: Engines::new(preferences), language });
        let failed = |cause| Error::Listen { port, cause };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
        Ok(Self { address: listener.local_addr().map_err(failed)?, listener, shared })
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn owner_token(&self) -> &str {
        self.shared.accounts.owner_token().reveal()
    }

    /// Answers requests until the process ends. Every write is committed before its answer, so that may be any time.
    pub fn run(self) -> Result<(), Error> {
        let port = self.address.port();
        self.serve().map_err(|cause| Error::Listen { port, cause })
    }

    fn serve(self) -> io::Result<()> {
        let router = routes::router()
            .layer(DefaultBodyLimit::max(request::MAX_BODY_BYTES))
            .layer(from_fn_with_state(Arc::clone(&self.shared), guard::admit))
            .layer(from_fn_with_state(self.shared.language, refusal::put_into_words));
        let runtime =
            tokio::runtime::Builder::new_current_thread().max_blocking_threads(WORKERS).enable_all().build()?;
        self.listener.set_nonblocking(true)?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|stream| {
                // If this fails, answers only come a little later.
                let _ = stream.set_nodelay(true);
            });
            axum::serve(listener, router).await
        })
    }
}

impl Explain for Error {
    fn explain(&self) -> Message {
        match self {
            Self::Listen { port, cause } => {
                message!("api-cannot-listen", port = port.to_string(), cause = cause.to_string())
            }
            Self::AccountFile { path, cause } => {
                message!("api-account-file", path = path.display().to_string(), cause = cause.to_string())
            }
        }
    }
}
