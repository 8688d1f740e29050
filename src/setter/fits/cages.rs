//! The clues that a cage could be given.

use std::collections::BTreeSet;

use crate::engine::{Board, Candidates, Cell, ClueKind, Filling, Op, Options, Target};

/// A cage with more sets of numbers than this is offered sums alone.
const MOST_SETS: usize = 20_000;

/// Every clue that the candidates and the options allow, and some that the shape does not.
pub fn clues(board: &Board, cell: Cell, within: &Candidates, options: &Options) -> Vec<ClueKind> {
    let cells = board.cage_at(cell).map_or(vec![cell], |cage| cage.cells.to_vec());
    let (rules, is_given) = (&board.rules, cells.len() == 1);
    let ops = rules.ops_for(cells.len()).iter().filter(|&op| is_given || options.ops.contains(op));
    let targets: BTreeSet<(Op, Target)> = match number_sets(&cells, within) {
        Some(sets) => ops
            .flat_map(|op| sets.iter().filter_map(move |set| Some((op, rules.result(op, set)?))))
            .collect(),
        None => {
            let ends = [crate::engine::Digits::lowest, crate::engine::Digits::highest];
            let [least, most] = ends.map(|end| {
                rules
                    .result(Op::Add, &Vec::from_iter(cells.iter().map(|&cell| end(within[cell]))))
                    .unwrap_or_default()
            });
            ops.filter(|&op| matches!(op, Op::Add | Op::DistinctSum))
                .flat_map(|op| (least..=most).map(move |sum| (op, sum)))
                .collect()
        }
    };
    let allowed =
        targets.into_iter().filter(|&(_, target)| options.allows_target(target, cells.len()));
    allowed
        .map(|(op, target)| ClueKind::Cage { target: Some(target), op: (!is_given).then_some(op) })
        .collect()
}

/// The ways to take a candidate from each cell, whatever their order.
fn number_sets(cells: &[Cell], within: &Candidates) -> Option<BTreeSet<Filling>> {
    cells.iter().try_fold(BTreeSet::from([Filling::new()]), |sets, &cell| {
        let longer = sets.iter().flat_map(|set| {
            within[cell].into_iter().map(|digit| {
                let mut set = set.clone();
                set.insert(set.partition_point(|&other| other < digit), digit);
                set
            })
        });
        Some(BTreeSet::from_iter(longer)).filter(|sets| sets.len() <= MOST_SETS)
    })
}
