//! Which stories come first: those that many outlets tell on their own, while they are fresh.

use crate::model::Time;

/// A story needs twice the outlets to keep its place over one that is this much newer.
const HALF_LIFE_SECONDS: f64 = 12.0 * 3600.0;

/// A story's rank, largest first. `independent_outlets` leaves out those that only reprint.
///
/// It is the logarithm of a count that halves with age. All stories age alike, so the present time drops out.
pub fn coverage(independent_outlets: usize, newest: Time) -> f64 {
    (independent_outlets.max(1) as f64).log2() + newest.timestamp() as f64 / HALF_LIFE_SECONDS
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;

    use super::*;

    #[test]
    fn wide_coverage_leads_until_it_is_stale() {
        let now = Time::from_timestamp(1_800_000_000, 0).unwrap();
        let hours_ago = |hours| now - TimeDelta::hours(hours);
        assert!(coverage(2, hours_ago(6)) > coverage(1, now));
        assert!(coverage(8, hours_ago(24)) > coverage(1, now));
        assert!(coverage(8, hours_ago(48)) < coverage(1, now));
        assert!(coverage(0, now) > coverage(1, hours_ago(1)));
    }
}
