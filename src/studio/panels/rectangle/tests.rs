use egui::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::{RectangleView, SmallGridsView};
use crate::engine::{Budget, Options, Rng, Task, Verdict, Work};
use crate::files::Entry;
use crate::studio::harness::{Drive, show};

/// A view, and what it has added to the bank.
type Desk<V> = Harness<'static, (V, Vec<Entry>)>;

fn rows_view() -> Desk<RectangleView> {
    show(Default::default(), |ui, (view, bank): &mut (RectangleView, Vec<_>)| {
        bank.extend(view.show(ui))
    })
}

fn type_in(desk: &mut Desk<RectangleView>, text: &str) {
    desk.get_by_role(Role::MultilineTextInput).focus();
    desk.step();
    desk.get_by_role(Role::MultilineTextInput).type_text(text);
    desk.run_steps(2);
}

#[test]
fn typed_rows_are_judged_at_once_and_go_on_to_be_a_puzzle() {
    let mut desk = rows_view();
    type_in(&mut desk, "3141");
    desk.wait_for("The numbers in r1c2 and r1c4 clash.");
    desk.key_press(egui::Key::Backspace);
    desk.wait_for("Row 1 needs 6 more numbers.");
    type_in(&mut desk, "592687");
    desk.wait_for("These rows can be completed.");
    desk.press("Add to bank");

    let puzzle = desk.state().1[0].puzzle().unwrap();
    let (options, budget) = (Options::new(9), &mut Budget::thorough());
    let set = [Task::Repair, Task::Tighten].into_iter().fold(puzzle.clone(), |puzzle, task| {
        puzzle.run(task, &options, &mut Work::new(&mut Rng::new(1), budget)).unwrap()
    });
    assert_eq!(set.verdict(budget), Verdict::Unique(puzzle.solution().unwrap()));
    assert_eq!(set.clues.givens.values()[..9], [3, 1, 4, 5, 9, 2, 6, 8, 7].map(Some));
}

#[test]
fn the_two_stages_can_be_stepped_through() {
    let mut desk = rows_view();
    type_in(&mut desk, "1 2 3 4\n3 4 1 2\n");
    desk.wait_for("Completed, with no backtracking");
    desk.press("Start");
    for caption in [
        "Deal the numbers that box 3 lacks",
        "Step 2 of 4: matching",
        "Step 3 of 4: edge colouring",
        "all different, for row 4.",
        "Completed",
    ] {
        desk.press("Next");
        assert!(desk.shows(caption), "{caption}");
    }
}

#[test]
fn a_dead_end_comes_with_its_proof() {
    let mut desk = rows_view();
    type_in(&mut desk, "3145926");
    desk.press("16");
    desk.press("11 rows");
    desk.wait_for("In box 9, columns 1 and 2 need 2 more numbers, but only the ");
    assert!(!desk.shows("Add to bank"));
    desk.press("Back to my rows");
    desk.press("9");
    desk.wait_for("Row 1 needs 2 more numbers.");
}

#[test]
fn a_sheet_is_drawn_from_the_chosen_grids() {
    let mut desk: Desk<SmallGridsView> =
        show(Default::default(), |ui, (view, bank): &mut (SmallGridsView, Vec<_>)| {
            bank.extend(view.show(ui))
        });
    desk.press("5");
    for grid in 2..=12 {
        desk.press(&format!("Grid {grid}"));
    }
    desk.press("Add 6 puzzles to bank");

    let budget = &mut Budget::thorough();
    assert_eq!(desk.state().1.len(), 6);
    for puzzle in desk.state().1.iter().filter_map(Entry::puzzle) {
        let answer = puzzle.solution().unwrap();
        assert_eq!(puzzle.verdict(budget), Verdict::Unique(answer.clone()));
        assert_eq!(puzzle.clues.givens.known().count(), 5);
        assert!(puzzle.clue_values(budget).iter().all(|clue| clue.needed == Some(true)));
        let first_grid = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
        assert_eq!(answer.values(), first_grid.map(|column| answer.values()[column - 1]));
    }
    desk.press("Grid 1");
    desk.wait_for("The chosen grids have no such puzzle.");
}
