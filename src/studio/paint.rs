//! Paints a `Scene`, with every upright edge on a whole pixel.

use egui::emath::GuiRounding;
use egui::{Color32, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::theme::{Colours, board_font};
use crate::engine::{Align, Area, Ink, Item, Look, Point, Puzzle, Scene, Text};

/// Below this many pixels to the em, text is a grey bar.
const LEGIBLE: f32 = 3.5;
/// Clues are drawn no smaller than this many points, where they fit.
pub const SMALLEST_CLUE: f32 = 9.5;

/// A colour for each ink, and for what lies under them.
#[derive(Clone, Copy, Debug)]
pub struct Inks {
    pub ground: Color32,
    pub strong: Color32,
    pub soft: Color32,
    pub shade: Color32,
    pub answer: Color32,
}

impl Inks {
    pub fn themed(ui: &Ui) -> Self {
        let colours = Colours::of(ui);
        Self {
            ground: colours.sheet,
            strong: colours.text,
            soft: colours.sheet.lerp_to_gamma(colours.weak, 0.5),
            shade: colours.weak.gamma_multiply(0.18),
            answer: colours.accent,
        }
    }

    fn of(&self, ink: Ink) -> Color32 {
        match ink {
            Ink::Strong => self.strong,
            Ink::Soft => self.soft,
            Ink::Shade | Ink::Reason => self.shade,
            Ink::LightGrey | Ink::ReasonOnShade => self.ground.lerp_to_gamma(self.strong, 0.18),
            Ink::Grey | Ink::Conclusion => self.ground.lerp_to_gamma(self.strong, 0.28),
            Ink::DarkGrey => self.ground.lerp_to_gamma(self.strong, 0.5),
            Ink::Answer | Ink::Accent => self.answer,
            Ink::Paper => self.ground,
            Ink::Black => Color32::BLACK,
            Ink::White => Color32::WHITE,
        }
    }
}

/// Where a scene lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    origin: Pos2,
    /// Points to a unit of the scene.
    pub scale: f32,
}

impl Placement {
    /// As large as fits, in the middle of `rect`.
    pub fn fit(bounds: Area, rect: Rect, pixels_per_point: f32) -> Self {
        let pixels = (rect.size() / vec2(bounds.width(), bounds.height())).min_elem().max(0.001)
            * pixels_per_point;
        // A board's cells come out equal only if each is a whole number of pixels.
        let scale = if pixels >= 12.0 { pixels.floor() } else { pixels } / pixels_per_point;
        let middle = bounds.centre();
        let origin = rect.center() - vec2(middle.x, middle.y) * scale;
        Self { origin: origin.round_to_pixels(pixels_per_point), scale }
    }

    pub fn pos(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.scale
    }

    pub fn rect(self, area: Area) -> Rect {
        Rect::from_min_max(self.pos(area.min), self.pos(area.max))
    }

    /// The point of the scene under a position.
    pub fn point(self, pos: Pos2) -> Point {
        let Vec2 { x, y } = (pos - self.origin) / self.scale;
        Point { x, y }
    }
}

/// Fits the scene into `rect`, and paints it on its ground.
pub fn scene(painter: &Painter, scene: &Scene, rect: Rect, inks: &Inks) {
    let place = Placement::fit(scene.bounds, rect, painter.pixels_per_point());
    painter.rect_filled(place.rect(scene.bounds), 0, inks.ground);
    items(painter, scene, place, inks);
}

/// A board with its clues, as large as fits. Small type is kept legible where there is room for it.
pub fn board(ui: &Ui, puzzle: &Puzzle, rect: Rect) {
    scene(ui.painter(), &puzzle.draw(&legible(puzzle, rect)), rect, &Inks::themed(ui));
}

pub fn legible(puzzle: &Puzzle, rect: Rect) -> Look<'static> {
    let cell = rect.size().min_elem() / puzzle.size() as f32;
    Look { min_text: SMALLEST_CLUE / cell, ..Look::default() }
}

/// Paints the scene's ink alone, over whatever is there.
pub fn items(painter: &Painter, scene: &Scene, place: Placement, inks: &Inks) {
    for each in &scene.items {
        item(painter, each, place, inks);
    }
}

pub fn item(painter: &Painter, item: &Item, place: Placement, inks: &Inks) {
    match *item {
        Item::Fill { area, ink } => {
            painter.rect_filled(place.rect(area), 0, inks.of(ink));
        }
        Item::Line { from, to, width, ink } => {
            line(painter, [place.pos(from), place.pos(to)], width * place.scale, inks.of(ink))
        }
        Item::Path { ref points, width, ink } => {
            let (width, colour) = (width * place.scale, inks.of(ink));
            for ends in points.windows(2) {
                painter.line_segment([place.pos(ends[0]), place.pos(ends[1])], (width, colour));
            }
            // egui has no round caps.
            for &point in points {
                painter.circle_filled(place.pos(point), width / 2.0, colour);
            }
        }
        Item::Circle { centre, radius, width: None, ink } => {
            painter.circle_filled(place.pos(centre), radius * place.scale, inks.of(ink));
        }
        Item::Circle { centre, radius, width: Some(width), ink } => {
            // egui draws the stroke outside the radius.
            let (inner, width) = ((radius - width / 2.0) * place.scale, width * place.scale);
            painter.circle_stroke(place.pos(centre), inner, (width, inks.of(ink)));
        }
        Item::Text(ref text) => write(painter, text, place, inks.of(text.ink)),
        Item::Picture { .. } => {}
    }
}

fn line(painter: &Painter, [from, to]: [Pos2; 2], width: f32, colour: Color32) {
    if from.x != to.x && from.y != to.y {
        painter.line_segment([from, to], (width, colour));
        return;
    }
    let density = painter.pixels_per_point();
    let pixels = (width * density).round().max(1.0);
    // A hairline that is drawn a pixel wide keeps its weight by being paler.
    let colour = colour.gamma_multiply((width * density * 1.5).clamp(0.4, 1.0));
    let span = Rect::from_two_pos(from, to).round_to_pixels(density);
    let before = Vec2::splat((pixels / 2.0).floor() / density);
    let after = Vec2::splat((pixels / 2.0).ceil() / density);
    painter.rect_filled(Rect::from_min_max(span.min - before, span.max + after), 0, colour);
}

fn write(painter: &Painter, text: &Text, place: Placement, colour: Color32) {
    let density = painter.pixels_per_point();
    let (at, size) = (place.pos(text.at), text.size * place.scale);
    let left = |width: f32| match text.align {
        Align::Left => at.x,
        Align::Centre => at.x - width / 2.0,
        Align::Right => at.x - width,
    };
    if size * density < LEGIBLE {
        let width = text.text.chars().count() as f32 * size * 0.55;
        let bar =
            Rect::from_min_size(pos2(left(width), at.y - size * 0.6), vec2(width, size * 0.6));
        painter.rect_filled(bar, 0, colour.gamma_multiply(0.35));
        return;
    }
    // Few distinct sizes keep the glyph atlas small while a window is resized.
    let size = (size * density * 2.0).floor() / (density * 2.0);
    let galley = painter.layout_no_wrap(text.text.clone(), board_font(size, text.weight), colour);
    let baseline = galley.rows.first().and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y));
    painter.galley(pos2(left(galley.size().x), at.y - baseline.unwrap_or(size)), galley, colour);
}
