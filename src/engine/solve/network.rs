//! The parts of a board's further clues, indexed by cell. Cells are indices in reading order.

use std::rc::Rc;

use smallvec::SmallVec;

use super::chain::{Constraint, Losses};
use super::{Contradiction, Difficulty, Grade, Halt, Pattern, Reason, Technique, Via};
use crate::engine::clue::{Further, Narrower, Part, Relation, Removal, Strength, Surroundings};
use crate::engine::grid::{Alphabet, Digits};

/// The candidates of one part's cells.
pub type Held = SmallVec<[Digits; 16]>;

pub struct Network {
    pub parts: Vec<Wired>,
    /// For each cell, what the parts of one cell leave it.
    pub allowed: Vec<Digits>,
    /// For each cell, the pairs that it is in.
    pub arcs: Vec<Vec<Arc>>,
    /// For each cell, the other parts that it is in, by their places in `parts`.
    pub watchers: Vec<Vec<usize>>,
    alphabet: Alphabet,
}

/// A part, with its clue and the indices of its cells.
pub struct Wired {
    pub part: Part,
    pub scope: SmallVec<[usize; 4]>,
    clue: Rc<Further>,
}

/// One direction of a pair.
pub struct Arc {
    pub to: usize,
    relations: Rc<[Relation; 2]>,
    direction: usize,
}

impl Arc {
    #[inline]
    pub fn relation(&self) -> &Relation {
        &self.relations[self.direction]
    }
}

impl Network {
    pub fn new(around: Surroundings) -> Self {
        let (size, alphabet) = (around.rules.size(), around.rules.houses.alphabet.clone());
        let mut network = Self {
            parts: Vec::new(),
            allowed: vec![alphabet.digits(); size * size],
            arcs: (0..size * size).map(|_| Vec::new()).collect(),
            watchers: vec![Vec::new(); size * size],
            alphabet,
        };
        for clue in around.further {
            let shared = Rc::new(clue.clone());
            for part in around.of(clue).parts() {
                let scope = part.cells.iter().map(|cell| cell.index(size)).collect();
                network.add(Wired { part, scope, clue: Rc::clone(&shared) });
            }
        }
        network
    }

    fn add(&mut self, wired: Wired) {
        let scope = &wired.scope;
        match &wired.part.narrower {
            Narrower::Only(digits) => self.allowed[scope[0]] &= *digits,
            Narrower::Pair(relations) => {
                for direction in 0..2 {
                    let (to, relations) = (scope[1 - direction], Rc::clone(relations));
                    self.arcs[scope[direction]].push(Arc { to, relations, direction });
                }
            }
            Narrower::Other(_) => {
                scope.iter().for_each(|&cell| self.watchers[cell].push(self.parts.len()));
            }
        }
        self.parts.push(wired);
    }

    /// What one part of the grade removes from one cell, where the fewest candidates are then left.
    pub fn easiest_step(
        &self,
        candidates: &[Digits],
        grade: Grade,
    ) -> Result<Option<(Pattern, Difficulty)>, Halt> {
        let mut easiest: Option<([usize; 2], &Wired, usize, Digits)> = None;
        for wired in self.parts.iter().filter(|wired| wired.grade() == grade) {
            for (cell, lost) in wired.revise(candidates).ok_or(Halt::Contradiction)? {
                let rank = [(candidates[cell] - lost).len(), wired.scope.len()];
                if easiest.is_none_or(|(least, ..)| rank < least) {
                    easiest = Some((rank, wired, cell, lost));
                }
            }
        }
        let Some((_, wired, cell, lost)) = easiest else { return Ok(None) };
        let Wired { part: Part { cells, why, .. }, scope, clue } = wired;
        let place = scope.iter().position(|&other| other == cell).expect("it is in the scope");
        let (alphabet, held) = (&self.alphabet, &wired.held(candidates));
        let reason = Reason::Further(why(&Removal { clue, alphabet, cells, held, place, lost }));
        let pattern =
            Pattern { reason, cells: cells.to_vec(), removed: vec![(cells[place], lost)] };
        let effort = if grade == Grade::Easy { cells.len() } else { 2 * cells.len() };
        Ok(Some((pattern, Difficulty::new(Technique::Clue, grade, effort))))
    }
}

impl Wired {
    #[inline]
    pub fn held(&self, candidates: &[Digits]) -> Held {
        self.scope.iter().map(|&cell| candidates[cell]).collect()
    }

    fn grade(&self) -> Grade {
        if self.part.strength == Strength::Exact { Grade::Medium } else { Grade::Easy }
    }
}

impl Constraint for &Wired {
    fn revise(&self, candidates: &[Digits]) -> Option<Losses> {
        let mut held = Some(self.held(candidates)).filter(|held| !held.contains(&Digits::NONE))?;
        self.part.narrow(&mut held)?;
        let losses =
            self.scope.iter().zip(held).map(|(&cell, left)| (cell, candidates[cell] - left));
        Some(losses.filter(|(_, lost)| !lost.is_empty()).collect())
    }

    fn via(&self) -> Via {
        Via::Clue
    }

    fn contradiction(&self, _: &[Digits]) -> Contradiction {
        Contradiction::Broken(self.clue.clue())
    }
}
