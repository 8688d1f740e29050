//! Calcudoku against a plain enumerator that shares no code with the solver.

mod editing;
mod proving;
mod setting;
mod solving;
mod variants;

use std::collections::BTreeSet;

use crate::engine::latin::{intercalates, sample};
use crate::engine::*;
use crate::genres::{CALCUDOKU, KILLER};
use crate::setter::RankedFix;
use crate::setter::partition::ablation;

fn orders(numbers: &[i128]) -> Vec<Vec<i128>> {
    let starting = |first: usize| {
        let rest = orders(&[&numbers[..first], &numbers[first + 1..]].concat());
        rest.into_iter().map(move |rest| [vec![numbers[first]], rest].concat())
    };
    if numbers.is_empty() {
        vec![Vec::new()]
    } else {
        (0..numbers.len()).flat_map(starting).collect()
    }
}

/// In this very order.
fn plainly_makes(op: Op, numbers: &[i128], target: i128) -> bool {
    let (first, rest) = (numbers[0], &numbers[1..]);
    let raised = |exponent: i128, &base: &i128| {
        ((base, exponent) != (0, 0)).then(|| base.saturating_pow(exponent.min(200) as u32))
    };
    match op {
        Op::Add | Op::DistinctSum => numbers.iter().sum::<i128>() == target,
        Op::Multiply => numbers.iter().product::<i128>() == target,
        Op::Subtract => {
            rest.iter().all(|&it| it <= first) && first - rest.iter().sum::<i128>() == target
        }
        Op::Divide => !rest.contains(&0) && first == target * rest.iter().product::<i128>(),
        Op::Modulo => rest.len() == 1 && rest[0] != 0 && first % rest[0] == target,
        Op::Power => rest.iter().try_fold(first, raised) == Some(target),
        Op::Or => numbers.iter().fold(0, |all, it| all | it) == target,
    }
}

fn plainly_holds(board: &Board, cage: &Cage, grid: &[u8]) -> bool {
    let value = |cell: &Cell| {
        board.houses().alphabet.numbers()[usize::from(grid[cell.index(board.size())]) - 1]
    };
    let numbers = Vec::from_iter(cage.cells.iter().map(value).map(i128::from));
    if board.kind == KILLER && BTreeSet::from_iter(&numbers).len() < numbers.len() {
        return false;
    }
    let Some(target) = cage.target else { return true };
    let is_short = numbers.len() == 2 || board.rules.long_minus_divide;
    let ops = match cage.op.filter(|_| !cage.hidden) {
        _ if numbers.len() == 1 => vec![Op::Add],
        Some(printed) => vec![printed],
        None => board
            .rules
            .ops
            .iter()
            .filter(|op| is_short || !matches!(op, Op::Subtract | Op::Divide))
            .collect(),
    };
    ops.into_iter().any(|op| match op {
        Op::Power => orders(&numbers).iter().any(|order| plainly_makes(op, order, target)),
        _ => (0..numbers.len()).any(|first| {
            plainly_makes(op, &[&numbers[first..], &numbers[..first]].concat(), target)
        }),
    })
}

/// Whether two cells share a row, a column, a region or a diagonal.
fn plainly_see(board: &Board, a: Cell, b: Cell) -> bool {
    let (layout, last) = (board.houses().geometry.layout(), board.size() - 1);
    let share_diagonal = [a, b].iter().all(|it| it.row() == it.col())
        || [a, b].iter().all(|it| it.row() + it.col() == last);
    a.shares_line(b)
        || layout.region_at(a).is_some_and(|it| layout.region_at(b) == Some(it))
        || (layout.has_diagonals && share_diagonal)
}

/// Every answer, by filling the cells in reading order.
pub fn enumerate(board: &Board) -> Vec<Grid> {
    fn extend(board: &Board, grid: &mut Vec<u8>, found: &mut Vec<Grid>) {
        let (size, next) = (board.size(), grid.len());
        if next == size * size {
            return found.push(Grid::from_values(size, grid.clone()));
        }
        let ending =
            board.clues.cages.iter().find(|cage| cage.cells.last() == Some(&Cell::at(next, size)));
        let cell = Cell::at(next, size);
        let given = board.clues.givens[cell];
        let seen = Digits::from_iter(
            (0..next).filter(|&it| plainly_see(board, cell, Cell::at(it, size))).map(|it| grid[it]),
        );
        for digit in (1..=size as u8).filter(|&digit| given.is_none_or(|given| given == digit)) {
            if !seen.contains(digit) {
                grid.push(digit);
                if ending.is_none_or(|cage| plainly_holds(board, cage, grid)) {
                    extend(board, grid, found);
                }
                grid.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(board, &mut Vec::new(), &mut found);
    found
}

/// Random cuts with every switch, of these sizes in turn.
fn cuts(sizes: &[usize], count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| {
        let rng = &mut Rng::new(seed);
        let options = Options {
            max_cage: 2 + rng.below(5),
            long_minus_divide: rng.chance(1, 3),
            signs: if rng.chance(1, 3) { Signs::Hidden } else { Signs::Shown },
            ops: if rng.chance(1, 4) { Ops::only(Op::Add) } else { Ops::BASIC },
            ..Options::new(sizes[seed as usize % sizes.len()])
        };
        ablation::random_cut(&sample(options.size, rng), &options, rng)
    })
}

pub fn all_answers(board: &Board) -> Vec<Grid> {
    let mut answers = board.answers(usize::MAX, &mut Budget::thorough());
    assert!(answers.exhaustive);
    answers.found.sort();
    answers.found
}

fn generated(options: &Options, seed: u64) -> (Board, Grade) {
    Board::generated(CALCUDOKU, options, seed).unwrap()
}

fn blank(size: usize) -> Board {
    Board::of(CALCUDOKU.blank(size))
}

fn has_symmetry(board: &Board, symmetry: Symmetry) -> bool {
    let shapes =
        |board: &Board| board.clues.cages.iter().map(|cage| cage.cells.clone()).collect::<Vec<_>>();
    symmetry
        .transforms()
        .iter()
        .all(|&turn| shapes(&Board::of(board.puzzle().transformed(turn))) == shapes(board))
}
