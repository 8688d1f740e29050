//! How long a person needs: the search for each move, which is shorter the more moves are open,
//! and a charge for the wider kinds of step. `docs/grades.md` says how the weights were fitted.

use super::{Difficulty, Grade, Technique};
use crate::engine::grid::House;

/// A move that a solver could find at some point.
#[derive(Clone, Copy, Debug)]
pub enum OpenMove {
    LastPlace(House),
    /// A cage or a line, with so many possibilities to weigh.
    Weighing(u32),
}

/// A scan of a whole Sudoku that writes in every single of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Boxes,
    Lines,
    LastDigits,
}

/// It rises with the time that a person needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u32);

/// The first pattern of each grade costs so much, and n of them √n times that.
const PATTERN_COSTS: [f64; 4] = [0.0, 100.0, 300.0, 300.0];
/// For each cell that the steps leave open.
const OPEN_CELL_COST: f64 = 30.0;

/// Adds up a score. Only exactly rounded operations are used, so every machine gets one result.
#[derive(Default)]
pub struct Tally {
    search: f64,
    /// How readily one of the moves that are open now is found.
    ease: f64,
    /// By grade.
    patterns: [u32; 4],
}

impl Tally {
    /// Notes moves that are open before the next step, that step among them.
    pub fn open(&mut self, open: OpenMove, times: usize) {
        let ease = match open {
            OpenMove::LastPlace(House::Box(_) | House::Region(_)) => 1.0,
            OpenMove::LastPlace(_) => 0.2,
            OpenMove::Weighing(effort) => 1.0 / f64::from(effort.max(1)),
        };
        self.ease += times as f64 * ease;
    }

    pub fn take(&mut self, Difficulty { grade, effort, technique }: Difficulty) {
        use Technique::*;
        let ease = std::mem::take(&mut self.ease);
        match technique {
            Elimination => self.search += 1.0,
            Cage | Clue | HiddenSingle | Line | Scope | Bounds | Gac if grade < Grade::Hard => {
                self.search += 1.0 + 2.0 * f64::from(effort) / (ease + 0.3);
            }
            _ => self.patterns[grade as usize] += 1,
        }
    }

    /// A cell's last digit takes pencil marks, as a medium pattern does.
    pub fn round(&mut self, round: Round) {
        self.search += if round == Round::Boxes { 15.0 } else { 85.0 };
        self.patterns[Grade::Medium as usize] += u32::from(round == Round::LastDigits);
    }

    pub(super) fn score(&self, open_cells: usize) -> Score {
        let patterns = self
            .patterns
            .iter()
            .zip(PATTERN_COSTS)
            .map(|(&count, cost)| cost * f64::from(count).sqrt());
        Score((self.search + patterns.sum::<f64>() + OPEN_CELL_COST * open_cells as f64).round()
            as u32)
    }
}
