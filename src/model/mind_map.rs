//! A story's keywords as a tree.

/// A keyword and those that hang from it, best first. The root is the centre of the map.
#[derive(Clone, Debug, PartialEq)]
pub struct MindMap {
    pub keyword: String,
    /// Its rank, from 0 to 1 for the best keyword.
    pub weight: f32,
    pub branches: Vec<MindMap>,
}
