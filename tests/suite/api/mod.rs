//! The HTTP API, through the real program.

mod guards;
mod load;
#[cfg(target_os = "linux")]
mod manual;
mod routes;
mod service;
mod users;

use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use self::service::{Service, newsloupe, text};

/// A server on an empty library. The folder is bound first, so that it outlives the server.
fn served() -> (TempDir, Service) {
    let home = tempdir().unwrap();
    let service = Service::start(home.path());
    (home, service)
}

/// The JSON lines of a command that must succeed, as the array that the API would give.
fn printed(home: &Path, arguments: &[&str]) -> Value {
    let output = newsloupe(home).arg("--json").args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().map(Result::unwrap).collect()
}

/// The text at `key` in each item of a list.
fn column(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| text(&item[key])).collect()
}

fn ferry() -> Value {
    json!({
        "title": "Harbour ferry returns after winter repairs",
        "text": "The harbour ferry returned to service on Monday after three months of repairs.\n\
            Engineers replaced both engines and widened the ramp for wheelchairs. \
            The ferry will cross to Gull Island every half hour, and the fare stays at two pounds.",
        "section": "Town",
        "url": "https://gazette.example/ferry",
        "published": "2027-01-04T09:30:00Z",
    })
}

fn election() -> Value {
    json!({
        "title": "Выборы мэра Озёрска назначены на март",
        "text": "Городской совет назначил выборы мэра на второе воскресенье марта. \
            О своём участии уже заявили четыре кандидата. Участки откроются в восемь утра.",
        "section": "Город и область",
    })
}

fn bridge() -> Value {
    json!({
        "title": "Hà Nội khánh thành cầu mới qua sông Hồng",
        "text": "Sáng nay Hà Nội khánh thành cây cầu mới qua sông Hồng. \
            Cây cầu dài hai cây số và có làn riêng cho người đi bộ.",
    })
}
