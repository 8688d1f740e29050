//! Short paths, hints and scores.

use std::collections::BTreeSet;

use super::mixed::first_unique;
use super::reader::Reader;
use super::*;
use crate::engine::*;
use crate::solver::{Hint, Hinter};
use crate::text::{Explainer, paced};

/// Has the reader follow the short path to the answer, and checks that it can be told in short steps.
fn replay(puzzle: &Puzzle) -> Path {
    let path = puzzle.short_path(None, &mut Budget::thorough()).unwrap();
    let mut reader = Reader::new(puzzle, &puzzle.clues.givens);
    for step in &path.steps {
        reader.follow(step);
    }
    assert!(
        path.rating.grade == Grade::Guess
            || puzzle.is_solution(&reader.written.complete().unwrap())
    );
    assert_eq!(Ok(path.rating.grade), puzzle.grade(&mut Budget::thorough()));
    let score = puzzle.score(&mut Budget::thorough()).unwrap();
    assert_eq!(puzzle.grade_and_score(&mut Budget::thorough()), Ok((path.rating.grade, score)));
    assert_is_told_in_short_steps(puzzle, &path);
    path
}

fn assert_is_told_in_short_steps(puzzle: &Puzzle, path: &Path) {
    let told = Path { steps: paced(puzzle, path.steps.clone()), ..path.clone() };
    let claims = |path: &Path| {
        let placed = Vec::from_iter(path.steps.iter().flat_map(|step| step.placed.clone()));
        (placed, Vec::from_iter(path.steps.iter().flat_map(|step| step.narrowed.clone())))
    };
    assert_eq!((claims(&told), told.after(usize::MAX)), (claims(path), path.after(usize::MAX)));
    for step in &told.steps {
        let sentence = Explainer::new(puzzle).step(step).to_string();
        let words = Vec::from_iter(sentence.split(' '));
        assert!(words.len() <= 60, "{sentence}");
        // "In row 4, 5 and 6 fit" reads as three rows.
        let starts_with_a_figure = |word: &str| word.starts_with(|it: char| it.is_ascii_digit());
        let reads_two_ways = |three: &[&str]| {
            ["row", "column", "box", "region"].contains(&three[0])
                && three[1].ends_with(',')
                && starts_with_a_figure(three[2])
        };
        assert!(!words.windows(3).any(reads_two_ways), "{sentence}");
    }
}

fn made(kind: Kind, options: Options, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).filter_map(move |seed| {
        Some(kind.generate(&options, seed, &mut Budget::thorough()).ok()?.0)
    })
}

fn bank(kind: Kind, size: usize, grade: Grade, count: u64) -> impl Iterator<Item = Puzzle> {
    made(kind, Options { difficulty: Some(grade), ..Options::new(size) }, count)
}

fn read(text: &str) -> Puzzle {
    files::read(text.into()).unwrap().bank.entries[0].puzzle().unwrap().clone()
}

