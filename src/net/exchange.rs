//! One request to one server, and its answer read within the limits.

use reqwest::StatusCode;
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderMap, HeaderName, LOCATION, RETRY_AFTER};
use reqwest::redirect::Policy;
use url::Url;

use super::resolver::Resolver;
use super::{Fault, Limits, Request, Validators};

const USER_AGENT: &str = concat!("newsloupe/", env!("CARGO_PKG_VERSION"), " (news reader for people with low vision)");
const ACCEPTED: &str = "application/rss+xml, application/atom+xml, application/feed+json, text/html, */*;q=0.8";

/// What one server said.
pub(super) enum Answer {
    Redirect { to: Url, is_permanent: bool },
    Unchanged(Validators),
    Body { validators: Validators, content_type: Option<String>, bytes: Vec<u8> },
}

/// Loads the system's certificates and proxy settings. Redirects are left to the caller, who guards each.
pub(super) fn connect(limits: &Limits, resolver: Resolver) -> Result<reqwest::Client, Fault> {
    reqwest::Client::builder()
        .user_agent(USER_AGENT)
        .redirect(Policy::none())
        .dns_resolver(resolver)
        .connect_timeout(limits.connect)
        .read_timeout(limits.idle)
        .http1_ignore_invalid_headers_in_responses(true)
        .http1_allow_obsolete_multiline_headers_in_responses(true)
        .build()
        .map_err(|_| Fault::NotSecure)
}

pub(super) async fn ask(http: &reqwest::Client, request: &Request, limits: &Limits) -> Result<Answer, Fault> {
    let mut builder = http.get(request.url.clone()).header(ACCEPT, ACCEPTED);
    if let Some((name, value)) = request.known.as_ref().and_then(|known| known.condition(request.now)) {
        builder = builder.header(name, value);
    }
    let mut response = builder.send().await.map_err(|error| Fault::of_transport(&error, limits))?;
    let status = response.status();
    match (status.as_u16(), &request.known, text_of(response.headers(), &LOCATION)) {
        (304, Some(known), _) => return Ok(Answer::Unchanged(known.clone())),
        (301..=303 | 307 | 308, _, Some(location)) => return redirect(&request.url, &location, status),
        (200..=299, ..) => {}
        _ => return Err(Fault::of_status(status, text_of(response.headers(), &RETRY_AFTER).as_deref())),
    }
    let bytes = read_body(&mut response, limits).await?;
    let validators = Validators::of(response.headers(), &bytes, request.now);
    if request.known.as_ref().is_some_and(|known| known.has_same_body(&validators)) {
        return Ok(Answer::Unchanged(validators));
    }
    Ok(Answer::Body { validators, content_type: text_of(response.headers(), &CONTENT_TYPE), bytes })
}

fn text_of(headers: &HeaderMap, name: &HeaderName) -> Option<String> {
    headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned())
}

fn redirect(from: &Url, location: &str, status: StatusCode) -> Result<Answer, Fault> {
    let to = from.join(location).map_err(|_| Fault::BrokenAnswer)?;
    let is_permanent = matches!(status, StatusCode::MOVED_PERMANENTLY | StatusCode::PERMANENT_REDIRECT);
    Ok(Answer::Redirect { to, is_permanent })
}

/// Counts the bytes as they are unpacked, so that a small file that unpacks to gigabytes is stopped early.
async fn read_body(response: &mut reqwest::Response, limits: &Limits) -> Result<Vec<u8>, Fault> {
    let too_large = Fault::TooLarge { mib: limits.size_mib };
    if response.content_length().is_some_and(|length| length > limits.size_bytes() as u64) {
        return Err(too_large);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|error| Fault::of_transport(&error, limits))? {
        if bytes.len() + chunk.len() > limits.size_bytes() {
            return Err(too_large);
        }
        bytes.extend_from_slice(&chunk);
        // Unpacking never waits for the network, and would keep the other fetches from running.
        tokio::task::consume_budget().await;
    }
    Ok(bytes)
}
