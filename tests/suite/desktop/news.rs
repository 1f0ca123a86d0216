//! Invented stories, short enough to be heard in a test.

use chrono::{TimeDelta, Utc};

use super::harness::Session;
use crate::server::{Item, Reply, Server, rss};

/// So short that the summary is the whole text.
#[derive(Clone, Copy)]
pub struct News {
    pub headline: &'static str,
    pub sentences: &'static [&'static str],
}

pub const BRIDGE: News = News {
    headline: "The old bridge over the Alder opens again after repairs",
    sentences: &["The first bus crossed the bridge at noon on Monday.", "The repairs took the builders two years."],
};
pub const OTTERS: News = News {
    headline: "Otters are raising cubs in the valley for the first time",
    sentences: &["A camera has filmed three otter cubs in the valley.", "Wardens say that the water is clean now."],
};
pub const RUSSIAN: News = News {
    headline: "В городе открыли новый театр",
    sentences: &["Новый театр кукол открыли в понедельник вечером."],
};
pub const VIETNAMESE: News = News {
    headline: "Rùa biển trở lại đảo",
    sentences: &["Rùa biển đã trở lại đẻ trứng trên đảo sau nhiều năm."],
};
/// Its one sentence takes so long to say that a test can act in the middle of it.
pub const FERRY: News = News {
    headline: "The last ferry",
    sentences: &["The ferry that has carried the people of the northern islands to the market on the mainland for \
        more than sixty years in all kinds of weather will make its last crossing when the tunnel that was promised \
        to their grandparents is opened at the end of the month."],
};

/// The address of a feed that lists these stories in this order.
pub fn publish(server: &Server, news: &[News]) -> String {
    let item = |(news, age): (&News, i64)| {
        let item = Item::new(news.headline).text(&news.sentences.join(" "));
        item.guid(news.headline).date(Utc::now() - TimeDelta::hours(age))
    };
    let items: Vec<_> = news.iter().zip(1..).map(item).collect();
    server.serve("/feed", Reply::feed(rss("The Valley Post", &items))).into()
}

/// Fills the session's library. The server must outlive the window, which fetches again.
#[must_use]
pub fn subscribe(session: &Session, news: &[News]) -> Server {
    let server = Server::start();
    session.run(&["add", &publish(&server, news)]);
    session.run(&["refresh"]);
    server
}

pub fn is_unread(session: &Session, news: News) -> bool {
    session.run(&["stories"]).contains(news.headline)
}
