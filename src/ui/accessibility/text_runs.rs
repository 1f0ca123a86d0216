//! Text that a screen reader can review by line, word and character, with a caret that a magnifier can follow.

use std::ops::Range;

use egui::accesskit::{Node, NodeId, Role, TextDirection, TextPosition, TextSelection};
use egui::{Rect, pos2, vec2};

use super::{bounds, id};
use crate::app::Row;
use crate::ui::painter::DrawnRow;
use crate::ui::typesetter::line_starts;

/// AccessKit counts a run's characters in one byte.
const LONGEST_RUN: usize = 255;

/// The runs of one text node.
pub struct TextRuns {
    parent: NodeId,
    runs: Vec<(NodeId, Node)>,
    caret: Option<TextPosition>,
}

/// A character, and its box if it is in view.
struct Letter {
    character: char,
    area: Option<Rect>,
    starts_line: bool,
}

impl TextRuns {
    pub fn new(parent: NodeId) -> Self {
        Self { parent, runs: Vec::new(), caret: None }
    }

    /// Adds some characters of a row. Those that are out of view are there to be read, at the edge of those in view.
    pub fn add(&mut self, row: &Row, drawn: &DrawnRow, characters: Range<usize>, caret: Option<usize>) {
        let letters = letters(row, drawn, caret.is_some());
        let lines = letters[characters.clone()]
            .chunk_by(|one, next| !next.starts_line && one.area.is_some() == next.area.is_some());
        let mut chunks: Vec<&[Letter]> = lines.flat_map(|line| line.chunks(LONGEST_RUN)).collect();
        if chunks.is_empty() {
            chunks.push(&[]);
        }
        let nowhere = letters.get(characters.start).and_then(|letter| letter.area).unwrap_or(drawn.bounds);
        let mut start = characters.start;
        for chunk in chunks {
            let node = id((self.parent, self.runs.len()));
            let after_space = start == characters.start || letters[start - 1].character.is_whitespace();
            let mut run = run(chunk, after_space, nowhere);
            row.language.inspect(|language| run.set_language(language.code()));
            self.runs.push((node, run));
            if let Some(index) = caret.and_then(|caret| caret.checked_sub(start)) {
                self.caret = Some(TextPosition { node, character_index: index.min(chunk.len()) });
            }
            start += chunk.len();
        }
    }

    pub fn attach(self, parent: &mut Node, nodes: &mut Vec<(NodeId, Node)>) {
        parent.set_children(self.runs.iter().map(|&(id, _)| id).collect::<Vec<_>>());
        self.caret.inspect(|&caret| parent.set_text_selection(TextSelection { anchor: caret, focus: caret }));
        nodes.extend(self.runs);
    }
}

/// The box of a character of the focused row, if it is in view.
pub fn area_of_letter(row: &Row, drawn: &DrawnRow, offset: usize) -> Option<Rect> {
    letters(row, drawn, true).get(offset)?.area
}

fn letters(row: &Row, drawn: &DrawnRow, is_focused: bool) -> Vec<Letter> {
    let letter = |character| Letter { character, area: None, starts_line: false };
    let mut letters: Vec<_> = row.characters(is_focused).into_iter().map(letter).collect();
    let Some((origin, lines)) = &drawn.text else { return letters };
    for (number, (line, start)) in lines.galley.rows.iter().zip(line_starts(&lines.galley)).enumerate() {
        let top = origin.y + number as f32 * lines.line_height;
        let slot =
            |left, width| Rect::from_min_size(pos2(origin.x + line.pos.x + left, top), vec2(width, lines.line_height));
        let line_break = line.ends_with_newline.then(|| slot(line.size.x, 0.0));
        let areas = line.glyphs.iter().map(|glyph| slot(glyph.pos.x, glyph.advance_width)).chain(line_break);
        for (column, (letter, area)) in letters.iter_mut().skip(lines.first_character + start).zip(areas).enumerate() {
            (letter.area, letter.starts_line) = (Some(area), column == 0);
        }
    }
    letters
}

fn run(letters: &[Letter], after_space: bool, nowhere: Rect) -> Node {
    let areas: Vec<_> =
        letters.iter().map(|letter| letter.area.unwrap_or(nowhere.with_max_x(nowhere.left()))).collect();
    let whole = areas.iter().copied().reduce(Rect::union).unwrap_or(nowhere);
    let follows_space =
        |index: usize| index.checked_sub(1).map_or(after_space, |before| letters[before].character.is_whitespace());
    let word_starts =
        (0..letters.len()).filter(|&index| follows_space(index) && !letters[index].character.is_whitespace());
    let byte = |number: usize| u8::try_from(number).unwrap_or(u8::MAX);

    let mut node = Node::new(Role::TextRun);
    node.set_text_direction(TextDirection::LeftToRight);
    node.set_bounds(bounds(whole));
    node.set_value(letters.iter().map(|letter| letter.character).collect::<String>());
    node.set_character_lengths(letters.iter().map(|letter| byte(letter.character.len_utf8())).collect::<Vec<_>>());
    node.set_character_positions(areas.iter().map(|area| area.left() - whole.left()).collect::<Vec<_>>());
    node.set_character_widths(areas.iter().map(Rect::width).collect::<Vec<_>>());
    node.set_word_starts(word_starts.map(byte).collect::<Vec<_>>());
    node
}
