//! Where sentences end. One set of rules serves every language, since their abbreviations do not clash.

use std::cell::LazyCell;

use super::datelines::{DASHES, is_town_and_state};
use super::quotations::{LONGEST_NAME_WORDS, quotations};
use super::{WordList, key_of_words};
use crate::model::{Body, Language, Paragraph};
use crate::text::tokens::{Shape, Word, is_stop_word, words};

/// These stand before a name, so they never end a sentence.
static BEFORE_NAMES: WordList = WordList::new(
    "mr mrs ms messrs dr prof sen sens rep reps gov gen lt col maj capt cmdr adm sgt cpl pvt det supt insp rev fr hon
     pres atty amb st mt ft vs v cf e.g i.e
     ул пр просп пер пл наб им св проф акад ген тов гр пос дер ст оз англ лат нем фр франц исп итал греч укр кит яп
     т.е т.к т.н напр ср
     tp tx tt gs pgs ts ths th.s bs ks ls kts gs.ts pgs.ts ts.bs ths.bs",
);
/// These end a sentence only when a function word starts the next.
static INSIDE_OR_LAST: WordList = WordList::new(
    "inc corp co ltd bros jr sr ph.d a.m p.m dept univ ave blvd rd jan feb aug sept sep oct nov dec
     ala ariz calif colo conn fla ga kan ky md mich minn neb nev okla tenn va vt wis wyo",
);
static BEFORE_NUMBERS: WordList = WordList::new(
    "no nos vol p pp art fig approx est mar apr jun jul
     г гг д кв корп стр с ч п рис табл тел ок тыс млн млрд руб долл коп мин см q",
);
/// After a number these are "year" or "century", and otherwise "town" and the like.
static UNITS_OR_PLACES: WordList = WordList::new("г с д п о р м в");
/// A capital letter after these is no initial.
static BEFORE_LETTERS: WordList = WordList::new(
    "group plan type vitamin hepatitis war группа группы группе độ bảng hạng loại nhóm châu nam đông cúm gan",
);
/// These go on after a full stop with no space: «Яндекс.Такси». Other such names stand in quotation marks.
static DOTTED_BRANDS: WordList = WordList::new("yandex яндекс сбер тинькофф авито");
/// These end a name such as "Mail.Ru".
static DOMAINS: WordList =
    WordList::new("com net org info biz io ai tv fm news media club online ru ру рф ua by kz vn");
static SPEECH_TAGS: WordList = WordList::new("asked asks said says shouted replied wrote");

/// No rule looks further than this from a full stop, which keeps the time linear.
const REACH_BYTES: usize = 64;

/// The sentences of a paragraph, without the spaces between them.
pub fn sentences(paragraph: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let (mut start, mut position) = (0, 0);
    let quotations = LazyCell::new(|| quotations(paragraph));
    let opens_quotation = |offset: usize| quotations.binary_search_by_key(&offset, |range| range.start).is_ok();
    while let Some(offset) = paragraph[position..].find(is_terminator) {
        let (before, rest) = paragraph[start..].split_at(position + offset - start);
        let length = ending_length(rest);
        let is_glued = rest[..length].ends_with('"') && rest[length..].starts_with(char::is_uppercase);
        let takes_next_mark = is_glued && opens_quotation(position + offset + length - 1);
        let (ending, after) = rest.split_at(length - usize::from(takes_next_mark));
        position += offset + ending.len();
        if ends_sentence(before, ending, after) {
            found.push(paragraph[start..position].trim());
            start = position;
        }
    }
    found.push(paragraph[start..].trim());
    found.retain(|sentence| !sentence.is_empty());
    found
}

/// Every block of `body` as its sentences.
pub fn paragraphs(body: &Body) -> Vec<Paragraph> {
    let owned = |text| sentences(text).into_iter().map(str::to_owned).collect();
    body.blocks.iter().map(|block| Paragraph { kind: block.kind, sentences: owned(&block.text) }).collect()
}

/// Whether `sentence` ends in a full stop or the like, and not in mid-air as a caption or a cut teaser does.
pub(super) fn is_finished(sentence: &str) -> bool {
    let bare = sentence.trim_end_matches(|character: char| is_closer(character) || character == ' ');
    bare.ends_with(is_terminator) && !bare.ends_with('…') && !bare.ends_with("..")
}

