//! What earlier releases promised: a program written against their library, flags and JSON keeps
//! working. Add to these tests with each release, and change one only by an upgrade step of
//! `CHANGELOG.md`.

use std::collections::BTreeSet;
use std::process::ExitCode;

use cagewright::{Bank, Error, Grade, Puzzle, Verdict};
use serde_json::{Value, json};

use crate::{Desk, UNIQUE};

const LOOSE: &str = "3:f_6,a6a6a6";

#[test]
fn a_program_written_against_the_library_still_works() -> Result<(), Error> {
    fn is_plain_data<T: Clone + std::fmt::Debug + Send + Sync + Unpin + 'static>() {}
    fn crosses_a_panic<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    fn is_an_error<T: std::error::Error + Eq>() {}
    fn is_a_key<T: Copy + Ord + std::hash::Hash + std::fmt::Display>() {}
    is_plain_data::<(Bank, Puzzle, Verdict, Error, Grade)>();
    crosses_a_panic::<(Bank, Puzzle, Verdict, Error, Grade)>();
    is_an_error::<Error>();
    is_a_key::<Grade>();
    let _: fn() -> ExitCode = cagewright::main;

    let bank = Bank::read(format!("{UNIQUE}\n{LOOSE}\n3:f_6,a6a6a7").into_bytes())?;
    assert_eq!(bank.puzzles().len(), 3);
    let puzzles: Vec<Puzzle> = bank.puzzles().collect::<Result<_, _>>()?;
    let answer: Vec<Vec<u8>> = vec![vec![1, 2, 3], vec![3, 1, 2], vec![2, 3, 1]];
    assert_eq!((puzzles[0].kind(), puzzles[0].size()), ("calcudoku", 3_usize));
    assert_eq!(puzzles[0].verdict(), Verdict::Unique(answer));
    assert_eq!(puzzles[0].grade(), Some(Grade::Easy));
    assert!(matches!(puzzles[1].verdict(), Verdict::Several(one, other) if one != other));
    assert_eq!((puzzles[2].verdict(), puzzles[2].grade()), (Verdict::None, None));
    assert_ne!(puzzles[2].verdict(), Verdict::Undecided);

    let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Guess];
    assert!(grades.is_sorted());
    assert_eq!(grades.map(|it| it.to_string()), ["easy", "medium", "hard", "expert", "guess"]);

    let made = Bank::generate("2 medium 5x5, 1 5x5 doppelblock", 7_u64)?;
    let desk = Desk::new();
    made.save(desk.path("a.ron"))?;
    assert!(made.save(desk.path("a.txt")).is_err());
    let last = Bank::read(desk.read("a.ron"))?.puzzles().last().unwrap()?;
    let Verdict::Unique(rows) = last.verdict() else { panic!("it is not unique") };
    assert!(rows.iter().all(|row| row.iter().filter(|&&symbol| symbol == 0).count() == 2));
    assert!(Bank::read(r#"{"kind":"kakuro"}"#)?.puzzles().all(|it| it.is_err()));
    Ok(())
}

#[test]
fn every_released_flag_is_still_taken() {
    let desk = Desk::new();
    desk.write("recipe.txt", "2 4x4");
    desk.write("rows.txt", "1234\n3412");
    std::fs::write(desk.path("font.ttf"), dejavu::sans::bold()).unwrap();
    let pages = "--paper 8x10 --per-page 1 --answers back --rules all --large-print --title T \
                 --author A --genre-name calcudoku=Cages --first-number 3 --no-grades \
                 --no-page-numbers --hints 1 --qr --notation slash --font font.ttf --dpi 72";
    for command in [
        "generate --size 4 -o a.json --kind calcudoku --count 2 --seed 1 --threads 1 --sort \
         --difficulty easy --symmetry half-turn --max-cage 3 --max-givens 4 --max-target 30 \
         --ops +-*/ --signs fewest --long-minus-divide",
        "generate --size 5 --kind DOPPELBLOCK --drop-sums --ceiling Guess --seed 1 -o b.ron",
        "generate --size 4 --symmetry quarter-turn --signs hidden --ops -+ --seed 1 -o b.ron --force",
        "generate --size 4 --kind sudoku --symmetry mirror --ceiling hard --seed 1 -o b.ron --force",
        "generate --recipe 4x4 --symmetry none --avoid a.json b.ron --force --output b.ron",
        "generate --recipe-from recipe.txt --save-bank c.json --picture -o c.svg",
        "generate --preset addition --count 2 --class-set -o c.pdf",
        &format!("generate --size 4 --seed 1 -o c.pdf {pages}"),
        &format!("export a.json -o c.pdf {pages}"),
        "export a.json --puzzle 1-2,1 --sort --allow-not-unique --answers none --output c.png",
        "export a.json --force -o a.json",
        "export a.json --to text",
        "export a.json --to link -o links.txt",
        "check a.json --json --signs shown --keep-going",
        "repair a.json --force --keep-going --output a.json",
        "fill a.json --force --keep-going --seed 1 --difficulty easy --ops +* --signs shown -o c.ron",
        "export c.ron --to keen",
        "explain a.json --puzzle 2",
        "complete rows.txt --json",
        "lab samplers --order 4 --draws 50 --seed 2 --threads 1 --times --json",
        "lab rectangles --box 3",
        "lab bank a.json",
        "completions bash",
        "--version",
    ] {
        let ran = desk.run(command);
        assert_eq!(ran.code, 0, "{command}: {}", ran.err);
    }
    // So thin a book falls short of what printers bind, but it is written.
    assert!(desk.run("export a.json --book --subtitle S -o book.pdf").code < 2);
    assert!(desk.path("book.pdf").exists());
}

/// The path of every key in the value. Keys that are numbers, and places in lists, count as `*`.
fn key_paths(value: &Value, path: &str, paths: &mut BTreeSet<String>) {
    let items = value.as_array().into_iter().flatten().map(|item| ("*", item));
    let fields = value.as_object().into_iter().flatten().map(|(key, it)| (key.as_str(), it));
    for (key, inner) in items.chain(fields) {
        let path = format!("{path}/{}", if key.parse::<u64>().is_ok() { "*" } else { key });
        key_paths(inner, &path, paths);
        paths.insert(path);
    }
}

#[test]
fn every_released_json_key_is_still_written() {
    let desk = Desk::new();
    let wrong = json!({"kind": "sudoku", "size": 4, "solution": vec![[1; 4]; 4]});
    desk.write("odd.json", &json!([wrong, {"kind": "kakuro"}]).to_string());
    desk.write("ids.txt", &format!("{UNIQUE}\n{LOOSE}"));
    desk.write("rows.txt", "1234\n3412");
    desk.write("clash.txt", "1234\n2143");
    desk.run("generate --recipe 4x4;4x4,doppelblock;4x4,sudoku --seed 1 --title T -o a.json");
    let released: Value = serde_json::from_str(include_str!("../fixtures/keys-1.json")).unwrap();
    for (command, keys) in released.as_object().unwrap() {
        let lines = match command.as_str() {
            "a.json" => vec![serde_json::from_str(&desk.read(command)).unwrap()],
            _ => desk.run(command).lines(),
        };
        let mut written = BTreeSet::new();
        for line in &lines {
            key_paths(line, "", &mut written);
        }
        for key in keys.as_str().unwrap().split(' ') {
            assert!(written.contains(key), "{command} no longer writes {key}");
        }
    }
}
