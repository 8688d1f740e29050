//! The window as a whole.

use egui::{OutputCommand, Theme};

use super::*;
use crate::files;
use crate::files::formats::TextFormat;
use crate::genres::{self, CALCUDOKU, SUDOKU};
use crate::studio::actions::MENUS;

#[test]
fn a_board_is_drawn_repaired_saved_reopened_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let (saved, sheet) = (folder.path().join("mine.ron"), folder.path().join("mine.png"));
    let mut window = open(square());
    for row in 1..=4 {
        window.drag(&format!("r{row}c1 r{row}c2"));
        window.drag(&format!("r{row}c3 r{row}c4"));
    }
    window.verdict_is("Several answers");
    window.wait_for("Swap A");
    window.press("Repair");
    window.wait_for("Close the timeline");
    window.verdict_is("One answer");

    let repaired = window.puzzle();
    window.press("Hide signs");
    assert_eq!(window.puzzle(), repaired.with_signs_hidden(true));
    assert!(window.clues().iter().all(|clue| !clue.contains(['+', '−', '×', '÷'])));
    window.press("Repair");
    window.wait_for("Close the timeline");
    window.verdict_is("One answer");

    let finished = window.puzzle();
    assert!(window.shows("(not saved)"));
    window.keys(CTRL, &[Key::S]);
    type_path(&mut window, &saved);
    window.wait_until("the save", |window| !window.shows("(not saved)"));
    window.command("new bank");
    window.wait_for("This bank is empty");
    window.keys(CTRL, &[Key::O]);
    type_path(&mut window, &saved);
    window.verdict_is("One answer");
    assert_eq!(window.puzzle(), finished);

    window.press("Export…");
    window.press("PNG");
    export(&mut window, sheet);
    let written = std::fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
    let page = written.filter(|path| path.extension().is_some_and(|ending| ending == "png")).min();
    assert_eq!(image::image_dimensions(page.unwrap()).unwrap().0, 2480);
}

#[test]
fn the_welcome_is_shown_once_and_the_theme_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = start(folder.path(), None);
    window.press("Look around first");
    window.command("two answers");
    window.wait_for("Exactly 2 answers");
    window.command("light theme");
    drop(window);
    let window = start(folder.path(), None);
    assert!(!window.shows("Welcome"));
    // The harness puts its own theme over ours, so the start is repeated without it.
    let ctx = egui::Context::default();
    Studio::new(&ctx, Settings::load(Some(folder.path().into())), None, 1);
    assert_eq!(ctx.options(|options| options.theme_preference), Theme::Light.into());
}

#[test]
fn a_puzzle_is_copied_in_each_form_and_pasted_back() {
    let puzzle = generated(CALCUDOKU, 5, 1);
    let mut window = open(puzzle.clone());
    for (name, form) in [
        ("Copy as text", TextFormat::Text),
        ("Copy as a Keen ID", TextFormat::Keen),
        ("Copy a link to play", TextFormat::Link),
    ] {
        window.press("Edit");
        window.get_all_by_label(name).last().unwrap().click_accesskit();
        let mut text = String::new();
        window.wait_until(name, |window| {
            if let [OutputCommand::CopyText(copied)] = &window.output().platform_output.commands[..]
            {
                text.clone_from(copied);
            }
            !text.is_empty()
        });
        assert_eq!(text, crate::files::formats::write(&puzzle, &Default::default(), form).unwrap());
        assert_eq!(files::read(text.clone().into()).unwrap().bank.entries.len(), 1);
        let count = window.state().document().len();
        window.event(Event::Paste(text));
        window.wait_until("the paste", |window| window.state().document().len() > count);
        assert_eq!(window.puzzle().fingerprint(), puzzle.fingerprint());
        window.keys(CTRL, &[Key::Z]);
    }
}

#[test]
fn a_form_that_cannot_hold_the_puzzle_says_why() {
    let mut window = open(generated(SUDOKU, 4, 1));
    window.command("keen");
    assert!(window.shows("Keen holds only Calcudoku"));
}

#[test]
fn the_keys_and_the_rules_are_listed() {
    let mut window = open(sample());
    window.key(Key::F1);
    let keyed = MENUS
        .iter()
        .flat_map(|menu| menu.groups)
        .flat_map(|group| group.rows)
        .filter(|row| !row.keys.is_empty());
    for row in keyed {
        assert!(window.shows(row.name), "{}", row.name);
    }
    window.key(Key::R);
    assert_eq!(window.puzzle(), sample());
    window.key(Key::Escape);
    window.command("rules");
    for &kind in genres::ALL {
        window.press(kind.name);
        let example = starter::example(kind);
        assert!(example.solution().is_some() && window.shows(&crate::text::rules(&example)[0]));
    }
}

#[test]
fn each_side_room_opens_and_leads_back() {
    let mut window = open(sample());
    for room in ["lab", "sudoku rectangles", "4×4 census"] {
        window.command(room);
        assert!(!window.shows("The board"));
        window.keys(CTRL, &[Key::Delete]);
        window.press("Back to the board");
        assert!(window.shows("The board"));
    }
}

#[test]
fn tab_reaches_the_board_and_leaves_it() {
    let mut window = open(square());
    let has_focus =
        |window: &Window| window.ctx.memory(|memory| memory.has_focus(egui::Id::unique("board")));
    window.wait_until("the focus", |window| {
        window.key_press(Key::Tab);
        has_focus(window)
    });
    window.run_steps(2);
    assert!(!has_focus(&window));
}

#[test]
fn an_idle_window_asks_for_no_more_frames() {
    let mut window = open_bank(starter::bank());
    for tab in ["Why", "Build", "Path", "Key clues", "Solve", "Notes"] {
        window.press(tab);
        window.wait_for_rest();
    }
    for control in ["Randomise", "See why", "Table", "Sort by Score", "Export…", "CSV"] {
        window.press(control);
        window.wait_for_rest();
    }
}

#[test]
fn sharing_a_board_that_is_not_unique_says_so() {
    let mut window = open(sample());
    window.verdict_is("Several answers");
    window.command("Copy as text");
    window.wait_for("Copied, but this puzzle has several answers.");
    window.command("Copy a link to play");
    window.wait_for("No link was copied: this puzzle has several answers.");
}

#[test]
fn keys_typed_straight_after_the_palette_s_shortcut_go_to_the_palette() {
    // In the same frame as the shortcut, and in each of the next.
    for frames in 0..4 {
        let mut window = open(sample());
        window.click("r1c1");
        window.input_mut().events.push(key_down(CTRL, Key::K));
        window.run_steps(frames);
        window
            .input_mut()
            .events
            .extend([key_down(Modifiers::NONE, Key::L), Event::Text("l".into())]);
        window.step();
        window.write("ab");
        assert_eq!(window.get_by_label("Command").value().as_deref(), Some("lab"), "{frames}");
        assert_eq!(window.puzzle(), sample());
    }
}

#[test]
fn a_book_made_from_the_starter_bank_takes_its_place_and_is_made_again_unchanged() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), open_bank(starter::bank()));
    let pdfs = ["first.pdf", "second.pdf"].map(|name| {
        window.command("make a book");
        window.wait_for("Ready to print");
        window.press("Export…");
        type_path(&mut window, &folder.path().join(name));
        window.wait_for("Wrote ");
        assert_eq!(window.state().document().len(), 200);
        std::fs::read(folder.path().join(name)).unwrap()
    });
    assert!(pdfs[0] == pdfs[1]);
    window.keys(CTRL, &[Key::Z]);
    assert_eq!(*window.state().document().bank(), starter::bank());
}
