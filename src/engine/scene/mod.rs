//! The display list from which both the screen and the page are drawn.

mod board;
mod font;

use std::sync::Arc;

use image::DynamicImage;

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

    /// So far in the direction of another point.
    pub fn advanced(self, to: Self, length: f32) -> Self {
        self.towards(to, length / (to.x - self.x).hypot(to.y - self.y))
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

    pub const fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The least area that holds both.
    pub const fn with(self, other: Self) -> Self {
        Self {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Its corners, and the first again.
    pub fn outline(self) -> Vec<Point> {
        let Self { min, max } = self;
        vec![min, point(max.x, min.y), max, point(min.x, max.y), min]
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
    /// Three greys for clues that digits are written over: discs, broad lines and fine lines.
    LightGrey,
    Grey,
    DarkGrey,
    /// The cells that give a step's reason, on white and on shading, and those that it fills.
    Reason,
    ReasonOnShade,
    Conclusion,
    /// Digits and blocks that the solver writes in.
    Answer,
    /// Ornaments, and the ground of a cover.
    Accent,
    /// What stands on the accent.
    Paper,
    /// For dots, which are known by their colour. The other inks turn round in a dark theme.
    Black,
    White,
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
    /// With round ends and round corners.
    Path {
        points: Vec<Point>,
        width: f32,
        ink: Ink,
    },
    /// A disc or, with a width, a ring whose middle is at the radius.
    Circle {
        centre: Point,
        radius: f32,
        width: Option<f32>,
        ink: Ink,
    },
    Text(Text),
    /// In 8-bit grey or RGB, stretched over the area. No board has one.
    Picture {
        area: Area,
        pixels: Arc<DynamicImage>,
    },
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

    /// How many items, at the start, are the shading of cells.
    pub fn shadings(&self) -> usize {
        let is_shading = |item: &&Item| matches!(item, Item::Fill { ink: Ink::Shade, .. });
        self.items.iter().take_while(is_shading).count()
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.items.push(Item::Fill { area, ink });
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, ink: Ink) {
        self.items.push(Item::Line { from, to, width, ink });
    }

    pub fn path(&mut self, points: Vec<Point>, width: f32, ink: Ink) {
        self.items.push(Item::Path { points, width, ink });
    }

    /// A path with a head of two barbs, each `head` long.
    pub fn arrow(&mut self, points: Vec<Point>, head: f32, width: f32, ink: Ink) {
        if let [.., before, tip] = points[..] {
            let back = tip.advanced(before, 0.8 * head);
            let (x, y) = (0.75 * (back.y - tip.y), 0.75 * (tip.x - back.x));
            let barbs = vec![point(back.x + x, back.y + y), tip, point(back.x - x, back.y - y)];
            self.path(barbs, width, ink);
        }
        self.path(points, width, ink);
    }

    pub fn disc(&mut self, centre: Point, radius: f32, ink: Ink) {
        self.items.push(Item::Circle { centre, radius, width: None, ink });
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, ink: Ink) {
        self.items.push(Item::Circle { centre, radius, width: Some(width), ink });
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
            Item::Path { points, width, ink } => {
                let points = points.into_iter().map(moved).collect();
                Item::Path { points, width: width * scale, ink }
            }
            Item::Circle { centre, radius, width, ink } => {
                let (radius, width) = (radius * scale, width.map(|width| width * scale));
                Item::Circle { centre: moved(centre), radius, width, ink }
            }
            Item::Picture { area, pixels } => {
                Item::Picture { area: Area { min: moved(area.min), max: moved(area.max) }, pixels }
            }
            Item::Text(text) => {
                Item::Text(Text { at: moved(text.at), size: text.size * scale, ..text })
            }
        }));
    }
}
