//! A book as a document: its sections, its lessons and the volumes that follow it.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{Desk, in_checkout};

const MIXED: &str = "8~easy~6x6~sudoku;8~medium~6x6~sudoku;8~easy~6x6~jigsaw;8~easy~6x6~killer;8~easy~6x6~thermo~sudoku;8~easy~5x5~doppelblock";

/// The name on each chapter's opening page, and the pages of puzzles that follow it.
fn chapters(pages: &[String]) -> Vec<(String, Vec<&String>)> {
    let openers = pages.iter().enumerate().filter(|(_, page)| page.starts_with("Chapter "));
    let chapter = |(at, opener): (usize, &String)| {
        assert!(at % 2 == 0, "{opener} is on a left-hand page");
        let name = opener.splitn(3, ' ').last().unwrap().split(" Puzzle").next().unwrap();
        let is_its_own = |page: &&String| page.contains(name) && !page.starts_with("Chapter ");
        (name.to_owned(), pages[at + 1..].iter().take_while(is_its_own).collect())
    };
    openers.map(chapter).collect()
}

fn names(desk: &Desk, pdf: &str) -> Vec<String> {
    chapters(&desk.texts(pdf)).into_iter().map(|(name, _)| name).collect()
}

fn bank(desk: &Desk, name: &str) -> Value {
    serde_json::from_str(&desk.read(name)).unwrap()
}

#[test]
fn the_ready_made_book_rises_within_each_chapter_and_no_chapter_changes_its_layout() {
    let desk = Desk::new();
    desk.ends(0, "generate --preset book --book --paper 6x9 --seed 1 --save-bank b.json -o b.pdf");
    let pages = desk.texts("b.pdf");
    let mut judged = desk.run("check b.json --json").lines().into_iter();
    let counts = [25, 15, 35, 25, 20, 40, 40];
    assert_eq!(chapters(&pages).len(), counts.len());
    for ((name, pages), count) in chapters(&pages).into_iter().zip(counts) {
        let scores = judged.by_ref().take(count).map(|it| it["score"].as_u64().unwrap());
        assert!(scores.is_sorted(), "{name}");
        // The running head names the grade too.
        let grade = name.split(' ').next().unwrap();
        let on_each = Vec::from_iter(pages.iter().map(|page| page.matches(grade).count() - 1));
        assert_eq!(on_each.iter().sum::<usize>(), count, "{name}");
        assert!(
            on_each[..on_each.len() - 1].iter().all(|&it| it == on_each[0]),
            "{name}: {on_each:?}"
        );
    }
}

#[test]
fn a_mixed_book_keeps_the_order_of_its_recipe_and_names_each_variant() {
    let desk = Desk::new();
    desk.ends(
        0,
        &format!(
            "generate --recipe {MIXED} --sort --book --hints --seed 1 --save-bank a.json -o a.pdf"
        ),
    );
    let meant = [
        "Easy 6×6 Sudoku",
        "Medium 6×6 Sudoku",
        "Easy 6×6 Jigsaw Sudoku",
        "Easy 6×6 Killer",
        "Easy 6×6 Sudoku with thermometers",
        "Easy 5×5 Doppelblock",
    ];
    assert_eq!(names(&desk, "a.pdf"), meant);
    let pages = desk.texts("a.pdf");
    let opening = |words: &str| pages.iter().position(|page| page.starts_with(words)).unwrap();
    assert!(pages[opening("How to play Jigsaw Sudoku")].contains("irregular in shape"));
    assert!(
        opening("Chapter 2") < opening("How to play Jigsaw")
            && opening("How to play Jigsaw") < opening("Chapter 3")
    );
    assert!(["How to play Killer", "Hints", "Answers"].iter().all(|words| opening(words) % 2 == 0));

    desk.ends(0, "export a.json --book --sort --genre-name jigsaw=Squiggly --language de -o b.pdf");
    let contents = &desk.texts("b.pdf")[2];
    assert!(
        contents.contains("Squiggly 6×6, leicht Rätsel 17–24")
            && contents.contains("Sudoku 6×6, mittel"),
        "{contents}"
    );
    desk.ends(0, "export a.json --puzzle 17-24 -o c.pdf");
    assert!(desk.texts("c.pdf")[0].starts_with("Jigsaw Sudoku"));
}

