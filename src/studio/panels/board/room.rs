//! The part of each cell that is free for small digits.

use egui::Rect;

use super::marks::Canvas;
use crate::engine::{
    Align, Area, Cell, DIGIT_HEIGHT, Ink, Item, Puzzle, Regions, Scene, Square, Text,
};

/// From the edge of a cell, in cells: clear of a wall, and clear of the dashes of a cage.
const INSET: f32 = 0.07;
const INSET_OF_DASHES: f32 = 0.135;
/// Between the room and what is drawn, in cells.
const GAP: f32 = 0.015;

/// Each room is clear of the cages' dashes and clues, the marks on edges and corners, and `padlocks`.
pub fn rooms(canvas: &Canvas, puzzle: &Puzzle, scene: &Scene, padlocks: &[Rect]) -> Square<Rect> {
    let (size, owners) = (puzzle.size(), puzzle.owners());
    let is_dashed = puzzle.houses().geometry.layout().regions != Regions::None;
    let mut rooms = Square::from_fn(size, |cell| {
        let inset = if is_dashed && owners[cell].is_some() { INSET_OF_DASHES } else { INSET };
        canvas.cell(cell).shrink(canvas.part(inset))
    });
    let mut keep_clear = |taken: Rect, trim: fn(Rect, Rect) -> Rect| {
        let taken = taken.expand(canvas.part(GAP));
        for cell in cells_under(canvas, taken, size) {
            if rooms[cell].intersects(taken) {
                rooms[cell] = trim(rooms[cell], taken);
            }
        }
    };
    for item in &scene.items {
        match *item {
            Item::Text(ref clue @ Text { align: Align::Left, .. }) => {
                keep_clear(canvas.place.rect(area_of_clue(clue)), below);
            }
            Item::Fill { area, ink: Ink::Paper } => keep_clear(canvas.place.rect(area), beside),
            Item::Circle { centre, radius, ink: Ink::White | Ink::Paper, .. } => {
                let area = Area::around(centre, 2.0 * radius, 2.0 * radius);
                keep_clear(canvas.place.rect(area), beside);
            }
            _ => {}
        }
    }
    for &padlock in padlocks {
        keep_clear(padlock, beside);
    }
    rooms
}

/// Only the clues of cages are set from the left.
fn area_of_clue(Text { text, at, size, weight, .. }: &Text) -> Area {
    let height = size * DIGIT_HEIGHT;
    Area::new(at.x, at.y - height, size * weight.width(text), height)
}

fn cells_under(canvas: &Canvas, rect: Rect, size: usize) -> impl Iterator<Item = Cell> {
    let (min, max) = (canvas.place.point(rect.min), canvas.place.point(rect.max));
    let lines = move |from: f32, to: f32| from as usize..(to as usize + 1).min(size);
    lines(min.y, max.y).flat_map(move |row| lines(min.x, max.x).map(move |col| Cell::new(row, col)))
}

fn below(room: Rect, taken: Rect) -> Rect {
    room.with_min_y(taken.bottom().min(room.bottom()))
}

/// The largest part of the room that lies to one side of what is taken.
fn beside(room: Rect, taken: Rect) -> Rect {
    let parts = [
        room.with_min_y(taken.bottom()),
        room.with_max_y(taken.top()),
        room.with_min_x(taken.right()),
        room.with_max_x(taken.left()),
    ];
    parts.into_iter().max_by(|a, b| a.area().total_cmp(&b.area())).unwrap_or(room)
}
