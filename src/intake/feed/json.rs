//! Mends a JSON Feed. feed-rs refuses a whole one for a numeric id, a missing title or any value of the wrong type.

use html_escape::encode_text;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Mended;
use crate::intake::Error;
use crate::intake::limits::MAX_ENTRIES;

const ITEM_KEYS: [&str; 8] =
    ["id", "url", "external_url", "title", "summary", "content_html", "date_published", "date_modified"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Feed {
    title: Value,
    home_page_url: Value,
    items: Option<Vec<Value>>,
}

pub(super) fn mend(text: &str) -> Result<Mended, Error> {
    let first = serde_json::Deserializer::from_str(text).into_iter::<Feed>().next().ok_or(Error::Empty)?;
    let feed = first.map_err(|error| Error::of_json(error.line(), &error))?;
    let items = feed.items.ok_or(Error::NotAFeed)?;
    if items.len() > MAX_ENTRIES {
        return Err(Error::TooManyEntries);
    }
    let document = json!({
        "version": "https://jsonfeed.org/version/1.1",
        "title": text_of(feed.title).unwrap_or_default(),
        "home_page_url": text_of(feed.home_page_url),
        "items": items.into_iter().filter_map(item).collect::<Vec<_>>(),
    });
    Ok(Mended { document: document.to_string(), warning: None })
}

fn item(item: Value) -> Option<Map<String, Value>> {
    let Value::Object(mut item) = item else { return None };
    let mut take = |key: &str| text_of(item.remove(key)?);
    let mut mended: Map<_, _> = ITEM_KEYS.into_iter().filter_map(|key| Some((key.into(), take(key)?.into()))).collect();
    if let Some(text) = take("content_text") {
        mended.entry("content_html").or_insert_with(|| encode_text(&text).into());
    }
    Some(mended)
}

fn text_of(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
