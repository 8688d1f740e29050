//! What the machine does to a board, and why.

use super::names::{all_of, cell_list, placed_clues, symbol};
use super::sentence::displayed_as_worded;
use super::words::count;
use super::{Sentence, Worded, sentence};
use crate::engine::{Board, Cause, Change, Clue, ClueKind, Event, Grade, Obstacle, Task};

displayed_as_worded!(Change);

/// As an instruction: "Split the 12× cage at r1c1".
impl Worded for Change {
    fn worded(&self) -> Sentence {
        change(self).capitalised()
    }
}

fn change(change: &Change) -> Sentence {
    match change {
        Change::ShowSign(cage, op) => sentence!("show the {} of {}", op.sign(), cage),
        Change::HideSign(cage) => sentence!("hide the sign of {}", cage),
        Change::Replace(old, new) => match new.kind {
            ClueKind::Given(given) => sentence!("change {} to {}", old, symbol(given)),
            ClueKind::Further(..) => sentence!("change {} to {}", old, new),
            printed => sentence!("change {} to {}", old, printed),
        },
        Change::Move(cell, cage) => sentence!("move {} into {}", cell, cage),
        Change::Split(cages, None) => sentence!("split {}", all_of(cages)),
        Change::Split(cages, Some([a, b])) => {
            sentence!("split {} between {} and {}", all_of(cages), a, b)
        }
        Change::Merge(cages, new) => sentence!("merge {} into {}", all_of(cages), all_of(new)),
        Change::Recut(cages) => sentence!("redraw {}", all_of(cages)),
        Change::Give(cell, number) => sentence!("give the {} in {}", number, cell),
        Change::Lengthen(line, cell) => sentence!("lengthen {} to {}", line, cell),
        Change::Shorten(line, cell) => sentence!("take {} off {}", cell, line),
        Change::Print(clues) if clues.iter().all(|clue| clue.kind.is_cage()) => {
            let drawn =
                |cage: &Clue| sentence!("a cage of {} on {}", cage.kind, cell_list(&cage.cells));
            sentence!("draw {}", all_of(clues.iter().map(drawn)))
        }
        Change::Print(clues) if clues.iter().all(|clue| clue.kind.is_further()) => {
            sentence!("add {}", all_of(clues))
        }
        Change::Print(clues) => sentence!("print {}", all_of(clues)),
        Change::Remove(clues) => sentence!("take away {}", all_of(clues)),
        Change::FollowAnswer(clues) if clues.len() == 1 => {
            sentence!("change {} to match the answer", clues[0])
        }
        Change::FollowAnswer(clues) => {
            sentence!("change {} to match the answer", count(clues.len(), "clue"))
        }
    }
}

/// "The new clues are 7+ at r1c1 and 3× at r2c2", for a change whose own words do not tell them.
pub fn new_clues(change: &Change, before: &Board, after: &Board) -> Option<Sentence> {
    use Change::{FollowAnswer, Give, Move, Recut, Split};
    if !matches!(change, Move(..) | Split(..) | Recut(_) | Give(..) | FollowAnswer(_)) {
        return None;
    }
    let (old, mut new) = (before.clues(), after.clues());
    new.retain(|clue| !old.contains(clue));
    match new.len() {
        0 => None,
        1 => Some(sentence!("The new clue is {}.", placed_clues(&new))),
        _ => Some(sentence!("The new clues are {}.", placed_clues(&new))),
    }
}

/// As a clause: "a second answer differs in r1c1 and r1c2".
pub fn obstacle(Obstacle { cause, cells }: &Obstacle) -> Sentence {
    match cause {
        Cause::Flip(_) => sentence!("no cage notices the flip of {}", cell_list(cells)),
        Cause::SecondAnswer(_) => sentence!("a second answer differs in {}", cell_list(cells)),
        Cause::TooManyGivens(0) => "no one-cell cage is allowed".into(),
        Cause::TooManyGivens(most) => sentence!("the limit is {}", count(*most, "one-cell cage")),
        Cause::Stalled { ceiling, .. } => {
            sentence!("steps up to {} leave {} open", ceiling, count(cells.len(), "cell"))
        }
        Cause::Undecided => "the search ran out of budget before it could prove one answer".into(),
    }
}

displayed_as_worded!(Event);

impl Worded for Event {
    fn worded(&self) -> Sentence {
        match self {
            Self::Started(Task::Repair) => "Looking for a second answer.".into(),
            Self::Started(Task::Tighten | Task::FewestClues) => {
                "Looking for what the board does not need.".into()
            }
            Self::Started(Task::FewestSigns) => "Trying to hide each sign.".into(),
            Self::Started(Task::Fill) => "Looking for an answer that suits this pattern.".into(),
            Self::Started(_) => "The board as it was.".into(),
            Self::Strengthened(made, why) => {
                sentence!("{}, so {}.", obstacle(why).capitalised(), change(made))
            }
            Self::Weakened(made, Grade::Guess) => sentence!("{}: still one answer.", made),
            Self::Weakened(made, ceiling) => {
                sentence!("{}: still one answer, no harder than {}.", made, ceiling)
            }
            Self::Refused { change: tried, obstacle: why, .. } => {
                sentence!("Tried to {}, but then {}.", change(tried), obstacle(why))
            }
            Self::Corrected(made @ Change::Remove(_), _) => {
                sentence!("These clues have no answer together, so {}.", change(made))
            }
            Self::Corrected(made, _) => sentence!("{}.", made),
            Self::Tried(why) => sentence!("Not yet: {}.", obstacle(why)),
            Self::AllPrinted => "Start with these clues printed from the answer.".into(),
            Self::NewAnswer => "An answer drawn at random.".into(),
            Self::Cut => {
                "The free cells are cut into cages at random. Each clue is read off the answer."
                    .into()
            }
            Self::Found => "These numbers and clues give one answer.".into(),
        }
    }
}
