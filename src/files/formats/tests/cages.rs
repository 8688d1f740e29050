//! Each family against writers of its dialects that share no code with the readers.

use super::*;
use crate::engine::latin::sample;
use crate::engine::{Board, Cage, Draft, Op, Signs, Transform};
use crate::setter::partition::ablation::random_cut;

const SMALL: &str = "3:_baa_3a,a5m6s1s1";

/// Random cuts as they print: with no answer, and no knowledge of a hidden sign.
fn boards(sizes: std::ops::RangeInclusive<usize>, count: u64, has_switches: bool) -> Vec<Board> {
    let board = |seed| {
        let rng = &mut Rng::new(seed);
        let size = sizes.start() + seed as usize % sizes.clone().count();
        let options = Options {
            max_cage: 2 + rng.below(5),
            long_minus_divide: has_switches && rng.chance(1, 3),
            signs: if has_switches && rng.chance(1, 3) { Signs::Hidden } else { Signs::Shown },
            ..Options::new(size)
        };
        let cut = random_cut(&sample(size, rng), &options, rng);
        let printed = |cage: &Cage| Cage::new(cage.cells.clone(), cage.printed_op(), cage.target);
        let cages = cut.cages().iter().map(printed).collect();
        cut.without_draft().with_cages(cages)
    };
    (0..count).map(board).collect()
}

#[track_caller]
fn read_boards(text: &str) -> Vec<Board> {
    read(text).into_iter().map(|imported| imported.concrete()).collect()
}

#[test]
fn the_worked_keen_id_has_the_right_cages() {
    let board = read_boards(SMALL).remove(0);
    let expected = "Calcudoku 3x3\na=5+ b=6x c=1- d=1-\na b b\na a c\nd d c";
    assert_eq!(written(&board, TextFormat::Text).unwrap(), expected);
    assert_eq!(written(&board, TextFormat::Keen).unwrap(), SMALL);
}

#[test]
fn a_long_gap_is_written_as_keen_reads_it() {
    let row = |row| Cage::new((0..6).map(|col| Cell::new(row, col)), Some(Op::Add), Some(21));
    let board = Board::calcudoku(6, (0..6).map(row).collect());
    let id = format!("6:ye_30,{}", "a21".repeat(6));
    assert_eq!(written(&board, TextFormat::Keen).unwrap(), id);
    assert_eq!(read_boards(&id), [board]);
}

#[test]
fn keen_ids_read_back() {
    for board in boards(3..=9, 700, false) {
        assert_eq!(read_boards(&written(&board, TextFormat::Keen).unwrap()), [board]);
    }
}

#[test]
fn keen_ids_are_found_however_they_are_passed_on() {
    for text in [
        "3DEM:_BAA_3A,A5M6S1S1",
        " 3 : _baa_3a , a5 m6 s1 s1 ",
        "3:_baa_3a,a5m6s1 s1",
        "\"3:_baa_3a\";\"a5m6s1s1\";easy",
        "3:_baa_3a\ta5m6s1s1",
        r"3:\_baa\_3a,a5m6s1s1",
        "3:_baa_3a,a5m6s1s1,remarks",
        "Try \"3de:_baa___a,a5m6s1s1\", it takes 2 minutes.",
        "<https://example.org/js/keen.html#3%3A_baa_3a%2Ca5m6s1s1>",
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Keen\n\
         PARAMS  :3:6dn\nCPARAMS :3:3de\nDESC    :16:_baa_3a,a5m6s1s1\nMOVE    :6:R0,0,1",
    ] {
        assert_eq!(read_boards(text), read_boards(SMALL), "{text}");
    }
}

#[test]
fn keen_refuses_what_it_cannot_hold_and_the_link_goes_elsewhere() {
    for (text, why) in [
        ("a=6? b=12+\na a a\nb b b\nb b b", "cannot hide a sign"),
        ("a=0- b=12+\na a a\nb b b\nb b b", "no minus or divide on more than two cells"),
        ("a=536870912x b=12+\na a a\nb b b\nb b b", "no target of 536870912 or more"),
        ("Calcudoku 2x2\na=1 b=5+\na b\nb b", "sizes 3 to 9, not 2"),
    ] {
        let board = read_boards(text).remove(0);
        assert!(written(&board, TextFormat::Keen).unwrap_err().contains(why), "{text}");
        assert!(
            written(&board, TextFormat::Link).unwrap().starts_with("https://sudokupad.app/scl")
        );
    }
}

