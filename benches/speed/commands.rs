//! The command line: each figure is a whole process, from its start to its exit.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::Bench;
use crate::figures::Cost;
use crate::news::Article;
use crate::server::article_page;
use crate::service::{newsloupe, text};

pub const DAY: &str = "`refresh`, a day's news";
pub const ADDING: &str = "`refresh`, 200 new articles";
pub const SEARCH: &str = "`search --limit 20`";
pub const PLAIN_SEARCH: &str = "The same without `--json`";
pub const SIMILAR: &str = "`similar`";
pub const TRENDS: &str = "`trends`";
pub const ON_ONE_TEXT: [(&str, &[&str]); 4] = [
    ("`summarize`, one text", &["summarize", "one.txt"]),
    ("`map`, one text", &["map", "one.txt"]),
    ("`group`, one text", &["group", "one.txt"]),
    ("`extract`, one page", &["extract", "one.html"]),
];
pub const REFRESH: &[&str] = &["refresh", "--no-pages"];

impl Bench {
    pub fn run(&self, arguments: &[&str]) -> Cost {
        self.run_as_typed(&[&["--json"], arguments].concat())
    }

    /// Runs a command in the home folder, under GNU time for its memory.
    fn run_as_typed(&self, arguments: &[&str]) -> Cost {
        let program = newsloupe(self.home.path());
        let mut command = Command::new("time");
        command.args(["--format", "%M", "--output", "memory"]).arg(program.get_program()).args(arguments);
        command.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.current_dir(self.home.path()).stdout(Stdio::null());
        let Cost { time, .. } = Cost::of(|| {
            let output = command.output().unwrap();
            assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        });
        Cost { time, ..Cost::of_kibibytes(&fs::read_to_string(self.home.path().join("memory")).unwrap()) }
    }

    pub fn write(&self, name: &str, contents: &str) {
        fs::write(self.home.path().join(name), contents).unwrap();
    }

    fn time(&mut self, work: &str, arguments: &[&str]) {
        self.figures.add(work, Cost::median(|_| self.run(arguments)));
    }

    pub fn time_library_commands(&mut self) {
        self.time("`refresh`, nothing new", REFRESH);
        self.time("`feeds`", &["feeds"]);
        self.time("`export`", &["export"]);
        self.time("`stories --limit 20`", &["stories", "--limit", "20"]);
        self.time("`stories`, all with summaries", &["stories"]);
        self.time("`settings`", &["settings", "text-size", "40"]);

        let top = newsloupe(self.home.path()).args(["stories", "--json", "--limit", "1"]).output().unwrap();
        let top = text(&serde_json::from_slice::<Value>(&top.stdout).unwrap()["id"]);
        self.figures.add("`mark`", Cost::median(|round| self.run(&["mark", ["saved", "unsaved"][round % 2], &top])));
        let search = |round| self.run(&["search", "--limit", "20", &self.query(round)]);
        self.figures.add(SEARCH, Cost::median(search));
        let search = |round| self.run_as_typed(&["search", "--limit", "20", &self.query(round)]);
        self.figures.add(PLAIN_SEARCH, Cost::median(search));

        let similar = |bench: &Self, round| {
            bench.write("similar.txt", &bench.sample(round).text);
            bench.run(&["similar", "similar.txt"])
        };
        self.figures.add("`trends`, first after a refresh", self.run(&["trends"]));
        self.time(TRENDS, &["trends"]);
        self.figures.add("`similar`, first after that", similar(self, 0));
        self.figures.add(SIMILAR, Cost::median(|round| similar(self, round)));
    }

    /// These change the library, so they come last.
    pub fn time_upkeep_commands(&mut self) {
        self.figures.add("`regroup`", self.run(&["regroup"]));
        let address = self.outlets.feed_addresses().next().unwrap();
        self.figures.add("`remove`", self.run(&["remove", &address]));
        self.figures.add("`add`", self.run(&["add", &address]));
    }

    pub fn time_text_commands(&mut self) {
        let line = |(id, Article { title, text }): (usize, &Article)| {
            json!({ "id": id.to_string(), "title": title, "text": text }).to_string()
        };
        self.write("all.jsonl", &self.articles.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"));
        for method in ["story", "copies", "paper"] {
            self.time(&format!("`group --method {method}`, all"), &["group", "all.jsonl", "--method", method]);
        }
        self.time("`summarize`, all", &["summarize", "all.jsonl"]);
        self.time("`map`, all", &["map", "all.jsonl"]);

        for (work, arguments) in ON_ONE_TEXT {
            let on_one = |round| {
                let Article { title, text } = self.sample(round);
                self.write("one.txt", text);
                self.write("one.html", &article_page(title, text));
                self.run(arguments)
            };
            self.figures.add(work, Cost::median(on_one));
        }
        let address = self.outlets.feed_addresses().next().unwrap();
        self.time("`preview`, one feed", &["preview", &address]);
        self.time("`demo --json`", &["demo"]);
    }
}
