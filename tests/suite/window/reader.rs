//! Someone at the window, who knows only what its accessibility tree says.

use std::time::{Duration, Instant};

use chrono::{TimeDelta, Utc};
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Rect, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use newsloupe::app::{App, Opening, ScreenKind, Start};
use newsloupe::model::{Chord, Command, Message};
use newsloupe::settings::TextSize;
use newsloupe::ui::Window;

use super::news::News;

const PATIENCE: Duration = Duration::from_mins(2);
const MOST_STEPS: usize = 200;

pub struct Reader {
    pub harness: Harness<'static, Desk>,
}

pub struct Desk {
    start: Option<Start>,
    window: Option<Window>,
    /// How far the window's clock is ahead.
    pub lead: TimeDelta,
}

impl Reader {
    pub fn of(news: &News) -> Self {
        Self::opening(news, Opening::Library(None))
    }

    pub fn opening(news: &News, opening: Opening) -> Self {
        let (settings, downloads) = (news.home().settings_file().load(), news.path("Downloads"));
        let start =
            Start { home: news.home(), settings, opening, catalogue_file: Some(news.path("catalogue.tsv")), downloads };
        let frame = |ui: &mut egui::Ui, desk: &mut Desk| match (&mut desk.window, desk.start.take()) {
            (Some(window), _) => window.show(ui, Utc::now() + desk.lead),
            (None, start) => desk.window = start.map(|start| Window::new(ui.ctx(), start, false, Utc::now())),
        };
        let desk = Desk { start: Some(start), window: None, lead: TimeDelta::zero() };
        let mut reader = Self { harness: Harness::builder().with_size([1366.0, 768.0]).build_ui_state(frame, desk) };
        reader.settle();
        reader
    }

    pub fn app(&self) -> &App {
        self.harness.state().window.as_ref().unwrap().app()
    }

    pub fn screen(&self) -> ScreenKind {
        self.app().screen()
    }

    pub fn settle(&mut self) {
        let start = Instant::now();
        self.harness.step();
        while self.app().is_busy() {
            assert!(start.elapsed() < PATIENCE, "the window is still busy");
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self.settle();
        self
    }

    /// Presses keys such as `Down Down Ctrl+S`, one after the other.
    pub fn press(&mut self, chords: &str) -> &mut Self {
        for chord in chords.split(' ') {
            self.send(stroke(chord));
        }
        self
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(|letter| Event::Text(letter.into())))
    }

    /// Goes down until the focus's name starts so.
    pub fn go_to(&mut self, name: &str) -> &mut Self {
        let mut passed = Vec::new();
        while !self.focus().starts_with(name) {
            passed.push(self.focus());
            assert!(passed.len() < MOST_STEPS, "no {name:?} among {passed:#?}");
            self.press("Down");
        }
        self
    }

    pub fn choose(&mut self, name: &str) -> &mut Self {
        self.go_to(name).press("Enter")
    }

    pub fn run(&mut self, command: Command) -> &mut Self {
        let label = self.say(&command.label());
        self.press("F10").write(&label).press("Down").choose(&label)
    }

    pub fn click(&mut self, area: Rect, button: PointerButton) -> &mut Self {
        let event = |pressed| Event::PointerButton { pos: area.center(), button, pressed, modifiers: Modifiers::NONE };
        self.send([event(true), event(false)])
    }

    pub fn turn_wheel(&mut self, lines: f32, modifiers: Modifiers) -> &mut Self {
        self.send([Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(0.0, lines),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Wheel,
            modifiers,
        }])
    }

    pub fn set_size(&mut self, size: u16, window: [f32; 2]) -> &mut Self {
        let rung = |size| TextSize::STEPS.iter().position(|&step| step == size).unwrap() as f32;
        self.harness.set_size(window.into());
        self.turn_wheel(-rung(192), Modifiers::COMMAND).turn_wheel(rung(size), Modifiers::COMMAND)
    }

    pub fn focused_node(&self) -> Node<'_> {
        self.harness.get_by(|node| node.is_focused_in_tree() && node.role() != Role::TextRun)
    }

    pub fn focus(&self) -> String {
        name_of(&self.focused_node())
    }

    /// The names of all that is in view.
    pub fn names(&self) -> Vec<String> {
        self.harness.query_all_by(|node| node.role() != Role::TextRun).map(|node| name_of(&node)).collect()
    }

    pub fn area_of(&self, name: &str) -> Rect {
        let mut nodes = self.harness.query_all_by(|node| node.role() != Role::TextRun);
        nodes
            .rfind(|node| name_of(node).starts_with(name))
            .unwrap_or_else(|| panic!("no {name:?} in {:#?}", self.names()))
            .rect()
    }

    /// What the live region says.
    pub fn announcement(&self) -> String {
        let live = self.harness.query_by(|node| node.live() != egui::accesskit::Live::Off);
        let answer =
            || self.focused_node().accesskit_node().description().filter(|_| self.app().announcement().is_current);
        live.map(|node| name_of(&node)).or_else(answer).unwrap_or_default().trim_end().to_owned()
    }

    pub fn say(&self, message: &Message) -> String {
        message.translate(self.app().settings().language)
    }
}

pub fn name_of(node: &Node) -> String {
    let node = node.accesskit_node();
    node.label().or_else(|| node.value()).unwrap_or_default()
}

/// A key going down and up again, with the text that it types.
pub fn stroke(chord: &str) -> Vec<Event> {
    let chord = Chord::parse(chord).unwrap();
    let modifiers = if chord.ctrl {
        Modifiers::COMMAND
    } else if chord.shift {
        Modifiers::SHIFT
    } else {
        Modifiers::NONE
    };
    let key = Key::from_name(chord.key()).unwrap();
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    let text =
        if key == Key::Space { Some(" ".into()) } else { chord.is_character().then(|| chord.key().to_lowercase()) };
    [Some(event(true)), text.map(Event::Text), Some(event(false))].into_iter().flatten().collect()
}
