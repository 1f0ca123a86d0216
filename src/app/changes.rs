//! Changes to the library, their undoing, and bringing the open screens up to date.

use super::App;
use super::screens::{Reload, Screen};
use super::shelf::Overview;
use super::visit::Aim;
use super::worker::Fault;
use crate::engine::{Change, Engine, Undo};
use crate::message;
use crate::model::Message;

/// A change that can be taken back.
pub struct Undoable {
    undo: Undo,
    description: Message,
    reload: Reload,
}

impl App {
    /// Makes a change and announces it. `describe` gets the number of things that it changed.
    pub(super) fn change(&mut self, change: Change, describe: impl FnOnce(usize) -> Message + Send + 'static) {
        self.change_quietly(change, describe, Self::confirm);
    }

    pub(super) fn change_quietly(
        &mut self,
        change: Change,
        describe: impl FnOnce(usize) -> Message + Send + 'static,
        then: impl FnOnce(&mut Self, &Message) + Send + 'static,
    ) {
        let (now, reload) = (self.now, reload_after(&change));
        self.write(
            move |engine| Ok(engine.apply(change, now)?),
            move |app, undo| {
                let description = describe(undo.count());
                then(app, &description);
                if undo.count() > 0 {
                    app.shelf.undoable.push(Undoable { undo, description, reload });
                }
                app.reload(reload, |_| {});
            },
        );
    }

    pub(super) fn undo(&mut self) {
        // The empty write lets the changes that are still under way arrive first.
        self.write(
            |_| Ok(()),
            |app, ()| {
                let Some(Undoable { undo, description, reload }) = app.shelf.undoable.pop() else {
                    return app.fail(&message!("nothing-to-undo"));
                };
                app.write(
                    move |engine| Ok(engine.undo(undo)?),
                    move |app, ()| {
                        app.confirm(&message!("undone", change = description));
                        app.reload(reload, |_| {});
                    },
                );
            },
        );
    }

    /// Loads anew whatever the open screens show of the library.
    pub(super) fn reload(&mut self, reload: Reload, then: impl FnOnce(&mut Self) + Send + 'static) {
        let screens = self.shelf.visits.iter().filter_map(|visit| Some((visit.id, visit.screen.to_reload(reload)?)));
        let (screens, now) = (screens.collect::<Vec<_>>(), self.now);
        let question = move |engine: &mut Engine| -> Result<_, Fault> {
            let overview = Overview::load(engine)?;
            let reloaded =
                |(id, screen): (u64, Screen)| Some((id, screen.reloaded(engine, &overview, reload, now).ok()?));
            // A screen whose story has gone keeps what it shows.
            let screens: Vec<_> = screens.into_iter().filter_map(reloaded).collect();
            Ok((overview, screens))
        };
        self.ask(question, |app, (overview, screens)| {
            app.shelf.overview = overview;
            for (id, screen) in screens {
                let Some(visit) = app.shelf.visits.iter_mut().find(|visit| visit.id == id) else { continue };
                if visit.screen.is_empty_list() != screen.is_empty_list() {
                    visit.aim = Some(Aim::Start);
                }
                visit.screen = screen;
            }
            app.visit_mut().outdate();
            then(app);
        });
    }
}

/// A story that was only marked stays in its place.
fn reload_after(change: &Change) -> Reload {
    match change {
        Change::MarkRead(_) | Change::MarkUnread(_) | Change::Save(_) | Change::Unsave(_) => Reload::Marks,
        _ => Reload::All,
    }
}
