//! Refusals.

use std::fmt;

use super::changes::obstacle;
use super::labels;
use super::names::{cell_list, numbers};
use super::words::{and, capitalised, count, excerpt, first_few, or};
use crate::engine::{
    Alphabet, BadDigits, BadRegions, CageProblem, Clue, Error, ErrorKind, Geometry, Grade, Jigsaw,
    Kind, Limit, Op, Options, Stop, Symmetry, Target, ThemeMiss,
};

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ErrorKind::*;
        let cells = cell_list(&self.cells);
        f.write_str(&match &*self.kind {
            Stopped(Stop::Exhausted) => "The work budget ran out.".into(),
            Stopped(Stop::Cancelled) => "Cancelled.".into(),
            Stopped(Stop::TooLarge) => format!("A board larger than {0}x{0} cannot be solved.", Geometry::LARGEST_SOLVED),
            NotInGenre(kind) => format!("A {} has no such thing to change.", kind.name),
            Cage(cage, problem) => cage_problem(cage, problem),
            NoSignToHide => "There is no sign to hide yet.".into(),
            NoSharedEdge => format!("{cells} share no edge."),
            WrongSite(clue_type) => format!("Each of the {} takes {}.", clue_type.title(), labels::site(clue_type.site())),
            DigitLocked => format!("The digit in {cells} is locked."),
            NoDigitToLock => format!("{cells} has no digit to lock."),
            ClueLocked(clue) => capitalised(&format!("{clue} is locked.")),
            LockedEmpty(position) => format!("There is no clue at {position}, and that is locked."),
            NothingToPrint(position) => format!("There is nothing to print at {position}: it is not filled in yet."),
            NotASymbol(typed, alphabet) => {
                let block = if alphabet.has_blocks() { ", or x for a block" } else { "" };
                format!("{} is not a digit {}{block}.", excerpt(typed), numbers(alphabet))
            }
            NotASum(typed) => format!("{typed:?} is not a sum: type a whole number, 0 or more."),
            NotACageClue(typed) => format!("{typed:?} is not a clue. Type a target and a sign, such as 12x, 7+, 1- or 2/."),
            TargetTooLarge(number) => format!("{number} is too large for a target."),
            SignNotInUse(op, _) => format!("{} is not in use on this board.", labels::operation(*op)),
            Digits(why) => capitalised(&format!("{why}.")),
            NotWithNegatives(op) => format!("{} cannot be used with negative digits.", labels::operation(*op)),
            JigsawSize(size) => format!("The size of a jigsaw must be {}, not {size}.", or(Jigsaw::SIZES)),
            LayoutHasNoAnswer => "This layout has no answer, whatever the clues say.".into(),
            Size(kind, size) => match kind.sizes {
                [first, .., last] if last - first + 1 == kind.sizes.len() => {
                    format!("The size of a {} must be from {first} to {last}, not {size}.", kind.name)
                }
                sizes => format!("The size of a {} must be {}, not {size}.", kind.name, or(sizes)),
            },
            GuessAsDifficulty => format!("A difficulty is {}.", or(Grade::FAIR)),
            EmptyCages => "A cage has at least one cell.".into(),
            NoOperations => "At least one operation is needed.".into(),
            TargetBelowNumbers { most, largest } => format!("The largest target, {most}, is below the largest number, {largest}."),
            CentreCage { symmetry, least } => format!(
                "With {} symmetry, the centre cell is a given or its cage has at least {least} \
                 cells. Allow one or the other.",
                symmetry.key()
            ),
            FewestAboveMost(most) => format!("The fewest givens cannot be more than {most}."),
            TooFewGivens { size, most, fewest } => format!(
                "No {size}x{size} Sudoku with {most} givens has one answer: it takes at least {fewest}."
            ),
            Unfinished(fact) => fact.clone().at(self.cells.clone()).to_string(),
            NotUnique(outcome) => format!("The board has {}. Repair it first.", labels::outcome(*outcome)),
            AboveCeiling { grade, ceiling } => format!("The board's grade, {grade}, is already above the ceiling, {ceiling}."),
            DigitsClash => format!("The digits in {cells} clash."),
            NoAnswerWith(known, clues) => {
                let digits = (!known.is_empty()).then(|| format!("the digits in {}", cell_list(known)));
                format!("No answer keeps {}.", and(digits.into_iter().chain(some_clues(clues))))
            }
            AnswerBreaksClues => "The answer that was being worked on breaks a clue.".into(),
            LocksInTheWay(why, _) if self.cells.is_empty() => capitalised(&format!("{}, and no change within the aims mends that.", obstacle(why))),
            LocksInTheWay(why, clues) if clues.is_empty() => capitalised(&format!(
                "{}, and a lock is in the way: one of {cells} must be printed.",
                obstacle(why)
            )),
            LocksInTheWay(why, clues) => capitalised(&format!("{}, and a lock is in the way: unlock {}.", obstacle(why), or(some_clues(clues)))),
            TooManyGivens { most: 0 } => "No repair was found that leaves no givens.".into(),
            TooManyGivens { most } => format!("No repair was found that leaves at most {}.", count(*most, "given")),
            LimitsInTheWay(error, limits) => format!("{error} It can be repaired {}.", or(limits.iter().map(without))),
            NoCut { size } => format!(
                "No cut of a {size}x{size} square has so few one-cell cages with these operations, \
                 cage sizes and symmetry."
            ),
            TooEasy(grade) => format!("Every unique board that was found was easier than {grade}."),
            NotFound { kind, options, keeps_answer, has_locks, fewest } => {
                let kept = [keeps_answer.then_some("this answer"), has_locks.then_some("these locks")];
                not_found(*kind, options, kept.into_iter().flatten(), *fewest)
            }
            ShapesNotFilled { hardest, has_locks, anchors, lacks_clue } => format!(
                "No square and clues were found that make these shapes unique{}{}. The {} at {} {}.",
                if *hardest < Grade::Expert { format!(" and {hardest}") } else { String::new() },
                if *has_locks { " with the locked clues" } else { "" },
                if anchors.len() == 1 { "cage" } else { "cages" },
                and(anchors),
                match lacks_clue {
                    true => "could not be given a clue with the operations and targets allowed",
                    false => "most often let a second answer through",
                }
            ),
            NoTheme => "The board has no numbers to keep. Give some targets in Aims.".into(),
            ThemeNotFound { targets, miss, .. } => format!(
                "No board was found whose targets are all {}. {}",
                or(first_few(targets.iter().map(Target::to_string), 12, |more| format!("{more} others"))),
                match miss {
                    ThemeMiss::Gaps => format!("The nearest leaves {cells} in no cage."),
                    ThemeMiss::Obstacle(why) => format!("On the nearest, {}.", obstacle(why)),
                    ThemeMiss::TooEasy(grade) => format!("The nearest is easier than {grade}."),
                }
            ),
            PatternNotFilled(grade) => format!(
                "No answer was found that makes this pattern unique{}.{}",
                grade.map(|grade| format!(" and {grade}")).unwrap_or_default(),
                if cells.is_empty() { cells } else { format!(" The nearest left {cells} open.") }
            ),
        })
    }
}

