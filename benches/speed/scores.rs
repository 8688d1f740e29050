//! Our grades and scores beside people's times and publishers' levels.

use std::path::Path;

use cagewright::internals::*;

use super::{Benchmark, shared};

pub const ALL: &[Benchmark] = &[("scores", scores)];

/// The weights were fitted to the first, third, fifth… puzzle of each file, so these are left out.
fn scores() {
    println!("{:18} held out  by givens  by grade  by score", "");
    for name in ["calcudoku-levels", "sudoku-seconds", "sudoku-levels"] {
        let Some(opened) =
            shared(&format!("corpus/rated/{name}.json")).and_then(|it| open(Path::new(&it)).ok())
        else {
            return;
        };
        let measured = |entry: &Entry| {
            let ((board, notes), budget) = (entry.understood().ok()?, &mut Budget::thorough());
            let (grade, score) = (board.grade(budget).ok()?, board.score(budget).ok()?);
            Some([
                notes.other.get("measure")?.parse().ok()?,
                -(board.given_count() as f64),
                f64::from(grade as u8),
                score.0.into(),
            ])
        };
        let rows: Vec<[f64; 4]> =
            opened.bank.entries.iter().skip(1).step_by(2).filter_map(|it| measured(it)).collect();
        let [theirs, ours @ ..] =
            [0, 1, 2, 3].map(|column| ranks(&Vec::from_iter(rows.iter().map(|row| row[column]))));
        let [givens, grade, score] = ours
            .map(|ours| dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt());
        println!("{name:18} {:8} {givens:10.3} {grade:9.3} {score:9.3}", rows.len());
    }
}

/// Centred on 0, with ties sharing their mean rank, as Spearman's correlation takes them.
fn ranks(values: &[f64]) -> Vec<f64> {
    values.iter().map(|a| values.iter().map(|b| f64::from(a.total_cmp(b) as i8)).sum()).collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