#[test]
fn every_step_of_a_short_path_follows_from_those_before_it() {
    let mut puzzles = Vec::new();
    for (kind, size, count) in [
        (CALCUDOKU, 6, 12),
        (KILLER, 6, 6),
        (KILLER, 9, 1),
        (SUDOKU, 9, 8),
        (LATIN, 7, 3),
        (DOPPELBLOCK, 6, 3),
    ] {
        puzzles.extend(Grade::FAIR.into_iter().flat_map(|grade| bank(kind, size, grade, count)));
    }
    for (jigsaw, diagonals) in [(true, false), (false, true)] {
        let options =
            Options { jigsaw, diagonals, difficulty: Some(Grade::Hard), ..Options::new(6) };
        puzzles.extend(made(SUDOKU, options, 8));
    }
    // The reader is slow, so of these it follows only those with a kind of step that is new.
    let mut kinds = BTreeSet::new();
    for (kind, size, grade) in [
        (CALCUDOKU, 7, Grade::Hard),
        (CALCUDOKU, 6, Grade::Expert),
        (KILLER, 9, Grade::Hard),
        (SUDOKU, 9, Grade::Hard),
    ] {
        for puzzle in bank(kind, size, grade, if kind == KILLER { 30 } else { 150 }) {
            let steps = puzzle.short_path(None, &mut Budget::thorough()).unwrap().steps;
            let known = kinds.len();
            kinds.extend(steps.iter().map(|it| {
                (kind.key, it.difficulty.technique, matches!(it.reason, Reason::Split(_)))
            }));
            puzzles.extend((kinds.len() > known).then_some(puzzle));
        }
    }
    let steps = Vec::from_iter(puzzles.iter().flat_map(|puzzle| replay(puzzle).steps));
    let used = BTreeSet::from_iter(steps.iter().map(|step| step.difficulty.technique));
    use Technique::*;
    let wanted = [
        Subset, Must, Holds, Totals, Innies, Extremes, Leftovers, Kite, Wing, Parity, TwoCages,
        Gac, Probe,
    ];
    assert!(wanted.iter().all(|it| used.contains(it)), "{used:?}");
    assert!(
        steps.iter().any(|step| matches!(&step.reason, Reason::KnownSum(it) if it.is_recalled))
    );
    assert!(steps.iter().any(|step| matches!(step.reason, Reason::Split(_))));
}

