//! Nothing that was acknowledged is lost: not among many writers, and not to a kill.

use std::collections::BTreeSet;
use std::sync::{Arc, Barrier, mpsc};
use std::thread;

use reqwest::Method;
use serde_json::{Value, json};

use super::{Service, column, printed, served, text};
use crate::server::{Item, Reply, Server, rss};

const CLIENTS: usize = 32;
const ROUNDS: usize = 4;
const FEEDS: usize = 3;
const ITEMS: usize = 100;

/// A title and a text that no other `place` has.
fn note(place: &str) -> (String, String) {
    (
        format!("Road works in {place}"),
        format!("The road to {place} is closed. Buses will go round {place} until June."),
    )
}

fn document(place: &str) -> Value {
    let (title, text) = note(place);
    json!({ "title": title, "text": text })
}

fn feed(site: &Server, number: usize) -> Reply {
    let item = |index| {
        let place = format!("Feed{number}x{index}");
        let (title, text) = note(&place);
        Item::new(&title).link(site.url(&format!("/{place}"))).text(&text)
    };
    Reply::feed(rss("Roads", &(0..ITEMS).map(item).collect::<Vec<_>>()))
}

#[test]
fn thirty_two_clients_read_and_write_during_a_refresh() {
    let (home, service) = served();
    let site = Server::start();
    let paths: Vec<_> = (0..FEEDS).map(|number| format!("/{number}.xml")).collect();
    for path in &paths {
        printed(home.path(), &["add", site.serve(path, Reply::feed(rss("Roads", &[]))).as_str()]);
    }
    // The feeds answer only once every client is at work, so the refresh stores its articles among theirs.
    let all_at_work = Arc::new(Barrier::new(CLIENTS + FEEDS));
    for (number, path) in paths.iter().enumerate() {
        let (reply, all_at_work) = (feed(&site, number), Arc::clone(&all_at_work));
        site.script(path, move |_| {
            all_at_work.wait();
            reply.clone()
        });
    }

    let work = |number| {
        let client = service.owner();
        all_at_work.wait();
        let round = |round| {
            let place = format!("Client{number}x{round}");
            let id = text(&client.post("/documents", &document(&place))["id"]);
            assert_eq!(client.get(&format!("/documents/{id}"))["text"], document(&place)["text"]);
            assert_ne!(client.post("/search", &json!({ "words": place })), json!([]));
            assert_ne!(client.get("/words?limit=3"), json!([]));
            assert_ne!(client.get("/stories?limit=1"), json!([]));
            id
        };
        (0..ROUNDS).map(round).collect::<Vec<_>>()
    };
    let acknowledged: BTreeSet<_> = thread::scope(|scope| {
        scope.spawn(|| printed(home.path(), &["refresh", "--no-pages"]));
        let clients: Vec<_> = (0..CLIENTS).map(|number| scope.spawn(move || work(number))).collect();
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    });

    let stored = BTreeSet::from_iter(column(&service.owner().get("/documents?limit=9999"), "id"));
    assert_eq!(acknowledged.len(), CLIENTS * ROUNDS);
    assert!(stored.is_superset(&acknowledged));
    assert_eq!(stored.len(), CLIENTS * ROUNDS + FEEDS * ITEMS);
    let stories = service.owner().get("/stories?limit=9999");
    let in_stories = stories.as_array().unwrap().iter().flat_map(|story| column(&story["articles"], "id"));
    assert_eq!(in_stories.count(), stored.len());
}

#[test]
fn what_was_acknowledged_survives_a_kill_in_the_middle_of_writing() {
    let (home, service) = served();
    let (acknowledge, acknowledged) = mpsc::channel();
    for number in 0..4 {
        let (client, acknowledge) = (service.owner(), acknowledge.clone());
        thread::spawn(move || {
            for round in 0..1000 {
                let request = client.request(Method::POST, "/documents").json(&document(&format!("P{number}x{round}")));
                let Ok((201, stored)) = client.send(request) else { break };
                acknowledge.send(stored).unwrap();
            }
        });
    }
    drop(acknowledge);
    let mut promised: Vec<_> = (0..20).map(|_| acknowledged.recv().unwrap()).collect();
    drop(service);
    promised.extend(acknowledged);

    let service = Service::start(home.path());
    let client = service.owner();
    for stored in promised {
        assert_eq!(client.get(&format!("/documents/{}", text(&stored["id"])))["text"], stored["text"]);
    }
}
