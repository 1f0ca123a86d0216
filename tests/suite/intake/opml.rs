//! Lists of subscriptions, as other readers write them and as people save them.

use newsloupe::intake::{Error, read_opml};

const CLEAN: &str = r#"<?xml version="1.0"?>
<opml version="2.0"><body>
  <outline text="Город">
    <outline text="Вестник" xmlUrl="https://vestnik.example/rss?a=1&amp;copy=2"/>
  </outline>
  <outline text="Gazette" xmlUrl="https://gazette.example/rss"/>
</body></opml>
"#;

fn read(bytes: &[u8]) -> Vec<String> {
    let feeds = read_opml(bytes).unwrap().into_iter();
    feeds.map(|feed| format!("{}/{} {}", feed.section.unwrap_or_default(), feed.title.unwrap(), feed.url)).collect()
}

#[test]
fn a_file_is_read_alike_however_it_was_written_or_saved() {
    let expected = ["Город/Вестник https://vestnik.example/rss?a=1&copy=2", "/Gazette https://gazette.example/rss"];
    for opml in [
        CLEAN.into(),
        format!("\u{feff}\r\n\r\n{}", CLEAN.replace('\n', "\r\n\r\n")),
        CLEAN.replace("outline", "OUTLINE").replace("xmlUrl", "xmlurl").replace("text=", "title=").replace('"', "'"),
        CLEAN.replace("&amp;", "&").replace("/>", "></outline>"),
        CLEAN.replace("xmlUrl", r#"description="By "us" at <a href="/" title="Home">home</a> &> more" xmlUrl"#),
        CLEAN.replace("xmlUrl=\"https:", "type=\"rss\" url=\" feed:"),
        CLEAN.replace("</body>", r#"<outline text="Again" xmlUrl="https://gazette.example/rss"/></body>"#),
        CLEAN.replace("</body>", r#"<!-- <outline xmlUrl="https://a.example"/> --><outline xmlUrl="file:///a"/>"#),
    ] {
        assert_eq!(read(opml.as_bytes()), expected, "{opml}");
    }
    let wide: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&wide), expected);
}

#[test]
fn a_file_that_cannot_be_read_rightly_names_the_cause() {
    assert_eq!(read_opml(b"<html><body>Not found</body></html>"), Err(Error::NotOpml));
    let undeclared = encoding_rs::WINDOWS_1251.encode(CLEAN).0;
    assert_eq!(read_opml(&undeclared), Err(Error::WrongEncoding { encoding: "UTF-8".into() }));
    assert_eq!(read_opml(b"<opml><body/></opml>"), Ok(Vec::new()));
}
