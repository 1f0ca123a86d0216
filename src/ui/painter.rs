//! Draws a view: its rows, the focus and the status line.

use egui::epaint::StrokeKind;
use egui::output::IMEOutput;
use egui::{Color32, IMEPurpose, Pos2, Rect, Stroke, pos2, vec2};

use super::map;
use super::typesetter::{Lines, Typesetter, colour, line_starts};
use crate::app::{Area, Ink, Input, Lead, Metrics, Placed, Role, StatusLine, View};
use crate::settings::{CursorMark, Direction, Settings};

pub struct Painter<'a> {
    pub canvas: &'a egui::Painter,
    pub view: &'a View<'a>,
    pub typesetter: Typesetter,
    pub background: Color32,
    pub text: Color32,
    pub accent: Color32,
    mark: CursorMark,
}

/// Where the text of a frame came to stand.
pub struct Drawn {
    /// One for each of the view's rows.
    pub rows: Vec<DrawnRow>,
    /// Tight around the words under the cursor.
    pub focus: Rect,
    caret: Option<Rect>,
}

pub struct DrawnRow {
    pub index: usize,
    pub bounds: Rect,
    /// A node of a map has none.
    pub text: Option<(Pos2, Lines)>,
}

pub fn rect(area: Area) -> Rect {
    Rect::from_min_size(pos2(area.left, area.top), vec2(area.width, area.height))
}

impl<'a> Painter<'a> {
    pub fn new(canvas: &'a egui::Painter, view: &'a View, settings: &Settings) -> Self {
        let palette = settings.palette();
        Self {
            canvas,
            view,
            typesetter: Typesetter::with_inks(canvas.ctx(), palette),
            background: colour(palette.background),
            text: colour(palette.text),
            accent: colour(palette.accent),
            mark: settings.cursor_mark,
        }
    }

    pub fn draw(&self) -> Drawn {
        if let Some(status) = &self.view.status {
            self.status_line(status);
        }
        if let Some(picture) = &self.view.page.picture {
            map::draw(self, picture);
            let node = |placed: &Placed| DrawnRow { index: placed.index, bounds: rect(placed.area), text: None };
            return Drawn {
                rows: self.view.rows.iter().map(node).collect(),
                focus: rect(self.view.focus.area),
                caret: None,
            };
        }
        let rows: Vec<_> =
            self.view.rows.iter().enumerate().map(|(order, placed)| self.row(placed, order > 0)).collect();
        let focus = self.focus();
        let caret = self.caret(&rows);
        if let Some(caret) = caret {
            self.canvas.rect_filled(caret, 0, self.accent);
        }
        Drawn { rows, focus, caret }
    }

    /// The thick frame with a bar on its left.
    pub fn frame(&self, frame: Rect, bar_width: f32, stroke: f32) {
        self.canvas.rect_stroke(frame, stroke * 2.0, Stroke::new(stroke, self.accent), StrokeKind::Inside);
        let bar = self.canvas.with_clip_rect(frame.with_max_x(frame.left() + bar_width).expand2(vec2(0.0, 1.0)));
        bar.rect_filled(frame, stroke * 2.0, self.accent);
    }

    pub fn line(&self, text: &str, ink: Ink) -> Lines {
        Lines::new(&self.typesetter.line(text, ink, self.view.metrics), 0..1, self.view.metrics.tight_line_height())
    }

    fn row(&self, placed: &Placed, has_row_above: bool) -> DrawnRow {
        let (row, metrics) = (&self.view.page.rows[placed.index], self.view.metrics);
        let (origin, lines) = self.set(placed);
        self.text_canvas().galley(origin, lines.galley.clone(), self.text);
        let (area, bounds) = (rect(placed.area), lines.galley.rect.translate(origin.to_vec2()));
        let begins_here = placed.lines.start == 0 && has_row_above && !self.view.is_ticker;
        if row.lead == Lead::Rule && begins_here {
            let y = area.top() - metrics.gap(Lead::Rule) / 2.0;
            self.canvas.hline(area.x_range(), y, Stroke::new((metrics.stroke / 2.0).max(2.0), self.text));
        }
        if let Some(share) = row.bar.filter(|_| area.bottom() > bounds.bottom() + 1.0) {
            let size = vec2((area.width() * share.clamp(0.0, 1.0)).max(metrics.stroke), metrics.bar_height() * 0.7);
            self.canvas.rect_filled(Rect::from_min_size(bounds.left_bottom(), size), metrics.stroke, self.accent);
        }
        DrawnRow { index: placed.index, bounds: bounds.intersect(rect(metrics.area)), text: Some((origin, lines)) }
    }

    fn set(&self, placed: &Placed) -> (Pos2, Lines) {
        let (row, metrics) = (&self.view.page.rows[placed.index], self.view.metrics);
        let indent = metrics.indent(row);
        let width = if self.view.is_ticker { f32::INFINITY } else { metrics.column.width - indent };
        let whole = self.typesetter.row(row, placed.index == self.view.focus.index, metrics, width);
        (
            pos2(placed.area.left + indent, placed.area.top),
            Lines::new(&whole, placed.lines.clone(), metrics.line_height(row.role)),
        )
    }

