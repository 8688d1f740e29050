//! Propagation by singles, for probes.

use std::marker::PhantomData;

use super::planes::Planes;
use crate::engine::{Budget, Digits, Geometry, Halt, Propagate};

pub struct Singles<'g, const WORDS: usize, const DIGITS: usize> {
    size: usize,
    geometry: PhantomData<&'g Geometry>,
}

impl<const WORDS: usize, const DIGITS: usize> Singles<'_, WORDS, DIGITS> {
    pub fn new(size: usize) -> Self {
        Self { size, geometry: PhantomData }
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
        state.propagate(budget)?.map_err(|_| Halt::Contradiction)
    }
}
