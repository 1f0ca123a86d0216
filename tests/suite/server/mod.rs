//! A scriptable web server on loopback, which plays the sites in tests.

mod connection;
mod documents;
mod reply;

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

pub use connection::Request;
pub use documents::{Item, article_page, rss};
pub use reply::Reply;
use url::Url;

type Script = Arc<dyn Fn(&Request) -> Reply + Send + Sync>;

/// One site. It answers 404 for a path with no script, and stops listening when dropped.
pub struct Server {
    address: SocketAddr,
    site: Arc<Site>,
}

#[derive(Default)]
struct Site {
    scripts: Mutex<HashMap<String, Script>>,
    requests: Mutex<Vec<Request>>,
    connections: AtomicUsize,
    is_closed: AtomicBool,
}

impl Server {
    pub fn start() -> Self {
        Self::start_on(Ipv4Addr::LOCALHOST)
    }

    /// Listens on another loopback address, such as 127.0.0.2, to be another outlet.
    pub fn start_on(host: Ipv4Addr) -> Self {
        let listener = TcpListener::bind((host, 0)).unwrap();
        let server = Self { address: listener.local_addr().unwrap(), site: Arc::default() };
        let site = server.site.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !site.is_closed.load(SeqCst)) {
                site.connections.fetch_add(1, SeqCst);
                let site = site.clone();
                thread::spawn(move || connection::converse(&stream, |request| site.answer(request)));
            }
        });
        server
    }

    pub fn url(&self, path: &str) -> Url {
        Url::parse(&format!("http://{}", self.address)).unwrap().join(path).unwrap()
    }

    /// From now on, answers `path` (with any query) with `reply`. Returns its address.
    pub fn serve(&self, path: &str, reply: Reply) -> Url {
        self.script(path, move |_| reply.clone())
    }

    /// From now on, answers `path` with what `script` returns. A script may block. Returns its address.
    pub fn script(&self, path: &str, script: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Url {
        self.site.scripts.lock().unwrap().insert(path.to_owned(), Arc::new(script));
        self.url(path)
    }

    /// The requests for `path` so far, oldest first.
    pub fn requests(&self, path: &str) -> Vec<Request> {
        self.site.requests.lock().unwrap().iter().filter(|request| request.path == path).cloned().collect()
    }

    /// How many connections have been opened so far.
    pub fn connections(&self) -> usize {
        self.site.connections.load(SeqCst)
    }
}

impl Site {
    fn answer(&self, request: &Request) -> Reply {
        self.requests.lock().unwrap().push(request.clone());
        let script = self.scripts.lock().unwrap().get(&request.path).cloned();
        script.map_or_else(|| Reply::status(404), |script| script(request))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.site.is_closed.store(true, SeqCst);
        // The listener wakes on the first of these, and the last is refused once it has gone.
        while TcpStream::connect(self.address).is_ok() {
            thread::yield_now();
        }
    }
}