#[test]
fn our_text_reads_back_alone_and_in_a_row() {
    let boards = boards(3..=16, 140, true);
    let texts =
        Vec::from_iter(boards.iter().map(|board| written(board, TextFormat::Text).unwrap()));
    assert_eq!(read_boards(&texts.join("\n\n")), boards);
    assert!(read(&texts.join("\n")).iter().all(|imported| imported.warnings.is_empty()));
}

#[test]
fn our_links_read_back() {
    let notes = Notes {
        title: Some("\"A\" & <b>, 題".into()),
        author: Some("Z".into()),
        ..Notes::default()
    };
    for board in boards(3..=12, 30, true) {
        let link = write(&board.puzzle(), &notes, TextFormat::Link).unwrap();
        assert!(link.is_ascii() && !link.contains([' ', '"', '<', '&']));
        let imported = read(&link).remove(0);
        assert_eq!(imported.board.clues(), board.clues());
        if link.contains("sudokupad") {
            assert_eq!((imported.concrete(), &imported.title), (board, &notes.title));
            assert!(fault(&link[..link.len() - 40]).contains("damaged or cut short"));
        }
    }
}

fn any_sign(cage: &Cage, given: &'static str, rng: &mut Rng) -> &'static str {
    let spellings: &[&str] = match cage.op {
        None => &[given],
        Some(Op::Add) => &["+", "add"],
        Some(Op::Subtract) => &["-", "−", "–", "Sub"],
        Some(Op::Multiply) => &["x", "X", "*", "×", "mult"],
        Some(Op::Divide) => &["/", ":", "÷", "DIV"],
        Some(other) => unreachable!("the plain forms have no {other:?}"),
    };
    rng.pick(spellings).unwrap()
}

/// One cage a line, in a random order and a random dialect.
fn as_list(board: &Board, rng: &mut Rng) -> String {
    let (naming, layout, size) = (rng.below(7), rng.below(4), board.rules.size());
    let name = |cell: &Cell| {
        let (row, col) = (cell.row(), cell.col());
        match naming {
            0 => format!("{}{}", char::from(b'A' + row as u8), col + 1),
            1 => format!("{}{}", char::from(b'a' + col as u8), row + 1),
            2 => format!("R{}C{}", row + 1, col + 1),
            3 => format!("({row}, {col})"),
            4 => format!("{},{}", row + 1, col + 1),
            5 => format!("{}", row * size + col),
            _ => format!("{}", row * size + col + 1),
        }
    };
    let given = rng.pick(&["!", "="]).unwrap();
    let mut lines = Vec::from_iter(board.cages().iter().map(|cage| {
        let cells =
            Vec::from_iter(cage.cells.iter().map(name)).join(if naming > 4 { "," } else { " " });
        let (target, sign) = (cage.target.unwrap(), any_sign(cage, given, rng));
        match layout {
            0 => format!("{target}{sign} {cells}"),
            1 => format!("{sign}\t{target}\t{cells}"),
            2 => format!("  {target} {sign}  {cells} # a cage"),
            _ if cage.is_given() => format!("{target} {sign} {cells}"),
            _ => format!("[{cells}] '{sign}' {target}"),
        }
    }));
    rng.shuffle(&mut lines);
    let heading = if naming == 1 { format!("{size}\n") } else { String::new() };
    heading + &lines.join(rng.pick(&["\n", "\n\n"]).unwrap())
}

#[test]
fn cage_lists_read_in_every_dialect() {
    for (board, seed) in boards(4..=12, 600, false).into_iter().zip(0..) {
        let text = as_list(&board, &mut Rng::new(seed));
        assert_eq!(
            read_boards(&format!("{text}\n\nAgain\n{text}")),
            [board.clone(), board],
            "{text}"
        );
    }
}

/// A map and a table, in either order and a random dialect.
fn as_map(board: &Board, rng: &mut Rng) -> String {
    let letters = Vec::from_iter(('a'..='z').chain('A'..='Z'));
    let (is_numbered, layout) = (board.cages().len() > 52 || rng.chance(1, 3), rng.below(4));
    let label = |index: usize| if is_numbered { index.to_string() } else { letters[index].into() };
    let gap = if is_numbered { " " } else { rng.pick(&["", " ", "\t", ", "]).unwrap() };
    let owners = board.owners().map(|owner| label(owner.unwrap()));
    let map = Vec::from_iter(owners.rows().map(|row| row.join(gap))).join("\n");
    let clues = Vec::from_iter(board.cages().iter().enumerate().map(|(index, cage)| {
        let (label, target, sign) = (label(index), cage.target.unwrap(), any_sign(cage, "", rng));
        match layout {
            0 => format!("{label}={target}{sign}"),
            1 => format!("{label} {target}{sign}"),
            2 => format!("{label} {sign} {target}"),
            _ => format!("{label} = {target} {sign}"),
        }
    }));
    let mut parts = [map, clues.join(if layout == 0 { " " } else { "\n" })];
    rng.shuffle(&mut parts);
    parts.join(rng.pick(&["\n", "\n\n"]).unwrap())
}

#[test]
fn label_maps_read_in_every_dialect() {
    for (board, seed) in boards(4..=12, 600, false).into_iter().zip(0..) {
        let text = as_map(&board, &mut Rng::new(seed));
        assert_eq!(
            read_boards(&format!("{text}\n\n# Again\n{text}")),
            [board.clone(), board],
            "{text}"
        );
    }
}

#[test]
fn json_lists_of_cages_read_from_zero_or_one() {
    for (board, seed) in boards(3..=9, 100, false).into_iter().zip(0..) {
        let (rng, base) = (&mut Rng::new(seed), seed as usize % 2);
        let cages = Vec::from_iter(board.cages().iter().map(|cage| {
            let cells = cage.cells.iter().map(|cell| [cell.row() + base, cell.col() + base]);
            let (cells, sign) = (Vec::from_iter(cells), any_sign(cage, "", rng));
            serde_json::json!({ "cells": cells, "operation": sign, "value": cage.target })
        }));
        let text = match rng.chance(1, 2) {
            true => serde_json::json!({ "size": board.rules.size(), "cages": cages }),
            false => cages.into(),
        };
        assert_eq!(read_boards(&format!("{text:#}")), [board]);
    }
}

#[test]
fn json_cages_may_have_notes_givens_and_an_answer_beside_them() {
    let rows = (0..4).map(
        |row| serde_json::json!({ "sum": 10, "cells": [[row, 0], [row, 1], [row, 2], [row, 3]] }),
    );
    let answer = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
    let grid = [[1, 0, 0, 0], [0; 4], [0; 4], [0; 4]];
    let mut json = serde_json::json!({ "id": 7, "level": "easy", "grid": grid, "solution": answer, "cages": Vec::from_iter(rows) });
    let board = read(&json.to_string()).remove(0).board;
    assert_eq!((board.kind, board.given_count(), board.solution().is_some()), (KILLER, 1, true));
    json["regions"] = serde_json::json!(grid);
    assert_refused(&json.to_string(), "the field \"regions\" may be a rule");
}

#[test]
fn bullets_and_item_numbers_are_no_part_of_a_clue() {
    let list = ["5+ A1 B1 B2", "6✕ A2 A3", "1- B3 C3", "- 1 C1 C2"];
    for mark in ["- ", "* ", "•\t", "#. ", "#) ", "Cage #: "] {
        let item =
            |(line, number): (&str, u8)| mark.replace('#', &number.to_string()) + line + "\n";
        let text = String::from_iter(list.into_iter().zip(1..).map(item));
        assert_eq!(read_boards(&text), read_boards(SMALL), "{text}");
    }
    for table in ["- a: 5+\n- b: 6x\n- c: 1-\n- d: 1-", "a) 5+\nb) 6x\nc. 1-\nd. 1-"] {
        assert_eq!(read_boards(&format!("No. 12\nabb\naac\nddc\n{table}")), read_boards(SMALL));
    }
}

#[test]
fn a_bullet_is_not_the_sign_of_a_cage_that_has_none() {
    let meant = read_boards("5+ A1 B1 B2\n6? A2 A3\n1- B3 C3\n1- C1 C2").remove(0);
    for bullet in ["-", "*"] {
        let text = "# 6 A2 A3\n# 5+ A1 B1 B2\n# 1- B3 C3\n# 1- C1 C2".replace('#', bullet);
        let imported = read(&text).remove(0);
        assert_eq!(imported.concrete(), meant, "{text}");
        assert!(imported.warnings.iter().any(|reading| reading.contains("hidden sign")));
    }
}

#[test]
fn a_comma_groups_thousands_only_where_it_cannot_part_two_numbers() {
    let meant = read_boards("3:_baa_3a,m1296m6s1s1");
    for text in [
        "1,296x A1,B1,B2\n6x A2 A3\n1- B3 C3\n1- C1 C2",
        "A1 B1 B2 = 1,296×\n6x A2 A3\n1- B3 C3\n1- C1 C2",
        "a=1,296x,b=6x,c=1-,d=1-\nabb\naac\nddc",
    ] {
        assert_eq!(read_boards(text), meant, "{text}");
    }
    let numbered = "1,4,5,296x\n2,3,6x\n6,9,1-\n7,8,1-";
    assert_eq!(read_boards(numbered), read_boards("3:_baa_3a,m296m6s1s1"));
}

#[test]
fn json_cages_may_have_names_and_cells_with_fields() {
    let text = r#"[{"id": 7, "cells": [{"row": 0, "col": 0}, {"x": 1, "y": 0}], "op": "+", "target": 3},
        {"cells": [{"r": 1, "c": 0}, {"r": 1, "c": 1}], "op": "*", "target": 2}]"#;
    assert_eq!(read_boards(text), read_boards("3+ A1 A2; 2x B1 B2"));
    assert!(fault(&text.replace("\"x\"", "\"z\"")).starts_with("line 1: unknown field `z`"));
}

