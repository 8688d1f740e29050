//! The library's public face. It wraps the engine's types, so that those stay free to change.

use std::collections::HashSet;
use std::path::Path;

use crate::engine::{self, Budget, Cancel, Grade};
use crate::files::{self, Syntax};
use crate::recipe;

/// Why something could not be done. Its text names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// Puzzles in order, as a file holds them.
#[derive(Clone, Debug)]
pub struct Bank(files::Bank);

impl Bank {
    /// Reads any form that the program reads, recognised by its content.
    ///
    /// ```
    /// let error = cagewright::Bank::read("3:_baa_3a,a5m6s1").unwrap_err();
    /// assert!(error.to_string().starts_with("line 1"));
    /// ```
    pub fn read(content: impl AsRef<[u8]>) -> Result<Self, Error> {
        files::read(content.as_ref().to_vec()).map(|opened| Self(opened.bank)).map_err(Error::new)
    }

    /// Makes the distinct puzzles of a recipe, on all cores, or says what fell short.
    ///
    /// ```
    /// use cagewright::{Bank, Grade};
    ///
    /// let bank = Bank::generate("2 easy 4x4, 1 hard 9x9 sudoku", 7)?;
    /// let last = bank.puzzles().last().unwrap()?;
    /// assert_eq!((last.kind(), last.size(), last.grade()), ("sudoku", 9, Some(Grade::Hard)));
    ///
    /// let folder = tempfile::tempdir()?;
    /// bank.save(folder.path().join("bank.json"))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(recipe: &str, seed: u64) -> Result<Self, Error> {
        let defaults = recipe::Defaults::default();
        let lines = recipe::parse(recipe, &defaults).map_err(Error::new)?;
        let batch = recipe::make(&lines, seed, &HashSet::new(), &Cancel::default(), &|_| {});
        if let Some(shortfall) = batch.shortfalls.first() {
            return Err(Error::new(shortfall));
        }
        let recipe = lines.iter().map(ToString::to_string).collect();
        Ok(Self(files::Bank { recipe, entries: batch.made, ..Default::default() }))
    }

    /// Makes or replaces a file, atomically. Its ending, `.ron` or `.json`, picks the form.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let unknown = || Error(format!("{}: a bank is saved as .ron or .json", path.display()));
        files::save(&self.0, Syntax::of_path(path).ok_or_else(unknown)?, path).map_err(Error::new)
    }

    /// Each entry in order. One that is damaged, or has a genre or rule that this version does not
    /// know, is an error here, and is saved again untouched.
    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = Result<Puzzle, Error>> {
        self.0.entries.iter().map(|entry| {
            entry.understood().map(|(puzzle, _)| Puzzle(puzzle.clone())).map_err(Error)
        })
    }
}

/// A puzzle of any genre.
#[derive(Clone, Debug)]
pub struct Puzzle(engine::Puzzle);

impl Puzzle {
    /// The genre as files name it, such as `calcudoku`.
    pub fn kind(&self) -> &str {
        self.0.kind.key
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// The numbers that fill the grid, rising. An answer gives each by its place here, from 1.
    ///
    /// ```
    /// let bank = cagewright::Bank::generate("1 easy digits -1..2", 7)?;
    /// assert_eq!(bank.puzzles().next().unwrap()?.digits(), [-1, 0, 1, 2]);
    /// # Ok::<(), cagewright::Error>(())
    /// ```
    pub fn digits(&self) -> Vec<i32> {
        self.0.houses().alphabet.numbers().iter().map(|&number| number.into()).collect()
    }

    /// Proves how many answers the puzzle has.
    pub fn verdict(&self) -> Verdict {
        match self.0.verdict(&mut Budget::thorough()) {
            engine::Verdict::None => Verdict::None,
            engine::Verdict::Unique(answer) => Verdict::Unique(answer.to_rows()),
            engine::Verdict::Several(first, second) => {
                Verdict::Several(first.to_rows(), second.to_rows())
            }
            engine::Verdict::Undecided => Verdict::Undecided,
        }
    }

    /// The grade of a puzzle that is proved unique.
    pub fn grade(&self) -> Option<Grade> {
        self.0.judge(&Budget::thorough()).grade
    }
}

/// How many answers a puzzle has. An answer is a list of rows. Each cell holds a place in
/// [`Puzzle::digits`], from 1, or 0 for a Doppelblock's block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No answer.
    None,
    /// This answer and no other.
    Unique(Vec<Vec<u8>>),
    /// These two answers, and perhaps more.
    Several(Vec<Vec<u8>>, Vec<Vec<u8>>),
    /// The work budget ran out, so nothing is proved.
    Undecided,
}
