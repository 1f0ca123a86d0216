//! The folders and the environment that keep a test's programs away from the user's desktop.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, thread};

use tempfile::TempDir;
use zbus::connection::Builder;
use zbus::{Connection, block_on};

use super::{Process, skip};

const PROGRAMS: [&str; 10] = [
    "Xvfb",
    "openbox",
    "xdotool",
    "dbus-daemon",
    "pulseaudio",
    "parec",
    "speech-dispatcher",
    "orca",
    "pgrep",
    "xsettingsd",
];

/// Orca allows one instance for each user, and the program would fall silent on seeing another test's.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct Session {
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Session {
    /// `None`, with the reason reported, when this machine cannot run the test.
    pub fn start() -> Option<Self> {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(reason) = obstacle() {
            skip(&reason);
            return None;
        }
        let session = Self { folder: TempDir::with_prefix("newsloupe-desktop-").unwrap(), _turn: turn };
        // No test may reach the real catalogue's addresses.
        session.write("catalogue.tsv", "language\toutlet\tsection\turl\n");
        Some(session)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn bus(&self) -> Connection {
        block_on(Builder::address(format!("unix:path={}", self.path("bus").display()).as_str()).build()).unwrap()
    }

    /// A command that sees only this session.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let address = |kind: &str, socket: &str| format!("{kind}{}", self.path(socket).display());
        let mut command = Command::new(program);
        command.env_clear().env("PATH", env::var_os("PATH").unwrap()).stdin(Stdio::null());
        command.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.folder.path())));
        command.envs([("LANG", "C.UTF-8"), ("TZ", "UTC"), ("GSETTINGS_BACKEND", "keyfile")]);
        command.env("DBUS_SESSION_BUS_ADDRESS", address("unix:path=", "bus"));
        command.env("PULSE_SERVER", address("unix:", "sound"));
        command.env("SPEECHD_ADDRESS", address("unix_socket:", "speech"));
        // A speech client launches the service when it finds none. This makes that launch fail.
        command.env("SPEECHD_CMD", "/bin/false");
        if let Ok(display) = fs::read_to_string(self.path("display")) {
            command.env("DISPLAY", format!(":{}", display.trim()));
        }
        command
    }

    /// Starts a server, with its output in a log of its name.
    pub fn serve(&self, program: &str, arguments: &[&str]) -> Process {
        let log = File::create(self.path(&format!("{program}.log"))).unwrap();
        let mut command = self.command(program);
        command.args(arguments).current_dir(self.folder.path()).stdout(log.try_clone().unwrap()).stderr(log);
        Process::start(&mut command)
    }

    pub fn newsloupe(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_newsloupe"));
        command.env("NEWSLOUPE_HOME", self.path("home")).env("NEWSLOUPE_CATALOGUE", self.path("catalogue.tsv"));
        command.args(arguments);
        command
    }

    /// Runs a command of the program, which must succeed, and gives its output.
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.newsloupe(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if thread::panicking() {
            self.folder.disable_cleanup(true);
            eprintln!("the desktop's logs are kept in {}", self.folder.path().display());
        }
    }
}

fn obstacle() -> Option<String> {
    let path = env::var_os("PATH").unwrap();
    let is_missing = |program: &&str| !env::split_paths(&path).any(|folder| folder.join(program).is_file());
    if let Some(program) = PROGRAMS.into_iter().find(is_missing) {
        return Some(format!("{program} is not installed"));
    }
    let orca = Command::new("sh").args(["-c", r#"pgrep -u "$(id -u)" -x orca"#]).output().unwrap();
    orca.status.success().then(|| "your own Orca is running".to_owned())
}
