//! Observations about a board.

use std::fmt;

use super::names::{cell_list, number_sets, phrase};
use super::sentence::displayed_as_worded;
use super::words::{count, joined, or};
use super::{Language, Sentence, Worded, sentence};
use crate::engine::{
    self, Clue, CluePosition, Contribution, Fact, Grade, Impossibility, Miss, Note, Number, Score,
    Symbol, Symmetry,
};

displayed_as_worded!(Note);

impl Worded for Note {
    fn worded(&self) -> Sentence {
        use Fact::*;
        let cells = cell_list(&self.cells);
        let said = match &self.fact {
            Uncaged => sentence!("No cage holds {}.", cells),
            Clueless => sentence!("A clue is missing at {}.", cells),
            NoClues => "No clue is printed yet.".into(),
            Impossible(cage, why) => {
                sentence!("{} is impossible: {}.", cage, impossibility(cage, *why))
            }
            Unmeetable(clue, engine::Unmeetable::Empties(cell, reason)) => sentence!(
                "{} is impossible: {}, so no number is left for {}.",
                clue,
                phrase(reason, Language::english()),
                cell
            ),
            Unmeetable(clue, engine::Unmeetable::NoNumbers) => {
                sentence!("{} is impossible: no numbers that its cells can hold meet it.", clue)
            }
            SumTooLarge { sum, most } => {
                sentence!("{} is too large: all the digits add up to only {}.", sum, most)
            }
            Repeated(house, Symbol::Block) => {
                sentence!("{} has more than two blocks: {}.", house, cells)
            }
            Repeated(house, number) => {
                sentence!("{} has more than one {}: {}.", house, number, cells)
            }
            HoldsEitherWay(clue) => sentence!("{} holds either way.", clue),
            HoldsWithBoth(clue, numbers) => {
                sentence!("{} holds with both {}.", clue, both(numbers))
            }
            Untouched => "No clue touches these cells.".into(),
            Misses(cage, why) => miss(cage, why),
            CageCount { cages, givens: 0 } => {
                sentence!("{}, none of one cell.", count(*cages, "cage"))
            }
            CageCount { cages, givens } => {
                sentence!("{}, {} of one cell.", count(*cages, "cage"), givens)
            }
            GivenCount(givens, Symmetry::None) => sentence!("{}.", count(*givens, "given")),
            GivenCount(givens, symmetry) => {
                sentence!("{}, with {} symmetry.", count(*givens, "given"), symmetry.key())
            }
            NeverPrinted(first, second) => sentence!(
                "No {} and no {} is printed, so they can trade places in any answer.",
                first,
                second
            ),
            Sharpness { sums, lengths } => format!(
                "On average, a sum allows {:.1} different distances between its blocks.",
                *lengths as f64 / *sums as f64
            )
            .into(),
            ExtremeSums { count, of, greatest } => sentence!(
                "Extreme sums make poor puzzles: {} of the {} are 0 or {}, which \
                 place blocks but say nothing of any digit.",
                count,
                of,
                greatest
            ),
            Fillings(cage, None) => sentence!("{} has too many fillings to list.", cage),
            Fillings(cage, Some((0, _))) => sentence!("{} has no filling.", cage),
            Fillings(cage, Some((ways, sets))) => {
                sentence!(
                    "{} has {}, from {}.",
                    cage,
                    count(*ways, "filling"),
                    number_sets(sets, 10)
                )
            }
            CellOptions(left) if left.is_empty() => {
                sentence!("By the givens that it sees, {} can hold nothing.", cells)
            }
            CellOptions(left) => {
                sentence!("By the givens that it sees, {} can be {}.", cells, or(left))
            }
            WindowLengths { sum, lengths, never_blocked } => {
                let noun = if lengths == &[1] { "cell" } else { "cells" };
                let never = Some(cell_list(never_blocked)).filter(|cells| !cells.is_empty());
                let never = never
                    .map(|cells| sentence!(" No block can stand at {}.", cells))
                    .unwrap_or_default();
                sentence!(
                    "A sum of {} has {} {} between the blocks.{}",
                    sum,
                    or(lengths),
                    noun,
                    never
                )
            }
            WindowSets { line, size, length, sets } => {
                window_sets(*line, *size, *length, sets).into()
            }
        };
        said.capitalised()
    }
}

