//! Other digits and signs, Killer, regions and diagonals.

use super::*;
use crate::engine::{Cell, Ops};
use crate::genres::{KILLER, SUDOKU};

fn new_board(presses: &[&str], digits: &str) -> Window {
    let mut window = open(square());
    window.keys(CTRL, &[Key::N]);
    window.press_each(presses);
    if !digits.is_empty() {
        window.get_all_by_role_and_label(egui::Role::TextInput, "Digits").next().unwrap().focus();
        window.run_steps(2);
        window.write(digits);
    }
    window.press("Add the board");
    window.wait_until("the board", |window| window.state().document().len() == 2);
    window.run_steps(3);
    window
}

#[test]
fn negative_digits_are_listed_typed_and_solved_with() {
    let mut window = new_board(&["An empty grid", "Variants"], "-2, -1, 0, 13");
    let list =
        window.texts().into_iter().find(|it| it.galley.text() == "-2   -1   0   13").unwrap();
    assert!(
        list.visual_bounding_rect().bottom() <= window.get_by_label("The board").rect().bottom()
    );
    window.drag("r1c1 r1c2");
    window.write("-3x+");
    window.click("r2c1");
    window.write("-1");
    assert_eq!(window.clues(), ["-3+ r1c1", "-1 r2c1"]);
    window.press("Digits");
    for (cell, typed, digit) in [("r4c4", "13", 4), ("r4c4", "-2", 1), ("r4c4", "0", 3)] {
        window.click(cell);
        window.write(typed);
        assert_eq!(window.puzzle().draft.digits[Cell::new(3, 3)], Some(digit));
    }
    window.press("Solve");
    for typed in ["-1", "13", "0"] {
        window.click("r3c3");
        window.write(typed);
        assert!(
            window.said_of("r3c3").ends_with(&format!(" {typed}")),
            "{}",
            window.said_of("r3c3")
        );
    }
}

#[test]
fn a_sign_that_is_not_in_use_is_offered() {
    let mut window = open(square());
    window.drag("r1c2 r1c3");
    window.write("8^");
    window.wait_for("Power is not in use on this board.");
    window.press("Add it");
    assert_eq!(window.clues(), ["8^ r1c2"]);
    assert_eq!(Ok(window.puzzle().rules.ops), Ops::parse("+-*/^"));
}

#[test]
fn a_killer_is_drawn_and_repaired_with_no_givens() {
    let mut window = new_board(&["Killer", "6", "Variants", "Diagonals"], "");
    assert!(window.puzzle().houses().geometry.layout().has_diagonals);
    window.drag("r1c1 r1c2");
    let digits = window.puzzle().draft.digits.clone();
    let sum: u8 = digits.values()[..2].iter().flatten().sum();
    assert_eq!(window.clues(), [format!("{sum} r1c1")]);
    window.run_task("Repair");
    let puzzle = window.puzzle();
    assert!(puzzle.kind == KILLER && puzzle.verdict(&mut Budget::thorough()).is_unique());
    assert_eq!(puzzle.given_count(), 0);
}

#[test]
fn regions_are_drawn_on_the_board_and_each_stroke_can_be_undone() {
    let mut window = open(SUDOKU.blank(4));
    window.press("Regions");
    window.drag("r1c2 r1c4");
    assert!(window.shows("2 regions do not have 4 cells.") && window.puzzle() == SUDOKU.blank(4));
    assert_eq!(window.said_of("r1c1"), "region 1, which has 6 of 4");
    window.drag("r4c1 r2c1");
    window.keys(CTRL, &[Key::Z]);
    assert_eq!((window.said_of("r2c1"), window.cells_with("region 1")), ("region 1".into(), 6));
    for stroke in ["r2c3 r2c1 r3c1", "r3c4 r2c4", "r4c2 r4c3"] {
        window.drag(stroke);
    }
    let drawn = window.puzzle().houses().geometry.layout().clone();
    let regions = [Cell::new(0, 2), Cell::new(1, 1)].map(|cell| drawn.region_at(cell));
    assert!(regions == [Some(0), Some(1)] && window.shows("4×4 Jigsaw Sudoku"));
    window.press("Diagonals");
    window.wait_for("This layout has no answer");
    window.keys(CTRL, &[Key::Z, Key::Z]);
    assert_eq!(window.puzzle(), SUDOKU.blank(4));
    assert!(window.shows("2 regions do not have 4 cells."), "only the last stroke is undone");
}

#[test]
fn half_drawn_regions_are_there_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bank.ron");
    let bank = Bank { entries: vec![Arc::new(Entry::new(SUDOKU.blank(4)))], ..Bank::default() };
    crate::files::save(&bank, crate::files::Syntax::Ron, &path).unwrap();
    let mut window = start(folder.path(), Some(path));
    window.press("Regions");
    window.drag("r1c2 r1c4");
    window.run_steps(3);
    drop(window);
    start(folder.path(), None).wait_for("2 regions do not have 4 cells.");
}

#[test]
fn random_regions_bring_a_new_answer_in_one_step_to_undo() {
    let mut window = new_board(&["Sudoku", "Variants", "Jigsaw regions", "7"], "");
    let before = window.puzzle();
    window.key(Key::G);
    window.press("Random regions");
    window.wait_until("the regions", |window| {
        window.puzzle().houses() != before.houses() && window.puzzle().solution().is_some()
    });
    window.keys(CTRL, &[Key::Z]);
    assert_eq!(window.puzzle(), before);
}

#[test]
fn a_new_board_can_be_sparse_and_its_repair_names_only_cages_that_are_there() {
    let mut window = new_board(&["Killer", "6", "Sparse"], "");
    for cells in ["r1c1 r1c3", "r3c2 r4c2", "r5c4 r5c6"] {
        window.drag(cells);
    }
    window.verdict_is("Several answers");
    window.wait_for("Swap A");
    window.run_task("repair");
    window.verdict_is("One answer");
    assert!(window.shows("draw a cage of") && !window.shows("merge the cage at"));
    assert!(!window.puzzle().uncaged().is_empty());

    let window = new_board(&["A finished puzzle", "5", "Sparse"], "");
    assert!(window.clues().len() < window.puzzle().pattern().len());
}
