//! A book's cover: back, spine and front on one page, with bleed.

use image::{RgbImage, imageops};

use super::Typesetter;
use super::flow::{space, stack};
use super::text::{TextStyle, clean};
use crate::engine::{Align, Area, DIGIT_HEIGHT, Ink, Item, Scene, point};
use crate::print::{INCH, Issue, MIN_TEXT, Severity};

const BLEED: f32 = 0.125 * INCH;
/// Binding can move a fold by so much.
const FOLD_DRIFT: f32 = 0.0625 * INCH;
const THINNEST_LETTERED: usize = 80;
/// The barcode's width and height, and its distance from the trim and the spine.
const BARCODE: [f32; 3] = [2.0 * INCH, 1.2 * INCH, 0.25 * INCH];
const LEAST_DPI: f32 = 300.0;

#[derive(Debug)]
pub struct Cover {
    pub scene: Scene,
    /// The publisher's picture, cut to its place.
    pub picture: Option<(Area, RgbImage)>,
    pub issues: Vec<Issue>,
}

impl Typesetter<'_> {
    pub(super) fn cover(&self, pages: usize) -> Cover {
        let (paper, spine) = (self.style.paper, pages as f32 * self.style.stock.thickness());
        let whole =
            Area::new(0.0, 0.0, 2.0 * (paper.width + BLEED) + spine, paper.height + 2.0 * BLEED);
        let mut cover = Cover { scene: Scene::new(whole), picture: None, issues: Vec::new() };
        cover.scene.fill(whole, Ink::Accent);
        self.back(&mut cover, Area::new(BLEED, BLEED, paper.width, paper.height));
        self.front(
            &mut cover,
            Area::new(BLEED + paper.width + spine, BLEED, paper.width, paper.height),
        );
        if pages >= THINNEST_LETTERED {
            self.spine(
                &mut cover.scene,
                Area::new(BLEED + paper.width, BLEED, spine, paper.height),
            );
        }
        cover
    }

    fn light(&self, font: TextStyle<'_>, size: f32) -> TextStyle<'_> {
        let body = if font.is_bold() { self.styles.body.bold() } else { self.styles.body };
        body.sized(size.max(self.style.min_text())).inked(Ink::Paper)
    }

    fn front(&self, cover: &mut Cover, trim: Area) {
        let (margin, styles) = (trim.width() * 0.1, self.styles);
        let (width, size) =
            (trim.width() - 2.0 * margin, trim.width().min(trim.height() * 0.7) / 28.0);
        let title = self.title_font(self.light(styles.heading, size), width, size * 3.3);
        let words = stack([
            self.display(title, &self.style.title, width, 4),
            self.ornament(title, width),
            space(size * 0.3),
            self.display(self.light(styles.body, size), &self.subtitle(), width, 3),
        ]);
        let author =
            self.display(self.light(styles.heading, size * 1.15), &self.style.author, width, 2);
        let (left, top) = (trim.min.x + margin, trim.min.y + margin * 1.3);
        let (from, to) = (
            top + words.bounds.height() + margin * 0.6,
            trim.max.y - margin * 1.5 - author.bounds.height(),
        );
        cover.scene.place(words, point(left, top), 1.0);
        cover.scene.place(author, point(left, to + margin * 0.55), 1.0);
        let band = Area::new(trim.min.x, from, trim.width() + BLEED, (to - from).max(INCH / 8.0));
        if let Some(picture) = &self.style.cover_picture {
            let pixels = cropped(&picture.pixels, band.width() / band.height());
            let dpi = pixels.width() as f32 / band.width() * INCH;
            let warning = format!(
                "The cover's picture prints at {dpi:.0} DPI; printers ask for {LEAST_DPI}."
            );
            cover.issues.extend((dpi < LEAST_DPI).then(|| Severity::Spoils.issue(warning)));
            cover.picture = Some((band, pixels));
        } else if let Some(board) = self.emblem(band.height().min(width) * 0.9) {
            let (side, border) = (board.bounds.width(), board.bounds.width() * 0.05);
            let mut card =
                Scene::new(Area::new(0.0, 0.0, side + 2.0 * border, side + 2.0 * border));
            card.fill(card.bounds, Ink::Paper);
            card.place(board, point(border, border), 1.0);
            let top = band.centre().y - card.bounds.height() / 2.0;
            cover.scene.place(self.aligned(card, width), point(left, top), 1.0);
        }
    }

    fn back(&self, cover: &mut Cover, trim: Area) {
        let ([wide, high, inset], margin) = (BARCODE, trim.width() * 0.12);
        let barcode = Area::new(trim.max.x - inset - wide, trim.max.y - inset - high, wide, high);
        cover.scene.fill(barcode, Ink::Paper);
        let (width, top) = (trim.width() - 2.0 * margin, trim.min.y + margin * 1.2);
        let usual = [self.summary(), self.promise()].join("\n\n");
        let blurb = if self.style.blurb.trim().is_empty() { &usual } else { &self.style.blurb };
        let heading = self.light(self.styles.heading, self.styles.heading.size);
        let at_size = |size: f32| {
            let font = self.light(self.styles.body, size);
            let paragraph = |text: &str| {
                stack(
                    [space(font.size * 0.8)]
                        .into_iter()
                        .chain(font.paragraph(&text.replace('\n', " "), width)),
                )
            };
            let head =
                [self.display(heading, &self.style.title, width, 3), self.ornament(heading, width)];
            stack(head.into_iter().chain(blurb.split("\n\n").map(paragraph)))
        };
        let room = barcode.min.y - inset - top;
        let mut tried =
            [1.35, 1.2, 1.05, 0.9].into_iter().map(|scale| at_size(self.styles.body.size * scale));
        let words = tried.find(|words| words.bounds.height() <= room).unwrap_or_else(|| {
            cover.issues.push(
                Severity::Spoils.issue("The blurb is too long for the cover, and was left out."),
            );
            Scene::default()
        });
        let spare = room - words.bounds.height();
        cover.scene.place(words, point(trim.min.x + margin, top + spare * 0.3), 1.0);
        let font = self.light(self.styles.heading, self.styles.body.size);
        let name = font.balanced(
            &self.style.publisher,
            barcode.min.x - inset - trim.min.x - margin,
            3,
            Align::Left,
        );
        let corner = point(trim.min.x + margin, trim.max.y - 2.0 * inset - name.bounds.height());
        cover.scene.place(name, corner, 1.0);
    }

    /// The title from the top, and the author at the foot.
    fn spine(&self, scene: &mut Scene, area: Area) {
        let size = ((area.width() - 2.0 * FOLD_DRIFT) / 1.15).min(20.0);
        if size < MIN_TEXT {
            return;
        }
        let (margin, name) = (area.height() * 0.08, clean(&self.style.author));
        let room = area.height() - 2.5 * margin;
        let both = format!("{} {name}", self.style.title);
        let size = self.styles.heading.sized(size).shrunk(&both, room, 1).size;
        let [title, author] =
            [self.styles.heading, self.styles.body].map(|it| it.sized(size).inked(Ink::Paper));
        let x = area.centre().x - size * DIGIT_HEIGHT * 0.38;
        let first = scene.items.len();
        let words = title.one_line(&self.style.title, room);
        title.write(scene, &words, point(x, area.min.y + margin), Align::Left);
        // The author is on the front too, so the spine goes without rather than cut either.
        if title.width(&words) + author.width(&name) <= room {
            author.write(scene, &name, point(x, area.max.y - margin), Align::Right);
        }
        for item in &mut scene.items[first..] {
            if let Item::Text(text) = item {
                text.runs_down = true;
            }
        }
    }
}

/// The middle of a picture, at a ratio of width to height.
fn cropped(picture: &RgbImage, ratio: f32) -> RgbImage {
    let (wide, high) = picture.dimensions();
    let (width, height) = (
        ((high as f32 * ratio) as u32).clamp(1, wide),
        ((wide as f32 / ratio) as u32).clamp(1, high),
    );
    imageops::crop_imm(picture, (wide - width) / 2, (high - height) / 2, width, height).to_image()
}
