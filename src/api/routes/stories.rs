//! `/stories` and `/search`

use std::collections::HashMap;

use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::{Answer, Refused};
use crate::api::caller::Caller;
use crate::api::request::{JsonBody, Page, Query};
use crate::contract::Story;
use crate::model::StoryFilter;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// Adds the stories that were read.
    #[serde(default)]
    all: bool,
    /// Only this section's stories.
    section: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct Search {
    /// Any form of each word is found. Quotation marks hold a phrase together.
    words: String,
}

/// Lists the unread stories, in the window's order.
#[utoipa::path(get, path = "/stories", operation_id = "list_stories", params(Filter, Page),
    responses((status = OK, description = "A page of stories.", body = [Story]), Refused))]
pub async fn list(
    Extension(caller): Extension<Caller>,
    Query(Filter { all, section }): Query<Filter>,
    Query(page): Query<Page>,
) -> Answer<Vec<Story>> {
    let filter = StoryFilter { include_read: all, section, ..StoryFilter::default() };
    let stories =
        caller.read(move |engine| engine.stories(&page.of(&engine.story_ids(&filter)?).copied().collect::<Vec<_>>()));
    Ok(Json(stories.await?.iter().map(Story::from).collect()))
}

/// Finds stories, best first.
#[utoipa::path(post, path = "/search", params(Page), request_body = Search,
    responses((status = OK, description = "A page of stories.", body = [Story]), Refused))]
pub async fn search(
    Extension(caller): Extension<Caller>,
    Query(page): Query<Page>,
    JsonBody(Search { words }): JsonBody<Search>,
) -> Answer<Vec<Story>> {
    let stories = caller.read(move |engine| {
        let found = engine.search(&words, page.end())?.stories;
        let ids: Vec<_> = page.of(&found).map(|(id, _)| *id).collect();
        let matches: HashMap<_, _> = found.into_iter().collect();
        Ok(engine
            .stories(&ids)?
            .iter()
            .map(|story| Story::found(story, matches[&story.headline.id].as_ref()))
            .collect())
    });
    stories.await.map(Json)
}
