//! The tree for screen readers and magnifiers: the rows in view, with true bounds, and one live region.
//!
//! It replaces egui's own tree, whose focus can only be one of egui's widgets.

mod aim;
mod description;
mod text_runs;
mod unit;

use std::fmt::Debug;
use std::hash::Hash;

use egui::accesskit::{self, Action, Affine, Live, Node, NodeId, Role as NodeRole};
use egui::{Context, FullOutput, Id, Plugin, Rect};

use self::aim::Aim;
use self::description::Description;
use self::text_runs::TextRuns;
use self::unit::GnomeUnit;
use super::painter::{Drawn, DrawnRow, rect};
use crate::app::{App, Flow, Input, Role, Row, View};
use crate::message;

/// Swaps the tree into egui's output at the end of the frame.
pub struct Publisher {
    pending: Option<(Vec<(NodeId, Node)>, NodeId)>,
    description: Description,
    aim: Option<Aim>,
    unit: Option<GnomeUnit>,
}

struct Builder<'a> {
    view: &'a View<'a>,
    drawn: &'a Drawn,
    nodes: Vec<(NodeId, Node)>,
    clicks: Vec<(NodeId, Input)>,
}

impl Publisher {
    pub fn new(is_on_desktop: bool) -> Self {
        let desktops = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default();
        let is_on = |name| is_on_desktop && desktops.split(':').any(|desktop| desktop == name);
        Self {
            pending: None,
            description: Description::default(),
            aim: (is_on("GNOME") || is_on("KDE")).then(Aim::default),
            unit: is_on("GNOME").then(GnomeUnit::default),
        }
    }
}

impl Plugin for Publisher {
    fn debug_name(&self) -> &'static str {
        "newsloupe accessibility"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if let Some((update, (nodes, focus))) =
            output.platform_output.accesskit_update.as_mut().zip(self.pending.take())
        {
            (update.nodes, update.focus) = (nodes, focus);
        }
    }
}

/// Whether any assistive program is listening.
pub fn is_requested(context: &Context) -> bool {
    context.accesskit_node_builder(egui::accesskit_root_id(), |_| ()).is_some()
}

/// Returns what a click on each node does.
pub fn publish(context: &Context, app: &App, view: &View, drawn: &Drawn) -> Vec<(NodeId, Input)> {
    let mut builder = Builder { view, drawn, nodes: Vec::new(), clicks: Vec::new() };
    let (mut children, focus) = if app.is_reading_aloud() {
        let reading = builder.reading();
        (vec![reading], reading)
    } else {
        (builder.rows(), builder.row_id(view.focus.index))
    };
    children.extend(builder.status(app));

    let publisher = context.plugin::<Publisher>();
    let mut publisher = publisher.lock();
    let scale = context.pixels_per_point();
    let unit = publisher.unit.as_mut().map_or(1.0, |unit| unit.pixels(scale));
    let mut root = Node::new(NodeRole::Window);
    root.set_label(env!("CARGO_PKG_NAME"));
    root.set_language(view.page.language.code());
    root.set_transform(Affine::scale((scale / unit).into()));
    root.set_bounds(bounds(context.content_rect()));
    root.set_children(children);
    builder.nodes.push((egui::accesskit_root_id().accesskit_id(), root));
    if let Some((_, node)) = builder.nodes.iter_mut().find(|(id, _)| *id == focus) {
        if let Some(words) = publisher.description.of_focus(app, view.visit, focus) {
            node.set_description(words);
        }
        if let Some(letter) = publisher.aim.as_mut().and_then(|aim| aim.letter(context, view, drawn, focus)) {
            node.set_bounds(bounds(letter));
        }
    }
    publisher.pending = Some((builder.nodes, focus));
    builder.clicks
}

