//! The current egui, under the version that `egui_graphs` asks for.

pub use current::*;
