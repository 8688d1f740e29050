//! A class: its groups, its sheets and key, its lesson, and the weeks that follow.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{Desk, in_checkout};

const REGISTER: &str = "Nr.;Vorname;Nachname;Geboren;Gruppe\n1;Anna;Müller-Lüdenscheidt;01.02.2018;B\n\
    2;Theo;Hartmann;03.04.2018;a\n3;Maximilian;von Zimmermann;05.06.2018;b\n";
const CLASS: &str =
    "generate --class-set --pupils class.csv --seed 1 --recipe a:~easy~4x4;~b:~medium~5x5";

fn desk_with_class() -> Desk {
    let desk = Desk::new();
    desk.write("class.csv", REGISTER);
    desk
}

fn bank(desk: &Desk, name: &str) -> Value {
    serde_json::from_str(&desk.read(name)).unwrap()
}

#[test]
fn each_pupil_gets_the_level_of_their_group_and_the_key_has_whole_names() {
    let desk = desk_with_class();
    desk.ends(0, &format!("{CLASS} --theme children --save-bank a.json -o a.pdf"));
    let pages = desk.texts("a.pdf");
    let pupils =
        [("Anna Müller-Lüdenscheidt", 5), ("Theo Hartmann", 4), ("Maximilian von Zimmermann", 5)];
    for (page, (name, size)) in pages.iter().zip(pupils) {
        assert!(
            page.contains(name) && page.contains(&format!("the numbers 1 to {size}")),
            "{page}"
        );
        assert!(!page.contains("Easy") && !page.contains("Medium"));
    }
    let key = desk.tool("pdftotext", "-raw -f 4 a.pdf -");
    assert!(
        pages.len() == 4
            && !key.contains('…')
            && key.contains("Zimmermann")
            && key.contains("b · Medium"),
        "{key}"
    );
    assert!(!desk.read("a.json").contains("2018\""));
    assert_eq!(bank(&desk, "a.json")["pupils"][1], json!({"name": "Theo Hartmann", "group": "a"}));

    // The order of the bank does not decide whose level is whose.
    desk.ends(0, "export a.json --class-set --puzzle 3,1,2 -o b.pdf");
    assert!(desk.texts("b.pdf")[1].contains("Theo") && desk.texts("b.pdf")[1].contains("1 to 4"));
    desk.ends(0, "export a.json --class-set --puzzle 3 -o b.pdf");
    assert!(!desk.texts("b.pdf").concat().contains("Anna"));
    let short = desk.ends(1, "export a.json --class-set --puzzle 2,3 --pupils class.csv -o b.pdf");
    assert!(short.contains("no sheet is left for Theo"));
    desk.ends(0, &format!("{CLASS} --per-page 2 -o c.pdf"));
    assert!(desk.texts("c.pdf")[1].contains("2b") && !desk.texts("c.pdf")[1].contains("1 to 5"));
}

#[test]
fn a_group_may_be_named_like_a_count_or_a_grade() {
    for [low, high] in [["1", "2"], ["easy", "medium"]] {
        let desk = Desk::new();
        desk.write("class.csv", &format!("Name,Group\nAda,{high}\nBen,{low}\nCleo,{low}\n"));
        let recipe = format!("{low}:~easy~4x4;{high}:~medium~5x5");
        let class = "generate --class-set --pupils class.csv --seed 1";
        desk.ends(0, &format!("{class} --recipe {recipe} --save-bank a.json -o a.pdf"));
        desk.ends(0, "generate --next-week a.json --seed 2 -o b.pdf");
        for week in ["a.pdf", "b.pdf"] {
            let pages = desk.texts(week);
            for (page, (name, size)) in pages.iter().zip([("Ada", 5), ("Ben", 4), ("Cleo", 4)]) {
                assert!(page.contains(name) && page.contains(&format!("1 to {size}")), "{page}");
            }
        }
    }
}

