//! Other digits and signs, Killer, regions and diagonals.

use egui::vec2;

use super::*;
use crate::engine::{Cell, Ops};
use crate::genres::{KILLER, SUDOKU};

fn new_board(presses: &[&str], digits: &str) -> Window {
    let mut window = open(square());
    window.keys(CTRL, &[Key::N]);
    presses.iter().for_each(|label| window.press(label));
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
fn regions_are_drawn_by_hand_or_at_random() {
    let mut window = open(SUDOKU.blank(4));
    window.command("Regions and diagonals");
    window.wait_for("This layout has an answer.");
    window.run_steps(3);
    let grid = window.get_by_label("Regions").rect();
    let at = |row: f32, col: f32| grid.min + vec2(col - 0.5, row - 0.5) * grid.width() / 4.0;
    window.sweep(&[at(1.0, 2.0), at(1.0, 3.0), at(1.0, 4.0)]);
    window.wait_for("Region 1 has 6 cells, not 4.");
    window.sweep(&[at(2.0, 3.0), at(2.0, 2.0), at(2.0, 1.0), at(3.0, 1.0)]);
    window.sweep(&[at(3.0, 4.0), at(2.0, 4.0)]);
    window.sweep(&[at(4.0, 2.0), at(4.0, 3.0)]);
    window.wait_for("This layout has an answer.");
    window.press("Diagonals");
    window.wait_for("This layout has no answer");
    window.press("Diagonals");
    window.press("Apply");
    let drawn = window.puzzle().houses().geometry.layout().clone();
    assert_eq!(
        [Cell::new(0, 2), Cell::new(1, 1)].map(|it| drawn.region_at(it)),
        [Some(0), Some(1)]
    );

    let mut window = new_board(&["Sudoku", "Variants", "Jigsaw regions", "7"], "");
    let before = window.puzzle();
    window.command("Regions and diagonals");
    window.press("Random");
    window.wait_for("This layout has an answer.");
    window.press("Apply");
    assert!(before.size() == 7 && window.puzzle().houses() != before.houses());
    assert!(window.puzzle().solution().is_some());
}
