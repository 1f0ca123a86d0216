//! The client's limits, manners and guard, against servers on loopback.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Barrier};
use std::time::Duration;

use chrono::TimeDelta;
use newsloupe::engine::texts;
use newsloupe::intake;
use newsloupe::net::{Client, Fault, Internet, Limits, Reach, Request, Response};
use url::Url;

use super::now;
use crate::server::{Item, Reply, Server, article_page, rss};

const PRIVATE: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);

fn get(client: &Client, url: Url) -> Result<Response, Fault> {
    client.fetch(Request::subscription(url, None, now()))
}

fn fetch(reply: Reply, limits: Limits) -> Result<Response, Fault> {
    let server = Server::start();
    get(&Client::with(limits, Internet), server.serve("/", reply))
}

/// A client to which only [`PRIVATE`] is in the reader's own network.
fn guarded_client() -> Client {
    Client::with(Limits::default(), |address: IpAddr| if address == PRIVATE { Reach::Private } else { Reach::Public })
}

fn feed(title: &str) -> Reply {
    Reply::feed(rss("Gazette", &[Item::new(title).guid("1").date(now()).text("It opened on Monday.")]))
}

#[test]
fn a_body_past_the_size_limit_is_refused_however_it_is_sent() {
    let large = Reply::feed(vec![b' '; (15 << 20) + 1]);
    let endless = Reply::feed(vec![b' '; 1 << 16]).endless(Duration::ZERO);
    for reply in [large.clone(), large.gzipped(), endless] {
        assert_eq!(fetch(reply, Limits::default()), Err(Fault::TooLarge { mib: 15 }));
    }
    assert_eq!(fetch(Reply::feed(vec![b' '; 15 << 20]), Limits::default()).unwrap().bytes.len(), 15 << 20);
}

#[test]
fn a_silent_or_dripping_server_is_left_at_the_time_limit() {
    let second = Duration::from_secs(1);
    let silent = Reply::feed("<").endless(Duration::from_secs(30));
    assert_eq!(fetch(silent, Limits { idle: second, ..Limits::default() }), Err(Fault::IdleTimeout { seconds: 1 }));
    let dripping = Reply::feed("<").endless(Duration::from_millis(20));
    assert_eq!(fetch(dripping, Limits { total: second, ..Limits::default() }), Err(Fault::TotalTimeout { seconds: 1 }));
}

#[test]
fn a_server_that_never_finishes_the_handshake_is_left_at_the_connect_limit() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = Url::parse(&format!("https://{}", listener.local_addr().unwrap())).unwrap();
    let client = Client::with(Limits { connect: Duration::from_secs(1), ..Limits::default() }, Internet);
    assert_eq!(get(&client, url), Err(Fault::ConnectTimeout { seconds: 1 }));
}

#[test]
fn each_failure_has_its_own_kind() {
    for (reply, fault) in [
        (Reply::status(403), Fault::Forbidden { status: 403 }),
        (Reply::status(404), Fault::NotFound),
        (Reply::status(410), Fault::Gone),
        (Reply::status(503), Fault::Status { status: 503 }),
        (feed("Bridge opens").cut_short(), Fault::BrokenAnswer),
        (feed("Bridge opens").header("Content-Encoding", "gzip"), Fault::BrokenAnswer),
        (Reply::redirect(302, "/"), Fault::TooManyRedirects),
        (Reply::redirect(302, "file:///feed.xml"), Fault::NotWeb),
    ] {
        assert_eq!(fetch(reply, Limits::default()), Err(fault));
    }
}

#[test]
fn a_host_gets_four_requests_at_once_over_kept_connections() {
    let server = Server::start();
    let (open, most, four) = (AtomicUsize::new(0), Arc::new(AtomicUsize::new(0)), Barrier::new(4));
    let seen = most.clone();
    let url = server.script("/", move |_| {
        seen.fetch_max(open.fetch_add(1, SeqCst) + 1, SeqCst);
        four.wait();
        open.fetch_sub(1, SeqCst);
        feed("Bridge opens")
    });
    let requests = (0..40).map(|key| (key, Request::subscription(url.clone(), None, now())));
    assert_eq!(Client::new().fetch_all(requests).filter(|(_, result)| result.is_ok()).count(), 40);
    assert_eq!(most.load(SeqCst), 4);
    assert!(server.connections() <= 20, "{} connections", server.connections());
    assert!(server.requests("/")[0].header("User-Agent").unwrap().starts_with("newsloupe/"));
}

#[test]
fn a_slow_host_holds_up_no_other() {
    let (slow, quick) = (Server::start(), Server::start());
    let dripping = slow.serve("/", Reply::feed("<").endless(Duration::from_millis(50)));
    let urls = std::iter::repeat_n(dripping, 100).chain([quick.serve("/", feed("Bridge opens"))]);
    let mut arrivals = Client::new().fetch_all(urls.map(|url| Request::subscription(url, None, now())).enumerate());
    assert!(matches!(arrivals.next(), Some((100, Ok(_)))));
}

