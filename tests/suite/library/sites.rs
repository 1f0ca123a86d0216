//! Sites that fail, move, stall or hide their articles.

use std::sync::{Mutex, mpsc};

use chrono::TimeDelta;
use newsloupe::engine::{Change, RefreshOptions};
use newsloupe::model::{FeedId, StoryFilter};

use super::news::{BRIDGE, COMET, ELECTION};
use super::reader::{FEEDS_ONLY, Reader};
use crate::server::{Item, Reply, Server, article_page, rss};

const WITH_PAGES: RefreshOptions = RefreshOptions { pages: true, only_due: false };

fn trouble(reader: &Reader, feed: FeedId) -> Option<&'static str> {
    reader.feed(feed).trouble.map(|trouble| trouble.message.key)
}

fn teaser_for(reader: &Reader, page: Reply) -> Item {
    Item::new(COMET.0).teaser("A pupil in Dunholm has discovered a comet…").link(reader.site.serve("/comet", page))
}

#[test]
fn a_failing_feed_stops_no_other_and_its_trouble_stays_until_dismissed_or_over() {
    let reader = Reader::of(&[COMET.by("a")]);
    let gone = reader.subscribe(&reader.site.serve("/gone", Reply::status(410)));
    let began = reader.now();
    reader.refresh();
    reader.wait(TimeDelta::hours(3));
    reader.publish("/feed", &[ELECTION.by("a")]);

    let report = reader.refresh();

    assert_eq!((report.feeds, report.failed, report.new_articles), (2, 1, 1));
    assert_eq!((trouble(&reader, gone), reader.feed(gone).trouble.unwrap().since), (Some("net-gone"), began));
    let dismissal = reader.apply(Change::DismissTrouble(gone));
    reader.refresh();
    assert_eq!(trouble(&reader, gone), None);
    reader.engine.undo(dismissal).unwrap();
    assert_eq!(trouble(&reader, gone), Some("net-gone"));
    reader.publish("/gone", &[]);
    reader.refresh();
    assert_eq!(trouble(&reader, gone), None);
}

#[test]
fn a_failing_feed_rests_unless_the_reader_asks() {
    let reader = Reader::new();
    reader.subscribe(&reader.site.serve("/feed", Reply::status(500)));
    let when_due = RefreshOptions { only_due: true, ..FEEDS_ONLY };
    assert_eq!([when_due, when_due, FEEDS_ONLY].map(|options| reader.refresh_with(options).feeds), [1, 0, 1]);
    reader.wait(TimeDelta::hours(1));
    assert_eq!(reader.refresh_with(when_due).feeds, 1);
}

#[test]
fn a_host_that_asked_us_to_wait_is_left_alone_over_a_restart() {
    let mut reader = Reader::of(&[COMET.by("a")]);
    let busy = Server::start();
    reader.subscribe(&busy.serve("/feed", Reply::status(429).header("Retry-After", "3600")));
    reader.refresh();
    let neighbour = reader.subscribe(&busy.serve("/other", Reply::feed(rss("Other", &[]))));
    reader.restart();

    assert_eq!(reader.refetch(&[ELECTION.by("a")]), 1);

    assert_eq!((busy.requests("/feed").len(), busy.requests("/other").len()), (1, 0));
    assert_eq!(trouble(&reader, neighbour), Some("library-host-waits"));
    reader.wait(TimeDelta::minutes(61));
    reader.refresh();
    assert_eq!(busy.requests("/feed").len(), 2);
}

#[test]
fn only_a_lasting_move_to_a_feed_changes_the_address() {
    let reader = Reader::new();
    let (old, new) = (reader.site.url("/old"), reader.publish("/new", &[COMET.by("a")]));
    let login = reader.site.serve("/login", Reply::page(article_page("Hotel Wi-Fi", "Please log in.")));
    let feed = reader.subscribe(&old);
    for (status, to, address) in [(301, &login, &old), (302, &new, &old), (301, &new, &new)] {
        reader.site.serve("/old", Reply::redirect(status, to));
        reader.refresh();
        assert_eq!(&reader.feed(feed).url, address, "{status} to {to}");
    }
    assert_eq!(reader.subscribe(&old), feed);
    assert_eq!(reader.titles(), [COMET.0]);
}

