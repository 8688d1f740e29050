//! Making and mending boards with further clues.

use super::*;
use crate::engine::Mixture;
use crate::genres::{FUTOSHIKI, KROPKI, SKYSCRAPERS, SUDOKU};

#[test]
fn a_new_board_can_be_a_named_variety() {
    let mut window = open_all([]);
    for (number, kind) in [FUTOSHIKI, SKYSCRAPERS, KROPKI].into_iter().enumerate() {
        window.keys(CTRL, &[Key::N]);
        window.press_each(&[kind.name, "5", "A finished puzzle", "Add the board"]);
        window.wait_until("the board", |window| window.state().document().len() == number + 1);
        window.verdict_is("One answer");
        assert_eq!(window.puzzle().genre(), kind);
    }
}

#[test]
fn an_empty_futoshiki_starts_with_its_sign_in_hand() {
    let mut window = open_all([]);
    window.keys(CTRL, &[Key::N]);
    window.press_each(&["Futoshiki", "An empty grid", "Add the board"]);
    window.wait_for("Greater than: ");
    click_between(&mut window, "r1c1", "r1c2");
    assert_eq!(window.puzzle().genre(), FUTOSHIKI);
}

#[test]
fn a_board_is_made_live_in_the_types_that_the_limits_name() {
    let mut window = open(SUDOKU.blank(6));
    window.press_each(&["Limits…", "Choose types…", "Thermometer", "White dot", "2 types", "Done"]);
    window.run_task("watch a board");
    window.verdict_is("One answer");
    assert_eq!(window.puzzle().mixture(), Mixture::of(&["thermo", "difference"]));
}

#[test]
fn a_loose_futoshiki_is_offered_signs_and_repaired_with_them() {
    let whole = generated(FUTOSHIKI, 5, 1);
    let signs = Vec::from_iter(whole.clues().into_iter().filter(|clue| clue.kind.is_further()));
    let loose = whole.without(&signs[3..]);
    let mut window = open(loose.clone());
    window.verdict_is("Several answers");
    window.find("Fix: Add the sign");
    window.run_task("repair");
    window.verdict_is("One answer");
    assert_eq!(window.puzzle().clues.givens, loose.clues.givens);
    window.keys(CTRL, &[Key::Z]);
    assert_eq!(window.puzzle(), loose);
}
