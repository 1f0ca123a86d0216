//! Draws a mind map with `egui_graphs`.
//!
//! Its `GraphView` repaints for ever, so the graph's shapes are asked for directly, and an open map idles.

use egui::epaint::{CubicBezierShape, StrokeKind};
use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2};
use egui_graphs::{DisplayEdge, DisplayNode, DrawContext, EdgeProps, Graph, MetadataFrame, NodeProps, SettingsStyle};
use petgraph::Directed;

use super::painter::{Painter, rect};
use crate::app::{Ink, Node, Picture, Style};

type GraphNode = egui_graphs::Node<Label, Stroke, Directed, u32, Label>;

/// A keyword with the shapes of its box and its words.
#[derive(Clone)]
struct Label {
    node: Node,
    shapes: Vec<Shape>,
}

/// A curve whose thickness is its keyword's rank.
#[derive(Clone)]
struct Line(Stroke);

pub fn draw(painter: &Painter, picture: &Picture) {
    let metrics = painter.view.metrics;
    let mut graph = Graph::<Label, Stroke, Directed, u32, Label, Line>::new();
    let mut indices = Vec::new();
    for node in &picture.nodes {
        let index = graph.add_node_with_location(Label::new(painter, node), rect(node.area).center());
        if let Some(parent) = node.parent {
            graph.add_edge(indices[parent], index, Stroke::new(node.line_width(metrics.size), painter.accent));
        }
        indices.push(index);
    }

    let (style, meta) = (SettingsStyle::default(), MetadataFrame::default());
    let context = DrawContext {
        ctx: painter.canvas.ctx(),
        painter: painter.canvas,
        style: &style,
        is_directed: true,
        meta: &meta,
    };
    for (index, edge) in graph.edges_iter() {
        let ends = graph.edge_endpoints(index).and_then(|(start, end)| graph.node(start).zip(graph.node(end)));
        if let Some((start, end)) = ends {
            painter.canvas.extend(edge.display().clone().shapes(start, end, &context));
        }
    }
    for (_, node) in graph.nodes_iter() {
        painter.canvas.extend(node.display().clone().shapes(&context));
    }
    // Other nodes have frames too, so this one must be much heavier than they are.
    let (focus, bar_width) = (rect(painter.view.focus.area).expand(metrics.stroke), (metrics.size * 0.45).round());
    let left = (focus.left() - bar_width * 0.6).max(metrics.area.left);
    painter.frame(focus.with_min_x(left), bar_width, metrics.stroke * 1.75);
}

impl Label {
    fn new(painter: &Painter, node: &Node) -> Self {
        let (metrics, area) = (painter.view.metrics, rect(node.area));
        let is_leaf = node.is_leaf();
        let mut shapes = Vec::new();
        if !is_leaf {
            let outline = Stroke::new(
                if node.depth == 0 { metrics.stroke } else { (metrics.stroke / 2.0).max(2.0) },
                painter.text,
            );
            shapes.push(Shape::rect_stroke(area, metrics.stroke * 2.0, outline, StrokeKind::Inside));
        }
        let top = area.center().y - node.lines.len() as f32 * metrics.tight_line_height() / 2.0;
        for (number, line) in node.lines.iter().enumerate() {
            let origin =
                pos2(area.left() + Style::padding(metrics.size), top + number as f32 * metrics.tight_line_height());
            shapes.push(Shape::galley(
                origin,
                painter.line(line, if is_leaf { Ink::Body } else { Ink::Strong }).galley,
                painter.text,
            ));
        }
        Self { node: node.clone(), shapes }
    }

    fn area(&self) -> Rect {
        rect(self.node.area)
    }
}

impl From<NodeProps<Self>> for Label {
    fn from(properties: NodeProps<Self>) -> Self {
        properties.payload
    }
}

impl DisplayNode<Self, Stroke, Directed, u32> for Label {
    fn closest_boundary_point(&self, direction: Vec2) -> Pos2 {
        self.area().intersects_ray_from_center(direction)
    }

    fn shapes(&mut self, _: &DrawContext) -> Vec<Shape> {
        self.shapes.clone()
    }

    fn update(&mut self, properties: &NodeProps<Self>) {
        self.clone_from(&properties.payload);
    }

    fn is_inside(&self, position: Pos2) -> bool {
        self.area().contains(position)
    }
}

impl From<EdgeProps<Stroke>> for Line {
    fn from(properties: EdgeProps<Stroke>) -> Self {
        Self(properties.payload)
    }
}

impl DisplayEdge<Label, Stroke, Directed, u32, Label> for Line {
    fn shapes(&mut self, start: &GraphNode, end: &GraphNode, _: &DrawContext) -> Vec<Shape> {
        let (parent, node) = (&start.payload().node, &end.payload().node);
        let points = node.line_from(parent).map(Pos2::from);
        let bar = node.bar_towards(parent).map(|ends| Shape::line_segment(ends.map(Pos2::from), self.0));
        let curve = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, self.0);
        bar.into_iter().chain([curve.into()]).collect()
    }

    fn update(&mut self, properties: &EdgeProps<Stroke>) {
        self.0 = properties.payload;
    }

    /// A line is never a target: only keywords are.
    fn is_inside(&self, _: &GraphNode, _: &GraphNode, _: Pos2) -> bool {
        false
    }
}
