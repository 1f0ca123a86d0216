//! newsloupe: a news reader for people with low vision. `docs/architecture.md` is the map of this code.

pub mod analysis;
pub mod api;
pub mod app;
pub mod cli;
pub mod contract;
pub mod engine;
pub mod i18n;
pub mod intake;
pub mod model;
pub mod net;
pub mod settings;
pub mod speech;
pub mod store;
pub mod text;
pub mod ui;
