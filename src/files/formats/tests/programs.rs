//! What other programs and sites write.

use serde_json::{Value, json};

use super::*;
use crate::engine::{ClueKind, Op, Ops};
use crate::files::formats::links::{PAD_ADDRESS, pack, packed, unpack};

fn sudoku(seed: u64) -> Puzzle {
    generated(SUDOKU, &Options::new(9), seed)
}

/// A Sudoku, a jigsaw, a Killer and a jigsaw Killer, at 6 and 9.
fn family() -> impl Iterator<Item = Puzzle> {
    (0..8).map(|seed| {
        let options =
            Options { jigsaw: seed & 1 > 0, ..Options::new(if seed < 4 { 6 } else { 9 }) };
        generated(if seed & 2 > 0 { KILLER } else { SUDOKU }, &options, seed)
    })
}

fn cages(puzzle: &Puzzle) -> Vec<(Vec<Cell>, i128)> {
    let cage = |clue: crate::engine::Clue| match clue.kind {
        ClueKind::Cage { target, .. } => Some((clue.cells, target?)),
        _ => None,
    };
    puzzle.clues().into_iter().filter_map(cage).collect()
}

fn f_puzzles(puzzle: &Puzzle) -> Value {
    let (size, givens, layout) =
        (puzzle.size(), &puzzle.clues.givens, puzzle.houses().geometry.layout());
    let cell = |cell| json!({ "value": givens[cell].unwrap_or(1), "given": givens[cell].is_some(), "region": layout.region_at(cell) });
    let cage = |(cells, sum): (Vec<Cell>, i128)| json!({ "cells": Vec::from_iter(cells.iter().map(|it| it.to_string().to_uppercase())), "value": sum.to_string() });
    let grid = Vec::from_iter(
        (0..size).map(|row| Vec::from_iter((0..size).map(|col| cell(Cell::new(row, col))))),
    );
    json!({ "size": size, "title": "T", "grid": grid, "killercage": Vec::from_iter(cages(puzzle).into_iter().map(cage)) })
}

fn pad(puzzle: &Puzzle) -> Value {
    let cells = puzzle.clues.givens.map(|it| it.map_or(json!({}), |it| json!({ "value": it })));
    let mut cages = Vec::from_iter(
        cages(puzzle)
            .into_iter()
            .map(|(cells, sum)| json!({ "cells": cells, "value": sum as i64 })),
    );
    cages
        .extend(["title: T", "rules: Normal sudoku rules apply."].map(|it| json!({ "value": it })));
    json!({ "id": "x", "cells": Vec::from_iter(cells.rows()), "regions": Vec::from_iter(puzzle.houses().geometry.regions()), "cages": cages })
}

#[test]
fn other_makers_links_are_read_when_we_hold_all_their_rules() {
    for puzzle in family() {
        let (theirs, page) = (pack(&f_puzzles(&puzzle).to_string()), pad(&puzzle).to_string());
        let short = page
            .replace("{}", "")
            .replace("\"cells\"", "ce")
            .replace("\"value\"", "v")
            .replace('"', "'");
        for link in [
            format!("https://www.f-puzzles.com/?load={theirs}"),
            format!("https://sudokupad.app/fpuzzles{}", theirs.replace('/', "%2F")),
            format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{theirs}"),
            format!("{PAD_ADDRESS}{}", pack(&page)),
            format!("https://sudokupad.app/ctc{}", pack(&short)),
        ] {
            assert_reads(&link, &[&puzzle]);
            assert_eq!(read(&link)[0].title.as_deref(), Some("T"));
        }
    }
}

#[test]
fn a_rule_in_a_link_is_named() {
    let with = |mut page: Value, key: &str, value: Value| {
        page[key] = value;
        pack(&page.to_string())
    };
    for (key, value, cause) in [
        ("clone", json!([{}]), "\"clone\""),
        ("line", json!([{ "lines": [["R1C1", "R1C2"]] }]), "a drawn line of no type"),
        (
            "arrow",
            json!([{ "cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R1C3"]] }]),
            "arrow on such cells",
        ),
        ("sandwichsum", json!([{ "cell": "R0C1" }]), "sandwichsum with no plain number"),
    ] {
        assert_refused(
            &format!("https://f-puzzles.com/?load={}", with(f_puzzles(&sudoku(1)), key, value)),
            cause,
        );
    }
    for (key, value, cause) in [
        ("lines", json!([{}]), "\"lines\""),
        (
            "cages",
            json!([{ "cells": [[0, 0], [1, 1]], "hidden": true, "unique": true }]),
            "a cage at r1c1",
        ),
        ("regions", json!([]), "no boxes"),
        ("regions", Value::Null, "no boxes"),
    ] {
        assert_refused(&format!("{PAD_ADDRESS}{}", with(pad(&sudoku(1)), key, value)), cause);
    }
}

