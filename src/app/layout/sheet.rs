//! A page as lines under a view of some height. All paging is by whole lines, and skips none.

use std::cell::RefCell;
use std::collections::HashMap;
use std::iter::successors;
use std::ops::Range;
use std::rc::Rc;

use super::{Metrics, Ruler};
use crate::app::page::{Flow, Lead, Page, Role, Row};

/// A list keeps this many lines above its focus: room for a usual headline and its state.
const LINES_ABOVE_FOCUS: f32 = 3.0;
/// With fewer lines in view, none can be spared for the row above the focus.
const LEAST_LINES_FOR_ANCHOR: f32 = 9.0;

/// A character of a row. Unlike a line, it stays put when the text is set anew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub row: usize,
    pub offset: usize,
}

/// A line of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub row: usize,
    pub number: usize,
}

/// A page being measured. Only the rows that a question touches are ever set.
pub struct Sheet<'a> {
    pub page: &'a Page,
    pub metrics: &'a Metrics,
    pub ruler: &'a dyn Ruler,
    pub height: f32,
    pub cursor: Cursor,
    /// The cursor takes a text a line at a time.
    pub by_line: bool,
    pub measured: RefCell<HashMap<usize, Rc<[usize]>>>,
}

impl Cursor {
    pub fn at(row: usize) -> Self {
        Self { row, offset: 0 }
    }
}

