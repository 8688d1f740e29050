//! Every 4x4 Sudoku, and every minimal puzzle.

use std::collections::BTreeSet;

use crate::engine::{BoxShape, Cell, Digit, Error, Grid, Houses, Partial, Rng, Transform};
use crate::lab::Experiment;
use crate::lab::context::Context;
use crate::lab::report::Figure::*;
use crate::lab::report::{Report, Style, Table, row};
use crate::lab::stats::Histogram;
use crate::text::words;

pub const SUDOKU4: Experiment = Experiment::new(
    "sudoku4",
    "Every 4x4 Sudoku",
    "Lists all 4x4 grids and tries all 65,536 sets of clues on each. A set pins its grid unless \
     another grid agrees with it there.",
    measure,
);

const SIZE: usize = 4;
const CELLS: usize = SIZE * SIZE;
const BOX: BoxShape = BoxShape { height: 2, width: 2 };

/// A set of cells, one bit each in reading order.
type ClueSet = u16;

/// A grid whose first row is in order, standing for all its relabellings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SmallGrid {
    pub grid: Grid,
    /// How many sets of clues have this grid as their one answer.
    pinning: usize,
    /// Those of them from which no clue can go.
    minimal: Vec<ClueSet>,
}

impl SmallGrid {
    fn new(grid: &Grid, all: &[Grid]) -> Self {
        let mut is_loose = vec![false; 1 << CELLS];
        for other in all.iter().filter(|&other| other != grid) {
            let shared = (0..CELLS).filter(|&cell| other.values()[cell] == grid.values()[cell]);
            is_loose[shared.map(|cell| 1 << cell).sum::<usize>()] = true;
        }
        let one_fewer = |set: usize| {
            (0..CELLS).map(move |cell| set & !(1 << cell)).filter(move |&smaller| smaller != set)
        };
        for set in (0..is_loose.len()).rev() {
            if is_loose[set] {
                for smaller in one_fewer(set) {
                    is_loose[smaller] = true;
                }
            }
        }
        let pinning = (0..is_loose.len()).filter(|&set| !is_loose[set]);
        let minimal = pinning.clone().filter(|&set| one_fewer(set).all(|less| is_loose[less]));
        let minimal = minimal.map(|set| set as ClueSet).collect();
        Self { grid: grid.clone(), pinning: pinning.count(), minimal }
    }

    /// The number of clues in each minimal puzzle of this one labelling.
    pub fn clue_counts(&self) -> impl Iterator<Item = usize> {
        self.minimal.iter().map(|set| set.count_ones() as usize)
    }

    /// Up to `count` minimal puzzles of the grids, with their answers. Each has a pattern of its
    /// own on its grid, and shuffled digits.
    pub fn draw(
        grids: &[&Self],
        clues: Option<usize>,
        count: usize,
        rng: &mut Rng,
    ) -> Vec<(Partial, Grid)> {
        let mut all: Vec<(&Grid, ClueSet)> = (grids.iter())
            .flat_map(|small| small.minimal.iter().map(|&set| (&small.grid, set)))
            .filter(|(_, set)| clues.is_none_or(|clues| set.count_ones() as usize == clues))
            .collect();
        rng.shuffle(&mut all);
        let puzzle = |(grid, set): (&Grid, ClueSet)| {
            let digits = rng.permutation(SIZE);
            let answer = grid.map(|&digit| digits[usize::from(digit) - 1] as Digit + 1);
            let given = |cell: Cell| (set >> cell.index(SIZE) & 1 == 1).then(|| answer[cell]);
            (Partial::from_fn(SIZE, given), answer)
        };
        all.into_iter().take(count).map(puzzle).collect()
    }
}

/// All grids, in rising order.
pub fn all_grids() -> Vec<Grid> {
    let grow = |boards: Vec<Partial>, cell: Cell| {
        let tries = boards.iter().flat_map(|board| {
            (1..=SIZE as Digit).map(move |digit| {
                let mut next = board.clone();
                next[cell] = Some(digit);
                next
            })
        });
        tries.filter(|board| Houses::boxed(BOX).clashes(board).is_empty()).collect()
    };
    let boards = Cell::all(SIZE).fold(vec![Partial::filled(SIZE, None)], grow);
    boards.iter().filter_map(Partial::complete).collect()
}

