//! The rules as a book prints them.

use super::words::or;
use crate::engine::{Op, Rule};

/// One sentence or two. With `slash`, ÷ is printed as /.
pub fn rule(rule: Rule, slash: bool) -> String {
    let divide = if slash { "/" } else { Op::Divide.sign() };
    let text = match rule {
        Rule::LatinSquare => {
            "Fill the grid with the numbers from 1 to its size, so that each appears once in \
             every row and once in every column."
        }
        Rule::ListedNumbers => {
            "Fill the grid with the numbers listed below it, so that each appears once in every \
             row and once in every column."
        }
        Rule::CagesMakeTargets => {
            "The heavy lines mark out cages. The numbers in a cage must make its target, using \
             the sign shown."
        }
        Rule::RepeatsInCages => "A number may repeat in a cage, but not in a row or a column.",
        Rule::OneCellCages => "A cage of one cell simply holds its target.",
        Rule::CluelessCages => "A cage with no target may hold any numbers.",
        Rule::UncagedCells => "Shaded cells are in no cage, and may hold any numbers.",
        Rule::LargerFirst => {
            "To subtract or divide, start from the larger number, wherever it stands."
        }
        Rule::ZeroAndNegatives => {
            "To subtract, start from the larger number. To divide, start from either, but never \
             divide by 0."
        }
        Rule::Modulo => {
            "With mod, the target is the remainder when one number is divided by the other."
        }
        Rule::Power => {
            "With ^, one number is raised to the power of the other. More numbers make a tower, \
             worked from the top. 0^0 is not allowed."
        }
        Rule::Or => "With |, the target has a 1 in binary wherever any of the numbers has one.",
        Rule::Diagonals => "Each long diagonal that is marked also holds each number exactly once.",
        Rule::KillerCages => {
            "The dashed lines mark out cages. No number repeats in a cage, and its numbers add \
             up to any sum in its corner."
        }
        Rule::LongMinusDivide => &format!(
            "In a cage of three cells or more, − and {divide} start from the largest number and \
             subtract, or divide by, all the others."
        ),
        Rule::HiddenSigns(ops) => &format!(
            "Where a cage of several cells shows no sign, you must find it: {}.",
            or(ops.iter().map(verb))
        ),
        Rule::NoLongHiddenMinusDivide => {
            &format!("A hidden sign on three or more cells is never − or {divide}.")
        }
        Rule::TwoBlocks => {
            "Shade exactly two cells in every row and every column: these are the blocks."
        }
        Rule::DigitsAroundBlocks => {
            "Fill the other cells with the digits from 1 to two less than the width of the grid, \
             each once in every row and every column."
        }
        Rule::SumsBetweenBlocks => {
            "A number outside the grid is the sum of the digits between the two blocks of its \
             row or column. A 0 means that the blocks touch."
        }
        Rule::UnprintedSums => "Where no number is printed, the sum may be anything.",
        Rule::PrintedCells => "Digits and blocks printed in the grid are part of the answer.",
        Rule::FillEmptyCells => {
            "Fill each empty cell with a number from 1 to the width of the grid."
        }
        Rule::OncePerBox => {
            "Every row, every column and every outlined box holds each number exactly once."
        }
    };
    text.into()
}

fn verb(op: Op) -> &'static str {
    match op {
        Op::Add | Op::DistinctSum => "add",
        Op::Subtract => "subtract",
        Op::Multiply => "multiply",
        Op::Divide => "divide",
        Op::Modulo | Op::Power | Op::Or => op.sign(),
    }
}
