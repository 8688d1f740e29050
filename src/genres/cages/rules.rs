//! The rules in words, for the switches that a board uses.

use super::board::Calcudoku;
use super::cage::Cage;
use crate::engine::genre::Op;

pub fn all(board: &Calcudoku) -> Vec<String> {
    let usual = applying([
        (
            true,
            "Fill the grid with the numbers from 1 to its size, so that each appears once in \
             every row and once in every column.",
        ),
        (
            true,
            "The heavy lines mark out cages. The numbers in a cage must make its target, using \
             the sign shown.",
        ),
        (true, "A number may repeat in a cage, but not in a row or a column."),
        (board.cages.iter().any(Cage::is_given), "A cage of one cell simply holds its target."),
        (
            may_subtract_or_divide(board),
            "To subtract or divide, start from the larger number, wherever it stands.",
        ),
    ]);
    [usual, unusual(board)].concat()
}

pub fn unusual(board: &Calcudoku) -> Vec<String> {
    let (is_long, is_signless) = (board.long_minus_divide, lacks_a_sign(board));
    applying([
        (
            is_long && may_subtract_or_divide(board),
            "In a cage of three cells or more, − and ÷ start from the largest number and \
             subtract, or divide by, all the others.",
        ),
        (
            is_signless,
            "Where a cage of several cells shows no sign, you must find it: add, subtract, \
             multiply or divide.",
        ),
        (is_signless && !is_long, "A hidden sign on three or more cells is never − or ÷."),
    ])
}

fn lacks_a_sign(board: &Calcudoku) -> bool {
    board.cages.iter().any(|cage| !cage.is_given() && cage.printed_op().is_none())
}

fn may_subtract_or_divide(board: &Calcudoku) -> bool {
    let is_ordered = |cage: &Cage| matches!(cage.op, Some(Op::Subtract | Op::Divide));
    lacks_a_sign(board) || board.cages.iter().any(is_ordered)
}

fn applying<const N: usize>(sentences: [(bool, &str); N]) -> Vec<String> {
    let applying = sentences.into_iter().filter(|&(applies, _)| applies);
    applying.map(|(_, sentence)| sentence.to_owned()).collect()
}
