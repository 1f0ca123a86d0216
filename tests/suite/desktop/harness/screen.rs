//! An X server with a window manager, a session bus and a keyboard.

use std::fs::{self, File};
use std::process::Command;

use super::{Picture, Process, Session, wait_until};

pub struct Screen<'a> {
    session: &'a Session,
    _servers: [Process; 3],
}

impl<'a> Screen<'a> {
    pub fn start(session: &'a Session) -> Self {
        let mut x = session.command("Xvfb");
        x.args(["-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset", "-fbdir"]);
        x.arg(session.path("")).stdout(File::create(session.path("display")).unwrap());
        let x = Process::start(x.stderr(File::create(session.path("Xvfb.log")).unwrap()));
        wait_until("X runs", || fs::read_to_string(session.path("display")).unwrap().ends_with('\n'));

        let address = format!("--address=unix:path={}", session.path("bus").display());
        let bus = session.serve("dbus-daemon", &["--session", "--nofork", &address]);
        wait_until("the session bus runs", || session.path("bus").exists());

        let ready = format!("touch '{}'", session.path("managed").display());
        let manager = session.serve("openbox", &["--sm-disable", "--startup", &ready]);
        wait_until("the window manager runs", || session.path("managed").exists());
        Self { session, _servers: [manager, bus, x] }
    }

    /// Starts the program, and waits until its window has the keyboard.
    pub fn open(&self, arguments: &[&str]) -> Process {
        self.show(&mut self.session.newsloupe(arguments))
    }

    pub fn show(&self, command: &mut Command) -> Process {
        let window = Process::start(command);
        wait_until("the window is active", || {
            let title = self.session.command("xdotool").args(["getactivewindow", "getwindowname"]).output().unwrap();
            String::from_utf8_lossy(&title.stdout).contains("newsloupe")
        });
        window
    }

    /// Presses a key, named as in `ctrl+n`.
    pub fn press(&self, key: &str) {
        self.xdotool(&["key", key]);
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", text]);
    }

    pub fn move_mouse(&self, x: i32, y: i32) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
    }

    pub fn picture(&self) -> Picture {
        Picture::from_xwd(fs::read(self.session.path("Xvfb_screen0")).unwrap())
    }

    fn xdotool(&self, arguments: &[&str]) {
        assert!(self.session.command("xdotool").args(arguments).status().unwrap().success());
    }
}
