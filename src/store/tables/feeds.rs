//! Subscriptions, and the hosts that asked us to wait.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;
use url::Url;

use super::Tables;
use super::values::{Json, Seconds, json, optional_time, parsed};
use crate::model::{FeedId, StoryId, Time};
use crate::store::Result;

/// A feed, with the `State` that its last fetch left.
#[derive(Clone, Debug)]
pub struct Subscription<State> {
    pub id: FeedId,
    pub url: Url,
    /// The address before the feed moved.
    pub first_url: Url,
    pub choices: FeedChoices,
    pub state: State,
}

/// All that the reader can change about a feed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FeedChoices {
    pub title: Option<String>,
    pub section: Option<String>,
    pub is_favourite: bool,
    pub removed: Option<Time>,
    /// The start of the trouble that the reader has dismissed.
    pub dismissed: Option<Time>,
}

impl Tables<'_> {
    /// Every feed in the order of subscribing, with those removed lately.
    pub fn subscriptions<State: DeserializeOwned + Default>(&self) -> Result<Vec<Subscription<State>>> {
        let sql = "SELECT id, url, first_url, title, section, is_favourite, removed, dismissed, state FROM feeds";
        let feeds: Vec<_> = self.rows(sql, [], |row| {
            let (Some(url), Some(first_url)) = (parsed(row, 1)?, parsed(row, 2)?) else { return Ok(None) };
            let choices = FeedChoices {
                title: row.get(3)?,
                section: row.get(4)?,
                is_favourite: row.get(5)?,
                removed: optional_time(row, 6)?,
                dismissed: optional_time(row, 7)?,
            };
            Ok(Some(Subscription { id: row.get(0)?, url, first_url, choices, state: json(row, 8)? }))
        })?;
        Ok(feeds.into_iter().flatten().collect())
    }

    pub fn is_subscribed(&self, feed: FeedId) -> Result<bool> {
        Ok(self.value("SELECT removed IS NULL FROM feeds WHERE id = ?", [feed])?.unwrap_or(false))
    }

    pub fn add_feed(&self, url: &Url) -> Result<FeedId> {
        self.insert("INSERT INTO feeds (url, first_url) VALUES (?1, ?1)", [url.as_str()]).map(FeedId)
    }

    pub fn set_choices(&self, feed: FeedId, choices: &FeedChoices) -> Result<()> {
        let FeedChoices { title, section, is_favourite, removed, dismissed } = choices;
        self.run(
            "UPDATE feeds SET title = ?, section = ?, is_favourite = ?, removed = ?, dismissed = ? WHERE id = ?",
            params![title, section, is_favourite, removed.map(Seconds), dismissed.map(Seconds), feed],
        )
    }

    /// Hides the feed's articles that nothing else keeps, or shows them again. Gives the stories that changed.
    pub fn review_withdrawals(&self, feed: FeedId) -> Result<Vec<StoryId>> {
        let stories: Vec<Option<StoryId>> = self.column(
            "UPDATE articles SET is_withdrawn = NOT is_withdrawn
             WHERE id IN (SELECT article FROM listings WHERE feed = ?) AND is_withdrawn = (is_saved OR EXISTS (
                 SELECT 1 FROM listings JOIN feeds ON feeds.id = feed WHERE article = articles.id AND removed IS NULL))
             RETURNING story",
            [feed],
        )?;
        Ok(stories.into_iter().flatten().collect())
    }

    pub fn set_fetch_state(&self, feed: FeedId, state: &impl Serialize) -> Result<()> {
        self.run("UPDATE feeds SET state = ? WHERE id = ?", params![Json(state), feed])
    }

    /// A title that the reader or an OPML file gave stays.
    pub fn name_feed_if_unnamed(&self, feed: FeedId, title: &str) -> Result<()> {
        self.run("UPDATE feeds SET title = ? WHERE id = ? AND title IS NULL", params![title, feed])
    }

    /// Does nothing if another subscription already has that address.
    pub fn move_feed(&self, feed: FeedId, to: &Url) -> Result<()> {
        self.run("UPDATE OR IGNORE feeds SET url = ? WHERE id = ?", params![to.as_str(), feed])
    }

    pub fn waiting_hosts(&self, now: Time) -> Result<foldhash::HashSet<String>> {
        self.column("SELECT host FROM waiting_hosts WHERE until > ?", [Seconds(now)])
    }

    pub fn let_host_wait(&self, host: &str, until: Time) -> Result<()> {
        self.run("INSERT OR REPLACE INTO waiting_hosts VALUES (?, ?)", params![host, Seconds(until)])
    }
}