impl Builder<'_> {
    fn rows(&mut self) -> Vec<NodeId> {
        let (page, drawn) = (self.view.page, self.drawn);
        let is_option = |row: &DrawnRow| page.flow == Flow::List && page.rows[row.index].role.is_choice();
        let (mut children, mut lists) = (Vec::new(), 0..);
        for run in drawn.rows.chunk_by(|one, other| is_option(one) == is_option(other)) {
            let ids: Vec<_> = run.iter().map(|row| self.row(row, is_option(row))).collect();
            if is_option(&run[0]) {
                let mut list = Node::new(NodeRole::ListBox);
                list.set_label(page.title.as_str());
                list.set_bounds(bounds(run.iter().fold(Rect::NOTHING, |all, row| all | row.bounds)));
                if let Some((_, count)) = run.iter().find_map(|row| page.rows[row.index].position) {
                    list.set_size_of_set(count);
                }
                list.set_children(ids);
                children.push(self.add(id(("list", self.view.visit, lists.next())), list));
            } else {
                children.extend(ids);
            }
        }
        children
    }

    fn row(&mut self, drawn: &DrawnRow, is_option: bool) -> NodeId {
        let (row, id) = (&self.view.page.rows[drawn.index], self.row_id(drawn.index));
        let is_focused = drawn.index == self.view.focus.index;
        let mut node = Node::new(role(row, is_option));
        node.set_bounds(bounds(if is_focused { self.drawn.focus } else { drawn.bounds }));
        node.add_action(Action::Focus);
        node.add_action(Action::Click);
        if let Some(language) = row.language {
            node.set_language(language.code());
        }
        match node.role() {
            NodeRole::Label => node.set_value(row.name()),
            _ => node.set_label(row.name()),
        }
        if is_option {
            node.set_selected(is_focused);
            row.position.inspect(|&(index, _)| node.set_position_in_set(index));
        }
        if let Some(characters) = row.reviewable() {
            let mut runs = TextRuns::new(id);
            runs.add(row, drawn, characters, is_focused.then_some(self.view.caret));
            runs.attach(&mut node, &mut self.nodes);
        }
        self.clicks.push((id, Input::Click { visit: self.view.visit, row: drawn.index, arrow: None }));
        self.add(id, node)
    }

    /// While our voice reads, the focus rests on one node and only its caret moves.
    /// A magnifier follows that, and a screen reader does not say each sentence a second time.
    fn reading(&mut self) -> NodeId {
        let (id, view) = (id("reading"), self.view);
        let (mut node, mut runs) = (Node::new(NodeRole::Document), TextRuns::new(id));
        node.set_label(message!("reading-aloud").translate(view.page.language));
        node.set_bounds(bounds(self.drawn.focus));
        node.add_action(Action::Focus);
        for drawn in &self.drawn.rows {
            let (row, caret) = (&view.page.rows[drawn.index], (drawn.index == view.focus.index).then_some(view.caret));
            runs.add(row, drawn, 0..row.characters(caret.is_some()).len(), caret);
        }
        runs.attach(&mut node, &mut self.nodes);
        self.add(id, node)
    }

    fn status(&mut self, app: &App) -> Vec<NodeId> {
        let (announcement, status) = (app.announcement(), self.view.status.as_ref());
        let area = bounds(status.map_or(self.drawn.focus, |status| rect(status.area)));
        let mut label = Node::new(NodeRole::Label);
        label.set_bounds(area);
        let mut ids = Vec::new();
        if announcement.is_current {
            label.set_value(announcement.text.as_str());
            let is_quiet = app.is_reading_aloud() || description::carries(announcement);
            label.set_live(if is_quiet { Live::Off } else { Live::Polite });
            ids.push(self.add(id(("announcement", announcement.serial)), label));
        } else if let Some(status) = status {
            label.set_value(status.lines.join(" "));
            ids.push(self.add(id("status"), label));
        }
        for (command, name, area) in status.iter().flat_map(|status| &status.buttons) {
            let mut button = Node::new(NodeRole::Button);
            button.set_label(name.as_str());
            button.set_bounds(bounds(rect(*area)));
            button.add_action(Action::Click);
            self.clicks.push((id(command), Input::Command(*command)));
            ids.push(self.add(id(command), button));
        }
        ids
    }

    /// The same while the row is, wherever it moves. Namesakes are told apart by their order.
    fn row_id(&self, index: usize) -> NodeId {
        let rows = &self.view.page.rows;
        let earlier =
            self.drawn.rows.iter().filter(|other| other.index < index && rows[other.index].id == rows[index].id);
        // Orca passes over a new name, so a setting with a new value is a new node, which takes the focus.
        let value = rows[index].value.as_ref().filter(|_| rows[index].role == Role::Setting);
        id((self.view.visit, &rows[index].id, earlier.count(), value))
    }

    fn add(&mut self, id: NodeId, node: Node) -> NodeId {
        self.nodes.push((id, node));
        id
    }
}

fn role(row: &Row, is_option: bool) -> NodeRole {
    match row.role {
        _ if is_option => NodeRole::ListBoxOption,
        Role::Field => NodeRole::TextInput,
        // Orca 48 says a focused heading's role without its name.
        Role::Title | Role::Heading | Role::Text => NodeRole::Label,
        Role::Item | Role::Button | Role::Setting => NodeRole::Button,
    }
}

fn id(source: impl Hash + Debug) -> NodeId {
    Id::unique(source).accesskit_id()
}

fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}
