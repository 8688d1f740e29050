//! Propagation by singles and further clues, for probes and for the shared search.

use std::marker::PhantomData;

use super::planes::Planes;
use crate::engine::{Budget, ClueQueue, Digits, Geometry, Halt, Propagate};

pub struct Singles<'g, const WORDS: usize, const DIGITS: usize> {
    size: usize,
    queue: ClueQueue,
    geometry: PhantomData<&'g Geometry>,
}

impl<'g, const WORDS: usize, const DIGITS: usize> Singles<'g, WORDS, DIGITS> {
    pub fn new(size: usize, queue: ClueQueue) -> Self {
        Self { size, queue, geometry: PhantomData }
    }

    pub fn propagate(
        &mut self,
        state: &mut Planes<'g, WORDS, DIGITS>,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        loop {
            state.propagate(budget)?.map_err(|_| Halt::Contradiction)?;
            if self.queue.is_empty() {
                return Ok(());
            }
            let losses = self.queue.losses(|cell| state.domain(cell));
            budget.spend(self.queue.take_work())?;
            let losses = losses.ok_or(Halt::Contradiction)?;
            if losses.is_empty() {
                return Ok(());
            }
            for (cell, lost) in losses {
                state.restrict(cell, state.domain(cell) - lost).map_err(|_| Halt::Contradiction)?;
            }
        }
    }
}

impl<'g, const WORDS: usize, const DIGITS: usize> Propagate for Singles<'g, WORDS, DIGITS> {
    type State = Planes<'g, WORDS, DIGITS>;

    fn size(&self) -> usize {
        self.size
    }

    #[inline]
    fn domain(state: &Self::State, cell: usize) -> Digits {
        state.domain(cell)
    }

    fn narrow(
        &mut self,
        state: &mut Self::State,
        cell: usize,
        allowed: Digits,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        match allowed.single() {
            Some(digit) => state.write(cell, usize::from(digit) - 1),
            None => state.restrict(cell, allowed).map_err(|_| Halt::Contradiction)?,
        }
        self.propagate(state, budget)
    }
}
