//! Books and dailies as documents: made, edited, saved, followed and printed again.

use std::collections::HashSet;
use std::path::Path;

use super::*;
use crate::files;
use crate::recipe::printed_hashes;
use crate::studio::harness::text_of;

fn save(window: &mut Window, path: &Path) {
    window.keys(CTRL, &[Key::S]);
    type_path(window, path);
    window.wait_for("Saved ");
}

/// As after the program has been closed.
fn reopened(path: &Path) -> Window {
    let mut window = open_bank(starter::bank());
    window.keys(CTRL, &[Key::O]);
    type_path(&mut window, path);
    window.wait_for(&path.file_name().unwrap().to_string_lossy());
    window.wait_until("the bank", |it| it.state().document().bank().publication.form().is_some());
    window
}

fn new_book(recipe: &str) -> Window {
    let mut window = open_bank(starter::bank());
    window.command("make a book");
    window.type_in("Recipe", recipe);
    window
}

/// In the order of the outline.
fn sections(window: &Window) -> Vec<String> {
    let buttons = window.query_all_by_role(egui::Role::Button);
    let names = buttons.filter_map(|button| button.accesskit_node().label());
    names.skip_while(|it| it != "Techniques").skip(1).take_while(|it| it != "Hints").collect()
}

fn wait_for_sections(window: &mut Window, names: &[&str]) {
    window.wait_until(&names.join(", "), |window| sections(window) == names);
}

#[test]
fn a_series_keeps_its_design_and_each_volume_has_its_own_file_isbn_and_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let mut window = new_book("30 easy 3x3");
    window.press("Cover");
    window.press("A cover");
    window.type_in("Title", "Cages");
    window.type_in("ISBN", "0-306-40615-2");
    window.press("Pages before");
    window.type_in("Introduction", "Take a pencl.");
    export(&mut window, path("one.pdf"));
    save(&mut window, &path("one.ron"));
    let first = std::fs::read(path("one.ron")).unwrap();

    for (name, volume) in [("two", "Volume 2"), ("three", "Volume 3")] {
        window.command("next volume");
        // The same seed would give the same puzzles, were the earlier ones not avoided.
        window.type_in("Seed", "1");
        let text = text_of(&export(&mut window, path(name).with_extension("pdf")));
        assert!(text.contains(volume) && text.contains("Take a pencl.") && !text.contains("ISBN"));
        assert!(text_of(&path(&format!("{name}-cover.pdf"))).contains(volume));
        window.wait_until(name, |it| it.query_by_label(&format!("{name}.ron")).is_some());
    }
    let banks =
        ["one.ron", "two.ron", "three.ron"].map(|name| files::open(&path(name)).unwrap().bank);
    assert_eq!(
        HashSet::<u64>::from_iter(banks.iter().flat_map(|it| printed_hashes(&it.entries))).len(),
        90
    );
    assert!(std::fs::read(path("one.ron")).unwrap() == first);

    let mut window = reopened(&path("one.ron"));
    window.command("make a book");
    window.press("Pages before");
    window.type_in("Introduction", "Take a pencil.");
    assert!(window.shows("one.ron (not saved)"));
    let again = export(&mut window, path("again.pdf"));
    assert_eq!(text_of(&again), text_of(&path("one.pdf")).replace("pencl", "pencil"));
    assert_eq!(text_of(&path("again-cover.pdf")), text_of(&path("one-cover.pdf")));
}

#[test]
fn sections_are_named_moved_joined_and_given_their_own_recipes_and_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = new_book("6 easy 4x4, 6 easy 5x5, 6 easy 5x5 jigsaw");
    wait_for_sections(
        &mut window,
        &["Easy 4×4 Calcudoku", "Easy 5×5 Calcudoku", "Easy 5×5 Jigsaw Sudoku"],
    );
    window.press("Easy 5×5 Jigsaw Sudoku");
    window.type_in("Name", "Squiggles");
    window.type_in("Its recipe", "4 easy 6x6 jigsaw");
    window.press("Apply");
    wait_for_sections(&mut window, &["Easy 4×4 Calcudoku", "Easy 5×5 Calcudoku", "Squiggles"]);
    window.press("Move up");
    window.press("Move up");
    wait_for_sections(&mut window, &["Squiggles", "Easy 4×4 Calcudoku", "Easy 5×5 Calcudoku"]);
    window.press("Easy 5×5 Calcudoku");
    window.press("Join the one above");
    wait_for_sections(&mut window, &["Squiggles", "Easy Calcudoku"]);
    window.press("Split by topic");
    wait_for_sections(&mut window, &["Squiggles", "Easy 4×4 Calcudoku", "Easy 5×5 Calcudoku"]);
    window.type_in("Words for its opening page", "Start *here*.");
    let text = text_of(&export(&mut window, folder.path().join("a.pdf")));
    assert!(
        text.contains("Squiggles Puzzles 1–4") && text.contains("Puzzles 5–10 Start here."),
        "{text}"
    );

    window.command("make a book");
    window.press("Contents");
    window.press("Add a section");
    window.type_in("Its puzzles, by their places in the bank", "1, 7-8");
    window.press("Apply");
    let text = text_of(&export(&mut window, folder.path().join("b.pdf")));
    assert!(text.contains("New section Puzzles 14–16"), "{text}");
    window.keys(CTRL, &[Key::Z]);
    assert_eq!(window.state().document().bank().publication.sections.len(), 3);
}

