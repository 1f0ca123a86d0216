//! The records of the commands on any text.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::engine::texts;
use crate::model::MindMap;

/// The summary of an article or a story.
#[derive(Debug, Serialize, ToSchema)]
pub struct Summary {
    pub id: String,
    pub title: String,
    /// Whole sentences.
    pub summary: Vec<String>,
    /// Up to ten phrases, best first.
    pub keywords: Vec<String>,
    /// With `--explain`: every sentence of the body, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sentences: Option<Vec<WeightedSentence>>,
    /// With `--explain`: the weight of each keyword.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keyword_weights: Option<BTreeMap<String, f32>>,
}

/// A sentence, and how much it matters.
#[derive(Debug, Serialize, ToSchema)]
pub struct WeightedSentence {
    pub text: String,
    pub weight: f32,
}

/// A mind map.
#[derive(Debug, Serialize, ToSchema)]
pub struct Map {
    pub centre: String,
    pub branches: Vec<Branch>,
}

/// A keyword, and those that hang from it.
#[derive(Debug, Serialize, ToSchema)]
pub struct Branch {
    pub keyword: String,
    #[schema(no_recursion)]
    pub branches: Vec<Branch>,
}

impl From<texts::Summary> for Summary {
    fn from(texts::Summary { id, title, sentences, keywords, weighted_sentences, .. }: texts::Summary) -> Self {
        let weights = || keywords.iter().map(|keyword| (keyword.phrase.clone(), keyword.weight)).collect();
        let keyword_weights = weighted_sentences.is_some().then(weights);
        let weighted = |(text, weight)| WeightedSentence { text, weight };
        Self {
            id,
            title,
            summary: sentences,
            keywords: keywords.into_iter().map(|keyword| keyword.phrase).collect(),
            sentences: weighted_sentences.map(|sentences| sentences.into_iter().map(weighted).collect()),
            keyword_weights,
        }
    }
}

impl From<&MindMap> for Map {
    fn from(map: &MindMap) -> Self {
        let Branch { keyword, branches } = map.into();
        Self { centre: keyword, branches }
    }
}

impl From<&MindMap> for Branch {
    fn from(map: &MindMap) -> Self {
        Self { keyword: map.keyword.clone(), branches: map.branches.iter().map(Self::from).collect() }
    }
}
