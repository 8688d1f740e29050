//! How a Doppelblock gets its clues.

use super::board::{Doppelblock, MAX_SIZE, window};
use super::{ladder, sampler};
use crate::engine::genre::{Action, Genre, Options, Refusal, Spot};
use crate::engine::grid::{BLOCK, Candidates, Cell, Digit, Grid, Houses, Partial, Transform};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Stop};
use crate::genres::givens::{Finding, Givens, Setter, Sheet, Value};

impl Givens for Doppelblock {
    const LARGEST_SOLVED: usize = MAX_SIZE;

    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.sheet
    }

    fn line_clue(&self, line: Spot) -> Option<Value> {
        self.sums[self.slot(line)?]
    }

    fn set_line_clue(&mut self, line: Spot, value: Option<Value>) {
        if let Some(slot) = self.slot(line) {
            self.sums[slot] = value;
        }
    }

    fn read_line(digits: &Partial, line: Spot) -> Option<Value> {
        window(digits, line)?.map(|digit| digit.map(Value::from)).sum()
    }

    fn random_answer(houses: Houses, rng: &mut Rng, budget: &mut Budget) -> Result<Grid, Stop> {
        budget.spend(2 * houses.size.pow(4))?;
        Ok(sampler::sample(houses.size, rng))
    }

    /// Two rows, or two columns, trade some of their cells.
    fn nudged(&self, answer: &Grid, rng: &mut Rng, _: &mut Budget) -> Option<Grid> {
        let turn = if rng.chance(1, 2) { Transform::Transpose } else { Transform::Identity };
        let (mut grid, size) = (answer.transformed(turn), answer.size());
        let (upper, lower) = (rng.below(size), rng.below(size));
        let ends = |col| (Cell::new(upper, col), Cell::new(lower, col));
        let mut traded = vec![rng.below(size)];
        let given_up: Digit = grid[ends(traded[0]).0];
        // The upper row passes on whatever it takes, until it takes back what it first gave up.
        while let Some(taken) =
            traded.last().map(|&col| grid[ends(col).1]).filter(|&taken| taken != given_up)
        {
            let holders: Vec<usize> = (0..size)
                .filter(|col| !traded.contains(col) && grid[ends(*col).0] == taken)
                .collect();
            traded.push(rng.pick(&holders)?);
        }
        for (above, below) in traded.into_iter().map(ends) {
            (grid[above], grid[below]) = (grid[below], grid[above]);
        }
        Some(grid.transformed(turn)).filter(|grid| grid != answer)
    }

    fn stall(&self, ceiling: Grade, budget: &mut Budget) -> Result<Candidates, Stop> {
        ladder::stall(self, ceiling, budget)
    }

    fn proof_work(&self) -> u64 {
        Budget::GLANCE
    }

    /// Above 8x8, fewer than one answer in thousands is pinned by its sums.
    fn tries(&self) -> usize {
        if self.size() <= 8 { 2000 } else { 100 }
    }

    fn patience(&self) -> u64 {
        match self.size() {
            ..=5 => Budget::BRIEF / 10,
            6..=8 => Budget::BRIEF,
            _ => 12 * Budget::BRIEF,
        }
    }

    fn hopeless(&self, _: &Options) -> Option<Refusal> {
        None
    }

    fn lay_clues(mut self, setter: &mut Setter<Self>) -> Result<Option<Self>, Stop> {
        let ceiling = setter.options.hardest();
        let lines = self.line_spots();
        setter.reveal_free(&mut self, &lines);
        setter.show(&self, Action::Start, "Start from the answer's sums.");
        let pinned = if setter.options.max_givens == Some(0) {
            let answer = self.sheet.draft.digits.map(|digit| digit.unwrap_or(BLOCK));
            matches!(setter.examine(&self, &answer, &[], ceiling)?, Finding::Nothing)
                .then_some(self)
        } else {
            setter.pin_down(self, ceiling)?.ok()
        };
        pinned.map(|board| setter.take_spare(board, ceiling)).transpose()
    }

    /// Prints as many cells as are allowed, and changes the answer until they are enough.
    fn persist(mut self, setter: &mut Setter<Self>) -> Result<Self, Stop> {
        if setter.keeps_answer {
            return Err(Stop::Exhausted);
        }
        let lines = self.line_spots();
        setter.reveal_free(&mut self, &lines);
        let allowed = setter.options.max_givens.unwrap_or_default();
        for _ in 0..allowed.min(self.size()) {
            let mut fuller = self.clone();
            setter.print_any(&mut fuller);
            if fuller.sheet.count() <= allowed {
                self = fuller;
            }
        }
        loop {
            let climbed = setter.climb(&mut self)?;
            let board = setter.take_spare(climbed, setter.options.hardest())?;
            if setter.accept(&board)?.is_some() {
                return Ok(board);
            }
        }
    }
}
