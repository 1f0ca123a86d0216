//! The routes. Each is declared once, for both the router and the OpenAPI document.
//!
//! The doc comments on handlers and on their types are that document's text.

mod documents;
mod stories;
mod texts;
mod users;
mod words;

use axum::routing::get;
use axum::{Json, Router};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::{IntoResponses, OpenApi};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::refusal::{Problem, Refusal};

type Answer<T> = Result<Json<T>, Refusal>;

#[derive(OpenApi)]
#[openapi(security(("token" = [])), components(schemas(Problem)))]
struct Description;

/// The request was refused.
#[derive(IntoResponses)]
#[response(status = "4XX")]
#[expect(dead_code, reason = "it only describes what `Refusal` sends")]
struct Refused(Problem);

pub fn router() -> Router {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(documents::add, documents::list))
        .routes(routes!(documents::one))
        .routes(routes!(stories::list))
        .routes(routes!(stories::search))
        .routes(routes!(texts::similar))
        .routes(routes!(texts::summarize))
        .routes(routes!(users::add))
        .routes(routes!(words::list))
        .routes(routes!(words::one))
        .routes(routes!(words::section))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    router
        .route("/openapi.json", get(async move || Json(description)))
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .fallback(async || Refusal::NoSuchRoute)
}
