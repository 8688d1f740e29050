//! Grids and cages as spreadsheets and Markdown hold them.

use super::blocks::{self, Rows};
use super::*;

fn blank(width: usize) -> Vec<String> {
    vec![String::new(); width]
}

/// The grids down a sheet, with margins, empty rows, and titles or labels by chance.
fn sheet(grids: &[Rows], has_labels: bool, rng: &mut Rng) -> String {
    let (size, left, right) =
        (grids[0].len(), rng.below(3) + usize::from(has_labels), rng.below(2));
    let (width, has_titles, mut rows) = (left + size + right, rng.chance(1, 2), Rows::new());
    for grid in grids {
        rows.extend(has_titles.then(|| [vec!["Week three".into()], blank(width - 1)].concat()));
        rows.extend(vec![blank(width); rng.below(3)]);
        let letters = (0..size).map(|col| crate::engine::letters(col).to_uppercase());
        rows.extend(has_labels.then(|| [blank(left), letters.collect(), blank(right)].concat()));
        for (number, row) in grid.iter().enumerate() {
            let mut margin = blank(left);
            margin
                .last_mut()
                .filter(|_| has_labels)
                .into_iter()
                .for_each(|it| *it = (number + 1).to_string());
            rows.push([margin, row.clone(), blank(right)].concat());
        }
    }
    let quote = rng.pick(&["", "\""]).unwrap();
    rows.iter_mut().flatten().for_each(|field| *field = format!("{quote}{field}{quote}"));
    as_text(&rows, rng.pick(&[",", ";", "\t"]).unwrap(), rng.pick(&["\n", "\r\n"]).unwrap())
}

#[test]
fn a_sudoku_is_found_in_a_sheet_or_the_doubt_is_named() {
    let mut doubts = 0;
    for seed in 0..300 {
        let (rng, options) = (&mut Rng::new(seed), Options::new([9, 9, 6][seed as usize % 3]));
        let [a, b] = [seed, seed + 1000].map(|seed| generated(SUDOKU, &options, seed));
        let text = sheet(&[given_rows(&a, ""), given_rows(&b, "")], rng.chance(1, 4), rng);
        match try_read(&text) {
            Err(why) if why.contains("not clear which of the empty rows") => doubts += 1,
            _ => assert_reads(&text, &[&a, &b]),
        }
    }
    assert!(doubts < 30, "{doubts}");
}

#[test]
fn a_doppelblock_in_a_sheet_is_no_sudoku() {
    for seed in 0..100 {
        let (rng, size) = (&mut Rng::new(seed), 4 + seed as usize % 5);
        let puzzle = generated(
            DOPPELBLOCK,
            &Options { max_givens: Some(size / 4), ..Options::new(size) },
            seed,
        );
        let mut rows = vec![blank(size + 1); size + 1];
        for clue in puzzle.clues() {
            let (row, col) = match clue.position {
                crate::engine::CluePosition::Row(row) => (row + 1, 0),
                crate::engine::CluePosition::Column(col) => (0, col + 1),
                crate::engine::CluePosition::Cell(cell) => (cell.row() + 1, cell.col() + 1),
            };
            rows[row][col] = clue.kind.to_string();
        }
        assert_reads(&sheet(&[rows.clone(), rows.clone()], false, rng), &[&puzzle, &puzzle]);
        rows.iter_mut().flatten().filter(|it| it.is_empty()).for_each(|it| *it = ".".into());
        assert_reads(&as_text(&rows, " ", "\n"), &[&puzzle]);
    }
}

