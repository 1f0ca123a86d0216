//! The stack of open screens, each with its own cursor, so that Esc returns to the same place.

use std::sync::atomic::{AtomicU64, Ordering};

use super::layout::Cursor;
use super::screens::{Screen, ScreenKind};
use super::{App, Flow, Page, Role, Row, RowId};

/// One open screen.
pub struct Visit {
    pub id: u64,
    pub screen: Screen,
    pub page: Page,
    pub cursor: Cursor,
    /// The first character in view, in a text.
    pub top: Cursor,
    /// Set when the page must be built anew.
    pub aim: Option<Aim>,
}

/// Where the focus goes in a page that is built anew.
#[derive(Clone)]
pub enum Aim {
    Start,
    /// To the row that has it now, or else to the one that took its place.
    Same,
    Row(RowId, usize),
}

impl Visit {
    pub fn new(screen: Screen) -> Self {
        static VISITS: AtomicU64 = AtomicU64::new(0);
        let id = VISITS.fetch_add(1, Ordering::Relaxed);
        let (cursor, top) = Default::default();
        Self { id, screen, page: Page::default(), cursor, top, aim: Some(Aim::Start) }
    }

    /// The row that has the focus or is about to get it, and the offset in it.
    pub fn spot(&self) -> Option<(RowId, usize)> {
        match &self.aim {
            Some(Aim::Row(id, offset)) => Some((id.clone(), *offset)),
            _ => Some((self.page.rows.get(self.cursor.row)?.id.clone(), self.cursor.offset)),
        }
    }

    pub fn outdate(&mut self) {
        self.aim.get_or_insert(Aim::Same);
    }

    fn replace_page(&mut self, page: Page, aim: &Aim) {
        let last = page.rows.len() - 1;
        let find = |(id, offset): (RowId, usize)| Some(Cursor { row: page.find(&id, self.cursor.row)?, offset });
        let start = Cursor::at(page.start.min(last));
        self.cursor = match aim {
            Aim::Start => start,
            Aim::Same => self.spot().and_then(find).unwrap_or(Cursor::at(self.cursor.row.min(last))),
            Aim::Row(..) => self.spot().and_then(find).unwrap_or(start),
        };
        self.top.row = self.top.row.min(last);
        self.page = page;
        self.aim = None;
    }
}

impl App {
    pub(super) fn visit(&self) -> &Visit {
        self.shelf.visits.last().expect("a shelf always has a screen")
    }

    pub(super) fn visit_mut(&mut self) -> &mut Visit {
        self.shelf.visits.last_mut().expect("a shelf always has a screen")
    }

    /// The screen in view, whose page will be built anew.
    pub(super) fn screen_mut(&mut self) -> &mut Screen {
        let visit = self.visit_mut();
        visit.outdate();
        &mut visit.screen
    }

    pub(super) fn focused_row(&self) -> &Row {
        &self.visit().page.rows[self.visit().cursor.row]
    }

    /// Shows a screen. It takes the place of one of its own kind, so that Esc never walks through repeats.
    pub(super) fn open(&mut self, screen: Screen) {
        self.open_at(screen, Aim::Start);
    }

    pub(super) fn open_at(&mut self, screen: Screen, aim: Aim) {
        let kind = ScreenKind::from(&screen);
        if kind == self.screen() && kind != ScreenKind::Stories {
            self.shelf.visits.pop();
        }
        self.shelf.visits.push(Visit { aim: Some(aim), ..Visit::new(screen) });
        self.rebuild_page();
    }

    /// Leaves the screen in view, unless it is the last.
    pub(super) fn close(&mut self) -> bool {
        let can_close = self.shelf.visits.len() > 1;
        if can_close {
            self.shelf.visits.pop();
            let visit = self.visit_mut();
            if visit.page.flow == Flow::List {
                visit.cursor.offset = 0;
            }
            visit.outdate();
            self.rebuild_page();
        }
        can_close
    }

    /// Leaves screens until one of this kind, or the last, is in view.
    pub(super) fn close_down_to(&mut self, kind: ScreenKind) {
        while self.screen() != kind && self.close() {}
    }

    pub(super) fn aim_at(&mut self, aim: Aim) {
        self.visit_mut().aim = Some(aim);
    }

    pub(super) fn rebuild_page(&mut self) {
        if let Some(aim) = self.visit().aim.clone() {
            let page = self.visit().screen.page(self).numbered();
            self.visit_mut().replace_page(page, &aim);
        }
        // In a field the cursor is the caret.
        let row = self.focused_row();
        if let Some(value) = row.reviewable().filter(|_| row.role == Role::Field) {
            let offset = value.start + row.caret;
            self.visit_mut().cursor.offset = offset;
        }
    }

    pub(super) fn show_focus(&mut self) {
        if self.visit().page.flow == Flow::Text {
            self.visit_mut().top = self.sheet().top_showing_focus(self.visit().top);
        }
    }
}
