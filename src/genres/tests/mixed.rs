//! Random mixtures of every further type on every genre, against a plain enumerator.

use std::collections::BTreeSet;

use super::cages::{all_answers, enumerate};
use super::givens::path_is_sound;
use crate::engine::*;
use crate::files::Notes;
use crate::files::formats::{self, Source, TextFormat};
use crate::genres::mixtures::{built_clue_by_clue, random_place, some_types};
use crate::genres::{CALCUDOKU, KILLER, LATIN, SUDOKU};
use crate::setter::Place;
use crate::text::{Explainer, Language, Translation, rules_in};

/// The rules written out afresh, with none of the types' own code.
pub fn holds(board: &Board, clue: &Further, grid: &Grid) -> bool {
    let alphabet = &board.houses().alphabet;
    let at = |cell: Cell| i32::from(alphabet.value(grid[cell]));
    let (v, value) =
        (Vec::from_iter(clue.cells.iter().map(|&it| at(it))), i32::from(clue.values.first()));
    let related = |key: &str, a: i32, b: i32| match key {
        "difference" => (a - b).abs() == value,
        "ratio" => a == value * b || b == value * a,
        _ => a + b == value,
    };
    let no_pair = |is_bad: &dyn Fn(Cell, Cell, [usize; 2]) -> bool| {
        let apart = |a: Cell, b: Cell| [a.row().abs_diff(b.row()), a.col().abs_diff(b.col())];
        Cell::all(board.size()).all(|a| Cell::all(board.size()).all(|b| !is_bad(a, b, apart(a, b))))
    };
    let (different, last) = (BTreeSet::from_iter(&v).len() == v.len(), v.len().saturating_sub(1));
    match clue.clue_type.key {
        "greater" => v[0] > v[1],
        key @ ("difference" | "ratio" | "sum") => related(key, v[0], v[1]),
        "odd" => v[0].rem_euclid(2) == 1,
        "even" => v[0].rem_euclid(2) == 0,
        "thermo" => v.is_sorted() && different,
        "arrow" => 2 * v[0] == v.iter().sum::<i32>(),
        "whisper" => (0..last).all(|i| (v[i] - v[i + 1]).abs() >= value),
        "renban" => different && v.iter().max().unwrap() - v.iter().min().unwrap() == last as i32,
        "palindrome" => v.iter().eq(v.iter().rev()),
        "between" => (1..last).all(|i| (v[i] - v[0]) * (v[i] - v[last]) < 0),
        "region_sum" => {
            let region = |cell: &Cell| board.houses().geometry.layout().region_at(*cell);
            let visits = clue.cells.chunk_by(|a, b| region(a) == region(b));
            BTreeSet::from_iter(visits.map(|visit| visit.iter().map(|&it| at(it)).sum::<i32>()))
                .len()
                == 1
        }
        "quad" => {
            let mut left = v.clone();
            let take = |&wanted: &Number| {
                left.iter().position(|&it| it == i32::from(wanted)).map(|it| left.remove(it))
            };
            clue.values.as_slice().iter().map(take).all(|taken| taken.is_some())
        }
        "skyscraper" => {
            BTreeSet::from_iter((0..=last).map(|i| v[..=i].iter().max())).len() as i32 == value
        }
        "sandwich" => {
            let [a, b] = [v.iter().min(), v.iter().max()]
                .map(|end| v.iter().position(|it| Some(it) == end).unwrap());
            v[a.min(b) + 1..a.max(b)].iter().sum::<i32>() == value
        }
        "little_killer" => v.iter().sum::<i32>() == value,
        "distinct" => different,
        "anti_knight" => no_pair(&|a, b, [down, right]| down * right == 2 && at(a) == at(b)),
        "anti_king" => no_pair(&|a, b, apart| apart == [1, 1] && at(a) == at(b)),
        rule => {
            let key = rule.strip_prefix("all_marked_").expect("each type needs its rule here");
            let marks: &[&str] = if key == "sum" { &["sum"] } else { &["difference", "ratio"] };
            no_pair(&|a, b, [down, right]| {
                let is_mark = |it: &Further| {
                    marks.contains(&it.clue_type.key)
                        && it.cells.contains(&a)
                        && it.cells.contains(&b)
                };
                down + right == 1
                    && related(key, at(a), at(b))
                    && !board.clues.further.iter().any(is_mark)
            })
        }
    }
}

/// Each genre in turn, in every sort of houses and with every sort of digits that it has.
fn genre(number: usize, size: usize) -> (Kind, Options) {
    let usual = Options::new(size);
    let digits = |all: [Number; 6]| Options { digits: all[..size].into(), ..usual.clone() };
    match number % 9 {
        0 => (CALCUDOKU, usual),
        1 => (SUDOKU, usual),
        2 => (KILLER, usual),
        3 => (LATIN, usual),
        4 => (CALCUDOKU, digits([0, 1, 2, 3, 4, 5])),
        5 => (CALCUDOKU, digits([-2, -1, 0, 1, 2, 3])),
        6 => (LATIN, digits([-3, 1, 2, 4, 5, 10])),
        7 => (SUDOKU, Options { jigsaw: true, ..usual }),
        _ => (KILLER, Options { diagonals: true, ..usual }),
    }
}

