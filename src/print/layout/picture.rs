//! A board alone, with a narrow border.

use super::board::fitted;
use super::flow::{space, stack};
use super::text::{Cuts, TextStyles};
use crate::engine::{Area, Grid, Ink, Look, Puzzle, Scene, point};
use crate::print::Style;
use crate::print::fonts::Fonts;
use crate::print::measure::Measure;

const BORDER: f32 = 9.0;
const USUAL_CELL: f32 = 48.0;

/// Unless it is solved, the rules that the style prints stand below it.
pub fn picture(puzzle: &Puzzle, answer: Option<&Grid>, style: &Style) -> Scene {
    let (measure, digits) = (Measure::of(puzzle), answer.map(Grid::to_partial));
    let look = Look { digits: digits.as_ref(), ..Look::default() };
    let side = (measure.extent * measure.roomy_cell(style).max(USUAL_CELL)).round();
    let mut blocks = vec![fitted(puzzle, measure.extent, side, look, style)];
    let rules = style.rules_of(puzzle, style.rules);
    if answer.is_none() && !rules.is_empty() {
        let (fonts, cuts) = (Fonts::new(style), Cuts::default());
        let font = TextStyles::new(&fonts, &cuts, style).small.inked(Ink::Strong);
        let words = style.language.sentences(rules.iter().map(|rule| &rule.text)).to_string();
        blocks.push(space(font.size * 0.7));
        blocks.extend(font.paragraph(&words, side));
    }
    let all = stack(blocks);
    let height = all.bounds.height().round();
    let mut scene = Scene::new(Area::new(0.0, 0.0, side + 2.0 * BORDER, height + 2.0 * BORDER));
    scene.place(all, point(BORDER, BORDER), 1.0);
    scene
}
