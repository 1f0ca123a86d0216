//! The rules that every screen must pass, in each language, at each size.

use std::fs;

use egui::accesskit::{Action, Role};
use egui::epaint::TextShape;
use egui::{Color32, Modifiers, Rect, Shape};
use egui_kittest::kittest::{NodeT, Queryable};
use newsloupe::app::{Opening, ScreenKind};
use newsloupe::message;
use newsloupe::model::{Body, Command, Entry, Language};
use strum::IntoEnumIterator;
use unicode_normalization::UnicodeNormalization;

use super::news::News;
use super::reader::{Reader, name_of};

const LAPTOP: [f32; 2] = [1366.0, 768.0];
const NARROW: [f32; 2] = [320.0, 768.0];
const SIZES: [(u16, [f32; 2]); 6] =
    [(16, LAPTOP), (48, LAPTOP), (96, LAPTOP), (192, LAPTOP), (16, NARROW), (48, NARROW)];

/// From the list of stories. A new screen does not compile until it has its way here.
fn reach(reader: &mut Reader, screen: ScreenKind) {
    use ScreenKind::*;
    let [catalogue, muted, import, moving, keys] = [
        message!("catalogue-open"),
        message!("muted-words"),
        message!("opml-import"),
        message!("feed-move"),
        message!("keys-title"),
    ]
    .map(|label| reader.say(&label));
    match screen {
        FirstRun | Stories => &mut *reader,
        Filter => reader.run(Command::Filter),
        Story => reader.press("Enter"),
        FullText => reader.press("F3"),
        Sources => reader.press("F6"),
        Source => reader.press("F6 Enter"),
        KeySentences => reader.run(Command::KeySentences),
        Map => reader.press("F4"),
        Keyword => reader.press("F4 Enter"),
        Trends => reader.run(Command::Trends),
        Feeds => reader.run(Command::Feeds),
        Feed => reader.run(Command::Feeds).press("End Enter"),
        Sections => reader.run(Command::Feeds).press("End Enter").choose(&moving),
        FeedChoice => reader.run(Command::Feeds).choose(&import).press("Enter"),
        Catalogue => reader.run(Command::Feeds).choose(&catalogue),
        MutedWords => reader.run(Command::Feeds).choose(&muted),
        Files => reader.run(Command::Feeds).choose(&import),
        Prompt => reader.press("Ctrl+N").write("https://достопримечательности.example/tin-tức/rss"),
        Settings => reader.run(Command::Settings),
        Choice => reader.run(Command::Settings).press("Down Enter"),
        Keys => reader.run(Command::Settings).press("End").choose(&keys),
        KeyCapture => reader.run(Command::Settings).press("End Enter Enter"),
        Menu => reader.press("Esc"),
        Help => reader.press("F1"),
        Notice => reader.press("F2"),
    };
    assert_eq!(reader.screen(), screen, "{}", reader.focus());
}

fn walk_every_screen(language: Language, settings: &[(&str, &str)]) {
    let (first, news) = (News::none(language), News::samples(language));
    fs::write(news.path("Downloads/feeds.opml"), news.engine().export_opml().unwrap()).unwrap();
    for (key, value) in settings {
        first.set(key, value);
        news.set(key, value);
    }
    let (mut newcomer, mut regular) = (Reader::of(&first), Reader::of(&news));
    for screen in ScreenKind::iter() {
        let reader = if screen == ScreenKind::FirstRun { &mut newcomer } else { &mut regular };
        reach(reader, screen);
        for (size, window) in SIZES {
            reader.set_size(size, window);
            let keys = if screen == ScreenKind::KeyCapture {
                "Down Down Up Up"
            } else {
                "Down Down PageDown Down End Up Home"
            };
            for key in keys.split(' ') {
                check(reader, &format!("{screen:?} in {language:?} at {size} px in {window:?}, before {key}"));
                reader.press(key);
            }
        }
        reader.set_size(40, LAPTOP);
        while ![ScreenKind::Stories, ScreenKind::FirstRun].contains(&reader.screen()) {
            reader.press("Esc");
        }
    }
}