/// Each type leads in turn, with two others.
fn building(seed: u64, size: usize) -> impl Iterator<Item = Puzzle> {
    let (kind, options) = genre(seed as usize, size);
    let mut types = vec![FURTHER_TYPES[seed as usize % FURTHER_TYPES.len()]];
    types.extend(
        some_types(2, &mut Rng::new(seed))
            .into_iter()
            .filter(|it| *it != types[0])
            .collect::<Vec<_>>(),
    );
    built_clue_by_clue(kind, &options, types, seed)
}

/// Every type leads once in every genre.
const ROUND: u64 = 9 * FURTHER_TYPES.len() as u64;

#[test]
fn verdicts_counts_candidates_and_flips_are_those_of_a_plain_enumerator() {
    let (mut outcomes, mut seen) = ([0; 3], BTreeSet::new());
    for seed in 0..2 * ROUND {
        let (rng, budget) = (&mut Rng::new(seed), &mut Budget::thorough());
        let mut board = Board::of(building(seed, 4).nth(1 + rng.below(5)).unwrap()).without_draft();
        // In the second round one clue is of any value, and so is often false.
        let clue_type = FURTHER_TYPES[seed as usize % FURTHER_TYPES.len()];
        if seed >= ROUND && board.check_type(clue_type).is_ok() {
            let blank = Further::new(clue_type, random_place(clue_type.site, 4, rng), Values::NONE);
            let alternatives = board.around().of(&blank).alternatives();
            board.add_further(alternatives[rng.below(alternatives.len())].clone()).unwrap();
        }
        seen.extend(board.clues.further.iter().map(|clue| clue.clue_type));
        let mut answers = enumerate(&board);
        for grid in answers.iter().step_by(7) {
            assert_eq!(
                board.is_solution(grid),
                board.clues.further.iter().all(|it| holds(&board, it, grid))
            );
        }
        answers.retain(|grid| board.clues.further.iter().all(|clue| holds(&board, clue, grid)));
        assert_eq!(all_answers(&board), answers, "{board:?}");
        outcomes[answers.len().min(2)] += 1;
        let true_ones = Candidates::from_fn(4, |cell| answers.iter().map(|it| it[cell]).collect());
        assert_eq!(board.true_candidates(budget, &mut |_| {}).unwrap().possible, true_ones);
        let Some(first) = answers.first() else {
            let conflict = board.puzzle().conflict(budget);
            assert!(conflict.is_minimal, "{board:?}");
            for note in board.impossible_clues() {
                assert!(note.to_string().ends_with('.'));
            }
            continue;
        };
        assert_eq!(board.impossible_clues(), []);
        let flipped = latin::intercalates(first).into_iter().map(|flip| flip.flipped(first));
        let expected = Vec::from_iter(flipped.filter(|other| answers.contains(other)));
        assert_eq!(Vec::from_iter(board.flips(first).into_iter().map(|swap| swap.other)), expected);
        let counts = board.candidate_counts(&true_ones, budget, &mut |_| {}).unwrap();
        for cell in Cell::all(4) {
            for &(digit, count) in &counts[cell] {
                assert_eq!(
                    count,
                    AnswerCount::Exactly(answers.iter().filter(|it| it[cell] == digit).count())
                );
            }
        }
        let left = board.path(budget).unwrap().after(usize::MAX);
        assert!(Cell::all(4).all(|cell| (true_ones[cell] - left[cell]).is_empty()), "{board:?}");
    }
    assert!(outcomes.iter().all(|&count| count >= 30), "{outcomes:?}");
    assert_eq!(seen.len(), FURTHER_TYPES.len());
}

/// Another test holds the other languages to the English messages.
#[test]
fn every_type_has_its_messages() {
    let english = include_str!("../../../assets/languages/en.ftl");
    for clue_type in FURTHER_TYPES {
        for prefix in ["clues", "name-of", "rule"] {
            let id = format!("{prefix}-{}", clue_type.key);
            assert!(english.contains(&format!("\n{id} =")), "en.ftl lacks {id}");
        }
    }
}

pub fn first_unique(seed: u64, size: usize) -> Option<Puzzle> {
    building(seed, size).take(60).find(|it| it.verdict(&mut Budget::thorough()).is_unique())
}

