//! Mind maps of a story and of a day.

use newsloupe::analysis::mind_map::{Topic, of_day};
use newsloupe::model::MindMap;

use super::Articles;

/// The example in section 5 of the paper.
const POST: &str = "\nДо конца года Почта России откроет круглосуточные отделения. Всего планируется открыть одиннадцать \
    отделений. Первое отделение, работающее 24 часа, появится в Москве уже в августе. Первыми городами для \
    апробирования работы круглосуточных центров получения и отправки корреспонденции выбраны Санкт-Петербург, Тверь \
    и Нижний Новгород";

/// The labels down to `depth` steps from the centre.
pub fn labels(map: &MindMap, depth: usize) -> Vec<&str> {
    let below = map.branches.iter().filter(|_| depth > 0).flat_map(|branch| labels(branch, depth - 1));
    [map.keyword.as_str()].into_iter().chain(below).collect()
}

#[test]
fn the_papers_example_has_the_post_its_offices_and_its_four_cities() {
    let map = Articles::new(&[POST]).digest().mind_map(None).unwrap();
    assert!(
        ["Почта России", "круглосуточное отделение"].iter().all(|label| labels(&map, 1).contains(label)),
        "{map:?}"
    );
    let cities = ["Москва", "Санкт-Петербург", "Тверь", "Нижний Новгород"];
    assert!(cities.iter().all(|city| labels(&map, 2).contains(city)), "{map:?}");
}

#[test]
fn a_chosen_keyword_becomes_the_centre_with_its_neighbours_first() {
    let map = Articles::new(&[POST]).digest().mind_map(Some("Тверь")).unwrap();
    assert_eq!(map.keyword, "Тверь");
    assert!(!labels(&map, 1)[..5].contains(&"Почта России"), "{map:?}");
}

#[test]
fn a_text_without_keywords_has_no_map() {
    assert_eq!(Articles::new(&["\nIt is what it is. 👍"]).digest().mind_map(None), None);
    assert_eq!(of_day(&[], None), None);
}

fn day() -> Vec<Topic> {
    let stories: [(&[&str], usize); 6] = [
        (&["storm", "power cut", "Skerry", "engineers", "gusts", "trees", "schools", "ferry"], 9),
        (&["bridge", "mayor"], 3),
        (&["library", "fines"], 2),
        (&["hospital", "nurses"], 1),
        (&["football", "cup final"], 1),
        (&["Storms", "insurers"], 1),
    ];
    stories
        .map(|(keywords, sources)| Topic { keywords: keywords.iter().map(ToString::to_string).collect(), sources })
        .into()
}

#[test]
fn a_big_story_does_not_take_every_branch_of_the_day() {
    let map = of_day(&day(), None).unwrap();
    assert_eq!(labels(&map, 1)[..6], ["", "storm", "bridge", "library", "hospital", "football"]);
}

#[test]
fn the_day_around_a_keyword_holds_only_its_stories() {
    assert_eq!(labels(&of_day(&day(), Some("Mayors")).unwrap(), 2), ["mayor", "bridge"]);
}
