//! Keywords are whole phrases, written as a dictionary would.

use newsloupe::analysis::keywords::key;

use super::{Articles, texts};

fn assert_keywords(text: &str, expected: &[&str]) {
    let keywords = Articles::new(&[text]).keywords();
    assert!(expected.iter().all(|phrase| keywords.iter().any(|keyword| keyword == phrase)), "{keywords:?}");
}

#[test]
fn english_phrases_and_names_are_whole() {
    let text =
        "\nAn oil spill closed the beaches of New Haven. Senator Maria Okafor blamed the oil spill on a rusty tanker.";
    assert_keywords(text, &["oil spill", "New Haven", "Maria Okafor", "rusty tanker"]);
}

#[test]
fn an_english_name_keeps_its_small_words() {
    let text =
        "\nRates climbed at the Bank of England and fell at the Bank of Japan, the Food and Drug Administration said.";
    assert_keywords(text, &["Bank of England", "Bank of Japan", "Food and Drug Administration"]);
    assert_keywords(
        "\nThe vote of Okafor of Boston split the House and Senate.",
        &["Okafor", "Boston", "House", "Senate"],
    );
}

#[test]
fn a_small_word_with_a_capital_links_a_name_as_it_does_without() {
    let text = "\nRates climbed at the Bank Of England and fell at the Bank Of Japan, the Institute For Trade said.";
    assert_keywords(text, &["Bank Of England", "Bank Of Japan", "Institute For Trade"]);
}

#[test]
fn a_title_an_initial_and_a_party_tag_cut_no_name() {
    let text =
        "\nDistrict Judge Peter A. Okafor questioned the senator, Ann Lind, D-N.Y., about the harbour yesterday.";
    let keywords = Articles::new(&[text]).keywords();
    assert!(keywords.iter().any(|keyword| keyword == "Peter A. Okafor"), "{keywords:?}");
    assert!(keywords.iter().all(|keyword| !keyword.contains("Judge") && !keyword.contains("D-N")), "{keywords:?}");
}

#[test]
fn a_code_keeps_its_number() {
    assert_keywords("\nDoctors now find BA.5 in most patients, and say that BA.5 spreads quickly.", &["BA.5"]);
}

#[test]
fn a_shouted_part_of_a_sentence_holds_no_acronyms() {
    let text = "\nThe mayor wrote DECIDE THIS WEEK WHETHER WE BUILD in a note to the NASA office.";
    let keywords = Articles::new(&[text]).keywords();
    assert!(keywords.iter().all(|keyword| !keyword.contains("THIS") && !keyword.contains("WHETHER")), "{keywords:?}");
    assert!(keywords.iter().any(|keyword| keyword.contains("NASA")), "{keywords:?}");
}

#[test]
fn a_stop_word_in_capitals_is_stress_unless_it_is_as_short_as_an_acronym() {
    let keywords = Articles::new(&["\nThe mayor will say WHETHER the WHO may build on THIS side."]).keywords();
    assert!(keywords.iter().all(|keyword| !keyword.contains("THIS") && !keyword.contains("WHETHER")), "{keywords:?}");
    assert!(keywords.iter().any(|keyword| keyword == "WHO"), "{keywords:?}");
}

#[test]
fn russian_phrases_are_in_the_nominative_and_agree() {
    assert_keywords(
        "\nВ Нижнем Новгороде спорят о железной дороге. Без железной дороги трудно.",
        &["Нижний Новгород", "железная дорога"],
    );
    assert_keywords("\nОб этом спорили в Лиге чемпионов и после Лиги чемпионов.", &["Лига чемпионов"]);
}

#[test]
fn russian_nouns_stay_plural_only_when_the_story_has_them_so() {
    assert_keywords(
        "\nО санкциях заговорили вновь. Против санкций возражают из-за пандемии.",
        &["санкции", "пандемия"],
    );
    assert_keywords("\nНа выборах спорили. После выборов помирились.", &["выборы"]);
}

#[test]
fn russian_names_keep_their_gender_and_foreign_ones_do_not_decline() {
    assert_keywords("\nВчера Малышева уволилась. О Малышевой много писали.", &["Малышева"]);
    assert_keywords("\nВчера уволили Малышева. О Малышеве много писали.", &["Малышев"]);
    assert_keywords("\nВчера Дембеле забил. Все хвалят Дембеле. О Дембеле пишут.", &["Дембеле"]);
}

#[test]
fn a_russian_surname_is_not_read_as_the_plural_that_it_spells() {
    assert_keywords("\nО съёмках рассказал Щеглов. По словам Щеглова, было трудно. Щеглов устал.", &["Щеглов"]);
    assert_keywords("\nОб этом рассказал актёр Марат Башаров. Позже Башаров уехал.", &["Башаров"]);
    assert_keywords("\nВчера собрался Совет Министров.", &["Совет Министров"]);
}

