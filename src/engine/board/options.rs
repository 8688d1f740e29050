//! What a setter can ask of the generator.

use super::Mixture;
use crate::engine::clue::Rules;
use crate::engine::grid::{Layout, Number, Symmetry};
use crate::engine::op::{Ops, Target};
use crate::engine::solve::{Grade, Technique};

/// One set of options serves every genre; `GenreInfo::settings` says which of them it reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub size: usize,
    /// The exact grade. With none, any grade up to `ceiling` will do.
    pub difficulty: Option<Grade>,
    /// The hardest grade that tightening may reach. `Grade::Guess` asks for uniqueness alone.
    pub ceiling: Grade,
    pub symmetry: Symmetry,
    pub max_cage: usize,
    /// One-cell cages in Calcudoku, printed cells otherwise.
    pub max_givens: Option<usize>,
    /// Printed cells are added to a minimal board until it has so many.
    pub min_givens: Option<usize>,
    pub ops: Ops,
    pub signs: Signs,
    pub long_minus_divide: bool,
    pub max_target: Option<u64>,
    /// A theme: unless it is empty, every target is one of these.
    pub targets: Vec<Target>,
    /// Calcudoku: unless it is empty, the numbers to use in place of 1 to `size`.
    pub digits: Vec<Number>,
    /// Calcudoku: each product is this number times one other. The other cages have no products.
    pub table: Option<u64>,
    /// Random regions in place of the boxes.
    pub jigsaw: bool,
    pub diagonals: bool,
    /// Doppelblock: also take away the sums that are not needed.
    pub drop_sums: bool,
    /// The types of further clue to use. With none, a task uses those that its board has.
    pub clues: Mixture,
    /// Every dot and sum of those types is given.
    pub all_marked: bool,
    /// The steps of the board's grade must not finish it without this one.
    pub needs: Option<Technique>,
}

impl Options {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            difficulty: None,
            ceiling: Grade::Expert,
            symmetry: Symmetry::None,
            max_cage: 4,
            max_givens: None,
            min_givens: None,
            ops: Ops::BASIC,
            signs: Signs::Shown,
            long_minus_divide: false,
            max_target: None,
            targets: Vec::new(),
            digits: Vec::new(),
            table: None,
            jigsaw: false,
            diagonals: false,
            drop_sums: false,
            clues: Mixture::default(),
            all_marked: false,
            needs: None,
        }
    }

    /// Sets the size to that of the digits or, if the genre has no such size, to its usual one.
    pub fn fit_size(&mut self, kind: super::Kind) {
        if kind.reads(Setting::Digits) && !self.digits.is_empty() {
            self.size = self.digits.len();
        }
        if !kind.sizes_for(self).contains(&self.size) {
            self.size = kind.usual_size;
        }
    }

    /// The options for a board with these rules. A Killer has no choice of operations, signs or largest
    /// target, so those are reset.
    pub fn fitted_to(&self, rules: &Rules) -> Self {
        if rules.forbids_repeats() {
            Self { ops: rules.ops, signs: Signs::Shown, max_target: None, ..self.clone() }
        } else {
            self.clone()
        }
    }

    /// With houses of the same sort as these.
    pub fn with_layout(self, layout: &Layout) -> Self {
        Self { jigsaw: layout.is_jigsaw(), diagonals: layout.has_diagonals, ..self }
    }

    /// Whether a cage of so many cells may have the target.
    #[inline]
    pub fn allows_target(&self, target: Target, cells: usize) -> bool {
        (cells == 1 || self.max_target.is_none_or(|most| target.abs() <= most.into()))
            && (self.targets.is_empty() || self.targets.contains(&target))
    }

    /// The givens of a gentle Sudoku: 38 at 9x9, as in newspapers.
    pub fn gentle_givens(size: usize) -> usize {
        size * size * 38 / 81
    }

    /// The types of further clue, with the rules that `all_marked` stands for.
    pub fn mixture(&self) -> Mixture {
        if self.all_marked { self.clues.all_marked() } else { self.clues.clone() }
    }

    /// The hardest grade allowed.
    pub fn hardest(&self) -> Grade {
        self.difficulty.unwrap_or(self.ceiling)
    }
}

/// Names a field of `Options`, other than the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Difficulty,
    Ceiling,
    Symmetry,
    MaxCage,
    MaxGivens,
    MinGivens,
    Ops,
    Signs,
    LongMinusDivide,
    MaxTarget,
    Targets,
    Digits,
    Table,
    Jigsaw,
    Diagonals,
    DropSums,
    Clues,
    AllMarked,
    Needs,
}

impl Setting {
    /// The settings that every genre reads.
    pub const COMMON: [Self; 4] = [Self::Difficulty, Self::Ceiling, Self::Symmetry, Self::Needs];
    /// The settings that choose the rules of a new board. A board that exists has its own.
    pub const RULES: [Self; 3] = [Self::Digits, Self::Jigsaw, Self::Diagonals];
}

/// Which signs a Calcudoku prints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Signs {
    #[default]
    Shown,
    Hidden,
    /// Only those that are needed.
    Fewest,
}

impl Signs {
    pub const ALL: [Self; 3] = [Self::Shown, Self::Hidden, Self::Fewest];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::Hidden => "hidden",
            Self::Fewest => "fewest",
        }
    }
}
