use std::collections::HashMap;

use super::line::Line;
use super::search::Layout;
use super::*;
use crate::engine::*;
use crate::genres::tests::givens::{generated, path_is_sound, watched};

fn blank(size: usize) -> Board {
    Board::of(DOPPELBLOCK.blank(size))
}

/// An answer with some of its sums and a few of its cells.
pub fn random_board(size: usize, rng: &mut Rng) -> Board {
    let mut board = of_answer(&sample(size, rng));
    let (hidden, printed) = (rng.below(5), rng.below(3));
    board.conceal(&Vec::from_iter(
        board.line_positions().into_iter().filter(|_| rng.chance(hidden, 10)),
    ));
    board.reveal(&Vec::from_iter(
        board.cell_positions().into_iter().filter(|_| rng.chance(printed, 12)),
    ));
    board
}

fn dealt(board: &Board) -> Vec<Grid> {
    let mut grids = Vec::new();
    reference::for_each_answer(board, |grid| grids.push(grid.clone()));
    grids.sort();
    grids
}

#[test]
fn the_plain_engine_meets_the_counts_of_latin_squares() {
    for (size, grids, squares) in [(4, 216, 576), (5, 66_240, 161_280)] {
        let all = dealt(&blank(size));
        assert_eq!(
            (all.len(), all.iter().map(|grid| 1 << block_cycles(grid)).sum()),
            (grids, squares)
        );
    }
}

#[test]
fn the_two_engines_agree() {
    let mut rng = Rng::new(1);
    for size in [4, 5].repeat(150).into_iter().chain([6; 12]) {
        let mut board = random_board(size, &mut rng);
        if size == 6 {
            board.reveal(&board.line_positions());
        }
        if rng.chance(1, 3) {
            board.clues.sums[rng.below(2 * size)] = Some(rng.below(8) as u32);
        }
        let mut answers = board.answers(usize::MAX, &mut Budget::thorough());
        answers.found.sort();
        assert!(answers.exhaustive);
        assert_eq!(answers.found, dealt(&board));
    }
}

#[test]
fn the_sampler_is_uniform_over_the_216_grids_of_order_4() {
    let chi_square = |draw: fn(&mut Rng) -> Grid| {
        let (mut rng, mut seen) = (Rng::new(2), HashMap::<Grid, f64>::new());
        for _ in 0..216 * 100 {
            *seen.entry(draw(&mut rng)).or_default() += 1.0;
        }
        assert_eq!(seen.len(), 216);
        seen.values().map(|count| (count - 100.0).powi(2) / 100.0).sum::<f64>()
    };
    // 215 degrees of freedom: 285 is passed about once in a thousand runs.
    assert!(chi_square(|rng| sample(4, rng)) < 285.0);
    assert!(chi_square(|rng| paint(&crate::engine::latin::sample(4, rng))) > 285.0);
}

#[test]
fn no_technique_removes_a_true_value() {
    let mut rng = Rng::new(3);
    for size in (4..=7).cycle().take(48) {
        let board = random_board(size, &mut rng);
        let answer = board.solution().unwrap();
        let budget = &mut Budget::thorough();
        for techniques in
            TECHNIQUES
                .chunks(1)
                .chain([&[Technique::Line, Technique::Bounds, Technique::Probe][..]])
        {
            let left = ablation::fixpoint(&board, techniques, budget).unwrap().candidates;
            assert!(
                answer.iter().all(|(cell, symbol)| left[cell].contains(symbol)),
                "{techniques:?}"
            );
        }
        path_is_sound(&board, &answer);
        if size < 7 {
            assert_eq!(
                ablation::fixpoint(&board, &TECHNIQUES, budget).unwrap().candidates,
                board.fixpoint(Grade::Expert, budget).unwrap()
            );
        }
    }
}

#[test]
fn gac_keeps_just_what_whole_fillings_use() {
    let mut rng = Rng::new(4);
    for size in (4..=12).cycle().take(900) {
        let board = random_board(size, &mut rng);
        let symbols = board.houses().alphabet.digits();
        let mut some = |&symbol| {
            Digits::from_bits((rng.bits() & rng.bits()) as u32) & symbols | Digits::only(symbol)
        };
        let state: Vec<Digits> = board.solution().unwrap().values().iter().map(&mut some).collect();
        let line = Layout::of(&board).read(&state, 0);
        for line in [line, Line { sum: Some(rng.below(20) as u32), ..line }] {
            let hunted = ablation::hunt(&line, &mut 0);
            assert_eq!(line.gac().map(|narrowed| narrowed.line), hunted);
            assert_eq!(line.weighed_gac().map(|narrowed| narrowed.line), hunted);
        }
    }
}

