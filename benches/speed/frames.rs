//! The window's own work for a key: its state, layout, accessibility tree and triangles, without the graphics driver.

use std::thread;
use std::time::{Duration, Instant};

use chrono::Utc;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use newsloupe::app::{Opening, ScreenKind, Start};
use newsloupe::settings::Home;
use newsloupe::ui::Window;

use crate::Bench;
use crate::figures::Cost;

pub const SLOWEST_FRAME: &str = "Window: the slowest frame in all of those";
pub const SLOWEST_FRAME_IN_REFRESH: &str = "Window: the slowest frame, with Down held during a refresh";
const BETWEEN_FRAMES: Duration = Duration::from_millis(1);
const KEY_REPEAT: Duration = Duration::from_millis(30);
/// What most graphics cards allow.
const LARGEST_TEXTURE: usize = 16_384;

struct Reader {
    context: Context,
    window: Window,
    slowest_frame: Duration,
}

impl Bench {
    pub fn time_frames(&mut self) {
        let mut reader = Reader::new(Home::at(self.home.path()));
        self.figures.add("Window: the next headline", Cost::median(|_| reader.press(Key::ArrowDown)));
        let screens = [
            ("a story", Key::Enter, ScreenKind::Story),
            ("its full text", Key::F3, ScreenKind::FullText),
            ("its map", Key::F4, ScreenKind::Map),
            ("its sources", Key::F6, ScreenKind::Sources),
            ("help", Key::F1, ScreenKind::Help),
        ];
        for (name, key, screen) in screens {
            let visit = |_| {
                reader.press(Key::ArrowDown);
                let cost = reader.press(key);
                reader.leave(screen);
                cost
            };
            self.figures.add(&format!("Window: {name}"), Cost::median(visit));
        }
        for (name, screen) in
            [("Trends", ScreenKind::Trends), ("Feeds", ScreenKind::Feeds), ("Settings", ScreenKind::Settings)]
        {
            let visit = |_| {
                let cost = reader.enter(Key::F10, Modifiers::NONE, name);
                reader.leave(screen);
                cost
            };
            self.figures.add(&format!("Window: {name}"), Cost::median(visit));
        }
        let search = |round| {
            let cost = reader.enter(Key::F, Modifiers::COMMAND, &self.query(round));
            reader.leave(ScreenKind::Stories);
            cost
        };
        self.figures.add("Window: a search", Cost::median(search));
        reader.press(Key::Home);
        self.figures.add("Window: marking a story", Cost::median(|_| reader.press(Key::M)));
        let larger = |_| reader.settle(stroke(Key::Plus, Modifiers::COMMAND));
        self.figures.add("Window: larger text", Cost::median(larger));
        reader.settle(stroke(Key::Num0, Modifiers::COMMAND));
        self.figures.add(SLOWEST_FRAME, reader.take_slowest_frame());

        self.publish_an_hour();
        reader.frame(stroke(Key::F5, Modifiers::NONE));
        assert!(reader.window.app().is_busy(), "F5 should start a refresh");
        while reader.window.app().is_busy() {
            thread::sleep(KEY_REPEAT);
            reader.frame(stroke(Key::ArrowDown, Modifiers::NONE));
        }
        self.figures.add(SLOWEST_FRAME_IN_REFRESH, reader.take_slowest_frame());
    }
}

impl Reader {
    fn new(home: Home) -> Self {
        let (context, settings, downloads) =
            (Context::default(), home.settings_file().load(), home.data_folder().into());
        context.enable_accesskit();
        let start = Start { home, settings, opening: Opening::Library(None), catalogue_file: None, downloads };
        let window = Window::new(&context, start, false, Utc::now());
        let mut reader = Self { context, window, slowest_frame: Duration::ZERO };
        reader.settle(Vec::new());
        reader.take_slowest_frame();
        reader
    }

    fn press(&mut self, key: Key) -> Cost {
        self.settle(stroke(key, Modifiers::NONE))
    }

    /// Opens a field and types in it. The cost is that of Enter.
    fn enter(&mut self, key: Key, modifiers: Modifiers, text: &str) -> Cost {
        self.settle(stroke(key, modifiers));
        self.settle(vec![Event::Text(text.to_owned())]);
        self.press(Key::Enter)
    }

    fn leave(&mut self, screen: ScreenKind) {
        assert_eq!(self.window.app().screen(), screen);
        self.press(Key::Escape);
        while self.window.app().screen() != ScreenKind::Stories {
            self.press(Key::Escape);
        }
    }

    /// The time until the answer is drawn, and no thread has anything left to do.
    fn settle(&mut self, events: Vec<Event>) -> Cost {
        Cost::of(|| {
            self.frame(events);
            while self.window.app().is_busy() {
                thread::sleep(BETWEEN_FRAMES);
                self.frame(Vec::new());
            }
        })
    }

    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 768.0)));
        let start = Instant::now();
        let input = RawInput { screen_rect, events, max_texture_side: Some(LARGEST_TEXTURE), ..RawInput::default() };
        let mut output = self.context.run_ui(input, |ui| self.window.show(ui, Utc::now()));
        output.textures_delta.clear();
        self.context.tessellate(output.shapes, output.pixels_per_point);
        self.slowest_frame = self.slowest_frame.max(start.elapsed());
    }

    fn take_slowest_frame(&mut self) -> Cost {
        Cost { time: Some(std::mem::take(&mut self.slowest_frame)), megabytes: None }
    }
}

fn stroke(key: Key, modifiers: Modifiers) -> Vec<Event> {
    [true, false].map(|pressed| Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }).into()
}
