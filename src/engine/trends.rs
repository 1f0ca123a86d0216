//! Keywords, counted by the articles that have them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;

use chrono::{NaiveDate, NaiveTime, TimeDelta};

use super::{Engine, Result};
use crate::analysis::keywords;
use crate::model::{ArticleId, Period, Time, Trend};
use crate::store::{KeywordId, StoredText, Tables, Task, Watch};

const DAY: i64 = TimeDelta::days(1).num_seconds();
const WEEK: i64 = 7 * DAY;
/// A keyword is rising when its share of a day's articles is this many times its share of the week before…
const RISING_FACTOR: u64 = 2;
/// …and it is in at least this many.
const RISING_ARTICLES: u32 = 3;

/// Where and when one keyword was used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeywordCounts {
    pub keyword: String,
    pub articles: usize,
    /// Most first.
    pub sections: Vec<(Option<String>, usize)>,
    /// Earliest first, in UTC.
    pub days: Vec<(NaiveDate, usize)>,
}

/// The keywords of the articles in a span of time. Counting them during the scan would wait for memory at each article.
struct Uses {
    span: Range<i64>,
    articles: u32,
    keywords: Vec<KeywordId>,
}

/// The articles of a span of time, by keyword.
struct Count {
    articles: u32,
    by_keyword: Vec<u32>,
}

impl Engine {
    /// Finds the keywords of the articles that lack them. It costs more than all of a refresh, so it is left until
    /// a front end has time for it or needs it.
    pub fn count_keywords(&self) -> Result<()> {
        let keywords_of = |StoredText { stored, body }: &StoredText| {
            let found = keywords::of_article(&stored.article.title, body).into_iter();
            (stored.time, found.map(|keyword| (keywords::key(&keyword.phrase), keyword.phrase)).collect::<Vec<_>>())
        };
        self.work_off(Task::Keywords, keywords_of, |tables, id, (time, found)| tables.put_keywords(id, time, &found))
    }

    /// The commonest first, without the muted ones.
    pub fn trends(&self, section: Option<&str>, period: Period, limit: usize, now: Time) -> Result<Vec<Trend>> {
        self.count_keywords()?;
        let (span, last_day) = spans_of(period, now);
        self.read(|tables| {
            let last_keyword = tables.last_keyword_id()?;
            let spans = [span, last_day.start - WEEK..last_day.start, last_day];
            let mut uses = spans.map(|span| Uses { span, articles: 0, keywords: Vec::new() });
            tables.scan_topics(section, |topics| {
                for uses in uses.iter_mut().filter(|uses| uses.span.contains(&topics.seconds)) {
                    uses.articles += 1;
                    uses.keywords.extend(topics.keywords());
                }
            })?;
            let [asked, week_before, last_day] = &uses.map(|uses| Count::new(uses, last_keyword));
            let muted = ids_of(tables, &tables.watched_words(Watch::Mute)?)?;
            let trend = |id| {
                let (articles, is_rising) = (asked.of(id) as usize, last_day.has_risen_from(week_before, id));
                Ok(tables.keyword_phrase(id)?.map(|keyword| Trend { keyword, articles, is_rising }))
            };
            asked.commonest(limit, &muted).into_iter().map(trend).filter_map(Result::transpose).collect()
        })
    }

    /// Takes any form of the keyword. `None` if no article has it.
    pub fn keyword_counts(&self, keyword: &str) -> Result<Option<KeywordCounts>> {
        self.count_keywords()?;
        self.read(|tables| {
            let Some(id) = tables.keyword_id(&keywords::key(keyword))? else { return Ok(None) };
            let (mut articles, mut days) = (Vec::new(), BTreeMap::new());
            tables.scan_topics(None, |topics| {
                if topics.keywords().any(|keyword| keyword == id) {
                    articles.push(topics.article);
                    let time = Time::from_timestamp(topics.seconds, 0).unwrap_or_default();
                    *days.entry(time.date_naive()).or_default() += 1;
                }
            })?;
            let Some(keyword) = tables.keyword_phrase(id)?.filter(|_| !articles.is_empty()) else { return Ok(None) };
            let (sections, days) = (tables.count_by_section(&articles)?, days.into_iter().collect());
            Ok(Some(KeywordCounts { keyword, articles: articles.len(), sections, days }))
        })
    }
}

/// The articles that have any of these phrases among their keywords.
pub(super) fn articles_about(tables: &Tables, phrases: &[String]) -> Result<Vec<ArticleId>> {
    let (ids, mut articles) = (ids_of(tables, phrases)?, Vec::new());
    if !ids.is_empty() {
        tables.scan_topics(None, |topics| {
            articles.extend(topics.keywords().any(|keyword| ids.contains(&keyword)).then_some(topics.article));
        })?;
    }
    Ok(articles)
}

fn ids_of(tables: &Tables, phrases: &[String]) -> Result<Vec<KeywordId>> {
    phrases.iter().map(|phrase| Ok(tables.keyword_id(&keywords::key(phrase))?)).filter_map(Result::transpose).collect()
}

/// The period and its last day, in seconds since 1970.
fn spans_of(period: Period, now: Time) -> (Range<i64>, Range<i64>) {
    let last = |seconds: i64| now.timestamp() - seconds..i64::MAX;
    match period {
        Period::Day(day) => {
            let start = day.and_time(NaiveTime::MIN).and_utc().timestamp();
            (start..start + DAY, start..start + DAY)
        }
        Period::LastDay => (last(DAY), last(DAY)),
        Period::LastWeek => (last(WEEK), last(DAY)),
        Period::Ever => (i64::MIN..i64::MAX, last(DAY)),
    }
}

impl Count {
    fn new(Uses { articles, keywords, .. }: Uses, last_keyword: KeywordId) -> Self {
        let mut by_keyword = vec![0; last_keyword as usize + 1];
        for keyword in keywords {
            if let Some(count) = by_keyword.get_mut(keyword as usize) {
                *count += 1;
            }
        }
        Self { articles, by_keyword }
    }

    fn of(&self, keyword: KeywordId) -> u32 {
        self.by_keyword.get(keyword as usize).copied().unwrap_or(0)
    }

    fn commonest(&self, limit: usize, left_out: &[KeywordId]) -> Vec<KeywordId> {
        let used = (0..).zip(&self.by_keyword).filter(|(id, count)| **count > 0 && !left_out.contains(id));
        let mut ranked = used.map(|(id, &count)| (Reverse(count), id));
        let mut best: BinaryHeap<_> = ranked.by_ref().take(limit).collect();
        for rank in ranked {
            if let Some(mut worst) = best.peek_mut().filter(|worst| rank < **worst) {
                *worst = rank;
            }
        }
        best.into_sorted_vec().into_iter().map(|(_, id)| id).collect()
    }

    /// In a new library, whose past holds less than this day, nothing rises. The past is given one article more.
    fn has_risen_from(&self, past: &Self, keyword: KeywordId) -> bool {
        let share_now = u64::from(self.of(keyword)) * u64::from(past.articles);
        let share_before = u64::from(past.of(keyword) + 1) * u64::from(self.articles);
        past.articles >= self.articles
            && self.of(keyword) >= RISING_ARTICLES
            && share_now >= RISING_FACTOR * share_before
    }
}