#[test]
fn drawn_cells_and_typed_labels_are_read() {
    for seed in 0..40 {
        let puzzle = generated(SUDOKU, &Options::new(9), seed);
        let rows = given_rows(&puzzle, " ");
        let rule = "|---".repeat(9) + "|";
        let body = format!("| {} |", as_text(&rows, " | ", " |\n| "));
        let numbered = given_rows(&puzzle, ".")
            .into_iter()
            .zip(1..)
            .map(|(row, it)| format!("{it} | {}", row.join(" ")));
        for text in [
            format!("{}|\n{rule}\n{body}", "|   ".repeat(9)),
            format!("| {} |\n{rule}\n{body}", joined(1..=9, " | ")),
            format!("┌───┐\n│ {} │\n└───┘", as_text(&rows, " │ ", " │\n├───┤\n│ ")),
            format!("    {}\n{}", joined(1..=9, " "), joined(numbered, "\n")),
        ] {
            assert_reads(&text, &[&puzzle]);
        }
    }
}

#[test]
fn a_table_of_cages_is_read_by_its_header() {
    for seed in 0..20 {
        let puzzle = generated(CALCUDOKU, &Options::new(4 + seed as usize % 5), seed);
        /// From a cage's number, clue and cells.
        type Row<'a> = dyn Fn(usize, &str, &str, &[Cell]) -> String + 'a;
        let table = |row: &Row| {
            let rows = puzzle.clues().into_iter().zip(1..).map(|(clue, number)| {
                let printed = clue.kind.to_string();
                let target = printed.trim_end_matches(|c: char| !c.is_ascii_digit());
                row(number, target, &printed[target.len()..], &clue.cells)
            });
            joined(rows, "\n")
        };
        for text in [
            format!(
                "Cage,Target,Op,Cells\n{}",
                table(&|n, target, op, cells| format!(
                    "{n},{target},{op},\"{}\"",
                    joined(cells, ",")
                ))
            ),
            format!(
                "Mine;;\ncells;sign;result\n{}\n;;",
                table(&|_, target, op, cells| format!("{};'{op};{target}", joined(cells, " ")))
            ),
            format!(
                "id,clue,cells\n{}",
                table(&|n, target, op, cells| format!("{n},{target}{op},{}", joined(cells, ",")))
            ),
            format!(
                "| # | Clue | Cells |\n|--|--|--|\n{}",
                table(&|n, target, op, cells| format!(
                    "| {n} | {target}{op} | {} |",
                    joined(cells, ", ")
                ))
            ),
        ] {
            assert_reads(&text, &[&puzzle]);
        }
    }
    assert_refused(
        "target,distinct,cells\n6,yes,1 2 3 4",
        "line 2: \"yes\" is in a column that we do not know",
    );
}

#[test]
fn decimal_points_are_no_digits_and_a_formula_s_error_is_no_comment() {
    assert_reads("1.0,,,\n,,2.0,\n,3.0,,\n,,,4.0", &[&read("1...\n..2.\n.3..\n...4")[0].board]);
    let line = "1.......2".repeat(9);
    let opened = crate::files::read(format!("#N/A,{line}\n{line}").into()).unwrap();
    assert_eq!(opened.bank.entries.len(), 2);
}

fn side_by_side(left: &Rows, right: &Rows) -> Rows {
    let row =
        |rows: &Rows, at: usize| rows.get(at).cloned().unwrap_or_else(|| blank(rows[0].len()));
    (0..left.len().max(right.len()))
        .map(|at| [row(left, at), blank(1), row(right, at)].concat())
        .collect()
}