#[test]
fn the_reading_of_letters_is_said_and_the_other_is_its_transpose() {
    let cages = "5+ A1 B1 B2\n6x A2 A3\n1- B3 C3\n1- C1 C2";
    let [rows, columns] = [cages.into(), format!("3\n{cages}")].map(|text| read(&text).remove(0));
    assert_eq!(rows.concrete(), read_boards(SMALL)[0]);
    assert_eq!(columns.board.transformed(Transform::Transpose), rows.board);
    assert!(rows.warnings[0].contains("row B") && columns.warnings[0].contains("column B"));
}

#[test]
fn a_map_may_hold_givens_or_stand_alone() {
    let with_given = read(".KK \"Monday\"\n1BB\nAAC\nDDC\n\na 4+\nb 6x\nc 1-\nd 1-").remove(0);
    assert_eq!(
        with_given.concrete(),
        read_boards("1 A1; 6x A2 A3; 4+ B1 B2; 1- B3 C3; 1- C1 C2")[0]
    );
    assert_eq!(with_given.title.as_deref(), Some("Monday"));
    let shapes = read_boards("abb\naac\nddc").remove(0);
    assert_eq!(Vec::from_iter(shapes.cages().iter().map(|cage| cage.target)), [None; 4]);
    assert_eq!(shapes.draft, Draft::empty(3));
}

