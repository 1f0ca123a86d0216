//! A polite and safe HTTP client. Callers are synchronous: the asynchronous runtime stays in here.

mod address;
mod arrivals;
mod client;
mod exchange;
mod fault;
mod guard;
mod limits;
mod request;
mod resolver;
mod schedule;
mod turns;
mod validators;

pub use address::{host_of, parse_address, readings_of_address, redacted};
pub use arrivals::Arrivals;
pub use client::Client;
pub use fault::Fault;
pub use guard::{AddressPolicy, Internet, Reach};
pub use limits::Limits;
pub use request::{Request, Response};
pub use schedule::{RetryAfter, is_offline, next_attempt};
pub use validators::Validators;
