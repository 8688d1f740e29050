//! Setting a board by hand.

use super::*;
use crate::engine::{BLOCK, Cell, CluePosition, Lock, Transform};
use crate::genres::{self, CALCUDOKU, DOPPELBLOCK, SUDOKU};

fn shapes(window: &Window) -> Vec<usize> {
    window.puzzle().clues().iter().map(|clue| clue.cells.len()).collect()
}

#[test]
fn a_drag_draws_a_cage_whose_clue_follows_and_is_one_step_to_undo() {
    let mut window = open(square());
    window.drag("r1c1 r1c3");
    assert_eq!(window.clues(), ["6+ r1c1"]);
    assert_eq!(window.said_of("r1c2"), "clue 6+ at r1c1, holds 2");
    window.keys(CTRL, &[Key::Z]);
    assert_eq!(window.puzzle(), square());
    window.press("Edit");
    window.press("Redo: Draw");
    assert_eq!(window.clues(), ["6+ r1c1"]);
}

#[test]
fn a_click_selects_a_cell_but_joins_or_splits_at_an_edge() {
    let mut window = open(square());
    window.click("r1c1");
    assert_eq!(window.puzzle(), square());

    click_between(&mut window, "r1c1", "r1c2");
    assert_eq!(shapes(&window), [2]);
    click_between(&mut window, "r1c1", "r1c2");
    assert_eq!(shapes(&window), [1, 1]);
}

#[test]
fn escape_abandons_a_drag() {
    let mut window = open(square());
    window.drag_at(window.place("r1c1"));
    window.hover_at(window.place("r1c3"));
    window.key(Key::Escape);
    window.drop_at(window.place("r1c3"));
    window.run_steps(2);
    assert_eq!(window.puzzle(), square());
}

#[test]
fn a_sign_is_picked_or_typed_and_a_typed_clue_is_one_step() {
    let mut window = open(square());
    window.drag("r1c3 r1c4");
    window.press("12×");
    assert_eq!(window.clues(), ["12× r1c3"]);
    window.write("+");
    assert_eq!(window.clues(), ["7+ r1c3"]);
    window.key(Key::Enter);
    window.write("24x");
    assert_eq!(window.clues(), ["24× r1c3"]);
    window.keys(CTRL, &[Key::Z]);
    assert_eq!(window.clues(), ["7+ r1c3"]);
}

#[test]
fn an_impossible_clue_is_marked_as_it_is_typed() {
    let mut window = open(CALCUDOKU.blank(6));
    window.drag("r1c1 r1c2");
    window.write("13+");
    assert!(window.said_of("r1c1").contains("cannot be met"));
    assert!(window.shows(&window.puzzle().impossible_clues()[0].to_string()));
    window.verdict_is("No answer");
}

#[test]
fn a_whole_board_is_copied_from_paper_by_keyboard() {
    use Key::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up};
    let mut window = open(CALCUDOKU.blank(3));
    for (moves, cage, clue) in [
        (&[Down][..], &[Down, Right][..], "5+"),
        (&[Up], &[Right], "6*"),
        (&[Down], &[Down], "1-"),
        (&[Left], &[Left], "1-"),
    ] {
        window.keys(Modifiers::NONE, moves);
        window.keys(Modifiers::SHIFT, cage);
        window.write(clue);
    }
    assert_eq!(window.clues(), ["5+ r1c1", "6× r1c2", "1− r2c3", "1− r3c1"]);
    window.verdict_is("One answer");
    window.press("Make this my answer");
    assert_eq!(window.puzzle().solution().unwrap().to_rows(), [[1, 2, 3], [3, 1, 2], [2, 3, 1]]);
    window.keys(CTRL, &[Right]);
    assert_eq!(shapes(&window), [3, 2, 2, 1, 1]);
    window.key(Key::Delete);
    assert_eq!(shapes(&window), [3, 2, 2, 1]);
}

#[test]
fn keys_that_come_in_one_frame_all_count() {
    let mut window = open(CALCUDOKU.blank(4));
    window.click("r1c1");
    let right = key_down(Modifiers::NONE, Key::ArrowRight);
    window.input_mut().events.extend([Event::Text("1".into()), right, Event::Text("2".into())]);
    window.run_steps(2);
    assert_eq!(window.clues(), ["1 r1c1", "2 r1c2"]);
}

