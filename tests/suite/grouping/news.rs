//! News to group, with the right answer.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::Path;

use chrono::TimeDelta;
use fastrand::Rng;
use newsloupe::analysis::grouping::{Document, Membership, Profile, group};
use newsloupe::engine::texts::read_inputs;
use newsloupe::model::{Device, Grouping, Time};

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The same for all reports of one event.
    pub event: String,
    pub title: String,
    pub text: String,
    pub published: Option<Time>,
    pub source: Option<String>,
}

impl Report {
    pub fn document(&self) -> Document<'_> {
        Document { title: &self.title, text: &self.text, published: self.published, source: self.source.as_deref() }
    }

    /// Another outlet's edit of it, an hour later.
    pub fn reprinted(&self, edit: impl FnOnce(Vec<&str>) -> Vec<&str>) -> Self {
        Self {
            text: edit(self.text.split_whitespace().collect()).join(" "),
            published: self.published.map(|time| time + TimeDelta::hours(1)),
            source: Some("reprints.example".to_owned()),
            ..self.clone()
        }
    }
}

pub fn hour(number: u32) -> Time {
    Time::from_timestamp(1_800_000_000 + 3600 * i64::from(number), 0).unwrap()
}

/// The bundled sample news of one language, earliest first. Reports of one event have links with one path.
pub fn sample(language: &str) -> Vec<Report> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/samples").join(language);
    let files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path().display().to_string()).collect();
    let reports = read_inputs(&files, hour(0)).unwrap().into_iter().map(|text| Report {
        event: text.entry.url.unwrap().path().to_owned(),
        title: text.entry.title,
        text: text.entry.body.prose(),
        published: text.entry.published,
        source: text.source,
    });
    let mut reports: Vec<_> = reports.collect();
    reports.sort_by_key(|report| (report.published, report.source.clone()));
    reports
}

/// One outlet's telling of an event in made-up words: some that only this event has, and some that any may have.
pub fn generated(event: u32, telling: u32) -> Report {
    let mut random = Rng::with_seed(u64::from(event) << 32 | u64::from(telling));
    // As in real news, a few of an event's words recur, and some are names.
    let word = |place| match (place % 2, random.u32(..25).min(random.u32(..25))) {
        (0, rank) => format!("{}{event}w{rank}", if rank % 3 == 0 { 'E' } else { 'e' }),
        _ => format!("c{}", random.u32(..300)),
    };
    let words: Vec<_> = (0..90).map(word).collect();
    Report {
        event: event.to_string(),
        title: words[..8].join(" "),
        text: words[8..].join(" "),
        published: Some(hour(event / 10 + telling % 5)),
        source: Some(format!("outlet{telling}.example")),
    }
}

pub fn grouped(reports: &[Report], grouping: Grouping) -> Vec<Membership> {
    group(&reports.iter().map(Report::document).map(Profile::of).collect::<Vec<_>>(), grouping, Device::Cpu).unwrap()
}

pub fn stories(reports: &[Report]) -> Vec<usize> {
    grouped(reports, Grouping::Stories).iter().map(|membership| membership.story).collect()
}

/// What [`stories`] should give.
pub fn events(reports: &[Report]) -> Vec<usize> {
    firsts(reports.iter().map(|report| &report.event))
}

/// For each label, the place of the first that equals it.
pub fn firsts<Label: Hash + Eq>(labels: impl Iterator<Item = Label>) -> Vec<usize> {
    let mut firsts = HashMap::new();
    labels.enumerate().map(|(place, label)| *firsts.entry(label).or_insert(place)).collect()
}
