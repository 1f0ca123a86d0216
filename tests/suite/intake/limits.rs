//! Documents that are made to cost too much, served beside a feed that must still arrive.

use newsloupe::intake::{Error, read_article, read_listing, read_opml};

use super::served;
use crate::library::program::Program;
use crate::server::{Item, Reply, Server, rss};

#[test]
fn each_refusal_names_its_limit_while_the_other_feed_arrives() {
    let (program, server) = (Program::new(), Server::start());
    let laughs =
        r#"<!DOCTYPE rss [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]><rss><item><title>&b;</title></item></rss>"#;
    let cases = [
        (Reply::feed(vec![b' '; 1 << 16]).endless(std::time::Duration::ZERO), "limit of 15 MiB"),
        (Reply::feed(vec![b' '; 16 << 20]).gzipped(), "limit of 15 MiB"),
        (Reply::feed(format!("<rss><item><description>{}", "<div>".repeat(100_000))), "limit of 512 levels"),
        (Reply::page(format!("<html>{}", "<div>".repeat(100_000))), "limit of 512 levels"),
        (Reply::feed(format!(r#"{{"items": {}"#, "[".repeat(100_000))), "recursion limit"),
        (Reply::feed(format!("<rss>{}</rss>", "<item/>".repeat(100_001))), "limit of 100000 items"),
        (Reply::feed(laughs), "entity expansion"),
    ];
    let good = server.serve("/good", Reply::feed(rss("Gazette", &[Item::new("Bridge opens").text("It opened.")])));
    let bad: Vec<_> =
        cases.iter().enumerate().map(|(n, case)| server.serve(&format!("/{n}"), case.0.clone())).collect();
    let outlines: Vec<_> = bad.iter().chain([&good]).map(|url| format!("<outline xmlUrl='{url}'/>")).collect();
    std::fs::write(program.file("feeds.opml"), format!("<opml>{}</opml>", outlines.concat())).unwrap();
    program.run(&["import", program.file("feeds.opml").to_str().unwrap()]);
    program.run(&["refresh"]);

    assert_eq!(program.json(&["stories"])[0]["title"], "Bridge opens");
    let feeds = program.json(&["feeds"]);
    for (url, (_, limit)) in bad.iter().zip(cases) {
        let error = &feeds.iter().find(|feed| feed["url"] == url.as_str()).unwrap()["error"];
        assert!(error.as_str().unwrap().contains(limit), "{url}: {error}");
    }
}

#[test]
fn pages_and_lists_have_limits_too() {
    let reopened = format!("<html><p>{}", (0..200).map(|n| format!("<b id={n}>")).collect::<Vec<_>>().concat());
    assert_eq!(read_article(served(&(reopened + &"<p>a".repeat(5000)))), Err(Error::TooManyNodes));
    assert_eq!(read_opml(format!("<opml>{}", "<outline>".repeat(600)).as_bytes()), Err(Error::TooDeep));
}

#[test]
fn what_would_be_copied_for_every_item_is_kept_short() {
    let long = "a".repeat(100_000);
    let feed = format!("<rss xml:base='/{long}/'><item><title>{long}</title><link>1</link></item></rss>");
    let entry = read_listing(served(&feed), None).unwrap().entries.remove(0);
    assert_eq!((entry.title.chars().count(), entry.url.unwrap().path()), (1001, "/town/1"));
}

#[test]
fn what_real_feeds_do_is_within_the_limits() {
    let feed = format!(
        r#"<!DOCTYPE rss [<!ENTITY nbsp "&#160;"><!ENTITY % latin PUBLIC "a" "b">]>
           <rss><item><title>A&nbsp;B</title><description>{}</description></item></rss>"#,
        "<p>Row<br>".repeat(1000)
    );
    let entry = read_listing(served(&feed), None).unwrap().entries.remove(0);
    assert_eq!((&*entry.title, entry.body.blocks.len()), ("A B", 1000));
}
