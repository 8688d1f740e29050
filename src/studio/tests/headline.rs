//! Randomise, see why, repair.

use super::*;

use crate::genres;

fn randomise(window: &mut Window) {
    let before = Arc::clone(window.state().document().bank());
    window.press("Randomise");
    window.wait_until("the board", |it| !Arc::ptr_eq(it.state().document().bank(), &before));
    window.verdict_is("Several answers");
}

#[test]
fn a_newcomer_prints_a_repaired_calcudoku_in_six_clicks() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = start(folder.path(), None);
    let first = window.find("Randomise, see why, repair: ");
    window.press(&first);
    window.verdict_is("Several answers");
    let places = ["Randomise", "See why", "Repair"].map(|name| window.place(name));
    assert!(places.is_sorted_by_key(|place| place.x) && places[0].y == places[2].y);
    window.press("See why");
    window.wait_until("the other answer", |window| window.cells_with("otherwise") >= 4);
    window.press("Repair");
    window.press("Print…");
    window.wait_for("Ready to print");
    assert!(window.shows("Taking: Puzzle 22 alone") && window.puzzle().kind == CALCUDOKU);
    window.press("Export…");
    // The sixth is Save, in the system's dialog.
    type_path(&mut window, &folder.path().join("first.pdf"));
    window.wait_for("Wrote ");
    assert!(std::fs::read(folder.path().join("first.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn randomise_and_watching_a_board_leave_the_setters_own_alone_in_every_genre() {
    // A Kropki has all its dots, which nearly always leave one answer.
    for &kind in genres::ALL.iter().filter(|&&kind| kind != genres::KROPKI) {
        let own = generated(kind, if kind.sizes.contains(&6) { 6 } else { 4 }, 1);
        let mut window = open(own.clone());
        let length = |window: &Window| window.state().document().len();
        // A second press takes the place of the first's board, until that has been worked on.
        randomise(&mut window);
        randomise(&mut window);
        assert_eq!((length(&window), window.puzzle().kind), (2, own.kind), "{}", kind.name);
        window.run_task("repair");
        window.verdict_is("One answer");
        randomise(&mut window);
        window.run_task("watch a board");
        let first = window.state().document().bank().entries[0].puzzle();
        assert_eq!((length(&window), first), (4, Some(&own)), "{}", kind.name);
    }
}

#[test]
fn a_repair_tells_its_new_clues_and_ends_on_its_success() {
    let mut window = open(square());
    randomise(&mut window);
    let before = window.clues();
    window.run_task("repair");
    assert!(window.shows("Done: the board has one answer.") && !window.shows("Refused"));
    for clue in window.clues().iter().filter(|clue| !before.contains(clue)) {
        let (kind, place) = clue.split_once(' ').unwrap();
        let told = [format!("{kind} at {place}"), format!("to {kind}")];
        assert!(told.iter().any(|words| window.shows(words)), "{clue}");
    }
}

#[test]
fn see_why_leads_to_the_path_of_a_unique_board_and_to_the_gaps_of_an_unfinished_one() {
    let mut window = open_all([generated(CALCUDOKU, 4, 1), square()].map(Entry::new));
    window.press("See why");
    window.wait_for("Step 1 of");
    window.key(Key::PageDown);
    window.press("See why");
    window.wait_until("the gaps", |window| window.cells_with("lit") == 16);
}

#[test]
fn a_longer_swap_has_its_reasons() {
    // A 3x3 square has no flip of four cells.
    let rows = [[1, 2, 3], [2, 3, 1], [3, 1, 2]].map(Vec::from);
    let puzzle = CALCUDOKU.blank(3).with_answer(&Grid::from_rows(rows.into()).unwrap());
    let mut window = open(with_rows_caged(puzzle, 3));
    window.wait_for("but a longer swap does");
    assert!(window.shows("keeps the same numbers, in other places."));
}

#[test]
fn key_clues_puts_first_those_that_carry_the_solve() {
    let puzzle = graded(6, Grade::Medium);
    let mut window = open(puzzle.clone());
    window.press("Key clues");
    window.wait_for("Without it, the puzzle is hard, not medium");
    let carrying = window.cells_with("carries the solve") + window.cells_with("needed");
    assert!((1..puzzle.clues().len()).contains(&carrying), "{carrying}");
    for clue in puzzle.clues() {
        let looser = puzzle.without(std::slice::from_ref(&clue));
        if looser.grade(&mut Budget::thorough()).unwrap() > Grade::Medium {
            assert!(!window.said_of(&clue.position.to_string()).contains("can go"), "{clue}");
        }
    }
}
