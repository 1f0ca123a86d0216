//! `preview`: a feed's entries, without subscribing.

use chrono::Utc;
use serde::Serialize;
use url::Url;

use crate::cli::{Context, Outcome, help};
use crate::engine::texts;
use crate::model::{Explain, Time};
use crate::{i18n, message};

#[derive(clap::Args)]
pub struct Command {
    #[arg(value_name = "FILE|ADDRESS", help = help(&message!("help-preview-feed")))]
    feed: String,
}

#[derive(Serialize)]
struct Record<'a> {
    title: &'a str,
    url: Option<&'a Url>,
    published: Option<Time>,
}

impl Command {
    pub fn run(self, Context { terminal, .. }: &Context) -> Outcome {
        let now = Utc::now();
        let listing = texts::preview(&self.feed, now)?;
        if let Some(warning) = listing.warning {
            terminal.say(&warning.explain());
        } else if listing.entries.is_empty() {
            terminal.say(&message!("preview-empty"));
        }
        listing.entries.iter().try_for_each(|entry| {
            let record = Record { title: &entry.title, url: entry.url.as_ref(), published: entry.published };
            terminal.print(&record, || match entry.published {
                Some(time) => format!("{} ({})", entry.title, terminal.translate(&i18n::time_ago(time, now))),
                None => entry.title.clone(),
            })
        })
    }
}
