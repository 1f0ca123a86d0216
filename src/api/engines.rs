//! Open libraries, kept between requests.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::engine::{self, Engine};
use crate::model::Preferences;

/// Each holds open files and a cache, so their number must not grow with the users.
const MAX_IDLE: usize = 2 * super::WORKERS;

pub struct Engines {
    pub preferences: Preferences,
    /// The most recently used is last.
    idle: Mutex<Vec<(PathBuf, Engine)>>,
}

impl Engines {
    pub fn new(preferences: Preferences) -> Self {
        Self { preferences, idle: Mutex::default() }
    }

    /// Lends `work` an engine on this library, and on no other.
    pub fn lend<T>(
        &self,
        library_file: &Path,
        work: impl FnOnce(&Engine) -> Result<T, engine::Error>,
    ) -> Result<T, engine::Error> {
        let engine = self.take(library_file).map_or_else(|| Engine::open(library_file, self.preferences), Ok)?;
        let outcome = work(&engine);
        if engine.is_damaged() {
            // With every handle closed, the next request's opening rescues the library.
            self.idle().retain(|(file, _)| file != library_file);
        } else {
            self.keep(library_file, engine);
        }
        outcome
    }

    fn take(&self, library_file: &Path) -> Option<Engine> {
        let mut idle = self.idle();
        let place = idle.iter().rposition(|(file, _)| file == library_file)?;
        Some(idle.remove(place).1)
    }

    fn keep(&self, library_file: &Path, engine: Engine) {
        let mut idle = self.idle();
        if idle.len() == MAX_IDLE {
            idle.remove(0);
        }
        idle.push((library_file.to_owned(), engine));
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(PathBuf, Engine)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
