//! What each command does.

use super::screens::{Menu, Notice, Prompt, Purpose, Screen, ScreenKind};
use super::shelf::ShelfKind;
use super::{App, Effect, RowId, page};
use crate::engine::{Change, Engine, MapSubject};
use crate::message;
use crate::model::{Command, Scope, StoryId};
use crate::settings::Direction::{Back, Forward};
use crate::settings::{Setting, TextSize};

impl App {
    pub(super) fn run(&mut self, command: Command) {
        let spares_the_voice = matches!(command, Command::Save | Command::Copy | Command::Speak);
        if command.scope() != Scope::Look && !spares_the_voice {
            self.stop_reading();
        }
        match command {
            Command::FullText => self.on_story(Self::open_best_article),
            Command::Sources => self.on_story(Self::open_sources),
            Command::Save => self.on_story(Self::toggle_saved),
            Command::ToggleRead => self.on_story(Self::toggle_read),
            Command::OpenInBrowser => self.on_story(Self::open_story_in_browser),
            Command::KeySentences => self.on_story(Self::open_key_sentences),
            Command::Map => {
                self.open_map(self.current_story().map_or(MapSubject::Day, MapSubject::Story), None);
            }
            Command::MapOfTheDay => self.open_map(MapSubject::Day, None),
            Command::SaveMap => self.choose_place_for_map(),
            Command::Back => self.back(),
            Command::Refresh => self.on_own_shelf(Self::refresh_or_show_new),
            Command::Filter => self.open(Screen::Filter),
            Command::Search => self.open(Screen::Prompt(Prompt::new(Purpose::Search))),
            Command::Speak => self.speak_or_pause(),
            Command::ListenToAll => self.listen_to_all(),
            Command::Larger => self.step_setting(Setting::TextSize, Forward),
            Command::Smaller => self.step_setting(Setting::TextSize, Back),
            Command::DefaultSize => self.set_and_remark(Setting::TextSize, &TextSize::DEFAULT.to_string()),
            Command::NextTheme => self.step_setting(Setting::Theme, Forward),
            Command::NextView => self.next_view(),
            Command::ResetLook => self.toggle_usual_look(),
            Command::FullScreen => self.effects.push(Effect::ToggleFullScreen),
            Command::Settings => self.open(Screen::Settings),
            Command::Feeds => self.on_own_shelf(|app| app.open(Screen::Feeds)),
            Command::AddFeed => self.on_own_shelf(|app| app.open(Screen::Prompt(Prompt::new(Purpose::AddFeed)))),
            Command::MarkAllRead => self.mark_listed(Change::MarkStoriesRead),
            Command::MarkOlderRead => self.mark_listed(Change::MarkOlderRead),
            Command::Undo => self.undo(),
            Command::Trends => self.open_trends(),
            Command::OpenText => self.open(Screen::Prompt(Prompt::new(Purpose::OwnText))),
            Command::Samples => self.open_samples(),
            Command::WhereAmI => self.say_where(),
            Command::Spell => self.spell(),
            Command::Copy => self.copy(),
            Command::Paste => self.effects.push(Effect::RequestPaste),
            Command::Menu if self.screen() == ScreenKind::Menu => self.back(),
            Command::Menu => self.open(Screen::Menu(Menu::for_context(self))),
            Command::Help => self.open(Screen::Help(Menu::of_everything())),
            Command::Quit => self.effects.push(Effect::Quit),
            Command::Open => self.activate(),
            Command::ReadOn => self.read_on(),
            Command::ReadBack => self.read_back(),
            Command::Down => self.step(Forward),
            Command::Up => self.step(Back),
            Command::PageDown => self.turn_page(Forward),
            Command::PageUp => self.turn_page(Back),
            Command::First => self.jump(Back),
            Command::Last => self.jump(Forward),
            Command::NextStory => self.neighbouring_story(Forward),
            Command::PreviousStory => self.neighbouring_story(Back),
        }
    }

    /// The story that is focused in a list, or open.
    pub(super) fn current_story(&self) -> Option<StoryId> {
        match self.focused_row().id {
            RowId::Story(story) => Some(story),
            _ => self.visit().page.story,
        }
    }

    pub(super) fn activate(&mut self) {
        match self.focused_row().action.clone() {
            Some(action) => action(self),
            None => self.step(Forward),
        }
    }

    fn on_story(&mut self, command: fn(&mut Self, StoryId)) {
        match self.current_story() {
            Some(story) => command(self, story),
            None => self.fail(&message!("no-story-here")),
        }
    }

    /// On the last screen this opens the menu: it never quits.
    fn back(&mut self) {
        if let Screen::FirstRun(step) = &self.visit().screen {
            self.open(Screen::FirstRun(step.previous()));
        } else if !self.close() && !self.pop_shelf() {
            self.run(Command::Menu);
        }
        self.visit_mut().outdate();
    }

    fn open_samples(&mut self) {
        let (language, preferences, now) = (self.settings.language, self.settings.preferences(), self.now);
        if self.shelf.kind == ShelfKind::Samples {
            self.close_down_to(ScreenKind::Stories);
        } else {
            self.push_shelf(ShelfKind::Samples, move || Ok(Engine::sample(Some(language), preferences, now)?));
        }
    }

    fn say_where(&mut self) {
        let (page, row) = (&self.visit().page, self.focused_row());
        let source = row.source.as_ref().map(|source| self.say(&message!("where-source", source = source)));
        let news = (!self.announcement.text.is_empty())
            .then(|| self.say(&message!("where-last-message", text = &self.announcement.text)));
        let phrases = [source, Some(page.title.clone()), row.whereabouts()].into_iter().flatten();
        let text = page::as_sentences(
            phrases.chain(page.status.iter().filter(|&note| *note != page.title).cloned()).chain(news),
        );
        self.open(Screen::Notice(Notice::plain(message!("verbatim", text = text))));
    }

    fn copy(&mut self) {
        let row = self.focused_row();
        let text = row.value.as_ref().filter(|_| self.takes_text()).unwrap_or(&row.label).clone();
        self.effects.push(Effect::Copy(text));
        self.remark(&message!("copied"));
    }
}
