//! Invented news for the tests.

use newsloupe::model::{Body, Entry};
use xxhash_rust::xxh3::xxh3_64;

use crate::server::Item;

/// A headline, and a paragraph on each line.
#[derive(Clone, Copy)]
pub struct News(pub &'static str, pub &'static str);

pub const BRIDGE: News = News(
    "Tern Bridge reopens after two years of repairs",
    "The Tern Bridge in Northmere reopened on Monday after two years of repairs to its cracked cables.\n\
     Mayor Helen Okafor cut the ribbon and said that the work had cost 48 million pounds.\n\
     About 30,000 vehicles a day are expected to cross the River Alder by the bridge.",
);
pub const BRIDGE_RETOLD: News = News(
    "Northmere's Tern Bridge open again after cable repairs",
    "Traffic crossed the Tern Bridge in Northmere again on Monday, two years after cracked cables closed it.\n\
     The repairs cost 48 million pounds, said Mayor Helen Okafor, who cut the ribbon above the River Alder.",
);
pub const BRIDGE_WITH_MORE: News = News(
    "Tern Bridge reopens, but a toll is coming",
    "Northmere reopened the Tern Bridge on Monday after two years of repairs to cracked cables, Mayor Helen Okafor said.\n\
     Drivers will pay a toll of 3 pounds from April, the treasurer Paul Ingram announced at the ceremony.\n\
     Cyclists and ambulances from Westgate Hospital will be exempt under a rule that councillors passed in December.",
);
pub const ELECTION: News = News(
    "Island votes in a close election",
    "Voters on Skerry Island chose a new assembly on Sunday in the closest election for forty years.\n\
     The Fishermen's Party won eleven seats and the Liberals ten.\n\
     Turnout reached 81 percent despite a gale that stopped the ferries.",
);
pub const COMET: News = News(
    "Schoolgirl discovers a comet",
    "A pupil in Dunholm has discovered a comet with a telescope that her grandfather built.\n\
     Astronomers at the Fell Observatory confirmed its orbit last week.\n\
     The comet will be brightest in March, low in the western sky.",
);

impl News {
    /// With no id, link or date.
    pub fn item(self) -> Item {
        Item::new(self.0).text(self.1)
    }

    /// As the outlet `name` publishes it. The link is never fetched, since the text is whole.
    pub fn by(self, name: &str) -> Item {
        self.item().link(format!("https://{name}.example/{}", self.0.replace(' ', "-")))
    }

    pub fn entry(self) -> Entry {
        Entry { title: self.0.to_owned(), body: Body::from_lines(self.1), ..Entry::default() }
    }
}

/// A made-up word, another for each number.
pub fn coined(number: usize) -> String {
    xxh3_64(&number.to_le_bytes()).to_le_bytes().iter().map(|byte| char::from(b'a' + byte % 26)).collect()
}

/// An item that has no word of substance in common with those of other numbers.
pub fn filler(number: usize) -> Item {
    let words: Vec<_> = (0..40).map(|place| coined(40 * number + place)).collect();
    let sentences: Vec<_> = words.chunks(8).map(|words| format!("The {} is here.", words.join(" and "))).collect();
    Item::new(&filler_title(number)).text(&sentences.join("\n")).link(format!("https://filler.example/{number}"))
}

pub fn filler_title(number: usize) -> String {
    format!("The {}", coined(40 * number))
}
