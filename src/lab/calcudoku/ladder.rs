//! Each of Calcudoku's rungs priced twice: by climbing to it, and by leaving it out.

use super::{Start, TIGHTENED, each_start};
use crate::engine::solve::{Budget, Stop};
use crate::genres::cages::Calcudoku;
use crate::genres::cages::trials::{Rung, fixpoint, search_with};
use crate::lab::report::Figure::{self, *};
use crate::lab::report::{Report, Style, Table, row};
use crate::lab::run::Run;
use crate::lab::stats::{mean, pinned, share};
use crate::lab::{Dimension, Experiment};
use crate::text::words;

pub const LADDER: Experiment = Experiment::new(
    "ladder",
    "The ladder, rung by rung",
    "Tightens boards by uniqueness alone. Then runs the rungs up to each one, and all the rungs \
     but one; and has the search prove the board without each of the four that it uses.",
    measure,
)
.over(Dimension::Order, 4..=9, 4..=7)
.drawing(200);

const SEARCHED: [Rung; 4] = [Rung::Single, Rung::Cage, Rung::Hidden, Rung::Must];

fn left_out() -> impl Iterator<Item = Option<Rung>> {
    [None].into_iter().chain(Rung::ALL.map(Some))
}

fn without(rungs: &[Rung], gone: Option<Rung>) -> Vec<Rung> {
    rungs.iter().copied().filter(|&rung| Some(rung) != gone).collect()
}

/// The shares of a board's cells that are settled, and the search's nodes.
struct Prices {
    climbing: Vec<f64>,
    leaving_out: Vec<f64>,
    /// `None` where the search does not use the rung.
    nodes: Vec<Option<u64>>,
}

fn settled(board: &Calcudoku, rungs: &[Rung], budget: &mut Budget) -> Result<f64, Stop> {
    Ok(pinned(&fixpoint(board, rungs, budget)?.expect("a board that was set has an answer")))
}

fn nodes(board: &Calcudoku, gone: Option<Rung>, budget: &mut Budget) -> Result<Option<u64>, Stop> {
    if gone.is_some_and(|rung| !SEARCHED.contains(&rung)) {
        return Ok(None);
    }
    let answers = search_with(board, &without(&SEARCHED, gone), budget)?;
    answers.exhaustive.then_some(Some(answers.nodes)).ok_or(Stop::Exhausted)
}

fn price(start: &Start, budget: &mut Budget) -> Result<Prices, Stop> {
    let board = &start.set(TIGHTENED, budget)?.0;
    let climbing = (1..=Rung::ALL.len()).map(|count| settled(board, &Rung::ALL[..count], budget));
    let climbing = climbing.collect::<Result<_, _>>()?;
    let leaving_out = left_out().map(|gone| settled(board, &without(&Rung::ALL, gone), budget));
    let leaving_out = leaving_out.collect::<Result<_, _>>()?;
    let nodes = left_out().map(|gone| nodes(board, gone, budget)).collect::<Result<_, _>>()?;
    Ok(Prices { climbing, leaving_out, nodes })
}

fn measure(run: &Run) -> Result<Report, Stop> {
    let mut boards = Vec::new();
    for &order in &run.sizes {
        boards.extend(each_start(run, order, run.draws, price)?);
    }
    let shown = ["Cells settled", "Boards finished"];
    let reach =
        |of: &dyn Fn(&Prices) -> f64| [mean(&boards, of), share(&boards, |board| of(board) == 1.0)];
    let mut climbing = Table::new("Climbing", &[&["Up to"], &shown[..]].concat());
    for (index, rung) in Rung::ALL.into_iter().enumerate() {
        climbing.push(
            [row![rung.name()], reach(&|board| board.climbing[index]).map(Share).into()].concat(),
        );
    }
    let columns = [&["Left out"], &shown[..], &["Search nodes for a board"]].concat();
    let mut leaving = Table::new("Leaving one out", &columns);
    let (full, mut spare) = (reach(&|board| board.leaving_out[0]), Vec::new());
    for (index, gone) in left_out().enumerate() {
        let reached = reach(&|board| board.leaving_out[index]);
        let nodes =
            Real(mean(boards.iter().filter_map(|board| board.nodes[index]), |n| n as f64), 2);
        let name = Figure::from(gone.map_or("none", Rung::name));
        leaving.push([vec![name], reached.map(Share).into(), vec![nodes]].concat());
        spare.extend(gone.filter(|_| reached[1] == full[1]).map(Rung::name));
    }
    let spare = if spare.is_empty() { "no rung".into() } else { words::or(spare) };
    let meaning = format!(
        "The whole ladder finishes {} of these boards, and as many without {spare}. Without probe \
         it finishes {}: uniqueness alone makes boards that need trial and error, so the studio \
         tightens only as far as the grade that you ask for.",
        Share(full[1]),
        Share(reach(&|board| board.leaving_out[Rung::ALL.len()])[1])
    );
    let plots = vec![
        climbing.plot("Climbing the ladder", "Share", Style::Line, &shown),
        leaving.plot("Leaving one rung out", "Share", Style::Marks, &shown),
    ];
    Ok(Report { meaning, plots, tables: vec![climbing, leaving], ..Report::default() })
}
