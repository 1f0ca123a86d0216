//! What the news is about, counted.

/// A keyword and how much was written about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    pub keyword: String,
    pub articles: usize,
    /// It is clearly more common than over the past week.
    pub is_rising: bool,
}

/// The articles that a count covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Period {
    Day(chrono::NaiveDate),
    LastDay,
    LastWeek,
    Ever,
}
