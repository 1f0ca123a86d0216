//! What makes a sentence read badly away from its article.

use foldhash::HashSet;

use crate::model::Language;
use crate::text::grammar::{Part, Sentence, Token, WordList};
use crate::text::tokens::WordKey;

const FEWEST_WORDS: usize = 5;
const MOST_WORDS: usize = 90;
const FEWEST_ROLL_ENTRIES: usize = 6;
/// A pointing word counts before the first verb, or this near the start.
const OPENING_TOKENS: usize = 4;

/// These join a sentence to the one before it when they open it.
static LINKS: WordList = WordList::new(
    "but and or yet so however still meanwhile instead also then later nevertheless nonetheless moreover furthermore
     besides therefore thus hence otherwise likewise similarly additionally both neither others another plus because
     но а и или однако зато также тоже причем поэтому впрочем кроме затем потом позже позднее тогда ведь таким тем
     например так там здесь потому более вместе между наконец правда помимо соответственно следовательно итак да нет
     nhưng và còn song tuy tuy_nhiên tuy_vậy ngoài_ra vì_vậy vì_thế do_đó do_vậy sau_đó đồng_thời cụ_thể cũng mặt_khác
     thậm_chí ngược_lại trái_lại hơn_nữa tương_tự ví_dụ chẳng_hạn rồi bởi thế_nhưng",
);
static PRONOUNS: WordList = WordList::new(
    "he she they him them his her their its он она они оно его ее их ему ей им ним нем ней них него нее нему ними họ nó hắn",
);
/// Outside quotation marks nobody knows who "we" are.
static FIRST_PERSON: WordList = WordList::new(
    "i i'm i've me my we we're we've us our я меня мне мой мы нас нам наш наша наше наши нашего нашей наших tôi chúng_tôi chúng_ta",
);
static POINTERS: WordList = WordList::new(
    "it this that these those such latter
     это этот эта эти этого этой этом этому этим этих эту такой такая такое такие таких такого такую таким данный данная данное
     подобный подобные тот та те того тому
     này đó ấy đây vậy",
);
/// Without a name after them these are "he" and "she".
static FORMS_OF_ADDRESS: WordList = WordList::new("ông bà anh chị cô");
/// In the present tense these cite a source for the news itself.
static REPORTED_BEFORE: WordList =
    WordList::new("сообщал сообщала сообщало сообщали сообщалось писал писала писало писали рассказывал рассказывали");
/// After «Об этом», these lead to an outlet or a press office, or to someone who has been named already.
static MESSENGERS: WordList = WordList::new(
    "сообщает сообщают сообщается передает передают пишет пишут информирует
     пресс-служба пресс-службе агентство издание газета сми он она",
);
static QUOTING: WordList = WordList::new("приводит цитирует передает");
/// A credit with one of these goes on to more news, or warns that the source has no name.
static BEYOND_CREDIT: WordList = WordList::new("что не источник источники источника источников");

/// How well a sentence can serve in a summary, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitness {
    Furniture,
    /// A newer source gives another figure.
    Outdated,
    /// A heading or a few stray words.
    Fragment,
    /// Part of a quotation, a question, a likely caption, a roll of names, a mere credit,
    /// a pointer to other news, or a sentence cut short.
    Flawed,
    /// The headline or the summary has said it.
    Repeated,
    Good,
}

pub fn fitness(sentence: &Sentence, language: Option<Language>, is_in_lead: bool) -> Fitness {
    let (tokens, words) = (sentence.news(), sentence.words());
    let is_unmarked_speech = |token: &Token| !token.is_quoted && !token.is_name() && FIRST_PERSON.contains(token.key);
    let has_bare_tag =
        || [", — ", ", – ", ", - "].iter().any(|tag| sentence.text.contains(tag)) && !tokens[0].is_quoted;
    let is_unattributed =
        || tokens.iter().all(|token| token.is_quoted) || tokens.iter().any(is_unmarked_speech) || has_bare_tag();
    let is_shouted = || language.is_some() && !sentence.text.contains(char::is_lowercase);
    let is_list_entry =
        || tokens[0].part == Part::Number && sentence.text[tokens[0].range().end..].starts_with(['.', ')']);
    let is_cut_short = sentence.text.ends_with(['…', ']']) || sentence.text.ends_with("..");
    if sentence.is_furniture {
        Fitness::Furniture
    } else if words < FEWEST_WORDS
        || is_shouted()
        || is_list_entry()
        || !(sentence.is_finished() || is_cut_short || words > 4 * FEWEST_WORDS)
    {
        Fitness::Fragment
    } else if !sentence.is_finished()
        || sentence.cuts_quotation
        || sentence.text.ends_with('?')
        || words > MOST_WORDS
        || sentence.text.matches('(').count() != sentence.text.matches(')').count()
        || is_unattributed()
        || tokens.array_windows().any(is_dated_as_caption)
        || is_roll_of_names(tokens)
        || only_credits(tokens)
        || (!is_in_lead && recalls_other_news(tokens))
    {
        Fitness::Flawed
    } else {
        Fitness::Good
    }
}

