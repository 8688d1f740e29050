//! The pages of hints: for each puzzle its hardest step, beside the grid as it stands by then.

use super::Typesetter;
use super::board::{bare_extent, fitted};
use super::extras::Hint;
use super::flow::{Flow, beside, space, stack};
use crate::engine::{Align, Area, Ink, Look, Scene, point};
use crate::text::say;

impl Typesetter<'_> {
    pub(super) fn hint_pages(&self, body: Area) -> Vec<Scene> {
        if self.extras.hints.is_empty() {
            return Vec::new();
        }
        let (language, width) = (&self.style.language, body.width());
        let font = self.styles.body.sized(self.styles.small.size.max(self.styles.body.size * 0.9));
        let mut flow = Flow::new(body.height());
        let lead =
            language.sentences([say!(language, "hints-lead"), self.cell_names()]).to_string();
        flow.add(0.0, self.styles.small.paragraph(&lead, width));
        for (item, hint) in self.extras.hints.iter().enumerate() {
            let label = |width| {
                font.bold().paragraph(
                    &say!(language, "puzzle-number", number = &self.placed[item].label),
                    width,
                )
            };
            let Some(hint) = hint else {
                flow.add(
                    font.size,
                    [label(width), font.paragraph(&say!(language, "no-hint"), width)].concat(),
                );
                continue;
            };
            let grid = self.labelled_grid(item, hint, width.min(body.height() * 0.8));
            let room = width - grid.bounds.width() - font.size;
            let words = (room >= width * 0.45)
                .then(|| stack([label(room), font.paragraph(&hint.text, room)].concat()));
            match words.filter(|words| words.bounds.height() <= body.height()) {
                Some(words) => flow.add(font.size * 1.2, vec![beside(grid, font.size, words)]),
                None => {
                    flow.add_heading(
                        font.size * 1.2,
                        [label(width), vec![grid, space(font.size / 2.0)]].concat(),
                    );
                    flow.add(0.0, font.paragraph(&hint.text, width));
                }
            }
        }
        flow.pages().collect()
    }

    /// No wider than `most`.
    fn labelled_grid(&self, item: usize, hint: &Hint, most: f32) -> Scene {
        let (language, puzzle) = (&self.style.language, &self.proof(item).puzzle);
        let (size, font) = (puzzle.size(), self.styles.small.sized(self.style.min_text()));
        let widest = |id| font.width(&say!(language, id, number = size));
        let margin = widest("row-label") + font.size * 0.4;
        let side = self
            .least_answer(size)
            .max(size as f32 * (widest("column-label") + 2.0))
            .min(most - margin);
        let (top, cell) = (font.size * 1.3, side / size as f32);
        let font = font.sized(font.size.min(font.size * cell / widest("column-label")));
        let mut scene = Scene::new(Area::new(0.0, 0.0, margin + side, top + side));
        for lit in &hint.cells {
            scene.fill(
                Area::new(
                    margin + lit.col() as f32 * cell,
                    top + lit.row() as f32 * cell,
                    cell,
                    cell,
                ),
                Ink::Shade,
            );
        }
        let look = Look { digits: Some(&hint.written), clues: false, ..Look::default() };
        scene.place(
            fitted(puzzle, bare_extent(puzzle), side, look, self.style),
            point(margin, top),
            1.0,
        );
        for (number, along) in (1..=size).map(|number| (number, (number as f32 - 0.5) * cell)) {
            let [row, column] =
                ["row-label", "column-label"].map(|id| say!(language, id, number = number));
            font.write(
                &mut scene,
                &row,
                point(margin - font.size * 0.3, top + along + font.size * 0.3),
                Align::Right,
            );
            font.write(&mut scene, &column, point(margin + along, font.size * 0.95), Align::Centre);
        }
        scene
    }
}
