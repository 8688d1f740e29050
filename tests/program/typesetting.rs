//! The publisher's own words, and ours in each language, as they are set.

use image::{Rgb, RgbImage};

use crate::Desk;

const BOOK: &str = "export a.json --book --paper 6x9 --front-matter a.md";

fn desk_with(markdown: &str) -> Desk {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --count 20 --seed 1 -o a.json");
    desk.write("a.md", markdown);
    desk
}

/// Where a word of the introduction's first page is: left, top, right and bottom.
fn place(desk: &Desk, word: &str) -> [f32; 4] {
    let words = desk.tool("pdftotext", "-bbox -f 5 -l 5 a.pdf -");
    let line = words.lines().find(|line| line.ends_with(&format!(">{word}</word>"))).expect(word);
    [1, 3, 5, 7].map(|at| line.split('"').nth(at).unwrap().parse().unwrap())
}

#[test]
fn a_table_has_its_columns_and_a_footnote_is_at_the_foot_of_its_page() {
    let filler = "More words.\n\n".repeat(40);
    let desk = desk_with(&format!(
        "| Left | Right |\n|---|--:|\n| a | 1 |\n| bbbbbbbb | 222222222 |\n\nSee[^n] this.\n\n```\nif\n    then\n```\n\n{filler}[^n]: Ibidem.\n"
    ));
    desk.ends(0, &format!("{BOOK} -o a.pdf"));
    let [left, right, one, short, long] =
        ["Left", "Right", "1", "a", "222222222"].map(|it| place(&desk, it));
    assert!(
        (left[0] - short[0]).abs() < 0.5
            && (right[2] - one[2]).abs() < 0.5
            && (long[2] - one[2]).abs() < 0.5
    );
    assert!(place(&desk, "then")[0] > place(&desk, "if")[0] + 10.0);
    assert!(place(&desk, "Ibidem.")[1] > 550.0 && desk.texts("a.pdf")[4].contains("See¹ this."));
}

#[test]
fn quotation_marks_dashes_stars_and_soft_hyphens_are_set_as_they_are_meant() {
    let long = "Donau\u{ad}dampf\u{ad}schiff\u{ad}".repeat(6);
    let desk = desk_with(&format!("\"So\" -- 2*6 or 3*4, (1+1)*2 or (1+2)*4 {long}fahrt"));
    for (language, quoted) in [("en", "“So” –"), ("de", "„So“ –"), ("es", "«So» –")]
    {
        desk.ends(0, &format!("{BOOK} --language {language} -o a.pdf"));
        let page = desk.tool("pdftotext", "-raw -f 5 -l 5 a.pdf -");
        assert!(page.starts_with(&format!("{quoted} 2*6 or 3*4, (1+1)*2 or (1+2)*4")), "{page}");
        assert!(page.lines().next().unwrap().ends_with('-'), "{page}");
    }
}

#[test]
fn a_hebrew_list_has_its_numbers_on_the_right_and_every_line_runs_from_there() {
    let desk = desk_with(&format!("1. {}\n", "שלום ".repeat(3) + &"Latin ".repeat(14) + "סוף"));
    desk.ends(0, &format!("{BOOK} -o a.pdf"));
    let words = desk.tool("pdftotext", "-bbox -f 5 -l 5 a.pdf -");
    let start = |line: &str| line.split('"').nth(1).unwrap().parse::<f32>().unwrap();
    let latin = Vec::from_iter(words.lines().filter(|it| it.contains("Latin")));
    let last_word = words.lines().find(|it| it.contains('ף')).unwrap();
    assert!(start(last_word) < start(latin[latin.len() - 1]), "{words}");
    assert!(start(words.lines().find(|it| it.contains(">.1")).unwrap()) > 360.0, "{words}");
}

#[test]
fn pictures_print_in_grey_from_the_markdowns_own_folder_and_from_nowhere_else() {
    let desk = desk_with("");
    std::fs::create_dir_all(desk.path("text/art")).unwrap();
    for name in ["text/art/a cat.png", "private.png"] {
        RgbImage::from_pixel(600, 300, Rgb([0, 0, 255])).save(desk.path(name)).unwrap();
    }
    desk.write("text/a.md", "![Cat](art/a%20cat.png \"Asleep\")");
    let book = BOOK.replace("a.md", "text/a.md");
    desk.ends(0, &format!("{book} -o b.ron"));
    desk.write("text/a.md", "![Secret](../private.png)");
    assert!(desk.ends(1, &format!("{book} -o a.pdf")).contains("private.png\" is missing"));
    assert!(!desk.tool("pdfimages", "-list a.pdf").contains("image "));

    std::fs::remove_dir_all(desk.path("text")).unwrap();
    for out in ["a.pdf", "a.svg", "a.png --dpi 72"] {
        desk.ends(0, &format!("export b.ron --book -o {out}"));
    }
    assert!(
        desk.tool("pdfimages", "-list a.pdf").contains("600   300  gray")
            && desk.texts("a.pdf")[4].contains("Asleep")
    );
    desk.tool("rsvg-convert", "-w 432 a-005.svg -o svg.png");
    desk.tool("pdftoppm", "-r 72 -f 5 -png -singlefile a.pdf pdf");
    assert!(
        ["a-005.png", "svg.png", "pdf.png"]
            .iter()
            .all(|name| desk.image(name).get_pixel(216, 110)[0] < 40)
    );
}

#[test]
fn the_imprint_reserves_the_rights_unless_the_publisher_has_a_notice_of_their_own() {
    let desk = desk_with("");
    desk.ends(0, "export a.json --book --author Me -o a.pdf");
    assert!(desk.texts("a.pdf")[1].contains("© Me All rights reserved."));
    desk.ends(0, "export a.json --book --author Me --copyright Copy~*freely*. -o a.pdf");
    assert!(desk.texts("a.pdf")[1].starts_with("Calcudoku Copy freely. Every"));
}

#[test]
fn a_font_that_forbids_embedding_is_pointed_out() {
    let desk = desk_with("");
    let mut font = dejavu::serif::regular().to_vec();
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap()) as usize;
    font[table + 9] = 2;
    std::fs::write(desk.path("own.ttf"), font).unwrap();
    assert!(
        desk.ends(0, "export a.json --typeface own.ttf -o a.pdf").contains("not to be embedded")
    );
}

#[test]
fn each_language_orders_its_chapter_names_and_has_its_own_terms() {
    let desk = Desk::new();
    desk.ends(0, "generate --recipe 6~hard~6x6~doppelblock,6~7x7~doppelblock,6~expert~5x5 --seed 1 -o a.json");
    for (language, right, wrong) in [
        (
            "es",
            ["al tamaño de la cuadrícula menos 2", "Doppelblock 6×6, nivel difícil"],
            "y así hasta",
        ),
        ("fr", ["taille de la grille moins 2", "du niveau"], "bande"),
        ("de", ["Gittergröße minus 2", "Doppelblock 6×6, schwer"], "Kasten"),
        ("ja", ["ドッペルブロック", "→"], "ダブルブロック"),
    ] {
        desk.ends(
            0,
            &format!("export a.json --book --techniques --hints 3 --language {language} -o a.pdf"),
        );
        let text = desk.texts("a.pdf").join(" ");
        assert!(right.iter().all(|it| text.contains(it)) && !text.contains(wrong), "{text}");
    }
}
