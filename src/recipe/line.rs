//! One line of a recipe.

use std::fmt;

use crate::engine::genre::{Ops, Options, Refusal, Setting, Signs};
use crate::engine::grid::Symmetry;
use crate::engine::solve::Grade;
use crate::genres::puzzle::Kind;

/// So many puzzles of one sort. It displays as text that reads back the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub count: usize,
    pub kind: Kind,
    pub options: Options,
}

impl Line {
    /// The most puzzles that a whole recipe may ask for.
    pub const MOST: usize = crate::files::limits::MAX_PUZZLES;

    pub fn new(count: usize, kind: Kind) -> Self {
        Self { count, kind, options: Options::new(kind.about().usual_size) }
    }

    pub fn reads(&self, setting: Setting) -> bool {
        self.kind.about().settings.contains(&setting)
    }

    /// Refuses values that are out of range. Options that only cannot be met together pass:
    /// they are a request that falls short, not a mistake.
    pub fn check_ranges(&self) -> Result<(), Refusal> {
        let Options { size, max_cage, .. } = self.options;
        self.kind.vet(&Options { max_cage, ..Options::new(size) })
    }

    fn describe(&self, setting: Setting) -> Option<String> {
        let (options, usual) = (&self.options, Options::new(self.options.size));
        match setting {
            Setting::Ops => (options.ops != Ops::ALL).then(|| format!("ops {}", options.ops)),
            Setting::MaxCage => (options.max_cage != usual.max_cage)
                .then(|| format!("cages up to {}", options.max_cage)),
            Setting::MaxGivens => options.max_givens.map(|most| match most {
                0 => "no givens".into(),
                _ => format!("givens up to {most}"),
            }),
            Setting::MaxTarget => options.max_target.map(|most| format!("targets up to {most}")),
            Setting::Signs => {
                (options.signs != Signs::Shown).then(|| format!("{} signs", options.signs.key()))
            }
            Setting::LongMinusDivide => options.long_minus_divide.then(|| "long minus".into()),
            Setting::DropSums => options.drop_sums.then(|| "fewest sums".into()),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Options { size, difficulty, ceiling, symmetry, .. } = self.options;
        write!(f, "{}", self.count)?;
        if let Some(grade) = difficulty {
            write!(f, " {grade}")?;
        }
        write!(f, " {size}x{size} {}", self.kind.about().key)?;
        match (difficulty, ceiling) {
            (Some(_), _) | (None, Grade::Expert) => {}
            (None, Grade::Guess) => write!(f, " uniqueness alone")?,
            (None, grade) => write!(f, " up to {grade}")?,
        }
        if symmetry != Symmetry::None {
            write!(f, " {}", symmetry.key())?;
        }
        let settings = self.kind.about().settings.iter();
        settings.filter_map(|&setting| self.describe(setting)).try_for_each(|s| write!(f, " {s}"))
    }
}
