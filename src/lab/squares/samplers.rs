//! The studio's sampler and two tempting wrong ones, against the census.

use serde_json::json;

use super::{MAX_CENSUS, census, plot_intercalates};
use crate::engine::latin::{Chain, intercalates, sample};
use crate::engine::{Cell, Digit, Error, Grid, Rng};
use crate::lab::context::{Context, Stream};
use crate::lab::report::Figure::*;
use crate::lab::report::{Report, Style, Table, row};
use crate::lab::stats::{Histogram, percentile, share};
use crate::lab::{Dimension, Experiment};
use crate::text::words;

pub const SAMPLERS: Experiment = Experiment::new(
    "samplers",
    "Three ways to draw a square",
    "Holds three samplers to the census. Fixed-time, which the studio uses, keeps a \
     Jacobson–Matthews chain only if it is a square after order³ moves. First-proper runs on \
     until it is one. Naive fills cells at random and backtracks.",
    measure,
)
.over(Dimension::Order, 3..=MAX_CENSUS, 4..=MAX_CENSUS)
.drawing(20_000);

/// A name, a key for scripts, and the sampler.
type Sampler = (&'static str, &'static str, fn(usize, &mut Rng) -> Grid);

const COMPARED: [Sampler; 4] = [
    ("Fixed-time", "fixed-time", sample),
    ("First-proper", "first-proper", |order, rng| first_proper(order, 1, rng)),
    ("First-proper, 10x", "first-proper-10x", |order, rng| first_proper(order, 10, rng)),
    ("Naive", "naive", naive),
];

/// How many perfect samples the noise floor is taken from.
const NOISE_RUNS: usize = 200;

fn chain_after(order: usize, times: usize, rng: &mut Rng) -> Chain {
    let mut chain = Chain::new(order);
    chain.advance(times * order.pow(3), rng);
    chain
}

fn first_proper(order: usize, times: usize, rng: &mut Rng) -> Grid {
    let mut chain = chain_after(order, times, rng);
    loop {
        match chain.square() {
            Some(square) => return square,
            None => chain.advance(1, rng),
        }
    }
}

fn naive(order: usize, rng: &mut Rng) -> Grid {
    fn fill(square: &mut Grid, index: usize, rng: &mut Rng) -> bool {
        let order = square.size();
        if index == order * order {
            return true;
        }
        let cell = Cell::at(index, order);
        rng.permutation(order).into_iter().any(|number| {
            let digit = number as Digit + 1;
            square[cell] = digit;
            (0..cell.col()).all(|col| square[Cell::new(cell.row(), col)] != digit)
                && (0..cell.row()).all(|row| square[Cell::new(row, cell.col())] != digit)
                && fill(square, index + 1, rng)
        })
    }
    let mut square = Grid::filled(order, 0);
    fill(&mut square, 0, rng);
    square
}

/// The total variation that a perfect sampler stays below 19 times in 20.
pub fn noise_floor(context: &Context, order: usize, exact: &Histogram) -> Result<f64, Error> {
    let (values, weights): (Vec<usize>, Vec<usize>) =
        exact.0.iter().map(|(&value, &times)| (value, times as usize)).unzip();
    let stage = format!("Noise at order {order}");
    let distances = context.repeat(Stream("noise", order), &stage, NOISE_RUNS, |rng, _| {
        let mut counts = vec![0; values.len()];
        for place in (0..context.draws).filter_map(|_| rng.weighted(&weights)) {
            counts[place] += 1;
        }
        Ok(exact.distance(&Histogram(values.iter().copied().zip(counts).collect())))
    })?;
    Ok(percentile(distances, 95))
}

fn measure(context: &Context) -> Result<Report, Error> {
    let names = COMPARED.map(|(name, ..)| name);
    let columns = |first| [&["Order", first], &names[..]].concat();
    let mut means = Table::new("Mean intercalates", &columns("Exact"));
    let mut distances = Table::new("Total variation from the census", &columns("Noise floor"));
    let mut costs = Table::new(
        "The cost of fixed-time",
        &["Order", "Moves in a chain", "Chains that end proper", "Chains for a square"],
    );
    let mut report = Report::default();
    let mut largest = None;
    for &order in &context.sizes {
        let exact = census(order);
        let noise = noise_floor(context, order, &exact)?;
        let (mut mean_row, mut distance_row) =
            (row![order, Real(exact.mean(), 3)], row![order, Real(noise, 4)]);
        let (mut histograms, mut outside) = (Vec::new(), Vec::new());
        for (name, key, sampler) in COMPARED {
            let stage = format!("{name} at order {order}");
            let drawn = context.draw(Stream(key, order), &stage, |rng, _| {
                Ok(intercalates(&sampler(order, rng)).len())
            })?;
            let histogram = Histogram::from_iter(drawn);
            let (mean, distance) = (Real(histogram.mean(), 3), Real(exact.distance(&histogram), 4));
            report.set(key, json!({"mean": mean, "total_variation": distance}));
            mean_row.push(mean);
            distance_row.push(distance);
            if exact.distance(&histogram) > noise {
                outside.push(key);
            }
            histograms.push((name, histogram));
        }
        let stage = format!("Chains at order {order}");
        let ends = context.draw(Stream("proper", order), &stage, |rng, _| {
            Ok(chain_after(order, 1, rng).square().is_some())
        })?;
        let proper = share(ends, |is_proper| is_proper);
        means.push(mean_row);
        distances.push(distance_row);
        costs.push(row![order, order.pow(3), Share(proper), Real(1.0 / proper, 2)]);
        report.set("exact_mean", Real(exact.mean(), 6));
        report.set("noise_floor", Real(noise, 4));
        report.set("chains_per_square", Real(1.0 / proper, 2));
        report.meaning = meaning(order, &outside);
        let mut shown = vec![("Census", &exact)];
        shown.extend(histograms.iter().map(|(name, histogram)| (*name, histogram)));
        largest = Some(plot_intercalates(order, &shown));
    }
    // The floor comes last, so that each sampler has the same mark in both plots.
    let plotted = [&names[..], &["Noise floor"]].concat();
    let bias = distances.plot("Distance from the census", "Total variation", Style::Line, &plotted);
    report.plots.extend([bias].into_iter().chain(largest));
    Ok(Report { tables: vec![means, distances, costs], ..report })
}

fn meaning(order: usize, outside: &[&str]) -> String {
    let found = match outside {
        [] => "no sampler is further from the census than chance explains".into(),
        [only] => format!("only {only} is further from the census than chance explains"),
        _ => format!("{} are further from the census than chance explains", words::and(outside)),
    };
    format!(
        "At order {order}, {found}; a fair sampler is so once in 20 runs. One that shuns \
         intercalates gives a whole bank the same slant, and a longer chain does not mend it."
    )
}
