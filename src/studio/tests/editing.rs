//! An editor's work on a bank: finding, tagging, merging, comparing, exporting and coming back.

use egui::Role;

use super::*;
use crate::engine::Transform;
use crate::files::{self, Notes, Syntax};
use crate::genres::{FUTOSHIKI, KILLER};

fn bank() -> Bank {
    let text = |text: &str| Some(text.to_owned());
    let notes = [
        Notes { title: text("February"), note: text("Hold it\nuntil MARCH"), ..Notes::default() },
        Notes { title: text("The Ides of March"), author: text("Åsa"), ..Notes::default() },
        Notes {
            title: text("=1+1"),
            tags: vec!["march".into(), "kids".into()],
            ..Notes::default()
        },
        Notes { title: text("Take 2"), tags: vec!["marching".into()], ..Notes::default() },
    ];
    let puzzles = [(CALCUDOKU, 6), (CALCUDOKU, 4), (KILLER, 6), (FUTOSHIKI, 4)];
    let entry = |((kind, size), notes)| Arc::new(Entry::Puzzle(generated(kind, size, 1), notes));
    Bank { entries: puzzles.into_iter().zip(notes).map(entry).collect(), ..Bank::default() }
}

fn current(window: &Window) -> usize {
    window.state().document().selection().current + 1
}

fn notes(window: &Window) -> Notes {
    window.state().document().notes().unwrap().clone()
}

#[test]
fn a_search_reads_titles_authors_numbers_tags_and_notes() {
    let mut window = open_bank(Arc::new(bank()));
    for (typed, rows) in [
        ("march", &[1, 2, 3, 4][..]),
        ("#March", &[3]),
        ("åsa ides", &[2]),
        ("until", &[1]),
        ("3", &[3]),
        ("2", &[2, 4]),
    ] {
        window.keys(CTRL, &[Key::F]);
        window.write(typed);
        wait_for_rows(&mut window, rows);
    }
    window.key(Key::Enter);
    window.wait_for("4×4 Calcudoku");
    window.wait_until("the second", |window| current(window) == 2);
    let title = window.get_all_by_label("2. The Ides of March").last().unwrap().rect();
    let board = window.get_by_label("The board").rect();
    assert!(title.bottom() < board.top() && title.left() > window.place("Puzzle 2").x);
}

#[test]
fn keys_typed_in_the_frame_of_ctrl_f_go_to_the_search_even_with_the_list_hidden() {
    let mut window = open_bank(Arc::new(bank()));
    window.click("r1c1");
    window.key(Key::F2);

    let typed =
        [key_down(CTRL, Key::F), key_down(Modifiers::NONE, Key::R), Event::Text("r".into())];
    window.input_mut().events.extend(typed);
    window.run_steps(2);
    window.write("u");
    assert_eq!(window.get_by_label("Search the bank").value().as_deref(), Some("ru"));
    assert_eq!(**window.state().document().bank(), bank());
}

#[test]
fn tags_a_note_and_a_grade_of_ones_own_are_typed_and_saved() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), open_bank(Arc::new(bank())));
    window.press("Notes");
    window.type_in("Tags", "");
    window.write("book 2, checked,");
    window.type_in("Note", "Ask about r1c1.");
    window.press_each(&["Your grade", "Expert"]);
    window.wait_for("· yours expert");
    window.keys(CTRL, &[Key::S]);
    type_path(&mut window, &folder.path().join("bank.ron"));
    window.wait_for("Saved bank.ron");
    let saved = files::open(&folder.path().join("bank.ron")).unwrap().bank;
    let Notes { tags, note, own_grade, .. } = saved.entries[0].understood().unwrap().1;
    assert_eq!(tags, &["book 2", "checked"]);
    assert_eq!((note.as_deref(), *own_grade), (Some("Ask about r1c1."), Some(Grade::Expert)));
}

#[test]
fn the_table_sorts_by_what_is_worked_out_and_tags_a_selection() {
    let mut window = open_bank(Arc::new(bank()));
    window.press("Table");
    let puzzle = |number: usize| bank().entries[number - 1].puzzle().unwrap().clone();
    let score = |number: usize| puzzle(number).score(&mut Budget::thorough()).unwrap().0;
    let mut order = [1, 2, 3, 4];
    order.sort_by_key(|&number| score(number));
    window.press("Sort by Score");
    window.settle();
    wait_for_rows(&mut window, &order);
    let hardest = puzzle(3).rate(&mut Budget::thorough()).unwrap().hardest.unwrap();
    for text in [&score(3).to_string(), crate::text::labels::technique(hardest), "greater than"] {
        assert!(window.shows(text), "{text}");
    }
    window.press("Sort by Score");
    order.reverse();
    wait_for_rows(&mut window, &order);

    window.click("Puzzle 2");
    click_with(&mut window, CTRL, "Puzzle 3");
    window.type_in("Add tags to all 2", "kids, april");
    window.press("Add the tags");
    assert!(window.shows("march, kids, april") && window.query_by_label("kids, april").is_some());
    window.press("Undo");
    assert_eq!(**window.state().document().bank(), bank());
    window.click("Puzzle 4");
    window.key(Key::Enter);
    assert!(window.shows("The board") && window.puzzle() == puzzle(4));
}

