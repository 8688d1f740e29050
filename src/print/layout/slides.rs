//! A lesson to project: a board with its rules, and then a page for each step.

use super::Typesetter;
use super::flow::{space, stack};
use super::plan::Page;
use super::text::{TextStyle, dotted};
use crate::engine::{Align, Area, Path, Scene, point};
use crate::print::Paper;
use crate::print::illustration::Illustration;
use crate::text::say;

const MARGIN: f32 = 30.0;
const BOARD: f32 = Paper::SCREEN.height - 2.0 * MARGIN;
/// The place of the words: beside the board, above the line at the foot.
const WORDS: Area = Area::new(
    BOARD + 2.2 * MARGIN,
    MARGIN + 14.0,
    Paper::SCREEN.width - BOARD - 3.2 * MARGIN,
    BOARD - 44.0,
);
/// The words get the first of these at which they fit.
const SIZES: [f32; 8] = [28.0, 24.0, 21.0, 18.0, 16.0, 14.0, 11.0, 8.0];

impl Typesetter<'_> {
    pub(super) fn slides(&self) -> Vec<Page> {
        let mut pages = Vec::new();
        for (item, path) in self.extras.paths.iter().enumerate() {
            let steps = (0..path.as_ref().map_or(0, |path| path.steps.len())).map(Some);
            pages.extend([None].into_iter().chain(steps).map(|step| Page::Slide { item, step }));
        }
        pages
    }

    pub(super) fn slide(&self, item: usize, step: Option<usize>) -> Scene {
        let (board, words) = match self.extras.paths[item].as_ref().zip(step) {
            Some((path, step)) => self.step_slide(item, path, step),
            None => self.rules_slide(item),
        };
        let mut scene = Scene::new(Area::new(0.0, 0.0, Paper::SCREEN.width, Paper::SCREEN.height));
        scene.place(board, point(MARGIN, MARGIN), 1.0);
        scene.place(words, WORDS.min, 1.0);
        let (font, foot) = (
            self.styles.small.sized(self.style.min_text().max(13.0)),
            point(WORDS.min.x, MARGIN + BOARD),
        );
        let number = (self.placed.len() > 1)
            .then(|| say!(self.style.language, "puzzle-number", number = &self.placed[item].label));
        let name = dotted([self.style.title.clone(), number.unwrap_or_default()]);
        font.write_within(&mut scene, &name, foot, Align::Left, WORDS.width());
        scene
    }

    fn rules_slide(&self, item: usize) -> (Scene, Scene) {
        let (proof, language) = (self.proof(item), &self.style.language);
        let heading =
            say!(language, "how-to-play", name = self.style.name(&proof.variant, self.variants));
        let rules = self.style.rules_of(&proof.puzzle, self.style.rules);
        let key = language.sentences([self.cell_names(), say!(language, "lesson-key")]).to_string();
        let words = self.largest_that_fits(&heading, |font| {
            let mut lines = Vec::new();
            for rule in &rules {
                let sample = rule.sample.filter(|_| !rule.is_addition());
                lines.extend(self.keyed(
                    sample,
                    &[(font, rule.text.clone())],
                    font.size,
                    WORDS.width(),
                ));
                lines.push(space(font.size * 0.45));
            }
            let quiet = self.styles.small.sized((font.size * 0.8).max(self.style.min_text()));
            [lines, quiet.paragraph(&key, WORDS.width())].concat()
        });
        (self.labelled(&proof.puzzle, None, BOARD, |_, _| {}), words)
    }

    fn step_slide(&self, item: usize, path: &Path, step: usize) -> (Scene, Scene) {
        let shown = Illustration::of(&self.proof(item).puzzle, path, step);
        let heading =
            say!(self.style.language, "lesson-step", number = step + 1, count = path.steps.len());
        let text = self.style.explainer(&shown.puzzle).step(&shown.step).to_string();
        let words = self.largest_that_fits(&heading, |font| font.paragraph(&text, WORDS.width()));
        // Marks are shown where some are struck out, and in the step that follows from that.
        let has_marks =
            path.steps[step.saturating_sub(1)..=step].iter().any(|it| !it.narrowed.is_empty());
        (self.diagram(&shown, BOARD, has_marks), words)
    }

    fn largest_that_fits(&self, heading: &str, set: impl Fn(TextStyle) -> Vec<Scene>) -> Scene {
        let head =
            self.styles.heading.sized(SIZES[0]).balanced(heading, WORDS.width(), 2, Align::Left);
        let mut tries = SIZES.into_iter().map(|size| {
            stack([head.clone(), space(size * 0.5), stack(set(self.styles.body.sized(size)))])
        });
        tries.find(|words| words.bounds.height() <= WORDS.height()).unwrap_or_else(|| {
            self.cuts.add(heading);
            head.clone()
        })
    }
}