#[test]
fn sections_have_their_own_order_names_layouts_and_rules_and_follow_their_puzzles() {
    let desk = Desk::new();
    desk.ends(0, "generate --recipe 10~easy~4x4,10~easy~5x5 --seed 1 -o a.json");
    let mut book = bank(&desk, "a.json");
    book["sections"] = json!([
        {"name": "Five", "topics": ["5x5 calcudoku"], "per_page": 1, "rules": "all"},
        {"name": "Picked", "puzzles": "1-2, 20", "words": "Three *favourites*."},
    ]);
    desk.write("a.json", &book.to_string());
    desk.ends(0, "export a.json --book -o a.pdf");
    let pages = desk.texts("a.pdf");
    let [(five, of_five), (picked, _), (rest, of_rest)] = &chapters(&pages)[..] else {
        panic!("{pages:?}")
    };
    assert_eq!([five, picked, rest], ["Five", "Picked", "Easy 4×4"]);
    assert!(of_five.len() == 9 && of_five.iter().all(|page| page.contains("Fill the grid")));
    assert!(of_rest.iter().all(|page| !page.contains("Fill the grid")));
    assert!(pages.concat().contains("Puzzles 10–12 Three favourites."));

    desk.ends(0, "export a.json --puzzle 11-20,1-10 -o b.json");
    assert_eq!(bank(&desk, "b.json")["sections"][1]["puzzles"], "10-12");
    desk.ends(0, "export a.json --book --forget sections --per-page 1 -o a.pdf");
    assert_eq!(names(&desk, "a.pdf"), ["Easy 4×4", "Easy 5×5"]);
    book["sections"][0]["topics"][0] = "5x5 crossword".into();
    desk.feed("check -", book.to_string()).refuses("is not a topic");
}

#[test]
fn a_book_of_version_1_keeps_its_order_and_its_numbers() {
    let desk = Desk::new();
    desk.ends(
        0,
        "generate --recipe 6~easy~4x4,6~easy~5x5,6~easy~4x4,6~medium~5x5 --seed 1 -o a.json",
    );
    let mut old = bank(&desk, "a.json");
    old["book"] = json!({"paper": "6x9", "per_page": "1"});
    old["puzzles"][6]["title"] = "Seventh".into();
    desk.write("old.json", &old.to_string());
    desk.ends(0, "export old.json --book -o again.json");
    for name in ["old.json", "again.json"] {
        desk.ends(0, &format!("export {name} --book -o a.pdf"));
        assert_eq!(names(&desk, "a.pdf"), ["Easy", "Medium 5×5"]);
        assert!(desk.texts("a.pdf").concat().contains("7 Seventh"));
    }
    desk.ends(0, "export old.json --book --chapters topics -o a.pdf");
    assert!(desk.texts("a.pdf").concat().contains("13 Seventh"));
}

#[test]
fn the_next_volume_has_the_design_and_recipe_no_isbn_and_no_puzzle_of_any_earlier_one() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("later")).unwrap();
    std::fs::write(desk.path("own.ttf"), dejavu::serif::regular()).unwrap();
    let design =
        "--book --title Cages,~Volume~1 --author Me --isbn 0-306-40615-2 --typeface own.ttf";
    desk.ends(0, &format!("generate --recipe 30~easy~3x3 {design} --seed 1 -o 1.json"));
    let first = desk.read("1.json");
    desk.ends(0, "generate --next-volume 1.json --seed 1 -o later/2.json");
    std::fs::remove_file(desk.path("own.ttf")).unwrap();
    desk.ends(0, "generate --next-volume later/2.json --seed 1 --save-bank later/3.json -o 3.pdf");
    let all = ["1.json", "later/2.json", "later/3.json"].map(|name| desk.puzzles(name)).concat();
    assert_eq!(
        HashSet::<String>::from_iter(all.iter().map(|it| it["cages"].to_string())).len(),
        90
    );
    let imprint = &desk.texts("3.pdf")[1];
    assert!(imprint.starts_with("Cages, Volume 3 © Me") && !imprint.contains("ISBN"), "{imprint}");
    assert!(desk.tool("pdffonts", "3.pdf").contains("DejaVuSerif") && desk.read("1.json") == first);
    desk.run("generate --next-volume 1.json -o 1.json").refuses("also an input");
}