#[test]
fn the_typed_constraints_of_f_puzzles_are_read() {
    for (key, value, names) in [
        ("antiking", json!(true), "the king's move rule"),
        ("diagonal+", json!(true), "the shaded area at r1c9"),
        (
            "xv",
            json!([{ "cells": ["R1C1", "R2C1"], "value": "V" }]),
            "the sum 5 between r1c1 and r2c1",
        ),
        (
            "sandwichsum",
            json!([{ "cell": "R3C0", "value": "0" }]),
            "the sandwich 0 from r3c1 to r3c9",
        ),
        (
            "negative",
            json!(["xv"]),
            "the rule that every sum of 10 is marked; the rule that every sum of 5 is marked",
        ),
        (
            "whispers",
            json!([{ "lines": [["R1C1", "R1C2", "R2C2", "R1C1"]] }]),
            "the whisper line from r1c1 to r1c2; the whisper line from r1c2 to r1c1",
        ),
    ] {
        let mut page = f_puzzles(&sudoku(1));
        page[key] = value;
        let board = read(&format!("https://f-puzzles.com/?load={}", pack(&page.to_string())))
            .remove(0)
            .board;
        assert_eq!(joined(board.clues.further.iter().map(|it| it.clue()), "; "), names);
    }
}

/// These IDs were made by the games themselves, which promise one answer.
#[test]
fn the_ids_of_towers_and_unequal_give_one_answer() {
    for (id, clues) in [
        ("4:2/1/3/2/1/3/2/2/2/3/3/1/3/1/2/2", 16),
        ("https://example.org/js/towers.html#5://////3/1/2//3/4//////3//,d3t", 7),
        ("Monday: 4:0D,0,0,0,0D,0,0U,0L,0,0,0,0,0,0,0,0UL,", 6),
        ("5a:0D,0D,0,0,0,0U,0UR,0L,2D,0,0RD,0L,0RD,0UL,0,0U,0RD,0UL,0,4,0,0U,0R,0L,0,", 14),
    ] {
        let board = read(id).remove(0).board;
        assert_eq!((board.kind.key, board.clues().len()), ("latin", clues), "{id}");
        assert!(board.verdict(&mut Budget::thorough()).is_unique(), "{id}");
    }
    assert_refused("4:2/1/3/2/1/3/2/2/2/3/3/1/3/1/2", "15 places for clues, not 16");
    assert_refused("3:0U,0,0,0,0,0,0,0,0,", "at r1c1");
}

/// The puzzle as each site's link, with these written rules and this stored answer.
fn with_prose(puzzle: &Puzzle, rules: &str, answer: &[u8]) -> [String; 2] {
    let (mut theirs, mut page) = (f_puzzles(puzzle), pad(puzzle));
    (theirs["ruleset"], theirs["solution"]) = (rules.into(), answer.into());
    page["metadata"] = json!({ "rules": [rules], "solution": joined(answer, "") });
    [
        format!("https://f-puzzles.com/?load={}", pack(&theirs.to_string())),
        format!("{PAD_ADDRESS}{}", pack(&page.to_string())),
    ]
}

#[test]
fn written_rules_are_left_unread_only_if_the_clues_alone_give_the_stored_answer() {
    let puzzle = sudoku(1);
    let answer = puzzle.solution().unwrap().values().to_vec();
    let loose = puzzle.without(&puzzle.clues()[..1]);
    let from_zero = Vec::from_iter(answer.iter().map(|digit| digit % 9));
    for rules in ["Adjacent cells may not sum to 5.", "Digits may repeat within a cage."] {
        for link in [with_prose(&puzzle, rules, &answer), with_prose(&puzzle, rules, &[])].concat()
        {
            assert_reads(&link, &[&puzzle]);
        }
        for link in
            [with_prose(&loose, rules, &answer), with_prose(&puzzle, rules, &from_zero)].concat()
        {
            assert_refused(&link, rules);
        }
    }
}

