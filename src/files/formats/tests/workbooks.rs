//! Workbooks, and files that hold no text.

use super::blocks::Rows;
use super::packed::{ods, xlsx, zipped};
use super::*;
use crate::engine::letters;

/// With its first cell so many rows down and columns across.
fn xlsx_rows(rows: &Rows, offset: usize) -> String {
    let row = |(row, number): (&Vec<String>, usize)| {
        let filled = row.iter().zip(offset..).filter(|(field, _)| !field.is_empty());
        let cells = filled.map(|(field, col)| {
            let kind = if field.parse::<f64>().is_ok() { "n" } else { "str" };
            format!(
                r#"<c r="{}{number}" t="{kind}"><v>{field}</v></c>"#,
                letters(col).to_uppercase()
            )
        });
        format!(r#"<row r="{number}">{}</row>"#, String::from_iter(cells))
    };
    rows.iter().zip(offset + 1..).map(row).collect()
}

fn ods_cell(field: &str, repeats: usize) -> String {
    let value = if field.is_empty() {
        "".into()
    } else {
        format!(r#"office:value-type="float" office:value="{field}""#)
    };
    format!(r#"<table:table-cell table:number-columns-repeated="{repeats}" {value}/>"#)
}

fn clues_in(bytes: Vec<u8>) -> Vec<Vec<crate::engine::Clue>> {
    let bank = files::read(bytes).unwrap().bank;
    bank.entries.iter().map(|it| it.puzzle().unwrap().clues()).collect()
}

fn refusal(bytes: Vec<u8>) -> String {
    files::read(bytes).unwrap_err().to_string()
}

#[test]
fn a_grid_is_found_in_each_kind_of_workbook() {
    let mut doubts = 0;
    for seed in 0..60 {
        let puzzle = generated(SUDOKU, &Options::new([9, 6, 8][seed as usize % 3]), seed);
        let rows = given_rows(&puzzle, "");
        // A workbook does not say where a grid with an empty edge ends.
        if files::read(xlsx(&[("A", xlsx_rows(&rows, 0))]))
            .is_err_and(|it| it.to_string().contains("not clear"))
        {
            doubts += 1;
            continue;
        }
        assert_eq!(clues_in(xlsx(&[("Sheet1", xlsx_rows(&rows, 0))])), [puzzle.clues()], "{seed}");
        let row = |row: &Vec<String>| {
            let cells = row.chunk_by(String::eq).map(|run| ods_cell(&run[0], run.len()));
            format!(
                "<table:table-row>{}{}</table:table-row>",
                String::from_iter(cells),
                ods_cell("", 1000)
            )
        };
        assert_eq!(
            clues_in(ods(&String::from_iter(rows.iter().map(row)))),
            [puzzle.clues()],
            "{seed}"
        );
    }
    assert!(doubts < 4, "{doubts}");
    let old = include_bytes!("../../../../tests/fixtures/sheet.xls");
    assert_eq!(clues_in(old.into()), [read("1...\n..2.\n.3..\n...4")[0].board.clues()]);
}

#[test]
fn sheets_are_read_in_order_under_their_names() {
    let [a, b] = [1, 2].map(|seed| generated(SUDOKU, &Options::new(9), seed));
    let sheet = |puzzle| xlsx_rows(&given_rows(puzzle, "0"), 2);
    let book = xlsx(&[("Monday", sheet(&a)), ("Empty", "".into()), ("Sheet3", sheet(&b))]);
    let opened = files::read(book.clone()).unwrap();
    let titles = opened.bank.entries.iter().map(|it| it.understood().unwrap().1.title.as_deref());
    assert_eq!(Vec::from_iter(titles), [Some("Monday"), None]);
    assert!(opened.warnings[0].contains("\"Sheet3\" is line 16"), "{:?}", opened.warnings);
    assert_eq!(clues_in(book), [a.clues(), b.clues()]);
}

#[test]
fn a_board_that_became_a_number_is_refused() {
    let rounded = xlsx(&[("A", xlsx_rows(&vec![vec!["5.30070000600195E+80".into()]], 0))]);
    assert!(refusal(rounded).contains("a spreadsheet has rounded"));
}

#[test]
fn a_workbook_past_a_limit_is_refused_before_it_is_expanded() {
    let far = r#"<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert!(refusal(xlsx(&[("A", far.into())])).contains("limit of 2000000 cells"));
    let repeated = format!(
        r#"<table:table-row table:number-rows-repeated="1000000">{}</table:table-row>"#,
        ods_cell("1", 16000)
    );
    assert!(refusal(ods(&repeated)).contains("over the limit"));
    let padding = " ".repeat(files::limits::MAX_WORKBOOK_BYTES);
    assert!(refusal(xlsx(&[("A", padding)])).contains("limit of 50 MB, unpacked"));
}

#[test]
fn a_file_that_holds_no_text_is_named() {
    for (bytes, cause) in [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0".to_vec(), "a picture"),
        (b"%PDF-1.7".to_vec(), "a PDF"),
        (zipped(&[("word/document.xml", "")]), "a Word document"),
        (zipped(&[("puzzles.txt", "")]), "a zip"),
        (xlsx(&[("A", "".into())]), "nothing in its cells"),
        (xlsx(&[("A", "".into())])[..200].to_vec(), "cut short"),
        (br#"{"version": "http://ipuz.org/v2", "kind": []}"#.to_vec(), "ipuz"),
    ] {
        assert!(refusal(bytes.clone()).contains(cause), "{}", refusal(bytes));
    }
}