#[test]
fn a_sum_is_a_distance() {
    let lengths = [0, 1, 6, 15, 20, 21, 22].map(|sum| window_lengths(8, sum));
    assert_eq!(lengths, [vec![0], vec![1], vec![1, 2, 3], vec![3, 4, 5], vec![5], vec![6], vec![]]);
}

#[test]
fn every_grade_is_hit_exactly() {
    for (grade, seed) in Grade::FAIR.into_iter().zip(0..) {
        let difficulty = Some(grade);
        for (size, symmetry) in
            [(6, Symmetry::QuarterTurn), (7, Symmetry::None), (8, Symmetry::HalfTurn)]
        {
            generated(DOPPELBLOCK, &Options { difficulty, symmetry, ..Options::new(size) }, seed);
        }
        let clean: Board = generated(
            DOPPELBLOCK,
            &Options { difficulty, max_givens: Some(0), ..Options::new(7) },
            seed,
        );
        assert!(!clean.clues.sums.contains(&None));
    }
}

#[test]
fn dropped_sums_leave_only_needed_clues() {
    let board: Board = generated(
        DOPPELBLOCK,
        &Options { drop_sums: true, ceiling: Grade::Guess, ..Options::new(6) },
        5,
    );
    assert!(board.clues.sums.contains(&None));
    assert!(
        board
            .puzzle()
            .clue_values(&mut Budget::thorough())
            .iter()
            .all(|worth| worth.needed == Some(true))
    );
}

#[test]
fn an_impossible_request_says_what_fell_short() {
    let options = Options { difficulty: Some(Grade::Expert), ..Options::new(4) };
    let refusal = Board::generated(DOPPELBLOCK, &options, 1).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "No expert 4x4 Doppelblock was found: the unique boards met were all of other grades."
    );
}

#[test]
fn sums_follow_the_digits_unless_typed_or_locked() {
    let edited = |board: &Board, edit| board.edit(&edit, Symmetry::None).unwrap();
    let (row, middle) = (CluePosition::Row(0), Cell::new(0, 1));
    let mut board = blank(5);
    for edit in [
        Edit::Drag(vec![Cell::new(0, 0)]),
        Edit::Drag(vec![Cell::new(0, 2)]),
        Edit::Digit(middle, Some(3)),
    ] {
        assert_eq!(board.value_at(row), None);
        board = edited(&board, edit);
    }
    assert_eq!(board.value_at(row), Some(3));
    let after = |edit| edited(&edited(&board, edit), Edit::Digit(middle, Some(2))).value_at(row);
    assert_eq!(after(Edit::Digit(middle, None)), Some(2));
    assert_eq!(after(Edit::ToggleHidden(row)), None);
    assert_eq!(after(Edit::Clue(row, "5".into())), Some(5));
    assert_eq!(after(Edit::ToggleLock(Lock::Clue(row))), Some(3));
    assert!(
        edited(&board, Edit::Clue(row, "7".into())).impossible_clues()[0]
            .to_string()
            .contains("add up to only 6")
    );
}

#[test]
fn extreme_sums_draw_a_warning() {
    let mut board = blank(6);
    board.clues.sums = [0, 10, 0, 0, 10, 0, 0, 0, 5, 6, 3, 4].map(Some).into();
    assert!(
        board.facts(None)[1].to_string().starts_with("Extreme sums make poor puzzles: 8 of the 12")
    );
    assert_eq!(
        board.facts(Some(CluePosition::Row(1)))[0].cells,
        [Cell::new(1, 0), Cell::new(1, 5)]
    );
    board.clues.sums[..6].fill(Some(7));
    assert_eq!(board.facts(None).len(), 1);
}

#[test]
fn fill_keeps_the_pattern() {
    let options = Options::new(8);
    let (loose, _) = watched(&blank(8), Task::RandomiseAnswer, &options);
    let (filled, _) = watched(&loose, Task::Fill, &options);
    assert_eq!(filled.printed(), loose.printed());
    assert!(filled.verdict(&mut Budget::thorough()).is_unique());
}

#[test]
fn a_board_of_any_grade_keeps_its_first_answer_and_needs_few_trials() {
    let unbounded = Options { ceiling: Grade::Guess, ..Options::new(8) };
    for seed in 0..12 {
        let board = generated(DOPPELBLOCK, &Options::new(8), seed);
        assert_eq!(board.solution(), generated(DOPPELBLOCK, &unbounded, seed).solution());
        assert_eq!(board.needs_few_trials(&mut Budget::thorough()), Ok(true));
    }
}
