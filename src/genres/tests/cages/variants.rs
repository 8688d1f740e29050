//! Other digits, further operations, Killer, and further houses.

use super::*;
use crate::genres::SUDOKU;
use crate::text::Explainer;

fn start(kind: Kind, options: &Options, rng: &mut Rng) -> Puzzle {
    kind.start(options, &mut Work::new(rng, &mut Budget::thorough())).unwrap().into()
}

/// Random cuts under random rules, some with a clue spoilt or missing.
pub fn variant_cuts(count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| {
        let (rng, is_killer) = (&mut Rng::new(seed), seed % 3 == 0);
        let (size, least) =
            (4 + rng.below(2 + usize::from(is_killer)), rng.pick(&[-3, 0, 0, 2]).unwrap());
        let ops = if least < 0 { Ops::BASIC } else { Ops::SIGNED };
        let options = Options {
            digits: rng.permutation(size + 2)[..size]
                .iter()
                .map(|&it| least + it as Number)
                .collect(),
            ops: ops.iter().filter(|&op| op == Op::Add || rng.chance(2, 3)).collect(),
            max_cage: 2 + rng.below(4),
            max_givens: Some(size * size),
            jigsaw: size == 5 || rng.chance(1, 2),
            diagonals: rng.chance(1, 3),
            ..Options::new(size)
        };
        let mut blank = Board::of(start(if is_killer { KILLER } else { CALCUDOKU }, &options, rng));
        blank.rules.long_minus_divide = !is_killer && rng.chance(1, 3);
        let cut = blank.task(Task::RandomiseBoth, &options, seed).unwrap();
        let hides = rng.chance(1, 3);
        let mut board = cut.hiding(|_| hides);
        let cage = &mut board.clues.cages[rng.below(cut.clues.cages.len())];
        cage.target =
            rng.pick(&[cage.target, cage.target, cage.target.map(|it| it - 1), None]).unwrap();
        if is_killer && rng.chance(1, 4) {
            board = board
                .edit(&Edit::ToggleHidden(CluePosition::Cell(Cell::new(1, 1))), Symmetry::None)
                .unwrap();
        }
        board
    })
}

#[test]
fn every_rule_gives_the_answers_of_a_plain_enumerator_and_no_step_removes_one() {
    let (mut outcomes, mut ops, mut techniques) = (Vec::new(), Ops::NONE, BTreeSet::new());
    for board in variant_cuts(600) {
        let (answers, budget) = (enumerate(&board), &mut Budget::thorough());
        assert_eq!(all_answers(&board), answers, "{board:?}");
        assert!(board.impossible_clues().is_empty() || answers.is_empty());
        outcomes.push(board.verdict(budget).outcome());
        ops = ops.union(board.ops());
        let Some(first) = answers.first() else { continue };
        let path = board.path(budget).unwrap();
        assert_eq!(board.grade(budget), Ok(path.rating.grade), "{board:?}");
        for step in &path.steps {
            let is_true =
                |&(cell, lost): &(Cell, Digits)| answers.iter().any(|it| lost.contains(it[cell]));
            assert!(!step.removed.iter().any(is_true), "{step:?}");
            assert!(
                !Explainer::new(&board.puzzle())
                    .step(step)
                    .to_string()
                    .contains("a rule would break")
            );
            techniques.insert(step.difficulty.technique);
        }
        let survivors = intercalates(first).into_iter().map(|flip| flip.flipped(first));
        let flips = Vec::from_iter(board.flips(first).into_iter().map(|swap| swap.other));
        assert_eq!(flips, Vec::from_iter(survivors.filter(|other| answers.contains(other))));
    }
    assert!(
        [Outcome::None, Outcome::Unique, Outcome::Several].iter().all(|it| outcomes.contains(it))
    );
    assert_eq!(ops, Ops::SIGNED.toggled(Op::DistinctSum));
    assert!(
        [Technique::Totals, Technique::Must, Technique::Probe]
            .iter()
            .all(|it| techniques.contains(it))
    );
}

#[test]
fn towers_are_those_of_every_order() {
    let sets = (0..5_i128.pow(4)).map(|code| [1, 5, 25, 125].map(|place| code / place % 5));
    for (set, length) in sets.flat_map(|set| [2, 3, 4].map(|length| (set, length))) {
        let (orders, numbers) = (orders(&set[..length]), set.map(|it| it as Number));
        for target in [0, 1, 2, 3, 4, 8, 9, 16, 27, 64, 81, 256, 512, 6561, 65536] {
            let is_made = orders.iter().any(|order| plainly_makes(Op::Power, order, target));
            assert_eq!(
                Op::Power.reaches(&numbers[..length], target),
                is_made,
                "{set:?} {length} {target}"
            );
        }
    }
}

