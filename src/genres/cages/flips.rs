//! Intercalates that no cage notices: each is a second answer, found without a search.

use super::cage::Filling;
use super::{Cage, CagePuzzle, CageRules};
use crate::engine::latin::Intercalate;
use crate::engine::{Cell, Fact, Grid, Miss, Op, Swap};

/// The cage's numbers once the intercalate is flipped.
fn after(cage: &Cage, square: &Grid, flip: Intercalate) -> Filling {
    let both = square[flip.0[0]] ^ square[flip.0[1]];
    let digit =
        |cell: &Cell| if flip.0.contains(cell) { square[*cell] ^ both } else { square[*cell] };
    cage.cells.iter().map(digit).collect()
}

pub fn misses(rules: &CageRules, cage: &Cage, square: &Grid, flip: Intercalate) -> bool {
    rules.accepts(cage, &after(cage, square, flip))
}

pub fn unnoticed(board: &CagePuzzle, answer: &Grid) -> Vec<Swap> {
    let (owners, rules) = (board.owners(), &board.rules);
    let swap = |flip: Intercalate| {
        let mut touched: Vec<usize> = flip.0.iter().filter_map(|&cell| owners[cell]).collect();
        touched.sort_unstable();
        touched.dedup();
        let cages = touched.into_iter().map(|index| &board.cages[index]);
        cages.clone().all(|cage| misses(rules, cage, answer, flip)).then(|| {
            let why = |cage: &Cage| {
                Fact::Misses(cage.clue(), why_missed(rules, cage, answer, flip))
                    .at(cage.cells.clone())
            };
            let free = Fact::Uncaged.at(flip.0.into_iter().filter(|&cell| owners[cell].is_none()));
            let reasons =
                cages.map(why).chain([free]).filter(|note| !note.cells.is_empty()).collect();
            Swap { cells: flip.0.to_vec(), other: flip.flipped(answer), reasons }
        })
    };
    rules.intercalates(answer).into_iter().filter_map(swap).collect()
}

fn why_missed(rules: &CageRules, cage: &Cage, square: &Grid, flip: Intercalate) -> Miss {
    let mut both = [cage.digits_in(square), after(cage, square, flip)];
    let same_way = |&op: &Op| both.iter().all(|numbers| rules.reaches(op, numbers, cage.target));
    let op = cage.printed_op().or_else(|| rules.ops.iter().find(same_way));
    let values = both.each_ref().map(|numbers| rules.values(numbers).into_vec());
    both.iter_mut().for_each(|numbers| numbers.sort_unstable());
    match op {
        _ if cage.target.is_none() => Miss::NoClue,
        _ if both[0] == both[1] && flip.0.iter().all(|it| cage.cells.contains(it)) => {
            Miss::HoldsAllFour
        }
        _ if both[0] == both[1] => Miss::HoldsBothDiagonals,
        Some(Op::Subtract) => Miss::SameDistance(values),
        Some(Op::Divide) => Miss::SameRatio(values),
        _ if cage.hides_sign() => Miss::NoSign(values),
        _ => Miss::SameTarget(values),
    }
}