fn is_terminator(character: char) -> bool {
    matches!(character, '.' | '!' | '?' | '…') || always_ends(character)
}

fn always_ends(character: char) -> bool {
    matches!(character, '\n' | '。' | '！' | '？' | '।' | '؟' | '۔' | '։' | '።' | '။' | '។')
}

fn is_closer(character: char) -> bool {
    matches!(character, '"' | '\'' | '”' | '’' | '»' | ')' | ']' | '」' | '』' | '）')
}

/// The length of the terminators at the start of `text`, with the quotation marks and brackets that they close.
fn ending_length(text: &str) -> usize {
    if text.starts_with('\n') {
        return 1;
    }
    let rest = text.trim_start_matches(|character| is_terminator(character) || is_closer(character));
    text.len() - rest.strip_prefix(" »").unwrap_or(rest).len()
}

fn ends_sentence(before: &str, ending: &str, after: &str) -> bool {
    if ending.contains(always_ends) {
        return true;
    }
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH_BYTES))..];
    let after = &after[..after.floor_char_boundary(REACH_BYTES)];
    let Some(next) = words(after).next() else { return false };
    let between = &after[..next.start];
    let is_closed = ending.ends_with(is_closer);
    let goes_on = next.text.starts_with(char::is_lowercase) && !next.text.contains(char::is_uppercase)
        || between.contains([',', ';', ':', '.', ')'])
        || (between.contains(DASHES) && (is_closed || is_town_and_state(before.trim_start())))
        || !before.contains(char::is_alphabetic)
        || is_inside_brackets(before, ending, after)
        || (!is_closed && is_inside_title(before, after));
    if goes_on {
        false
    } else if !after.starts_with(char::is_whitespace) {
        lost_its_space(before, ending, between, &next) && !is_abbreviation(before, after, &next)
    } else if ending == "." {
        !is_abbreviation(before, after, &next)
    } else {
        let is_tagged = || words(after).take(3).any(|word| SPEECH_TAGS.contains(word.key));
        !(is_closed && ending.starts_with(['?', '!']) && is_tagged())
    }
}

fn is_inside_brackets(before: &str, ending: &str, after: &str) -> bool {
    let is_bracket = |character: &char| matches!(character, '(' | ')');
    let is_open = before.chars().rev().find(is_bracket) == Some('(');
    before.ends_with('(') || (is_open && !ending.contains(')') && after.chars().find(is_bracket) == Some(')'))
}

/// A few quoted words in mid-sentence are a title, whatever stops they hold: «в программе „Город. Люди. Река“».
fn is_inside_title(before: &str, after: &str) -> bool {
    const MARKS: [char; 6] = ['"', '“', '”', '„', '«', '»'];
    let (Some((outside, opening)), Some((closing, _))) = (before.rsplit_once(MARKS), after.split_once(MARKS)) else {
        return false;
    };
    outside.strip_suffix(' ').is_some_and(|outside| outside.ends_with(char::is_alphabetic))
        && closing.ends_with(char::is_alphanumeric)
        && words(opening).chain(words(closing)).count() <= LONGEST_NAME_WORDS
}

/// Feeds that strip markup glue paragraphs together: "went home.The next day".
fn lost_its_space(before: &str, ending: &str, between: &str, next: &Word) -> bool {
    let last = before.rsplit(' ').next().unwrap_or(before);
    let is_word = last.chars().count() > 2 && last.chars().skip(1).all(char::is_lowercase);
    let is_brand = last.starts_with(char::is_uppercase)
        && (ending != "." || DOTTED_BRANDS.contains(key_of_words(last)) || DOMAINS.contains(next.key));
    let is_no_name = !is_brand || opens_sentences(next);
    let opens_quotation = matches!(between, "\"" | "“" | "«");
    let is_marked = opens_quotation
        || ending.ends_with(is_closer)
        || before.ends_with(|end: char| is_closer(end) || end.is_ascii_digit() || "%°".contains(end));
    (is_marked || (is_word && is_no_name))
        && (between.is_empty() || opens_quotation)
        && next.shape == Shape::Capitalized
        && is_finished(ending)
}

