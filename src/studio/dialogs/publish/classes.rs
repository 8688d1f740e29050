//! The classes that the studio remembers, each by the bank of its latest week.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

const MOST_CLASSES: usize = 20;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownClass {
    pub name: String,
    pub bank: PathBuf,
}

/// The latest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Classes(pub Vec<KnownClass>);

impl Classes {
    /// `before` is the bank of the week that this one follows.
    pub fn note(&mut self, title: &str, bank: PathBuf, before: Option<&Path>) {
        let name = match title.trim() {
            "" => bank.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            title => title.to_owned(),
        };
        self.0.retain(|known| known.name != name && Some(&*known.bank) != before);
        self.0.insert(0, KnownClass { name, bank });
        self.0.truncate(MOST_CLASSES);
    }
}

/// Which class the dialog is to turn to.
#[derive(Clone, PartialEq, Eq)]
pub enum WantedClass {
    New,
    /// The week after that of this bank.
    After(PathBuf),
}
