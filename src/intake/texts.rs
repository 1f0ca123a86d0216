//! Texts that the reader brings: JSON Lines, a feed, a page or plain text, told apart by what they hold.

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use super::error::contained;
use super::links::web_url;
use super::{Error, Served, feed, html, outlet, page, parse_date, plain};
use crate::model::{Body, Entry};

/// A first line with more words than this is a paragraph, and no headline.
const LONGEST_HEADLINE_WORDS: usize = 25;

/// An article that is not in the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub id: String,
    /// The story that its input puts it in.
    pub story: Option<String>,
    pub source: Option<String>,
    pub entry: Entry,
}

/// One line of a `.jsonl` file.
#[derive(Deserialize)]
struct Line {
    id: Option<Value>,
    title: Option<String>,
    text: Option<String>,
    published: Option<String>,
    source: Option<String>,
    url: Option<String>,
    story: Option<Value>,
}

impl Text {
    pub fn new(id: String, entry: Entry) -> Self {
        Self { id, story: None, source: entry.url.as_ref().and_then(outlet), entry }
    }
}

/// The articles in one input. Those with no id of their own get one made from its `name`.
pub fn read_texts(served: Served, name: &str) -> Result<Vec<Text>, Error> {
    let is_lines = name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("jsonl"));
    contained(|| {
        let decoded = match served.decode() {
            Err(Error::Empty) if is_lines => return Ok(Vec::new()),
            decoded => decoded?,
        };
        let is_markup = html::is_html(&decoded.text) && !decoded.text.trim_start().starts_with('{');
        let is_json = !is_markup && looks_like_json(&decoded.text);
        let feed = (!is_lines && (is_json || is_markup)).then(|| feed::read(&decoded.text, served.url));
        let entry = match feed {
            Some(Ok(feed)) => {
                let numbered = feed.entries.into_iter().zip(1_usize..);
                return Ok(numbered.map(|(entry, number)| Text::new(format!("{name}#{number}"), entry)).collect());
            }
            _ if is_lines || is_json => return read_lines(decoded.whole()?, name),
            Some(Err(Error::NotAFeed)) => page::article(&decoded.text, served.url)?,
            Some(Err(error)) => return Err(error),
            None => read_plain(decoded.whole()?),
        };
        Ok(vec![Text::new(name.to_owned(), entry)])
    })
}

/// Also JSON in a list or under a stray line, which must be refused and not summarised as prose.
fn looks_like_json(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(2);
    lines.any(|line| line.trim_start_matches('[').starts_with('{'))
}

fn read_lines(text: &str, name: &str) -> Result<Vec<Text>, Error> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines: Vec<_> = (1..).zip(lines).filter(|(_, line)| !line.trim_start().is_empty()).collect();
    // Collected first, so that the fault reported is the first in the file.
    let texts: Vec<_> = lines.into_par_iter().map(|(number, line)| read_line(line, number, name)).collect();
    texts.into_iter().collect()
}

fn read_line(line: &str, number: usize, name: &str) -> Result<Text, Error> {
    let line: Line = serde_json::from_str(line).map_err(|error| Error::of_json(number, &error))?;
    if line.title.is_none() && line.text.is_none() {
        return Err(Error::of_json(number, &serde::de::Error::missing_field("text")));
    }
    let label = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let entry = Entry {
        title: plain::title(&line.title.unwrap_or_default()),
        url: line.url.and_then(|url| web_url(&url, None)),
        published: line.published.as_deref().and_then(parse_date),
        body: Body::from_lines(&line.text.unwrap_or_default()),
        ..Entry::default()
    };
    let text = Text::new(line.id.map_or_else(|| format!("{name}#{number}"), label), entry);
    let source = line.source.filter(|source| !source.is_empty()).or(text.source);
    Ok(Text { story: line.story.map(label), source, ..text })
}

fn read_plain(text: &str) -> Entry {
    let mut body = plain::body(text);
    let is_headline = |text: &str| !text.ends_with(['.', ':']) && plain::word_count(text) <= LONGEST_HEADLINE_WORDS;
    let has_headline = matches!(&body.blocks[..], [first, _, ..] if is_headline(&first.text));
    let title = if has_headline { body.blocks.remove(0).text } else { String::new() };
    Entry { title, body, ..Entry::default() }
}
