//! Other digits and operations, Killer, regions and diagonals, through the command line.

use serde_json::{Value, json};

use crate::review::published_verdicts_hold;
use crate::{Desk, corpus};

const RECIPE: &str = "2 digits -2..2 hidden signs\n2 digits 0..4 ops +%^|\n2 5x5 mod and addition hidden signs\n\
    2 6x6 killer\n2 5x5 jigsaw killer sudoku diagonals\n2 7x7 jigsaw\n2 9x9 sudoku diagonals\n1 4x4\n1 9x9 sudoku";

fn bank(puzzle: Value) -> String {
    json!({"version": 1, "puzzles": [puzzle]}).to_string()
}

fn generated() -> Desk {
    let desk = Desk::new();
    desk.write("recipe.txt", RECIPE);
    desk.run("generate --recipe-from recipe.txt --seed 1 -o bank.ron").exits(0);
    desk
}

/// What `check` says of each puzzle's answers and grade.
fn judged(desk: &Desk, file: &str) -> Vec<[Value; 3]> {
    let lines = desk.run(&format!("check {file} --json")).lines();
    lines.iter().map(|line| ["verdict", "answers", "grade"].map(|key| line[key].clone())).collect()
}

#[test]
fn variants_read_back_from_text_beside_plain_puzzles() {
    let desk = generated();
    desk.run("export bank.ron --to text -o bank.txt").exits(0);
    assert_eq!(judged(&desk, "bank.ron").len(), 16);
    assert_eq!(judged(&desk, "bank.txt"), judged(&desk, "bank.ron"));
}

#[test]
fn a_link_holds_a_variant_or_is_refused() {
    let desk = generated();
    desk.run("export bank.ron --to link -o links.txt").refuses("digits 0 to 9");
    desk.write("recipe.txt", RECIPE.split_once('\n').unwrap().1);
    desk.run("generate --recipe-from recipe.txt --seed 1 -o keyed.json").exits(0);
    desk.run("export keyed.json --to link -o links.txt").exits(0);
    assert_eq!(judged(&desk, "links.txt"), judged(&desk, "keyed.json"));
    desk.run("export keyed.json --to keen -o ids.txt").refuses("Keen holds only");
}

#[test]
fn bad_rules_are_refused_by_their_cause() {
    let pair = |op: &str| json!([{"cells": [[0, 0], [0, 1]], "op": op, "target": 1}]);
    let rows = |widths: [usize; 4]| {
        widths
            .iter()
            .zip(0..)
            .map(|(&width, row)| Value::from_iter((0..width).map(|col| json!([row, col]))))
            .collect::<Value>()
    };
    for (puzzle, cause) in [
        (
            json!({"kind": "calcudoku", "size": 3, "digits": [1, 2, 2], "cages": []}),
            "the digit 2 is repeated",
        ),
        (
            json!({"kind": "calcudoku", "size": 3, "digits": [1, 2], "cages": []}),
            "has 3 digits, not 2",
        ),
        (json!({"kind": "calcudoku", "size": 3, "digits": [1, 2, 100], "cages": []}), "not 100"),
        (
            json!({"kind": "calcudoku", "size": 3, "digits": [-1, 0, 1], "cages": pair("%")}),
            "negative digits",
        ),
        (json!({"kind": "calcudoku", "size": 3, "ops": "+&", "cages": []}), "'&' is not one of"),
        (
            json!({"kind": "sudoku", "size": 4, "regions": rows([4, 3, 4, 4])}),
            "region 2 has 3 cells, not 4",
        ),
        (json!({"kind": "killer", "size": 5, "cages": []}), "no boxes tile"),
    ] {
        Desk::new().feed("check -", bank(puzzle)).refuses(cause);
    }
    for (flags, cause) in [
        ("--digits 1,2,2", "repeated"),
        ("--digits 0..3 --size 5", "has 5 digits, not 4"),
        ("--digits -1..2 --ops +%", "negative digits"),
        ("--kind killer --jigsaw --size 10", "size of a jigsaw"),
    ] {
        Desk::new().run(&format!("generate {flags} -o a.json")).refuses(cause);
    }
}

