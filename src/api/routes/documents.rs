//! `/documents`

use axum::http::StatusCode;
use axum::{Extension, Json};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;

use super::texts::Text;
use super::{Answer, Refused};
use crate::api::caller::Caller;
use crate::api::refusal::Refusal;
use crate::api::request::{JsonBody, Page, Query, Segment};
use crate::contract::Article;
use crate::model::Entry;
use crate::{engine, message};

#[derive(Deserialize, ToSchema)]
pub struct NewDocument {
    #[serde(default)]
    title: String,
    /// Plain text, a paragraph a line. Either it or the title may be empty.
    text: String,
    section: Option<String>,
    /// An `http` or `https` address. It is kept, and never fetched.
    #[schema(value_type = Option<String>)]
    url: Option<Url>,
    published: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
pub struct Document {
    #[serde(flatten)]
    article: Article,
    text: String,
    keywords: Vec<String>,
    /// The id of the story that it belongs to.
    story: String,
}

/// Stores an article for ever, and joins it to its story. Sending it again changes nothing.
#[utoipa::path(post, path = "/documents", operation_id = "add_document", request_body = NewDocument,
    responses((status = CREATED, description = "The article, safe on the disk.", body = Document), Refused))]
pub async fn add(
    Extension(caller): Extension<Caller>,
    JsonBody(NewDocument { title, text, section, url, published }): JsonBody<NewDocument>,
) -> Result<(StatusCode, Json<Document>), Refusal> {
    // "Open in browser" hands the address to the system.
    if url.as_ref().is_some_and(|url| !matches!(url.scheme(), "http" | "https")) {
        return Err(Refusal::Invalid(message!("api-not-a-web-address")));
    }
    let entry = Entry { url, published, ..Text { title, text }.into_entry()? };
    let stored = caller.write(move |engine| engine.add_documents(vec![entry], section.as_deref(), Utc::now()));
    let id = stored.await?[0];
    Ok((StatusCode::CREATED, Json(caller.read(move |engine| engine.document(id)).await?.into())))
}

/// Lists the stored articles, the latest to arrive first.
#[utoipa::path(get, path = "/documents", operation_id = "list_documents", params(Page),
    responses((status = OK, description = "A page of articles.", body = [Article]), Refused))]
pub async fn list(Extension(caller): Extension<Caller>, Query(page): Query<Page>) -> Answer<Vec<Article>> {
    let articles = caller.read(move |engine| engine.articles(page.limit(), page.offset())).await?;
    Ok(Json(articles.iter().map(Article::from).collect()))
}

/// Gives one article with its text.
#[utoipa::path(get, path = "/documents/{id}", operation_id = "get_document", params(("id" = String, Path)),
    responses((status = OK, description = "The article.", body = Document), Refused))]
pub async fn one(Extension(caller): Extension<Caller>, Segment(id): Segment) -> Answer<Document> {
    let id = id.parse().map_err(|_| Refusal::NotFound(id))?;
    Ok(Json(caller.read(move |engine| engine.document(id)).await?.into()))
}

impl From<engine::Document> for Document {
    fn from(engine::Document { article, text, keywords, story }: engine::Document) -> Self {
        Self { article: Article::from(&article), text, keywords, story: story.to_string() }
    }
}
