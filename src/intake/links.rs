//! Links in feeds and pages: which may be kept, and when two are the same.

use url::{Position, Url};

use super::limits::MAX_LABEL_BYTES;

const TRACKING_PREFIXES: &[&str] = &["utm_", "at_", "ns_", "mc_", "mtm_", "pk_", "wt_", "wt.", "_hs"];
const TRACKING_NAMES: &[&str] = &[
    "fbclid",
    "gclid",
    "yclid",
    "msclkid",
    "igshid",
    "ocid",
    "cmpid",
    "cmp",
    "ito",
    "xtor",
    "ref",
    "rss",
    "smid",
    "_ga",
    "_openstat",
    "maca",
    "traffic_source",
];
/// As in `?from=rss`, under names that elsewhere may tell articles apart.
const TRACKING_VALUES: &[&str] = &["rss", "atom", "feed"];

/// The address that a link means, if it is `http` or `https`. No other kind is ever kept.
pub(super) fn web_url(href: &str, base: Option<&Url>) -> Option<Url> {
    let href = Some(href.trim()).filter(|href| !href.is_empty())?;
    let base = base.filter(|base| base.as_str().len() <= MAX_LABEL_BYTES);
    Url::options().base_url(base).parse(href).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// The same for a link that is stored and shown, which must not inherit a subscription's password.
pub(super) fn shown_url(href: &str, base: Option<&Url>) -> Option<Url> {
    let mut url = web_url(href, base)?;
    url.set_username("").and(url.set_password(None)).ok()?;
    Some(url)
}

/// The outlet that an article's link belongs to.
pub fn outlet(url: &Url) -> Option<String> {
    url.host_str().map(|host| host.trim_start_matches("www.").to_owned())
}

/// What is the same in all spellings of one link: no scheme, `www`, fragment, tracking or final slash.
pub fn link_key(url: &Url) -> String {
    let mut key =
        url[Position::BeforeHost..Position::AfterPath].trim_start_matches("www.").trim_end_matches('/').to_owned();
    let parameters = url.query().unwrap_or_default().split('&').filter(|parameter| !is_tracking(parameter));
    for (index, parameter) in parameters.enumerate() {
        key.extend([if index == 0 { "?" } else { "&" }, parameter]);
    }
    key
}

fn is_tracking(parameter: &str) -> bool {
    let parameter = parameter.to_ascii_lowercase();
    let (name, value) = parameter.split_once('=').unwrap_or((&parameter, ""));
    name.is_empty()
        || TRACKING_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || TRACKING_NAMES.contains(&name)
        || TRACKING_VALUES.contains(&value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_link_share_a_key() {
        let key = |url| link_key(&Url::parse(url).unwrap());
        assert_eq!(key("http://www.news.example/a/?utm_source=x&id=7&from=RSS&fbclid=1#top"), "news.example/a?id=7");
        assert_eq!(key("https://news.example/a?id=7"), "news.example/a?id=7");
        assert_eq!(key("https://news.example/?from=2026&p=8"), "news.example?from=2026&p=8");
    }

    #[test]
    fn only_web_links_are_kept() {
        let base = Url::parse("https://news.example/world/").unwrap();
        assert_eq!(web_url(" ../a ", Some(&base)).map(String::from).as_deref(), Some("https://news.example/a"));
        for href in ["", "javascript:alert(1)", "file:///a", "mailto:desk@news.example", "data:text/html,a"] {
            assert_eq!(web_url(href, Some(&base)), None, "{href}");
        }
    }
}
