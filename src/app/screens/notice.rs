//! Something that the reader must not miss: an error, or the answer to "Where am I".

use crate::app::{App, Flow, Lead, Page, Role};
use crate::model::{Command, Message};

pub struct Notice {
    messages: Vec<Message>,
}

impl Notice {
    pub fn plain(message: Message) -> Self {
        Self { messages: vec![message] }
    }

    /// `messages` must not be empty.
    pub fn of(messages: Vec<Message>) -> Self {
        Self { messages }
    }

    pub fn page(&self, app: &App) -> Page {
        let mut page = Page::new(app, Flow::Text, app.say(&self.messages[0]));
        for message in &self.messages {
            page.add(Role::Text, message).led_by(Lead::Paragraph).opens(|app| app.run(Command::Back));
        }
        page.command(Command::Back).led_by(Lead::Rule);
        page
    }
}
