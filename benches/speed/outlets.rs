//! The sites that publish the news, each on its own loopback address.

use std::collections::VecDeque;
use std::net::Ipv4Addr;

use newsloupe::model::Time;

use crate::news::Article;
use crate::server::{Item, Reply, Server, rss};

const FEED: &str = "/feed.xml";
const ITEMS_IN_A_FEED: usize = 20;
pub const SECTIONS: [&str; 4] = ["World", "Town", "Sport", "Science"];

pub struct Outlets {
    sites: Vec<(Server, VecDeque<Item>)>,
    published: usize,
}

impl Outlets {
    pub fn start(count: u8) -> Self {
        let site = |number| (Server::start_on(Ipv4Addr::new(127, 0, 1, number)), VecDeque::new());
        Self { sites: (1..=count).map(site).collect(), published: 0 }
    }

    pub fn feed_addresses(&self) -> impl Iterator<Item = String> {
        self.sites.iter().map(|(server, _)| server.url(FEED).to_string())
    }

    pub fn opml(&self) -> String {
        let outline = |(address, section)| {
            format!(r#"<outline text="{section}"><outline type="rss" text="{address}" xmlUrl="{address}"/></outline>"#)
        };
        let outlines: Vec<_> = self.feed_addresses().zip(SECTIONS.iter().cycle()).map(outline).collect();
        format!(r#"<opml version="2.0"><body>{}</body></opml>"#, outlines.concat())
    }

    /// Deals the articles out among the feeds.
    pub fn publish(&mut self, articles: &[Article], time: Time) {
        for Article { title, text } in articles {
            let place = self.published % self.sites.len();
            let (server, items) = &mut self.sites[place];
            self.published += 1;
            items.push_front(Item::new(title).link(server.url(&format!("/{}", self.published))).date(time).text(text));
            items.truncate(ITEMS_IN_A_FEED);
            let tag = format!("\"{}\"", self.published);
            let feed = Reply::feed(rss(&format!("Outlet {place}"), items.make_contiguous())).header("ETag", &tag);
            server.script(FEED, move |request| {
                if request.header("If-None-Match") == Some(&tag) { Reply::status(304) } else { feed.clone() }
            });
        }
    }
}