fn is_abbreviation(before: &str, after: &str, next: &Word) -> bool {
    let mut pieces = before.rsplit(|character: char| !character.is_alphanumeric() && !".'’°".contains(character));
    let (last, previous) = (pieces.next().unwrap_or_default(), pieces.next().unwrap_or_default());
    let key = key_of_words(last);
    let is_letter = |piece: &str| piece.chars().count() == 1 && piece.starts_with(char::is_uppercase);
    let is_initials = last.split('.').all(is_letter) && !BEFORE_LETTERS.contains(key_of_words(previous));
    if BEFORE_NAMES.contains(key) || (next.is_number() && BEFORE_NUMBERS.contains(key)) {
        true
    } else if is_initials || INSIDE_OR_LAST.contains(key) {
        let next_is_initial = after[next.range().end..].starts_with('.');
        let opens_quotation = after[..next.start].contains(['"', '“', '«']);
        next_is_initial || !(opens_sentences(next) || opens_quotation)
    } else {
        let follows_number = previous.ends_with(|end: char| end.is_ascii_digit() || "IVX".contains(end));
        UNITS_OR_PLACES.contains(key) && !follows_number && !last.starts_with('°')
    }
}

/// A function word with a capital is no name, so it can only start a sentence.
fn opens_sentences(word: &Word) -> bool {
    let languages = [Language::English, Language::Russian, Language::Vietnamese];
    word.is_capitalized() && languages.into_iter().any(|language| is_stop_word(word.key, language))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paragraphs_are_cut_at_the_bars() {
        let paragraphs = [
            "Dr. Lee met Sen. J. R. Ewing at 3 p.m. on Jan. 6.|They spoke.",
            "The U.S. Senate voted.|It was felt across the U.S.|The rest waited.",
            "\"Why now?\" Ms. Cole asked.|\"We had $3.5 million.\"|Nobody knew.",
            "It ranks No. 1 (see fig. 2. It is new) this year.|iPhones sold well.",
            "В 2020 г. в г. Твери на ул. Мира открыли музей им. А. С. Пушкина.|Это было в 2021 г.|Музей закрыт.",
            "«Кто там?» — спросил он.|— Никого.|Ущерб — 5 млн руб.|Дело закрыто.",
            "PGS.TS. Lê Văn An sống ở TP. Huế.|Ông có 1.200 cuốn sách.",
            "Đó là cúm B.|Bệnh này hay gặp.",
            "OCALA, Fla. — A road has closed.|It runs to Reno, Nevada.|— Why?",
            "Он выступил в программе «Город. Люди. Река» и в шоу \"Утро. Итоги\".|Это был клуб «Заря».|Там пел хор «Луч».",
            "1. Open the door.|2. Go in.",
            "雨が降った。|「寒い。」|駅は閉鎖された。",
        ];
        for marked in paragraphs {
            assert_eq!(sentences(&marked.replace('|', " ")), marked.split('|').collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_lost_space_still_ends_a_sentence_but_an_address_or_a_name_does_not() {
        let paragraphs = [
            "They went home.|The site example.com shut.",
            "The mayor was angry.|\"We were not told.\"|Clerks agreed.|“It is true.”|Ann left.",
            "It opened in 2012.|Visitors came (about 40%).|Why did they stop?|Prices rose 5%.|A loss followed.",
            "Он играл за \"Зарю\".|\"Это было давно\".|«Кто это помнит?»|Позже он ушёл в «Яндекс.Такси».",
            "Об этом пишет Deadline.|Сообщается, что сайт Газета.Ru и Яндекс.Карты закрыты в Твери.|Жители удивлены.",
            "It fell on Elm Street.|Neighbours called Sgt.Hale and Rescue.Net.",
            "Завод им.\"Победы\" и Yahoo!News купили версию 2.5 у N.V.A давно...Очень давно.",
        ];
        for marked in paragraphs {
            assert_eq!(sentences(&marked.replace('|', "")), marked.split('|').collect::<Vec<_>>());
        }
    }

    #[test]
    fn blank_text_has_no_sentences_and_emoji_are_one() {
        assert_eq!(sentences(" \n "), [] as [&str; 0]);
        assert_eq!(sentences("👍👍"), ["👍👍"]);
    }
}
