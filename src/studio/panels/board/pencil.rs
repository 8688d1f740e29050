//! Paints a test-solver's own marks and colours.

use egui::{Align2, Rect, vec2};

use super::marks::Canvas;
use crate::engine::{Alphabet, Cell, Digits, Weight};
use crate::studio::theme::PAINTS;
use crate::text::words;

/// Where corner marks go, in the order in which the places are taken.
const CORNERS: [[f32; 2]; 9] = [
    [0., 0.],
    [1., 0.],
    [0., 1.],
    [1., 1.],
    [0.5, 0.],
    [0.5, 1.],
    [0., 0.5],
    [1., 0.5],
    [0.5, 0.5],
];

impl Canvas<'_> {
    /// A stripe for each colour.
    pub fn paints(&self, cell: Cell, paints: Digits) {
        let (rect, width) = (self.cell(cell), self.place.scale / paints.len() as f32);
        for (place, paint) in paints.into_iter().enumerate() {
            let corner = rect.min + vec2(width * place as f32, 0.0);
            let colour = self.colours.sheet.lerp_to_gamma(PAINTS[usize::from(paint) - 1].1, 0.4);
            self.painter.rect_filled(
                Rect::from_min_size(corner, vec2(width, rect.height())),
                0,
                colour,
            );
        }
    }

    /// `headroom` is the part of the cell that a clue takes.
    pub fn corner_marks(&self, cell: Cell, marks: Digits, alphabet: &Alphabet, headroom: f32) {
        let mut room = self.cell(cell).shrink(self.part(0.18));
        room.min.y += self.part(headroom);
        for (digit, [x, y]) in marks.into_iter().zip(CORNERS) {
            let (at, sign) = (room.lerp_inside([x, y]), alphabet.symbol(digit).to_string());
            self.text(at, Align2::CENTER_CENTER, &sign, self.part(0.2), self.colours.weak);
        }
    }

    pub fn centre_marks(&self, cell: Cell, marks: Digits, alphabet: &Alphabet, headroom: f32) {
        let gap = if alphabet.least() < 0 || alphabet.largest() > 9 { " " } else { "" };
        let signs = Vec::from_iter(marks.into_iter().map(|digit| alphabet.symbol(digit)));
        let lines =
            signs.chunks(if gap.is_empty() { 6 } else { 4 }).map(|it| words::joined(it, gap));
        let lines = Vec::from_iter(lines);
        let widest = lines.iter().map(|line| Weight::Regular.width(line)).fold(0.0, f32::max);
        let size = self.part((0.86 / widest).min(0.24).min(0.6 / lines.len() as f32));
        let at = self.cell(cell).center() + vec2(0.0, self.part(headroom / 2.0));
        self.text(at, Align2::CENTER_CENTER, &lines.join("\n"), size, self.colours.accent);
    }
}
