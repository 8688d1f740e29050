//! Large cages, which the prover takes as equations.

use super::variants::variant_cuts;
use super::*;

/// The board with one cage grown to at least so many cells, if its rules allow that, and with a
/// sum or a product that is true of the draft but for `error`.
fn grown(mut board: Board, cells: usize, error: Target, rng: &mut Rng) -> Board {
    let (size, square) = (board.size(), board.draft.digits.complete().unwrap());
    let mut giant = board.clues.cages.swap_remove(rng.below(board.clues.cages.len())).cells;
    for _ in 0..40 {
        let place = rng.below(board.clues.cages.len());
        let joined = [&giant[..], &board.clues.cages[place].cells].concat();
        let digits = Digits::from_iter(joined.iter().map(|&cell| square[cell]));
        let is_allowed = board.kind != KILLER || digits.len() == joined.len();
        if giant.len() < cells.min(size * size / 2 + 4) && is_allowed && pieces(&joined).len() == 1
        {
            giant.extend(board.clues.cages.swap_remove(place).cells);
        }
    }
    let ops = if board.kind == KILLER { [Op::DistinctSum; 2] } else { [Op::Add, Op::Multiply] };
    let mut cage = Cage::new(giant, rng.pick(&ops), None);
    let truth = board.rules.result(cage.op.unwrap_or(Op::Add), &cage.digits_in(&square));
    cage.target = truth.map(|truth| truth + error);
    // The enumerator tries a power in every order of the cells.
    cage.hidden = cage.has_sign() && !board.rules.ops.contains(Op::Power) && rng.chance(1, 5);
    board.without_draft().with_cages([board.clues.cages, vec![cage]].concat())
}

#[test]
fn large_cages_have_the_answers_of_a_plain_enumerator() {
    let (rng, mut counts) = (&mut Rng::new(1), [0; 3]);
    let boards =
        cuts(&[4], 1800).chain(cuts(&[5], 60)).chain(variant_cuts(400).filter(|it| it.size() < 6));
    for board in boards.filter(|board| board.clues.cages.len() > 3) {
        let (cells, error) = (5 + rng.below(5), rng.pick(&[0, 0, 0, 0, 1, -2]).unwrap());
        let board = grown(board, cells, error, rng);
        let answers = enumerate(&board);
        assert_eq!(all_answers(&board), answers, "{board:?}");
        counts[answers.len().min(2)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn assumptions_leave_no_trace_on_the_next_question() {
    let (rng, budget) = (&mut Rng::new(2), &mut Budget::thorough());
    for board in cuts(&[5], 30).map(|board| grown(board, 9, 0, rng)) {
        let (answers, prefer) = (enumerate(&board), &Partial::filled(5, None));
        let mut searcher = board.searcher(budget).unwrap();
        for (cell, digit) in Cell::all(5).zip((1..=5).cycle()) {
            let assumptions = &[(cell, Digits::only(digit))];
            let found = searcher(Query { limit: usize::MAX, assumptions, prefer }, budget).found;
            assert_eq!(found.len(), answers.iter().filter(|it| it[cell] == digit).count());
        }
    }
}

/// The search restarts many times on the way.
#[test]
fn restarts_neither_lose_nor_repeat_an_answer() {
    let mut answers = all_answers(&blank(5));
    assert_eq!(answers.len(), 161_280);
    answers.dedup();
    assert_eq!(answers.len(), 161_280);
}

#[test]
fn bold_boards_are_decided() {
    let rng = &mut Rng::new(3);
    for board in cuts(&[8, 9], 20).map(|board| board.hiding(|_| false)) {
        let board = grown(grown_keeping_draft(board, rng), 20, 0, rng);
        let verdict = board.verdict(&mut Budget::thorough());
        assert!(!verdict.answers().is_empty(), "{board:?}");
        assert!(verdict.answers().iter().all(|answer| board.is_solution(answer)));
    }
}

fn grown_keeping_draft(board: Board, rng: &mut Rng) -> Board {
    Board { draft: board.draft.clone(), ..grown(board, 12, 0, rng) }
}
