//! Opening lists, and going from story to story along one.

use super::page::END;
use super::{REACH, Stories};
use crate::app::screens::{Reload, Screen, ScreenKind, Summary};
use crate::app::visit::{Aim, Visit};
use crate::app::worker::Fault;
use crate::app::{App, RowId};
use crate::engine::{Change, Engine};
use crate::message;
use crate::model::{Headline, ReadState, StoryFilter, StoryId};
use crate::settings::Direction;

impl App {
    /// The list that the screen in view was reached from.
    pub(in crate::app) fn list(&self) -> Option<&Stories> {
        self.shelf.visits.iter().rev().find_map(|visit| match &visit.screen {
            Screen::Stories(list) => Some(list),
            _ => None,
        })
    }

    /// Puts a list in the place of all open screens.
    pub(in crate::app) fn show_only(&mut self, filter: StoryFilter) {
        let question = |engine: &mut Engine| Stories::load(engine, filter, None);
        self.ask(question, |app, list| app.shelf.visits = vec![Visit::new(Screen::Stories(list))]);
    }

    pub(in crate::app) fn open_list(&mut self, filter: StoryFilter) {
        self.ask(|engine| Stories::load(engine, filter, None), |app, list| app.open(Screen::Stories(list)));
    }

    pub(in crate::app) fn search(&mut self, words: String) {
        self.ask(|engine| Stories::search(engine, words), |app, list| app.open(Screen::Stories(list)));
    }

    pub(in crate::app) fn stories_on_offer(&self) -> usize {
        self.main_list().map_or(0, |list| list.on_offer)
    }

    pub(in crate::app) fn show_new_stories(&mut self) {
        self.show_only(self.main_list().and_then(Stories::filter).cloned().unwrap_or_default());
    }

    /// A single text needs no list before it.
    pub(in crate::app) fn open_only_story(&mut self) {
        if let Some(&[story]) = self.list().map(|list| &*list.ids) {
            self.open_story(story);
        }
    }

    pub(in crate::app) fn load_headlines_near_focus(&mut self) {
        let position = self.focused_row().position.filter(|_| matches!(self.focused_row().id, RowId::Story(_)));
        if let (Screen::Stories(list), Some((index, _))) = (&mut self.visit_mut().screen, position) {
            list.focus = index;
            if list.lacks_headlines() {
                self.reload(Reload::Marks, |_| {});
            }
        }
    }

    /// Home goes to the first story and End to the last.
    pub(in crate::app) fn jump_in_list(&mut self, direction: Direction) {
        if let Screen::Stories(list) = &mut self.visit_mut().screen {
            list.focus = if direction == Direction::Forward { list.ids.len() } else { 0 };
            self.reload(Reload::Marks, |app| app.aim_at(Aim::Start));
        }
    }

    pub(in crate::app) fn neighbouring_story(&mut self, direction: Direction) {
        let Some(list) = self.list() else { return };
        let index = match direction {
            Direction::Forward => Some(list.focus + 1).filter(|&next| next < list.ids.len()),
            Direction::Back => list.focus.checked_sub(1),
        };
        match index {
            None => self.move_to(None, direction),
            Some(index) if self.screen() == ScreenKind::Stories => {
                self.aim_at(Aim::Row(RowId::Story(list.ids[index]), 0));
            }
            Some(_) if self.visit().page.story.is_none() => self.fail(&message!("no-story-here")),
            Some(index) => self.go_along(move |_, _| Ok(Some(index)), |_| {}),
        }
    }

    /// Opens the next unread story, or else shows the end of the list.
    pub(in crate::app) fn next_unread_story(&mut self, then: fn(&mut Self)) {
        let open = self.current_story();
        self.go_along(move |engine, list| list.first_unread(engine, list.focus, open), then);
    }

    pub(in crate::app) fn first_unread_story(&mut self, then: fn(&mut Self)) {
        self.go_along(|engine, list| list.first_unread(engine, 0, None), then);
    }

    /// Stories that arrived after the list was made have never been seen, so they stay unread.
    pub(in crate::app) fn mark_listed(&mut self, mark: fn(Vec<StoryId>) -> Change) {
        let Some(list) = self.list() else { return };
        self.change(mark(list.ids.to_vec()), |count| message!("marked-read", count = count));
    }

    /// Shows a story as read before the library has confirmed it.
    pub(in crate::app) fn show_as_read(&mut self, story: StoryId) {
        for visit in &mut self.shelf.visits {
            if let Screen::Stories(list) = &mut visit.screen {
                list.headlines.entry(story).and_modify(|headline| headline.state = ReadState::Read);
            }
        }
    }

    fn main_list(&self) -> Option<&Stories> {
        match &self.shelf.visits[0].screen {
            Screen::Stories(list) => Some(list),
            _ => None,
        }
    }

    fn go_along(
        &mut self,
        choose: impl FnOnce(&Engine, &Stories) -> Result<Option<usize>, Fault> + Send + 'static,
        then: fn(&mut Self),
    ) {
        let Some(list) = self.list().cloned() else { return self.stop_reading() };
        let question = move |engine: &mut Engine| {
            let index = choose(engine, &list)?;
            let summary = index.map(|index| Summary::load(engine, list.ids[index])).transpose()?;
            Ok((list.around(engine, index.unwrap_or(usize::MAX))?, summary))
        };
        self.ask(question, move |app, (list, summary)| {
            app.close_down_to(ScreenKind::Stories);
            *app.screen_mut() = Screen::Stories(list);
            match summary {
                Some(summary) => {
                    app.aim_at(Aim::Row(RowId::Story(summary.id()), 0));
                    app.open(Screen::Story(summary));
                }
                None => app.aim_at(Aim::Row(RowId::Named(END.into()), 0)),
            }
            then(app);
        });
    }
}

impl Stories {
    fn first_unread(&self, engine: &Engine, from: usize, except: Option<StoryId>) -> Result<Option<usize>, Fault> {
        for ids in self.ids.get(from..).unwrap_or_default().chunks(REACH) {
            let is_wanted = |headline: &&Headline| headline.state != ReadState::Read && Some(headline.id) != except;
            if let Some(headline) = engine.headlines(ids)?.iter().find(is_wanted) {
                return Ok(self.ids.iter().position(|&id| id == headline.id));
            }
        }
        Ok(None)
    }
}
