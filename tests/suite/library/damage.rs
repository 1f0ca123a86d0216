//! A library file that is damaged, lost, newer or not ours.

use std::fs;

use rusqlite::Connection;

use super::news::{COMET, ELECTION, filler};
use super::program::{Program, each};
use crate::server::{Reply, Server, rss};

const ARTICLES: usize = 202;

/// The comet is saved and the election read.
fn used_library() -> (Program, Server) {
    let (program, site) = (Program::new(), Server::start());
    let items: Vec<_> = [ELECTION.by("a")].into_iter().chain((0..200).map(filler)).chain([COMET.by("a")]).collect();
    program.run(&["add", site.serve("/feed", Reply::feed(rss("Gazette", &items))).as_str(), "--section", "Town"]);
    program.run(&["refresh"]);
    program.run(&["mark", "saved", &program.story(COMET.0)]);
    program.run(&["mark", "read", &program.story(ELECTION.0)]);
    (program, site)
}

fn assert_rescued(program: &Program) {
    assert_eq!(each(&program.json(&["feeds"]), "section"), ["Town"]);
    assert_eq!(each(&program.json(&["stories", "--saved"]), "title"), [COMET.0]);
    assert_eq!(each(&program.json(&["search", "telescope"]), "title"), [COMET.0]);
    program.run(&["refresh"]);
    let stories = program.json(&["stories", "--all"]);
    assert_eq!(stories.iter().map(|story| story["articles"].as_array().unwrap().len()).sum::<usize>(), ARTICLES);
}

#[test]
fn a_wrecked_file_is_set_aside_and_the_feeds_and_saved_stories_are_rescued() {
    let wrecks: [fn(&mut Vec<u8>); 4] =
        [|bytes| bytes.fill(b'x'), |bytes| bytes[..100].fill(0), |bytes| bytes.truncate(bytes.len() / 2), Vec::clear];
    for wreck in wrecks {
        let (program, _site) = used_library();
        let mut bytes = fs::read(program.library()).unwrap();
        wreck(&mut bytes);
        fs::write(program.library(), &bytes).unwrap();

        let (_, said) = program.run(&["feeds"]);

        assert!(said.contains("Feeds rescued: 1. Saved stories rescued: 1."), "{said}");
        assert_eq!(fs::read(program.file("library.sqlite.damaged-1")).unwrap(), bytes);
        assert_rescued(&program);
    }
}

#[test]
fn one_bad_page_costs_only_the_articles_on_it() {
    let (program, _site) = used_library();
    let sql = "SELECT pgoffset, pgsize FROM dbstat WHERE name = 'bodies' AND pagetype = 'leaf' LIMIT 1 OFFSET 3";
    let page = Connection::open(program.library()).unwrap().query_one(sql, [], |row| Ok((row.get(0)?, row.get(1)?)));
    let (start, size): (usize, usize) = page.unwrap();
    let mut bytes = fs::read(program.library()).unwrap();
    bytes[start..start + size].fill(0xff);
    fs::write(program.library(), bytes).unwrap();
    fs::remove_file(program.file("library.sqlite.spare")).unwrap();

    assert!(program.run(&["stories"]).1.contains("The library was damaged"));

    assert_rescued(&program);
    assert_eq!(program.json(&["search", "Skerry"])[0]["read"], true);
}

#[test]
fn a_lost_file_is_restored_from_the_spare_copy() {
    let (program, _site) = used_library();
    fs::remove_file(program.library()).unwrap();
    assert!(program.run(&["feeds"]).1.contains("spare copy"));
    assert_rescued(&program);
}

#[test]
fn a_newer_or_foreign_file_is_refused_untouched() {
    for (pragma, refusal) in [("user_version", "A newer newsloupe"), ("application_id", "another program")] {
        let program = Program::new();
        program.run(&["feeds"]);
        Connection::open(program.library()).unwrap().pragma_update(None, pragma, 9999).unwrap();
        let before = fs::read(program.library()).unwrap();

        assert!(program.fail(&["refresh"]).contains(refusal));

        assert_eq!(fs::read(program.library()).unwrap(), before);
    }
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_library() {
    use std::os::unix::fs::PermissionsExt;
    let (program, _site) = used_library();
    for name in ["library.sqlite", "library.sqlite.spare"] {
        assert_eq!(fs::metadata(program.file(name)).unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
}
