//! An opening tag, whose attributes may hold bare quotes, ampersands and even other tags.

use std::borrow::Cow;

use html_escape::decode_html_entities;

/// An opening tag.
#[derive(Clone, Copy, Debug)]
pub struct Tag<'a> {
    /// With its prefix.
    pub name: &'a str,
    /// All of it, from the `<`.
    pub source: &'a str,
}

impl<'a> Tag<'a> {
    pub fn new(source: &'a str) -> Self {
        let name = source.trim_start_matches(['<', '/']);
        Self { name: &name[..name.find(|letter| !is_name_letter(letter)).unwrap_or(name.len())], source }
    }

    pub fn prefix(self) -> &'a str {
        self.name.split_once(':').map_or("", |(prefix, _)| prefix)
    }

    /// Whether it has one of these names, in any case and under any prefix.
    pub fn is(self, names: &[&str]) -> bool {
        let local = self.name.split_once(':').map_or(self.name, |(_, local)| local);
        names.iter().any(|name| name.eq_ignore_ascii_case(local))
    }

    pub fn closes_itself(self) -> bool {
        self.source.trim_end().ends_with("/>")
    }

    /// The first value of an attribute, unless it is blank.
    pub fn attribute(self, wanted: &str) -> Option<Cow<'a, str>> {
        let mut rest = self.source;
        loop {
            let (before, after) = rest.split_once('=')?;
            let name = before.trim_end().rsplit(|letter| !is_name_letter(letter)).next()?;
            let (value, after) = split_value(after.trim_start());
            if name.eq_ignore_ascii_case(wanted) {
                return Some(value.trim()).filter(|value| !value.is_empty()).map(decode_html_entities);
            }
            rest = after;
        }
    }
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, ':' | '-' | '_' | '.')
}

/// A quote ends a value only if the tag's end or another attribute comes next.
fn split_value(text: &str) -> (&str, &str) {
    let Some(quote) = text.chars().next().filter(|quote| matches!(quote, '"' | '\'')) else {
        return text.split_at(text.find(|letter: char| letter.is_whitespace() || letter == '>').unwrap_or(text.len()));
    };
    let text = &text[1..];
    let mut splits = text.match_indices(quote).map(|(index, _)| (&text[..index], &text[index + 1..]));
    splits.find(|(_, after)| follows_value(after.trim_start())).unwrap_or((text, ""))
}

fn follows_value(text: &str) -> bool {
    let after_name = text.trim_start_matches(is_name_letter);
    let is_attribute = after_name.len() < text.len() && after_name.trim_start().starts_with('=');
    is_attribute || text.is_empty() || text.starts_with('>') || text.starts_with("/>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_are_found_among_unescaped_quotes_and_tags() {
        let tag = Tag::new(
            r#"<outline text="The "Daily" Q&A &amp; more" note="By <a href="/us">us</a>." XMLURL = 'a?b=1&copy=2' n=3>"#,
        );
        assert_eq!(tag.attribute("text").as_deref(), Some(r#"The "Daily" Q&A & more"#));
        assert_eq!(tag.attribute("xmlUrl").as_deref(), Some("a?b=1&copy=2"));
        assert_eq!(tag.attribute("n").as_deref(), Some("3"));
        assert_eq!(tag.attribute("b"), None);
    }
}
