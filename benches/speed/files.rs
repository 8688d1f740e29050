//! Reading and writing banks.

use std::sync::Arc;

use cagewright::internals::*;

use super::{Benchmark, run_ours, timed};

pub const ALL: &[Benchmark] = &[("files", files)];

/// Time and memory must grow in step with the bank.
fn files() {
    println!("9x9 Calcudoku. The peer reads the same JSON into serde_json's untyped values.");
    println!(
        "Peak memory is that of `cagewright export FILE -o OUT.json`; the target is 500 MB.\n"
    );
    println!("| Form | Puzzles | MB | Write, ms | Read, ms | Peer, ms | Peak, MB |");
    println!("|---|---|---|---|---|---|---|");
    let boards = boards();
    for count in [10_000, 100_000] {
        let entries = boards.iter().cycle().take(count).cloned().collect();
        let bank = Bank { entries, ..Bank::default() };
        for syntax in Syntax::ALL {
            measure(syntax.ending(), &bank, || {
                let mut bytes = Vec::new();
                write_bank(&bank, syntax, &mut bytes).expect("memory can be written");
                bytes
            });
        }
        for (name, form) in [("keen", TextFormat::Keen), ("text", TextFormat::Text)] {
            measure(name, &bank, || render(&bank, form).expect("they are plain").into());
        }
    }
}

fn boards() -> Vec<Arc<Entry>> {
    let board = |seed| {
        let made = CALCUDOKU.generate(&Options::new(9), seed, &mut Budget::thorough());
        let (puzzle, grade) = made.expect("the usual options can be met");
        let notes = Notes { seed: Some(seed), grade: Some(grade), ..Notes::default() };
        Arc::new(Entry::Puzzle(puzzle, notes))
    };
    (0..200).map(board).collect()
}

fn measure(name: &str, bank: &Bank, write: impl FnOnce() -> Vec<u8>) {
    let (bytes, writing) = timed(write);
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let [input, output] = ["in", "out.json"].map(|name| folder.path().join(name));
    std::fs::write(&input, &bytes).expect("it has room");
    let export = run_ours(&["export", &input.to_string_lossy(), "-o", &output.to_string_lossy()]);
    let peak = export.map(|run| format!("{:.0}", run.peak_megabytes)).unwrap_or_default();
    let peer = if name == "json" { format!("{:.0}", peer_millis(&bytes)) } else { String::new() };
    let (count, megabytes) = (bank.entries.len(), bytes.len() as f64 / 1e6);
    let (opened, reading) = timed(|| read(bytes));
    assert_eq!(opened.expect("it reads back").bank.entries.len(), count);
    println!(
        "| {name} | {count} | {megabytes:.1} | {writing:.0} | {reading:.0} | {peer} | {peak} |"
    );
}

/// A line at a time, as the whole would take gigabytes.
fn peer_millis(json: &[u8]) -> f64 {
    let lines =
        json.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b",").unwrap_or(line));
    timed(|| lines.flat_map(serde_json::from_slice::<serde_json::Value>).count()).1
}
