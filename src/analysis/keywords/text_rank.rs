//! TextRank: a word is important when it stands near important words. The walk restarts at headlines and openings.

use foldhash::HashMap;
use petgraph::graph::{NodeIndex, UnGraph};

use super::candidates::{Passage, may_be_in_phrase};
use crate::text::grammar::{Token, Usage};
use crate::text::tokens::WordKey;

/// Words are linked to this many before them.
const WINDOW: usize = 3;
const DAMPING: f32 = 0.85;
const ROUNDS: usize = 8;
/// A word this many tokens into the body draws half as many restarts as the first.
const HALF_WEIGHT_TOKENS: f32 = 20.0;
const ROOT_LETTERS: usize = 5;
const HEADLINE_WEIGHT: f32 = 1.5;

/// How a story uses a word.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// The best word has 1.
    pub rank: f32,
    pub count: f32,
    pub is_in_headline: bool,
    /// The count of all words that start as it does, such as «Сирия» and «сирийский».
    pub kin: f32,
    pub usage: Usage,
    root: u64,
    restarts: f32,
    links: f32,
}

pub struct TextRank {
    graph: UnGraph<Standing, ()>,
    nodes: HashMap<WordKey, NodeIndex>,
}

impl TextRank {
    pub fn of(passages: &[Passage]) -> Self {
        let mut this = Self { graph: UnGraph::default(), nodes: HashMap::default() };
        let mut recent = Vec::new();
        for passage in passages {
            recent.clear();
            let tokens = passage.tokens.iter().enumerate();
            for (place, token) in tokens.filter(|(_, token)| may_be_in_phrase(token, passage.language)) {
                let unseen =
                    || Standing { root: root(token), usage: Usage::of(token, passage.language), ..Standing::default() };
                let node = *this.nodes.entry(token.term).or_insert_with(|| this.graph.add_node(unseen()));
                let standing = &mut this.graph[node];
                standing.count += 1.0;
                standing.is_in_headline |= passage.sentence.is_none();
                standing.restarts += match passage.sentence {
                    Some(_) => 1.0 / (1.0 + (passage.offset + place) as f32 / HALF_WEIGHT_TOKENS),
                    None => HEADLINE_WEIGHT,
                };
                for &near in recent.iter().rev().take(WINDOW).filter(|&&near| near != node) {
                    this.graph.add_edge(near, node, ());
                    this.graph[near].links += 1.0;
                    this.graph[node].links += 1.0;
                }
                recent.push(node);
            }
        }
        let mut kin: HashMap<u64, f32> = HashMap::default();
        for word in this.graph.node_weights() {
            *kin.entry(word.root).or_default() += word.count;
        }
        for word in this.graph.node_weights_mut() {
            word.kin = kin[&word.root];
        }
        this.settle();
        this
    }

    pub fn standing(&self, term: WordKey) -> Standing {
        self.nodes.get(&term).map_or_default(|&node| self.graph[node])
    }

    /// petgraph's own `page_rank` restarts evenly and takes quadratic time.
    fn settle(&mut self) {
        let mut ranks = self.graph.node_weights().map(|word| word.restarts).collect::<Vec<_>>();
        let mut shares = vec![0.0; ranks.len()];
        for _ in 0..ROUNDS {
            for ((share, rank), word) in shares.iter_mut().zip(&mut ranks).zip(self.graph.node_weights()) {
                *share = DAMPING * *rank / word.links.max(1.0);
                *rank = (1.0 - DAMPING) * word.restarts;
            }
            for edge in self.graph.raw_edges() {
                let (one, other) = (edge.source().index(), edge.target().index());
                ranks[one] += shares[other];
                ranks[other] += shares[one];
            }
        }
        let best = ranks.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        self.graph.node_weights_mut().zip(ranks).for_each(|(word, rank)| word.rank = rank / best);
    }
}

/// The first letters of a word, which the words made from it share.
fn root(token: &Token) -> u64 {
    let letters = if token.is_name() { ROOT_LETTERS - 1 } else { ROOT_LETTERS };
    let end = token.text.char_indices().nth(letters).filter(|_| token.length == 1);
    end.map_or(token.term, |(end, _)| WordKey::of(&token.text[..end])).0
}
