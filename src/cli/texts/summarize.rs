//! `summarize`: key sentences and keywords.

use std::num::NonZeroUsize;

use super::Inputs;
use crate::cli::{Context, Outcome, Terminal, help};
use crate::contract::Summary;
use crate::engine::texts::{self, SummaryOptions};
use crate::message;

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "N", help = help(&message!("help-summarize-words")))]
    words: Option<NonZeroUsize>,
    #[arg(long, value_enum, default_value = "story", ignore_case = true, help = help(&message!("help-summarize-method")))]
    method: Method,
    #[arg(long, help = help(&message!("help-summarize-explain")))]
    explain: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    Story,
    Paper,
}

impl Command {
    pub fn run(self, Context { terminal, settings, .. }: &Context) -> Outcome {
        let options = SummaryOptions {
            preferences: settings.preferences(),
            words: self.words.map(NonZeroUsize::get),
            as_in_paper: self.method == Method::Paper,
            explain: self.explain,
        };
        let mut summaries = texts::summarize(&self.inputs.read()?, options).into_iter().map(Summary::from);
        summaries.try_for_each(|summary| terminal.print(&summary, || in_sentences(&summary, terminal)))
    }
}

fn in_sentences(summary: &Summary, terminal: &Terminal) -> String {
    let keywords = summary.keywords.iter().map(|keyword| match &summary.keyword_weights {
        Some(weights) => format!("{keyword} {:.2}", weights[keyword]),
        None => keyword.clone(),
    });
    let keywords = keywords.collect::<Vec<_>>().join(", ");
    // A text with no headline is named by its first sentence, which need not be heard twice.
    let mut lines: Vec<_> = [&summary.title].into_iter().chain(&summary.summary).cloned().collect();
    lines.dedup();
    lines.retain(|line| !line.is_empty());
    if !keywords.is_empty() {
        lines.push(terminal.translate(&message!("summarize-keywords", keywords = keywords)));
    }
    lines.extend(
        summary.sentences.iter().flatten().map(|sentence| format!("{:.2}: {}", sentence.weight, sentence.text)),
    );
    lines.join("\n") + "\n"
}
