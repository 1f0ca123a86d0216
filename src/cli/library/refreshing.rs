//! `refresh` and `regroup`.

use chrono::Utc;

use super::feeds::trouble_of;
use crate::cli::{Context, Failure, Outcome, help};
use crate::engine::{Engine, RefreshOptions};
use crate::message;
use crate::model::Device;

#[derive(clap::Args)]
pub struct Refresh {
    #[arg(long, help = help(&message!("help-refresh-no-pages")))]
    no_pages: bool,
}

#[derive(clap::Args)]
pub struct Regroup {
    #[arg(long, value_name = "auto|cpu|gpu", help = help(&message!("help-regroup-device")))]
    device: Option<Device>,
}

impl Refresh {
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        refresh(context, engine, !self.no_pages)
    }
}

impl Regroup {
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        let stories = engine.regroup(self.device.unwrap_or(context.settings.preferences().device))?;
        context.terminal.say(&message!("regroup-done", stories = stories));
        Ok(())
    }
}

/// Refreshes every feed, and names those in trouble. It fails only if they all do.
pub fn refresh(context: &Context, engine: &Engine, pages: bool) -> Outcome {
    let terminal = &context.terminal;
    let bar = terminal.progress_bar(&message!("refresh-progress"));
    let report = engine.refresh(RefreshOptions { pages, only_due: false }, Utc::now(), |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
    });
    bar.finish_and_clear();
    let report = report?;
    if report.offline {
        return Err(Failure::Failed(message!("refresh-no-network")));
    }
    engine.feeds()?.iter().filter_map(trouble_of).for_each(|trouble| terminal.say(&trouble));
    if report.feeds == 0 {
        terminal.say(&message!("feeds-none-yet"));
    } else if report.failed == report.feeds {
        return Err(Failure::Failed(message!("refresh-all-failed")));
    } else {
        terminal.say(&message!("refresh-counts", articles = report.new_articles, stories = report.new_stories));
    }
    Ok(())
}
