//! Intercalates that no cage notices: each is a second answer, found without a search.

use crate::engine::latin::Intercalate;
use crate::engine::{Board, Cage, Cell, Fact, Filling, Grid, Miss, Note, Op, Rules};

/// The cage's numbers once the intercalate is flipped.
fn after(cage: &Cage, square: &Grid, flip: Intercalate) -> Filling {
    let both = square[flip.0[0]] ^ square[flip.0[1]];
    let digit =
        |cell: &Cell| if flip.0.contains(cell) { square[*cell] ^ both } else { square[*cell] };
    cage.cells.iter().map(digit).collect()
}

pub fn misses(rules: &Rules, cage: &Cage, square: &Grid, flip: Intercalate) -> bool {
    rules.accepts(cage, &after(cage, square, flip))
}

/// Why each cage that touches the cells, in which two answers differ, holds in both.
pub fn reasons(board: &Board, cells: &[Cell], answers: [&Grid; 2]) -> Vec<Note> {
    let mut reasons = Vec::new();
    for cage in board.cages().iter().filter(|cage| cells.iter().any(|it| cage.cells.contains(it))) {
        let miss = why_missed(&board.rules, cage, cells, answers);
        reasons.push(Fact::Misses(cage.clue(), miss).at(cage.cells.clone()));
    }
    let uncaged = Fact::Uncaged.at(cells.iter().copied().filter(|&it| board.cage_at(it).is_none()));
    if board.kind.has_cages() && !uncaged.cells.is_empty() {
        reasons.push(uncaged);
    }
    reasons
}

fn why_missed(rules: &Rules, cage: &Cage, cells: &[Cell], answers: [&Grid; 2]) -> Miss {
    let mut both = answers.map(|answer| cage.digits_in(answer));
    let same_way = |&op: &Op| both.iter().all(|numbers| rules.reaches(op, numbers, cage.target));
    let op = cage.printed_op().or_else(|| rules.ops.iter().find(same_way));
    let values = both.each_ref().map(|numbers| rules.values(numbers).into_vec());
    for numbers in &mut both {
        numbers.sort_unstable();
    }
    match op {
        _ if cage.target.is_none() => Miss::NoClue,
        _ if both[0] == both[1] && cells.iter().all(|cell| cage.cells.contains(cell)) => {
            Miss::HoldsWholeSwap
        }
        _ if both[0] == both[1] => Miss::SameNumbers,
        Some(Op::Subtract) => Miss::SameDistance(values),
        Some(Op::Divide) => Miss::SameRatio(values),
        _ if cage.hides_sign() => Miss::NoSign(values),
        _ => Miss::SameTarget(values),
    }
}
