//! One board on a page, with its caption and its QR code.

use super::Typesetter;
use super::order::Placed;
use super::text::clean;
use crate::engine::{
    Align, Area, DIGIT_HEIGHT, Grade, Grid, Ink, Look, Outcome, Point, Puzzle, Scene, point,
};
use crate::print::proof::Proof;
use crate::print::{DocumentKind, MIN_LINE, Style, qr};
use crate::text::say;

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
    let mut redraws = 0..3;
    loop {
        let (min_text, min_line) = (style.min_text() / cell, MIN_LINE / cell);
        let drawn = draw(&Look { min_text, min_line, notation: style.notation, ..look });
        let scale = side / drawn.bounds.width().max(drawn.bounds.height());
        // Heavier lines and larger type can make the drawing itself larger.
        if scale >= cell || redraws.next().is_none() {
            let mut scene = Scene::new(Area::new(0.0, 0.0, side, side));
            let left = (side - scale * drawn.bounds.width()) / 2.0;
            scene.place(drawn, point(left, 0.0), scale);
            return scene;
        }
        cell = scale * 0.98;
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
    /// A code was wanted, but is too fine to be sure of.
    pub fn cramps(self, modules: f32) -> bool {
        self.code.is_none_or(|(side, _)| side / modules < 0.75 * MODULE)
    }

    fn size(self) -> (f32, f32) {
        let extra = self.code.map_or(0.0, |(side, clear)| side + clear);
        if self.is_beside { (self.side + extra, self.side) } else { (self.side, self.side + extra) }
    }
}

impl Typesetter<'_> {
    pub(super) fn caption_height(&self) -> f32 {
        self.styles.label.size * 1.5
    }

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

    /// The number, then the title, on the left; the grade on the right. The baseline is the
    /// bottom of `line`.
    pub(super) fn draw_caption(
        &self,
        scene: &mut Scene,
        item: usize,
        label: &str,
        title: &str,
        line: Area,
    ) {
        let (proof, styles) = (self.proof(item), self.styles);
        let (baseline, gap) = (line.max.y, styles.small.size * 0.8);
        let start = point(line.min.x, baseline);
        let left = line.min.x
            + styles.label.write_within(scene, label, start, Align::Left, line.width())
            + gap;
        let mut right = line.max.x;
        let tells_apart =
            self.style.kind != DocumentKind::ClassSet || self.extras.has_unnamed_levels;
        if let Some(grade) = proof.grade.filter(|_| self.style.grades && tells_apart) {
            let spare = right - left - styles.small.width(title).min((right - left) / 2.0) - gap;
            right -= self.draw_grade(scene, grade, point(right, baseline), spare) + gap;
        }
        styles.small.write_within(scene, title, point(left, baseline), Align::Left, right - left);
    }

    /// Its genre, where the rest of the page does not tell that, its title and its author.
    pub(super) fn byline(&self, Proof { variant, notes, .. }: &Proof) -> String {
        let cleaned = |text: &Option<String>| text.as_deref().map(clean).filter(|t| !t.is_empty());
        let is_in_head = self.style.kind == DocumentKind::Newspaper && !self.has_own_title;
        let parts = [
            (self.variants.len() > 1 && !is_in_head)
                .then(|| self.style.name(variant, self.variants)),
            cleaned(&notes.title),
            cleaned(&notes.author).filter(|author| *author != self.style.author),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// A pupil's name takes a whole line, so the grade goes on a second.
    pub(super) fn answer_caption_height(&self) -> f32 {
        let has_names = self.placed[0].pupil.is_some();
        self.styles.body.size * if has_names { 2.6 } else { 1.4 }
    }

    /// Whether its label and its level can be written whole above an answer of this width.
    pub(super) fn holds_answer_caption(&self, item: usize, width: f32) -> bool {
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
        let grade = proof.grade.filter(|_| self.style.grades).map(|it| self.style.grade_name(it));
        Vec::from_iter(group.into_iter().chain(grade)).join(" · ")
    }

    pub(super) fn answer_grid(&self, puzzle: &Puzzle, answer: Option<&Grid>, side: f32) -> Scene {
        let digits = answer.map(Grid::to_partial);
        let look = Look { digits: digits.as_ref(), clues: false, ..Look::default() };
        fitted(puzzle, bare_extent(puzzle), side, look, self.style)
    }

    /// The grade's name and pips, as far as there is room, ending at `end`. Gives their width. A
    /// pupil's sheet has only a few small dots.
    fn draw_grade(&self, scene: &mut Scene, grade: Grade, end: Point, room: f32) -> f32 {
        let (font, is_discreet) = (self.styles.small, self.style.kind == DocumentKind::ClassSet);
        let name = if is_discreet { String::new() } else { self.style.grade_name(grade) };
        let pip = font.size * DIGIT_HEIGHT * if is_discreet { 0.3 } else { 0.75 };
        let (name_width, step) = (font.width(&name), pip * if is_discreet { 2.0 } else { 1.35 });
        let all_pips = step * Grade::FAIR.len() as f32 + pip / 2.0;
        let has_pips = (grade != Grade::Guess || is_discreet) && name_width + all_pips <= room;
        let pips_width = if has_pips { all_pips } else { 0.0 };
        if name_width > room {
            return 0.0;
        }
        font.write(scene, &name, point(end.x - pips_width, end.y), Align::Right);
        let levels = Grade::FAIR
            .into_iter()
            .rev()
            .filter(|&level| has_pips && (level <= grade || !is_discreet));
        for (from_right, level) in levels.enumerate() {
            let area = Area::new(end.x - pip - from_right as f32 * step, end.y - pip, pip, pip);
            scene.fill(area, if level <= grade { Ink::Accent } else { Ink::Shade });
        }
        name_width + pips_width
    }
}

/// The side of a board's drawing without its clues, in cells.
pub fn bare_extent(puzzle: &Puzzle) -> f32 {
    puzzle.size() as f32 + Look::default().thick()
}
