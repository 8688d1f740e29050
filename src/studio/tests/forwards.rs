//! Setting forwards: candidates, clues that fit, themes, sparse boards and versions.

use super::*;
use crate::engine::{CluePosition, Lock, Symmetry};
use crate::genres::{self, SUDOKU};

fn building(puzzle: Puzzle) -> Window {
    let mut window = open(puzzle);
    window.press("Build");
    window
}

#[test]
fn true_candidates_stay_on_through_edits_with_the_number_of_answers() {
    let mut window = building(CALCUDOKU.blank(4));
    window.wait_for("So far it has 576 answers");
    window.drag("r1c1 r1c2");
    window.write("3+");
    window.wait_for("So far it has 96 answers");
    window.press("Why");
    window.wait_until("the candidates", |window| window.said_of("r1c3") == "marks 3 and 4");
    window.click("r2c3");
    window.write("4");
    window.wait_until("the forced cell", |window| window.said_of("r1c3") == "holds 3");
    window.key(Key::T);
    assert_eq!(window.cells_with("marks"), 0);
}

#[test]
fn the_diagonal_of_a_sudoku_forces_no_other_cell() {
    let given = |at: usize| Edit::Clue(CluePosition::Cell(Cell::new(at, at)), (at + 1).to_string());
    let mut window = building(edited(SUDOKU.blank(9), (0..9).map(given)));
    window.wait_for("9 cells are forced");
    assert_eq!((window.cells_with("holds"), window.cells_with("undecided")), (9, 0));
}

#[test]
fn what_is_not_yet_proved_is_marked_undecided() {
    let whole = generated(CALCUDOKU, 16, 1);
    let gone = Vec::from_iter(whole.clues().into_iter().step_by(4));
    let mut window = building(whole.without(&gone));
    window.wait_for("in rings to go");
    assert!(window.cells_with("undecided") > 0);
}

#[test]
fn logic_up_to_a_grade_is_shown_beside_the_truth() {
    let mut window = building(graded(6, Grade::Hard));
    window.wait_for("36 cells are forced");
    window.press_each(&["Logic", "Easy steps"]);
    window.wait_for("Easy steps settle");
    assert!(window.cells_with("crossed out") > 0 && window.cells_with("holds") < 36);
    window.press_each(&["Logic", "Steps up to hard"]);
    window.wait_for("Hard steps settle 36 cells");
}

#[test]
fn the_path_keeps_its_place_across_an_edit() {
    let mut window = open(generated(CALCUDOKU, 6, 4));
    window.press_each(&["Path", "Next step", "Next step"]);
    window.key(Key::R);
    window.wait_for("Step 3 of");
    let slider = window.get_by_role_and_label(egui::Role::Slider, "Step");
    assert_eq!(slider.accesskit_node().numeric_value(), Some(2.0));
    assert_ne!(window.puzzle(), generated(CALCUDOKU, 6, 4));
}

#[test]
fn a_clue_that_fits_is_previewed_and_placed() {
    let mut window = building(CALCUDOKU.blank(4));
    window.drag("r1c1 r1c3");
    window.wait_for("8 clues");
    let row = window.find("Place 6+: forces 1 cell");
    window.hover_at(window.place(&row));
    window.run_steps(3);
    assert!(window.said_of("r1c4").starts_with("holds 4") && window.clues().is_empty());
    window.click(&row);
    assert_eq!(window.clues(), ["6+ r1c1"]);
    assert!(window.shows("Place 24×") && !window.shows("Place 10+"));
}

#[test]
fn the_clue_that_finishes_a_board_says_so_with_the_grade_in_every_genre() {
    for &kind in genres::BASES {
        let (whole, budget) = (generated(kind, 6, 1), &mut Budget::thorough());
        let clue = whole.clues().remove(0);
        let mut window = building(whole.without(std::slice::from_ref(&clue)));
        window.click(&clue.position.to_string());
        window.press(&format!(
            "Place {}: ✓ finishes it · {}",
            clue.kind,
            whole.grade(budget).unwrap()
        ));
        assert_eq!(window.puzzle().clues(), whole.clues());
    }
}