#[test]
fn a_saved_series_still_knows_its_earlier_puzzles_and_prints_as_it_was_made() {
    let desk = Desk::new();
    let fixture = |name: &str| in_checkout("tests/fixtures/publication-1").join(name);
    for name in ["volume-1.json", "volume-2.json", "volume-2.ron", "daily.json", "daily.ron"] {
        std::fs::copy(fixture(name), desk.path(name)).unwrap();
    }
    for (name, form) in [("volume-2", "--book"), ("daily", "--newspaper")] {
        desk.ends(0, &format!("export {name}.ron {form} -o again.json --force"));
        assert_eq!(bank(&desk, "again.json"), bank(&desk, &format!("{name}.json")));
    }
    let mut mixed_up = bank(&desk, "volume-2.json");
    mixed_up["puzzles"] = bank(&desk, "volume-1.json")["puzzles"].clone();
    let said = desk.feed("export - -o a.pdf", mixed_up.to_string()).err;
    assert_eq!(
        said.matches("duplicate of one in an earlier volume").count(),
        desk.puzzles("volume-1.json").len()
    );
}

#[test]
fn an_easy_sudoku_for_a_book_is_gentle_and_symmetric_unless_its_line_says_otherwise() {
    let desk = Desk::new();
    for (flags, is_gentle, is_symmetric) in [
        ("--book --recipe 3~easy~sudoku", true, true),
        ("--book --kind sudoku --difficulty easy --count 3 --symmetry none", true, false),
        ("--book --recipe 3~easy~sudoku~givens~up~to~30", false, true),
        ("--recipe 3~easy~sudoku", false, false),
    ] {
        desk.ends(0, &format!("generate {flags} --seed 1 -o a.json --force"));
        for puzzle in desk.puzzles("a.json") {
            let place = |given: &Value| given[0].as_u64().unwrap() * 9 + given[1].as_u64().unwrap();
            let places =
                HashSet::<u64>::from_iter(puzzle["givens"].as_array().unwrap().iter().map(place));
            assert_eq!(places.len() >= 36, is_gentle, "{flags}");
            assert_eq!(
                places.iter().all(|it| places.contains(&(80 - it))),
                is_symmetric,
                "{flags}"
            );
        }
    }
}

#[test]
fn the_ready_made_books_are_fit_to_print() {
    let desk = Desk::new();
    for flags in [
        "killer-book --count 24 --paper 6x9",
        "mixed-book --count 40 --paper 8x10 --large-print --language es",
    ] {
        assert_eq!(
            desk.ends(
                0,
                &format!("generate --preset {flags} --book --techniques --seed 1 -o a.pdf")
            ),
            ""
        );
    }
}

#[test]
fn a_worked_example_is_labelled_and_lit_and_stays_on_one_spread() {
    let desk = Desk::new();
    desk.ends(0, &format!("generate --recipe {MIXED};8~5x5 --seed 1 -o a.json"));
    for flags in ["--paper 6x9", "--paper a4", "--paper 8x10 --large-print"] {
        desk.ends(0, &format!("export a.json --book {flags} -o a.pdf"));
        let pages = desk.texts("a.pdf");
        let starts = Vec::from_iter(
            (0..pages.len()).filter(|&at| pages[at].starts_with("A worked example")),
        );
        assert_eq!(starts.len(), 6, "{flags}");
        for &start in &starts {
            let has_labels = |page: &&String| {
                page.split(' ').any(|it| it == "r4") && page.split(' ').any(|it| it == "c4")
            };
            let length = pages[start..].iter().take_while(has_labels).count();
            assert!(length == 1 || (length == 2 && start % 2 == 1), "{flags}: page {}", start + 1);
        }
        desk.tool(
            "pdftoppm",
            &format!("-r 40 -gray -png -singlefile -f {} a.pdf a", starts[0] + 1),
        );
        let page = desk.image("a.png");
        assert!(
            [224, 180].iter().all(|&grey| page.pixels().filter(|it| it[0] == grey).count() > 100)
        );
    }
}

#[test]
fn the_pages_of_techniques_teach_just_those_that_the_puzzles_need() {
    let desk = Desk::new();
    for (recipe, has_fish) in
        [("20~easy~sudoku", false), ("20~easy~sudoku;1~sudoku~needs~fish", true)]
    {
        desk.ends(0, &format!("generate --recipe {recipe} --book --techniques --seed 1 -o a.pdf"));
        let text = desk.texts("a.pdf").concat();
        assert!(text.contains("The only place") && !text.contains("Ways to fill a cage"));
        assert_eq!(text.contains("The X-wing") && text.contains("uses up the"), has_fish);
    }
}
