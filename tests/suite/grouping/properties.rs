//! What holds for any news at all.

use newsloupe::analysis::grouping::{Document, Profile, group};
use newsloupe::model::{Device, Grouping};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::news::{Report, generated, grouped, hour};

fn check<Input: Strategy>(cases: u32, inputs: &Input, property: impl Fn(Input::Value)) {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 20, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(inputs, |input| {
        property(input);
        Ok(())
    });
    outcome.unwrap();
}

/// News with exact reprints, equal times, missing dates, and reports that mix two events, so that calls are close.
fn news(reports: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Report>> {
    let events = 0..u32::try_from(reports.end / 4).unwrap();
    let report = (events.clone(), events, 0..6_u32, any::<bool>(), any::<bool>());
    let mixed = |(event, other, telling, is_mixed, is_dated): (u32, u32, u32, bool, bool)| {
        let report = generated(event, telling);
        let text = if is_mixed { generated(other, telling + event).text } else { report.text };
        Report { text, published: report.published.filter(|_| is_dated), ..report }
    };
    vec(report.prop_map(mixed), reports)
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let pools = [1, 5].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    check(2, &news(600..700), |reports| {
        let [alone, together] = pools.each_ref().map(|pool| pool.install(|| grouped(&reports, Grouping::Stories)));
        assert_eq!(alone, together);
    });
}

#[test]
fn the_gpu_gives_the_same_stories_and_copies_as_the_cpu() {
    check(4, &news(0..120), |reports| {
        let profiles: Vec<_> = reports.iter().map(Report::document).map(Profile::of).collect();
        assert_eq!(group(&profiles, Grouping::Stories, Device::Gpu).unwrap(), grouped(&reports, Grouping::Stories));
    });
}

#[test]
fn a_copy_is_in_the_story_of_an_original_that_is_no_later() {
    check(16, &news(0..60), |reports| {
        let memberships = grouped(&reports, Grouping::Stories);
        let time = |place: usize| reports[place].published.unwrap_or(hour(u32::MAX / 4));
        for (place, membership) in memberships.iter().enumerate() {
            assert!(membership.story <= place && memberships[membership.story].story == membership.story);
            if let Some(original) = membership.copy_of {
                assert_eq!((memberships[original].story, memberships[original].copy_of), (membership.story, None));
                assert!((time(original), original) < (time(place), place));
            }
        }
    });
}

#[test]
fn a_profile_of_any_text_is_stored_and_read_back_whole() {
    let text = "(\\PC|[ .’'s\\u{301}]|Hà Nội |the |Ёж |3,5 ){0,300}";
    check(64, &(text, text, any::<bool>()), |(title, text, is_known)| {
        let (published, source) = (is_known.then(|| hour(1)), is_known.then_some("outlet.example"));
        let profile = Profile::of(Document { title: &title, text: &text, published, source });
        let bytes = profile.to_bytes();
        assert_eq!(Profile::from_bytes(&bytes), Some(profile));
        assert_eq!(Profile::from_bytes(&bytes[..bytes.len() - 1]), None);
    });
}

#[test]
fn a_stored_profile_whose_terms_are_out_of_order_is_refused() {
    const FIRST_TWO_TERMS: std::ops::Range<usize> = 15..31;
    let mut bytes = Profile::of(Document { title: "River barrier holds", ..Document::default() }).to_bytes();
    bytes[FIRST_TWO_TERMS].rotate_left(8);
    assert_eq!(Profile::from_bytes(&bytes), None);
}
