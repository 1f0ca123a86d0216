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

/// A program's name on the bus, and a path in its tree.
type Node = (String, OwnedObjectPath);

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
        let desktop = session.bus();
        let launcher = |interface| block_on(Proxy::new(&desktop, "org.a11y.Bus", "/org/a11y/bus", interface)).unwrap();
        let address: String = block_on(launcher("org.a11y.Bus").call("GetAddress", &())).unwrap();
        let bus = block_on(Builder::address(address.as_str()).build()).unwrap();
        let mut events = block_on(MessageStream::for_match_rule(FOCUS_EVENTS, &bus, NonZero::new(10_000))).unwrap();
        let (moves, focus_moves) = mpsc::channel();
        let asker = bus.clone();
        let events = iter::from_fn(move || block_on(events.next())?.ok());
        let focuses = events.filter_map(move |event| block_on(focus_of(&asker, &event)));
        thread::spawn(move || focuses.map_while(|focus| moves.send(focus).ok()).count());
        Self { status: launcher("org.a11y.Status"), bus, focus_moves }
    }

    /// Listens, and has programs publish their trees.
    pub fn switched_on(session: &Session) -> Self {
        let accessibility = Self::listen(session);
        accessibility.switch("IsEnabled", true);
        accessibility
    }

    /// Sets `IsEnabled` or `ScreenReaderEnabled`.
    pub fn switch(&self, name: &str, is_on: bool) {
        block_on(self.status.set_property(name, is_on)).unwrap();
    }

    /// How many programs publish a tree.
    pub fn applications(&self) -> usize {
        self.children_of(&desktop()).unwrap().len()
    }

    /// Waits until something in view has `words` in its name, and gives that name.
    pub fn shows(&self, words: &str) -> String {
        poll(|| self.find(&desktop(), words)).unwrap_or_else(|| panic!("nothing shows {words:?}"))
    }

    fn find(&self, node: &Node, words: &str) -> Option<String> {
        let own = block_on(name_of(&self.bus, &node.0, &node.1)).filter(|name| name.contains(words));
        own.or_else(|| self.children_of(node)?.iter().find_map(|child| self.find(child, words)))
    }

    fn children_of(&self, (owner, path): &Node) -> Option<Vec<Node>> {
        let node = block_on(Proxy::new(&self.bus, owner.as_str(), path, ACCESSIBLE)).ok()?;
        block_on(node.call("GetChildren", &())).ok()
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

fn desktop() -> Node {
    ("org.a11y.atspi.Registry".into(), "/org/a11y/atspi/accessible/root".try_into().unwrap())
}

async fn name_of(bus: &Connection, owner: &str, path: &str) -> Option<String> {
    let properties = Some("org.freedesktop.DBus.Properties");
    let name = bus.call_method(Some(owner), path, properties, "Get", &(ACCESSIBLE, "Name")).await.ok()?;
    name.body().deserialize::<Variant>().ok()?.downcast().ok()
}

/// `None` if the event tells of a lost focus, or its source is already gone.
async fn focus_of(bus: &Connection, event: &zbus::Message) -> Option<Focus> {
    let (header, body) = (event.header(), event.body());
    if body.deserialize::<Structure>().ok()?.fields()[1] != Variant::I32(1) {
        return None;
    }
    let (owner, path) = (header.sender()?.to_owned(), header.path()?.to_owned());
    let name = name_of(bus, &owner, &path).await?;
    let component = Proxy::new(bus, owner, path, "org.a11y.atspi.Component").await.ok()?;
    Some(Focus { name, bounds: bounds_of(&component).await?, component })
}

async fn bounds_of(component: &Proxy<'_>) -> Option<Bounds> {
    let (left, top, width, height): (i32, i32, i32, i32) = component.call("GetExtents", &0_u32).await.ok()?;
    Some(Bounds { left, top, right: left + width, bottom: top + height })
}
