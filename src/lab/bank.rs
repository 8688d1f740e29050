//! A bank measured: its grades, its cages, and whether its answers are a fair sample.

use std::collections::BTreeMap;

use super::Experiment;
use super::context::{Context, Stream};
use super::report::Figure::*;
use super::report::{Report, Style, Table, row};
use super::squares::{MAX_CENSUS, census, plot_intercalates};
use super::stats::{ENOUGH, Histogram, SIGNIFICANT};
use crate::engine::latin::{intercalates, sample};
use crate::engine::{Budget, Clue, ClueKind, Error, Grade, Houses, Ops, Puzzle, Verdict};
use crate::text::words;

pub const BANK: Experiment = Experiment {
    reads_bank: true,
    ..Experiment::new(
        "bank",
        "My bank",
        "Solves every puzzle afresh, and shows the spread of grades, cage sizes and operations. \
         Calcudoku answers are held to the census, or to fair draws where the order has none.",
        measure,
    )
};

/// How many squares stand in for the census of a large order.
const FAIR_DRAWS: usize = 4000;

struct Seen {
    /// Its grade, or why it has none.
    standing: &'static str,
    /// The order of the one answer and its intercalates, where any Latin square could be it.
    square: Option<(usize, usize)>,
    cages: Vec<Clue>,
}

const NOT_UNIQUE: &str = "not unique";
const UNDECIDED: &str = "undecided";

fn look_at(puzzle: &Puzzle, budget: &mut Budget) -> Seen {
    let judgement = budget.capped(Budget::BRIEF, |budget| puzzle.judge(budget));
    let size = puzzle.size();
    Seen {
        standing: match (&judgement.verdict, judgement.grade) {
            (_, Some(grade)) => grade.key(),
            (Verdict::None | Verdict::Several(..), _) => NOT_UNIQUE,
            _ => UNDECIDED,
        },
        square: match &judgement.verdict {
            Verdict::Unique(answer) if *puzzle.houses() == Houses::latin(size) => {
                Some((size, intercalates(answer).len()))
            }
            _ => None,
        },
        cages: puzzle.clues().into_iter().filter(|clue| clue.kind.is_cage()).collect(),
    }
}

fn measure(context: &Context) -> Result<Report, Error> {
    let puzzles: Vec<&Puzzle> =
        context.bank.entries.iter().filter_map(|entry| entry.puzzle()).collect();
    let mut report = Report::default();
    report.set("puzzles", puzzles.len());
    if puzzles.is_empty() {
        report.meaning = "The bank has no puzzles to measure. Generate or open some first.".into();
        return Ok(report);
    }
    let seen = context
        .each(Stream::NONE, "Solving", &puzzles, |puzzle, _, budget| Ok(look_at(puzzle, budget)))?;
    report.meaning = compare_squares(context, &seen, &mut report)?;

    let standings = Grade::ALL.map(Grade::key).into_iter().chain([NOT_UNIQUE, UNDECIDED]);
    let count = |name| seen.iter().filter(|puzzle| puzzle.standing == name).count();
    let grades = standings.map(|name| (name.to_string(), count(name)));
    let grades = grades.filter(|(name, count)| *count > 0 || Grade::from_key(name).is_some());
    spread(&mut report, "Grades", ["Grade", "Puzzles"], grades.collect());

    let cages = || seen.iter().flat_map(|puzzle| &puzzle.cages);
    let sizes: Histogram = cages().map(|cage| cage.cells.len()).collect();
    if sizes.total() > 0 {
        let by_size = (1..=sizes.highest()).map(|n| (n.to_string(), sizes.count(n) as usize));
        spread(&mut report, "Cage sizes", ["Cells", "Cages"], by_size.collect());
        let signs = Ops::BASIC.iter().map(|op| op.sign().to_string());
        let count = |name: String| (name.clone(), cages().filter(|c| sign_of(c) == name).count());
        let by_sign = signs.chain([HIDDEN, GIVEN].map(String::from)).map(count);
        spread(&mut report, "Operations", ["Sign", "Cages"], by_sign.collect());
    }
    Ok(report)
}

const HIDDEN: &str = "no sign";
const GIVEN: &str = "one cell";

fn sign_of(cage: &Clue) -> String {
    match cage.kind {
        ClueKind::Cage { op: Some(op), .. } => op.sign().to_string(),
        _ if cage.cells.len() == 1 => GIVEN.into(),
        _ => HIDDEN.into(),
    }
}

fn spread(report: &mut Report, title: &str, [what, of]: [&str; 2], counts: Vec<(String, usize)>) {
    let mut table = Table::new(title, &[what, of, "Share"]);
    let total: usize = counts.iter().map(|(_, count)| count).sum();
    for (name, count) in counts {
        table.push(row![name, count, Share(count as f64 / total as f64)]);
    }
    report.plots.push(table.plot(title, of, Style::Bars, &[of]));
    report.tables.push(table);
}

/// Adds the comparison to the report, and says what it shows.
fn compare_squares(context: &Context, seen: &[Seen], report: &mut Report) -> Result<String, Error> {
    let mut by_order: BTreeMap<usize, Histogram> = BTreeMap::new();
    for (order, count) in seen.iter().filter_map(|puzzle| puzzle.square) {
        by_order.entry(order).or_default().add(count, 1);
    }
    let mut table = Table::new(
        "Intercalates in the answers",
        &["Order", "Answers", "Mean", "Fair mean", "Taken from", "Standard errors apart"],
    );
    let (mut judged, mut leaning) = (0, Vec::new());
    for (&order, mine) in &by_order {
        let (source, fair, own_error) = if order <= MAX_CENSUS {
            ("Census", census(order), 0.0)
        } else {
            let stage = format!("Fair squares of order {order}");
            let counts = context.repeat(Stream("fair", order), &stage, FAIR_DRAWS, |rng, _| {
                Ok(intercalates(&sample(order, rng)).len())
            })?;
            let fair = Histogram::from_iter(counts);
            let error = fair.error_of(fair.total());
            ("Fair draws", fair, error)
        };
        let error = fair.error_of(mine.total());
        let apart = (mine.mean() - fair.mean()) / (error * error + own_error * own_error).sqrt();
        let means = [mine.mean(), fair.mean()].map(|mean| Real(mean, 2));
        table
            .push([row![order, mine.total()], means.into(), row![source, Real(apart, 1)]].concat());
        if mine.total() >= ENOUGH {
            judged += 1;
            report.plots.push(plot_intercalates(order, &[(source, &fair), ("My bank", mine)]));
            if apart.abs() > SIGNIFICANT {
                let way = if apart < 0.0 { "fewer" } else { "more" };
                leaning.push(format!("{way} at order {order}"));
            }
        }
    }
    report.tables.extend((!by_order.is_empty()).then_some(table));
    Ok(match (judged, leaning.is_empty()) {
        (0, _) => format!(
            "To tell whether the answers lean one way takes {ENOUGH} unique Calcudoku of one size."
        ),
        (_, true) => format!(
            "No bias shows: at each size with {ENOUGH} answers or more, the mean number of \
             intercalates is within {SIGNIFICANT} standard errors of a fair draw's."
        ),
        (_, false) => format!(
            "The answers have more or fewer intercalates than chance explains: {}. Keeping only \
             the boards that come out unique, or reusing a square, does that.",
            words::and(leaning)
        ),
    })
}
