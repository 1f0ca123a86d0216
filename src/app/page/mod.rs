//! What a screen says, as one column of rows. Eye, voice and screen reader are all served from it.

mod row;
mod span;

pub use row::{Lead, Role, Row, RowId};
pub use span::Ink;

use super::App;
use super::map::Picture;
use crate::engine;
use crate::model::{Command, Language, Message, Quote, StoryId};

/// How a page moves under the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flow {
    /// The focus stays at a steady height, and the rows move.
    #[default]
    List,
    /// The rows stay, until the page is turned.
    Text,
    /// Only the focused row is shown.
    Single,
    /// The text runs by on one line.
    Ticker,
}

/// One screen's content. It always has a row.
#[derive(Default)]
pub struct Page {
    pub flow: Flow,
    pub title: String,
    pub rows: Vec<Row>,
    /// For the status line, the most useful first.
    pub status: Vec<String>,
    /// The note among them that says what the keys do.
    pub(super) key_note: Option<String>,
    /// The language of the program's own words.
    pub language: Language,
    /// The rows as a mind map, when they fit as one.
    pub picture: Option<Picture>,
    /// How the screen is worked, spoken on arrival.
    pub guidance: Option<String>,
    /// The row that has the focus on arrival.
    pub(super) start: usize,
    /// The story that the whole page is about.
    pub(super) story: Option<StoryId>,
}

impl Page {
    pub(super) fn new(app: &App, flow: Flow, title: String) -> Self {
        Self { flow, title, language: app.settings.language, ..Self::default() }
    }

    /// A list under its title, with the focus on the row after it.
    pub(super) fn list(app: &App, title: &Message) -> Self {
        let mut page = Self::new(app, Flow::List, app.say(title));
        page.add(Role::Title, title);
        page.start_here();
        page
    }

    /// Adds a row in the program's own words.
    pub(super) fn add(&mut self, role: Role, label: &Message) -> &mut Row {
        self.quote(role, label.translate(self.language), Some(self.language))
    }

    /// Adds a row of someone else's words.
    pub(super) fn quote(&mut self, role: Role, label: impl Into<String>, language: Option<Language>) -> &mut Row {
        self.rows.push_mut(Row::new(role, label.into(), language, self.language))
    }

    /// Adds a row with a name or a keyword, which comes without its language.
    pub(super) fn name(&mut self, role: Role, name: &str) -> &mut Row {
        self.quote(role, name, Some(engine::language_of_name(name, self.language)))
    }

    /// Adds a sentence of an article. Enter opens the full text there.
    pub(super) fn sentence(&mut self, quote: &Quote, language: Option<Language>) -> &mut Row {
        let (article, index) = (quote.article, quote.sentence);
        let row = self.quote(Role::Text, &quote.text, language).known_as(RowId::Sentence(article, index));
        row.opens(move |app| app.open_full_text(article, Some(index)))
    }

    pub(super) fn button(&mut self, label: &Message, action: impl Fn(&mut App) + 'static) -> &mut Row {
        self.add(Role::Button, label).opens(action)
    }

    pub(super) fn command(&mut self, command: Command) -> &mut Row {
        self.button(&command.label(), move |app| app.run(command))
    }

    /// Gives the focus to the next row that is added.
    pub(super) fn start_here(&mut self) {
        self.start = self.rows.len();
    }

    pub(super) fn note(&mut self, status: &Message) {
        self.status.push(status.translate(self.language));
    }

    pub(super) fn note_keys(&mut self, keys: &Message) {
        self.note(keys);
        self.key_note = self.status.last().cloned();
    }

    /// Says how the screen is worked, on the status line and aloud.
    pub(super) fn guide(&mut self, guidance: &Message) {
        self.note_keys(guidance);
        self.guidance.clone_from(&self.key_note);
    }

    /// Tells each choice of a list its place among them, unless the screen has done so.
    pub(super) fn numbered(mut self) -> Self {
        if self.flow == Flow::List && self.rows.iter().all(|row| row.position.is_none()) {
            let choices: Vec<_> =
                self.rows.iter_mut().filter(|row| row.action.is_some() && row.role != Role::Field).collect();
            let count = choices.len();
            for (index, row) in choices.into_iter().enumerate() {
                row.position = Some((index, count));
            }
        }
        self
    }

    /// The index of a row. Of namesakes, it is the one nearest to `near`.
    pub(super) fn find(&self, id: &RowId, near: usize) -> Option<usize> {
        (0..self.rows.len()).filter(|&index| self.rows[index].id == *id).min_by_key(|index| index.abs_diff(near))
    }

    /// The number of rows before the buttons that follow a text.
    pub(super) fn text_length(&self) -> usize {
        self.rows.iter().position(|row| row.role == Role::Button).unwrap_or(self.rows.len())
    }
}

/// Joins phrases as sentences, so that a voice pauses between them.
pub fn as_sentences<S: AsRef<str>>(phrases: impl IntoIterator<Item = S>) -> String {
    let mut text = String::new();
    for phrase in phrases {
        let phrase = phrase.as_ref().trim();
        if !text.is_empty() && !phrase.is_empty() {
            text.push_str(if text.ends_with(['.', '!', '?', '…', ':']) { " " } else { ". " });
        }
        text.push_str(phrase);
    }
    text
}
