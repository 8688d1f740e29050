//! What makes one answer a better Doppelblock than another.

use super::{each_board, fixpoint_up_to};
use crate::engine::{Board, Error, Options, Task, Technique, Work};
use crate::lab::context::{Context, is_unique};
use crate::lab::report::Figure::*;
use crate::lab::report::{Figure, Report, Style, Table, row};
use crate::lab::stats::{
    Difference, Histogram, SIGNIFICANT, errors_between, is_finished, mean, percentile, pinned,
    share,
};
use crate::lab::{Dimension, Experiment};
use crate::solver::doppelblock::{self, block_cycles, window_lengths};
use crate::text::words;

pub const WINDOWS: Experiment = Experiment::new(
    "doppelblock-windows",
    "A sum as a distance",
    "Lists how many cells can stand between the two blocks of a line, for each sum.",
    windows,
)
.over(Dimension::Order, 4..=12, 8..=8);

pub const SHARPNESS: Experiment = Experiment::new(
    "doppelblock-sharpness",
    "Sharp sums, poor puzzles",
    "Sorts boards into thirds by how many window lengths their sums leave open, and sees which \
     third has one answer most often.",
    sharpness,
)
.over(Dimension::Order, 4..=8, 6..=7)
.drawing(1500);

pub const CLEAN: Experiment = Experiment::new(
    "doppelblock-clean",
    "The cost of a clean grid",
    "Asks how often the sums alone pin a random answer, and how many cells the studio's repair \
     prints to pin it.",
    clean,
)
.over(Dimension::Order, 4..=8, 4..=8)
.drawing(500);

pub const CYCLES: Experiment = Experiment::new(
    "doppelblock-cycles",
    "Cycles of blocks",
    "The blocks join up, along rows and columns in turn, into one cycle or several. Does their \
     number make a board harder?",
    cycles,
)
.over(Dimension::Order, 4..=8, 6..=6)
.drawing(1000);

fn windows(context: &Context) -> Result<Report, Error> {
    let mut report = Report::default();
    for &order in &context.sizes {
        let mut table = Table::new(
            format!("Window lengths at order {order}"),
            &["Sum", "Cells between the blocks", "Lengths", "Shortest", "Longest"],
        );
        let mut sharp = Vec::new();
        for sum in 0..=(order - 2) * (order - 1) / 2 {
            let lengths = window_lengths(order, sum as _);
            let end = |length: Option<&usize>| length.map_or(Figure::BLANK, |&cells| cells.into());
            table.push(row![
                sum,
                words::or(&lengths),
                lengths.len(),
                end(lengths.first()),
                end(lengths.last())
            ]);
            sharp.extend((lengths.len() == 1).then_some(sum));
        }
        report.meaning = format!(
            "At order {order} the sums {} fix the distance between the blocks before any digit is \
             known. They are where a solver starts.",
            words::and(sharp)
        );
        report.plots.push(table.plot(
            &table.title,
            "Cells between the blocks",
            Style::Line,
            &["Shortest", "Longest"],
        ));
        report.tables.push(table);
    }
    Ok(report)
}

/// What the sums alone make of a board.
struct Seen {
    /// The mean number of window lengths that a sum leaves open.
    vagueness: f64,
    cycles: usize,
    by_scope: f64,
    by_probe: f64,
    is_unique: bool,
}

fn survey(context: &Context, order: usize) -> Result<Vec<Seen>, Error> {
    each_board(context, order, |board, answer, _, budget| {
        Ok(Seen {
            vagueness: doppelblock::sharpness(board).expect("every sum is printed"),
            cycles: block_cycles(answer),
            by_scope: pinned(&fixpoint_up_to(board, Technique::Scope, budget)?),
            by_probe: pinned(&fixpoint_up_to(board, Technique::Probe, budget)?),
            is_unique: is_unique(board, budget)?,
        })
    })
}

fn sharpness(context: &Context) -> Result<Report, Error> {
    let shown = ["Pinned by scope", "Pinned by probe", "One answer"];
    let mut report = Report::default();
    for &order in &context.sizes {
        let mut boards = survey(context, order)?;
        boards.sort_by(|a, b| a.vagueness.total_cmp(&b.vagueness));
        let third =
            |index: usize| &boards[boards.len() * index / 3..boards.len() * (index + 1) / 3];
        let unique = |index| Share(share(third(index), |board| board.is_unique));
        let columns = [&["Third of the boards", "Lengths for a sum"], &shown[..]].concat();
        let mut table = Table::new(format!("Order {order}"), &columns);
        for (index, name) in ["sharpest", "middle", "vaguest"].into_iter().enumerate() {
            table.push(row![
                name,
                Real(mean(third(index), |board| board.vagueness), 2),
                Share(mean(third(index), |board| board.by_scope)),
                Share(mean(third(index), |board| board.by_probe)),
                unique(index),
            ]);
        }
        let [sharpest, vaguest] = [0, 2].map(|index| Vec::from_iter(third(index)));
        let apart = errors_between(&vaguest, &sharpest, |board| board.is_unique);
        let advice = match Difference::of(apart, sharpest.len() as u64) {
            Difference::Higher => {
                "A sum of 0, or of everything, places the blocks and says nothing of the \
                 digits: choose answers with middling sums."
            }
            Difference::Lower => {
                "Here sharp sums help: choose answers with sums near the extremes."
            }
            Difference::WithinNoise => "That difference is within the noise of so many boards.",
            Difference::TooFewDraws => "These boards are too few, or too alike, to compare.",
        };
        report.meaning = format!(
            "At order {order}, {} of the sharpest boards have one answer, against {} of the \
             vaguest. {advice}",
            unique(0),
            unique(2)
        );
        let title = format!("Sharpness at order {order}");
        report.plots.push(table.plot(&title, "Share", Style::Line, &shown));
        report.tables.push(table);
    }
    Ok(report)
}

