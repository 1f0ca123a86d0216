//! One stop of the focus.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::as_sentences;
use crate::app::App;
use crate::message;
use crate::model::{ArticleId, Language, Message, StoryId};
use crate::settings::{Direction, Setting};

type Action = Rc<dyn Fn(&mut App)>;
type Adjustment = Rc<dyn Fn(&mut App, Direction)>;

/// What keeps the focus on a row when its page is built anew, or the program starts again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowId {
    Story(StoryId),
    Sentence(ArticleId, usize),
    Named(String),
}

/// What a row is to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Title,
    Text,
    /// A heading inside a text.
    Heading,
    /// A story, a feed, a keyword: one of many.
    Item,
    Button,
    /// A name with its value.
    Setting,
    Field,
}

/// What parts a row from the one above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Close,
    Paragraph,
    Rule,
}

/// A label, perhaps with a value after it, a quoted sentence under it, and last its state in words.
pub struct Row {
    pub id: RowId,
    pub role: Role,
    pub lead: Lead,
    pub label: String,
    pub value: Option<String>,
    pub excerpt: Option<String>,
    pub detail: Option<String>,
    /// The language of the label and the excerpt.
    pub language: Option<Language>,
    /// Its index among its like, and their number.
    pub position: Option<(usize, usize)>,
    /// Its depth in an outline.
    pub depth: u8,
    /// An item that is set in the weight of body text.
    pub is_light: bool,
    /// The share of the column that a bar under it fills.
    pub bar: Option<f32>,
    /// The characters of a field's value that stand before the caret.
    pub caret: usize,
    /// Heard, and shown on the status line, but not drawn in the row.
    pub hint: Option<String>,
    pub(super) own_language: Language,
    pub(in crate::app) action: Option<Action>,
    pub(in crate::app) adjustment: Option<Adjustment>,
    /// A value that is tried out while the row has the focus.
    pub(in crate::app) preview: Option<(Setting, String)>,
    /// The outlet that a sentence comes from.
    pub(in crate::app) source: Option<String>,
}

impl Role {
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Item | Self::Button | Self::Setting)
    }
}

impl Row {
    pub(in crate::app) fn new(role: Role, label: String, language: Option<Language>, own_language: Language) -> Self {
        Self {
            id: RowId::Named(label.clone()),
            role,
            lead: Lead::Close,
            label,
            value: None,
            excerpt: None,
            detail: None,
            language,
            position: None,
            depth: 0,
            is_light: false,
            bar: None,
            caret: 0,
            hint: None,
            own_language,
            action: None,
            adjustment: None,
            preview: None,
            source: None,
        }
    }

    /// All that a screen reader should say: the label first, then state and position.
    pub fn name(&self) -> String {
        let heading = match &self.value {
            Some(value) if self.role != Role::Field => format!("{}: {value}", self.label),
            _ => self.label.clone(),
        };
        as_sentences([Some(heading), self.excerpt.clone(), self.detail.clone(), self.whereabouts()].iter().flatten())
    }

    /// Its hint, or else "2 of 31".
    pub(in crate::app) fn whereabouts(&self) -> Option<String> {
        let position = |(index, count): (usize, usize)| message!("position", number = index + 1, count = count);
        self.hint.clone().or_else(|| Some(position(self.position?).translate(self.own_language)))
    }

    pub(in crate::app) fn known_as(&mut self, id: RowId) -> &mut Self {
        self.id = id;
        self
    }

    pub(in crate::app) fn led_by(&mut self, lead: Lead) -> &mut Self {
        self.lead = lead;
        self
    }

    pub(in crate::app) fn valued(&mut self, value: &Message) -> &mut Self {
        self.value = Some(value.translate(self.own_language));
        self
    }

    /// Adds a phrase to the line of state.
    pub(in crate::app) fn detailed(&mut self, phrase: &Message) -> &mut Self {
        self.detail = Some(as_sentences(self.detail.take().into_iter().chain([phrase.translate(self.own_language)])));
        self
    }

    /// Sets what Enter does.
    pub(in crate::app) fn opens(&mut self, action: impl Fn(&mut App) + 'static) -> &mut Self {
        self.action = Some(Rc::new(action));
        self
    }

    /// Sets what Left and Right do.
    pub(in crate::app) fn adjusts(&mut self, adjustment: impl Fn(&mut App, Direction) + 'static) -> &mut Self {
        self.adjustment = Some(Rc::new(adjustment));
        self
    }
}
