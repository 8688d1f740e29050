//! What is lost when a sign is not printed.

use std::collections::BTreeMap;

use super::{Board, Start, TIGHTENED, each_start};
use crate::engine::{Budget, Error, Op, Puzzle};
use crate::lab::context::{Context, is_unique};
use crate::lab::report::Figure::*;
use crate::lab::report::{Report, Style, Table, row};
use crate::lab::stats::{mean, share};
use crate::lab::{Dimension, Experiment};
use crate::setter::partition::ablation::fillings_shown_and_hidden;

pub const SIGNS: Experiment = Experiment::new(
    "signs",
    "What a sign is worth",
    "Counts the fillings of each cage of a random cut with its sign shown and hidden, and the \
     boards that stay unique with every sign hidden. One board in ten is also tightened first.",
    measure,
)
.over(Dimension::Order, 4..=9, 4..=7)
.drawing(4000);

/// Larger cages are too few to list apart.
const LARGE: usize = 4;

struct Cut {
    /// For each cage: its size, its sign, and how many times more fillings hiding that allows.
    cages: Vec<(usize, Op, f64)>,
    is_unique: bool,
    is_unique_hidden: bool,
}

fn is_unique_hidden(board: Board, budget: &mut Budget) -> Result<bool, Error> {
    is_unique(&Puzzle::from(board).with_signs_hidden(true), budget)
}

fn examine(start: &Start, budget: &mut Budget) -> Result<Cut, Error> {
    let cut = start.cut();
    let cages = cut.cages().iter().filter_map(|cage| {
        let (shown, hidden) = fillings_shown_and_hidden(&cut.rules, cage)?;
        Some((cage.cells.len().min(LARGE), cage.op?, hidden as f64 / shown as f64))
    });
    Ok(Cut {
        cages: cages.collect(),
        is_unique: is_unique(&cut, budget)?,
        is_unique_hidden: is_unique_hidden(cut.clone(), budget)?,
    })
}

fn measure(context: &Context) -> Result<Report, Error> {
    let mut boards = Table::new(
        "Boards with every sign hidden",
        &[
            "Order",
            "Unique cuts",
            "Still unique",
            "Cuts lost",
            "Tightened boards",
            "Tightened lost",
        ],
    );
    let mut add = |name: String, cuts: &[Cut], tightened: &[bool]| {
        let unique = cuts.iter().filter(|cut| cut.is_unique);
        let still = unique.clone().filter(|cut| cut.is_unique_hidden).count();
        let lost =
            [share(unique.clone(), |cut| !cut.is_unique_hidden), share(tightened, |kept| !kept)];
        boards.push(row![
            name,
            unique.count(),
            still,
            Share(lost[0]),
            tightened.len(),
            Share(lost[1])
        ]);
        lost.map(Share)
    };
    let (mut all_cuts, mut all_tightened) = (Vec::new(), Vec::new());
    for &order in &context.sizes {
        let cuts = each_start(context, order, context.draws, examine)?;
        let tightened = each_start(context, order, context.draws.div_ceil(10), |start, budget| {
            is_unique_hidden(start.set(TIGHTENED, budget)?.0, budget)
        })?;
        add(order.to_string(), &cuts, &tightened);
        all_cuts.extend(cuts);
        all_tightened.extend(tightened);
    }
    let [cuts_lost, tightened_lost] = add("all".into(), &all_cuts, &all_tightened);

    let mut kinds: BTreeMap<(usize, Op), Vec<f64>> = BTreeMap::new();
    for &(cells, op, factor) in all_cuts.iter().flat_map(|cut| &cut.cages) {
        kinds.entry((cells, op)).or_default().push(factor);
    }
    let mut cages = Table::new(
        "Cages with the sign hidden",
        &["Cage", "Cages", "Unchanged", "Fillings, times", "Bits"],
    );
    let is_same = |&factor: &f64| factor == 1.0;
    for (&(cells, op), factors) in &kinds {
        let bits = mean(factors, |factor| factor.log2());
        cages.push(row![
            format!("{} on {cells}{}", op.sign(), if cells == LARGE { "+" } else { "" }),
            factors.len(),
            Share(share(factors, is_same)),
            Real(bits.exp2(), 2),
            Real(bits, 2),
        ]);
    }
    let unchanged = Share(share(kinds.values().flatten(), is_same));
    let meaning = format!(
        "Hiding the sign changes nothing for {unchanged} of cages. Hiding them all costs \
         {cuts_lost} of the unique cuts their one answer, and {tightened_lost} of tightened boards: \
         a book without signs needs every board proved again."
    );
    let plots = vec![
        cages.plot("What a sign tells, by its operation and cells", "Bits", Style::Bars, &["Bits"]),
        boards.plot(
            "Unique boards lost with the signs",
            "Share of boards",
            Style::Marks,
            &["Cuts lost", "Tightened lost"],
        ),
    ];
    let mut report = Report { meaning, plots, tables: vec![cages, boards], ..Report::default() };
    report.set("cages_unchanged", unchanged);
    report.set("unique_cuts_lost", cuts_lost);
    Ok(report)
}
