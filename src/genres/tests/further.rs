//! Setting with further clues: edits, fixes and tasks.

use super::further_type;
use crate::engine::*;
use crate::genres::{CALCUDOKU, DOPPELBLOCK, KILLER, LATIN, SUDOKU};

const MIXING: [Kind; 4] = [CALCUDOKU, KILLER, SUDOKU, LATIN];

fn names(board: &Board) -> String {
    Vec::from_iter(board.clues().iter().map(|clue| clue.kind.to_string())).join(", ")
}

fn cells(places: &[(u8, u8)]) -> Vec<Cell> {
    places.iter().copied().map(Cell::from).collect()
}

/// Signs that are true of the draft, on about one edge in so many.
fn add_signs(board: &mut Board, one_in: usize, rng: &mut Rng) {
    for a in Cell::all(board.size()) {
        for b in a.neighbours(board.size()) {
            if board.draft.digits[a] > board.draft.digits[b] && rng.chance(1, one_in) {
                board.clues.further.push(Further::new(
                    further_type("greater"),
                    vec![a, b],
                    Values::NONE,
                ));
            }
        }
    }
}

#[test]
fn every_task_leaves_the_signs_true_and_keeps_them_unless_it_thins_or_redraws() {
    for (kind, seed) in MIXING.into_iter().flat_map(|kind| (0..3).map(move |seed| (kind, seed))) {
        let (mut board, _) = Board::generated(kind, &Options::new(6), seed).unwrap();
        add_signs(&mut board, 10, &mut Rng::new(seed));
        for &task in kind.tasks {
            let done = board.task(task, &Options::new(6), seed);
            // A search for a theme or a pattern may fall short.
            if done.is_err() && matches!(task, Task::Theme | Task::Fill) {
                continue;
            }
            let done = done.unwrap_or_else(|error| panic!("{kind:?} {task:?}: {error}"));
            if !task.makes_whole_board() && !matches!(task, Task::Tighten | Task::FewestClues) {
                assert_eq!(done.clues.further, board.clues.further, "{kind:?} {task:?}");
            }
            assert!(done.solution().is_some(), "{kind:?} {task:?}");
            if matches!(task, Task::Repair | Task::Tighten | Task::Make | Task::Fill) {
                assert!(done.verdict(&mut Budget::thorough()).is_unique(), "{kind:?} {task:?}");
            }
        }
    }
}

#[test]
fn a_wrong_sign_is_pinpointed_and_turned_unless_it_is_locked() {
    for kind in MIXING {
        let (mut sound, _) = Board::generated(kind, &Options::new(6), 1).unwrap();
        add_signs(&mut sound, 10, &mut Rng::new(1));
        let mut wrong = sound.clone();
        wrong.clues.further[0].cells.reverse();
        let (sign, budget) = (wrong.clues.further[0].clue(), &mut Budget::thorough());
        assert!(wrong.puzzle().conflict(budget).clues.contains(&sign));
        let fixes = wrong.puzzle().fixes(&Verdict::None, &Options::new(6), budget);
        let turn = Change::Replace(sign, sound.clues.further[0].clue());
        assert!(fixes.iter().any(|fix| fix.change == turn), "{kind:?}");
        assert_eq!(wrong.task(Task::Repair, &Options::new(6), 1), Ok(sound));

        wrong.clues.further[0].is_locked = true;
        let repaired = wrong.without_draft().task(Task::Repair, &Options::new(6), 1).unwrap();
        assert_eq!(repaired.clues.further[0], wrong.clues.further[0]);
        assert!(repaired.verdict(budget).is_unique());
    }
}

#[test]
fn placing_goes_from_the_drafts_sign_to_the_other_and_then_to_none() {
    let edge = cells(&[(0, 0), (0, 1)]);
    let place = Edit::Place(further_type("greater"), edge.clone());
    let mut board = Board::of(SUDOKU.blank(4));
    (board.draft.digits[edge[0]], board.draft.digits[edge[1]]) = (Some(1), Some(3));
    let mut names = Vec::new();
    for _ in 0..4 {
        board = board.edit(&place, Symmetry::None).unwrap();
        names.push(String::from_iter(board.clues().iter().map(Clue::to_string)));
    }
    assert_eq!(names, ["the sign r1c2 > r1c1", "the sign r1c1 > r1c2", "", "the sign r1c2 > r1c1"]);
    let retyped = board.edit(&Edit::Digit(edge[0], Some(4)), Symmetry::None).unwrap();
    assert_eq!(retyped.clues.further[0].cells, edge);
    assert_ne!(retyped.fingerprint(), board.fingerprint());
    assert_eq!(
        board.puzzle().transformed(Transform::QuarterTurn).fingerprint(),
        board.fingerprint()
    );
    assert!(
        board
            .edit(&Edit::Place(further_type("greater"), cells(&[(0, 0), (1, 1)])), Symmetry::None)
            .is_err()
    );
    assert!(DOPPELBLOCK.blank(5).edit(&place, Symmetry::None).is_err());
}

#[test]
fn clashing_givens_are_pinpointed_and_repaired_in_a_killer_as_in_a_sudoku() {
    for kind in [SUDOKU, KILLER] {
        let (sound, _) = Board::generated(kind, &Options::new(6), 2).unwrap();
        let (mut board, answer) = (sound.without_draft(), sound.solution().unwrap());
        let row = (0..6).map(|col| Cell::new(0, col));
        let pair = Vec::from_iter(row.filter(|&cell| board.clues.givens[cell].is_none()).take(2));
        for &cell in &pair {
            board.clues.givens[cell] = Some(answer[pair[0]]);
        }
        assert!(board.impossible_clues().iter().any(|note| note.cells == pair), "{kind:?}");
        let budget = &mut Budget::thorough();
        let fixes = board.puzzle().fixes(&Verdict::None, &Options::new(6), budget);
        assert!(
            fixes.iter().any(|fix| fix.board.verdict(budget) == Verdict::Unique(answer.clone()))
        );
        let repaired = board.task(Task::Repair, &Options::new(6), 1).unwrap();
        assert_eq!(repaired.verdict(budget), Verdict::Unique(answer.clone()), "{kind:?}");
        assert_eq!(repaired.clues.givens[pair[1]], Some(answer[pair[1]]));
        assert_eq!(repaired.cages(), sound.cages());
    }
}

