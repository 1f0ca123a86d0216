//! Real windows on a private X server: how soon they are there, and their memory.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::TempDir;

use crate::Bench;
use crate::desktop::{Accessibility, Screen, Session, wait_until};
use crate::figures::Cost;

pub const START: &str = "Window: start to the first headline";
pub const EMPTY_WINDOW: &str = "For comparison: an empty eframe window";
pub const LIFEREA: &str = "For comparison: Liferea's window, with one feed";
pub const EMPTY_WINDOW_FLAG: &str = "--empty-window";
const EMPTY_TITLE: &str = "Nothing";
/// Memory is read this long after the start, when the first refresh is over.
const SETTLING: Duration = Duration::from_secs(2);

impl Bench {
    pub fn time_starts(&mut self) {
        let Some(session) = Session::start() else { return };
        let _screen = Screen::start(&session);
        let accessibility = Accessibility::switched_on(&session);
        let is_shown = |title: &str| {
            session
                .command("xdotool")
                .args(["search", "--onlyvisible", "--name", title])
                .output()
                .unwrap()
                .status
                .success()
        };

        // A story's row is named by its headline, and then by the count of its sources.
        let first_headline = || drop(accessibility.focus_on(" source"));
        self.figures.add(START, start(session.newsloupe(&[]).env("NEWSLOUPE_HOME", self.home.path()), first_headline));

        self.figures.add("Window: at rest after a day's first refresh", self.memory_at_rest(&session));

        let mut empty = session.command(env::current_exe().unwrap());
        // Like ours, this window takes no huge pages, which would make it look larger than it is.
        empty.env("MIMALLOC_ALLOW_THP", "0");
        let cost = start(empty.arg(EMPTY_WINDOW_FLAG), || wait_until("a window is shown", || is_shown(EMPTY_TITLE)));
        self.figures.add(EMPTY_WINDOW, cost);

        if session.command("liferea").arg("--version").output().is_ok() {
            // Without a list of its own, Liferea would fetch its default feeds from the internet.
            let address = self.outlets.feed_addresses().next().unwrap();
            let outline = format!(r#"<outline type="rss" text="Outlet" xmlUrl="{address}"/>"#);
            session.write(
                ".config/liferea/feedlist.opml",
                &format!(r#"<opml version="1.0"><body>{outline}</body></opml>"#),
            );
            let cost =
                start(&mut session.command("liferea"), || wait_until("Liferea is shown", || is_shown("Liferea")));
            // Its pages live in other processes, so this one's memory would say too little.
            self.figures.add(LIFEREA, Cost { megabytes: None, ..cost });
        }
    }

    fn memory_at_rest(&self, session: &Session) -> Cost {
        let home = TempDir::new().unwrap();
        let newsloupe = |arguments: &[&str]| {
            let mut command = session.newsloupe(arguments);
            command.env("NEWSLOUPE_HOME", home.path()).current_dir(self.home.path());
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
        };
        assert!(newsloupe(&["import", "feeds.opml"]).wait().unwrap().success());
        let mut window = newsloupe(&[]);
        wait_until_idle(window.id());
        let memory = Cost::memory_of(window.id());
        window.kill().unwrap();
        window.wait().unwrap();
        memory
    }
}

pub fn show_empty_window() {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1366.0, 768.0]);
    eframe::run_ui_native(EMPTY_TITLE, eframe::NativeOptions { viewport, ..Default::default() }, |_, _| {}).unwrap();
}

fn start(command: &mut Command, wait_until_ready: impl Fn()) -> Cost {
    let once = |_| {
        let mut process = None;
        let Cost { time, .. } = Cost::of(|| {
            process = Some(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
            wait_until_ready();
        });
        let mut process = process.unwrap();
        thread::sleep(SETTLING);
        let memory = Cost::peak_memory_of(process.id());
        process.kill().unwrap();
        process.wait().unwrap();
        Cost { time, ..memory }
    };
    Cost::median_of((0..3).map(once).collect())
}

fn wait_until_idle(process: u32) {
    /// Where `stat` has the time spent in the program and in the kernel.
    const TIMES: std::ops::Range<usize> = 13..15;
    let time_spent =
        || fs::read_to_string(format!("/proc/{process}/stat")).unwrap().split(' ').collect::<Vec<_>>()[TIMES].join(" ");
    loop {
        let before = time_spent();
        thread::sleep(SETTLING);
        if time_spent() == before {
            return;
        }
    }
}
