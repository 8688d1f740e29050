//! The design of a book or a column as its bank holds it, and the files that it names.
//!
//! Anyone may have written a bank, so a name in one reaches only a regular file in the bank's own
//! folder. A file that the user chose elsewhere is copied there when the bank is saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::files::disk;
use crate::files::limits::MAX_ATTACHED_BYTES;

/// The settings whose value names a file.
const FILE_SETTINGS: [&str; 4] = ["font", "typeface", "bold_typeface", "cover_picture"];
/// Before the address that a book's Markdown gives for a picture, it names the picture's file.
pub const PICTURE_SETTING: &str = "picture:";

/// Each setting is under its name in the file. The table of page options gives it its type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PageSettings {
    pub texts: BTreeMap<String, String>,
    pub files: BTreeMap<String, BookFile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BookFile {
    /// As a bank that was read has it. Banks of format version 1 may have a whole path.
    Named(String),
    /// As the user chose it, in this run.
    Chosen(PathBuf),
}

impl BookFile {
    /// Its name without its folders, whichever system wrote those.
    pub fn name(&self) -> String {
        match self {
            Self::Named(path) => path.rsplit(['/', '\\']).next().unwrap_or_default().into(),
            Self::Chosen(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// Where it may be read, for the bank at this path.
    pub fn locate(&self, bank: Option<&Path>) -> Result<PathBuf, String> {
        let named = match self {
            Self::Chosen(path) => return Ok(path.clone()),
            Self::Named(named) => named,
        };
        // On Windows, a name such as `C:x` would leave the folder.
        let name =
            Some(self.name()).filter(|name| Path::new(name).file_name() == Some(name.as_ref()));
        let beside = bank.zip(name).map(|(bank, name)| bank.with_file_name(name));
        let is_regular = |path: &PathBuf| path.symlink_metadata().is_ok_and(|file| file.is_file());
        beside.filter(is_regular).ok_or_else(|| format!("{named} is not a file beside the bank"))
    }
}

impl PageSettings {
    pub fn read(mut texts: BTreeMap<String, String>) -> Self {
        let names_file =
            |key: &str| FILE_SETTINGS.contains(&key) || key.starts_with(PICTURE_SETTING);
        let names = texts.extract_if(.., |key, _| names_file(key));
        let files = names.map(|(key, name)| (key, BookFile::Named(name))).collect();
        Self { texts, files }
    }

    /// The settings as a bank's file holds them, with no path in them.
    pub fn written(&self) -> BTreeMap<String, String> {
        let names = self.files.iter().map(|(key, file)| (key.clone(), file.name()));
        self.texts.clone().into_iter().chain(names).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty() && self.files.is_empty()
    }

    /// Says whether there was such a setting.
    pub fn remove(&mut self, key: &str) -> bool {
        self.texts.remove(key).is_some() || self.files.remove(key).is_some()
    }

    /// The same settings, after each chosen file has been copied beside the bank at this path. A
    /// file there with other contents is never replaced.
    pub(super) fn copied_beside(&self, bank: &Path) -> Result<Self, disk::Error> {
        let mut settings = self.clone();
        for file in settings.files.values_mut() {
            let BookFile::Chosen(source) = file else { continue };
            // A file that has gone since must not stop the puzzles from being saved.
            let Ok(bytes) = disk::read(source, MAX_ATTACHED_BYTES) else { continue };
            *file = BookFile::Chosen(keep_copy(&bytes, &bank.with_file_name(file.name()))?);
        }
        Ok(settings)
    }
}

/// Gives the first of the path's alternatives that holds these bytes already, or is free for them.
fn keep_copy(bytes: &[u8], path: &Path) -> Result<PathBuf, disk::Error> {
    for place in disk::alternatives(path) {
        let Ok(found) = place.symlink_metadata() else {
            disk::replace(&place, |out| out.write_all(bytes))?;
            return Ok(place);
        };
        if found.is_file() && disk::read(&place, bytes.len()).is_ok_and(|old| old == bytes) {
            return Ok(place);
        }
    }
    unreachable!("a path's alternatives never end")
}