#[test]
fn a_field_that_says_yes_is_a_rule_however_it_is_spelt() {
    let grid = joined(given_rows(&sudoku(1), "0").concat(), "");
    let with = |field: &str| format!(r#"{{"grid": "{grid}", {field}}}"#);
    for field in [
        r#""antiknight": 1"#,
        r#""antiKing": 2"#,
        r#""fog": 1"#,
        r#""fog": "yes""#,
        r#""diagonal": "1""#,
    ] {
        assert_refused(&with(field), "may be a rule");
    }
    for field in
        [r#""antiknight": 0"#, r#""puzzleId": 1"#, r#""difficulty": 1"#, r#""clue_count": 24"#]
    {
        assert_reads(&with(field), &[&sudoku(1)]);
    }
}

#[test]
fn a_line_that_names_a_cell_is_no_title() {
    let rest = "3+ r2c1 r2c2\n4+ r3c1 r3c2";
    for line in ["1@ r1c1 r1c2", "1 modulo A1 A2", "r1c1 is odd"] {
        assert_refused(&format!("Calcudoku 3x3, sparse\n{line}\n{rest}"), "line 2");
    }
    assert_eq!(
        read(&format!("Calcudoku 3x3, sparse\nSheet A1\n{rest}"))[0].title.as_deref(),
        Some("Sheet A1")
    );
}

#[test]
fn a_comment_that_names_a_rule_is_a_title_only_above_a_heading() {
    let (puzzle, title) = (sudoku(1), "Anti-knight Sudoku");
    assert_refused(
        &format!("# {title}\n{}", joined(given_rows(&puzzle, ".").concat(), "")),
        "anti-knight",
    );
    let notes = Notes { title: Some(title.into()), ..Notes::default() };
    let ours = write(&puzzle, &notes, TextFormat::Text).unwrap();
    assert_reads(&ours, &[&puzzle]);
    assert_eq!(read(&ours)[0].title, notes.title);
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn no_published_link_is_judged_without_its_rule() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/corpus/f-puzzles.jsonl");
    let (mut typed, mut typed_and_read) = (0, 0);
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        typed += usize::from(known["typed_rules_suffice"] == true);
        match try_read(known["link"].as_str().unwrap()) {
            Ok(read) => {
                typed_and_read += usize::from(known["typed_rules_suffice"] == true);
                let verdict = read[0].board.verdict(&mut Budget::thorough());
                assert!(verdict.is_unique(), "{}", known["source"]);
                assert_eq!(json!(verdict.answers()[0].to_rows()), known["answer"]);
            }
            Err(why) => {
                assert!(known["typed_rules_suffice"] == false || why.contains("lacks"), "{why}")
            }
        }
    }
    assert!(10 * typed_and_read >= 9 * typed, "{typed_and_read} of {typed}");
}

#[test]
fn our_links_keep_clues_clear_and_can_be_played_above_9() {
    let page = |puzzle: &Puzzle| {
        let link = write(puzzle, &Notes::default(), TextFormat::Link).unwrap();
        assert_reads(&link, &[puzzle]);
        assert_eq!(link.ends_with("?setting-toolletter=1"), puzzle.size() > 9);
        unpack(&packed(&link).next().unwrap().1).unwrap()
    };
    let calcudoku = page(&generated(CALCUDOKU, &Options::new(10), 1));
    for part in [
        "\"unique\":false,\"outlineC\":\"#0000\"",
        "\"thickness\":6",
        "\"overlays\":[]",
        "hold Alt",
    ] {
        assert!(calcudoku.contains(part), "{part}");
    }
    let wide = page(&read(&format!("Sudoku 12x12\n{}", joined(1..=12, " ")))[0].board);
    assert!(wide.contains("{\"value\":9},{\"value\":\"A\"},{\"value\":\"B\"}"));
    assert!(!page(&sudoku(1)).contains("hold Alt"));
}

#[test]
fn killer_strings_are_read() {
    for seed in 0..6 {
        let puzzle = generated(KILLER, &Options { diagonals: seed == 0, ..Options::new(9) }, seed);
        let cages = cages(&puzzle);
        let cage_of =
            |cell| cages.iter().zip(0..).find(|(cage, _)| cage.0.contains(&cell)).unwrap();
        /// From a cell, and the cells, sum and number of its cage.
        type Entry<'a> = dyn Fn(Cell, &[Cell], i128, i128) -> String + 'a;
        let each =
            |entry: &Entry| {
                String::from_iter(Cell::all(9).map(|cell| {
                    entry(cell, &cage_of(cell).0.0, cage_of(cell).0.1, cage_of(cell).1)
                }))
            };
        let diagonals = if seed == 0 { "d" } else { "" };
        assert_reads(
            &format!(
                "3x3:{diagonals}:k:{}",
                each(&|_, _, sum, number| format!("{}:", 256 * sum + number))
            ),
            &[&puzzle],
        );
        let sumo_cue = each(&|cell, cells, sum, number| {
            let start = if cell == cells[0] { format!("={sum}") } else { format!("+{number}") };
            format!("{start}J{}", cell.row() / 3 * 3 + cell.col() / 3)
        });
        assert_reads(&format!("SumoCueV1{}{sumo_cue}", diagonals.to_uppercase()), &[&puzzle]);
    }
    let arrows = read(&format!(
        ">j<<<<<<<{}3<^^^^^^^",
        "j<<<<<<<<".repeat(7).replacen("j<<<<<<<<", "A<<<v>>>Z", 1)
    ));
    let sizes =
        Vec::from_iter(cages(&arrows[0].board).iter().map(|(cells, sum)| (cells.len(), *sum)));
    assert_eq!(sizes[..4], [(9, 45), (4, 10), (10, 45), (4, 35)]);
}

#[test]
fn solo_s_ids_give_its_rules() {
    let [plain, killer, jigsaw] =
        ["2x2xdb:a2e1b3a4c", "2x2k:p,aa____a_aa_baa__,6a6a4_8_9e2a5a", "4j:1o,l_12"]
            .map(|id| read(id).remove(0).board);
    assert_eq!(as_text(&given_rows(&plain, "."), "", "/"), ".2../...1/..3./4...");
    assert!(plain.houses().geometry.layout().has_diagonals);
    assert_eq!(cages(&killer).iter().map(|cage| cage.1).sum::<i128>(), 40);
    assert!(killer.kind == KILLER && killer.verdict(&mut Budget::thorough()).is_unique());
    assert!(jigsaw.houses().geometry.layout().is_jigsaw());
    assert_reads(
        "SAVEFILE:1:S\nGAME    :4:Solo\nCPARAMS :4:2x2x\nDESC    :9:a2e1b3a4c\nMOVE    :2:R0",
        &[&plain],
    );
    assert_refused("3x3db#1234", "a seed for Solo's generator");
    assert_refused("2x2:a2e1b3a4", "too few cells");
}

#[test]
fn puzz_link_s_kinds_and_spellings_are_read() {
    let doppelblock = read("https://puzz.link/p?doppelblock/4/4/g30120g3").remove(0).board;
    for text in [
        "http://pzv.jp/p.html?doppelblock_play/4/4/g30120g3",
        "https://puzz.link/p?type=player&doppelblock/4/4/g30120g3",
        "https://puzz.link/p?type=player&pzprv3/doppelblock/4/4/g30120g3",
        "https://puzz.link/p?type=player&pzprv3/doppelblock/4/4/._._3_0_1/2_._._._./0_._._._./._._._._./3_._._._.",
        "pzprv3\ndoppelblock\n4\n4\n. . 3 0 1\n2 # . . .\n0 . a1 . .\n. . . . .\n3 . . . .",
    ] {
        assert_reads(text, &[&doppelblock]);
    }
    assert_reads("https://puzz.link/p?sudoku/4/4/g2k1h3g4i", &[&read(".2.....1..3.4...")[0].board]);
    let factors = read("Calcudoku 3x3\na=6x b=18x c=2x\na a a\nb b c\nb b c").remove(0).board;
    assert_reads("https://puzz.link/p?factors/3/3/2gs06-122", &[&factors]);
}

#[test]
fn gauguin_s_saves_keep_their_digits_and_hidden_signs() {
    let options =
        Options { digits: (-2..=2).collect(), ops: Ops::only(Op::Add), ..Options::new(5) };
    let puzzle = generated(CALCUDOKU, &options, 1);
    let cage = |(cells, sum): (Vec<Cell>, i128)| {
        let action = if cells.len() == 1 { "ACTION_NONE" } else { "ACTION_ADD" };
        json!({ "action": action, "result": sum as i64, "cellNumbers": Vec::from_iter(cells.iter().map(|it| it.index(5))) })
    };
    let values = puzzle.houses().alphabet.rows(&puzzle.solution().unwrap()).concat();
    let save = json!({
        "cages": Vec::from_iter(cages(&puzzle).into_iter().map(cage)),
        "version": 3,
        "variant": { "gridSize": { "width": 5, "height": 5 }, "options": { "showOperators": false, "digitSetting": "FIRST_DIGIT_MINUS_TWO" } },
        "cells": Vec::from_iter(values.iter().map(|it| json!({ "value": it, "userValue": 1 }))),
    });
    assert_eq!(read(&save.to_string())[0].board, puzzle.with_signs_hidden(true));
    assert_refused(&save.to_string().replace("\"height\":5", "\"height\":4"), "5 by 4");
}

#[test]
fn sudoku_programs_files_give_the_givens_alone() {
    let (puzzle, other) = (sudoku(1), sudoku(2));
    let (rows, answer) = (given_rows(&puzzle, "."), answer_rows(&puzzle));
    let cells = || rows.concat().into_iter().zip(answer.concat());
    let each = |empty: &dyn Fn(&str) -> String, given: &dyn Fn(&str) -> String| {
        Vec::from_iter(
            cells().map(|(held, answer)| if held == "." { empty(&answer) } else { given(&held) }),
        )
    };
    let in_rows = |cells: Vec<String>| joined(cells.chunks(9).map(|row| row.join(" ")), "\n");
    let (grid, line) = (as_text(&rows, "", "\n"), |it| as_text(&given_rows(it, "0"), "", ""));
    let places = |digit: &str| "123456789".replace(|c: char| c.to_string() != digit, ".");
    let played = each(&|it| format!("{it}|0|1|"), &|it| format!("{it}|0|0|")).concat();
    for text in [
        format!("#AA. Setter\n#DGarden\n#LEasy\n{grid}"),
        format!("[Puzzle]\n{grid}\n[State]\n{}", grid.replacen('.', "1", 1)),
        in_rows(each(&|_| "259".into(), &str::to_owned)),
        in_rows(each(&|it| format!("u{it}"), &str::to_owned)),
        each(&|_| "12.4....9".into(), &places).concat(),
        format!(
            "<opensudoku version='2'><folder name='A'><game data='version: 3&#10;{played}'/></folder></opensudoku>"
        ),
        json!({ "name": "A", "grid": Vec::from_iter(grid.lines()) }).to_string(),
        json!({ "board": puzzle.clues.givens.to_rows() }).to_string(),
    ] {
        assert_reads(&text, &[&puzzle]);
    }
    let opened = files::read(format!("#AA. Setter\n#DGarden\n{grid}").into()).unwrap();
    let (_, notes) = opened.bank.entries[0].understood().unwrap();
    assert_eq!(
        [notes.title.as_deref(), notes.author.as_deref()],
        [Some("Garden"), Some("A. Setter")]
    );
    let games = format!(
        "<opensudoku><name>A &amp; B</name><game data='{}'/><game data='{}'/></opensudoku>",
        line(&puzzle),
        line(&other)
    );
    assert_reads(&games, &[&puzzle, &other]);
    assert_eq!(files::read(games.into()).unwrap().bank.title, "A & B");
}

#[test]
fn each_version_of_open_sudoku_s_cells_gives_the_givens_alone() {
    let puzzle = generated(SUDOKU, &Options::new(9), 1);
    for (version, marks) in [(3, "0|"), (4, "0|0|"), (5, "0|0|0|")] {
        let cell = |given: &Option<u8>| match given {
            Some(digit) => format!("{digit}|{marks}0|"),
            None => format!("5|{marks}1|"),
        };
        let cells = String::from_iter(puzzle.clues.givens.values().iter().map(cell));
        let game = format!("<game cells_data=\"version: {version}&#10;{cells}\"/>");
        assert_reads(&format!("<opensudoku version=\"3\">{game}</opensudoku>"), &[&puzzle]);
    }
}
