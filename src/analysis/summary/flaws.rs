//! What makes a sentence read badly away from its article.

use crate::model::Language;
use crate::text::grammar::{Part, Sentence, Token, WordList};

const FEWEST_WORDS: usize = 5;
const MOST_WORDS: usize = 90;
/// A pointing word counts only this near the start of a sentence.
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
    "he she they him them his her their its i we you my our
     он она они оно его ее их ему ей им ним нем ней них него нее нему ними я мы вы меня нас мне нам
     họ nó tôi chúng_tôi chúng_ta hắn",
);
static POINTERS: WordList = WordList::new(
    "it this that these those such latter
     это этот эта эти этого этой этом этому этим этих эту такой такая такое такие таких такого данный данная данное
     подобный подобные тот та те того тому
     này đó ấy đây vậy",
);
/// Without a name after them these are "he" and "she".
static FORMS_OF_ADDRESS: WordList = WordList::new("ông bà anh chị cô");

/// How well a sentence can serve in a summary, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitness {
    Furniture,
    /// A newer source gives another figure.
    Outdated,
    /// A heading or a few stray words.
    Fragment,
    /// Part of a quotation, a question, or a sentence cut short.
    Flawed,
    /// The headline or the summary has said it.
    Repeated,
    Good,
}

pub fn fitness(sentence: &Sentence, language: Option<Language>) -> Fitness {
    let (tokens, words) = (sentence.news(), sentence.words());
    let is_unattributed = || tokens.iter().all(|token| token.is_quoted) || sentence.text.starts_with(['—', '–', '-']);
    let is_shouted = || language.is_some() && !sentence.text.contains(char::is_lowercase);
    let is_cut_short = sentence.text.ends_with(['…', ']']) || sentence.text.ends_with("..");
    if sentence.is_furniture {
        Fitness::Furniture
    } else if words < FEWEST_WORDS
        || is_shouted()
        || !(sentence.is_finished() || is_cut_short || words > 4 * FEWEST_WORDS)
    {
        Fitness::Fragment
    } else if !sentence.is_finished()
        || sentence.cuts_quotation
        || sentence.text.ends_with('?')
        || words > MOST_WORDS
        || is_unattributed()
    {
        Fitness::Flawed
    } else {
        Fitness::Good
    }
}

/// Whether the sentence points back at something before it has named anything itself.
pub fn leans_on_previous(tokens: &[Token]) -> bool {
    if tokens.first().is_some_and(|first| !first.is_name() && !first.is_quoted && LINKS.contains(first.key)) {
        return true;
    }
    let mut has_noun = false;
    for (place, (index, token)) in tokens.iter().enumerate().filter(|(_, token)| !token.is_quoted).enumerate() {
        let next = tokens.get(index + 1);
        if token.is_name() {
            return false;
        }
        let is_about_time = next.is_some_and(|next| next.part == Part::Time);
        let is_conjunction = has_noun && token.text == "that";
        let points = place < OPENING_TOKENS && POINTERS.contains(token.key) && !is_about_time && !is_conjunction;
        let is_unnamed = FORMS_OF_ADDRESS.contains(token.key) && !next.is_some_and(Token::is_name);
        if points || (!has_noun && (PRONOUNS.contains(token.key) || is_unnamed)) {
            return true;
        }
        has_noun |= token.part == Part::Noun;
        if has_noun && place >= OPENING_TOKENS {
            break;
        }
    }
    false
}
