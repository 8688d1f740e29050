//! `complete` and `lab`, as a script would use them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn run(line: &str, input: &str) -> Ran {
    let done = cargo_bin_cmd!().args(line.split(' ')).write_stdin(input).output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: done.status.code().unwrap(), out, err }
}

fn json_of(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap()
}

fn sudoku(rows: &Value) -> Value {
    let rows: &Vec<Vec<usize>> = &serde_json::from_value(rows.clone()).unwrap();
    let cells =
        |row: usize| rows[row].iter().enumerate().map(move |(col, &value)| [row, col, value]);
    let givens: Vec<_> = (0..rows.len()).flat_map(cells).collect();
    json!({"kind": "sudoku", "size": rows[0].len(), "givens": givens})
}

fn bank(puzzles: &[Value]) -> String {
    json!({"version": 1, "puzzles": puzzles}).to_string()
}

#[test]
fn complete_refuses_every_counterexample_and_takes_it_once_cut_to_whole_bands() {
    for k in 2..=7 {
        let found = json_of(&run(&format!("lab rectangles --box {k} --json"), ""));
        for rows in found["counterexamples"].as_object().unwrap().values() {
            let all = rows.as_array().unwrap();
            let bands = json!(all[..all.len() / k * k]);
            let ran = run("complete - --json", &bank(&[sudoku(rows), sudoku(&bands)]));
            let lines: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
            assert_eq!((ran.code, &lines[0]["completable"]), (1, &json!(false)));
            assert!(lines[0]["reason"].as_str().unwrap().starts_with("In box"));
            assert!(lines[1]["grid"].as_array().unwrap().starts_with(bands.as_array().unwrap()));
        }
    }
}

#[test]
fn an_order_100_row_completes_from_json_and_from_text_alike() {
    let row: Vec<usize> = (1..=100).rev().collect();
    let from_json = run("complete - --json", &bank(&[sudoku(&json!([row]))]));
    let typed: Vec<String> = row.iter().map(usize::to_string).collect();
    assert_eq!(
        (from_json.code, &from_json.out),
        (0, &run("complete - --json", &typed.join(" ")).out)
    );
    assert_eq!(json_of(&from_json)["grid"][0], json!(row));
}

#[test]
fn a_completed_grid_reads_back_as_a_unique_sudoku() {
    let completed = run("complete -", "314592687\r\n265187349\r\n");
    assert_eq!(completed.code, 0);
    assert_eq!(json_of(&run("check - --json", &completed.out))["verdict"], "unique");
    let line = format!("314592687265187349{}", ".".repeat(63));
    assert_eq!(run("complete -", &line).out, completed.out);
}

#[test]
fn a_clash_is_a_reason_and_scattered_givens_are_bad_input() {
    let clash = run("complete - --json", &bank(&[sudoku(&json!([[1, 2, 3, 4], [3, 4, 1, 4]]))]));
    assert_eq!(clash.code, 1);
    assert_eq!(json_of(&clash)["reason"], "Row 2 holds 4 twice, in r2c2 and r2c4.");

    let scattered = json!({"kind": "sudoku", "size": 4, "givens": [[0, 0, 1], [1, 2, 1]]});
    let other =
        json!({"kind": "doppelblock", "size": 4, "rows": [0, 0, 0, 0], "cols": [0, 0, 0, 0]});
    for (puzzle, cause) in [(scattered, "r1c2 is empty"), (other, "Only a Sudoku")] {
        let ran = run("complete -", &bank(&[sudoku(&json!([[1, 2, 3, 4]])), puzzle]));
        assert_eq!((ran.code, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains("puzzle 2") && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn lab_gives_the_keys_that_scripts_read() {
    let lab = |line: &str| json_of(&run(&format!("lab {line} --json"), ""));
    let census = lab("census --order 5");
    assert_eq!(
        (&census["reduced"], &census["intercalates"]),
        (&json!(56), &json!({"0": 6, "4": 50}))
    );
    let samplers = lab("samplers --order 4 --draws 50");
    assert!(
        ["fixed-time", "first-proper", "naive"].iter().all(|key| samplers[key]["mean"].is_f64())
    );
    let grids = lab("doppelblock-census --order 4");
    assert_eq!([&grids["grids"], &grids["weighted"]], [216, 576]);
    assert_eq!(lab("sudoku4")["minimal_puzzles"]["6"], 1536);
    assert!(lab("repair --order 4 --draws 2")["timings"].is_null());
    assert!(lab("repair --order 4 --draws 2 --times")["timings"].is_array());
}

#[test]
fn lab_all_runs_what_lab_lists_and_repeats_from_a_seed() {
    let all = run("lab all --draws 3 --seed 9 --threads 1 --json", "");
    assert_eq!(
        (all.code, &all.out),
        (0, &run("lab all --draws 3 --seed 9 --threads 3 --json", "").out)
    );
    let listed = run("lab", "").out;
    let listed = listed
        .lines()
        .filter(|line| line.starts_with("  "))
        .flat_map(|line| line.split_whitespace().next());
    let ran = all.out.lines().map(|line| line.parse::<Value>().unwrap()["experiment"].clone());
    assert_eq!(ran.collect::<Vec<_>>(), listed.filter(|&name| name != "bank").collect::<Vec<_>>());
}

#[test]
fn lab_names_what_it_cannot_do() {
    for (line, cause) in [
        ("lab sensus", "there are bank, census"),
        ("lab census --order 8", "from 1 to 7, not 8"),
        ("lab census --draws 5", "takes no --draws"),
        ("lab rectangles --order 9", "takes no --order"),
        ("lab samplers --draws 0", "from 1 to 1000000"),
        ("lab bank", "name the bank"),
    ] {
        let ran = run(line, "");
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{line}");
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn the_lab_s_page_shows_what_the_program_prints() {
    let page = include_str!("../docs/lab.md");
    for name in ["census", "repair", "doppelblock-windows", "doppelblock-cycles", "sudoku-bounds"] {
        let output = cargo_bin_cmd!().args(["lab", name]).unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        let body = report.splitn(3, '\n').last().unwrap().trim();
        assert!(body.len() > 200 && page.contains(body), "run scripts/lab-results for:\n{report}");
    }
}