#[test]
fn a_page_or_an_empty_list_in_place_of_the_feed_deletes_nothing() {
    let reader = Reader::of(&[COMET.by("a"), ELECTION.by("a")]);
    reader.site.serve("/feed", Reply::page(article_page("Just a moment", "Checking your browser.")));
    assert_eq!(reader.refresh().failed, 1);
    assert!(reader.engine.feeds().unwrap()[0].trouble.is_some());

    reader.refetch(&[]);

    assert_eq!(reader.titles(), [ELECTION.0, COMET.0]);
    assert_eq!(reader.refetch(&[COMET.by("a"), ELECTION.by("a")]), 0);
}

#[test]
fn being_offline_blames_no_feed_and_deletes_nothing() {
    let reader = Reader::new();
    let sites = [Server::start(), Server::start()];
    let items: Vec<_> = (0..25).map(super::news::filler).collect();
    let feeds = sites.each_ref().map(|site| reader.subscribe(&site.serve("/feed", Reply::feed(rss("A", &items)))));
    reader.refresh();
    drop(sites);
    reader.wait(TimeDelta::days(40));

    assert!(reader.refresh().offline);

    assert_eq!(feeds.map(|feed| trouble(&reader, feed)), [None, None]);
    assert_eq!(reader.titles().len(), 25);
}

#[test]
fn stories_appear_while_another_feed_still_hangs() {
    let reader = Reader::new();
    let (release, held) = mpsc::channel();
    let held = Mutex::new(held);
    reader.follow("/quick", &[COMET.by("a")]);
    reader.subscribe(&reader.site.script("/slow", move |_| {
        held.lock().unwrap().recv().unwrap();
        Reply::feed(rss("Slow", &[BRIDGE.by("b")]))
    }));
    let window = reader.engine.another().unwrap();

    let report = reader.engine.refresh(FEEDS_ONLY, reader.now(), |progress| {
        if progress.new_stories == 1 && progress.done == 1 {
            assert_eq!(window.story_ids(&StoryFilter::default()).unwrap().len(), 1);
            release.send(()).unwrap();
        }
    });

    assert_eq!(report.unwrap().new_stories, 2);
}

#[test]
fn a_teaser_is_completed_from_its_page_once() {
    let reader = Reader::new();
    let item = teaser_for(&reader, Reply::page(article_page(COMET.0, COMET.1)));
    reader.follow("/feed", std::slice::from_ref(&item));
    reader.refresh();
    let article = reader.story_with(COMET).best_article;
    assert!(reader.engine.full_text(article).unwrap().is_teaser);

    reader.refresh_with(WITH_PAGES);
    reader.publish("/feed", &[item, ELECTION.by("a")]);
    reader.refresh_with(WITH_PAGES);

    assert!(!reader.engine.full_text(article).unwrap().is_teaser);
    assert_eq!(reader.engine.document(article).unwrap().text, COMET.1);
    assert_eq!(reader.engine.search("observatory", 9).unwrap().stories.len(), 1);
    assert_eq!(reader.site.requests("/comet").len(), 1);
}

#[test]
fn a_paywall_leaves_the_feeds_own_text() {
    let reader = Reader::new();
    let wall = "Subscribe now to keep reading.\nWe use cookies to improve your visit. Accept them to go on.";
    reader.follow("/feed", &[teaser_for(&reader, Reply::page(article_page("Subscribe", wall)))]);

    reader.refresh_with(WITH_PAGES);

    let text = reader.engine.document(reader.story_with(COMET).best_article).unwrap().text;
    assert_eq!(text, "A pupil in Dunholm has discovered a comet…");
}

#[test]
fn a_page_that_is_down_is_tried_on_three_refreshes() {
    let reader = Reader::new();
    reader.follow("/feed", &[teaser_for(&reader, Reply::status(500))]);
    for _ in 0..5 {
        reader.refresh_with(WITH_PAGES);
        assert_eq!(reader.titles(), [COMET.0]);
    }
    assert_eq!(reader.site.requests("/comet").len(), 3);
}
