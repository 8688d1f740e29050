//! What is worked out about one puzzle for the list and the table. None of it is read from a file.

use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Grade, Outcome, Puzzle, Score, Technique};
use crate::solver::Judgement;
use crate::studio::model::Tone;

/// How much is worked out. The details take several times as long, so they wait until they are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    #[default]
    Grade,
    Details,
}

/// The verdict, or else that the board is not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Unique,
    Several,
    NoAnswer,
    Undecided,
    Unfinished,
}

impl Standing {
    pub const ALL: [Self; 5] =
        [Self::Unique, Self::Several, Self::NoAnswer, Self::Undecided, Self::Unfinished];

    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Several => "several answers",
            Self::NoAnswer => "no answer",
            Self::Undecided => "undecided",
            Self::Unfinished => "unfinished",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Unique => Tone::Good,
            Self::Several | Self::Undecided => Tone::Warning,
            Self::NoAnswer => Tone::Bad,
            Self::Unfinished => Tone::Plain,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub depth: Depth,
    pub standing: Standing,
    /// These three are of a finished puzzle with one answer.
    pub grade: Option<Grade>,
    pub score: Option<Score>,
    pub hardest: Option<Technique>,
}

impl Assessment {
    /// Each part may take the whole budget.
    pub fn of(puzzle: &Puzzle, depth: Depth, budget: &Budget) -> Self {
        let Judgement { verdict, grade } = puzzle.judge(budget);
        let standing = match verdict.outcome() {
            Outcome::None => Standing::NoAnswer,
            _ if !puzzle.missing_parts().is_empty() => Standing::Unfinished,
            Outcome::Unique => Standing::Unique,
            Outcome::Several => Standing::Several,
            Outcome::Undecided => Standing::Undecided,
        };
        let grade = grade.filter(|_| standing == Standing::Unique);
        let mut found = Self { depth, standing, grade, score: None, hardest: None };
        if depth == Depth::Details && grade.is_some() {
            found.score = puzzle.score(&mut budget.clone()).ok();
            found.hardest = puzzle.rate(&mut budget.clone()).ok().and_then(|it| it.hardest);
        }
        found
    }

    /// Whether a larger budget could tell more.
    pub fn is_open(self) -> bool {
        let lacks_score = self.depth == Depth::Details && self.score.is_none();
        match self.standing {
            Standing::Unique => self.grade.is_none() || lacks_score,
            standing => standing == Standing::Undecided,
        }
    }

    /// The grade, or what there is in its place.
    pub fn words(self) -> &'static str {
        self.grade.map_or(self.standing.name(), Grade::key)
    }
}
