//! Cages and regions that a format gives by the walls around them.

use crate::engine::Cell;

/// The places where a wall can stand between left and right neighbours, row by row.
pub fn across(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    Cell::all(size).filter_map(move |cell| Some([cell, cell.offset(0, 1, size)?]))
}

/// Those between upper and lower neighbours, row by row.
pub fn down_by_rows(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    Cell::all(size).filter_map(move |cell| Some([cell, cell.offset(1, 0, size)?]))
}

/// The same, column by column.
pub fn down_by_columns(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    across(size).map(|pair| pair.map(|cell| Cell::new(cell.col(), cell.row())))
}

/// The groups of cells that these open places join, in the reading order of their first cells.
pub fn rooms(size: usize, open: impl Iterator<Item = [Cell; 2]>) -> Vec<Vec<Cell>> {
    // Union-find, in which a cell's parent always comes before it.
    let mut parents = Vec::from_iter(0..size * size);
    for pair in open {
        let [a, b] = pair.map(|cell| {
            let mut root = cell.index(size);
            while parents[root] != root {
                root = parents[root];
            }
            root
        });
        parents[a.max(b)] = a.min(b);
    }
    let (mut rooms, mut numbers) = (Vec::<Vec<Cell>>::new(), Vec::with_capacity(size * size));
    for (cell, parent) in Cell::all(size).zip(parents) {
        let number = numbers.get(parent).copied().unwrap_or(rooms.len());
        rooms.resize(rooms.len().max(number + 1), Vec::new());
        rooms[number].push(cell);
        numbers.push(number);
    }
    rooms
}
