use std::fs;
use std::path::PathBuf;

use egui::OutputCommand;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::*;
use crate::files::{self, PageSettings, Publication};
use crate::recipe::printed_hashes;
use crate::studio::files::type_path;
use crate::studio::harness::{self, Drive};

type Window = Harness<'static, (Publisher, Queue)>;

const UNIQUE: &str = "3:_baa_3a,a5m6s1s1\n";
/// Three cages that are whole rows.
const SEVERAL: &str = "3:f_6,a6a6a6\n";

fn bank(text: &str) -> Arc<Bank> {
    Arc::new(files::read(text.into()).unwrap().bank)
}

fn with_book<const N: usize>(settings: [(&str, &str); N]) -> Arc<Bank> {
    let book = PageSettings::read(settings.map(|(key, text)| (key.into(), text.into())).into());
    Arc::new(Bank {
        publication: Publication { book, ..Publication::default() },
        ..(*bank(UNIQUE)).clone()
    })
}

fn window(purpose: Purpose, bank: &Arc<Bank>, bank_path: Option<&Path>) -> Window {
    let mut publisher = Publisher::default();
    publisher.open(purpose, bank, &[], Some(0), bank_path);
    harness::show((publisher, Vec::new()), |ui, (publisher, events): &mut (Publisher, Queue)| {
        events.extend(publisher.show(ui.ctx()));
    })
}

fn export(window: &mut Window, path: PathBuf) -> Vec<u8> {
    window.press("Export…");
    type_path(window, &path);
    window.wait_until("the export", |window| window.state().0.session.is_none());
    fs::read(path).unwrap_or_default()
}

fn is_barred(window: &Window) -> bool {
    !harness::is_enabled(&window.get_by_label("Export…"))
}

fn generated(window: &Window) -> &Bank {
    let [Command::KeepPublished(generated), _] = &window.state().1[..] else {
        panic!("nothing was added")
    };
    generated
}

#[test]
fn a_teacher_gets_thirty_different_addition_sheets_by_naming_a_file() {
    let (folder, mut window) =
        (tempfile::tempdir().unwrap(), window(Purpose::ClassSet, &Arc::default(), None));
    window.wait_for("Preview of page 1 of 3");
    assert!(export(&mut window, folder.path().join("class.pdf")).starts_with(b"%PDF"));
    let entries = &files::open(&folder.path().join("class.ron")).unwrap().bank.entries;
    assert_eq!(printed_hashes(entries).len(), 30);
    let mut clues = entries.iter().flat_map(|entry| entry.puzzle().unwrap().clues());
    assert!(clues.all(|clue| clue.cells.len() == 1 || clue.kind.to_string().ends_with('+')));
}

#[test]
fn one_dialog_turns_a_recipe_into_a_book() {
    let (folder, mut window) =
        (tempfile::tempdir().unwrap(), window(Purpose::Book, &Arc::default(), None));
    window.wait_for("Ready to print");
    window.press("Next page");
    window.wait_for("Preview of pages 2–3");
    let pdf = export(&mut window, folder.path().join("book.pdf"));
    assert!(String::from_utf8_lossy(&pdf).contains("[0 0 432 648]"));
    assert_eq!(generated(&window).entries.len(), 200);
}

#[test]
fn a_puzzle_that_is_not_unique_takes_an_override() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = window(Purpose::Export, &bank(&[UNIQUE, SEVERAL, UNIQUE].concat()), None);
    window.wait_for("Puzzle 2 is not unique");
    window.wait_for("Puzzle 3 is a duplicate of puzzle 1");
    assert!(is_barred(&window));
    window.press("Publish although not unique");
    assert!(export(&mut window, folder.path().join("all.pdf")).starts_with(b"%PDF"));
}

#[test]
fn puzzles_that_are_not_unique_can_be_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = window(Purpose::Export, &bank(&[SEVERAL, UNIQUE].concat()), None);
    window.press("Leave those out");
    window.wait_for("Ready to print");
    window.press("JSON");
    let json = export(&mut window, folder.path().join("fit.json"));
    assert_eq!(files::read(json).unwrap().bank.entries, bank(UNIQUE).entries);
}

