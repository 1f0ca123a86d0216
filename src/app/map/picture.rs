//! Lays a mind map out: the centre in the middle, branches on both sides, and leaves beyond them.
//!
//! Each branch has a band of the height to itself and lines run only in gutters, so nothing can overlap.

use crate::app::layout::Area;
use crate::model::MindMap;

/// A label longer than this, in ems, is set on two lines if it has two words.
const LONGEST_LINE: f32 = 6.5;
/// With fewer branches in view than this, an outline tells more.
const LEAST_BRANCHES: usize = 4;
/// How much of a leaf's height its bar covers.
const BAR_SHARE: f32 = 0.75;

/// A map with a place for each node that fits.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The centre, then each branch followed by its leaves.
    pub nodes: Vec<Node>,
}

/// A keyword in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub keyword: String,
    pub lines: Vec<String>,
    pub area: Area,
    pub depth: u8,
    pub parent: Option<usize>,
    pub weight: f32,
}

/// The type that labels are set in.
pub struct Style<'a> {
    pub size: f32,
    pub line_height: f32,
    /// The width of one line of a label at some depth.
    pub width: &'a dyn Fn(&str, u8) -> f32,
}

#[derive(Clone)]
struct Branch {
    node: Node,
    leaves: Vec<Node>,
}

/// The right side, then the left.
type Sides = [Vec<Branch>; 2];

impl Picture {
    /// As much of the map as the area holds, or nothing if that is too little.
    pub fn new(map: &MindMap, area: Area, style: &Style) -> Option<Self> {
        let centre = style.label(map, 0);
        let fits = |sides: &Sides| {
            let width = centre.area.width + sides.iter().map(|side| style.side_width(side)).sum::<f32>();
            let height = sides.iter().map(|side| style.side_height(side)).fold(centre.area.height, f32::max);
            width <= area.width && height <= area.height
        };
        let mut sides = Sides::default();
        let mut shown = Vec::new();
        for branch in &map.branches {
            let emptier = usize::from(sides[1].len() < sides[0].len());
            for side in [emptier, 1 - emptier] {
                sides[side].push(Branch { node: style.label(branch, 1), leaves: Vec::new() });
                if fits(&sides) {
                    shown.push((branch, side, sides[side].len() - 1));
                    break;
                }
                sides[side].pop();
            }
        }
        let most_leaves = map.branches.iter().map(|branch| branch.branches.len()).max().unwrap_or(0);
        for rank in 0..most_leaves {
            for &(branch, side, place) in &shown {
                let Some(leaf) = branch.branches.get(rank) else { continue };
                sides[side][place].leaves.push(style.label(leaf, 2));
                if !fits(&sides) {
                    sides[side][place].leaves.pop();
                }
            }
        }
        let is_enough = fits(&sides) && shown.len() >= map.branches.len().min(LEAST_BRANCHES);
        is_enough.then(|| Self { nodes: style.arrange(centre, sides, area) })
    }
}

impl Node {
    pub fn is_leaf(&self) -> bool {
        self.depth > 1
    }

    /// The four points of the cubic curve from `parent` to this node.
    pub fn line_from(&self, parent: &Self) -> [[f32; 2]; 4] {
        let (from, to) = (parent.area, self.area);
        let (start, end) = if to.left > from.left { (from.right(), to.left) } else { (from.left, to.right()) };
        let bend = f32::midpoint(start, end);
        [[start, from.middle()], [bend, from.middle()], [bend, to.middle()], [end, to.middle()]]
    }

    /// The ends of the bar in which that line ends. A leaf has no box, so two lines would look like two leaves.
    pub fn bar_towards(&self, parent: &Self) -> Option<[[f32; 2]; 2]> {
        let ([.., [x, middle]], reach) = (self.line_from(parent), self.area.height * BAR_SHARE / 2.0);
        (self.is_leaf() && self.lines.len() > 1).then_some([[x, middle - reach], [x, middle + reach]])
    }

