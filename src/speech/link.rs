//! One run of the `newsloupe-speech` process.

use std::env;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;

use super::SpeechError;
use super::protocol::{self, Reply, Request};

/// How the Linux loader ends a program whose shared library is missing.
const LOADER_FAILURE: i32 = 127;

/// The running process. When the link is dropped, or this program dies, its input closes: it then cuts off the
/// sentence and exits.
pub(super) struct Link(Child);

impl Link {
    /// `hear` gets each reply, on another thread, and `None` when the process has ended.
    pub fn open(hear: impl Fn(Option<Reply>) + Send + 'static) -> Result<Self, SpeechError> {
        let mut command = Command::new(program().ok_or(SpeechError::NoProgram)?);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        keep_off_the_terminal(&mut command);
        let mut child = command.spawn().map_err(|_| SpeechError::NoProgram)?;
        let replies = BufReader::new(child.stdout.take().expect("the output is piped"));
        thread::spawn(move || protocol::receive(replies).map(Some).chain([None]).for_each(hear));
        Ok(Self(child))
    }

    pub fn send(&mut self, request: &Request) {
        // A closed pipe means that the process has ended, which `hear` is told.
        protocol::send(self.0.stdin.as_mut().expect("the input is piped"), request).ok();
    }

    /// Ends the process whatever it is doing, and says why it had stopped if it had.
    pub fn kill(mut self) -> SpeechError {
        self.0.kill().ok();
        match self.0.wait().ok().and_then(|status| status.code()) {
            Some(LOADER_FAILURE) => SpeechError::NoLibrary,
            _ => SpeechError::Lost,
        }
    }

    /// Lets the process fall silent and exit.
    pub fn close(mut self) {
        // Waiting closes its input first.
        self.0.wait().ok();
    }
}

/// Beside this program, or one folder up, where Cargo leaves it for tests and examples.
fn program() -> Option<PathBuf> {
    let name = format!("newsloupe-speech{}", env::consts::EXE_SUFFIX);
    env::var_os("NEWSLOUPE_SPEECH").map(PathBuf::from).or_else(|| {
        let this = env::current_exe().ok()?;
        this.ancestors().skip(1).take(2).map(|folder| folder.join(&name)).find(|path| path.is_file())
    })
}

/// Ctrl+C must not reach the process: killed, it would leave its sentence sounding.
#[cfg(unix)]
fn keep_off_the_terminal(command: &mut Command) {
    std::os::unix::process::CommandExt::process_group(command, 0);
}

#[cfg(windows)]
fn keep_off_the_terminal(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}
