//! Texts that share over half of the shorter one.

use newsloupe::analysis::grouping::{Probe, passage_keys};

use super::news::{generated, sample};

#[test]
fn the_overlap_is_of_the_shorter_text_and_comes_with_its_passages() {
    let short = "One two three four, five six. New words stand here now. Seven eight nine ten!";
    let long = "At first one two three four five six, then others, and at last seven eight nine ten, to end with.";
    let overlap = Probe::new(long).compare(short).unwrap();
    assert_eq!(overlap.passages, ["One two three four, five six", "Seven eight nine ten"]);
    assert!((overlap.share - 10.0 / 15.0).abs() < 0.001);
    assert!((Probe::new(short).compare(long).unwrap().share - 10.0 / 15.0).abs() < 0.001);
}

#[test]
fn half_is_not_enough_and_nothing_is_like_an_empty_text() {
    for (probe, stored) in [("a b c d e f g h", "a b c d w x y z"), ("", "a b c d"), ("a b c d", ""), ("", "")] {
        assert_eq!(Probe::new(probe).compare(stored), None);
    }
}

#[test]
fn any_twenty_words_in_a_row_lead_to_the_stored_text() {
    let text = sample("ru").into_iter().map(|report| report.text).take(3).collect::<Vec<_>>().join("\n");
    let stored_keys = passage_keys(&text);
    for passage in text.split_whitespace().filter(|word| *word != "—").collect::<Vec<_>>().windows(20) {
        assert!(Probe::new(&passage.join(" ")).keys().iter().any(|key| stored_keys.contains(key)), "{passage:?}");
    }
    assert!(!Probe::new(&generated(0, 0).text).keys().iter().any(|key| stored_keys.contains(key)));
}
