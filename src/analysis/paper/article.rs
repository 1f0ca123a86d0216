//! The paper's steps for one article.

use foldhash::HashMap;

use crate::analysis::keywords::Keyword;
use crate::analysis::summary::Report;
use crate::model::{ArticleId, BlockKind, Language, Quote};
use crate::text::grammar::{Document, Part, Token, WordList, dictionary_form, search_key};
use crate::text::tokens::{WordKey, fold};

/// Keywords are above this share of the highest weight, and key sentences reach it.
const THRESHOLD: f32 = 0.8;
const HEADLINE_WEIGHT: f32 = 3.0;
const FIRST_PARAGRAPH_WEIGHTS: [f32; 2] = [0.35, 0.2];
const LATER_PARAGRAPH_WEIGHT: f32 = 0.1;
const LATER_SENTENCE_WEIGHT: f32 = 0.8;
const SHINGLE_WORDS: usize = 10;
/// Weights that the formula makes equal may differ in their last bits.
const ROUNDING: f32 = 1e-5;

static PREPOSITIONS_AND_CONJUNCTIONS: WordList = WordList::new(
    "about above across after against along amid among around as at before behind below beside between beyond by
     despite during except for from in inside into near of off on onto outside over per since than through throughout
     to toward towards under until upon via with within without
     and or but nor if because although though while whereas whether unless
     без в во для до за из изо из-за из-под к ко на над о об обо от перед по под при про с со у через между около
     после среди против вокруг вместо кроме ради возле вне сквозь согласно благодаря
     и а но или либо да что чтобы если когда пока как будто хотя потому поэтому однако зато причем ибо
     và hoặc nhưng mà nên vì bởi nếu thì tuy dù rằng với của cho về từ đến tới tại ở trong ngoài trên dưới giữa theo
     bằng để do khi sau trước",
);

pub struct Article<'a> {
    id: ArticleId,
    document: Document<'a>,
    /// The share of the canonical words that each candidate makes up, with its first occurrence, in the text's order.
    frequencies: Vec<(Token<'a>, f32)>,
    /// The `tf` and the weight of each keyword.
    keywords: HashMap<WordKey, (f32, f32)>,
}

/// Step 1: the words without prepositions and conjunctions.
fn canonical<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t Token<'a>> {
    tokens.iter().filter(|token| token.is_name() || !PREPOSITIONS_AND_CONJUNCTIONS.contains(token.key))
}

/// Step 2: nouns, names, and words that the morphology does not know.
fn is_candidate(token: &Token) -> bool {
    token.is_noun() || token.is_name() || !(token.is_known || matches!(token.part, Part::Number | Part::Function))
}

impl<'a> Article<'a> {
    pub fn read(report: &Report<'a>) -> Self {
        let document = Document::read(report.title, report.body);
        let mut indexes: HashMap<WordKey, usize> = HashMap::default();
        let mut frequencies = Vec::new();
        let mut words = 0.0;
        let body = document.sentences.iter().filter(|sentence| sentence.kind != BlockKind::Image);
        for token in canonical(&document.title).chain(body.flat_map(|sentence| canonical(&sentence.tokens))) {
            words += 1.0;
            if is_candidate(token) {
                let index = *indexes.entry(token.term).or_insert(frequencies.len());
                if index == frequencies.len() {
                    frequencies.push((*token, 0.0));
                }
                frequencies[index].1 += 1.0;
            }
        }
        for (_, count) in &mut frequencies {
            *count /= words;
        }
        Self { id: report.id, document, frequencies, keywords: HashMap::default() }
    }

    pub fn candidates(&self) -> impl Iterator<Item = WordKey> {
        self.frequencies.iter().map(|(token, _)| token.term)
    }

    /// Step 3. When no word of the article has an idf above zero, as in one or two articles, `tf` alone decides.
    pub fn choose_keywords(&mut self, idf: impl Fn(WordKey) -> f32) {
        let has_rare_word = self.candidates().any(|term| idf(term) > 0.0);
        let weights = self
            .frequencies
            .iter()
            .map(|(token, tf)| (token.term, (*tf, if has_rare_word { tf * idf(token.term) } else { *tf })));
        let highest = weights.clone().map(|(_, (_, weight))| weight).fold(0.0, f32::max);
        self.keywords = weights.filter(|(_, (_, weight))| *weight > highest * (THRESHOLD + ROUNDING)).collect();
    }

