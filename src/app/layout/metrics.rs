//! The measures of the page, all derived from the one text size.

use crate::app::page::{Lead, Role, Row};
use crate::settings::{ReadingArea, Settings, Typeface, Weight};

/// The width of an average character of running text, in ems.
const CHARACTER_WIDTH: f32 = 0.53;
/// Andika's accents reach so far that its lines would touch without this much more, in ems.
const ANDIKA_LEADING: f32 = 0.12;
const TITLE_SCALE: f32 = 1.15;
/// Above this size a line holds too few words to spend any width on larger titles.
const LARGEST_SIZE_WITH_TITLES: f32 = 56.0;
/// The status line gives way rather than take more of the height, or be shorter than this.
const STATUS_SHARE: f32 = 0.1;
const STATUS_LEAST_EMS: f32 = 16.0;
/// The share of a side that a narrowed reading area keeps.
const AREA_SHARE: f32 = 0.6;

/// A rectangle in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// Everything that decides where text goes. Lengths are logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    pub size: f32,
    pub typeface: Typeface,
    pub weight: Weight,
    pub letter_spacing: f32,
    pub word_spacing: f32,
    /// The part of the window in use.
    pub area: Area,
    /// Where text may stand, the status line included.
    pub column: Area,
    /// The room to the left of the text, for the focus's bar.
    pub margin: f32,
    /// The thickness of the focus's frame.
    pub stroke: f32,
    line_spacing: f32,
    paragraph_spacing: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn middle(self) -> f32 {
        self.top + self.height / 2.0
    }
}

impl Metrics {
    pub fn new([width, height]: [f32; 2], settings: &Settings) -> Self {
        let size = f32::from(settings.text_size.get());
        let area = reading_area(width, height, settings.reading_area);
        let stroke = (size * 0.11).min(area.width * 0.008).max(3.0).round();
        let margin = (size * 1.1).min(area.width * 0.032).max(14.0).round();
        let padding = stroke * 2.0;
        let letter_spacing = size * settings.letter_spacing.share();
        let longest_line = f32::from(settings.line_width.get()) * (size * CHARACTER_WIDTH + letter_spacing);
        let room = (area.width - margin * 1.6).max(size);
        let width = room.min(longest_line).floor();
        let left = (area.left + margin + (room - width) / 2.0).round();
        Self {
            size,
            typeface: settings.typeface,
            weight: settings.weight,
            letter_spacing,
            word_spacing: size * settings.word_spacing.share(),
            area,
            column: Area { left, top: area.top + padding, width, height: (area.height - padding * 2.0).max(1.0) },
            margin,
            stroke,
            line_spacing: settings.line_spacing.share()
                + if settings.typeface == Typeface::Andika { ANDIKA_LEADING } else { 0.0 },
            paragraph_spacing: settings.paragraph_spacing.share(),
        }
    }

    pub fn size_of(&self, role: Role) -> f32 {
        let is_larger = role == Role::Title && self.size <= LARGEST_SIZE_WITH_TITLES;
        if is_larger { (self.size * TITLE_SCALE).round() } else { self.size }
    }

    pub fn line_height(&self, role: Role) -> f32 {
        (self.size_of(role) * self.line_spacing).min(self.column.height).round()
    }

    /// The line height of the status and of a map's labels, which are never running text.
    pub fn tight_line_height(&self) -> f32 {
        (self.size * 1.3).round()
    }

    pub fn indent(&self, row: &Row) -> f32 {
        f32::from(row.depth) * self.size.min(self.column.width * 0.04)
    }

    pub fn gap(&self, lead: Lead) -> f32 {
        let close = (self.size * 0.25).min(self.margin / 2.0).max(self.stroke * 1.5);
        match lead {
            Lead::Close => close,
            Lead::Paragraph => close + self.size * self.paragraph_spacing,
            Lead::Rule => close * 2.0 + self.size * self.paragraph_spacing.max(0.25),
        }
        .round()
    }

    /// The room for a bar under a row.
    pub fn bar_height(&self) -> f32 {
        (self.size * 0.5).min(self.column.height - self.line_height(Role::Item)).max(0.0).round()
    }

    pub fn has_status_line(&self) -> bool {
        self.tight_line_height() <= self.area.height * STATUS_SHARE && self.column.width >= self.size * STATUS_LEAST_EMS
    }
}

fn reading_area(width: f32, height: f32, choice: ReadingArea) -> Area {
    let whole = Area { left: 0.0, top: 0.0, width, height };
    let (narrow, low) = ((width * AREA_SHARE).round(), (height * AREA_SHARE).round());
    match choice {
        ReadingArea::Whole => whole,
        ReadingArea::Top => Area { height: low, ..whole },
        ReadingArea::Bottom => Area { top: height - low, height: low, ..whole },
        ReadingArea::Left => Area { width: narrow, ..whole },
        ReadingArea::Right => Area { left: width - narrow, width: narrow, ..whole },
        ReadingArea::Centre => {
            Area { left: (width - narrow) / 2.0, top: (height - low) / 2.0, width: narrow, height: low }
        }
    }
}
