//! `stories` and `mark`.

use chrono::Utc;

use crate::cli::{Context, Failure, Outcome, help};
use crate::engine::{Change, Engine};
use crate::model::{Headline, Quote, ReadState, Story, StoryFilter, StoryId};
use crate::{contract, i18n, message};

/// The first stories are printed while a long list is still being summarised.
const STORIES_AT_ONCE: usize = 128;

#[derive(clap::Args)]
pub struct List {
    #[arg(long, help = help(&message!("help-stories-all")))]
    all: bool,
    #[arg(long, help = help(&message!("help-stories-saved")))]
    saved: bool,
    #[arg(long, value_name = "NAME", help = help(&message!("help-only-section")))]
    section: Option<String>,
    #[arg(long, value_name = "PHRASE", help = help(&message!("help-stories-keyword")))]
    keyword: Option<String>,
    #[arg(long, value_name = "N", help = help(&message!("help-at-most")))]
    limit: Option<usize>,
}

#[derive(clap::Args)]
pub struct Mark {
    #[arg(ignore_case = true, help = help(&message!("help-mark-as")))]
    state: State,
    #[arg(required = true, value_name = "STORY", help = help(&message!("help-mark-story")))]
    stories: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum State {
    Read,
    Unread,
    Saved,
    Unsaved,
}

impl List {
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        let (section, keyword) = (self.section.clone(), self.keyword.clone());
        let filter = StoryFilter { include_read: self.all, only_saved: self.saved, section, feed: None, keyword };
        let mut ids = engine.story_ids(&filter)?;
        if ids.is_empty() {
            say_why_empty(context, engine, self.section.as_deref())?;
        }
        ids.truncate(self.limit.unwrap_or(usize::MAX));
        print_stories(context, engine, &ids)
    }
}

impl Mark {
    /// Changes nothing unless every id is a story's.
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        let find = |typed: &String| match typed.trim().parse() {
            Ok(id) if !engine.headlines(&[id])?.is_empty() => Ok(id),
            _ => Err(Failure::Failed(message!("library-no-such-story", id = typed))),
        };
        let ids = self.stories.iter().map(find).collect::<Outcome<_>>()?;
        let change = match self.state {
            State::Read => Change::MarkStoriesRead(ids),
            State::Unread => Change::MarkUnread(ids),
            State::Saved => Change::Save(ids),
            State::Unsaved => Change::Unsave(ids),
        };
        let changed = engine.apply(change, Utc::now())?.count();
        context.terminal.say(&message!("mark-done", stories = changed));
        Ok(())
    }
}

/// A mistyped section would otherwise look like a day without news.
pub fn say_why_empty(context: &Context, engine: &Engine, section: Option<&str>) -> Outcome {
    context.terminal.say(&match section {
        Some(name) if engine.section_size(name)?.is_none() => {
            message!("list-no-such-section", name = name, sections = engine.sections()?.join(", "))
        }
        _ => message!("list-is-empty"),
    });
    Ok(())
}

pub fn print_stories(context: &Context, engine: &Engine, ids: &[StoryId]) -> Outcome {
    for ids in ids.chunks(STORIES_AT_ONCE) {
        engine.stories(ids)?.iter().try_for_each(|story| print_story(context, story, None))?;
        context.terminal.flush()?;
    }
    Ok(())
}

/// In plain words, a story shows its update, or else its summary.
pub fn print_story(context: &Context, story: &Story, matched: Option<&Quote>) -> Outcome {
    let told = if story.update.is_empty() { &story.summary } else { &story.update };
    context.terminal.print(&contract::Story::found(story, matched), || in_words(context, &story.headline, told))
}

pub fn in_words(context: &Context, headline: &Headline, sentences: &[Quote]) -> String {
    let state = match headline.state {
        ReadState::New => message!("listed-new"),
        ReadState::Updated => message!("listed-updated"),
        ReadState::Read => message!("listed-read"),
    };
    let (count, age) = (headline.sources, i18n::time_ago(headline.time, Utc::now()));
    let facts = message!("listed-facts", count = count, age = age, id = headline.id.to_string());
    let facts = [Some(state), headline.is_saved.then(|| message!("listed-saved")), Some(facts)];
    let facts: Vec<_> = facts.iter().flatten().map(|fact| context.terminal.translate(fact)).collect();
    let sentences: Vec<_> = sentences.iter().map(|quote| quote.text.as_str()).collect();
    format!("{}\n{}\n{}\n", headline.title, facts.join(" "), sentences.join(" "))
}
