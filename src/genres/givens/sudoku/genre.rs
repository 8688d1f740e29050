//! Sudoku as a genre.

use super::board::{Sudoku, usual_shape};
use super::record::Record;
use super::{ladder, solver};
use crate::engine::genre::{
    About, Clue, Genre, Options, Refusal, Remark, Setting, Spot, Swap, Task, TaskLabel,
};
use crate::engine::grid::{BoxShape, Cell, Digit, Grid, Partial, Symmetry, Transform};
use crate::engine::latin;
use crate::engine::rng::Rng;
use crate::engine::scene::{Look, Scene};
use crate::engine::solve::{Answers, Budget, Grade, Path, Rating, Stop};
use crate::genres::givens::{self, Givens};
use crate::text::words;

impl Genre for Sudoku {
    const ABOUT: &'static About = &About {
        key: "sudoku",
        name: "Sudoku",
        sizes: &[4, 6, 9, 16],
        usual_size: 9,
        settings: &[Setting::MaxGivens],
        tasks: &[
            TaskLabel {
                task: Task::RandomiseBoth,
                label: "New puzzle",
                hint: "Draw a new answer, and take givens away until each one left is needed.",
            },
            TaskLabel {
                task: Task::RandomiseAnswer,
                label: "New answer",
                hint: "Draw a new answer under the same pattern of givens.",
            },
            TaskLabel {
                task: Task::RandomiseClues,
                label: "New givens",
                hint: "Keep the answer, and choose afresh which cells to print.",
            },
            TaskLabel {
                task: Task::CompleteAnswer,
                label: "Complete the answer",
                hint: "Keep the digits and givens so far, and draw the rest at random.",
            },
            TaskLabel {
                task: Task::Repair,
                label: "Repair",
                hint: "Print cells where two answers differ, until one answer is left.",
            },
            TaskLabel {
                task: Task::Tighten,
                label: "Tighten",
                hint: "Take away the givens that are not needed.",
            },
            TaskLabel {
                task: Task::Fill,
                label: "Keep my pattern",
                hint: "Find digits for just these givens that leave one answer.",
            },
        ],
        rungs: &[
            ("hidden", "a last place"),
            ("single", "a last digit"),
            ("subset", "a pair or group"),
            ("must", "a confined digit"),
            ("fish", "a fish"),
            ("kite", "a kite"),
            ("wing", "an XY-wing"),
            ("probe", "a trial"),
        ],
        drag_hint: "Drag across cells to print them, or from a given to hide them.",
        clue_hint: "Type a digit to print it in the cell.",
        worth_title: "Which givens are needed",
        has_walls: false,
        has_line_clues: false,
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
        Self::new(
            usual_shape(size).expect("the listed sizes have boxes"),
            Partial::filled(size, None),
        )
    }

    fn faults(&self) -> Vec<Remark> {
        self.sheet.clashes()
    }

    fn broken(&self, digits: &Partial) -> Vec<Clue> {
        self.sheet.overwritten(digits)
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
        givens::flips(self, answer, latin::intercalates(answer))
    }

    fn facts(&self, spot: Option<Spot>) -> Vec<Remark> {
        match spot {
            None => self.board_facts(),
            Some(Spot::Cell(cell)) if self.sheet.givens[cell].is_none() => {
                vec![self.cell_fact(cell)]
            }
            Some(_) => Vec::new(),
        }
    }

    fn transformed(&self, transform: Transform) -> Self {
        Self { sheet: self.sheet.transformed(transform) }
    }

    fn draw(&self, look: &Look) -> Scene {
        let BoxShape { height, width } = self.shape();
        let its_box = |cell: Cell| (cell.row() / height, cell.col() / width);
        let mut scene = Scene::for_board(self.size(), 0.0, look);
        givens::draw_cells(&mut scene, &self.sheet, look);
        scene.grid(self.size(), look, |a, b| its_box(a) != its_box(b));
        scene
    }

    fn rules(&self) -> Vec<String> {
        vec![
            "Fill each empty cell with a number from 1 to the width of the grid.".into(),
            "Every row, every column and every outlined box holds each number exactly once.".into(),
        ]
    }
}

impl Sudoku {
    /// The digits that none of these cells has printed.
    fn unprinted(&self, cells: impl Iterator<Item = Cell>) -> Vec<Digit> {
        let printed: Vec<Digit> = cells.filter_map(|cell| self.sheet.givens[cell]).collect();
        (1..=self.houses().highest_digit()).filter(|digit| !printed.contains(digit)).collect()
    }

    fn board_facts(&self) -> Vec<Remark> {
        let (size, givens, count) = (self.size(), &self.sheet.givens, self.sheet.count());
        if count == 0 {
            return Vec::new();
        }
        let is_kept = |symmetry: &Symmetry| {
            givens.known().all(|(cell, _)| {
                symmetry.transforms().iter().all(|turn| givens[turn.apply(cell, size)].is_some())
            })
        };
        let symmetry =
            [Symmetry::QuarterTurn, Symmetry::HalfTurn, Symmetry::Mirror].into_iter().find(is_kept);
        let pattern = symmetry
            .map_or(String::new(), |symmetry| format!(", with {} symmetry", symmetry.key()));
        let mut facts = vec![Remark::new(format!("{}{pattern}.", words::count(count, "given")))];
        if let [first, second, ..] = self.unprinted(Cell::all(size))[..] {
            facts.push(Remark::new(format!(
                "No {first} and no {second} is printed, so they can trade places in any answer."
            )));
        }
        facts
    }

    fn cell_fact(&self, cell: Cell) -> Remark {
        let houses = self.houses();
        let left = self.unprinted(houses.around(cell).flat_map(|house| houses.cells(house)));
        let options =
            if left.is_empty() { "hold nothing".into() } else { format!("be {}", words::or(left)) };
        Remark::at(
            format!("By the givens in its row, column and box, {cell} can {options}."),
            vec![cell],
        )
    }
}
