//! The rules as a book prints them.

use super::{Language, say, words};
use crate::engine::{Notation, Op, Puzzle, Rule, Wording};

/// Those of one board, in English.
pub fn rules(puzzle: &Puzzle) -> Vec<String> {
    rules_in(puzzle, Language::english())
}

pub fn rules_in(puzzle: &Puzzle, language: &Language) -> Vec<String> {
    let worded = |each| rule(each, [puzzle; 2], language, Notation::Usual);
    puzzle.rules().into_iter().map(worded).collect()
}

/// One sentence or two, for boards from the smallest to the largest.
pub fn rule(rule: Rule, boards: [&Puzzle; 2], language: &Language, notation: Notation) -> String {
    let id = match rule {
        Rule::LatinSquare => "rule-latin-square",
        Rule::ListedNumbers => "rule-listed-numbers",
        Rule::CagesMakeTargets => "rule-cages",
        Rule::RepeatsInCages => "rule-repeats",
        Rule::OneCellCages => "rule-one-cell",
        Rule::CluelessCages => "rule-clueless",
        Rule::UncagedCells => "rule-uncaged",
        Rule::LargerFirst => "rule-larger-first",
        Rule::ZeroAndNegatives => "rule-zero",
        Rule::LongMinusDivide => "rule-long",
        Rule::LongMinusDivideInAnyOrder => "rule-long-zero",
        Rule::Modulo => "rule-modulo",
        Rule::Power => "rule-power",
        Rule::Or => "rule-or",
        Rule::HiddenSigns(ops) => {
            return say!(
                language,
                "rule-hidden",
                signs = language.or(ops.iter().map(|op| notation.sign(op))).to_string()
            );
        }
        Rule::NoLongHiddenMinusDivide => "rule-no-long-hidden",
        Rule::TwoBlocks => "rule-two-blocks",
        Rule::DigitsAroundBlocks => "rule-around-blocks",
        Rule::SumsBetweenBlocks => "rule-sums",
        Rule::UnprintedSums => "rule-unprinted-sums",
        Rule::PrintedCells => "rule-printed-cells",
        Rule::FillEmptyCells => "rule-fill",
        Rule::OncePerBox if boards[0].houses().geometry.layout().is_jigsaw() => {
            return language
                .sentences(["rule-boxes", "rule-irregular"].map(|id| say!(language, id)))
                .to_string();
        }
        Rule::OncePerBox => "rule-boxes",
        Rule::Diagonals => "rule-diagonals",
        Rule::KillerCages => "rule-killer",
        Rule::CagesInPieces => "rule-pieces",
        Rule::OfClue(clue_type, Wording { suffix, value }) => {
            return say!(language, &format!("rule-{}{suffix}", clue_type.key), value = value);
        }
    };
    say!(language, id, range = range(boards, language), divide = notation.sign(Op::Divide))
}

/// "the numbers 1 to 6", for boards from the smallest to the largest.
pub fn range(boards: [&Puzzle; 2], language: &Language) -> String {
    let [last, top] = boards.map(|board| board.houses().alphabet.largest());
    let [size, largest] = boards.map(|board| words::sides(board.size()));
    say!(
        language,
        if last == top { "range" } else { "ranges" },
        last = last,
        top = top,
        size = size,
        largest = largest,
        fewer = boards[0].size() as i64 - i64::from(last)
    )
}
