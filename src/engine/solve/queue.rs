//! Runs a board's further clues beside a kernel: each is looked at again when one of its cells has
//! changed.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::chain::{Constraint, Losses};
use super::{Contradiction, Difficulty, Grade, Halt, Pattern, Reason, Technique, Via};
use crate::engine::clue::Further;
use crate::engine::grid::{Alphabet, Cell, Digits, Houses};

/// The candidates of one clue's cells.
type Held = SmallVec<[Digits; 16]>;

/// One further clue, as a constraint. Cells are indices in reading order.
#[derive(Clone)]
pub struct Queued {
    clue: Further,
    scope: Vec<usize>,
    alphabet: Alphabet,
}

impl Queued {
    fn held(&self, candidates: &[Digits]) -> Held {
        self.scope.iter().map(|&cell| candidates[cell]).collect()
    }
}

impl Constraint for Queued {
    fn revise(&self, candidates: &[Digits]) -> Option<Losses> {
        let mut held = self.held(candidates);
        if held.contains(&Digits::NONE) {
            return None;
        }
        self.clue.clue_type.narrow(&mut held, &self.alphabet);
        let mut losses = Losses::new();
        for (&cell, left) in self.scope.iter().zip(held) {
            if left.is_empty() {
                return None;
            } else if left != candidates[cell] {
                losses.push((cell, candidates[cell] - left));
            }
        }
        Some(losses)
    }

    fn via(&self) -> Via {
        Via::Clue
    }

    fn contradiction(&self, _: &[Digits]) -> Contradiction {
        Contradiction::Broken(self.clue.clue())
    }
}

/// A clue that is not due removes nothing from `seen`. That holds whichever state the queue was
/// last asked about, so a search need not copy it or wind it back.
#[derive(Clone, Default)]
pub struct ClueQueue {
    clues: Vec<Queued>,
    /// For each cell, the clues that constrain it.
    watchers: Vec<Vec<usize>>,
    /// The cells that some clue constrains.
    watched: Vec<usize>,
    seen: Vec<Digits>,
    due: VecDeque<usize>,
    is_due: Vec<bool>,
    /// Done since `take_work` was last called.
    work: usize,
}

impl ClueQueue {
    pub fn new(further: &[Further], houses: &Houses) -> Self {
        if further.is_empty() {
            return Self::default();
        }
        let size = houses.size();
        let (mut clues, mut watchers) = (Vec::new(), vec![Vec::new(); size * size]);
        for (index, clue) in further.iter().enumerate() {
            let scope = Vec::from_iter(clue.scope(size).iter().map(|cell| cell.index(size)));
            for &cell in &scope {
                watchers[cell].push(index);
            }
            clues.push(Queued { clue: clue.clone(), scope, alphabet: houses.alphabet.clone() });
        }
        Self {
            watched: (0..size * size).filter(|&cell| !watchers[cell].is_empty()).collect(),
            watchers,
            seen: vec![Digits::NONE; size * size],
            due: (0..clues.len()).collect(),
            is_due: vec![true; clues.len()],
            clues,
            work: 0,
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.clues.is_empty()
    }

    /// All that the clues remove from these candidates, or `None` if one cannot be met.
    pub fn losses(&mut self, candidates: impl Fn(usize) -> Digits) -> Option<Losses> {
        self.work += self.watched.len();
        for place in 0..self.watched.len() {
            let cell = self.watched[place];
            self.update(cell, candidates(cell));
        }
        let mut all = Losses::new();
        while let Some(&index) = self.due.front() {
            self.work += 2 + self.clues[index].scope.len();
            // A clue that fails stays due.
            let losses = self.clues[index].revise(&self.seen)?;
            self.due.pop_front();
            self.is_due[index] = false;
            for &(cell, lost) in &losses {
                self.update(cell, self.seen[cell] - lost);
            }
            all.extend(losses);
        }
        Some(all)
    }

    fn update(&mut self, cell: usize, candidates: Digits) {
        if self.seen[cell] == candidates {
            return;
        }
        self.seen[cell] = candidates;
        for &index in &self.watchers[cell] {
            if !self.is_due[index] {
                self.is_due[index] = true;
                self.due.push_back(index);
            }
        }
    }

    /// The work that is yet to be charged to a budget.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// What one clue removes from one cell, where the fewest candidates are left to weigh.
    pub fn easiest_step(
        &mut self,
        candidates: &[Digits],
    ) -> Result<Option<(Pattern, Difficulty)>, Halt> {
        let mut easiest: Option<(usize, &Queued, usize, Digits)> = None;
        for queued in &self.clues {
            self.work += 2 + queued.scope.len();
            for (cell, lost) in queued.revise(candidates).ok_or(Halt::Contradiction)? {
                let left = (candidates[cell] - lost).len();
                if easiest.is_none_or(|(fewest, ..)| left < fewest) {
                    easiest = Some((left, queued, cell, lost));
                }
            }
        }
        let Some((_, queued, cell, lost)) = easiest else { return Ok(None) };
        let size = candidates.len().isqrt();
        let (cells, cell) = (queued.clue.scope(size), Cell::at(cell, size));
        let place = cells.iter().position(|&other| other == cell).expect("it is in the scope");
        let why =
            queued.clue.clue_type.why(&cells, place, &queued.held(candidates), &queued.alphabet);
        let pattern = Pattern { reason: Reason::Further(why), cells, removed: vec![(cell, lost)] };
        Ok(Some((pattern, Difficulty::new(Technique::Clue, Grade::Easy, 2))))
    }

    /// For telling the chain of a probe.
    pub fn constraints<'c>(&self) -> impl Iterator<Item = Box<dyn Constraint + 'c>> {
        self.clues.iter().map(|queued| Box::new(queued.clone()) as Box<dyn Constraint>)
    }
}
