//! Joins Vietnamese syllables into words: names, the words of a list, and runs that a text repeats.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::{Name, Part, Token, WordList, numbers, table};
use crate::model::Language;
use crate::text::tokens::{Gap, Shape, Word, WordKey, is_stop_word};

const LONGEST_WORD_SYLLABLES: usize = 4;
const LONGEST_NAME_SYLLABLES: usize = 6;
/// A run that the list lacks is a word once a story has it this often.
const COLLOCATION_COUNT: u32 = 3;

// A sentence is cut into the words that cost least in sum, so the fewest, with ties settled by these.
const WORD_COST: u32 = 100;
const CAPITALIZED_WORD_COST: u32 = 105;
const LONE_SYLLABLE_COST: u32 = 120;
const COLLOCATION_COST: u32 = 215;

/// These open the name of a body, as in «Bộ Y tế», where the next capital starts another word.
static BODIES: WordList = WordList::new("bộ sở cục ban viện hội phó tổng luật trường phòng đội đài báo vụ đoàn");

/// Those of one syllable, which news puts straight before a leader's name.
static COUNTRIES: WordList = WordList::new("nga mỹ anh pháp đức");

/// A name of one syllable means nothing without these: «châu Âu» is Europe, and «sông Hậu» a river.
static KINDS_OF_PLACE: WordList = WordList::new("châu sông núi đảo biển miền mùa vịnh đèo");

fn listed(key: WordKey) -> Option<Part> {
    static WORDS: LazyLock<HashMap<WordKey, Part>> = LazyLock::new(|| {
        table::by_key(include_str!("../../../assets/language/vi/words.tsv"), |_, class| match class {
            "n" => Part::Noun,
            "v" => Part::Verb,
            "a" => Part::Adjective,
            _ => Part::Minor,
        })
    });
    WORDS.get(&key).copied()
}

/// Koluto's candidates: the runs of two syllables, then of three, that stop words and punctuation leave.
pub(super) fn candidates<'w, 'a>(syllables: &'w [Word<'a>]) -> impl Iterator<Item = &'w [Word<'a>]> {
    let stretches = syllables.chunk_by(|_, next| next.gap == Gap::Space);
    let stretches = stretches.flat_map(|stretch| stretch.split(|word| is_stop_word(word.key, Language::Vietnamese)));
    [2, 3].into_iter().flat_map(move |length| stretches.clone().flat_map(move |stretch| stretch.windows(length)))
}

/// Gives a syllable its part of speech as a word of its own.
pub(super) fn look_up(token: &mut Token) {
    let part = listed(token.key);
    token.is_known = part.is_some();
    token.part = part.unwrap_or(token.part);
}

/// «Ông», «Bà» and the like, which stand before a name and are no part of it.
pub(super) fn is_form_of_address(token: &Token) -> bool {
    static WORDS: WordList = WordList::new("ông bà anh chị cô em cháu");
    WORDS.contains(token.key)
}

/// Joins `syllables` into words. `collocations` counts the story's [`candidates`].
pub(super) fn join<'a>(
    syllables: &[Token<'a>],
    sentence: &'a str,
    collocations: &HashMap<WordKey, u32>,
) -> Vec<Token<'a>> {
    // For each syllable, the least cost of the rest of the sentence, and the word that starts it.
    let mut best: Vec<(u32, Option<Token>)> = vec![(0, None); syllables.len() + 1];
    for (start, first) in syllables.iter().enumerate().rev() {
        let stands_alone = first.part == Part::Function || (first.is_capitalized() && BODIES.contains(first.key));
        best[start] =
            (best[start + 1].0 + if stands_alone { WORD_COST - 10 } else { LONE_SYLLABLE_COST }, Some(*first));
        let mut word = *first;
        for end in start + 2..=syllables.len().min(start + LONGEST_NAME_SYLLABLES) {
            let run = &syllables[start..end];
            if !syllables[end - 1].follows_closely() || (run.len() > LONGEST_WORD_SYLLABLES && !first.is_name()) {
                break;
            }
            word.absorb(&syllables[end - 1], sentence);
            if let Some((cost, joined)) = as_word(word, run, collocations)
                && cost + best[end].0 <= best[start].0
            {
                best[start] = (cost + best[end].0, Some(joined));
            }
        }
    }
    let mut words: Vec<Token> = Vec::with_capacity(syllables.len());
    for (_, word) in best {
        words.extend(word.filter(|word| words.last().is_none_or(|last| last.range().end <= word.start)));
    }
    words
}

fn as_word<'a>(word: Token<'a>, run: &[Token], collocations: &HashMap<WordKey, u32>) -> Option<(u32, Token<'a>)> {
    if run.iter().all(|syllable| syllable.is_name() && syllable.shape == Shape::Capitalized) {
        // «Tổng thống Nga Putin» is Russia's president, Putin.
        let is_two_names = COUNTRIES.contains(run[0].key) && is_foreign(run[1].text);
        // «Hội An» is a town, but «Luật An ninh» is a law on security.
        let cost = if BODIES.contains(run[0].key) { CAPITALIZED_WORD_COST } else { WORD_COST };
        let name = Token { part: Part::Noun, name: Some(Name::Other), is_known: false, ..word };
        return (!is_two_names).then_some((cost, name));
    }
    if matches!(run, [kind, name] if KINDS_OF_PLACE.contains(kind.key) && name.is_name() && name.shape != Shape::Upper)
    {
        let place = Token { part: Part::Noun, name: Some(Name::Other), is_known: false, ..word };
        return Some((CAPITALIZED_WORD_COST, place));
    }
    if numbers::is_time(&word) {
        return Some((WORD_COST, word));
    }
    // «tù và» is a horn, but in the news it is "prison and".
    if run[1..].iter().any(|syllable| syllable.is_name() || syllable.text == "và") {
        return None;
    }
    // The capital of «Chủ tịch» is respect, and no name.
    if let Some(part) = listed(word.key) {
        let cost = if word.is_name() { CAPITALIZED_WORD_COST } else { WORD_COST };
        return Some((cost, Token { part, name: None, is_known: true, ..word }));
    }
    let is_repeated = collocations.get(&word.key).is_some_and(|&count| count >= COLLOCATION_COUNT);
    let is_plain = |syllable: &Token| {
        matches!(syllable.part, Part::Noun | Part::Verb | Part::Adjective)
            && !syllable.is_name()
            && !numbers::is_time(syllable)
    };
    let cost = COLLOCATION_COST + LONE_SYLLABLE_COST * u32::from(run.len() > 2);
    (is_repeated && run.iter().all(is_plain)).then_some((cost, Token { is_known: false, ..word }))
}

/// A Vietnamese syllable has one run of vowels.
fn is_foreign(word: &str) -> bool {
    word.is_ascii() && word.split(|letter| !"aeiouyAEIOUY".contains(letter)).filter(|run| !run.is_empty()).count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::tokens::{fold, words};

    #[test]
    fn kolutos_example_gives_its_four_candidates() {
        let syllables = words("Người Việt Nam và các bạn Lào").collect::<Vec<_>>();
        let spelled = |run: &[Word]| run.iter().map(|word| fold(word.text)).collect::<Vec<_>>().join(" ");
        let found = candidates(&syllables).map(spelled).collect::<Vec<_>>();
        assert_eq!(found, ["người việt", "việt nam", "bạn lào", "người việt nam"]);
    }
}
