//! Setting with further clues.

use super::*;
use crate::engine::{Cell, Edit, Further, Switch};
use crate::genres::{DOPPELBLOCK, KILLER, LATIN, SUDOKU};

fn take_up(window: &mut Window, name: &str) {
    window.press("Other clues");
    window.press(name);
    window.wait_for(&format!("{name}: "));
}

fn take_up_signs(window: &mut Window) {
    take_up(window, "Greater than");
}

/// A point of the board, in cells from its top left corner.
fn spot(window: &Window, right: f32, down: f32) -> Pos2 {
    let (first, next) = (window.place("r1c1"), window.place("r2c2"));
    first + (next - first) * egui::vec2(right - 0.5, down - 0.5)
}

fn names(window: &Window) -> Vec<String> {
    window.puzzle().clues().iter().map(ToString::to_string).collect()
}

/// A board with just two answers, and two neighbours whose order tells them apart.
fn ambiguous(kind: Kind) -> (Puzzle, [Cell; 2]) {
    for seed in 0..100 {
        let whole = generated(kind, 6, seed);
        // The other cages of a Killer tell any one sum, so two cages lose their clues.
        for gone in whole.clues().windows(if kind.has_cages() { 2 } else { 1 }) {
            let looser = whole.without(gone);
            let sparse = Edit::Switch(Switch::Sparse, true);
            let looser = looser.apply(&sparse, Default::default()).unwrap_or(looser);
            let [mine, other] = &looser.answers(3, &mut Budget::thorough()).found[..] else {
                continue;
            };
            let mut pairs = Cell::all(6).flat_map(|a| a.neighbours(6).map(move |b| [a, b]));
            if let Some(pair) = pairs.find(|&[a, b]| mine[a] > mine[b] && other[a] < other[b]) {
                return (looser, pair);
            }
        }
    }
    panic!("no {kind:?} has just two answers")
}

#[test]
fn a_click_places_a_sign_that_settles_the_verdict_and_further_clicks_turn_and_remove_it() {
    for kind in [CALCUDOKU, KILLER, SUDOKU] {
        let (puzzle, [greater, lesser]) = ambiguous(kind);
        let mut window = open(puzzle.clone());
        window.verdict_is("Several answers");
        take_up_signs(&mut window);
        click_between(&mut window, lesser, greater);
        window.verdict_is("One answer");
        assert!(
            window.said_of(&lesser.to_string()).contains(&format!("the sign {greater} > {lesser}"))
        );
        assert_eq!(window.puzzle().cages(), puzzle.cages());
        click_between(&mut window, lesser, greater);
        assert_eq!(window.puzzle().clues.further[0].cells, [lesser, greater]);
        click_between(&mut window, lesser, greater);
        assert_eq!(window.puzzle(), puzzle);
        window.keys(CTRL, &[Key::Z]);
        assert_eq!(window.puzzle().clues.further.len(), 1);
    }
}

#[test]
fn signs_are_placed_by_key_and_locked_and_escape_brings_the_walls_back() {
    let mut window = open(square());
    take_up_signs(&mut window);
    window.click("r1c1");
    window.keys(CTRL, &[Key::ArrowRight]);
    assert_eq!(window.clues(), ["Greater than r1c2"]);
    window.key(Key::Escape);
    window.press("Lock");
    window.press("Lock the sign r1c2 > r1c1");
    assert!(matches!(window.puzzle().clues.further[..], [Further { is_locked: true, .. }]));
    click_between(&mut window, "r1c1", "r1c2");
    assert_eq!(window.clues(), ["2÷ r1c1", "Greater than r1c2"]);
}

#[test]
fn a_doppelblock_is_offered_no_palette() {
    let mut window = open(DOPPELBLOCK.blank(5));
    window.wait_for("More");
    assert!(window.query_by_label("Other clues").is_none());
}

#[test]
fn a_line_is_dragged_round_corners_selected_locked_and_erased() {
    let mut window = open(SUDOKU.blank(6));
    take_up(&mut window, "Thermometer");
    window.drag("r1c1 r1c3 r2c4 r3c4 r2c4");
    assert_eq!(
        window.puzzle().clues.further[0].cells,
        [(0, 0), (0, 1), (0, 2), (1, 3)].map(Cell::from)
    );
    window.click("r5c5");
    window.keys(Modifiers::SHIFT, &[Key::ArrowUp]);
    window.keys(Modifiers::ALT, &[Key::ArrowUp]);
    window.key(Key::Enter);
    assert_eq!(names(&window)[1], "the thermometer from r5c5 to r3c6");
    window.click("r1c2");
    window.key(Key::L);
    window.key(Key::Delete);
    window.wait_for("The thermometer from r1c1 to r2c4 is locked.");
    window.key(Key::L);
    window.key(Key::Delete);
    assert_eq!(names(&window), ["the thermometer from r5c5 to r3c6"]);
}

