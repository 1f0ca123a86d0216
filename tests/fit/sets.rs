//! Reads a labelled set.

use std::collections::BTreeMap;
use std::path::Path;

use newsloupe::analysis::summary::Report;
use newsloupe::model::{ArticleId, Body};
use serde::Deserialize;

use crate::Outcome;

/// An article, or the articles of one story, and what the labellers wrote of it.
#[derive(Default)]
pub struct Item {
    articles: Vec<(String, Body)>,
    pub gold: Gold,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Gold {
    id: String,
    pub keywords: Vec<String>,
    pub references: Vec<String>,
}

#[derive(Deserialize)]
struct Article {
    id: String,
    title: String,
    text: String,
    story: Option<String>,
}

impl Item {
    pub fn reports(&self) -> Vec<Report<'_>> {
        self.articles.iter().zip(0..).map(|((title, body), id)| Report::new(ArticleId(id), title, body)).collect()
    }
}

pub fn read_set(folder: &Path) -> Outcome<Vec<Item>> {
    let mut items: BTreeMap<String, Item> = BTreeMap::new();
    for line in std::fs::read_to_string(folder.join("articles.jsonl"))?.lines() {
        let Article { id, title, text, story } = serde_json::from_str(line)?;
        items.entry(story.unwrap_or(id)).or_default().articles.push((title, Body::from_lines(&text)));
    }
    for line in std::fs::read_to_string(folder.join("gold.jsonl"))?.lines() {
        let gold: Gold = serde_json::from_str(line)?;
        if let Some(item) = items.get_mut(&gold.id) {
            item.gold = gold;
        }
    }
    Ok(items.into_values().collect())
}
