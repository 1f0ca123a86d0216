//! Cuts the graph of keywords that occur together down to a tree.

use petgraph::graph::{NodeIndex, UnGraph};

use crate::analysis::keywords::Ranked;
use crate::model::MindMap;

const MOST_BRANCHES: usize = 7;
/// The best keywords are branches whatever they occur with, so that the gist is one step from the centre.
const FIRST_BRANCHES: usize = 4;
const MOST_LEAVES: usize = 3;
/// How many keywords a map is grown from.
pub const KEYWORDS: usize = 18;

/// The tree around the first of `keywords`, which are best first.
pub fn grow(keywords: Vec<Ranked>) -> Option<MindMap> {
    let graph = link(keywords);
    let mut nodes = graph.node_indices();
    let centre = nodes.next()?;
    let closeness = |one, other| graph.find_edge(one, other).map_or(0.0, |edge| graph[edge]);
    let mut branches: Vec<(NodeIndex, Vec<NodeIndex>)> = Vec::new();
    for node in nodes {
        let count = branches.len();
        let open = branches
            .iter_mut()
            .rev()
            .filter(|(branch, leaves)| leaves.len() < MOST_LEAVES && closeness(*branch, node) > 0.0);
        let nearest = open.max_by(|a, b| closeness(a.0, node).total_cmp(&closeness(b.0, node)));
        let is_leaf = |branch| {
            count == MOST_BRANCHES || (count >= FIRST_BRANCHES && closeness(branch, node) > closeness(centre, node))
        };
        match nearest {
            Some((branch, leaves)) if is_leaf(*branch) => leaves.push(node),
            _ if count < MOST_BRANCHES => branches.push((node, Vec::new())),
            _ => {}
        }
    }
    let map = |node: NodeIndex, branches| MindMap {
        keyword: graph[node].keyword.phrase.clone(),
        weight: graph[node].keyword.weight,
        branches,
    };
    let branch =
        |(branch, leaves): (_, Vec<_>)| map(branch, leaves.into_iter().map(|leaf| map(leaf, Vec::new())).collect());
    Some(map(centre, branches.into_iter().map(branch).collect()))
}

/// Links keywords by the cosine of the sets of passages that have them.
fn link(keywords: Vec<Ranked>) -> UnGraph<Ranked, f32> {
    let mut graph: UnGraph<Ranked, f32> = UnGraph::default();
    for keyword in keywords {
        let node = graph.add_node(keyword);
        for earlier in graph.node_indices().take(node.index()) {
            let (one, other) = (&graph[earlier].passages, &graph[node].passages);
            let shared = other.iter().filter(|passage| one.binary_search(passage).is_ok()).count();
            if shared > 0 {
                let cosine = shared as f32 / (one.len() as f32 * other.len() as f32).sqrt();
                graph.add_edge(earlier, node, cosine);
            }
        }
    }
    graph
}
