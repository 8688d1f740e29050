//! The display list from which both the screen and the page are drawn.

mod board;
mod font;

pub use board::Look;
pub use font::{DIGIT_HEIGHT, Glyph, Shaper, Weight};

/// A position; y grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// So much of the way to another point.
    pub fn towards(self, to: Self, part: f32) -> Self {
        point(self.x + (to.x - self.x) * part, self.y + (to.y - self.y) * part)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: point(x, y), max: point(x + width, y + height) }
    }

    pub const fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    pub const fn height(self) -> f32 {
        self.max.y - self.min.y
    }
}

/// What a mark is for. The page and each theme choose its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Walls, clues and printed digits.
    Strong,
    /// The thin lines between cells, and small print.
    Soft,
    /// A light fill.
    Shade,
    /// Digits and blocks that the solver writes in.
    Answer,
    /// Ornaments, and the ground of a cover.
    Accent,
    /// What stands on the accent.
    Paper,
}

/// Which part of a text sits at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// What a text is. A document's theme picks the typeface for all but a board's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Board,
    Words,
    Italic,
}

/// One line of text. `at` is on the baseline, and `size` is the em.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    pub at: Point,
    pub size: f32,
    pub face: Face,
    pub weight: Weight,
    pub align: Align,
    pub ink: Ink,
    /// Turned a quarter to the right, as on a spine.
    pub runs_down: bool,
}

impl Text {
    pub fn on_board(
        text: String,
        at: Point,
        size: f32,
        weight: Weight,
        align: Align,
        ink: Ink,
    ) -> Self {
        Self { text, at, size, face: Face::Board, weight, align, ink, runs_down: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Fill {
        area: Area,
        ink: Ink,
    },
    /// Square-capped, so that walls meet in clean corners.
    Line {
        from: Point,
        to: Point,
        width: f32,
        ink: Ink,
    },
    Text(Text),
}

/// Items in painting order. A board is drawn with cells of side 1 and its top left corner at
/// the origin, so clues outside the grid make `bounds` start below zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Holds all the ink.
    pub bounds: Area,
    pub items: Vec<Item>,
}

impl Scene {
    pub fn new(bounds: Area) -> Self {
        Self { bounds, items: Vec::new() }
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.items.push(Item::Fill { area, ink });
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, ink: Ink) {
        self.items.push(Item::Line { from, to, width, ink });
    }

    pub fn text(&mut self, text: Text) {
        self.items.push(Item::Text(text));
    }

    /// Adds another scene, scaled, with the top left of its bounds at `corner`.
    pub fn place(&mut self, other: Self, corner: Point, scale: f32) {
        let origin = other.bounds.min;
        let moved = |p: Point| {
            point(corner.x + (p.x - origin.x) * scale, corner.y + (p.y - origin.y) * scale)
        };
        self.items.extend(other.items.into_iter().map(|item| match item {
            Item::Fill { area, ink } => {
                Item::Fill { area: Area { min: moved(area.min), max: moved(area.max) }, ink }
            }
            Item::Line { from, to, width, ink } => {
                Item::Line { from: moved(from), to: moved(to), width: width * scale, ink }
            }
            Item::Text(text) => {
                Item::Text(Text { at: moved(text.at), size: text.size * scale, ..text })
            }
        }));
    }
}
