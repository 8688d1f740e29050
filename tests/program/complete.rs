//! `complete`, as a script would use it.

use serde_json::{Value, json};

use crate::Desk;

fn sudoku(rows: &Value) -> Value {
    let rows: &Vec<Vec<usize>> = &serde_json::from_value(rows.clone()).unwrap();
    let cells =
        |row: usize| rows[row].iter().enumerate().map(move |(col, &value)| [row, col, value]);
    let givens: Vec<_> = (0..rows.len()).flat_map(cells).collect();
    json!({"kind": "sudoku", "size": rows[0].len(), "givens": givens})
}

#[test]
fn complete_refuses_every_counterexample_and_takes_it_once_cut_to_whole_bands() {
    let desk = Desk::new();
    for k in 2..=7 {
        let found = desk.run(&format!("lab rectangles --box {k} --json")).lines().remove(0);
        for rows in found["counterexamples"].as_object().unwrap().values() {
            let all = rows.as_array().unwrap();
            let bands = json!(all[..all.len() / k * k]);
            let both = json!([sudoku(rows), sudoku(&bands)]).to_string();
            let lines = desk.feed("complete - --json", both).exits(1).lines();
            assert_eq!(lines[0]["completable"], false);
            assert!(lines[0]["reason"].as_str().unwrap().starts_with("In box"));
            assert!(lines[1]["grid"].as_array().unwrap().starts_with(bands.as_array().unwrap()));
        }
    }
}

#[test]
fn an_order_100_row_completes_from_json_and_from_text_alike() {
    let desk = Desk::new();
    let row: Vec<usize> = (1..=100).rev().collect();
    let from_json = desk.feed("complete - --json", sudoku(&json!([row])).to_string()).exits(0);
    let typed: Vec<String> = row.iter().map(usize::to_string).collect();
    assert_eq!(from_json.out, desk.feed("complete - --json", typed.join(" ")).out);
    assert_eq!(from_json.lines()[0]["grid"][0], json!(row));
}

#[test]
fn a_completed_grid_reads_back_as_a_unique_sudoku() {
    let desk = Desk::new();
    let completed = desk.feed("complete -", "314592687\r\n265187349\r\n").exits(0).out;
    assert_eq!(desk.feed("check - --json", &*completed).lines()[0]["verdict"], "unique");
    let line = format!("314592687265187349{}", ".".repeat(63));
    assert_eq!(desk.feed("complete -", line).out, completed);
}

#[test]
fn a_clash_is_a_reason_and_scattered_givens_are_bad_input() {
    let desk = Desk::new();
    let clash = sudoku(&json!([[1, 2, 3, 4], [3, 4, 1, 4]])).to_string();
    let lines = desk.feed("complete - --json", clash).exits(1).lines();
    assert_eq!(lines[0]["reason"], "Row 2 holds 4 twice, in r2c2 and r2c4.");

    let scattered = json!({"kind": "sudoku", "size": 4, "givens": [[0, 0, 1], [1, 2, 1]]});
    let other =
        json!({"kind": "doppelblock", "size": 4, "rows": [0, 0, 0, 0], "cols": [0, 0, 0, 0]});
    for (puzzle, cause) in [(scattered, "r1c2 is empty"), (other, "Only a Sudoku")] {
        let ran =
            desk.feed("complete -", json!([sudoku(&json!([[1, 2, 3, 4]])), puzzle]).to_string());
        assert!(ran.err.contains("puzzle 2"), "{}", ran.err);
        ran.refuses(cause);
    }
}
