//! Beyond not panicking: whatever is read can be written, and reads back the same.

use std::sync::Arc;

use cagewright::internals::*;

use super::Outcome;

/// Enough to solve a small board.
const LITTLE_WORK: u64 = 100_000;
/// A link holds a proven answer, which on a larger board is slow to find.
const LARGEST_LINKED: usize = 5;

pub fn file(bytes: &[u8]) -> Outcome {
    let Ok(opened) = read(bytes.into()) else { return Outcome::Refused };
    for syntax in Syntax::ALL {
        survives_saving(&opened.bank, syntax);
    }
    for entry in &opened.bank.entries {
        survives_writing(entry, TextFormat::Text);
        survives_writing(entry, TextFormat::Keen);
    }
    Outcome::Read
}

fn survives_saving(bank: &Bank, syntax: Syntax) {
    let mut saved = Vec::new();
    write_bank(bank, syntax, &mut saved).expect("a small bank can be saved");
    let shown = String::from_utf8_lossy(&saved).into_owned();
    let again = read(saved).unwrap_or_else(|why| panic!("{why}\n{shown}")).bank;
    assert_eq!(without_reasons(&again), without_reasons(bank), "{shown}");
}

/// The reason why an entry is kept names a line, and saving moves the lines.
fn without_reasons(bank: &Bank) -> Bank {
    let mut bank = bank.clone();
    for entry in bank.entries.iter_mut().chain(&mut bank.publication.previous) {
        if let Entry::Unparsed(kept) = Arc::make_mut(entry) {
            kept.reason.clear();
        }
    }
    bank
}

fn survives_writing(entry: &Entry, form: TextFormat) {
    let Entry::Puzzle(puzzle, notes) = entry else { return };
    let Ok(text) = write(puzzle, notes, form) else { return };
    let again = read(text.clone().into()).unwrap_or_else(|why| panic!("{why}\n{text}"));
    let printed = |puzzle: &Puzzle| (puzzle.kind, puzzle.houses().clone(), puzzle.clues());
    let again = Vec::from_iter(again.bank.entries.iter().map(|it| it.puzzle().map(printed)));
    assert_eq!(again, [Some(printed(puzzle))], "{text}");
}

/// A board that a reader lets through can be drawn, judged and explained.
pub fn boards(bytes: &[u8]) -> Outcome {
    let bank = read(bytes.into()).map(|opened| opened.bank).unwrap_or_default();
    let Some((entry, board)) = bank.entries.iter().find_map(|it| Some((it, it.puzzle()?))) else {
        return Outcome::Astray;
    };
    let budget = || Budget::new(LITTLE_WORK);
    board.draw(&Look::default());
    board.rules();
    for position in board.clues().iter().take(2).map(|clue| Some(clue.position)).chain([None]) {
        board.facts(position);
        board.choices(position);
    }
    let verdict = board.verdict(&mut budget());
    match &verdict {
        Verdict::Unique(answer) => {
            assert!(board.is_solution(answer) && board.impossible_clues().is_empty());
            assert!(board.solution().is_none_or(|drafted| drafted == *answer));
            for step in board.path(&mut budget()).iter().flat_map(|path| &path.steps) {
                assert!(step.placed.iter().all(|&(cell, digit)| answer[cell] == digit));
                Explainer::new(board).step(step);
            }
        }
        Verdict::Several(first, second) => {
            assert!(first != second && board.is_solution(first) && board.is_solution(second));
            board.swaps_between(first, second);
        }
        Verdict::None => {
            assert_eq!(board.solution(), None);
            board.conflict(&mut budget());
        }
        Verdict::Undecided => {}
    }
    let turned = board.transformed(Transform::Transpose).verdict(&mut budget());
    if verdict != Verdict::Undecided && turned != Verdict::Undecided {
        assert_eq!(turned.outcome(), verdict.outcome());
    }
    board.ranked_fixes(&verdict, &[], &Options::new(board.size()), &mut budget());
    if board.size() <= LARGEST_LINKED {
        survives_writing(entry, TextFormat::Link);
    }
    Outcome::Read
}

/// Every task either refuses, or gives a sound board that keeps the locks.
pub fn tasks(bytes: &[u8]) -> Outcome {
    let bank = read(bytes.into()).map(|opened| opened.bank).unwrap_or_default();
    let Some(board) = bank.entries.iter().find_map(|entry| entry.puzzle()) else {
        return Outcome::Astray;
    };
    let options = Options::new(board.size());
    for &task in board.kind.tasks {
        let (rng, budget) = (&mut Rng::new(bytes.len() as u64), &mut Budget::new(LITTLE_WORK));
        let done = match board.run(task, &options, &mut Work::new(rng, budget)) {
            Ok(done) => done,
            Err(refusal) => {
                assert!(!refusal.to_string().is_empty());
                continue;
            }
        };
        assert_eq!(done.draft.locked_digits(), board.draft.locked_digits(), "{task:?}");
        let Some(answer) = done.solution() else { continue };
        assert!(done.with_signs_hidden(false).is_solution(&answer), "{task:?} stored a false sign");
        if matches!(task, Task::Repair | Task::Tighten | Task::Fill | Task::FewestSigns) {
            let verdict = done.verdict(&mut Budget::new(100 * LITTLE_WORK));
            assert!([Verdict::Unique(answer), Verdict::Undecided].contains(&verdict), "{task:?}");
        }
    }
    Outcome::Read
}

pub fn recipe(text: &str) -> Outcome {
    let read = |text: &str| {
        let lines = parse_recipe(text, &Defaults::default())?;
        Ok(Vec::from_iter(lines.iter().map(ToString::to_string)).join("\n"))
    };
    let Ok::<_, Box<dyn std::error::Error>>(written) = read(text) else { return Outcome::Refused };
    assert_eq!(read(&written).unwrap_or_else(|why| panic!("{why}\n{written}")), written);
    Outcome::Read
}

pub fn rows(text: &str) -> Outcome {
    let chosen = [4, 6, 16].into_iter().filter_map(rows::box_for);
    let typed = chosen.map(|shape| rows::Typed::read(text, shape).map(|typed| typed.rectangle));
    let mut outcome = Outcome::Refused;
    for rectangle in typed.chain(rows::rows_in(text)).flatten() {
        let written = rows::write_rows(rectangle.rows(), rectangle.shape());
        let again = rows::Typed::read(&written, rectangle.shape()).map(|typed| typed.rectangle);
        assert_eq!(again.as_ref(), Ok(&rectangle), "{written}");
        rectangle.complete(0);
        outcome = Outcome::Read;
    }
    outcome
}

/// No name holds an address, which a sheet would print.
pub fn register(text: &str) -> Outcome {
    let Ok(pupils) = class_list::read(text) else { return Outcome::Refused };
    assert!(pupils.iter().all(|pupil| !pupil.name.is_empty() && !pupil.name.contains('@')));
    Outcome::Read
}