#[test]
fn a_click_on_a_page_opens_what_made_it() {
    let mut window = new_book("30 easy 4x4");
    window.wait_for("Ready to print");
    window.press("Next page");
    let spread = window.find("Preview of pages 2–3");
    let middle = window.place(&spread);
    window.sweep(&[middle - egui::vec2(40.0, 0.0)]);
    window.wait_for("Copyright notice");
    window.sweep(&[middle + egui::vec2(40.0, 0.0)]);
    window.wait_for("Add a section");
}

#[test]
fn words_that_no_file_holds_are_not_thrown_away_unasked_and_a_picture_goes_with_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::create_dir(path("art")).unwrap();
    image::GrayImage::new(300, 200).save(path("art/my cat.png")).unwrap();
    let mut window = new_book("30 easy 4x4");
    window.press("Pages after");
    window.type_in("Closing words", "Goodbye.");
    window.press("Add a picture…");
    type_path(&mut window, &path("art/my cat.png"));
    window.wait_until("the picture", |it| {
        it.query_all_by_value("Goodbye.\n\n![](my-cat.png)\n").next().is_some()
    });
    window.press("Close");
    window.press("Cancel");
    window.press("Close");
    window.press("Save…");
    type_path(&mut window, &path("draft.ron"));
    window.wait_until("the draft", |it| it.state().document().len() == 30);
    std::fs::remove_dir_all(path("art")).unwrap();

    let mut window = reopened(&path("draft.ron"));
    window.command("make a book");
    window.wait_for("Ready to print");
    let pdf = export(&mut window, path("draft.pdf"));
    let pictures = std::process::Command::new("pdfimages").arg("-list").arg(&pdf).output().unwrap();
    assert!(
        String::from_utf8_lossy(&pictures.stdout).contains("300   200  gray")
            && text_of(&pdf).contains("Goodbye.")
    );
}

#[test]
fn a_daily_has_a_file_for_each_day_and_its_next_month_runs_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let mut window = open_bank(starter::bank());
    window.command("make a daily");
    window.type_in("From", "2027-01-25");
    window.type_in("To", "2027-01-32");
    window.wait_for("is not a date");
    window.type_in("To", "2027-01-31");
    window.type_in("Saturday", "easy 4x4 killer");
    window.press("A puzzle on Monday");
    window.wait_for("5 puzzles in all");
    window.press("Page design");
    window.type_in("Your own rules", "Use 1 to {n}.");
    export(&mut window, path("jan.pdf"));
    assert!(
        !path("jan-2027-01-25.pdf").exists()
            && text_of(&path("jan-2027-01-26.pdf")).contains("Use 1 to 5.")
    );
    save(&mut window, &path("jan.ron"));

    let mut window = reopened(&path("jan.ron"));
    window.command("next volume");
    window.wait_for("20 puzzles in all");
    export(&mut window, path("feb.pdf"));
    let first = text_of(&path("feb-2027-02-02.pdf"));
    assert!(
        first.contains("Calcudoku 6 ")
            && first.contains("Saturday's answer")
            && first.contains("(no. 5)"),
        "{first}"
    );

    window.wait_until("the next month", |it| it.state().document().len() == 20);
    window.press("Notes");
    window.type_in("Date", "2027-02-01");
    assert_eq!(window.state().document().notes().unwrap().date.unwrap().day(), 1);
}

#[test]
fn the_question_of_where_to_write_is_in_front_of_its_dialog_every_time() {
    let mut window = open(generated(CALCUDOKU, 4, 1));
    for _ in 0..2 {
        window.command("export");
        window.wait_for("Ready to print");
        window.click("Export…");
        window.wait_for("Export to");
        window.click("Cancel");
        assert!(!window.shows("Export to"));
        window.press("Close");
    }
}
