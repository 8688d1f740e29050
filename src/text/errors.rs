//! Refusals.

use std::fmt;

use super::Language;
use super::changes::obstacle;
use super::labels;
use super::names::{all_of, cell_list, numbers};
use super::sentence::displayed_as_worded;
use super::words::{self, and, capitalised, count, excerpt, first_few, or};
use super::{Sentence, Worded, sentence};
use crate::engine::{
    Alphabet, BadDigits, BadRegions, Board, CageProblem, Clue, Error, ErrorKind, Geometry, Grade,
    Jigsaw, Kind, Limit, MAX_CAGED_SIZE, Op, Options, Stop, Symmetry, Target, ThemeMiss,
};
use crate::genres;

impl std::error::Error for Error {}

displayed_as_worded!(Error);

impl Worded for Error {
    fn worded(&self) -> Sentence {
        use ErrorKind::*;
        let cells = cell_list(&self.cells);
        match &*self.kind {
            Stopped(Stop::Exhausted) => "The work budget ran out.".into(),
            Stopped(Stop::Cancelled) => "Cancelled.".into(),
            Stopped(Stop::TooLarge) => {
                format!("A board larger than {0}x{0} cannot be solved.", Geometry::LARGEST_SOLVED)
                    .into()
            }
            NotInGenre(kind) => sentence!("A {} has no such thing to change.", kind.name),
            Cage(cage, problem) => cage_problem(cage, problem),
            NoSignToHide => "There is no sign to hide yet.".into(),
            NoSharedEdge => sentence!("{} share no edge.", cells),
            WrongSite(clue_type, found) => sentence!(
                "{} takes {}, but this one has {}.",
                clue_type.name,
                labels::site(clue_type.site),
                found.map_or("one cell twice", labels::site)
            ),
            WrongValues(clue_type) => {
                sentence!("{} takes {}.", clue_type.name, labels::values(clue_type.takes))
            }
            NeedsRegions(clue_type) => sentence!("{} needs boxes or regions.", clue_type.name),
            TooWideForClues => {
                sentence!("A board with such clues is at most {} cells wide.", MAX_CAGED_SIZE)
            }
            TooManyClues => sentence!(
                "A board holds at most {} such clues, and {} rules of the whole board.",
                Board::MOST_FURTHER_CLUES,
                Board::MOST_WHOLE_RULES
            ),
            DigitLocked => sentence!("The digit in {} is locked.", cells),
            NoDigitToLock => sentence!("{} has no digit to lock.", cells),
            ClueLocked(clue) => sentence!("{} is locked.", clue).capitalised(),
            LockedEmpty(position) => {
                sentence!("There is no clue at {}, and that is locked.", position)
            }
            NothingToPrint(position) => {
                sentence!("There is nothing to print at {}: it is not filled in yet.", position)
            }
            NotASymbol(typed, alphabet) => {
                let block = if alphabet.has_blocks() { ", or x for a block" } else { "" };
                sentence!("{} is not a digit {}{}.", excerpt(typed), numbers(alphabet), block)
            }
            NotASum(typed) => {
                format!("{typed:?} is not a sum: type a whole number, 0 or more.").into()
            }
            NotACageClue(typed) => format!(
                "{typed:?} is not a clue. Type a target and a sign, such as 12x, 7+, 1- or 2/."
            )
            .into(),
            TargetTooLarge(number) => sentence!("{} is too large for a target.", number),
            SignNotInUse(op, _) => {
                sentence!("{} is not in use on this board.", labels::operation(*op))
            }
            Digits(why) => capitalised(&format!("{why}.")).into(),
            NotWithNegatives(op) => {
                sentence!("{} cannot be used with negative digits.", labels::operation(*op))
            }
            JigsawSize(size) => {
                sentence!("The size of a jigsaw must be {}, not {}.", or(Jigsaw::SIZES), size)
            }
            LayoutHasNoAnswer => "This layout has no answer, whatever the clues say.".into(),
            Size(kind, size) => match kind.sizes {
                [first, .., last] if last - first + 1 == kind.sizes.len() => {
                    sentence!(
                        "The size of a {} must be from {} to {}, not {}.",
                        kind.name,
                        first,
                        last,
                        size
                    )
                }
                sizes => {
                    sentence!("The size of a {} must be {}, not {}.", kind.name, or(sizes), size)
                }
            },
            GuessAsDifficulty => sentence!("A difficulty is {}.", or(Grade::FAIR)),
            EmptyCages => "A cage has at least one cell.".into(),
            NoOperations => "At least one operation is needed.".into(),
            TargetBelowNumbers { most, largest } => {
                sentence!("The largest target, {}, is below the largest number, {}.", most, largest)
            }
            CentreCage { symmetry, least } => sentence!(
                "With {} symmetry, the centre cell is a given or its cage has at least {} \
                 cells. Allow one or the other.",
                symmetry.key(),
                least
            ),
            FewestAboveMost(most) => sentence!("The fewest givens cannot be more than {}.", most),
            NothingToMark => {
                "Only dots and sums can all be marked. Name difference, ratio or sum as a type of clue."
                    .into()
            }
            WindokuSize(size) => sentence!("The size of a Windoku must be 4, 9 or 16, not {}.", size),
            TableOutOfRange(first, last) => {
                sentence!("The table must be from {} to {}.", first, last)
            }
            TableNotAmongDigits(table) => {
                sentence!("The table of {} needs that number among the digits.", table)
            }
            TableWithOtherDemands => {
                "One table needs cages of two cells, and cannot be made with symmetry, further clues \
                 or a choice of targets."
                    .into()
            }
            ThemeWithClues => {
                "A theme of targets cannot be made with further clues. Leave out one or the other."
                    .into()
            }
            NoSuchTechnique(kind, technique) => {
                sentence!("No step of such a {} is by \"{}\".", kind.name, technique.key())
            }
            TechniqueAboveGrade { technique, lowest, asked } => sentence!(
                "A step by \"{}\" is {}, so no board up to {} needs one.",
                technique.key(),
                lowest,
                asked
            ),
            NotNeeded(ingredient) => sentence!(
                "No board was found that needs its {} clues. Try fewer types of clue, fewer givens \
                 or a larger size.",
                ingredient.keys()[0]
            ),
            TechniqueNotNeeded(technique, grade) => sentence!(
                "No {} board was found that needs a step by \"{}\". Try {}.",
                grade,
                technique.key(),
                match technique.lowest_grade() {
                    Grade::Expert => "\"probe\": a trial can nearly always stand in for it".into(),
                    lowest if lowest < *grade => format!("the grade {lowest}, or a larger size"),
                    _ => "a larger size, or another genre".into(),
                }
            ),
            TooFewGivens { size, most, fewest } => sentence!(
                "No {}x{} Sudoku with {} givens has one answer: it takes at least {}.",
                size,
                size,
                most,
                fewest
            ),
            Unfinished(fact) => fact.clone().at(self.cells.clone()).worded(),
            NotUnique(outcome) => {
                sentence!("The board has {}. Repair it first.", labels::outcome(*outcome))
            }
            AboveCeiling { grade, ceiling } => sentence!(
                "The board's grade, {}, is already above the ceiling, {}.",
                grade,
                ceiling
            ),
            DigitsClash => sentence!("The digits in {} clash.", cells),
            NoAnswerWith(known, clues) => {
                let digits =
                    (!known.is_empty()).then(|| sentence!("the digits in {}", cell_list(known)));
                sentence!(
                    "No answer keeps {}.",
                    all_of(digits.into_iter().chain(some_clues(clues)))
                )
            }
            AnswerBreaksClues => "The answer that was being worked on breaks a clue.".into(),
            LocksInTheWay(why, _) if self.cells.is_empty() => {
                sentence!("{}, and no change within the limits mends that.", obstacle(why))
                    .capitalised()
            }
            LocksInTheWay(why, clues) if clues.is_empty() => sentence!(
                "{}, and a lock is in the way: one of {} must be printed.",
                obstacle(why),
                cells
            )
            .capitalised(),
            LocksInTheWay(why, clues) => sentence!(
                "{}, and a lock is in the way: unlock {}.",
                obstacle(why),
                Language::english().or(some_clues(clues))
            )
            .capitalised(),
            TooManyGivens { most: 0 } => "No repair was found that leaves no givens.".into(),
            TooManyGivens { most } => {
                sentence!("No repair was found that leaves at most {}.", count(*most, "given"))
            }
            LimitsInTheWay(error, limits) => {
                sentence!("{} It can be repaired {}.", **error, or(limits.iter().map(without)))
            }
            NoCut { size } => sentence!(
                "No cut of {} {}x{} square has so few one-cell cages with these operations, \
                 cage sizes and symmetry.",
                words::article(*size),
                size,
                size
            ),
            TooEasy(grade) => {
                sentence!("Every unique board that was found was easier than {}.", grade)
            }
            NotFound { kind, options, keeps_answer, has_locks, fewest } => {
                let kept =
                    [keeps_answer.then_some("this answer"), has_locks.then_some("these locks")];
                not_found(*kind, options, kept.into_iter().flatten(), *fewest).into()
            }
            ShapesNotFilled { hardest, has_locks, anchors, lacks_clue } => {
                let grade =
                    if *hardest < Grade::Expert { format!(" and {hardest}") } else { "".into() };
                let locks = if *has_locks { " with the locked clues" } else { "" };
                let cages = if anchors.len() == 1 { "cage" } else { "cages" };
                let fault = if *lacks_clue {
                    "could not be given a clue with the operations and targets allowed"
                } else {
                    "most often let a second answer through"
                };
                sentence!(
                    "No square and clues were found that make these shapes unique{}{}. The {} at {} {}.",
                    grade, locks, cages, all_of(anchors), fault
                )
            }
            NoTheme => "The board has no numbers to keep. Give some targets in Limits.".into(),
            ThemeNotFound { targets, miss, .. } => sentence!(
                "No board was found whose targets are all {}. {}",
                or(first_few(targets.iter().map(Target::worded), 12, |more| sentence!(
                    "{} others",
                    more
                ))),
                match miss {
                    ThemeMiss::Gaps => sentence!("The nearest leaves {} in no cage.", cells),
                    ThemeMiss::Obstacle(why) => sentence!("On the nearest, {}.", obstacle(why)),
                    ThemeMiss::TooEasy(grade) => sentence!("The nearest is easier than {}.", grade),
                }
            ),
            PatternNotFilled(grade) => sentence!(
                "No answer was found that makes this pattern unique{}.{}",
                grade.map(|grade| sentence!(" and {}", grade)).unwrap_or_default(),
                if cells.is_empty() {
                    cells
                } else {
                    sentence!(" The nearest left {} open.", cells)
                }
            ),
        }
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
                write!(
                    f,
                    "{a} {size}x{size} board has {size} digits, not {count}",
                    a = words::article(size)
                )
            }
        }
    }
}

