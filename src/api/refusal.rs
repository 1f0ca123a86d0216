//! Every way that a request can fail, with its status and its cause in the reader's language.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::WWW_AUTHENTICATE;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::accounts::MAX_USERS;
use super::request::MAX_BODY_MEBIBYTES;
use crate::model::{Explain, Language, Message};
use crate::{engine, message};

pub enum Refusal {
    ForeignHost,
    NoToken,
    NotTheOwner,
    NoSuchRoute,
    WrongMethod,
    NotFound(String),
    BodyTooLarge,
    /// The body, the query or the path cannot be read, and the parser says why.
    Malformed(String),
    Invalid(Message),
    NameTaken(String),
    TooManyUsers,
    Failed(Message),
    Crashed(String),
}

/// The body of every answer with a 4xx or 5xx status.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    /// The cause, in the language of the settings.
    error: String,
}

impl Refusal {
    fn status_and_cause(self) -> (StatusCode, Message) {
        match self {
            Self::ForeignHost => (StatusCode::FORBIDDEN, message!("api-foreign-host")),
            Self::NoToken => (StatusCode::UNAUTHORIZED, message!("api-no-token")),
            Self::NotTheOwner => (StatusCode::FORBIDDEN, message!("api-not-the-owner")),
            Self::NoSuchRoute => (StatusCode::NOT_FOUND, message!("api-no-such-route")),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, message!("api-wrong-method")),
            Self::NotFound(name) => (StatusCode::NOT_FOUND, message!("api-not-found", name = name)),
            Self::BodyTooLarge => {
                (StatusCode::PAYLOAD_TOO_LARGE, message!("api-body-too-large", limit = MAX_BODY_MEBIBYTES))
            }
            Self::Malformed(cause) => (StatusCode::BAD_REQUEST, message!("api-malformed", cause = cause)),
            Self::Invalid(cause) => (StatusCode::BAD_REQUEST, cause),
            Self::NameTaken(name) => (StatusCode::CONFLICT, message!("api-name-taken", name = name)),
            Self::TooManyUsers => (StatusCode::CONFLICT, message!("api-too-many-users", limit = MAX_USERS)),
            Self::Failed(cause) => (StatusCode::INTERNAL_SERVER_ERROR, cause),
            Self::Crashed(cause) => (StatusCode::INTERNAL_SERVER_ERROR, message!("api-crashed", cause = cause)),
        }
    }
}

/// The response has no body yet: [`put_into_words`] alone knows the language.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let challenge = matches!(self, Self::NoToken).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        let (status, cause) = self.status_and_cause();
        (status, challenge, axum::Extension(cause), ()).into_response()
    }
}

pub async fn put_into_words(State(language): State<Language>, request: Request, next: Next) -> Response {
    let (mut head, body) = next.run(request).await.into_parts();
    match head.extensions.remove::<Message>() {
        Some(cause) => (head, Json(Problem { error: cause.translate(language) })).into_response(),
        None => Response::from_parts(head, body),
    }
}

impl From<engine::Error> for Refusal {
    fn from(error: engine::Error) -> Self {
        match error {
            engine::Error::NoSuchArticle(id) => Self::NotFound(id.to_string()),
            engine::Error::SearchTooLong { .. } => Self::Invalid(error.explain()),
            _ => Self::Failed(error.explain()),
        }
    }
}

impl From<super::Error> for Refusal {
    fn from(error: super::Error) -> Self {
        Self::Failed(error.explain())
    }
}