#[test]
fn keep_my_numbers_holds_a_locked_cage_and_offers_several_boards() {
    let mut window = open(CALCUDOKU.blank(6));
    window.drag("r1c1 r1c2");
    window.write("12x");
    window.key(Key::L);
    window.press_each(&["Symmetry", "Half-turn"]);
    window.command("keep my numbers");
    window.type_in("Targets", "12, 6");
    window.wait_for("Each has one answer");
    window.press("Result 6");
    let themed = window.puzzle();
    window.verdict_is("One answer");
    assert!(
        themed.targets().iter().all(|it| [6, 12].contains(it))
            && themed.has_symmetry(Symmetry::HalfTurn)
    );
    assert_eq!(window.clues()[0], "12× r1c1");
    assert_eq!(themed.locks(), [Lock::Clue(CluePosition::Cell(Cell::new(0, 0)))]);

    // The theme is now among the limits, which other tasks keep to.
    window.command("randomise both");
    window.wait_until("another board", |window| window.puzzle() != themed);
    assert!(window.puzzle().targets().iter().all(|it| [6, 12].contains(it)));

    // But it does not bind another puzzle.
    window.command("sample");
    window.run_task("repair");
    window.verdict_is("One answer");
}

#[test]
fn a_theme_is_in_sight_while_it_limits_the_clues_and_ends_with_its_board() {
    let mut window =
        open_all([CALCUDOKU.blank(4), CALCUDOKU.blank(4), CALCUDOKU.blank(5)].map(Entry::new));
    let set_theme = |window: &mut Window| {
        window.press("Limits…");
        window.type_in("Targets", "12");
        window.press("Done");
        window.drag("r1c1 r1c2");
        window.wait_for("Lift the limit Targets: 12");
    };
    window.press("Build");
    set_theme(&mut window);
    window.press("Lift the limit Targets: 12");
    window.wait_for("Place 3+");
    window.key(Key::PageDown);
    set_theme(&mut window);
    window.key(Key::PageDown);
    window.drag("r1c1 r1c2");
    window.wait_for("Place 3+");
}

#[test]
fn a_theme_that_fails_shows_its_nearest_miss() {
    let mut window = open(CALCUDOKU.blank(4));
    window.command("keep my numbers");
    window.type_in("Targets", "1 x");
    window.wait_for("\"x\" is not a whole number");
    window.type_in("Targets", "27");
    window.wait_for("No board was found whose targets are all 27. The nearest leaves");
    window.press("The nearest miss");
    assert!(window.puzzle().targets().iter().all(|&target| target == 27));
}

#[test]
fn a_sparse_board_gets_a_grade_rules_and_a_link() {
    let mut window = open(generated(CALCUDOKU, 5, 1));
    window.press("Key clues");
    window.wait_until("spare clues", |window| window.cells_with("can go") > 0);
    let spare =
        Cell::all(5).map(|it| it.to_string()).find(|it| window.said_of(it).contains("can go"));
    window.press("Why");
    window.click(&spare.unwrap());
    window.key(Key::Delete);
    let finish = window.find("Call it finished");
    window.press(&finish);
    window.wait_for("hardest step");
    window.press("Notes");
    assert!(window.shows("Cells that are shaded all over are in no cage"));
    window.command("copy a link");
    window.wait_for("Copied to the clipboard");
    window.press("Export…");
    window.wait_for("Ready to print");
}

#[test]
fn fewest_clues_leaves_only_those_that_are_needed() {
    let mut window = open(generated(CALCUDOKU, 5, 1));
    window.press_each(&[
        "Limits…",
        "No harder than",
        "Uniqueness alone",
        "Done",
        "Key clues",
        "Fewest clues",
    ]);
    window.wait_for("Close the timeline");
    window.press("Key clues");
    window.wait_for("○ 0 can go");
    assert!(
        window.clues().len() < window.puzzle().pattern().len()
            && window.puzzle().missing_parts().is_empty()
    );
}

#[test]
fn versions_are_kept_named_compared_saved_and_gone_back_to() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), open(sample()));
    window.press_each(&["Notes", "Keep this version"]);
    window.type_in("Name of version 1", "First \"try\"");
    window.drag("r1c1 r2c1");
    let later = window.puzzle();
    window.keys(CTRL, &[Key::S]);
    type_path(&mut window, &folder.path().join("draft.ron"));
    window.wait_for("Saved draft.ron");

    let mut window =
        open_bank(Arc::new(crate::files::open(&folder.path().join("draft.ron")).unwrap().bank));
    window.press("Notes");
    window.wait_for("Several answers. Since then: 3 new clues, 2 gone");
    window.press("Compare with First \"try\"");
    assert!(window.said_of("r1c2").starts_with("clue 2÷ at r1c1") && window.puzzle() == later);
    window.press("Go back to First \"try\"");
    assert_eq!(window.puzzle(), sample());
    window.press("Forget First \"try\"");
    assert_eq!(window.state().document().notes().unwrap().versions, []);
}
