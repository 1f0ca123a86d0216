//! Single values, and the words that the reader mutes or follows.

use strum::IntoStaticStr;

use super::Tables;
use crate::store::Result;

/// Something of which a library has one.
#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    /// Where the reader was in the window.
    Position,
    /// The grouping by which the stories were made.
    Grouping,
    /// When, and for what retention, old articles were last deleted.
    Pruned,
}

/// What the reader wants done with stories that have a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Watch {
    Mute,
    Follow,
}

impl Tables<'_> {
    pub fn fact(&self, fact: Fact) -> Result<Option<String>> {
        self.value("SELECT value FROM facts WHERE name = ?", [<&str>::from(fact)])
    }

    pub fn set_fact(&self, fact: Fact, value: &str) -> Result<()> {
        self.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", [fact.into(), value])
    }

    pub fn watched_words(&self, watch: Watch) -> Result<Vec<String>> {
        self.column("SELECT phrase FROM watched_words WHERE watch = ? ORDER BY key", [<&str>::from(watch)])
    }

    /// Tells whether the word is new. All forms of a phrase have one `key`.
    pub fn watch_word(&self, watch: Watch, key: &str, phrase: &str) -> Result<bool> {
        self.changes("INSERT OR IGNORE INTO watched_words VALUES (?, ?, ?)", [watch.into(), key, phrase])
    }

    /// Gives the phrase as it was watched.
    pub fn unwatch_word(&self, watch: Watch, key: &str) -> Result<Option<String>> {
        self.value("DELETE FROM watched_words WHERE watch = ? AND key = ? RETURNING phrase", [watch.into(), key])
    }
}