#[test]
fn json_reads_back_and_never_replaces_the_open_bank() {
    let (folder, bank) = (tempfile::tempdir().unwrap(), bank(&[UNIQUE, SEVERAL].concat()));
    let own = folder.path().join("own.json");
    fs::write(&own, "precious").unwrap();
    let mut window = window(Purpose::Export, &bank, Some(&own));
    window.wait_for("Leave those out");
    window.press("JSON");
    window.press("Export…");
    type_path(&mut window, &own);
    window.press("Replace");
    window.wait_for("the open bank's own file");
    assert_eq!(fs::read(&own).unwrap(), b"precious");
    let json = export(&mut window, folder.path().join("copy.json"));
    assert_eq!(files::read(json).unwrap().bank.entries, bank.entries);
}

#[test]
fn numbered_pages_are_not_replaced_unasked() {
    let (folder, mut window) =
        (tempfile::tempdir().unwrap(), window(Purpose::Export, &bank(UNIQUE), None));
    let second = folder.path().join("sheet-002.png");
    fs::write(&second, "precious").unwrap();
    window.press("PNG");
    window.press("Export…");
    type_path(&mut window, &folder.path().join("sheet.png"));
    window.wait_for("would replace 1 file");
    assert_eq!(fs::read(&second).unwrap(), b"precious");
    window.press("Replace");
    window.wait_until("the export", |window| window.state().0.session.is_none());
    assert_eq!(image::open(second).unwrap().width(), 2480);
}

#[test]
fn a_board_becomes_a_picture_in_a_file_and_on_the_clipboard() {
    let (folder, bank) = (tempfile::tempdir().unwrap(), bank(UNIQUE));
    let mut window = window(Purpose::Picture, &bank, None);
    let saved =
        image::load_from_memory(&export(&mut window, folder.path().join("board.png"))).unwrap();
    let ctx = window.ctx.clone();
    window.state_mut().0.copy_picture(&ctx, bank.entries[0].puzzle().unwrap());
    let mut copied = Vec::new();
    window.wait_until("the clipboard", |window| {
        for command in &window.output().platform_output.commands {
            if let OutputCommand::CopyImage(image) = command {
                copied = image.pixels().iter().map(|pixel| pixel.r()).collect();
            }
        }
        !copied.is_empty()
    });
    assert_eq!(saved.width(), saved.height());
    assert!(saved.into_luma8().into_raw() == copied);
}

#[cfg(target_os = "linux")]
#[test]
fn a_german_book_gets_an_imprint_an_introduction_and_a_cover_and_opens_again_as_that_book() {
    let (folder, bank) = (tempfile::tempdir().unwrap(), bank(UNIQUE));
    let path = |name: &str| folder.path().join(name);
    fs::write(path("front.md"), "# Vorwort").unwrap();
    let mut first = window(Purpose::Export, &bank, None);
    first.press_each(&[
        "Print as", "Book", "Language", "German", "Theme", "Children", "Cover", "A cover",
    ]);
    first.type_in("ISBN", "0-306-40615-3");
    first.wait_for("check digit is wrong");
    first.type_in("ISBN", "0-306-40615-2");
    first.type_in("Blurb", "Für Regentage");
    first.wait_for("Preview of the cover");
    first.press("Pages before");
    first.press("Read a file…");
    type_path(&mut first, &path("front.md"));
    first.wait_for("Preview of pages 4–5");
    first.press("Export with these faults");
    let pdf = export(&mut first, path("book.pdf"));
    let text = harness::text_of(&path("book.pdf"));
    assert!(["Inhalt", "Vorwort", "0-306-40615-2"].iter().all(|words| text.contains(words)));
    assert!(harness::text_of(&path("book-cover.pdf")).contains("Für Regentage"));

    let [.., Command::SetPublication(publication, _), _] = &first.state().1[..] else {
        panic!("no book was kept")
    };
    let saved = Bank { publication: *publication.clone(), ..(*bank).clone() };
    let mut second = window(Purpose::Book, &Arc::new(saved), None);
    second.press("Export with these faults");
    assert!(export(&mut second, path("again.pdf")) == pdf);
    assert!(
        fs::read(path("again-cover.pdf")).unwrap() == fs::read(path("book-cover.pdf")).unwrap()
    );

    // Another bank is another book.
    second.state_mut().0.forget_bank();
    second.state_mut().0.open(Purpose::Book, &bank, &[], Some(0), None);
    second.press("Puzzle 1 alone");
    second.press("Export with these faults");
    export(&mut second, path("other.pdf"));
    assert!(!harness::text_of(&path("other.pdf")).contains("ISBN"));
}

