//! Further clues through the command line: in files, verdicts, paths and pages.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::Desk;
#[cfg(target_os = "linux")]
use crate::browser::{Browser, Player};
use crate::review::published_verdicts_hold;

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
fn keen_cannot_hold_a_sign_and_refuses_the_board() {
    for board in boards() {
        Desk::new()
            .feed("export - --to keen", board.to_string())
            .refuses("holds the sign r1c1 > r1c2");
    }
}

#[test]
fn answers_are_counted_up_to_the_limit() {
    let board = json!({"kind": "latin", "size": 4, "clues": [{"type": "thermo", "cells": [[0,0],[0,1],[0,2],[0,3]]}]});
    let counted = |most: usize| {
        let line = Desk::new()
            .feed(&format!("check - --json --count {most}"), board.to_string())
            .lines()
            .remove(0);
        [line["count"].clone(), line["more"].clone()]
    };
    assert_eq!(counted(24), [json!(24), Value::Null]);
    assert_eq!(counted(23), [json!(23), json!(true)]);
    assert!(
        Desk::new()
            .feed("check - --count 100", board.to_string())
            .out
            .contains("Counted 24 answers.")
    );
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn published_mixtures_get_their_published_verdicts() {
    for name in ["clues", "clues-hard"] {
        published_verdicts_hold(name);
    }
}

#[test]
fn a_bad_clue_is_refused_with_its_number_and_its_fault() {
    let [_, _, sound] = boards();
    for (clue, fault) in [
        (
            json!({"type": "greater", "cells": [[0,0],[1,1]]}),
            "clue 2: Greater than takes two cells that share an edge",
        ),
        (json!({"type": "greater", "cells": [[0,0],[0,0]]}), "has one cell twice"),
        (json!({"type": "greater", "cells": [[0,3],[0,4]]}), "outside a 4x4 board"),
        (json!({"type": "greater"}), "clue 2: Greater than takes"),
        (
            json!({"type": "thermo", "cells": [[0,0],[0,2]]}),
            "Thermometer takes a line of cells, but this one has a group",
        ),
        (json!({"type": "sum", "cells": [[0,0],[0,1]]}), "Sum takes one whole number"),
        (json!({"type": "odd", "cells": [[0,0]], "value": 1}), "Odd takes no value"),
        (
            json!({"type": "sandwich", "cells": [[0,0],[0,1]], "value": 1}),
            "takes a whole row or column",
        ),
        (json!({"type": "all_marked", "of": "thermo", "value": 1}), "difference, ratio or sum"),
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

#[cfg(target_os = "linux")]
#[test]
fn a_sheet_prints_the_rule_of_the_signs_unasked() {
    for board in boards() {
        let desk = Desk::new();
        desk.feed("export - -o a.pdf", board.to_string()).exits(0);
        assert!(desk.tool("pdftotext", "a.pdf -").contains("opens towards the greater number"));
    }
}

#[cfg(target_os = "linux")]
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

#[cfg(target_os = "linux")]
#[test]
fn the_page_to_play_judges_every_type_as_the_solver_does() {
    let (desk, row) = (Desk::new(), json!([[1, 0], [1, 1], [1, 2], [1, 3]]));
    let (pair, line) = (json!([[1, 1], [1, 2]]), json!([[0, 0], [1, 1], [1, 2]]));
    let mut clues = vec![
        json!({"type": "quad", "cells": [[1,1],[1,2],[2,1],[2,2]], "values": [1, 1]}),
        json!({"type": "whisper", "cells": line, "value": 2}),
        json!({"type": "little_killer", "cells": [[0,1],[1,2],[2,3]], "value": 8}),
        json!({"type": "palindrome", "cells": line}),
        json!({"type": "anti_knight"}),
        json!({"type": "anti_king"}),
    ];
    clues.extend(["odd", "even"].map(|key| json!({"type": key, "cells": [[1, 1]]})));
    clues.extend(
        ["skyscraper", "sandwich"].map(|key| json!({"type": key, "cells": row, "value": 2})),
    );
    clues.extend(
        ["thermo", "arrow", "renban", "between", "region_sum", "distinct"]
            .map(|key| json!({"type": key, "cells": line})),
    );
    for (key, value) in [("difference", 3), ("ratio", 4), ("sum", 5)] {
        clues.push(json!({"type": key, "cells": pair, "value": value}));
        clues.push(json!({"type": "all_marked", "of": key, "value": value}));
    }
    let boards =
        Vec::from_iter(clues.iter().map(|it| json!({"kind": "sudoku", "size": 4, "clues": [it]})));
    desk.write("a.json", &json!({"version": 1, "puzzles": boards}).to_string());
    desk.run("export a.json -o play.html --allow-not-unique").exits(0);
    let browser = &mut Browser::start(1024, 768);
    browser.open(&desk.path("play.html"));
    // Each of the 288 grids is written in, and those with no conflict are counted.
    let accepted = browser.evaluate(
        "(() => {
            const grids = [], fill = grid => {
                if (grid.length === 16) return grids.push(grid);
                const box = cell => (cell >> 3) * 2 + (cell >> 1) % 2, next = grid.length;
                const sees = cell => cell >> 2 === next >> 2 || cell % 4 === next % 4 || box(cell) === box(next);
                [1, 2, 3, 4].filter(it => grid.every((other, cell) => other !== it || !sees(cell))).forEach(it => fill([...grid, it]));
            };
            fill([]);
            return puzzles.map(puzzle => grids.filter(grid => isSolved(puzzle, grid.map(digit => ({ digit })))).length);
        })()",
    );
    let counts = desk.run("check a.json --json --count 288").lines();
    assert_eq!(accepted, Value::from_iter(counts.iter().map(|line| line["count"].clone())));
}

/// The types of the further clues of a saved puzzle.
fn types(puzzle: &Value) -> BTreeSet<&str> {
    puzzle["clues"].as_array().unwrap().iter().map(|clue| clue["type"].as_str().unwrap()).collect()
}

#[test]
fn mixtures_are_ordered_by_flags_or_in_words_and_their_recipe_makes_them_again() {
    let desk = Desk::new();
    let flags = "--kind sudoku --size 6 --clues thermo,ratio --all-marked --difficulty medium";
    desk.run(&format!("generate {flags} --seed 1 -o a.json")).exits(0);
    let made = desk.puzzles("a.json");
    assert_eq!(types(&made[0]), ["all_marked", "ratio", "thermo"].into());
    desk.write("words.txt", "medium 6x6 Sudoku with thermometers and black dots, all marked");
    for source in ["words.txt", "a.json"] {
        desk.run(&format!("generate --recipe-from {source} --seed 1 --force -o b.json")).exits(0);
        assert_eq!(desk.puzzles("b.json"), made);
    }
}

#[test]
fn a_named_genre_needs_no_size_and_is_saved_as_a_latin_square() {
    for (kind, key, name) in [
        ("futoshiki", "greater", "Futoshiki"),
        ("skyscrapers", "skyscraper", "Skyscrapers"),
        ("kropki", "all_marked", "Kropki"),
    ] {
        let desk = Desk::new();
        desk.run(&format!("generate --kind {kind} --seed 1 -o a.json")).exits(0);
        let puzzle = desk.puzzles("a.json").remove(0);
        assert!(puzzle["kind"] == "latin" && types(&puzzle).contains(key));
        assert!(desk.run("explain a.json").exits(0).out.contains(name));
    }
}

#[test]
fn a_mixture_or_a_technique_that_makes_no_sense_is_refused() {
    for (flags, cause) in [
        ("--kind sudoku --clues thermos,knots", "is not one of"),
        ("--kind doppelblock --clues thermo", "--clues"),
        ("--kind sudoku --clues thermo --all-marked", "Only dots and sums"),
        ("--kind sudoku --needs fish --difficulty easy", "is hard"),
    ] {
        Desk::new().run(&format!("generate {flags} -o a.json")).refuses(cause);
    }
}

#[test]
fn repair_adds_the_types_that_are_named() {
    let desk = Desk::new();
    desk.write("a.json", r#"{"kind": "latin", "size": 5}"#);
    desk.run("repair a.json --clues greater -o b.json").exits(0);
    desk.run("check b.json").exits(0);
    assert_eq!(types(&desk.puzzles("b.json")[0]), ["greater"].into());
    desk.run("repair a.json --clues anti_king -o c.json").refuses("no rule of the whole board");
}
