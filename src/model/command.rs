//! The one table of commands. The keyboard, the menu, rebinding and the manual all read it.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Chord, Message};
use crate::message;

macro_rules! commands {
    ($($command:ident: $scope:ident, [$($chord:literal),*], $label:expr;)+) => {
        /// Something that the reader can ask for, in the order of the menu.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumIter, EnumString, IntoStaticStr)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        pub enum Command {
            $($command),+
        }

        impl Command {
            pub fn scope(self) -> Scope {
                match self {
                    $(Self::$command => Scope::$scope),+
                }
            }

            pub fn default_chords(self) -> Vec<Chord> {
                let chords: &[&str] = match self {
                    $(Self::$command => &[$($chord),*]),+
                };
                chords.iter().map(|chord| Chord::parse(chord).expect("the table holds valid chords")).collect()
            }

            pub fn label(self) -> Message {
                match self {
                    $(Self::$command => $label),+
                }
            }
        }
    };
}

/// Where a command makes sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    /// On a story, open or focused in a list.
    Story,
    /// Anywhere, and it changes only the look, so it never interrupts the voice.
    Look,
    /// Moves the focus, so only the help lists it.
    Movement,
}

commands! {
    FullText: Story, ["F3"], message!("command-full-text");
    Sources: Story, ["F6"], message!("command-sources");
    Map: Anywhere, ["F4"], message!("command-map");
    Save: Story, ["Ctrl+S"], message!("command-save");
    ToggleRead: Story, ["M"], message!("command-toggle-read");
    OpenInBrowser: Story, [], message!("command-open-in-browser");
    KeySentences: Story, [], message!("command-key-sentences");
    Back: Anywhere, ["Esc", "Left"], message!("command-back");
    Refresh: Anywhere, ["F5"], message!("command-refresh");
    Filter: Anywhere, [], message!("command-filter");
    Search: Anywhere, ["Ctrl+F"], message!("command-search");
    Settings: Anywhere, [], message!("command-settings");
    Feeds: Anywhere, [], message!("command-feeds");
    Speak: Anywhere, ["F8"], message!("command-speak");
    ListenToAll: Anywhere, ["F9"], message!("command-listen-to-all");
    Larger: Look, ["Ctrl+Plus"], message!("command-larger");
    Smaller: Look, ["Ctrl+Minus"], message!("command-smaller");
    NextTheme: Look, ["F7"], message!("command-next-theme");
    AddFeed: Anywhere, ["Ctrl+N"], message!("command-add-feed");
    MarkAllRead: Anywhere, [], message!("command-mark-all-read");
    MarkOlderRead: Anywhere, [], message!("command-mark-older-read");
    Undo: Anywhere, ["Ctrl+Z"], message!("command-undo");
    Trends: Anywhere, [], message!("command-trends");
    MapOfTheDay: Anywhere, [], message!("command-map-of-the-day");
    SaveMap: Anywhere, [], message!("command-save-map");
    OpenText: Anywhere, [], message!("command-open-text");
    Samples: Anywhere, [], message!("command-samples");
    WhereAmI: Anywhere, ["F2"], message!("command-where-am-i");
    Spell: Anywhere, [], message!("command-spell");
    Copy: Anywhere, ["Ctrl+C"], message!("command-copy");
    Paste: Anywhere, ["Ctrl+V"], message!("command-paste");
    NextView: Look, [], message!("command-next-view");
    DefaultSize: Look, ["Ctrl+0"], message!("command-default-size");
    ResetLook: Look, ["F12"], message!("command-reset-look");
    FullScreen: Look, ["F11"], message!("command-full-screen");
    Help: Anywhere, ["F1"], message!("command-help");
    Quit: Anywhere, ["Ctrl+Q"], message!("command-quit");
    Menu: Movement, ["F10"], message!("command-menu");
    Open: Movement, ["Enter", "Right"], message!("command-open");
    ReadOn: Movement, ["Space"], message!("command-read-on");
    ReadBack: Movement, ["Shift+Space"], message!("command-read-back");
    Down: Movement, ["Down", "Tab"], message!("command-down");
    Up: Movement, ["Up", "Shift+Tab"], message!("command-up");
    PageDown: Movement, ["PageDown"], message!("command-page-down");
    PageUp: Movement, ["PageUp"], message!("command-page-up");
    First: Movement, ["Home"], message!("command-first");
    Last: Movement, ["End"], message!("command-last");
    NextStory: Movement, ["J"], message!("command-next-story");
    PreviousStory: Movement, ["K"], message!("command-previous-story");
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn no_two_commands_share_a_key() {
        let mut seen = HashSet::new();
        for chord in Command::iter().flat_map(Command::default_chords) {
            assert!(seen.insert(chord.clone()), "{chord} stands twice");
        }
    }
}
