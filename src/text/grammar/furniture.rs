//! What pages put around the news: captions, bylines and calls to subscribe.

use super::datelines::is_bare_flag;
use super::{Part, Token};
use crate::text::tokens::{Shape, fold, words};

/// How such a sentence starts, in small letters.
const OPENINGS: &[&str] = &[
    "photo:",
    "photos:",
    "photo by",
    "photo via",
    "photo courtesy",
    "photograph:",
    "image:",
    "image source",
    "image caption",
    "image copyright",
    "pictured",
    "file photo",
    "file -",
    "credit:",
    "video:",
    "watch:",
    "watch live",
    "read:",
    "read more",
    "read also",
    "read next",
    "related:",
    "see also",
    "more:",
    "source:",
    "click ",
    "subscribe",
    "sign up",
    "follow us",
    "follow him",
    "follow her",
    "share this",
    "advertisement",
    "scroll down",
    "copyright",
    "editor's note",
    "reporting by",
    "additional reporting",
    "this story",
    "this article",
    "this is a developing",
    "this is a breaking",
    "contact ",
    "download ",
    "listen to",
    "get the latest",
    "get all the",
    "stay with",
    "check back",
    "updated",
    "published",
    "posted",
    "фото:",
    "фото ",
    "на фото",
    "видео:",
    "источник:",
    "источник фото",
    "автор:",
    "текст:",
    "читайте",
    "читать ",
    "смотрите",
    "подписывайтесь",
    "подпишитесь",
    "подробнее",
    "подробности читайте",
    "также по теме",
    "по теме",
    "реклама",
    "следите за",
    "нашли ошибку",
    "если вы заметили",
    "поделиться",
    "ảnh:",
    "ảnh minh họa",
    "(ảnh",
    "trong ảnh",
    "nguồn:",
    "(nguồn",
    "video:",
    "clip:",
    "đồ họa:",
    "xem thêm",
    "đọc thêm",
    "mời bạn",
    "mời quý",
    "mời độc giả",
    "tin liên quan",
    ">>",
];
/// What such a sentence holds anywhere.
const MARKS: &[&str] = &[
    "://",
    "www.",
    "pic.twitter",
    "(@",
    "©",
    "Getty Images",
    "AP Photo",
    "(Photo",
    "Hide Caption",
    "(pictured",
    "(left)",
    "(right)",
    "ll rights reserved",
    "Copyright 2",
    "enable JavaScript",
    "enable Javascript",
    "contributed to this",
    "our newsletter",
    "Фото:",
    "наш канал",
    "нашем канале",
    "нашем Telegram",
    "Ảnh:",
    "(Ảnh",
    "(ảnh",
    " | ",
];
/// A credit in a sentence of its own makes the sentence before it a caption.
const CREDITS: &[&str] =
    &["ảnh", "(ảnh", "photo", "(photo", "(ap photo", "фото", "(фото", "đồ họa", "nguồn:", "(nguồn"];
const OPENING_BYTES: usize = 48;
const LONGEST_CREDIT_WORDS: usize = 10;
const LONGEST_LABEL_WORDS: usize = 5;

pub(super) fn is_furniture(sentence: &str, tokens: &[Token]) -> bool {
    let has_verb = || tokens.iter().any(|token| token.part == Part::Verb);
    let is_label = tokens.len() <= LONGEST_LABEL_WORDS
        && tokens.iter().all(|token| token.is_name() || matches!(token.part, Part::Number | Part::Time));
    let is_byline = sentence.starts_with("By ") && tokens.get(1).is_some_and(Token::is_name) && !has_verb();
    let is_slide = matches!(tokens, [kind, number, of, ..]
        if matches!(kind.text, "Image" | "Photo" | "Slide") && number.part == Part::Number && of.text == "of");
    is_label
        || is_byline
        || is_bare_flag(tokens)
        || is_slide
        || starts_with_any(sentence, OPENINGS)
        || MARKS.iter().any(|mark| sentence.contains(mark))
}

pub(super) fn is_credit(sentence: &str, tokens: &[Token]) -> bool {
    tokens.len() <= LONGEST_CREDIT_WORDS && starts_with_any(sentence, CREDITS) && is_furniture(sentence, tokens)
}

fn starts_with_any(sentence: &str, openings: &[&str]) -> bool {
    let start = fold(&sentence[..sentence.floor_char_boundary(OPENING_BYTES)]);
    openings.iter().any(|opening| start.starts_with(opening))
}

/// A headline without the " - Daily Post" that a page's title adds.
pub(super) fn without_outlet(title: &str) -> &str {
    let is_outlet = |tail: &str| words(tail).all(|word| word.shape != Shape::Lower || word.text.len() <= 3);
    let cuts = [" - ", " | ", " — ", " – "].into_iter().filter_map(|separator| title.split_once(separator));
    cuts.filter(|(headline, tail)| words(headline).count() > LONGEST_LABEL_WORDS && is_outlet(tail))
        .map(|(headline, _)| headline)
        .min_by_key(|headline| headline.len())
        .unwrap_or(title)
}
