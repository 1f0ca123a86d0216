//! Each kind of feed, and each kind of fault in one.

use newsloupe::intake::{Error, Listing, ListingKind, Served, Warning, read_listing};
use newsloupe::model::{BlockKind, Entry};

use super::{now, served};

const FIELDS: &str = "<title>Bridge opens</title><link>/1</link><pubDate>Mon, 14 Sep 2026 12:00:00 GMT</pubDate>";
const NEXT_ITEM: &str = "<item><title>Tunnel shuts</title><description><![CDATA[<p>Soon.</p>]]></description></item>";

fn read(feed: &(impl AsRef<[u8]> + ?Sized)) -> Listing {
    read_listing(served(feed), None).unwrap()
}

fn channel(items: &str) -> String {
    format!("<rss version='2.0'><channel><title>Gazette</title>{items}</channel></rss>")
}

fn entry(fields: &str) -> Entry {
    read(&channel(&format!("<item>{fields}</item>"))).entries.remove(0)
}

fn titles(listing: &Listing) -> Vec<&str> {
    listing.entries.iter().map(|entry| entry.title.as_str()).collect()
}

fn assert_is_bridge(entry: &Entry, feed: &str) {
    let found = (&*entry.title, entry.url.as_ref().map(url::Url::as_str), entry.published);
    assert_eq!(found, ("Bridge opens", Some("https://news.example/1"), Some(now())), "{feed}");
}

#[test]
fn every_dialect_gives_the_same_entry() {
    for feed in [
        channel(&format!("<item>{FIELDS}</item>")),
        format!("<rss xmlns='urn:unknown'><channel><title>Gazette</title></channel><item>{FIELDS}</item></rss>"),
        format!(
            "<b>Warning</b>: disk full<br>\n<?xml version='1.0'?>{}<!-- 0.2 s",
            channel(&format!("<ITEM>{FIELDS}</ITEM>"))
        ),
        "<rdf:RDF><r:channel><r:title>Gazette</r:title></r:channel><r:item rdf:about='https://news.example/1'>
         <r:title>Bridge opens</r:title><dc:date>2026-09-14T15:00+03:00</dc:date></r:item></rdf:RDF>"
            .into(),
        "<feed version='0.3' xmlns='http://purl.org/atom/ns#'><title>Gazette</title><entry><title>Bridge opens</title>
         <link rel='service.edit' href='/edit'/><link rel='alternate' href='/1'/>
         <modified>2026-09-15T00:00:00Z</modified><issued>2026-09-14T12:00:00Z</issued></entry></feed>"
            .into(),
        "<feed xml:base='/a/b/'><title>Gazette</title><entry xml:base='../'><source><title>Agency</title></source>
         <title type='xhtml'><div>Bridge <b>opens</b></div></title><link type='audio/ogg' href='1.ogg'/>
         <link href='../1'/><updated>2026-09-14T12:00:00Z</updated></entry></feed>"
            .into(),
        r#"{"title": "Gazette", "items": [7, {"id": 1, "title": "Bridge opens", "url": "/1", "tags": "town",
            "author": {"name": "Ян desk@news.example"}, "date_published": "2026-09-14T19:00:00+07:00"}]}"#
            .into(),
    ] {
        let listing = read(&feed);
        assert_eq!(
            (listing.title.as_deref(), listing.entries.len(), &listing.warning),
            (Some("Gazette"), 1, &None),
            "{feed}"
        );
        assert_is_bridge(&listing.entries[0], &feed);
    }
}

#[test]
fn a_fault_in_one_element_costs_nothing_else() {
    for fault in [
        "<media:description/>",
        "<author>Отдел\u{a0}desk@news.example</author>",
        "<comments>https://news.example/talk</comments>",
        "<category>Q&A \u{b} &#0; &unknown; 1 < 2's</category>",
        "<description><img src=\"a.jpg><br><b>Unclosed</description>",
        "<description><![CDATA[<p>Cut to len</description>",
        "<description>Stray ]]> and </i></description>",
        "<enclosure url='a.ogg'>",
        "<guid>7</giud>",
        "<atom:link rel='self' href='/self'/><image><title>Logo</title><link>/logo</link></image>",
    ] {
        let listing = read(&channel(&format!("<item>{fault}{FIELDS}</item>{NEXT_ITEM}")));
        assert_eq!(titles(&listing), ["Bridge opens", "Tunnel shuts"], "{fault}");
        assert_is_bridge(&listing.entries[0], fault);
    }
}

#[test]
fn a_broken_item_leaves_the_others() {
    for unclosed in ["", "<description>Cut", "<description><p>Cut <a href=\"/"] {
        let listing = read(&channel(&format!("<item/><item>{FIELDS}{unclosed}{NEXT_ITEM}")));
        assert_eq!(titles(&listing), ["Bridge opens", "Tunnel shuts"], "{unclosed}");
    }
}

#[test]
fn a_feed_that_breaks_off_keeps_its_whole_items_and_says_so() {
    let listing = read(&format!("<rss><channel>{NEXT_ITEM}<item><title>Bridge op"));
    assert_eq!((titles(&listing), &listing.warning), (vec!["Tunnel shuts"], &Some(Warning::BrokeOff)));
}

