//! Nothing private reaches a page or a shared file, and a bank from elsewhere reads no file of ours.

use std::fs;

use image::{Rgb, RgbImage};
use serde_json::{Value, json};

use crate::{Desk, UNIQUE};

const BOOK: &str = "--book --paper 6x9";

/// With a bank that is thick enough for a book in `in/`, and a picture outside that folder.
fn desk_with_bank() -> Desk {
    let desk = Desk::new();
    fs::create_dir(desk.path("in")).unwrap();
    desk.ends(0, "generate --size 4 --count 20 --seed 1 -o in/a.json");
    RgbImage::from_pixel(1900, 1900, Rgb([0, 255, 0])).save(desk.path("private.png")).unwrap();
    desk
}

fn bank(desk: &Desk, name: &str) -> Value {
    serde_json::from_str(&desk.read(name)).unwrap()
}

fn name_picture(desk: &Desk, picture: &str) {
    let mut received = bank(desk, "in/a.json");
    received["book"] = json!({ "cover_picture": picture, "author": "Me" });
    desk.write("in/a.json", &received.to_string());
}

#[test]
fn a_bank_reads_only_regular_files_beside_it() {
    let desk = desk_with_bank();
    std::os::unix::fs::symlink("../private.png", desk.path("in/link.png")).unwrap();
    desk.tool("mkfifo", "in/pipe.png");
    let whole_path = desk.path("private.png").display().to_string();
    for picture in ["private.png", "../private.png", &whole_path, "link.png", "pipe.png"] {
        name_picture(&desk, picture);
        desk.run(&format!("export in/a.json {BOOK} --cover c.pdf -o b.pdf"))
            .refuses("not a file beside the bank");
        assert!(!desk.path("c.pdf").exists());
        // What does not use the picture does not miss it.
        desk.ends(0, &format!("export in/a.json {BOOK} -o b.pdf"));
        desk.ends(0, "export in/a.json --book -o b.html");
    }
    desk.ends(0, &format!("export in/a.json {BOOK} --cover c.pdf --forget cover-picture -o b.pdf"));
    assert!(desk.texts("c.pdf")[0].contains("Me"));
    desk.ends(
        0,
        &format!("export in/a.json {BOOK} --cover c.pdf --cover-picture private.png -o b.pdf"),
    );
    assert!(desk.tool("pdfimages", "-list c.pdf").contains("image"));
}

#[test]
fn a_saved_book_holds_no_path_and_is_printed_again_from_copies_beside_it() {
    let desk = desk_with_bank();
    fs::write(desk.path("own.ttf"), dejavu::serif::regular()).unwrap();
    desk.write("in/own.ttf", "another file of that name");
    let files = "--typeface own.ttf --cover-picture private.png";
    desk.ends(0, &format!("export in/a.json {BOOK} {files} --cover c1.pdf -o 1.pdf"));
    for _ in 0..2 {
        desk.ends(0, &format!("export in/a.json {BOOK} {files} -o in/b.json --force"));
    }
    let book = &bank(&desk, "in/b.json")["book"];
    assert_eq!([&book["typeface"], &book["cover_picture"]], ["own-2.ttf", "private.png"]);
    assert_eq!(desk.read("in/own.ttf"), "another file of that name");
    fs::rename(desk.path("in"), desk.path("moved")).unwrap();
    let said = desk.ends(0, "export moved/b.json --book --cover c2.pdf -o 2.pdf");
    assert!(said.contains("moved/private.png"), "{said}");
    assert!(
        desk.bytes("1.pdf") == desk.bytes("2.pdf") && desk.bytes("c1.pdf") == desk.bytes("c2.pdf")
    );
}

#[test]
fn a_whole_path_of_an_earlier_release_is_found_beside_the_bank_and_not_written_again() {
    let desk = desk_with_bank();
    fs::rename(desk.path("private.png"), desk.path("in/art.png")).unwrap();
    for path in [desk.path("in/art.png").to_str().unwrap(), r"C:\Users\me\art.png"] {
        name_picture(&desk, path);
        desk.ends(0, &format!("export in/a.json {BOOK} --cover c.pdf -o b.pdf"));
        desk.ends(0, "export in/a.json -o b.json --force");
        assert_eq!(
            bank(&desk, "b.json")["book"],
            json!({"author": "Me", "cover_picture": "art.png"})
        );
    }
}

#[test]
fn some_puzzles_leave_the_book_behind() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --count 2 --book --author Me --isbn 0-306-40615-2 -o a.json");
    desk.ends(0, "export a.json --puzzle 1 -o one.json");
    desk.ends(0, "export a.json --puzzle 2,1 -o both.json");
    assert_eq!(bank(&desk, "one.json").get("book"), None);
    assert_eq!(bank(&desk, "both.json")["book"], bank(&desk, "a.json")["book"]);
    desk.ends(0, "export a.json --puzzle 1 --book --author You -o own.json");
    let own = &bank(&desk, "own.json")["book"];
    assert_eq!((own.get("author"), own.get("isbn")), (Some(&json!("You")), None));
}

