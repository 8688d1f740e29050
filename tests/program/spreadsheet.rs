//! A bank as CSV, for an editor's spreadsheet and back.

use super::*;

const TITLES: [&str; 6] =
    ["=1+1", "'=quoted", " -2, \"or\" so", "@home\nand away", "Hélène", "Kropki"];

/// One of each title, on boards of every sort.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write(
        "recipe.txt",
        "1 4x4 digits -1..2\n1 6x6 killer\n1 5x5 doppelblock\n1 9x9 sudoku\n1 5x5 futoshiki\n1 6x6 sudoku jigsaw thermo",
    );
    desk.ends(0, "generate --recipe-from recipe.txt --seed 1 -o made.json");
    let mut puzzles = desk.puzzles("made.json");
    for (puzzle, title) in puzzles.iter_mut().zip(TITLES) {
        puzzle["title"] = title.into();
        puzzle["tags"] = ["+1", "book 2"].into();
        puzzle["note"] = "not for the paper".into();
    }
    desk.write("bank.json", &serde_json::json!({"version": 1, "puzzles": puzzles}).to_string());
    desk.ends(0, "export bank.json -o bank.csv");
    desk
}

fn rows(desk: &Desk) -> Vec<Vec<String>> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).from_path(desk.path("bank.csv")).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_row_has_what_check_finds_and_no_field_is_a_formula() {
    let desk = desk();
    let rows = rows(&desk);
    assert_eq!(rows[0].join(","), "number,title,kind,size,grade,score,tags,text,answer,verdict");
    let checked = desk.run("check bank.json --json").exits(0).lines();
    assert_eq!(rows.len(), checked.len() + 1);
    for (row, found) in rows[1..].iter().zip(checked) {
        assert_eq!(
            [&row[4], &row[5]],
            [found["grade"].as_str().unwrap(), &found["score"].to_string()]
        );
        let answer = format!(
            "[[{}]]",
            row[8].trim_start_matches('\'').replace(" / ", "],[").replace(' ', ",")
        );
        assert_eq!(answer, found["answers"][0].to_string());
        assert!(
            row.iter().all(|field| !field.trim_start().starts_with(['=', '+', '-', '@'])),
            "{row:?}"
        );
    }
    assert!(
        desk.read("bank.csv").starts_with('\u{feff}') && !desk.read("bank.csv").contains("paper")
    );
}

#[test]
fn it_reads_back_also_as_a_spreadsheet_saves_it() {
    let desk = desk();
    let mut writer = csv::WriterBuilder::new();
    writer.delimiter(b';').terminator(csv::Terminator::CRLF);
    let mut writer = writer.from_path(desk.path("saved.csv")).unwrap();
    for row in rows(&desk).into_iter().chain([vec![String::new(); 10]]) {
        writer.write_record(row.iter().rev()).unwrap();
    }
    drop(writer);
    for file in ["bank.csv", "saved.csv"] {
        assert_eq!(desk.ends(0, &format!("export {file} -o back.json --force")), "");
        let (back, before) = (desk.puzzles("back.json"), desk.puzzles("bank.json"));
        assert_eq!(back.len(), before.len());
        for (back, before) in back.iter().zip(&before) {
            for field in
                ["title", "tags", "kind", "cages", "givens", "clues", "regions", "solution"]
            {
                assert_eq!(back[field], before[field], "{field}");
            }
        }
    }
}

#[test]
fn a_draft_goes_both_ways_and_a_damaged_row_is_named() {
    let desk = Desk::new();
    desk.write("draft.json", r#"{"kind":"calcudoku","size":3,"cages":[{"cells":[[0,0],[0,1]]}]}"#);
    desk.ends(0, "export draft.json -o draft.csv");
    desk.ends(0, "export draft.csv -o back.json");
    assert_eq!(desk.puzzles("back.json")[0]["cages"][0]["cells"][1][1], 1);

    desk.write("bad.csv", &format!("kind,text\ncalcudoku,\"{UNIQUE}\"\ncalcudoku,3:_\n"));
    assert!(desk.run("check bad.csv").err.contains("the row at line 3"));
    desk.run("export draft.json -o draft.csv --paper a4").refuses("no effect on a CSV file");
}
