//! Words that reach a screen reader as the description of the focus, because Orca hears them no other way.
//!
//! Orca names a list only when the old focus still exists, so never on a new screen. Orca 43 has no live regions.

use egui::accesskit::NodeId;

use crate::app::{Announcement, App};

#[derive(Default)]
pub struct Description {
    visit: Option<u64>,
    /// The screen's first focus, until the reader does something there.
    arrival: Option<NodeId>,
}

/// Whether the announcement goes this way, and not through the live region.
pub fn carries(announcement: &Announcement) -> bool {
    cfg!(target_os = "linux") && announcement.is_current && announcement.is_answer
}

impl Description {
    /// The answer to the reader's key, or else the name of a screen that has just opened.
    pub fn of_focus(&mut self, app: &App, visit: u64, focus: NodeId) -> Option<String> {
        if self.visit.replace(visit) != Some(visit) {
            self.arrival = Some(focus);
        }
        let announcement = app.announcement();
        self.arrival.take_if(|arrival| *arrival != focus || carries(announcement));
        if app.is_reading_aloud() {
            None
        } else if carries(announcement) {
            // Only a change is spoken, so the same answer twice must differ.
            Some(announcement.text.clone() + if announcement.serial.is_multiple_of(2) { " " } else { "" })
        } else {
            self.arrival.and_then(|_| app.arrival_words())
        }
    }
}
