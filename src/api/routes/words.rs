//! `/words` and `/sections`

use axum::{Extension, Json};
use chrono::{NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Answer, Refused};
use crate::api::caller::Caller;
use crate::api::refusal::Refusal;
use crate::api::request::{Page, Query, Segment};
use crate::contract::Trend;
use crate::engine::{self, Engine, KeywordCounts};
use crate::model::Period;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Scope {
    /// Counts only this section's articles.
    section: Option<String>,
    /// Counts only this day's articles.
    day: Option<NaiveDate>,
}

#[derive(Serialize, ToSchema)]
pub struct Word {
    keyword: String,
    /// How many articles have the keyword.
    articles: usize,
    sections: Vec<InSection>,
    days: Vec<OnDay>,
}

#[derive(Serialize, ToSchema)]
struct InSection {
    /// Null for the articles in no section.
    section: Option<String>,
    articles: usize,
}

#[derive(Serialize, ToSchema)]
struct OnDay {
    day: NaiveDate,
    articles: usize,
}

#[derive(Serialize, ToSchema)]
pub struct Section {
    name: String,
    /// How many articles it has.
    articles: usize,
    keywords: Vec<Trend>,
}

/// Lists keywords, by the number of articles that have them.
#[utoipa::path(get, path = "/words", operation_id = "list_words", params(Scope, Page),
    responses((status = OK, description = "A page of keywords.", body = [Trend]), Refused))]
pub async fn list(
    Extension(caller): Extension<Caller>,
    Query(Scope { section, day }): Query<Scope>,
    Query(page): Query<Page>,
) -> Answer<Vec<Trend>> {
    let period = day.map_or(Period::Ever, Period::Day);
    caller.read(move |engine| trends(engine, section.as_deref(), period, page)).await.map(Json)
}

/// Counts one keyword by section and by day.
#[utoipa::path(get, path = "/words/{word}", operation_id = "get_word",
    params(("word" = String, Path, description = "Any form of the keyword.")),
    responses((status = OK, description = "The keyword's counts.", body = Word), Refused))]
pub async fn one(Extension(caller): Extension<Caller>, Segment(word): Segment) -> Answer<Word> {
    let missing = Refusal::NotFound(word.clone());
    Ok(Json(caller.read(move |engine| engine.keyword_counts(&word)).await?.ok_or(missing)?.into()))
}

/// Gives a section's size, and a page of its keywords.
#[utoipa::path(get, path = "/sections/{name}", operation_id = "get_section", params(("name" = String, Path), Page),
    responses((status = OK, description = "The section.", body = Section), Refused))]
pub async fn section(
    Extension(caller): Extension<Caller>,
    Segment(name): Segment,
    Query(page): Query<Page>,
) -> Answer<Section> {
    let missing = Refusal::NotFound(name.clone());
    let section = caller.read(move |engine| {
        let Some(articles) = engine.section_size(&name)? else { return Ok(None) };
        Ok(Some(Section { keywords: trends(engine, Some(&name), Period::Ever, page)?, name, articles }))
    });
    Ok(Json(section.await?.ok_or(missing)?))
}

fn trends(engine: &Engine, section: Option<&str>, period: Period, page: Page) -> Result<Vec<Trend>, engine::Error> {
    Ok(page.of(&engine.trends(section, period, page.end(), Utc::now())?).map(Trend::from).collect())
}

impl From<KeywordCounts> for Word {
    fn from(KeywordCounts { keyword, articles, sections, days }: KeywordCounts) -> Self {
        let sections = sections.into_iter().map(|(section, articles)| InSection { section, articles }).collect();
        let days = days.into_iter().map(|(day, articles)| OnDay { day, articles }).collect();
        Self { keyword, articles, sections, days }
    }
}