#[test]
fn a_line_that_is_passed_over_is_reported() {
    let imported = read(&format!("No repeats in a cage\nSunday\n{SMALL}")).remove(0);
    assert_eq!(imported.title.as_deref(), Some("Sunday"));
    assert_eq!(imported.warnings, ["Line 1, \"No repeats in a cage\", was not read."]);
}

#[test]
fn faults_name_the_line_and_the_cell() {
    for (text, expected) in [
        ("3 baa 3a,a5m6s1s1\n3:_baa_3a,a5m6s1s1", "line 1: a Keen ID starts with"),
        ("6dn#12345", "line 1: this is a seed"),
        ("\n3:_baa_3a,a5m6s1", "line 2: the cage at r3c1 has no clue"),
        ("3:_baa_3a,s5m6s1s1", "line 1: s is for two cells, but the cage at r1c1 has 3"),
        ("3:_99999999999,a1", "line 1: the game ID has too many walls"),
        ("3:_baa_3a,a5m6s1s1\n3;_baa_3a,a5m6s1s1", "line 2: a Keen ID starts with"),
        ("SAVEFILE:1:x\nGAME    :3:Net", "line 2: this is a saved game of \"Net\""),
        ("5+ A1 B1 B2\n6x A2 A3\n1- B3 B2\n1- C1 C2", "line 3: B2 is also in the cage on line 1"),
        ("5+ A1 B1 B2\n6x A2 A9\n1- B3 C3\n1- C1 C2", "line 2: A9 is outside a 3x3 board"),
        ("5+ A1 B1 B2\n6@ A2 A3\n1- B3 C3\n1- C1 C2", "line 2: \"@\" is no number, sign or cell"),
        ("5+ A1 B1 B2\n1- B3 C3\n1- C1 C2", "no cage holds r1c2 and r1c3"),
        ("5+ 1,4,5\n6x 2,9\n1- 3,6\n1- 7,8", "line 2: r1c2 and r3c3 are one cage, but do not join"),
        ("a=5+ b=6x c=1-\nabb\naac\nddc", "line 4: the label \"d\" at r3c1 has no clue"),
        ("a=5+ b=6x c=1- d=1- e=2\nabb\naac\nddc", "line 1: the label \"e\" is not in the map"),
        ("a=5+ b=6x c=1- d=1-\nabb\naa\nddc", "line 3: the map is 3 wide, but row 2 has 2 labels"),
        ("a=5+ b=6x c=1-\nd=one-\nabb\naac\nddc", "line 5: the label \"d\" at r3c1 has no clue"),
        ("a=5+ b=6@ c=1- d=1-\nabb\naac\nddc", "line 1: \"@ c=1- d=1-\" is not a label"),
        ("Calcudoku 3x3, modulo\na=18+\naaa\naaa\naaa", "line 1: unknown rule \"modulo\""),
        ("[\n{\"cells\":[[0,0]],\"target\":1,\"killer\":true}]", "line 2: unknown field `killer`"),
    ] {
        assert!(fault(text).contains(expected), "{text}\ngave {}", fault(text));
    }
}

