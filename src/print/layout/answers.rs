//! The pages of answers: how many go in a row, and each under its label.

use super::Typesetter;
use super::board::fitted;
use super::order::Placed;
use super::slots::Slot;
use super::text::{clean, dotted};
use crate::engine::{Align, Area, Grid, Look, Outcome, Puzzle, Scene, point};
use crate::print::{DocumentKind, Proof};
use crate::text::say;

impl Typesetter<'_> {
    /// Rows of answers, each with as many as can be read with ease.
    pub(super) fn answer_pages(&self, body: Area) -> Vec<Vec<Slot>> {
        let (gap, caption) = (self.styles.body.size * 1.4, self.answer_caption_height());
        let (mut pages, mut top) = (vec![Vec::new()], 0.0);
        let mut next = 0;
        while next < self.placed.len() {
            let columns = self.answer_columns(next, body.width(), gap);
            let pitch = (body.width() + gap) / columns as f32;
            let side = self.answer_side(next, columns, body, gap);
            if top + caption + side > body.height() + 0.01 {
                pages.push(Vec::new());
                top = 0.0;
            }
            let slot = |column| {
                let left = column as f32 * pitch + (pitch - gap - side) / 2.0;
                Area::new(left, top, side, caption + side)
            };
            let row: Vec<Slot> = (next..self.placed.len()).zip((0..columns).map(slot)).collect();
            next += row.len();
            pages.last_mut().expect("there is a first page").extend(row);
            top += caption + side + gap;
        }
        pages
    }

    /// The side of the grids in a row that starts with the puzzle `first`.
    fn answer_side(&self, first: usize, columns: usize, body: Area, gap: f32) -> f32 {
        let row = (first..self.placed.len()).take(columns);
        let largest = row.map(|item| self.proof(item).puzzle.size()).max();
        let (least, caption) =
            (self.least_answer(largest.unwrap_or(1)), self.answer_caption_height());
        let pitch = (body.width() + gap) / columns as f32;
        let side = (pitch - gap).min(body.height() - caption).min(2.2 * least);
        // A little less may make room for one more row.
        let rows = ((body.height() + gap) / (caption + side + gap)).ceil();
        let snug = (body.height() + gap) / rows - caption - gap;
        if snug >= least.max(0.88 * side) { snug } else { side }
    }

    /// The smallest side of an answer grid. Numbers of two digits need wider cells.
    pub(super) fn least_answer(&self, size: usize) -> f32 {
        size as f32 * self.style.min_text() * if size < 10 { 1.65 } else { 2.0 }
    }

    fn answer_columns(&self, first: usize, width: f32, gap: f32) -> usize {
        const MOST: usize = 5;
        let fits = |&columns: &usize| {
            let side = (width + gap) / columns as f32 - gap;
            let mut row = (first..self.placed.len()).take(columns);
            side >= self.styles.body.size * 7.0
                && row.all(|item| {
                    self.least_answer(self.proof(item).puzzle.size()) <= side
                        && self.holds_answer_caption(item, side)
                })
        };
        (1..=MOST).rfind(fits).unwrap_or(1)
    }

    /// A pupil's name takes a whole line, so the grade goes on a second.
    fn answer_caption_height(&self) -> f32 {
        let has_names = self.placed[0].pupil.is_some();
        self.styles.body.size * if has_names { 2.6 } else { 1.4 }
    }

    /// Whether its label and its level can be written whole above an answer of this width.
    fn holds_answer_caption(&self, item: usize, width: f32) -> bool {
        let has_level = self.placed[0].pupil.is_some();
        self.styles.body.bold().fits_within(&self.answer_label(item), width)
            && (!has_level || self.styles.small.fits_within(&self.level(self.proof(item)), width))
    }

    fn answer_label(&self, item: usize) -> String {
        let Placed { label, pupil, .. } = &self.placed[item];
        match pupil {
            Some(pupil) => format!("{label} {}", clean(pupil)),
            None if self.style.kind == DocumentKind::ClassSet => {
                say!(self.style.language, "sheet", number = label)
            }
            None => label.clone(),
        }
    }

    /// The answer under its label, at the top left of its slot.
    pub(super) fn draw_answer(&self, scene: &mut Scene, item: usize, slot: Area) {
        let (style, proof, font, side) =
            (self.style, self.proof(item), self.styles.body.bold(), slot.width());
        let (start, top) =
            (point(slot.min.x, slot.min.y + font.size), slot.min.y + self.answer_caption_height());
        let label_width =
            font.write_within(scene, &self.answer_label(item), start, Align::Left, side);
        let grid = self.answer_grid(&proof.puzzle, proof.answer.as_ref(), side);
        scene.place(grid, point(slot.min.x, top), 1.0);
        let remark = match proof.outcome {
            // The sheets keep their grades from the pupils, so the key tells the teacher.
            Outcome::Unique if style.kind == DocumentKind::ClassSet => self.level(proof),
            Outcome::Unique => String::new(),
            Outcome::Several => say!(style.language, "one-of-several"),
            Outcome::None => say!(style.language, "no-answer"),
            Outcome::Undecided => say!(style.language, "not-known"),
        };
        let end = point(slot.max.x, top - font.size * 0.4);
        let room = if end.y > start.y + 1.0 { side } else { side - label_width - font.size / 2.0 };
        self.styles.small.write_within(scene, &remark, end, Align::Right, room);
    }

    /// Its group, where there are several, and its grade.
    fn level(&self, proof: &Proof) -> String {
        let group = proof.notes.group.as_deref().filter(|_| self.extras.has_groups).map(clean);
        let grade = self.printed_grade(proof).map(|grade| self.style.grade_name(grade));
        dotted(group.into_iter().chain(grade))
    }

    pub(super) fn answer_grid(&self, puzzle: &Puzzle, answer: Option<&Grid>, side: f32) -> Scene {
        let digits = answer.map(Grid::to_partial);
        let look = Look { digits: digits.as_ref(), clues: false, ..Look::default() };
        let extent = puzzle.size() as f32 + Look::default().thick();
        fitted(puzzle, extent, side, look, self.style)
    }
}