#[test]
fn digits_may_have_two_figures_and_a_wrong_one_is_refused() {
    let mut window = open(CALCUDOKU.blank(12));
    let digit = |window: &Window| window.puzzle().draft.digits[Cell::new(0, 0)];
    window.click("r1c1");
    window.key(Key::D);
    window.write("12");
    assert_eq!(digit(&window), Some(12));
    window.write("5");
    assert_eq!(digit(&window), Some(5));
    window.write("0");
    assert!(window.shows("is not a digit from 1 to 12"));
    window.key(Key::Backspace);
    assert_eq!(digit(&window), None);
}

#[test]
fn a_lock_refuses_an_edit_and_says_so() {
    let mut window = open(square());
    window.drag("r1c1 r1c2");
    window.press("Lock");
    window.press("Lock the shape");
    window.keys(Modifiers::SHIFT, &[Key::L]);
    window.key(Key::L);
    let (locked, first) = (window.puzzle(), Cell::new(0, 0));
    assert_eq!(locked.locks(), [Lock::Shape(first), Lock::Clue(CluePosition::Cell(first))]);
    assert!(locked.draft.locked.contains(&Cell::new(0, 1)));
    window.drag("r1c2 r2c2");
    assert!(window.shows("has its shape locked"));
    assert_eq!(window.puzzle(), locked);
}

#[test]
fn drawing_keeps_the_symmetry() {
    let mut window = open(square());
    window.press("Symmetry");
    window.press("Quarter-turn");
    window.drag("r1c1 r1c2");
    assert_eq!(shapes(&window), [2; 4]);
}

#[test]
fn a_board_is_turned_reflected_and_transposed() {
    let mut window = open(sample());
    for (name, transform) in [
        ("rotate clockwise", Transform::QuarterTurn),
        ("reflect left", Transform::MirrorLeftRight),
        ("transpose", Transform::Transpose),
    ] {
        let before = window.puzzle();
        window.command(name);
        assert_eq!(window.puzzle(), before.transformed(transform));
    }
}

#[test]
fn a_new_board_can_be_of_any_genre_and_start() {
    let mut window = open_all([]);
    for (number, &kind) in genres::BASES.iter().enumerate() {
        for (offset, start) in
            ["An empty grid", "A random answer", "A finished puzzle"].into_iter().enumerate()
        {
            window.keys(CTRL, &[Key::N]);
            window.press_each(&[kind.name, "6", start, "Add the board"]);
            window.wait_until("the board", |window| {
                window.state().document().len() == 3 * number + offset + 1
            });
            let puzzle = window.puzzle();
            assert_eq!(
                (puzzle.kind, puzzle.size(), puzzle.solution().is_some()),
                (kind, 6, offset > 0)
            );
        }
        window.verdict_is("One answer");
    }
}

#[test]
fn a_doppelblock_takes_sums_outside_the_grid_and_blocks_in_it() {
    let mut window = open(DOPPELBLOCK.blank(6));
    window.click("row 1");
    window.write("10");
    window.keys(Modifiers::NONE, &[Key::ArrowRight, Key::ArrowRight, Key::ArrowUp]);
    window.write("3");
    assert_eq!(window.clues(), ["10 row 1", "3 column 2"]);
    let fact = window.puzzle().facts(Some(CluePosition::Row(0))).remove(0).to_string();
    window.hover_at(window.place("row 1"));
    window.wait_for(&fact);
    window.drag("r3c3 r3c4");
    assert_eq!(window.puzzle().draft.digits[Cell::new(2, 3)], Some(BLOCK));
    window.click("column 2");
    window.key(Key::H);
    window.click("r6c6");
    window.write("x");
    assert_eq!(window.puzzle().clues.givens[Cell::new(5, 5)], Some(BLOCK));
    assert!(!window.clues().contains(&"3 column 2".into()));
}

#[test]
fn a_sudoku_takes_one_given_after_another() {
    let mut window = open(SUDOKU.blank(9));
    window.click("r5c5");
    window.write("57");
    assert_eq!(window.clues(), ["7 r5c5"]);
    window.key(Key::Backspace);
    assert_eq!(window.clues(), [""; 0]);
}

