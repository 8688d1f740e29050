//! A genre described as data, which says what its boards hold and how they are set.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, RangeInclusive};

use super::{Board, Error, ErrorKind, Mixture, Options, Puzzle, Setting, Task};
use crate::engine::clue::{BETWEEN_BLOCKS, CAGE, ClueType, FURTHER};
use crate::engine::grid::{Alphabet, BoxShape, Houses, Jigsaw, Number};
use crate::engine::op::Ops;
use crate::engine::solve::Technique;

pub struct GenreInfo {
    /// The `kind` in files and on the command line.
    pub key: &'static str,
    pub name: &'static str,
    /// The sizes that can be generated and started blank.
    pub sizes: &'static [usize],
    /// The size that is made when none is asked for.
    pub usual_size: usize,
    /// The sizes that a file may hold.
    pub readable_sizes: RangeInclusive<usize>,
    pub houses: HouseStyle,
    /// The operations that its cages start with.
    pub ops: Ops,
    pub clue_types: &'static [&'static dyn ClueType],
    /// What a board becomes when it gains a cage, if the genre has none.
    pub with_cages: Option<Kind>,
    pub setter: Setter,
    /// The options that this genre reads, beyond those that all do and those about further clues.
    pub settings: &'static [Setting],
    pub tasks: &'static [Task],
    /// The techniques that a board can be made to need.
    pub techniques: &'static [Technique],
    /// For a genre that is another one with certain further clues, as Futoshiki is.
    pub variety: Option<Variety>,
}

pub struct Variety {
    /// The kind of its boards, in memory and in files.
    pub base: Kind,
    /// The keys of a `Mixture`.
    pub clues: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseStyle {
    /// Rows and columns that hold each number once.
    Latin,
    /// The same, and boxes or regions.
    Boxes,
    /// Rows and columns that also hold two blocks.
    TwoBlocks,
}

/// How the machine sets a puzzle of the genre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setter {
    /// It cuts the answer into cages.
    Partition,
    /// It prints some cells of the answer.
    RevealGivens,
    /// It prints the answer's sums, and cells where those are not enough.
    RevealSums,
}

/// A genre. Two are equal if their keys are.
#[derive(Clone, Copy)]
pub struct Kind(pub &'static GenreInfo);

impl Kind {
    /// With the usual rules. The size is one of `readable_sizes`.
    pub fn blank(self, size: usize) -> Puzzle {
        Board::blank(self.base(), self.usual_houses(size)).into()
    }

    /// The kind that its boards have.
    pub fn base(self) -> Self {
        self.variety.as_ref().map_or(self, |variety| variety.base)
    }

    /// The further clues that make it what it is.
    pub fn mixture(self) -> Mixture {
        self.variety.as_ref().map_or_else(Mixture::default, |variety| Mixture::of(variety.clues))
    }

    pub fn usual_houses(self, size: usize) -> Houses {
        let latin = || Houses::latin(size);
        match self.houses {
            HouseStyle::Latin => latin(),
            HouseStyle::Boxes => BoxShape::usual(size).map_or_else(latin, Houses::boxed),
            HouseStyle::TwoBlocks => {
                Houses { alphabet: Alphabet::new(1..=size as Number - 2, 2), ..latin() }
            }
        }
    }

    pub fn holds(self, clue_type: &'static dyn ClueType) -> bool {
        self.clue_types.contains(&clue_type)
    }

    pub fn has_cages(self) -> bool {
        self.holds(CAGE)
    }

    pub fn has_sums(self) -> bool {
        self.holds(BETWEEN_BLOCKS)
    }

    /// The sizes that can be made under the rules that the options ask for.
    pub fn sizes_for(self, options: &Options) -> &'static [usize] {
        if options.jigsaw && self.reads(Setting::Jigsaw) { Jigsaw::SIZES } else { self.sizes }
    }

    pub fn reads(self, setting: Setting) -> bool {
        match setting {
            Setting::Clues | Setting::AllMarked => self.holds(FURTHER),
            _ => Setting::COMMON.contains(&setting) || self.settings.contains(&setting),
        }
    }

    /// The refusal of an edit or a task that makes no sense in the genre.
    pub fn refusal(self) -> Error {
        ErrorKind::NotInGenre(self).into()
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
