//! What the genres that print part of their answer share: the edits, the advice, and the loop that
//! prints cells and takes them away.

mod advice;
mod answer;
mod climb;
mod design;
pub mod doppelblock;
mod draw;
mod edit;
mod log;
mod repair;
mod setter;
mod sheet;
pub mod sudoku;
mod tasks;
#[cfg(test)]
pub mod tests;
pub mod typed;

pub use advice::{fixes, flips, worth};
pub use answer::complete;
pub use design::generate;
pub use draw::draw_cells;
pub use edit::{apply, offers};
pub use log::{Log, Weighed, leanest};
pub use setter::{Finding, Setter, Thinned};
pub use sheet::{Sheet, cells_of, image, symbol_name};
pub use tasks::run;

use crate::engine::genre::{Genre, Options, Refusal, Spot};
use crate::engine::grid::{Candidates, Cell, Digit, Grid, Houses, Partial};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Stop, Verdict};

/// What a clue says: a symbol in a cell, or a number beside a line.
pub type Value = u32;

/// A genre whose clues are all read off its answer, each at a spot of its own.
pub trait Givens: Genre {
    fn sheet(&self) -> &Sheet;

    fn sheet_mut(&mut self) -> &mut Sheet;

    /// The clue beside a row or column.
    fn line_clue(&self, _line: Spot) -> Option<Value> {
        None
    }

    fn set_line_clue(&mut self, _line: Spot, _value: Option<Value>) {}

    /// The clue that these digits give a row or column, if they are enough to tell.
    fn read_line(_digits: &Partial, _line: Spot) -> Option<Value> {
        None
    }

    fn random_answer(houses: Houses, rng: &mut Rng, budget: &mut Budget) -> Result<Grid, Stop>;

    /// A grid that is like the answer, but for some of the clues.
    fn nudged(&self, answer: &Grid, rng: &mut Rng, budget: &mut Budget) -> Option<Grid>;

    /// The candidates that are left when the ladder, up to `ceiling`, can do no more.
    fn stall(&self, ceiling: Grade, budget: &mut Budget) -> Result<Candidates, Stop>;

    /// An answer other than `answer`, which is also the draft. When clues have just been `taken`
    /// from a unique board, any other answer must break one of them.
    fn rival(
        &self,
        answer: &Grid,
        _taken: &[Spot],
        budget: &mut Budget,
    ) -> Result<Option<Grid>, Stop> {
        second_answer(self, answer, budget)
    }

    /// The widest board that the solver takes.
    const LARGEST_SOLVED: usize;

    /// The work that one search for a rival may take while a board is being set.
    fn proof_work(&self) -> u64;

    /// How many fresh tries a request gets before `persist`.
    fn tries(&self) -> usize;

    /// The most work that goes into those tries, and again into `persist`.
    fn patience(&self) -> u64;

    /// Why no board can meet the options, where that is known.
    fn hopeless(&self, options: &Options) -> Option<Refusal>;

    /// One try at a unique board, over the answer in the draft and with only locked clues printed.
    fn lay_clues(self, setter: &mut Setter<Self>) -> Result<Option<Self>, Stop>;

    /// A slower way to meet a request that fresh tries have missed. `self` is as for `lay_clues`.
    fn persist(self, setter: &mut Setter<Self>) -> Result<Self, Stop>;

    fn line_spots(&self) -> Vec<Spot> {
        let lines = if Self::ABOUT.has_line_clues { self.size() } else { 0 };
        (0..lines).map(Spot::Row).chain((0..lines).map(Spot::Column)).collect()
    }

    fn cell_spots(&self) -> Vec<Spot> {
        Cell::all(self.size()).map(Spot::Cell).collect()
    }

    fn spots(&self) -> Vec<Spot> {
        [self.line_spots(), self.cell_spots()].concat()
    }

    fn clue(&self, spot: Spot) -> Option<Value> {
        match spot {
            Spot::Cell(cell) => self.sheet().givens[cell].map(Value::from),
            line => self.line_clue(line),
        }
    }

    fn set_clue(&mut self, spot: Spot, value: Option<Value>) {
        match spot {
            Spot::Cell(cell) => self.sheet_mut().givens[cell] = value.map(|value| value as Digit),
            line => self.set_line_clue(line, value),
        }
    }

    /// The clue that these digits give a spot.
    fn read(digits: &Partial, spot: Spot) -> Option<Value> {
        match spot {
            Spot::Cell(cell) => digits[cell].map(Value::from),
            line => Self::read_line(digits, line),
        }
    }

    /// Prints what the draft gives these spots.
    fn reveal(&mut self, spots: &[Spot]) {
        for &spot in spots {
            self.set_clue(spot, Self::read(&self.draft().digits, spot));
        }
    }

    fn conceal(&mut self, spots: &[Spot]) {
        spots.iter().for_each(|&spot| self.set_clue(spot, None));
    }

