//! `check`, `repair`, `fill` and `explain`.

use serde_json::{Value, json};

use crate::{Desk, UNIQUE, corpus};

/// Each row is a cage, so any Latin square is an answer.
const SEVERAL: &str = "4:l_12,a10a10a10a10";
const NONE: &str = "3:_baa_3a,a5m6s1s2";

fn cells_of(puzzle: &Value) -> Vec<&Value> {
    puzzle["cages"].as_array().unwrap().iter().map(|cage| &cage["cells"]).collect()
}

/// The rows as cages over a square that is full of intercalates.
fn loose_with_solution() -> Value {
    let row =
        |row| json!({"cells": [[row, 0], [row, 1], [row, 2], [row, 3]], "op": "+", "target": 10});
    let solution = [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 3, 2, 1]];
    json!({"kind": "calcudoku", "size": 4, "cages": ([0, 1, 2, 3].map(row)), "solution": solution, "id": "L"})
}

fn bank(puzzles: &[Value]) -> String {
    json!({"version": 1, "title": "T", "puzzles": puzzles}).to_string()
}

#[test]
fn check_gives_a_line_for_each_puzzle_in_order() {
    let ids = [UNIQUE, SEVERAL, NONE].join("\n") + "\n";
    let lines = Desk::new().feed("check - --json", ids.repeat(50)).exits(1).lines();
    assert_eq!(lines.len(), 150);
    for three in lines.chunks(3) {
        let answers = [[[1, 2, 3], [3, 1, 2], [2, 3, 1]]];
        assert_eq!(
            three[0],
            json!({"verdict": "unique", "answers": answers, "grade": "easy", "score": three[0]["score"].as_u64().unwrap(), "flips": []})
        );
        assert_eq!(three[1]["verdict"], "several");
        assert_ne!(three[1]["answers"][0], three[1]["answers"][1]);
        assert_eq!(three[2], json!({"verdict": "none", "answers": [], "flips": []}));
    }
}

#[test]
fn check_lists_every_flip_of_the_first_answer() {
    let line = Desk::new()
        .feed("check - --json", bank(&[loose_with_solution()]))
        .exits(1)
        .lines()
        .remove(0);
    assert_eq!(line["answers"][0], loose_with_solution()["solution"]);
    assert_eq!(line["flips"].as_array().unwrap().len(), 12);
    assert!(line["flips"].as_array().unwrap().contains(&json!([[0, 0], [0, 1], [1, 0], [1, 1]])));
}

#[test]
fn check_says_why_in_words() {
    let out = Desk::new().feed("check -", [UNIQUE, SEVERAL, NONE].join("\n")).exits(1).out;
    for said in
        ["Puzzle 1 (Calcudoku 3x3): unique", " can hold ", "2− at r3c1", "3 puzzles: 1 unique"]
    {
        assert!(out.contains(said), "{out}");
    }
}

#[test]
fn hiding_signs_can_cost_uniqueness_even_under_a_lock() {
    let desk = Desk::new();
    desk.run("generate --size 5 --count 60 --seed 1 -o a.json").exits(0);
    desk.write(
        "locked.json",
        &desk.read("a.json").replace("\"op\"", "\"clue_locked\":true,\"op\""),
    );
    desk.write("hidden.json", &desk.read("a.json").replace("\"op\"", "\"hidden\":true,\"op\""));
    let hidden = desk.run("check hidden.json --json").exits(1).out;
    assert_eq!(desk.run("check locked.json --json --signs hidden").exits(1).out, hidden);
    desk.run("check hidden.json --signs shown").exits(0);
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let out = Desk::new().feed("check -", format!("# a\u{1b}[2Jb\n{UNIQUE}")).exits(0).out;
    assert!(out.contains("a\\u{1b}[2Jb"), "{out}");
}

#[test]
fn a_wrong_stored_solution_is_pointed_out_and_not_believed() {
    let desk = Desk::new();
    desk.feed("export - -o a.json", UNIQUE).exits(0);
    let mut puzzle = desk.puzzles("a.json").remove(0);
    puzzle["solution"] = json!([[1, 2, 3], [2, 3, 1], [3, 1, 2]]);
    let line = desk.feed("check - --json", bank(&[puzzle])).exits(0).lines().remove(0);
    assert_eq!(
        (&line["wrong_solution"], &line["answers"][0][1]),
        (&json!(true), &json!([3, 1, 2]))
    );
}

