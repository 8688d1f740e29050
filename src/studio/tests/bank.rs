//! The list of the bank's puzzles.

use egui::Role;

use super::*;

use crate::files::{Notes, Unparsed};
use crate::genres::SUDOKU;

fn titled(puzzle: Puzzle, title: &str) -> Entry {
    // A grade that a file claims is never believed.
    Entry::Puzzle(
        puzzle,
        Notes { title: Some(title.into()), grade: Some(Grade::Guess), ..Notes::default() },
    )
}

fn mixed() -> Window {
    let puzzles =
        [graded(6, Grade::Hard), sample(), generated(SUDOKU, 4, 1), graded(7, Grade::Medium)];
    open_all(
        puzzles.into_iter().zip(["a", "b", "c", "d"]).map(|(puzzle, title)| titled(puzzle, title)),
    )
}

fn titles(window: &Window) -> String {
    let entries = &window.state().document().bank().entries;
    entries.iter().filter_map(|entry| entry.understood().ok()?.1.title.as_deref()).collect()
}

#[test]
fn puzzles_are_opened_selected_duplicated_moved_and_deleted() {
    let mut window = mixed();
    window.click("Puzzle 2");
    assert_eq!(window.puzzle(), sample());
    click_with(&mut window, CTRL, "Puzzle 4");
    window.press("Duplicate");
    assert_eq!(titles(&window), "abcdbd");
    window.press("Move up");
    assert_eq!(titles(&window), "abcbdd");
    window.click("Puzzle 1");
    click_with(&mut window, Modifiers::SHIFT, "Puzzle 3");
    assert!(window.shows("3 selected"));
    window.press("Move down");
    assert_eq!(titles(&window), "babcdd");
    window.press("Delete");
    assert_eq!(titles(&window), "bdd");
    window.keys(CTRL, &[Key::A, Key::Delete]);
    assert!(window.shows("This bank is empty"));
    window.keys(CTRL, &[Key::Z; 5]);
    assert_eq!(titles(&window), "abcd");
}

#[test]
fn what_a_search_hides_is_no_longer_selected() {
    let mut window = mixed();
    window.keys(CTRL, &[Key::A]);
    window.type_in("Search the bank", "7x7");
    wait_for_rows(&mut window, &[4]);
    window.run_steps(2);
    window.press("Delete");
    assert_eq!(titles(&window), "abc");
}

#[test]
fn a_new_board_is_listed_although_a_search_was_typed() {
    let mut window = mixed();
    window.type_in("Search the bank", "7x7");
    wait_for_rows(&mut window, &[4]);
    window.press("New");
    window.press("Add the board");
    wait_for_rows(&mut window, &[1, 2, 3, 4, 5]);
}

#[test]
fn a_puzzle_is_dragged_to_its_new_place() {
    let mut window = mixed();
    let below_third = window.place("Puzzle 3") + egui::vec2(0.0, 15.0);
    window.sweep(&[window.place("Puzzle 1"), window.place("Puzzle 2"), below_third]);
    assert_eq!(titles(&window), "bcad");
}

#[test]
fn the_list_sorts_and_filters_by_what_is_recomputed() {
    let mut window = mixed();
    window.press_each(&["Notes", "Filter"]);
    for (choices, rows) in [
        (&["Grade"][..], &[3, 4, 1, 2][..]),
        (&["Last first"], &[1, 4, 3, 2]),
        (&["Calcudoku"], &[1, 4, 2]),
        (&["Unique"], &[1, 4]),
        (&["Medium"], &[4]),
        (&["Any grade", "One size"], &[1]),
        (&["Any size", "Size"], &[4, 1]),
    ] {
        window.press_each(choices);
        wait_for_rows(&mut window, rows);
    }
    window.key(Key::Escape);
    window.key(Key::PageUp);
    assert_eq!(window.state().document().selection().current, 3);
    window.keys(CTRL, &[Key::A, Key::Delete]);
    assert_eq!(titles(&window), "bc");
    window.wait_for("No puzzle passes");
    window.press("Reset");
    wait_for_rows(&mut window, &[1, 2]);
}

#[test]
fn the_bank_is_ordered_by_difficulty() {
    let grades = [(Grade::Hard, "h"), (Grade::Easy, "e"), (Grade::Medium, "m")];
    let mut window = open_all(grades.map(|(grade, title)| titled(graded(6, grade), title)));
    window.command("order by difficulty");
    window.wait_until("the order", |window| titles(window) == "emh");
}

#[test]
fn one_puzzle_is_replaced_and_the_rest_keep_their_places() {
    let mut window = mixed();
    let before = window.state().document().bank().entries.clone();
    window.get_by_label("Puzzle 3").click_secondary();
    window.press("Replace with a new one");
    window.wait_until("the new one", |window| {
        window.state().document().undo_label() == Some("Replace")
    });
    let after = &window.state().document().bank().entries;
    assert_eq!(
        before.iter().zip(after).map(|(old, new)| old == new).collect::<Vec<_>>(),
        [true, true, false, true]
    );
    assert_eq!((window.puzzle().kind, window.puzzle().size()), (SUDOKU, 4));
}

#[test]
fn an_entry_that_was_not_read_shows_its_reason_and_no_verdict() {
    let kept =
        Unparsed { reason: "unknown kind \"kakuro\"".into(), raw: "(kind: \"kakuro\")".into() };
    let mut window = open_all([Entry::new(sample()), Entry::Unparsed(kept.clone())]);
    window.verdict_is("Several answers");
    window.key(Key::PageDown);
    assert!(
        window.shows(&kept.reason) && window.shows(&kept.raw) && !window.shows("Several answers")
    );
}

#[test]
fn only_the_rows_in_sight_of_a_huge_bank_are_built() {
    let mut window = open_huge_bank();
    window.command("two answers");
    window.wait_for("Puzzle 100001");
    assert!(window.query_all_by_role(Role::Row).count() < 15);
}
