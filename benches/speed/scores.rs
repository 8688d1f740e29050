//! Our grades and scores beside people's times and publishers' levels.

use std::path::Path;

use cagewright::internals::*;

use super::{Benchmark, shared};

pub const ALL: &[Benchmark] = &[("scores", scores), ("fit-scores", fit)];

const SETS: [&str; 3] = ["calcudoku-levels", "sudoku-seconds", "sudoku-levels"];

struct Rated {
    /// A level, or a time.
    theirs: f64,
    givens: usize,
    grade: Grade,
    measures: Measures,
}

/// The puzzles to fit to, which are the first, third, fifth and so on; and those held out.
fn halves(name: &str) -> Option<[Vec<Rated>; 2]> {
    let opened = open(Path::new(&shared(&format!("corpus/rated/{name}.json"))?)).ok()?;
    let rated = |entry: &Entry| {
        let ((board, notes), budget) = (entry.understood().ok()?, &mut Budget::thorough());
        let (grade, measures) = (board.grade(budget).ok()?, board.measures(budget).ok()?);
        let theirs = notes.other.get("measure")?.parse().ok()?;
        Some(Rated { theirs, givens: board.given_count(), grade, measures })
    };
    let half = |first| {
        opened.bank.entries.iter().skip(first).step_by(2).filter_map(|it| rated(it)).collect()
    };
    Some([half(0), half(1)])
}

fn spearman(puzzles: &[Rated], ours: impl Fn(&Rated) -> f64) -> f64 {
    let theirs = ranks(&Vec::from_iter(puzzles.iter().map(|it| it.theirs)));
    let ours = ranks(&Vec::from_iter(puzzles.iter().map(ours)));
    dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt()
}

fn scores() {
    println!("{:18} held out  by givens  by grade  by score", "");
    for name in SETS {
        let Some([_, held_out]) = halves(name) else { return };
        let givens = spearman(&held_out, |it| -(it.givens as f64));
        let grade = spearman(&held_out, |it| f64::from(it.grade as u8));
        let score = spearman(&held_out, |it| it.measures.score().0.into());
        println!("{name:18} {:8} {givens:10.3} {grade:9.3} {score:9.3}", held_out.len());
    }
}

/// The weights that best give each set's ranks, scaled so that the last is 300.
fn fit() {
    for name in SETS {
        let Some([fitted, held_out]) = halves(name) else { return };
        let column =
            |measure: usize| centred(fitted.iter().map(|it| it.measures.values[measure]).collect());
        let columns = Vec::from_iter((0..Measures::NAMES.len()).map(column));
        let weights =
            least_squares(&columns, ranks(&Vec::from_iter(fitted.iter().map(|it| it.theirs))));
        println!(
            "{name}: {:.3} on those held out",
            spearman(&held_out, |it| dot(&it.measures.values, &weights))
        );
        for (measure, weight) in Measures::NAMES.iter().zip(&weights) {
            println!("  {measure:16} {:7.1}", 300.0 * weight / weights[weights.len() - 1]);
        }
    }
}

/// Non-negative least squares, by coordinate descent.
fn least_squares(columns: &[Vec<f64>], mut residual: Vec<f64>) -> Vec<f64> {
    const SWEEPS: usize = 2000;
    let mut weights = vec![0.0_f64; columns.len()];
    for _ in 0..SWEEPS {
        for (weight, column) in weights.iter_mut().zip(columns).filter(|(_, it)| dot(it, it) > 0.0)
        {
            let change = (dot(column, &residual) / dot(column, column)).max(-*weight);
            *weight += change;
            for (left, value) in residual.iter_mut().zip(column) {
                *left -= change * value;
            }
        }
    }
    weights
}

fn centred(values: Vec<f64>) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.into_iter().map(|value| value - mean).collect()
}

/// Centred on 0, with ties sharing their mean rank, as Spearman's correlation takes them.
fn ranks(values: &[f64]) -> Vec<f64> {
    values.iter().map(|a| values.iter().map(|b| f64::from(a.total_cmp(b) as i8)).sum()).collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
