//! A flag is obeyed, or refused if nothing can use it.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::{Desk, UNIQUE};

/// The values of one field, over all the cages of more than one cell.
fn of_cages(desk: &Desk, bank: &str, field: &str) -> Vec<Value> {
    let puzzles = desk.puzzles(bank);
    let cages = puzzles.iter().flat_map(|puzzle| puzzle["cages"].as_array().unwrap());
    cages.filter(|cage| cage["op"] != "=").map(|cage| cage[field].clone()).collect()
}

fn signs(desk: &Desk, bank: &str) -> String {
    let signs = of_cages(desk, bank, "op");
    BTreeSet::from_iter(signs.iter().map(|sign| sign.as_str().unwrap())).into_iter().collect()
}

#[test]
fn a_flag_that_no_line_takes_up_is_refused() {
    let desk = Desk::new();
    desk.ends(0, "generate --recipe 2~easy~4x4~addition -o a.json");
    for (flags, named) in [
        ("--size 6 --jigsaw", "--jigsaw"),
        ("--size 6 --kind killer --max-target 15", "--max-target"),
        ("--recipe-from a.json --count 7", "--count"),
        ("--recipe-from a.json --size 6", "--size"),
        ("--recipe-from a.json --kind sudoku", "--kind"),
        ("--recipe-from a.json --ops *", "--ops"),
        ("--recipe-from a.json --difficulty hard", "--difficulty"),
        ("--recipe hard~5x5 --ceiling medium", "--ceiling"),
    ] {
        desk.run(&format!("generate {flags} -o b.json")).refuses(&format!("{named} has no effect"));
    }
    desk.ends(0, "generate --recipe 4x4;4x4~sudoku --diagonals --ops + -o b.json");
}

#[test]
fn a_genre_needs_no_size() {
    let desk = Desk::new();
    for (kind, size) in
        [("calcudoku", 6), ("killer", 9), ("sudoku", 9), ("doppelblock", 6), ("futoshiki", 5)]
    {
        desk.ends(0, &format!("generate --kind {kind} --seed 1 -o {kind}.json"));
        assert_eq!(desk.puzzles(&format!("{kind}.json"))[0]["size"], size, "{kind}");
    }
}

#[test]
fn a_range_of_digits_may_have_a_dash() {
    let desk = Desk::new();
    desk.ends(0, "generate --digits 0-3 --seed 1 -o a.json");
    assert_eq!(desk.puzzles("a.json")[0]["digits"], json!([0, 1, 2, 3]));
}

#[test]
fn the_count_of_a_preset_is_that_of_all_its_lines() {
    let desk = Desk::new();
    for count in [1, 10] {
        desk.ends(0, &format!("generate --preset book --count {count} --seed 1 -o {count}.json"));
        assert_eq!(desk.puzzles(&format!("{count}.json")).len(), count);
    }
}

#[test]
fn a_flag_for_pages_that_no_output_uses_is_refused() {
    let desk = Desk::new();
    desk.write("a.txt", UNIQUE);
    for (flags, named) in [
        ("--author Me -o b.json", "--author"),
        ("--paper 6x9 -o b.ron", "--paper"),
        ("--answers none -o b.json", "--answers"),
        ("--lesson -o b.json", "--lesson"),
        ("--lesson --no-grades -o b.pdf", "--no-grades"),
        ("--language de --to text", "--language"),
        ("--qr -o b.html", "--qr"),
        ("--book --isbn 0-306-40615-2 -o b.html", "--isbn"),
        ("--book --blurb Fun -o b.pdf", "--blurb"),
        ("--author Me -o b.png", "--author"),
        ("--picture --first-number 4 -o b.png", "--first-number"),
    ] {
        desk.run(&format!("export a.txt {flags}")).refuses(&format!("{named} has no effect"));
    }
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 1);
}

