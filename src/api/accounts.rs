//! Who may call: the owner, and the users that the owner made, each with a library of their own.
//!
//! A user's folder is `users/NUMBER`, so that a name is never part of a path.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use super::Error;
use super::refusal::Refusal;
use super::token::{Token, write_privately};

pub const MAX_USERS: usize = 1000;
const NAME_FILE: &str = "name";
const LIBRARY_FILE: &str = "library.sqlite";

/// A token and the library that it opens.
pub struct Account {
    /// The owner has none.
    pub name: Option<String>,
    pub token: Token,
    pub library_file: PathBuf,
    /// Writers queue here, in order and without a thread each, instead of polling SQLite's lock.
    pub turn_to_write: tokio::sync::Mutex<()>,
}

pub struct Accounts {
    users_folder: PathBuf,
    owner: Arc<Account>,
    users: RwLock<Vec<Arc<Account>>>,
}

impl Account {
    fn load(name: Option<String>, folder: &Path, library_file: PathBuf) -> Result<Arc<Self>, Error> {
        let token = Token::kept_in(folder).map_err(about(folder))?;
        Ok(Arc::new(Self { name, token, library_file, turn_to_write: tokio::sync::Mutex::default() }))
    }

    fn load_user(folder: &Path) -> Result<Arc<Self>, Error> {
        let name = fs::read_to_string(folder.join(NAME_FILE)).map_err(about(folder))?;
        Self::load(Some(name), folder, folder.join(LIBRARY_FILE))
    }
}

impl Accounts {
    pub fn load(folder: &Path, owners_library: PathBuf) -> Result<Self, Error> {
        let owner = Account::load(None, folder, owners_library)?;
        let users_folder = folder.join("users");
        let folders = user_folders(&users_folder).filter(|folder| folder.join(NAME_FILE).exists());
        let users = folders.map(|folder| Account::load_user(&folder)).collect::<Result<_, _>>()?;
        Ok(Self { users_folder, owner, users: RwLock::new(users) })
    }

    pub fn owner_token(&self) -> &Token {
        &self.owner.token
    }

    pub fn with_token(&self, offered: &str) -> Option<Arc<Account>> {
        let users = self.users.read().unwrap_or_else(PoisonError::into_inner);
        [&self.owner].into_iter().chain(users.iter()).find(|account| account.token.matches(offered)).cloned()
    }

    pub fn add_user(&self, name: &str) -> Result<Arc<Account>, Refusal> {
        let mut users = self.users.write().unwrap_or_else(PoisonError::into_inner);
        if users.iter().any(|user| user.name.as_deref() == Some(name)) {
            return Err(Refusal::NameTaken(name.to_owned()));
        }
        let folder = self.claim_folder()?;
        write_privately(&folder, NAME_FILE, name).map_err(about(&folder))?;
        let user = Account::load_user(&folder)?;
        users.push(Arc::clone(&user));
        Ok(user)
    }

    /// Making the folder is the claim, so not even a second server can hand out the same library.
    fn claim_folder(&self) -> Result<PathBuf, Refusal> {
        fs::create_dir_all(&self.users_folder).map_err(about(&self.users_folder))?;
        for folder in user_folders(&self.users_folder) {
            match fs::create_dir(&folder) {
                Ok(()) => return Ok(folder),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(about(&folder)(error).into()),
            }
        }
        Err(Refusal::TooManyUsers)
    }
}

fn user_folders(parent: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=MAX_USERS).map(|number| parent.join(number.to_string()))
}

fn about(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::AccountFile { path: path.to_owned(), cause }
}