#[test]
fn a_word_alone_in_quotation_marks_keeps_its_capital() {
    assert_keywords("\n«Факел» проиграл вчера в гостях.", &["Факел"]);
    assert_keywords("\nВчера клуб \"Факел\" проиграл в гостях.", &["Факел"]);
}

#[test]
fn the_labels_of_a_page_are_no_keywords() {
    let text = "Ferry stuck\nPlease enable Javascript to watch this video\nUPDATE @ 7:30 p.m.\n\
                A ferry ran aground near Skerry. It is stuck. Tugs came.\nUPDATE: The ferry is afloat.";
    let keywords = Articles::new(&[text]).keywords().join(", ");
    assert!(
        keywords.contains("ferry") && !keywords.contains("Javascript") && !keywords.contains("UPDATE"),
        "{keywords}"
    );
}

#[test]
fn a_russian_abbreviation_does_not_decline() {
    let keywords = Articles::new(&["\nКурс грн вырос. Цена в грн упала. О грн спорят."]).keywords();
    assert!(keywords.iter().any(|keyword| keyword.ends_with("грн")), "{keywords:?}");
}

#[test]
fn a_foreign_name_in_russian_is_whole_and_comes_once() {
    assert_keywords("\nВчера «Манчестер Сити» проиграл. Тренер «Манчестер Сити» огорчён.", &["Манчестер Сити"]);
    let keywords = Articles::new(&["\nАкции продал Баффет.", "\nАкции продал Баффетт."]).keywords();
    assert_eq!(keywords.iter().filter(|keyword| keyword.starts_with("Баффет")).count(), 1, "{keywords:?}");
}

#[test]
fn a_vietnamese_place_of_one_syllable_keeps_its_kind() {
    assert_keywords("\nGạo từ sông Hậu và sông Sài Gòn được bán sang châu Âu.", &["sông Hậu", "châu Âu"]);
}

#[test]
fn vietnamese_words_and_names_are_not_cut() {
    let text =
        "Cháy rừng ở Quảng Nam\nCháy rừng lan rộng tại Quảng Nam. Bộ Y tế đã cử bác sĩ đến Quảng Nam vì cháy rừng.";
    assert_keywords(text, &["cháy rừng", "Quảng Nam", "Bộ Y tế"]);
    let text = "\nLuật An ninh mạng đã có hiệu lực. Hội An phổ biến Luật An ninh mạng. Dân hỏi về Luật An ninh mạng.";
    assert_keywords(text, &["Luật An ninh mạng", "Hội An"]);
}

#[test]
fn a_country_opens_no_foreign_name_in_vietnamese() {
    let keywords = Articles::new(&["\nThủ tướng Đức Anna Keller đã đến cùng với Đức Huy."]).keywords();
    assert_eq!(keywords.iter().filter(|keyword| keyword.starts_with("Đức")).collect::<Vec<_>>(), ["Đức Huy"]);
}

#[test]
fn a_name_that_only_tells_who_brought_the_news_is_no_keyword() {
    for (news, citation, name) in [
        ("\nA flood closed the bridge in Dalton", ", according to the Valley Courier.", "Courier"),
        ("\nA flood closed the bridge in Dalton", ", a driver told Valley Courier.", "Courier"),
        ("\nA flood closed the bridge in Dalton", ", the Valley Courier reported.", "Courier"),
        ("\nПаводок закрыл мост в Твери", ", сообщает «Волга-Инфо».", "Волга"),
        ("\nПаводок закрыл мост в Твери", ", по данным агентства Riverwire.", "Riverwire"),
        ("\nNước lũ làm sập cây cầu ở Yên Bái", ", theo phóng viên TTXVN.", "TTXVN"),
        ("\nNước lũ làm sập cây cầu ở Yên Bái", ", Riverwire đưa tin.", "Riverwire"),
    ] {
        let keywords = Articles::new(&[format!("{news}{citation}")]).keywords();
        assert!(!keywords.is_empty() && keywords.iter().all(|keyword| !keyword.contains(name)), "{keywords:?}");
    }
}

#[test]
fn an_outlet_that_is_in_the_news_is_a_keyword() {
    let text = "\nA flood ruined the presses of the Valley Courier. Repairs take a month, the Valley Courier reported.";
    assert_keywords(text, &["Valley Courier"]);
}

#[test]
fn forms_of_a_phrase_share_a_key() {
    assert_eq!(key("Почте России"), key("почта Россия"));
    assert_eq!(key("Oil spills"), key("oil spill"));
    assert_ne!(key("oil spill"), key("spill oil"));
}

#[test]
fn mentions_are_the_sentences_with_any_form_of_a_keyword_each_once() {
    let text = "\nЖелезную дорогу закрыли. Дорога в порт открыта. О железной дороге спорят.";
    let mentions = texts(Articles::new(&[text, text]).digest().mentions("железная дорога"));
    assert_eq!(mentions, ["Железную дорогу закрыли.", "О железной дороге спорят."]);
}
