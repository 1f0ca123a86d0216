//! Decides whether the page behind a teaser really gave its article.

use std::collections::HashSet;

use crate::intake::plain::word_count;
use crate::model::Entry;

/// Words are compared by this many letters, so that most of their forms are alike.
const STEM_LETTERS: usize = 5;
/// Shorter words are in any text.
const SHORTEST_WORD: usize = 3;
/// A teaser may be written apart from its article, but never shares fewer of its words.
const LEAST_SHARED: f32 = 0.3;
/// A paywall shows the teaser again, and little else.
const LEAST_GAIN_WORDS: usize = 10;

/// The listed entry with its page's text, or `None` if the page has a paywall, a notice or some other text.
pub fn complete(listed: &Entry, page: Entry) -> Option<Entry> {
    let (teaser, text) = (listed.body.prose(), page.body.prose());
    if !teaser.is_empty() && word_count(&text) < word_count(&teaser) + LEAST_GAIN_WORDS {
        return None;
    }
    // With no teaser to lose, it is enough that the page has the headline.
    let headline = if teaser.is_empty() { &*page.title } else { "" };
    if shared_words(&format!("{} {teaser}", listed.title), &format!("{headline} {text}")) < LEAST_SHARED {
        return None;
    }
    // A list cuts long headlines short.
    let opening = listed.title.trim_end_matches(['…', '.', ' ']);
    let is_cut = opening.len() < listed.title.len() && page.title.starts_with(opening);
    Some(Entry {
        guid: listed.guid.clone(),
        title: if is_cut { page.title } else { listed.title.clone() },
        url: listed.url.clone(),
        published: if teaser.is_empty() {
            page.published.or(listed.published)
        } else {
            listed.published.or(page.published)
        },
        body: page.body,
        is_teaser: false,
    })
}

/// The share of the words of `opening` that `text` has too.
pub(super) fn shared_words(opening: &str, text: &str) -> f32 {
    let mut missing: HashSet<_> = stems(opening).collect();
    let all = missing.len();
    for stem in stems(text) {
        if missing.remove(&stem) && missing.is_empty() {
            break;
        }
    }
    1.0 - missing.len() as f32 / all.max(1) as f32
}

fn stems(text: &str) -> impl Iterator<Item = String> {
    let words = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| word.chars().nth(SHORTEST_WORD - 1).is_some());
    words.map(|word| word.chars().take(STEM_LETTERS).flat_map(char::to_lowercase).collect())
}
