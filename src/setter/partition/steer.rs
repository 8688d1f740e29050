//! Landing on an exact grade without changing the square.
//!
//! A board that is stuck gets sharper clues where it is stuck, and one that is too easy gets vaguer
//! ones, so the walk hovers where the wanted grade is.

use smallvec::smallvec;

use super::cut::{cut_afresh, recut};
use super::design::CageDesign;
use super::strengthen::rules_out;
use super::working::{Cages, WorkingBoard};
use crate::engine::{
    Cage, Cause, Cell, Cells, Error, ErrorKind, Grade, Obstacle, Options, Rng, Work,
};

/// One more change is made at a time for so many cells in trouble.
const CELLS_PER_CHANGE: usize = 14;

/// The grades that will do.
#[derive(Clone, Copy)]
pub struct Aim {
    pub easiest: Grade,
    pub hardest: Grade,
}

impl Aim {
    pub fn of(options: &Options) -> Self {
        Self { easiest: options.difficulty.unwrap_or(Grade::Easy), hardest: options.hardest() }
    }

    /// Where to start climbing: what this grade solves is too easy, unless it is within the aim.
    pub fn floor(self) -> Grade {
        self.easiest.easier().unwrap_or(self.hardest)
    }
}

impl CageDesign {
    /// Cuts and walks until the board is within the aim.
    pub fn steer(&mut self, aim: Aim, work: &mut Work) -> Result<(), Error> {
        const CUTS: usize = 12;
        let cells = self.board.size().pow(2);
        let (mut was_cut, mut was_solved) = (false, false);
        for tried in 0..CUTS {
            // Each cut that fails has already been tried at length.
            if tried >= 2 && !was_cut {
                break;
            }
            if cut_afresh(&mut self.board, work.rng) {
                was_cut = true;
                if self.walk(aim, 40 + 6 * cells, &mut was_solved, work)? {
                    return Ok(());
                }
            }
        }
        let options = self.board.options.clone();
        Err(Error::from(match (was_cut, was_solved) {
            (false, _) => ErrorKind::NoCut { size: options.size },
            (true, true) => ErrorKind::TooEasy(aim.easiest),
            (true, false) => ErrorKind::NotFound {
                kind: self.board.kind,
                options,
                keeps_answer: false,
                has_locks: false,
                fewest: None,
            },
        }))
    }

    fn walk(
        &mut self,
        aim: Aim,
        rounds: usize,
        was_solved: &mut bool,
        work: &mut Work,
    ) -> Result<bool, Error> {
        // The last stall, and how to get back to it if the changes since have made it worse.
        let mut last_stall: Option<Obstacle> = None;
        let mut undo: Vec<Cages> = Vec::new();
        for _ in 0..rounds {
            let obstacle = match self.assess(aim, work.budget)? {
                Ok(grade) if grade >= aim.easiest => return Ok(true),
                Ok(_) => {
                    (*was_solved, last_stall) = (true, None);
                    for _ in 0..2 + self.board.size().pow(2) / 32 {
                        self.weaken(work.rng);
                    }
                    continue;
                }
                Err(obstacle) => obstacle,
            };
            let Cause::Stalled { candidates: left, .. } = obstacle.cause else {
                let is_far = matches!(obstacle.cause, Cause::Undecided);
                let more_changes = if is_far { obstacle.cells.len() / CELLS_PER_CHANGE } else { 0 };
                for _ in 0..=more_changes {
                    undo.extend(self.strengthen_at(&obstacle, work.rng));
                }
                continue;
            };
            let stall = match last_stall.take() {
                Some(last @ Obstacle { cause: Cause::Stalled { candidates: fewer, .. }, .. })
                    if fewer < left && !work.rng.chance(1, 8) =>
                {
                    while let Some(old) = undo.pop() {
                        self.board.put(old);
                    }
                    last
                }
                _ => obstacle,
            };
            undo.clear();
            for _ in 0..=stall.cells.len() / CELLS_PER_CHANGE {
                undo.extend(self.strengthen_at(&stall, work.rng));
            }
            last_stall = Some(stall);
        }
        Ok(false)
    }

    /// Makes one change at the obstacle, and gives back the cages that it replaced.
    fn strengthen_at(&mut self, obstacle: &Obstacle, rng: &mut Rng) -> Option<Cages> {
        let second = obstacle.second_answer();
        for attempt in 0..8 {
            let board = &self.board;
            let cell = rng.pick(&obstacle.cells)?;
            let cage = board.cage_at(cell);
            let sharper = || {
                board
                    .relabellings(cage)
                    .filter(|other| board.fillings(other) < board.fillings(cage))
                    .min_by_key(|other| board.fillings(other))
            };
            let relabelled = match &second {
                Some(_) => board.relabellings(cage).find(|other| rules_out(board, other, second)),
                None => sharper().filter(|_| rng.chance(3, 4)),
            };
            let new: Option<Cages> = match relabelled {
                Some(cage) => Some(smallvec![cage]),
                None if attempt < 2 && cage.cells.len() < 4 => None,
                None => reshaped(board, cell, rng),
            };
            let Some(new) = new.filter(|new| new.iter().any(|cage| rules_out(board, cage, second)))
            else {
                continue;
            };
            let adds_givens = new.iter().any(Cage::is_given);
            let old = self.board.replace(new);
            if !adds_givens || self.board.excess_givens() == 0 {
                return Some(old);
            }
            self.board.put(old);
        }
        None
    }

    /// Gives a random cage a vaguer clue, or merges it with a neighbour.
    fn weaken(&mut self, rng: &mut Rng) {
        let size = self.board.size();
        for _ in 0..8 {
            let board = &self.board;
            let cell = Cell::at(rng.below(size * size), size);
            let cage = board.cage_at(cell);
            let vaguest = board.relabellings(cage).max_by_key(|other| board.fillings(other));
            let new = match vaguest.filter(|other| board.fillings(other) > board.fillings(cage)) {
                Some(vaguer) => Some(smallvec![vaguer]),
                None => rng
                    .pick(&cell.neighbours(size).collect::<Cells>())
                    .and_then(|next| board.merged([cell, next], rng)),
            };
            if let Some(new) = new {
                return self.board.put(new);
            }
        }
        // Nothing can be vaguer in these shapes, so try others.
        let cell = Cell::at(rng.below(size * size), size);
        let old = self.board.replace(recut(&self.board, cell, 1, rng));
        if self.board.excess_givens() > 0 {
            self.board.put(old);
        }
    }
}

/// The cell's cage split, or cut afresh with a neighbour or two.
fn reshaped(board: &WorkingBoard, cell: Cell, rng: &mut Rng) -> Option<Cages> {
    let len = board.cage_at(cell).cells.len();
    if len >= 4 && rng.chance(2, 3) {
        board.split(cell, 2 + rng.below(len - 3), rng)
    } else if board.options.max_givens != Some(0) && rng.chance(1, 3) {
        board.split(cell, 1, rng)
    } else {
        Some(recut(board, cell, 1 + rng.below(2), rng))
    }
}
