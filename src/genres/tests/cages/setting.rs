//! The generator, and the tasks on a setter's own board.

use super::*;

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
            ops: rng
                .pick(&["+-*/", "+-*/", "+", "*", "+-"])
                .unwrap()
                .chars()
                .filter_map(Op::from_char)
                .collect(),
            max_cage: 3 + rng.below(3),
            max_givens: rng.pick(&[None, Some(9)]).unwrap(),
            max_target: rng.pick(&[None, Some(100)]).unwrap(),
            long_minus_divide: rng.chance(1, 4),
            ..Options::new(6)
        };
        let Ok((board, grade)) = Board::generated(CALCUDOKU, &options, seed) else {
            refused.push(options);
            continue;
        };
        assert_eq!(enumerate(&board), [board.solution().unwrap()], "{options:?}");
        assert_eq!(board.rate(&mut Budget::thorough()).unwrap().grade, grade);
        assert!(options.difficulty.is_none_or(|wanted| wanted == grade) && grade < Grade::Guess);
        assert!(
            board.clues.cages.iter().filter(|cage| cage.is_given()).count()
                <= options.max_givens.unwrap_or(36)
        );
        for (index, cage) in board.clues.cages.iter().enumerate() {
            assert!(
                cage.cells.len() <= options.max_cage
                    && cage.target <= options.max_target.map(Target::from).or(cage.target)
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

#[test]
fn an_impossible_request_says_what_fell_short() {
    let attempt = |options| Board::generated(CALCUDOKU, &options, 1).unwrap_err().to_string();
    assert!(
        attempt(Options { difficulty: Some(Grade::Expert), max_cage: 1, ..Options::new(3) })
            .contains("easier than expert")
    );
    assert!(
        attempt(Options { max_givens: Some(0), max_cage: 2, ..Options::new(5) })
            .contains("one-cell cages")
    );
    let turned =
        Options { symmetry: Symmetry::QuarterTurn, max_givens: Some(0), ..Options::new(7) };
    assert!(attempt(turned).contains("at least 5 cells"));
}

#[test]
fn repair_keeps_the_square_and_each_step_rules_out_a_second_answer() {
    for (board, seed) in cuts(&[4, 5, 6], 90).zip(0..) {
        let mut frames: Vec<Frame> = Vec::new();
        let mut watcher = |frame| frames.push(frame);
        let (rng, budget) = (&mut Rng::new(seed), &mut Budget::thorough());
        let repaired = board
            .run(
                Task::Repair,
                &Options { ceiling: Grade::Guess, ..Options::new(board.size()) },
                &mut Work { rng, budget, recorder: Some(&mut watcher) },
            )
            .unwrap();
        assert_eq!(enumerate(&Board::of(repaired.clone())), [board.solution().unwrap()]);
        assert_eq!(frames.last().unwrap().board, repaired);
        assert_eq!(frames.len() == 1, enumerate(&board).len() == 1);
        for pair in frames.windows(2) {
            let Event::Strengthened(change, obstacle) = &pair[1].event else { continue };
            let second = obstacle.second_answer().unwrap();
            assert!(pair[0].board.is_solution(second) && !pair[1].board.is_solution(second));
            assert!(change.cells().iter().any(|cell| obstacle.cells.contains(cell)));
        }
    }
}

#[test]
fn repair_mends_one_mistyped_clue_when_no_answer_is_stored() {
    for seed in 0..20 {
        let (board, _) = generated(&Options::new(5), seed);
        let mut mistyped = board.without_draft();
        mistyped.clues.cages[2].target = Some(997);
        let repaired = mistyped.task(Task::Repair, &Options::new(5), seed).unwrap();
        assert_eq!(enumerate(&repaired).len(), 1);
        let kept =
            repaired.clues.cages.iter().filter(|cage| board.clues.cages.contains(cage)).count();
        assert!(kept + 3 >= board.clues.cages.len());
    }
}

#[test]
fn repair_copes_with_a_locked_cage_whose_hidden_sign_is_false() {
    let row = |row, target| Cage {
        shape_locked: true,
        ..Cage::new([0, 1].map(|col| Cell::new(row, col)), Some(Op::Add), Some(target))
    };
    let mut board = Board::calcudoku(2, vec![Cage { hidden: true, ..row(0, 2) }, row(1, 3)]);
    board.draft = Draft::empty(2).with_answer(&Grid::from_values(2, vec![1, 2, 2, 1]));
    let refusal = board.task(Task::Repair, &Options::new(2), 1).unwrap_err();
    assert!(matches!(*refusal.kind, ErrorKind::LocksInTheWay(..)), "{refusal}");
}

#[test]
fn after_any_task_every_stored_sign_is_true_of_the_stored_answer() {
    let mut moved = 0;
    for (cut, seed) in cuts(&[4, 5], 120).zip(0..) {
        let mut board = cut.hiding(|_| true).without_draft();
        // Any sign may be stored under a hidden one.
        for cage in &mut board.clues.cages {
            cage.op = cage.op.and(Some(Op::Add));
        }
        for &task in CALCUDOKU.tasks {
            let Ok(done) = board.task(task, &Options::new(board.size()), seed) else { continue };
            let answer = done.solution().unwrap();
            let shown = done.hiding(|_| false);
            assert!(
                shown
                    .clues
                    .cages
                    .iter()
                    .all(|cage| cage.target.is_none()
                        || plainly_holds(&shown, cage, answer.values())),
                "{task:?}"
            );
            moved +=
                usize::from(task == Task::Repair && !board.hiding(|_| false).is_solution(&answer));
        }
    }
    assert!(moved > 5, "only {moved} repairs chose an answer that the old signs break");
}

#[test]
fn repair_keeps_to_the_ceiling() {
    for (board, seed) in cuts(&[6], 30).zip(0..) {
        let options = Options { ceiling: Grade::Easy, ..Options::new(6) };
        let repaired = board.task(Task::Repair, &options, seed).unwrap();
        assert_eq!(repaired.grade(&mut Budget::thorough()), Ok(Grade::Easy));
    }
}

#[test]
fn tighten_merges_cages_and_stays_under_its_ceiling() {
    for ceiling in Grade::ALL {
        let (board, _) = generated(
            &Options { difficulty: Some(Grade::Easy), max_cage: 2, ..Options::new(6) },
            3,
        );
        let tight = board.task(Task::Tighten, &Options { ceiling, ..Options::new(6) }, 3).unwrap();
        assert!(tight.clues.cages.len() < board.clues.cages.len());
        assert!(tight.grade(&mut Budget::thorough()).unwrap() <= ceiling);
        assert_eq!(enumerate(&tight), [board.solution().unwrap()]);
    }
}

#[test]
fn fill_keeps_the_shapes_and_hits_the_grade() {
    for (seed, difficulty) in
        (0..30).zip([None, Some(Grade::Medium), Some(Grade::Hard)].into_iter().cycle())
    {
        let (board, _) = generated(
            &Options { difficulty: Some(Grade::Medium), max_givens: Some(0), ..Options::new(6) },
            seed,
        );
        let shapes = board
            .clues
            .cages
            .iter()
            .map(|cage| Cage::new(cage.cells.clone(), None, None))
            .collect();
        let filled = Board::calcudoku(6, shapes)
            .task(Task::Fill, &Options { difficulty, ..Options::new(6) }, seed)
            .unwrap();
        assert!(
            filled.clues.cages.iter().map(|cage| &cage.cells).eq(board
                .clues
                .cages
                .iter()
                .map(|cage| &cage.cells))
        );
        assert_eq!(enumerate(&filled), [filled.solution().unwrap()]);
        assert!(
            difficulty.is_none_or(|wanted| filled.grade(&mut Budget::thorough()) == Ok(wanted))
        );
    }
}

#[test]
fn a_pattern_that_cannot_be_filled_names_its_loosest_cages() {
    let rows =
        (0..4).map(|row| Cage::new((0..4).map(|col| Cell::new(row, col)), None, None)).collect();
    let refusal = Board::calcudoku(4, rows).task(Task::Fill, &Options::new(4), 1).unwrap_err();
    assert!(
        refusal.to_string().contains("let a second answer through") && !refusal.cells.is_empty()
    );
}

#[test]
fn every_task_respects_locks_and_symmetry() {
    let options = Options { symmetry: Symmetry::HalfTurn, ..Options::new(6) };
    for seed in 0..8 {
        let (mut board, _) =
            generated(&Options { difficulty: Some(Grade::Easy), ..options.clone() }, seed);
        let (shape, clue, digit) = (Cell::new(0, 0), Cell::new(2, 4), Cell::new(4, 1));
        for lock in [Lock::Shape(shape), Lock::Clue(CluePosition::Cell(clue)), Lock::Digit(digit)] {
            board = board.edit(&Edit::ToggleLock(lock), Symmetry::None).unwrap();
        }
        for task in CALCUDOKU.tasks {
            let after = board.task(*task, &options, seed).unwrap();
            assert_eq!(
                after.cage_at(shape).unwrap().cells,
                board.cage_at(shape).unwrap().cells,
                "{task:?}"
            );
            assert_eq!(after.cage_at(clue), board.cage_at(clue), "{task:?}");
            assert_eq!(after.draft.locked_digits(), board.draft.locked_digits(), "{task:?}");
            assert_eq!(after.locks(), board.locks(), "{task:?}");
            assert!(
                after.solution().is_some() && has_symmetry(&after, options.symmetry),
                "{task:?}"
            );
        }
    }
}

#[test]
fn repair_names_the_lock_that_is_in_the_way() {
    let row = |row| Cage {
        clue_locked: true,
        ..Cage::new((0..3).map(|col| Cell::new(row, col)), Some(Op::Add), Some(6))
    };
    let board = Board::calcudoku(3, (0..3).map(row).collect());
    let refusal = board.task(Task::Repair, &Options::new(3), 1).unwrap_err();
    assert!(refusal.to_string().contains("unlock the 6+ cage at r"), "{refusal}");
}

#[test]
fn repair_names_a_theme_that_is_in_the_way() {
    let row = |row| Cage::new((0..3).map(|col| Cell::new(row, col)), Some(Op::Add), Some(6));
    let board = Puzzle::from(Board::calcudoku(3, (0..3).map(row).collect()));
    let (options, budget) =
        (Options { targets: vec![99], ..Options::new(3) }, &mut Budget::thorough());
    let refusal = board.perform(Task::Repair, &options, &mut Work::new(&mut Rng::new(1), budget));
    let said = refusal.unwrap_err().to_string();
    assert!(said.ends_with("with any targets.") && !said.contains("lock"), "{said}");
}

#[test]
fn a_board_of_products_stays_one() {
    let options = Options { ops: Ops::only(Op::Multiply), max_givens: Some(0), ..Options::new(6) };
    for seed in 0..5 {
        let rng = &mut Rng::new(seed);
        let mut board = ablation::random_cut(&sample(6, rng), &options, rng);
        for task in [Task::Repair, Task::Tighten, Task::Fill] {
            board = board.task(task, &Options::new(6), seed).unwrap();
            assert!(
                board.clues.cages.iter().all(|cage| cage.op.is_none_or(|op| op == Op::Multiply))
            );
        }
    }
}

#[test]
fn repair_cuts_hardly_any_one_cell_cages_and_merges_back() {
    let (mut new_givens, mut merges) = (0, 0);
    for (board, seed) in cuts(&[6, 7], 80).zip(0..) {
        let mut count =
            |frame: Frame| merges += usize::from(matches!(frame.event, Event::Weakened(..)));
        let (rng, budget) = (&mut Rng::new(seed), &mut Budget::thorough());
        let work = &mut Work { rng, budget, recorder: Some(&mut count) };
        let repaired = board.run(Task::Repair, &Options::new(board.size()), work).unwrap();
        new_givens += repaired.given_count().saturating_sub(board.given_count());
    }
    assert!(new_givens <= 2 && merges >= 10, "{new_givens} givens, {merges} merges");
}

#[test]
fn repair_keeps_the_limit_on_givens_with_the_ceiling_the_sums_and_the_symmetry() {
    for (symmetry, seed) in Symmetry::ALL.into_iter().cycle().zip(0..12) {
        let rng = &mut Rng::new(seed);
        let cut = Options { ops: Ops::only(Op::Add), symmetry, ..Options::new(6) };
        let board = ablation::random_cut(&sample(6, rng), &cut, rng);
        let aims =
            Options { max_givens: Some(0), ceiling: Grade::Hard, symmetry, ..Options::new(6) };
        let repaired = board.task(Task::Repair, &aims, seed).unwrap();
        assert_eq!(enumerate(&repaired), [board.solution().unwrap()]);
        assert!(
            repaired.clues.cages.iter().all(|cage| cage.op == Some(Op::Add))
                && has_symmetry(&repaired, symmetry)
        );
        assert!(repaired.grade(&mut Budget::thorough()).unwrap() <= Grade::Hard);
    }
}

#[test]
fn a_theme_keeps_its_targets_with_any_symmetry_signs_and_grade() {
    for (seed, symmetry, signs, difficulty) in [
        (1, Symmetry::None, Signs::Shown, None),
        (2, Symmetry::HalfTurn, Signs::Shown, Some(Grade::Medium)),
        (3, Symmetry::Mirror, Signs::Hidden, None),
        (4, Symmetry::None, Signs::Fewest, Some(Grade::Hard)),
        (5, Symmetry::QuarterTurn, Signs::Shown, None),
    ] {
        let options =
            Options { targets: vec![12, 2], symmetry, signs, difficulty, ..Options::new(6) };
        let (board, grade) = generated(&options, seed);
        assert_eq!(enumerate(&board), [board.solution().unwrap()]);
        assert!(
            board.clues.cages.iter().all(|cage| matches!(cage.target, Some(2 | 12)))
                && board.gaps().is_empty()
        );
        assert!(has_symmetry(&board, symmetry) && difficulty.is_none_or(|wanted| wanted == grade));
        assert_eq!(board.grade(&mut Budget::thorough()), Ok(grade));
    }
}

#[test]
fn a_sparse_board_stays_sparse_through_repair_and_tighten() {
    for seed in 0..12 {
        let options = Options::new(5);
        let sparse = generated(&options, seed).0.task(Task::FewestClues, &options, seed).unwrap();
        let answer = sparse.solution().unwrap();
        let first = Edit::Erase(sparse.clues()[0].position);
        let repaired = sparse
            .edit(&first, Symmetry::None)
            .unwrap()
            .task(Task::Repair, &options, seed)
            .unwrap();
        for board in [repaired.task(Task::Tighten, &options, seed).unwrap(), repaired, sparse] {
            assert_eq!(enumerate(&board), std::slice::from_ref(&answer));
            assert!(!board.gaps().is_empty() && board.missing_parts().is_empty());
        }
    }
}

#[test]
fn banks_of_every_grade_are_in_good_taste() {
    for difficulty in Grade::FAIR.map(Some).into_iter().chain([None]) {
        let mut signs = Vec::new();
        for seed in 0..150 {
            let (board, _) = generated(&Options { difficulty, ..Options::new(7) }, seed);
            let givens = Vec::from_iter(
                board.clues.cages.iter().filter(|it| it.is_given()).map(Cage::anchor),
            );
            assert!(
                givens.len() <= 5 && givens.iter().all(|a| givens.iter().all(|b| !a.touches(*b)))
            );
            signs.extend(board.clues.cages.iter().filter_map(|cage| cage.op));
        }
        let percent = |op| 100 * signs.iter().filter(|&&it| it == op).count() / signs.len();
        assert!(Ops::BASIC.iter().all(|op| percent(op) < 45), "{difficulty:?}");
        assert!(percent(Op::Multiply) >= 22 && percent(Op::Divide) >= 4, "{difficulty:?}");
    }
}

#[test]
fn taste_gives_way_where_the_options_force_it() {
    let (board, _) =
        generated(&Options { max_target: Some(6), ops: Ops::only(Op::Add), ..Options::new(6) }, 1);
    assert!(board.given_count() > 4);
}

#[test]
fn a_symmetric_merge_names_every_cage_that_it_makes() {
    let options = Options { symmetry: Symmetry::HalfTurn, ..Options::new(6) };
    let board = generated(&Options { max_cage: 2, ..options.clone() }, 1).0;
    let mut frames = Vec::new();
    let (rng, budget) = (&mut Rng::new(1), &mut Budget::thorough());
    let work = &mut Work { rng, budget, recorder: Some(&mut |frame| frames.push(frame)) };
    board.run(Task::Tighten, &options, work).unwrap();
    let mut most_named = 0;
    for Frame { board, event, .. } in frames {
        let Event::Weakened(Change::Merge(old, new), _) = event else { continue };
        let made = old.iter().map(|clue| board.cage_at(clue.cells[0]).unwrap().anchor());
        assert_eq!(new.len(), BTreeSet::from_iter(made).len());
        most_named = most_named.max(new.len());
    }
    assert_eq!(most_named, 2);
}
