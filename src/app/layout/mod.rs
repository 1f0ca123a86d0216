//! Decides what is in view and where. Only a [`Ruler`] knows the fonts.

mod metrics;
mod sheet;
mod status;

use std::cell::RefCell;
use std::ops::Range;

pub use metrics::{Area, Metrics};
pub(super) use sheet::{Cursor, Sheet};
pub(super) use status::Draft;
pub use status::StatusLine;

use super::App;
use super::page::{Flow, Ink, Page, Row};
use crate::settings::CursorStep;

/// Measures text as it will be drawn.
pub trait Ruler {
    /// The offset of the first character of each of the row's lines, of which there is at least one.
    fn line_starts(&self, row: &Row, is_focused: bool, metrics: &Metrics) -> Vec<usize>;

    /// The width of a whole row on one line.
    fn row_width(&self, row: &Row, metrics: &Metrics) -> f32;

    /// The width of a text on one line at body size.
    fn width(&self, text: &str, ink: Ink, metrics: &Metrics) -> f32;
}

/// All that one frame shows.
pub struct View<'a> {
    pub page: &'a Page,
    pub metrics: &'a Metrics,
    /// Differs for each screen that was opened, so that arriving on it is always a move of the focus.
    pub visit: u64,
    pub rows: Vec<Placed>,
    /// The part of the focused row that the cursor covers.
    pub focus: Placed,
    /// The character of that row that has the caret.
    pub caret: usize,
    /// The rows stand side by side on one line.
    pub is_ticker: bool,
    pub status: Option<StatusLine>,
}

/// Some lines of a row, and where they stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub index: usize,
    pub lines: Range<usize>,
    pub area: Area,
}

impl App {
    pub fn view(&self) -> View<'_> {
        let visit = self.visit();
        let (page, cursor) = (&visit.page, visit.cursor);
        let is_ticker = page.flow == Flow::Ticker && self.is_in_text();
        let (rows, focus) = match &page.picture {
            Some(picture) => {
                let nodes = picture.nodes.iter().enumerate();
                let rows: Vec<_> = nodes.map(|(index, node)| Placed { index, lines: 0..1, area: node.area }).collect();
                let focus = rows[cursor.row].clone();
                (rows, focus)
            }
            None if is_ticker => self.ticker_view(),
            None => self.column_view(),
        };
        View {
            page,
            metrics: &self.metrics,
            visit: visit.id,
            rows,
            focus,
            caret: cursor.offset,
            is_ticker,
            status: self.status_line(),
        }
    }

    pub(super) fn sheet(&self) -> Sheet<'_> {
        let visit = self.visit();
        let steps_by_line = self.settings.cursor_step == CursorStep::Line && !self.is_reading_aloud();
        Sheet {
            page: &visit.page,
            metrics: &self.metrics,
            ruler: &*self.ruler,
            height: self.height_above(self.status_line().as_ref()),
            cursor: visit.cursor,
            by_line: steps_by_line && visit.page.flow == Flow::Text,
            measured: RefCell::default(),
        }
    }

    /// The height of the column that a status line leaves.
    pub(super) fn height_above(&self, status: Option<&StatusLine>) -> f32 {
        self.metrics.column.height - status.map_or(0.0, |status| status.area.height)
    }

    fn column_view(&self) -> (Vec<Placed>, Placed) {
        let (sheet, column) = (self.sheet(), self.metrics.column);
        let place = |lines: &[(sheet::Line, f32)]| {
            let ((first, top), (last, last_top)) = (lines[0], lines[lines.len() - 1]);
            let area = Area { top: column.top + top, height: last_top - top + sheet.height_of(last), ..column };
            Placed { index: first.row, lines: first.number..last.number + 1, area }
        };
        let mut lines = sheet.view(self.visit().top);
        let rows = lines.chunk_by(|(one, _), (other, _)| one.row == other.row).map(place).collect();
        let covered = sheet.covered(sheet.cursor);
        lines.retain(|(line, _)| line.row == sheet.cursor.row && covered.contains(&line.number));
        (rows, place(&lines))
    }
}
