//! The status line: what was last announced, or else where the reader is, and two buttons for the mouse.

use super::{Area, Metrics, Ruler};
use crate::app::page::{Ink, as_sentences};
use crate::model::{Command, Language};

/// The status line, as far as it fits. It never cuts a phrase short.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatusLine {
    /// From the rule above it to the bottom of the reading area.
    pub area: Area,
    pub lines: Vec<String>,
    pub buttons: Vec<(Command, String, Area)>,
}

/// What the status line has to say, and the room for it.
pub struct Draft<'a> {
    pub metrics: &'a Metrics,
    pub ruler: &'a dyn Ruler,
    pub language: Language,
}

impl Draft<'_> {
    /// As many of the phrases as one line holds beside the buttons.
    pub fn standing(&self, phrases: &[String]) -> Option<StatusLine> {
        let mut status = self.metrics.has_status_line().then(|| self.with_lines(vec![String::new()]))?;
        let Metrics { column, size, .. } = *self.metrics;
        let mut right = column.right();
        for command in [Command::Menu, Command::Back] {
            let label = command.label().translate(self.language);
            let width = self.ruler.width(&label, Ink::StrongAccent, self.metrics);
            status.buttons.insert(0, (command, label, Area { left: right - width, width, ..status.area }));
            right -= width + size;
        }
        for phrase in phrases {
            let longer = as_sentences([&status.lines[0], phrase]);
            if self.width(&longer) <= right - column.left {
                status.lines[0] = longer;
            }
        }
        Some(status)
    }

    /// The whole text, on at most this many lines.
    pub fn announcing(&self, text: &str, most_lines: usize) -> Option<StatusLine> {
        if let Some(status) = self.standing(&[text.to_owned()]).filter(|status| !status.lines[0].is_empty()) {
            return Some(status);
        }
        let fits = |line: &str| self.width(line) <= self.metrics.column.width;
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
                _ if fits(word) => lines.push(word.to_owned()),
                _ => return None,
            }
        }
        (1..=most_lines).contains(&lines.len()).then(|| self.with_lines(lines))
    }

    fn with_lines(&self, lines: Vec<String>) -> StatusLine {
        let Metrics { area, stroke, .. } = *self.metrics;
        let height = lines.len() as f32 * self.metrics.tight_line_height() + stroke * 2.0;
        StatusLine { area: Area { top: area.bottom() - height, height, ..area }, lines, buttons: Vec::new() }
    }

    fn width(&self, text: &str) -> f32 {
        self.ruler.width(text, Ink::Accent, self.metrics)
    }
}