pub fn check(reader: &Reader, case: &str) {
    let window = reader.harness.ctx.content_rect();
    let texts: Vec<&TextShape> = reader
        .harness
        .output()
        .shapes
        .iter()
        .filter_map(|clipped| if let Shape::Text(text) = &clipped.shape { Some(text) } else { None })
        .collect();
    assert!(!texts.is_empty(), "{case}: nothing is drawn");
    check_type(reader, &texts, case);

    let mut lines: Vec<Rect> = Vec::new();
    for (text, row) in texts.iter().flat_map(|text| text.galley.rows.iter().map(move |row| (text, row))) {
        let ink = row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2());
        if !row.text().trim().is_empty() {
            assert!(window.expand(1.0).contains_rect(ink), "{case}: {:?} is clipped at {ink:?}", row.text());
            assert!(!lines.iter().any(|other| other.shrink(1.0).intersects(ink)), "{case}: {:?} overlaps", row.text());
            lines.push(ink);
        }
    }

    let view = reader.app().view();
    let status = view.status.as_ref().map_or(0.0, |status| status.area.height);
    let share = view.metrics.column.width * (view.metrics.column.height - status) / window.area();
    let has_full_lines = view.metrics.column.width > view.metrics.size * 40.0;
    assert!(share >= 0.8 || has_full_lines || reader.app().announcement().is_current, "{case}: text gets only {share}");

    let focus = reader.focused_node();
    assert!(focus.accesskit_node().role() != Role::Window, "{case}: the focus is lost");
    assert!(window.contains_rect(focus.rect()), "{case}: the focus is out of view at {:?}", focus.rect());
    let is_frame = |shape: &Shape| matches!(shape, Shape::Rect(frame) if frame.stroke.width >= 3.0 && frame.rect.contains_rect(focus.rect()));
    assert!(
        reader.harness.output().shapes.iter().any(|clipped| is_frame(&clipped.shape)),
        "{case}: the focus has no frame"
    );
    for node in reader.harness.query_all_by(|node| node.data().supports_action(Action::Focus)) {
        assert!(node.accesskit_node().role() != Role::Unknown && !name_of(&node).is_empty(), "{case}: {node:?}");
    }
}

fn check_type(reader: &Reader, texts: &[&TextShape], case: &str) {
    let settings = reader.app().settings();
    let (size, palette) = (f32::from(settings.text_size.get()), settings.palette());
    let is_ink =
        |colour: Color32| [palette.text, palette.accent].iter().any(|ink| ink.channels() == colour.to_array()[..3]);
    for text in texts {
        assert!(!text.galley.elided, "{case}: {:?} is cut short", text.galley.text());
        for format in text.galley.job.sections.iter().map(|section| &section.format) {
            assert!(
                (size..=size * 1.25).contains(&format.font_id.size),
                "{case}: {:?} has its own size",
                text.galley.text()
            );
            assert!(is_ink(format.color), "{case}: {:?} has its own colour", text.galley.text());
        }
    }
}

#[test]
fn every_screen_passes_in_english() {
    walk_every_screen(Language::English, &[]);
}

#[test]
fn every_screen_passes_in_russian() {
    walk_every_screen(Language::Russian, &[]);
}

#[test]
fn every_screen_passes_in_vietnamese() {
    walk_every_screen(Language::Vietnamese, &[]);
}

#[test]
fn every_screen_survives_wide_spacing_in_bold() {
    let spacing =
        [("line-spacing", "150"), ("paragraph-spacing", "200"), ("letter-spacing", "12"), ("word-spacing", "16")];
    walk_every_screen(Language::Russian, &[&spacing[..], &[("typeface", "andika"), ("weight", "bold")]].concat());
}

#[test]
fn paging_shows_every_line_once() {
    let news = News::samples(Language::Russian);
    let mut reader = Reader::of(&news);
    reader.press("F3");
    for (size, window) in SIZES {
        reader.set_size(size, window).press("Home");
        let mut lines = Vec::new();
        loop {
            let shown = |reader: &Reader| -> Vec<_> {
                reader
                    .app()
                    .view()
                    .rows
                    .iter()
                    .flat_map(|row| row.lines.clone().map(|line| (row.index, line)))
                    .collect()
            };
            let page = shown(&reader);
            if lines.ends_with(&page) {
                break;
            }
            lines.extend(page);
            reader.press("PageDown");
        }
        assert_eq!((lines[0], lines.last().unwrap().0), ((0, 0), reader.app().view().page.rows.len() - 1));
        for pair in lines.windows(2) {
            assert!([(pair[0].0, pair[0].1 + 1), (pair[0].0 + 1, 0)].contains(&pair[1]), "{size} px: {pair:?}");
        }
    }
}

