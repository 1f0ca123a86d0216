//! Where a magnifier looks when the focus moves.
//!
//! The magnifiers of GNOME and KDE show the middle of the focus, which hides the start of a long row. So on those
//! desktops a new focus has the bounds of one letter.

use egui::accesskit::NodeId;
use egui::{Context, Rect, Vec2, vec2};

use super::text_runs::area_of_letter;
use crate::app::View;
use crate::ui::painter::Drawn;

/// GNOME ignores a focus that stands where the last one did, even if the reader has panned away since.
const NUDGE: f32 = 2.0;

#[derive(Default)]
pub struct Aim {
    /// The node that has the keyboard, with its visit and row.
    focus: Option<(NodeId, (u64, usize))>,
    target: Option<Target>,
    is_nudged: bool,
}

#[derive(Clone, Copy)]
enum Target {
    Start,
    /// Of a setting that has just changed.
    Value,
}

impl Aim {
    /// The letter to look at, or `None` if the focus keeps all its bounds.
    pub fn letter(&mut self, context: &Context, view: &View, drawn: &Drawn, focus: NodeId) -> Option<Rect> {
        self.follow(context, focus, (view.visit, view.focus.index));
        let shown = drawn.rows.iter().find(|row| row.index == view.focus.index)?;
        // A node of a map is small, and best seen with all its branches.
        let (_, lines) = shown.text.as_ref()?;
        let row = &view.page.rows[shown.index];
        let value = match self.target? {
            Target::Start => None,
            Target::Value => row.value_start().and_then(|start| area_of_letter(row, shown, start)),
        };
        let corner = value.unwrap_or(drawn.focus).min;
        let width = view.metrics.size / 2.0 + if self.is_nudged { NUDGE } else { 0.0 };
        Some(Rect::from_min_size(corner, vec2(width, lines.line_height)))
    }

    fn follow(&mut self, context: &Context, node: NodeId, place: (u64, usize)) {
        let (has_keyboard, has_pointer_moved) =
            context.input(|state| (state.focused, state.pointer.delta() != Vec2::ZERO));
        let before = std::mem::replace(&mut self.focus, has_keyboard.then_some((node, place)));
        if before.map(|(node, _)| node) != self.focus.map(|(node, _)| node) {
            let is_same_row = before.is_some_and(|(_, before)| before == place);
            self.target = Some(if is_same_row { Target::Value } else { Target::Start });
            self.is_nudged ^= has_keyboard;
        } else if has_pointer_moved {
            // A screen reader finds the row under the mouse by its bounds.
            self.target = None;
        }
    }
}
