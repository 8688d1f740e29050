//! Completion, one band of boxes at a time: a matching deals each box's missing numbers to its
//! columns, then an edge colouring sorts each column's numbers into rows.

use std::ops::Range;

use super::Rectangle;
use super::matching::{Matching, Set, peel};
use crate::engine::{BoxShape, Cell, Digit, Grid, House, Partial, Rng};

/// What came of trying to complete a rectangle, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    start: Partial,
    pub steps: Vec<BandStep>,
    pub result: Result<Grid, NoCompletion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A box's numbers are in their columns, but not yet in their rows.
    Matching,
    /// A row is settled.
    Colouring,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BandStep {
    pub stage: Stage,
    /// The box that was dealt, or the row that was settled.
    pub house: House,
    /// The rows of the band that were still open.
    pub rows: Range<usize>,
    written: Vec<(Cell, Digit)>,
}

/// The proof that a rectangle has no completion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoCompletion {
    /// The rows as given already break a rule.
    Clash {
        house: House,
        digit: Digit,
        cells: [Cell; 2],
    },
    Shortage(Shortage),
}

/// Some columns of one box have more empty cells than there are numbers left for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortage {
    /// From 0, in reading order.
    pub box_index: usize,
    pub rows: Range<usize>,
    pub columns: Vec<usize>,
    /// The numbers that the box lacks and that one of the columns at least could take.
    pub left: Vec<Digit>,
}

impl Rectangle {
    /// The seed chooses among the completions; whether there is one does not depend on it.
    pub fn complete(&self, seed: u64) -> Attempt {
        let mut steps = Vec::new();
        let result = match self.clash() {
            Some(clash) => Err(clash),
            None => self.fill(&mut steps, &mut Rng::new(seed)).map_err(NoCompletion::Shortage),
        };
        Attempt { start: self.givens(), steps, result }
    }

    fn clash(&self) -> Option<NoCompletion> {
        let (house, digit, cells) = self.houses().repeats(&self.givens()).into_iter().next()?;
        Some(NoCompletion::Clash { house, digit, cells: [cells[0], cells[1]] })
    }

    /// Reads the columns and boxes that are filled so far, but never the rows.
    pub(super) fn fill(&self, steps: &mut Vec<BandStep>, rng: &mut Rng) -> Result<Grid, Shortage> {
        let mut grown = self.clone();
        let height = self.shape.height;
        while grown.rows.len() < self.size() {
            let top = grown.rows.len();
            let rows = top..(top / height + 1) * height;
            let mut dealt = Vec::new();
            for stack in 0..height {
                let box_index = top / height * height + stack;
                let hands = grown.deal(box_index, rows.clone(), rng)?;
                let written = stacked(&hands, top, dealt.len()).collect();
                let house = House::Box(box_index);
                steps.push(BandStep { stage: Stage::Matching, house, rows: rows.clone(), written });
                dealt.extend(hands);
            }
            grown.sort_into_rows(dealt, rows.end, steps, rng);
        }
        Ok(Grid::from_values(self.size(), grown.rows.concat()))
    }

    /// For each column of the box, the numbers that its empty cells will hold, counted from 0.
    fn deal(
        &self,
        box_index: usize,
        rows: Range<usize>,
        rng: &mut Rng,
    ) -> Result<Vec<Set>, Shortage> {
        let BoxShape { height, width } = self.shape;
        let first_column = box_index % height * width;
        let mut allowed = vec![Set::below(width); self.size()];
        for (index, row) in self.rows.iter().enumerate() {
            for (column, &digit) in row[first_column..][..width].iter().enumerate() {
                let columns = &mut allowed[usize::from(digit) - 1];
                if index / height == box_index / height {
                    *columns = Set::NONE;
                }
                columns.remove(column);
            }
        }
        let order = rng.permutation(self.size());
        let matching = Matching::new(&allowed, &order, width, rows.len(), rng);
        match matching.shortfall() {
            None => Ok(matching.bins),
            Some((columns, numbers)) => Err(Shortage {
                box_index,
                rows,
                columns: columns.map(|column| first_column + column).collect(),
                left: numbers.map(digit).collect(),
            }),
        }
    }

    /// Every column has as many numbers as there are open rows, and every number as many columns.
    fn sort_into_rows(
        &mut self,
        mut dealt: Vec<Set>,
        end: usize,
        steps: &mut Vec<BandStep>,
        rng: &mut Rng,
    ) {
        let columns_of =
            |number| (0..dealt.len()).filter(|&column| dealt[column].contains(number)).collect();
        for numbers in peel((0..self.size()).map(columns_of).collect(), rng) {
            let row = self.rows.len();
            for (hand, &number) in dealt.iter_mut().zip(&numbers) {
                hand.remove(number);
            }
            let digits: Vec<Digit> = numbers.into_iter().map(digit).collect();
            let settled = digits.iter().enumerate().map(|(col, &d)| (Cell::new(row, col), d));
            let written = settled.chain(stacked(&dealt, row + 1, 0)).collect();
            let house = House::Row(row);
            steps.push(BandStep { stage: Stage::Colouring, house, rows: row..end, written });
            self.rows.push(digits);
        }
    }
}

pub(super) fn digit(number: usize) -> Digit {
    number as Digit + 1
}

/// Each set of numbers written down its column, rising.
fn stacked(hands: &[Set], top: usize, left: usize) -> impl Iterator<Item = (Cell, Digit)> {
    hands.iter().zip(left..).flat_map(move |(&hand, col)| {
        hand.zip(top..).map(move |(number, row)| (Cell::new(row, col), digit(number)))
    })
}

impl Attempt {
    /// The board once the first `steps` steps are taken, and how many of its rows are settled.
    pub fn after(&self, steps: usize) -> (Partial, usize) {
        let mut board = self.start.clone();
        let mut settled = board.known().count() / board.size();
        for step in self.steps.iter().take(steps) {
            for &(cell, digit) in &step.written {
                board[cell] = Some(digit);
            }
            settled += usize::from(step.stage == Stage::Colouring);
        }
        (board, settled)
    }
}

impl Shortage {
    pub fn cells(&self) -> Vec<Cell> {
        let across = |row| self.columns.iter().map(move |&col| Cell::new(row, col));
        self.rows.clone().flat_map(across).collect()
    }
}

impl NoCompletion {
    /// The cells that the proof is about.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Clash { cells, .. } => cells.to_vec(),
            Self::Shortage(shortage) => shortage.cells(),
        }
    }
}