/// The harness panics on a letter that the fonts lack.
#[test]
fn each_typeface_draws_all_russian_and_vietnamese_letters_unclipped() {
    let tones = ["", "\u{300}", "\u{301}", "\u{303}", "\u{309}", "\u{323}"];
    let vowels =
        "aăâeêioôơuưy".chars().flat_map(|vowel| tones.map(|tone| format!("{vowel}{tone} ").nfc().collect::<String>()));
    let small: String = vowels.chain(('а'..='я').chain(['ё', 'đ']).map(|letter| format!("{letter} "))).collect();
    for (typeface, weight) in [("inter", "regular"), ("inter", "bold"), ("andika", "regular"), ("andika", "bold")] {
        let news = News::none(Language::English);
        news.set("typeface", typeface);
        news.set("weight", weight);
        let entry = Entry { title: small.to_uppercase(), body: Body::from_lines(&small), ..Entry::default() };
        let mut reader = Reader::opening(&news, Opening::Texts(vec![entry]));
        assert!(reader.press("F3").focus().contains('Ẫ'));
        check(&reader, typeface);
        assert!(reader.press("Down").focus().contains('ẫ'));
        check(&reader, typeface);
    }
}

#[test]
fn a_word_longer_than_the_line_gets_a_hyphen_that_is_no_part_of_its_text() {
    let (news, title) = (News::none(Language::Russian), "Достопримечательности открыты");
    let mut reader = Reader::opening(&news, Opening::Texts(vec![Entry { title: title.into(), ..Entry::default() }]));
    reader.set_size(192, [1366.0, 768.0]);
    let is_broken = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text().contains("\u{2010}\n"));
    assert!(reader.harness.output().shapes.iter().any(|clipped| is_broken(&clipped.shape)));
    assert!(reader.focus().starts_with("Достопримечатель"), "{}", reader.focus());
    let rest: String = title.chars().skip(reader.press("Down").app().view().caret).collect();
    assert_eq!(rest, "сти открыты");
}

#[test]
fn the_tickers_sentences_do_not_run_into_each_other() {
    let news = News::none(Language::English);
    news.set("text-view", "ticker");
    let title = "The old bridge opens again after its repairs".into();
    let entry = Entry { title, body: Body::from_lines("It took years. Buses return."), ..Entry::default() };
    let mut reader = Reader::opening(&news, Opening::Texts(vec![entry]));
    reader.press("F3").set_size(23, [1366.0, 768.0]);
    let bounds = |shape: &Shape| {
        if let Shape::Text(text) = shape { Some(text.galley.rect.translate(text.pos.to_vec2())) } else { None }
    };
    let texts: Vec<_> = reader.harness.output().shapes.iter().filter_map(|clipped| bounds(&clipped.shape)).collect();
    let line: Vec<_> = texts.iter().filter(|text| text.bottom() < 700.0).collect();
    assert!(line.len() == 3 && line.windows(2).all(|pair| pair[0].right() < pair[1].left()), "{texts:?}");
}

#[test]
fn moving_on_skips_none_of_the_lines_that_an_answer_covered() {
    let news = News::none(Language::English);
    let title = "The old stone bridge over the river opens again to buses and lorries after two long years of repairs";
    for key in ["Down", "PageDown", "Space", "the wheel"] {
        let entry = Entry { title: title.into(), ..Entry::default() };
        let mut reader = Reader::opening(&news, Opening::Texts(vec![entry]));
        reader.set_size(114, [1366.0, 768.0]);
        if key == "the wheel" {
            // In a text it moves by single lines anyway.
            reader.press("Esc");
        }
        let whole = reader.app().view().focus.lines;
        let uncovered = reader.press("Ctrl+S").app().view().focus.lines;
        assert!(uncovered.end < whole.end, "{uncovered:?} of {whole:?}");
        let reader = if key == "the wheel" { reader.turn_wheel(-1.0, Modifiers::NONE) } else { reader.press(key) };
        assert_eq!(reader.app().view().focus.lines.start, uncovered.end, "{key}");
        assert!(reader.app().view().status.is_none(), "{key}");
    }
}
