//! A board as the page shows it, and the room that it leaves for pencil marks.

use serde_json::{Map, Value, json};

use crate::engine::{Align, Cell, Item, Look, Puzzle, Regions, Scene, point};
use crate::print::Style;
use crate::print::output::Renderer;
use crate::print::output::svg::Glyphs;

/// A cell's side in the units of the picture.
const CELL: f32 = 100.0;
/// How far marks keep from the edges of a cell that has only walls, and of one with dashes or dots.
const INSETS: [f32; 2] = [0.07, 0.15];

pub fn add(
    entry: &mut Value,
    puzzle: &Puzzle,
    style: &Style,
    renderer: &Renderer,
    glyphs: &mut Glyphs,
) {
    let size = puzzle.size() as f32;
    // A phone shows the whole board, so a larger one needs larger clues.
    let look = Look {
        min_text: (0.034 * size).min(0.33),
        min_line: 0.003 * size,
        notation: style.notation,
        ..Look::default()
    };
    let drawn = puzzle.draw(&look);
    let (corner, width, height) = (drawn.bounds.min, drawn.bounds.width(), drawn.bounds.height());
    let is_dashed =
        puzzle.kind.has_cages() && puzzle.houses().geometry.layout().regions != Regions::None;
    // The grid's left, top, width and height, as shares of the picture.
    entry["grid"] =
        json!([-corner.x / width, -corner.y / height, size / width, size / height].map(rounded));
    entry["inset"] =
        rounded(INSETS[usize::from(is_dashed || !puzzle.clues.further.is_empty())]).into();
    entry["tops"] = tops(&drawn, puzzle.size()).into();
    entry["picture"] = svg(drawn, renderer, glyphs).into();
}

fn rounded(share: f32) -> f64 {
    (f64::from(share) * 10_000.0).round() / 10_000.0
}

/// How far down each cell a cage's clue reaches, by the cell's number.
fn tops(drawn: &Scene, size: usize) -> Map<String, Value> {
    const CLEARANCE: f32 = 0.03;
    let (mut tops, grid) = (Map::new(), 0.0..size as f32);
    for item in &drawn.items {
        let Item::Text(text) = item else { continue };
        if text.align == Align::Left && grid.contains(&text.at.x) && grid.contains(&text.at.y) {
            let end = text.at.x + text.size * text.weight.width(&text.text);
            for column in text.at.x as usize..=(end as usize).min(size - 1) {
                let cell = Cell::new(text.at.y as usize, column).index(size);
                tops.insert(cell.to_string(), rounded(text.at.y.fract() + CLEARANCE).into());
            }
        }
    }
    tops
}

/// The player's digits lie under it, and must show through its shading and its lines.
pub fn svg(drawn: Scene, renderer: &Renderer, glyphs: &mut Glyphs) -> String {
    let (width, height) = (drawn.bounds.width() * CELL, drawn.bounds.height() * CELL);
    let mut scene = Scene::default();
    scene.place(drawn, point(0.0, 0.0), CELL);
    format!(
        "<svg viewBox=\"0 0 {width:.0} {height:.0}\" stroke-linecap=\"square\" aria-hidden=\"true\">\
         <g style=\"mix-blend-mode:multiply\">{}</g></svg>",
        glyphs.draw(&scene, renderer)
    )
}
