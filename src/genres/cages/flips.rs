//! Intercalates that no cage notices: each is a second answer, found without a search.

use super::board::Calcudoku;
use super::cage::{Cage, Numbers, result};
use super::fillings::spell;
use crate::engine::genre::{Op, Remark, Swap};
use crate::engine::grid::{Cell, Grid};
use crate::engine::latin::{Intercalate, intercalates};
use crate::text::words::capitalised;

/// The cage's numbers once the intercalate is flipped.
fn after(cage: &Cage, square: &Grid, flip: Intercalate) -> Numbers {
    let both = square[flip.0[0]] ^ square[flip.0[1]];
    let digit =
        |cell: &Cell| if flip.0.contains(cell) { square[*cell] ^ both } else { square[*cell] };
    cage.cells.iter().map(digit).collect()
}

pub fn misses(cage: &Cage, square: &Grid, flip: Intercalate, long_minus_divide: bool) -> bool {
    cage.accepts(&after(cage, square, flip), long_minus_divide)
}

pub fn surviving(board: &Calcudoku, answer: &Grid) -> Vec<Swap> {
    let owners = board.owners();
    let swap = |flip: Intercalate| {
        let mut touched: Vec<usize> = flip.0.iter().filter_map(|&cell| owners[cell]).collect();
        touched.sort_unstable();
        touched.dedup();
        let cages = touched.into_iter().map(|index| &board.cages[index]);
        cages.clone().all(|cage| misses(cage, answer, flip, board.long_minus_divide)).then(|| {
            let mut reasons: Vec<Remark> =
                cages.map(|cage| why_missed(cage, answer, flip)).collect();
            let free: Vec<Cell> =
                flip.0.into_iter().filter(|&cell| owners[cell].is_none()).collect();
            if !free.is_empty() {
                reasons.push(Remark::at(
                    format!("No cage holds {}.", crate::engine::grid::name_cells(&free)),
                    free,
                ));
            }
            Swap { cells: flip.0.to_vec(), other: flip.flipped(answer), reasons }
        })
    };
    intercalates(answer).into_iter().filter_map(swap).collect()
}

fn why_missed(cage: &Cage, square: &Grid, flip: Intercalate) -> Remark {
    let (mut before, mut after) = (cage.numbers_in(square), after(cage, square, flip));
    let same_way = |op| [&before, &after].iter().all(|numbers| result(op, numbers) == cage.target);
    let op = cage.printed_op().or_else(|| Op::ALL.into_iter().find(|&op| same_way(op)));
    let change = format!("({}) and ({})", spell(&before), spell(&after));
    before.sort_unstable();
    after.sort_unstable();
    let why = match op {
        _ if cage.target.is_none() => "has no clue".to_owned(),
        _ if before == after && flip.0.iter().all(|cell| cage.cells.contains(cell)) => {
            "holds all four cells, so its numbers only change places".to_owned()
        }
        _ if before == after => {
            "holds one cell from each diagonal, so its numbers only change places".to_owned()
        }
        Some(Op::Subtract) => format!("sees the same distance in {change}"),
        Some(Op::Divide) => format!("sees the same ratio in {change}"),
        _ => format!("shows no sign, and {change} both reach its target"),
    };
    Remark::at(format!("{} {why}.", capitalised(&cage.to_string())), cage.cells.to_vec())
}