#[test]
fn a_hidden_sign_is_one_of_the_four_unless_the_file_says_otherwise() {
    let mut puzzle = json!({"kind": "calcudoku", "size": 3, "sparse": true,
        "cages": [{"cells": [[0, 0], [0, 1]], "op": "?", "target": 8}]});
    let verdict = |puzzle: &Value| {
        Desk::new().feed("check - --json", bank(puzzle.clone())).lines()[0]["verdict"].clone()
    };
    assert_eq!(verdict(&puzzle), "none");
    puzzle["ops"] = "+^".into();
    assert_eq!(verdict(&puzzle), "several");
}

#[test]
fn a_layout_with_no_answer_is_said_to_have_none() {
    let regions = json!([
        [[0, 0], [0, 1], [0, 2], [0, 3]],
        [[1, 0], [1, 1], [1, 2], [2, 0]],
        [[1, 3], [2, 2], [2, 3], [3, 3]],
        [[2, 1], [3, 0], [3, 1], [3, 2]]
    ]);
    let board = bank(
        json!({"kind": "sudoku", "size": 4, "regions": regions, "diagonals": true, "givens": [[0, 0, 1]]}),
    );
    assert!(Desk::new().feed("check -", board).exits(1).out.contains("This layout has no answer"));
}

#[test]
fn chosen_times_tables_ask_only_their_own_facts() {
    let desk = Desk::new();
    desk.run("generate --preset tables-6-9 --seed 1 -o a.json").exits(0);
    desk.run("generate --preset times-tables --digits 6..9 --seed 1 -o b.json").exits(0);
    assert_eq!(desk.puzzles("a.json"), desk.puzzles("b.json"));
    for cage in desk.puzzles("a.json").iter().flat_map(|it| it["cages"].as_array().unwrap()) {
        assert!([6, 7, 8, 9, 42, 48, 54, 56, 63, 72].contains(&cage["target"].as_u64().unwrap()));
    }
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn boards_with_large_cages_are_decided() {
    let lines = Desk::new().feed("check - --json", corpus("slow.json")).lines();
    assert_eq!(lines.len(), 3);
    assert!(lines.iter().all(|line| line["verdict"] != "undecided"));
    assert_eq!(lines[2]["verdict"], "none");
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn published_variants_get_their_verdicts_and_read_back_from_text() {
    for name in ["killer", "sudoku-variants", "calcudoku-variants"] {
        published_verdicts_hold(name);
        let desk = Desk::new();
        desk.write("bank.json", &corpus(&format!("{name}.json")));
        desk.run("export bank.json --to text -o bank.txt");
        assert_eq!(judged(&desk, "bank.txt"), judged(&desk, "bank.json"), "{name}");
    }
}

#[test]
fn a_killers_givens_are_named_when_they_clash_and_tell_two_boards_apart() {
    let killer = |givens: &str| {
        format!("Killer Sudoku 4x4, sparse\nboxes: 2x2\ncage: 7 r1c1 r1c2\ngiven: {givens}\n\n")
    };
    let desk = Desk::new();
    assert!(desk.feed("check -", killer("1 r3c1 r3c4")).exits(1).out.contains("r3c1 and r3c4"));
    let both = killer("1 r3c1") + &killer("2 r3c1");
    assert!(
        !desk.feed("export - --allow-not-unique -o a.pdf", both).exits(0).err.contains("duplicate")
    );
}

#[test]
fn an_explanation_keeps_long_numbers_apart() {
    let desk = Desk::new();
    desk.ends(0, "generate --digits 10,20,30,40 --seed 1 -o a.json");
    let said = desk.run("explain a.json").exits(0).out;
    assert_eq!(said.split("The answer:").nth(1).unwrap().split_whitespace().count(), 16);
}
