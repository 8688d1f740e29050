//! Fits a board, and its QR code, into a slot of a page.

use super::Typesetter;
use crate::engine::{Area, Look, Puzzle, Scene, point};
use crate::print::{MIN_LINE, Style, qr};

/// A cell larger than this looks like a mistake.
const LARGEST_CELL: f32 = 96.0;
/// The side of a QR code's module: a third of a millimetre, which phones read from paper.
const MODULE: f32 = 0.96;
/// Two dots at 300 DPI. No code is printed finer.
const FINEST_MODULE: f32 = 0.48;
const SMALLEST_CODE: f32 = 50.0;
const CODE_GAP: f32 = 8.0;

/// The board, `side` points wide, with its type and lines kept above the least sizes. `extent` is
/// the side of its drawing in cells.
pub fn fitted(puzzle: &Puzzle, extent: f32, side: f32, look: Look, style: &Style) -> Scene {
    fitted_drawing(|look| puzzle.draw(look), extent, side, look, style)
}

/// The same, for any drawing in cells.
pub fn fitted_drawing(
    draw: impl Fn(&Look) -> Scene,
    extent: f32,
    side: f32,
    look: Look,
    style: &Style,
) -> Scene {
    let mut cell = (side - 3.0 * MIN_LINE) / extent;
    let mut redraws_left = 3;
    loop {
        let (min_text, min_line) = (style.min_text() / cell, MIN_LINE / cell);
        let drawn = draw(&Look { min_text, min_line, notation: style.notation, ..look });
        let scale = side / drawn.bounds.width().max(drawn.bounds.height());
        // Heavier lines and larger type can make the drawing itself larger.
        if scale >= cell || redraws_left == 0 {
            let mut scene = Scene::new(Area::new(0.0, 0.0, side, side));
            let left = (side - scale * drawn.bounds.width()) / 2.0;
            scene.place(drawn, point(left, 0.0), scale);
            return scene;
        }
        cell = scale * 0.98;
        redraws_left -= 1;
    }
}

/// How a puzzle's slot is shared between board and code.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub side: f32,
    /// The code's side and the clear space around it.
    code: Option<(f32, f32)>,
    is_beside: bool,
}

impl Fit {
    /// Whether a code of so many modules has no room, or is too fine for phones to read.
    pub fn cramps(self, modules: f32) -> bool {
        self.code.is_none_or(|(side, _)| side / modules < 0.75 * MODULE)
    }

    fn size(self) -> (f32, f32) {
        let extra = self.code.map_or(0.0, |(side, clear)| side + clear);
        if self.is_beside { (self.side + extra, self.side) } else { (self.side, self.side + extra) }
    }
}

impl Typesetter<'_> {
    pub(super) fn fit(&self, item: usize, slot: Area) -> Fit {
        let (width, height) = (slot.width(), slot.height() - self.caption_height());
        let largest = self.proof(item).measure.extent * LARGEST_CELL;
        let plain = Fit { side: width.min(height).min(largest), code: None, is_beside: false };
        let Some(modules) = self.extras.modules(item) else { return plain };
        let with_code = |is_beside: bool| {
            let (along, across) = if is_beside { (width, height) } else { (height, width) };
            let most = (along - plain.side).max(along * 0.3) / (modules + qr::QUIET_ZONE);
            let module = MODULE.max(SMALLEST_CODE / modules).min(most).min(across / modules);
            let (code, clear) = (module * modules, (module * qr::QUIET_ZONE).max(CODE_GAP));
            let side = plain.side.min(along - code - clear);
            (module >= FINEST_MODULE).then_some(Fit { side, code: Some((code, clear)), is_beside })
        };
        let fits = [true, false].into_iter().filter_map(with_code);
        let merit = |fit: &Fit| (!fit.cramps(modules), fit.side.round() as u32);
        fits.max_by_key(merit).unwrap_or(plain)
    }

    /// The puzzle in the middle of its slot.
    pub(super) fn draw_puzzle(&self, scene: &mut Scene, item: usize, slot: Area) {
        let (proof, fit) = (self.proof(item), self.fit(item, slot));
        let ((width, height), caption) = (fit.size(), self.caption_height());
        // The eye puts the middle a little high.
        let top = slot.min.y + (slot.height() - caption - height) * 0.42;
        let corner = point(slot.centre().x - width / 2.0, top + caption);
        // A list of numbers under the grid makes the drawing narrower than it is high.
        let across = fit.side * proof.measure.width / proof.measure.extent;
        let line = Area::new(
            corner.x + (fit.side - across) / 2.0,
            corner.y - caption,
            across,
            self.styles.label.size,
        );
        self.draw_caption(scene, item, &self.placed[item].label, &self.byline(proof), line);
        let board =
            fitted(&proof.puzzle, proof.measure.extent, fit.side, Look::default(), self.style);
        scene.place(board, corner, 1.0);
        if let Some(((side, _), code)) = fit.code.zip(self.extras.link(item).and_then(qr::draw)) {
            let scale = side / code.bounds.width();
            let left = (corner.x + width - side).max(slot.min.x);
            scene.place(code, point(left, corner.y + height - side), scale);
        }
    }
}
