//! What the further types draw with, and where each clue finds room.

use std::collections::BTreeSet;

use super::{Further, FurtherType, Placed, Surroundings, Takes, Values};
use crate::engine::clue::{FURTHER_TYPES, Rules, Site};
use crate::engine::grid::{Cell, Houses, Square};
use crate::engine::op::Ops;
use crate::engine::scene::{Area, Ink, Item, Look, Point, Scene, Weight, point};

/// The ink of a board's further clues.
#[derive(Default)]
pub struct Layers {
    /// Below the lines of the grid and the digits.
    pub under: Scene,
    /// Above them. Its bounds hold all that stands outside the grid.
    pub over: Scene,
}

impl Layers {
    /// `labels` has the part of each cell that a cage's clue takes.
    pub fn of(around: Surroundings, labels: Option<&Square<Option<Area>>>, look: &Look) -> Self {
        let mut layers = Self::default();
        let outside = outside_spots(around.further, around.rules.size());
        for &clue_type in FURTHER_TYPES {
            for (index, clue) in around.further.iter().enumerate() {
                if clue.clue_type != clue_type {
                    continue;
                }
                let spot = match clue_type.site {
                    Site::Edge => edge_spot(index, around.further, labels),
                    _ => outside[index].unwrap_or_else(|| middle(&clue.cells)),
                };
                let Self { under, over } = &mut layers;
                (clue_type.draw)(&mut Drawing { placed: around.of(clue), spot, look, under, over });
            }
        }
        layers
    }
}

/// How far a cage's clue in the cell must stand from the corner, to be clear of a circle there.
pub fn label_indent(cell: Cell, further: &[Further], look: &Look) -> f32 {
    let is_there = |clue: &Further| {
        clue.clue_type.site == Site::Corner && clue.cells.iter().max() == Some(&cell)
    };
    if further.iter().any(is_there) { 1.1 * look.min_text.clamp(0.2, 0.4) } else { 0.0 }
}

fn middle(cells: &[Cell]) -> Point {
    let centres = cells.iter().map(|&cell| Area::of_cell(cell).centre());
    let sum = centres.fold(Point::default(), |sum, it| point(sum.x + it.x, sum.y + it.y));
    point(sum.x / cells.len().max(1) as f32, sum.y / cells.len().max(1) as f32)
}

/// The middle of the edge, unless other marks share it or a cage's clue is in the way.
fn edge_spot(index: usize, further: &[Further], labels: Option<&Square<Option<Area>>>) -> Point {
    const PITCH: f32 = 0.28;
    const LABEL_GAP: f32 = 0.1;
    const FURTHEST: f32 = 0.32;
    let (cells, middle) = (&further[index].cells, middle(&further[index].cells));
    let sharing = |clues: &[Further]| clues.iter().filter(|it| it.is_at(Site::Edge, cells)).count();
    let (before, after) = (sharing(&further[..index]), sharing(&further[index + 1..]));
    let shift = (before as f32 - after as f32) * PITCH / 2.0;
    if cells[0].row() == cells[1].row() {
        return point(middle.x, middle.y + shift);
    }
    let label = labels.and_then(|labels| labels[cells[0].max(cells[1])]);
    let clear = label.map_or(0.0, |label| label.max.x + LABEL_GAP - middle.x);
    let most = (FURTHEST - (before + after) as f32 * PITCH / 2.0).max(0.0);
    point(middle.x + shift + clear.clamp(0.0, most), middle.y)
}

/// Where each clue outside the grid stands: just before its first cell, or further out if that place
/// is taken.
pub fn outside_spots(further: &[Further], size: usize) -> Vec<Option<Point>> {
    let (mut taken, mut spots) = (BTreeSet::new(), vec![None; further.len()]);
    for site in [Site::Side, Site::Diagonal] {
        for (clue, spot) in further.iter().zip(&mut spots).filter(|it| it.0.clue_type.site == site)
        {
            let (down, right) = Site::heading(&clue.cells, size);
            let mut at =
                (clue.cells[0].row() as isize - down, clue.cells[0].col() as isize - right);
            while !taken.insert(at) {
                at = (at.0 - down, at.1 - right);
            }
            *spot = Some(point(at.1 as f32 + 0.5, at.0 as f32 + 0.5));
        }
    }
    spots
}

