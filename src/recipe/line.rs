//! One line of a recipe.

use std::fmt;

use super::options::{OPTIONS, OptionSpec};
use crate::engine::{Error, Kind, Options, Setting};
use crate::files::{Topic, limits};
use crate::genres::Variant;

/// So many puzzles of one sort. It displays as text that reads back the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub count: usize,
    pub kind: Kind,
    pub options: Options,
}

impl Line {
    /// The most puzzles that a whole recipe may ask for.
    pub const MOST: usize = limits::MAX_PUZZLES;

    /// The topic of its puzzles.
    pub fn topic(&self) -> Topic {
        let Options { size, difficulty, .. } = self.options;
        Topic { variant: Variant::made_by(self.kind, &self.options), size, grade: difficulty }
    }

    /// The line without its count.
    pub fn description(&self) -> String {
        self.to_string().split_once(' ').map(|(_, rest)| rest.into()).unwrap_or_default()
    }

    /// Refuses values that are out of range. Options that only cannot be met together pass:
    /// they are a request that falls short, not a mistake.
    pub fn check_ranges(&self) -> Result<(), Error> {
        self.kind.validate(&Options { max_target: None, ..self.options.clone() })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, kind, options } = self;
        let grade = options.difficulty.map(|grade| format!(" {grade}")).unwrap_or_default();
        write!(f, "{count}{grade} {0}x{0} {1}", options.size, kind.key)?;
        let is_told = |spec: &&OptionSpec| match spec.setting {
            Setting::Difficulty | Setting::Ceiling => options.difficulty.is_none(),
            setting => kind.reads(setting),
        };
        let mut phrases = OPTIONS.iter().filter(is_told).filter_map(|spec| spec.phrase(options));
        phrases.try_for_each(|phrase| write!(f, " {phrase}"))
    }
}