/// The grid with its digits renamed so that the first row is in order.
fn normalised(grid: &Grid) -> Grid {
    let first_row = &grid.values()[..SIZE];
    grid.map(|digit| first_row.iter().take_while(|&other| other != digit).count() as Digit + 1)
}

/// The grids that differ by more than the names of their digits.
pub fn small_grids() -> Vec<SmallGrid> {
    let all = all_grids();
    let normal = all.iter().filter(|&grid| normalised(grid) == *grid);
    normal.map(|grid| SmallGrid::new(grid, &all)).collect()
}

/// The least grid that swaps of rows, of bands and of the two axes can make of this one.
fn family_head(grid: &Grid) -> Grid {
    let mut family = BTreeSet::from([grid.clone()]);
    let mut fresh = vec![grid.clone()];
    while let Some(grid) = fresh.pop() {
        let with_rows = |rows: [usize; SIZE]| {
            Grid::from_fn(SIZE, |cell| grid[Cell::new(rows[cell.row()], cell.col())])
        };
        let moved = [
            with_rows([1, 0, 2, 3]),
            with_rows([2, 3, 0, 1]),
            grid.transformed(Transform::Transpose),
        ];
        fresh.extend(moved.iter().map(normalised).filter(|next| family.insert(next.clone())));
    }
    family.pop_first().expect("the grid is in its own family")
}

fn measure(_: &Context) -> Result<Report, Error> {
    let (grids, small) = (all_grids().len(), small_grids());
    let labellings = grids / small.len();
    let mut each = Table::new(
        "The grids whose first row is in order",
        &["Grid", "Rows", "Family", "Clue sets with one answer", "Minimal puzzles"],
    );
    let (mut minimal, mut heads, mut pinning) = (Histogram::default(), Vec::new(), 0);
    for (one, number) in small.iter().zip(1_usize..) {
        let head = family_head(&one.grid);
        if !heads.contains(&head) {
            heads.push(head.clone());
        }
        let family = heads.iter().take_while(|&known| *known != head).count() + 1;
        let rows = one.grid.rows().map(|row| row.iter().map(Digit::to_string).collect::<String>());
        each.push(row![
            number,
            rows.collect::<Vec<_>>().join(" "),
            family,
            one.pinning,
            one.minimal.len()
        ]);
        for clues in one.clue_counts() {
            minimal.add(clues, labellings as u64);
        }
        pinning += one.pinning * labellings;
    }
    let mut totals = Table::new("The census", &["What", "How many"]);
    let mut report = Report::default();
    for (what, key, count) in [
        ("Grids", "grids", grids),
        ("Up to relabelling", "up_to_relabelling", small.len()),
        ("Up to all symmetries", "up_to_symmetry", heads.len()),
        ("Clue sets with one answer", "unique_clue_sets", pinning),
    ] {
        totals.push(row![what, count]);
        report.set(key, count);
    }
    totals.push(row!["Minimal puzzles", minimal.total()]);
    let mut by_clues = Table::new("Minimal puzzles by clues", &["Clues", "Minimal puzzles"]);
    for (&clues, &puzzles) in &minimal.0 {
        by_clues.push(row![clues, puzzles]);
    }
    report.set("minimal_puzzles", &minimal.0);
    report.meaning = format!(
        "There are only {} different 4x4 grids once the digits are renamed, yet {} minimal \
         puzzles, with {} clues: enough for a children's sheet that never repeats.",
        small.len(),
        Count(minimal.total()),
        words::or(minimal.0.keys())
    );
    let title = "Minimal puzzles";
    report.plots.push(by_clues.plot(title, "Puzzles", Style::Bars, &["Minimal puzzles"]));
    Ok(Report { tables: vec![totals, by_clues, each], ..report })
}
