//! Sizes the texture in which egui keeps the letters that it has drawn.
//!
//! Left alone, egui makes it as wide as the graphics card allows, and keeps every text size that the reader has
//! tried. It starts afresh when its width changes, so a width that follows the text size holds only that size.

use egui::{Context, Plugin, RawInput};

/// Room for 4,000 square letters, which is several times the alphabets of our languages in both weights.
const SIDE_IN_EMS: f32 = 64.0;
/// What egui assumes of a graphics card that has not said.
const LEAST_SIDE: usize = 2048;

#[derive(Default)]
pub struct Atlas {
    /// In logical pixels.
    pub text_size: f32,
    /// The window system tells it only once.
    largest_side: Option<usize>,
}

impl Plugin for Atlas {
    fn debug_name(&self) -> &'static str {
        "atlas"
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a side is some thousands of pixels")]
    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.largest_side = input.max_texture_side.or(self.largest_side);
        let scale = input.viewport().native_pixels_per_point.unwrap_or(1.0);
        let side = LEAST_SIDE.max((self.text_size * scale * SIDE_IN_EMS) as usize);
        input.max_texture_side = self.largest_side.map(|largest| side.min(largest));
    }
}