#[test]
fn the_grids_of_other_genres_are_not_claimed() {
    for text in
        ["1234\n3412\n2143\n4321", "1 2 - 4\n- - 1 2\n2 x 4 3\n4 3 2 -", "1xx4\nxx12\n2143\n4x21"]
    {
        assert!(try_read(text).iter().flatten().all(|it| it.board.kind == SUDOKU), "{text}");
    }
}

#[test]
fn a_bar_that_ends_a_target_is_bitwise_or_and_any_other_is_punctuation() {
    let bars_in = |text: &str| {
        let cages = &read(text)[0].board.clues.cages;
        cages.iter().filter(|cage| cage.op == Some(Op::Or)).count()
    };
    for (text, signs) in [
        ("a=5+ b=6x c=1- d=3|\nabb\naac\nddc", 1),
        ("a=5+ b=3| c=1- d=3|\nabb\naac\nddc", 2),
        ("5+ A1 B1 B2\n6x A2 A3\n1- B3 C3\n3| C1 C2", 1),
        ("A1 B1 B2 5+\nA2 A3 6x\nB3 C3 1-\nC1 C2 3|", 1),
        ("a=5|b=6|c=1|d=1\nabb\naac\nddc", 0),
        ("5 | A1 B1 B2\n6 | A2 A3\n1 | B3 C3\n1 | C1 C2", 0),
        ("5| + A1 B1 B2\n6| x A2 A3\n1| - B3 C3\n1| - C1 C2", 0),
        ("9| A1 A2 A3 B1 B2\n9| B3 C1 C2 C3", 0),
    ] {
        assert_eq!(bars_in(text), signs, "{text}");
    }
}
