//! Verdicts, techniques and flips.

use super::*;
use crate::solver::cages::kernel::TECHNIQUES;
use crate::text::Explainer;

#[test]
fn the_solver_finds_the_answers_of_a_plain_enumerator() {
    let mut outcomes = Vec::new();
    for (mut board, turn) in cuts(&[3, 4, 5, 6], 400).zip(0_usize..) {
        if turn % 3 == 0 {
            let spoilt = turn % board.clues.cages.len();
            board.clues.cages[spoilt].target =
                board.clues.cages[spoilt].target.map(|target| target + 1);
        }
        assert_eq!(all_answers(&board), enumerate(&board), "{board:?}");
        outcomes.push(board.verdict(&mut Budget::thorough()).outcome());
    }
    assert!(
        [Outcome::None, Outcome::Unique, Outcome::Several]
            .iter()
            .all(|outcome| outcomes.contains(outcome))
    );
}

/// Each board is solved right after one with the same cages, so a table shared in error would show.
#[test]
fn other_numbers_and_operations_are_only_data() {
    for usual in cuts(&[4, 5], 120) {
        let (size, answer) = (usual.size(), usual.solution().unwrap());
        let numbers = [2, 3, 4, 6, 11].into_iter().take(size);
        let mut other = usual.clone();
        other.rules.houses.alphabet = Alphabet::new(numbers, 0);
        let mut relabelled = other.clone();
        for cage in &mut relabelled.clues.cages {
            let numbers = cage.digits_in(&answer);
            cage.op = cage
                .op
                .map(|op| if other.rules.result(op, &numbers).is_some() { op } else { Op::Add });
            cage.target = other.rules.result(cage.op.unwrap_or(Op::Add), &numbers);
        }
        assert!(relabelled.is_solution(&answer));
        let mut products = usual.hiding(|_| true);
        products.rules.ops = Ops::only(Op::Multiply);
        for board in [&usual, &other, &relabelled, &usual.hiding(|_| true), &products] {
            assert_eq!(all_answers(board), enumerate(board), "{board:?}");
        }
    }
}

#[test]
fn giant_cages_lose_and_invent_no_answer() {
    for (board, turn) in cuts(&[5], 24).zip(0..) {
        let giant: Vec<Cell> = Cell::all(5).skip(7).collect();
        let mut board = board.edit(&Edit::Drag(giant), Symmetry::None).unwrap();
        let sign = ["+", "x"][turn % 2].into();
        board = board
            .edit(&Edit::Clue(CluePosition::Cell(Cell::new(4, 4)), sign), Symmetry::None)
            .unwrap();
        assert_eq!(all_answers(&board), enumerate(&board), "{board:?}");
    }
}

#[test]
fn an_empty_board_has_the_published_number_of_answers() {
    assert_eq!(all_answers(&blank(4)).len(), 576);
}

#[test]
fn no_technique_removes_a_true_value() {
    let mut used = Vec::new();
    // The rarer patterns need boards that have been made hard.
    let hard = Options { difficulty: Some(Grade::Hard), ..Options::new(8) };
    let made = (0..400).map(|seed| Board::generated(CALCUDOKU, &hard, seed).unwrap().0);
    for board in cuts(&[4, 5, 6, 7, 8], 400).chain(made) {
        let answers = board.answers(20, &mut Budget::thorough()).found;
        for step in board.path(&mut Budget::thorough()).unwrap().steps {
            for &(cell, lost) in &step.removed {
                assert!(answers.iter().all(|answer| !lost.contains(answer[cell])), "{step:?}");
            }
            let sentence = Explainer::new(&board.puzzle()).step(&step).to_string();
            assert!(!sentence.contains("a rule would break"), "a probe must name its clash");
            used.push(step.difficulty.technique);
        }
    }
    assert_eq!(TECHNIQUES.iter().find(|technique| !used.contains(technique)), None);
}

#[test]
fn the_steps_and_the_fixpoints_agree_however_the_board_is_turned() {
    for (board, turn) in cuts(&[4, 5, 6, 7], 400).zip(Transform::ALL.into_iter().cycle()) {
        let budget = &mut Budget::thorough();
        let path = board.path(budget).unwrap();
        assert_eq!(board.grade(budget), Ok(path.rating.grade));
        assert_eq!(board.puzzle().transformed(turn).grade(budget), Ok(path.rating.grade));
        assert_eq!(board.fixpoint(Grade::Expert, budget), Ok(path.after(usize::MAX)));
    }
}

#[test]
fn a_board_with_a_surviving_flip_is_never_unique() {
    let mut seen = 0;
    for board in cuts(&[4, 5, 6], 300) {
        let answers = enumerate(&board);
        let flips = board.flips(&answers[0]);
        let survivors = intercalates(&answers[0])
            .into_iter()
            .filter(|flip| answers.contains(&flip.flipped(&answers[0])));
        assert_eq!(flips.len(), survivors.count());
        for flip in flips {
            assert!(answers.contains(&flip.other) && !flip.reasons.is_empty());
            assert_eq!(board.verdict(&mut Budget::thorough()).outcome(), Outcome::Several);
            seen += 1;
        }
    }
    assert!(seen > 50);
}

#[test]
fn hiding_a_sign_never_removes_an_answer() {
    for board in cuts(&[4, 5, 6], 150).map(|board| board.hiding(|_| false)) {
        let hidden = all_answers(&board.hiding(|_| true));
        assert!(all_answers(&board).iter().all(|answer| hidden.contains(answer)));
    }
}

#[test]
fn a_search_that_runs_out_is_undecided() {
    let (board, _) = generated(&Options { ceiling: Grade::Guess, ..Options::new(8) }, 1);
    assert_eq!(board.verdict(&mut Budget::new(500)), Verdict::Undecided);
}
