//! The figures that the project has set itself, beside what was measured.

use crate::commands::{ADDING, DAY, ON_ONE_TEXT, PLAIN_SEARCH, SEARCH, SIMILAR, TRENDS};
use crate::figures::Figures;
use crate::frames::{SLOWEST_FRAME, SLOWEST_FRAME_IN_REFRESH};
use crate::starts::{EMPTY_WINDOW, LIFEREA, START};
use crate::{A_DAY, LARGE, SMALL};

pub fn print(figures: &Figures) {
    let time = |work, size| figures.get(work, size).milliseconds();
    let memory = |work, size| figures.get(work, size).megabytes;
    let ratio = |part: Option<f64>, whole: Option<f64>| Some(part? / whole?);
    let window_memory = memory(START, LARGE).zip(memory(EMPTY_WINDOW, LARGE)).map(|(ours, empty)| ours - empty);
    let one_text = ON_ONE_TEXT.iter().filter_map(|(work, _)| time(work, LARGE)).reduce(f64::max);
    let in_any_library = |work| [SMALL, A_DAY, LARGE].into_iter().filter_map(|size| time(work, size)).reduce(f64::max);
    let targets = [
        ("Start with 100,000 articles, over the start with 100", ratio(time(START, LARGE), time(START, SMALL)), 1.5),
        ("Start with 100,000 articles, over Liferea's", ratio(time(START, LARGE), time(LIFEREA, LARGE)), 0.5),
        ("The window's memory with 100,000, above an empty window's, MB", window_memory, 60.0),
        ("Peak memory of a day's first refresh, MB", memory(DAY, A_DAY), 200.0),
        ("Adding 200 articles to 100,000, over adding to 4,000", ratio(time(ADDING, LARGE), time(ADDING, A_DAY)), 3.0),
        ("The slowest key press to its frame, ms", in_any_library(SLOWEST_FRAME), 16.0),
        ("The same during a refresh, ms", in_any_library(SLOWEST_FRAME_IN_REFRESH), 16.0),
        ("The slowest command on one text, ms", one_text, 50.0),
        ("`search` in 100,000, ms", time(PLAIN_SEARCH, LARGE), 50.0),
        ("`search --json` in 100,000, ms", time(SEARCH, LARGE), 50.0),
        ("`trends` in 100,000, ms", time(TRENDS, LARGE), 50.0),
        ("`similar` in 100,000, ms", time(SIMILAR, LARGE), 50.0),
    ];
    println!("\n| Target | At most | Measured |\n| --- | --- | --- |");
    for (name, measured, most) in targets {
        let verdict = |figure: f64| format!("{figure:.2}, {}", if figure <= most { "met" } else { "missed" });
        println!("| {name} | {most} | {} |", measured.map_or_else(|| "not measured".to_owned(), verdict));
    }
}
