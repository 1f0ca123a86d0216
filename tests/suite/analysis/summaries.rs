//! Each kind of fault that makes a summary read badly.

use newsloupe::analysis::summary::{Budget, Digest, Report, clearest_headline};
use newsloupe::model::ArticleId;

use super::{Articles, texts};

const LEAD: &str = "A ferry ran aground near Skerry harbour on Monday with its engines still running.";

#[test]
fn captions_bylines_and_calls_to_subscribe_are_left_out() {
    let text = format!(
        "Ferry stuck\nBy Anna Reed, Harbour Gazette\nThe ferry lies on the rocks near Skerry harbour. Photo: Tom Hale\n\
         {LEAD}\nSubscribe to our newsletter for more about the ferry and the harbour.\n\
         Pictures of the ferry are at https://example.org/ferry for all readers."
    );
    assert_eq!(Articles::new(&[text]).summary(), [LEAD]);
}

#[test]
fn a_dated_caption_and_speech_that_goes_on_after_its_tag_are_left_out() {
    let caption = "Tugs wait beside the ferry near Skerry harbour, Monday, May 5, 2025, as the tide falls.";
    let speech = "– Hidden rocks have stopped many a fishing boat in that channel before.";
    for sentence in [caption, speech] {
        assert_eq!(Articles::new(&[format!("Ferry stuck\n{LEAD} {sentence}")]).summary(), [LEAD]);
    }
}

#[test]
fn the_words_of_a_picture_gallery_are_left_out() {
    for opening in ["Image 2 of 8", "PHOTOS:", "Hide Caption", "Photo via Skerry Coastguard shows how"] {
        let text = format!("Ferry stuck\n{LEAD}\n{opening} Tugs wait beside the ferry as the tide falls.");
        assert_eq!(Articles::new(&[text]).summary(), [LEAD], "{opening}");
    }
}

#[test]
fn a_sentence_that_only_names_the_messenger_is_left_out() {
    let lead = "Паром с сотней пассажиров сел на мель у входа в порт в понедельник утром.";
    let cases = [
        ("Об этом сообщает городская газета «Маяк».", false),
        ("Об этом рассказала пресс-служба морского пароходства.", false),
        ("Слова капитана приводит городская газета «Маяк».", false),
        ("Об этом заявил директор верфи Олег Громов.", true),
        ("Об этом пишет «Маяк» со ссылкой на источник.", true),
        ("Об этом сообщает «Маяк» и добавляет, что буксир уже вышел.", true),
    ];
    for (sentence, is_told) in cases {
        let summary = Articles::new(&[format!("Происшествие в бухте\n{lead} {sentence}")]).summary();
        assert_eq!(summary[1..], *Vec::from_iter(is_told.then_some(sentence)));
    }
}

#[test]
fn a_line_up_is_left_out_but_a_sentence_about_many_people_is_not() {
    let lead = "Футбольный клуб из портового города обыграл соседей в субботу со счётом 3:0.";
    let names = "Громов, Ларин, Шубин (Зотов, 56), Котов, Мохов, Рябов и Волков";
    for (sentence, length) in [(format!("Состав: {names}."), 1), (format!("Награды получили {names}."), 2)]
    {
        assert_eq!(Articles::new(&[format!("Итоги тура\n{lead}\n{sentence}")]).summary().len(), length, "{sentence}");
    }
}

#[test]
fn datelines_are_cut_off() {
    let russian = "Паром сел на мель у входа в порт в понедельник утром.";
    let vietnamese = "Chiếc phà mắc cạn gần cảng vào sáng nay khiến nhiều người lo lắng.";
    let cases = [
        ("SKERRY, Scotland (AP) — ", LEAD),
        ("(CNN) ", LEAD),
        ("OCALA, Fla. — ", LEAD),
        ("KANSAS CITY, Mo. -- ", LEAD),
        ("Fort Dodge, Iowa - ", LEAD),
        ("— ", LEAD),
        ("UPDATE 8/3/26 3:20 p.m.: ", LEAD),
        ("Skerry (Reuters) - ", LEAD),
        ("МОСКВА, 5 мая — РИА Новости. ", russian),
        ("Москва. 5 мая. INTERFAX.RU - ", russian),
        ("(Dân trí) - ", vietnamese),
        ("TPO - ", vietnamese),
    ];
    for (dateline, sentence) in cases {
        assert_eq!(Articles::new(&[format!("\n{dateline}{sentence}")]).summary(), [sentence], "{dateline}");
    }
}

#[test]
fn a_dash_before_the_lead_is_not_taken_for_speech() {
    let detail = "Coastguards took the passengers off in lifeboats.";
    for dateline in ["OCALA, Fla. — ", "DUNN, N.C. – ", "- "] {
        let story = Articles::new(&[format!("Ferry stuck\n{dateline}{LEAD}\n{detail}")]);
        assert_eq!(story.summary(), [LEAD, detail], "{dateline}");
    }
}

#[test]
fn a_summary_never_opens_with_a_word_that_points_back() {
    let stories = [
        "Ferry runs aground near Skerry\nMorning fog covered the whole northern coast.\nBut the ferry sailed and ran aground near Skerry on a rock.\nHe said the ferry ran aground near Skerry at speed.",
        "Паром сел на мель\nУтром всё северное побережье накрыл туман.\nОднако паром вышел в море и сел на мель у маяка.\nОн сел на мель на полном ходу у маяка.",
        "Phà mắc cạn\nSương mù bao phủ toàn bộ bờ biển phía bắc.\nTuy nhiên, chiếc phà vẫn rời bến và mắc cạn.\nChiếc phà này mắc cạn gần ngọn hải đăng.",
    ];
    for story in stories {
        let opening = texts(Articles::new(&[story]).digest().summary(Budget::about(5, true)));
        assert_eq!(opening, [story.lines().nth(1).unwrap()]);
    }
}