const FINISHERS: [Technique; 3] = [Technique::Bounds, Technique::Gac, Technique::Probe];

struct Cost {
    /// For each of `FINISHERS`.
    finishes: Vec<bool>,
    is_unique: bool,
    printed: usize,
}

fn clean(context: &Context) -> Result<Report, Error> {
    let shown = ["Bounds finishes", "Gac finishes", "Probe finishes", "One answer"];
    let columns = [&["Order"], &shown[..], &["Unique, but probe stalls"]].concat();
    let mut unaided = Table::new("With nothing printed in the grid", &columns);
    let mut aided = Table::new("Cells printed by repair", &["Order", "Median", "Mean", "Most"]);
    let mut report = Report::default();
    for &order in &context.sizes {
        let boards = each_board(context, order, |board: &Board, _, rng, budget| {
            let finishes =
                FINISHERS.map(|top| Ok(is_finished(&fixpoint_up_to(board, top, budget)?)));
            let repaired =
                board.run(Task::Repair, &Options::new(order), &mut Work::new(rng, budget))?;
            Ok(Cost {
                finishes: finishes.into_iter().collect::<Result<_, Error>>()?,
                is_unique: is_unique(board, budget)?,
                printed: repaired.clues.givens.known().count(),
            })
        })?;
        let finished =
            [0, 1, 2].map(|technique| Share(share(&boards, |board| board.finishes[technique])));
        let unique = Share(share(&boards, |board| board.is_unique));
        let stalled = boards.iter().filter(|board| board.is_unique && !board.finishes[2]).count();
        let printed: Histogram = boards.iter().map(|board| board.printed).collect();
        let median = Real(percentile(boards.iter().map(|board| board.printed as f64), 50), 0);
        report.meaning = format!(
            "At order {order} the sums alone pin {unique} of random answers. For a clean grid, let \
             the generator search for such an answer; to keep your own, expect to print about \
             {median} of the {} cells.",
            order * order
        );
        unaided.push([row![order], finished.into(), row![unique, stalled]].concat());
        aided.push(row![order, median, Real(printed.mean(), 2), printed.highest()]);
    }
    report.plots = vec![
        unaided.plot("Boards that need no printed cell", "Share of boards", Style::Line, &shown),
        aided.plot(&aided.title, "Printed cells", Style::Line, &["Median", "Mean", "Most"]),
    ];
    Ok(Report { tables: vec![unaided, aided], ..report })
}

fn cycles(context: &Context) -> Result<Report, Error> {
    let shown = ["Pinned by probe", "One answer"];
    let mut report = Report::default();
    for &order in &context.sizes {
        let boards = survey(context, order)?;

        let columns =
            [&["Cycles of blocks", "Boards"], &shown[..], &["Standard errors from the rest"]]
                .concat();
        let mut table = Table::new(format!("Order {order}"), &columns);
        let mut widest: Option<f64> = None;
        for (cycles, count) in boards.iter().map(|board| board.cycles).collect::<Histogram>().0 {
            let (these, rest): (Vec<&Seen>, Vec<&Seen>) =
                boards.iter().partition(|board| board.cycles == cycles);
            let unique = share(&these, |board| board.is_unique);
            let apart = errors_between(&these, &rest, |board| board.is_unique);
            if Difference::of(apart, count.min(rest.len() as u64)) != Difference::TooFewDraws {
                widest = Some(apart.abs().max(widest.unwrap_or(0.0)));
            }
            let by_probe = Share(mean(&these, |board| board.by_probe));
            table.push(row![cycles, count, by_probe, Share(unique), Real(apart, 1)]);
        }
        report.meaning = match widest {
            None => format!("At order {order} these boards are too few, or too alike, to compare."),
            Some(widest) => format!(
                "At order {order}, the share with one answer differs by at most {} standard errors \
                 between one number of cycles and the rest. {}",
                Real(widest, 1),
                if widest <= SIGNIFICANT {
                    "That is noise: these boards show no use for cycles in steering difficulty."
                } else {
                    "That is more than noise, but look at the shares before steering by it."
                }
            ),
        };
        let title = format!("Cycles at order {order}");
        report.plots.push(table.plot(&title, "Share", Style::Line, &shown));
        report.tables.push(table);
    }
    Ok(report)
}
