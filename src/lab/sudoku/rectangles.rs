//! The heights at which a Sudoku rectangle can fail, each with a rectangle that does.

use std::collections::BTreeMap;

use crate::engine::Error;
use crate::lab::context::{Context, Stream};
use crate::lab::report::{Report, Style, Table, row};
use crate::lab::{Dimension, Experiment};
use crate::solver::sudoku::rectangle::{
    MAX_BOX, NoCompletion, Rectangle, Shortage, counterexample, failing_heights,
};
use crate::text::words;

pub const RECTANGLES: Experiment = Experiment::new(
    "rectangles",
    "Rows that lead nowhere",
    "For each number of filled rows that is not sure to complete, builds rows that break no rule, \
     and has the matching test prove that they lead nowhere.",
    measure,
)
.over(Dimension::Box, 2..=MAX_BOX, 2..=6);

fn refused(k: usize, height: usize) -> (Rectangle, Shortage) {
    let judged =
        counterexample(k, height).map(|rectangle| (rectangle.complete(0).result, rectangle));
    match judged {
        Some((Err(NoCompletion::Shortage(shortage)), rectangle)) => (rectangle, shortage),
        _ => unreachable!("every counterexample up to the widest box is tested"),
    }
}

/// "9, 12–14, 16–19".
fn ranges(heights: &[usize]) -> String {
    let runs = heights.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    if heights.is_empty() { "none".into() } else { words::joined(runs, ", ") }
}

fn measure(context: &Context) -> Result<Report, Error> {
    let mut summary = Table::new("Heights that can fail", &["Box", "Order", "Filled rows"]);
    let mut report = Report::default();
    for &k in &context.sizes {
        let order = k * k;
        let heights = failing_heights(k);
        let found =
            context.each(Stream::NONE, &format!("Order {order}"), &heights, |&height, _, _| {
                Ok(refused(k, height))
            })?;
        let mut proofs = Table::new(
            format!("The counterexamples at order {order}"),
            &["Filled rows", "Box", "Starved columns", "Numbers needed", "Numbers left"],
        );
        let mut examples = BTreeMap::new();
        for (rectangle, shortage) in &found {
            let height = rectangle.rows().len();
            let Shortage { box_index, columns, left, .. } = shortage;
            proofs.push(row![
                height,
                box_index + 1,
                columns.len(),
                shortage.cells().len(),
                left.len()
            ]);
            examples.insert(height, rectangle.rows());
        }
        summary.push(row![k, order, ranges(&heights)]);
        report.set("counterexamples", &examples);
        if heights.is_empty() {
            report.meaning =
                format!("At order {order}, any rows that break no rule can be completed.");
            continue;
        }
        report.meaning = format!(
            "At order {order}, themed rows that break no rule can still be a dead end at {} of \
             the {order}: {}. Any other number of rows always completes.",
            words::count(heights.len(), "height"),
            ranges(&heights)
        );
        let title = format!("What the starved columns need, at order {order}");
        report.plots =
            vec![proofs.plot(&title, "Numbers", Style::Marks, &["Numbers needed", "Numbers left"])];
        report.tables = vec![proofs];
    }
    report.tables.insert(0, summary);
    Ok(report)
}
