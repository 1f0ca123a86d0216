//! A library on disk, a site, and a clock that the test moves.

use std::cell::Cell;

use chrono::TimeDelta;
use newsloupe::engine::{Change, Engine, RefreshOptions, RefreshReport, Undo};
use newsloupe::model::{Feed, FeedId, FeedLink, Preferences, Story, StoryFilter, Time};
use tempfile::TempDir;
use url::Url;

use super::news::News;
use crate::server::{Item, Reply, Server, rss};

pub const FEEDS_ONLY: RefreshOptions = RefreshOptions { pages: false, only_due: false };

pub struct Reader {
    pub engine: Engine,
    pub site: Server,
    folder: TempDir,
    clock: Cell<Time>,
}

impl Reader {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let clock = Cell::new("2026-09-14T12:00:00Z".parse().unwrap());
        Self { engine: open(&folder), site: Server::start(), folder, clock }
    }

    /// Has already fetched one feed with these items.
    pub fn of(items: &[Item]) -> Self {
        let reader = Self::new();
        reader.follow("/feed", items);
        reader.refresh();
        reader
    }

    pub fn restart(&mut self) {
        self.engine = open(&self.folder);
    }

    pub fn now(&self) -> Time {
        self.clock.get()
    }

    pub fn wait(&self, time: TimeDelta) {
        self.clock.set(self.now() + time);
    }

    pub fn publish(&self, path: &str, items: &[Item]) -> Url {
        self.site.serve(path, Reply::feed(rss("The Gazette", items)))
    }

    pub fn follow(&self, path: &str, items: &[Item]) -> FeedId {
        self.subscribe(&self.publish(path, items))
    }

    pub fn subscribe(&self, url: &Url) -> FeedId {
        self.apply(Change::Subscribe(vec![FeedLink { url: url.clone(), title: None, section: None }]));
        self.engine.feed_at(url.as_str()).unwrap()
    }

    pub fn feed(&self, id: FeedId) -> Feed {
        self.engine.feeds().unwrap().into_iter().find(|feed| feed.id == id).unwrap()
    }

    pub fn refresh(&self) -> RefreshReport {
        self.refresh_with(FEEDS_ONLY)
    }

    pub fn refresh_with(&self, options: RefreshOptions) -> RefreshReport {
        self.engine.refresh(options, self.now(), |_| {}).unwrap()
    }

    /// Replaces the items of the feed that [`Self::of`] follows, and gives the number of new articles.
    pub fn refetch(&self, items: &[Item]) -> usize {
        self.publish("/feed", items);
        self.refresh().new_articles
    }

    pub fn apply(&self, change: Change) -> Undo {
        self.engine.apply(change, self.now()).unwrap()
    }

    pub fn stories(&self, filter: &StoryFilter) -> Vec<Story> {
        self.engine.stories(&self.engine.story_ids(filter).unwrap()).unwrap()
    }

    pub fn all(&self) -> Vec<Story> {
        self.stories(&StoryFilter { include_read: true, ..StoryFilter::default() })
    }

    pub fn unread(&self) -> Vec<Story> {
        self.stories(&StoryFilter::default())
    }

    pub fn story_with(&self, news: News) -> Story {
        self.all().into_iter().find(|story| story.articles.iter().any(|article| article.title == news.0)).unwrap()
    }

    /// Of every article, in the order of the alphabet.
    pub fn titles(&self) -> Vec<String> {
        titles_in(&self.all())
    }
}

pub fn titles_in(stories: &[Story]) -> Vec<String> {
    let articles = stories.iter().flat_map(|story| &story.articles);
    let mut titles: Vec<_> = articles.map(|article| article.title.clone()).collect();
    titles.sort();
    titles
}

fn open(folder: &TempDir) -> Engine {
    Engine::open(&folder.path().join("library.sqlite"), Preferences::default()).unwrap()
}
