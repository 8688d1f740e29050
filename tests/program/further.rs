//! Greater-than signs through the command line: in files, verdicts, paths and pages.

use serde_json::{Value, json};

use crate::Desk;
use crate::browser::Browser;

/// One board of each genre, which has one answer only with its signs.
fn boards() -> [Value; 3] {
    let rows = [[[0, 0], [0, 1]], [[0, 1], [0, 2]], [[0, 2], [0, 3]]];
    let more = [[[1, 0], [1, 1]]];
    let signs = |pairs: &[[[u8; 2]; 2]]| {
        Vec::from_iter(pairs.iter().map(|cells| json!({"type": "greater", "cells": cells})))
    };
    let givens = json!([[2, 0, 3], [2, 2, 1], [3, 1, 2], [3, 3, 3]]);
    let clues = signs(&[&rows[..], &more[..]].concat());
    [
        json!({"kind": "calcudoku", "size": 2, "clues": signs(&rows[..1]), "cages": [
            {"cells": [[0,0],[0,1]], "op": "+", "target": 3},
            {"cells": [[1,0],[1,1]], "op": "+", "target": 3}]}),
        json!({"kind": "killer", "size": 4, "box": [2, 2], "sparse": true, "givens": givens, "clues": clues,
            "cages": [{"cells": [[2,0],[2,1]], "target": 7}]}),
        json!({"kind": "sudoku", "size": 4, "box": [2, 2], "givens": givens, "clues": clues}),
    ]
}

#[test]
fn signs_are_saved_judged_and_explained_on_each_genre() {
    for mut board in boards() {
        let desk = Desk::new();
        board["clues"][0]["locked"] = true.into();
        desk.feed("export - -o a.ron", board.to_string()).exits(0);
        desk.run("export a.ron -o a.json").exits(0);
        assert_eq!(desk.puzzles("a.json"), [board.clone()]);
        desk.run("check a.ron").exits(0);
        let path = desk.run("explain a.ron").exits(0).out;
        assert!(path.contains("[clue]") && path.contains(" than r"), "{path}");
        board["clues"] = json!([]);
        assert_eq!(desk.feed("check - --json", board.to_string()).lines()[0]["verdict"], "several");
    }
}

#[test]
fn a_format_that_cannot_hold_a_sign_refuses_the_board() {
    for board in boards() {
        for format in ["keen", "text", "link"] {
            let ran = Desk::new().feed(&format!("export - --to {format}"), board.to_string());
            assert!(ran.err.contains("holds greater-than signs"), "{}", ran.err);
            assert!(ran.code != 0 && ran.out.is_empty());
        }
    }
}

#[test]
fn a_bad_clue_is_refused_with_its_number_and_its_fault() {
    let [_, _, sound] = boards();
    for (clue, fault) in [
        (
            json!({"type": "greater", "cells": [[0,0],[1,1]]}),
            "clue 2: greater takes two cells that share an edge",
        ),
        (json!({"type": "greater", "cells": [[0,0],[0,0]]}), "has one cell twice"),
        (json!({"type": "greater", "cells": [[0,3],[0,4]]}), "outside a 4x4 board"),
        (json!({"type": "greater"}), "clue 2: greater takes"),
        (json!({"type": "snake", "cells": [[0,0]]}), "clue 2: unknown type \"snake\""),
    ] {
        let mut board = sound.clone();
        board["clues"][1] = clue;
        Desk::new().feed("check -", board.to_string()).refuses(fault);
    }
    let doppelblock = json!({"kind": "doppelblock", "size": 4, "clues": sound["clues"]});
    Desk::new().feed("check -", doppelblock.to_string()).refuses("clues");
}

#[test]
fn complete_refuses_rows_whose_other_clues_it_would_ignore() {
    let [_, killer, sudoku] = boards();
    for mut board in [killer, sudoku] {
        board["givens"] = json!([[0, 0, 1], [0, 1, 2], [0, 2, 3], [0, 3, 4]]);
        Desk::new().feed("complete -", board.to_string()).refuses("this board also has the");
    }
}

#[test]
fn a_sheet_prints_the_rule_of_the_signs_unasked() {
    for board in boards() {
        let desk = Desk::new();
        desk.feed("export - -o a.pdf", board.to_string()).exits(0);
        let text = desk.command("pdftotext", "a.pdf -").output().unwrap().stdout;
        assert!(String::from_utf8(text).unwrap().contains("opens towards the greater number"));
    }
}

#[test]
fn the_page_to_play_marks_a_broken_sign() {
    let (desk, [_, _, sudoku]) = (Desk::new(), boards());
    desk.feed("export - -o play.html", sudoku.to_string()).exits(0);
    let browser = &mut Browser::start(1024, 768);
    browser.open(&desk.path("play.html"));
    let marked = "document.querySelectorAll('[aria-invalid=true]').length";
    for (keys, expected) in [(["1", "ArrowRight", "3"], 2), (["ArrowLeft", "Delete", "4"], 0)] {
        for key in keys {
            browser.press(key);
        }
        assert_eq!(browser.evaluate(marked), expected);
    }
}
