//! The menu and the help: commands with their keys, found by typing and run with Enter.

use strum::IntoEnumIterator;

use super::ScreenKind;
use crate::app::editor::Editor;
use crate::app::shelf::ShelfKind;
use crate::app::{App, Flow, Lead, Page, Role};
use crate::engine;
use crate::message;
use crate::model::{Command, Scope};

pub struct Menu {
    pub editor: Editor,
    commands: Vec<Command>,
}

impl Menu {
    /// The commands that make sense on the screen in view.
    pub fn for_context(app: &App) -> Self {
        let applies = |&command: &Command| match (command, command.scope()) {
            (Command::Back, _) => app.shelf.visits.len() > 1 || !app.shelves_below.is_empty(),
            (Command::SaveMap, _) => app.screen() == ScreenKind::Map,
            (Command::NextView, _) => app.screen() == ScreenKind::FullText,
            (Command::Samples, _) => app.shelf.kind != ShelfKind::Samples,
            (Command::Map, _) | (_, Scope::Story) => app.current_story().is_some(),
            (_, scope) => scope != Scope::Movement,
        };
        let mut commands: Vec<_> = Command::iter().filter(applies).collect();
        if app.screen() == ScreenKind::Stories {
            // Enter on a story leads to its commands anyway.
            commands.sort_by_key(|&command| command.scope() == Scope::Story || command == Command::Map);
        }
        Self { editor: Editor::default(), commands }
    }

    pub fn of_everything() -> Self {
        let mut commands: Vec<_> = Command::iter().collect();
        commands.sort_by_key(|command| command.scope() != Scope::Movement);
        Self { editor: Editor::default(), commands }
    }

    pub fn page(&self, app: &App, opener: Command) -> Page {
        let mut page = Page::new(app, Flow::List, app.say(&opener.label()));
        page.guide(&message!("menu-guidance"));
        let typed = engine::as_typed(&self.editor.text());
        let description = |command: Command| [Some(command.label()), app.keys_of(command)].into_iter().flatten();
        let matches =
            |&command: &Command| description(command).any(|part| engine::as_typed(&app.say(&part)).contains(&typed));
        let found: Vec<_> = self.commands.iter().copied().filter(matches).collect();

        let field = self.editor.add_row(&mut page, &message!("menu-find", menu = opener.label()));
        if typed.is_empty() {
            page.start_here();
        } else if let Some(&first) = found.first() {
            field.detailed(&message!("menu-enter-runs", command = first.label())).opens(run(first));
        } else {
            field.detailed(&message!("menu-nothing"));
        }
        if opener == Command::Help && typed.is_empty() {
            for tip in [
                message!("help-arrows"),
                message!("help-space"),
                message!("help-rescue", key = app.key_of(Command::ResetLook)),
            ] {
                page.add(Role::Text, &tip).led_by(Lead::Paragraph);
            }
        }
        for (index, command) in found.into_iter().enumerate() {
            let row = page.add(Role::Setting, &command.label()).opens(run(command));
            row.led_by(if index == 0 { Lead::Rule } else { Lead::Close }).value =
                app.keys_of(command).map(|keys| app.say(&keys));
        }
        page
    }
}

/// A command acts on the screen under the menu.
fn run(command: Command) -> impl Fn(&mut App) {
    move |app| {
        app.close();
        app.run(command);
    }
}
