//! Random cuts: why they are ambiguous, and what throwing those away would do to a bank.

use super::{REPAIRED, Start, each_start};
use crate::engine::latin::intercalates;
use crate::engine::{Budget, Error, Stop, Verdict};
use crate::lab::context::{Context, is_unique};
use crate::lab::report::Figure::*;
use crate::lab::report::{Report, Style, Table, row};
use crate::lab::squares::{MAX_CENSUS, census, plot_intercalates};
use crate::lab::stats::{Histogram, share};
use crate::lab::{Dimension, Experiment};

pub const CUTS: Experiment = Experiment::new(
    "cuts",
    "Random cuts: repair or reject",
    "Cuts fair squares into random cages, and asks how many have one answer and how many of the \
     rest have an intercalate that no cage notices. Then fills one bank by keeping only the unique \
     cuts, and one by repairing them all.",
    measure,
)
.over(Dimension::Order, 4..=MAX_CENSUS, 4..=MAX_CENSUS)
.drawing(4000);

struct Cut {
    is_unique: bool,
    has_flip: bool,
    intercalates: usize,
    /// Those of the one answer that the solver finds for the repaired board.
    once_repaired: usize,
}

fn examine(start: &Start, budget: &mut Budget) -> Result<Cut, Error> {
    let cut = start.cut();
    let Verdict::Unique(answer) = start.set(REPAIRED, budget)?.0.verdict(budget) else {
        return Err(Stop::Exhausted.into());
    };
    Ok(Cut {
        is_unique: is_unique(&cut, budget)?,
        has_flip: !cut.flips(&start.square).is_empty(),
        intercalates: intercalates(&start.square).len(),
        once_repaired: intercalates(&answer).len(),
    })
}

fn measure(context: &Context) -> Result<Report, Error> {
    let shown = ["One answer", "Of the others, with a flip"];
    let columns = [&["Order", "Cuts"], &shown[..], &["Unique, with a flip"]].concat();
    let mut verdicts = Table::new("Random cuts", &columns);
    let mut means = Table::new(
        "Mean intercalates",
        &["Order", "Exact", "Unique cuts", "Other cuts", "Repaired"],
    );
    let mut slants =
        Table::new("Standard errors from the exact mean", &["Order", "Unique cuts", "Repaired"]);
    let (mut report, mut all) = (Report::default(), Vec::new());
    let mut summarise = |name: String, cuts: &[Cut]| {
        let unique = Share(share(cuts, |cut| cut.is_unique));
        let flipped = Share(share(cuts.iter().filter(|cut| !cut.is_unique), |cut| cut.has_flip));
        let impossible = cuts.iter().filter(|cut| cut.is_unique && cut.has_flip).count();
        verdicts.push(row![name, cuts.len(), unique.clone(), flipped.clone(), impossible]);
        (unique, flipped, impossible)
    };
    let mut bias = String::new();
    for &order in &context.sizes {
        let cuts = each_start(context, order, context.draws, examine)?;
        let [kept, rejected]: [Histogram; 2] = [true, false].map(|is_kept| {
            cuts.iter().filter(|cut| cut.is_unique == is_kept).map(|cut| cut.intercalates).collect()
        });
        let (exact, repaired) = (census(order), cuts.iter().map(|cut| cut.once_repaired).collect());
        let figures =
            [&exact, &kept, &rejected, &repaired].map(|histogram| Real(histogram.mean(), 2));
        bias = format!(
            "At order {order} a fair square has {} intercalates; a bank of the unique cuts alone \
             has {}, and a repaired one {}. That is why the studio repairs.",
            figures[0], figures[1], figures[3]
        );
        means.push([row![order], figures.into()].concat());
        slants.push(row![
            order,
            Real(exact.errors_to(&kept), 1),
            Real(exact.errors_to(&repaired), 1)
        ]);
        let histograms = [("Census", &exact), ("Unique cuts", &kept), ("Repaired", &repaired)];
        report.plots = vec![plot_intercalates(order, &histograms)];
        summarise(order.to_string(), &cuts);
        all.extend(cuts);
    }
    let (unique, flipped, impossible) = summarise("all".into(), &all);
    report.meaning = format!(
        "{unique} of random cuts have one answer. Of the others, {flipped} have a flip that no cage \
         notices, so look for one first. {bias}"
    );
    report.set("unique", unique);
    report.set("others_with_a_flip", flipped);
    report.set("unique_with_a_flip", impossible);
    report.plots.push(verdicts.plot("Random cuts", "Share of cuts", Style::Marks, &shown));
    Ok(Report { tables: vec![verdicts, means, slants], ..report })
}
