//! Subscribing from whatever is typed, and following news pages that have no feed.

use newsloupe::intake::{Error, ListingKind, read_listing};

use super::served;
use crate::library::program::{Program, each};
use crate::server::{Item, Reply, Server, article_page, rss};

const HEADLINES: [&str; 3] = ["Pupils win the chess cup", "New library opens", "School fair raises funds for the roof"];
const MENU: &str = r#"<ul class="top-menu"><li><a href="/about">All about our school and its history</a>
    <li><a href="/join">How to apply for a place here</a><li><a href="/staff">Meet the people who teach here</a></ul>
    <div><a href="/term">Term dates</a> <a href="/meals">School meals</a> <a href="/kit">Uniform shop</a></div>"#;

/// A card for each of [`HEADLINES`], with `{n}` and `{title}` filled in.
fn cards(card: &str) -> String {
    (1..)
        .zip(HEADLINES)
        .map(|(n, title): (u8, _)| card.replace("{n}", &n.to_string()).replace("{title}", title))
        .collect()
}

fn news_page(main: &str) -> String {
    format!("<html><head><title>Elm School</title></head><body>{MENU}<div>{main}</div></body></html>")
}

#[test]
fn the_articles_are_found_in_every_common_layout() {
    for (list, is_dated) in [
        (format!("<ul>{}</ul>", cards("<li><a href='/news/{n}'>{title}</a></li>")), false),
        (cards("<p>0{n}.09.2026 <a href='/news/{n}#top'>{title}</a><br>More on it here.</p>"), true),
        (format!("<table>{}</table>", cards("<tr><td>{n} сентября 2026<td><a href='/news/{n}'>{title}</a>")), true),
        (
            cards(
                "<div><b class='title'><a href='/clubs'>Clubs</a></b><h3><a href='/news/{n}'><i>10:0{n}</i> {title}</a></h3></div>",
            ),
            false,
        ),
        (cards("<div><h3>{title}</h3><p>How it went.</p><a href='/news/{n}'>Read more</a></div>"), false),
        (
            cards(
                "<a href='/news/{n}'><time datetime='2026-09-0{n}'>Tuesday</time><h2>{title}</h2><p>How it went.</p></a>",
            ),
            true,
        ),
        (
            cards(
                "<article><a href='/news/{n}'><img src='a.jpg'></a><h2><a href='/news/{n}'>{title}</a></h2>
                 <span>September {n}, 2026</span><p><a href='/tag/{n}'>School life</a></p>
                 <div><a href='https://social.example/{n}'>Share this with all your friends</a></div></article>",
            ),
            true,
        ),
    ] {
        let listing = read_listing(served(&news_page(&list)), None).unwrap();
        assert_eq!((listing.kind, listing.title.as_deref()), (ListingKind::NewsPage, Some("Elm School")));
        assert_eq!(listing.entries.iter().map(|entry| &*entry.title).collect::<Vec<_>>(), HEADLINES, "{list}");
        let last = &listing.entries[2];
        assert_eq!(last.url.as_ref().unwrap().as_str(), "https://news.example/news/3", "{list}");
        assert_eq!(last.published, "2026-09-03T00:00:00Z".parse().ok().filter(|_| is_dated), "{list}");
    }
}

#[test]
fn a_leading_story_that_is_built_otherwise_is_found_too() {
    let list = cards("<li><a href='/news/{n}'>{title}</a></li>");
    let page = news_page(&format!("<section><h1><a href='/news/9'>Head retires</a></h1></section><ul>{list}</ul>"));
    assert_eq!(read_listing(served(&page), None).unwrap().entries[0].title, "Head retires");
}

#[test]
fn long_labels_count_as_headlines_only_when_nothing_better_does() {
    let labels = MENU.replace("top-menu", "side");
    let titles =
        |main: &str| read_listing(served(&news_page(main)), None).unwrap().entries.into_iter().map(|entry| entry.title);
    assert_eq!(titles(&labels).count(), 3);
    assert!(titles(&(labels + &cards("<p><a href='/news/{n}'>{title}</a></p>"))).eq(HEADLINES));
}

#[test]
fn menus_files_and_links_in_sentences_are_no_list_of_articles() {
    for main in [
        String::new(),
        cards("<p><a href='/files/{n}.pdf'>{title}</a></p>"),
        cards("<p>We were glad when <a href='/news/{n}'>{title}</a> last year.</p>"),
        cards("<p><a href='https://other.example/{n}'>{title}</a></p>"),
    ] {
        assert_eq!(
            read_listing(served(&news_page(&main)), Some(ListingKind::NewsPage)),
            Err(Error::NoArticleList),
            "{main}"
        );
    }
}

#[test]
fn a_news_page_is_followed_and_its_articles_are_read_from_their_pages() {
    let (program, server) = (Program::new(), Server::start());
    let publish = |headlines: &[&str]| {
        let mut list = Vec::new();
        for (n, title) in headlines.iter().enumerate() {
            let dated = format!("<time datetime='2026-09-0{}T10:00:00Z'></time><h1>", n + 1);
            let page = article_page(title, &format!("{title}, the head said today.")).replace("<h1>", &dated);
            list.push(format!("<li><a href='{}'>{title}</a>", server.serve(&format!("/news/{n}"), Reply::page(page))));
        }
        server.serve("/news", Reply::page(news_page(&format!("<ul>{}</ul>", list.concat()))))
    };
    assert_eq!(program.json(&["add", publish(&HEADLINES).as_str()])[0]["title"], "Elm School");
    program.run(&["refresh"]);
    publish(&[&HEADLINES[..], &["Choir sings in the cathedral"]].concat());
    program.run(&["refresh"]);

    let stories = program.json(&["stories"]);
    assert_eq!(stories.iter().map(|story| story["articles"].as_array().unwrap().len()).sum::<usize>(), 4);
    let choir = stories.iter().find(|story| story["title"] == "Choir sings in the cathedral").unwrap();
    assert_eq!(choir["summary"][0], "Choir sings in the cathedral, the head said today.");
    assert_eq!(choir["articles"][0]["published"], "2026-09-04T10:00:00Z");
    assert_eq!(server.requests("/news/0").len(), 1);
    assert!(
        program
            .fail(&["add", server.serve("/about", Reply::page(news_page(""))).as_str()])
            .contains("no list of articles")
    );
}

#[test]
fn every_way_to_name_a_feed_makes_one_subscription() {
    let (program, server) = (Program::new(), Server::start());
    let feed = server.serve("/rss.xml", Reply::feed(rss("Gazette", &[Item::new("Bridge opens")])));
    let head = r#"<link rel="alternate" type="application/rss+xml" href="/comments/feed">
        <link rel="alternate" type="application/json" href="/api"><link REL="Alternate" type="application/rss+xml" href="rss.xml">"#;
    server.serve("/", Reply::page(format!("<html><head>{head}</head></html>")));
    server.serve("/plain", Reply::page("<html><a href='/rss.xml'>RSS</a></html>"));
    server.serve("/old", Reply::redirect(301, "/rss.xml"));
    let host = feed.authority();
    for typed in [
        host.into(),
        format!("  {feed}\n"),
        format!("feed://{host}/rss.xml"),
        format!("{host}/plain"),
        format!("{host}/old"),
    ] {
        program.run(&["add", &typed]);
        assert_eq!(each(&program.json(&["feeds"]), "url"), [feed.as_str()], "{typed}");
    }
}
