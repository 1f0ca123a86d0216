//! Invented news, so that there is something to show with no network.

use chrono::TimeDelta;
use url::Url;

use super::refresh::{Items, put_items};
use super::{Engine, Result, texts};
use crate::intake::{self, Served};
use crate::model::{Language, Preferences, Time};

/// How old the newest article appears, whenever the sample is opened.
const NEWEST_AGE: TimeDelta = TimeDelta::minutes(20);

macro_rules! outlets {
    ($($language:ident $folder:literal: $($name:literal),+;)+) => {
        &[$($((
            Language::$language,
            concat!("https://", $name, ".example/feed.xml"),
            include_bytes!(concat!("../../assets/samples/", $folder, "/", $name, ".xml")),
        )),+),+]
    };
}

const OUTLETS: &[(Language, &str, &[u8])] = outlets! {
    English "en": "evening-lantern", "harbour-gazette", "northmere-courier";
    Russian "ru": "ozersk-vestnik", "severny-mayak", "vecherniy-prichal";
    Vietnamese "vi": "nhip-pho-bien", "song-lam-moi", "tin-ben-xanh";
};

impl Engine {
    /// A throw-away library with the sample news of one language, or of all.
    pub fn sample(language: Option<Language>, preferences: Preferences, now: Time) -> Result<Self> {
        let mut feeds = Vec::new();
        for (_, address, bytes) in OUTLETS.iter().filter(|(its, ..)| language.is_none_or(|asked| asked == *its)) {
            let url = Url::parse(address).expect("the outlet's name makes an address");
            let served = Served { bytes, content_type: None, url: Some(&url) };
            feeds.push((intake::read_listing(served, None).map_err(texts::Error::Intake)?, url));
        }
        let dates = feeds.iter_mut().flat_map(|(listing, _)| &mut listing.entries);
        let mut dates: Vec<_> = dates.filter_map(|entry| entry.published.as_mut()).collect();
        let shift = dates.iter().map(|date| now - NEWEST_AGE - **date).min().unwrap_or_default();
        for date in &mut dates {
            **date += shift;
        }

        let engine = Self { is_sample: true, ..Self::scratch(preferences)? };
        engine.write(|tables| {
            for (listing, url) in feeds {
                let feed = tables.add_feed(&url)?;
                put_items(tables, feed, &Items::new(listing.title, listing.entries, None), now)?;
            }
            Ok(())
        })?;
        engine.catch_up()?;
        Ok(engine)
    }
}