#[test]
fn numbers_are_typed_outside_the_grid_on_corners_and_in_dots() {
    let mut window = open(LATIN.blank(5));
    for (name, [right, down], typed, placed) in [
        ("Skyscraper", [5.5, 1.5], "3", "the skyscraper clue 3 from r2c5 to r2c1"),
        ("Little killer", [1.8, -0.5], "11", "the diagonal sum 11 from r1c3 to r3c5"),
        ("Quad", [2.0, 3.0], "412", "the circle (1 2 4) between r3c2 and r4c3"),
        ("Sum", [1.0, 4.5], "7", "the sum 7 between r5c1 and r5c2"),
    ] {
        take_up(&mut window, name);
        window.sweep(&[spot(&window, right, down)]);
        window.write(typed);
        assert_eq!(names(&window).last().unwrap(), placed);
    }
    window.keys(CTRL, &[Key::Z, Key::Z, Key::Z]);
    assert_eq!(names(&window).len(), 2);
}

#[test]
fn values_follow_from_the_answer_and_a_rule_brings_its_dots() {
    let mut window = open(square());
    take_up(&mut window, "Sandwich");
    window.sweep(&[spot(&window, -0.5, 0.5)]);
    assert_eq!(names(&window), ["the sandwich 5 from r1c1 to r1c4"]);
    window.command("All black dots");
    assert!(names(&window).contains(&"the black dot between r1c1 and r1c2".into()));
    assert!(window.puzzle().solution().is_some());
}

#[test]
fn a_line_that_cannot_be_met_says_why() {
    let mut window = open(SUDOKU.blank(4));
    take_up(&mut window, "Arrow");
    window.drag("r1c1 r1c4");
    window.wait_for("make r1c1 at least 6");
}

#[test]
fn the_clue_that_finishes_the_board_is_listed_at_its_edge_and_the_candidate_stands_out() {
    let (puzzle, [greater, lesser]) = ambiguous(SUDOKU);
    let mut window = open(puzzle);
    window.press("Build");
    window.press("Answers left");
    window.wait_for("would finish it");
    window.wait_until("the counts", |window| window.cells_with("leaves 1 answer") >= 4);
    take_up(&mut window, "White dot");
    click_between(&mut window, greater, lesser);
    let row = window.find(&format!("Place {greater} > {lesser}: ✓ finishes it"));
    window.press(&row);
    window.verdict_is("One answer");
    assert_eq!(window.puzzle().clues.further.len(), 1);
    window.press("Key clues");
    window.wait_for("Greater than");
}

#[test]
fn the_solve_page_names_a_broken_rule_and_lights_its_pair() {
    let mut window = open(SUDOKU.blank(6));
    window.command("Anti-knight");
    window.press("Solve");
    for cell in ["r2c3", "r3c5"] {
        window.click(cell);
        window.write("4");
    }
    window.wait_for("The knight's move rule is broken.");
    assert_eq!(window.cells_with("lit"), 2);
}

#[test]
fn a_sudoku_that_gains_a_cage_is_a_sparse_killer() {
    let sudoku = generated(SUDOKU, 6, 1);
    let mut window = open(sudoku.clone());
    window.press("Other clues");
    window.press("Allow cages");
    window.drag("r1c1 r1c2");
    let killer = window.puzzle();
    assert_eq!((killer.kind, killer.rules.is_sparse, killer.cages().len()), (KILLER, true, 1));
    assert_eq!(killer.clues.givens, sudoku.clues.givens);
    window.verdict_is("One answer");
}

#[test]
fn in_a_small_window_no_button_covers_the_palette() {
    let mut window = open(square());
    let is_clear = |window: &Window, label: &str| {
        let rect = window.get_by_label(label).rect();
        !rect.intersects(window.get_by_label("Other clues").rect())
            && rect.right() < window.get_by_label("Why").rect().left()
    };
    assert!(is_clear(&window, "Hide signs"));
    take_up(&mut window, "Thermometer");
    assert!(is_clear(&window, "Hide signs"));
}
