//! What every genre must do, checked for each one in the registry.

mod cages;
mod explanations;
mod further;
pub mod givens;
mod learning;
mod making;
mod mixed;
mod reader;

use std::collections::BTreeSet;

use super::*;
use crate::engine::*;
use crate::files::{self, Bank, Entry, Syntax};
use crate::text::Explainer;

/// A generated puzzle of each genre, for each of a few seeds and grades.
fn samples() -> impl Iterator<Item = (Puzzle, Grade)> {
    let grades =
        [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), Some(Grade::Expert)];
    ALL.iter().flat_map(move |&kind| {
        grades.into_iter().zip(0..).map(move |(difficulty, seed)| {
            let options = Options { difficulty, ..Options::new(kind.usual_size) };
            let (puzzle, grade) = kind.generate(&options, seed, &mut Budget::thorough()).unwrap();
            assert!(difficulty.is_none_or(|wanted| wanted == grade) && grade < Grade::Guess);
            (puzzle, grade)
        })
    })
}

fn further_type(key: &str) -> &'static FurtherType {
    FurtherType::by_key(key).unwrap()
}

fn read_back(puzzle: &Puzzle) -> Puzzle {
    let bank = Bank { entries: vec![Entry::new(puzzle.clone()).into()], ..Bank::default() };
    let mut saved = Vec::new();
    files::write_bank(&bank, Syntax::Json, &mut saved).unwrap();
    files::read(saved).unwrap().bank.entries[0].puzzle().unwrap().clone()
}

#[test]
fn a_generated_puzzle_is_unique_and_grades_the_same_from_its_clues_alone() {
    for (puzzle, grade) in samples() {
        let bare = read_back(&puzzle.apply(&Edit::ClearDigits, EditOptions::default()).unwrap());
        let budget = &mut Budget::thorough();
        assert_eq!(bare.verdict(budget), Verdict::Unique(puzzle.solution().unwrap()));
        assert_eq!(
            (bare.grade(budget), bare.rate(budget).map(|rating| rating.grade)),
            (Ok(grade), Ok(grade))
        );
        assert_eq!((puzzle.missing_parts(), puzzle.impossible_clues()), (Vec::new(), Vec::new()));
    }
}

#[test]
fn the_path_ends_at_the_answer_and_says_why_at_each_step() {
    for (puzzle, _) in samples() {
        let path = puzzle.path(&mut Budget::thorough()).unwrap();

        assert_eq!(Ok(path.rating), puzzle.rate(&mut Budget::thorough()));
        assert_eq!(
            path.after(usize::MAX).map(|digits| digits.single()),
            puzzle.solution().unwrap().to_partial()
        );
        assert!(
            path.steps.iter().all(|step| Explainer::new(&puzzle)
                .step(step)
                .to_string()
                .ends_with('.')
                && step.difficulty.grade <= path.rating.grade)
        );
    }
}

#[test]
fn turning_a_board_changes_neither_its_fingerprint_nor_its_answer() {
    let mut prints = Vec::new();
    for (puzzle, _) in samples() {
        for turn in Transform::ALL {
            let turned = puzzle.transformed(turn);
            assert_eq!(turned.fingerprint(), puzzle.fingerprint());
            assert_eq!(
                turned.verdict(&mut Budget::thorough()),
                Verdict::Unique(puzzle.solution().unwrap().transformed(turn))
            );
        }
        assert!(!prints.contains(&puzzle.fingerprint()));
        prints.push(puzzle.fingerprint());
    }
}

#[test]
fn an_assumption_picks_out_the_answers_that_meet_it() {
    for &kind in BASES {
        let (blank, budget) = (kind.blank(4), &mut Budget::thorough());
        let all = blank.answers(usize::MAX, budget).found;
        let mut fixed = Partial::filled(4, None);
        for cell in [Cell::new(0, 1), Cell::new(2, 2)] {
            fixed[cell] = Some(all[7][cell]);
        }
        let query = Query { limit: usize::MAX, assumptions: &fixed.assumptions(), prefer: &fixed };
        let meets = |grid: &Grid| fixed.known().all(|(cell, digit)| grid[cell] == digit);
        let found = BTreeSet::from_iter(blank.solve(query, budget).found);
        assert_eq!(found, all.into_iter().filter(meets).collect(), "{kind:?}");
    }
}

#[test]
fn cancelled_work_proves_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    let budget = &mut Budget::thorough().cancelled_by(&cancel);
    for (puzzle, _) in samples().filter(|&(_, grade)| grade == Grade::Expert) {
        assert_eq!(puzzle.verdict(budget), Verdict::Undecided);
        assert_eq!(puzzle.rate(budget), Err(Stop::Cancelled));
        assert!(puzzle.kind.generate(&Options::new(puzzle.size()), 1, budget).is_err());
    }
}

#[test]
fn repair_makes_a_blank_board_unique() {
    for &kind in BASES {
        let (size, budget) = (kind.sizes[1], &mut Budget::thorough());
        assert_eq!(kind.blank(size).verdict(budget).outcome(), Outcome::Several);
        let repaired = kind
            .blank(size)
            .run(Task::Repair, &Options::new(size), &mut Work::new(&mut Rng::new(1), budget))
            .unwrap();
        assert_eq!(repaired.verdict(budget), Verdict::Unique(repaired.solution().unwrap()));
    }
}

