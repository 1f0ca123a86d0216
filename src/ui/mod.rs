//! The window: draws the [`App`]'s view, publishes it to screen readers and magnifiers, and passes on what the
//! reader does. Every screen is a column of rows or a map, so no screen has drawing code of its own.

mod accessibility;
mod atlas;
mod events;
mod fonts;
mod hyphenation;
mod lost_key;
mod map;
mod native;
mod painter;
mod system_theme;
mod thrift;
mod typesetter;

use std::sync::Arc;

use egui::{Context, Ui, ViewportCommand};

pub use native::{NoWindow, has_display, run};

use self::atlas::Atlas;
use self::events::Events;
use self::painter::Painter;
use self::thrift::Thrift;
use self::typesetter::Typesetter;
use crate::app::{App, Effect, Start, Surroundings};
use crate::model::Time;

/// The app in an egui context, with or without a real window around it.
pub struct Window {
    app: App,
    events: Events,
    /// Known from the first frame on.
    size: Option<[f32; 2]>,
    thrift: Thrift,
}

impl Window {
    /// Only a window on a real desktop should heed that desktop's screen reader and magnifier.
    pub fn new(context: &Context, start: Start, is_on_desktop: bool, now: Time) -> Self {
        let thrift = Thrift::begin();
        context.set_fonts(fonts::definitions());
        context.options_mut(|options| options.zoom_with_keyboard = false);
        // Large print gains nothing from four versions of each letter, and a new size is drawn sooner with one.
        context.all_styles_mut(|style| style.visuals.text_options.subpixel_binning = false);
        context.add_plugin(accessibility::Publisher::new(is_on_desktop));
        let sleeper = context.clone();
        let surroundings = Surroundings {
            ruler: Box::new(Typesetter::new(context)),
            wake: Arc::new(move || sleeper.request_repaint()),
            is_on_desktop,
        };
        let window = Self { app: App::new(start, surroundings, now), events: Events::default(), size: None, thrift };
        context.add_plugin(Atlas::default());
        window.size_atlas(context);
        window
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// One pass of a frame.
    pub fn show(&mut self, ui: &mut Ui, now: Time) {
        let context = ui.ctx().clone();
        let size = *self.size.insert(context.content_rect().size().into());
        let is_watched = accessibility::is_requested(&context);
        self.app.expect_screen_reader(is_watched);
        for input in context.input(|state| self.events.inputs(&state.raw)) {
            self.app.send(input);
        }
        while self.app.advance_until_resized(now, size).is_break() {
            if context.current_pass_index() == 0 {
                self.size_atlas(&context);
                return context.request_discard("letters of a new size go in a new texture, which takes a new pass");
            }
        }
        self.serve_app(&context);
        self.size_atlas(&context);

        let view = self.app.view();
        let drawn = Painter::new(ui.painter(), &view, self.app.settings()).draw();
        if self.app.takes_text() {
            context.output_mut(|output| output.ime = Some(drawn.input_method()));
        }
        self.events.targets = drawn.targets(&view);
        self.events.nodes =
            if is_watched { accessibility::publish(&context, &self.app, &view, &drawn) } else { Vec::new() };
    }

    fn size_atlas(&self, context: &Context) {
        context.plugin::<Atlas>().lock().text_size = self.app.settings().text_size.get().into();
    }

    /// Keeps the app going, also while the window is hidden and has no frames.
    fn advance(&mut self, context: &Context, now: Time) {
        let Some(size) = self.size else { return };
        self.app.advance(now, size);
        self.serve_app(context);
    }

    /// Does what the app has asked of the window, and wakes it for its next work.
    fn serve_app(&mut self, context: &Context) {
        self.thrift.follow(&self.app);
        for effect in self.app.take_effects() {
            match effect {
                Effect::Copy(text) => context.copy_text(text),
                Effect::RequestPaste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
                Effect::ToggleFullScreen => {
                    let is_full = context.input(|state| state.viewport().fullscreen) == Some(true);
                    context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
                }
                Effect::Quit => context.send_viewport_cmd(ViewportCommand::Close),
            }
        }
        if let Some(delay) = self.app.time_to_next_work() {
            context.request_repaint_after(delay);
        }
    }
}
