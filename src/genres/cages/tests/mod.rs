//! Calcudoku against a plain enumerator that shares no code with the solver.

mod editing;
mod setting;
mod solving;

use super::*;
use crate::engine::latin::{intercalates, sample};
use crate::engine::*;
use crate::genres::testing::Concrete;

fn plainly_holds(board: &Calcudoku, cage: &Cage, grid: &[u8]) -> bool {
    let mut numbers: Vec<u128> = cage
        .cells
        .iter()
        .map(|cell| {
            board.rules.houses.alphabet.values()[usize::from(grid[cell.index(board.size())])].into()
        })
        .collect();
    numbers.sort_unstable();
    let (top, target) = (numbers.pop().unwrap(), u128::from(cage.target.unwrap()));
    let (sum, product) = (numbers.iter().sum::<u128>(), numbers.iter().product::<u128>());
    let is_short = numbers.len() == 1 || board.rules.long_minus_divide;
    let may = |op| {
        (board.rules.ops.contains(op) || numbers.is_empty())
            && (cage.hidden || cage.op.is_none_or(|printed| printed == op))
    };
    (may(Op::Add) && top + sum == target)
        || (may(Op::Multiply) && top * product == target)
        || (may(Op::Subtract) && is_short && top == target + sum)
        || (may(Op::Divide) && is_short && top == target * product)
}

/// Every answer, by filling the cells in reading order.
fn enumerate(board: &Calcudoku) -> Vec<Grid> {
    fn extend(board: &Calcudoku, grid: &mut Vec<u8>, found: &mut Vec<Grid>) {
        let (size, next) = (board.size(), grid.len());
        if next == size * size {
            return found.push(Grid::from_values(size, grid.clone()));
        }
        let ending =
            board.cages.iter().find(|cage| cage.cells.last() == Some(&Cell::at(next, size)));
        for digit in 1..=size as u8 {
            let in_row = grid[next - next % size..].contains(&digit);
            if !in_row && grid.iter().skip(next % size).step_by(size).all(|&above| above != digit) {
                grid.push(digit);
                if ending
                    .is_none_or(|cage| cage.target.is_none() || plainly_holds(board, cage, grid))
                {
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
fn cuts(sizes: &[usize], count: u64) -> impl Iterator<Item = Calcudoku> {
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

fn all_answers(board: &Calcudoku) -> Vec<Grid> {
    let mut answers = board.answers(usize::MAX, &mut Budget::thorough());
    assert!(answers.exhaustive);
    answers.found.sort();
    answers.found
}

fn generated(options: &Options, seed: u64) -> (Calcudoku, Grade) {
    Calcudoku::generated(CALCUDOKU, options, seed).unwrap()
}

fn blank(size: usize) -> Calcudoku {
    Calcudoku::of(CALCUDOKU.blank(size))
}

fn has_symmetry(board: &Calcudoku, symmetry: Symmetry) -> bool {
    let shapes =
        |board: &Calcudoku| board.cages.iter().map(|cage| cage.cells.clone()).collect::<Vec<_>>();
    symmetry
        .transforms()
        .iter()
        .all(|&turn| shapes(&Calcudoku::of(board.transformed(turn))) == shapes(board))
}
