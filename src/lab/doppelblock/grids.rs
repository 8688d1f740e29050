//! Every Doppelblock grid of a small order, and three samplers held to them.

use std::collections::HashMap;

use serde_json::json;

use crate::engine::latin::{self, intercalates};
use crate::engine::{Digit, Error, Grid, Rng};
use crate::genres::DOPPELBLOCK;
use crate::lab::context::{Context, Stream};
use crate::lab::report::Figure::*;
use crate::lab::report::{Plot, Report, Style, Table, row};
use crate::lab::squares::{census, latin_squares, noise_floor};
use crate::lab::stats::{Difference, Histogram, share};
use crate::lab::{Dimension, Experiment};
use crate::solver::doppelblock::reference::for_each_answer;
use crate::solver::doppelblock::{self, block_cycles, paint, sample};
use crate::solver::sudoku::rectangle::{Set, peel};

pub const CENSUS: Experiment = Experiment::new(
    "doppelblock-census",
    "The census of grids",
    "Lists every grid, a row at a time. One whose blocks form k cycles is 2^k Latin squares with two \
     symbols painted, so those weights must add up to the number of Latin squares.",
    count,
)
.over(Dimension::Order, 4..=5, 4..=5);

pub const SAMPLERS: Experiment = Experiment::new(
    "doppelblock-samplers",
    "Three ways to draw a grid",
    "Holds three samplers to the census. Painted blocks out two symbols of a fair Latin square. \
     Uniform, which the studio uses, keeps that grid with probability 2^(1−cycles). Peeled paints \
     a square made of one random matching for each symbol.",
    compare,
)
.over(Dimension::Order, 4..=5, 4..=5)
.drawing(20_000);

#[derive(Clone, Copy)]
struct Traits {
    cycles: usize,
    /// No other grid has its sums.
    is_pinned: bool,
}

impl Traits {
    /// The Latin squares that paint to the grid.
    fn weight(self) -> u64 {
        1 << self.cycles
    }
}

fn all_grids(context: &Context, order: usize) -> Result<HashMap<Grid, Traits>, Error> {
    let mut grids = Vec::new();
    for_each_answer(&DOPPELBLOCK.blank(order), |grid| grids.push(grid.clone()));
    let sums =
        context.each(Stream::NONE, &format!("Sums at order {order}"), &grids, |grid, _, _| {
            let clues = doppelblock::of_answer(grid).clues();
            Ok(clues.into_iter().map(|clue| format!("{} ", clue.kind)).collect::<String>())
        })?;
    let mut sharing: HashMap<&str, usize> = HashMap::new();
    for sums in &sums {
        *sharing.entry(sums).or_default() += 1;
    }
    let describe = |(grid, sums): (Grid, &String)| {
        let traits = Traits { cycles: block_cycles(&grid), is_pinned: sharing[&**sums] == 1 };
        (grid, traits)
    };
    Ok(grids.into_iter().zip(&sums).map(describe).collect())
}

const CYCLE_AXES: [&str; 2] = ["Cycles of blocks", "Share of grids"];

fn count(context: &Context) -> Result<Report, Error> {
    let mut identity =
        Table::new("The identity", &["Order", "Grids", "Sum of 2^cycles", "Latin squares"]);
    let mut pins = Table::new(
        "Grids pinned by their own sums",
        &["Order", "Grids", "Of all grids", "Of painted squares"],
    );
    let mut report = Report::default();
    for &order in &context.sizes {
        let grids = all_grids(context, order)?;
        let cycles: Histogram = grids.values().map(|grid| grid.cycles).collect();
        let mut painted = Histogram::default();
        for grid in grids.values() {
            painted.add(grid.cycles, grid.weight());
        }
        let pinned = grids.values().filter(|grid| grid.is_pinned);
        let (count, weight) =
            (pinned.clone().count(), pinned.map(|grid| grid.weight()).sum::<u64>());
        let (weighted, squares) = (painted.total(), latin_squares(order, &census(order)));
        let of_all = Share(count as f64 / grids.len() as f64);
        identity.push(row![order, grids.len(), weighted, squares]);
        pins.push(row![order, count, of_all.clone(), Share(weight as f64 / weighted as f64)]);
        report.set("grids", grids.len());
        report.set("weighted", weighted);
        report.set("pinned", count);
        let agreement = if weighted == squares {
            "their agreeing vouches for both"
        } else {
            "one of them is wrong"
        };
        report.meaning = format!(
            "At order {order} the weights of the {} grids add up to {}, and there are {} Latin \
             squares. The two counts share no code, so {agreement}. {of_all} of the grids are \
             pinned by their sums alone.",
            Count(cycles.total()),
            Count(weighted),
            Count(squares)
        );
        let histograms = [("All grids", &cycles), ("Painted squares", &painted)];
        report.plots.push(Plot::of_histograms(
            format!("Cycles at order {order}"),
            CYCLE_AXES,
            &histograms,
        ));
    }
    Ok(Report { tables: vec![identity, pins], ..report })
}

