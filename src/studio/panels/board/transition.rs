//! Paints a board part of the way from one state to another, whatever its genre.

use egui::{Color32, Shape};

use super::marks::Canvas;
use crate::engine::{Ink, Item, Point, Scene, point};
use crate::studio::paint::{self, Inks};

/// New walls grow, one after another, and all else fades. What is new is drawn in `colour`, and a
/// wall that has gone leaves a dotted line of it.
pub fn paint(
    canvas: &Canvas,
    [from, to]: [Scene; 2],
    progress: f32,
    inks: &Inks,
    colour: Option<Color32>,
) {
    let [from, to] = [from, to].map(with_walls_cell_by_cell);
    let (kept, new): (Vec<&Item>, Vec<&Item>) = to.iter().partition(|item| from.contains(item));
    let draw = |item: &Item, inks: &Inks, opacity: f32| {
        let mut painter = canvas.painter.clone();
        painter.multiply_opacity(opacity.clamp(0.0, 1.0));
        paint::item(&painter, item, canvas.place, inks);
    };
    for item in from.iter().filter(|item| !to.contains(item)) {
        let Item::Line { from, to, .. } = *item else {
            draw(item, inks, 1.0 - 2.0 * progress);
            continue;
        };
        if let Some(colour) = colour {
            let ends = [from, to].map(|end| canvas.place.pos(end));
            canvas.painter.extend(Shape::dotted_line(&ends, colour, 7.0, 1.8));
        }
        draw(item, inks, 1.0 - progress);
    }
    for item in kept {
        draw(item, inks, 1.0);
    }
    let fresh = Inks { strong: colour.unwrap_or(inks.strong), ..*inks };
    let mut length =
        progress * new.iter().filter(|it| matches!(it, Item::Line { .. })).count() as f32;
    for item in new {
        match *item {
            Item::Line { from, to, width, ink } if length > 0.0 => {
                let to = from.towards(to, length.min(1.0));
                draw(&Item::Line { from, to, width, ink }, &fresh, 1.0);
                length -= 1.0;
            }
            Item::Line { .. } => {}
            _ => draw(item, &fresh, 2.0 * progress - 1.0),
        }
    }
}

/// A scene joins walls into long lines, which would differ as a whole.
fn with_walls_cell_by_cell(scene: Scene) -> Vec<Item> {
    let pieces = |item: Item| match item {
        Item::Line { from, to, width, ink: ink @ Ink::Strong }
            if to.x - from.x + to.y - from.y >= 1.0 =>
        {
            let cells = (to.x - from.x + to.y - from.y).round();
            let at = |cell: usize| {
                let Point { x, y } = from.towards(to, cell as f32 / cells);
                point(x.round(), y.round())
            };
            (0..cells as usize)
                .map(|it| Item::Line { from: at(it), to: at(it + 1), width, ink })
                .collect()
        }
        other => vec![other],
    };
    scene.items.into_iter().flat_map(pieces).collect()
}
