//! Fits the word lists and weights in `assets/language` to labelled news. `docs/summaries.md` and `docs/grouping.md`
//! say how to run it.

mod common_words;
mod sets;
mod stories;
mod training;

use std::collections::HashSet;
use std::error::Error;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use newsloupe::analysis::keywords::{self, key};
use newsloupe::analysis::summary::{self, Digest};

use crate::sets::{Item, read_set};
use crate::training::{Example, train};

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    what: What,
    /// Folders with `articles.jsonl` and, for weights, `gold.jsonl`.
    #[arg(required = true)]
    sets: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum What {
    CommonWords,
    Keywords,
    Stories,
    Summaries,
}

fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    let sets = || arguments.sets.iter().map(|folder| read_set(folder)).collect::<Outcome<Vec<_>>>();
    let files = match arguments.what {
        What::CommonWords => common_words::lists(&sets()?),
        What::Keywords => vec![("keyword-weights.txt".to_owned(), weights(&sets()?, keyword_examples))],
        What::Stories => vec![("story-weights.txt".to_owned(), stories::weights(&arguments.sets)?)],
        What::Summaries => vec![("summary-weights.txt".to_owned(), weights(&sets()?, summary_examples))],
    };
    for (name, text) in files {
        std::fs::write(Path::new("assets/language").join(name), text)?;
    }
    Ok(())
}

fn weights<const FEATURES: usize>(sets: &[Vec<Item>], examples: fn(&Item) -> Vec<Example<FEATURES>>) -> String {
    train(&sets.iter().map(|set| set.iter().flat_map(examples).collect()).collect::<Vec<_>>())
}

/// A phrase is right when the labellers chose it.
fn keyword_examples(item: &Item) -> Vec<Example<{ keywords::FEATURES }>> {
    let chosen = item.gold.keywords.iter().map(|phrase| key(phrase)).collect::<HashSet<_>>();
    let examples = item.reports().into_iter().flat_map(|report| keywords::examples(report.title, report.body));
    examples
        .map(|(phrase, features)| Example { features, label: f32::from(u8::from(chosen.contains(&key(&phrase)))) })
        .collect()
}

/// A word or a pair is as right as the share of the reference summaries that have it.
fn summary_examples(item: &Item) -> Vec<Example<{ summary::FEATURES }>> {
    let padded = |text: &str| format!(" {} ", key(text));
    let references = item.gold.references.iter().map(|reference| padded(reference)).collect::<Vec<_>>();
    let share =
        |words: String| references.iter().filter(|text| text.contains(&words)).count() as f32 / references.len() as f32;
    let examples = Digest::new(&item.reports()).examples();
    examples.into_iter().map(|(words, features)| Example { features, label: share(padded(&words)) }).collect()
}