    /// The thickness of the line, which shows the keyword's rank.
    pub fn line_width(&self, size: f32) -> f32 {
        (size * (0.08 + 0.2 * self.weight.clamp(0.0, 1.0).sqrt())).max(2.0)
    }
}

impl Style<'_> {
    /// The room on each side of a label's text.
    pub fn padding(size: f32) -> f32 {
        (size * 0.35).round()
    }

    fn label(&self, map: &MindMap, depth: u8) -> Node {
        let widest = |lines: &[String]| lines.iter().map(|line| (self.width)(line, depth)).fold(0.0, f32::max);
        let mut lines = vec![map.keyword.clone()];
        if widest(&lines) > LONGEST_LINE * self.size {
            let breaks = map.keyword.match_indices([' ', '-']).map(|(index, _)| map.keyword.split_at(index + 1));
            let halves = breaks.map(|(first, second)| vec![first.trim_end().to_owned(), second.to_owned()]);
            lines = halves.min_by(|one, other| widest(one).total_cmp(&widest(other))).unwrap_or(lines);
        }
        let width = (widest(&lines) + 2.0 * Self::padding(self.size)).ceil();
        let height = lines.len() as f32 * self.line_height + (self.size * 0.2).round();
        let area = Area { width, height, ..Area::default() };
        Node { keyword: map.keyword.clone(), lines, area, depth, parent: None, weight: map.weight }
    }

    fn gutter(&self) -> f32 {
        self.size * 1.1
    }

    fn least_gap(&self) -> f32 {
        self.size * 0.3
    }

    fn side_width(&self, side: &[Branch]) -> f32 {
        let leaves =
            |branch: &Branch| branch.leaves.iter().map(|leaf| self.gutter() + leaf.area.width).fold(0.0, f32::max);
        side.iter().map(|branch| self.gutter() + branch.node.area.width + leaves(branch)).fold(0.0, f32::max)
    }

    fn side_height(&self, side: &[Branch]) -> f32 {
        side.iter().map(|branch| branch.height() + self.least_gap()).sum()
    }

    fn arrange(&self, mut centre: Node, sides: Sides, area: Area) -> Vec<Node> {
        let [right_width, left_width] = sides.each_ref().map(|side| self.side_width(side));
        let spare = area.width - centre.area.width - right_width - left_width;
        // Spare width goes first to the main lines, which bend more gently for it.
        let extra = (spare / 2.0).min(self.size * 2.0);
        centre.area.left = area.left + left_width + spare / 2.0;
        centre.area.top = area.middle() - centre.area.height / 2.0;
        let mut nodes = vec![centre];
        for (side, is_right) in sides.into_iter().zip([true, false]) {
            let beside = |neighbour: Area, node: &Node, gutter: f32| {
                if is_right { neighbour.right() + gutter } else { neighbour.left - gutter - node.area.width }
            };
            let slack = ((area.height - self.side_height(&side)) / side.len() as f32).min(self.size * 3.0);
            let gap = self.least_gap() + slack;
            let mut top = area.middle() - (side.iter().map(|branch| branch.height() + gap).sum::<f32>() - gap) / 2.0;
            for branch in side {
                let (height, mut leaf_top) = (branch.height(), top + (branch.height() - branch.leaves_height()) / 2.0);
                let Branch { mut node, leaves } = branch;
                node.area.left = beside(nodes[0].area, &node, self.gutter() + extra);
                node.area.top = top + (height - node.area.height) / 2.0;
                let (parent, parent_area) = (nodes.len(), node.area);
                nodes.push(Node { parent: Some(0), ..node });
                for mut leaf in leaves {
                    leaf.area.left = beside(parent_area, &leaf, self.gutter());
                    leaf.area.top = leaf_top;
                    leaf_top += leaf.area.height;
                    nodes.push(Node { parent: Some(parent), ..leaf });
                }
                top += height + gap;
            }
        }
        nodes
    }
}

impl Branch {
    fn leaves_height(&self) -> f32 {
        self.leaves.iter().map(|leaf| leaf.area.height).sum()
    }

    fn height(&self) -> f32 {
        self.node.area.height.max(self.leaves_height())
    }
}
