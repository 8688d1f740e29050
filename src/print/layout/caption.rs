//! The line above a puzzle: its number, its title and its grade.

use super::Typesetter;
use super::text::{clean, dotted};
use crate::engine::{Align, Area, DIGIT_HEIGHT, Grade, Ink, Point, Scene, point};
use crate::print::{DocumentKind, Proof};

/// A row of small squares, one for each grade.
struct Pips {
    side: f32,
    pitch: f32,
}

impl Pips {
    fn width(&self) -> f32 {
        self.pitch * Grade::FAIR.len() as f32 + self.side / 2.0
    }

    /// Draws one pip in each ink, leftwards from `end`.
    fn draw(&self, scene: &mut Scene, end: Point, inks: impl Iterator<Item = Ink>) {
        let Self { side, pitch } = *self;
        for (from_right, ink) in inks.enumerate() {
            let left = end.x - side - from_right as f32 * pitch;
            scene.fill(Area::new(left, end.y - side, side, side), ink);
        }
    }
}

impl Typesetter<'_> {
    pub(super) fn caption_height(&self) -> f32 {
        self.styles.label.size * 1.5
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
        if let Some(grade) = self.printed_grade(proof) {
            let spare = right - left - styles.small.width(title).min((right - left) / 2.0) - gap;
            let end = point(right, baseline);
            if self.style.kind != DocumentKind::ClassSet {
                right -= self.draw_grade(scene, grade, end, spare) + gap;
            } else if self.extras.has_unnamed_levels {
                right -= self.draw_discreet_grade(scene, grade, end, spare) + gap;
            }
        }
        styles.small.write_within(scene, title, point(left, baseline), Align::Left, right - left);
    }

    /// Its genre, where the rest of the page does not tell that, its title and its author.
    pub(super) fn byline(&self, Proof { variant, notes, .. }: &Proof) -> String {
        let cleaned = |text: &Option<String>| text.as_deref().map(clean);
        let is_in_head = self.style.kind == DocumentKind::Newspaper && !self.has_own_title;
        let parts = [
            (self.variants.len() > 1 && !is_in_head)
                .then(|| self.style.name(variant, self.variants)),
            cleaned(&notes.title),
            cleaned(&notes.author).filter(|author| *author != self.style.author),
        ];
        dotted(parts.into_iter().flatten())
    }

    /// The grade's name and pips, as far as there is room, ending at `end`. Gives their width.
    fn draw_grade(&self, scene: &mut Scene, grade: Grade, end: Point, room: f32) -> f32 {
        let (font, name) = (self.styles.small, self.style.grade_name(grade));
        let name_width = font.width(&name);
        if name_width > room {
            return 0.0;
        }
        let side = font.size * DIGIT_HEIGHT * 0.75;
        let pips = Pips { side, pitch: side * 1.35 };
        if grade == Grade::Guess || name_width + pips.width() > room {
            font.write(scene, &name, end, Align::Right);
            return name_width;
        }
        font.write(scene, &name, point(end.x - pips.width(), end.y), Align::Right);
        let ink = |level| if level <= grade { Ink::Accent } else { Ink::Shade };
        pips.draw(scene, end, Grade::FAIR.into_iter().rev().map(ink));
        name_width + pips.width()
    }

    /// As `draw_grade`, but only a few small dots, which tell the teacher and not the pupil.
    fn draw_discreet_grade(&self, scene: &mut Scene, grade: Grade, end: Point, room: f32) -> f32 {
        let side = self.styles.small.size * DIGIT_HEIGHT * 0.3;
        let pips = Pips { side, pitch: side * 2.0 };
        if pips.width() > room {
            return 0.0;
        }
        let reached = Grade::FAIR.into_iter().filter(|&level| level <= grade);
        pips.draw(scene, end, reached.map(|_| Ink::Accent));
        pips.width()
    }
}
