//! The search that learns, on boards too large for the plain enumerator.

use std::collections::BTreeSet;

use super::further_type;
use crate::engine::*;
use crate::genres::mixtures::built_clue_by_clue;
use crate::genres::{CALCUDOKU, KILLER, LATIN};
use crate::solver::cages::Prover;

fn count(board: &Board) -> usize {
    let answers = board.answers(usize::MAX, &mut Budget::thorough());
    let different = BTreeSet::from_iter(answers.found.iter().map(Grid::values));
    assert!(answers.exhaustive && different.len() == answers.found.len());
    different.len()
}

/// There are 576 Latin squares of order 4, and 161,280 of order 5.
#[test]
fn one_sign_halves_the_latin_squares() {
    for (size, squares) in [(4, 576), (5, 161_280)] {
        let mut board = Board::blank(LATIN, Houses::latin(size));
        let cells = vec![Cell::new(1, 1), Cell::new(1, 2)];
        board.add_further(Further::new(further_type("greater"), cells, Values::NONE)).unwrap();
        assert_eq!(count(&board), squares / 2);
    }
}

#[test]
fn what_is_learnt_from_one_question_loses_no_answer_of_the_next() {
    let mut conflicts = 0;
    for (kind, size, keys, seed) in [
        (LATIN, 7, ["anti_knight", "renban", "little_killer"], 1),
        (LATIN, 7, ["anti_king", "sandwich", "quad"], 2),
        (CALCUDOKU, 7, ["anti_knight", "arrow", "skyscraper"], 3),
        (KILLER, 9, ["anti_knight", "little_killer", "distinct"], 4),
    ] {
        let boards =
            built_clue_by_clue(kind, &Options::new(size), keys.map(further_type).into(), seed);
        for board in boards.skip(2).step_by(3).take(3) {
            let budget = &mut Budget::thorough();
            let mut learning = board.searcher(budget).unwrap();
            let mut plain = Prover::of(&board, budget).unwrap();
            let prefer = &Partial::filled(size, None);
            for cell in Cell::all(size).step_by(9) {
                let assumptions = &[(cell, Digits::up_to(2))];
                let query = Query { limit: 20, assumptions, prefer };
                let (ours, theirs) = (learning(query, budget), plain.solve(query, budget));
                assert_eq!(ours.found.len(), theirs.found.len(), "{keys:?} {cell}");
                assert!(ours.found.iter().all(|answer| board.is_solution(answer)));
                conflicts += ours.nodes;
            }
        }
    }
    assert!(conflicts > 2000, "only {conflicts} conflicts");
}

/// The four diagonals hold 32 cells. By the boxes that they cross, those make at most 198.
#[test]
fn little_killers_side_by_side_are_added_up() {
    let mut board = Board::blank(crate::genres::SUDOKU, Houses::boxed(BoxShape::usual(9).unwrap()));
    for line in 7..=10 {
        let cells = Cell::all(9).filter(|cell| cell.row() + cell.col() == line).collect();
        board
            .add_further(Further::new(further_type("little_killer"), cells, Values::one(50)))
            .unwrap();
    }
    assert_eq!(board.answers(1, &mut Budget::thorough()), Answers::none());
}