#[test]
fn an_entry_that_is_not_understood_stops_every_command_unless_told_to_go_on() {
    let (desk, unknown) = (Desk::new(), json!({"kind": "kakuro", "sums": [3]}));
    desk.write("a.json", &bank(&[loose_with_solution(), unknown.clone()]));
    for command in
        ["check a.json", "explain a.json", "repair a.json -o b.json", "fill a.json -o b.json"]
    {
        desk.run(command).refuses("a.json: puzzle 2: line 1");
    }
    assert!(!desk.path("b.json").exists());
    desk.run("repair a.json -o b.json --keep-going").exits(1);
    assert_eq!(desk.puzzles("b.json")[1], unknown);
    let lines = desk.run("check b.json --json --keep-going").exits(1).lines();
    assert!(lines[0]["verdict"] == "unique" && lines[1].get("verdict").is_none());
    assert!(lines[1]["error"].as_str().unwrap().contains("kakuro"));
    desk.run("explain b.json --puzzle 1").exits(0);
}

#[test]
fn repair_keeps_the_solution_and_the_notes_and_leaves_a_unique_puzzle_alone() {
    let desk = Desk::new();
    let sudoku = json!({"kind": "sudoku", "size": 4, "givens": [[0, 0, 1]]});
    let doppelblock = json!({"kind": "doppelblock", "size": 4, "rows": [3, null, null, null]});
    desk.write("a.json", &bank(&[loose_with_solution(), sudoku, doppelblock]));
    desk.run("repair a.json -o b.json").exits(0);
    let (mended, lines) =
        (desk.puzzles("b.json"), desk.run("check b.json --json").exits(0).lines());
    assert_eq!(
        (&mended[0]["solution"], &mended[0]["id"]),
        (&loose_with_solution()["solution"], &json!("L"))
    );
    assert!(
        mended.iter().zip(&lines).all(|(puzzle, line)| puzzle["solution"] == line["answers"][0])
    );
    assert!(desk.run("repair b.json -o c.json").exits(0).out.contains("3 already unique"));
    assert_eq!(desk.read("b.json"), desk.read("c.json"));
}

#[test]
fn an_output_replaces_its_input_only_by_force() {
    let (desk, text) = (Desk::new(), bank(&[loose_with_solution()]));
    desk.write("a.json", &text);
    for command in ["repair", "fill", "export"] {
        desk.run(&format!("{command} a.json -o ./a.json")).refuses("--force");
    }
    assert_eq!(desk.read("a.json"), text);
    desk.run("repair a.json -o a.json --force").exits(0);
    desk.run("check a.json").exits(0);
}

#[test]
fn fill_keeps_the_shapes_and_obeys_its_seed_and_options() {
    let desk = Desk::new();
    desk.write("a.txt", "aabbc\ndeefc\ndghfi\njghki\njllkk\n");
    desk.run("check a.txt").refuses("A clue is missing at r1c1");
    desk.run("export a.txt -o a.json").exits(0);
    for name in ["b", "c"] {
        desk.run(&format!("fill a.txt -o {name}.json --seed 7 --ops +* --difficulty medium"))
            .exits(0);
    }
    assert_eq!(desk.read("b.json"), desk.read("c.json"));
    let filled = desk.puzzles("b.json").remove(0);
    assert_eq!(cells_of(&filled), cells_of(&desk.puzzles("a.json")[0]));
    assert!(
        filled["cages"]
            .as_array()
            .unwrap()
            .iter()
            .all(|cage| cage["op"] == "+" || cage["op"] == "*")
    );
    assert_eq!(desk.run("check b.json --json").exits(0).lines()[0]["grade"], "medium");
}

#[test]
fn shapes_that_cannot_be_filled_are_kept_and_named() {
    let desk = Desk::new();
    let ran = desk.feed("fill - -o a.json --seed 1", SEVERAL).exits(1);
    assert!(ran.err.contains("puzzle 1 is unchanged"), "{}", ran.err);
    assert_eq!(desk.run("export a.json --to keen").exits(0).out.trim(), SEVERAL);
}

#[test]
fn explain_tells_the_chosen_puzzle_s_path_or_why_it_has_none() {
    let desk = Desk::new();
    desk.write("a.txt", &[SEVERAL, UNIQUE].join("\n"));
    let out = desk.run("explain a.txt --puzzle 2").exits(0).out;
    assert!(out.starts_with("Puzzle 2 ") && out.contains("1. [cage]"), "{out}");
    assert!(out.ends_with("  1 2 3\n  3 1 2\n  2 3 1\n"), "{out}");
    assert!(desk.run("explain a.txt --puzzle 1").exits(1).out.contains("several answers"));
    desk.run("explain a.txt --puzzle 3").refuses("the bank has 2 puzzles");
    desk.run("explain a.txt --puzzle 0").refuses("--puzzle");
}

