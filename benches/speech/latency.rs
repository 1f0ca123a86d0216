//! Listens to stories in three languages, then presses keys.

use chrono::{TimeDelta, Utc};
use serde_json::json;

use crate::harness::{Screen, Session, SpeechService, Spoken};

const KEY_PRESSES: usize = 40;
const STORIES: [(&str, &str); 6] = [
    ("The bridge opens", "The bridge opened on Monday. The repairs took two years. Buses will return in May."),
    ("Открыт новый театр", "Театр открыли в понедельник. Его строили три года. Билеты уже проданы до весны."),
    ("Rùa biển trở lại", "Rùa biển đã trở lại đảo. Người dân rất vui mừng. Bãi cát sẽ được bảo vệ."),
    ("Otters are back", "A camera has filmed three cubs. The water is clean now. Wardens will count them."),
    ("Снег закрыл перевал", "Дорогу замело за одну ночь. Спасатели вывезли всех людей. Трассу откроют завтра."),
    ("Xoài được mùa", "Năm nay xoài được giá cao. Nông dân đã bán hết hàng. Vụ sau sẽ trồng thêm."),
];

pub fn measure() {
    let session = Session::start().expect("the desktop's packages should be installed");
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let line = |((title, text), id): (_, i64)| {
        let published = Utc::now() - TimeDelta::hours(id);
        json!({"id": id.to_string(), "title": title, "text": text, "published": published}).to_string() + "\n"
    };
    let news = session.write("news.jsonl", &STORIES.into_iter().zip(1..).map(line).collect::<String>());
    session.run(&["settings", "speech", "on"]);
    let _window = screen.open(&["open", news.to_str().unwrap()]);
    speech.hear(STORIES[0].0);

    let presses = [("Down", STORIES[1].0), ("Up", STORIES[0].0)].into_iter().cycle().take(KEY_PRESSES);
    let keys = presses.map(|(key, headline)| {
        let start = Utc::now();
        screen.press(key);
        speech.hear(headline).queued - start
    });
    let keys = keys.collect();

    let before = speech.transcript().len();
    screen.press("F9");
    for (headline, _) in STORIES {
        speech.hear_out(headline);
    }
    speech.hear("That was the last unread story");
    let gaps = |changes_voice: bool| {
        move |[one, next]: &[Spoken; 2]| {
            ((one.voice != next.voice) == changes_voice).then_some(next.began? - one.ended?)
        }
    };
    let reading = &speech.transcript()[before..];
    let met = [
        report("From a key press to the speech service", keys, 50),
        report("Between two sentences", reading.array_windows().filter_map(gaps(false)).collect(), 150),
        report("Between stories in two languages", reading.array_windows().filter_map(gaps(true)).collect(), 300),
    ];
    assert_eq!(met, [true; 3], "a target was missed");
}

/// Prints the figures, and tells whether the slowest time meets the target.
fn report(what: &str, mut times: Vec<TimeDelta>, target_ms: i64) -> bool {
    times.sort();
    let (count, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    let [median, slowest] = [median, slowest].map(|time| time.num_milliseconds());
    println!("{what}: median {median} ms, slowest of {count} {slowest} ms, target {target_ms} ms.");
    slowest < target_ms
}
