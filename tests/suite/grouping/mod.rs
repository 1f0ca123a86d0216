//! Copies and stories: on the sample news, on generated news, and through the real program.

mod arrivals;
mod command;
mod copies;
mod news;
mod properties;
mod similar;
mod stories;
