//! Every change does something, lasts, and can be undone.

use chrono::TimeDelta;
use newsloupe::engine::Change;
use newsloupe::model::{FeedLink, StoryFilter};

use super::news::{BRIDGE, BRIDGE_RETOLD, COMET, ELECTION};
use super::reader::{Reader, titles_in};

/// All that the reader can see of the library.
fn view(reader: &Reader) -> String {
    let engine = &reader.engine;
    format!("{:#?}", (reader.all(), engine.feeds(), engine.muted_words(), engine.followed_keywords()))
}

#[test]
fn every_change_survives_a_restart_and_is_undone_exactly() {
    let mut reader =
        Reader::of(&[BRIDGE.by("a"), BRIDGE.by("b"), BRIDGE_RETOLD.by("c"), COMET.by("a"), ELECTION.by("a")]);
    let (bridge, comet) = (reader.story_with(BRIDGE), reader.story_with(COMET).headline.id);
    let (story, feed) = (bridge.headline.id, reader.engine.feeds().unwrap()[0].id);
    reader.apply(Change::MarkStoriesRead(vec![comet]));
    reader.apply(Change::Save(vec![comet]));
    reader.apply(Change::Mute("cricket".to_owned(), true));
    reader.wait(TimeDelta::hours(25));
    let before = view(&reader);

    for (change, count) in [
        (Change::MarkRead(bridge.articles.iter().map(|article| article.id).collect()), 1),
        (Change::MarkStoriesRead(vec![story, comet]), 1),
        (Change::MarkOlderRead(vec![story, comet]), 1),
        (Change::MarkUnread(vec![story, comet]), 1),
        (Change::Save(vec![story, comet]), 1),
        (Change::Unsave(vec![story, comet]), 1),
        (Change::Split(bridge.articles[0].id), 1),
        (Change::Split(bridge.articles[1].id), 1),
        (Change::Subscribe(vec![FeedLink { url: reader.site.url("/new"), title: None, section: None }]), 1),
        (Change::Remove(vec![feed]), 1),
        (Change::Rename(feed, "Mine".to_owned()), 1),
        (Change::Move(feed, Some("Local".to_owned())), 1),
        (Change::Favourite(feed, true), 1),
        (Change::Mute("bridge".to_owned(), true), 1),
        (Change::Mute("Cricket".to_owned(), false), 1),
        (Change::Follow("comet".to_owned(), true), 1),
    ] {
        let undo = reader.apply(change.clone());
        reader.restart();
        assert_eq!(undo.count(), count, "{change:?}");
        assert_ne!(view(&reader), before, "{change:?}");
        reader.engine.undo(undo).unwrap();
        assert_eq!(view(&reader), before, "{change:?}");
    }
}

#[test]
fn marking_old_stories_read_leaves_todays() {
    let reader = Reader::of(&[COMET.by("a")]);
    reader.wait(TimeDelta::hours(25));
    reader.refetch(&[ELECTION.by("a")]);

    reader.apply(Change::MarkOlderRead(reader.engine.story_ids(&StoryFilter::default()).unwrap()));

    assert_eq!(titles_in(&reader.unread()), [ELECTION.0]);
}

#[test]
fn a_removed_feed_takes_its_articles_from_every_list_except_the_saved() {
    let reader = Reader::of(&[COMET.by("a"), ELECTION.by("a")]);
    reader.apply(Change::Save(vec![reader.story_with(COMET).headline.id]));

    reader.apply(Change::Remove(vec![reader.engine.feeds().unwrap()[0].id]));

    for _ in 0..2 {
        assert_eq!(reader.titles(), [COMET.0]);
        assert_eq!(reader.engine.search("Skerry", 9).unwrap(), newsloupe::model::SearchResults::default());
        assert_eq!(reader.engine.similar(ELECTION.1, 9).unwrap(), []);
        assert_eq!(reader.engine.keyword_counts("Skerry Island").unwrap(), None);
        reader.wait(TimeDelta::days(100));
        reader.refresh();
    }
}

#[test]
fn subscribing_again_soon_brings_back_the_read_marks() {
    let reader = Reader::of(&[COMET.by("a"), ELECTION.by("a")]);
    reader.apply(Change::MarkStoriesRead(vec![reader.story_with(COMET).headline.id]));
    reader.apply(Change::Remove(vec![reader.engine.feeds().unwrap()[0].id]));

    reader.subscribe(&reader.site.url("/feed"));

    assert_eq!(reader.refresh().new_articles, 0);
    assert_eq!(titles_in(&reader.unread()), [ELECTION.0]);
}
