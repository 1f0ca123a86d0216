//! The secret that stands for a user, and the private file that keeps it.

use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::Path;

use subtle::ConstantTimeEq;
use tempfile::NamedTempFile;

const HEX_DIGITS: usize = 32;
const FILE_NAME: &str = "token";

/// 128 random bits in hexadecimal.
pub struct Token(String);

impl Token {
    /// The token in `folder`. One that is missing, damaged or open to other users is replaced by a new one.
    pub fn kept_in(folder: &Path) -> io::Result<Self> {
        let path = folder.join(FILE_NAME);
        match fs::read(&path) {
            Ok(bytes) if is_private(&path)? => Self::parse(&bytes).map_or_else(|| Self::issue(folder), Ok),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Self::issue(folder),
        }
    }

    /// Compares in constant time, so that the delay of a refusal tells nothing.
    pub fn matches(&self, offered: &str) -> bool {
        self.0.as_bytes().ct_eq(offered.as_bytes()).into()
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let text = str::from_utf8(bytes).ok()?.trim();
        (text.len() == HEX_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| Self(text.to_owned()))
    }

    fn issue(folder: &Path) -> io::Result<Self> {
        let mut bits = [0; HEX_DIGITS / 2];
        getrandom::fill(&mut bits).map_err(|error| io::Error::other(error.to_string()))?;
        let token = format!("{:0HEX_DIGITS$x}", u128::from_le_bytes(bits));
        write_privately(folder, FILE_NAME, &token)?;
        Ok(Self(token))
    }
}

/// Writes a whole file or none. On Windows the user's own folder keeps others out.
pub fn write_privately(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    // A temporary file is readable only by its owner from the start.
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(folder.join(name))?;
    Ok(())
}

#[cfg(unix)]
fn is_private(path: &Path) -> io::Result<bool> {
    const GROUP_AND_OTHERS: u32 = 0o077;
    Ok(std::os::unix::fs::MetadataExt::mode(&fs::metadata(path)?) & GROUP_AND_OTHERS == 0)
}

#[cfg(not(unix))]
fn is_private(path: &Path) -> io::Result<bool> {
    path.try_exists()
}
