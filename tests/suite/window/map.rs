//! The map: its layout, walking it, and saving it.

use std::fs;

use egui::{Pos2, Rect, epaint::CubicBezierShape};
use newsloupe::app::ScreenKind::{FullText, Map, Stories};
use newsloupe::app::{Area, Opening, Picture, Style, map_svg};
use newsloupe::model::Language::English;
use newsloupe::model::{Command, Entry, MindMap};
use newsloupe::settings::Settings;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::news::News;
use super::reader::Reader;

fn node(branches: impl Strategy<Value = Vec<MindMap>>) -> impl Strategy<Value = MindMap> {
    ("[a-z]{1,14}( [a-z]{1,14}){0,2}", 0.0f32..1.0, branches).prop_map(|(keyword, weight, branches)| MindMap {
        keyword,
        weight,
        branches,
    })
}

fn rect(area: Area) -> Rect {
    Rect::from_min_max([area.left, area.top].into(), [area.right(), area.bottom()].into())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_overlaps_leaves_the_window_or_is_out_of_reach(
        tree in node(prop::collection::vec(node(prop::collection::vec(node(Just(Vec::new())), 0..4)), 0..8)),
        size in prop_oneof![16.0f32..48.0, 16.0f32..192.0],
        (width, height) in (320.0f32..3840.0, 240.0f32..2160.0),
    ) {
        let measure = |line: &str, _| line.len() as f32 * size * 0.55;
        let (area, style) = (Area { left: 7.0, top: 5.0, width, height }, Style { size, line_height: size * 1.3, width: &measure });
        let Some(picture) = Picture::new(&tree, area, &style) else { return Ok(()) };
        for (index, node) in picture.nodes.iter().enumerate() {
            let label = rect(node.area).shrink(0.1);
            prop_assert!(rect(area).contains_rect(label));
            prop_assert!(picture.nodes[..index].iter().all(|other| !rect(other.area).intersects(label)));
            prop_assert!(node.parent.map_or(index == 0, |parent| parent < index));
            let Some(parent) = node.parent else { continue };
            let points = node.line_from(&picture.nodes[parent]).map(Pos2::from);
            let line = CubicBezierShape::from_points_stroke(points, false, egui::Color32::TRANSPARENT, egui::Stroke::NONE);
            for point in (0..=40).map(|step| line.sample(step as f32 / 40.0)) {
                prop_assert!(picture.nodes.iter().all(|other| !rect(other.area).shrink(0.1).contains(point)));
            }
        }
    }
}

#[test]
fn the_arrows_walk_the_tree_and_enter_leads_to_the_sentences() {
    let news = News::samples(English);
    let mut reader = Reader::of(&news);
    let centre = reader.press("F4").focus();
    assert!(reader.app().view().page.picture.is_some() && centre.contains(". Centre, "), "{centre}");
    let branch = reader.press("Right Down").focus();
    assert!(branch.contains(". Branch 2 of "), "{branch}");
    assert_eq!(reader.press("Left").focus(), centre);

    let keyword = branch.split(". Branch").next().unwrap();
    reader.press("Right Down Enter").choose("Put in the centre");
    assert!(reader.focus().starts_with(&format!("{keyword}. Centre")));
    let sentence = reader.press("Enter Down").focus();
    assert_eq!(reader.press("Enter").screen(), FullText);
    assert!(sentence.starts_with(&reader.focus()));
    assert_eq!(reader.press("Esc Esc Esc").screen(), Stories);
}

#[test]
fn a_story_always_gives_the_same_map_which_is_an_outline_in_huge_print() {
    let news = News::samples(English);
    let mut reader = Reader::of(&news);
    let picture = reader.press("F4").app().view().page.picture.clone();
    assert_eq!(reader.press("Esc F4").app().view().page.picture, picture);
    let centre = reader.focus();
    reader.set_size(136, [1366.0, 768.0]);
    assert!(reader.app().view().page.picture.is_none());
    assert_eq!(reader.focus().split(". Centre").next(), centre.split(". Centre").next());
    assert!(reader.press("Down").focus().contains(". Branch 1 of "));
}

#[test]
fn a_keyword_of_the_day_lists_its_stories() {
    let news = News::samples(English);
    let mut reader = Reader::of(&news);
    assert_eq!(reader.run(Command::MapOfTheDay).screen(), Map, "{}", reader.focus());
    assert!(reader.focus().starts_with("News. Centre"), "{}", reader.focus());
    assert!(reader.press("Right Enter Enter").focus().contains("New."));
}

#[test]
fn a_text_with_no_keywords_says_so() {
    let news = News::none(English);
    let mut reader =
        Reader::opening(&news, Opening::Texts(vec![Entry { title: "It is so".into(), ..Entry::default() }]));
    assert!(reader.press("F4").focus().starts_with("This text has no keywords"));
}

#[test]
fn the_map_is_saved_for_printing() {
    let news = News::samples(English);
    let mut reader = Reader::of(&news);
    let centre = reader.press("F4").focus();
    reader.run(Command::SaveMap).choose("Save in this folder");
    let svg = fs::read_to_string(news.path("Downloads/newsloupe-map.svg")).unwrap();
    assert!(svg.contains(&format!("<title>{}</title>", centre.split(". Centre").next().unwrap())));
}

#[test]
fn a_label_stays_text_in_the_svg() {
    let map = MindMap { keyword: "<script>&\u{1}".into(), weight: 1.0, branches: Vec::new() };
    let svg = map_svg(&map, &Settings::default());
    assert!(svg.contains(">&lt;script&gt;&amp;</tspan>") && !svg.contains("<script"), "{svg}");
}

#[test]
fn only_a_leaf_on_two_lines_has_a_bar() {
    let node = |keyword: &str, branches| MindMap { keyword: keyword.into(), weight: 1.0, branches };
    let leaves = vec![node("tide", Vec::new()), node("harbour authority", Vec::new())];
    let svg = map_svg(&node("ferry", vec![node("rescue operation", leaves)]), &Settings::default());
    let has_bar = svg.lines().filter(|line| line.starts_with("<path")).map(|path| path.contains(" L"));
    assert_eq!(has_bar.collect::<Vec<_>>(), [false, false, true]);
}
