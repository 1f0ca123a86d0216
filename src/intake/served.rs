//! A document as it arrived, and its text in the encoding that it or its server declares.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8};
use regex::bytes::Regex;
use url::Url;

use super::{Error, Warning};

/// How far into a page its `<meta>` is looked for. Real pages put it far past the standard's 1,024 bytes.
const HEAD_BYTES: usize = 16 << 10;

/// The first of an XML declaration, a page's `<meta>`, and a feed's root, after which a `<meta>` is only quoted.
static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?i-u)<(?:\?xml\s[^>]*encoding|meta\s[^>]*charset)\s*=["'\s]*([\w-]+)|<(?:rss|feed|rdf|opml)\b"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// Bytes, and what is known of where they came from.
#[derive(Clone, Copy, Debug)]
pub struct Served<'a> {
    pub bytes: &'a [u8],
    pub content_type: Option<&'a str>,
    /// The base of relative links.
    pub url: Option<&'a Url>,
}

/// A document's text.
pub(super) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The encoding's name, if some bytes were not in it and became U+FFFD.
    broken_encoding: Option<&'static str>,
}

impl<'a> Served<'a> {
    /// The contents of a file.
    pub fn file(bytes: &'a [u8]) -> Self {
        Self { bytes, content_type: None, url: None }
    }

    /// A byte-order mark outranks the server, and the server outranks the document, as in RFC 7303.
    pub(super) fn decode(self) -> Result<Decoded<'a>, Error> {
        let declared = self.encoding_in_header().or_else(|| self.encoding_in_document());
        let (text, encoding, has_bad_bytes) = declared.unwrap_or(UTF_8).decode(self.bytes);
        if text.trim_start().is_empty() {
            return Err(Error::Empty);
        }
        Ok(Decoded { text, broken_encoding: has_bad_bytes.then(|| encoding.name()) })
    }

    fn encoding_in_header(self) -> Option<&'static Encoding> {
        let mut parameters = self.content_type?.split(';').filter_map(|parameter| parameter.split_once('='));
        let (_, label) = parameters.find(|(name, _)| name.trim().eq_ignore_ascii_case("charset"))?;
        Encoding::for_label(label.trim_matches(['"', '\'', ' ']).as_bytes())
    }

    fn encoding_in_document(self) -> Option<&'static Encoding> {
        if self.bytes.trim_ascii_start().starts_with(b"{") {
            return None;
        }
        let label = DECLARATION.captures(&self.bytes[..self.bytes.len().min(HEAD_BYTES)])?.get(1)?;
        // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
        Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
    }
}

impl Decoded<'_> {
    pub fn warning(&self) -> Option<Warning> {
        self.broken_encoding.map(|encoding| Warning::BadBytes { encoding: encoding.to_owned() })
    }

    /// The text of a file that the reader can save again, and so should not be read with holes in it.
    pub fn whole(&self) -> Result<&str, Error> {
        match self.broken_encoding {
            _ if self.text.contains('\0') => Err(Error::NotText),
            Some(encoding) => Err(Error::WrongEncoding { encoding: encoding.to_owned() }),
            None => Ok(&self.text),
        }
    }
}