/// A Latin square of one random perfect matching for each symbol. It is not uniform.
fn peeled(order: usize, rng: &mut Rng) -> Grid {
    let mut values = vec![0; order * order];
    for (rows, digit) in peel(vec![Set::below(order); order], rng).into_iter().zip(1 as Digit..) {
        for (col, row) in rows.into_iter().enumerate() {
            values[row * order + col] = digit;
        }
    }
    Grid::from_values(order, values)
}

/// Its key, its name, and how it draws.
type Sampler = (&'static str, &'static str, fn(usize, &mut Rng) -> Grid);

const COMPARED: [Sampler; 3] = [
    ("uniform", "Uniform", sample),
    ("painted", "Painted", |order, rng| paint(&latin::sample(order, rng))),
    ("peeled", "Peeled", |order, rng| paint(&peeled(order, rng))),
];

fn compare(context: &Context) -> Result<Report, Error> {
    let names = COMPARED.map(|(_, name, _)| name);
    let table = |title, first| Table::new(title, &[&["Order", first], &names[..]].concat());
    let mut means = table("Mean cycles of blocks", "Exact");
    let mut distances = table("Total variation of cycles from the census", "Noise floor");
    let mut pins = table("Grids pinned by their own sums", "Exact");
    let mut squares = Table::new(
        "Intercalates of the peeled Latin square",
        &["Order", "Exact", "Peeled", "Standard errors apart"],
    );
    let mut report = Report::default();
    for &order in &context.sizes {
        let grids = all_grids(context, order)?;
        let exact: Histogram = grids.values().map(|grid| grid.cycles).collect();
        let mut mean_row = row![order, Real(exact.mean(), 3)];
        let mut distance_row = row![order, Real(noise_floor(context, order, &exact)?, 4)];
        let mut pin_row = row![order, Share(share(grids.values(), |grid| grid.is_pinned))];
        for (key, name, sampler) in COMPARED {
            let stage = format!("{name} at order {order}");
            let drawn = context
                .draw(Stream(key, order), &stage, |rng, _| Ok(grids[&sampler(order, rng)]))?;
            let cycles: Histogram = drawn.iter().map(|grid| grid.cycles).collect();
            let (mean, pinned) =
                (Real(cycles.mean(), 3), Share(share(&drawn, |grid| grid.is_pinned)));
            report.set(key, json!({"mean_cycles": mean, "pinned": pinned}));
            mean_row.push(mean);
            distance_row.push(Real(exact.distance(&cycles), 4));
            pin_row.push(pinned);
        }
        let stage = format!("Peeled squares of order {order}");
        let counts = context.draw(Stream("peeled-squares", order), &stage, |rng, _| {
            Ok(intercalates(&peeled(order, rng)).len())
        })?;
        let (fair, drawn) = (census(order), Histogram::from_iter(counts));
        squares.push(row![
            order,
            Real(fair.mean(), 3),
            Real(drawn.mean(), 3),
            Real(fair.errors_to(&drawn), 1)
        ]);
        let peeling = match Difference::of(fair.errors_to(&drawn), drawn.total()) {
            Difference::Lower | Difference::Higher => "Peeling is biased",
            Difference::WithinNoise => "No bias shows in peeling",
            Difference::TooFewDraws => "The draws are too few to judge peeling",
        };
        report.meaning = format!(
            "At order {order} a grid has {} cycles of blocks on average; the studio's sampler gave \
             {}, and painting, which counts a grid once for each square behind it, {}. \
             {peeling}: its squares have {} intercalates, where fair ones have {}.",
            mean_row[1],
            mean_row[2],
            mean_row[3],
            Real(drawn.mean(), 2),
            Real(fair.mean(), 2)
        );
        means.push(mean_row);
        distances.push(distance_row);
        pins.push(pin_row);
    }
    let plotted = [&["Noise floor"], &names[..]].concat();
    let title = "Distance from the census";
    report.plots.push(distances.plot(title, "Total variation", Style::Line, &plotted));
    Ok(Report { tables: vec![means, distances, pins, squares], ..report })
}
