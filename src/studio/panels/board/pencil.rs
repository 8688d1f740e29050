//! Paints the small digits of one cell: candidates, and a test-solver's own marks.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::marks::Canvas;
use crate::engine::{Alphabet, AnswerCount, Digit, Digits, Symbol, Weight};
use crate::text::words;

/// Smaller marks than this cannot be read.
const SMALLEST_MARK: f32 = 6.5;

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

pub struct Pencil<'a> {
    pub canvas: &'a Canvas<'a>,
    /// The part of the cell that is free.
    pub room: Rect,
    pub alphabet: &'a Alphabet,
    /// A line runs through the cell, so each mark gets a ground of its own.
    pub is_on_line: bool,
}

/// How marks stand in a room: those that have a place, so many to a row, at this size.
#[derive(Clone, Copy)]
struct MarkLayout {
    places: Digits,
    columns: usize,
    size: f32,
}

impl Pencil<'_> {
    fn write(&self, at: Pos2, text: &str, size: f32, colour: Color32) {
        if self.is_on_line {
            let ground =
                Rect::from_center_size(at, size * vec2(Weight::Regular.width(text) + 0.15, 1.0));
            self.canvas.painter.rect_filled(ground, 2, self.canvas.colours.sheet);
        }
        self.canvas.text(at, Align2::CENTER_CENTER, text, size, colour);
    }

    /// What one mark takes, in ems.
    fn mark_size(&self) -> Vec2 {
        vec2(if self.alphabet.has_single_figures() { 0.8 } else { 1.5 }, 0.95)
    }

    /// The one with the largest type, if that is legible.
    fn layout(&self, places: Digits) -> Option<MarkLayout> {
        let with_columns = |columns: usize| {
            let marks = vec2(columns as f32, places.len().div_ceil(columns) as f32);
            let size = (self.room.size() / marks / self.mark_size()).min_elem();
            MarkLayout { places, columns, size: size.min(self.canvas.part(0.22).max(9.0)) }
        };
        let all = (1..=places.len()).map(with_columns);
        // Of those that are as large, the squarest.
        let skew = |it: &MarkLayout| it.columns.abs_diff((places.len() - 1).isqrt() + 1);
        let best = all.max_by(|a, b| a.size.total_cmp(&b.size).then(skew(b).cmp(&skew(a))))?;
        (best.size >= SMALLEST_MARK).then_some(best)
    }

    /// Each digit of the alphabet has its own place, as long as that leaves them legible.
    pub fn candidates(
        &self,
        held: Digits,
        [struck, undecided]: [Digits; 2],
        counts: &[(Digit, AnswerCount)],
    ) {
        let (canvas, colours, all) = (self.canvas, self.canvas.colours, self.alphabet.digits());
        // On a large board, a cell that could still hold anything is only clutter.
        let is_telling = all.highest() <= 9 || held != all || !struck.is_empty();
        let fitted = self.layout(all).or_else(|| self.layout(held));
        let Some(MarkLayout { places, columns, size }) =
            fitted.filter(|it| is_telling || it.size >= 8.0)
        else {
            canvas.text(self.room.center(), Align2::CENTER_CENTER, "…", 10.0, colours.weak);
            return;
        };
        let pitch = self.room.size() / vec2(columns as f32, places.len().div_ceil(columns) as f32);
        for (index, digit) in places.into_iter().enumerate().filter(|&(_, it)| held.contains(it)) {
            let place = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
            let (at, symbol) = (self.room.min + place * pitch, self.alphabet.symbol(digit));
            let answers = counts.iter().find(|count| count.0 == digit).map(|count| count.1);
            if answers == Some(AnswerCount::Exactly(1)) {
                canvas.painter.circle_filled(at, size * 0.62, colours.good);
                canvas.text(at, Align2::CENTER_CENTER, &symbol.to_string(), size, colours.sheet);
                continue;
            }
            self.candidate(at, symbol, size, struck.contains(digit));
            if undecided.contains(digit) {
                canvas.painter.circle_stroke(at, size * 0.6, (1.0, colours.warning));
            }
            if let Some(AnswerCount::Exactly(count @ ..100)) = answers
                && size >= 2.0 * SMALLEST_MARK
            {
                let below = at + vec2(0.28, 0.32) * size;
                canvas.text(
                    below,
                    Align2::LEFT_CENTER,
                    &count.to_string(),
                    0.55 * size,
                    colours.accent,
                );
            }
        }
    }

    fn candidate(&self, at: Pos2, symbol: Symbol, size: f32, is_struck: bool) {
        let colour = if is_struck { self.canvas.colours.bad } else { self.canvas.colours.weak };
        // A stroke cannot be seen across a solid square.
        let sign =
            if is_struck && symbol == Symbol::Block { "□".into() } else { symbol.to_string() };
        self.write(at, &sign, size, colour);
        if is_struck {
            let arm = vec2(0.45, -0.4) * size;
            self.canvas.painter.line_segment([at - arm, at + arm], (1.2, colour));
        }
    }

    pub fn corner_marks(&self, marks: Digits) {
        let size = self.canvas.part(0.2);
        let centres = self.room.shrink2(size * self.mark_size() / 2.0);
        for (digit, corner) in marks.into_iter().zip(CORNERS) {
            let sign = self.alphabet.symbol(digit).to_string();
            self.write(centres.lerp_inside(corner), &sign, size, self.canvas.colours.weak);
        }
    }

    pub fn centre_marks(&self, marks: Digits) {
        let (gap, per_line) = if self.alphabet.has_single_figures() { ("", 5) } else { (" ", 4) };
        let signs = Vec::from_iter(marks.into_iter().map(|digit| self.alphabet.symbol(digit)));
        let lines = Vec::from_iter(signs.chunks(per_line).map(|line| words::joined(line, gap)));
        let widest = lines.iter().map(|line| Weight::Regular.width(line)).fold(0.0, f32::max);
        let ems = vec2(widest, lines.len() as f32);
        let size = (self.room.size() / ems).min_elem().min(self.canvas.part(0.24)).floor();
        for (place, line) in lines.iter().enumerate() {
            let down = size * (place as f32 - (ems.y - 1.0) / 2.0);
            self.write(
                self.room.center() + vec2(0.0, down),
                line,
                size,
                self.canvas.colours.accent,
            );
        }
    }
}
