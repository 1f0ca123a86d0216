//! Follows the program over AT-SPI, as a magnifier does.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::{iter, thread};

use futures_util::StreamExt;
use zbus::connection::Builder;
use zbus::{Connection, MessageStream, OwnedObjectPath, Proxy, Structure, Variant, block_on};

use super::{Session, poll};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const FOCUS_EVENTS: &str = "type='signal',interface='org.a11y.atspi.Event.Object',member='StateChanged',arg0='focused'";

/// A rectangle in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    pub const SCREEN: Self = Self { left: 0, top: 0, right: 1366, bottom: 768 };

    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }
}

/// What had the focus, as it was when its event arrived.
#[derive(Debug)]
pub struct Focus {
    pub name: String,
    pub bounds: Bounds,
    component: Proxy<'static>,
}

impl Focus {
    pub fn bounds_now(&self) -> Option<Bounds> {
        block_on(bounds_of(&self.component))
    }
}

pub struct Accessibility {
    status: Proxy<'static>,
    bus: Connection,
    focus_moves: Receiver<Focus>,
}

impl Accessibility {
    /// Listens, but leaves the desktop's accessibility switch off.
    pub fn listen(session: &Session) -> Self {
        let connect = |address: &str| block_on(Builder::address(address).build()).unwrap();
        let desktop = connect(&format!("unix:path={}", session.path("bus").display()));
        let launcher = |interface| block_on(Proxy::new(&desktop, "org.a11y.Bus", "/org/a11y/bus", interface)).unwrap();
        let bus = connect(&block_on(launcher("org.a11y.Bus").call::<_, _, String>("GetAddress", &())).unwrap());
        let mut events = block_on(MessageStream::for_match_rule(FOCUS_EVENTS, &bus, NonZero::new(10_000))).unwrap();
        let (moves, focus_moves) = mpsc::channel();
        let asker = bus.clone();
        let events = iter::from_fn(move || block_on(events.next())?.ok());
        let focuses = events.filter_map(move |event| block_on(focus_of(&asker, &event)));
        thread::spawn(move || focuses.map_while(|focus| moves.send(focus).ok()).count());
        Self { status: launcher("org.a11y.Status"), bus, focus_moves }
    }

    /// Sets `IsEnabled` or `ScreenReaderEnabled`.
    pub fn switch(&self, name: &str, is_on: bool) {
        block_on(self.status.set_property(name, is_on)).unwrap();
    }

    /// How many programs publish a tree.
    pub fn applications(&self) -> usize {
        let root = Proxy::new(&self.bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root", ACCESSIBLE);
        let root = block_on(root).unwrap();
        block_on(root.call::<_, _, Vec<(String, OwnedObjectPath)>>("GetChildren", &())).unwrap().len()
    }

    /// Waits until the focus lands on something whose name holds `words`.
    #[track_caller]
    pub fn focus_on(&self, words: &str) -> Focus {
        let mut passed = Vec::new();
        let found = poll(|| {
            let mut moves = self.focus_moves.try_iter().inspect(|focus| passed.push(focus.name.clone()));
            moves.find(|focus| focus.name.contains(words))
        });
        let Some(focus) = found else { panic!("the focus never came to {words:?}, only to {passed:#?}") };
        focus
    }
}

/// `None` if the event tells of a lost focus, or its source is already gone.
async fn focus_of(bus: &Connection, event: &zbus::Message) -> Option<Focus> {
    let (header, body) = (event.header(), event.body());
    if body.deserialize::<Structure>().ok()?.fields()[1] != Variant::I32(1) {
        return None;
    }
    let source =
        async |interface| Proxy::new(bus, header.sender()?.to_owned(), header.path()?.to_owned(), interface).await.ok();
    let name = source("org.freedesktop.DBus.Properties").await?.call_method("Get", &(ACCESSIBLE, "Name")).await.ok()?;
    let name = name.body().deserialize::<Variant>().ok()?.downcast().ok()?;
    let component = source("org.a11y.atspi.Component").await?;
    Some(Focus { name, bounds: bounds_of(&component).await?, component })
}

async fn bounds_of(component: &Proxy<'_>) -> Option<Bounds> {
    let (left, top, width, height): (i32, i32, i32, i32) = component.call("GetExtents", &0_u32).await.ok()?;
    Some(Bounds { left, top, right: left + width, bottom: top + height })
}
