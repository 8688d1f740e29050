//! A board as a scene.

use super::Board;
use crate::engine::clue::{between_blocks, cage, given};
use crate::engine::grid::{Alphabet, Number};
use crate::engine::scene::{Ink, Look, Scene, Weight, point};

impl Board {
    pub fn draw(&self, look: &Look) -> Scene {
        let (size, houses, clues) = (self.size(), self.houses(), &self.clues);
        let shows_sums = look.clues && self.kind.has_sums();
        let margin = if shows_sums { between_blocks::MARGIN } else { 0.0 };
        let mut scene = Scene::for_board(size, margin, look);
        if self.kind.has_cages() {
            cage::draw::draw(&clues.cages, &clues.givens, &self.rules, &mut scene, look);
        } else {
            scene.houses(houses.geometry.layout(), size, look);
            given::draw(&clues.givens, &houses.alphabet, &mut scene, look);
        }
        if look.clues {
            for (line, sum) in self.printed_sums() {
                between_blocks::draw(line, sum, &mut scene, look);
            }
            for clue in &clues.further {
                clue.clue_type.draw(&clue.cells, &mut scene, look);
            }
            list_numbers(&mut scene, &houses.alphabet, look);
        }
        scene
    }
}

/// Below the grid, unless they are 1 to its size.
fn list_numbers(scene: &mut Scene, alphabet: &Alphabet, look: &Look) {
    if alphabet.is_counting() {
        return;
    }
    let side = alphabet.numbers().len() as f32;
    let text = Vec::from_iter(alphabet.numbers().iter().map(Number::to_string)).join("   ");
    let size = look.min_text.clamp(0.36, Scene::LIST_HEIGHT).min(side / Weight::Bold.width(&text));
    scene.bounds.max.y += Scene::LIST_HEIGHT;
    scene.number(
        text,
        point(side / 2.0, side + 0.6 * Scene::LIST_HEIGHT),
        size,
        Weight::Bold,
        Ink::Strong,
    );
}
