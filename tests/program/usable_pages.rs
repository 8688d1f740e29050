//! Pages that end with exit 0 are true of their puzzles, and can be used as they are.

use std::fs;

use serde_json::Value;

use crate::{Desk, UNIQUE};

pub fn digits_of(puzzle: &Value) -> String {
    puzzle["solution"].to_string().replace(|c: char| !c.is_ascii_digit(), "")
}

/// The pages of a PDF in the order of drawing, without spaces.
pub fn raw_pages(desk: &Desk, pdf: &str) -> Vec<String> {
    let text = desk.tool("pdftotext", &format!("-raw {pdf} -"));
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect()).collect()
}

#[test]
fn yesterdays_answer_is_that_of_the_puzzle_before_in_the_bank() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 5 --count 8 --seed 1 -o a.json");
    let puzzles = desk.puzzles("a.json");
    desk.ends(0, "export a.json --newspaper --puzzle 3,7,8 -o a.pdf");
    let blocks = raw_pages(&desk, "a.pdf");
    assert_eq!(blocks.len(), 4);
    for (block, yesterday) in blocks.iter().zip([2, 6, 7]) {
        let answer = digits_of(&puzzles[yesterday - 1]);
        assert!(block.contains(&format!("Answertono.{yesterday}{answer}")), "{block}");
    }
    assert!(blocks[3].ends_with(&format!("Theanswer{}", digits_of(&puzzles[7]))), "{}", blocks[3]);
    desk.write("a.txt", &format!("3:f_6,a6a6a6\n{UNIQUE}"));
    assert!(
        desk.ends(1, "export a.txt --newspaper --puzzle 2 -o a.pdf").contains("the day before")
    );
}

#[test]
fn no_picture_of_an_earlier_export_passes_for_one_of_this() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --count 3 --seed 1 -o a.json");
    let pictures_after = |flags: &str| {
        desk.ends(0, &format!("export a.json --picture --dpi 36 {flags} -o n.png"));
        let names = fs::read_dir(&desk.0).unwrap().map(|file| file.unwrap().file_name());
        let mut names = Vec::from_iter(
            names.filter_map(|name| Some(name.to_str()?.strip_suffix(".png")?.to_owned())),
        );
        names.sort();
        names.join(" ")
    };
    assert_eq!(pictures_after("--puzzle 1"), "n");
    assert_eq!(pictures_after("--puzzle 1-3"), "n-001 n-002 n-003");
    assert_eq!(pictures_after("--puzzle 1-2"), "n-001 n-002");
    assert_eq!(
        pictures_after("--puzzle 2 --name-by-puzzle --answers back"),
        "n-001 n-002 n-002-answer"
    );
    assert_eq!(pictures_after("--puzzle 2 --name-by-puzzle"), "n-001 n-002");
    assert_eq!(pictures_after("--puzzle 1"), "n");
    assert!(desk.path("n-002-answer.png.old").exists());
}

#[test]
fn pages_that_cannot_be_used_do_not_end_with_0() {
    let desk = Desk::new();
    let long = "~word".repeat(70);
    for (flags, cause) in [
        ("--size 9 --per-page 9 --paper 4x6", "under 7 pt"),
        ("--size 9 --ops * --large-print --paper a5", "under 16 pt"),
        ("--size 4 --book", "bind 24 to"),
        ("--size 4 --count 30 --book --paper 5x5", "under 6 inches"),
        (
            "--size 4 --count 560 --per-page 1 --answers none --book --paper letter --stock cream",
            "24 to 550",
        ),
        ("--size 4 --class-set --large-print --paper 4x6", "no room for all the rules"),
        (&format!("--size 4 --title A{long}"), "no room for the whole of"),
    ] {
        let said = desk.ends(1, &format!("generate {flags} --seed 1 -o a.pdf"));
        assert!(said.contains(cause), "{flags}: {said}");
    }
}

#[test]
fn a_thin_book_is_spread_until_it_can_be_bound() {
    let desk = Desk::new();
    assert_eq!(desk.ends(0, "generate --size 4 --count 20 --seed 1 --book -o a.pdf"), "");
    assert!(desk.texts("a.pdf").len() >= 24);
}

#[test]
fn long_titles_and_names_are_set_smaller_and_printed_whole() {
    let desk = Desk::new();
    let title = "The Big Book of Calcudoku Puzzles for Adults and Their Friends, Volume 1";
    let (typed, whole) = (title.replace(' ', "~"), title.replace(' ', ""));
    desk.ends(0, "generate --size 4 --count 200 --seed 1 -o a.json");
    let book = "--book --paper 6x9 --per-page 1 --author A.~Setter --cover c.pdf";
    for theme in ["classic", "children"] {
        desk.ends(0, &format!("export a.json {book} --theme {theme} --title {typed} -o a.pdf"));
        assert_eq!(raw_pages(&desk, "c.pdf")[0].matches(&whole).count(), 3);
        assert!(!desk.texts("a.pdf").concat().contains('…'));
    }
    desk.write("class.txt", &"Maximiliane Müller-Lüdenscheidt\n".repeat(6));
    for flags in
        ["--paper a5", "--newspaper 60mm", "--class-set --theme children --pupils class.txt"]
    {
        desk.ends(0, &format!("export a.json --puzzle 1-6 {flags} --title {typed} -o a.pdf"));
        assert!(!desk.texts("a.pdf").concat().contains('…'), "{flags}");
    }
    let key = raw_pages(&desk, "a.pdf").pop().unwrap();
    assert_eq!(key.matches("Maximiliane").count(), 6);
    assert_eq!(key.matches("Lüdenscheidt").count(), 6);
}

#[test]
fn a_puzzle_that_is_taken_twice_is_named() {
    let desk = Desk::new();
    assert!(desk.feed("export - --puzzle 1,1 -o a.pdf", UNIQUE).exits(0).err.contains("duplicate"));
}

#[test]
fn a_variable_font_is_set_at_the_weight_of_its_words() {
    let desk = Desk::new();
    let listed = desk.tool("fc-list", "-f %{file}\\n Inter:variable=true");
    let font = listed.lines().min().expect("this test needs fonts-inter-variable");
    desk.write("a.txt", UNIQUE);
    // A title is bold, but a font of one weight has no bold.
    let export = |typeface: &str, out: &str| {
        let flags = format!("--answers none --dpi 150 --title HHHHHHHH --typeface {typeface}");
        desk.ends(0, &format!("export a.txt {flags} -o {out}"));
    };
    let ink_of_title = |name: &str| {
        let page = desk.image(name);
        let head = page.enumerate_pixels().filter(|&(_, y, _)| y < 120);
        head.map(|(.., grey)| 255 - u32::from(grey[0])).sum::<u32>() as f32
    };
    fs::write(desk.path("regular.ttf"), dejavu::sans::regular()).unwrap();
    export("regular.ttf", "regular.png");
    for ending in ["png", "pdf", "svg"] {
        export(font, &format!("bold.{ending}"));
    }
    desk.tool("pdftoppm", "-r 150 -png -singlefile bold.pdf pdf");
    desk.tool("rsvg-convert", "-w 1240 bold.svg -o svg.png");
    for name in ["bold.png", "pdf.png", "svg.png"] {
        assert!(ink_of_title(name) > 1.25 * ink_of_title("regular.png"), "{name}");
    }
}
