//! Moving the cursor by step, by page and by line.

use super::layout::Cursor;
use super::{App, Flow, ScreenKind};
use crate::message;
use crate::model::Command;
use crate::settings::Direction::{self, Back, Forward};

impl App {
    pub(super) fn step(&mut self, direction: Direction) {
        let sheet = self.sheet();
        let target = if direction == Forward { sheet.after(sheet.cursor) } else { sheet.before(sheet.cursor) };
        self.move_to(target, direction);
    }

    pub(super) fn turn_page(&mut self, direction: Direction) {
        let (sheet, top) = (self.sheet(), self.visit().top);
        let turned = if direction == Forward { sheet.next_page(top) } else { sheet.previous_page(top) };
        let end = Cursor::at(if direction == Forward { sheet.page.rows.len() - 1 } else { 0 });
        let is_ahead = |end: &Cursor| if direction == Forward { *end > sheet.cursor } else { *end < sheet.cursor };
        let target = turned.or(Some(end).filter(is_ahead));
        self.visit_mut().top = turned.unwrap_or(top);
        self.move_to(target, direction);
    }

    pub(super) fn jump(&mut self, direction: Direction) {
        if self.screen() == ScreenKind::Stories {
            self.jump_in_list(direction);
        } else {
            let visit = self.visit_mut();
            visit.cursor = Cursor::at(if direction == Forward { visit.page.rows.len() - 1 } else { 0 });
        }
    }

    /// The wheel moves a text by one line and takes the cursor along, and a list by one row.
    pub(super) fn scroll(&mut self, direction: Direction) {
        let (sheet, top) = (self.sheet(), self.visit().top);
        let line = sheet.line_of(top);
        let neighbour =
            if direction == Forward { sheet.next_page(top).and(sheet.below(line)) } else { sheet.above(line) };
        let Some(top) = neighbour.filter(|_| sheet.page.flow == Flow::Text).map(|line| sheet.cursor_at(line)) else {
            return self.step(direction);
        };
        let mut cursor = sheet.cursor.max(top);
        let last = sheet.view(top).last().map_or(line, |&(last, _)| last);
        while cursor > top && (cursor.row, sheet.covered(cursor).end - 1) > (last.row, last.number) {
            cursor = sheet.before(cursor).map_or(top, |before| before.max(top));
        }
        self.visit_mut().top = top;
        self.move_to(Some(cursor), direction);
    }

    /// Space: opens a story, turns its pages, and then goes to the next unread one.
    pub(super) fn read_on(&mut self) {
        if self.visit().page.flow == Flow::Ticker && self.is_in_text() {
            return self.ticker.toggle();
        }
        if self.visit().page.flow == Flow::List || !self.is_in_text() && !self.is_on_a_story() {
            return self.activate();
        }
        let (sheet, top) = (self.sheet(), self.visit().top);
        // A listener has not heard what is merely in view, so for them Space takes one sentence.
        let next = if self.is_by_ear() { sheet.after(sheet.cursor) } else { sheet.next_page(top) };
        match next.filter(|next| next.row < sheet.page.text_length()) {
            Some(_) if self.is_by_ear() => self.step(Forward),
            Some(_) => self.turn_page(Forward),
            None if self.is_on_a_story() => {
                self.finish_story();
                self.next_unread_story(|_| {});
            }
            None => self.run(Command::Back),
        }
    }

    pub(super) fn read_back(&mut self) {
        let is_at_start = if self.is_by_ear() { self.visit().cursor } else { self.visit().top } == Cursor::default();
        if self.screen() == ScreenKind::Story && is_at_start {
            self.neighbouring_story(Back);
        } else if self.is_by_ear() || self.visit().page.flow == Flow::List {
            self.step(Back);
        } else {
            self.turn_page(Back);
        }
    }

    pub(super) fn is_on_a_story(&self) -> bool {
        matches!(self.screen(), ScreenKind::Story | ScreenKind::FullText)
    }

    /// Whether the cursor is on a text, and not yet among the buttons after it.
    pub(super) fn is_in_text(&self) -> bool {
        self.visit().cursor.row < self.visit().page.text_length()
    }

    pub(super) fn move_to(&mut self, target: Option<Cursor>, direction: Direction) {
        let Some(cursor) = target else {
            return self.remark(&if direction == Forward { message!("at-the-end") } else { message!("at-the-top") });
        };
        let was_in_text = self.is_in_text();
        self.visit_mut().cursor = cursor;
        if was_in_text && !self.is_in_text() {
            self.finish_story();
        }
    }
}
