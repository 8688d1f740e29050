//! Every Latin square of a small order, by its number of intercalates.
//!
//! Renaming columns and symbols alike keeps the first row in order and keeps the intercalates.
//! So second rows of one cycle type have the same completions, and one of each type is enough:
//! at order 7, four instead of 1,854.

use std::collections::BTreeMap;

use super::{MAX_CENSUS, plot_intercalates};
use crate::engine::Error;
use crate::lab::context::{Context, Stream};
use crate::lab::report::Figure::*;
use crate::lab::report::{Report, Table, row};
use crate::lab::stats::Histogram;
use crate::lab::{Dimension, Experiment};

pub const CENSUS: Experiment = Experiment::new(
    "census",
    "The census of Latin squares",
    "Counts every reduced Latin square by its intercalates: the 2x2 subsquares that can be \
     flipped to give another square.",
    measure,
)
.over(Dimension::Order, 1..=MAX_CENSUS, 1..=MAX_CENSUS);

/// Room for the largest order, as a power of two.
const SIDE: usize = 8;

/// A permutation: the symbol in each column.
#[derive(Clone, Copy)]
struct Row {
    symbols: [u8; SIDE],
    columns: [u8; SIDE],
    /// One bit for each pair of column and symbol.
    cells: u64,
}

impl Row {
    fn all(order: usize) -> Vec<Self> {
        let empty = Self { symbols: [0; SIDE], columns: [0; SIDE], cells: 0 };
        (0..order).fold(vec![empty], |rows, column| {
            let longer = |row: Self| {
                let is_free = move |symbol: &u8| !row.symbols[..column].contains(symbol);
                (0..order as u8).filter(is_free).map(move |symbol| row.with(column, symbol))
            };
            rows.into_iter().flat_map(longer).collect()
        })
    }

    fn with(mut self, column: usize, symbol: u8) -> Self {
        self.symbols[column] = symbol;
        self.columns[usize::from(symbol)] = column as u8;
        self.cells |= 1 << (column * SIDE + usize::from(symbol));
        self
    }

    fn cycle_type(&self, order: usize) -> Vec<usize> {
        let next = |&column: &usize| Some(usize::from(self.symbols[column]));
        let length =
            |start| std::iter::successors(next(&start), next).take_while(|&at| at != start).count();
        let mut lengths: Vec<usize> = (0..order).map(length).collect();
        lengths.sort_unstable();
        lengths
    }

    fn intercalates_with(&self, other: &Self, order: usize) -> usize {
        let is_corner = |&column: &usize| {
            let across = other.columns[usize::from(self.symbols[column]) % SIDE];
            self.symbols[usize::from(across) % SIDE] == other.symbols[column]
        };
        (0..order).filter(is_corner).count() / 2
    }
}

/// A row that fits below those chosen, and the intercalates that it makes with them.
type Fit = (Row, usize);

/// Those of `fits` that still fit once `row` is chosen.
fn below<'a>(row: &'a Row, fits: &'a [Fit], order: usize) -> impl Iterator<Item = Fit> + 'a {
    let apart = fits.iter().filter(|(other, _)| other.cells & row.cells == 0);
    apart.map(move |(other, made)| (*other, made + row.intercalates_with(other, order)))
}

/// Counts the ways to add rows in the order of their first symbols. `fits` are in that order.
fn complete(fits: &[Fit], missing: usize, so_far: usize, order: usize, counts: &mut [u64]) {
    if missing == 0 {
        counts[so_far] += 1;
        return;
    }
    // Any start of a Latin square has a completion, so every free first symbol is among `fits`.
    let lowest = fits[0].0.symbols[0];
    let (next, later) = fits.split_at(fits.partition_point(|(row, _)| row.symbols[0] == lowest));
    let mut left = Vec::new();
    for (row, made) in next {
        left.clear();
        left.extend(below(row, later, order));
        complete(&left, missing - 1, so_far + made, order, counts);
    }
}

/// The reduced squares of an order up to `MAX_CENSUS`. Every square is as many shuffles of one
/// of them as every other, so this is also the distribution over all squares.
pub fn census(order: usize) -> Histogram {
    if order == 1 {
        return Histogram::from_iter([0]);
    }
    let rows: Vec<Fit> = Row::all(order).into_iter().map(|row| (row, 0)).collect();
    let seconds: Vec<Fit> = below(&rows[0].0, &rows, order).collect();
    let mut types: BTreeMap<Vec<usize>, (Fit, u64)> = BTreeMap::new();
    for &fit in seconds.iter().filter(|(row, _)| row.symbols[0] == 1) {
        types.entry(fit.0.cycle_type(order)).or_insert((fit, 0)).1 += 1;
    }
    let mut histogram = Histogram::default();
    for ((second, made), alike) in types.into_values() {
        let mut counts = vec![0; order.pow(3)];
        let fits: Vec<Fit> = below(&second, &seconds, order).collect();
        complete(&fits, order - 2, made, order, &mut counts);
        for (intercalates, count) in counts.into_iter().enumerate().filter(|(_, n)| *n > 0) {
            histogram.add(intercalates, count * alike);
        }
    }
    histogram
}

/// All Latin squares of the order, from its census.
pub fn latin_squares(order: usize, census: &Histogram) -> u64 {
    let shuffles: u64 = (1..order as u64).product();
    census.total() * shuffles * shuffles * order as u64
}

fn measure(context: &Context) -> Result<Report, Error> {
    let counted =
        context.each(Stream::NONE, "Counting squares", &context.sizes, |&order, _, _| {
            Ok(census(order))
        })?;
    let mut totals = Table::new(
        "Latin squares",
        &["Order", "Reduced squares", "All squares", "Mean intercalates", "With none"],
    );
    let mut histograms =
        Table::new("Reduced squares by intercalates", &["Order", "Intercalates", "Squares"]);
    let mut report = Report::default();
    for (&order, histogram) in context.sizes.iter().zip(&counted) {
        let (all, mean) = (latin_squares(order, histogram), Real(histogram.mean(), 6));
        totals.push(row![order, histogram.total(), all, mean.clone(), Share(histogram.share(0))]);
        for (&made, &squares) in &histogram.0 {
            histograms.push(row![order, made, squares]);
        }
        if order >= 4 || context.sizes.len() == 1 {
            report.plots.insert(0, plot_intercalates(order, &[("All squares", histogram)]));
        }
        report.set("reduced", histogram.total());
        report.set("intercalates", &histogram.0);
        report.set("mean", mean);
        report.meaning = format!(
            "A square of order {order} has {} intercalates on average, and {} have none. Each \
             intercalate is a second answer unless some clue notices its flip.",
            Real(histogram.mean(), 1),
            Share(histogram.share(0))
        );
    }
    Ok(Report { tables: vec![totals, histograms], ..report })
}
