//! Probing on digit planes: an assumption is followed by singles and further clues alone.

use super::marks::Marks;
use super::planes::{Planes, sized};
use super::singles::Singles;
use crate::engine::probe::{self, Refutation};
use crate::engine::{Budget, Halt};

/// How many more digits written a further candidate is worth when choosing a probe.
const HANDICAP: usize = 4;

fn planes<'g, const WORDS: usize, const DIGITS: usize>(
    marks: &Marks<'g>,
) -> Result<(Singles<'g, WORDS, DIGITS>, Planes<'g, WORDS, DIGITS>), Halt> {
    let mut state = Planes::new(marks.geometry, &marks.written).ok_or(Halt::Contradiction)?;
    for cell in state.open {
        state.restrict(cell, marks.candidates[cell]).map_err(|_| Halt::Contradiction)?;
    }
    Ok((Singles::new(marks.geometry.size(), marks.queue.clone()), state))
}

/// `probe::round`, on marks in which there is no single.
pub fn round(marks: &mut Marks, budget: &mut Budget) -> Result<bool, Halt> {
    fn run<const WORDS: usize, const DIGITS: usize>(
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        let (mut singles, mut state) = planes::<WORDS, DIGITS>(marks)?;
        let removed_any = probe::round(&mut singles, &mut state, budget)?;
        marks
            .candidates
            .iter_mut()
            .enumerate()
            .for_each(|(cell, digits)| *digits = state.domain(cell));
        Ok(removed_any)
    }
    sized!(marks.geometry.size(), run(marks, budget))
}

/// `probe::easiest`, likewise. A refutation's length is the digits that it writes.
pub fn easiest(marks: &Marks, budget: &mut Budget) -> Result<Option<Refutation>, Halt> {
    fn run<const WORDS: usize, const DIGITS: usize>(
        marks: &Marks,
        budget: &mut Budget,
    ) -> Result<Option<Refutation>, Halt> {
        let (mut singles, state) = planes::<WORDS, DIGITS>(marks)?;
        Ok(probe::easiest(
            &mut singles,
            &state,
            HANDICAP,
            |after| after.written - state.written,
            budget,
        )?)
    }
    sized!(marks.geometry.size(), run(marks, budget))
}