#[test]
fn no_step_removes_a_true_value_and_each_is_told_in_every_language() {
    let (languages, mut reasons, mut grades) =
        (Translation::ALL.map(Language::of), BTreeSet::new(), BTreeSet::new());
    for puzzle in (0..ROUND).step_by(2).filter_map(|seed| first_unique(seed, 6)) {
        let answer = puzzle.solution().unwrap();
        assert!(puzzle.clues.further.iter().all(|clue| holds(&puzzle, clue, &answer)));
        grades.insert(path_is_sound(&puzzle, &answer));
        for step in puzzle.path(&mut Budget::thorough()).unwrap().steps {
            let Reason::Further(phrase) = &step.reason else { continue };
            reasons.insert(phrase.id.clone());
            for language in &languages {
                assert!(
                    !Explainer::speaking(&puzzle, language, Notation::Usual).step(&step).is_empty()
                );
            }
        }
        for language in &languages {
            assert!(rules_in(&puzzle, language).iter().all(|rule| !rule.is_empty()));
        }
    }
    assert!(languages.iter().all(|language| language.faults().is_empty()));
    assert!(reasons.len() >= 22 && grades.len() >= 4, "{reasons:?} {grades:?}");
}

/// Without what a format leaves out or may reorder.
fn printed(puzzle: &Puzzle) -> (u64, BTreeSet<String>) {
    let further = puzzle.clues.further.iter().map(|clue| format!("{clue:?}"));
    (puzzle.fingerprint(), further.collect())
}

#[test]
fn every_mixture_reads_back_from_our_files_text_and_links_and_keeps_its_answer_when_turned() {
    let mut written = [0; 3];
    for puzzle in (0..ROUND).filter_map(|seed| first_unique(seed, 4)) {
        assert_eq!(super::read_back(&puzzle), puzzle);
        for (format, count) in
            [TextFormat::Text, TextFormat::Link, TextFormat::FPuzzles].into_iter().zip(&mut written)
        {
            let Ok(text) = formats::write(&puzzle, &Notes::default(), format) else { continue };
            let read =
                formats::read(&text, Source::Any).unwrap_or_else(|why| panic!("{why}: {puzzle:?}"));
            let read = read.bank.entries[0].puzzle().unwrap();
            if read.kind == puzzle.kind {
                assert_eq!(printed(read), printed(&puzzle), "{format:?} {text}");
            }
            assert_eq!(all_answers(read), all_answers(&puzzle));
            *count += 1;
        }
        let turned = puzzle.transformed(Transform::QuarterTurn);
        assert_eq!(super::read_back(&turned).fingerprint(), puzzle.fingerprint());
        assert_eq!(all_answers(&turned), [turned.solution().unwrap()]);
    }
    assert!(written[0] > 180 && written[1] > 130 && written[2] > 100, "{written:?}");
}

#[test]
fn the_clues_that_fit_a_place_are_just_those_that_leave_an_answer() {
    for (seed, site) in (0..40)
        .zip([Site::Edge, Site::Line, Site::Side, Site::Corner, Site::Diagonal].into_iter().cycle())
    {
        let puzzle = building(seed, 4).nth(3).unwrap();
        let (cells, mut fits) = (random_place(site, 4, &mut Rng::new(seed)), Vec::new());
        let place = Place::Site(site, cells.clone());
        let budget = &mut Budget::thorough();
        puzzle.fits(&place, &Options::new(4), budget, &mut |_, _, fit| fits.extend(fit)).unwrap();
        let bare = puzzle.edit(&Edit::Clear(site, cells.clone()), Symmetry::None).unwrap();
        let (grids, mut expected) = (enumerate(&bare), Vec::new());
        for &clue_type in
            FURTHER_TYPES.iter().filter(|it| it.site == site && bare.check_type(it).is_ok())
        {
            for clue in bare
                .around()
                .of(&Further::new(clue_type, cells.clone(), Values::NONE))
                .alternatives()
            {
                let mut board = bare.clone();
                board.clues.further.push(clue.clone());
                let count = grids
                    .iter()
                    .filter(|grid| board.clues.further.iter().all(|it| holds(&board, it, grid)))
                    .count();
                expected.extend((count > 0).then(|| (clue.clue(), count == 1)));
            }
        }
        assert_eq!(
            Vec::from_iter(fits.into_iter().map(|it| (it.clue, it.outcome == Outcome::Unique))),
            expected
        );
    }
}

#[test]
fn repair_makes_any_mixture_unique_and_keeps_all_that_its_clues_say() {
    for seed in (0..ROUND).step_by(5) {
        let board = Board::of(building(seed, 6).nth(4).unwrap());
        let options = Options { max_givens: Some(20), ..Options::new(6) };
        let repaired =
            board.task(Task::Repair, &options, seed).unwrap_or_else(|why| panic!("{seed}: {why}"));
        assert_eq!(
            repaired.verdict(&mut Budget::thorough()),
            Verdict::Unique(repaired.solution().unwrap())
        );
        for old in &board.clues.further {
            let has_it = |new: &Further| {
                (new.clue_type, new.values) == (old.clue_type, old.values)
                    && old.cells.iter().all(|cell| new.cells.contains(cell))
            };
            assert!(repaired.clues.further.iter().any(has_it), "{seed}");
        }
    }
}
