//! Dates as sites really write them, in English, Russian and Vietnamese.

use std::sync::LazyLock;

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, TimeDelta};
use regex::{Captures, Regex};

use crate::model::Time;

/// Earlier dates are a program's zero, such as the start of 1970, and not when something was published.
const FIRST_YEAR: i32 = 1971;
/// A date is looked for only this far into a text.
const LONGEST_TEXT: usize = 200;

/// How each month's name starts.
const MONTHS: [&[&str]; 12] = [
    &["jan", "янв"],
    &["feb", "фев"],
    &["mar", "мар"],
    &["apr", "апр"],
    &["may", "мая", "май"],
    &["jun", "июн"],
    &["jul", "июл"],
    &["aug", "авг"],
    &["sep", "сен"],
    &["oct", "окт"],
    &["nov", "ноя"],
    &["dec", "дек"],
];

/// Zones by their minutes east of Greenwich. Any other name counts as UTC.
const ZONES: [(i64, &[&str]); 19] = [
    (-600, &["hst"]),
    (-480, &["pst", "pt", "akdt"]),
    (-420, &["pdt", "mst"]),
    (-360, &["mdt", "cst"]),
    (-300, &["cdt", "est", "et"]),
    (-240, &["edt", "ast"]),
    (-180, &["adt", "brt"]),
    (60, &["cet", "bst", "west", "wat", "mez"]),
    (120, &["cest", "eet", "sast", "mesz"]),
    (180, &["msk", "мск", "eest", "eat"]),
    (240, &["msd"]),
    (330, &["ist"]),
    (420, &["ict", "wib"]),
    (480, &["hkt", "sgt", "awst", "pht"]),
    (540, &["jst", "kst"]),
    (600, &["aest"]),
    (660, &["aedt"]),
    (720, &["nzst"]),
    (780, &["nzdt"]),
];

static CLOCK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?<hour>[0-9]{1,2}):(?<minute>[0-9]{2})(?::(?<second>[0-9]{2})(?:[.,][0-9]+)?)?
          (?:\ *(?<half>am|pm|a\.m\.|p\.m\.|sa|ch)(?:\ |,|$))?
          [\ (]*(?:(?:gmt|utc)?\ ?(?<sign>[+-])(?<hours>[0-9]{1,2}):?(?<minutes>[0-9]{2})?(?:[^0-9/.]|$)|(?<zone>[a-z]{1,4}|мск))?",
    )
});

static CALENDARS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        r"(?<year>[0-9]{4})[-/.](?<month>[0-9]{1,2})[-/.](?<day>[0-9]{1,2})",
        r"(?<day>[0-9]{1,2})[-/.](?<month>[0-9]{1,2})(?<separator>[-/.])(?<year>[0-9]{4}|[0-9]{2})",
        r"(?<day>[0-9]{1,2})[\ ,]*(?:tháng|thg)\ *(?<month>[0-9]{1,2})[\ ,]+(?:năm\ )?(?<year>[0-9]{4})",
        r"(?<month>[a-zа-я]{3,})\.?\ +(?<day>[0-9]{1,2})(?:st|nd|rd|th)?[\ ,]+(?<year>[0-9]{4})",
        r"(?<day>[0-9]{1,2})(?:st|nd|rd|th)?[-\ .]*(?<month>[a-zа-я]{3,})[-\ .,]+(?<year>[0-9]{4}|[0-9]{2})",
    ]
    .map(pattern)
});

fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?x){source}")).expect("the pattern is valid")
}

/// The first date in a short text. With no time it is midnight, and with no zone it is in UTC.
pub fn parse_date(text: &str) -> Option<Time> {
    let text = text.trim();
    let standard = DateTime::parse_from_rfc3339(text).or_else(|_| DateTime::parse_from_rfc2822(text));
    let time = standard.map(|time| time.to_utc()).ok().or_else(|| parse_loosely(text))?;
    Some(time).filter(|time| (FIRST_YEAR..=9999).contains(&time.year()))
}