/// An agency dates its pictures "Monday, July 11, 2016", where a report says "Monday" or "on".
fn is_dated_as_caption([before, weekday, month, day, year]: &[Token; 5]) -> bool {
    let parts = [weekday.part, month.part, day.part] == [Part::Time, Part::Time, Part::Number];
    parts
        && weekday.text.ends_with("day")
        && year.text.parse::<u16>().is_ok_and(|year| year > 1900)
        && before.text != "on"
}

/// A team's line-up or a film's cast. Every source prints the same one, which makes it seem to matter.
fn is_roll_of_names(tokens: &[Token]) -> bool {
    let is_entry = |token: &&Token| token.is_name() || token.part == Part::Number;
    let entries = tokens.iter().filter(is_entry).count();
    entries >= FEWEST_ROLL_ENTRIES
        && 4 * entries >= 3 * tokens.len()
        && tokens.iter().all(|token| token.part != Part::Verb || token.is_capitalized())
}

/// Russian outlets give the messenger a sentence of its own: «Об этом сообщает ТАСС», «Его слова приводит РБК».
fn only_credits(tokens: &[Token]) -> bool {
    let has = |list: &WordList, tokens: &[Token]| tokens.iter().any(|token| list.contains(token.key));
    let opening = &tokens[..tokens.len().min(OPENING_TOKENS)];
    let is_credit = match opening {
        [first, second, rest @ ..] if [first.text, second.text] == ["Об", "этом"] => has(&MESSENGERS, rest),
        [first, second, ..] if first.text == "Слова" || second.text == "слова" => has(&QUOTING, opening),
        _ => false,
    };
    is_credit && !has(&BEYOND_CREDIT, tokens)
}

/// Russian outlets lead on to their earlier articles, mostly of other events: «Ранее…», «Как мы сообщали, …».
fn recalls_other_news(tokens: &[Token]) -> bool {
    match tokens.first().map(|first| first.text) {
        Some("Ранее") => true,
        Some("Как") => tokens.iter().take(OPENING_TOKENS).any(|token| REPORTED_BEFORE.contains(token.key)),
        _ => false,
    }
}

/// Whether the sentence points back at something before it has named anything itself.
///
/// The "It was" and "This is" of an article's lead point forward.
pub fn leans_on_previous(tokens: &[Token], is_lead: bool) -> bool {
    let Some(first) = tokens.first() else { return false };
    if LINKS.contains(first.key) && !first.is_name() && !first.is_quoted {
        return !is_lead;
    }
    if is_lead && POINTERS.contains(first.key) {
        return false;
    }
    let (mut has_noun, mut has_verb) = (false, false);
    for (place, (index, token)) in tokens.iter().enumerate().filter(|(_, token)| !token.is_quoted).enumerate() {
        let is_opening = place < OPENING_TOKENS || !has_verb;
        if token.is_name() || (has_noun && !is_opening) {
            break;
        }
        let next = tokens.get(index + 1);
        // "This week" and «năm nay» need nothing before them.
        let is_about_time = tokens[index.saturating_sub(1)..].iter().take(3).any(|near| near.part == Part::Time);
        let is_conjunction =
            place > 0 && matches!(token.text, "that" | "it" | "those" | "such" | "того" | "том" | "тому");
        let points = is_opening && POINTERS.contains(token.key) && !is_about_time && !is_conjunction;
        let is_unnamed = FORMS_OF_ADDRESS.contains(token.key) && !next.is_some_and(Token::is_name);
        if points || (!has_noun && (PRONOUNS.contains(token.key) || is_unnamed)) {
            return true;
        }
        has_noun |= token.part == Part::Noun;
        has_verb |= token.part == Part::Verb;
    }
    false
}

/// The short names in `tokens` whose full form is among those `introduced`, to which the full names are added.
pub fn strangers(tokens: &[Token], introduced: &mut HashSet<WordKey>) -> Vec<WordKey> {
    let mut strangers = Vec::new();
    for name in tokens.chunk_by(|token, next| token.is_name() && next.is_name() && next.follows_closely()) {
        let last = &name[name.len() - 1];
        if last.is_name() && (name.len() > 1 || last.text.contains(' ')) {
            introduced.insert(last.short_name());
        } else if last.is_name() && introduced.contains(&last.term) {
            strangers.push(last.term);
        }
    }
    strangers
}