#[test]
fn pupils_are_named_a_column_is_drawn_and_a_page_is_made_to_play() {
    let (folder, bank) = (tempfile::tempdir().unwrap(), bank(UNIQUE));
    let exported = |presses: &[&str], typed: (&str, &str), name: &str| {
        let mut window = window(Purpose::Export, &bank, None);
        window.press_each(presses);
        window.type_in(typed.0, typed.1);
        String::from_utf8(export(&mut window, folder.path().join(name))).unwrap()
    };
    assert!(
        exported(
            &["SVG", "Print as", "Class set", "Answers", "Pupils"],
            ("Names", "Zoë"),
            "class.svg"
        )
        .contains("\"Zoë\"")
    );
    let column = exported(
        &["SVG", "Print as", "Column", "Answers", "Transparent ground"],
        ("Width x depth", "3in"),
        "column.svg",
    );
    assert!(column.contains("width=\"216.00pt\"") && !column.contains("<rect"));
    let page = exported(&["HTML", "Language", "French"], ("Title", "Jeu"), "play.html");
    assert!(page.contains(r#"<html lang="fr">"#) && page.contains("<title>Jeu</title>"));
}

#[test]
fn typing_goes_on_when_the_puzzles_arrive() {
    let state = (Design::new(DocumentKind::Sheets), Vec::new());
    let mut window =
        harness::show(state, |ui, (design, kinds)| design.ui(ui, kinds, print::Format::Pdf));
    window.type_in("First number", "1");
    window.state_mut().1.push(bank(UNIQUE).entries[0].puzzle().unwrap().variant());
    window.wait_for("Call Calcudoku");
    window.event(egui::Event::Text("2".into()));
    window.key_press(egui::Key::Enter);
    window.run_steps(2);
    assert_eq!(window.state().0.style.first_number, 12);
}

#[cfg(target_os = "linux")]
#[test]
fn a_sheet_prints_all_the_rules_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let [bare, taught] = [&[][..], &["Rules", "All the rules"]].map(|presses| {
        let mut window = window(Purpose::Export, &bank(UNIQUE), None);
        window.press_each(presses);
        window.wait_for("Ready to print");
        let path = folder.path().join(format!("{}.pdf", presses.len()));
        export(&mut window, path.clone());
        harness::text_of(&path).contains("Fill the grid")
    });
    assert!(taught && !bare);
}

#[test]
fn ron_is_offered_and_a_form_shows_only_the_settings_that_it_uses() {
    let (folder, bank) = (tempfile::tempdir().unwrap(), bank(UNIQUE));
    let mut window = window(Purpose::Export, &bank, None);
    window.wait_for("Page numbers");
    window.press("Print as");
    window.press("Pictures");
    assert!(!window.shows("Page numbers") && window.shows("Answers"));
    window.press("RON");
    assert!(!window.shows("Answers") && !window.shows("Page design") && !window.shows("Preview"));
    let ron = export(&mut window, folder.path().join("bank.ron"));
    assert!(ron.starts_with(b"#![enable"));
    assert_eq!(files::read(ron).unwrap().bank.entries, bank.entries);
}

#[test]
fn spoilt_pages_and_a_register_with_no_header_are_not_exported_unasked() {
    let mut window = window(Purpose::Export, &bank(UNIQUE), None);
    window.press("Print as");
    window.press("Book");
    window.wait_for("KDP can bind 24");
    assert!(is_barred(&window));
    window.press("Class set");
    window.press("Pupils");
    window.type_in("Names", "Ada,ada@example.org");
    window.wait_for("has 2 columns");
    window.wait_for("Ready to print");
    assert!(is_barred(&window));
}

#[test]
fn a_books_file_from_another_folder_is_not_read() {
    let folder = tempfile::tempdir().unwrap();
    let font = folder.path().join("own.ttf");
    fs::write(&font, dejavu::serif::regular()).unwrap();
    let received = with_book([("typeface", font.to_str().unwrap())]);
    let mut elsewhere = window(Purpose::Export, &received, Some(&folder.path().join("mail/a.ron")));
    elsewhere.wait_for("is not a file beside the bank");
    elsewhere.wait_for("own.ttf has not been read");
    let mut beside = window(Purpose::Export, &received, Some(&folder.path().join("a.ron")));
    beside.wait_for("KDP can bind 24");
    assert!(!beside.shows("has not been read"));
}