impl fmt::Display for BadDigits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOfRange(number) => {
                let (least, most) = Alphabet::RANGE.into_inner();
                write!(f, "a digit is from {least} to {most}, not {number}")
            }
            Self::Repeated(number) => write!(f, "the digit {number} is repeated"),
            Self::Count { count, size } => {
                write!(f, "a {size}x{size} board has {size} digits, not {count}")
            }
        }
    }
}

impl fmt::Display for BadRegions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count { count, size } => {
                write!(f, "a {size}x{size} board has {size} regions, not {count}")
            }
            Self::Size { region, cells, size } => {
                write!(f, "region {} has {}, not {size}", region + 1, count(cells, "cell"))
            }
            Self::Outside(cell) => write!(f, "{cell} is outside the board"),
            Self::Twice(cell) => write!(f, "{cell} is listed twice"),
        }
    }
}

/// The first few by name, and then how many more.
fn some_clues(clues: &[Clue]) -> impl Iterator<Item = String> {
    super::words::first_few(clues.iter().map(Clue::to_string), 3, |more| count(more, "more clue"))
        .into_iter()
}

fn cage_problem(cage: &Clue, problem: &CageProblem) -> String {
    capitalised(&match problem {
        CageProblem::ShapeLocked => format!("{cage} has its shape locked."),
        CageProblem::ClueLocked => format!("{cage} has its clue locked."),
        CageProblem::NoClueToLock => format!("{cage} has no clue to lock."),
        CageProblem::NoSign => format!("{cage} has no sign to hide or show."),
        CageProblem::SignOnOneCell => format!("{cage} has one cell, and so takes no sign."),
        CageProblem::TooLongFor(Op::Modulo) => {
            format!("{cage} is too long for mod, which takes two cells.")
        }
        CageProblem::TooLongFor(op) => {
            format!("{cage} is too long for {}, unless you allow long − and ÷.", op.sign())
        }
        CageProblem::NeedsLongMinusDivide => {
            format!("{cage} needs this switch; give it another sign first.")
        }
        CageProblem::NoWholeResult(numbers, op) => {
            format!("{cage} holds {}, which give no whole number with {}.", and(numbers), op.sign())
        }
    })
}

fn not_found(
    kind: Kind,
    options: &Options,
    kept: impl Iterator<Item = &'static str>,
    fewest: Option<usize>,
) -> String {
    let Options { size, difficulty, symmetry, max_givens, ceiling, .. } = *options;
    let limits = [
        max_givens.map(|most| format!("at most {}", count(most, "given"))),
        (symmetry != Symmetry::None).then(|| format!("{} symmetry", symmetry.key())),
        (difficulty.is_none() && ceiling < Grade::Expert)
            .then(|| format!("no step beyond {ceiling}")),
    ];
    let limits = and(limits.into_iter().flatten().chain(kept.map(String::from)));
    let with = if limits.is_empty() { limits } else { format!(" with {limits}") };
    let cause = match (fewest, max_givens) {
        (Some(fewest), Some(most)) if fewest > most => {
            &format!("the fewest givens reached were {fewest}")
        }
        (Some(_), _) => "the unique boards met were all of other grades",
        (None, _) => "no try gave a unique board of that kind",
    };
    let grade = difficulty.map(|grade| format!("{grade} ")).unwrap_or_default();
    format!("No {grade}{size}x{size} {}{with} was found: {cause}.", kind.name)
}

fn without(limit: &Limit) -> String {
    match *limit {
        Limit::Givens { needed, .. } => format!("with {}", count(needed, "given")),
        Limit::Ceiling(ceiling) => format!("with steps beyond {ceiling}"),
        Limit::Symmetry(symmetry) => format!("without {} symmetry", symmetry.key()),
        Limit::Targets => "with any targets".into(),
        Limit::Ops(ops) => format!("with other operations than {}", and(ops.iter().map(Op::sign))),
    }
}
