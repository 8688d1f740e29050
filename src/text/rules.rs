//! The rules as a book prints them.

use crate::engine::{Op, Rule};

/// One sentence or two. With `slash`, ÷ is printed as /.
pub fn rule(rule: Rule, slash: bool) -> String {
    let divide = if slash { Op::Divide.ascii() } else { Op::Divide.sign() };
    let text = match rule {
        Rule::LatinSquare => {
            "Fill the grid with the numbers from 1 to its size, so that each appears once in \
             every row and once in every column."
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
        Rule::LongMinusDivide => &format!(
            "In a cage of three cells or more, − and {divide} start from the largest number and \
             subtract, or divide by, all the others."
        ),
        Rule::HiddenSigns => {
            "Where a cage of several cells shows no sign, you must find it: add, subtract, \
             multiply or divide."
        }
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
