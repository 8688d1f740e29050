//! The solver and the setter against a plain enumerator that shares no code with them.

use super::solver::{Reach, Rung, Solver};
use super::*;
use crate::genre::{Op, Ops, Signs};
use crate::grid::Cell;
use crate::latin::{intercalates, sample};
use crate::solve::Outcome;

fn plainly_holds(board: &Calcudoku, cage: &Cage, grid: &[u8]) -> bool {
    let mut numbers: Vec<u128> =
        cage.cells.iter().map(|cell| grid[cell.index(board.size)].into()).collect();
    numbers.sort_unstable();
    let (top, target) = (numbers.pop().unwrap(), u128::from(cage.target.unwrap()));
    let (sum, product) = (numbers.iter().sum::<u128>(), numbers.iter().product::<u128>());
    let is_short = numbers.len() == 1 || board.long_minus_divide;
    let may = |op| cage.hidden || cage.op.is_none_or(|printed| printed == op);
    (may(Op::Add) && top + sum == target)
        || (may(Op::Multiply) && top * product == target)
        || (may(Op::Subtract) && is_short && top == target + sum)
        || (may(Op::Divide) && is_short && top == target * product)
}

/// Every answer, by filling the cells in reading order.
fn enumerate(board: &Calcudoku) -> Vec<Grid> {
    fn extend(board: &Calcudoku, grid: &mut Vec<u8>, found: &mut Vec<Grid>) {
        let (size, next) = (board.size, grid.len());
        if next == size * size {
            return found.push(Grid::from_values(size, grid.clone()));
        }
        let ending =
            board.cages.iter().find(|cage| cage.cells.last() == Some(&Cell::at(next, size)));
        for digit in 1..=size as u8 {
            let in_row = grid[next - next % size..].contains(&digit);
            if !in_row && grid.iter().skip(next % size).step_by(size).all(|&above| above != digit) {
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
fn cuts(sizes: &[usize], count: u64) -> impl Iterator<Item = Calcudoku> {
    (0..count).map(move |seed| {
        let rng = &mut Rng::new(seed);
        let options = Options {
            max_cage: 2 + rng.below(5),
            long_minus_divide: rng.chance(1, 3),
            signs: if rng.chance(1, 3) { Signs::Hidden } else { Signs::Shown },
            ops: if rng.chance(1, 4) { Ops::only(Op::Add) } else { Ops::ALL },
            ..Options::new(sizes[seed as usize % sizes.len()])
        };
        trials::random_cut(&sample(options.size, rng), &options, rng)
    })
}

fn all_answers(board: &Calcudoku) -> Vec<Grid> {
    let mut answers = board.answers(usize::MAX, &mut Budget::thorough());
    assert!(answers.exhaustive);
    answers.found.sort();
    answers.found
}

fn generated(options: &Options, seed: u64) -> (Calcudoku, Grade) {
    Calcudoku::generate(options, &mut Rng::new(seed), &mut Budget::thorough()).unwrap()
}

#[test]
fn the_solver_finds_the_answers_of_a_plain_enumerator() {
    let mut outcomes = Vec::new();
    for (mut board, turn) in cuts(&[3, 4, 5, 6], 400).zip(0_usize..) {
        if turn % 3 == 0 {
            let spoilt = turn % board.cages.len();
            board.cages[spoilt].target = board.cages[spoilt].target.map(|target| target + 1);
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

#[test]
fn giant_cages_lose_and_invent_no_answer() {
    for (board, turn) in cuts(&[5], 24).zip(0..) {
        let giant: Vec<Cell> = Cell::all(5).skip(7).collect();
        let mut board = board.apply(&Gesture::Drag(giant), Symmetry::None).unwrap();
        let sign = ["+", "x"][turn % 2].into();
        board =
            board.apply(&Gesture::Clue(Spot::Cell(Cell::new(4, 4)), sign), Symmetry::None).unwrap();
        assert_eq!(all_answers(&board), enumerate(&board), "{board:?}");
    }
}

#[test]
fn an_empty_board_has_the_published_number_of_answers() {
    assert_eq!(all_answers(&Calcudoku::blank(4)).len(), 576);
}

#[test]
fn no_rung_removes_a_true_value() {
    let mut used = Vec::new();
    for board in cuts(&[4, 5, 6, 7, 8], 400) {
        let answers = board.answers(20, &mut Budget::thorough()).found;
        for step in board.path(None, &mut Budget::thorough()).unwrap().steps {
            for (cell, lost) in step.removed {
                assert!(
                    answers.iter().all(|answer| !lost.contains(answer[cell])),
                    "{}",
                    step.sentence
                );
            }
            assert!(!step.sentence.contains("a contradiction"), "a probe must name its clash");
            used.push(step.rung);
        }
    }
    assert!(Rung::ALL.iter().all(|rung| used.contains(&rung.name())));
}

#[test]
fn the_steps_and_the_fixpoints_agree_however_the_board_is_turned() {
    for (board, turn) in cuts(&[4, 5, 6, 7], 400).zip(Transform::ALL.into_iter().cycle()) {
        let budget = &mut Budget::thorough();
        let path = board.path(None, budget).unwrap();
        assert_eq!(board.grade(budget), Ok(path.rating.grade));
        assert_eq!(board.transformed(turn).grade(budget), Ok(path.rating.grade));
        let mut solver = Solver::of(&board, budget).unwrap();
        solver.settle(Reach::up_to(Grade::Expert), budget).unwrap();
        assert_eq!(solver.candidates(), path.after(usize::MAX).values());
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
    for board in cuts(&[4, 5, 6], 150).map(|board| board.with_signs_hidden(false)) {
        let hidden = all_answers(&board.with_signs_hidden(true));
        assert!(all_answers(&board).iter().all(|answer| hidden.contains(answer)));
    }
}

#[test]
fn a_search_that_runs_out_is_undecided() {
    let (board, _) = generated(&Options { ceiling: Grade::Guess, ..Options::new(8) }, 1);
    assert_eq!(board.verdict(&mut Budget::new(500)), Verdict::Undecided);
}

#[test]
fn generated_banks_have_the_mean_intercalate_count_of_the_census() {
    const BOARDS: u64 = 1500;
    for (size, difficulty, census_mean) in [
        (6, None, 8.265_306),
        (6, Some(Grade::Easy), 8.265_306),
        (7, Some(Grade::Hard), 10.528_558),
    ] {
        let options =
            Options { difficulty, max_givens: difficulty.map(|_| 0), ..Options::new(size) };
        let count =
            |seed| intercalates(&generated(&options, seed).0.solution().unwrap()).len() as f64;
        let counts: Vec<f64> = (0..BOARDS).map(count).collect();
        let mean = counts.iter().sum::<f64>() / BOARDS as f64;
        let variance =
            counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / BOARDS as f64;
        assert!(
            (mean - census_mean).abs() < 3.0 * (variance / BOARDS as f64).sqrt(),
            "{size}: {mean}"
        );
    }
}

#[test]
fn the_generator_keeps_the_square_that_it_drew() {
    for difficulty in Grade::FAIR.map(Some).into_iter().chain([None]) {
        let (board, _) = generated(&Options { difficulty, ..Options::new(6) }, 9);
        assert_eq!(board.solution(), Some(sample(6, &mut Rng::new(9))));
    }
}

#[test]
fn every_option_is_met() {
    let mut refused = Vec::new();
    for seed in 0..160 {
        let rng = &mut Rng::new(seed);
        let options = Options {
            difficulty: rng
                .pick(&[
                    None,
                    Some(Grade::Easy),
                    Some(Grade::Medium),
                    Some(Grade::Hard),
                    Some(Grade::Expert),
                ])
                .unwrap(),
            symmetry: rng.pick(&Symmetry::ALL).unwrap(),
            signs: rng.pick(&Signs::ALL).unwrap(),
            ops: rng.pick(&["+-*/", "+-*/", "+", "*", "+-"]).unwrap().parse().unwrap(),
            max_cage: 3 + rng.below(3),
            max_givens: rng.pick(&[None, Some(9)]).unwrap(),
            max_target: rng.pick(&[None, Some(100)]).unwrap(),
            long_minus_divide: rng.chance(1, 4),
            ..Options::new(6)
        };
        let Ok((board, grade)) = Calcudoku::generate(&options, rng, &mut Budget::thorough()) else {
            refused.push(options);
            continue;
        };
        assert_eq!(enumerate(&board), [board.solution().unwrap()], "{options:?}");
        assert_eq!(board.rate(&mut Budget::thorough()).unwrap().grade, grade);
        assert!(options.difficulty.is_none_or(|wanted| wanted == grade) && grade < Grade::Guess);
        assert!(
            board.cages.iter().filter(|cage| cage.is_given()).count()
                <= options.max_givens.unwrap_or(36)
        );
        for (index, cage) in board.cages.iter().enumerate() {
            assert!(
                cage.cells.len() <= options.max_cage
                    && cage.target <= options.max_target.or(cage.target)
            );
            assert!(cage.op.is_none_or(|op| options.ops.contains(op)));
            match (options.signs, cage.printed_op()) {
                (Signs::Shown, _) => assert!(!cage.hidden),
                (Signs::Hidden, printed) => assert_eq!(printed, None),
                (Signs::Fewest, None) => {}
                (Signs::Fewest, Some(_)) => {
                    assert!(
                        enumerate(
                            &board.replacing(&[index], [Cage { hidden: true, ..cage.clone() }])
                        )
                        .len()
                            > 1
                    );
                }
            }
        }
        assert!(has_symmetry(&board, options.symmetry), "{options:?}");
    }
    // Some squares allow no expert board under the narrowest options.
    assert!(refused.len() <= 4, "{refused:?}");
}

pub(super) fn has_symmetry(board: &Calcudoku, symmetry: Symmetry) -> bool {
    let shapes =
        |board: &Calcudoku| board.cages.iter().map(|cage| cage.cells.clone()).collect::<Vec<_>>();
    symmetry.transforms().iter().all(|&turn| shapes(&board.transformed(turn)) == shapes(board))
}

#[test]
fn an_impossible_request_says_what_fell_short() {
    let attempt = |options| {
        Calcudoku::generate(&options, &mut Rng::new(1), &mut Budget::thorough()).unwrap_err().text
    };
    assert!(
        attempt(Options { difficulty: Some(Grade::Expert), max_cage: 1, ..Options::new(3) })
            .contains("easier than expert")
    );
    assert!(
        attempt(Options { max_givens: Some(0), max_cage: 2, ..Options::new(5) })
            .contains("one-cell cages")
    );
}