    /// Only a ticker's text ever reaches the sides of the column.
    fn text_canvas(&self) -> egui::Painter {
        let column = rect(self.view.metrics.column).x_range();
        self.canvas.with_clip_rect(if self.view.is_ticker {
            Rect::from_x_y_ranges(column, egui::Rangef::EVERYTHING)
        } else {
            Rect::EVERYTHING
        })
    }

    fn focus(&self) -> Rect {
        let (focus, &Metrics { margin, stroke, .. }) = (&self.view.focus, self.view.metrics);
        let (area, (origin, lines)) = (rect(focus.area), self.set(focus));
        let frame = Rect::from_min_max(area.min - vec2(margin * 0.85, stroke), area.max + vec2(margin * 0.45, stroke));
        let words = lines.galley.rect.translate(origin.to_vec2()).intersect(area);
        let bar_width = (margin * 0.5).round();
        match self.mark {
            CursorMark::Bar => {
                self.canvas.rect_filled(frame.with_max_x(frame.left() + bar_width), stroke, self.accent);
            }
            CursorMark::Underline => {
                for (number, line) in lines.galley.rows.iter().enumerate() {
                    let y = origin.y + (number + 1) as f32 * lines.line_height - stroke / 2.0;
                    let space = line.glyphs.last().filter(|glyph| glyph.chr == ' ');
                    let end = origin.x + space.map_or(line.size.x, |space| space.pos.x);
                    self.canvas.hline(origin.x..=end.min(area.right()), y, Stroke::new(stroke, self.accent));
                }
            }
            CursorMark::Inverted if !self.view.is_ticker => {
                self.canvas.rect_filled(frame, stroke * 2.0, self.text);
                self.canvas.galley_with_override_text_color(origin, lines.galley, self.background);
            }
            CursorMark::Frame | CursorMark::Inverted => self.frame(frame, bar_width, stroke),
        }
        words
    }

    fn caret(&self, rows: &[DrawnRow]) -> Option<Rect> {
        let index = self.view.focus.index;
        let is_field = self.view.page.rows[index].role == Role::Field;
        let (origin, lines) = rows.iter().find(|row| row.index == index && is_field)?.text.as_ref()?;
        let offset = self.view.caret.checked_sub(lines.first_character)?;
        let (number, start) =
            line_starts(&lines.galley).enumerate().take_while(|&(_, start)| start <= offset).last()?;
        let line = &lines.galley.rows[number];
        let x = line.pos.x + line.glyphs.get(offset - start).map_or(line.size.x, |glyph| glyph.pos.x);
        let slot = Rect::from_min_size(
            *origin + vec2(x, number as f32 * lines.line_height),
            vec2(self.view.metrics.stroke, lines.line_height),
        );
        Some(slot.shrink2(vec2(0.0, lines.line_height * 0.1)))
    }

    fn status_line(&self, status: &StatusLine) {
        let metrics = self.view.metrics;
        let area = rect(status.area);
        self.canvas.hline(area.x_range(), area.top() + 1.0, Stroke::new((metrics.stroke / 2.0).max(2.0), self.accent));
        let top = area.top() + metrics.stroke;
        for (number, line) in status.lines.iter().enumerate() {
            let origin = pos2(metrics.column.left, top + number as f32 * metrics.tight_line_height());
            self.canvas.galley(origin, self.line(line, Ink::Accent).galley, self.accent);
        }
        for (_, label, button) in &status.buttons {
            self.canvas.galley(pos2(button.left, top), self.line(label, Ink::StrongAccent).galley, self.accent);
        }
    }
}

impl Drawn {
    /// Tells an input method where to show its candidates.
    pub fn input_method(&self) -> IMEOutput {
        let cursor_rect = self.caret.unwrap_or(self.focus);
        IMEOutput { purpose: IMEPurpose::Normal, rect: self.focus, cursor_rect, should_interrupt_composition: false }
    }

    /// What a click does where. The first that holds the pointer counts.
    pub fn targets(&self, view: &View) -> Vec<(Rect, Input)> {
        let Metrics { size, margin, .. } = *view.metrics;
        let click = |row, arrow| Input::Click { visit: view.visit, row, arrow };
        let mut targets = Vec::new();
        let focused = self.rows.iter().filter(|row| row.index == view.focus.index).filter_map(|row| row.text.as_ref());
        for (origin, line) in
            focused.flat_map(|(origin, lines)| lines.galley.rows.iter().map(move |line| (origin, line)))
        {
            for glyph in line.glyphs.iter().filter(|glyph| matches!(glyph.chr, '‹' | '›')) {
                let arrow = if glyph.chr == '‹' { Direction::Back } else { Direction::Forward };
                let area = glyph.logical_rect().translate(origin.to_vec2() + line.pos.to_vec2());
                targets.push((area.expand2(vec2(size / 2.0, 0.0)), click(view.focus.index, Some(arrow))));
            }
        }
        for (command, _, area) in view.status.iter().flat_map(|status| &status.buttons) {
            targets.push((rect(*area).expand2(vec2(size / 2.0, 0.0)), Input::Command(*command)));
        }
        let reach = if view.page.picture.is_some() {
            vec2(0.0, 0.0)
        } else {
            vec2(margin, view.metrics.gap(Lead::Close) / 2.0)
        };
        targets.extend(view.rows.iter().map(|placed| (rect(placed.area).expand2(reach), click(placed.index, None))));
        targets
    }
}