#[test]
fn a_sudoku_and_a_killer_with_the_same_givens_and_houses_have_the_enumerators_answers() {
    for seed in 0..60 {
        let size = if seed < 4 { 6 } else { 4 + seed as usize / 4 % 2 };
        let options = Options {
            jigsaw: size == 5 || seed % 4 > 0,
            diagonals: seed % 4 < 2,
            ..Options::new(size)
        };
        let (whole, _) = SUDOKU.generate(&options, seed, &mut Budget::thorough()).unwrap();
        let sudoku = whole.without(&whole.clues()[..seed as usize % 2]);
        // A cage that says nothing brings in the other kernel.
        let mut killer = Board::blank(KILLER, sudoku.houses().clone());
        killer.clues = sudoku.clues.with_cages(vec![Cage::new([Cell::new(0, 0)], None, None)]);
        let found = BTreeSet::from_iter(sudoku.answers(usize::MAX, &mut Budget::thorough()).found);
        assert_eq!(
            (Vec::from_iter(found), all_answers(&killer)),
            (enumerate(&killer), enumerate(&killer))
        );
        assert_eq!(all_answers(&killer).len() == 1, seed % 2 == 0);
        assert!(sudoku.houses().geometry.regions().all(|cells| pieces(&cells).len() == 1));
        assert_eq!(sudoku.transformed(Transform::QuarterTurn).fingerprint(), sudoku.fingerprint());
    }
}

#[test]
fn killer_cages_too_large_to_list_still_repeat_no_digit() {
    let (board, _) = Board::generated(KILLER, &Options::new(9), 1).unwrap();
    let answer = board.solution().unwrap();
    // One cell of each digit, from all over the board.
    let cells = (1..=9).map(|digit| {
        answer.iter().filter(|it| it.1 == digit).nth(usize::from(digit) - 1).unwrap().0
    });
    for target in [Some(45), None] {
        let cage = Cage::new(cells.clone(), target.map(|_| Op::DistinctSum), target);
        let lone = board.without_draft().with_cages(vec![cage.clone()]);
        let found = lone.answers(50, &mut Budget::thorough()).found;
        assert!(
            found.len() == 50 && found.iter().all(|it| plainly_holds(&lone, &cage, it.values()))
        );
        assert!(
            lone.completion(&answer.to_partial(), &answer, &mut Budget::thorough())
                .unwrap()
                .is_some()
        );
    }
}

#[test]
fn a_killer_adds_up_boxes_alone_and_in_groups() {
    let mut seen = BTreeSet::new();
    for (seed, grade) in (0..12).zip([Grade::Medium, Grade::Hard].into_iter().cycle()) {
        let options = Options { difficulty: Some(grade), ..Options::new(9) };
        let (board, _) = Board::generated(KILLER, &options, seed).unwrap();
        assert_eq!(board.given_count(), 0);
        for step in board.path(&mut Budget::thorough()).unwrap().steps {
            if let Reason::KnownSum(used) = step.reason
                && let SumAsCage { sum: KnownSum { houses, whole, split: None, .. }, open, .. } =
                    *used
                && matches!(houses[0], House::Box(_))
                && open.0.len() <= 2
            {
                assert_eq!(whole, 45 * houses.len() as i128);
                seen.insert((houses.len() > 1, step.difficulty.grade));
            }
        }
    }
    assert_eq!(Vec::from_iter(seen), [(false, Grade::Medium), (true, Grade::Hard)]);
}

#[test]
fn every_task_keeps_the_rules_of_a_variant() {
    let killer = Options { jigsaw: true, symmetry: Symmetry::HalfTurn, ..Options::new(6) };
    let zero = Options { digits: vec![0, 1, 2, 3, 5], ops: Ops::SIGNED, ..Options::new(5) };
    let negative =
        Options { digits: vec![-2, -1, 0, 1, 2], signs: Signs::Hidden, ..Options::new(5) };
    let diagonal = Options { diagonals: true, ..Options::new(6) };
    for (kind, options) in [
        (KILLER, &killer),
        (KILLER, &diagonal),
        (CALCUDOKU, &zero),
        (CALCUDOKU, &negative),
        (SUDOKU, &killer),
    ] {
        let (puzzle, _) = kind.generate(options, 3, &mut Budget::thorough()).unwrap();
        for &task in kind.tasks {
            let done = puzzle
                .task(task, options, 5)
                .unwrap_or_else(|why| panic!("{kind:?} {task:?}: {why}"));
            assert!(
                done.houses() == puzzle.houses() && done.solution().is_some(),
                "{kind:?} {task:?}"
            );
            if kind != SUDOKU
                && matches!(
                    task,
                    Task::Repair
                        | Task::Tighten
                        | Task::Fill
                        | Task::Make
                        | Task::Theme
                        | Task::FewestSigns
                )
            {
                assert_eq!(enumerate(&done), [done.solution().unwrap()], "{task:?}");
            }
        }
    }
}

#[test]
fn the_digits_and_operations_do_not_choose_the_square() {
    for seed in 0..20 {
        let other =
            Options { digits: vec![-7, 0, 2, 3, 11], ops: Ops::only(Op::Add), ..Options::new(5) };
        assert_eq!(generated(&other, seed).0.solution(), Some(sample(5, &mut Rng::new(seed))));
    }
}