impl fmt::Display for BadRegions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count { count, size } => {
                write!(
                    f,
                    "{a} {size}x{size} board has {size} regions, not {count}",
                    a = words::article(size)
                )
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
fn some_clues(clues: &[Clue]) -> impl Iterator<Item = Sentence> {
    first_few(clues.iter().map(Clue::worded), 3, |more| count(more, "more clue").into()).into_iter()
}

fn cage_problem(cage: &Clue, problem: &CageProblem) -> Sentence {
    match problem {
        CageProblem::ShapeLocked => sentence!("{} has its shape locked.", cage),
        CageProblem::ClueLocked => sentence!("{} has its clue locked.", cage),
        CageProblem::NoClueToLock => sentence!("{} has no clue to lock.", cage),
        CageProblem::NoSign => sentence!("{} has no sign to hide or show.", cage),
        CageProblem::SignOnOneCell => sentence!("{} has one cell, and so takes no sign.", cage),
        CageProblem::TooLongFor(Op::Modulo) => {
            sentence!("{} is too long for mod, which takes two cells.", cage)
        }
        CageProblem::TooLongFor(op) => {
            sentence!("{} is too long for {}, unless you allow long − and ÷.", cage, op.sign())
        }
        CageProblem::NeedsLongMinusDivide => {
            sentence!("{} needs this switch; give it another sign first.", cage)
        }
        CageProblem::NoWholeResult(numbers, op) => {
            sentence!(
                "{} holds {}, which give no whole number with {}.",
                cage,
                and(numbers),
                op.sign()
            )
        }
    }
    .capitalised()
}

fn not_found(
    kind: Kind,
    options: &Options,
    kept: impl Iterator<Item = &'static str>,
    fewest: Option<usize>,
) -> String {
    let Options { size, difficulty, symmetry, max_givens, ceiling, .. } = *options;
    let is_meant = |genre: &Kind| genre.base() == kind && genre.mixture() == options.clues;
    let genre = genres::ALL.iter().copied().find(is_meant);
    let limits = [
        max_givens.map(|most| format!("at most {}", count(most, "given"))),
        genre.is_none().then(|| format!("{} clues", and(options.clues.keys()))),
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
    let advice = match (options.clues.is_empty(), max_givens, genre) {
        (true, ..) => "",
        (false, Some(_), _) => " Try more givens, another grade or another size.",
        (false, None, Some(_)) => " Try another grade or another size.",
        (false, None, None) => " Try another grade, another size or fewer types of clue.",
    };
    let name = genre.unwrap_or(kind).name;
    format!("No {grade}{size}x{size} {name}{with} was found: {cause}.{advice}")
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
