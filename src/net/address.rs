//! Web addresses as people type them, and as they may be shown.

use url::{Position, Url};

use super::Fault;

/// What mail and chat programs put around an address.
const WRAPPERS: &[char] = &['<', '>', '"', '\'', '«', '»', '“', '”', '\u{200b}', '\u{feff}'];

/// The address that typed text most likely means.
pub fn parse_address(typed: &str) -> Result<Url, Fault> {
    readings_of_address(typed)?.into_iter().next().ok_or(Fault::NotAnAddress)
}

/// The addresses that typed text may mean, best first: `https` and then `http`, unless it says which.
pub fn readings_of_address(typed: &str) -> Result<Vec<Url>, Fault> {
    let typed = typed.trim_matches(|letter: char| letter.is_whitespace() || WRAPPERS.contains(&letter));
    // Both `feed://host/path` and `feed:https://host/path` are in use.
    let typed = match split_scheme(typed) {
        Some((scheme, rest)) if is_one_of(scheme, &["feed", "feeds", "rss"]) => rest.trim_start_matches("//"),
        _ => typed.trim_start_matches("//"),
    };
    match split_scheme(typed) {
        Some((scheme, _)) if is_one_of(scheme, &["http", "https"]) => Ok(vec![parse(typed)?]),
        Some(_) => Err(Fault::NotWeb),
        // A file's path would otherwise pass for the name of a site.
        None if typed.starts_with(['/', '\\', '.']) => Err(Fault::NotAnAddress),
        None => ["https", "http"].into_iter().map(|scheme| parse(&format!("{scheme}://{typed}"))).collect(),
    }
}

fn is_one_of(scheme: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(scheme))
}

/// In `localhost:8080` and `user:password@host`, what stands before the colon is no scheme.
fn split_scheme(typed: &str) -> Option<(&str, &str)> {
    let (scheme, rest) = typed.split_once(':')?;
    let is_word = !scheme.is_empty() && scheme.chars().all(|letter| letter.is_ascii_alphabetic());
    let has_port = rest.starts_with(|letter: char| letter.is_ascii_digit());
    let has_password = scheme != "mailto" && rest.split('/').next().is_some_and(|start| start.contains('@'));
    (is_word && !has_port && !has_password).then_some((scheme, rest))
}

fn parse(address: &str) -> Result<Url, Fault> {
    let mut url = Url::parse(address).map_err(|_| Fault::NotAnAddress)?;
    url.set_fragment(None);
    Ok(url)
}

/// The server of an address, which is what takes turns and is asked to wait: its host, and an unusual port.
pub fn host_of(url: &Url) -> String {
    url[Position::BeforeHost..Position::AfterPort].to_owned()
}

/// An address for a message: without its user, password and query, where secrets are kept.
pub fn redacted(url: &Url) -> String {
    format!("{}://{}", url.scheme(), &url[Position::BeforeHost..Position::AfterPath])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_is_typed_becomes_a_web_address() {
        for (typed, address) in [
            ("bbc.com", "https://bbc.com/"),
            ("  https://News.Example/rss.xml#top\n", "https://news.example/rss.xml"),
            ("<HTTP://news.example/a b>", "http://news.example/a%20b"),
            ("новости.рф/лента", "https://xn--b1amnebsh.xn--p1ai/%D0%BB%D0%B5%D0%BD%D1%82%D0%B0"),
            ("feed://news.example/rss", "https://news.example/rss"),
            ("feed:http://news.example/rss", "http://news.example/rss"),
            ("localhost:8080/feed", "https://localhost:8080/feed"),
            ("reader:secret@news.example", "https://reader:secret@news.example/"),
            ("news.example/go?to=http://other.example", "https://news.example/go?to=http://other.example"),
        ] {
            assert_eq!(parse_address(typed).map(String::from), Ok(address.to_owned()), "{typed}");
        }
    }

    #[test]
    fn plain_http_is_tried_only_when_no_scheme_was_typed() {
        let schemes = |typed| readings_of_address(typed).unwrap().iter().map(|url| url.scheme().to_owned()).collect();
        let (bare, secure): (Vec<_>, Vec<_>) = (schemes("news.example"), schemes("https://news.example"));
        assert_eq!(bare, ["https", "http"]);
        assert_eq!(secure, ["https"]);
    }

    #[test]
    fn what_is_not_a_web_address_is_refused() {
        for typed in ["", "  ", "world news", "/home/reader/feed.xml", "./feed.xml", "http://"] {
            assert_eq!(parse_address(typed), Err(Fault::NotAnAddress), "{typed}");
        }
        for typed in ["file:///feed.xml", "javascript:alert(1)", "ftp://news.example", "mailto:a@news.example"] {
            assert_eq!(parse_address(typed), Err(Fault::NotWeb), "{typed}");
        }
    }

    #[test]
    fn a_shown_address_has_no_password_or_token() {
        let url = Url::parse("https://reader:secret@news.example:8443/feed?token=abc").unwrap();
        assert_eq!(redacted(&url), "https://news.example:8443/feed");
        assert_eq!(host_of(&url), "news.example:8443");
    }
}
