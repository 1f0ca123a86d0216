//! A reader's folder, subscribed to the sample news on a local server.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Utc;
use newsloupe::engine::{Change, Engine, RefreshOptions};
use newsloupe::model::{FeedLink, Language, Preferences, StoryFilter};
use newsloupe::settings::Home;
use tempfile::TempDir;
use url::Url;

use crate::library::news::coined;
use crate::server::{Item, Reply, Server, rss};

pub struct News {
    pub server: Server,
    folder: TempDir,
}

impl News {
    /// No feeds yet, and a catalogue that offers the samples of every language.
    pub fn none(language: Language) -> Self {
        let news = Self { server: Server::start(), folder: tempfile::tempdir().unwrap() };
        let mut catalogue = vec!["language\toutlet\tsection\turl".to_owned()];
        for code in ["en", "ru", "vi"] {
            for (outlet, url) in news.serve_samples(code) {
                catalogue.push(format!("{code}\t{outlet}\ttop\t{url}"));
            }
        }
        fs::write(news.path("catalogue.tsv"), catalogue.join("\n")).unwrap();
        fs::create_dir(news.path("Downloads")).unwrap();
        news.set("language", language.code());
        news
    }

    pub fn samples(language: Language) -> Self {
        let news = Self::none(language);
        news.subscribe(news.serve_samples(language.code()).into_iter().map(|(_, url)| url));
        news
    }

    /// One feed, at `/feed`, in English.
    pub fn of(items: &[Item]) -> Self {
        let news = Self::none(Language::English);
        news.subscribe([news.publish(items)]);
        news
    }

    pub fn publish(&self, items: &[Item]) -> Url {
        self.server.serve("/feed", Reply::feed(rss("The Local", items)))
    }

    pub fn set(&self, key: &str, value: &str) {
        let earlier = fs::read_to_string(self.path("settings.toml")).unwrap_or_default();
        fs::write(self.path("settings.toml"), format!("{earlier}{key} = {value}\n")).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn home(&self) -> Home {
        Home::at(self.folder.path())
    }

    pub fn engine(&self) -> Engine {
        Engine::open(&self.home().library_file(), Preferences::default()).unwrap()
    }

    /// How many stories are unread.
    pub fn unread(&self) -> usize {
        self.engine().story_ids(&StoryFilter::default()).unwrap().len()
    }

    fn subscribe(&self, urls: impl IntoIterator<Item = Url>) {
        let links = urls.into_iter().map(|url| FeedLink { url, title: None, section: Some("Local".into()) });
        let engine = self.engine();
        engine.apply(Change::Subscribe(links.collect()), Utc::now()).unwrap();
        engine.refresh(RefreshOptions { pages: false, only_due: false }, Utc::now(), |_| {}).unwrap();
    }

    fn serve_samples(&self, code: &str) -> Vec<(String, Url)> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/samples").join(code);
        let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        files.sort();
        let serve = |file: PathBuf| {
            let outlet = file.file_stem().unwrap().to_str().unwrap().to_owned();
            let url = self.server.serve(&format!("/{outlet}"), Reply::feed(fs::read(file).unwrap()));
            (outlet, url)
        };
        files.into_iter().map(serve).collect()
    }
}

/// A story that shares no word with that of any other number.
pub fn item(number: usize) -> Item {
    let word = |place: usize| coined(number * 100 + place);
    let sentence = |first: usize| {
        format!(
            "The {} is in the {} of the {} and it was {}.",
            word(first),
            word(first + 1),
            word(first + 2),
            word(first + 3)
        )
    };
    let text = [0, 4, 8].map(sentence).join("\n");
    Item::new(&format!("Story{number}")).guid(&number.to_string()).text(&text)
}
