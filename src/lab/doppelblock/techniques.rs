//! What each of Doppelblock's five techniques is worth. Work is counted on the plain versions in
//! `doppelblock::ablation`, which the product does not run.

use super::{each_board, fixpoint_up_to};
use crate::engine::{Error, Technique};
use crate::lab::context::Context;
use crate::lab::left_out::{left_out, without};
use crate::lab::report::Figure::*;
use crate::lab::report::{Report, Style, Table, row};
use crate::lab::stats::{is_finished, mean, pinned, share};
use crate::lab::{Dimension, Experiment};
use crate::solver::doppelblock::TECHNIQUES;
use crate::solver::doppelblock::ablation::{Fixpoint, fixpoint};
use crate::text::words;

pub const CLIMB: Experiment = Experiment::new(
    "doppelblock-rungs",
    "Cells pinned by each rung",
    "Prints the sums of a random answer and nothing else, then adds the rungs one at a time and \
     counts the cells that each leaves with one candidate.",
    climbing,
)
.over(Dimension::Order, 4..=8, 4..=8)
.drawing(500);

pub const LEAVE_ONE_OUT: Experiment = Experiment::new(
    "doppelblock-leave-one-out",
    "Each rung left out",
    "Takes each rung away from the full ladder in turn. A fixpoint has moved when any candidate \
     differs at the end. Work is counted on a plain version of gac, not the solver's own.",
    leaving_out,
)
.over(Dimension::Order, 4..=8, 6..=8)
.drawing(60);

pub const SAVINGS: Experiment = Experiment::new(
    "doppelblock-savings",
    "What the cheap rungs save",
    "Counts the whole lines that gac builds alone and after line, scope and bounds; and the \
     assumptions that probe makes with and without gac. This gac is a plain version that lists \
     each line; the solver's own lists none.",
    savings,
)
.over(Dimension::Order, 4..=8, 6..=8)
.drawing(60);

/// For each choice of techniques, the fixpoint of every board.
fn fixpoints(
    context: &Context,
    order: usize,
    choices: &[Vec<Technique>],
) -> Result<Vec<Vec<Fixpoint>>, Error> {
    let all = each_board(context, order, |board, _, _, budget| {
        choices
            .iter()
            .map(|techniques| Ok(fixpoint(board, techniques, budget)?))
            .collect::<Result<Vec<_>, Error>>()
    })?;
    Ok((0..choices.len())
        .map(|choice| all.iter().map(|ends| ends[choice].clone()).collect())
        .collect())
}

fn climbing(context: &Context) -> Result<Report, Error> {
    let names = TECHNIQUES.map(Technique::key);
    let mut table = Table::new("Cells pinned, up to each rung", &[&["Order"], &names[..]].concat());
    let mut report = Report::default();
    for &order in &context.sizes {
        let boards = each_board(context, order, |board, _, _, budget| {
            let reach = |top| Ok(pinned(&fixpoint_up_to(board, top, budget)?));
            TECHNIQUES.into_iter().map(reach).collect::<Result<Vec<f64>, Error>>()
        })?;
        let shares = [0, 1, 2, 3, 4].map(|index| Share(mean(&boards, |board| board[index])));
        let [line, scope, _, gac, probe] = &shares;
        report.meaning = format!(
            "At order {order}, the rules without the sums pin {line} of the cells, and reading each \
             sum as a distance pins {scope}. All that single lines can tell pins {gac}, and trial \
             and error {probe}. What is left takes a printed cell, or another answer."
        );
        table.push([row![order], shares.into()].concat());
    }
    let title = "Cells pinned by the sums alone";
    report.plots.push(table.plot(title, "Share of cells", Style::Line, &names));
    Ok(Report { tables: vec![table], ..report })
}

fn leaving_out(context: &Context) -> Result<Report, Error> {
    let left_out: Vec<Option<Technique>> = left_out(&TECHNIQUES).collect();
    let choices: Vec<Vec<Technique>> =
        left_out.iter().map(|&technique| without(&TECHNIQUES, technique)).collect();
    let mut report = Report::default();
    for &order in &context.sizes {
        let ends = fixpoints(context, order, &choices)?;
        let mut table = Table::new(
            format!("Order {order}"),
            &["Left out", "Finished", "Cells pinned", "Fixpoints moved", "Lines built", "Probes"],
        );
        let mut idle = Vec::new();
        for (technique, boards) in left_out.iter().zip(&ends) {
            let pairs = boards.iter().zip(&ends[0]);
            let moved = share(pairs, |(less, full)| less.candidates != full.candidates);
            idle.extend(technique.filter(|_| moved == 0.0).map(Technique::key));
            table.push(row![
                technique.map_or("none", Technique::key),
                Share(share(boards, |end| is_finished(&end.candidates))),
                Share(mean(boards, |end| pinned(&end.candidates))),
                Share(moved),
                Real(mean(boards, |end| end.assignments as f64), 0),
                Real(mean(boards, |end| end.probes as f64), 0),
            ]);
        }
        report.meaning = format!(
            "At order {order}, leaving out {} changed no fixpoint. The rungs are one rule at five \
             strengths: the weak ones add nothing to the strong ones, but they are what a person \
             sees first, so they decide the grade.",
            words::or(idle)
        );
        let shown = ["Finished", "Cells pinned", "Fixpoints moved"];
        let title = format!("Each rung left out, order {order}");
        report.plots.push(table.plot(&title, "Share", Style::Marks, &shown));
        report.tables.push(table);
    }
    Ok(report)
}

fn savings(context: &Context) -> Result<Report, Error> {
    let choices = [
        vec![Technique::Gac],
        without(&TECHNIQUES, Some(Technique::Probe)),
        without(&TECHNIQUES, Some(Technique::Gac)),
        without(&TECHNIQUES, None),
    ];
    let mut lines =
        Table::new("Lines built by gac", &["Order", "Alone", "After the cheap rungs", "Saved"]);
    let mut probes =
        Table::new("Assumptions made by probe", &["Order", "Without gac", "With gac", "Saved"]);
    let mut report = Report::default();
    for &order in &context.sizes {
        let ends = fixpoints(context, order, &choices)?;
        let built = [0, 1].map(|choice| mean(&ends[choice], |end| end.assignments as f64));
        let assumed = [2, 3].map(|choice| mean(&ends[choice], |end| end.probes as f64));
        let saved = |[before, after]: [f64; 2]| Share(1.0 - after / before);
        for (table, counts) in [(&mut lines, built), (&mut probes, assumed)] {
            table.push(row![order, Real(counts[0], 0), Real(counts[1], 0), saved(counts)]);
        }
        report.meaning = format!(
            "At order {order} the cheap rungs save gac {} of its work, and gac saves probe {} of \
             its assumptions. A solver who reads each line fully has less to try.",
            saved(built),
            saved(assumed)
        );
    }
    report.plots = vec![
        lines.plot(
            &lines.title,
            "Lines for a board",
            Style::Line,
            &["Alone", "After the cheap rungs"],
        ),
        probes.plot(
            &probes.title,
            "Assumptions for a board",
            Style::Line,
            &["Without gac", "With gac"],
        ),
    ];
    Ok(Report { tables: vec![lines, probes], ..report })
}
