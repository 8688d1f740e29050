//! Each theme's ornament, and the headings that carry it.

use super::Typesetter;
use super::flow::{space, stack};
use super::text::TextStyle;
use crate::engine::{Align, Area, Ink, Scene, Weight, point};
use crate::print::{MIN_LINE, Theme};

impl Typesetter<'_> {
    /// The theme's ornament, to stand under type of this size.
    pub(super) fn ornament(&self, font: TextStyle, width: f32) -> Scene {
        let (size, middle) = (font.size, width / 2.0);
        let (ink, ground) = (Ink::Accent, Ink::Paper);
        let digit = self.style.min_text().max(size * 0.42);
        let height = if self.style.theme == Theme::Children { digit * 2.9 } else { size * 0.9 };
        let (mut scene, y) = (Scene::new(Area::new(0.0, 0.0, width, height)), height / 2.0);
        match self.style.theme {
            Theme::Classic => {
                let (reach, half) = ((size * 2.6).min(middle - MIN_LINE), size * 0.13);
                for side in [-1.0, 1.0] {
                    scene.line(
                        point(middle + side * 3.0 * half, y),
                        point(middle + side * reach, y),
                        MIN_LINE,
                        ink,
                    );
                }
                // A very short slanting line with square caps is a diamond.
                scene.line(
                    point(middle - 0.01, y - 0.01),
                    point(middle + 0.01, y + 0.01),
                    half * 1.5,
                    ink,
                );
            }
            Theme::Modern => {
                scene.fill(Area::new(0.0, y - size * 0.08, size * 1.8, size * 0.16), ink)
            }
            Theme::Children => {
                let side = digit * 1.55;
                for (number, place) in (1..).zip([-1.5, -0.5, 0.5, 1.5]) {
                    let centre = point(
                        middle + place * side * 1.3,
                        y + side * if number % 2 == 0 { 0.1 } else { -0.1 },
                    );
                    let tilt = if number % 2 == 0 { 0.002 } else { -0.002 };
                    scene.line(
                        point(centre.x - 0.01, centre.y - tilt),
                        point(centre.x + 0.01, centre.y + tilt),
                        side,
                        ink,
                    );
                    scene.number(number, centre, digit, Weight::Bold, ground);
                }
            }
        }
        scene
    }

    /// At most so many lines, placed as the theme places headings.
    pub(super) fn display(&self, font: TextStyle, words: &str, width: f32, most: usize) -> Scene {
        font.balanced(words, width, most, self.style.theme.align())
    }

    /// A heading that opens a page.
    pub(super) fn opening(&self, words: &str, width: f32) -> Vec<Scene> {
        let font = self.styles.heading;
        vec![stack([
            self.display(font, words, width, 2),
            self.ornament(font, width),
            space(font.size * 0.2),
        ])]
    }

    /// A block, placed as the theme places headings.
    pub(super) fn aligned(&self, block: Scene, width: f32) -> Scene {
        let spare = if self.style.theme.align() == Align::Left {
            0.0
        } else {
            width - block.bounds.width()
        };
        let mut placed = Scene::new(Area::new(0.0, 0.0, width, block.bounds.height()));
        placed.place(block, point(spare / 2.0, 0.0), 1.0);
        placed
    }
}