#[test]
fn so_does_every_step_by_a_further_clue() {
    let mut used = BTreeSet::new();
    for puzzle in (0..3 * FURTHER_TYPES.len() as u64).filter_map(|seed| first_unique(seed, 6)) {
        for step in replay(&puzzle).steps {
            if let Reason::Further(phrase) = step.reason
                && let ClueKind::Further(clue_type, _) = phrase.clue().unwrap().kind
            {
                used.insert(clue_type.key);
            }
        }
    }
    // These only make cells see each other, which takes no step.
    used.extend(["anti_knight", "anti_king", "distinct"]);
    let unused = Vec::from_iter(FURTHER_TYPES.iter().filter(|it| !used.contains(it.key)));
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_full_path_is_told_in_short_steps_too() {
    for (kind, size) in [(CALCUDOKU, 9), (KILLER, 9), (SUDOKU, 9), (DOPPELBLOCK, 8)] {
        for puzzle in bank(kind, size, Grade::Expert, 3) {
            assert_is_told_in_short_steps(&puzzle, &puzzle.path(&mut Budget::thorough()).unwrap());
        }
    }
}

#[test]
fn a_digit_that_a_row_confines_to_a_cage_is_no_expert_step() {
    let puzzle = read("6:_3a_3aa_baa_9abb_ba_a_3a__aa_a_,a5a7a2s2m12a11m24a7m60a17a12a7s1s2s1s1");
    assert!(replay(&puzzle).rating.grade <= Grade::Hard);
}

#[test]
fn the_sum_of_one_row_is_medium_in_a_calcudoku_as_in_a_killer() {
    for kind in [CALCUDOKU, KILLER] {
        let steps = bank(kind, 6, Grade::Medium, 20)
            .flat_map(|it| it.short_path(None, &mut Budget::thorough()).unwrap().steps);
        let sums =
            Vec::from_iter(steps.filter(|step| step.difficulty.technique == Technique::Innies));
        assert!(
            !sums.is_empty() && sums.iter().all(|it| it.difficulty.grade == Grade::Medium),
            "{kind:?}"
        );
    }
}

#[test]
fn a_killer_has_kites_too() {
    let steps = bank(KILLER, 9, Grade::Expert, 15).flat_map(|puzzle| {
        let (answer, path) =
            (puzzle.solution().unwrap(), puzzle.path(&mut Budget::thorough()).unwrap());
        assert_eq!(path.after(usize::MAX), answer.map(|&digit| Digits::only(digit)));
        path.steps
    });
    assert!(Vec::from_iter(steps).iter().any(|step| step.difficulty.technique == Technique::Kite));
}

#[test]
fn a_killer_starts_with_the_digits_that_its_sums_give() {
    let starter = files::read(include_bytes!("../../../assets/starter.ron").into()).unwrap().bank;
    let mut puzzles = starter.entries.iter().filter_map(|entry| entry.puzzle());
    let path = replay(puzzles.find(|it| it.kind == KILLER && it.size() == 9).unwrap());
    assert_eq!(
        (path.steps[0].difficulty.technique, path.steps[0].placed.len()),
        (Technique::Innies, 1)
    );
    let early = path.written_after(10);
    assert_eq!([early[Cell::new(8, 5)], early[Cell::new(2, 1)]], [Some(2), Some(6)]);
}

#[test]
fn a_path_without_the_break_in_does_not_take_it() {
    let mut outcomes = BTreeSet::new();
    for puzzle in bank(CALCUDOKU, 6, Grade::Hard, 20).chain(bank(SUDOKU, 9, Grade::Expert, 4)) {
        let budget = &mut Budget::thorough();
        let path = puzzle.short_path(None, budget).unwrap();
        let hardest = &path.steps[path.bottleneck().unwrap()];
        let Some(break_in) = BreakIn::of(hardest) else { continue };
        let round = puzzle.short_path(Some(&break_in), budget).unwrap();
        assert!(break_in.is(hardest) && !round.steps.iter().any(|step| break_in.is(step)));
        let mut reader = Reader::new(&puzzle, &puzzle.clues.givens);
        for step in &round.steps {
            reader.follow(step);
        }
        outcomes.insert(round.rating.grade > path.rating.grade);
    }
    assert_eq!(outcomes.len(), 2);
}

fn hint(puzzle: &Puzzle, written: &Partial, marks: Option<&Candidates>) -> Hint {
    let (answer, budget) = (puzzle.solution().unwrap(), &mut Budget::thorough());
    Hinter::new(puzzle, Some(&answer), budget).unwrap().hint(written, marks, budget).unwrap()
}

#[test]
fn the_first_hint_of_an_easy_puzzle_leads_past_the_givens_to_a_digit() {
    let tables = Options {
        difficulty: Some(Grade::Easy),
        max_cage: 2,
        ops: Ops::only(Op::Multiply),
        digits: vec![2, 3, 4, 5],
        ..Options::new(4)
    };
    let others = ALL.iter().flat_map(|&kind| bank(kind, kind.usual_size, Grade::Easy, 10));
    for puzzle in made(CALCUDOKU, tables, 20).chain(others) {
        let Hint::Next(steps) = hint(&puzzle, &puzzle.clues.givens, None) else {
            panic!("{puzzle:?}")
        };
        let last = steps.last().unwrap();
        assert!(!last.is_given() && !last.placed.is_empty());
        let printed = Explainer::new(&puzzle).printed_hint(&steps).to_string();
        let ends_in_a_digit =
            printed.trim_end_matches('.').ends_with(|it: char| it.is_ascii_digit());
        assert!(
            (ends_in_a_digit || printed.ends_with("a block.")) && printed.len() < 150,
            "{printed}"
        );
    }
}

#[test]
fn each_hint_of_a_series_follows_from_the_written_digits_alone() {
    for (kind, size) in [(CALCUDOKU, 6), (KILLER, 6), (SUDOKU, 9), (DOPPELBLOCK, 6)] {
        for puzzle in bank(kind, size, Grade::Hard, 2).chain(bank(kind, size, Grade::Expert, 1)) {
            let (mut written, budget) = (puzzle.clues.givens.clone(), &mut Budget::thorough());
            let mut hinter = Hinter::new(&puzzle, None, budget).unwrap();
            for steps in hinter.series(written.clone(), usize::MAX, budget) {
                let mut reader = Reader::new(&puzzle, &written);
                for step in &steps {
                    reader.follow(step);
                }
                written = reader.written;
            }
            assert_eq!(written.complete(), puzzle.solution());
        }
    }
}

#[test]
fn a_hint_goes_by_the_players_marks_and_names_a_wrong_entry_first() {
    let mut shortened = 0;
    for puzzle in made(CALCUDOKU, Options { max_givens: Some(0), ..Options::new(6) }, 40) {
        let (mut written, answer) = (puzzle.clues.givens.clone(), puzzle.solution().unwrap());
        let Hint::Next(steps) = hint(&puzzle, &written, None) else { panic!("{puzzle:?}") };
        let mut marks = Candidates::filled(6, Digits::NONE);
        for &(cell, claim) in &steps[0].narrowed {
            marks[cell] = Digits::up_to(6) - claim.ruled_out();
        }
        if steps.len() > 1 {
            let Hint::Next(next) = hint(&puzzle, &written, Some(&marks)) else {
                panic!("{puzzle:?}")
            };
            assert!(next.iter().all(|step| step.narrowed != steps[0].narrowed));
            shortened += 1;
        }
        let [first, last] = [Cell::new(0, 0), Cell::new(5, 5)];
        written[first] = Some(answer[first] % 6 + 1);
        marks[last] = Digits::up_to(6) - Digits::only(answer[last]);
        assert_eq!(hint(&puzzle, &written, Some(&marks)), Hint::Wrong(vec![first, last]));
    }
    assert!(shortened > 2);
}

/// A settled cell often leaves one digit in each of two cells that see each other.
#[test]
fn digits_that_are_placed_together_are_not_each_others_grounds() {
    let options = Options { jigsaw: true, difficulty: Some(Grade::Hard), ..Options::new(7) };
    for seed in 0..20 {
        if let Ok((puzzle, _)) = KILLER.generate(&options, seed, &mut Budget::thorough()) {
            assert!(!replay(&puzzle).steps.is_empty());
        }
    }
}

#[test]
fn a_hard_6x6_is_told_in_25_steps_and_breaks_in_with_a_thought() {
    let mut lengths = Vec::new();
    for puzzle in bank(CALCUDOKU, 6, Grade::Hard, 41) {
        let path = puzzle.short_path(None, &mut Budget::thorough()).unwrap();
        assert!(!path.steps[path.break_in().unwrap()].is_single());
        assert_eq!(path.steps[path.bottleneck().unwrap()].difficulty.grade, Grade::Hard);
        assert_eq!(path.steps[0].reason == Reason::Givens, puzzle.given_count() > 0);
        lengths.push(path.steps.len());
    }
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] <= 25, "{lengths:?}");
}

#[test]
fn an_expert_board_needs_only_a_few_short_trials() {
    for (kind, size) in [(CALCUDOKU, 7), (KILLER, 9), (SUDOKU, 9), (DOPPELBLOCK, 6)] {
        for puzzle in bank(kind, size, Grade::Expert, 15) {
            let mut steps = puzzle.path(&mut Budget::thorough()).unwrap().steps;
            steps.retain(|step| step.difficulty.grade == Grade::Expert);
            assert!((1..=3).contains(&steps.len()), "{kind:?}");
        }
    }
}

#[test]
fn the_median_score_rises_with_the_grade() {
    for (kind, size) in [(CALCUDOKU, 6), (KILLER, 9), (SUDOKU, 9), (DOPPELBLOCK, 6)] {
        let median = |grade| {
            let mut scores = Vec::from_iter(
                bank(kind, size, grade, 21).map(|it| it.score(&mut Budget::thorough()).unwrap()),
            );
            scores.sort_unstable();
            scores[scores.len() / 2]
        };
        assert!(Grade::FAIR.map(median).is_sorted_by(|a, b| a < b), "{kind:?}");
    }
}
