//! The real window: eframe around a [`Window`].

use std::sync::mpsc::{self, Receiver};
use std::thread;

use chrono::Utc;
use egui::{Color32, Context, Shape, Ui, ViewportBuilder, ViewportCommand, ViewportInfo};

use super::typesetter::colour;
use super::{Window, system_theme};
use crate::app::Start;
use crate::message;
use crate::model::{Explain, Message};
use crate::settings::{Theme, WindowPlace};

const NAME: &str = env!("CARGO_PKG_NAME");
const FIRST_SIZE: [f32; 2] = [1280.0, 720.0];
const LEAST_SIZE: [f32; 2] = [320.0, 240.0];

/// The window system gave no window.
#[derive(Debug)]
pub struct NoWindow(eframe::Error);

struct Native {
    window: Window,
    place: WindowPlace,
    /// The last frame's, to which the next is cleared.
    background: Color32,
    has_drawn: bool,
    theme_enquiry: Option<Receiver<Option<Theme>>>,
}

/// Whether there is a desktop to open a window on.
pub fn has_display() -> bool {
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Shows the window until the reader closes it.
pub fn run(start: Start) -> Result<(), NoWindow> {
    let (context, place) = (Context::default(), start.settings.settings.window);
    let window = Window::new(&context, start, true, Utc::now());
    let sleeper = context.clone();
    let theme_enquiry = window.app.lacks_theme().then(|| {
        let (sender, answer) = mpsc::channel();
        thread::spawn(move || sender.send(system_theme::ask()).map(|()| sleeper.request_repaint()));
        answer
    });
    let background = colour(window.app.settings().palette().background);
    let native = Native { window, place, background, has_drawn: false, theme_enquiry };
    eframe::run_native_ext(NAME, options(place), Some(context), Box::new(|_| Ok(Box::new(native)))).map_err(NoWindow)
}

fn options(place: WindowPlace) -> eframe::NativeOptions {
    let mut viewport = ViewportBuilder::default().with_app_id(NAME).with_min_inner_size(LEAST_SIZE);
    viewport = match place {
        WindowPlace::Maximised => viewport.with_inner_size(FIRST_SIZE),
        WindowPlace::At { left, top, width, height } => {
            viewport.with_position([left, top].map(f32::from)).with_inner_size([width, height].map(f32::from))
        }
    };
    if let Ok(icon) = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon/newsloupe.png")) {
        viewport = viewport.with_icon(icon);
    }
    eframe::NativeOptions {
        viewport,
        // Copy and paste are commands like any other, and can be rebound.
        clipboard_shortcuts: false,
        // Wayland tells a window nothing of its position, so only X11 can give a magnifier true bounds.
        #[cfg(target_os = "linux")]
        event_loop_builder: is_set("DISPLAY").then(|| -> eframe::EventLoopBuilderHook {
            Box::new(|builder| {
                winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
            })
        }),
        ..eframe::NativeOptions::default()
    }
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

impl eframe::App for Native {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        let answer = self.theme_enquiry.as_ref().and_then(|enquiry| enquiry.try_recv().ok());
        if let Some(theme) = answer.and_then(|theme| theme.or_else(|| system_theme::of_window(context))) {
            self.window.app.adopt_system_theme(theme);
        }
        self.window.advance(context, Utc::now());
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let underlay = ui.painter().add(Shape::Noop);
        self.window.show(ui, Utc::now());
        if ui.will_discard() {
            return;
        }
        // Clearing is far cheaper than filling, but has the old colour in the frame that changes it.
        let background = colour(self.window.app.settings().palette().background);
        if std::mem::replace(&mut self.background, background) != background {
            ui.painter().set(underlay, Shape::rect_filled(ui.ctx().viewport_rect(), 0, background));
        }
        if std::mem::replace(&mut self.has_drawn, true) {
            self.place = ui.input(|state| place_of(state.viewport())).unwrap_or(self.place);
        } else if self.place == WindowPlace::Maximised {
            // Some window managers ignore this wish until there is a frame.
            ui.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.window.app.remember_window(self.place);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.background.to_normalized_gamma_f32()
    }
}

#[expect(clippy::cast_possible_truncation, reason = "no screen is 32,000 pixels wide")]
fn place_of(viewport: &ViewportInfo) -> Option<WindowPlace> {
    if viewport.maximized? {
        return Some(WindowPlace::Maximised);
    }
    let (corner, size) = (viewport.outer_rect?.min, viewport.inner_rect?.size());
    let [left, top, width, height] = [corner.x, corner.y, size.x, size.y].map(|length| length.round() as i16);
    let is_lasting =
        viewport.fullscreen != Some(true) && viewport.minimized != Some(true) && <[f32; 2]>::from(size) != FIRST_SIZE;
    is_lasting.then_some(WindowPlace::At { left, top, width, height })
}

impl Explain for NoWindow {
    fn explain(&self) -> Message {
        let text = match &self.0 {
            eframe::Error::NoGlutinConfigs(_, cause) => cause.to_string(),
            error => error.to_string(),
        };
        // winit puts its own source file and line before the cause.
        let cause = text.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        message!("no-window", cause = cause.map_or(&*text, |(_, cause)| cause))
    }
}
