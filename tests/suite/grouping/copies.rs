//! A reprint is named as a copy of the earliest article.

use newsloupe::analysis::grouping::group_by_checksums;
use newsloupe::model::{Device, Grouping};

use super::news::{Report, generated, grouped, hour, sample};

fn originals(reports: &[Report]) -> Vec<Option<usize>> {
    grouped(reports, Grouping::Copies).iter().map(|membership| membership.copy_of).collect()
}

#[test]
fn shortened_edited_and_retitled_reprints_name_the_earliest_article() {
    for language in ["en", "ru", "vi"] {
        let original = sample(language).into_iter().max_by_key(|report| report.text.len()).unwrap();
        let reports = [
            original.reprinted(|words| words[..40].to_vec()),
            original.reprinted(|words| words[50..].to_vec()),
            original.reprinted(|words| words.chunks(12).flat_map(|run| [&["changed"], &run[1..]].concat()).collect()),
            Report { title: "Quite another headline here".to_owned(), ..original.reprinted(|words| words) },
            original.clone(),
        ];
        assert_eq!(originals(&reports), [Some(4), Some(4), Some(4), Some(4), None], "{language}");
    }
}

#[test]
fn the_sample_news_has_one_copy_in_each_language() {
    for language in ["en", "ru", "vi"] {
        assert_eq!(originals(&sample(language)).iter().flatten().count(), 1, "{language}");
    }
}

#[test]
fn three_hundred_reprints_all_name_the_first() {
    let reprint = |number| Report { published: Some(hour(number)), source: None, ..generated(0, 0) };
    let originals = originals(&(0..300).map(reprint).collect::<Vec<_>>());
    assert_eq!(originals, [vec![None], vec![Some(0); 299]].concat());
}

#[test]
fn different_news_behind_one_notice_is_neither_copies_nor_one_story() {
    let notice = "This article is for subscribers only. Sign in, or subscribe today to read the rest of it.";
    for source in [Some("paywall.example".to_owned()), None] {
        let mut reports = sample("en");
        reports.sort_by(|one, other| one.event.cmp(&other.event));
        reports.dedup_by(|one, other| one.event == other.event);
        for report in &mut reports {
            (report.text, report.source) = (notice.to_owned(), source.clone());
        }
        for (place, membership) in grouped(&reports, Grouping::Stories).into_iter().enumerate() {
            assert_eq!((membership.story, membership.copy_of), (place, None), "{source:?}");
        }
    }
}

#[test]
fn a_column_with_one_headline_every_day_is_not_its_own_copy() {
    let day = |number: u32| Report {
        title: "Weather forecast".to_owned(),
        published: Some(hour(24 * number)),
        source: Some("daily.example".to_owned()),
        ..Report::default()
    };
    assert_eq!(originals(&[day(0), day(1), day(2)]), [None; 3]);
}

#[test]
fn texts_that_share_a_checksum_go_together_through_any_chain() {
    let many: Vec<_> = (100..200).collect();
    let mut texts = vec![vec![1, 2], vec![], vec![3, 3], vec![2, 4], vec![], vec![4, 5], many.clone()];
    texts.extend(many.iter().map(|&checksum| vec![checksum]));
    for device in [Device::Cpu, Device::Gpu] {
        let memberships = group_by_checksums(&texts, device).unwrap();
        let stories: Vec<_> = memberships.iter().map(|membership| membership.story).collect();
        assert_eq!(stories, [vec![0, 1, 2, 0, 4, 0], vec![6; 101]].concat(), "{device:?}");
        assert_eq!((memberships[0].copy_of, memberships[5].copy_of), (None, Some(0)));
    }
}
