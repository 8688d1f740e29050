//! A board whose clues are all read off its answer, each at a position of its own.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use smallvec::SmallVec;

use crate::engine::ladder::Deduce;
use crate::engine::latin::Intercalate;
use crate::engine::{
    Answers, BLOCK, Budget, Cell, Clue, ClueKind, CluePosition, ClueStyle, Digit, Draft, Error,
    Grid, Houses, Note, Options, Partial, Query, Rule, Searcher, Stop, Symmetry, Work,
};
use crate::genres::Kind;

/// What a clue says: the digit in a cell, or the sum of a line.
pub type Value = u32;

/// Positions that a symmetry prints and hides together, in order.
pub type Orbit = SmallVec<[CluePosition; 4]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivensPuzzle {
    pub variant: &'static dyn Variant,
    pub houses: Houses,
    /// They may clash: that is a puzzle with no answer.
    pub givens: Partial,
    /// Those of the rows, then those of the columns. Empty in a genre that has none.
    pub sums: Vec<Option<Value>>,
    pub draft: Draft,
    /// The positions that must stay as they are, printed or empty.
    pub locked: BTreeSet<CluePosition>,
}

/// What one genre of this family has of its own.
pub trait Variant: Debug + Sync + RefUnwindSafe {
    fn kind(&self) -> Kind;

    fn tuning(&self, size: usize) -> Tuning;

    /// As `Solve::solve`.
    fn solve(&self, board: &GivensPuzzle, query: Query, budget: &mut Budget) -> Answers;

    /// As `Solve::searcher`.
    fn searcher<'b>(
        &'b self,
        board: &'b GivensPuzzle,
        _: &mut Budget,
    ) -> Result<Searcher<'b>, Stop> {
        Ok(Box::new(|query, budget| self.solve(board, query, budget)))
    }

    /// The ladder, starting from these digits in place of the board's givens.
    fn ladder<'b>(
        &self,
        board: &'b GivensPuzzle,
        known: &Partial,
    ) -> Result<Box<dyn Deduce + 'b>, Stop>;

    fn intercalates(&self, answer: &Grid) -> Vec<Intercalate>;

    fn random_answer(&self, houses: &Houses, work: &mut Work) -> Result<Grid, Error>;

    /// A grid that is like the answer but for some of the clues, as a step of a local search.
    fn neighbour(&self, board: &GivensPuzzle, answer: &Grid, work: &mut Work) -> Option<Grid>;

    /// The fewest givens that any unique board with these houses has, as far as is known.
    fn fewest_givens(&self, houses: &Houses) -> usize;

    /// One try at a unique board, over the answer in the draft and with only locked clues printed.
    fn try_generate(
        &self,
        board: GivensPuzzle,
        options: &Options,
        work: &mut Work,
    ) -> Result<Option<GivensPuzzle>, Error>;

    /// A slower way to meet a request that fresh tries have missed, from the same start.
    fn local_search(
        &self,
        board: GivensPuzzle,
        request: &mut Request,
        work: &mut Work,
    ) -> Result<GivensPuzzle, Error>;

    fn rules(&self, board: &GivensPuzzle) -> Vec<Rule>;

    fn facts(&self, board: &GivensPuzzle, position: Option<CluePosition>) -> Vec<Note>;
}

impl PartialEq for dyn Variant {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind()
    }
}

impl Eq for dyn Variant {}

/// How much work a variant spends on boards of one size.
pub struct Tuning {
    /// On one search for a second answer.
    pub proof_work: u64,
    /// How many fresh tries a request gets before a local search.
    pub tries: usize,
    /// On all those tries, and again on the local search.
    pub work_limit: u64,
}

/// What a board is to be, and how near the search has come.
pub struct Request<'o> {
    pub options: &'o Options,
    /// The answer under the clues must not change.
    pub keeps_answer: bool,
    /// The fewest givens of any unique board that was weighed against the options.
    pub fewest: Option<usize>,
}

impl GivensPuzzle {
    pub fn blank(variant: &'static dyn Variant, houses: Houses) -> Self {
        let size = houses.size();
        let lines = if variant.kind().clue_style == ClueStyle::LineSums { 2 * size } else { 0 };
        let (givens, sums) = (Partial::filled(size, None), vec![None; lines]);
        Self { variant, houses, givens, sums, draft: Draft::empty(size), locked: BTreeSet::new() }
    }

    pub(super) fn tuning(&self) -> Tuning {
        self.variant.tuning(self.houses.size())
    }

    pub fn line_positions(&self) -> Vec<CluePosition> {
        let lines = 0..self.sums.len() / 2;
        lines.clone().map(CluePosition::Row).chain(lines.map(CluePosition::Column)).collect()
    }

    pub fn cell_positions(&self) -> Vec<CluePosition> {
        Cell::all(self.houses.size()).map(CluePosition::Cell).collect()
    }

    pub(super) fn positions(&self) -> Vec<CluePosition> {
        [self.line_positions(), self.cell_positions()].concat()
    }