#[test]
fn a_group_with_no_line_is_refused_and_groups_that_choose_nothing_are_not_kept() {
    let desk = desk_with_class();
    let class = "generate --class-set --pupils class.csv -o a.json --recipe";
    desk.run(&format!("{class} a:~4x4")).refuses("is in the group \"B\"");
    desk.run("generate --recipe a:~4x4;b:~5x5 -o a.json").refuses("needs --class-set");
    let said = desk.ends(0, "generate --class-set --pupils class.csv --recipe a:~4x4;5x5 -o a.pdf");
    assert!(said.contains("The line with no name is for Anna"));
    desk.ends(0, &format!("{class} easy~4x4"));
    assert_eq!(
        (desk.puzzles("a.json").len(), &bank(&desk, "a.json")["pupils"][1]),
        (3, &json!({"name": "Theo Hartmann"}))
    );
    desk.ends(0, "export a.json --class-set --forget pupils -o b.json");
    desk.ends(0, "export a.json --puzzle 1-2 -o c.json");
    assert!(!desk.read("b.json").contains("Theo") && !desk.read("c.json").contains("Theo"));
}

#[test]
fn the_next_weeks_keep_the_class_and_repeat_no_puzzle_even_from_one_seed() {
    let desk = desk_with_class();
    desk.ends(0, &format!("{CLASS} --language de --title 3b --with-lesson --with-play-page --save-bank 1.json -o 1.pdf"));
    std::fs::remove_file(desk.path("class.csv")).unwrap();
    for week in 2..=3 {
        desk.ends(
            0,
            &format!(
                "generate --next-week {}.json --seed 1 --save-bank {week}.json -o {week}.pdf",
                week - 1
            ),
        );
    }
    let puzzles = ["1.json", "2.json", "3.json"].into_iter().flat_map(|name| desk.puzzles(name));
    assert_eq!(BTreeSet::from_iter(puzzles.map(|it| it["cages"].to_string())).len(), 9);
    let sheet = &desk.texts("3.pdf")[1];
    assert!(
        sheet.contains("3b") && sheet.contains("Theo Hartmann") && sheet.contains("Zahlen 1 bis 4")
    );
    assert!(
        desk.read("3-play.html").contains("Theo Hartmann") && desk.path("3-lesson.pdf").exists()
    );
    desk.run("generate --next-week 3.json --table 8 -o 4.json").refuses("which group it is for");
    desk.run("generate --next-week 3.json --forget pupils -o 4.json").refuses("has no size");
    desk.ends(0, "generate --next-week 3.json --preset addition -o 4.json");
    assert_eq!(bank(&desk, "4.json")["pupils"], bank(&desk, "1.json")["pupils"]);
    desk.ends(0, "export 3.json --class-set -o again.pdf");
    assert!(
        desk.bytes("again.pdf") == desk.bytes("3.pdf")
            && desk.bytes("again-lesson.pdf") == desk.bytes("3-lesson.pdf")
    );
}

#[test]
fn a_saved_class_opens_whole() {
    let desk = Desk::new();
    for name in ["class.ron", "class.json"] {
        std::fs::copy(in_checkout("tests/fixtures/publication-1").join(name), desk.path(name))
            .unwrap();
    }
    desk.ends(0, "export class.ron --class-set -o again.json");
    assert_eq!(bank(&desk, "again.json"), bank(&desk, "class.json"));
}

#[test]
fn a_child_gets_only_the_rules_that_apply_with_an_example_and_in_german_the_signs_of_school() {
    let desk = Desk::new();
    let sheet = |flags: &str| {
        desk.ends(
            0,
            &format!(
                "generate --preset tables-6-9 --count 1 --seed 1 --answers none {flags} -o a.pdf"
            ),
        );
        desk.texts("a.pdf").concat()
    };
    let german = sheet("--class-set --language de");
    assert!(
        german.contains("die Zahlen 6, 7, 8 und 9") && german.contains("mal: 7 · 6 = 42"),
        "{german}"
    );
    assert!(
        ["wiederholen", "Zielzahl", "minus", "zusammen", "×"].iter().all(|it| !german.contains(it))
    );
    assert!(sheet("--class-set --language de --notation usual").contains("7 × 6 = 42"));
    assert!(!sheet("--rules all").contains("may repeat"));
    desk.write("nl.ftl", "rule-cages = Dikke lijnen omsluiten hokken.\n");
    assert!(sheet("--class-set --wording nl.ftl").contains("Dikke lijnen"));
}

