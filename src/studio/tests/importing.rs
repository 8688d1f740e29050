//! Files in other forms, which are shown before they are taken.

use super::*;
use crate::engine::BoxShape;
use crate::genres::{KILLER, SUDOKU};

const QUESTION: &str = "Is this what the file means?";

fn typed(puzzle: &Puzzle) -> String {
    let entry = |given: &Option<u8>| given.map_or(".".into(), |digit| digit.to_string());
    let rows =
        puzzle.clues.givens.rows().map(|row| Vec::from_iter(row.iter().map(entry)).join(" "));
    Vec::from_iter(rows).join("\n")
}

fn pasted(text: &str) -> Window {
    let mut window = open(sample());
    window.event(Event::Paste(text.into()));
    window.wait_for(QUESTION);
    window
}

fn choose(window: &mut Window, switch: &str, choice: &str) {
    window.get_by_role_and_label(egui::accesskit::Role::ComboBox, switch).click_accesskit();
    window.run_steps(2);
    window.press(choice);
}

fn take(window: &mut Window, button: &str) {
    window.press(button);
    window.wait_until("the puzzles", |it| !it.shows(QUESTION));
    window.run_steps(3);
}

#[test]
fn a_preview_says_what_was_taken_and_passed_over_and_its_switches_correct_it() {
    let mut window = pasted(&format!("From Ada\nMonday\n{}", typed(&generated(SUDOKU, 6, 1))));
    for words in ["Sudoku 6×6", "Givens from lines 3 to 8.", "\"From Ada\", was not read", "Monday"]
    {
        assert!(window.shows(words), "{words}");
    }
    assert_eq!(window.state().document().len(), 1);
    choose(&mut window, "Boxes", "3 high, 2 wide");
    choose(&mut window, "Diagonals", "Both count");
    window.wait_for("Sudoku 6×6, diagonals");
    take(&mut window, "Add it");
    let puzzle = window.puzzle();
    let layout = puzzle.houses().geometry.layout();
    assert_eq!(layout.regions, crate::engine::Regions::Boxes(BoxShape { height: 3, width: 2 }));
    assert!(layout.has_diagonals);
}

#[test]
fn the_genre_and_the_digits_of_cages_can_be_set() {
    let rows = "a=10+ b=10+ c=10+ d=10+\naaaa\nbbbb\ncccc\ndddd";
    let mut window = pasted(rows);
    choose(&mut window, "Genre", KILLER.name);
    take(&mut window, "Add it");
    assert_eq!(window.puzzle().kind, KILLER);

    let mut window = pasted(rows);
    window.type_in("Digits", "0-2");
    window.wait_for("digits: ");
    assert!(window.get_by_label("Add it").accesskit_node().is_disabled());
    window.type_in("Digits", "0, 2, 3, 5");
    window.wait_for("digits 0 2 3 5");
    take(&mut window, "Add it");
    assert_eq!(window.puzzle().houses().alphabet.numbers(), [0, 2, 3, 5]);
}

#[test]
fn a_title_that_only_seems_to_name_diagonals_is_overruled_in_the_preview() {
    let puzzle = generated(SUDOKU, 9, 1);
    let mut window = pasted(&format!("Diagonal thinking\n{}", typed(&puzzle)));
    assert!(window.shows("this names diagonals"));
    choose(&mut window, "Diagonals", "None");
    take(&mut window, "Add it");
    assert_eq!(window.puzzle().fingerprint(), puzzle.fingerprint());
}

#[test]
fn a_file_of_several_is_leafed_through_and_opens_only_when_it_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.txt");
    let grids = [4, 9].map(|size| typed(&generated(SUDOKU, size, 1)));
    std::fs::write(&path, grids.join("\n\n")).unwrap();
    for (button, count) in [("Cancel", 0), ("Open 2 puzzles", 2)] {
        let mut window = start(&folder.path().join(button), Some(path.clone()));
        window.wait_for("Sudoku 4×4");
        window.press("Next puzzle");
        window.wait_for("Givens from lines 6 to 14.");
        take(&mut window, button);
        assert_eq!(window.state().document().len(), count);
    }
}
