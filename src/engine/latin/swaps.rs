//! Changes that leave a square Latin: intercalate flips and longer cycles.

use crate::engine::grid::{Cell, Grid, Transform};
use crate::engine::rng::Rng;

/// A 2x2 subsquare `a b / b a`. Its cells are in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intercalate(pub [Cell; 4]);

impl Intercalate {
    /// The grid with `a b / b a` turned into `b a / a b`.
    pub fn flipped(self, grid: &Grid) -> Grid {
        let [top_left, top_right, bottom_left, bottom_right] = self.0;
        let mut other = grid.clone();
        (other[top_left], other[bottom_right]) = (grid[top_right], grid[top_right]);
        (other[top_right], other[bottom_left]) = (grid[top_left], grid[top_left]);
        other
    }
}

/// Every intercalate of a Latin square, in O(n) for each pair of rows: send each column to the
/// one where the lower row holds the same digit, and an intercalate is a 2-cycle of that map.
pub fn intercalates(square: &Grid) -> Vec<Intercalate> {
    let mut found = Vec::new();
    let mut column_of = [0; 256];
    for (bottom, lower) in square.rows().enumerate().skip(1) {
        for (col, &digit) in lower.iter().enumerate() {
            column_of[usize::from(digit)] = col as u8;
        }
        for (top, upper) in square.rows().enumerate().take(bottom) {
            for (left, &digit) in upper.iter().enumerate() {
                let right = usize::from(column_of[usize::from(digit)]);
                if upper[right] == lower[left] && left < right {
                    let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
                    found.push(Intercalate(corners.map(|(row, col)| Cell::new(row, col))));
                }
            }
        }
    }
    found
}

/// Another Latin square, with the cell changed: two rows or two columns trade digits along the
/// cycle through it. The order must be at least 2.
pub fn switched(square: &Grid, cell: Cell, rng: &mut Rng) -> Grid {
    let size = square.size();
    let turn = if rng.chance(1, 2) { Transform::Identity } else { Transform::Transpose };
    let (mut rows, start) = (square.transformed(turn), turn.apply(cell, size));
    let other_row = (start.row() + 1 + rng.below(size - 1)) % size;
    let mut next = Some(start);
    while let Some(here) = next {
        let there = Cell::new(other_row, here.col());
        (rows[here], rows[there]) = (rows[there], rows[here]);
        let mut row = (0..size).map(|col| Cell::new(here.row(), col));
        next = row.find(|&twin| twin != here && rows[twin] == rows[here]);
    }
    rows.transformed(turn)
}

/// Splits the cells where two answers differ into groups that change together: a cell is linked
/// to the cells of its row and column to which its digit moves. Each group is in walking order.
pub fn cycles_between(first: &Grid, second: &Grid) -> Vec<Vec<Cell>> {
    let linked =
        |a: Cell, b: Cell| a.shares_line(b) && (first[a] == second[b] || first[b] == second[a]);
    let mut left = first.differences(second);
    let mut groups = Vec::new();
    while !left.is_empty() {
        let mut group = vec![left.remove(0)];
        while let Some(next) =
            group.iter().rev().find_map(|&from| left.iter().position(|&to| linked(from, to)))
        {
            group.push(left.remove(next));
        }
        groups.push(group);
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::Houses;
    use crate::engine::latin::sample;

    #[test]
    fn the_fast_count_matches_trying_every_rectangle() {
        let mut rng = Rng::new(3);
        for order in 2..=9 {
            let square = sample(order, &mut rng);
            let plain = Cell::all(order)
                .flat_map(|a| Cell::all(order).map(move |b| (a, b)))
                .filter(|&(a, b)| a.row() < b.row() && a.col() < b.col() && square[a] == square[b])
                .filter(|(a, b)| {
                    square[Cell::new(a.row(), b.col())] == square[Cell::new(b.row(), a.col())]
                })
                .count();
            let found = intercalates(&square);
            assert_eq!(found.len(), plain);
            for flip in found {
                let other = flip.flipped(&square);
                assert!(Houses::latin(order).admit(&other));
                assert_eq!(cycles_between(&square, &other).concat().len(), 4);
            }
        }
    }
}
