//! Which earlier removals a removal rests on.

use super::propagation::Propagation;
use super::trail::{Cause, Removal};
use crate::engine::grid::Digits;
use crate::engine::solve::network::{Held, Wired};

/// Whether the test holds for each cell, with the digits that it had lost, that made the removal
/// take these digits. False for a decision, and for a filter, which has to be asked.
#[inline]
pub fn all_causes(
    removal: &Removal,
    digits: Digits,
    state: &Propagation,
    mut test: impl FnMut(usize, Digits) -> bool,
) -> bool {
    match removal.cause {
        Cause::Decision | Cause::Filter(_) => false,
        Cause::Peer(peer) => test(peer.into(), Digits::up_to(state.size) - digits),
        Cause::OnlyPlace(group, digit) => {
            let mut others = state.groups.get(group).cells().filter(|&it| it != removal.cell);
            others.all(|cell| test(cell, Digits::only(digit)))
        }
        Cause::Confined(group, digit) => {
            let exclusions = state.groups.exclusions.as_ref().expect("they made the removal");
            let spares =
                |&cell: &usize| !(digits - exclusions.by(cell, digit)[removal.cell]).is_empty();
            state
                .groups
                .get(group)
                .cells()
                .filter(spares)
                .all(|cell| test(cell, Digits::only(digit)))
        }
        Cause::Arc { from, place } => {
            let arc = &state.network.arcs[usize::from(from)][place as usize];
            test(from.into(), arc.reverse().partners(digits))
        }
        Cause::Clause(index) => {
            let literals = state.clauses.literals(index).iter();
            let mut others = literals.filter(|it| it.cell as usize != removal.cell);
            others.all(|literal| test(literal.cell as usize, literal.digits))
        }
    }
}

/// Candidates with which a filter fails, and which are being widened for as long as it still does.
pub struct Failure<'w> {
    wired: &'w Wired,
    pub held: Held,
    pub runs: usize,
}

impl<'w> Failure<'w> {
    /// `None` if the filter does not fail with them.
    pub fn of(wired: &'w Wired, held: Held) -> Option<Self> {
        wired.filter.narrow(&mut held.clone()).is_none().then_some(Self { wired, held, runs: 1 })
    }

    /// Gives a cell all of these digits back, or else those to one side, which is what a sum can spare.
    pub fn widen(&mut self, place: usize, lost: Digits) {
        let own = self.held[place];
        let sides = [Digits::above(own.lowest()), Digits::below(own.highest())].map(|it| it & lost);
        for digits in [lost].into_iter().chain(sides.into_iter().filter(|&side| side != lost)) {
            if digits.is_empty() {
                continue;
            }
            let mut trial = self.held.clone();
            trial[place] |= digits;
            self.runs += 1;
            if self.wired.filter.narrow(&mut trial).is_none() {
                self.held[place] |= digits;
                return;
            }
        }
    }
}
