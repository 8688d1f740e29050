//! Probing: an assumption is followed by singles and further clues alone. Singles run on digit
//! planes, unless there are further clues, which run beside the kernel of tables.

use super::marks::Marks;
use super::planes::{Planes, sized};
use super::singles::Singles;
use crate::engine::probe::{self, Refutation};
use crate::engine::{Budget, Cell, Digits, Halt};
use crate::solver::cages::kernel::{Kernel, State};

/// How many more digits written a further candidate is worth when choosing a probe.
const HANDICAP: usize = 4;

fn planes<'g, const WORDS: usize, const DIGITS: usize>(
    marks: &Marks<'g>,
) -> Result<(Singles<'g, WORDS, DIGITS>, Planes<'g, WORDS, DIGITS>), Halt> {
    let mut state = Planes::new(marks.geometry, &marks.written).ok_or(Halt::Contradiction)?;
    for cell in state.open {
        state.restrict(cell, marks.candidates[cell]).map_err(|_| Halt::Contradiction)?;
    }
    Ok((Singles::new(marks.geometry.size()), state))
}

/// The kernel of a board with further clues, and the marks as its state.
fn tables<'m>(marks: &'m mut Marks, budget: &mut Budget) -> Result<(&'m mut Kernel, State), Halt> {
    let kernel = marks.kernel.get_or_insert_with(|| {
        let kernel = Kernel::new(&marks.board.rules, &marks.board.clues);
        Box::new(Kernel { sifts_free_cells: false, ..kernel })
    });
    let mut state = State::default();
    kernel.load([].iter(), &mut state, budget)?;
    state.candidates.copy_from_slice(&marks.candidates);
    Ok((kernel, state))
}

/// `probe::round`, on marks in which there is no single.
pub fn round(marks: &mut Marks, budget: &mut Budget) -> Result<bool, Halt> {
    fn run<const WORDS: usize, const DIGITS: usize>(
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        let (mut singles, mut state) = planes::<WORDS, DIGITS>(marks)?;
        let removed_any = probe::round(&mut singles, &mut state, budget)?;
        for (cell, digits) in marks.candidates.iter_mut().enumerate() {
            *digits = state.domain(cell);
        }
        Ok(removed_any)
    }
    if marks.queue.is_none() {
        return sized!(marks.geometry.size(), run(marks, budget));
    }
    let (kernel, mut state) = tables(marks, budget)?;
    let removed_any = probe::round(kernel, &mut state, budget)?;
    marks.candidates = state.candidates;
    Ok(removed_any)
}

/// `probe::easiest`, likewise. A refutation's length is the digits that it writes.
pub fn easiest(
    marks: &mut Marks,
    spared: &[(Cell, Digits)],
    budget: &mut Budget,
) -> Result<Option<Refutation>, Halt> {
    fn run<const WORDS: usize, const DIGITS: usize>(
        marks: &Marks,
        spared: &[(Cell, Digits)],
        budget: &mut Budget,
    ) -> Result<Option<Refutation>, Halt> {
        let (mut singles, state) = planes::<WORDS, DIGITS>(marks)?;
        Ok(probe::easiest(
            &mut singles,
            &state,
            HANDICAP,
            |after| after.written - state.written,
            spared,
            budget,
        )?)
    }
    if marks.queue.is_none() {
        return sized!(marks.geometry.size(), run(marks, spared, budget));
    }
    let (kernel, state) = tables(marks, budget)?;
    let open = |state: &State| state.candidates.iter().filter(|digits| digits.is_open()).count();
    Ok(probe::easiest(
        kernel,
        &state,
        HANDICAP,
        |after| open(&state) - open(after),
        spared,
        budget,
    )?)
}