#[test]
fn a_right_click_offers_the_choices_for_that_cell() {
    let mut window = open(square());
    window.drag("r1c1 r1c2");
    window.drag("r4c3 r4c4");
    for cell in ["r4c4", "r1c1"] {
        window.get_by_role_and_label(egui::Role::GridCell, cell).click_secondary();
        window.run_steps(3);
    }
    let erase = window.find("Erase");
    window.press(&erase);
    assert_eq!(window.clues(), ["2÷ r4c3"]);
}

#[test]
fn a_board_too_large_to_solve_can_still_be_looked_at() {
    let text =
        r#"{"version": 1, "puzzles": [{"kind": "sudoku", "size": 36, "givens": [[0, 0, 36]]}]}"#;
    let mut window = open_bank(Arc::new(crate::files::read(text.into()).unwrap().bank));
    window.click("r2c2");
    window.write("35");
    assert_eq!(window.clues(), ["36 r1c1", "35 r2c2"]);
    for page in ["Build", "Path", "Key clues", "Solve", "Why"] {
        window.press(page);
        window.write("7");
        window.verdict_is("Undecided");
    }
}

#[test]
fn drawn_cages_take_their_operation_and_hide_their_sign_as_the_aims_say() {
    let mut window = open(square());
    window.press_each(&["Limits…", "+", "−", "÷", "Done"]);
    window.drag("r1c1 r1c3");
    window.drag("r2c3 r2c4");
    assert_eq!(window.clues(), ["6× r1c1", "12× r2c3"]);
    window.press_each(&["Limits…", "Signs", "Hidden", "Done"]);
    window.drag("r3c1 r3c2");
    assert_eq!(window.clues(), ["6× r1c1", "12× r2c3", "12 r3c1"]);
}

#[test]
fn a_symmetry_stays_with_its_puzzle() {
    let mut window = open_all([square(), sample()].map(Entry::new));
    window.press_each(&["Symmetry", "Half-turn"]);
    window.drag("r1c1 r1c2");
    window.key(Key::PageDown);
    click_between(&mut window, "r1c2", "r1c3");
    assert_eq!(shapes(&window).len(), sample().clues().len() - 1);
    window.key(Key::PageUp);
    window.drag("r2c1 r2c2");
    assert_eq!(shapes(&window), [2; 4]);
}

#[test]
fn signs_hidden_by_hand_outlast_the_switch() {
    let mut window = open(sample());
    for cell in ["r1c1", "r4c1"] {
        window.click(cell);
        window.key(Key::H);
    }
    let two_hidden = window.puzzle();
    window.press("Hide signs");
    assert_eq!(window.puzzle(), sample().with_signs_hidden(true));
    window.press("Hide signs");
    assert!(window.puzzle() == two_hidden && two_hidden != sample());
}

#[test]
fn a_new_board_starts_as_the_last_one_did() {
    let mut window = open_all([]);
    for (count, presses) in [(1, &["An empty grid", "Add the board"][..]), (2, &["Add the board"])]
    {
        window.keys(CTRL, &[Key::N]);
        window.press_each(presses);
        window.wait_until("the board", |window| window.state().document().len() == count);
        assert_eq!(window.puzzle(), CALCUDOKU.blank(6));
    }
}

#[test]
fn the_button_for_all_givens_says_what_it_will_do() {
    let mut window = open(generated(SUDOKU, 4, 1));
    window.press("Hide every given");
    assert_eq!(window.puzzle().given_count(), 0);
    window.press("Print the whole answer");
    assert_eq!(window.puzzle().given_count(), 16);
}

#[test]
fn the_space_that_finishes_a_dead_key_cuts_no_cage() {
    let mut window = open(square());
    window.drag("r1c1 r1c2");
    window.click("r1c1");
    window.write("2");
    let space = key_down(Modifiers::NONE, Key::Space);
    window.input_mut().events.extend([space, Event::Text("^".into())]);
    window.run_steps(3);
    window.press("Add it");
    assert_eq!((window.clues(), window.puzzle().pattern()[0].len()), (vec!["2^ r1c1".into()], 2));
}
