//! A board's further clues as SudokuPad draws them. They look as they do in print, so that the same
//! rules describe them.

use serde_json::{Value, json};

use crate::engine::{
    Align, Area, Board, DIGIT_HEIGHT, Ink, Item, Layers, Look, Point, Text, point,
};

/// The pixels to a cell.
pub const CELL_SIZE: u8 = 64;

/// Three of a page's lists.
#[derive(Default)]
pub struct Marks {
    pub lines: Vec<Value>,
    pub underlays: Vec<Value>,
    pub overlays: Vec<Value>,
}

impl Marks {
    pub fn add_further_clues(&mut self, board: &Board) {
        let Layers { under, over } = Layers::of(board.around(), None, &Look::default());
        for item in under.items {
            self.add(item, false);
        }
        for item in over.items {
            self.add(item, true);
        }
    }

    fn add(&mut self, item: Item, is_over: bool) {
        let shapes = if is_over { &mut self.overlays } else { &mut self.underlays };
        match item {
            // The site draws all shapes above all lines, so the ground of a sign is a short line.
            Item::Fill { area, ink } if is_over => {
                let width = area.width().min(area.height());
                let core =
                    Area::around(area.centre(), area.width() - width + 0.01, area.height() - width);
                self.add(Item::Path { points: vec![core.min, core.max], width, ink }, is_over);
            }
            Item::Fill { area, ink } => shapes.push(json!({
                "center": place(area.centre()), "width": short(area.width()),
                "height": short(area.height()), "backgroundColor": colour(ink),
            })),
            Item::Line { from, to, width, ink } => {
                self.add(Item::Path { points: vec![from, to], width, ink }, is_over);
            }
            Item::Path { points, width, ink } => {
                let points = Vec::from_iter(points.into_iter().map(place));
                let mut line = json!({ "wayPoints": points, "color": colour(ink), "thickness": pixels(width) });
                if is_over {
                    line["target"] = "overlay".into();
                }
                self.lines.push(line);
            }
            Item::Circle { centre, radius, width, ink } => {
                let side = short(2.0 * radius);
                let mut circle = json!({ "center": place(centre), "width": side, "height": side, "rounded": true });
                circle[if width.is_some() { "borderColor" } else { "backgroundColor" }] =
                    colour(ink).into();
                if let Some(width) = width {
                    circle["thickness"] = pixels(width).into();
                }
                shapes.push(circle);
            }
            Item::Picture { .. } => {}
            Item::Text(Text { text, at, size, weight, align, ink, .. }) => {
                let back =
                    if align == Align::Right { size * weight.width(&text) / 2.0 } else { 0.0 };
                shapes.push(json!({
                    "center": place(point(at.x - back, at.y - size * DIGIT_HEIGHT / 2.0)), "width": 0.1,
                    "height": 0.1, "text": text, "fontSize": pixels(size), "color": colour(ink),
                    "textStroke": "none",
                }));
            }
        }
    }
}

fn short(length: f32) -> f64 {
    (f64::from(length) * 100.0).round() / 100.0
}

fn pixels(length: f32) -> f64 {
    (f64::from(length) * f64::from(CELL_SIZE) * 10.0).round() / 10.0
}

fn place(point: Point) -> [f64; 2] {
    [short(point.y), short(point.x)]
}

/// The site makes a fill translucent unless it is black, white or its own grey, or states an alpha.
fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Paper | Ink::White => "#FFFFFF",
        Ink::Shade | Ink::Reason => "#E4E4E4FF",
        Ink::LightGrey | Ink::Grey | Ink::ReasonOnShade | Ink::Conclusion => "#CFCFCF",
        Ink::DarkGrey | Ink::Soft => "#8C8C8CFF",
        Ink::Strong | Ink::Black | Ink::Answer | Ink::Accent => "#000000",
    }
}