/// What a SudokuPad link holds.
pub fn unpacked(link: &str) -> String {
    let data = link.trim().split_once("/scl").unwrap().1.split('?').next().unwrap();
    let data = percent_encoding::percent_decode_str(data).decode_utf8().unwrap();
    String::from_utf16(&lz_str::decompress_from_base64(&format!("{data}==")).unwrap()).unwrap()
}

#[test]
fn with_no_answers_no_code_link_or_page_to_play_holds_one() {
    let desk = Desk::new();
    desk.ends(0, "generate --kind sudoku --size 6 --seed 1 -o a.json");
    for (answers, has_answer) in [("back", true), ("none", false)] {
        desk.ends(0, &format!("export a.json --class-set --qr --answers {answers} -o a.pdf"));
        desk.tool("pdftoppm", "-r 300 -gray -singlefile a.pdf a");
        let code = desk.tool("zbarimg", "-q --raw -Sdisable -Sqr.enable a.pgm");
        let link = desk.run(&format!("export a.json --to link --answers {answers}")).exits(0).out;
        assert_eq!([code, link].map(|it| unpacked(&it).contains("solution")), [has_answer; 2]);
        desk.ends(0, &format!("export a.json --answers {answers} -o a.html"));
        assert_eq!(desk.read("a.html").contains(r#""answer":["#), has_answer);
    }
}

#[test]
fn a_link_is_written_only_for_one_answer_and_holds_it_at_every_size() {
    let desk = Desk::new();
    let several = format!("{UNIQUE}\n3:f_6,a6a6a6");
    let ran = desk.feed("export - --to link", &*several).exits(1);
    assert!(ran.out.is_empty() && ran.err.contains("Puzzle 2 is not unique"), "{}", ran.err);
    assert_eq!(
        desk.feed("export - --to link --allow-not-unique", several).exits(0).out.lines().count(),
        2
    );

    desk.ends(0, "generate --recipe easy~11x11 --seed 1 -o a.json");
    let rows: Vec<Vec<u32>> =
        serde_json::from_value(desk.puzzles("a.json")[0]["solution"].clone()).unwrap();
    let keys =
        String::from_iter(rows.concat().into_iter().map(|it| char::from_digit(it, 36).unwrap()));
    assert!(
        unpacked(&desk.run("export a.json --to link").out).contains(&format!("solution: {keys}"))
    );
}

#[test]
fn a_register_puts_only_names_on_the_sheets() {
    let desk = Desk::new();
    let command = "generate --preset addition --class-set --pupils class.csv -o a.pdf";
    desk.write("class.csv", "Name;E-Mail;Geboren\nZoë Finch;zoe@example.org;01.02.2017\n");
    desk.ends(0, command);
    let pages = desk.texts("a.pdf");
    assert!(pages.len() == 2 && pages.iter().all(|page| page.contains("Zoë Finch")));
    assert!(!pages.concat().contains('@') && !pages.concat().contains("2017"));
    desk.write("class.csv", "Zoë Finch;zoe@example.org\n");
    desk.run(command).refuses("class.csv: line 1: this line has 2 columns");
}

#[test]
fn a_file_that_is_no_text_or_too_long_is_never_typeset() {
    let desk = Desk::new();
    desk.write("a.docx", "PK\u{3}\u{4}\u{14}\0word/document.xml");
    desk.write("a.bin", "old\0format\0");
    desk.write("long.md", &"word ".repeat(120_000));
    for flags in
        ["--book --front-matter", "--book --back-matter", "--class-set --pupils", "--wording"]
    {
        for (file, cause) in [("a.docx", "Word"), ("a.bin", "not text"), ("long.md", "500 kB")] {
            desk.run(&format!("generate --size 4 {flags} {file} -o a.pdf")).refuses(cause);
        }
    }
}

#[test]
fn markdown_keeps_its_comments_and_header_to_itself_and_its_stars_and_tables_on_the_page() {
    let desk = desk_with_bank();
    let text = "---\nauthor: Hidden\n---\n# Sums\n\nTry 2*3*4 and *think*.[^1] <!-- hidden -->\n\n<!--\n\nhidden\n-->\n\n\
                | Sum | Digits |\n|---|---|\n| 3 | 1+2 |\n\n[^1]: Twice.\n";
    desk.write("a.md", text);
    desk.ends(0, &format!("export in/a.json {BOOK} --front-matter a.md -o a.pdf"));
    assert_eq!(desk.texts("a.pdf")[4], "Sums Try 2*3*4 and think.¹ Sum Digits 3 1+2 ¹ Twice. 5");
}
