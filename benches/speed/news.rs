//! Endless made-up news: events in three languages, each told by some outlets and now and then reprinted.

use fastrand::Rng;
use newsloupe::model::Language;
use strum::IntoEnumIterator;

use crate::vocabulary::Vocabulary;

const MOST_TELLINGS: u32 = 20;
const TOPIC_WORDS: usize = 24;
/// The share of an article's words that are its event's own.
const TOPIC_SHARE: f64 = 0.15;
const REPRINT_SHARE: f64 = 0.08;

#[derive(Clone)]
pub struct Article {
    pub title: String,
    /// About 300 words, a paragraph a line.
    pub text: String,
}

pub struct News {
    random: Rng,
    vocabularies: Vec<Vocabulary>,
}

struct Event<'a> {
    vocabulary: &'a Vocabulary,
    /// Names, and other words that its tellings share.
    topic: Vec<String>,
}

impl News {
    pub fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let vocabularies = Language::iter().map(|language| Vocabulary::new(language, &mut random)).collect();
        Self { random, vocabularies }
    }

    pub fn take(&mut self, count: usize) -> Vec<Article> {
        let Self { random, vocabularies } = self;
        let mut articles = Vec::new();
        while articles.len() < count {
            let event = Event::new(&vocabularies[random.usize(..vocabularies.len())], random);
            let first = event.tell(random);
            // Half of the events are told once, and a few many times.
            for _ in 1..MOST_TELLINGS / random.u32(1..=MOST_TELLINGS) {
                articles.push(if random.f64() < REPRINT_SHARE { first.clone() } else { event.tell(random) });
            }
            articles.push(first);
        }
        articles.truncate(count);
        random.shuffle(&mut articles);
        articles
    }
}

impl<'a> Event<'a> {
    fn new(vocabulary: &'a Vocabulary, random: &mut Rng) -> Self {
        let word = |place| {
            let word = vocabulary.rare(random);
            if place % 3 == 0 { capitalised(word) } else { word.to_owned() }
        };
        Self { vocabulary, topic: (0..TOPIC_WORDS).map(word).collect() }
    }

    fn tell(&self, random: &mut Rng) -> Article {
        let paragraph =
            |random: &mut Rng| (0..random.usize(1..=3)).map(|_| self.sentence(random)).collect::<Vec<_>>().join(" ");
        let paragraphs: Vec<_> = (0..random.usize(3..=14)).map(|_| paragraph(random)).collect();
        Article { title: capitalised(&self.words(8, 4.0 * TOPIC_SHARE, random)), text: paragraphs.join("\n") }
    }

    fn sentence(&self, random: &mut Rng) -> String {
        let clauses: Vec<_> =
            (0..random.usize(1..=3)).map(|_| self.words(random.usize(5..=13), TOPIC_SHARE, random)).collect();
        capitalised(&clauses.join(", ")) + "."
    }

    fn words(&self, count: usize, topic_share: f64, random: &mut Rng) -> String {
        let word = |_| {
            if random.f64() < topic_share {
                let most = random.usize(..TOPIC_WORDS);
                self.topic[random.usize(..=most)].as_str()
            } else {
                self.vocabulary.any(random)
            }
        };
        (0..count).map(word).collect::<Vec<_>>().join(" ")
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
