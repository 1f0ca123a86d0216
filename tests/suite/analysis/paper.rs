//! The paper's method against weights worked out from its formulas, apart from the code.

use newsloupe::analysis::paper::{Outline, Paper};

use super::{Articles, texts};

/// 18 words without "and" and "in": "bridge" 4 times and "cable" 3 times.
const BRIDGE: &str = "Harbour bridge\nThe bridge opened. Engineers tested the bridge and the cables.\nCables hold the bridge.\nCables rust in rain.";

/// The outline of the first of `total` articles, of which one more has "bridge".
fn outline(total: usize, words: Option<usize>) -> Outline {
    let mut articles = vec![BRIDGE, "\nThe bridge is old."];
    articles.resize(total, "\nThe storm is over.");
    Paper::new(&Articles::new(&articles).reports()).outline(&[0], words)
}

fn assert_near(found: impl IntoIterator<Item = f32>, expected: &[f32]) {
    let found = found.into_iter().collect::<Vec<_>>();
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-5),
        "{found:?}"
    );
}

fn phrases(outline: &Outline) -> Vec<&str> {
    outline.keywords.iter().map(|keyword| keyword.phrase.as_str()).collect()
}

#[test]
fn keywords_weigh_tf_times_idf_and_pass_four_fifths_of_the_best() {
    // 3/18 * ln(8.5/1.5) and 4/18 * ln(7.5/2.5), whose ratio is 0.84.
    let of_nine = outline(9, None);
    assert_eq!(phrases(&of_nine), ["cable", "bridge"]);
    assert_near(of_nine.keywords.iter().map(|keyword| keyword.weight), &[0.289_100, 0.244_136]);
    // 3/18 * ln(7.5/1.5) and 4/18 * ln(6.5/2.5), whose ratio is 0.79.
    assert_eq!(phrases(&outline(8, None)), ["cable"]);
}

#[test]
fn sentences_weigh_their_keywords_by_paragraph_and_place() {
    let expected = [4.0 / 18.0 * 0.35, 7.0 / 18.0 * 0.35 * 0.8, 7.0 / 18.0 * 0.2, 3.0 / 18.0 * 0.1];
    assert_near(outline(9, None).sentences.iter().map(|(_, weight)| *weight), &expected);
}

#[test]
fn the_threshold_drops_until_the_key_sentences_have_enough_words() {
    assert_eq!(texts(outline(9, Some(7)).summary), ["Engineers tested the bridge and the cables."]);
    assert_eq!(outline(9, None).summary.len(), 4);
}

#[test]
fn one_russian_article_is_weighed_by_tf_over_nominatives() {
    // 8 words without «в» and «и», of which 3 are «отделение».
    let articles = Articles::new(&["\nПочта откроет отделения в Твери. В отделениях чисто.\nИ отделение работает."]);
    let outline = Paper::new(&articles.reports()).outline(&[0], None);
    assert_eq!(phrases(&outline), ["отделение"]);
    assert_near(outline.sentences.iter().map(|(_, weight)| *weight), &[0.375 * 0.35, 0.375 * 0.35 * 0.8, 0.375 * 0.2]);
}

#[test]
fn shingles_are_the_crc32_of_each_ten_canonical_words() {
    let shingles = Paper::new(&Articles::new(&[BRIDGE, "\nStorms came.", ""]).reports()).shingles();
    assert_eq!(shingles[0].len(), 18 - 10 + 1);
    // zlib's checksums of "harbour bridge the bridge opened engineer tested the bridge the" and "storm came".
    assert!(shingles[0].contains(&0xe8b2_deab));
    assert_eq!(shingles[1..], [vec![0xd921_fd66], vec![]]);
}
