//! Where the library and the settings live.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

use super::SettingsFile;
use crate::message;
use crate::model::{Explain, Message};

/// The folders of one reader.
#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

/// The system names no home folder for this user.
#[derive(Debug)]
pub struct NoHome;

impl Home {
    /// Everything in one folder.
    pub fn at(folder: &Path) -> Self {
        Self { data: folder.to_owned(), config: folder.to_owned() }
    }

    /// The platform's own folders.
    pub fn standard() -> Result<Self, NoHome> {
        let folders = ProjectDirs::from("", "", "newsloupe").ok_or(NoHome)?;
        Ok(Self { data: folders.data_local_dir().to_owned(), config: folders.config_dir().to_owned() })
    }

    /// Where the reader's own files most likely are.
    pub fn downloads() -> PathBuf {
        let Some(folders) = UserDirs::new() else { return PathBuf::from(".") };
        folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir()).to_owned()
    }

    /// The folder that holds the library. It may not exist yet.
    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    pub fn library_file(&self) -> PathBuf {
        self.data.join("library.sqlite")
    }

    pub fn settings_file(&self) -> SettingsFile {
        SettingsFile::new(self.config.join("settings.toml"))
    }
}

impl Explain for NoHome {
    fn explain(&self) -> Message {
        message!("settings-no-home")
    }
}