impl Sheet<'_> {
    /// The lines that the focus covers with the cursor there: the rest of the row, or as much as the view holds.
    pub fn covered(&self, cursor: Cursor) -> Range<usize> {
        let (line, count) = (self.line_of(cursor).number, self.starts(cursor.row).len());
        let reach = self.reach(cursor.row);
        let first = if self.row(cursor.row).role == Role::Field { line - line % reach } else { line };
        first..count.min(first + reach)
    }

    /// The same in characters, without a limit at the row's end.
    pub fn covered_characters(&self, cursor: Cursor) -> Range<usize> {
        cursor.offset..self.starts(cursor.row).get(self.covered(cursor).end).copied().unwrap_or(usize::MAX)
    }

    /// One step down.
    pub fn after(&self, cursor: Cursor) -> Option<Cursor> {
        self.below(Line { row: cursor.row, number: self.covered(cursor).end - 1 }).map(|line| self.cursor_at(line))
    }

    /// One step up. In a list, that is always to the start of the row above.
    pub fn before(&self, cursor: Cursor) -> Option<Cursor> {
        let line = self.above(Line { row: cursor.row, number: self.covered(cursor).start })?;
        let reach = self.reach(line.row);
        let starts_over = line.row != cursor.row && self.page.flow == Flow::List;
        Some(self.cursor_at(Line { number: if starts_over { 0 } else { line.number - line.number % reach }, ..line }))
    }

    /// The lines in view, each with its distance from the top.
    pub fn view(&self, top: Cursor) -> Vec<(Line, f32)> {
        let focus = Line { row: self.cursor.row, number: self.covered(self.cursor).start };
        match self.page.flow {
            Flow::Text => self.lines_from(self.line_of(top), 0.0),
            Flow::List => self.list_view(focus),
            Flow::Single | Flow::Ticker => {
                self.lines_from(focus, 0.0).into_iter().take(self.covered(self.cursor).len()).collect()
            }
        }
    }

    /// The top of a text that shows the focus, turning the page only if it must.
    pub fn top_showing_focus(&self, top: Cursor) -> Cursor {
        let covered = self.covered(self.cursor);
        let [first, last] = [covered.start, covered.end - 1].map(|number| Line { row: self.cursor.row, number });
        if first < self.line_of(top) {
            self.top_ending_with(last)
        } else if self.lines_from(self.line_of(top), 0.0).iter().any(|&(line, _)| line == last) {
            top
        } else if self.below(last).is_none() && self.row(last.row).role == Role::Button {
            self.top_ending_with(last)
        } else {
            self.cursor_at(first)
        }
    }

    /// Where the page after this view begins.
    pub fn next_page(&self, top: Cursor) -> Option<Cursor> {
        let unseen = self.below(self.view(top).last()?.0)?;
        let keeps_rows_whole = self.page.flow == Flow::List && unseen.row != self.cursor.row;
        Some(if keeps_rows_whole { Cursor::at(unseen.row) } else { self.cursor_at(unseen) })
    }

    /// Where the page before this view begins.
    pub fn previous_page(&self, top: Cursor) -> Option<Cursor> {
        if self.page.flow != Flow::Text {
            let distance = if self.page.flow == Flow::List { self.height } else { 0.0 };
            let (line, _) = self.highest_line_above(self.line_of(self.cursor), distance);
            return self.before(self.cursor).map(|step| step.min(Cursor::at(line.row + usize::from(line.number > 0))));
        }
        self.above(self.line_of(top)).map(|last| self.top_ending_with(last))
    }

    pub fn line_of(&self, cursor: Cursor) -> Line {
        let number = self.starts(cursor.row).partition_point(|&start| start <= cursor.offset).saturating_sub(1);
        Line { row: cursor.row, number }
    }

    pub fn cursor_at(&self, line: Line) -> Cursor {
        Cursor { row: line.row, offset: self.starts(line.row)[line.number] }
    }

    pub fn below(&self, Line { row, number }: Line) -> Option<Line> {
        if number + 1 < self.starts(row).len() {
            Some(Line { row, number: number + 1 })
        } else {
            (row + 1 < self.page.rows.len()).then_some(Line { row: row + 1, number: 0 })
        }
    }

    pub fn above(&self, Line { row, number }: Line) -> Option<Line> {
        match number.checked_sub(1) {
            Some(number) => Some(Line { row, number }),
            None => row.checked_sub(1).map(|row| Line { row, number: self.starts(row).len() - 1 }),
        }
    }

    pub fn height_of(&self, line: Line) -> f32 {
        let row = self.row(line.row);
        let has_bar = row.bar.is_some() && line.number + 1 == self.starts(line.row).len();
        self.metrics.line_height(row.role) + if has_bar { self.metrics.bar_height() } else { 0.0 }
    }

    fn top_ending_with(&self, last: Line) -> Cursor {
        self.cursor_at(self.highest_line_above(last, self.height - self.height_of(last)).0)
    }

    fn list_view(&self, focus: Line) -> Vec<(Line, f32)> {
        let from_the_start = self.lines_from(Line::default(), 0.0);
        let shows = |line| from_the_start.iter().any(|&(shown, _)| shown == line);
        let is_whole = from_the_start.last().is_some_and(|&(last, _)| self.below(last).is_none());
        // On arrival the title says which screen this is, if there is room for it.
        let has_title_to_show = focus.row <= self.page.start && matches!(self.row(0).role, Role::Title | Role::Field);
        if is_whole || has_title_to_show && shows(Line { number: self.covered(self.cursor).end - 1, ..focus }) {
            return from_the_start;
        }
        let covered = self.covered(self.cursor).map(|number| self.height_of(Line { number, ..focus }));
        let line_height = self.metrics.line_height(Role::Text);
        let anchor = line_height * LINES_ABOVE_FOCUS + self.metrics.gap(Lead::Paragraph);
        let anchor = if self.height >= line_height * LEAST_LINES_FOR_ANCHOR { anchor } else { 0.0 };
        let anchor = anchor.min(self.height - covered.sum::<f32>()).max(0.0);
        let (top, distance) = self.highest_line_above(focus, anchor);
        let mut lines = self.lines_from(top, if top == Line::default() { 0.0 } else { anchor - distance });
        // The tail of a headline means nothing without its start.
        lines.retain(|(line, _)| top.number == 0 || line.row != top.row || line.row == focus.row);
        lines
    }

    fn lines_from(&self, top: Line, margin: f32) -> Vec<(Line, f32)> {
        let next = |&(line, y): &(Line, f32)| {
            let below = self.below(line)?;
            let y = y + self.height_of(line) + self.gap_above(below);
            (y + self.height_of(below) <= self.height).then_some((below, y))
        };
        successors(Some((top, margin)), next).collect()
    }

    /// The highest line that starts at most `limit` above `line`, and how far above that is.
    fn highest_line_above(&self, line: Line, limit: f32) -> (Line, f32) {
        let next = |&(line, distance): &(Line, f32)| {
            let above = self.above(line)?;
            Some((above, distance + self.gap_above(line) + self.height_of(above))).filter(|&(_, far)| far <= limit)
        };
        successors(Some((line, 0.0)), next).last().unwrap_or((line, 0.0))
    }

    fn gap_above(&self, line: Line) -> f32 {
        if line.number > 0 || line.row == 0 {
            return 0.0;
        }
        let (above, row) = (self.row(line.row - 1), self.row(line.row));
        let has_several_parts = |row: &Row| row.detail.is_some() || row.excerpt.is_some();
        let needs_air = self.page.flow == Flow::List && (has_several_parts(above) || has_several_parts(row));
        self.metrics.gap(if needs_air && row.lead == Lead::Close { Lead::Paragraph } else { row.lead })
    }

    /// How many lines of a row one step takes.
    fn reach(&self, index: usize) -> usize {
        let row = self.row(index);
        if self.by_line && row.role == Role::Text {
            return 1;
        }
        let room = self.height - row.bar.map_or(0.0, |_| self.metrics.bar_height());
        let line_height = self.metrics.line_height(row.role);
        (1..=self.starts(index).len()).rfind(|&lines| lines as f32 * line_height <= room).unwrap_or(1)
    }

    fn row(&self, index: usize) -> &Row {
        &self.page.rows[index]
    }

    fn starts(&self, index: usize) -> Rc<[usize]> {
        let measure = || match self.page.flow {
            _ if self.page.picture.is_some() => Rc::from([0]),
            Flow::Ticker if self.row(index).role != Role::Button => Rc::from([0]),
            _ => self.ruler.line_starts(self.row(index), index == self.cursor.row, self.metrics).into(),
        };
        Rc::clone(self.measured.borrow_mut().entry(index).or_insert_with(measure))
    }
}
