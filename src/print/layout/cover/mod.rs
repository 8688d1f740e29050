//! A book's cover: back, spine and front on one page, with bleed.

mod back;
mod front;
mod spine;

use super::Typesetter;
use crate::engine::{Area, Ink, Item, Scene};
use crate::print::{INCH, Issue, Printer, Severity};

const BLEED: f32 = 0.125 * INCH;

#[derive(Debug)]
pub struct Cover {
    pub scene: Scene,
    /// What is left once the bleed is cut off.
    pub trim: Area,
    pub issues: Vec<Issue>,
}

impl Typesetter<'_> {
    pub(super) fn cover(&self, pages: usize) -> Cover {
        let (style, paper) = (self.style, self.style.paper);
        let spine = style.spine.map_or(style.printer.spine(pages, style.stock), |spine| spine.0);
        let trim = Area::new(BLEED, BLEED, 2.0 * paper.width + spine, paper.height);
        let whole = Area::new(0.0, 0.0, trim.max.x + BLEED, trim.max.y + BLEED);
        let mut cover = Cover { scene: Scene::new(whole), trim, issues: Vec::new() };
        if style.printer == Printer::Other && style.spine.is_none() {
            cover.issues.push(Severity::Spoils.issue(format!(
                "The spine's width is a guess. Ask your printer for that of {pages} pages, and give it."
            )));
        }
        cover.scene.fill(whole, Ink::Accent);
        let panel = |left: f32, width: f32| Area::new(BLEED + left, BLEED, width, paper.height);
        self.back(&mut cover, panel(0.0, paper.width));
        self.front(&mut cover, panel(paper.width + spine, paper.width));
        self.spine(&mut cover, panel(paper.width, spine), pages);
        cover
    }

    /// Words that were set for a white page, in the inks that stand out on the cover's colour.
    fn on_ground(&self, mut words: Scene) -> Scene {
        let readable = if self.style.colour().is_light() { Ink::Black } else { Ink::White };
        for item in &mut words.items {
            let ink = match item {
                Item::Fill { ink, .. } | Item::Line { ink, .. } => ink,
                Item::Path { ink, .. } | Item::Circle { ink, .. } => ink,
                Item::Text(text) => &mut text.ink,
                Item::Picture { .. } => continue,
            };
            *ink = if *ink == Ink::Paper { Ink::Accent } else { readable };
        }
        words
    }
}
