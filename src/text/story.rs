//! A task's steps in the fewest and plainest words, for someone who is watching the board.

use std::fmt;

use super::grouped;
use super::words::{and, count};
use crate::engine::{AnswerCount, Cause, Change, Clue, Event, Obstacle};

/// "1 answer", "24 answers", "at least 1000 answers".
impl fmt::Display for AnswerCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly(0) => f.write_str("no answer"),
            Self::Exactly(answers) => f.write_str(&count(answers, "answer")),
            Self::AtLeast(0) => f.write_str("answers not counted"),
            Self::AtLeast(answers) => write!(f, "at least {}", count(answers, "answer")),
        }
    }
}

/// What a step is called in the log, and what it is counted as in a summary.
fn names(change: &Change) -> (&'static str, &'static str) {
    match change {
        Change::Split(..) | Change::Give(..) => ("Split", "split"),
        Change::Merge(..) => ("Merged", "merge"),
        Change::Move(..) => ("Moved a cell", "moved cell"),
        Change::Recut(_) => ("Redrawn", "redrawing"),
        Change::Replace(..) | Change::FollowAnswer(_) => ("New clue", "new clue"),
        Change::ShowSign(..) => ("Sign shown", "shown sign"),
        Change::HideSign(_) => ("Sign hidden", "hidden sign"),
        Change::Lengthen(..) => ("Lengthened", "longer line"),
        Change::Shorten(..) => ("Shortened", "shorter line"),
        Change::Print(clues) if clues.iter().all(is_drawn) => ("Added", "addition"),
        Change::Print(_) => ("Printed", "addition"),
        Change::Remove(_) => ("Taken away", "removal"),
    }
}

/// Givens and sums are printed; all other clues are drawn.
fn is_drawn(clue: &Clue) -> bool {
    clue.kind.is_further() || clue.kind.is_cage()
}

/// `times` is the length of a run of refusals, or of tries.
pub fn heading(event: &Event, times: usize) -> String {
    match (event, event.change()) {
        (Event::Refused { .. }, _) if times > 1 => format!("Refused {times} changes, such as"),
        (Event::Refused { .. }, _) => "Refused".into(),
        (Event::Tried(_), _) if times > 1 => "Many tries; the nearest".into(),
        (Event::Tried(_), _) => "Tried".into(),
        (_, Some(change)) => names(change).0.into(),
        (Event::Cut, _) => "Cut".into(),
        (Event::Found, _) => "Found".into(),
        _ => "Start".into(),
    }
}

/// "2 splits, 1 merge and 7 refusals", from events and how often each stands.
pub fn summary<'e>(events: impl Iterator<Item = (&'e Event, usize)>) -> String {
    let (mut changes, mut refusals) = (Vec::new(), 0);
    for (event, times) in events {
        if let Event::Refused { .. } = event {
            refusals += times;
        } else if let Some(change) = event.change() {
            changes.push((names(change).1, change));
        }
    }
    let changes = grouped(changes.into_iter()).into_iter().map(|(noun, alike)| (noun, alike.len()));
    let all = changes.chain((refusals > 0).then_some(("refusal", refusals)));
    and(all.map(|(noun, number)| count(number, noun)))
}

/// What is wrong, while the obstacle is on show.
pub fn problem(Obstacle { cause, cells }: &Obstacle) -> String {
    match cause {
        Cause::Flip(_) | Cause::SecondAnswer(_) => {
            format!("These {} numbers can swap, and no clue notices", cells.len())
        }
        Cause::Stalled { ceiling, .. } => format!("With {ceiling} steps, a solver is stuck here"),
        Cause::Undecided => "It is too slow to prove that there is one answer".into(),
        Cause::TooManyGivens(_) => "There are too many one-cell cages".into(),
    }
}

/// What the step does, or did.
pub fn outcome(event: &Event) -> String {
    let does = |change: &Change| match change {
        Change::Split(..) | Change::Give(..) => "A new wall",
        Change::Merge(..) => "Merging two cages",
        Change::Move(..) => "Moving a cell",
        Change::Recut(_) => "Moving the walls",
        Change::Replace(..) | Change::FollowAnswer(_) => "Another clue",
        Change::ShowSign(..) => "Showing a sign",
        Change::HideSign(_) => "Hiding a sign",
        Change::Lengthen(..) => "A longer line",
        Change::Shorten(..) => "A shorter line",
        Change::Print(_) => "A new clue",
        Change::Remove(_) => "Taking a clue away",
    };
    match event {
        Event::Strengthened(change, obstacle) => match obstacle.cause {
            Cause::Flip(_) | Cause::SecondAnswer(_) => {
                format!("{} rules that swap out", does(change))
            }
            Cause::TooManyGivens(_) => format!("{} leaves fewer one-cell cages", does(change)),
            _ => format!("{} gives the solver more to go on", does(change)),
        },
        Event::Weakened(change, _) => format!("{} keeps one answer, so it stays", does(change)),
        Event::Refused { change, obstacle, .. } => match obstacle.cause {
            Cause::Flip(_) | Cause::SecondAnswer(_) => {
                format!("{} would let this swap in", does(change))
            }
            _ => format!("{} would make it too hard", does(change)),
        },
        Event::Corrected(change, _) => format!("{} lets the clues agree", does(change)),
        Event::Tried(_) => "Trying other numbers under the same pattern".into(),
        Event::Cut => "Cages are cut at random, and clued".into(),
        _ => event.to_string().trim_end_matches('.').into(),
    }
}
