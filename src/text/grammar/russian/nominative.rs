//! Puts a noun and the words that agree with it in the nominative.

use super::forms::GENDERS;
use super::{DICTIONARY, Forms, Part, Token, analyses, capitalize, is_cyrillic, part, tag};
use crate::text::tokens::Shape;

/// The words of `group` in the nominative. A plural stays one unless `wants_singular`.
pub fn nominative(group: &[Token], wants_singular: bool) -> Vec<String> {
    let shared = group.iter().fold(Forms::ANY, |shared, token| shared.and(token.forms));
    let is_plural =
        !shared.meets(Forms::SINGULAR) || (!wants_singular && shared.meets(Forms::PLURAL.and(Forms::NOMINATIVE)));
    let is_name = group.iter().any(Token::is_name);
    let stays_plural = is_plural && (is_name || !wants_singular || !has_singular(group));
    let source = shared.and(if is_plural { Forms::PLURAL } else { Forms::SINGULAR });
    // «Иванова» alone is far more often a man's genitive than a woman's nominative, so the likeliest reading decides.
    let head = group.iter().find(|token| token.part == Part::Noun).and_then(|head| reading(head, source));
    let gender = head.as_ref().and_then(|head| tag(head).feat("Gender"));
    let column = GENDERS.iter().position(|&name| Some(name) == gender).filter(|_| !is_plural);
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

/// The likeliest reading of a word among `forms`. Abbreviations and foreign words have none, and so never change.
fn reading(token: &Token, forms: Forms) -> Option<rumorph::Analysis> {
    if !is_cyrillic(token.text) || token.shape == Shape::Upper && !token.is_known {
        return None;
    }
    let analyses = analyses(token.text, token.is_capitalized());
    analyses.into_iter().find(|analysis| part(analysis) == token.part && Forms::of(analysis).meets(forms))
}

fn has_singular(group: &[Token]) -> bool {
    let head = group.last().and_then(|head| reading(head, Forms::PLURAL));
    head.is_some_and(|head| DICTIONARY.inflect(&head, &[("Number", "Sing")]).is_some())
}

/// Keeps the writer's capitals and ё as far as the two forms run together.
fn spelled_like(form: &str, written: &str) -> String {
    let plain = |letter: char| letter.to_lowercase().map(|small| if small == 'ё' { 'е' } else { small }).next();
    let mut originals = written.chars();
    let letters = form
        .chars()
        .map(|letter| originals.next().filter(|&original| plain(original) == plain(letter)).unwrap_or(letter));
    let spelled = letters.collect::<String>();
    if written.starts_with(char::is_uppercase) { capitalize(&spelled) } else { spelled }
}
