//! Choosing a file or a folder, in the same large print as everything else.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Screen;
use crate::app::worker::Fault;
use crate::app::{App, Lead, Offer, Page, Role};
use crate::message;

/// Why a place is being chosen.
#[derive(Clone)]
pub enum Errand {
    Import,
    OpenText,
    Save { stem: &'static str, extension: &'static str, contents: Arc<str> },
}

pub struct Files {
    errand: Errand,
    folder: PathBuf,
    wanted: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl Errand {
    fn wants(&self, file: &Path) -> bool {
        let extensions: &[&str] = match self {
            Self::Import => &["opml", "xml"],
            Self::OpenText => &["txt", "text", "md", "html", "htm", "xhtml", "jsonl"],
            Self::Save { .. } => &[],
        };
        file.extension().is_some_and(|extension| extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted)))
    }
}

impl Files {
    /// The newest file comes first, as it is most likely the one that was just downloaded.
    fn load(errand: Errand, folder: PathBuf) -> Result<Self, Fault> {
        let entries = fs::read_dir(&folder).map_err(|error| fault(&folder, &error))?;
        let visible = entries.flatten().map(|entry| entry.path()).filter(|path| !name_of(path).starts_with('.'));
        let (mut folders, mut files): (Vec<_>, Vec<_>) = visible.partition(|path| path.is_dir());
        folders.sort_by_cached_key(|folder| name_of(folder).to_lowercase());
        files.retain(|file| errand.wants(file));
        files.sort_by_cached_key(|file| std::cmp::Reverse(file.metadata().and_then(|about| about.modified()).ok()));
        Ok(Self { errand, folder, wanted: files, folders })
    }

    pub fn page(&self, app: &App) -> Page {
        let mut page = Page::list(app, &message!("files-folder", name = name_of(&self.folder)));
        if let Errand::Save { stem, extension, contents } = self.errand.clone() {
            let folder = self.folder.clone();
            page.button(&message!("files-save-here"), move |app| {
                let (folder, contents) = (folder.clone(), Arc::clone(&contents));
                app.meanwhile(
                    move || save(&folder, stem, extension, &contents).map_err(|error| fault(&folder, &error)),
                    |app, file| {
                        app.close();
                        app.confirm(&message!("files-saved", name = name_of(&file)));
                    },
                );
            });
        } else if self.wanted.is_empty() {
            page.add(Role::Text, &message!("files-none"));
        }
        for file in self.wanted.clone() {
            let is_import = matches!(self.errand, Errand::Import);
            page.name(Role::Item, &name_of(&file)).opens(move |app| {
                if is_import {
                    app.close();
                    app.consider(Offer::Opml(file.clone()));
                } else {
                    app.open_inputs(vec![file.display().to_string()]);
                }
            });
        }
        let enter = |folder: &Path| {
            let (errand, folder) = (self.errand.clone(), folder.to_owned());
            move |app: &mut App| app.open_folder(errand.clone(), folder.clone())
        };
        if let Some(parent) = self.folder.parent() {
            page.button(&message!("files-up", name = name_of(parent)), enter(parent)).led_by(Lead::Rule);
        }
        for folder in &self.folders {
            page.name(Role::Item, &name_of(folder)).valued(&message!("files-a-folder")).opens(enter(folder));
        }
        page
    }
}

impl App {
    pub(super) fn open_files(&mut self, errand: Errand) {
        self.open_folder(errand, self.downloads.clone());
    }

    fn open_folder(&mut self, errand: Errand, folder: PathBuf) {
        self.meanwhile(|| Files::load(errand, folder), |app, files| app.open(Screen::Files(files)));
    }
}

/// Writes under the first free name, so that nothing is ever overwritten.
fn save(folder: &Path, stem: &str, extension: &str, contents: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path.set_file_name(format!("{stem}-{number}.{extension}"));
            }
            file => {
                file?.write_all(contents.as_bytes())?;
                break;
            }
        }
    }
    Ok(path)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn fault(folder: &Path, error: &io::Error) -> Fault {
    Fault(message!("files-fault", name = name_of(folder), cause = error.to_string()))
}