#[test]
fn text_is_read_in_the_encoding_that_is_declared() {
    let feed = |encoding| {
        format!("<?xml version='1.0' encoding='{encoding}'?>{}", channel("<item><title>Мост</title></item>"))
    };
    let wide: Vec<u8> = format!("\u{feff}{}", feed("utf-16")).encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [encoding_rs::KOI8_R.encode(&feed("KOI8-R")).0.into_owned(), wide, feed("utf-16").into_bytes()] {
        assert_eq!(titles(&read(&bytes)), ["Мост"]);
    }
    let listing = read(&encoding_rs::KOI8_R.encode(&feed("utf-8")).0);
    assert_eq!((listing.entries.len(), listing.warning), (1, Some(Warning::BadBytes { encoding: "UTF-8".into() })));
}

#[test]
fn a_text_is_the_same_however_it_is_wrapped() {
    for fields in [
        "<description>Short</description><content:encoded><![CDATA[<p>Fish &amp; chips.</p><p>Tea.]]></content:encoded>",
        "<description>&lt;p&gt;Fish &amp;amp; chips.&lt;br&gt;Tea.</description>",
        "<description><![CDATA[&lt;p&gt;Fish &amp;amp; chips.&lt;/p&gt;Tea.]]></description>",
        "<yandex:full-text>Fish &amp; chips.\nTea.</yandex:full-text>",
        "<content type='xhtml'><x:div><x:p>Fish &amp; chips.</x:p><x:p>Tea.</x:p></x:div></content>",
        "<media:group><media:description>Fish & chips.\n\nTea.</media:description></media:group>",
        "<content:encoded>&lt;img src=a&gt;</content:encoded><description>Fish &amp; chips.\nTea.</description>",
    ] {
        assert_eq!(entry(fields).body.prose(), "Fish & chips.\nTea.", "{fields}");
    }
}

#[test]
fn a_text_keeps_its_structure_and_only_its_web_links() {
    let Entry { body, .. } = entry(
        "<link>/world/1</link><description><![CDATA[<h2>Plan</h2><script>if (a<b) run('<p>')</script>
         <figure><img alt='A red bridge'><figcaption>Photo</figcaption></figure>
         <ul><li><p>See <a href='map'>the map</a></p><li><a href='javascript:run()'>Run</a></ul>End]]></description>",
    );
    let blocks: Vec<_> = body.blocks.iter().map(|block| (block.kind, &*block.text)).collect();
    let (item, end) = (BlockKind::ListItem, (BlockKind::Paragraph, "End"));
    assert_eq!(
        blocks,
        [(BlockKind::Heading, "Plan"), (BlockKind::Image, "A red bridge"), (item, "See the map"), (item, "Run"), end]
    );
    let links: Vec<_> = body.links.iter().map(|link| (&*link.text, link.url.as_str())).collect();
    assert_eq!(links, [("the map", "https://news.example/world/map")]);
}

#[test]
fn an_opening_is_told_from_a_whole_article() {
    let long = "Work goes on. ".repeat(60);
    for (fields, is_teaser, end) in [
        ("<description>It opened.</description>".into(), true, "It opened."),
        ("<content>It opened.</content>".into(), false, "It opened."),
        ("<content>It opened […]</content>".into(), true, "[…]"),
        ("<content>It opened. <a href='/1'>Читать далее</a></content>".into(), true, "It opened."),
        ("<content><p>It opened.<p>The post Bridge appeared first on Gazette.</content>".into(), false, "It opened."),
        (format!("<description>{long}</description>"), false, "goes on."),
        (format!("<description>{long}<p>Continue reading...</description>"), true, "goes on."),
    ] {
        let entry = entry(&fields);
        assert_eq!((entry.is_teaser, entry.body.prose().ends_with(end)), (is_teaser, true), "{fields}");
    }
}

#[test]
fn what_an_item_lacks_is_made_from_what_it_has() {
    let untitled = entry("<description>a b c d e f g h i j k l m n</description><guid>https://news.example/2</guid>");
    assert_eq!((&*untitled.title, untitled.url.unwrap().path()), ("a b c d e f g h i j k l…", "/2"));
    let bare =
        entry("<title>A</title><link>javascript:run()</link><guid isPermaLink='false'>https://news.example/2</guid>");
    assert_eq!((bare.url, bare.published), (None, None));
    assert_eq!(entry("<title>A</title>").guid, None);
}

#[test]
fn an_id_that_different_items_share_is_dropped() {
    let item = |title, guid| format!("<item><title>{title}</title><guid>{guid}</guid></item>");
    let listing = read(&channel(&[item("A", "1"), item("B", "1"), item("C", "2"), item("C", "2")].concat()));
    assert_eq!(
        listing.entries.iter().map(|entry| entry.guid.as_deref()).collect::<Vec<_>>(),
        [None, None, Some("2"), Some("2")]
    );
}

#[test]
fn a_link_does_not_inherit_the_subscriptions_password() {
    let (feed, url) = (channel(&format!("<item>{FIELDS}</item>")), "https://ann:secret@news.example/".parse().unwrap());
    assert_is_bridge(&read_listing(Served { url: Some(&url), ..served(&feed) }, None).unwrap().entries[0], &feed);
}

#[test]
fn what_is_no_feed_is_named() {
    let page = "<!DOCTYPE html><html><body><h1>Checking your browser</h1><pre><rss></pre></body></html>";
    for (document, error) in [
        (" \n", Error::Empty),
        ("Too many connections", Error::NotAFeed),
        (r#"{"error": "no"}"#, Error::NotAFeed),
        (page, Error::PageInPlaceOfFeed),
    ] {
        assert_eq!(read_listing(served(document), Some(ListingKind::Feed)), Err(error));
    }
}
