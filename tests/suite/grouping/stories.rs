//! Articles about one event are joined, and no others.

use chrono::TimeDelta;
use newsloupe::model::Grouping;
use unicode_normalization::UnicodeNormalization;

use super::news::{Report, events, generated, grouped, sample, stories};

const LANGUAGES: [&str; 3] = ["en", "ru", "vi"];

#[test]
fn the_sample_news_of_each_language_falls_into_its_events() {
    for language in LANGUAGES {
        let reports = sample(language);
        assert_eq!(stories(&reports), events(&reports), "{language}");
    }
}

#[test]
fn three_languages_at_once_give_the_same_stories() {
    let reports = LANGUAGES.map(sample).concat();
    assert_eq!(stories(&reports), events(&reports));
}

#[test]
fn news_whose_links_all_lead_to_one_aggregator_falls_into_its_events() {
    let gathered = |report| Report { source: Some("aggregator.example".to_owned()), ..report };
    let reports: Vec<_> = LANGUAGES.into_iter().flat_map(sample).map(gathered).collect();
    assert_eq!(stories(&reports), events(&reports));
}

#[test]
fn teasers_are_never_joined_to_another_event() {
    let teaser =
        |report: &Report| Report { text: report.reprinted(|words| words[..30].to_vec()).text, ..report.clone() };
    let reports: Vec<_> = LANGUAGES.map(sample).concat().iter().map(teaser).collect();
    let stories = stories(&reports);
    for (report, &first) in reports.iter().zip(&stories) {
        assert_eq!(report.event, reports[first].event);
    }
    let found = stories.iter().zip(events(&reports)).filter(|&(&story, event)| story == event).count();
    assert!(found * 10 >= reports.len() * 9, "{found} of {}", reports.len());
}

#[test]
fn two_articles_alone_are_joined_only_if_they_tell_one_event() {
    let (mut joined, mut of_one_event) = (0, 0);
    for reports in LANGUAGES.map(sample) {
        for (place, one) in reports.iter().enumerate() {
            for other in &reports[..place] {
                let is_joined = stories(&[one.clone(), other.clone()]) == [0, 0];
                assert!(!is_joined || one.event == other.event, "{} / {}", one.title, other.title);
                joined += usize::from(is_joined);
                of_one_event += usize::from(one.event == other.event);
            }
        }
    }
    assert!(joined * 10 >= of_one_event * 9, "{joined} of {of_one_event}");
}

#[test]
fn an_event_that_a_hundred_outlets_tell_is_one_story() {
    let others = (1..200).flat_map(|event| (0..=event % 3).map(move |telling| generated(event, telling)));
    let reports: Vec<_> = (0..100).map(|telling| generated(0, telling)).chain(others).collect();
    assert_eq!(stories(&reports), events(&reports));
}

#[test]
fn the_same_kind_of_event_a_season_later_is_another_story() {
    let mut reports: Vec<_> = (0..6).map(|telling| generated(0, telling)).collect();
    for report in &mut reports[3..] {
        report.event = "again".to_owned();
        report.published = report.published.map(|time| time + TimeDelta::days(90));
        report.title = report.title.replace("w1", "x1");
        report.text = report.text.replace("w1", "x1");
    }
    reports.extend((1..30).map(|event| generated(event, 0)));
    assert_eq!(stories(&reports), events(&reports));
}

#[test]
fn decomposed_letters_change_nothing() {
    let mut reports = [sample("vi"), sample("ru")].concat();
    let expected = grouped(&reports, Grouping::Stories);
    for report in reports.iter_mut().step_by(2) {
        (report.title, report.text) = (report.title.nfd().collect(), report.text.nfd().collect());
    }
    assert_eq!(grouped(&reports, Grouping::Stories), expected);
}

#[test]
fn other_languages_and_unspaced_scripts_are_grouped_too() {
    let reports = [
        (
            "quake",
            "北海道で震度6の地震 札幌で停電",
            "北海道で月曜の朝、震度6の強い地震があり、札幌市では停電が続いている。",
        ),
        ("rates", "日銀が金利を引き上げ", "日本銀行は政策金利を引き上げると決定し、円相場は上昇した。"),
        ("quake", "札幌で停電続く 北海道の地震", "震度6を観測した北海道の地震の影響により、札幌の住宅が停電した。"),
        ("port", "Grève des dockers au port du Havre", "Les dockers du Havre bloquent le port pour leurs salaires."),
        ("wine", "Vendanges précoces en Alsace", "Les vignerons alsaciens commencent la récolte dès le mois d'août."),
        ("port", "Le port du Havre bloqué par une grève", "Au Havre, la grève des dockers sur les salaires continue."),
    ];
    let reports = reports.map(|(event, title, text)| Report {
        event: event.to_owned(),
        title: title.to_owned(),
        text: text.to_owned(),
        ..Report::default()
    });
    assert_eq!(stories(&reports), events(&reports));
}

#[test]
fn texts_without_words_stay_alone() {
    let reports = ["", "", "👍", "👍 …", "Rain"].map(|text| Report { text: text.to_owned(), ..Report::default() });
    assert_eq!(stories(&reports), [0, 1, 2, 3, 4]);
    assert_eq!(stories(&[]), [0; 0]);
}

#[test]
fn with_grouping_off_even_a_reprint_stays_alone() {
    let memberships = grouped(&[generated(0, 0), generated(0, 0)], Grouping::Off);
    assert_eq!((memberships[1].story, memberships[1].copy_of), (1, None));
}
