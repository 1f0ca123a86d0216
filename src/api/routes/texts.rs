//! `/similar` and `/summarize`

use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Answer, Refused};
use crate::api::caller::{Caller, on_a_worker};
use crate::api::refusal::Refusal;
use crate::api::request::{JsonBody, Page, Query};
use crate::contract::{Map, Similar, Summary};
use crate::engine::single_spaced;
use crate::engine::texts::{self, SummaryOptions};
use crate::message;
use crate::model::{Body, Entry};

#[derive(Deserialize, ToSchema)]
pub struct Text {
    #[serde(default)]
    pub title: String,
    /// Plain text, a paragraph a line. Either it or the title may be empty.
    pub text: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Passage {
    text: String,
}

#[derive(Serialize, ToSchema)]
pub struct SummaryWithMap {
    #[serde(flatten)]
    summary: Summary,
    /// Null when the text has no keywords.
    map: Option<Map>,
}

impl Text {
    pub fn into_entry(self) -> Result<Entry, Refusal> {
        let title = single_spaced(&self.title);
        let body = Body::from_lines(&self.text);
        if title.is_empty() && body.blocks.is_empty() {
            return Err(Refusal::Invalid(message!("api-no-text")));
        }
        Ok(Entry { title, body, ..Entry::default() })
    }
}

/// Finds the stored articles that share more than half of the shorter text with this one.
#[utoipa::path(post, path = "/similar", params(Page), request_body = Passage,
    responses((status = OK, description = "A page of articles, the closest first.", body = [Similar]), Refused))]
pub async fn similar(
    Extension(caller): Extension<Caller>,
    Query(page): Query<Page>,
    JsonBody(Passage { text }): JsonBody<Passage>,
) -> Answer<Vec<Similar>> {
    let found = caller.read(move |engine| engine.similar(&text, page.end())).await?;
    Ok(Json(page.of(&found).map(Similar::from).collect()))
}

/// Summarises and maps a text, and stores nothing.
#[utoipa::path(post, path = "/summarize", request_body = Text,
    responses((status = OK, description = "The summary and the map.", body = SummaryWithMap), Refused))]
pub async fn summarize(Extension(caller): Extension<Caller>, JsonBody(text): JsonBody<Text>) -> Answer<SummaryWithMap> {
    let texts = [texts::Text::new("1".to_owned(), text.into_entry()?)];
    let options = SummaryOptions { preferences: caller.preferences(), ..SummaryOptions::default() };
    on_a_worker(move || {
        let summary = texts::summarize(&texts, options).swap_remove(0).into();
        Json(SummaryWithMap { summary, map: texts::mind_map(&texts).as_ref().map(Map::from) })
    })
    .await
}
