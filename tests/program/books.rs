//! What a publisher adds to the puzzles: a language, pages of their own, and artwork.

use std::collections::BTreeSet;

use crate::Desk;

const EVERY_RULE: &str = "--recipe 4~hard~6x6~hidden~signs~long~minus,4~expert~6x6,4~hard~digits~0..5~+-*/%^|,\
    4~hard~6x6~killer~diagonals,4~expert~9x9~sudoku,4~hard~7x7~jigsaw,4~hard~7x7~doppelblock~fewest~sums --seed 1";

fn words(text: &str) -> BTreeSet<String> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| word.len() > 2)
        .map(str::to_lowercase)
        .collect()
}

#[test]
fn a_book_in_another_language_has_no_english() {
    let desk = Desk::new();
    desk.ends(0, &format!("generate {EVERY_RULE} -o b.json"));
    let book = |language: &str| {
        let matter = "--year 2027 --publisher P --isbn 978-3-16-148410-0 --cover c.pdf";
        desk.ends(
            0,
            &format!("export b.json --book --hints 9 --techniques {matter} --language {language} -o b.pdf"),
        );
        words(&[desk.texts("b.pdf"), desk.texts("c.pdf")].concat().join(" "))
    };
    let english = book("en");
    let names = "calcudoku killer sudoku doppelblock isbn mod";
    // Words that those languages spell as English does.
    for (language, alike) in [
        ("de", "also block diagonal rest was wing"),
        ("es", "diagonal irregular total"),
        ("fr", "cage cages diagonal expert part place places possible suppose total wing"),
        ("ja", ""),
    ] {
        let shared = &(&book(language) & &english) - &words(&format!("{names} {alike}"));
        assert!(shared.is_empty(), "{language}: {shared:?}");
    }
}

#[test]
fn the_setters_own_wording_signs_and_typeface_are_printed() {
    let desk = Desk::new();
    desk.write("nl.ftl", "language-tag = nl\nanswers = Oplossingen\n");
    std::fs::write(desk.path("own.ttf"), dejavu::serif::regular()).unwrap();
    let sheets =
        "generate --size 6 --count 6 --ops */ --seed 1 -o s.pdf --notation dots --typeface own.ttf";
    desk.ends(0, &format!("{sheets} --wording nl.ftl"));
    let text = desk.texts("s.pdf").concat();
    assert!(
        text.contains("Oplossingen")
            && text.contains("2:")
            && text.contains('·')
            && !text.contains('÷'),
        "{text}"
    );
    assert!(desk.tool("pdffonts", "s.pdf").contains("DejaVuSerif"));
    desk.write("nl.ftl", "\nanswers Oplossingen\n");
    desk.run(&format!("{sheets} --wording nl.ftl")).refuses("nl.ftl: line 2");
}

#[test]
fn the_publishers_matter_is_printed_and_the_next_printing_is_the_same_book() {
    let desk = Desk::new();
    desk.write("before.md", "# Welcome\r\n\r\nSome *fine* <b>words</b>.\r\n\r\n1. One\r\n2. [Two](https://example.com)\r\n");
    desk.write("after.md", "# About us\n\nWe set puzzles.");
    let matter = "--year 2027 --publisher Quiet~Press --author Setter --front-matter before.md --back-matter after.md";
    let book = format!(
        "generate --size 4 --count 20 --seed 1 --book --paper 5.5x8.5 --theme children --hints {matter}"
    );
    desk.ends(0, &format!("{book} --isbn 0-306-40615-2 --save-bank b.ron -o 1.pdf"));
    let pages = desk.texts("1.pdf");
    assert!(
        pages[1].contains("© 2027 Setter Published by Quiet Press ISBN 0-306-40615-2"),
        "{}",
        pages[1]
    );
    assert!(pages[2].contains("Welcome") && pages[2].contains("About us"));
    assert!(
        pages[4].contains("Some fine <b>words</b>. 1. One 2. Two (https://example.com)"),
        "{}",
        pages[4]
    );
    assert!(
        pages[6].contains("the numbers 1 to 4,")
            && pages.iter().rfind(|it| !it.is_empty()).unwrap().contains("We set")
    );

    std::fs::remove_file(desk.path("before.md")).unwrap();
    desk.ends(0, "export b.ron -o b.json");
    desk.ends(0, "export b.json --book -o 2.pdf");
    assert!(desk.bytes("1.pdf") == desk.bytes("2.pdf"));
    desk.ends(0, "export b.json --book --new-book -o 2.pdf");
    assert!(!desk.texts("2.pdf").concat().contains("Quiet Press"));
    desk.run("export b.json --book --isbn 978-3-16-148410-1 -o 2.pdf").refuses("check digit");
}

