//! The API: each figure is one request on an open connection.

use serde_json::{Value, json};

use crate::Bench;
use crate::figures::{Cost, REPEATS};
use crate::news::Article;
use crate::outlets::SECTIONS;
use crate::service::{Service, text};

impl Bench {
    pub fn time_routes(&mut self) {
        let service = Service::start(self.home.path());
        let client = service.owner();
        let (documents, words) = (client.get("/documents"), client.get("/words"));
        let gets: [(&str, &dyn Fn(usize) -> String); 6] = [
            ("/stories?limit=20", &|round| format!("/stories?limit=20&offset={round}")),
            ("/documents", &|_| "/documents".to_owned()),
            ("/documents/ID", &|round| format!("/documents/{}", text(&documents[round]["id"]))),
            ("/words", &|_| "/words".to_owned()),
            ("/words/WORD", &|round| format!("/words/{}", text(&words[round]["keyword"]))),
            ("/sections/NAME", &|round| format!("/sections/{}", SECTIONS[round % SECTIONS.len()])),
        ];
        for (route, path) in gets {
            let cost = Cost::median(|round| Cost::of(|| drop(client.get(&path(round)))));
            self.figures.add(&format!("`GET {route}`"), cost);
        }

        let fresh = self.news.take(REPEATS);
        let body = |Article { title, text }: &Article| json!({ "title": title, "text": text });
        let rounds = |body: &dyn Fn(usize) -> Value| (0..REPEATS).map(body).collect::<Vec<_>>();
        let posts = [
            ("/search?limit=20", rounds(&|round| json!({ "words": self.query(round) }))),
            ("/similar", rounds(&|round| body(self.sample(round)))),
            ("/summarize", rounds(&|round| body(&fresh[round]))),
            ("/documents", rounds(&|round| body(&fresh[round]))),
            ("/users", rounds(&|round| json!({ "name": round.to_string() }))),
        ];
        for (path, bodies) in posts {
            let cost = Cost::median(|round| Cost::of(|| drop(client.post(path, &bodies[round]))));
            self.figures.add(&format!("`POST {path}`"), cost);
        }
        self.figures.add("`serve`, after all of those", Cost::peak_memory_of(service.process.id()));
    }
}
