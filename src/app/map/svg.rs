//! A mind map as SVG, for printing large. Its labels stay text.

use std::fmt::{self, Display};

use super::{Node, Picture, Style};
use crate::app::layout::Area;
use crate::model::MindMap;
use crate::settings::{Palette, Settings};

const SIZE: f32 = 40.0;
const LINE_HEIGHT: f32 = 52.0;
/// Paper can be as large as the map needs; the drawing is then cut to what it holds.
const PAPER: Area = Area { left: 0.0, top: 0.0, width: 100_000.0, height: 100_000.0 };

/// The whole map in the reader's colours.
pub fn map_svg(map: &MindMap, settings: &Settings) -> String {
    // The viewer picks the font, so each letter gets the room of a wide bold one.
    let letter_width = |letter: char| if letter < '\u{2E80}' { 0.7 } else { 1.0 };
    let width = |line: &str, _| line.chars().map(letter_width).sum::<f32>() * SIZE;
    let picture = Picture::new(map, PAPER, &Style { size: SIZE, line_height: LINE_HEIGHT, width: &width });
    Drawing { nodes: picture.map_or_default(|picture| picture.nodes), palette: settings.palette() }.to_string()
}

struct Drawing {
    nodes: Vec<Node>,
    palette: Palette,
}

impl Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Palette { background, text, accent } = self.palette;
        let Area { left, top, width, height } = self.extent();
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:.0} {top:.0} {width:.0} {height:.0}""#
        )?;
        writeln!(out, r#"  font-family="Inter, sans-serif" font-size="{SIZE}" text-anchor="middle">"#)?;
        writeln!(out, "<title>{}</title>", escaped(self.nodes.first().map_or("", |centre| &centre.keyword)))?;
        writeln!(out, r#"<rect x="{left:.0}" y="{top:.0}" width="100%" height="100%" fill="{background}"/>"#)?;
        for node in &self.nodes {
            let Some(parent) = node.parent.map(|parent| &self.nodes[parent]) else { continue };
            let point = |[x, y]: [f32; 2]| format!("{x:.0},{y:.0}");
            let [start, rest @ ..] = node.line_from(parent).map(point);
            let bar = node.bar_towards(parent).map_or_default(|[top, end]| format!(" M{} L{}", point(top), point(end)));
            let (rest, thickness) = (rest.join(" "), node.line_width(SIZE));
            writeln!(
                out,
                r#"<path d="M{start} C{rest}{bar}" fill="none" stroke="{accent}" stroke-width="{thickness:.1}"/>"#
            )?;
        }
        for node in &self.nodes {
            let Area { left, top, width, height } = node.area;
            let is_leaf = node.is_leaf();
            if !is_leaf {
                write!(out, r#"<rect x="{left:.0}" y="{top:.0}" width="{width:.0}" height="{height:.0}" rx="12" "#)?;
                writeln!(out, r#"fill="{background}" stroke="{text}" stroke-width="3"/>"#)?;
            }
            write!(out, r#"<text fill="{text}" font-weight="{}">"#, if is_leaf { "normal" } else { "bold" })?;
            for (index, line) in node.lines.iter().enumerate() {
                let (x, y) = (left + width / 2.0, top + index as f32 * LINE_HEIGHT + SIZE * 1.1);
                let space = if index + 1 < node.lines.len() && !line.ends_with('-') { " " } else { "" };
                write!(out, r#"<tspan x="{x:.0}" y="{y:.0}">{}{space}</tspan>"#, escaped(line))?;
            }
            writeln!(out, "</text>")?;
        }
        writeln!(out, "</svg>")
    }
}

impl Drawing {
    fn extent(&self) -> Area {
        let edges = |edge: fn(Area) -> f32| self.nodes.iter().map(move |node| edge(node.area));
        let least = |edge| edges(edge).reduce(f32::min).unwrap_or(0.0) - SIZE;
        let most = |edge| edges(edge).reduce(f32::max).unwrap_or(0.0) + SIZE;
        let (left, top) = (least(|area| area.left), least(|area| area.top));
        Area { left, top, width: most(Area::right) - left, height: most(Area::bottom) - top }
    }
}

/// XML has no way to write most control characters, so they are dropped.
fn escaped(text: &str) -> String {
    let is_unwritable = |character: char| character.is_control() || matches!(character, '\u{FFFE}' | '\u{FFFF}');
    html_escape::encode_text(&text.replace(is_unwritable, "")).into_owned()
}
