//! `search`, `similar` and `trends`.

use chrono::{NaiveDate, Utc};

use super::stories::{in_words, print_story, say_why_empty};
use crate::cli::{Context, Outcome, help};
use crate::engine::{Engine, texts};
use crate::model::{Period, Quote, StoryId};
use crate::{contract, message};

#[derive(clap::Args)]
pub struct Search {
    #[arg(required = true, help = help(&message!("help-search-words")))]
    words: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 20, help = help(&message!("help-at-most")))]
    limit: usize,
}

#[derive(clap::Args)]
pub struct Similar {
    #[arg(help = help(&message!("help-similar-input")))]
    input: String,
    #[arg(long, value_name = "N", default_value_t = 200, help = help(&message!("help-at-most")))]
    limit: usize,
}

#[derive(clap::Args)]
pub struct Trends {
    #[arg(long, value_name = "NAME", help = help(&message!("help-only-section")))]
    section: Option<String>,
    #[arg(long, value_name = "DATE", help = help(&message!("help-trends-day")))]
    day: Option<NaiveDate>,
    #[arg(long, value_name = "N", default_value_t = 50, help = help(&message!("help-at-most")))]
    limit: usize,
}

impl Search {
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        let mut found = engine.search(&self.words.join(" "), self.limit.saturating_add(1))?;
        if found.stories.is_empty() {
            let suggest = |words| message!("search-try-instead", words = words);
            context.terminal.say(&found.suggestion.map_or_else(|| message!("search-found-nothing"), suggest));
        }
        let has_more = found.stories.len() > self.limit;
        found.stories.truncate(self.limit);
        print_found(context, engine, &found.stories)?;
        if has_more {
            context.terminal.flush()?;
            context.terminal.say(&message!("search-has-more"));
        }
        Ok(())
    }
}

/// In plain words the sentence that matched stands for the summary, which then need not be made.
fn print_found(context: &Context, engine: &Engine, found: &[(StoryId, Option<Quote>)]) -> Outcome {
    let to_summarise = found.iter().filter(|(_, matched)| matched.is_none() || context.terminal.is_json());
    let mut stories = engine.stories(&to_summarise.map(|(id, _)| *id).collect::<Vec<_>>())?.into_iter().peekable();
    for (id, matched) in found {
        if let Some(story) = stories.next_if(|story| story.headline.id == *id) {
            print_story(context, &story, matched.as_ref())?;
        } else if !context.terminal.is_json()
            && let Some(headline) = engine.headlines(&[*id])?.pop()
        {
            context.terminal.print_text(&in_words(context, &headline, matched.as_slice()))?;
        }
    }
    Ok(())
}

impl Similar {
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        for text in texts::read_inputs(std::slice::from_ref(&self.input), Utc::now())? {
            // The first line of a plain text is taken for its title, and may be all that there is.
            let entry = text.entry;
            let text = if entry.body.blocks.is_empty() { entry.title } else { entry.body.prose() };
            let found = engine.similar(&text, self.limit)?;
            if found.is_empty() {
                context.terminal.say(&message!("similar-none"));
            }
            for record in found.iter().map(contract::Similar::from) {
                context.terminal.print(&record, || {
                    let share = message!("similar-share", percent = f64::from((record.overlap * 100.0).round()));
                    let heading = [record.title.clone(), context.terminal.translate(&share)].into_iter();
                    heading.chain(record.url.clone()).chain(record.passages.clone()).collect::<Vec<_>>().join("\n")
                        + "\n"
                })?;
            }
        }
        Ok(())
    }
}

impl Trends {
    pub fn run(&self, context: &Context, engine: &Engine) -> Outcome {
        let (section, period) = (self.section.as_deref(), self.day.map_or(Period::Ever, Period::Day));
        let trends = engine.trends(section, period, self.limit, Utc::now())?;
        if trends.is_empty() {
            say_why_empty(context, engine, section)?;
        }
        trends.iter().try_for_each(|trend| {
            context.terminal.print(&contract::Trend::from(trend), || {
                let line = message!("trends-line", keyword = &trend.keyword, count = trend.articles);
                let line = if trend.is_rising { message!("trends-line-rising", line = line) } else { line };
                context.terminal.translate(&line)
            })
        })
    }
}
