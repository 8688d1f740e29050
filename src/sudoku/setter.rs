//! How a Sudoku gets its clues.

use super::board::{MAX_SOLVED, Sudoku};
use super::{ladder, solver};
use crate::genre::{Action, Genre, Options, Refusal, Spot};
use crate::givens::{Givens, Setter, Sheet, Thinned, complete, second_answer};
use crate::grid::{Candidates, Cell, Digit, Grid, Houses};
use crate::rng::Rng;
use crate::solve::{Budget, Grade, Stop};

/// Above this size, minimal boards that need no probe are too rare to find.
const ALWAYS_MINIMAL: usize = 9;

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
        self.minimised(setter, &cells)
    }

    /// Prints two cells and takes away all that it then can, again and again.
    fn persist(self, setter: &mut Setter<Self>) -> Result<Self, Stop> {
        let mut board = self.lay_clues(setter)?.ok_or(Stop::Exhausted)?;
        loop {
            let mut fuller = board.clone();
            setter.print_any(&mut fuller);
            setter.print_any(&mut fuller);
            let Some(older) = fuller.minimised(setter, &board.printed())? else { continue };
            let mut added = older.printed();
            added.retain(|&spot| board.clue(spot).is_none());
            let Some(next) = older.minimised(setter, &added)? else { continue };
            if setter.accept(&next)?.is_some() {
                return Ok(next);
            }
            let allowed = board.sheet.count().max(setter.options.max_givens.unwrap_or(usize::MAX));
            if next.sheet.count() <= allowed || setter.rng.chance(1, 16) {
                board = next;
            }
        }
    }
}

impl Sudoku {
    /// Without those of the clues that it can spare. `None` if that could not be proved of one.
    fn minimised(self, setter: &mut Setter<Self>, spots: &[Spot]) -> Result<Option<Self>, Stop> {
        let hardest = setter.options.hardest();
        let ceiling = if self.size() > ALWAYS_MINIMAL && hardest < Grade::Expert {
            hardest
        } else {
            Grade::Guess
        };
        let Thinned { board, is_proved } = setter.thin(self, spots, ceiling)?;
        Ok(is_proved.then_some(board))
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