    fn is_locked(&self, spot: Spot) -> bool {
        self.sheet().locked.contains(&spot)
    }

    /// The spots that hold a clue.
    fn printed(&self) -> Vec<Spot> {
        self.spots().into_iter().filter(|&spot| self.clue(spot).is_some()).collect()
    }

    /// The same pattern of clues over another answer.
    fn following(&self, answer: &Grid) -> Self {
        let mut board = self.with_draft(self.draft().with_answer(answer));
        board.reveal(&self.printed());
        board
    }

    /// "the 5 at r1c1", "the sum 7 of row 3".
    fn name_clue(spot: Spot, value: Value) -> String {
        match (spot, value) {
            (Spot::Cell(cell), 0) => format!("the block at {cell}"),
            (Spot::Cell(cell), digit) => format!("the {digit} at {cell}"),
            (line, sum) => format!("the sum {sum} of {line}"),
        }
    }

    /// Those of the spots that hold a clue, in words.
    fn name_clues(&self, spots: &[Spot]) -> String {
        let named = |&spot: &Spot| Some(Self::name_clue(spot, self.clue(spot)?));
        crate::text::words::and(spots.iter().filter_map(named))
    }
}

/// An answer other than `answer`, wherever it may differ.
pub fn second_answer(
    board: &impl Genre,
    answer: &Grid,
    budget: &mut Budget,
) -> Result<Option<Grid>, Stop> {
    match board.verdict(budget) {
        Verdict::Undecided => Err(budget.check().err().unwrap_or(Stop::Exhausted)),
        verdict => Ok(verdict.answers().into_iter().find(|&other| other != answer).cloned()),
    }
}

/// The methods of `Genre` that follow from `Givens`, to stand inside its `impl`.
macro_rules! shared_methods {
    () => {
        fn houses(&self) -> $crate::engine::grid::Houses {
            self.sheet().houses
        }

        fn draft(&self) -> &$crate::engine::genre::Draft {
            &self.sheet().draft
        }

        fn with_draft(&self, draft: $crate::engine::genre::Draft) -> Self {
            let mut board = self.clone();
            board.sheet_mut().draft = draft;
            board
        }

        fn givens(&self) -> $crate::engine::grid::Partial {
            self.sheet().givens.clone()
        }

        fn clues(&self) -> Vec<$crate::engine::genre::Clue> {
            let clue = |spot| Some(self.sheet().describe(spot, self.clue(spot)?));
            self.spots().into_iter().filter_map(clue).collect()
        }

        fn without(&self, spots: &[Spot]) -> Self {
            let mut board = self.clone();
            board.conceal(spots);
            board
        }

        fn gaps(&self) -> Vec<Remark> {
            let is_blank = self.printed().is_empty();
            is_blank.then(|| Remark::new("No clue is printed yet.")).into_iter().collect()
        }

        fn fixes(
            &self,
            verdict: &$crate::engine::solve::Verdict,
            options: &Options,
            budget: &mut Budget,
        ) -> Vec<$crate::engine::genre::Fix<Self>> {
            $crate::genres::givens::fixes(self, verdict, options, budget)
        }

        fn worth(&self, budget: &mut Budget) -> Vec<$crate::engine::genre::Worth> {
            $crate::genres::givens::worth(self, budget)
        }

        fn offers(&self, spot: Option<Spot>) -> Vec<$crate::engine::genre::Offer> {
            $crate::genres::givens::offers(self, spot)
        }

        fn apply(
            &self,
            gesture: &$crate::engine::genre::Gesture,
            habits: impl Into<$crate::engine::genre::Habits>,
        ) -> Result<Self, Refusal> {
            $crate::genres::givens::apply(self, gesture, habits.into().symmetry)
        }

        fn locks(&self) -> Vec<$crate::engine::genre::Lock> {
            self.sheet().locked.iter().copied().map($crate::engine::genre::Lock::Clue).collect()
        }

        fn vet(options: &Options) -> Result<(), Refusal> {
            match options.difficulty {
                Some(Grade::Guess) => {
                    Err(Refusal::new("The difficulty must be easy, medium, hard or expert."))
                }
                _ => Ok(()),
            }
        }

        fn generate(
            options: &Options,
            rng: &mut Rng,
            budget: &mut Budget,
        ) -> Result<(Self, Grade), Refusal> {
            $crate::genres::givens::generate(options, rng, budget)
        }

        fn run(
            &self,
            task: Task,
            options: &Options,
            rng: &mut Rng,
            budget: &mut Budget,
            tape: &mut $crate::engine::genre::Tape<Self>,
        ) -> Result<Self, Refusal> {
            $crate::genres::givens::run(self, task, options, rng, budget, tape)
        }
    };
}

pub(crate) use shared_methods;
