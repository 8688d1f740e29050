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

/// `week-10` for `week-9.ron`, and `sums-2` for `sums.ron`.
pub fn next_in_series(bank: &Path) -> PathBuf {
    let stem = bank.file_stem().unwrap_or_default().to_string_lossy();
    let start = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &stem[start.len()..];
    bank.with_file_name(match digits.parse::<u32>() {
        Ok(number) => format!("{start}{:01$}", u64::from(number) + 1, digits.len()),
        Err(_) => format!("{stem}-2"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn next_weeks_file_never_has_this_weeks_name() {
        for (bank, next) in
            [("a/3b-9.ron", "a/3b-10"), ("week01.ron", "week02"), ("3b.ron", "3b-2")]
        {
            assert_eq!(next_in_series(Path::new(bank)), Path::new(next));
        }
    }
}
