//! Turns away what does not come from a token's holder on this machine, before any body is read.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, HOST, HeaderName};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::Response;

use super::Shared;
use super::caller::Caller;
use super::refusal::Refusal;

/// A web page can point a name of its own at 127.0.0.1, but the browser then sends that name as the host.
const OWN_HOSTS: [&str; 2] = ["127.0.0.1", "localhost"];

pub(super) async fn admit(
    State(shared): State<Arc<Shared>>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let host = header(&request, &HOST).and_then(|host| host.parse::<Authority>().ok());
    if !host.is_some_and(|host| OWN_HOSTS.iter().any(|own| own.eq_ignore_ascii_case(host.host()))) {
        return Err(Refusal::ForeignHost);
    }
    let caller = bearer_token(&request).and_then(|token| Caller::with_token(shared, token));
    request.extensions_mut().insert(caller.ok_or(Refusal::NoToken)?);
    Ok(next.run(request).await)
}

fn bearer_token(request: &Request) -> Option<&str> {
    let (scheme, token) = header(request, &AUTHORIZATION)?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("Bearer").then(|| token.trim())
}

fn header<'a>(request: &'a Request, name: &HeaderName) -> Option<&'a str> {
    request.headers().get(name)?.to_str().ok()
}
