//! A board as a scene.

use super::Board;
use crate::engine::clue::{Layers, between_blocks, cage, given};
use crate::engine::grid::{Alphabet, Number};
use crate::engine::scene::{Ink, Look, Scene, Weight, point};

impl Board {
    pub fn draw(&self, look: &Look) -> Scene {
        let (size, houses, clues) = (self.size(), self.houses(), &self.clues);
        let shows_sums = look.clues && self.kind.has_sums();
        let margin = if shows_sums { between_blocks::MARGIN } else { 0.0 };
        let mut scene = Scene::for_board(size, margin, look);
        let mut labels = None;
        if self.kind.has_cages() {
            labels = Some(cage::draw::draw(
                &clues.cages,
                &clues.givens,
                self.around(),
                &mut scene,
                look,
            ));
        } else {
            scene.houses(houses.geometry.layout(), size, look);
            given::draw(&clues.givens, &houses.alphabet, &mut scene, look);
        }
        if look.clues {
            for (line, sum) in self.printed_sums() {
                between_blocks::draw(line, sum, &mut scene, look);
            }
            add_layers(&mut scene, Layers::of(self.around(), labels.as_ref(), look));
            list_numbers(&mut scene, &houses.alphabet, look);
        }
        scene
    }

    /// For a picture too small for the clues of cages, which would only smudge it.
    pub fn draw_small(&self) -> Scene {
        let look = &Look { clues: !self.kind.has_cages(), ..Look::default() };
        let mut scene = self.draw(look);
        if !look.clues {
            add_layers(&mut scene, Layers::of(self.around(), None, look));
        }
        scene
    }
}

/// The lower layer goes between the shading of cells and the grid.
fn add_layers(scene: &mut Scene, Layers { under, over }: Layers) {
    let shadings = scene.shadings();
    scene.items.splice(shadings..shadings, under.items);
    scene.items.extend(over.items);
    scene.bounds = scene.bounds.with(over.bounds);
}

/// Below the grid, unless they are 1 to its size.
fn list_numbers(scene: &mut Scene, alphabet: &Alphabet, look: &Look) {
    if alphabet.is_counting() {
        return;
    }
    let side = alphabet.numbers().len() as f32;
    let text = Vec::from_iter(alphabet.numbers().iter().map(Number::to_string)).join("   ");
    let size = look.min_text.clamp(0.36, Scene::LIST_HEIGHT).min(side / Weight::Bold.width(&text));
    let top = scene.bounds.max.y - look.thick() / 2.0;
    scene.bounds.max.y += Scene::LIST_HEIGHT;
    scene.number(
        text,
        point(side / 2.0, top + 0.6 * Scene::LIST_HEIGHT),
        size,
        Weight::Bold,
        Ink::Strong,
    );
}