#[test]
fn each_trim_has_its_own_page_limit() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --count 620 --difficulty easy --seed 1 -o b.json");
    let said = |code, paper: &str| {
        desk.ends(
            code,
            &format!("export b.json --book --per-page 1 --answers none --paper {paper} -o b.pdf"),
        )
    };
    assert_eq!(said(0, "6x9"), "");
    assert!(
        said(1, "letter").contains("bind 24 to 590") && said(1, "12x12").contains("no trim above")
    );
}

#[test]
fn a_newspaper_block_is_as_wide_as_its_column_and_has_yesterdays_answer() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 5 --count 8 --seed 1 -o b.json");
    desk.ends(0, "export b.json --newspaper 3in --caption More~tomorrow -o n.pdf");
    assert!(desk.tool("pdfinfo", "n.pdf").contains(" 216 x "));
    let days = desk.texts("n.pdf");
    assert!(
        days[1].contains("More tomorrow")
            && days[1].contains("Fill the grid")
            && !days[0].contains("Answer")
    );
    let mut answer = desk.puzzles("b.json")[0]["solution"].to_string();
    answer.retain(|c| c.is_ascii_digit());
    let second: String =
        desk.tool("pdftotext", "-raw -f 2 -l 2 n.pdf -").split_whitespace().collect();
    assert!(second.contains(&format!("Answertono.1{answer}")), "{second}");
}

#[test]
fn artwork_can_be_transparent_and_named_by_its_puzzle() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --count 8 --seed 1 -o b.json");
    for ending in ["png", "svg"] {
        desk.ends(0, &format!("export b.json --puzzle 7 --picture --answers back --transparent --name-by-puzzle -o p.{ending}"));
    }
    desk.tool("rsvg-convert", "p-007.svg -o svg.png");
    let inked = |name: &str| {
        let picture = image::open(desk.path(name)).unwrap().into_luma_alpha8();
        assert_eq!(picture.get_pixel(0, 0)[1], 0, "{name}");
        picture.pixels().filter(|pixel| pixel[1] > 128).count()
    };
    assert!(inked("svg.png") > 0 && inked("p-007-answer.png") > inked("p-007.png"));
}

#[test]
fn a_class_list_gives_each_pupil_a_sheet_and_only_the_key_names_the_level() {
    let desk = Desk::new();
    desk.write("class.csv", "\u{feff}Zoë,\r\n\r\n\"<b>, Al\",\r\n花子,\r\n");
    desk.ends(0, "generate --preset addition --class-set --pupils class.csv --seed 1 --save-bank c.json -o c.pdf");
    let pages = desk.texts("c.pdf");
    assert_eq!(pages.len(), 4);
    for (page, name) in pages.iter().zip(["Zoë", "<b>, Al", "花子"]) {
        assert!(page.contains(name) && pages[3].contains(name) && !page.contains("Easy"), "{page}");
    }
    assert!(pages[3].contains("Easy"));
    assert!(
        desk.ends(1, "export c.json --puzzle 1-2 --class-set --pupils class.csv -o c.pdf")
            .contains("no sheet is left for 花子")
    );
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    let desk = Desk::new();
    for flags in [
        "--class-set --cover c.pdf -o a.pdf",
        "--book --caption C -o a.pdf",
        "--book --cover c.pdf -o a.html",
    ] {
        desk.run(&format!("generate --size 4 {flags}")).refuses("--c");
    }
}

#[test]
fn printed_hints_are_many_to_a_page_end_in_a_digit_and_number_no_box() {
    let desk = Desk::new();
    desk.ends(0, "generate --recipe 20~medium~6x6~killer,~20~hard~9x9~sudoku --seed 1 --book --paper 6x9 --hints -o b.pdf");
    let pages = desk.texts("b.pdf");
    let first = pages.iter().position(|page| page.contains("Each hint is for")).unwrap();
    let hints = pages[first..first + 3]
        .iter()
        .filter(|page| page.contains(" is "))
        .cloned()
        .collect::<Vec<_>>()
        .join(" ");
    let words = Vec::from_iter(hints.split_whitespace());
    let is_digit = |word: &str| word.strip_suffix('.').is_some_and(|it| it.parse::<u8>().is_ok());
    assert!(
        words.windows(2).filter(|two| two[0] == "is" && is_digit(two[1])).count() >= 40,
        "{hints}"
    );
    assert!(
        hints.contains("the box at")
            && !words.windows(2).any(|two| two[0] == "box" && two[1].starts_with(char::is_numeric))
    );
}
