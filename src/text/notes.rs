//! Observations about a board.

use std::fmt;

use super::names::{cell_list, number_sets};
use super::words::{capitalised, count, joined, or};
use crate::engine::{
    Clue, CluePosition, Contribution, Fact, Impossibility, Miss, Note, Number, Symbol, Symmetry,
};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Fact::*;
        let cells = cell_list(&self.cells);
        f.write_str(&capitalised(&match &self.fact {
            Uncaged => format!("No cage holds {cells}."),
            Clueless => format!("A clue is missing at {cells}."),
            NoClues => "No clue is printed yet.".into(),
            Impossible(cage, why) => {
                format!("{cage} is impossible: {}.", impossibility(cage, *why))
            }
            SumTooLarge { sum, most } => {
                format!("{sum} is too large: all the digits add up to only {most}.")
            }
            Repeated(house, Symbol::Block) => format!("{house} has more than two blocks: {cells}."),
            Repeated(house, number) => format!("{house} has more than one {number}: {cells}."),
            HoldsEitherWay(clue) => format!("{clue} holds either way."),
            Untouched => "No clue touches these cells.".into(),
            Misses(cage, why) => miss(cage, why),
            CageCount { cages, givens: 0 } => {
                format!("{}, none of one cell.", count(*cages, "cage"))
            }
            CageCount { cages, givens } => {
                format!("{}, {givens} of one cell.", count(*cages, "cage"))
            }
            GivenCount(givens, Symmetry::None) => format!("{}.", count(*givens, "given")),
            GivenCount(givens, symmetry) => {
                format!("{}, with {} symmetry.", count(*givens, "given"), symmetry.key())
            }
            NeverPrinted(first, second) => format!(
                "No {first} and no {second} is printed, so they can trade places in any answer."
            ),
            Sharpness { sums, lengths } => format!(
                "Sharpness {:.2}: a sum leaves that many window lengths open, on average.",
                *lengths as f64 / *sums as f64
            ),
            ExtremeSums { count, of, greatest } => format!(
                "Extreme sums make poor puzzles: {count} of the {of} are 0 or {greatest}, which \
                 place blocks but say nothing of any digit."
            ),
            Fillings(cage, None) => format!("{cage} has too many fillings to list."),
            Fillings(cage, Some((0, _))) => format!("{cage} has no filling."),
            Fillings(cage, Some((ways, sets))) => {
                format!("{cage} has {}, from {}.", count(*ways, "filling"), number_sets(sets, 10))
            }
            CellOptions(left) if left.is_empty() => {
                format!("By the givens that it sees, {cells} can hold nothing.")
            }
            CellOptions(left) => {
                format!("By the givens that it sees, {cells} can be {}.", or(left))
            }
            WindowLengths { sum, lengths, never_blocked } => {
                let noun = if lengths == &[1] { "cell" } else { "cells" };
                let never = Some(cell_list(never_blocked)).filter(|cells| !cells.is_empty());
                let never =
                    never.map(|it| format!(" No block can stand at {it}.")).unwrap_or_default();
                format!("A sum of {sum} has {} {noun} between the blocks.{never}", or(lengths))
            }
            WindowSets { line, size, length, sets } => window_sets(*line, *size, *length, sets),
        }))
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

fn miss(cage: &Clue, why: &Miss) -> String {
    let both =
        |[a, b]: &[Vec<Number>; 2]| format!("({}) and ({})", joined(a, ", "), joined(b, ", "));
    match why {
        Miss::NoClue => format!("{cage} has no clue."),
        Miss::HoldsAllFour => {
            format!("{cage} holds all four cells, so its numbers only change places.")
        }
        Miss::HoldsBothDiagonals => {
            format!("{cage} holds one cell from each diagonal, so its numbers only change places.")
        }
        Miss::SameDistance(numbers) => {
            format!("{cage} sees the same distance in {}.", both(numbers))
        }
        Miss::SameRatio(numbers) => format!("{cage} sees the same ratio in {}.", both(numbers)),
        Miss::SameTarget(numbers) => {
            format!("{cage} reaches its target with both {}.", both(numbers))
        }
        Miss::NoSign(numbers) => {
            format!("{cage} shows no sign, and {} both reach its target.", both(numbers))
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
            Self::Redundant => f.write_str("Redundant: the other clues imply it"),
            Self::Undecided => f.write_str("Undecided: the search ran out of budget"),
            Self::BoardNotUnique => f.write_str("Known once the board has one answer"),
        }
    }
}