#[test]
fn pieces_of_quotations_and_unmarked_speech_are_left_out() {
    let whole = "\"Nobody was hurt in the accident,\" said the harbour master, Ian Moss.";
    let text = format!(
        "Ferry stuck\n{LEAD}\n\"The ferry hit the rocks very hard. Passengers fell down the stairs,\" said a cook.\n\
         We will bring the passengers ashore before dark.\n{whole}"
    );
    assert_eq!(Articles::new(&[text]).summary(), [LEAD, whole]);
}

#[test]
fn neither_the_headline_nor_another_source_is_repeated() {
    let detail = "Coastguards took the passengers off the ferry in lifeboats.";
    let story = Articles::new(&[
        format!("Ferry runs aground near Skerry harbour\nThe ferry ran aground near Skerry harbour.\n{LEAD}\n{detail}"),
        "Ferry runs aground near Skerry harbour\nOn Monday a ferry, its engines running, hit rocks near Skerry harbour.".to_owned(),
    ]);
    let summary = texts(story.digest().summary(Budget::default()));
    assert_eq!(summary.len(), 2, "{summary:?}");
    assert_eq!(summary[1], detail);
}

#[test]
fn only_the_newest_figure_is_given() {
    let stories = [
        [
            "Flood kills 12 in Ashdown\nAt least 12 people died when a flood swept through Ashdown on Monday.",
            "Ashdown flood toll reaches 15\nThe death toll rose to 15 after divers searched the cellars of Ashdown.",
        ],
        [
            "В Озерске погибли 12 человек\nПри наводнении в Озерске в понедельник погибли 12 человек.",
            "Число жертв в Озерске выросло до 15\nЧисло погибших выросло до 15 после осмотра подвалов водолазами.",
        ],
        [
            "Lũ làm 12 người chết\nTrận lũ quét qua thị trấn làm 12 người thiệt mạng.",
            "Lũ làm 15 người tử vong\nĐã có 15 người tử vong sau khi thợ lặn tìm kiếm các tầng hầm.",
        ],
    ];
    for story in stories {
        let articles = Articles::new(&story);
        let told = articles.digest().title() + &texts(articles.digest().summary(Budget::at_least(100))).join(" ");
        assert!(told.contains("15") && !told.contains("12"), "{told}");
    }
}

#[test]
fn asides_are_trimmed_unless_they_hold_a_fact_that_must_stay() {
    let cases = [
        (
            "The old ferry (a familiar sight in the bay) ran aground on Monday.",
            Some("The old ferry ran aground on Monday."),
        ),
        (
            "Ian Moss, who runs the harbour, has closed the channel to all ships.",
            Some("Ian Moss has closed the channel to all ships."),
        ),
        ("Напомним, что паром (бывшее грузовое судно) сел на мель у маяка.", Some("Паром сел на мель у маяка.")),
        ("The old ferry ran aground on Monday near the harbour, a familiar sight", None),
        ("The old ferry (which was not insured) ran aground on Monday.", None),
        ("The old ferry (with forty passengers) ran aground on Monday.", None),
        ("The old ferry (according to the police) ran aground on Monday.", None),
        ("\"The ferry (my home) ran aground,\" said the captain on Monday.", None),
        ("Passengers, who were cold, wet and hungry, waited on the deck.", None),
    ];
    for (sentence, trimmed) in cases {
        let story = Articles::new(&[format!("\n{sentence}")]);
        assert_eq!(story.summary(), [trimmed.unwrap_or(sentence)]);
        assert_eq!(texts(story.digest().summary(Budget::about(60, false))), [sentence]);
    }
}

#[test]
fn a_minimum_is_reached_even_with_sentences_that_read_badly() {
    let story = Articles::new(&[format!("Ferry stuck\n{LEAD} Who will pay for the long salvage?")]);
    assert_eq!(story.summary(), [LEAD]);
    assert_eq!(story.digest().summary(Budget::at_least(14)).len(), 1);
    assert_eq!(story.digest().summary(Budget::at_least(15)).len(), 2);
}

#[test]
fn the_clearest_headline_tells_and_does_not_tease() {
    let titles =
        ["You won't believe what this ferry did!", "", "Ferry runs aground near Skerry", "Skerry: ferry aground?"];
    assert_eq!(clearest_headline(&titles), Some(2));
    assert_eq!(clearest_headline(&["", " "]), None);
}

#[test]
fn the_best_article_is_a_full_one() {
    let story =
        Articles::new(&[format!("Ferry stuck\n{LEAD} Coastguards came at once."), format!("Ferry stuck\n{LEAD}")]);
    let mut reports = story.reports();
    assert_eq!(Digest::new(&reports).best_article(), Some((ArticleId(0), 18)));
    reports[0] = Report { is_teaser: true, ..reports[0] };
    assert_eq!(Digest::new(&reports).best_article(), Some((ArticleId(1), 14)));
}

#[test]
fn tiny_and_foreign_texts_are_their_own_summaries() {
    for text in [
        "Flood",
        "👍👍",
        "政府は来年度の予算案を閣議で決定した。",
        "Die Regierung hat sich am Montag auf einen Haushalt geeinigt.",
    ] {
        assert_eq!(Articles::new(&[format!("\n{text}")]).summary(), [text]);
    }
    let empty = Articles::new(&[""]);
    assert!(empty.summary().is_empty() && empty.digest().title().is_empty() && empty.keywords().is_empty());
    assert_eq!(Digest::new(&[]).best_article(), None);
}
