//! Checks that hold for every genre with givens, for their own tests to call.

use std::path::PathBuf;

use super::Givens;
use crate::engine::genre::{Action, Draft, Frame, Gesture, Lock, Options, Spot, Tape, Task};
use crate::engine::grid::{Cell, Grid, Symmetry, Transform};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Verdict};

/// Published puzzles, where they lie beside the checkout.
fn corpus() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus")
}

pub fn corpus_texts() -> Vec<String> {
    let files = std::fs::read_dir(corpus().join("text")).into_iter().flatten().flatten();
    let mut texts: Vec<String> =
        files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
    texts.push("a=5+ b=6x c=1- d=1-\na b b\na a c\nd d c".into());
    texts
}

pub fn corpus_verdicts_are_right<G: Givens>() {
    let read =
        |ending: &str| std::fs::read_to_string(corpus().join(format!("{}.{ending}", G::ABOUT.key)));
    let (Ok(bank), Ok(expected)) = (read("json"), read("expected.jsonl")) else { return };
    let mut bank: serde_json::Value = serde_json::from_str(&bank).unwrap();
    let records = bank["puzzles"].as_array_mut().unwrap();
    for (number, (record, expected)) in records.iter_mut().zip(expected.lines()).enumerate() {
        record.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "source");
        let board = G::from_record(serde_json::from_value(record.take()).unwrap()).unwrap();
        let expected: serde_json::Value = serde_json::from_str(expected).unwrap();
        let verdict = board.verdict(&mut Budget::thorough());
        assert_eq!(verdict.outcome().key(), expected["verdict"]);
        if let Verdict::Unique(answer) = verdict {
            assert_eq!(serde_json::json!(answer.to_rows()), expected["solution"]);
            if number % 5 == 0 {
                path_is_sound(&board, &answer);
            }
        }
    }
}

/// The text with a few characters put in, taken out or changed.
pub fn garbled(text: &str, rng: &mut Rng) -> String {
    let noise: Vec<char> = "0123456789 \n\n\t.,-+|#xgzA:/é■".chars().collect();
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(4) {
        let start = rng.below(letters.len() + 1);
        let end = (start + rng.pick(&[0, 1, 1, 30]).unwrap()).min(letters.len());
        letters.splice(start..end, rng.pick(&noise).filter(|_| rng.chance(2, 3)));
    }
    letters.into_iter().collect()
}

/// No step removes a true value, and the three ways to grade a board agree.
pub fn path_is_sound<G: Givens>(board: &G, answer: &Grid) -> Grade {
    let budget = &mut Budget::thorough();
    let path = board.path(None, budget).unwrap();
    for step in &path.steps {
        assert!(
            step.removed.iter().all(|&(cell, gone)| !gone.contains(answer[cell])),
            "{}",
            step.sentence
        );
        assert!(
            step.placed.iter().all(|&(cell, digit)| answer[cell] == digit),
            "{}",
            step.sentence
        );
    }
    let grade = path.rating.grade;
    assert_eq!(board.rate(budget), Ok(path.rating));
    assert_eq!(board.grade(budget), Ok(grade));
    assert_eq!(board.transformed(Transform::QuarterTurn).grade(budget), Ok(grade));
    assert_eq!(board.stall(Grade::Expert, budget).unwrap(), path.after(path.steps.len()));
    grade
}

pub fn generated<G: Givens>(options: &Options, seed: u64) -> G {
    let budget = &mut Budget::thorough();
    let (board, grade) =
        G::generate(options, &mut Rng::new(seed), budget).unwrap_or_else(|why| panic!("{why}"));
    let answer = board.solution().unwrap();
    let printed = board.with_draft(Draft::empty(options.size));
    assert_eq!(printed.verdict(budget), Verdict::Unique(answer.clone()));
    assert_eq!(path_is_sound(&printed, &answer), grade);
    assert!(options.difficulty.map_or(grade <= options.ceiling, |wanted| grade == wanted));
    assert!(options.max_givens.is_none_or(|most| board.sheet().count() <= most));
    for &turn in options.symmetry.transforms() {
        assert_eq!(board.transformed(turn).printed(), board.printed());
    }
    assert_eq!(G::from_record(board.to_record()), Ok(board.clone()));
    board
}