#[test]
fn a_grid_is_found_whatever_stands_around_it_or_inside() {
    let (mut doubts, mut tried) = (0, 0);
    for seed in 0..80 {
        let size = [9, 9, 6, 4][seed as usize % 4];
        let [a, b] = [seed, seed + 100].map(|it| generated(SUDOKU, &Options::new(size), it));
        let (rows, shape) = (given_rows(&a, ""), a.houses().geometry.box_shape().unwrap());
        let gap = [",", ";", "\t"][seed as usize % 3];
        let saved = |rows: &Rows| as_text(rows, gap, "\n") + "\n";
        let apart =
            |row: &Vec<String>| Vec::from_iter(row.chunks(shape.width)).join(&String::new());
        let spaced = Rows::from_iter(rows.iter().map(apart));
        let spaced = Vec::from_iter(spaced.chunks(shape.height)).join(&blank(spaced[0].len()));
        let notes = vec![vec!["Easy one".into()], blank(1), vec!["by Ada".into()]];
        let trimmed =
            saved(&rows).lines().map(|it| it.trim_end_matches(gap).to_owned() + "\n").collect();
        let numbers = format!("{}\n", joined(seed % 2..seed % 2 + size as u64, gap));
        let mut texts: Vec<(String, Vec<&Puzzle>)> = vec![
            (saved(&side_by_side(&rows, &answer_rows(&a))), vec![&a]),
            (saved(&side_by_side(&rows, &given_rows(&b, ""))), vec![&a, &b]),
            (saved(&side_by_side(&rows, &notes)), vec![&a]),
            (saved(&side_by_side(&notes, &rows)), vec![&a]),
            (saved(&spaced), vec![&a]),
            (numbers + &saved(&given_rows(&a, "0")), vec![&a]),
            (as_text(&side_by_side(&given_rows(&a, "."), &answer_rows(&a)), " ", "\n"), vec![&a]),
        ];
        texts.extend((size == 9).then_some((trimmed, vec![&a])));
        for (text, puzzles) in texts {
            tried += 1;
            match try_read(&text) {
                Err(why) if why.contains("not clear which of the empty rows") => doubts += 1,
                _ => assert_reads(&text, &puzzles),
            }
        }
    }
    assert!(20 * doubts < tried, "{doubts} of {tried}");
}

#[test]
fn a_markdown_table_may_start_or_end_with_an_empty_row() {
    for empty_row in [0, 8] {
        let mut board = Board::of(generated(SUDOKU, &Options::new(9), 3));
        (0..9).for_each(|col| board.clues.givens[Cell::new(empty_row, col)] = None);
        let body = format!("| {} |", as_text(&given_rows(&board.puzzle(), " "), " | ", " |\n| "));
        for header in ["|   ".repeat(9) + "|", format!("| {} |", joined(1..=9, " | "))] {
            assert_reads(&format!("{header}\n{}|\n{body}\n", "|---".repeat(9)), &[&board.puzzle()]);
        }
    }
}

#[test]
fn a_map_may_have_its_clues_in_columns_beside_it_or_below() {
    for seed in 0..40 {
        let puzzle = generated(CALCUDOKU, &Options::new(4 + seed as usize % 6), seed);
        let label =
            |at| if seed % 2 == 0 { crate::engine::letters(at) } else { (at + 1).to_string() };
        let map = blocks::cage_map(&puzzle, label);
        let clues = blocks::printed(&puzzle).into_iter().enumerate();
        let clues = Rows::from_iter(clues.map(|(at, clue)| vec![label(at), clue]));
        let padded = clues.iter().map(|row| [row.clone(), blank(map.len() - 2)].concat());
        let below = [map.clone(), vec![blank(map.len())], padded.collect()].concat();
        for rows in [side_by_side(&map, &clues), side_by_side(&clues, &map), below] {
            assert_reads(&as_text(&rows, ",", "\n"), &[&puzzle]);
        }
    }
}

#[test]
fn a_formula_s_error_or_a_word_in_a_grid_is_named() {
    for (col, word) in [(0, "#REF!"), (4, "#DIV/0!"), (8, "five")] {
        let mut rows = given_rows(&generated(SUDOKU, &Options::new(9), 1), "");
        rows[4][col] = word.into();
        let why = fault(&as_text(&rows, ",", "\n"));
        assert!(why.starts_with(&format!("line 5: r5c{}", col + 1)) && why.contains(word), "{why}");
    }
}

#[test]
fn a_stray_empty_row_does_not_make_a_larger_board() {
    let mut rows = answer_rows(&generated(SUDOKU, &Options::new(9), 1));
    (0..9).for_each(|at| rows[at][at].clear());
    rows.insert(2, blank(9));
    rows.iter_mut().for_each(|row| row.extend(blank(2)));
    assert_refused(&as_text(&rows, ",", "\n"), "line 1: the digits run to 9");
}