#[test]
fn a_page_to_play_has_the_pupils_names_and_pdfs_can_be_named_by_puzzle() {
    let desk = Desk::new();
    desk.write("class.txt", "Ada\nBen");
    desk.ends(0, "generate --size 4 --count 4 --seed 1 -o a.json");
    desk.ends(0, "export a.json --class-set --per-page 2 --pupils class.txt -o a.html");
    assert!(desk.read("a.html").contains(r#""name":"2b · Ben · 4×4""#));
    desk.ends(0, "export a.json --puzzle 2-3 --picture --name-by-puzzle -o p.pdf");
    assert!(desk.path("p-002.pdf").exists() && desk.path("p-003.pdf").exists());
}

#[test]
fn the_pupils_that_were_read_are_told_in_one_line() {
    let desk = Desk::new();
    desk.write("class.txt", "Ada\nBen\nCleo\n");
    for command in ["generate --size 4 --seed 1 -o a.json", "export a.json -o b.json"] {
        let said = desk.ends(0, &format!("{command} --class-set --pupils class.txt"));
        assert_eq!(said, "cagewright: class.txt: read 3 pupils, from \"Ada\" to \"Cleo\"\n");
    }
}

#[test]
fn every_setting_of_a_saved_book_can_be_taken_back() {
    let desk = Desk::new();
    let flags = "--large-print --qr --no-grades --no-page-numbers --per-page 2 --author Me";
    desk.ends(0, &format!("generate --size 4 --book {flags} -o a.json"));
    let undone = "--no-large-print --no-qr --grades --page-numbers --forget per-page";
    desk.ends(0, &format!("export a.json --book {undone} -o b.json"));
    desk.ends(0, "export a.json --book --new-book --author Me -o c.json");
    assert_eq!(desk.read("b.json"), desk.read("c.json"));
    desk.run("export a.json --book --forget colour -o d.json").refuses("no such setting");
}

#[test]
fn fill_uses_the_operations_that_are_asked_for_or_refuses() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 5 --ops */ --seed 1 -o made.json");
    let mut board = desk.puzzles("made.json").remove(0);
    board["ops"] = json!("*/");
    desk.feed("fill - --ops +- --seed 1 -o a.json", board.to_string()).exits(0);
    assert_eq!(signs(&desk, "a.json"), "+-");

    desk.ends(0, "generate --digits -2..2 --seed 1 -o negative.json");
    assert!(desk.ends(1, "fill negative.json --ops % -o b.json").contains("negative"));
    desk.ends(0, "generate --size 4 --kind killer --seed 1 -o killer.json");
    desk.run("fill killer.json --signs hidden -o c.json").refuses("--signs has no effect");
}

#[test]
fn fill_keeps_to_the_limits_of_the_recipe_that_it_no_longer_claims() {
    let desk = Desk::new();
    for preset in ["add-subtract", "up-to-20"] {
        desk.ends(0, &format!("generate --preset {preset} --count 5 --seed 1 -o a.json --force"));
        desk.ends(0, &format!("fill a.json --seed 1 -o {preset}.json"));
        assert!(!desk.read(&format!("{preset}.json")).contains("recipe"));
    }
    assert_eq!(signs(&desk, "add-subtract.json"), "+-");
    assert!(of_cages(&desk, "up-to-20.json", "target").iter().all(|it| it.as_u64().unwrap() <= 20));
}

#[test]
fn a_killers_printed_cells_count_as_givens() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 6 --kind killer --seed 1 -o made.json");
    let mut board = desk.puzzles("made.json").remove(0);
    board["givens"] = (0..3).map(|col| json!([0, col, board["solution"][0][col]])).collect();
    let ran = desk.feed("repair - --max-givens 1 -o a.json", board.to_string()).exits(1);
    assert!(ran.err.contains("at most 1 given"), "{}", ran.err);
    desk.feed("repair - --max-givens 3 -o b.json", board.to_string()).exits(0);
}
