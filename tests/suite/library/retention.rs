//! What is deleted with age, and what never is.

use chrono::TimeDelta;
use newsloupe::engine::Change;
use newsloupe::model::{Preferences, SearchResults};

use super::news::{BRIDGE, BRIDGE_RETOLD, COMET, ELECTION, filler};
use super::reader::Reader;
use crate::server::Item;

/// Enough newer items that `old` are not among the feed's newest twenty.
fn buried(reader: &Reader, old: &[Item]) -> Vec<Item> {
    let old = old.iter().map(|item| item.clone().date(reader.now() - TimeDelta::hours(1)));
    (0..20).map(filler).chain(old).collect()
}

#[test]
fn an_old_article_is_deleted_and_stays_deleted_while_its_feed_lists_it() {
    let reader = Reader::new();
    let mut items = buried(&reader, &[COMET.by("a")]);
    reader.follow("/feed", &items);
    reader.refresh();
    reader.engine.count_keywords().unwrap();

    for (days, articles) in [(29, 21), (2, 20)] {
        reader.wait(TimeDelta::days(days));
        reader.refresh();
        assert_eq!(reader.titles().len(), articles);
    }
    assert_eq!(reader.engine.search("telescop", 9).unwrap(), SearchResults::default());
    assert_eq!(reader.engine.keyword_counts("comet").unwrap(), None);
    for number in [20, 21] {
        reader.wait(TimeDelta::days(200));
        items.insert(0, filler(number));
        assert_eq!(reader.refetch(&items), 1);
    }
}

#[test]
fn saved_stories_with_their_later_articles_and_the_readers_texts_stay_for_ever() {
    let reader = Reader::new();
    reader.follow("/feed", &buried(&reader, &[BRIDGE.by("a"), COMET.by("a")]));
    reader.refresh();
    reader.apply(Change::Save(vec![reader.story_with(BRIDGE).headline.id]));
    reader.refetch(&buried(&reader, &[BRIDGE_RETOLD.by("b")]));
    reader.engine.add_documents(vec![ELECTION.entry()], None, reader.now()).unwrap();

    reader.wait(TimeDelta::days(3000));
    reader.refresh();

    assert_eq!(reader.story_with(BRIDGE).articles.len(), 2);
    assert_eq!(reader.story_with(ELECTION).articles.len(), 1);
    assert_eq!(reader.titles().len(), 23);
}

#[test]
fn a_read_story_stays_read_when_only_its_reprint_is_left() {
    let mut reader = Reader::new();
    reader.engine.set_preferences(Preferences { retention_days: 7, ..Preferences::default() });
    reader.follow("/feed", &buried(&reader, &[BRIDGE.by("a")]));
    reader.refresh();
    reader.apply(Change::MarkStoriesRead(vec![reader.story_with(BRIDGE).headline.id]));
    reader.follow("/reprints", &[BRIDGE.by("b")]);
    reader.refresh();

    reader.wait(TimeDelta::days(8));
    reader.refresh();

    let story = reader.story_with(BRIDGE);
    assert_eq!((story.articles.len(), story.articles[0].copy_of), (1, None));
    assert!(!reader.unread().contains(&story));
}
