//! Stories over time: growing, being read, updated, split and regrouped.

use chrono::TimeDelta;
use newsloupe::analysis::grouping::RECENT_ARTICLES;
use newsloupe::engine::{Change, Engine, MapSubject};
use newsloupe::model::{Device, Grouping, Language, Preferences, ReadState, StoryFilter};

use super::news::{BRIDGE, BRIDGE_RETOLD, BRIDGE_WITH_MORE, COMET, ELECTION, News, filler};
use super::reader::{Reader, titles_in};

#[test]
fn a_later_report_joins_its_story_which_keeps_its_id_and_goes_first() {
    let reader = Reader::of(&[COMET.by("a"), BRIDGE.by("a"), ELECTION.by("a")]);
    let id = reader.story_with(BRIDGE).headline.id;
    reader.follow("/other", &[BRIDGE_RETOLD.by("b")]);

    let report = reader.refresh();

    assert_eq!((report.new_articles, report.new_stories), (1, 0));
    let first = &reader.unread()[0];
    assert_eq!((first.headline.id, first.headline.sources), (id, 2));
    assert_eq!(reader.engine.headlines(&[id]).unwrap(), std::slice::from_ref(&first.headline));
}

#[test]
fn a_report_finds_its_story_behind_more_articles_than_are_compared() {
    let reader = Reader::of(&[BRIDGE.by("a")]);
    reader.refetch(&(0..=RECENT_ARTICLES).map(filler).collect::<Vec<_>>());
    let id = reader.engine.search("Okafor", 1).unwrap().stories[0].0;

    reader.refetch(&[BRIDGE_RETOLD.by("b")]);

    assert_eq!(reader.engine.story(id).unwrap().articles.len(), 2);
}

#[test]
fn a_read_story_returns_for_new_facts_and_not_for_a_reprint() {
    let reader = Reader::of(&[BRIDGE.by("a"), COMET.by("a"), ELECTION.by("a")]);
    let first = reader.story_with(BRIDGE);
    reader.apply(Change::MarkRead(vec![first.best_article]));
    reader.wait(TimeDelta::hours(1));

    reader.follow("/reprints", &[BRIDGE.by("b")]);
    reader.refresh();
    let story = reader.story_with(BRIDGE);
    assert_eq!((story.headline.state, story.articles[1].copy_of), (ReadState::Read, Some(first.best_article)));

    reader.refetch(&[BRIDGE_WITH_MORE.by("c")]);
    let story = reader.story_with(BRIDGE);
    assert_eq!(story.headline.state, ReadState::Updated);
    assert!(reader.unread().contains(&story));
    assert!(story.update.iter().any(|quote| quote.text.contains("toll of 3 pounds")), "{:?}", story.update);
    assert!(!story.update.iter().any(|quote| quote.text.contains("cracked cables")), "{:?}", story.update);
}

#[test]
fn regrouping_keeps_ids_marks_and_splits() {
    let reader = Reader::of(&[BRIDGE.by("a"), BRIDGE_RETOLD.by("b"), COMET.by("a"), ELECTION.by("a")]);
    reader.apply(Change::Split(reader.story_with(BRIDGE).articles[1].id));
    reader.apply(Change::MarkStoriesRead(vec![reader.story_with(COMET).headline.id]));
    reader.apply(Change::Save(vec![reader.story_with(ELECTION).headline.id]));
    let before = reader.all();

    assert_eq!(reader.engine.regroup(Device::Cpu).unwrap(), 4);

    assert_eq!(reader.all(), before);
}

#[test]
fn stories_follow_the_preferred_grouping() {
    let mut reader = Reader::of(&[BRIDGE.by("a"), BRIDGE.by("b"), BRIDGE_RETOLD.by("c"), COMET.by("a")]);
    for (grouping, stories) in [(Grouping::Off, 4), (Grouping::Copies, 3), (Grouping::Stories, 2)] {
        reader.engine.set_preferences(Preferences { grouping, ..Preferences::default() });
        reader.engine.catch_up().unwrap();
        assert_eq!(reader.all().len(), stories, "{grouping:?}");
    }
}

