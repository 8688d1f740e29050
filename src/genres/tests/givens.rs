//! Checks that hold for every genre with givens.

use crate::engine::*;
use crate::genres::{DOPPELBLOCK, SUDOKU};

const BOTH: [(Kind, usize); 2] = [(DOPPELBLOCK, 6), (SUDOKU, 9)];

/// No step removes a true value, and the three ways to grade a board agree.
pub fn path_is_sound(board: &Board, answer: &Grid) -> Grade {
    let budget = &mut Budget::thorough();
    let path = board.path(budget).unwrap();
    for step in &path.steps {
        assert!(step.removed.iter().all(|&(cell, gone)| !gone.contains(answer[cell])), "{step:?}");
        assert!(step.placed.iter().all(|&(cell, digit)| answer[cell] == digit), "{step:?}");
    }
    let grade = path.rating.grade;
    assert_eq!(board.rate(budget), Ok(path.rating));
    assert_eq!(board.grade(budget), Ok(grade));
    assert_eq!(board.puzzle().transformed(Transform::QuarterTurn).grade(budget), Ok(grade));
    assert_eq!(board.fixpoint(Grade::Expert, budget).unwrap(), path.after(path.steps.len()));
    grade
}

pub fn generated(kind: Kind, options: &Options, seed: u64) -> Board {
    let budget = &mut Budget::thorough();
    let (board, grade) =
        Board::generated(kind, options, seed).unwrap_or_else(|why| panic!("{why}"));
    let answer = board.solution().unwrap();
    let printed = board.without_draft();
    assert_eq!(printed.verdict(budget), Verdict::Unique(answer.clone()));
    assert_eq!(path_is_sound(&printed, &answer), grade);
    assert!(options.difficulty.map_or(grade <= options.ceiling, |wanted| grade == wanted));
    assert!(options.max_givens.is_none_or(|most| board.given_count() <= most));
    for &turn in options.symmetry.transforms() {
        assert_eq!(Board::of(board.puzzle().transformed(turn)).printed(), board.printed());
    }

    board
}

pub fn watched(board: &Board, task: Task, options: &Options) -> (Board, Vec<Frame>) {
    let mut frames = Vec::new();
    let (rng, budget) = (&mut Rng::new(7), &mut Budget::thorough());
    let work = &mut Work { rng, budget, recorder: Some(&mut |frame| frames.push(frame)) };
    let done =
        Board::of(board.run(task, options, work).unwrap_or_else(|why| panic!("{task:?}: {why}")));
    assert_eq!(board.task(task, options, 7).as_ref(), Ok(&done), "watching changed {task:?}");
    (done, frames)
}

fn is_unique(board: &Board) -> bool {
    board.verdict(&mut Budget::thorough()).is_unique()
}

#[test]
fn tasks_keep_locks() {
    for (kind, size) in BOTH {
        let options = Options::new(size);
        let mut board: Board = generated(kind, &options, 1);
        let (given, hidden, digit) = (Cell::new(0, 0), Cell::new(1, 2), Cell::new(2, 1));
        board.reveal(&[CluePosition::Cell(given)]);
        board.conceal(&[CluePosition::Cell(hidden)]);
        for lock in [
            Lock::Clue(CluePosition::Cell(given)),
            Lock::Clue(CluePosition::Cell(hidden)),
            Lock::Digit(digit),
        ] {
            board = board.edit(&Edit::ToggleLock(lock), Symmetry::None).unwrap();
        }
        board = watched(&board, Task::Repair, &options).0;
        for &task in kind.tasks {
            let (done, _) = watched(&board, task, &options);
            assert!(done.solution().is_some());
            assert_eq!(done.locks(), board.locks());
            assert_eq!(
                [given, hidden].map(|cell| done.clues.givens[cell]),
                [board.clues.givens[given], None]
            );
            assert_eq!(done.draft.locked_digits(), board.draft.locked_digits());
            assert!(task == Task::RandomiseAnswer || is_unique(&done), "{task:?}");
        }
    }
}

#[test]
fn repair_prints_where_answers_differ() {
    for (kind, size) in BOTH {
        let options = Options::new(size);
        let (loose, _) = watched(&Board::of(kind.blank(size)), Task::RandomiseAnswer, &options);
        let lines = loose.line_positions();
        let loose = loose.concealed(&lines[..lines.len() / 2]);
        let (repaired, frames) = watched(&loose, Task::Repair, &options);
        assert!(is_unique(&repaired));
        assert_eq!(repaired.solution(), loose.solution());
        let added: Vec<_> =
            frames.iter().filter(|frame| frame.event.kind() == StepKind::Add).collect();
        assert!(
            !added.is_empty()
                && added.iter().all(|frame| frame
                    .event
                    .evidence()
                    .contains(&frame.event.change().unwrap().cells()[0]))
        );
        assert_eq!(frames.last().unwrap().board, repaired.puzzle());
    }
}

#[test]
fn a_mistyped_clue_is_mended() {
    for (kind, size) in BOTH {
        let (options, budget) = (Options::new(size), &mut Budget::thorough());
        let mut mended = 0;
        for seed in 0..10 {
            let mut board = generated(kind, &options, seed).without_draft();
            let position = board.printed()[0];
            board.set_value(position, board.value_at(position).map(|value| value % 3 + 1));
            if board.verdict(budget) == Verdict::None {
                mended += 1;
                assert!(
                    board
                        .puzzle()
                        .fixes(&Verdict::None, &options, budget)
                        .iter()
                        .any(|fix| is_unique(&fix.board))
                );
                assert!(is_unique(&watched(&board, Task::Repair, &options).0));
                let drafted = Board { draft: generated(kind, &options, seed).draft, ..board };
                let fixes = drafted.puzzle().fixes(&Verdict::None, &options, budget);
                assert!(
                    fixes
                        .iter()
                        .all(|fix| !is_unique(&fix.board) || fix.board.solution().is_some())
                );
            }
        }
        assert!(mended > 1);
    }
}

#[test]
fn repair_keeps_the_limit_on_givens_or_says_how_many_it_needs() {
    let board = generated(SUDOKU, &Options::new(9), 1);
    let loose = board.concealed(&board.printed()[..3]).puzzle();
    let repair = |most| {
        let options = Options { max_givens: Some(most), ..Options::new(9) };
        loose.perform(
            Task::Repair,
            &options,
            &mut Work::new(&mut Rng::new(1), &mut Budget::thorough()),
        )
    };
    let repaired = repair(board.given_count()).unwrap();
    assert!(is_unique(&repaired) && repaired.given_count() <= board.given_count());
    assert_eq!(repaired.solution(), board.solution());
    assert!(repair(17).unwrap_err().to_string().contains("It can be repaired with 2"));
}

#[test]
fn the_fewest_givens_are_met_with_the_grade_and_the_symmetry() {
    for (kind, size, least, grade) in [
        (SUDOKU, 9, 38, Grade::Easy),
        (SUDOKU, 9, 30, Grade::Hard),
        (DOPPELBLOCK, 6, 4, Grade::Easy),
    ] {
        for (seed, symmetry) in (0..).zip([Symmetry::None, Symmetry::HalfTurn]) {
            let options = Options {
                min_givens: Some(least),
                difficulty: Some(grade),
                symmetry,
                ..Options::new(size)
            };
            assert!((least..least + 2).contains(&generated(kind, &options, seed).given_count()));
        }
    }
    let at_odds = Options { min_givens: Some(40), max_givens: Some(30), ..Options::new(9) };
    assert!(SUDOKU.validate(&at_odds).unwrap_err().to_string().contains("more than 30"));
}
