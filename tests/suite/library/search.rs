//! Search, as people really type.

use newsloupe::engine::{Engine, Error};
use newsloupe::model::{Preferences, Time};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use super::news::{BRIDGE, COMET, ELECTION, News};

const VOTE: News = News("Озёрск выбрал совет", "В Озёрске прошли выборы в городской совет.\nНа участки пришли люди.");
const RAIN: News = News("Mưa lớn kéo dài", "Nhiều tuyến phố bị ngập sâu.\nNgười dân Hà Nội phải nghỉ làm.");
const SUMMER: News = News("Mùa hạ đến sớm", "Chuyên gia nói rằng nắng nóng sẽ gay gắt hơn năm trước.");
const TABLE: News = News("Chiếc bàn cổ", "Bảo tàng trưng bày một chiếc bàn bằng gỗ lim.");
const SALE: News = News("Bán vé tàu Tết", "Ngành đường sắt bắt đầu bán vé từ tuần sau, bán cả qua mạng.");

fn library() -> Engine {
    let entries = [BRIDGE, COMET, ELECTION, VOTE, RAIN, SUMMER, TABLE, SALE].map(News::entry);
    Engine::of_texts(entries.into(), Preferences::default(), Time::UNIX_EPOCH).unwrap()
}

fn titles(engine: &Engine, typed: &str) -> Vec<String> {
    let ids: Vec<_> = engine.search(typed, 9).unwrap().stories.into_iter().map(|(id, _)| id).collect();
    engine.headlines(&ids).unwrap().into_iter().map(|headline| headline.title).collect()
}

#[test]
fn a_word_is_found_in_any_form_case_or_spelling() {
    let engine = library();
    for (typed, news) in [
        ("elections", ELECTION),
        ("FERRY", ELECTION),
        ("fishermen", ELECTION),
        ("cable repair", BRIDGE),
        ("30,000", BRIDGE),
        ("выборах", VOTE),
        ("озерск", VOTE),
        ("городского совета", VOTE),
        ("ha noi", RAIN),
        ("Ha\u{300} No\u{323}\u{302}i", RAIN),
        ("duong sat", SALE),
    ] {
        assert_eq!(titles(&engine, typed), [news.0], "{typed}");
    }
}

#[test]
fn the_marks_that_were_typed_come_first() {
    let engine = library();
    assert_eq!(titles(&engine, "bàn"), [TABLE.0, SALE.0]);
    assert_eq!(titles(&engine, "bán"), [SALE.0, TABLE.0]);
}

#[test]
fn quoted_words_must_stand_together() {
    let engine = library();
    for typed in ["\"River Alder\"", "«river alder» ribbon", "“cracked cables”", "\"Alder River"] {
        assert_eq!(titles(&engine, typed), [BRIDGE.0], "{typed}");
    }
    assert_eq!(titles(&engine, "\"Alder River\""), [""; 0]);
}

#[test]
fn each_story_comes_with_the_sentence_that_matched() {
    let engine = library();
    for (typed, sentence, text) in [("ha noi", 1, RAIN.1), ("comet march", 2, COMET.1), ("seat", 1, ELECTION.1)] {
        let quote = engine.search(typed, 1).unwrap().stories.remove(0).1.unwrap();
        assert_eq!((quote.sentence, Some(quote.text.as_str())), (sentence, text.lines().nth(sentence)), "{typed}");
    }
}

#[test]
fn a_slip_is_answered_with_the_nearest_words_that_find_something() {
    let engine = library();
    for (typed, suggestion) in [
        ("telescpoe", Some("telescope")),
        ("relescope", Some("telescope")),
        ("obsrvatry comet", Some("observatory comet")),
        ("\"river aldre\"", Some("\"river alder\"")),
        ("выбьры", Some("выборы")),
        ("chuyeen", Some("chuyên")),
        ("telescpoe ferries", Some("telescope")),
        ("zzzzzz", None),
    ] {
        let found = engine.search(typed, 9).unwrap();
        assert_eq!((found.stories.len(), found.suggestion.as_deref()), (0, suggestion), "{typed}");
    }
}

#[test]
fn what_is_typed_is_never_query_syntax() {
    let engine = library();
    for typed in ["comet OR bridge", "comet NOT bridge", "title:comet", "com*", "NEAR(comet pupil)", "", "\"\"", "*"] {
        assert_eq!(titles(&engine, typed), [""; 0], "{typed}");
    }
    for typed in ["-comet", "(comet", "comet*", "^comet';--"] {
        assert_eq!(titles(&engine, typed), [COMET.0], "{typed}");
    }
    let mut runner =
        TestRunner::new_with_rng(ProptestConfig::default(), TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let finds_or_not = |typed: String| {
        prop_assert!(engine.search(&typed, 3).is_ok());
        Ok(())
    };
    runner.run(&"([\"'*^:(){}+_.,\\x00 -]|AND|NEAR|comet|hà|[а-я0-9]|\\PC){0,12}", finds_or_not).unwrap();
}

#[test]
fn a_search_of_a_whole_text_is_refused() {
    std::assert_matches!(library().search(&"word ".repeat(65), 9), Err(Error::SearchTooLong { most_words: 64 }));
}
