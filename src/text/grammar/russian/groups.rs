//! Which Russian words belong together.

use super::nominative::ends_bare;
use super::{Forms, Name, Part, Token, is_cyrillic};
use crate::text::tokens::Shape;

/// A noun with its adjectives or a person's name, and then perhaps one more in the genitive.
pub fn is_phrase(run: &[Token]) -> bool {
    let Some((head, _)) = agreeing_group(run) else { return false };
    let rest = &run[head..];
    let Some(first) = rest.first() else { return true };
    // «президента Иванова» is one person, and not the president of Ivanov.
    let takes_genitive = run[head - 1].is_known;
    takes_genitive
        && !is_personal(first)
        && agreeing_group(rest).is_some_and(|(length, forms)| length == rest.len() && forms.meets(Forms::GENITIVE))
}

/// The length of the agreeing words that open `run`, up to their noun, and the forms that they share.
pub fn agreeing_group(run: &[Token]) -> Option<(usize, Forms)> {
    let noun =
        run.iter().position(|token| token.part != Part::Adjective).filter(|&noun| run[noun].part == Part::Noun)?;
    let more_names = run[noun..].windows(2).take_while(|pair| continues_name(&pair[0], &pair[1])).count();
    let length = noun + 1 + more_names;
    let shared = run[..=noun].iter().fold(Forms::ANY, |shared, token| shared.and(token.forms));
    shared.meets(Forms::ANY).then_some((length, shared))
}

pub fn continues_name(token: &Token, next: &Token) -> bool {
    if !token.is_name() || !next.is_name() {
        return false;
    }
    let is_initial = token.text.ends_with('.');
    match (is_cyrillic(token.text), is_cyrillic(next.text)) {
        (false, is_next_cyrillic) => is_initial || !is_next_cyrillic,
        (true, false) => false,
        (true, true) => {
            // «Манчестер Юнайтед», but not «президент России Путин».
            let is_bare = token.shape != Shape::Upper && ends_bare(token);
            let may_go_on = is_personal(token) || (is_bare && next.forms.meets(Forms::NOMINATIVE));
            let is_surname = may_go_on && next.name == Some(Name::Other);
            next.shape != Shape::Upper && (token.name == Some(Name::Given) || is_surname)
        }
    }
}

fn is_personal(token: &Token) -> bool {
    token.is_name() && !token.is_known && token.name != Some(Name::PlaceOrBody) && token.shape != Shape::Upper
}
