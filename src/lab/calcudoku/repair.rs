//! The setter's loop with and without the flip check.

use std::time::Instant;

use super::{Start, TIGHTENED, each_start};
use crate::engine::{Budget, Error};
use crate::lab::context::{Context, is_unique};
use crate::lab::report::Figure::*;
use crate::lab::report::{Report, Style, Table, row};
use crate::lab::stats::percentile;
use crate::lab::{Dimension, Experiment};
use crate::setter::partition::ablation::{Counters, Loop};

pub const REPAIR: Experiment = Experiment::new(
    "repair",
    "The flip check",
    "Cuts, repairs and tightens each square twice: looking for an unnoticed intercalate before \
     every search, and not. Work is counted in units of about ten nanoseconds.",
    measure,
)
.over(Dimension::Order, 4..=9, 4..=7)
.drawing(500);

const WAYS: [(&str, bool); 2] = [("on", true), ("off", false)];

struct Cost {
    counters: Counters,
    is_unique: bool,
    work: f64,
    millis: f64,
}

fn cost(start: &Start, checks_flips: bool, budget: &mut Budget) -> Result<Cost, Error> {
    let (left, began) = (budget.left(), Instant::now());
    let (board, counters) = start.set(Loop { checks_flips, ..TIGHTENED }, budget)?;
    let (work, millis) = ((left - budget.left()) as f64, began.elapsed().as_secs_f64() * 1000.0);
    Ok(Cost { counters, is_unique: is_unique(&board, budget)?, work, millis })
}

fn measure(context: &Context) -> Result<Report, Error> {
    let mut counts = Table::new(
        "The loop, over all boards",
        &["Order", "Flip check", "Unique boards", "Repairs", "Found by a flip", "Search nodes"],
    );
    let spread =
        ["Order", "Median, check on", "Median, check off", "Worst, check on", "Worst, check off"];
    let mut work = Table::new("Work for a board, in thousands", &spread);
    let mut times = Table::new("Milliseconds for a board", &spread);
    let (mut all_repairs, mut all_by_flip, mut ratio) = (0, 0, 0.0);
    for &order in &context.sizes {
        let boards = each_start(context, order, context.draws, |start, budget| {
            Ok([cost(start, WAYS[0].1, budget)?, cost(start, WAYS[1].1, budget)?])
        })?;
        let costs = |way: usize| boards.iter().map(move |both| &both[way]);
        for (way, (name, checks_flips)) in WAYS.into_iter().enumerate() {
            let unique = costs(way).filter(|cost| cost.is_unique).count();
            let repairs: usize = costs(way).map(|cost| cost.counters.repairs).sum();
            let by_flip: usize = costs(way).map(|cost| cost.counters.repairs_by_flip).sum();
            let nodes: u64 = costs(way).map(|cost| cost.counters.nodes).sum();
            counts.push(row![order, name, unique, repairs, by_flip, nodes]);
            all_repairs += if checks_flips { repairs } else { 0 };
            all_by_flip += by_flip;
        }
        let spread = |of: fn(&Cost) -> f64| {
            [(0, 50), (1, 50), (0, 100), (1, 100)]
                .map(|(way, percent)| percentile(costs(way).map(of), percent))
        };
        let (units, millis) = (spread(|cost| cost.work / 1000.0), spread(|cost| cost.millis));
        work.push([row![order], units.map(|value| Real(value, 1)).into()].concat());
        times.push([row![order], millis.map(|value| Real(value, 2)).into()].concat());
        ratio = units[0] / units[1];
    }
    let by_flip = Share(all_by_flip as f64 / all_repairs as f64);
    let mut report = Report::default();
    report.set("repairs_found_by_a_flip", &by_flip);
    let speed = match ratio {
        ..0.9 => "it saves work",
        0.9..=1.1 => "it makes little difference to the work",
        _ => "it costs work",
    };
    report.meaning = format!(
        "The check finds {by_flip} of the repairs with no search, and names the four cells where a \
         wall is missing. At the largest order {speed}: the median board takes {} times as much \
         with it as without.",
        Real(ratio, 2)
    );
    report.plots = vec![
        work.plot("Median work for a board", "Thousands of units", Style::Line, &spread[1..3]),
        work.plot("Worst work for a board", "Thousands of units", Style::Line, &spread[3..]),
    ];
    Ok(Report { tables: vec![counts, work], timings: vec![times], ..report })
}
