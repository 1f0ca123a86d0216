//! A mind map: a picture where that fits, and otherwise an outline of the same tree.

use super::Screen;
use super::files::Errand;
use crate::app::layout::Cursor;
use crate::app::{App, Area, Flow, Ink, Page, Picture, Role, Style, map_svg};
use crate::engine::MapSubject;
use crate::message;
use crate::model::{Command, MindMap, StoryFilter};
use crate::settings::Direction;

pub struct Map {
    subject: MapSubject,
    tree: MindMap,
    /// The centre stands for all unread stories, and is no keyword.
    is_whole_day: bool,
    /// The outline shows every node, also those that the picture has no room for.
    pub(super) prefers_outline: bool,
}

/// A node as it is shown.
struct Stop<'a> {
    keyword: &'a str,
    parent: Option<usize>,
}

impl Map {
    pub fn page(&self, app: &App) -> Page {
        let (title, story) = match self.subject {
            MapSubject::Story(story) => (Command::Map.label(), Some(story)),
            MapSubject::Day => (Command::MapOfTheDay.label(), None),
        };
        let mut page = Page { story, ..Page::new(app, Flow::List, app.say(&title)) };
        let picture = self.picture(app).filter(|_| !self.prefers_outline);
        let stops = match &picture {
            Some(picture) => {
                picture.nodes.iter().map(|node| Stop { keyword: &node.keyword, parent: node.parent }).collect()
            }
            None => self.outline(),
        };
        for index in 0..stops.len() {
            self.add_stop(app, &mut page, &stops, index, picture.is_some());
        }
        page.guide(&if picture.is_some() { message!("map-guidance") } else { message!("map-outline") });
        Page { picture, ..page }
    }

    fn picture(&self, app: &App) -> Option<Picture> {
        let metrics = &app.metrics;
        let width = |line: &str, depth| app.ruler.width(line, if depth < 2 { Ink::Strong } else { Ink::Body }, metrics);
        let style = Style { size: metrics.size, line_height: metrics.tight_line_height(), width: &width };
        let (left, height) =
            (metrics.area.left + metrics.margin / 2.0, app.height_above(app.draft().standing(&[]).as_ref()));
        Picture::new(
            &self.tree,
            Area { left, width: metrics.area.width - metrics.margin, height, ..metrics.column },
            &style,
        )
    }

    fn outline(&self) -> Vec<Stop<'_>> {
        let mut stops = vec![Stop { keyword: &self.tree.keyword, parent: None }];
        for branch in &self.tree.branches {
            let parent = Some(stops.len());
            stops.push(Stop { keyword: &branch.keyword, parent: Some(0) });
            stops.extend(branch.branches.iter().map(|leaf| Stop { keyword: &leaf.keyword, parent }));
        }
        stops
    }

    fn add_stop(&self, app: &App, page: &mut Page, stops: &[Stop], index: usize, is_picture: bool) {
        let children_of = |parent, stops: &[Stop]| stops.iter().filter(|stop| stop.parent == parent).count();
        let Stop { keyword, parent } = stops[index];
        let (number, siblings) = (children_of(parent, &stops[..=index]), children_of(parent, stops));
        let children = children_of(Some(index), stops);
        let (depth, hint) = match parent {
            None => (0, message!("map-centre", count = children)),
            Some(0) if children == 0 => (1, message!("map-bare-branch", number = number, of = siblings)),
            Some(0) => (1, message!("map-branch", number = number, of = siblings, count = children)),
            Some(parent) => (2, message!("map-leaf", number = number, of = siblings, branch = stops[parent].keyword)),
        };
        let row = page.name(Role::Item, keyword);
        (row.depth, row.hint, row.position) = (depth, Some(app.say(&hint)), Some((index, stops.len())));
        row.is_light = depth == 2;
        let (subject, keyword) = (self.subject, keyword.to_owned());
        if self.is_whole_day && parent.is_none() {
            row.opens(|app| app.open_list(StoryFilter::default()));
        } else {
            row.opens(move |app| app.open_keyword(subject, keyword.clone(), is_picture));
        }
    }
}

impl App {
    pub(in crate::app) fn open_map(&mut self, subject: MapSubject, centre: Option<String>) {
        let prefers_outline = matches!(&self.visit().screen, Screen::Map(map) if map.prefers_outline);
        self.ask(
            move |engine| Ok(engine.mind_map(subject, centre.as_deref())?),
            move |app, tree| match (tree, subject) {
                (Some(mut tree), _) => {
                    let is_whole_day = tree.keyword.is_empty();
                    if is_whole_day {
                        tree.keyword = app.say(&message!("map-day"));
                    }
                    app.open(Screen::Map(Map { subject, tree, is_whole_day, prefers_outline }));
                }
                (None, MapSubject::Story(_)) => app.fail(&message!("map-no-keywords")),
                (None, MapSubject::Day) => app.fail(&message!("map-no-stories")),
            },
        );
    }

    /// In a picture, Up and Down go among siblings, Right to a child and Left to the parent; Space visits all.
    /// Returns whether the key was one of these.
    pub(in crate::app) fn walk_map(&mut self, command: Command, sideways: Option<Direction>) -> bool {
        let Some(Picture { nodes }) = &self.visit().page.picture else { return false };
        let here = self.visit().cursor.row;
        let parent = nodes[here].parent;
        let among = |parent| (0..nodes.len()).filter(move |&index| nodes[index].parent == parent);
        let target = match (command, sideways) {
            (_, Some(Direction::Back)) if parent.is_none() => return false,
            (_, Some(Direction::Back)) => parent,
            (_, Some(Direction::Forward)) => among(Some(here)).next(),
            (Command::Down, _) if parent.is_none() => among(Some(here)).next(),
            (Command::Up, _) if parent.is_none() => among(Some(here)).next_back(),
            (Command::Down, _) => among(parent).find(|&index| index > here).or(among(parent).next()),
            (Command::Up, _) => among(parent).rfind(|&index| index < here).or(among(parent).next_back()),
            (Command::ReadOn | Command::PageDown, _) => Some((here + 1) % nodes.len()),
            (Command::ReadBack | Command::PageUp, _) => Some((here + nodes.len() - 1) % nodes.len()),
            _ => return false,
        };
        self.move_to(target.filter(|&target| target != here).map(Cursor::at), Direction::Forward);
        true
    }

    pub(in crate::app) fn choose_place_for_map(&mut self) {
        match &self.visit().screen {
            Screen::Map(map) => {
                let contents = map_svg(&map.tree, &self.settings).into();
                self.open_files(Errand::Save { stem: "newsloupe-map", extension: "svg", contents });
            }
            _ => self.fail(&message!("no-map-here", key = self.key_of(Command::Map))),
        }
    }
}
