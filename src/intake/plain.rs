//! Text as it may be shown and spoken: no tags, entities, control characters or odd spaces.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::WINDOWS_1252;
use html_escape::decode_html_entities;
use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use super::limits::MAX_LABEL_BYTES;
use crate::model::{Block, BlockKind, Body};

/// Only the tags that HTML has, so that `Vec<T>` in a headline stays.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    let parting = "br|p|div|h[1-6]|li|ul|ol|img|hr|blockquote";
    let inline = "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|nobr|q|s|small|span|strike|strong|su[bp]|tt|u|wbr";
    let pattern = format!(r"</?(?i-u:({parting})|{inline})(?:[ \t\r\n][^<>]*)?/?>|<!\[CDATA\[|\]\]>");
    Regex::new(&pattern).expect("the pattern is valid")
});

/// One line of text from a title, which may hold tags, and entities that were escaped twice.
pub(super) fn title(html: &str) -> String {
    let text = decode_html_entities(html);
    if !text.contains(['<', '>']) {
        return label(&text);
    }
    label(&TAG.replace_all(&text, |tag: &Captures| if tag.get(1).is_some() { " " } else { "" }))
}

/// One line, cut short if it is far too long for a name.
pub(super) fn label(text: &str) -> String {
    let line = line(text);
    if line.len() <= MAX_LABEL_BYTES {
        line
    } else {
        format!("{}…", &line[..line.floor_char_boundary(MAX_LABEL_BYTES)])
    }
}

/// One line of text, with single spaces, composed letters, and any entities that are left resolved.
pub(super) fn line(text: &str) -> String {
    let text = if text.contains('&') { decode_html_entities(text) } else { Cow::Borrowed(text) };
    let text = text.trim();
    if !text.contains("  ") && !text.chars().any(needs_care) {
        return text.to_owned();
    }
    let mut line = String::with_capacity(text.len());
    for letter in text.chars().map(as_windows_meant) {
        if !letter.is_whitespace() {
            line.extend(Some(letter).filter(|letter| !is_invisible(*letter)));
        } else if !line.is_empty() && !line.ends_with(' ') {
            line.push(' ');
        }
    }
    line.truncate(line.trim_end().len());
    if line.chars().any(is_combining) { line.nfc().collect() } else { line }
}

fn needs_care(letter: char) -> bool {
    !matches!(letter, ' '..='~' | 'А'..='я') && (letter.is_whitespace() || is_invisible(letter) || is_combining(letter))
}

/// Controls, the soft hyphen, zero-width spaces, and the marks that turn the direction of text.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
        || matches!(letter, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_combining(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}')
}

/// HTML reads `&#146;` and its neighbours as the quotes and dashes that Windows has there.
fn as_windows_meant(letter: char) -> char {
    let Ok(byte @ 0x80..=0x9f) = u8::try_from(letter) else { return letter };
    WINDOWS_1252.decode_without_bom_handling(&[byte]).0.chars().next().unwrap_or(letter)
}

/// Whether the text stops where a sentence can.
pub(super) fn ends_sentence(text: &str) -> bool {
    text.trim_end().trim_end_matches(['"', '\'', '”', '’', '»', ')']).ends_with(['.', '!', '?', '…', ':', '。'])
}

/// The words in text that has single spaces.
pub(super) fn word_count(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_whitespace).count() + usize::from(!text.is_empty())
}

/// Reads text with no markup. A line break ends a paragraph, unless it only wraps a sentence.
pub(super) fn body(text: &str) -> Body {
    let mut blocks = Vec::new();
    let mut paragraph = String::new();
    let mut rows = text.lines().flat_map(|row| row.split('\r')).peekable();
    while let Some(row) = rows.next() {
        paragraph.extend([row, " "]);
        if !rows.peek().is_some_and(|next| is_wrapped(row, next)) {
            let block = Block { kind: BlockKind::Paragraph, text: line(&paragraph) };
            blocks.extend(Some(block).filter(|block| !block.text.is_empty()));
            paragraph.clear();
        }
    }
    Body { blocks, links: Vec::new() }
}

/// A row goes on if the next starts in lower case, or if it fills an editor's width and stops mid-sentence.
fn is_wrapped(row: &str, next: &str) -> bool {
    let Some(first) = next.trim_start().chars().next() else { return false };
    let is_full = || (60..=100).contains(&row.chars().count());
    first.is_lowercase() || (first.is_alphanumeric() && !ends_sentence(row) && is_full())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_one_clean_line() {
        for (html, text) in [
            ("  Rates\n\t&amp; rents\u{a0} rise ", "Rates & rents rise"),
            ("H&amp;agrave; No\u{323}\u{302}i", "Hà Nội"),
            ("&lt;b&gt;Q&A&lt;/b&gt;: one<BR/>two", "Q&A: one two"),
            ("Why Vec<T> is < 3 words", "Why Vec<T> is < 3 words"),
            ("It&#146;s \u{1b}[2Jhy\u{ad}phen\u{202e}", "It’s [2Jhyphen"),
            ("<![CDATA[Twice wrapped]]>", "Twice wrapped"),
        ] {
            assert_eq!(title(html), text);
        }
    }

    #[test]
    fn wrapped_lines_are_one_paragraph() {
        let text = "Bridge opens\r\nThe bridge over the river, shut since the flood, was opened on\r\nMonday by\r\n\
                    the mayor.\r\n\r\n\r\nBuses return.\rSo do trams.";
        let whole = "The bridge over the river, shut since the flood, was opened on Monday by the mayor.";
        assert_eq!(body(text).prose(), format!("Bridge opens\n{whole}\nBuses return.\nSo do trams."));
    }
}
