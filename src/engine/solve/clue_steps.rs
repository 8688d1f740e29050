//! The parts of a board's further clues, as steps that can be told.

use super::chain::{Constraint, Losses};
use super::network::{Network, Wired};
use super::{Contradiction, Difficulty, Grade, Halt, Pattern, Reason, Technique, Via};
use crate::engine::clue::{Further, Removal, Surroundings, Why};
use crate::engine::grid::{Alphabet, Digits};

pub struct ClueSteps {
    pub network: Network,
    /// For each filter, its clue's place in `clues`, and its reason.
    sources: Vec<(usize, Why)>,
    clues: Vec<Further>,
    alphabet: Alphabet,
}

/// A filter, with what is needed to tell its steps.
#[derive(Clone, Copy)]
pub struct Told<'s> {
    wired: &'s Wired,
    clue: &'s Further,
    why: &'s Why,
}

impl ClueSteps {
    pub fn new(around: Surroundings) -> Self {
        let (mut filters, mut sources) = (Vec::new(), Vec::new());
        for (index, clue) in around.further.iter().enumerate() {
            for part in around.of(clue).parts() {
                filters.push(part.filter);
                sources.push((index, part.why));
            }
        }
        Self {
            network: Network::new(around.rules.size(), filters),
            sources,
            clues: around.further.to_vec(),
            alphabet: around.rules.houses.alphabet.clone(),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = Told<'_>> {
        let both = self.network.filters.iter().zip(&self.sources);
        both.map(|(wired, (clue, why))| Told { wired, clue: &self.clues[*clue], why })
    }

    /// What one part of the grade removes from one cell, where the fewest candidates are then left.
    pub fn easiest(
        &self,
        candidates: &[Digits],
        grade: Grade,
    ) -> Result<Option<(Pattern, Difficulty)>, Halt> {
        let mut easiest: Option<([usize; 2], Told, usize, Digits)> = None;
        for told in self.parts().filter(|told| told.grade() == grade) {
            for (cell, lost) in told.revise(candidates).ok_or(Halt::Contradiction)? {
                let rank = [(candidates[cell] - lost).len(), told.wired.scope.len()];
                if easiest.is_none_or(|(least, ..)| rank < least) {
                    easiest = Some((rank, told, cell, lost));
                }
            }
        }
        let Some((_, Told { wired, clue, why }, cell, lost)) = easiest else { return Ok(None) };
        let place = wired.scope.iter().position(|&it| it == cell).expect("it is in the scope");
        let (alphabet, cells, held) =
            (&self.alphabet, &wired.filter.cells, &wired.held(candidates));
        let reason = Reason::Further(why(&Removal { clue, alphabet, cells, held, place, lost }));
        let pattern =
            Pattern { reason, cells: cells.to_vec(), removed: vec![(cells[place], lost)] };
        let effort = if grade == Grade::Easy { cells.len() } else { 2 * cells.len() };
        Ok(Some((pattern, Difficulty::new(Technique::Clue, grade, effort))))
    }
}

impl Told<'_> {
    fn grade(self) -> Grade {
        if self.wired.is_exact() { Grade::Medium } else { Grade::Easy }
    }
}

impl Constraint for Told<'_> {
    fn revise(&self, candidates: &[Digits]) -> Option<Losses> {
        let Wired { filter, scope } = self.wired;
        let mut held =
            Some(self.wired.held(candidates)).filter(|it| !it.contains(&Digits::NONE))?;
        filter.narrow(&mut held)?;
        let losses = scope.iter().zip(held).map(|(&cell, left)| (cell, candidates[cell] - left));
        Some(losses.filter(|(_, lost)| !lost.is_empty()).collect())
    }

    fn via(&self) -> Via {
        Via::Clue
    }

    fn contradiction(&self, _: &[Digits]) -> Contradiction {
        Contradiction::Broken(self.clue.clue())
    }
}