pub fn published_verdicts_hold(genre: &str) {
    let [bank, expected] = ["json", "expected.jsonl"].map(|end| corpus(&format!("{genre}.{end}")));
    let lines = Desk::new().feed("check - --json", bank).lines();
    assert_eq!(lines.len(), expected.lines().count());
    for ((line, expected), number) in lines.iter().zip(expected.lines()).zip(1..) {
        let expected: Value = serde_json::from_str(expected).unwrap();
        assert_eq!(line["verdict"], expected["verdict"], "{genre} {number}");
        if line["verdict"] == "unique" && !expected["solution"].is_null() {
            assert_eq!(line["answers"][0], expected["solution"], "{genre} {number}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn published_calcudoku_get_their_verdicts() {
    published_verdicts_hold("calcudoku");
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn published_doppelblock_get_their_verdicts() {
    published_verdicts_hold("doppelblock");
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn published_sudoku_get_their_verdicts() {
    published_verdicts_hold("sudoku");
}

#[test]
fn a_board_with_no_clue_has_several_answers() {
    let blank = bank(&[json!({"kind": "sudoku", "size": 4, "givens": []})]);
    assert_eq!(Desk::new().feed("check - --json", blank).exits(1).lines()[0]["verdict"], "several");
}

#[test]
fn repair_sets_aside_a_stored_solution_that_is_not_latin() {
    let (desk, mut puzzle) = (Desk::new(), loose_with_solution());
    puzzle["solution"][0][0] = json!(2);
    desk.feed("repair - -o out.json", bank(&[puzzle])).exits(0);
    assert_eq!(desk.run("check out.json --json").exits(0).lines()[0].get("wrong_solution"), None);
}

#[test]
fn fill_keeps_a_boards_style_unless_a_flag_says_otherwise() {
    let desk = Desk::new();
    desk.run("generate --size 6 --ops * --signs hidden --seed 1 -o in.json").exits(0);
    let is_hidden_product = |cage: &Value| cage["op"] == "*" && cage["hidden"] == true;
    let cages_after = |flags: &str| {
        desk.run(&format!("fill in.json --seed 1 -o out.json --force{flags}")).exits(0);
        let mut cages = desk.puzzles("out.json")[0]["cages"].as_array().unwrap().clone();
        cages.retain(|cage| cage["op"] != "=");
        cages
    };
    assert!(cages_after("").iter().all(is_hidden_product));
    let restyled = cages_after(" --ops +-*/ --signs shown");
    assert!(restyled.iter().all(|cage| cage["hidden"] != true));
    assert!(restyled.iter().any(|cage| cage["op"] != "*"));
}

#[test]
fn text_is_not_written_under_the_name_of_a_bank_or_pages() {
    let desk = Desk::new();
    desk.feed("export - --to text -o out.pdf", UNIQUE).refuses("plain text");
    assert!(!desk.path("out.pdf").exists());
}

#[test]
fn a_mistyped_command_is_corrected_and_not_taken_for_a_file() {
    Desk::new().run("chekc bank.json").refuses("a similar subcommand exists: 'check'");
    assert!(Desk::new().run("help").exits(0).out.contains("Usage: cagewright [FILE]"));
}

#[test]
fn a_board_is_repaired_in_the_same_way_on_every_machine() {
    let desk = Desk::new();
    desk.write("rows.txt", "a=10+ b=10+ c=10+ d=10+\na a a a\nb b b b\nc c c c\nd d d d\n");
    desk.run("repair rows.txt -o a.json").exits(0);
    let id = desk.run("export a.json --to keen").exits(0).out;
    assert_eq!(id.trim(), "4:a_b_b_a_a_b_a__,a4a9a7a3a13a4");
}

#[test]
fn repair_meets_a_limit_on_givens_and_a_ceiling_even_on_a_unique_board() {
    let desk = Desk::new();
    desk.run(
        "generate --size 6 --count 6 --ops + --max-cage 3 --difficulty expert --seed 1 -o a.json",
    )
    .exits(0);
    desk.run("repair a.json --max-givens 0 --ceiling medium -o b.json").exits(0);
    assert!(desk.read("a.json").contains("\"=\"") && !desk.read("b.json").contains("\"=\""));
    let grades = desk.run("check b.json --json").exits(0).lines();
    assert!(grades.iter().all(|line| line["grade"] == "easy" || line["grade"] == "medium"));
}

#[test]
fn candidates_are_listed_for_a_half_drawn_board_and_none_for_one_with_no_answer() {
    let desk = Desk::new();
    desk.write(
        "a.json",
        r#"{"kind":"calcudoku","size":3,"cages":[{"cells":[[0,0],[0,1]],"op":"+","target":3}]}"#,
    );
    let line = desk.run("candidates a.json --json").exits(0).lines().remove(0);
    assert_eq!(line["candidates"][0], serde_json::json!([[1, 2], [1, 2], [3]]));
    assert_eq!(line["undecided"], serde_json::json!([]));
    assert!(desk.run("candidates a.json").out.contains("1 of 9 cells are forced"));
    desk.write("none.txt", "3:f_6,a6a6a7");
    assert!(desk.run("candidates none.txt").exits(1).out.contains("no answer"));
}

#[test]
fn a_sparse_board_is_judged_printed_and_read_back_from_its_text_and_its_link() {
    let desk = Desk::new();
    let cages = r#""cages":[{"cells":[[0,0]],"target":1},{"cells":[[0,1],[1,1]],"op":"*","target":6},
{"cells":[[0,2]],"target":3},{"cells":[[2,0],[2,1]]}]}"#;
    desk.write("half.json", &format!(r#"{{"kind":"calcudoku","size":3,{cages}"#));
    desk.run("check half.json").exits(2);
    desk.write("a.json", &format!(r#"{{"kind":"calcudoku","size":3,"sparse":true,{cages}"#));
    assert_eq!(desk.run("check a.json --json").exits(0).lines()[0]["grade"], "easy");
    desk.run("export a.json -o a.pdf").exits(0);
    desk.run("export a.json -o direct.json").exits(0);
    for form in ["text", "link"] {
        desk.run(&format!("export a.json --to {form} -o {form}.txt")).exits(0);
        desk.run(&format!("export {form}.txt -o back.json --force")).exits(0);
        assert_eq!(desk.read("back.json"), desk.read("direct.json"), "{form}");
    }
    assert!(desk.run("export a.json --to keen").err.contains("a clue for every cell"));
}

#[test]
fn a_sorted_bank_rises_in_score_within_each_grade_and_full_explanations_are_longer() {
    let desk = Desk::new();
    desk.run("generate --size 6 --count 30 --seed 1 --sort -o a.json").exits(0);
    let lines = desk.run("check a.json --json").exits(0).lines();
    for run in lines.chunk_by(|a, b| a["grade"] == b["grade"]) {
        assert!(run.is_sorted_by_key(|line| line["score"].as_u64().unwrap()));
    }
    let [short, full] =
        ["", " --full"].map(|flag| desk.run(&format!("explain a.json --puzzle 20{flag}")).out);
    assert!(short.contains("\n1. ") && full.lines().count() > short.lines().count() + 15);
}

#[test]
fn a_verdict_names_its_true_cause() {
    let desk = Desk::new();
    let cells = Vec::from_iter((0..10).map(|cell| [cell / 9, cell % 9]));
    let killer = json!({"kind": "killer", "size": 9, "sparse": true, "cages": [{"cells": cells, "target": 46}]});
    let said = desk.feed("check -", killer.to_string()).exits(1).out;
    assert!(said.contains("no 10 different digits"), "{said}");
    for command in ["check -", "explain -"] {
        let said = desk
            .feed(command, r#"{"kind": "sudoku", "size": 36, "givens": [[0, 0, 1]]}"#)
            .exits(1)
            .out;
        assert!(said.contains("larger than 25x25"), "{said}");
    }
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn published_killers_are_told_in_35_steps_and_published_jigsaws_need_no_trial() {
    let told = Desk::new().feed("explain -", corpus("killer-krazydad.json")).exits(0).out;
    let is_step = |line: &&str| line.split_once(". ").is_some_and(|it| it.0.parse::<u32>().is_ok());
    let mut lengths =
        Vec::from_iter(told.split("The answer:").map(|it| it.lines().filter(is_step).count()));
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] <= 35, "{lengths:?}");

    let variants = corpus("sudoku-variants.json");
    let bank: Value = serde_json::from_str(&variants).unwrap();
    let lines = Desk::new().feed("check - --json", variants).lines();
    let jigsaws = lines
        .iter()
        .zip(bank["puzzles"].as_array().unwrap())
        .filter(|it| it.1["regions"].is_array());
    assert_eq!(
        jigsaws.filter(|it| it.0["grade"] == "expert" || it.0["grade"] == "guess").count(),
        0
    );
}
