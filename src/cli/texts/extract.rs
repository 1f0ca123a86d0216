//! `extract`: the article in a web page.

use chrono::Utc;
use serde::Serialize;

use crate::cli::{Context, Failure, Outcome, help};
use crate::engine::texts;
use crate::message;
use crate::model::{Explain, Link, Time};

#[derive(clap::Args)]
pub struct Command {
    #[arg(value_name = "FILE|ADDRESS", help = help(&message!("help-extract-page")))]
    page: String,
    #[arg(long, value_name = "BASE", help = help(&message!("help-extract-url")))]
    url: Option<String>,
}

#[derive(Serialize)]
struct Record<'a> {
    title: &'a str,
    text: &'a str,
    published: Option<Time>,
    links: &'a [Link],
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        let base = self.url.as_deref().map(texts::parse_address).transpose();
        let base = base.map_err(|fault| Failure::WrongUsage(fault.explain()))?;
        let article = texts::extract(&self.page, base.as_ref(), Utc::now())?;
        let (title, text) = (&article.title, &article.body.prose());
        let record = Record { title, text, published: article.published, links: &article.body.links };
        context.terminal.print(&record, || format!("{title}\n\n{text}"))
    }
}
