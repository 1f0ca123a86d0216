//! The ticker: a full text running by on one line, for readers who would rather hold their gaze still.

use super::layout::{Area, Cursor, Placed};
use super::{App, Flow};
use crate::model::Time;
use crate::settings::Direction;

/// At the usual speed, in ems: about 80 words a minute.
const TRAVEL_PER_SECOND: f32 = 4.0;
/// A stall must not carry words past unseen.
const LONGEST_STEP_SECONDS: f32 = 0.1;

/// How far the focused sentence has run.
#[derive(Default)]
pub struct Ticker {
    is_running: bool,
    /// The visit and the row that `travelled` belongs to.
    place: (u64, usize),
    travelled_ems: f32,
    last_step: Option<Time>,
}

impl Ticker {
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn toggle(&mut self) {
        self.is_running = !self.is_running;
    }
}

impl App {
    pub(super) fn run_ticker(&mut self) {
        let place = (self.visit().id, self.visit().cursor.row);
        self.ticker.is_running &= self.visit().page.flow == Flow::Ticker && self.is_in_text();
        self.ticker.travelled_ems = self.travelled() / self.metrics.size;
        self.ticker.place = place;
        let last_step = std::mem::replace(&mut self.ticker.last_step, self.ticker.is_running.then_some(self.now));
        let Some(last_step) = last_step.filter(|_| self.ticker.is_running) else { return };
        let seconds = (self.now - last_step).as_seconds_f32().clamp(0.0, LONGEST_STEP_SECONDS);
        self.ticker.travelled_ems += seconds * TRAVEL_PER_SECOND * self.settings.ticker_speed.share();
        let beyond = self.ticker.travelled_ems - self.ticker_length(place.1) / self.metrics.size;
        if beyond >= 0.0 {
            self.ticker = Ticker { place: (place.0, place.1 + 1), travelled_ems: beyond, ..self.ticker };
            let next = Some(Cursor::at(place.1 + 1)).filter(|next| next.row < self.visit().page.rows.len());
            self.move_to(next, Direction::Forward);
            self.settle();
        }
    }

    /// The focused sentence and as many after it as reach into the column.
    pub(super) fn ticker_view(&self) -> (Vec<Placed>, Placed) {
        let (column, first) = (self.metrics.column, self.visit().cursor.row);
        let middle = column.top + self.sheet().height / 2.0;
        let line = |index: usize| {
            let height = self.metrics.line_height(self.visit().page.rows[index].role);
            Area { top: (middle - height / 2.0).round(), height, ..column }
        };
        let mut left = column.left - self.travelled();
        let place = |index| {
            let area = Area { left, width: self.ticker_length(index), ..line(index) };
            left = area.right();
            (area.left < column.right()).then_some(Placed { index, lines: 0..1, area })
        };
        let rows = (first..self.visit().page.text_length()).map_while(place).collect();
        (rows, Placed { index: first, lines: 0..1, area: line(first) })
    }

    fn travelled(&self) -> f32 {
        let is_same_sentence = self.ticker.place == (self.visit().id, self.visit().cursor.row);
        if is_same_sentence { self.ticker.travelled_ems * self.metrics.size } else { 0.0 }
    }

    fn ticker_length(&self, index: usize) -> f32 {
        self.ruler.row_width(&self.visit().page.rows[index], &self.metrics) + self.metrics.size
    }
}
