//! What to guess next: a cell that has been in many conflicts, and has few candidates.

use crate::engine::grid::{Digit, Digits, Partial};
use crate::engine::solve::network::Network;

/// A conflict counts so much less for each that comes after it.
const DECAY: f32 = 0.999;
/// A cell starts as if it had been in so many conflicts for each pair that it is in, and twice as
/// many for each larger filter.
const HEAD_START: usize = 100;
/// Activities are scaled down before they can overflow.
const LARGEST_REWARD: f32 = 1e20;

/// Only exactly rounded operations are used, so every machine makes the same guesses.
pub struct Branching {
    activity: Vec<f32>,
    /// It grows, which does the work of making all earlier rewards decay.
    reward: f32,
    preferred: Vec<Option<Digit>>,
}

impl Branching {
    pub fn new(network: &Network) -> Self {
        let cells = network.arcs.iter().zip(&network.watchers);
        let degrees = cells.map(|(arcs, watchers)| arcs.len() + 2 * watchers.len());
        let activity = Vec::from_iter(degrees.map(|degree| (1 + HEAD_START * degree) as f32));
        Self { preferred: vec![None; activity.len()], activity, reward: 1.0 }
    }

    pub fn prefer(&mut self, digits: &Partial) {
        self.preferred.copy_from_slice(digits.values());
    }

    /// Raises the activity of the cells of one conflict.
    pub fn reward(&mut self, cells: impl Iterator<Item = usize>) {
        for cell in cells {
            self.activity[cell] += self.reward;
        }
        self.reward /= DECAY;
        if self.reward > LARGEST_REWARD {
            for activity in &mut self.activity {
                *activity /= LARGEST_REWARD;
            }
            self.reward /= LARGEST_REWARD;
        }
    }

    /// `None` if every cell is settled.
    pub fn choose(&self, candidates: &[Digits]) -> Option<(usize, Digit)> {
        let (mut best, mut best_score) = (None, -1.0);
        for (cell, open) in candidates.iter().enumerate().filter(|(_, it)| it.is_open()) {
            let score = self.activity[cell] / (open.len() as f32).sqrt();
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        let (cell, open) = (best?, candidates[best?]);
        let preferred = self.preferred[cell].filter(|&digit| open.contains(digit));
        Some((cell, preferred.unwrap_or(open.lowest())))
    }
}