    pub fn keywords(&self) -> impl Iterator<Item = Keyword> {
        self.frequencies.iter().filter_map(|(token, _)| {
            let &(_, weight) = self.keywords.get(&token.term)?;
            // English has no dictionary to inflect with, but its search key is the singular.
            let is_english_plural =
                self.document.language == Some(Language::English) && !token.is_name() && token.text.ends_with('s');
            let phrase = if is_english_plural {
                search_key(token.text)
            } else {
                dictionary_form(&[*token], self.document.language, |_| Vec::new())
            };
            Some(Keyword { phrase, weight })
        })
    }

    /// Step 4: the weight of each sentence of the body. A picture's description is markup, and weighs nothing.
    fn weights(&self) -> impl Iterator<Item = f32> {
        let mut paragraphs = 0;
        self.document.sentences.iter().map(move |sentence| {
            if sentence.kind == BlockKind::Image {
                return 0.0;
            }
            paragraphs += usize::from(sentence.opens_paragraph);
            let paragraph = FIRST_PARAGRAPH_WEIGHTS.get(paragraphs - 1).unwrap_or(&LATER_PARAGRAPH_WEIGHT);
            self.keyword_sum(&sentence.tokens)
                * paragraph
                * if sentence.opens_paragraph { 1.0 } else { LATER_SENTENCE_WEIGHT }
        })
    }

    fn keyword_sum(&self, tokens: &[Token]) -> f32 {
        let keywords =
            canonical(tokens).filter(|token| is_candidate(token)).filter_map(|token| self.keywords.get(&token.term));
        keywords.fold(0.0, |sum, (tf, _)| sum + tf)
    }

    pub fn weighted_sentences(&self) -> impl Iterator<Item = (Quote, f32)> {
        self.weights().enumerate().map(|(index, weight)| (self.quote(index), weight))
    }

    /// The key sentences in order, where `None` is the headline, which is shown anyway and so adds no words.
    fn key_sentences(&self, least_words: usize) -> Vec<Option<usize>> {
        let headline = (None, self.keyword_sum(&self.document.title) * HEADLINE_WEIGHT);
        let body =
            self.weights().enumerate().filter(|&(index, _)| self.document.sentences[index].kind != BlockKind::Image);
        let mut ranked =
            std::iter::once(headline).chain(body.map(|(index, weight)| (Some(index), weight))).collect::<Vec<_>>();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let threshold = ranked[0].1 * (THRESHOLD - ROUNDING);
        let (mut chosen, mut words) = (Vec::new(), 0);
        for (sentence, weight) in ranked {
            if words >= least_words && (weight < threshold || weight == 0.0) {
                break;
            }
            words += sentence.map_or(0, |_| self.tokens(sentence).iter().map(|token| usize::from(token.length)).sum());
            chosen.push(sentence);
        }
        chosen.sort_unstable();
        chosen
    }

    pub fn summary(&self, least_words: usize) -> impl Iterator<Item = Quote> {
        self.key_sentences(least_words).into_iter().flatten().map(|index| self.quote(index))
    }

    /// Step 5. Fewer words than a shingle has make one shorter shingle.
    pub fn shingles(&self, least_words: usize) -> Vec<u32> {
        let tokens = self.key_sentences(least_words).into_iter().flat_map(|sentence| canonical(self.tokens(sentence)));
        let words = tokens
            .map(|token| if token.is_noun() { search_key(token.text) } else { fold(token.text) })
            .collect::<Vec<_>>();
        let shingles = words.windows(words.len().clamp(1, SHINGLE_WORDS));
        let mut checksums = shingles.map(|shingle| crc32fast::hash(shingle.join(" ").as_bytes())).collect::<Vec<_>>();
        checksums.sort_unstable();
        checksums.dedup();
        checksums
    }

    fn tokens(&self, sentence: Option<usize>) -> &[Token<'a>] {
        sentence.map_or(&self.document.title, |index| &self.document.sentences[index].tokens)
    }

    fn quote(&self, sentence: usize) -> Quote {
        Quote { text: self.document.sentences[sentence].text.to_owned(), article: self.id, sentence }
    }
}
