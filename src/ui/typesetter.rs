//! Sets rows in type. Measuring and drawing share this code, so that they always agree.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::PlacedRow;
use egui::text::LayoutJob;
use egui::{Color32, Context, FontId, Galley, TextFormat};

use super::{fonts, hyphenation};
use crate::app::{Ink, Metrics, Role, Row, Ruler};
use crate::settings::{Colour, Palette, Weight};

/// In a narrower line, a number tied to its word would break that word.
const LEAST_EMS_FOR_TIES: f32 = 11.0;
const WIDEST_LETTER_EMS: f32 = 1.5;

pub struct Typesetter {
    context: Context,
    text: Color32,
    accent: Color32,
}

/// Some lines of a row, each centred in its line height, with the first at the origin.
pub struct Lines {
    pub galley: Arc<Galley>,
    /// The offset in the row of the first character.
    pub first_character: usize,
    pub line_height: f32,
}

#[expect(clippy::disallowed_methods, reason = "the one way from the theme to egui")]
pub fn colour(colour: Colour) -> Color32 {
    let [red, green, blue] = colour.channels();
    Color32::from_rgb(red, green, blue)
}

impl Typesetter {
    /// For measuring only.
    pub fn new(context: &Context) -> Self {
        Self { context: context.clone(), text: Color32::PLACEHOLDER, accent: Color32::PLACEHOLDER }
    }

    pub fn with_inks(context: &Context, palette: Palette) -> Self {
        Self { context: context.clone(), text: colour(palette.text), accent: colour(palette.accent) }
    }

    pub fn row(&self, row: &Row, is_focused: bool, metrics: &Metrics, width: f32) -> Arc<Galley> {
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        for span in row.spans(is_focused) {
            let is_state = span.ink == Ink::Accent && width >= metrics.size * LEAST_EMS_FOR_TIES;
            let text = if is_state { with_numbers_tied(&span.text).into() } else { span.text };
            let widest_letter = metrics.size * WIDEST_LETTER_EMS + metrics.letter_spacing;
            let fits = |word: &str| {
                row.role == Role::Field
                    || word.chars().count() as f32 * widest_letter <= width
                    || self.line_as(row.role, word, span.ink, metrics).size().x < width
            };
            self.append(&mut job, &hyphenation::with_breaks(&text, fits), span.ink, row.role, metrics);
        }
        // egui lets a word that is longer than the line overrun by one letter, when a very short word precedes it.
        let fits = |line: &PlacedRow| line.glyphs.iter().all(|glyph| glyph.chr == ' ' || glyph.max_x() <= width + 1.0);
        loop {
            let galley = self.context.fonts_mut(|fonts| fonts.layout_job(job.clone()));
            if galley.rows.iter().all(fits) || job.wrap.max_width < width - metrics.size * WIDEST_LETTER_EMS {
                return hyphenation::without_added_characters(galley);
            }
            job.wrap.max_width -= metrics.size / 4.0;
        }
    }

    /// A text on one line at body size.
    pub fn line(&self, text: &str, ink: Ink, metrics: &Metrics) -> Arc<Galley> {
        self.line_as(Role::Text, text, ink, metrics)
    }

    fn line_as(&self, role: Role, text: &str, ink: Ink, metrics: &Metrics) -> Arc<Galley> {
        let mut job = LayoutJob { break_on_newline: false, ..LayoutJob::default() };
        self.append(&mut job, text, ink, role, metrics);
        self.context.fonts_mut(|fonts| fonts.layout_job(job))
    }

    fn append(&self, job: &mut LayoutJob, text: &str, ink: Ink, role: Role, metrics: &Metrics) {
        let is_bold = metrics.weight == Weight::Bold || matches!(ink, Ink::Strong | Ink::StrongAccent);
        let format = TextFormat {
            font_id: FontId::new(metrics.size_of(role), fonts::family(metrics.typeface, is_bold)),
            color: if matches!(ink, Ink::Accent | Ink::StrongAccent) { self.accent } else { self.text },
            extra_letter_spacing: metrics.letter_spacing,
            ..TextFormat::default()
        };
        if metrics.word_spacing == 0.0 {
            return job.append(text, 0.0, format);
        }
        // The extra room goes before each space, so that it never indents a line.
        let ends = text.match_indices(' ').map(|(index, _)| index).chain([text.len()]);
        let mut start = 0;
        for end in ends.filter(|&end| end > 0) {
            let piece = &text[std::mem::replace(&mut start, end)..end];
            job.append(piece, if piece.starts_with(' ') { metrics.word_spacing } else { 0.0 }, format.clone());
        }
    }
}

impl Ruler for Typesetter {
    fn line_starts(&self, row: &Row, is_focused: bool, metrics: &Metrics) -> Vec<usize> {
        line_starts(&self.row(row, is_focused, metrics, metrics.column.width - metrics.indent(row))).collect()
    }

    fn row_width(&self, row: &Row, metrics: &Metrics) -> f32 {
        self.row(row, false, metrics, f32::INFINITY).size().x
    }

    fn width(&self, text: &str, ink: Ink, metrics: &Metrics) -> f32 {
        self.line(text, ink, metrics).size().x
    }
}

impl Lines {
    pub fn new(whole: &Galley, lines: Range<usize>, line_height: f32) -> Self {
        let first_character = line_starts(whole).nth(lines.start).unwrap_or(0);
        let mut galley = whole.clone();
        galley.rows = whole.rows.iter().take(lines.end).skip(lines.start).cloned().collect();
        for (number, row) in galley.rows.iter_mut().enumerate() {
            row.pos.y = (number as f32 * line_height + (line_height - row.size.y) / 2.0).round();
        }
        let width = galley.rows.iter().map(|row| row.rect().right()).fold(0.0, f32::max);
        galley.rect =
            egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(width, galley.rows.len() as f32 * line_height));
        galley.mesh_bounds = galley.rect.expand(line_height);
        Self { galley: Arc::new(galley), first_character, line_height }
    }
}

/// Keeps "2 hours" on one line.
fn with_numbers_tied(text: &str) -> String {
    let before = std::iter::once(' ').chain(text.chars());
    text.chars()
        .zip(before)
        .map(|(letter, before)| if letter == ' ' && before.is_ascii_digit() { '\u{A0}' } else { letter })
        .collect()
}

pub fn line_starts(galley: &Galley) -> impl Iterator<Item = usize> {
    galley.rows.iter().scan(0, |next, row| Some(std::mem::replace(next, *next + row.char_count_including_newline().0)))
}