#[test]
fn a_full_sheet_shares_its_rules_or_has_them_in_fewer_words() {
    let desk = Desk::new();
    desk.ends(
        0,
        "generate --class-set --preset one-table --count 4 --per-page 4 --seed 2 -o a.pdf",
    );
    assert_eq!(desk.texts("a.pdf")[0].matches("Multiply the numbers").count(), 1);
    desk.ends(0, "generate --class-set --size 5 --large-print --language fr --seed 2 -o a.pdf");
    assert!(desk.texts("a.pdf")[0].contains("Remplissez la grille"));
}

#[test]
fn a_grid_is_in_the_middle_of_its_sheet_with_nothing_beside_it() {
    let desk = Desk::new();
    desk.ends(0, "generate --preset tables-2-5 --count 2 --seed 1 --class-set --rules none --no-page-numbers -o a.png --dpi 72");
    let page = desk.image("a-001.png");
    let below_name = page.enumerate_pixels().filter(|&(_, y, pixel)| y > 130 && pixel[0] < 200);
    let columns = BTreeSet::from_iter(below_name.map(|(x, ..)| x));
    let (left, right) = (columns.first().unwrap(), columns.last().unwrap());
    assert!(
        left.abs_diff(page.width() - right) <= 2 && columns.len() as u32 == right - left + 1,
        "{left} {right}"
    );
}

#[test]
fn in_one_table_every_product_is_of_that_table_and_the_class_meets_all_of_it() {
    let desk = Desk::new();
    desk.ends(0, "generate --preset one-table --table 8 --seed 1 -o a.json");
    desk.ends(0, "check a.json");
    let mut met = BTreeSet::new();
    for puzzle in desk.puzzles("a.json") {
        let number = |cell: &Value| {
            puzzle["solution"][cell[0].as_u64().unwrap() as usize]
                [cell[1].as_u64().unwrap() as usize]
                .clone()
        };
        let products =
            Vec::from_iter(puzzle["cages"].as_array().unwrap().iter().filter(|it| it["op"] == "*"));
        assert!(products.len() >= 4, "{puzzle}");
        for product in products {
            let factors = Vec::from_iter(product["cells"].as_array().unwrap().iter().map(number));
            assert!(factors.len() == 2 && factors.contains(&json!(8)), "{puzzle}");
            met.insert(product["target"].as_u64().unwrap());
        }
    }
    assert_eq!(Vec::from_iter(met), [16, 24, 32, 40, 48, 56, 72, 80]);
    desk.run("generate --table 7 --digits 2..5 -o b.json").refuses("among the digits");
}

#[test]
fn a_lesson_is_landscape_has_a_step_to_a_page_and_ends_in_the_answer() {
    let desk = Desk::new();
    desk.ends(0, "generate --preset tables-2-5 --count 1 --seed 1 -o a.json");
    desk.ends(0, "export a.json --lesson --language de -o a.pdf");
    assert!(desk.tool("pdfinfo", "a.pdf").contains("960 x 540"));
    let pages = desk.texts("a.pdf");
    assert!(
        pages.len() > 6 && pages[0].contains("So geht Calcudoku") && !pages.concat().contains('×')
    );
    for (step, page) in pages.iter().enumerate().skip(1) {
        assert!(
            page.contains(&format!("Schritt {step} von {}", pages.len() - 1))
                && page.contains("z4")
                && page.contains("s4")
        );
    }
    let answer = &desk.puzzles("a.json")[0]["solution"];
    let told = Vec::from_iter(desk.tool("pdftotext", "-raw a.pdf -").split_whitespace()).join(" ");
    for (row, column) in (0..4).flat_map(|row| (0..4).map(move |column| (row, column))) {
        let claim = format!("z{}s{} ist {}", row + 1, column + 1, answer[row][column]);
        assert!(told.contains(&claim), "{claim}: {told}");
    }
    desk.tool("pdftoppm", "-r 30 -f 3 -l 3 -png -singlefile a.pdf step");
    let step = image::open(desk.path("step.png")).unwrap().to_rgb8();
    assert!(step.pixels().filter(|it| it[2] > 250 && it[0] < 150).count() > 500);
}