fn parse_loosely(text: &str) -> Option<Time> {
    let text = text[..text.floor_char_boundary(LONGEST_TEXT)].to_lowercase().replace(char::is_whitespace, " ");
    if !text.contains(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    let clock = CLOCK.captures(&text);
    // Without the clock, in which a year could be seen. Some dates have it in the middle.
    let rest = clock.as_ref().map_or_else(|| text.clone(), |clock| without_clock(&text, clock));
    // Those who write AM and PM put the month first.
    let half = clock.as_ref().and_then(|clock| clock.name("half"));
    let is_american = half.is_some_and(|half| half.as_str().contains('m'));
    let mut found = CALENDARS.iter().flat_map(|calendar| calendar.captures_iter(&rest));
    let midnight = found.find_map(|found| day(&found, is_american))?.and_time(NaiveTime::MIN).and_utc();
    midnight.checked_add_signed(clock.as_ref().and_then(since_utc_midnight).unwrap_or_default())
}

fn without_clock(text: &str, clock: &Captures) -> String {
    let is_zone = |name: &str| month(name).is_none();
    let end =
        clock.name("zone").filter(|zone| !is_zone(zone.as_str())).map_or(clock.get_match().end(), |zone| zone.start());
    format!("{} {}", &text[..clock.get_match().start()], &text[end..])
}

fn number(found: &Captures, name: &str) -> Option<u32> {
    found.name(name)?.as_str().parse().ok()
}

fn month(name: &str) -> Option<u32> {
    let mut months = (1..).zip(MONTHS);
    months.find_map(|(number, starts)| starts.iter().any(|start| name.starts_with(start)).then_some(number))
}

fn day(found: &Captures, is_american: bool) -> Option<NaiveDate> {
    let year = match found["year"].parse().ok()? {
        year @ 0..70 => year + 2000,
        year @ 70..100 => year + 1900,
        year => year,
    };
    let (day, month) = (number(found, "day")?, number(found, "month").or_else(|| month(&found["month"]))?);
    let (day_first, month_first) =
        (NaiveDate::from_ymd_opt(year, month, day), NaiveDate::from_ymd_opt(year, day, month));
    match found.name("separator").map(|separator| separator.as_str()) {
        Some("/") if is_american => month_first.or(day_first),
        Some("/" | "-") => day_first.or(month_first),
        _ => day_first,
    }
}

fn since_utc_midnight(clock: &Captures) -> Option<TimeDelta> {
    let part = |name| i64::from(number(clock, name).unwrap_or(0));
    let hour = match clock.name("half").map(|half| half.as_str()) {
        Some("am" | "a.m." | "sa") => part("hour") % 12,
        Some(_) => part("hour") % 12 + 12,
        None => part("hour"),
    };
    let named = |zone: &str| ZONES.iter().find(|(_, names)| names.contains(&zone)).map(|(minutes, _)| *minutes);
    let minutes_east = match clock.name("sign").map(|sign| sign.as_str()) {
        Some(sign) => (part("hours") * 60 + part("minutes")) * if sign == "-" { -1 } else { 1 },
        None => clock.name("zone").and_then(|zone| named(zone.as_str())).unwrap_or(0),
    };
    let is_real = hour <= 24 && part("minute") < 60 && minutes_east.abs() <= 14 * 60;
    is_real.then(|| TimeDelta::minutes(hour * 60 + part("minute") - minutes_east) + TimeDelta::seconds(part("second")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_moment_is_read_in_every_spelling() {
        for text in [
            "Wed, 09 Sep 2026 11:37:00 GMT",
            "Sun, 9 Sept 2026 11:37 UTC",
            "Wednesday, 09-Sep-26 18:37:00 +07",
            "Wed, 09 Sep 2026 18:37:00 GMT+7",
            "Wed, 09 Sep 2026 17:07:00 +05:30",
            "Wed, 09 Sep 2026 14:37:00 MSK",
            "Wed, 09 Sep 2026 13:37:00 CEST",
            "Wed Sep 09 07:37:00 EDT 2026",
            "Wed Sep 09 2026 13:37:00 GMT+0200 (Central European Summer Time)",
            "September 9th, 2026 at 7:37 a.m. EDT",
            "2026-09-09T18:37+0700",
            "2026-09-09 11:37:00",
            "Ср, 9 сентября 2026 г., 14:37 мск",
            "09.09.2026 14:37 +0300",
            "Thứ 4, 09/09/2026 18:37:00 GMT+7",
            "Thứ tư, 9/9/2026, 18:37 (GMT+7)",
            "6:37 CH GMT+7, ngày 9 tháng 9 năm 2026",
            "11:37 - 09/09/2026",
        ] {
            assert_eq!(parse_date(text), "2026-09-09T11:37:00Z".parse().ok(), "{text}");
        }
    }

    #[test]
    fn the_day_comes_first_unless_the_writer_is_american() {
        let day = |text| parse_date(text).map(|time| time.date_naive().to_string());
        assert_eq!(day("02/03/2026 10:00").as_deref(), Some("2026-03-02"));
        assert_eq!(day("2/3/2026 10:00:00 AM").as_deref(), Some("2026-02-03"));
        assert_eq!(day("2/13/2026").as_deref(), Some("2026-02-13"));
    }

    #[test]
    fn what_is_no_date_is_unknown() {
        for text in ["", "yesterday", "12:30", "31.02.2026", "Thu, 01 Jan 1970 00:00:00 +0000", "0001-01-01T00:00:00Z"]
        {
            assert_eq!(parse_date(text), None, "{text}");
        }
    }
}
