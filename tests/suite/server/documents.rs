//! Small feeds and pages for the server to serve.

use html_escape::encode_text;
use newsloupe::model::Time;

/// An item of an RSS feed.
#[derive(Clone, Debug)]
pub struct Item {
    elements: String,
}

impl Item {
    pub fn new(title: &str) -> Self {
        Self { elements: String::new() }.with("title", title)
    }

    pub fn link(self, link: impl AsRef<str>) -> Self {
        self.with("link", link.as_ref())
    }

    pub fn guid(self, guid: &str) -> Self {
        self.with("guid", guid)
    }

    pub fn date(self, date: Time) -> Self {
        self.with("pubDate", &date.to_rfc2822())
    }

    /// The whole article, a paragraph on each line.
    pub fn text(self, text: &str) -> Self {
        self.with("content:encoded", &paragraphs(text))
    }

    /// Only the opening, so that the page at the link is wanted.
    pub fn teaser(self, text: &str) -> Self {
        self.with("description", &paragraphs(text))
    }

    fn with(self, name: &str, value: &str) -> Self {
        Self { elements: format!("{}<{name}>{}</{name}>", self.elements, encode_text(value)) }
    }
}

pub fn rss(title: &str, items: &[Item]) -> String {
    let items = items.iter().map(|item| format!("<item>{}</item>", item.elements)).collect::<Vec<_>>().join("\n");
    format!(
        r#"<?xml version="1.0"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
<channel><title>{}</title>
{items}
</channel></rss>"#,
        encode_text(title)
    )
}

/// An article, a paragraph on each line of `text`, among a menu and a footer.
pub fn article_page(title: &str, text: &str) -> String {
    let (title, text) = (encode_text(title), paragraphs(text));
    format!(
        r#"<!DOCTYPE html><html><head><title>{title} | The Gazette</title></head><body>
<nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
<main><article><h1>{title}</h1>{text}</article></main>
<footer><p>All rights reserved.</p></footer></body></html>"#
    )
}

fn paragraphs(text: &str) -> String {
    text.lines().map(|line| format!("<p>{}</p>", encode_text(line))).collect::<Vec<_>>().concat()
}
