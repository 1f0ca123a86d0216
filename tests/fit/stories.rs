//! Examples for the model that tells whether two articles are of one story.
//!
//! Labelled sets are full texts, in stories of several articles. A library also has teasers, many articles that stand
//! alone, a first day with a dozen, and top news told by a hundred. So each set is also cut, thinned and swollen into
//! those shapes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use newsloupe::analysis::grouping::stories::{FEATURES, examples};
use newsloupe::analysis::grouping::{Document, Profile, group};
use newsloupe::model::{Device, Grouping, Time};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Outcome;
use crate::training::{Example, train};

const TEASER_WORDS: usize = 30;
/// Thinned stories keep this many articles, in turn.
const THINNED_SIZES: [usize; 5] = [1, 2, 1, 3, 1];
const SMALL_LIBRARY_STORIES: usize = 10;
/// The weights of the thinned set and of all its small libraries, beside 1 for the whole set.
const THINNED_WEIGHT: f32 = 0.5;
const SMALL_LIBRARIES_WEIGHT: f32 = 0.25;
/// No set has a story as large as a day's top news, so the largest ones are retold this many times.
const TOP_STORY_SIZES: [usize; 4] = [30, 50, 80, 150];
const TOP_STORY_WEIGHT: f32 = 0.1;
/// The trainer draws examples evenly, so a weight of 1 becomes this many repeats.
const REPEATS: f32 = 50_000.0;

#[derive(Deserialize)]
struct Article {
    id: String,
    title: String,
    text: String,
    published: Option<Time>,
    source: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Label {
    Story { id: String, story: String },
    Pair { a: String, b: String, same: bool },
}

/// An article's id and its profile.
type Read<'a> = (&'a str, Profile);

/// Weighted examples, as repeats.
#[derive(Default)]
struct Pool {
    examples: Vec<Example<FEATURES>>,
    owed_repeats: f32,
}

pub fn weights(folders: &[PathBuf]) -> Outcome<String> {
    let mut pool = Pool::default();
    for folder in folders {
        let mut articles: Vec<Article> = read_lines(&folder.join("articles.jsonl"))?;
        articles.sort_by_key(|article| article.published);
        let labels = read_lines(&folder.join("gold.jsonl"))?;
        pool.add_set(&articles, &labels)?;
        for article in &mut articles {
            article.text = article.text.split_whitespace().take(TEASER_WORDS).collect::<Vec<_>>().join(" ");
        }
        pool.add_set(&articles, &labels)?;
    }
    Ok(train(&[pool.examples]))
}

impl Pool {
    fn add_set(&mut self, articles: &[Article], labels: &[Label]) -> Outcome<()> {
        let originals = originals(articles)?;
        let (mut stories, mut pairs) = (HashMap::new(), HashMap::new());
        for label in labels {
            match label {
                Label::Story { id, story } => stories.extend([(id.as_str(), story.as_str())]),
                Label::Pair { a, b, same } => pairs.extend([([a.as_str(), b], *same), ([b.as_str(), a], *same)]),
            }
        }
        let whole: Vec<_> = originals.iter().collect();
        if stories.is_empty() {
            self.add(&whole, |ids| Some((*pairs.get(&ids)?, 1.0 / labels.len() as f32)));
            return Ok(());
        }
        self.add_library(&whole, &stories, 1.0 / whole.len() as f32);

        // Stories are numbered as they begin, so that a small library holds those of one time.
        let (mut numbers, mut thinned) = (HashMap::new(), Vec::new());
        let mut small_libraries = BTreeMap::<_, Vec<_>>::new();
        for &article in &whole {
            let next = numbers.len();
            let (number, size) = numbers.entry(stories[article.0]).or_insert((next, 0));
            *size += 1;
            if *size <= THINNED_SIZES[*number % THINNED_SIZES.len()] {
                thinned.push(article);
                small_libraries.entry(*number / SMALL_LIBRARY_STORIES).or_default().push(article);
            }
        }
        self.add_library(&thinned, &stories, THINNED_WEIGHT / thinned.len() as f32);
        for library in small_libraries.values() {
            self.add_library(library, &stories, SMALL_LIBRARIES_WEIGHT / thinned.len() as f32);
        }

        let mut members = BTreeMap::<_, Vec<_>>::new();
        for article in articles {
            members.entry(stories[article.id.as_str()]).or_default().push(article);
        }
        let mut largest: Vec<_> = members.into_values().collect();
        largest.sort_by_key(|members| Reverse(members.len()));
        for (members, size) in largest.iter().zip(TOP_STORY_SIZES) {
            let (id, story) = (members[0].id.as_str(), stories[members[0].id.as_str()]);
            let tellings: Vec<_> = (0..size).map(|number| (id, retold(members, number))).collect();
            let library: Vec<_> =
                whole.iter().copied().filter(|other| stories[other.0] != story).chain(&tellings).collect();
            let weight = TOP_STORY_WEIGHT / (size * size) as f32;
            self.add(&library, |ids| ids.contains(&id).then_some((ids[0] == ids[1], weight)));
        }
        Ok(())
    }

