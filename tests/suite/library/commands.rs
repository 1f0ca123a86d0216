//! The commands, as a script and as a listener meet them.

use std::fs;

use serde_json::{Value, json};

use super::news::{BRIDGE, BRIDGE_RETOLD, COMET, ELECTION, News};
use super::program::{Program, each};
use crate::server::{Reply, Server, rss};

/// Two feeds, of which the first is in the section Town.
fn with_news() -> (Program, Server) {
    let (program, site) = (Program::new(), Server::start());
    let town = site.serve("/town", Reply::feed(rss("Town Crier", &[BRIDGE.by("crier"), COMET.by("crier")])));
    let post = site.serve("/post", Reply::feed(rss("Post", &[BRIDGE_RETOLD.by("post"), ELECTION.by("post")])));
    program.run(&["add", town.as_str(), "--section", "Town"]);
    program.run(&["add", post.as_str()]);
    assert_eq!(program.run(&["refresh"]), (String::new(), "New articles: 4. New stories: 3.\n".to_owned()));
    (program, site)
}

fn keys(record: &Value) -> Vec<&str> {
    let mut keys: Vec<_> = record.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys
}

#[test]
fn a_days_news_is_fetched_listed_and_marked() {
    let (program, _site) = with_news();
    assert_eq!(program.run(&["refresh"]).1, "New articles: 0. New stories: 0.\n");

    let first = &program.json(&["stories", "--limit", "1"])[0];
    assert_eq!(keys(first), ["articles", "id", "keywords", "read", "saved", "summary", "title", "update"]);
    assert_eq!(keys(&first["articles"][0]), ["copy_of", "id", "published", "source", "title", "url"]);
    assert_eq!(each(first["articles"].as_array().unwrap(), "source"), ["crier.example", "post.example"]);

    program.run(&["mark", "read", first["id"].as_str().unwrap()]);
    program.run(&["mark", "saved", &program.story(ELECTION.0)]);
    assert_eq!(each(&program.json(&["stories"]), "title"), [ELECTION.0, COMET.0]);
    assert_eq!(each(&program.json(&["stories", "--section", "Town"]), "title"), [COMET.0]);
    assert_eq!(each(&program.json(&["stories", "--saved"]), "title"), [ELECTION.0]);
    assert_eq!(program.json(&["stories", "--all"])[0]["read"], true);
}

#[test]
fn plain_output_is_sentences() {
    let (program, _site) = with_news();
    let id = program.story(COMET.0);
    let sentence = COMET.1.lines().nth(1).unwrap();
    let expected = format!("{}\nNew. 1 source, just now. Story {id}.\n{sentence}\n\n", COMET.0);
    assert_eq!(program.run(&["search", "orbits"]).0, expected);
    let by_headline = program.run(&["search", "schoolgirl"]).0;
    assert!(by_headline.contains("A pupil in Dunholm"), "the summary stands in for a match: {by_headline}");
    assert_eq!(program.run(&["search", "orbti"]), (String::new(), "Nothing was found. Try: orbit\n".to_owned()));
    assert_eq!(program.run(&["stories", "--section", "Twon"]).1, "There is no section Twon. The sections are: Town\n");
}

#[test]
fn a_wrong_id_or_address_changes_nothing() {
    let (program, site) = with_news();
    assert_eq!(program.fail(&["mark", "read", &program.story(COMET.0), "999"]), "There is no story 999.\n");
    assert!(program.fail(&["remove", site.url("/town").as_str(), site.url("/none").as_str()]).contains("/none"));
    assert_eq!(program.json(&["stories"]).len(), 3);
}

#[test]
fn feeds_go_out_and_in_as_opml_once_each() {
    let (program, site) = with_news();
    let (other, file) = (Program::new(), program.file("feeds.opml"));
    fs::write(&file, program.run(&["export"]).0).unwrap();
    let requests = site.requests("/town").len();

    other.run(&["import", file.to_str().unwrap()]);
    assert_eq!(other.run(&["import", file.to_str().unwrap()]).1, "Feeds in the file: 2. New ones added: 0.\n");

    assert_eq!(site.requests("/town").len(), requests);
    other.run(&["remove", site.url("/post").as_str()]);
    let town =
        json!({"url": site.url("/town"), "title": "Town Crier", "section": "Town", "error": null, "error_since": null});
    assert_eq!(other.json(&["feeds"]), [town]);
}

#[test]
fn a_refresh_names_each_failure_and_fails_only_if_all_feeds_do() {
    let (program, site) = with_news();
    site.serve("/post", Reply::status(404));
    assert!(program.run(&["refresh"]).1.starts_with("Trouble with Post began just now."));
    assert!(program.json(&["feeds"])[1]["error"].is_string());

    site.serve("/town", Reply::status(404));
    assert!(program.fail(&["refresh"]).ends_with("No feed could be read.\n"));
}

#[test]
fn one_bad_address_does_not_stop_the_others_and_no_password_is_printed() {
    let (program, site) = (Program::new(), Server::start());
    let secret = |url: url::Url| url.as_str().replace("//", "//reader:hunter2@");
    let good = secret(site.serve("/feed", Reply::feed(rss("Private", &[COMET.by("a")]))));

    let said = program.fail(&["add", &secret(site.url("/none")), &good, &good]);

    let (listed, _) = program.run(&["feeds"]);
    assert_eq!(listed, format!("Private: {}\n", site.url("/feed")));
    assert!(said.starts_with("Address 1: ") && !said.contains("hunter2"), "{said}");
    program.run(&["remove", site.url("/feed").as_str()]);
}

#[test]
fn similar_trends_and_regroup_work_on_the_library() {
    let (program, _site) = with_news();
    let file = program.file("text.txt");
    fs::write(&file, COMET.1).unwrap();

    let similar = program.json(&["similar", file.to_str().unwrap()]);
    assert_eq!((each(&similar, "title"), &similar[0]["overlap"]), (vec![COMET.0], &json!(1.0)));
    assert!(program.json(&["trends"]).contains(&json!({"keyword": "Tern Bridge", "articles": 2, "rising": false})));
    assert_eq!(program.json(&["trends", "--day", "2001-01-01"]).len(), 0);
    assert_eq!(program.run(&["regroup"]).1, "The articles were grouped afresh. Stories: 3.\n");
}

#[test]
fn a_feeds_text_stays_text_in_sql_and_on_the_terminal() {
    let (program, site) = (Program::new(), Server::start());
    let trap = News("'); DROP TABLE articles; -- \u{9b}31m", COMET.1);
    program.run(&["add", site.serve("/feed", Reply::feed(rss("Trap", &[trap.item()]))).as_str()]);
    program.run(&["refresh"]);

    let (listed, _) = program.run(&["stories"]);

    assert!(listed.starts_with("'); DROP TABLE articles; --") && !listed.contains('\u{9b}'), "{listed:?}");
}
