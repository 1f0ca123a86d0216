//! The first run: five questions, each with a default, so that Enter five times reaches the news.

use super::Screen;
use super::feeds::name_of;
use super::settings::add_choices;
use crate::app::catalogue;
use crate::app::visit::Visit;
use crate::app::{App, Page};
use crate::message;
use crate::model::{Command, FeedLink, Message};
use crate::settings::{Key, Setting, Settings, SpeechMode, Theme, Value};

/// Large enough for nearly everyone to read the questions.
const TEXT_SIZE: u16 = 64;
const STEPS: usize = 5;

pub enum FirstRun {
    Language,
    Size,
    Colours,
    Voice,
    /// The preselected feeds.
    Feeds(Vec<FeedLink>),
}

impl FirstRun {
    /// Enlarges the print, and speaks until the reader has said whether to.
    pub fn adapt(settings: &mut Settings, visits: &[Visit]) {
        let step =
            visits.iter().find_map(|visit| if let Screen::FirstRun(step) = &visit.screen { Some(step) } else { None });
        if step.is_some_and(|step| !matches!(step, Self::Size)) && settings.text_size.get() < TEXT_SIZE {
            settings.set(Key::Setting(Setting::TextSize), &TEXT_SIZE.to_string()).ok();
        }
        if step.is_some_and(|step| !matches!(step, Self::Feeds(_))) && settings.speech == SpeechMode::Off {
            settings.speech = SpeechMode::Auto;
        }
    }

    pub fn previous(&self) -> Self {
        match self {
            Self::Language | Self::Size => Self::Language,
            Self::Colours => Self::Size,
            Self::Voice => Self::Colours,
            Self::Feeds(_) => Self::Voice,
        }
    }

    pub fn page(&self, app: &App) -> Page {
        let (number, mut page) = match self {
            Self::Language => {
                (1, question(app, &message!("first-language"), Setting::Language, |app| app.go_to(Self::Size)))
            }
            Self::Size => (2, size_page(app)),
            Self::Colours => (3, colours_page(app)),
            Self::Voice => (4, question(app, &message!("first-voice"), Setting::Speech, App::offer_starter_feeds)),
            Self::Feeds(links) => (STEPS, feeds_page(app, links)),
        };
        // At this size there may be no status line, so the question itself says how to answer it.
        page.rows[0].detailed(&message!("first-step", number = number, count = STEPS));
        if number == 1 {
            page.rows[0].detailed(&message!("first-guidance"));
            page.guide(&message!("first-guidance"));
        }
        page
    }
}

fn question(app: &App, title: &Message, setting: Setting, then: fn(&mut App)) -> Page {
    let mut page = Page::list(app, title);
    add_choices(app, &mut page, setting, then);
    page
}

fn size_page(app: &App) -> Page {
    let mut page = question(app, &message!("first-size"), Setting::TextSize, |app| app.go_to(FirstRun::Colours));
    let shown = app.settings.text_size.text();
    if let Some(row) = page.rows.iter_mut().find(|row| row.label == shown) {
        row.excerpt = Some(app.say(&message!("first-sample-sentence")));
    }
    page
}

fn colours_page(app: &App) -> Page {
    let mut page = question(app, &message!("first-colours"), Setting::Theme, |app| app.go_to(FirstRun::Voice));
    // Own colours are mixed later, in the settings.
    if app.choices.chosen.theme != Theme::Own {
        page.rows.retain(|row| row.preview.as_ref().is_none_or(|(_, theme)| *theme != Theme::Own.text()));
    }
    page
}

fn feeds_page(app: &App, links: &[FeedLink]) -> Page {
    let mut page = Page::list(app, &message!("first-feeds"));
    let finish_with = |then: Box<dyn Fn(&mut App)>| {
        move |app: &mut App| {
            app.close();
            then(app);
        }
    };
    if !links.is_empty() {
        let (names, links): (Vec<_>, _) = (links.iter().map(name_of).collect(), links.to_vec());
        let subscribe = finish_with(Box::new(move |app| app.subscribe(links.clone())));
        page.button(&message!("first-start-with", feeds = names.join(", ")), subscribe);
    }
    page.button(&message!("catalogue-open"), finish_with(Box::new(App::open_catalogue)));
    for command in [Command::AddFeed, Command::Samples] {
        page.button(&command.label(), finish_with(Box::new(move |app| app.run(command))));
    }
    page
}

impl App {
    fn go_to(&mut self, step: FirstRun) {
        self.open(Screen::FirstRun(step));
    }

    fn offer_starter_feeds(&mut self) {
        let (file, language) = (self.catalogue_file.clone(), self.settings.language);
        let preselect = move |listings: Vec<_>| -> Vec<FeedLink> {
            catalogue::preselection(&listings, language).iter().map(|listing| listing.link(language)).collect()
        };
        self.ask(
            move |_| Ok(catalogue::load(file.as_deref()).map(preselect)),
            |app, links| {
                app.go_to(FirstRun::Feeds(links.clone().unwrap_or_default()));
                if let Err(fault) = links {
                    app.fail(&fault.0);
                }
            },
        );
    }
}
