//! Times every feature through the command line, the API and the window, on libraries of made-up news.
//!
//! The arguments are the libraries' sizes. `docs/speed.md` has the method and today's figures.

#![allow(clippy::unwrap_used, reason = "a failed step should end the benchmark")]

mod commands;
mod figures;
mod frames;
mod news;
mod outlets;
mod routes;
mod starts;
mod targets;
mod vocabulary;

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/suite/desktop/harness/mod.rs"]
mod desktop;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/suite/server/mod.rs"]
mod server;
#[path = "../../tests/suite/api/service.rs"]
mod service;

use std::env;

use chrono::{TimeDelta, Utc};
use newsloupe::engine::{Engine, RefreshOptions};
use newsloupe::model::Preferences;
use newsloupe::settings::Home;
use tempfile::TempDir;

use self::figures::{Cost, Figures};
use self::news::{Article, News};
use self::outlets::Outlets;

const SMALL: usize = 100;
const A_DAY: usize = 4000;
const LARGE: usize = 100_000;
const MOST_OUTLETS: u8 = 249;
/// What a refresh brings when the last one was an hour ago.
const AN_HOUR: usize = 200;

// The window's frames are timed in this process, so it allocates as the program does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// One library, and the sites that it follows.
struct Bench {
    home: TempDir,
    outlets: Outlets,
    news: News,
    /// All that the library was filled with, oldest first.
    articles: Vec<Article>,
    figures: Figures,
}

fn main() {
    if env::args().any(|argument| argument == starts::EMPTY_WINDOW_FLAG) {
        return starts::show_empty_window();
    }
    let mut sizes: Vec<_> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![SMALL, A_DAY, LARGE];
    }
    let mut figures = Figures::default();
    for &size in &sizes {
        let mut bench = Bench::new(size, figures);
        bench.fill();
        bench.time_library_commands();
        bench.time_text_commands();
        bench.time_starts();
        bench.time_routes();
        bench.time_adding();
        bench.time_frames();
        bench.time_upkeep_commands();
        figures = bench.figures;
    }
    figures.print(&sizes);
    targets::print(&figures);
}

impl Bench {
    fn new(size: usize, mut figures: Figures) -> Self {
        figures.size = size;
        let mut news = News::new(size as u64);
        let days = (0..size).step_by(A_DAY).map(|done| A_DAY.min(size - done));
        let articles = days.flat_map(|count| news.take(count)).collect();
        let outlets =
            Outlets::start(u8::try_from(size / 10).map_or(MOST_OUTLETS, |count| count.clamp(1, MOST_OUTLETS)));
        Self { home: TempDir::new().unwrap(), outlets, news, articles, figures }
    }

    /// Refreshes once for each day up to today, when the program itself takes over and is timed.
    fn fill(&mut self) {
        self.write("feeds.opml", &self.outlets.opml());
        self.figures.add("`import`", self.run(&["import", "feeds.opml"]));
        for (days_ago, articles) in self.articles.rchunks(A_DAY).enumerate().rev() {
            let time = Utc::now() - TimeDelta::days(days_ago.try_into().unwrap());
            self.outlets.publish(articles, time);
            if days_ago > 0 {
                let engine = self.engine();
                engine.refresh(RefreshOptions { pages: false, only_due: false }, time, |_| {}).unwrap();
                engine.count_keywords().unwrap();
            }
        }
        self.figures.add(commands::DAY, self.run(commands::REFRESH));
        assert_eq!(self.engine().articles(2 * self.articles.len(), 0).unwrap().len(), self.articles.len());
    }

    fn time_adding(&mut self) {
        let costs = (0..3).map(|_| {
            self.publish_an_hour();
            self.run(commands::REFRESH)
        });
        let cost = Cost::median_of(costs.collect());
        self.figures.add(commands::ADDING, cost);
    }

    fn publish_an_hour(&mut self) {
        self.outlets.publish(&self.news.take(AN_HOUR), Utc::now());
    }

    fn engine(&self) -> Engine {
        Engine::open(&Home::at(self.home.path()).library_file(), Preferences::default()).unwrap()
    }

    /// Another stored article for each round, from all over the library.
    fn sample(&self, round: usize) -> &Article {
        &self.articles[round * self.articles.len() / figures::REPEATS]
    }

    /// One or two words of a stored headline.
    fn query(&self, round: usize) -> String {
        self.sample(round).title.split(' ').take(1 + round % 2).collect::<Vec<_>>().join(" ")
    }
}
