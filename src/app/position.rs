//! Keeps the cursor over a restart.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::screens::{Article, Screen, ScreenKind, Stories, Summary};
use super::shelf::{Overview, ShelfKind};
use super::visit::{Aim, Visit};
use super::worker::Fault;
use super::{App, RowId};
use crate::engine::Engine;
use crate::model::{ArticleId, StoryFilter, StoryId, Time};

/// A move is saved this long after it, so that a run of keys costs one write.
const DELAY: TimeDelta = TimeDelta::seconds(2);

type Spot = Option<(RowId, usize)>;

/// The list, and the story and the article that were open on it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    filter: StoryFilter,
    in_list: Spot,
    story: Option<(StoryId, Spot)>,
    article: Option<(ArticleId, Spot)>,
}

/// The position as last seen, and when it must be saved.
#[derive(Default)]
pub struct Bookmark {
    position: Option<Position>,
    due: Option<Time>,
}

impl Bookmark {
    pub fn due(&self) -> Option<Time> {
        self.due
    }
}

impl Position {
    pub fn parse(stored: Option<&str>) -> Self {
        stored.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }

    /// The screens to open. A story or an article that has gone since is left out.
    pub fn load(self, engine: &Engine, overview: &Overview) -> Result<Vec<(Screen, Spot)>, Fault> {
        let focus = match self.in_list {
            Some((RowId::Story(story), _)) => Some(story),
            _ => None,
        };
        let list = Stories::load(engine, Stories::still_valid(self.filter, overview), focus)?;
        let story = self.story.and_then(|(id, spot)| Some((Screen::Story(Summary::load(engine, id).ok()?), spot)));
        let article =
            self.article.and_then(|(id, spot)| Some((Screen::FullText(Article::load(engine, id).ok()?), spot)));
        Ok([Some((Screen::Stories(list), focus.and(self.in_list))), story, article].into_iter().flatten().collect())
    }

    fn of(visits: &[Visit]) -> Option<Self> {
        let Screen::Stories(list) = &visits[0].screen else { return None };
        let mut position = Self { filter: list.filter()?.clone(), in_list: visits[0].spot(), ..Self::default() };
        for visit in visits {
            match &visit.screen {
                Screen::Story(summary) => position.story = Some((summary.id(), visit.spot())),
                Screen::FullText(article) => position.article = Some((article.id(), visit.spot())),
                _ => {}
            }
        }
        // A library without a position gets the first run again, as it should until that is finished.
        visits.iter().all(|visit| ScreenKind::from(&visit.screen) != ScreenKind::FirstRun).then_some(position)
    }
}

impl App {
    pub(super) fn restore(&mut self, screens: Vec<(Screen, Spot)>) {
        let visit = |(screen, spot): (Screen, Spot)| Visit {
            aim: Some(spot.map_or(Aim::Start, |(row, offset)| Aim::Row(row, offset))),
            ..Visit::new(screen)
        };
        self.shelf.visits = screens.into_iter().map(visit).collect();
    }

    pub(super) fn note_position(&mut self) {
        let position = Position::of(&self.shelf.visits).filter(|_| self.shelf.kind == ShelfKind::Own);
        if position.is_some() && position != self.bookmark.position {
            self.bookmark = Bookmark { position, due: self.bookmark.due.or(Some(self.now + DELAY)) };
        }
    }

    pub(super) fn save_position_if_due(&mut self) {
        if self.bookmark.due.is_some_and(|due| due <= self.now) {
            self.save_position();
        }
    }

    pub(super) fn save_position(&mut self) {
        let position = self.bookmark.due.take().and(self.bookmark.position.as_ref());
        if let Some(text) = position.and_then(|position| serde_json::to_string(position).ok()) {
            // Nobody asked for this write, so its failure must not take the focus. The next move tries again.
            self.write(move |engine| Ok(engine.set_position(&text).ok()), |_, _| {});
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.save_position();
    }
}