fn random_edit(puzzle: &Puzzle, rng: &mut Rng) -> Edit {
    let size = puzzle.size();
    let cell = Cell::at(rng.below(size * size), size);
    let next = rng.pick(&cell.neighbours(size).collect::<Vec<_>>()).unwrap();
    let position = rng
        .pick(&[
            CluePosition::Cell(cell),
            CluePosition::Cell(cell),
            CluePosition::Row(cell.row()),
            CluePosition::Column(cell.col()),
        ])
        .unwrap();
    let typed =
        rng.pick(&["", "0", "1", "3", "x", "5+", "12x", "2/", "1-", "7?", "99", "é"]).unwrap();
    let mut edits = vec![
        Edit::Drag(vec![cell, next]),
        Edit::Wall(cell, next),
        Edit::Clue(position, typed.into()),
        Edit::Digit(cell, rng.chance(3, 4).then(|| rng.below(size + 2) as u8)),
        Edit::Erase(position),
        Edit::ToggleHidden(position),
        Edit::ToggleLock(
            rng.pick(&[Lock::Shape(cell), Lock::Clue(position), Lock::Digit(cell)]).unwrap(),
        ),
    ];
    edits.extend(
        puzzle
            .choices(rng.pick(&[None, Some(position)]).unwrap())
            .into_iter()
            .map(|offer| offer.edit),
    );
    edits.extend(rng.chance(1, 8).then_some(Edit::ClearDigits));
    edits.swap_remove(rng.below(edits.len()))
}

#[test]
fn any_board_that_a_setter_can_make_is_saved_whole_and_judged_truly() {
    for (&kind, seed) in BASES.iter().flat_map(|kind| (0..24).map(move |seed| (kind, seed))) {
        let rng = &mut Rng::new(seed);
        let size = kind.sizes[seed as usize % 2];
        let mut puzzle = kind.blank(size);
        for _ in 0..60 {
            let options = Options {
                targets: if rng.chance(1, 6) { vec![2, 6, 7] } else { Vec::new() },
                symmetry: rng.pick(&Symmetry::ALL).unwrap(),
                ..Options::new(size)
            };
            let budget = &mut Budget::new(Budget::GLANCE);
            let changed = match rng.pick(kind.tasks).filter(|_| rng.chance(1, 5)) {
                Some(task) => {
                    puzzle.run(task, &options, &mut Work::new(rng, budget)).inspect(|done| {
                        // Showing the stored signs must keep the stored answer.
                        assert_eq!(
                            done.with_signs_hidden(false).solution(),
                            done.solution(),
                            "{task:?}"
                        );
                    })
                }
                None => puzzle.apply(&random_edit(&puzzle, rng), (&options).into()),
            };
            puzzle = changed.unwrap_or(puzzle);
            assert_eq!(read_back(&puzzle), puzzle);
            let budget = &mut Budget::new(Budget::BRIEF);
            let verdict = puzzle.verdict(budget);
            assert!(verdict.answers().into_iter().all(|answer| puzzle.is_solution(answer)));
            assert!(puzzle.impossible_clues().is_empty() || verdict == Verdict::None);
            assert!(puzzle.solution().is_none_or(|solution| verdict.answers()[0] == &solution));
            if let Verdict::Several(first, second) = &verdict {
                let swaps = [puzzle.flips(first), puzzle.swaps_between(first, second)].concat();
                assert!(
                    swaps
                        .iter()
                        .all(|swap| puzzle.is_solution(&swap.other) && swap.other != *first)
                );
            }
            assert!(
                puzzle
                    .path(budget)
                    .is_ok_and(|path| path.rating.grade == Grade::Guess || verdict.is_unique())
            );
            assert!(
                !puzzle
                    .draw(&Look { digits: Some(&puzzle.draft.digits), ..Look::default() })
                    .items
                    .is_empty()
            );
        }
    }
}

#[test]
fn true_candidates_are_the_digits_of_all_the_answers_and_a_short_budget_guesses_nothing() {
    let mut cut_short = 0;
    for (&kind, seed) in BASES.iter().flat_map(|kind| (0..25).map(move |seed| (kind, seed))) {
        let (rng, budget) = (&mut Rng::new(seed), &mut Budget::thorough());
        let (whole, _) = kind
            .generate(&Options::new(kind.sizes[usize::from(kind != KILLER)]), seed, budget)
            .unwrap();
        let gone = Vec::from_iter(whole.clues().into_iter().filter(|_| rng.chance(2, 5)));
        let looser = whole.without(&gone);
        let board =
            looser.apply(&random_edit(&looser, rng), EditOptions::default()).unwrap_or(looser);
        let Answers { found: all, exhaustive: true, .. } = board.answers(5000, budget) else {
            continue;
        };
        let truth =
            Candidates::from_fn(board.size(), |cell| all.iter().map(|it| it[cell]).collect());
        let found = board.true_candidates(budget, &mut |_| {}).unwrap();
        assert!(found.is_complete() && found.possible == truth, "{kind:?} {seed}");
        let Ok(rough) = board.true_candidates(&mut Budget::new(4000), &mut |_| {}) else {
            continue;
        };
        cut_short += usize::from(!rough.is_complete());
        assert!(truth.iter().all(|(cell, it)| (rough.possible[cell] - it).is_empty()
            && (it - rough.allowed(cell)).is_empty()));
    }
    assert!(cut_short > 5);
}
