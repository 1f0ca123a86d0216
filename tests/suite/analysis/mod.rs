//! Summaries, keywords, maps and the paper's method. The texts are invented.

mod keywords;
mod maps;
mod paper;
mod properties;
mod summaries;
mod updates;

use newsloupe::analysis::summary::{Budget, Digest, Report};
use newsloupe::model::{ArticleId, Body, Quote, Time};

/// Articles with the ids 0, 1 and so on, published an hour apart.
struct Articles(Vec<(String, Body)>);

impl Articles {
    /// Each text has its headline on its first line, and then a paragraph on each.
    fn new(texts: &[impl AsRef<str>]) -> Self {
        let article = |text: &str| {
            let (title, body) = text.split_once('\n').unwrap_or((text, ""));
            (title.to_owned(), Body::from_lines(body))
        };
        Self(texts.iter().map(|text| article(text.as_ref())).collect())
    }

    fn reports(&self) -> Vec<Report<'_>> {
        let published = |hour| Some(Time::UNIX_EPOCH + chrono::TimeDelta::hours(hour));
        let numbered = self.0.iter().zip(0..);
        numbered
            .map(|((title, body), id)| Report { published: published(id), ..Report::new(ArticleId(id), title, body) })
            .collect()
    }

    fn digest(&self) -> Digest<'_> {
        Digest::new(&self.reports())
    }

    /// The long summary, in which every fit sentence of a short text has room.
    fn summary(&self) -> Vec<String> {
        texts(self.digest().summary(Budget::about(200, true)))
    }

    fn keywords(&self) -> Vec<String> {
        self.digest().keywords().into_iter().map(|keyword| keyword.phrase).collect()
    }
}

fn texts(quotes: impl IntoIterator<Item = Quote>) -> Vec<String> {
    quotes.into_iter().map(|quote| quote.text).collect()
}
