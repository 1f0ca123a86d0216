//! What is refused, and what the refusal says.

use std::fs;

use reqwest::Method;
use serde_json::json;

use super::{Service, ferry, newsloupe, printed, served, text};

const BODY_LIMIT: usize = 2 << 20;

#[test]
fn nothing_is_answered_without_the_whole_token() {
    let (_home, service) = served();
    let token = &service.token;
    for offered in ["", "wrong", &token[1..], &format!("{token}0")] {
        let client = service.client(offered);
        for (method, path) in [(Method::GET, "/openapi.json"), (Method::POST, "/documents"), (Method::GET, "/nowhere")]
        {
            let (status, body) = client.send(client.request(method, path).json(&ferry())).unwrap();
            assert_eq!(status, 401, "{offered:?} {path}");
            assert!(text(&body["error"]).contains("Authorization: Bearer"));
        }
    }
    assert_eq!(service.owner().get("/documents"), json!([]));
}

#[test]
fn only_this_machines_own_names_pass_as_the_host() {
    let (_home, service) = served();
    assert!(service.url.starts_with("http://127.0.0.1:"));
    let client = service.owner();
    let hosts = [("LocalHost:80", 200), ("127.0.0.1", 200), ("news.example", 403), ("localhost.news.example:80", 403)];
    for (host, expected) in hosts {
        let (status, _) = client.send(client.request(Method::GET, "/stories").header("Host", host)).unwrap();
        assert_eq!(status, expected, "{host}");
    }
}

#[test]
fn a_bad_request_gets_its_cause_and_stores_nothing() {
    let (_home, service) = served();
    let client = service.owner();
    let deep = format!(r#"{{"text": {}"#, "[".repeat(100_000));
    let long_search = json!({ "words": (0..1000).map(|number| number.to_string()).collect::<Vec<_>>().join(" ") });
    let cases = [
        ("POST /documents", "", 400, "EOF"),
        ("POST /documents", r#"{"title": "Ferry"}"#, 400, "missing field `text`"),
        ("POST /documents", r#"{"text": 7}"#, 400, "text: invalid type"),
        ("POST /documents", &deep, 400, "text: invalid type"),
        ("POST /documents", r#"{"title": " ", "text": "\n"}"#, 400, "both empty"),
        ("POST /documents", r#"{"text": "Ferry", "published": "Monday"}"#, 400, "published"),
        ("POST /documents", r#"{"text": "Ferry", "url": "mailto:desk@gazette.example"}"#, 400, "http or https"),
        ("POST /search", r#"{"words": ["ferry"]}"#, 400, "words: invalid type"),
        ("POST /search", &long_search.to_string(), 400, "64"),
        ("POST /summarize", r#"{"text": ""}"#, 400, "both empty"),
        ("POST /users", r#"{"name": " "}"#, 400, "from 1 to 100"),
        ("GET /stories?limit=-1", "", 400, "limit"),
        ("GET /words?day=today", "", 400, "day"),
        ("GET /words/%FF", "", 400, "UTF-8"),
        ("GET /words/ferry", "", 404, "ferry"),
        ("GET /sections/Sport", "", 404, "Sport"),
        ("GET /documents/12", "", 404, "12"),
        ("GET /documents/twelve", "", 404, "twelve"),
        ("GET /feeds", "", 404, "/openapi.json"),
        ("DELETE /documents", "", 405, "Allow"),
    ];
    for (route, body, expected, cause) in cases {
        let (method, path) = route.split_once(' ').unwrap();
        let (status, answer) =
            client.send(client.request(method.parse().unwrap(), path).body(body.to_owned())).unwrap();
        assert!(status == expected && text(&answer["error"]).contains(cause), "{route}: {status} {answer}");
    }
    assert_eq!(client.get("/documents"), json!([]));
}

#[test]
fn a_body_may_reach_the_stated_limit_and_no_more() {
    let (_home, service) = served();
    let client = service.owner();
    let send = |bytes: usize| {
        let search = r#"{"words": "ferry"}"#;
        let body = search.to_owned() + &" ".repeat(bytes - search.len());
        client.send(client.request(Method::POST, "/search").body(body)).unwrap()
    };
    assert_eq!(send(BODY_LIMIT), (200, json!([])));
    assert_eq!(send(BODY_LIMIT + 1), (413, json!({ "error": "The body is larger than 2 MiB." })));
}

#[test]
fn a_body_saved_by_a_windows_editor_is_read() {
    let (_home, service) = served();
    let client = service.owner();
    let body = format!("\u{feff}{}\r\n", ferry().to_string().replace("\\n", "\\r\\n"));
    let (status, stored) = client.send(client.request(Method::POST, "/documents").body(body)).unwrap();
    assert_eq!((status, &stored["text"]), (201, &ferry()["text"]));
}

#[test]
fn causes_follow_the_language_setting() {
    let (home, _english) = served();
    printed(home.path(), &["settings", "language", "ru"]);
    let service = Service::start(home.path());
    let client = service.owner();
    let (_, answer) = client.send(client.request(Method::GET, "/documents/12")).unwrap();
    assert_eq!(answer["error"], "В этой библиотеке нет: 12");
}

#[test]
fn a_port_in_use_is_named() {
    let (home, service) = served();
    let port = service.url.rsplit(':').next().unwrap();
    let output = newsloupe(home.path()).args(["serve", "--port", port]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stdout, b"");
    assert!(String::from_utf8_lossy(&output.stderr).contains(port));
}

#[test]
fn the_token_outlives_a_restart_but_not_damage() {
    let (home, first) = served();
    assert_eq!(Service::start(home.path()).token, first.token);

    fs::write(home.path().join("api/token"), "").unwrap();
    let second = Service::start(home.path());
    assert_ne!(second.token, first.token);
    assert_eq!(second.token.len(), first.token.len());
}

#[cfg(unix)]
#[test]
fn the_token_is_private_and_is_replaced_once_others_could_read_it() {
    use std::os::unix::fs::PermissionsExt;

    let (home, first) = served();
    let file = home.path().join("api/token");
    let mode = || fs::metadata(&file).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o600);

    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    assert_ne!(Service::start(home.path()).token, first.token);
    assert_eq!(mode(), 0o600);
}
