//! Sizes the texture in which egui keeps the letters that it has drawn.
//!
//! Left alone, egui makes it as wide as the graphics card allows, and keeps every text size that the reader has
//! tried. It starts afresh when its width changes, so a width that follows the text size holds only that size.

use egui::{Context, Plugin, RawInput, Ui};

/// egui accepts no narrower texture.
const LEAST_SIDE: usize = 1024;
/// Room for over 600 square letters, which is more than a screen shows. egui empties it when it is nearly full.
const FURTHER_EMS: f32 = 24.0;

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
        let side = LEAST_SIDE + (self.text_size * scale * FURTHER_EMS) as usize;
        input.max_texture_side = self.largest_side.map(|largest| side.min(largest));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        // Letters have overwritten each other, and only the next frame starts afresh.
        if ui.fonts(|fonts| fonts.font_atlas_fill_ratio() >= 1.0) {
            ui.request_repaint();
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{RichText, ViewportId};

    use super::*;

    #[test]
    fn only_a_frame_that_overflowed_the_texture_is_drawn_again() {
        let context = Context::default();
        context.set_fonts(crate::ui::fonts::definitions());
        context.add_plugin(Atlas::default());
        let is_drawn_again = |text: &str| {
            let draw = |ui: &mut Ui| {
                ui.label(RichText::new(text).size(700.0));
            };
            let mut output = context.run_ui(RawInput::default(), draw);
            output.textures_delta.clear();
            output.viewport_output[&ViewportId::ROOT].repaint_delay.is_zero()
        };
        assert!((0..5).any(|_| !is_drawn_again("A")));
        assert!(is_drawn_again("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    }
}
