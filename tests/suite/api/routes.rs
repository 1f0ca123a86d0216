//! What each route gives.

use std::fs;

use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Service, bridge, column, election, ferry, printed, served, text};

fn stocked() -> (TempDir, Service) {
    let (home, service) = served();
    for document in [ferry(), election(), bridge()] {
        service.owner().post("/documents", &document);
    }
    (home, service)
}

#[test]
fn a_posted_document_comes_back_whole_and_is_stored_once() {
    let (_home, service) = served();
    let client = service.owner();
    let (status, stored) = client.send(client.request(Method::POST, "/documents").json(&ferry())).unwrap();

    assert_eq!(status, 201);
    for key in ["title", "text", "url", "published"] {
        assert_eq!(stored[key], ferry()[key]);
    }
    assert_eq!(stored["source"], "gazette.example");
    assert!(stored["keywords"].to_string().contains("ferry"), "{stored}");
    assert_eq!(client.get(&format!("/documents/{}", text(&stored["id"]))), stored);
    assert_eq!(column(&client.get("/stories"), "id"), [text(&stored["story"])]);

    assert_eq!(client.post("/documents", &ferry())["id"], stored["id"]);
    assert_eq!(column(&client.get("/documents"), "id").len(), 1);
}

#[test]
fn pages_cover_each_list_without_gaps_or_repeats() {
    let (_home, service) = stocked();
    let client = service.owner();
    for list in ["/documents", "/stories", "/words"] {
        let whole = client.get(list).as_array().unwrap().clone();
        assert!(whole.len() >= 3, "{list}");
        let page = |offset| client.get(&format!("{list}?limit=2&offset={offset}")).as_array().unwrap().clone();
        assert_eq!((0..whole.len() + 2).step_by(2).flat_map(page).collect::<Vec<_>>(), whole, "{list}");
        assert_eq!(client.get(&format!("{list}?limit={0}&offset={0}", u32::MAX)), json!([]), "{list}");
    }
}

#[test]
fn lists_equal_the_matching_commands() {
    let (home, service) = stocked();
    let (client, home) = (service.owner(), home.path());
    let input = home.join("ferry.txt");
    fs::write(&input, text(&ferry()["text"])).unwrap();
    let pairs = [
        (client.get("/stories"), vec!["stories"]),
        (client.get("/stories?section=Town"), vec!["stories", "--section", "Town"]),
        (client.get("/words"), vec!["trends"]),
        (client.get("/words?section=Town"), vec!["trends", "--section", "Town"]),
        (client.post("/search", &json!({ "words": "выборах" })), vec!["search", "выборах"]),
        (client.post("/search", &json!({ "words": "ha noi" })), vec!["search", "ha", "noi"]),
        (client.post("/similar", &json!({ "text": ferry()["text"] })), vec!["similar", input.to_str().unwrap()]),
    ];
    for (answer, command) in pairs {
        assert_ne!(answer, json!([]), "{command:?}");
        assert_eq!(answer, printed(home, &command), "{command:?}");
    }
}

#[test]
fn a_read_story_is_listed_only_with_all() {
    let (home, service) = served();
    let client = service.owner();
    let story = text(&client.post("/documents", &ferry())["story"]);
    printed(home.path(), &["mark", "read", &story]);

    assert_eq!(client.get("/stories"), json!([]));
    assert_eq!(column(&client.get("/stories?all=true"), "id"), [story]);
}

#[test]
fn a_keyword_is_counted_by_section_and_by_day() {
    let (_home, service) = stocked();
    let client = service.owner();
    let section = client.get("/sections/Town");
    assert_eq!(section["articles"], 1);
    assert_eq!(section["keywords"], client.get("/words?day=2027-01-04&section=Town"));
    assert_eq!(client.get("/sections/Город и область")["articles"], 1);

    let keyword = text(&section["keywords"][0]["keyword"]);
    let counts = json!({
        "keyword": keyword,
        "articles": 1,
        "sections": [{ "section": "Town", "articles": 1 }],
        "days": [{ "day": "2027-01-04", "articles": 1 }],
    });
    assert_eq!(client.get(&format!("/words/{}", keyword.to_uppercase())), counts);
}

#[test]
fn summarize_equals_its_two_commands_and_stores_nothing() {
    let (home, service) = served();
    let input = home.path().join("ferry.jsonl");
    fs::write(&input, json!({ "id": "1", "title": ferry()["title"], "text": ferry()["text"] }).to_string()).unwrap();
    let answer = service.owner().post("/summarize", &ferry());

    let summary = &printed(home.path(), &["summarize", input.to_str().unwrap()])[0];
    for key in ["title", "summary", "keywords"] {
        assert_eq!(answer[key], summary[key]);
    }
    assert_eq!(answer["map"], printed(home.path(), &["map", input.to_str().unwrap()])[0]);
    assert_eq!(service.owner().get("/documents"), json!([]));
}

#[test]
fn the_openapi_document_has_every_route_and_every_schema_that_it_names() {
    let (_home, service) = served();
    let document = service.owner().get("/openapi.json");
    let methods = |item: &Value| item.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    let paths = document["paths"].as_object().unwrap().iter();
    let routes = paths.map(|(path, item)| format!("{} {path}", methods(item))).collect::<Vec<_>>().join(", ");
    assert_eq!(
        routes,
        "get post /documents, get /documents/{id}, post /search, get /sections/{name}, post /similar, get /stories, \
        post /summarize, post /users, get /words, get /words/{word}"
    );
    for reference in document.to_string().split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}
