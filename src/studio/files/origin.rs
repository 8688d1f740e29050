//! The file that the open bank came from, and the work of opening and saving it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::import::FirstReading;
use super::picker::{file_name, sentence};
use crate::engine::mix;
use crate::files::{self, Bank, Opened, Syntax, disk, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Untitled,
    /// A file in another form than ours, which saving must not replace.
    Imported(PathBuf),
    Bank(SaveTarget),
}

/// Where Save writes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveTarget {
    pub path: PathBuf,
    syntax: Syntax,
    /// What the file held when we last saw it. `None` lets it be replaced whatever it holds.
    stamp: Option<Stamp>,
}

/// A hash of a file's bytes. Dates would miss a quick change, and mistake a touch for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp(u64);

impl Stamp {
    fn of(bytes: &[u8]) -> Self {
        let word = |chunk: &[u8]| chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        Self(bytes.chunks(8).fold(bytes.len() as u64, |hash, chunk| mix(hash ^ word(chunk))))
    }

    fn of_file(path: &Path) -> Option<Self> {
        disk::read(path, limits::MAX_BYTES).ok().map(|bytes| Self::of(&bytes))
    }
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Untitled => None,
            Self::Imported(path) | Self::Bank(SaveTarget { path, .. }) => Some(path),
        }
    }

    pub fn name(&self) -> String {
        self.path().map_or_else(|| "Untitled".into(), file_name)
    }
}

pub fn open(path: &Path) -> Result<(FirstReading, Origin), String> {
    let bytes = disk::read(path, limits::MAX_BYTES).map_err(sentence)?;
    let stamp = Some(Stamp::of(&bytes));
    let reading = FirstReading::of(file_name(path), bytes)?;
    let origin = match reading {
        FirstReading::Sure(Opened { syntax: Some(syntax), .. }) => {
            Origin::Bank(SaveTarget { path: path.to_owned(), syntax, stamp })
        }
        _ => Origin::Imported(path.to_owned()),
    };
    Ok((reading, origin))
}

pub enum Unsaved {
    ChangedOnDisk(SaveTarget),
    Failed(String),
}

impl SaveTarget {
    /// A file that the setter has just chosen.
    pub fn at(path: PathBuf) -> Self {
        Self { syntax: Syntax::of_path(&path).unwrap_or(Syntax::Ron), path, stamp: None }
    }

    pub fn whatever_it_holds(self) -> Self {
        Self { stamp: None, ..self }
    }

    pub fn save(self, bank: &Bank) -> Result<Self, Unsaved> {
        if self.stamp.is_some() && self.path.exists() && Stamp::of_file(&self.path) != self.stamp {
            return Err(Unsaved::ChangedOnDisk(self));
        }
        let saved = files::save(bank, self.syntax, &self.path);
        saved.map_err(|why| Unsaved::Failed(sentence(why)))?;
        // A file that cannot be read back matches no stamp, and so is asked about.
        Ok(Self { stamp: Stamp::of_file(&self.path).or(Some(Stamp(0))), ..self })
    }
}
