//! The commands on any text, through the real program.

use std::fs;

use serde_json::{Value, json};

use crate::library::program::Program;
use crate::server::{Item, Reply, Server, article_page, rss};

const TITLE: &str = "Tern Bridge reopens";
const TEXT: &str = "The Tern Bridge reopened on Monday after two years of repairs.\n\
                    The mayor said that the repairs to the bridge had cost 48 million pounds.";

fn write(program: &Program, name: &str, contents: impl AsRef<[u8]>) -> String {
    fs::write(program.file(name), contents).unwrap();
    program.file(name).to_str().unwrap().to_owned()
}

fn lines(records: &[Value]) -> String {
    records.iter().map(Value::to_string).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_kind_of_input_gives_the_same_summary() {
    let (program, server) = (Program::new(), Server::start());
    let (plain, line) = (format!("{TITLE}\n\n{TEXT}"), json!({"id": 1, "title": TITLE, "text": TEXT}));
    let inputs = [
        write(&program, "a.txt", &plain),
        write(&program, "b.TXT", format!("\u{feff}\r\n{}\r\n", plain.replace('\n', "\r\n"))),
        write(&program, "c.html", article_page(TITLE, TEXT)),
        write(&program, "d.JSONL", format!("\u{feff}\r\n{line}\r\n\r\n")),
        write(&program, "e.xml", rss("Gazette", &[Item::new(TITLE).text(TEXT)])),
        format!("{}?token=secret", server.serve("/f", Reply::page(article_page(TITLE, TEXT)))),
        "-".to_owned(),
    ];
    let mut command = program.command(&["summarize", "--json", "--words", "100"]);
    let output = command.args(&inputs).stdin(fs::File::open(&inputs[3]).unwrap()).output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    assert_eq!((output.lines().count(), output.contains("secret")), (inputs.len(), false), "{output}");
    for summary in output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        assert_eq!((&summary["title"], &summary["summary"]), (&json!(TITLE), &json!(TEXT.lines().collect::<Vec<_>>())));
    }
}

#[test]
fn a_bad_input_is_named_with_its_cause() {
    let program = Program::new();
    for (name, contents, cause) in [
        ("a.jsonl", &b"{\"text\": \"a\"}\n\n{\"text\": "[..], "line 3"),
        ("b.jsonl", b"{\"body\": \"a\"}", "missing field `text`"),
        ("list.json", b"[\n  {\"text\": \"a\"}\n]", "JSON in line 1"),
        ("c.txt", b"Caf\xe9 opens", "UTF-8"),
        ("d.docx", b"PK\x03\x04\0\0", "not text"),
        ("e.txt", b"\r\n", "empty"),
    ] {
        let said = program.fail(&["summarize", &write(&program, name, contents)]);
        assert!(said.contains(name) && said.contains(cause), "{said}");
    }
    assert!(program.fail(&["summarize", program.file("missing.txt").to_str().unwrap()]).contains("no such file"));
}

#[test]
fn texts_that_name_one_story_share_a_summary() {
    let program = Program::new();
    let text = |id, story| json!({"id": id, "story": story, "title": TITLE, "text": TEXT});
    let file = write(&program, "a.jsonl", lines(&[text("a", Some(7)), text("b", None), text("c", Some(7))]));
    for method in ["story", "paper"] {
        let summaries = program.json(&["summarize", &file, "--explain", "--method", method]);
        assert_eq!(summaries.iter().map(|summary| &summary["id"]).collect::<Vec<_>>(), ["7", "b"]);
        assert_eq!(summaries[1]["sentences"][0]["text"], TEXT.lines().next().unwrap());
        assert_eq!(
            summaries[1]["keyword_weights"].as_object().unwrap().len(),
            summaries[1]["keywords"].as_array().unwrap().len()
        );
    }
}

#[test]
fn a_map_is_an_outline_a_record_or_a_picture() {
    let program = Program::new();
    let file = write(&program, "a.txt", TEXT);
    let map = &program.json(&["map", &file])[0];
    let (centre, branch) = (map["centre"].as_str().unwrap(), map["branches"][0]["keyword"].as_str().unwrap());
    assert!(program.run(&["map", &file]).0.starts_with(&format!("{centre}\n  {branch}\n")));
    program.run(&["map", &file, "--out", program.file("map.svg").to_str().unwrap()]);
    assert!(fs::read_to_string(program.file("map.svg")).unwrap().contains(&format!(">{branch}<")));
    assert_eq!(program.command(&["map", &file, "--out", &file]).output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(file).unwrap(), TEXT);
}

#[test]
fn a_page_and_a_feed_are_shown_without_the_library() {
    let (program, server) = (Program::new(), Server::start());
    let page = write(&program, "a.html", article_page(TITLE, TEXT));
    assert_eq!(program.run(&["extract", &page, "--url", "https://news.example/1"]).0, format!("{TITLE}\n\n{TEXT}\n"));
    let items = [Item::new("B\u{1b}[2J").link("/2").date(super::now()), Item::new("A")];
    let entries = program.json(&["preview", server.serve("/rss", Reply::feed(rss("Gazette", &items))).as_str()]);
    let first = json!({"title": "B[2J", "url": server.url("/2"), "published": "2026-09-14T12:00:00Z"});
    assert_eq!(entries, [first, json!({"title": "A", "url": null, "published": null})]);
    assert!(!program.library().exists());
}

#[test]
fn the_systems_proxy_is_used() {
    let (program, site, proxy) = (Program::new(), Server::start(), Server::start());
    let feed = site.url("/rss");
    proxy.serve(feed.as_str(), Reply::feed(rss("Gazette", &[Item::new(TITLE)])));
    let mut command = program.command(&["preview", feed.as_str()]);
    command.env_remove("NO_PROXY").env_remove("no_proxy").env("HTTP_PROXY", proxy.url("/").as_str());
    assert_eq!(String::from_utf8(command.output().unwrap().stdout).unwrap().trim(), TITLE);
    assert_eq!(site.connections(), 0);
}
