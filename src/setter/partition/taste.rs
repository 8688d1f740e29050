//! What an editor would send back: too many givens, givens that touch, and one sign everywhere.

use super::working::WorkingBoard;
use crate::engine::{Cage, Cell, Op};

/// A sign is used less once it has so many of a hundred signed cages.
const AMPLE_PERCENT: usize = 38;

impl WorkingBoard {
    /// The givens past n − 2, and those that touch an earlier one.
    pub fn ugly_givens(&self) -> usize {
        if !self.keeps_taste {
            return 0;
        }
        let (size, givens) = (self.size(), self.cages().filter(|cage| cage.gives_digit()));
        let touches = |cell: Cell| {
            cell.neighbours(size).any(|next| next < cell && self.cage_at(next).gives_digit())
        };
        let (count, touching) = givens.fold((0, 0), |(count, touching), given| {
            (count + 1_usize, touching + usize::from(touches(given.anchor())))
        });
        count.saturating_sub(size.saturating_sub(2)) + touching
    }

    /// Whether the board has enough of the sign, given that the options allow two others.
    pub fn has_plenty(&self, op: Op) -> bool {
        self.keeps_taste
            && self.options.ops.iter().nth(2).is_some()
            && 100 * self.signs[op as usize]
                >= AMPLE_PERCENT * self.signs.iter().sum::<usize>().max(4)
    }

    /// Whether the cage has a sign that hard boards tend to lose, and that this one cannot spare.
    pub fn is_rare(&self, cage: &Cage) -> bool {
        let (total, has) = (self.signs.iter().sum::<usize>(), |op: Op| self.signs[op as usize]);
        self.keeps_taste
            && match cage.op {
                Some(op @ Op::Divide) => 20 * (has(op) - 1) < total,
                Some(op @ Op::Subtract) => 7 * (has(op) - 1) < total,
                Some(op @ Op::Multiply) => {
                    self.options.ops.contains(Op::Subtract) && 5 * (has(op) - 1) < total
                }
                _ => false,
            }
    }
}
