//! How a Sudoku gets its clues.

use super::board::{MAX_SOLVED, Sudoku};
use super::{ladder, solver};
use crate::engine::genre::{Action, Genre, Options, Refusal, Spot};
use crate::engine::grid::{Candidates, Cell, Digit, Grid, Houses};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Stop};
use crate::genres::givens::{Givens, Setter, Sheet, Thinned, complete, second_answer};

impl Givens for Sudoku {
    const LARGEST_SOLVED: usize = MAX_SOLVED;

    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.sheet
    }

    /// A search with random choices, and then a random symmetry of the boxes. Every grid can come
    /// up, and grids that are alike but for such a symmetry come up equally often.
    fn random_answer(houses: Houses, rng: &mut Rng, budget: &mut Budget) -> Result<Grid, Stop> {
        let blank = Self { sheet: Sheet::blank(houses) };
        let grid = complete(&blank, &blank.sheet.givens, rng, budget)?
            .expect("an empty board has an answer");
        let shape = blank.shape();
        let (rows, cols) = (
            banded_order(shape.width, shape.height, rng),
            banded_order(shape.height, shape.width, rng),
        );
        let digits = rng.permutation(houses.size);
        let transposes = shape.height == shape.width && rng.chance(1, 2);
        Ok(Grid::from_fn(houses.size, |cell| {
            let (row, col) = (rows[cell.row()], cols[cell.col()]);
            let from = if transposes { Cell::new(col, row) } else { Cell::new(row, col) };
            digits[usize::from(grid[from]) - 1] as Digit + 1
        }))
    }

    /// One given changes, and one or two others may change with it.
    fn nudged(&self, answer: &Grid, rng: &mut Rng, budget: &mut Budget) -> Option<Grid> {
        let mut printed = self.printed();
        printed.retain(|&spot| !self.is_locked(spot));
        rng.shuffle(&mut printed);
        printed.truncate(1 + rng.below(3));
        let mut looser = self.without(&printed);
        for &spot in &printed {
            let Spot::Cell(cell) = spot else { continue };
            looser.sheet.draft.digits[cell] = Some(rng.below(self.size()) as Digit + 1);
        }
        let first = printed.get(..1)?;
        budget
            .capped(self.proof_work() / 100, |budget| solver::rival(&looser, answer, first, budget))
            .ok()?
    }

    fn stall(&self, ceiling: Grade, budget: &mut Budget) -> Result<Candidates, Stop> {
        ladder::stall(self, ceiling, budget)
    }

    fn rival(
        &self,
        answer: &Grid,
        taken: &[Spot],
        budget: &mut Budget,
    ) -> Result<Option<Grid>, Stop> {
        if taken.is_empty() {
            second_answer(self, answer, budget)
        } else {
            solver::rival(self, answer, taken, budget)
        }
    }

    fn proof_work(&self) -> u64 {
        4 * Budget::GLANCE
    }

    fn tries(&self) -> usize {
        match self.size() {
            ..=6 => 4000,
            7..=9 => 300,
            _ => 4,
        }
    }

    fn patience(&self) -> u64 {
        match self.size() {
            ..=4 => Budget::GLANCE,
            5..=6 => Budget::BRIEF / 3,
            7..=9 => Budget::BRIEF,
            _ => 10 * Budget::BRIEF,
        }
    }

    fn hopeless(&self, options: &Options) -> Option<Refusal> {
        let size = self.size();
        // Found by exhaustive search; the 17 by McGuire, Tugemann and Civario (2012). On any board,
        // two digits that are never printed can trade places.
        let fewest = match (self.shape().height.min(self.shape().width), size) {
            (2, 4) => 4,
            (2, 6) => 8,
            (3, 9) => 17,
            _ => size - 1,
        };
        let most = options.max_givens.filter(|&most| most < fewest)?;
        Some(Refusal::new(format!(
            "No {size}x{size} Sudoku with {most} givens has one answer: it takes at least {fewest}."
        )))
    }

    fn lay_clues(mut self, setter: &mut Setter<Self>) -> Result<Option<Self>, Stop> {
        let cells = self.cell_spots();
        setter.reveal_free(&mut self, &cells);
        setter.show(&self, Action::Start, "Start from the whole answer.");
        // Cells that are locked empty may leave a second answer from the start.
        if self.sheet.count() < cells.len() && !self.verdict(setter.budget).is_unique() {
            return Ok(None);
        }
        let Some(board) = self.thinned(setter, &cells)? else { return Ok(None) };
        Ok((board.spare(setter, 1)? == 0).then_some(board))
    }

    /// Prints a few cells and takes away all that it then can, again and again, keeping the boards
    /// that are no further from the request.
    fn persist(mut self, setter: &mut Setter<Self>) -> Result<Self, Stop> {
        let cells = self.cell_spots();
        setter.reveal_free(&mut self, &cells);
        if !self.verdict(setter.budget).is_unique() {
            return Err(Stop::Exhausted);
        }
        let mut distance = usize::MAX;
        loop {
            let mut fuller = self.clone();
            for _ in 0..2 + self.size() / 10 * 3 {
                setter.print_any(&mut fuller);
            }
            let Some(older) = fuller.thinned(setter, &self.printed())? else { continue };
            let mut added = older.printed();
            added.retain(|&spot| self.clue(spot).is_none());
            let Some(next) = older.thinned(setter, &added)?.filter(|next| *next != self) else {
                continue;
            };
            let excess =
                next.sheet.count().saturating_sub(setter.options.max_givens.unwrap_or(usize::MAX));
            let spare = next.spare(setter, distance.saturating_add(2))?;
            if spare == 0 && setter.accept(&next)?.is_some() {
                return Ok(next);
            }
            if excess + spare <= distance
                || excess + spare == distance + 1 && setter.rng.chance(1, 16)
            {
                (self, distance) = (next, excess + spare);
            }
        }
    }
}

impl Sudoku {
    /// The grade that holds back the taking of clues. On a wide board, taking all that uniqueness
    /// allows hardly ever leaves one that needs no probe.
    fn ceiling(&self, options: &Options) -> Grade {
        Some(options.hardest())
            .filter(|&hardest| self.size() > 9 && hardest < Grade::Expert)
            .unwrap_or(Grade::Guess)
    }

    /// Without those of the clues that can go. `None` if that was undecided for one of them.
    fn thinned(self, setter: &mut Setter<Self>, spots: &[Spot]) -> Result<Option<Self>, Stop> {
        let ceiling = self.ceiling(setter.options);
        let Thinned { board, is_proved } = setter.thin(self, spots, ceiling)?;
        Ok(is_proved.then_some(board))
    }

    /// How many clues of a thinned board, up to `most`, are not proved to be needed for uniqueness.
    fn spare(&self, setter: &mut Setter<Self>, most: usize) -> Result<usize, Stop> {
        if self.ceiling(setter.options) == Grade::Guess {
            Ok(0)
        } else {
            setter.count_spare(self, most)
        }
    }
}

/// A random order of lines that keeps each band together.
fn banded_order(bands: usize, lines: usize, rng: &mut Rng) -> Vec<usize> {
    let order = rng.permutation(bands);
    order
        .into_iter()
        .flat_map(|band| rng.permutation(lines).into_iter().map(move |line| band * lines + line))
        .collect()
}
