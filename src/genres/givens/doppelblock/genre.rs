//! Doppelblock as a genre.

use super::board::Doppelblock;
use super::record::Record;
use super::{draw, ladder, solver};
use crate::engine::genre::{
    About, Clue, Genre, Options, Refusal, Remark, Setting, Spot, Swap, Task, TaskLabel,
};
use crate::engine::grid::{Cell, Grid, Partial, Transform};
use crate::engine::latin::Intercalate;
use crate::engine::rng::Rng;
use crate::engine::scene::{Look, Scene};
use crate::engine::solve::{Answers, Budget, Grade, Path, Rating, Stop};
use crate::genres::givens::{self, Givens};

impl Genre for Doppelblock {
    const ABOUT: &'static About = &About {
        key: "doppelblock",
        name: "Doppelblock",
        sizes: &[4, 5, 6, 7, 8, 9, 10],
        usual_size: 6,
        settings: &[Setting::MaxGivens, Setting::DropSums],
        tasks: &[
            TaskLabel {
                task: Task::RandomiseBoth,
                label: "New puzzle",
                hint: "Draw a new answer, print its sums, and print the cells that it needs.",
            },
            TaskLabel {
                task: Task::RandomiseAnswer,
                label: "New answer",
                hint: "Draw a new answer. The sums and printed cells follow it.",
            },
            TaskLabel {
                task: Task::RandomiseClues,
                label: "New clues",
                hint: "Keep the answer, and choose afresh which cells to print.",
            },
            TaskLabel {
                task: Task::CompleteAnswer,
                label: "Complete the answer",
                hint: "Keep the blocks, digits and sums so far, and draw the rest at random.",
            },
            TaskLabel {
                task: Task::Repair,
                label: "Repair",
                hint: "Print cells where two answers differ, until one answer is left.",
            },
            TaskLabel {
                task: Task::Tighten,
                label: "Tighten",
                hint: "Take away the printed cells that are not needed.",
            },
            TaskLabel {
                task: Task::Fill,
                label: "Keep my pattern",
                hint: "Find an answer that is pinned by clues in just these places.",
            },
        ],
        rungs: &[
            ("line", "counting a line"),
            ("scope", "block spacing"),
            ("bounds", "sum bounds"),
            ("gac", "a line's options"),
            ("probe", "a trial"),
        ],
        drag_hint: "Drag across cells to paint blocks, or from a block to rub them out.",
        clue_hint: "Type a sum beside a row or above a column. In a cell, type a digit to print, \
                    or x for a block.",
        worth_title: "Which clues are needed",
        has_walls: false,
        has_line_clues: true,
    };

    type Record = Record;

    givens::shared_methods!();

    fn to_record(&self) -> Record {
        self.into()
    }

    fn from_record(record: Record) -> Result<Self, String> {
        record.try_into()
    }

    fn blank(size: usize) -> Self {
        Self::empty(size)
    }

    fn faults(&self) -> Vec<Remark> {
        [self.impossible_sums(), self.sheet.clashes()].concat()
    }

    fn broken(&self, digits: &Partial) -> Vec<Clue> {
        [self.broken_sums(digits), self.sheet.overwritten(digits)].concat()
    }

    fn answers(&self, limit: usize, budget: &mut Budget) -> Answers {
        solver::answers(self, limit, budget)
    }

    fn grade(&self, budget: &mut Budget) -> Result<Grade, Stop> {
        ladder::grade(self, budget)
    }

    fn rate(&self, budget: &mut Budget) -> Result<Rating, Stop> {
        ladder::rate(self, budget)
    }

    fn path(&self, written: Option<&Partial>, budget: &mut Budget) -> Result<Path, Stop> {
        ladder::path(self, written, budget)
    }

    fn flips(&self, answer: &Grid) -> Vec<Swap> {
        givens::flips(self, answer, intercalates(answer))
    }

    fn facts(&self, spot: Option<Spot>) -> Vec<Remark> {
        match spot {
            None => self.board_facts(),
            Some(Spot::Cell(_)) => Vec::new(),
            Some(line) => self.sum_facts(line),
        }
    }

    fn transformed(&self, transform: Transform) -> Self {
        self.turned(transform)
    }

    fn draw(&self, look: &Look) -> Scene {
        draw::draw(self, look)
    }

    fn rules(&self) -> Vec<String> {
        let mut rules =
            vec![
            "Shade exactly two cells in every row and every column: these are \
             the blocks.".to_owned(),
            "Fill the other cells with the digits from 1 to two less than the width of the grid, \
             each once in every row and every column.".to_owned(),
            "A number outside the grid is the sum of the digits between the two blocks of its \
             row or column. A 0 means that the blocks touch.".to_owned(),
        ];
        if self.sums.contains(&None) {
            rules.push("Where no number is printed, the sum may be anything.".to_owned());
        }
        if self.sheet.count() > 0 {
            rules.push("Digits and blocks printed in the grid are part of the answer.".to_owned());
        }
        rules
    }
}

/// Every `a b / b a` of two different symbols. A line has two blocks, so every rectangle is tried.
fn intercalates(grid: &Grid) -> Vec<Intercalate> {
    let cells = Cell::all(grid.size());
    let rectangles = cells.clone().flat_map(|a| {
        let below_right = cells.clone().filter(move |d| a.row() < d.row() && a.col() < d.col());
        below_right.map(move |d| [a, Cell::new(a.row(), d.col()), Cell::new(d.row(), a.col()), d])
    });
    let alternates =
        |&[a, b, c, d]: &[Cell; 4]| grid[a] == grid[d] && grid[b] == grid[c] && grid[a] != grid[b];
    rectangles.filter(alternates).map(Intercalate).collect()
}
