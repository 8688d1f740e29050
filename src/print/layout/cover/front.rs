//! The front of a cover: the title and the author, with a puzzle or the publisher's picture.

use std::sync::Arc;

use image::DynamicImage;

use super::{BLEED, Cover};
use crate::engine::{Area, Ink, Item, Point, Scene, point};
use crate::print::layout::Typesetter;
use crate::print::layout::flow::{space, stack};
use crate::print::{CoverArt, INCH, LEAST_DPI, Severity};

impl Typesetter<'_> {
    pub(super) fn front(&self, cover: &mut Cover, trim: Area) {
        let margin = trim.width() * 0.1;
        let (left, width) = (trim.min.x + margin, trim.width() - 2.0 * margin);
        let (title, author) = self.front_words(trim, width);
        let title_top = trim.min.y + margin * 1.3;
        let author_top = trim.max.y - margin * 0.95 - author.bounds.height();
        let (from, to) =
            (title_top + title.bounds.height() + margin * 0.6, author_top - margin * 0.55);
        // A picture runs past the fold, which may move, so that no ground shows beside it.
        let fold = trim.min.x - self.style.printer.fold_drift();
        let across = |top: f32, bottom: f32| Area {
            min: point(fold, top),
            max: point(trim.max.x + BLEED, bottom),
        };
        let band = across(from, to.max(from + INCH / 8.0));
        match (&self.style.cover_picture, self.cover_art()) {
            (None, _) => self.card(cover, Area::new(left, from, width, band.height())),
            (Some(picture), CoverArt::Band) => draw_picture(cover, &picture.colours, band),
            (Some(picture), art) => {
                draw_picture(cover, &picture.colours, across(0.0, trim.max.y + BLEED));
                if art == CoverArt::Alone {
                    return;
                }
                for (words, top) in [(&title, title_top), (&author, author_top)] {
                    let (corner, height) = (point(left, top), words.bounds.height());
                    draw_plate(cover, corner, width, height, margin * 0.3);
                }
            }
        }
        cover.scene.place(self.on_ground(title), point(left, title_top), 1.0);
        cover.scene.place(self.on_ground(author), point(left, author_top), 1.0);
    }

    /// What stands at the top, and what stands at the foot.
    fn front_words(&self, trim: Area, width: f32) -> (Scene, Scene) {
        let size = (trim.width().min(trim.height() * 0.7) / 28.0).max(self.style.min_text());
        let (plain, bold) = (self.styles.body.sized(size), self.styles.heading);
        let title = self.title_font(bold, width, size * 3.3);
        let top = stack([
            self.display(title, &self.style.title, width, 4),
            self.display(bold.sized(size * 1.5), &self.volume(), width, 1),
            self.ornament(title, width),
            space(size * 0.3),
            self.display(plain, &self.subtitle(), width, 3),
        ]);
        (top, self.display(bold.sized(size * 1.15), &self.style.author, width, 2))
    }

    fn cover_art(&self) -> CoverArt {
        let is_upright = self
            .style
            .cover_picture
            .as_ref()
            .is_some_and(|it| it.colours.height() > it.colours.width());
        match self.style.cover_art {
            CoverArt::Auto if is_upright => CoverArt::Whole,
            CoverArt::Auto => CoverArt::Band,
            chosen => chosen,
        }
    }

    /// One of the book's puzzles on white, in the middle of the room.
    fn card(&self, cover: &mut Cover, room: Area) {
        let Some(board) = self.emblem(room.height().min(room.width()) * 0.9) else { return };
        let (side, border) = (board.bounds.width(), board.bounds.width() * 0.05);
        let mut card = Scene::new(Area::new(0.0, 0.0, side + 2.0 * border, side + 2.0 * border));
        card.fill(card.bounds, Ink::Paper);
        card.place(board, point(border, border), 1.0);
        let top = room.centre().y - card.bounds.height() / 2.0;
        cover.scene.place(self.aligned(card, room.width()), point(room.min.x, top), 1.0);
    }
}

/// A patch of the cover's colour behind some words, so that they can be read on a picture.
fn draw_plate(cover: &mut Cover, corner: Point, width: f32, height: f32, padding: f32) {
    if height > 0.0 {
        let (left, top) = (corner.x - padding, corner.y - padding);
        let plate = Area::new(left, top, width + 2.0 * padding, height + 2.0 * padding);
        cover.scene.fill(plate, Ink::Accent);
    }
}

/// As much of the middle of the picture as fills the area.
fn draw_picture(cover: &mut Cover, picture: &DynamicImage, area: Area) {
    let (wide, high, ratio) = (picture.width(), picture.height(), area.width() / area.height());
    let width = ((high as f32 * ratio) as u32).clamp(1, wide);
    let height = ((wide as f32 / ratio) as u32).clamp(1, high);
    // A picture that was made for the trim and its bleed is stretched a little, over the fold.
    let dpi = width as f32 / (area.width() - BLEED) * INCH;
    if dpi.round() < LEAST_DPI {
        let warning =
            format!("The cover's picture prints at {dpi:.0} DPI; printers ask for {LEAST_DPI}.");
        cover.issues.push(Severity::Spoils.issue(warning));
    }
    let pixels = Arc::new(picture.crop_imm((wide - width) / 2, (high - height) / 2, width, height));
    cover.scene.items.push(Item::Picture { area, pixels });
}