pub fn watched<G: Givens>(board: &G, task: Task, options: &Options) -> (G, Vec<Frame<G>>) {
    let run = |tape: &mut Tape<G>| {
        board
            .run(task, options, &mut Rng::new(7), &mut Budget::thorough(), tape)
            .unwrap_or_else(|why| panic!("{task:?}: {why}"))
    };
    let mut frames = Vec::new();
    let done = run(&mut Tape::to(&mut |frame| frames.push(frame)));
    assert_eq!(done, run(&mut Tape::off()), "watching changed {task:?}");
    (done, frames)
}

fn is_unique<G: Givens>(board: &G) -> bool {
    board.verdict(&mut Budget::thorough()).is_unique()
}

pub fn tasks_keep_locks<G: Givens>(size: usize) {
    let options = Options::new(size);
    let mut board: G = generated(&options, 1);
    let (given, hidden, digit) = (Cell::new(0, 0), Cell::new(1, 2), Cell::new(2, 1));
    board.reveal(&[Spot::Cell(given)]);
    board.conceal(&[Spot::Cell(hidden)]);
    for lock in [Lock::Clue(Spot::Cell(given)), Lock::Clue(Spot::Cell(hidden)), Lock::Digit(digit)]
    {
        board = board.apply(&Gesture::ToggleLock(lock), Symmetry::None).unwrap();
    }
    board = watched(&board, Task::Repair, &options).0;
    for label in G::ABOUT.tasks {
        let (done, _) = watched(&board, label.task, &options);
        assert!(done.solution().is_some());
        assert_eq!(done.locks(), board.locks());
        assert_eq!([given, hidden].map(|cell| done.givens()[cell]), [board.givens()[given], None]);
        assert_eq!(done.draft().pinned(), board.draft().pinned());
        assert!(label.task == Task::RandomiseAnswer || is_unique(&done), "{}", label.label);
    }
}

pub fn repair_prints_where_answers_differ<G: Givens>(size: usize) {
    let options = Options::new(size);
    let (loose, _) = watched(&G::blank(size), Task::RandomiseAnswer, &options);
    let loose = loose.without(&loose.line_spots()[..G::ABOUT.has_line_clues as usize * size]);
    let (repaired, frames) = watched(&loose, Task::Repair, &options);
    assert!(is_unique(&repaired));
    assert_eq!(repaired.solution(), loose.solution());
    let added: Vec<_> = frames.iter().filter(|frame| frame.action == Action::Add).collect();
    assert!(
        !added.is_empty() && added.iter().all(|frame| frame.evidence.contains(&frame.changed[0]))
    );
    assert_eq!(frames.last().unwrap().board, repaired);
}

pub fn a_mistyped_clue_is_mended<G: Givens>(size: usize) {
    let (options, budget) = (Options::new(size), &mut Budget::thorough());
    let mut mended = 0;
    for seed in 0..10 {
        let mut board = generated::<G>(&options, seed).with_draft(Draft::empty(size));
        let spot = board.printed()[0];
        board.set_clue(spot, board.clue(spot).map(|value| value % 3 + 1));
        if board.verdict(budget) == Verdict::None {
            mended += 1;
            assert!(
                board
                    .fixes(&Verdict::None, &options, budget)
                    .iter()
                    .any(|fix| is_unique(&fix.board))
            );
            assert!(is_unique(&watched(&board, Task::Repair, &options).0));
            let drafted = board.with_draft(generated::<G>(&options, seed).draft().clone());
            let fixes = drafted.fixes(&Verdict::None, &options, budget);
            assert!(
                fixes.iter().all(|fix| !is_unique(&fix.board) || fix.board.solution().is_some())
            );
        }
    }
    assert!(mended > 1);
}