#[test]
fn a_favourite_feed_comes_first_however_few_tell_its_story() {
    let reader = Reader::of(&[BRIDGE.by("a"), BRIDGE_RETOLD.by("b")]);
    let school = reader.follow("/school", &[COMET.by("school")]);
    reader.refresh();
    assert_eq!(reader.all()[1].headline.title, COMET.0);

    reader.apply(Change::Favourite(school, true));

    assert_eq!(reader.all()[0].headline.title, COMET.0);
}

#[test]
fn a_muted_word_hides_the_stories_about_it_unless_saved() {
    let passing = News("Ferry fares fall", "Ferry fares fall by a tenth in May.\nThe ferry company said so.");
    let reader = Reader::of(&[ELECTION.by("a"), passing.by("a")]);
    let id = reader.story_with(ELECTION).headline.id;

    reader.apply(Change::Mute("Elections".to_owned(), true));
    assert_eq!(reader.titles(), [passing.0]);

    reader.apply(Change::Save(vec![id]));
    assert_eq!(titles_in(&reader.stories(&StoryFilter { only_saved: true, ..StoryFilter::default() })), [ELECTION.0]);
}

#[test]
fn a_story_gives_its_sources_sentences_and_map() {
    let reader = Reader::of(&[BRIDGE.by("a"), BRIDGE_WITH_MORE.by("b"), COMET.by("a")]);
    let (engine, story) = (&reader.engine, reader.story_with(BRIDGE));
    let id = story.headline.id;

    assert_eq!(engine.sources(id).unwrap().into_iter().map(|note| note.article).collect::<Vec<_>>(), story.articles);
    for (quote, _) in engine.key_sentences(id).unwrap().sentences {
        let paragraphs = engine.full_text(quote.article).unwrap().paragraphs;
        assert_eq!(paragraphs.into_iter().flat_map(|block| block.sentences).nth(quote.sentence), Some(quote.text));
    }
    for subject in [MapSubject::Story(id), MapSubject::Day] {
        let branch = engine.mind_map(subject, None).unwrap().unwrap().branches.remove(0);
        assert_ne!(engine.keyword_sentences(subject, &branch.keyword).unwrap(), [], "{}", branch.keyword);
    }
}

#[test]
fn every_keyword_of_the_days_map_leads_to_an_unread_story() {
    let sample = Engine::sample(None, Preferences::default(), chrono::Utc::now()).unwrap();
    let mut nodes = sample.mind_map(MapSubject::Day, None).unwrap().unwrap().branches;
    assert_eq!(nodes.len(), 7);
    while let Some(node) = nodes.pop() {
        let filter = StoryFilter { keyword: Some(node.keyword), ..StoryFilter::default() };
        assert_ne!(sample.story_ids(&filter).unwrap(), [], "{filter:?}");
        nodes.extend(node.branches);
    }
}

#[test]
fn the_sample_is_always_fresh_and_takes_no_real_feed() {
    let now = "2031-05-05T10:00:00Z".parse().unwrap();
    for language in [Language::English, Language::Russian, Language::Vietnamese] {
        let sample = Engine::sample(Some(language), Preferences::default(), now).unwrap().another().unwrap();
        let stories = sample.stories(&sample.story_ids(&StoryFilter::default()).unwrap()).unwrap();
        assert!((7..=10).contains(&stories.len()), "{language:?} has {} stories", stories.len());
        for story in stories {
            assert_eq!(story.headline.language, Some(language));
            assert!((TimeDelta::zero()..TimeDelta::days(1)).contains(&(now - story.headline.time)));
            assert_ne!(story.summary, []);
        }
        assert!(sample.apply(Change::Subscribe(Vec::new()), now).is_err());
    }
}
