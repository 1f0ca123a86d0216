//! Trends, similar texts, and the reader's own documents.

use chrono::TimeDelta;
use newsloupe::engine::Change;
use newsloupe::model::{Period, StoryFilter, Trend};

use super::news::{BRIDGE, BRIDGE_RETOLD, BRIDGE_WITH_MORE, COMET, ELECTION, filler};
use super::reader::{Reader, titles_in};
use crate::server::Item;

const KEYWORD: &str = "Tern Bridge";

fn trend(reader: &Reader, section: Option<&str>, period: Period) -> Option<Trend> {
    let trends = reader.engine.trends(section, period, usize::MAX, reader.now()).unwrap();
    assert!(trends.is_sorted_by(|one, next| one.articles >= next.articles));
    trends.into_iter().find(|trend| trend.keyword == KEYWORD)
}

#[test]
fn keywords_are_counted_overall_by_section_and_by_day() {
    let reader = Reader::of(&[BRIDGE.by("a"), COMET.by("a")]);
    let first_day = reader.now().date_naive();
    reader.wait(TimeDelta::days(2));
    let local = reader.follow("/local", &[BRIDGE_RETOLD.by("b"), BRIDGE_WITH_MORE.by("c")]);
    reader.apply(Change::Move(local, Some("Local".to_owned())));
    reader.refresh();

    let count = |section, period| trend(&reader, section, period).map(|trend| trend.articles);
    let periods = [Period::Ever, Period::LastWeek, Period::LastDay, Period::Day(first_day)];
    assert_eq!(periods.map(|period| count(None, period)), [3, 3, 2, 1].map(Some));
    assert_eq!(periods.map(|period| count(Some("local"), period)), [Some(2), Some(2), Some(2), None]);

    let counts = reader.engine.keyword_counts("tern bridge").unwrap().unwrap();
    assert_eq!(counts.sections, [(Some("Local".to_owned()), 2), (None, 1)]);
    assert_eq!(counts.days, [(first_day, 1), (reader.now().date_naive(), 2)]);
    assert_eq!(["Local", "Sport"].map(|name| reader.engine.section_size(name).unwrap()), [Some(2), None]);
    let about = reader.stories(&StoryFilter { keyword: Some(KEYWORD.to_owned()), ..StoryFilter::default() });
    assert_eq!(titles_in(&about), [BRIDGE_RETOLD.0, BRIDGE.0, BRIDGE_WITH_MORE.0]);

    reader.apply(Change::Mute(KEYWORD.to_owned(), true));
    assert_eq!(count(None, Period::Ever), None);
}

#[test]
fn a_keyword_rises_only_against_a_week_that_lacked_it() {
    let today = [BRIDGE.by("a"), BRIDGE_RETOLD.by("b"), BRIDGE_WITH_MORE.by("c")];
    let quiet_week: Vec<_> = (0..10).map(filler).collect();
    let same_week = ["x", "y", "z"].map(|outlet| BRIDGE.by(outlet));
    for (week, is_rising) in [(&quiet_week[..], true), (&same_week[..], false), (&[], false)] {
        let reader = Reader::of(week);
        reader.wait(TimeDelta::days(3));
        reader.follow("/today", &today);
        reader.refresh();
        assert_eq!(trend(&reader, None, Period::LastDay).unwrap().is_rising, is_rising);
    }
}

#[test]
fn a_keyword_is_shown_as_most_articles_write_it() {
    let reader = Reader::of(&[Item::new("Tern BRIDGE").text("The Tern BRIDGE is open.\nCars cross the Tern BRIDGE.")]);
    reader.engine.count_keywords().unwrap();
    reader.refetch(&[BRIDGE.by("a"), BRIDGE_RETOLD.by("b"), BRIDGE_WITH_MORE.by("c")]);
    assert_eq!(trend(&reader, None, Period::Ever).unwrap().articles, 4);
}

#[test]
fn a_shortened_text_finds_its_original_and_not_a_retelling() {
    let reader = Reader::of(&[BRIDGE.by("a"), BRIDGE_RETOLD.by("b"), COMET.by("a")]);
    let excerpt = BRIDGE.1.lines().take(2).collect::<Vec<_>>().join("\n");

    let found = reader.engine.similar(&excerpt, 9).unwrap();

    assert_eq!(found.iter().map(|similar| similar.article.title.as_str()).collect::<Vec<_>>(), [BRIDGE.0]);
    assert!(found[0].overlap > 0.95 && found[0].passages.concat().contains("cut the ribbon"), "{found:?}");
    assert_eq!(reader.engine.similar(ELECTION.1, 9).unwrap(), []);
}

#[test]
fn a_document_joins_the_news_and_is_stored_once() {
    let reader = Reader::of(&[BRIDGE.by("a"), COMET.by("a")]);
    let add = |entries| reader.engine.add_documents(entries, Some("Mine"), reader.now()).unwrap();

    let ids = add(vec![BRIDGE_RETOLD.entry(), ELECTION.entry()]);

    assert_eq!(add(vec![ELECTION.entry()]), ids[1..]);
    assert_eq!(reader.engine.story_of(ids[0]).unwrap(), reader.story_with(BRIDGE).headline.id);
    assert_eq!(reader.engine.sections().unwrap(), ["Mine"]);
    let page = reader.engine.articles(2, 1).unwrap();
    assert_eq!(page.iter().map(|article| article.title.as_str()).collect::<Vec<_>>(), [BRIDGE_RETOLD.0, COMET.0]);
}
