//! What tasks do to a board.

use super::playback::all_given;
use super::*;

use crate::genres::{self, CALCUDOKU};

fn is_unique(puzzle: &Puzzle) -> bool {
    puzzle.verdict(&mut Budget::thorough()).is_unique()
}

#[test]
fn a_repair_is_one_step_to_undo_in_every_genre() {
    for &kind in genres::BASES {
        let puzzle = generated(kind, 6, 2);
        let erased = puzzle.clues().into_iter().take(9).map(|clue| Edit::Erase(clue.position));
        let loose = edited(puzzle, erased);
        assert!(!is_unique(&loose));
        let mut window = open(loose.clone());
        window.run_task("repair");
        window.verdict_is("One answer");
        window.keys(CTRL, &[Key::Z]);
        assert_eq!(window.puzzle(), loose);
        assert!(!window.shows("Close the timeline"));
    }
}

#[test]
fn a_stopped_task_leaves_the_board_as_it_was() {
    let mut window = open(all_given());
    window.press("Tighten");
    window.press("Stop and discard");
    window.run_steps(5);
    assert_eq!((window.puzzle(), window.state().document().undo_label()), (all_given(), None));
}

#[test]
fn tighten_keeps_under_the_ceiling_and_fill_hits_the_wanted_grade() {
    let grade = |window: &Window| window.puzzle().grade(&mut Budget::thorough()).unwrap();
    let shapes = |window: &Window| -> Vec<_> {
        window.puzzle().clues().into_iter().map(|clue| clue.cells).collect()
    };
    let mut window = open(all_given());
    window.press_each(&["Limits…", "No harder than", "Easy", "Done"]);
    window.run_task("tighten");
    assert_eq!(grade(&window), Grade::Easy);
    let pattern = shapes(&window);
    assert!(pattern.len() < 25);
    window.press_each(&["Limits…", "Wanted grade", "Medium", "Done"]);
    window.run_task("keep my pattern");
    assert_eq!((grade(&window), shapes(&window)), (Grade::Medium, pattern));
}

#[test]
fn a_task_that_a_lock_blocks_says_so() {
    let mut window = open(square());
    for row in ["r1c1 r1c4", "r2c1 r2c4", "r3c1 r3c4", "r4c1 r4c4"] {
        window.drag(row);
        window.key(Key::L);
    }
    let locked = window.puzzle();
    window.run_task("repair");
    assert!(window.shows("lock"));
    assert_eq!(window.puzzle(), locked);
}

#[test]
fn pinned_digits_are_completed_and_the_cages_randomised() {
    let mut window = open(CALCUDOKU.blank(5));
    window.click("r3c3");
    window.press("Digits");
    window.write("4");
    window.command("complete the square");
    window.wait_until("a square", |window| window.puzzle().solution().is_some());
    let square = window.puzzle().solution().unwrap();
    assert_eq!(square[Cell::new(2, 2)], 4);
    window.press("More");
    window.press("Randomise the cages");
    window.wait_until("cages", |window| window.puzzle().missing_parts().is_empty());
    assert_eq!(window.puzzle().solution(), Some(square));
}

#[test]
fn fewest_signs_leaves_only_those_marked_as_needed() {
    let mut window = open(generated(CALCUDOKU, 6, 3));
    window.press_each(&["Key clues", "Signs"]);
    window.wait_until("spare signs", |window| window.cells_with("can go") > 0);
    window.press("Fewest signs");
    window.wait_for("Close the timeline");
    window.press("Key clues");
    window.wait_for("○ 0 can go");
    assert!(is_unique(&window.puzzle()));
}
