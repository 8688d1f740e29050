//! A genre described as data, from which the front ends build their controls.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::{Error, ErrorKind, Options, Puzzle, Setting, Task, Work};
use crate::engine::grid::Jigsaw;
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade};

pub struct GenreInfo {
    /// The `kind` in files and on the command line.
    pub key: &'static str,
    pub name: &'static str,
    /// The sizes that can be generated and started blank. Files may hold others.
    pub sizes: &'static [usize],
    pub usual_size: usize,
    pub clue_style: ClueStyle,
    /// The options that this genre reads, beyond those that all do.
    pub settings: &'static [Setting],
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub tasks: &'static [Task],
    /// A board with nothing on it, under the rules that valid options ask for.
    pub blank: fn(&Options, &mut Work) -> Result<Puzzle, Error>,
    /// Refuses those of its own settings that can be seen to be impossible without trying.
    pub check_settings: fn(&Options) -> Result<(), Error>,
    /// A unique board that meets valid options exactly, with its answer as the draft. Gives up
    /// soon on a request that it cannot meet, and says what fell short.
    pub generator: Generator,
}

type Generator = fn(&Options, &mut Work) -> Result<(Puzzle, Grade), Error>;

/// Where a genre prints its clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueStyle {
    /// In the corners of cages, which walls mark out.
    Cages,
    /// Left of the rows and above the columns, and as givens.
    LineSums,
    Givens,
}

/// A genre. Two are equal if their keys are.
#[derive(Clone, Copy)]
pub struct Kind(pub &'static GenreInfo);

impl Kind {
    /// With the usual rules, at one of `sizes`.
    pub fn blank(self, size: usize) -> Puzzle {
        let (rng, budget) = (&mut Rng::new(0), &mut Budget::thorough());
        (self.0.blank)(&Options::new(size), &mut Work::new(rng, budget))
            .expect("the usual rules take no search")
    }

    /// The sizes that can be made under the rules that the options ask for.
    pub fn sizes_for(self, options: &Options) -> &'static [usize] {
        if options.jigsaw && self.reads(Setting::Jigsaw) { Jigsaw::SIZES } else { self.sizes }
    }

    pub fn reads(self, setting: Setting) -> bool {
        Setting::COMMON.contains(&setting) || self.settings.contains(&setting)
    }

    pub fn validate(self, options: &Options) -> Result<(), Error> {
        let (size, sizes) = (options.size, self.sizes_for(options));
        if !sizes.contains(&size) {
            return Err(if sizes == self.sizes {
                ErrorKind::Size(self, size)
            } else {
                ErrorKind::JigsawSize(size)
            }
            .into());
        } else if options.difficulty == Some(Grade::Guess) {
            return Err(ErrorKind::GuessAsDifficulty.into());
        }
        (self.check_settings)(options)
    }

    /// One seed gives one puzzle, on every machine.
    pub fn generate(
        self,
        options: &Options,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<(Puzzle, Grade), Error> {
        self.validate(options)?;
        (self.generator)(options, &mut Work::new(&mut Rng::new(seed), budget))
    }
}

impl Deref for Kind {
    type Target = GenreInfo;

    fn deref(&self) -> &GenreInfo {
        self.0
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(other.key)
    }
}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
