//! Fetching and reading what sites serve.

mod client;

use newsloupe::model::Time;

fn now() -> Time {
    "2026-09-14T12:00:00Z".parse().unwrap()
}
