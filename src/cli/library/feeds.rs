//! `add`, `remove`, `import` and `feeds`.

use std::path::PathBuf;

use chrono::Utc;

use crate::cli::{Context, Failure, Outcome, help};
use crate::engine::{self, Change, Engine};
use crate::model::{Explain, Feed, FeedId, FeedLink, Message};
use crate::{contract, i18n, message};

#[derive(clap::Args)]
pub struct Add {
    #[arg(required = true, value_name = "ADDRESS", help = help(&message!("help-add-address")))]
    addresses: Vec<String>,
    #[arg(long, value_name = "NAME", help = help(&message!("help-add-section")))]
    section: Option<String>,
}

#[derive(clap::Args)]
pub struct Remove {
    #[arg(required = true, value_name = "ADDRESS", help = help(&message!("help-remove-address")))]
    addresses: Vec<String>,
}

#[derive(clap::Args)]
pub struct Import {
    #[arg(help = help(&message!("help-import-file")))]
    file: PathBuf,
}

impl Add {
    /// An address that fails does not stop the others.
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        let mut failed = 0;
        for (place, address) in (1_usize..).zip(&self.addresses) {
            match self.subscribe(context, engine, address) {
                Ok(id) => {
                    engine.feeds()?.iter().filter(|feed| feed.id == id).try_for_each(|feed| print(context, feed))?;
                }
                // The address itself is not repeated, as it may hold a password.
                Err(error @ engine::Error::Input(_)) if self.addresses.len() > 1 => {
                    context.terminal.say(&message!("add-failed-one", place = place, cause = error.explain()));
                    failed += 1_usize;
                }
                Err(error) => return Err(error.into()),
            }
        }
        if failed > 0 { Err(Failure::Failed(message!("add-failed", count = failed))) } else { Ok(()) }
    }

    fn subscribe(&self, context: &Context, engine: &Engine, address: &str) -> engine::Result<FeedId> {
        let now = Utc::now();
        let mut links = Engine::find_feeds(address, now)?.into_iter();
        let first = links.next();
        for other in links {
            let title = other.title.unwrap_or_default();
            context.terminal.say(&message!(
                "add-other-feed",
                title = title,
                address = contract::without_password(&other.url)
            ));
        }
        let address = first.as_ref().map_or(address, |link: &FeedLink| link.url.as_str()).to_owned();
        engine.apply(Change::Subscribe(first.into_iter().collect()), now)?;
        let id = engine.feed_at(&address)?;
        if self.section.is_some() {
            engine.apply(Change::Move(id, self.section.clone()), now)?;
        }
        Ok(id)
    }
}

impl Remove {
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        let ids = self.addresses.iter().map(|address| engine.feed_at(address)).collect::<Result<_, _>>()?;
        let removed = engine.apply(Change::Remove(ids), Utc::now())?;
        context.terminal.say(&message!("remove-done", count = removed.count()));
        Ok(())
    }
}

impl Import {
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        let links = Engine::read_opml(&self.file)?;
        let listed = links.len();
        let added = engine.apply(Change::Subscribe(links), Utc::now())?;
        context.terminal.say(&message!("import-done", listed = listed, added = added.count()));
        Ok(())
    }
}

pub fn list(context: &Context, engine: &Engine) -> Outcome {
    let feeds = engine.feeds()?;
    if feeds.is_empty() {
        context.terminal.say(&message!("feeds-none-yet"));
    }
    feeds.iter().try_for_each(|feed| print(context, feed))
}

/// Since when the feed has had its trouble, why, and what to do.
pub fn trouble_of(feed: &Feed) -> Option<Message> {
    let trouble = feed.trouble.as_ref()?;
    let since = i18n::time_ago(trouble.since, Utc::now());
    Some(message!("feeds-trouble-line", title = &feed.title, since = since, cause = trouble.message.clone()))
}

fn print(context: &Context, feed: &Feed) -> Outcome {
    let record = contract::Feed::new(feed, context.settings.language);
    context.terminal.print(&record, || {
        let (title, address) = (&record.title, &record.url);
        let line = match &record.section {
            Some(section) => message!("feeds-line-in-section", title = title, section = section, address = address),
            None => message!("feeds-line", title = title, address = address),
        };
        let lines = [Some(line), trouble_of(feed)].into_iter().flatten();
        lines.map(|line| context.terminal.translate(&line)).collect::<Vec<_>>().join("\n")
    })
}
