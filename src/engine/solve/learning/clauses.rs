//! Learnt clauses, each watched at two of its literals.

use super::analysis::Learnt;
use super::trail::{Cause, Conflict, Trail};
use crate::engine::grid::Digits;

/// The less useful half of the clauses is dropped when there are this many,
const FIRST_LIMIT: usize = 2000;
/// and the limit then rises by at least this.
const LIMIT_GROWTH: usize = 40;
/// A clause whose literals were of no more levels than this is always kept.
const KEPT_GLUE: usize = 3;
/// Added to the time since a clause was used, so that a little time does not outweigh its glue.
const GRACE: usize = 3000;

/// Says that a cell holds one of some digits.
#[derive(Clone, Copy, Debug)]
pub struct Literal {
    pub cell: u32,
    pub digits: Digits,
}

impl Literal {
    pub fn new(cell: usize, digits: Digits) -> Self {
        Self { cell: cell as u32, digits }
    }

    #[inline]
    fn is_possible(self, trail: &Trail) -> bool {
        trail.candidates[self.cell as usize].meets(self.digits)
    }

    #[inline]
    fn is_certain(self, trail: &Trail) -> bool {
        (trail.candidates[self.cell as usize] - self.digits).is_empty()
    }
}

/// At least one of its literals is true. No cell is in two, and the first two are watched.
struct Clause {
    literals: Box<[Literal]>,
    /// How many levels its literals were of when it was learnt. The fewer, the more use it is.
    glue: usize,
    /// How many clauses had been learnt when it last led to a conflict.
    last_used: usize,
    /// It may rest on an answer being shut out, so it holds only until the question is answered.
    is_temporary: bool,
}

/// One of the two watched literals of a clause.
#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    digits: Digits,
    /// Another of its literals. While that is certain, the clause need not be read.
    blocker: Literal,
}

pub struct Clauses {
    all: Vec<Clause>,
    /// For each cell, the watched literals on it.
    watches: Vec<Vec<Watch>>,
    /// How many clauses have been learnt, and how many there may be at once.
    learnt: usize,
    limit: usize,
}

impl Clauses {
    pub fn new(cells: usize) -> Self {
        Self { all: Vec::new(), watches: vec![Vec::new(); cells], learnt: 0, limit: FIRST_LIMIT }
    }

    pub fn literals(&self, index: u32) -> &[Literal] {
        &self.all[index as usize].literals
    }

    pub fn mark_used(&mut self, index: u32) {
        self.all[index as usize].last_used = self.learnt;
    }

    /// The clause has two literals or more.
    pub fn add(&mut self, learnt: Learnt, is_temporary: bool, trail: &mut Trail) -> Cause {
        if self.all.len() >= self.limit {
            self.drop_half(trail);
        }
        let levels = learnt.literals.chunk_by(|a, b| a.1 == b.1).count();
        let glue = if learnt.is_blocking { 0 } else { levels };
        let literals = Box::<[_]>::from_iter(learnt.literals.iter().map(|&(literal, _)| literal));
        let index = self.all.len() as u32;
        for place in 0..2 {
            let (Literal { cell, digits }, blocker) = (literals[place], literals[1 - place]);
            self.watches[cell as usize].push(Watch { clause: index, digits, blocker });
        }
        self.learnt += 1;
        self.all.push(Clause { literals, glue, last_used: self.learnt, is_temporary });
        Cause::Clause(index)
    }

    pub fn drop_temporary(&mut self, trail: &mut Trail) {
        self.retain(trail, |clause| !clause.is_temporary);
    }

    fn drop_half(&mut self, trail: &mut Trail) {
        let now = self.learnt;
        let cost = |clause: &Clause| match clause.glue {
            ..=KEPT_GLUE => 0,
            glue => (glue * glue) as u64 * (GRACE + now - clause.last_used) as u64,
        };
        let mut costs = Vec::from_iter(self.all.iter().map(cost));
        let (_, &mut median, _) = costs.select_nth_unstable(self.all.len() / 2);
        self.retain(trail, |clause| cost(clause) <= median);
        self.limit = self.limit.max(self.all.len() * 3 / 2) + LIMIT_GROWTH;
    }

    /// Drops the other clauses, unless they have caused a removal since the first decision.
    fn retain(&mut self, trail: &mut Trail, is_wanted: impl Fn(&Clause) -> bool) {
        let mut is_kept = Vec::from_iter(self.all.iter().map(is_wanted));
        for index in trail.causing_clauses() {
            is_kept[*index as usize] = true;
        }
        let mut new_indices = Vec::with_capacity(self.all.len());
        for (clause, is_kept) in std::mem::take(&mut self.all).into_iter().zip(&is_kept) {
            new_indices.push(self.all.len() as u32);
            self.all.extend(is_kept.then_some(clause));
        }
        for index in trail.causing_clauses() {
            *index = new_indices[*index as usize];
        }
        for watches in &mut self.watches {
            watches.retain(|watch| is_kept[watch.clause as usize]);
            for watch in watches.iter_mut() {
                watch.clause = new_indices[watch.clause as usize];
            }
        }
    }

    /// Looks at the clauses whose watched literal on the cell has become false.
    #[inline]
    pub fn wake(
        &mut self,
        cell: usize,
        trail: &mut Trail,
        work: &mut usize,
    ) -> Result<(), Conflict> {
        let (held, mut place) = (trail.candidates[cell], 0);
        *work += self.watches[cell].len() / 4;
        let is_due = |watch: &Watch, trail: &Trail| {
            !watch.digits.meets(held) & !watch.blocker.is_certain(trail)
        };
        while let Some(skipped) =
            self.watches[cell][place..].iter().position(|it| is_due(it, trail))
        {
            place += skipped;
            *work += 5;
            let watch = &mut self.watches[cell][place];
            let (clause, literals) = (watch.clause, &mut self.all[watch.clause as usize].literals);
            if literals[0].cell as usize == cell {
                literals.swap(0, 1);
            }
            let blocker = literals[0];
            watch.blocker = blocker;
            if blocker.is_certain(trail) {
                place += 1;
            } else if let Some(open) = literals[2..].iter().position(|it| it.is_possible(trail)) {
                literals.swap(1, 2 + open);
                let Literal { cell: other, digits } = literals[1];
                self.watches[cell].swap_remove(place);
                self.watches[other as usize].push(Watch { clause, digits, blocker });
            } else {
                trail.keep(blocker.cell as usize, blocker.digits, Cause::Clause(clause))?;
                place += 1;
            }
        }
        Ok(())
    }
}