fn impossibility(cage: &Clue, why: Impossibility) -> String {
    let cells = cage.cells.len();
    match why {
        Impossibility::NotANumber { largest } => format!("the numbers run from 1 to {largest}"),
        Impossibility::ProductOfZero => "no number is 0, so no product is".into(),
        Impossibility::SumAtLeast(least) => {
            format!("these {cells} cells add up to at least {least}")
        }
        Impossibility::SumAtMost(most) => format!("these {cells} cells add up to at most {most}"),
        Impossibility::PrimeAbove(largest) => {
            format!("its target has a prime factor above {largest}")
        }
        Impossibility::DifferenceAtMost(most) => {
            format!("two numbers in a line differ by 1 to {most}")
        }
        Impossibility::RatioAtMost(most) => {
            format!("of two numbers in a line, the larger is 2 to {most} times the smaller")
        }
        Impossibility::NoneOfTheList => {
            "no choice of the board's numbers that fits its shape makes its target".into()
        }
        Impossibility::NoDistinctDigits => format!("no {cells} different digits can fill it"),
        Impossibility::NoNumbers { largest, op } => format!(
            "no {cells} numbers from 1 to {largest} that fit its shape make its target with {}",
            op.map_or("any sign".into(), |op| op.sign().to_string())
        ),
    }
}

fn both([a, b]: &[Vec<Number>; 2]) -> String {
    format!("({}) and ({})", joined(a, ", "), joined(b, ", "))
}

fn miss(cage: &Clue, why: &Miss) -> Sentence {
    match why {
        Miss::NoClue => sentence!("{} has no clue.", cage),
        Miss::HoldsWholeSwap => {
            sentence!("{} holds all these cells, so its numbers only change places.", cage)
        }
        Miss::SameNumbers => sentence!("{} keeps the same numbers, in other places.", cage),
        Miss::SameDistance(numbers) => {
            sentence!("{} sees the same distance in {}.", cage, both(numbers))
        }
        Miss::SameRatio(numbers) => sentence!("{} sees the same ratio in {}.", cage, both(numbers)),
        Miss::SameTarget(numbers) => {
            sentence!("{} reaches its target with both {}.", cage, both(numbers))
        }
        Miss::NoSign(numbers) => {
            sentence!("{} shows no sign, and {} both reach its target.", cage, both(numbers))
        }
    }
}

/// "2 cells (1+4 or 2+3): blocks in columns 1 & 4 or 2 & 5."
fn window_sets(line: CluePosition, size: usize, length: usize, sets: &[Vec<Number>]) -> String {
    const LISTED: usize = 4;
    let window = match (length, sets.len()) {
        (0, _) => "Side by side".into(),
        (_, ..=LISTED) => {
            format!("{} ({})", count(length, "cell"), or(sets.iter().map(|set| joined(set, "+"))))
        }
        (_, many) => format!("{} ({many} sets of digits)", count(length, "cell")),
    };
    let across = if matches!(line, CluePosition::Row(_)) { "columns" } else { "rows" };
    let places = or((1..size - length).map(|first| format!("{first} & {}", first + length + 1)));
    format!("{window}: blocks in {across} {places}.")
}

impl fmt::Display for Contribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fillings { shown: None, hidden } => {
                write!(f, "{}; its sign is not known", count(hidden, "filling"))
            }
            Self::Fillings { shown: Some(0), hidden } => {
                write!(f, "no filling shown, {hidden} hidden")
            }
            Self::Fillings { shown: Some(shown), hidden } => {
                let bits = (hidden as f64 / shown as f64).log2();
                write!(f, "{} shown, {hidden} hidden: {bits:.1} bits", count(shown, "filling"))
            }
            Self::TooManyFillings => f.write_str("too many fillings to list"),
            Self::Pins(cells) => write!(f, "Without it, a second answer differs in {cells} cells"),
            Self::Eases([(with, _), (Grade::Guess, _)]) if with < Grade::Guess => {
                f.write_str("Without it, a solver has to guess")
            }
            Self::Eases([(with, _), (without, _)]) if without > with => {
                write!(f, "Without it, the puzzle is {without}, not {with}")
            }
            Self::Eases([(_, Score(with)), (_, Score(without))]) => {
                write!(f, "Without it, the score rises from {with} to {without}")
            }
            Self::Redundant => f.write_str("Without it, the puzzle is about as hard"),
            Self::Ungraded => f.write_str("The other clues imply it"),
            Self::Undecided => f.write_str("Undecided: the search ran out of budget"),
            Self::BoardNotUnique => f.write_str("Known once the board has one answer"),
        }
    }
}
