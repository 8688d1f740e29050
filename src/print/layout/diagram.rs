//! A step of a solve on its board: the rows and columns labelled, and its cells lit.

use super::Typesetter;
use super::board::fitted_drawing;
use crate::engine::{
    Align, Area, DIGIT_HEIGHT, Ink, Item, Look, Partial, Puzzle, Scene, Step, Symbol, Weight, point,
};
use crate::print::illustration::Illustration;
use crate::print::measure::Measure;
use crate::text::say;

/// The least size of the labels of rows and columns, in cells.
const LABEL: f32 = 0.24;
/// Pencil marks stand in rows of three, in this part of a cell.
const MARKS: Area = Area::new(0.1, 0.1, 0.8, 0.8);

impl Typesetter<'_> {
    /// The side of a diagram whose clues can be read, in points.
    pub(super) fn least_diagram(&self, puzzle: &Puzzle) -> f32 {
        let (measure, text) = (Measure::of(puzzle), self.style.min_text());
        let cell = (0.85 * text / measure.largest_text)
            .max(text / measure.smallest_text * 0.7)
            .max(2.0 * text);
        measure.extent * cell + 2.2 * text
    }

    /// Shades what the step's reason is about, and more darkly the cells that it fills.
    pub(super) fn diagram(&self, shown: &Illustration, side: f32, has_marks: bool) -> Scene {
        self.labelled(&shown.puzzle, Some(&shown.written), side, |scene, look| {
            light(scene, &shown.step);
            if has_marks {
                pencil(scene, shown, look);
            }
        })
    }

    /// The board with these digits, and whatever `decorate` adds.
    pub(super) fn labelled(
        &self,
        puzzle: &Puzzle,
        digits: Option<&Partial>,
        side: f32,
        decorate: impl Fn(&mut Scene, &Look),
    ) -> Scene {
        let draw = |look: &Look| {
            let mut scene = puzzle.draw(look);
            decorate(&mut scene, look);
            self.label(&mut scene, puzzle.size(), look);
            scene
        };
        let extent = Measure::of(puzzle).extent * side / (side - 2.0 * self.style.min_text());
        fitted_drawing(draw, extent, side, Look { digits, ..Look::default() }, self.style)
    }

    fn label(&self, scene: &mut Scene, size: usize, look: &Look) {
        let (font, board) = (self.styles.small.sized(look.min_text.max(LABEL)), scene.bounds);
        let (gap, mut widest) = (font.size * 0.35, 0.0_f32);
        for line in 0..size {
            let [row, column] = ["row-label", "column-label"]
                .map(|id| say!(self.style.language, id, number = line + 1));
            let middle = line as f32 + 0.5;
            let beside = point(board.min.x - gap, middle + font.size * DIGIT_HEIGHT / 2.0);
            font.write(scene, &row, beside, Align::Right);
            font.write(scene, &column, point(middle, board.min.y - gap), Align::Centre);
            widest = widest.max(font.width(&row));
        }
        scene.bounds.min = point(board.min.x - gap - widest, board.min.y - gap - font.size * 0.8);
    }
}

/// Over the board's own shading, and under all else.
fn light(scene: &mut Scene, step: &Step) {
    let shadings = scene.shadings();
    let pale = if shadings > 0 { Ink::ReasonOnShade } else { Ink::Reason };
    let reasons = step.evidence.iter().map(|&cell| (cell, pale));
    let lit = reasons.chain(step.placed.iter().map(|&(cell, _)| (cell, Ink::Conclusion)));
    let fills = lit.map(|(cell, ink)| Item::Fill { area: Area::of_cell(cell), ink });
    scene.items.splice(shadings..shadings, fills);
}

/// The candidates of the open cells that the step is about, with those that it removes struck out.
/// A cell that has no room for all of its own shows none.
fn pencil(
    scene: &mut Scene,
    Illustration { puzzle, step, written, candidates }: &Illustration,
    look: &Look,
) {
    let size = look.min_text.max(0.22);
    // A cage's target takes the top of its cell.
    let top = if puzzle.kind.has_cages() { 0.38 } else { MARKS.min.y };
    let rows = ((MARKS.max.y - top) / size + 0.2) as usize;
    let alphabet = &puzzle.houses().alphabet;
    let pitch = size * if alphabet.largest() > 9 || alphabet.least() < 0 { 1.5 } else { 0.8 };
    let columns = (MARKS.width() / pitch) as usize;
    for (cell, digits) in candidates.iter().filter(|&(cell, _)| written[cell].is_none()) {
        let ruled_out =
            step.narrowed.iter().filter(|(at, _)| *at == cell).map(|(_, claim)| claim.ruled_out());
        let is_involved = step.evidence.contains(&cell) || ruled_out.clone().next().is_some();
        if !is_involved || digits.len() > rows * columns {
            continue;
        }
        let (across, corner) = (digits.len().min(columns), Area::of_cell(cell).min);
        let first_row =
            (top + MARKS.max.y - size * (digits.len().div_ceil(columns) as f32 - 1.0)) / 2.0;
        for (index, digit) in digits.into_iter().enumerate() {
            let x =
                corner.x + 0.5 + pitch * ((index % columns) as f32 - (across as f32 - 1.0) / 2.0);
            let y = corner.y + first_row + size * (index / columns) as f32;
            match alphabet.symbol(digit) {
                Symbol::Block => {
                    scene.fill(Area::around(point(x, y), size / 2.0, size / 2.0), Ink::Soft)
                }
                number => scene.number(number, point(x, y), size, Weight::Regular, Ink::Answer),
            }
            if ruled_out.clone().any(|gone| gone.contains(digit)) {
                let (dx, dy) = (size * 0.33, size * 0.4);
                scene.path(
                    vec![point(x - dx, y + dy), point(x + dx, y - dy)],
                    look.thin(),
                    Ink::Strong,
                );
            }
        }
    }
}
