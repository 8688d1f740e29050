//! Landing on an exact grade without changing the square.
//!
//! A board that is stuck gets sharper clues where it is stuck, and one that is too easy gets vaguer
//! ones, so the walk hovers where the wanted grade is.

use smallvec::smallvec;

use super::Bench;
use super::cut::{cut_afresh, recut};
use super::design::{Cages, Design};
use super::judge::{Cause, Finding, Obstacle};
use super::repair::rules_out;
use crate::engine::genre::Refusal;
use crate::engine::grid::Cell;
use crate::engine::rng::Rng;
use crate::engine::solve::Grade;
use crate::genres::cages::cage::Cage;

/// One more change is made at a time for so many cells in trouble.
const CELLS_PER_CHANGE: usize = 14;

/// The grades that will do.
#[derive(Clone, Copy)]
pub struct Aim {
    pub easiest: Grade,
    pub hardest: Grade,
}

impl Aim {
    /// Where to start climbing: what this grade solves is too easy, unless it is within the aim.
    pub fn floor(self) -> Grade {
        Grade::ALL.into_iter().rfind(|&grade| grade < self.easiest).unwrap_or(self.hardest)
    }
}

impl Bench<'_, '_> {
    /// Cuts and walks until the design is within the aim.
    pub fn steer(&mut self, aim: Aim) -> Result<(), Refusal> {
        const CUTS: usize = 12;
        let cells = self.design.size().pow(2);
        let (mut was_cut, mut was_solved) = (false, false);
        for tried in 0..CUTS {
            // Each cut that fails has already been tried at length.
            if tried >= 2 && !was_cut {
                break;
            }
            if cut_afresh(&mut self.design, self.rng) {
                was_cut = true;
                if self.walk(aim, 40 + 6 * cells, &mut was_solved)? {
                    return Ok(());
                }
            }
        }
        let (size, hardest) = (self.design.size(), aim.hardest);
        Err(Refusal::new(match (was_cut, was_solved) {
            (false, _) => format!(
                "No cut of a {size}x{size} square has so few one-cell cages with these operations, cage sizes and symmetry."
            ),
            (true, true) => format!(
                "Every unique {size}x{size} board that these options gave was easier than {}.",
                aim.easiest
            ),
            (true, false) if hardest == Grade::Guess => {
                format!("No {size}x{size} board that these options gave was unique.")
            }
            (true, false) => format!(
                "No {size}x{size} board that these options gave was unique and no harder than {hardest}."
            ),
        }))
    }

    fn walk(&mut self, aim: Aim, rounds: usize, was_solved: &mut bool) -> Result<bool, Refusal> {
        // The last stall, and how to get back to it if the changes since have made it worse.
        let mut last_stall: Option<Obstacle> = None;
        let mut undo: Vec<Cages> = Vec::new();
        for _ in 0..rounds {
            let obstacle =
                match self.judge.assess(&self.design, aim.floor(), aim.hardest, self.budget)? {
                    Finding::Solved(grade) if grade >= aim.easiest => return Ok(true),
                    Finding::Solved(_) => {
                        (*was_solved, last_stall) = (true, None);
                        (0..2 + self.design.size().pow(2) / 32).for_each(|_| self.blur());
                        continue;
                    }
                    Finding::Stuck(obstacle) => obstacle,
                };
            let Cause::Stalled(_, left) = obstacle.cause else {
                let is_far = matches!(obstacle.cause, Cause::Undecided);
                for _ in 0..=if is_far { obstacle.cells.len() / CELLS_PER_CHANGE } else { 0 } {
                    undo.extend(self.sharpen(&obstacle));
                }
                continue;
            };
            let stall = match last_stall.take() {
                Some(last @ Obstacle { cause: Cause::Stalled(_, fewer), .. })
                    if fewer < left && !self.rng.chance(1, 8) =>
                {
                    undo.drain(..).rev().for_each(|old| self.design.put(old));
                    last
                }
                _ => obstacle,
            };
            undo.clear();
            for _ in 0..=stall.cells.len() / CELLS_PER_CHANGE {
                undo.extend(self.sharpen(&stall));
            }
            last_stall = Some(stall);
        }
        Ok(false)
    }

    /// Makes one change at the obstacle, and gives back the cages that it replaced.
    fn sharpen(&mut self, obstacle: &Obstacle) -> Option<Cages> {
        let second = obstacle.second_answer(self.design.square());
        for attempt in 0..8 {
            let (design, rng) = (&self.design, &mut *self.rng);
            let cell = rng.pick(&obstacle.cells)?;
            let cage = design.cage_at(cell);
            let sharper = || {
                design
                    .relabellings(cage)
                    .filter(|other| design.fillings(other) < design.fillings(cage))
                    .min_by_key(|other| design.fillings(other))
            };
            let relabelled = match &second {
                Some(_) => design
                    .relabellings(cage)
                    .find(|other| rules_out(design, other, second.as_ref())),
                None => sharper().filter(|_| rng.chance(3, 4)),
            };
            let new: Option<Cages> = match relabelled {
                Some(cage) => Some(smallvec![cage]),
                None if attempt < 2 && cage.cells.len() < 4 => None,
                None => reshaped(design, cell, rng),
            };
            let Some(new) =
                new.filter(|new| new.iter().any(|cage| rules_out(design, cage, second.as_ref())))
            else {
                continue;
            };
            let adds_givens = new.iter().any(Cage::is_given);
            let old = self.design.replace(new);
            if !adds_givens || self.design.excess_givens() == 0 {
                return Some(old);
            }
            self.design.put(old);
        }
        None
    }

    /// Gives a random cage a vaguer clue, or merges it with a neighbour.
    fn blur(&mut self) {
        let size = self.design.size();
        for _ in 0..8 {
            let (design, rng) = (&self.design, &mut *self.rng);
            let cell = Cell::at(rng.below(size * size), size);
            let cage = design.cage_at(cell);
            let vaguest = design.relabellings(cage).max_by_key(|other| design.fillings(other));
            let new = match vaguest.filter(|other| design.fillings(other) > design.fillings(cage)) {
                Some(vaguer) => Some(smallvec![vaguer]),
                None => rng
                    .pick(&cell.neighbours(size).collect::<crate::genres::cages::cage::Cells>())
                    .and_then(|next| design.merged([cell, next], rng)),
            };
            if let Some(new) = new {
                return self.design.put(new);
            }
        }
        // Nothing can be vaguer in these shapes, so try others.
        let cell = Cell::at(self.rng.below(size * size), size);
        let old = self.design.replace(recut(&self.design, cell, 1, self.rng));
        if self.design.excess_givens() > 0 {
            self.design.put(old);
        }
    }
}

/// The cell's cage split, or cut afresh with a neighbour or two.
fn reshaped(design: &Design, cell: Cell, rng: &mut Rng) -> Option<Cages> {
    let len = design.cage_at(cell).cells.len();
    if len >= 4 && rng.chance(2, 3) {
        design.split(cell, 2 + rng.below(len - 3), rng)
    } else if design.options.max_givens != Some(0) && rng.chance(1, 3) {
        design.split(cell, 1, rng)
    } else {
        Some(recut(design, cell, 1 + rng.below(2), rng))
    }
}