/// One clue that is being drawn. Lengths are in cells.
pub struct Drawing<'a> {
    pub placed: Placed<'a>,
    /// Where its mark goes: on its edge or corner, in its cell, or outside the grid.
    pub spot: Point,
    pub look: &'a Look<'a>,
    pub under: &'a mut Scene,
    pub over: &'a mut Scene,
}

impl Drawing<'_> {
    /// The radius of a circle round a cell's digit.
    pub const RING: f32 = 0.38;

    pub fn centres(&self) -> Vec<Point> {
        self.placed.cells().iter().map(|&cell| Area::of_cell(cell).centre()).collect()
    }

    /// The width of fine lines.
    pub fn fine(&self) -> f32 {
        self.look.thick() / 2.0
    }

    /// Text of this size, or as much larger as the page needs.
    pub fn text_size(&self, usual: f32) -> f32 {
        self.look.min_text.clamp(usual, 2.0 * usual)
    }

    /// A disc on the grid, with the clue's value in it unless that is a usual one.
    pub fn dot(&mut self, centre: Point, is_black: bool) {
        const PLAIN_RADIUS: f32 = 0.105;
        let (value, size) = (self.placed.printed_value(), self.text_size(0.24));
        let to_hold = |value: i16| size * (Weight::Bold.width(&value.to_string()) / 2.0 + 0.3);
        let radius = value.map_or(PLAIN_RADIUS, to_hold);
        // A white rim parts it from a wall.
        self.over.disc(centre, radius + self.fine(), Ink::White);
        if is_black {
            self.over.disc(centre, radius, Ink::Black);
        } else {
            self.over.ring(centre, radius - self.fine() / 2.0, self.fine(), Ink::Black);
        }
        if let Some(value) = value {
            let ink = if is_black { Ink::White } else { Ink::Black };
            self.over.number(value, centre, size, Weight::Bold, ink);
        }
    }

    /// The clue's value outside the grid. Gives the room that it takes.
    pub fn outside_number(&mut self, centre: Point) -> Area {
        const WIDEST: f32 = 0.8;
        let text = self.placed.value().to_string();
        let size = self.text_size(0.42).min(WIDEST / Weight::Bold.width(&text));
        let area = Area::around(centre, size * Weight::Bold.width(&text), size);
        self.over.number(text, centre, size, Weight::Bold, Ink::Strong);
        self.over.bounds = self.over.bounds.with(Area::around(centre, WIDEST, WIDEST));
        area
    }

    /// The spot of a clue beside a row or a column, a little nearer to the grid.
    pub fn side_spot(&self) -> Point {
        self.spot.advanced(Area::of_cell(self.placed.cells()[0]).centre(), 0.07)
    }
}

impl FurtherType {
    /// A small clue of the type, for a key or a button. It is one cell high, or less. A rule of the
    /// whole board has no ink.
    pub fn sample(&'static self, look: &Look) -> Scene {
        let row = |count: usize| Vec::from_iter((0..count).map(|col| Cell::new(0, col)));
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(Cell::from).to_vec();
        let (cells, bounds) = match self.site {
            Site::Whole => return Scene::default(),
            Site::Cell => (row(1), Area::new(0.0, 0.0, 1.0, 1.0)),
            Site::Edge => (row(2), Area::new(0.78, 0.28, 0.44, 0.44)),
            Site::Corner => (square, Area::new(0.6, 0.6, 0.8, 0.8)),
            Site::Side => (row(4), Area::new(-0.9, 0.05, 0.9, 0.9)),
            Site::Diagonal => {
                (vec![Cell::new(0, 0), Cell::new(1, 1)], Area::new(-0.95, -0.95, 1.0, 1.0))
            }
            Site::Line | Site::Region => (row(3), Area::new(0.0, 0.0, 3.0, 1.0)),
        };
        let typed = if matches!(self.takes, Takes::Digits) { &[1, 2][..] } else { &[3] };
        let values = self.takes.untyped(4).first().copied().or(Values::of(typed));
        let further = [Further::new(self, cells, values.unwrap_or(Values::NONE))];
        let rules = Rules::new(Houses::latin(4), Ops::NONE);
        let around = Surroundings { rules: &rules, further: &further, excused: &[] };
        let Layers { under, over } = Layers::of(around, None, look);
        let mut items = under.items;
        if self.site == Site::Edge {
            let (from, to) = (point(1.0, 0.3), point(1.0, 0.7));
            items.push(Item::Line { from, to, width: look.thin(), ink: Ink::Soft });
        }
        items.extend(over.items);
        Scene { bounds, items }
    }
}