    /// The positions that hold a clue.
    pub(super) fn printed(&self) -> Vec<CluePosition> {
        self.positions().into_iter().filter(|&position| self.clue(position).is_some()).collect()
    }

    /// That of a line with its blocks at the ends.
    pub(super) fn largest_sum(&self) -> Value {
        self.houses.alphabet.numbers().iter().map(|it| Value::from(it.unsigned_abs())).sum()
    }

    /// The lines that have a sum printed.
    pub fn printed_sums(&self) -> impl Iterator<Item = (CluePosition, Value)> {
        self.line_positions()
            .into_iter()
            .zip(&self.sums)
            .filter_map(|(line, &sum)| Some((line, sum?)))
    }

    pub fn clue(&self, position: CluePosition) -> Option<Value> {
        match position {
            CluePosition::Cell(cell) => self.givens[cell].map(Value::from),
            CluePosition::Row(row) => *self.sums.get(row)?,
            CluePosition::Column(col) => *self.sums.get(self.houses.size() + col)?,
        }
    }

    /// The board must have such a position.
    pub fn set_clue(&mut self, position: CluePosition, value: Option<Value>) {
        match position {
            CluePosition::Cell(cell) => self.givens[cell] = value.map(|digit| digit as Digit),
            CluePosition::Row(row) => self.sums[row] = value,
            CluePosition::Column(col) => self.sums[self.houses.size() + col] = value,
        }
    }

    /// The clue that these digits give a position, if they are enough to tell.
    pub(super) fn read(&self, digits: &Partial, position: CluePosition) -> Option<Value> {
        match position {
            CluePosition::Cell(cell) => digits[cell].map(Value::from),
            line => self.window(digits, line)?.sum(),
        }
    }

    /// The numbers between the blocks of a line that has exactly two.
    pub(super) fn window(
        &self,
        digits: &Partial,
        line: CluePosition,
    ) -> Option<impl Iterator<Item = Option<Value>> + Clone> {
        let held = line.cells(digits.size()).map(|cell| digits[cell]);
        let mut blocks = held.clone().enumerate().filter(|&(_, digit)| digit == Some(BLOCK));
        let ((first, _), (second, _), None) = (blocks.next()?, blocks.next()?, blocks.next())
        else {
            return None;
        };
        Some(
            held.take(second)
                .skip(first + 1)
                .map(|digit| Some(self.houses.alphabet.value(digit?).unsigned_abs().into())),
        )
    }

    pub(super) fn describe(&self, position: CluePosition, value: Value) -> Clue {
        let kind = match position {
            CluePosition::Cell(_) => ClueKind::Given(self.houses.alphabet.symbol(value as Digit)),
            _ => ClueKind::Sum(value),
        };
        Clue { position, kind, cells: position.cells(self.houses.size()).collect() }
    }

    /// The clues printed at those of the positions that have one.
    pub(super) fn clues_at(&self, positions: &[CluePosition]) -> Vec<Clue> {
        positions.iter().filter_map(|&it| Some(self.describe(it, self.clue(it)?))).collect()
    }

    /// Prints what the draft gives these positions.
    pub(super) fn reveal(&mut self, positions: &[CluePosition]) {
        for &position in positions {
            self.set_clue(position, self.read(&self.draft.digits, position));
        }
    }

    /// Prints each of the positions that no lock keeps empty, itself or through the symmetry.
    pub(super) fn reveal_free(&mut self, positions: &[CluePosition], symmetry: Symmetry) {
        for &position in positions {
            let is_barred =
                |&image: &CluePosition| self.is_locked(image) && self.clue(image).is_none();
            if self.locked.is_empty() || !self.orbit(position, symmetry).iter().any(is_barred) {
                self.reveal(&[position]);
            }
        }
    }

    pub(super) fn conceal(&mut self, positions: &[CluePosition]) {
        positions.iter().for_each(|&position| self.set_clue(position, None));
    }

    pub(super) fn concealed(&self, positions: &[CluePosition]) -> Self {
        let mut board = self.clone();
        board.conceal(positions);
        board
    }

    pub(super) fn is_locked(&self, position: CluePosition) -> bool {
        self.locked.contains(&position)
    }

    pub(super) fn any_locked(&self, positions: &[CluePosition]) -> bool {
        positions.iter().any(|&position| self.is_locked(position))
    }

    pub(super) fn orbit(&self, position: CluePosition, symmetry: Symmetry) -> Orbit {
        let images =
            symmetry.transforms().iter().map(|&it| position.transformed(it, self.houses.size()));
        let mut orbit: Orbit = images.collect();
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    }

    /// The same clues with this answer as the draft.
    pub(super) fn answered(&self, answer: &Grid) -> Self {
        Self { draft: self.draft.with_answer(answer), ..self.clone() }
    }

    /// The same pattern of clues over another answer.
    pub(super) fn following(&self, answer: &Grid) -> Self {
        let mut board = self.answered(answer);
        board.reveal(&self.printed());
        board
    }

    /// The draft of a board that the machine is working on, which is always whole.
    pub(super) fn answer(&self) -> Grid {
        self.draft.digits.complete().expect("the setter works over a whole answer")
    }
}
