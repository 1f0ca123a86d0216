//! Times as a person says them.

use crate::message;
use crate::model::{Message, Time};

/// "2 hours ago", to follow other words.
pub fn time_ago(then: Time, now: Time) -> Message {
    let age = now - then;
    if age.num_days() > 0 {
        message!("days-ago", count = age.num_days())
    } else if age.num_hours() > 0 {
        message!("hours-ago", count = age.num_hours())
    } else if age.num_minutes() > 0 {
        message!("minutes-ago", count = age.num_minutes())
    } else {
        message!("just-now")
    }
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;

    use super::*;
    use crate::model::Language::{English, Russian, Vietnamese};

    #[test]
    fn each_language_gets_its_own_plural() {
        let now = Time::UNIX_EPOCH;
        for (minutes, language, expected) in [
            (-5, English, "just now"),
            (1, English, "1 minute ago"),
            (150, English, "2 hours ago"),
            (21, Russian, "21 минуту назад"),
            (3 * 60, Russian, "3 часа назад"),
            (11 * 24 * 60, Russian, "11 дней назад"),
            (2 * 60, Vietnamese, "2 giờ trước"),
        ] {
            assert_eq!(time_ago(now - TimeDelta::minutes(minutes), now).translate(language), expected);
        }
    }
}
