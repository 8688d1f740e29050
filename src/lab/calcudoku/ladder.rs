//! What each of Calcudoku's techniques is worth: added in order, and left out.

use super::{Start, TIGHTENED, each_start};
use crate::engine::{Board, Budget, Error, Stop, Technique};
use crate::lab::context::Context;
use crate::lab::left_out::{left_out, without};
use crate::lab::report::Figure::*;
use crate::lab::report::{Figure, Report, Style, Table, row};
use crate::lab::stats::{mean, pinned, share};
use crate::lab::{Dimension, Experiment};
use crate::setter::partition::ablation::{TECHNIQUES, fixpoint, search_with};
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

const SEARCHED: [Technique; 4] =
    [Technique::Elimination, Technique::Cage, Technique::HiddenSingle, Technique::Must];

/// The shares of a board's cells that are settled, and the search's nodes.
struct Prices {
    climbing: Vec<f64>,
    leaving_out: Vec<f64>,
    /// `None` where the search does not use the technique.
    nodes: Vec<Option<u64>>,
}

fn settled(board: &Board, techniques: &[Technique], budget: &mut Budget) -> Result<f64, Error> {
    Ok(pinned(&fixpoint(board, techniques, budget)?.expect("a board that was set has an answer")))
}

fn nodes(
    board: &Board,
    gone: Option<Technique>,
    budget: &mut Budget,
) -> Result<Option<u64>, Error> {
    if gone.is_some_and(|technique| !SEARCHED.contains(&technique)) {
        return Ok(None);
    }
    let answers = search_with(board, &without(&SEARCHED, gone), budget)?;
    if answers.exhaustive { Ok(Some(answers.nodes)) } else { Err(Stop::Exhausted.into()) }
}

fn price(start: &Start, budget: &mut Budget) -> Result<Prices, Error> {
    let board = &start.set(TIGHTENED, budget)?.0;
    let climbing = (1..=TECHNIQUES.len()).map(|count| settled(board, &TECHNIQUES[..count], budget));
    let climbing = climbing.collect::<Result<_, _>>()?;
    let leaving_out =
        left_out(&TECHNIQUES).map(|gone| settled(board, &without(&TECHNIQUES, gone), budget));
    let leaving_out = leaving_out.collect::<Result<_, _>>()?;
    let nodes =
        left_out(&TECHNIQUES).map(|gone| nodes(board, gone, budget)).collect::<Result<_, _>>()?;
    Ok(Prices { climbing, leaving_out, nodes })
}

fn measure(context: &Context) -> Result<Report, Error> {
    let mut boards = Vec::new();
    for &order in &context.sizes {
        boards.extend(each_start(context, order, context.draws, price)?);
    }
    let shown = ["Cells settled", "Boards finished"];
    let reach =
        |of: &dyn Fn(&Prices) -> f64| [mean(&boards, of), share(&boards, |board| of(board) == 1.0)];
    let mut climbing = Table::new("Climbing", &[&["Up to"], &shown[..]].concat());
    for (index, technique) in TECHNIQUES.into_iter().enumerate() {
        climbing.push(
            [row![technique.key()], reach(&|board| board.climbing[index]).map(Share).into()]
                .concat(),
        );
    }
    let columns = [&["Left out"], &shown[..], &["Search nodes for a board"]].concat();
    let mut leaving = Table::new("Leaving one out", &columns);
    let (full, mut spare) = (reach(&|board| board.leaving_out[0]), Vec::new());
    for (index, gone) in left_out(&TECHNIQUES).enumerate() {
        let reached = reach(&|board| board.leaving_out[index]);
        let nodes =
            Real(mean(boards.iter().filter_map(|board| board.nodes[index]), |n| n as f64), 2);
        let name = Figure::from(gone.map_or("none", Technique::key));
        leaving.push([vec![name], reached.map(Share).into(), vec![nodes]].concat());
        spare.extend(gone.filter(|_| reached[1] == full[1]).map(Technique::key));
    }
    let spare = if spare.is_empty() { "no rung".into() } else { words::or(spare) };
    let meaning = format!(
        "The whole ladder finishes {} of these boards, and as many without {spare}. Without probe \
         it finishes {}: uniqueness alone makes boards that need trial and error, so the studio \
         tightens only as far as the grade that you ask for.",
        Share(full[1]),
        Share(reach(&|board| board.leaving_out[TECHNIQUES.len()])[1])
    );
    let plots = vec![
        climbing.plot("Climbing the ladder", "Share", Style::Line, &shown),
        leaving.plot("Leaving one rung out", "Share", Style::Marks, &shown),
    ];
    Ok(Report { meaning, plots, tables: vec![climbing, leaving], ..Report::default() })
}