/// A Latin square whose draft is 1 2 3 4, turned one further in each row.
fn cyclic() -> Board {
    LATIN.blank(4).answered(&Grid::from_fn(4, |cell| (1 + (cell.row() + cell.col()) % 4) as Digit))
}

fn placed(board: &Board, key: &str, places: &[(u8, u8)]) -> Board {
    board.edit(&Edit::Place(further_type(key), cells(places)), Symmetry::None).unwrap()
}

#[test]
fn values_are_read_off_the_draft_typed_over_and_follow_it() {
    let row = [(1, 0), (1, 1), (1, 2), (1, 3)];
    let board = placed(&placed(&cyclic(), "skyscraper", &row), "difference", &row[2..]);
    assert_eq!(names(&board), "Skyscraper 3, White dot 3");
    assert_eq!(names(&placed(&board, "difference", &row[2..])), "Skyscraper 3, White dot 1");
    let retyped = board.edit(&Edit::Digit(Cell::new(1, 2), Some(3)), Symmetry::None).unwrap();
    assert_eq!(names(&retyped), "Skyscraper 2, White dot 2");
    let typed = |key, places, text: &str| {
        let edit = Edit::PlaceTyped(further_type(key), cells(places), text.into());
        cyclic().edit(&edit, Symmetry::None).map(|it| names(&it)).map_err(|why| why.to_string())
    };
    assert_eq!(typed("sum", &row[..2], "x"), Ok("Sum 10".into()));
    assert_eq!(typed("quad", &[(0, 0), (0, 1), (1, 0), (1, 1)], "212"), Ok("Quad 1 2 2".into()));
    assert_eq!(typed("sandwich", &row, "1 2"), Err("Sandwich takes one whole number.".into()));
}

#[test]
fn a_symmetry_repeats_a_line_and_its_removal() {
    let line = Edit::Place(further_type("thermo"), cells(&[(0, 0), (0, 1), (1, 2)]));
    let board = SUDOKU.blank(6).edit(&line, Symmetry::QuarterTurn).unwrap();
    let bulbs = Vec::from_iter(board.clues.further.iter().map(|clue| clue.cells[0]));
    assert_eq!(bulbs, cells(&[(0, 0), (0, 5), (5, 5), (5, 0)]));
    assert!(board.edit(&line, Symmetry::QuarterTurn).unwrap().clues.is_empty());
}

#[test]
fn where_all_dots_are_given_they_come_and_go_with_the_draft() {
    let board = placed(&cyclic(), "all_marked_difference", &[]);
    assert_eq!((board.clues.further.len(), board.solution().is_some()), (1 + 18, true));
    let retyped = board.edit(&Edit::Digit(Cell::new(0, 0), Some(4)), Symmetry::None).unwrap();
    assert_eq!(retyped.clues.further.len(), 1 + 16);
    assert_eq!(
        retyped.edit(&Edit::Digit(Cell::new(0, 0), Some(1)), Symmetry::None).unwrap().fingerprint(),
        board.fingerprint()
    );
    // Without its dot a pair would break the rule, which is no reason to call the dot undecided.
    let mut unique = board.clone();
    unique.reveal(&unique.cell_positions()[..2]);
    let worth = unique.puzzle().clue_values(&mut Budget::thorough());
    assert!(worth.iter().all(|it| it.needed.is_some()));
}

#[test]
fn a_clue_that_cannot_be_met_says_why() {
    let why = |key, places: &[(u8, u8)]| {
        placed(&SUDOKU.blank(4), key, places).impossible_clues()[0].to_string()
    };
    assert_eq!(
        why("thermo", &[(0, 0), (0, 1), (0, 2), (0, 3), (1, 3)]),
        "The thermometer from r1c1 to r2c4 is impossible: the thermometer from r1c1 to r2c4 has 4 cells \
         after r1c1, so no number is left for r1c1."
    );
    assert!(why("palindrome", &[(0, 0), (0, 1), (0, 2)]).contains("the same as"));
    assert!(why("arrow", &[(0, 0), (0, 1), (0, 2), (0, 3)]).contains("at least 6"));
    let no_boxes = LATIN
        .blank(4)
        .edit(&Edit::Place(further_type("region_sum"), cells(&[(0, 0), (0, 1)])), Symmetry::None);
    assert_eq!(no_boxes.unwrap_err().to_string(), "Region sum line needs boxes or regions.");
}

#[test]
fn repair_keeps_a_line_that_the_draft_breaks_and_finds_another_answer() {
    for kind in MIXING {
        let blank = kind.blank(4).task(Task::RandomiseAnswer, &Options::new(4), 1).unwrap();
        let ends = if blank.draft.digits[Cell::new(0, 0)] > blank.draft.digits[Cell::new(0, 1)] {
            [(0, 0), (0, 1)]
        } else {
            [(0, 1), (0, 0)]
        };
        let board = placed(&blank, "thermo", &ends);
        let repaired = board
            .task(Task::Repair, &Options { max_givens: Some(8), ..Options::new(4) }, 1)
            .unwrap();
        assert_eq!(
            (&repaired.clues.further[0], repaired.solution().is_some()),
            (&board.clues.further[0], true)
        );
    }
}
