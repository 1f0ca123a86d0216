//! Each item is stored once, whatever the site does to it.

use chrono::TimeDelta;
use newsloupe::engine::Change;
use newsloupe::model::{Preferences, StoryFilter, StoryOrder};

use super::news::{BRIDGE, COMET, ELECTION, News};
use super::reader::Reader;
use crate::server::Item;

#[test]
fn nothing_returns_as_new_when_ids_and_links_change() {
    let reader = Reader::new();
    let date = reader.now() - TimeDelta::hours(1);
    let item = |guid, link| [COMET.item().guid(guid).link(link).date(date)];
    reader.follow("/feed", &item("http://news.example/?p=1", "http://news.example/comet"));
    reader.refresh();
    reader.apply(Change::MarkStoriesRead(vec![reader.story_with(COMET).headline.id]));

    assert_eq!(reader.refetch(&item("https://news.example/?p=1", "https://news.example/comet")), 0);
    assert_eq!(reader.refetch(&item("77", "https://news.example/comet?utm_source=rss&fbclid=1")), 0);
    assert_eq!(reader.refetch(&item("urn:post:9", "https://news.example/2026/comet.html")), 0);

    assert_eq!(reader.unread(), []);
    let article = &reader.story_with(COMET).articles[0];
    assert_eq!(article.url.as_ref().unwrap().path(), "/2026/comet.html");
}

#[test]
fn an_edited_headline_updates_an_article_that_has_no_id() {
    let edited = News("Pupil finds a wanderer", COMET.1);
    for link in [Some("https://news.example/comet"), None] {
        let item = |news: News| [link.into_iter().fold(news.item(), Item::link)];
        let reader = Reader::of(&item(COMET));
        let story = reader.story_with(COMET).headline.id;

        assert_eq!(reader.refetch(&item(edited)), 0);

        assert_eq!(reader.titles(), [edited.0]);
        assert_eq!(reader.engine.search("wanderer", 9).unwrap().stories, [(story, None)]);
        assert_eq!(reader.engine.search("schoolgirl", 9).unwrap().stories, []);
    }
}

#[test]
fn items_that_share_an_id_or_a_link_are_each_kept_once() {
    let ways: [fn(News) -> Item; 3] = [
        |news| news.by("news").guid("same"),
        |news| news.item().link("https://news.example/"),
        |news| news.item().link("https://news.example/").guid("same"),
    ];
    for item in ways {
        let reader = Reader::of(&[item(COMET), item(COMET)]);
        assert_eq!(reader.refetch(&[item(ELECTION), item(COMET)]), 1);
        assert_eq!(reader.refetch(&[item(BRIDGE), item(ELECTION), item(BRIDGE)]), 1);
        assert_eq!(reader.titles(), [ELECTION.0, COMET.0, BRIDGE.0]);
    }
}

#[test]
fn an_article_in_two_feeds_is_one_article_from_one_source() {
    let reader = Reader::new();
    let front = reader.follow("/front", &[Item::new(COMET.0).teaser("A pupil…").link("https://news.example/comet")]);
    reader.refresh();
    let science = reader.follow("/science", &[COMET.item().link("https://www.news.example/comet?utm_medium=feed")]);
    assert_eq!(reader.refresh().new_articles, 0);

    for feed in [front, science] {
        let stories = reader.stories(&StoryFilter { feed: Some(feed), ..StoryFilter::default() });
        assert_eq!((stories.len(), stories[0].articles.len(), stories[0].headline.sources), (1, 1, 1));
    }
    assert_eq!(reader.engine.document(reader.story_with(COMET).best_article).unwrap().text, COMET.1);
    reader.apply(Change::Remove(vec![front]));
    assert_eq!(reader.titles(), [COMET.0]);
}

#[test]
fn items_with_a_future_date_or_none_sort_by_when_they_were_first_seen() {
    let mut reader = Reader::new();
    reader.engine.set_preferences(Preferences { order: StoryOrder::Time, ..Preferences::default() });
    let start = reader.now();
    reader.follow("/feed", &[COMET.by("a").date(start + TimeDelta::days(400))]);
    reader.refresh();
    reader.wait(TimeDelta::hours(2));
    reader.refetch(&[ELECTION.by("a"), BRIDGE.by("a").date(start + TimeDelta::hours(1))]);

    let listed: Vec<_> = reader.all().into_iter().map(|story| (story.headline.title, story.headline.time)).collect();
    let expected = [(ELECTION, 2), (BRIDGE, 1), (COMET, 0)];
    assert_eq!(listed, expected.map(|(news, hours)| (news.0.to_owned(), start + TimeDelta::hours(hours))));
}
