//! The article in a page, and whether it may replace a teaser.

use newsloupe::intake::{Error, complete, read_article};
use newsloupe::model::{BlockKind, Body, Entry};

use super::{now, served};
use crate::server::article_page;

const TITLE: &str = "Tern Bridge reopens after repairs";
const FIRST: &str =
    "The Tern Bridge in Northmere reopened on Monday, after two years of repairs to its cracked cables.";
const SECOND: &str = "The mayor cut the ribbon at noon, and said that the work had cost 48 million pounds in all.";
const THIRD: &str = "About 30,000 vehicles a day, among them six bus routes, are expected to cross the river by it.";

fn page(head: &str, body: &str) -> Entry {
    read_article(served(&format!("<html><head><title>{TITLE} | Gazette</title>{head}</head><body>{body}"))).unwrap()
}

#[test]
fn an_article_comes_without_what_surrounds_and_interrupts_it() {
    let article = page(
        "",
        &format!(
            r#"<div class="cookieBar"><p>This notice is about your choices.</p></div><nav><a href="/">Home</a></nav>
            <article class="post tag-menu"><h1>{TITLE}</h1><div class="byline">By Staff</div>
            <time datetime="2026-09-14T12:00:00Z">Today</time><p>{FIRST}</p>
            <figure><img src="a.jpg" alt="A red bridge"><figcaption>The bridge at dawn.</figcaption></figure>
            <p>Read also: Ferry fares rise again.</p><p><a href="/2">Ten bridges to see this year</a></p>
            <h2>What comes next</h2><p>{SECOND}</p><ul><li>Buses return in May</li><li>Tolls start in June</li></ul>
            <p>{THIRD} See <a href="map">the map</a>.</p><p>Photo: Agency</p><p>Views 1,024</p>
            <div class="related-links"><p>Another story that you could read, if you had the time for it.</p></div>
            </article><footer>© Gazette</footer>"#
        ),
    );
    assert_eq!((&*article.title, article.published), (TITLE, Some(now())));
    let list = "Buses return in May\nTolls start in June";
    assert_eq!(article.body.prose(), format!("{FIRST}\nWhat comes next\n{SECOND}\n{list}\n{THIRD} See the map."));
    let kinds: Vec<_> = article.body.blocks.iter().map(|block| block.kind).collect();
    assert_eq!(kinds[1..5], [BlockKind::Image, BlockKind::Heading, BlockKind::Paragraph, BlockKind::ListItem]);
    assert_eq!(article.body.links[0].url.as_str(), "https://news.example/town/map");
}

#[test]
fn a_lead_that_is_set_apart_opens_the_article() {
    let lead = "After two years, the bridge in Northmere is open to vehicles again, and the mayor has said what the repairs cost.";
    let body = format!(
        r#"<header><h1>{TITLE}</h1><h2 class="sapo">{lead}</h2></header>
           <div><div itemprop="articleBody"><p>{FIRST}</p><p>{SECOND}</p></div></div>"#
    );
    assert_eq!(page("", &body).body.prose(), format!("{lead}\n{FIRST}\n{SECOND}"));
}

#[test]
fn a_long_notice_does_not_outweigh_a_short_article() {
    let terms =
        "<p>Quoting, copying, lending, selling, or otherwise using what is here, wholly or partly, needs leave.</p>";
    let body = format!("<div><div><p>{FIRST}</p><p>{SECOND}</p></div></div><div><div>{}</div></div>", terms.repeat(12));
    assert_eq!(page("", &body).body.prose(), format!("{FIRST}\n{SECOND}"));
}

#[test]
fn a_page_with_only_a_notice_has_no_article() {
    for notice in ["We use cookies to give you the best experience.", "Please enable JavaScript to view this page."] {
        assert_eq!(read_article(served(&article_page("Gazette", notice))), Err(Error::NoArticle));
    }
    assert_eq!(read_article(served(b"%PDF-1.7\n")), Err(Error::NoArticle));
}

#[test]
fn a_teaser_gives_way_only_to_its_own_article() {
    let teaser = Entry { title: TITLE.into(), body: Body::from_lines(FIRST), is_teaser: true, ..Entry::default() };
    let completed = |text: &str| complete(&teaser, read_article(served(&article_page(TITLE, text))).unwrap());
    let whole = format!("{FIRST}\n{SECOND}\n{THIRD}");
    assert_eq!(completed(&whole).map(|entry| (entry.body.prose(), entry.is_teaser)), Some((whole, false)));
    let paywall =
        format!("{FIRST}\nSubscribe today for one pound a week, and get all of our journalism on any device.");
    assert_eq!(completed(&paywall), None);
    let consent = "We and our 214 partners store data on your device, and process it for personalised content.\n\
                   You may change your choices at any time by following a link at the foot of each page.";
    assert_eq!(completed(consent), None);
}
