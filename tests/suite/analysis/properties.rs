//! What holds for any story, tried on seeded random ones.

use newsloupe::analysis::keywords::key;
use newsloupe::analysis::paper::Paper;
use newsloupe::analysis::summary::Budget;
use newsloupe::model::{ArticleId, Quote};
use newsloupe::text::grammar::{paragraphs, sentences};
use newsloupe::text::tokens::words;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::Articles;
use super::maps::labels;

/// For each language, subjects, the words of asides, and predicates.
const LANGUAGES: [[&str; 3]; 3] = [
    [
        "Ian Moss|The harbour board|Helen Okafor|But the old ferry|He|Notably, Skerry Council",
        "who|which|runs|the|small|port|owns|boats|not|never|didn't|12|forty|million",
        "has closed the channel.|was hurt in the storm.|will pay 300 pounds.|did not open the bridge.|said \"go home.\"",
    ],
    [
        "Пётр Волков|Совет порта|Анна Орлова|Однако старый паром|Он|Напомним, что завод",
        "который|ведёт|малый|порт|держит|лодки|не|никогда|12|сорок|миллион",
        "закрыл канал для судов.|пострадал от шторма.|заплатит 300 рублей.|не открыл новый мост.",
    ],
    [
        "Trần Văn Lâm|Ban quản lý cảng|Tuy nhiên, chiếc phà|Được biết, nhà máy",
        "người|quản lý|bến cảng|nhỏ|không|chưa|12|triệu",
        "đã đóng cửa luồng tàu.|bị thiệt hại vì bão.|sẽ trả 300 đồng.|không mở cầu mới.",
    ],
];
const MUST_STAY: &str = "not never didn't 12 300 forty million не никогда сорок миллион không chưa triệu";

fn sentence(language: usize) -> impl Strategy<Value = String> {
    let [subject, word, predicate] = LANGUAGES[language].map(|choices| select(choices.split('|').collect::<Vec<_>>()));
    let marks = select(&[(" (", ")"), (", ", ","), (" — ", " —"), (" ", "")]);
    (subject, marks, prop::collection::vec(word, 1..5), predicate).prop_map(
        |(subject, (open, close), aside, predicate)| format!("{subject}{open}{}{close} {predicate}", aside.join(" ")),
    )
}

fn story() -> impl Strategy<Value = Vec<String>> {
    (0..LANGUAGES.len()).prop_flat_map(|language| {
        let paragraph = prop::collection::vec(sentence(language), 1..3).prop_map(|sentences| sentences.join(" "));
        prop::collection::vec(prop::collection::vec(paragraph, 2..5).prop_map(|lines| lines.join("\n")), 1..4)
    })
}

/// The sentence that a quote says it is from.
fn source(articles: &Articles, quote: &Quote) -> String {
    let body = &articles.0[usize::try_from(quote.article.0).unwrap()].1;
    paragraphs(body).into_iter().flat_map(|paragraph| paragraph.sentences).nth(quote.sentence).unwrap()
}

fn everything(articles: &Articles) -> String {
    let reports = articles.reports();
    let (digest, paper) = (articles.digest(), Paper::new(&reports));
    let told = (digest.title(), digest.summary(Budget::default()), digest.update(&[ArticleId(0)]), digest.additions());
    let weighed = (digest.keywords(), digest.weighted_sentences(), digest.mind_map(None), digest.best_article());
    format!("{told:?} {weighed:?} {:?} {:?}", paper.shingles(), paper.outline(&[0], None))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_summary_sentence_is_its_source_with_at_most_some_words_dropped(story in story(), length in 1..120_usize) {
        let articles = Articles::new(&story);
        for quote in articles.digest().summary(Budget::at_least(length)) {
            prop_assert!(source(&articles, &quote).ends_with(&quote.text));
        }
        for quote in articles.digest().summary(Budget::about(length, true)) {
            let source = source(&articles, &quote);
            let mut original = words(&source);
            prop_assert!(words(&quote.text).all(|word| original.any(|other| other.key == word.key)), "{source}");
        }
    }

    #[test]
    fn trimming_keeps_negations_and_numbers(sentences in prop::collection::vec((0..LANGUAGES.len()).prop_flat_map(sentence), 8)) {
        let kept = |text: &str| words(text).filter(|word| MUST_STAY.split(' ').any(|must| must == word.text)).count();
        for sentence in sentences {
            prop_assert_eq!(kept(&Articles::new(&[format!("\n{sentence}")]).summary().concat()), kept(&sentence), "{}", sentence);
        }
    }

    #[test]
    fn results_do_not_depend_on_the_number_of_threads(story in story()) {
        let articles = Articles::new(&story);
        let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| everything(&articles));
        prop_assert_eq!(on(1), on(3));
    }

    #[test]
    fn a_map_is_a_small_tree_of_different_labels_that_the_story_has(story in story()) {
        let articles = Articles::new(&story.iter().map(|text| format!("\n{text}")).collect::<Vec<_>>());
        let digest = articles.digest();
        let map = digest.mind_map(None).unwrap();
        prop_assert!(map.branches.len() <= 7);
        let labels = labels(&map, 3);
        for (index, label) in labels.iter().enumerate() {
            prop_assert!(!digest.mentions(label).is_empty(), "{label}");
            prop_assert!(labels[..index].iter().all(|other| key(other) != key(label)), "{labels:?}");
        }
    }

    #[test]
    fn any_text_is_cut_without_loss_and_analysed(text in "[a-cAIВяНộĐ東1-2 .,!?…\"'«»“()—:\n\u{301}\u{ad}👍-]{0,120}") {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        prop_assert_eq!(squeezed(&sentences(&text).concat()), squeezed(&text));
        for language in ["It is the end of it.", "Это конец всей истории о старом пароме и его капитане.", "Đây là phần kết của câu chuyện."] {
            let articles = Articles::new(&[format!("{text}\n{} {text}", language.repeat(6)), text.clone()]);
            prop_assert!(!everything(&articles).contains("NaN"));
        }
    }
}
