//! The starter catalogue: a table of `language`, `outlet`, `section` and `url`, parted by tabs.

use std::fs;
use std::path::Path;

use url::Url;

use super::worker::Fault;
use crate::message;
use crate::model::{FeedLink, Language, Message};

const BUNDLED: &str = include_str!("../../assets/starter-feeds.tsv");
const COLUMNS: [&str; 4] = ["language", "outlet", "section", "url"];
const GENERAL_SECTION: &str = "top";
const MOST_PRESELECTED: usize = 4;
/// Hosts and paths that are blocked in the main country of their language, where merely fetching them can
/// put a reader at risk. They are offered, and never preselected.
const BLOCKED: [&str; 4] = ["meduza.io", "dw.com", "bbci.co.uk/russian", "bbci.co.uk/vietnamese"];

/// A feed on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub language: Option<Language>,
    pub outlet: String,
    section: String,
    pub url: Url,
}

impl Listing {
    pub fn section(&self) -> Message {
        match self.section.to_lowercase().as_str() {
            GENERAL_SECTION => message!("section-top"),
            "world" => message!("section-world"),
            "national" => message!("section-national"),
            "politics" => message!("section-politics"),
            "business" => message!("section-business"),
            "society" => message!("section-society"),
            "health" => message!("section-health"),
            "science" => message!("section-science"),
            "technology" => message!("section-technology"),
            "education" => message!("section-education"),
            "culture" => message!("section-culture"),
            "sport" => message!("section-sport"),
            _ => message!("verbatim", text = &self.section),
        }
    }

    /// The subscription, with its section named in the reader's language.
    pub fn link(&self, language: Language) -> FeedLink {
        let section = self.section().translate(language);
        let title = if self.is_general() { self.outlet.clone() } else { format!("{}: {section}", self.outlet) };
        FeedLink { url: self.url.clone(), title: Some(title), section: Some(section).filter(|name| !name.is_empty()) }
    }

    pub fn is_general(&self) -> bool {
        self.section.is_empty() || self.section.eq_ignore_ascii_case(GENERAL_SECTION)
    }
}

/// The bundled catalogue, or the file that replaces it.
pub fn load(file: Option<&Path>) -> Result<Vec<Listing>, Fault> {
    let Some(file) = file else { return parse(BUNDLED).map_err(Fault) };
    let fault = |cause| Fault(message!("catalogue-unreadable", path = file.display().to_string(), cause = cause));
    let bytes = fs::read(file).map_err(|error| fault(message!("verbatim", text = error.to_string())))?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed { Err(message!("catalogue-not-unicode")) } else { parse(&text) }.map_err(fault)
}

/// A few general feeds in the reader's language. A catalogue with none of those gives its first ones.
pub fn preselection(listings: &[Listing], language: Language) -> Vec<&Listing> {
    let is_safe = |listing: &&Listing| !BLOCKED.iter().any(|blocked| listing.url.as_str().contains(blocked));
    let mut chosen: Vec<_> =
        listings.iter().filter(|listing| listing.language == Some(language)).filter(is_safe).collect();
    if chosen.iter().any(|listing| listing.is_general()) {
        chosen.retain(|listing| listing.is_general());
    }
    chosen.truncate(MOST_PRESELECTED);
    chosen
}

fn parse(text: &str) -> Result<Vec<Listing>, Message> {
    let cells = |line| str::split(line, '\t').map(|cell| cell.trim().trim_matches('"')).collect::<Vec<_>>();
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let header = lines.next().map_or_default(|(line, _)| cells(line));
    let places = COLUMNS.map(|column| header.iter().position(|name| name.eq_ignore_ascii_case(column)));
    if places.contains(&None) {
        return Err(message!("catalogue-bad-header", columns = COLUMNS.join(", ")));
    }
    let listing = |(line, number): (_, usize)| {
        let cells = cells(line);
        let [language, outlet, section, url] =
            places.map(|place| place.and_then(|place| cells.get(place)).map_or("", |cell| *cell));
        let url = Url::parse(url).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url = url.ok_or_else(|| message!("catalogue-bad-address", line = number))?;
        Ok(Listing {
            language: Language::of_locale(language),
            outlet: outlet.to_owned(),
            section: section.to_owned(),
            url,
        })
    };
    lines.map(listing).collect()
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn each_language_starts_with_three_to_five_general_feeds_that_are_not_blocked() {
        let listings = parse(BUNDLED).unwrap();
        for language in Language::iter() {
            let chosen = preselection(&listings, language);
            assert!((3..=5).contains(&chosen.len()), "{language:?}");
            for listing in chosen {
                let is_blocked =
                    ["Meduza", "DW", "BBC Русская служба", "BBC Tiếng Việt"].contains(&listing.outlet.as_str());
                assert!(listing.is_general() && !is_blocked, "{listing:?}");
            }
        }
    }

    #[test]
    fn a_table_from_a_spreadsheet_reads_like_a_clean_one() {
        let clean = parse("language\toutlet\tsection\turl\nru\tШкола\ttop\thttp://school.example/rss\n").unwrap();
        let saved =
            parse("URL\t Outlet\tLanguage\tSection\r\n\r\nhttp://school.example/rss \t\"Школа\"\tRU\ttop\t\r\n");
        assert_eq!(saved.unwrap(), clean);
    }

    #[test]
    fn a_wrong_line_is_named() {
        let fault = parse("language\toutlet\tsection\turl\n\nen\tSchool\ttop\tschool").unwrap_err();
        assert_eq!(fault, message!("catalogue-bad-address", line = 3));
    }
}