#[test]
fn a_busy_host_waits_while_the_others_go_on() {
    let (busy, other, client) = (Server::start(), Server::start(), Client::new());
    let fault = get(&client, busy.serve("/a", Reply::status(429).header("Retry-After", "120"))).unwrap_err();
    assert_eq!(fault.host_waits_until(now()), Some(now() + TimeDelta::minutes(2)));
    assert_eq!(get(&client, busy.serve("/b", feed("Bridge opens"))), Err(fault));
    assert!(busy.requests("/b").is_empty());
    assert!(get(&client, other.serve("/", feed("Bridge opens"))).is_ok());
}

#[test]
fn a_move_is_for_good_only_if_every_redirect_was_permanent() {
    let server = Server::start();
    let new = server.serve("/new", feed("Bridge opens"));
    let moved = server.serve("/moved", Reply::redirect(308, "/new"));
    server.serve("/away", Reply::redirect(302, &moved));
    assert_eq!(get(&Client::new(), server.serve("/a", Reply::redirect(301, moved))).unwrap().moved_to, Some(new));
    assert_eq!(get(&Client::new(), server.serve("/b", Reply::redirect(301, "/away"))).unwrap().moved_to, None);
}

#[test]
fn an_unchanged_feed_is_known_by_its_tag_its_date_or_its_bytes() {
    let server = Server::start();
    for (header, condition) in [("ETag", "If-None-Match"), ("Last-Modified", "If-Modified-Since"), ("Other", "None")] {
        let url = server.script("/", move |request| match request.header(condition) {
            Some("mark") => Reply::status(304),
            _ => feed("Bridge opens").header(header, "mark"),
        });
        let known = get(&Client::new(), url.clone()).unwrap().validators;
        assert!(Client::new().fetch(Request::subscription(url, Some(known), now())).unwrap().is_unchanged);
        assert_eq!(server.requests("/").last().unwrap().header(condition).is_some(), header != "Other");
    }
}

#[test]
fn new_items_arrive_from_a_server_that_wrongly_says_not_modified() {
    let server = Server::start();
    let first = feed("Bridge opens").header("ETag", "1").header("Last-Modified", "Mon, 14 Sep 2026 10:00:00 GMT");
    let known = get(&Client::new(), server.serve("/", first)).unwrap().validators;
    for (stuck_on, days) in [("If-Modified-Since", 0), ("If-None-Match", 8)] {
        let url = server.script("/", move |request| {
            request.header(stuck_on).map_or_else(|| feed("Tunnel shuts"), |_| Reply::status(304))
        });
        let request = Request::subscription(url, Some(known.clone()), now() + TimeDelta::days(days));
        assert!(!Client::new().fetch(request).unwrap().is_unchanged, "{stuck_on}");
    }
}

#[test]
fn gzip_and_an_encoding_named_only_in_the_header_are_read() {
    let xml = rss("Вестник", &[Item::new("Мост открыт").link("/1").teaser("Его ждали год.")]);
    let reply = Reply::ok("text/xml; Charset=\"windows-1251\"", encoding_rs::WINDOWS_1251.encode(&xml).0).gzipped();
    let listing = intake::read_listing((&fetch(reply, Limits::default()).unwrap()).into(), None).unwrap();
    assert_eq!((&*listing.entries[0].title, listing.warning), ("Мост открыт", None));
}

#[test]
fn a_public_site_never_leads_to_a_private_address() {
    let (public, private, client) = (Server::start(), Server::start_on(PRIVATE), guarded_client());
    let inside = private.serve("/", Reply::page(article_page("Router", "Settings.")));
    let refused = Err(Fault::PrivateAddress);
    assert_eq!(client.fetch(Request::link(inside.clone(), Reach::Public, now())), refused);
    public.serve("/hop", Reply::redirect(307, &inside));
    assert_eq!(get(&client, public.serve("/", Reply::redirect(301, "/hop"))), refused);
    let as_number = format!("http://{}:{}/", PRIVATE.to_bits(), inside.port().unwrap());
    assert_eq!(get(&client, public.serve("/number", Reply::redirect(302, as_number))), refused);
    // Nor does a private subscription lend its rights to a public site on the way.
    assert_eq!(get(&client, private.serve("/out", Reply::redirect(302, public.url("/hop")))), refused);
    let page = format!(r#"<html><link rel="alternate" type="application/rss+xml" href="{inside}">"#);
    let found = texts::find_feeds(&client, public.serve("/page", Reply::page(page)).as_str(), now());
    std::assert_matches!(found, Err(texts::Error::Net(Fault::PrivateAddress)));
    assert!(private.requests("/").is_empty());
}

#[test]
fn a_name_is_guarded_by_the_address_that_it_has() {
    let server = Server::start();
    let mut url = server.serve("/", feed("Bridge opens"));
    url.set_host(Some("localhost")).unwrap();
    assert_eq!(Client::new().fetch(Request::link(url, Reach::Public, now())), Err(Fault::PrivateAddress));
    assert_eq!(server.connections(), 0);
}

#[test]
fn a_private_subscription_and_its_links_are_fetched() {
    let (server, client) = (Server::start_on(PRIVATE), guarded_client());
    let reach = get(&client, server.serve("/", feed("Bridge opens"))).unwrap().reach;
    assert!(client.fetch(Request::link(server.serve("/1", Reply::page("Text")), reach, now())).is_ok());
}
