//! What the machine does to a board, and why.

use std::fmt;

use super::names::{cell_list, symbol};
use super::words::{and, capitalised, count};
use crate::engine::{Cause, Change, ClueKind, Event, Grade, Obstacle, Task};

/// As an instruction: "Split the 12× cage at r1c1".
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&capitalised(&change(self)))
    }
}

fn change(change: &Change) -> String {
    match change {
        Change::ShowSign(cage, op) => format!("show the {} of {cage}", op.sign()),
        Change::HideSign(cage) => format!("hide the sign of {cage}"),
        Change::Replace(old, new) => match new.kind {
            ClueKind::Given(given) => format!("change {old} to {}", symbol(given)),
            ClueKind::Further(_) => format!("change {old} to {new}"),
            printed => format!("change {old} to {printed}"),
        },
        Change::Move(cell, cage) => format!("move {cell} into {cage}"),
        Change::Split(cages, None) => format!("split {}", and(cages)),
        Change::Split(cages, Some([a, b])) => format!("split {} between {a} and {b}", and(cages)),
        Change::Merge(cages, new) => format!("merge {} into {new}", and(cages)),
        Change::Recut(cages) => format!("redraw {}", and(cages)),
        Change::Give(cell, number) => format!("give the {number} in {cell}"),
        Change::Print(clues) => format!("print {}", and(clues)),
        Change::Remove(clues) => format!("take away {}", and(clues)),
        Change::FollowAnswer(clues) if clues.len() == 1 => {
            format!("change {} to match the answer", clues[0])
        }
        Change::FollowAnswer(clues) => {
            format!("change {} to match the answer", count(clues.len(), "clue"))
        }
    }
}

/// As a clause: "a second answer differs in r1c1 and r1c2".
pub fn obstacle(Obstacle { cause, cells }: &Obstacle) -> String {
    match cause {
        Cause::Flip(_) => format!("no cage notices the flip of {}", cell_list(cells)),
        Cause::SecondAnswer(_) => format!("a second answer differs in {}", cell_list(cells)),
        Cause::TooManyGivens(0) => "no one-cell cage is allowed".into(),
        Cause::TooManyGivens(most) => format!("the limit is {}", count(*most, "one-cell cage")),
        Cause::Stalled { ceiling, .. } => {
            format!("steps up to {ceiling} leave {} open", count(cells.len(), "cell"))
        }
        Cause::Undecided => "the search ran out of budget before it could prove one answer".into(),
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Started(Task::Repair) => f.write_str("Looking for a second answer."),
            Self::Started(Task::Tighten | Task::FewestClues) => {
                f.write_str("Looking for what the board does not need.")
            }
            Self::Started(Task::FewestSigns) => f.write_str("Trying to hide each sign."),
            Self::Started(Task::Fill) => {
                f.write_str("Looking for an answer that suits this pattern.")
            }
            Self::Started(_) => f.write_str("The board as it was."),
            Self::Strengthened(made, why) => {
                write!(f, "{}, so {}.", capitalised(&obstacle(why)), change(made))
            }
            Self::Weakened(made, Grade::Guess) => write!(f, "{made}: still one answer."),
            Self::Weakened(made, ceiling) => {
                write!(f, "{made}: still one answer, no harder than {ceiling}.")
            }
            Self::Refused { change: tried, obstacle: why, .. } => {
                write!(f, "Tried to {}, but then {}.", change(tried), obstacle(why))
            }
            Self::Corrected(made @ Change::Remove(_), _) => {
                write!(f, "These clues have no answer together, so {}.", change(made))
            }
            Self::Corrected(made, _) => write!(f, "{made}."),
            Self::Tried(why) => write!(f, "Not yet: {}.", obstacle(why)),
            Self::AllPrinted => f.write_str("Start with these clues printed from the answer."),
            Self::NewAnswer => f.write_str("An answer drawn at random."),
            Self::Cut => f.write_str(
                "The free cells are cut into cages at random. Each clue is read off the answer.",
            ),
            Self::Found => f.write_str("These numbers and clues give one answer."),
        }
    }
}
