//! Test-solving.

use super::*;

fn solving() -> Window {
    let mut window = open(square());
    window.press("Solve");
    window
}

#[test]
fn a_drag_selects_cells_and_each_tool_writes_in_them_all() {
    let mut window = solving();
    window.drag("r1c1 r1c3");
    window.key(Key::Space);
    window.write("142");
    window.press("Write 2");
    window.press("Corner");
    window.write("3");
    window.press_each(&["Colour", "Paint green"]);
    assert_eq!(window.cells_with("centre marks 1 and 4, corner marks 3, green"), 3);

    // A mark that only some of the cells have goes into the others too.
    click_with(&mut window, CTRL, "r4c4");
    window.write("4");
    assert_eq!(window.cells_with("green"), 4);
    window.key(Key::Delete);
    assert_eq!((window.cells_with("green"), window.cells_with("marks")), (0, 3));
    window.keys(CTRL, &[Key::Z]);
    assert_eq!((window.cells_with("green"), window.puzzle()), (4, square()));
}

#[test]
fn shift_writes_corner_marks_and_ctrl_centre_marks() {
    let mut window = solving();
    window.click("r2c2");
    window.keys(Modifiers::SHIFT, &[Key::ArrowDown, Key::Num1]);
    window.write("!");
    window.keys(CTRL, &[Key::Num2]);
    assert_eq!(window.cells_with("centre marks 2, corner marks 1"), 2);
    window.key(Key::ArrowRight);
    window.write("3");
    assert_eq!((window.cells_with("holds"), window.said_of("r3c3")), (1, "holds 3".into()));
}

#[test]
fn no_key_on_the_solve_page_changes_the_bank() {
    let mut window = open_all([square(), sample()].map(Entry::new));
    let bank = Arc::clone(window.state().document().bank());
    window.press("Solve");
    window.click("r1c1");
    window.keys(CTRL, &[Key::A, Key::Num4]);
    assert_eq!(window.cells_with("centre marks 4"), 16);
    window.keys(CTRL, &[Key::Delete, Key::D, Key::PageDown]);
    assert_eq!(window.cells_with("marks"), 0);
    assert!(Arc::ptr_eq(window.state().document().bank(), &bank));
}

#[test]
fn a_solve_survives_a_look_at_another_puzzle_and_starting_again_can_be_undone() {
    let mut window = open_all([square(), sample()].map(Entry::new));
    window.press("Solve");
    window.click("r1c1");
    window.write("3");
    window.key(Key::PageDown);
    assert_eq!(window.cells_with("holds 3"), 0);
    window.key(Key::PageUp);
    assert_eq!(window.cells_with("holds 3"), 1);
    window.press("Start again");
    assert_eq!(window.cells_with("holds 3"), 0);
    window.keys(CTRL, &[Key::Z]);
    assert_eq!(window.cells_with("holds 3"), 1);
}
