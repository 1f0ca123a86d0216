//! What holds for any document, tried on seeded random ones.

use chrono::{DateTime, FixedOffset};
use newsloupe::intake::{self, Error};
use newsloupe::model::{Entry, FeedLink};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::served;
use crate::server::{Item, rss};

const MARKUP: &str = "<item>|</item>|<entry>|<title>|</title>|<link>|</link>|<link href='/1'/>|<description>|\
    </description>|<content type='xhtml'>|<guid>|<pubDate>|<![CDATA[|]]>|<!--|-->|<?|<p>|</p>|<li>|<ul>|<h1>|<h2>|\
    <a href=\"/news/1\">|<a href='/news/2'>|</a>|<img alt='a b'>|<table>|<td>|<script>|<pre>|<outline text=\"|\
    \" xmlUrl=\"|https://a.example/|</outline>|/>|<|>|\"|'|=|&|&amp;|&lt;|&#27;|&#xD800;|\u{1b}|\u{9b}|\u{301}| |\n|\
    Мост|Cầu mới|The bridge opened on Monday, after two years.|14.09.2026|12:00";

fn soup() -> impl Strategy<Value = String> {
    prop::collection::vec(select(MARKUP.split('|').collect::<Vec<_>>()), 0..60).prop_map(|pieces| pieces.concat())
}

/// Words that hold the signs which markup cares about, but make no tag or entity.
fn words() -> impl Strategy<Value = String> {
    "[a-zя][a-zя\"'&=/>]{0,5}( [<>&] [a-zệ]{1,5}){0,3}"
}

fn assert_is_clean(entry: &Entry) {
    for text in entry.body.blocks.iter().map(|block| &block.text).chain([&entry.title]) {
        assert!(!text.contains(char::is_control) && !text.contains("  ") && text.trim() == text, "{text:?}");
    }
    let mut urls = entry.body.links.iter().map(|link| &link.url).chain(&entry.url);
    assert!(urls.all(|url| url.scheme().starts_with("http")));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_feed_is_read_into_clean_text(soup in soup()) {
        let listing = intake::read_listing(served(&format!("<rss><item>{soup}</item></rss>")), None).unwrap();
        listing.entries.iter().for_each(assert_is_clean);
    }

    #[test]
    fn any_page_is_read_or_refused_without_a_panic(soup in soup()) {
        let page = format!("<html><body>{soup}");
        for read in [intake::read_article(served(&page)).map(|entry| vec![entry]), intake::read_listing(served(&page), None).map(|listing| listing.entries)] {
            prop_assert_ne!(&read, &Err(Error::ParserFailed));
            read.iter().flatten().for_each(assert_is_clean);
        }
        prop_assert_ne!(intake::read_opml(soup.as_bytes()), Err(Error::ParserFailed));
    }

    #[test]
    fn a_feed_cut_anywhere_keeps_the_items_before_the_cut(titles in prop::collection::vec(words(), 1..5), cut in any::<prop::sample::Index>()) {
        let feed = rss("Gazette", &titles.iter().map(|title| Item::new(title).text(title)).collect::<Vec<_>>());
        let start = feed.find("<item>").unwrap();
        let kept = &feed[..feed.floor_char_boundary(start + cut.index(feed.len() - start + 1))];
        let entries = intake::read_listing(served(kept), None).unwrap().entries;
        let found: Vec<_> = entries.into_iter().map(|entry| entry.title).collect();
        prop_assert_eq!(found, &titles[..kept.matches("</item>").count()]);
    }

    #[test]
    fn exported_feeds_are_imported_unchanged(names in prop::collection::vec((words(), prop::option::of(words())), 0..6)) {
        let link = |(n, (title, section))| FeedLink { url: format!("https://a.example/?n={n}&lt=1").parse().unwrap(), title: Some(title), section };
        let feeds: Vec<_> = names.into_iter().enumerate().map(link).collect();
        let mut read = intake::read_opml(intake::write_opml(&feeds).as_bytes()).unwrap();
        read.sort_by(|one, other| one.url.cmp(&other.url));
        prop_assert_eq!(read, feeds);
    }

    #[test]
    fn a_date_is_read_back_from_any_format(
        minutes in 1_000_000_i64..50_000_000,
        quarters in -48..=56,
        format in select(&["%+", "%a, %e %b %Y %H:%M %z", "%A, %B %-d, %Y %-I:%M %p GMT%:z", "%d.%m.%Y %H:%M:%S %z", "%Y/%m/%d %R%z"][..]),
    ) {
        let time = DateTime::from_timestamp(60 * minutes, 0).unwrap();
        let text = time.with_timezone(&FixedOffset::east_opt(900 * quarters).unwrap()).format(format).to_string();
        prop_assert_eq!(intake::parse_date(&text), Some(time), "{}", text);
    }
}
