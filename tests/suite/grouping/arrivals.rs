//! New articles join a library's stories, and nothing that is stored moves.

use std::collections::HashMap;

use newsloupe::analysis::grouping::{Arrivals, Home, IndexKey, Known, Profile, likeliest, regroup};
use newsloupe::model::{ArticleId, Device, Grouping, StoryId};

use super::news::{Report, events, firsts, generated, sample};

/// Far fewer than a real library takes, so that a short test has older articles.
const RECENT: usize = 30;

/// What a library stores, in memory. An article's id is its place.
#[derive(Default)]
struct Shelf {
    articles: Vec<Known>,
    filed: HashMap<IndexKey, Vec<ArticleId>>,
}

impl Shelf {
    fn add(&mut self, reports: &[Report]) {
        let ids = (0..).skip(self.articles.len()).map(ArticleId);
        let new: Vec<_> = ids.zip(reports.iter().map(|report| Profile::of(report.document()))).collect();
        let borrowed: Vec<_> = new.iter().map(|(id, profile)| (*id, profile)).collect();
        let arrivals = Arrivals::new(&borrowed, self.articles.iter().rev().take(RECENT).cloned().collect());
        let hits = |keys: &Vec<_>| keys.iter().filter_map(|key| self.filed.get(key)).flatten().copied().collect();
        let likely: Vec<_> = arrivals.keys().iter().map(hits).flat_map(likeliest).collect();
        let earlier = self.articles.iter().filter(|known| likely.contains(&known.id)).cloned().collect();
        for ((id, _), keys) in new.iter().zip(arrivals.keys()) {
            for &key in keys {
                self.filed.entry(key).or_default().push(*id);
            }
        }
        let placements = arrivals.place(earlier, Grouping::Stories);
        for ((id, home), (_, profile)) in placements.stories.into_iter().zip(new) {
            let (Home::Story(StoryId(story)) | Home::New(ArticleId(story))) = home;
            self.articles.push(Known { id, story: StoryId(story), copy_of: None, is_split: false, profile });
        }
        for (copy, original) in placements.copies {
            self.articles[usize::try_from(copy.0).unwrap()].copy_of = Some(original);
        }
    }

    fn split(&mut self, place: usize) {
        let article = &mut self.articles[place];
        (article.story, article.copy_of, article.is_split) = (StoryId(-1), None, true);
    }

    fn stories(&self) -> Vec<usize> {
        firsts(self.articles.iter().map(|known| known.story))
    }

    fn originals(&self) -> Vec<Option<i64>> {
        self.articles.iter().map(|known| known.copy_of.map(|id| id.0)).collect()
    }
}

#[test]
fn articles_that_arrive_one_by_one_fall_into_their_events() {
    let reports = ["en", "ru", "vi"].map(sample).concat();
    let mut shelf = Shelf::default();
    for report in reports.chunks(1) {
        shelf.add(report);
    }
    assert_eq!(shelf.stories(), events(&reports));
}

#[test]
fn a_late_report_finds_a_story_that_is_no_longer_recent() {
    let mut reports: Vec<_> = (0..100).map(|event| generated(event, 0)).collect();
    reports.extend([generated(3, 1), generated(5, 0).reprinted(|words| words)]);
    let mut shelf = Shelf::default();
    reports.chunks(20).for_each(|batch| shelf.add(batch));
    assert_eq!(shelf.stories(), events(&reports));
    assert_eq!(shelf.originals()[100..], [None, Some(5)]);
}

#[test]
fn an_original_that_arrives_after_its_reprints_is_named_by_them_all() {
    let original = generated(0, 0);
    let reprint = original.reprinted(|words| words);
    let mut shelf = Shelf::default();
    shelf.add(&[reprint.clone(), Report { source: None, ..reprint }]);
    assert_eq!(shelf.originals(), [None, Some(0)]);
    shelf.add(&[original]);
    assert_eq!((shelf.stories(), shelf.originals()), (vec![0; 3], vec![Some(2), Some(2), None]));
}

#[test]
fn a_split_holds_through_new_articles_and_regrouping() {
    let mut shelf = Shelf::default();
    shelf.add(&[generated(0, 0), generated(0, 0).reprinted(|words| words), generated(1, 0)]);
    shelf.split(1);
    shelf.add(&[generated(0, 0).reprinted(|words| words), generated(1, 1)]);
    assert_eq!(shelf.stories(), [0, 1, 2, 0, 2]);
    assert_eq!(shelf.originals(), [None, None, None, Some(0), None]);

    let memberships = regroup(&shelf.articles, Grouping::Stories, Device::Cpu).unwrap();
    assert_eq!(memberships.iter().map(|membership| membership.story).collect::<Vec<_>>(), shelf.stories());
    assert_eq!(memberships[1].copy_of, None);
}
