//! No command loses a setter's work, or changes what was locked.

use std::fs;

use serde_json::json;

use crate::{Desk, UNIQUE, in_checkout};

#[test]
fn a_bank_that_exists_is_replaced_only_by_force() {
    let desk = Desk::new();
    desk.write("in.txt", UNIQUE);
    for name in ["mine.json", "mine.ron"] {
        for command in [
            "generate --size 4 -o",
            "generate --size 4 -o pages.pdf --save-bank",
            "export in.txt -o",
            "repair in.txt -o",
            "fill in.txt -o",
        ] {
            desk.write(name, "precious");
            desk.run(&format!("{command} {name}")).refuses("--force");
            assert_eq!(desk.read(name), "precious");
            desk.ends(0, &format!("{command} {name} --force"));
            desk.ends(0, &format!("check {name}"));
        }
    }
}

#[test]
fn a_recipe_that_no_bank_could_hold_is_refused_before_any_work() {
    let desk = Desk::new();
    desk.run("generate --size 16 --count 250000 -o a.json").refuses("64000000 cells");
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 0);
}

#[test]
fn repair_keeps_a_locked_digit_that_the_only_answer_lacks() {
    let desk = Desk::new();
    let calcudoku = json!({"kind": "calcudoku", "size": 2, "cages": [
        {"cells": [[0, 0]], "target": 1}, {"cells": [[0, 1], [1, 0], [1, 1]], "op": "+", "target": 5}]});
    let sudoku = json!({"kind": "sudoku", "size": 4, "givens": [[0, 1, 1], [1, 2, 2], [2, 0, 3], [3, 3, 4], [0, 2, 4]]});
    for (mut board, digit) in [(calcudoku, 2), (sudoku, 3)] {
        (board["draft"], board["locked_digits"]) = (json!([[0, 0, digit]]), json!([[0, 0]]));
        assert_ne!(
            desk.feed("check - --json", board.to_string()).exits(0).lines()[0]["answers"][0][0][0],
            digit
        );
        let said = desk.feed("repair - -o a.json --force", board.to_string()).exits(0).out;
        assert!(said.contains("1 repaired"), "{said}");
        assert_eq!(desk.puzzles("a.json")[0]["solution"][0][0], digit);
        desk.ends(0, "check a.json");
    }
}

#[test]
fn a_false_hidden_sign_is_pointed_out_and_its_repair_is_counted() {
    let desk = Desk::new();
    let board = json!({"kind": "calcudoku", "size": 2, "cages": [
        {"cells": [[0, 0], [0, 1]], "op": "*", "target": 3, "hidden": true},
        {"cells": [[1, 0]], "target": 1}, {"cells": [[1, 1]], "target": 2}]});
    assert!(desk.feed("check -", board.to_string()).exits(0).out.contains("hidden sign stored"));
    let said = desk.feed("repair - -o a.json", board.to_string()).exits(0).out;
    assert!(said.contains("a hidden sign was wrong") && said.contains("1 repaired"), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_after_a_file_is_written_is_not_exit_2() {
    let desk = Desk::new();
    desk.write("in.txt", UNIQUE);
    let full = fs::File::create("/dev/full").unwrap();
    let repaired = desk.command(crate::PROGRAM, "repair in.txt -o a.json").stdout(full).output();
    assert_eq!(repaired.unwrap().status.code(), Some(1));
    std::os::unix::fs::symlink("/dev/full", desk.path("b.pdf")).unwrap();
    desk.ends(1, "generate --size 4 --save-bank b.json -o b.pdf");
    assert_eq!(desk.puzzles("a.json").len() + desk.puzzles("b.json").len(), 2);
}

/// macOS has Bash 3.2, in which `set -u` takes an empty array for an unset one.
#[test]
fn the_scripts_that_macos_runs_expand_no_array() {
    for script in ["test", "studio", "pack"] {
        let text = fs::read_to_string(in_checkout("scripts").join(script)).unwrap();
        assert!(!text.contains("[@]"), "{script}");
    }
}
