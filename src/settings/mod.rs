//! The reader's settings. One table serves the file, the command line and the Settings screen.

mod choices;
mod colour;
mod file;
mod home;
mod keymap;
mod number;
mod table;
mod value;
mod window_place;

pub use choices::{CursorMark, CursorStep, ReadingArea, SpeechMode, TextView, Typeface, Weight};
pub use colour::{Colour, Palette, Theme};
pub use file::{FileError, Loaded, SettingsFile};
pub use home::{Home, NoHome};
pub use keymap::Keymap;
pub use number::TextSize;
pub use table::{Key, Setting, SettingError, Settings};
pub use value::{Choice, Direction, Value};
pub use window_place::WindowPlace;
