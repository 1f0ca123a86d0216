//! What is new to someone who has read part of a story.

use newsloupe::analysis::summary::Digest;
use newsloupe::model::ArticleId;

use super::{Articles, texts};

/// A report, the same facts in other words, and a new fact.
const STORIES: [[&str; 3]; 3] = [
    [
        "Fire closes Ashdown school\nA fire destroyed the library of Ashdown school on Monday, and 12 pupils were injured.\nFirefighters put out the flames within an hour.",
        "Ashdown school shut after blaze\nTwelve pupils were hurt when a blaze gutted the Ashdown school library yesterday.\nIt took firefighters an hour to extinguish the flames.",
        "Police have arrested a former caretaker, Colin Webb, on suspicion of arson.",
    ],
    [
        "Пожар в школе Озерска\nВ понедельник пожар уничтожил библиотеку школы в Озерске, пострадали 12 учеников.\nПожарные потушили огонь за час.",
        "В Озерске горела школа\nДвенадцать учеников получили травмы при пожаре в школьной библиотеке Озерска.\nОгонь был ликвидирован пожарными в течение часа.",
        "Полиция задержала бывшего сторожа Петра Волкова по подозрению в поджоге.",
    ],
    [
        "Cháy trường học ở Bến Xanh\nĐám cháy thiêu rụi thư viện của trường học ở Bến Xanh, làm 12 học sinh bị thương.\nLính cứu hỏa dập tắt ngọn lửa trong một giờ.",
        "Hỏa hoạn tại trường học Bến Xanh\nCó 12 học sinh bị thương khi hỏa hoạn thiêu rụi thư viện trường học Bến Xanh.\nNgọn lửa được lính cứu hỏa khống chế sau một giờ.",
        "Công an đã bắt giữ cựu bảo vệ Trần Văn Lâm vì nghi ngờ phóng hỏa.",
    ],
];

fn update(articles: &[&str]) -> Vec<String> {
    texts(Articles::new(articles).digest().update(&[ArticleId(0)]))
}

#[test]
fn copies_and_rewordings_add_nothing() {
    for [first, reworded, _] in STORIES {
        assert_eq!(update(&[first, first, reworded]), [""; 0]);
    }
}

#[test]
fn a_new_fact_is_told_once_however_many_sources_bring_it() {
    for [first, reworded, fact] in STORIES {
        assert_eq!(update(&[first, &format!("{reworded}\n{fact}"), &format!("{first}\n{fact}")]), [fact]);
    }
}

#[test]
fn a_changed_figure_is_news_in_the_same_words() {
    for [first, ..] in STORIES {
        let later = first.replace("12", "17");
        assert_eq!(update(&[first, &later]), [later.lines().nth(1).unwrap()]);
    }
}

#[test]
fn a_source_is_credited_with_what_it_alone_tells_even_when_it_is_reprinted() {
    for [first, reworded, fact] in STORIES {
        let fuller = format!("{reworded}\n{fact}");
        let articles = Articles::new(&[first, &fuller, &fuller]);
        let mut reports = articles.reports();
        reports[2].is_copy = true;
        let additions = Digest::new(&reports).additions().into_iter().map(|quote| quote.map(|quote| quote.text));
        assert_eq!(additions.collect::<Vec<_>>(), [None, Some(fact.to_owned()), None]);
    }
}

#[test]
fn a_pointer_to_other_news_is_neither_an_update_nor_part_of_a_summary() {
    let lead = "Паром сел на мель\nПаром сел на мель у входа в порт в понедельник утром.\n\
                Спасатели доставили пассажиров парома на берег.";
    let fact = "директор верфи Олег Громов купил для парома новый буксир.";
    let openings = [
        ("Ранее", false),
        ("Как сообщал «Маяк»,", false),
        ("Как мы уже писали,", false),
        ("Как сообщает «Маяк»,", true),
    ];
    for (opening, is_news) in openings {
        let text = format!("{lead}\n{opening} {fact}");
        let has_fact = |sentences: Vec<String>| sentences.iter().any(|sentence| sentence.contains("Громов"));
        assert_eq!(has_fact(update(&[lead, &text])), is_news, "{opening}");
        assert_eq!(has_fact(Articles::new(&[text]).summary()), is_news, "{opening}");
    }
}

#[test]
fn a_sentence_that_points_back_never_seems_to_point_at_another() {
    let [first, _, arrest] = STORIES[0];
    let pointing = "He had quarrelled bitterly about unpaid wages and threatened revenge.";
    let (known, correction) = (first.lines().nth(2).unwrap(), "But 17 pupils were injured at the school, it emerged.");
    let later = |sentences: &[&str]| update(&[first, &format!("{first}\n{}", sentences.join("\n"))]);
    assert_eq!(later(&[arrest, pointing]), [arrest, pointing]);
    assert_eq!(later(&[arrest, known, pointing]), [arrest]);
    assert_eq!(later(&[pointing]), [pointing]);
    assert_eq!(later(&[arrest, known, correction]), [arrest, correction]);
}
