//! A reference solver, which shares nothing with the real one: it deals out whole rows and judges each
//! full grid by the rules as printed. It is fit for orders up to 6.

use crate::engine::{BLOCK, Board, Cell, Digit, Grid};

/// Hands every answer to `visit`.
pub fn for_each_answer(board: &Board, mut visit: impl FnMut(&Grid)) {
    let size = board.houses().size();
    let mut orders = Vec::new();
    arrange(size, &mut Vec::new(), &mut orders);
    let fits = |row: usize, order: &[Digit]| {
        let is_given = |(col, &symbol)| {
            board.clues.givens[Cell::new(row, col)].is_none_or(|given| given == symbol)
        };
        order.iter().enumerate().all(is_given)
            && board.clues.sums[row].is_none_or(|sum| sum == between_blocks(order))
    };
    let rows: Vec<Vec<&[Digit]>> = (0..size)
        .map(|row| orders.iter().map(Vec::as_slice).filter(|order| fits(row, order)).collect())
        .collect();
    deal(board, &rows, &mut Vec::new(), &mut visit);
}

fn has_room(line: impl Iterator<Item = Digit>, symbol: Digit) -> bool {
    line.filter(|&other| other == symbol).count() < if symbol == BLOCK { 2 } else { 1 }
}

/// Every order of a line's symbols that begins with `start`.
fn arrange(size: usize, start: &mut Vec<Digit>, orders: &mut Vec<Vec<Digit>>) {
    if start.len() == size {
        orders.push(start.clone());
    }
    for symbol in 0..=size as Digit - 2 {
        if has_room(start.iter().copied(), symbol) {
            start.push(symbol);
            arrange(size, start, orders);
            start.pop();
        }
    }
}

fn between_blocks(line: &[Digit]) -> u32 {
    let after_first = line.iter().skip_while(|&&symbol| symbol != BLOCK).skip(1);
    after_first.take_while(|&&symbol| symbol != BLOCK).map(|&digit| u32::from(digit)).sum()
}

fn deal<'a>(
    board: &Board,
    rows: &[Vec<&'a [Digit]>],
    dealt: &mut Vec<&'a [Digit]>,
    visit: &mut impl FnMut(&Grid),
) {
    let size = rows.len();
    let Some(orders) = rows.get(dealt.len()) else {
        let column = |col: usize| dealt.iter().map(|row| row[col]).collect::<Vec<_>>();
        if (0..size).all(|col| {
            board.clues.sums[size + col].is_none_or(|sum| sum == between_blocks(&column(col)))
        }) {
            visit(&Grid::from_values(size, dealt.concat()));
        }
        return;
    };
    for order in orders {
        if (0..size).all(|col| has_room(dealt.iter().map(|row| row[col]), order[col])) {
            dealt.push(order);
            deal(board, rows, dealt, visit);
            dealt.pop();
        }
    }
}