    /// A pair weighs what it does in the B-cubed score: more in small stories.
    fn add_library(&mut self, articles: &[&Read], stories: &HashMap<&str, &str>, article_weight: f32) {
        let mut sizes = HashMap::<_, f32>::new();
        for (id, _) in articles {
            *sizes.entry(stories[id]).or_default() += 1.0;
        }
        self.add(articles, |ids| {
            let [one, other] = ids.map(|id| stories[id]);
            Some((one == other, article_weight / sizes[one] + article_weight / sizes[other]))
        });
    }

    /// `judge` tells whether two ids are of one story, and what that pair weighs.
    fn add<'a>(&mut self, articles: &[&Read<'a>], judge: impl Fn([&'a str; 2]) -> Option<(bool, f32)>) {
        for (places, features) in examples(&articles.iter().map(|(_, profile)| profile).collect::<Vec<_>>()) {
            let Some((is_same, weight)) = judge(places.map(|place| articles[place].0)) else { continue };
            self.owed_repeats += weight * REPEATS;
            while self.owed_repeats >= 1.0 {
                self.examples.push(Example { features, label: is_same.into() });
                self.owed_repeats -= 1.0;
            }
        }
    }
}

/// One more telling of a story, each word from one of its real ones.
fn retold(members: &[&Article], number: usize) -> Profile {
    let pick = |place: usize| members[Rng::with_seed((number << 16 | place) as u64).usize(..members.len())];
    let mix = |part: fn(&Article) -> &str| {
        let places = 0..part(members[number % members.len()]).split_whitespace().count();
        places.filter_map(|place| part(pick(place)).split_whitespace().nth(place)).collect::<Vec<_>>().join(" ")
    };
    let (title, text) = (mix(|article| &article.title), mix(|article| &article.text));
    Profile::of(Document {
        title: &title,
        text: &text,
        published: members[number % members.len()].published,
        source: None,
    })
}

/// The model never meets a copy.
fn originals(articles: &[Article]) -> Outcome<Vec<Read<'_>>> {
    let documents = articles.iter().map(|Article { title, text, published, source, .. }| Document {
        title,
        text,
        published: *published,
        source: source.as_deref(),
    });
    let profiles: Vec<_> = documents.map(Profile::of).collect();
    let memberships = group(&profiles, Grouping::Copies, Device::Cpu)?;
    let read = articles.iter().map(|article| article.id.as_str()).zip(profiles);
    Ok(read.zip(memberships).filter(|(_, membership)| membership.copy_of.is_none()).map(|(read, _)| read).collect())
}

fn read_lines<T: DeserializeOwned>(path: &Path) -> Outcome<Vec<T>> {
    Ok(std::fs::read_to_string(path)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}
