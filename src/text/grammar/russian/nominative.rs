//! Puts a noun and the words that agree with it in the nominative.

use super::forms::GENDERS;
use super::{
    DICTIONARY, Forms, Name, Part, Token, analyses, capitalize, is_cyrillic, part, tag, without_case, without_ending,
};
use crate::text::tokens::{Shape, fold};

/// Endings that only a woman's surname has.
const FEMININE_ENDINGS: [&str; 7] = ["овой", "евой", "иной", "ской", "цкой", "скую", "ская"];
const VOWELS: [char; 9] = ['а', 'е', 'и', 'о', 'у', 'ы', 'э', 'ю', 'я'];
/// Shorter names, such as the «Ки» of «Ван Ки Чун», are foreign and do not decline.
const SHORTEST_DECLINED_LETTERS: usize = 4;

/// The words of `group` in the nominative. `uses` are the story's occurrences of its last word.
///
/// A noun that the story has mostly in the plural, such as «санкции», stays so.
pub fn nominative(group: &[Token], uses: &[Token]) -> Vec<String> {
    let Some(last) = group.last() else { return Vec::new() };
    let is_mostly_plural = 3 * uses.iter().filter(|other| other.is_plural).count() > 2 * uses.len();
    let stays_plural = last.is_plural && (is_mostly_plural || group.iter().any(Token::is_name) || !has_singular(last));
    let mut source = if last.is_plural { Forms::PLURAL } else { Forms::SINGULAR };
    if last.is_name() && last.name != Some(Name::PlaceOrBody) && is_womans_name(uses) {
        source = Forms::gender(1);
    }
    let source = group
        .iter()
        .fold(source, |shared, token| if shared.meets(token.forms) { shared.and(token.forms) } else { shared });
    let is_name = group.iter().all(|token| token.is_name() && !token.is_known);
    let is_nominative = source.meets(Forms::NOMINATIVE) && (!source.meets(Forms::GENITIVE) || ends_bare(last));
    if (is_name && is_nominative) || never_declines(last, uses) {
        return group.iter().map(|token| token.text.to_owned()).collect();
    }
    let head = group.iter().find(|token| token.part == Part::Noun).and_then(|head| reading(head, source));
    let gender = head.as_ref().and_then(|head| tag(head).feat("Gender"));
    let column = GENDERS.iter().position(|&name| Some(name) == gender).filter(|_| !last.is_plural);
    let source = column.map_or(source, |column| source.and(Forms::gender(column)));
    let number = ("Number", if stays_plural { "Plur" } else { "Sing" });
    let inflected = |token: &Token| {
        let analysis = reading(token, source)?;
        let gender = gender.filter(|_| token.part == Part::Adjective && !stays_plural).map(|gender| ("Gender", gender));
        let features = [("Case", "Nom"), number].into_iter().chain(gender).collect::<Vec<_>>();
        Some(spelled_like(&DICTIONARY.inflect(&analysis, &features)?.word, token.text))
    };
    group.iter().map(|token| inflected(token).unwrap_or_else(|| token.text.to_owned())).collect()
}

/// «Иванова» alone may be a man's genitive, but another use of the name can show that it is not.
fn is_womans_name(uses: &[Token]) -> bool {
    let is_feminine = |token: &Token| {
        FEMININE_ENDINGS.iter().any(|ending| token.text.ends_with(ending))
            || token.forms.and(Forms::gender(1)) == token.forms
    };
    uses.iter().any(is_feminine) && !uses.iter().any(ends_bare)
}

/// A foreign name such as «Версаче», which the story writes one way whatever its place.
fn never_declines(name: &Token, uses: &[Token]) -> bool {
    let is_foreign =
        name.is_name() && name.name != Some(Name::PlaceOrBody) && name.text.ends_with(['е', 'о', 'у', 'и', 'ю']);
    is_foreign && uses.len() > 2 && uses.iter().all(|other| other.key == name.key)
}

/// It has no case ending.
pub fn ends_bare(name: &Token) -> bool {
    without_ending(without_case(name.text)) == name.text
}

/// The likeliest reading of a word among `forms`. Abbreviations and foreign words have none, and so never change.
fn reading(token: &Token, forms: Forms) -> Option<rumorph::Analysis> {
    let is_short = token.text.chars().count() < SHORTEST_DECLINED_LETTERS;
    let is_abbreviation = (!token.is_known && token.shape == Shape::Upper) || !fold(token.text).contains(VOWELS);
    if !is_cyrillic(token.text) || (is_short && token.is_name()) || is_abbreviation {
        return None;
    }
    let analyses = analyses(token.text, token.is_capitalized());
    analyses.into_iter().find(|analysis| part(analysis) == token.part && Forms::of(analysis).meets(forms))
}

fn has_singular(noun: &Token) -> bool {
    reading(noun, Forms::PLURAL).is_some_and(|noun| DICTIONARY.inflect(&noun, &[("Number", "Sing")]).is_some())
}

/// Keeps the writer's capitals as far as the two forms run together, and writes ё only if the writer does.
fn spelled_like(form: &str, written: &str) -> String {
    let form = if written.contains(['ё', 'Ё']) { form.to_lowercase() } else { fold(form) };
    let mut originals = written.chars();
    let spell = |letter| originals.next().filter(|original| original.to_lowercase().eq([letter])).unwrap_or(letter);
    let spelled = form.chars().map(spell).collect::<String>();
    if written.starts_with(char::is_uppercase) { capitalize(&spelled) } else { spelled }
}
