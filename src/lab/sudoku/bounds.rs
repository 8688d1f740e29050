//! Theorem 5 of Mahdian and Mahmoodian: bounds on the number of Sudoku squares, from counting
//! the choices in each matching of the completion.

use std::f64::consts::{E, LN_10};

use super::small::all_grids;
use crate::engine::Error;
use crate::lab::Experiment;
use crate::lab::context::Context;
use crate::lab::report::Figure::*;
use crate::lab::report::{Report, Style, Table, row};

pub const BOUNDS: Experiment = Experiment::new(
    "sudoku-bounds",
    "How many Sudoku there are",
    "Bounds the number of grids of order n by the fewest and the most perfect matchings at each \
     step of building one. The choice left for each cell, the n²-th root of that number, tends \
     to n/e³.",
    measure,
);

const BOXES: [usize; 11] = [2, 3, 4, 5, 6, 8, 10, 20, 50, 100, 1000];

/// The published count: far too many to count here.
const PUBLISHED_9X9: f64 = 6_670_903_752_021_072_936_960.0;

/// The natural logarithms of the lower and the upper bound, for boxes `k` wide.
fn bounds(k: usize) -> [f64; 2] {
    let order = k * k;
    let mut ln_factorial = vec![0.0; order + 1];
    for i in 1..=order {
        ln_factorial[i] = ln_factorial[i - 1] + (i as f64).ln();
    }
    let (n, width) = (order as f64, k as f64);
    // The perfect matchings of a regular bipartite graph: van der Waerden's bound, and Brégman's.
    let fewest = |degree: usize| ln_factorial[order] + n * (degree as f64 / n).ln();
    let most = |degree: usize| ln_factorial[degree] * n / degree as f64;
    let squares = |matchings: &dyn Fn(usize) -> f64| {
        let deal = |band| matchings(order - k * band) - width * ln_factorial[k];
        width * ((0..k).map(deal).sum::<f64>() + (1..=k).map(matchings).sum::<f64>())
    };
    [squares(&fewest), squares(&most)]
}

fn measure(_: &Context) -> Result<Report, Error> {
    let mut counts = Table::new(
        "The number of grids, as a power of ten",
        &["Order", "Lower bound", "Known count", "Upper bound"],
    );
    let mut roots = Table::new(
        "The choice for each cell",
        &["Order", "Lower bound", "Known count", "Upper bound", "n/e³", "n/e² (Latin)"],
    );
    let mut ratios = Table::new(
        "The same, as a multiple of n/e³",
        &["Order", "Lower bound", "Known count", "Upper bound"],
    );
    let mut report = Report::default();
    for k in BOXES {
        let known = match k {
            2 => all_grids().len() as f64,
            3 => PUBLISHED_9X9,
            _ => f64::NAN,
        };
        let ([lower, upper], order, n) = (bounds(k), k * k, (k * k) as f64);
        let logs = [lower, known.ln(), upper];
        let (each_cell, limit) = (logs.map(|ln| (ln / (n * n)).exp()), n / (E * E * E));
        let line = |figures: &[f64], places| {
            row![order].into_iter().chain(figures.iter().map(|&x| Real(x, places))).collect()
        };
        // Beyond this the last place shown would be the rounding error of the sums.
        if k <= 100 {
            counts.push(line(&logs.map(|ln| ln / LN_10), 1));
        }
        roots.push(line(&[&each_cell[..], &[limit, n / (E * E)]].concat(), 2));
        ratios.push(line(&each_cell.map(|root| root / limit), 3));
        report.meaning = format!(
            "Boxes cost each cell a factor of e beside a Latin square, but only in the limit: at \
             order {} the bounds are {} and {} times n/e³. At the sizes that people solve they \
             are far apart, and from 9x9 up no setter will run out of grids.",
            Count(order as u64),
            Real(each_cell[0] / limit, 3),
            Real(each_cell[2] / limit, 3)
        );
    }
    let plotted = ["Lower bound", "Known count", "Upper bound"];
    let title = "The bounds close in on n/e³";
    report.plots.push(ratios.plot(title, "Choice for a cell ÷ n/e³", Style::Line, &plotted));
    Ok(Report { tables: vec![counts, roots, ratios], ..report })
}
