//! What every genre must do, checked for each one in the registry.

use super::*;
use crate::engine::grid::Cell;
use crate::engine::solve::{Cancel, Outcome};

/// A generated puzzle of each genre, for each of a few seeds and grades.
fn samples() -> impl Iterator<Item = (Puzzle, Grade)> {
    let grades =
        [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), Some(Grade::Expert)];
    Kind::ALL.iter().flat_map(move |&kind| {
        grades.into_iter().zip(0..).map(move |(difficulty, seed)| {
            let options = Options { difficulty, ..Options::new(kind.about().usual_size) };
            let (puzzle, grade) = kind.generate(&options, seed, &mut Budget::thorough()).unwrap();
            assert!(difficulty.is_none_or(|wanted| wanted == grade) && grade < Grade::Guess);
            (puzzle, grade)
        })
    })
}

fn read_back(puzzle: &Puzzle) -> Puzzle {
    puzzle.kind().read_record(serde_json::to_value(puzzle).unwrap()).unwrap().unwrap()
}

#[test]
fn a_generated_puzzle_is_unique_and_grades_the_same_from_its_clues_alone() {
    for (puzzle, grade) in samples() {
        let bare = read_back(&puzzle.with_draft(Draft::empty(puzzle.size())));
        let budget = &mut Budget::thorough();
        assert_eq!(bare.verdict(budget), Verdict::Unique(puzzle.solution().unwrap()));
        assert_eq!(
            (bare.grade(budget), bare.rate(budget).map(|rating| rating.grade)),
            (Ok(grade), Ok(grade))
        );
        assert_eq!((puzzle.gaps(), puzzle.faults()), (Vec::new(), Vec::new()));
    }
}

#[test]
fn the_path_ends_at_the_answer_and_says_why_at_each_step() {
    for (puzzle, _) in samples() {
        let path = puzzle.path(None, &mut Budget::thorough()).unwrap();
        assert!(path.steps.iter().all(|step| puzzle.about().rung_phrase(step.rung) != step.rung));
        assert_eq!(Ok(path.rating), puzzle.rate(&mut Budget::thorough()));
        assert_eq!(
            path.after(usize::MAX).map(|digits| digits.single()),
            puzzle.solution().unwrap().to_partial()
        );
        assert!(
            path.steps
                .iter()
                .all(|step| step.sentence.ends_with('.') && step.grade <= path.rating.grade)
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
fn text_reads_back_as_the_same_clues() {
    for (puzzle, _) in samples() {
        let text = puzzle.write_text().unwrap();
        assert_eq!(Kind::ALL.iter().max_by_key(|kind| kind.claim(&text)), Some(&puzzle.kind()));
        assert_eq!(puzzle.kind().read_text(&text).unwrap()[0].board.clues(), puzzle.clues());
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
        assert!(puzzle.kind().generate(&Options::new(puzzle.size()), 1, budget).is_err());
    }
}

#[test]
fn repair_makes_a_blank_board_unique() {
    for &kind in Kind::ALL {
        let (size, budget) = (kind.about().sizes[1], &mut Budget::thorough());
        assert_eq!(kind.blank(size).verdict(budget).outcome(), Outcome::Several);
        let repaired =
            kind.blank(size).run(Task::Repair, &Options::new(size), 1, budget, None).unwrap();
        assert_eq!(repaired.verdict(budget), Verdict::Unique(repaired.solution().unwrap()));
    }
}

fn random_gesture(puzzle: &Puzzle, rng: &mut Rng) -> Gesture {
    let size = puzzle.size();
    let cell = Cell::at(rng.below(size * size), size);
    let next = rng.pick(&cell.neighbours(size).collect::<Vec<_>>()).unwrap();
    let spot = rng
        .pick(&[
            Spot::Cell(cell),
            Spot::Cell(cell),
            Spot::Row(cell.row()),
            Spot::Column(cell.col()),
        ])
        .unwrap();
    let typed =
        rng.pick(&["", "0", "1", "3", "x", "5+", "12x", "2/", "1-", "7?", "99", "é"]).unwrap();
    let mut gestures = vec![
        Gesture::Drag(vec![cell, next]),
        Gesture::Wall(cell, next),
        Gesture::Clue(spot, typed.into()),
        Gesture::Digit(cell, rng.chance(3, 4).then(|| rng.below(size + 2) as u8)),
        Gesture::Erase(spot),
        Gesture::ToggleHidden(spot),
        Gesture::ToggleLock(
            rng.pick(&[Lock::Shape(cell), Lock::Clue(spot), Lock::Digit(cell)]).unwrap(),
        ),
    ];
    gestures.extend(
        puzzle
            .offers(rng.pick(&[None, Some(spot)]).unwrap())
            .into_iter()
            .map(|offer| offer.gesture),
    );
    gestures.extend(rng.chance(1, 8).then_some(Gesture::ClearDigits));
    gestures.swap_remove(rng.below(gestures.len()))
}

#[test]
fn any_board_that_a_setter_can_make_is_saved_whole_and_judged_truly() {
    for (&kind, seed) in Kind::ALL.iter().flat_map(|kind| (0..8).map(move |seed| (kind, seed))) {
        let rng = &mut Rng::new(seed);
        let size = kind.about().sizes[seed as usize % 2];
        let mut puzzle = kind.blank(size);
        for _ in 0..60 {
            let options =
                Options { symmetry: rng.pick(&Symmetry::ALL).unwrap(), ..Options::new(size) };
            let budget = &mut Budget::new(Budget::GLANCE);
            let changed = match rng.pick(kind.about().tasks).filter(|_| rng.chance(1, 5)) {
                Some(label) => puzzle.run(label.task, &options, rng.bits(), budget, None),
                None => puzzle.apply(&random_gesture(&puzzle, rng), options.symmetry),
            };
            puzzle = changed.unwrap_or(puzzle);
            assert_eq!(read_back(&puzzle), puzzle);
            let budget = &mut Budget::new(Budget::BRIEF);
            let verdict = puzzle.verdict(budget);
            assert!(verdict.answers().into_iter().all(|answer| puzzle.holds(answer)));
            assert!(puzzle.faults().is_empty() || verdict == Verdict::None);
            assert!(puzzle.solution().is_none_or(|solution| verdict.answers()[0] == &solution));
            if let Verdict::Several(first, second) = &verdict {
                let swaps = [puzzle.flips(first), puzzle.swaps_between(first, second)].concat();
                assert!(swaps.iter().all(|swap| puzzle.holds(&swap.other) && swap.other != *first));
            }
            assert!(
                puzzle
                    .path(None, budget)
                    .is_ok_and(|path| path.rating.grade == Grade::Guess || verdict.is_unique())
            );
            assert!(
                !puzzle
                    .draw(&Look { digits: Some(&puzzle.draft().digits), ..Look::default() })
                    .items
                    .is_empty()
            );
        }
    }
}