#[test]
fn a_table_of_100_000_builds_only_the_rows_in_sight_and_finds_its_last() {
    let mut window = open_huge_bank();
    window.press("Table");
    assert!((20..40).contains(&window.query_all_by_role(Role::Row).count()));
    window.type_in("Search the bank", "100000");
    wait_for_rows(&mut window, &[100_000]);
    window.wait_for("duplicate of 1");
}

#[test]
fn a_merge_says_what_came_in_and_its_duplicates_can_be_taken_out() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), open_bank(Arc::new(bank())));
    let turned = generated(CALCUDOKU, 6, 1).transformed(Transform::QuarterTurn);
    let others = [sample(), turned, generated(KILLER, 6, 1)].map(Entry::new).map(Arc::new);
    let path = folder.path().join("more.json");
    files::save(&Bank { entries: others.into(), ..Bank::default() }, Syntax::Json, &path).unwrap();
    window.command("add from a file");
    type_path(&mut window, &path);
    window.wait_for(
        "Added 3 puzzles, as 5 to 7: 2 Calcudoku and 1 Killer. 2 of them are duplicates.",
    );
    assert!(window.shows("duplicate of 1") && window.shows("duplicate of 3"));
    window.press("Select the duplicates");
    window.press("Delete");
    assert_eq!((window.state().document().len(), window.puzzle()), (5, sample()));
}

#[test]
fn the_filter_finds_unfinished_boards() {
    let mut window = open_all([sample(), square(), generated(CALCUDOKU, 4, 1)].map(Entry::new));
    window.press_each(&["Filter", "Unfinished"]);
    wait_for_rows(&mut window, &[2]);
}

#[test]
fn two_puzzles_are_compared_side_by_side() {
    let redrawn = edited(sample(), [Edit::Drag(vec![Cell::new(0, 0)])]);
    let mut window = open_all([sample(), square(), redrawn].map(Entry::new));
    click_with(&mut window, CTRL, "Puzzle 3");
    window.press("Compare");
    window.wait_for("They have 10 clues in common.");
    assert_eq!(window.query_all_by_label("Hardest step").count(), 2);
    let [left, right] = ["Open Puzzle no. 1", "Open Puzzle no. 3"].map(|name| window.place(name));
    assert!(left.x + 200.0 < right.x && left.y == right.y);
    window.press("Open Puzzle no. 1");
    assert_eq!(window.state().document().selection().rows[..], [0]);
}

#[test]
fn export_takes_the_selection_and_writes_it_as_csv() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), open_bank(Arc::new(bank())));
    window.click("Puzzle 3");
    click_with(&mut window, CTRL, "Puzzle 4");
    window.press("Export…");
    window.wait_for("Taking: The selection (2 puzzles)");
    window.press("CSV");
    window.wait_for("3,'=1+1,killer,6,");
    window.press("Export…");
    type_path(&mut window, &folder.path().join("some.csv"));
    window.wait_for("Wrote 2 puzzles");
    assert_eq!(
        files::open(&folder.path().join("some.csv")).unwrap().bank.entries,
        bank().entries[2..]
    );
}

#[test]
fn a_test_solve_is_kept_once_with_its_time_and_notes_do_not_give_the_answer_away() {
    let puzzle = generated(CALCUDOKU, 3, 1);
    let (answer, mut window) = (puzzle.solution().unwrap(), open(puzzle));
    window.press_each(&["Solve", "Hint"]);
    for (cell, digit) in answer.iter() {
        window.click(&cell.to_string());
        window.write(&digit.to_string());
        if cell == Cell::new(0, 1) {
            window.press("Notes");
            assert_eq!(window.cells_with("holds"), 2);
            assert!(window.texts().iter().any(|text| text.galley.text() == "Your test-solve"));
            let before = window.puzzle();
            window.click("r1c1");
            window.write("2");
            assert_eq!(window.puzzle(), before);
            window.press("Solve");
        }
    }
    window.keys(CTRL, &[Key::Z]);
    window.write(&answer[Cell::new(2, 2)].to_string());
    let [solve] = notes(&window).test_solves[..] else { panic!("{:?}", notes(&window)) };
    let time = crate::text::words::clock_time(solve.seconds);
    assert!(solve.seconds > 0 && window.shows(&format!("{time}, with 1 hint")));
    window.press("Why");
    window.wait_until("the time", |window| window.query_by_label(&time).is_some());
    window.drag("r1c1 r3c1");
    window.press("Solve");
    assert!(window.shows("on an earlier board"));
}

#[test]
fn the_studio_reopens_on_its_file_puzzle_filter_and_table() {
    let folder = tempfile::tempdir().unwrap();
    let (state, path) = (folder.path().join("state"), folder.path().join("bank.ron"));
    files::save(&bank(), Syntax::Ron, &path).unwrap();
    let mut window = start(&state, Some(path.clone()));
    wait_for_rows(&mut window, &[1, 2, 3, 4]);
    window.press_each(&["Filter", "Calcudoku", "Last first", "Filter"]);
    window.type_in("Search the bank", "march");
    wait_for_rows(&mut window, &[2, 1]);
    window.click("Puzzle 2");
    window.press("Table");
    window.key(Key::F4);
    drop(window);

    let mut window = start(&state, None);
    wait_for_rows(&mut window, &[2, 1]);
    assert!(current(&window) == 2 && window.shows("Sort by Score") && !window.shows("Source"));
    drop(window);

    std::fs::remove_file(&path).unwrap();
    let mut window = start(&state, None);
    window.wait_for("The last file could not be opened again.");
    assert_eq!(*window.state().document().bank(), starter::bank());
}
