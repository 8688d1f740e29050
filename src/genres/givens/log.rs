//! The record of a ladder's steps: always their rating, and their words if they will be read.

use crate::engine::grid::{Candidates, Cell, Digit, Digits};
use crate::engine::solve::{Grade, Path, Rating, Step};

/// How hard a step is. Sorts by rising difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weighed {
    pub grade: Grade,
    pub effort: u32,
    pub rung: &'static str,
}

impl Weighed {
    pub fn step(
        self,
        sentence: String,
        evidence: Vec<Cell>,
        removed: Vec<(Cell, Digits)>,
        placed: Vec<(Cell, Digit)>,
    ) -> Step {
        let Self { grade, effort, rung } = self;
        Step {
            rung,
            grade,
            effort,
            sentence: crate::text::words::capitalised(&sentence),
            evidence,
            removed,
            placed,
        }
    }
}

pub struct Log {
    hardest: Weighed,
    effort: u32,
    steps: Option<Vec<Step>>,
}

impl Log {
    /// `lowest` names the hardest step of a board that needs none.
    pub fn silent(lowest: &'static str) -> Self {
        Self {
            hardest: Weighed { grade: Grade::Easy, effort: 0, rung: lowest },
            effort: 0,
            steps: None,
        }
    }

    pub fn worded(lowest: &'static str) -> Self {
        Self { steps: Some(Vec::new()), ..Self::silent(lowest) }
    }

    pub fn note(&mut self, weighed: Weighed, step: impl FnOnce() -> Step) {
        self.hardest = self.hardest.max(weighed);
        self.effort += weighed.effort;
        if let Some(steps) = &mut self.steps {
            steps.push(step());
        }
    }

    pub fn rating(&self, is_finished: bool) -> Rating {
        let grade = if is_finished { self.hardest.grade } else { Grade::Guess };
        Rating { grade, effort: self.effort, hardest: self.hardest.rung }
    }

    pub fn into_path(self, start: Candidates, is_finished: bool) -> Path {
        Path { start, rating: self.rating(is_finished), steps: self.steps.unwrap_or_default() }
    }
}

/// The links of an argument without those that it `holds` without.
pub fn leanest<T: Copy>(mut links: Vec<T>, mut holds: impl FnMut(&[T]) -> bool) -> Vec<T> {
    for index in (0..links.len()).rev() {
        let link = links.remove(index);
        if !holds(&links) {
            links.insert(index, link);
        }
    }
    links
}
