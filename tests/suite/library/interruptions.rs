//! Kills, a disk with no room, and several processes at once.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Instant;

use newsloupe::engine::Engine;
use newsloupe::model::{Preferences, ReadState, StoryFilter};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rusqlite::Connection;

use super::news::{COMET, ELECTION, filler, filler_title};
#[cfg(unix)]
use super::program::errors_of;
use super::program::{Program, each};
use crate::server::{Reply, Server, rss};

const FEEDS: usize = 6;
const NEW_ARTICLES: usize = 36;

/// A library in use, whose feeds have news that it has not fetched.
fn library_with_news_waiting() -> (Program, Server) {
    let (program, site) = (Program::new(), Server::start());
    let first = Reply::feed(rss("Gazette", &[COMET.by("a"), ELECTION.by("a")]));
    let urls: Vec<_> = (0..FEEDS).map(|feed| site.serve(&format!("/{feed}"), first.clone())).collect();
    program.run(&["add"].into_iter().chain(urls.iter().map(url::Url::as_str)).collect::<Vec<_>>());
    program.run(&["refresh"]);
    program.run(&["mark", "saved", &program.story(COMET.0)]);
    program.run(&["mark", "read", &program.story(ELECTION.0)]);
    for feed in 0..FEEDS {
        let items: Vec<_> = (feed..NEW_ARTICLES).step_by(FEEDS).map(filler).collect();
        site.serve(&format!("/{feed}"), Reply::feed(rss("Gazette", &items)));
    }
    (program, site)
}

fn copy_of(original: &Program) -> Program {
    let copy = Program::new();
    fs::copy(original.library(), copy.library()).unwrap();
    copy
}

/// The next refresh must leave every article once, findable, and with the marks as they were.
fn assert_completes(program: &Program) {
    let mut engine = Engine::open(&program.library(), Preferences::default()).unwrap();
    let report = engine.refresh(super::reader::FEEDS_ONLY, chrono::Utc::now(), |_| {}).unwrap();
    assert_eq!((engine.take_notice(), report.feeds, report.failed), (None, FEEDS, 0));

    let ids = engine.story_ids(&StoryFilter { include_read: true, ..StoryFilter::default() }).unwrap();
    let headlines = engine.headlines(&ids).unwrap();
    assert_eq!((headlines.len(), engine.articles(999, 0).unwrap().len()), (NEW_ARTICLES + 2, NEW_ARTICLES + 2));
    for headline in &headlines {
        let marks = (headline.is_saved, headline.state == ReadState::Read);
        assert_eq!(marks, (headline.title == COMET.0, headline.title == ELECTION.0));
    }
    for title in (0..FEEDS).map(filler_title) {
        assert_eq!(engine.search(&format!("\"{title}\""), 9).unwrap().stories.len(), 1, "{title}");
    }
    let check = Connection::open(program.library()).unwrap().pragma_query_one::<String>(None, "integrity_check");
    assert_eq!(check.unwrap(), "ok");
}

#[test]
fn a_refresh_killed_at_a_hundred_random_moments_loses_and_doubles_nothing() {
    let (original, _site) = library_with_news_waiting();
    let start = Instant::now();
    copy_of(&original).run(&["refresh"]);
    let (mut whole_refresh, mut random, mut kills) = (start.elapsed(), TestRunner::deterministic(), 0);
    while kills < 100 {
        let program = copy_of(&original);
        let mut refresh = program.command(&["refresh"]).stderr(Stdio::null()).spawn().unwrap();
        sleep(whole_refresh.mul_f64((0.0..1.0_f64).new_tree(&mut random).unwrap().current()));
        refresh.kill().unwrap();
        if refresh.wait().unwrap().success() {
            // It was over before the kill, so the machine is less busy than when it was timed.
            whole_refresh = whole_refresh.mul_f64(0.95);
            continue;
        }
        kills += 1;
        assert_completes(&program);
    }
}

/// The shell's limit on the size of files stands in for a full disk, which a test has no right to make.
#[cfg(unix)]
#[test]
fn with_no_room_to_write_the_library_stays_readable_and_whole() {
    let (original, _site) = library_with_news_waiting();
    for blocks in [0, 80, 200, 400] {
        let program = copy_of(&original);
        let cramped = |command: &str| {
            let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {command}");
            program.command_through("sh").args(["-c", &script, super::program::EXECUTABLE]).output().unwrap()
        };

        let refresh = cramped("refresh");
        assert_eq!(refresh.status.code(), Some(1), "{blocks}");
        assert!(errors_of(&refresh).contains("full"), "{blocks}: {}", errors_of(&refresh));
        let saved = cramped("stories --saved");
        assert!(saved.stdout.starts_with(COMET.0.as_bytes()), "{blocks}: {}", errors_of(&saved));

        assert_completes(&program);
    }
}

fn run_at_once(program: &Program, commands: &[&[&str]]) {
    std::thread::scope(|scope| {
        for arguments in commands {
            scope.spawn(|| program.run(arguments));
        }
    });
}

#[test]
fn several_processes_refresh_and_mark_at_once() {
    let (program, _site) = library_with_news_waiting();
    let (comet, refresh) = (program.story(COMET.0), ["refresh"]);
    program.run(&["mark", "unsaved", &comet]);

    run_at_once(&program, &[&refresh, &refresh, &["mark", "saved", &comet], &["stories"], &["regroup"], &refresh]);

    assert_eq!(program.json(&["stories", "--all"]).len(), NEW_ARTICLES + 2);
    assert_completes(&program);
}

#[test]
fn several_processes_create_one_library_at_once() {
    let (program, site) = (Program::new(), Server::start());
    let urls = ["/a", "/b", "/c", "/d"].map(|path| site.serve(path, Reply::feed(rss(path, &[COMET.by("a")]))));
    let commands = urls.each_ref().map(|url| ["add", url.as_str()]);

    run_at_once(&program, &commands.each_ref().map(|command| &command[..]));

    assert_eq!(each(&program.json(&["feeds"]), "title"), ["/a", "/b", "/c", "/d"]);
}
