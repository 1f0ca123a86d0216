//! Reads the parts of a request. These are axum's extractors, with a [`Refusal`] when they fail.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::refusal::Refusal;

pub const MAX_BODY_MEBIBYTES: usize = 2;
pub const MAX_BODY_BYTES: usize = MAX_BODY_MEBIBYTES << 20;
const DEFAULT_LIMIT: u32 = 100;
/// Windows editors begin a UTF-8 file with it.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A JSON body, whatever its `Content-Type`: `curl --data` calls everything a form.
pub struct JsonBody<T>(pub T);

/// The query string.
pub struct Query<T>(pub T);

/// The one variable part of the path, decoded.
pub struct Segment(pub String);

/// The part of a list that is asked for.
#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct Page {
    /// The most items to give.
    #[param(default = 100)]
    limit: u32,
    /// How many items to pass over first.
    #[param(default = 0)]
    offset: u32,
}

impl Default for Page {
    fn default() -> Self {
        Self { limit: DEFAULT_LIMIT, offset: 0 }
    }
}

impl Page {
    pub fn limit(self) -> usize {
        self.limit as usize
    }

    pub fn offset(self) -> usize {
        self.offset as usize
    }

    /// How many of a list's first items it takes to fill this page.
    pub fn end(self) -> usize {
        self.offset().saturating_add(self.limit())
    }

    pub fn of<T>(self, items: &[T]) -> impl Iterator<Item = &T> {
        items.iter().skip(self.offset()).take(self.limit())
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Refusal::BodyTooLarge,
            _ => Refusal::Malformed(rejection.body_text()),
        })?;
        let json = axum::Json::from_bytes(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes));
        Ok(Self(json.map_err(|rejection| Refusal::Malformed(rejection.body_text()))?.0))
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let query = axum::extract::Query::from_request_parts(parts, state).await;
        Ok(Self(query.map_err(|rejection| Refusal::Malformed(rejection.body_text()))?.0))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        Ok(Self(path.map_err(|rejection| Refusal::Malformed(rejection.body_text()))?.0))
    }
}
