//! The back of a cover: the blurb, the publisher, and the barcode or a place for it.

use super::Cover;
use crate::engine::{Align, Area, Ink, Scene, Text, Weight, point};
use crate::print::layout::Typesetter;
use crate::print::layout::flow::{space, stack};
use crate::print::{INCH, Isbn, MIN_TEXT, Severity};

/// The barcode's width and height, and its distance from the trim and the spine.
const BARCODE: [f32; 3] = [2.0 * INCH, 1.2 * INCH, 0.25 * INCH];

impl Typesetter<'_> {
    pub(super) fn back(&self, cover: &mut Cover, trim: Area) {
        let ([wide, high, inset], margin) = (BARCODE, trim.width() * 0.12);
        let place = Area::new(trim.max.x - inset - wide, trim.max.y - inset - high, wide, high);
        cover.scene.fill(place, Ink::White);
        match &self.style.isbn {
            _ if !self.style.barcode => {}
            Some(isbn) => draw_barcode(&mut cover.scene, isbn, place),
            None => cover.issues.push(
                Severity::Warns.issue("There is no ISBN, so the barcode's place is left white."),
            ),
        }

        let (left, top) = (trim.min.x + margin, trim.min.y + margin * 1.2);
        let room = Area::new(0.0, 0.0, trim.width() - 2.0 * margin, place.min.y - inset - top);
        match self.blurb(room) {
            Some(words) => {
                let spare = room.height() - words.bounds.height();
                cover.scene.place(self.on_ground(words), point(left, top + spare * 0.3), 1.0);
            }
            None => cover.issues.push(
                Severity::Spoils.issue("The blurb is too long for the cover, and was left out."),
            ),
        }

        let name = self.styles.body.bold().balanced(
            &self.style.publisher,
            place.min.x - inset - left,
            3,
            Align::Left,
        );
        let corner = point(left, trim.max.y - 2.0 * inset - name.bounds.height());
        cover.scene.place(self.on_ground(name), corner, 1.0);
    }

    /// The title and the blurb under it, in the largest type that fits.
    fn blurb(&self, room: Area) -> Option<Scene> {
        let usual = [self.summary(), self.promise()].join("\n\n");
        let text = if self.style.blurb.trim().is_empty() { &usual } else { &self.style.blurb };
        let (heading, body) = (self.styles.heading, self.styles.body);
        let at_scale = |scale: f32| {
            let font = body.sized((body.size * scale).max(self.style.min_text()));
            stack([
                self.display(heading, &self.full_title(), room.width(), 3),
                self.ornament(heading, room.width()),
                space(font.size * 0.8),
                self.prose(text, font, room),
            ])
        };
        [1.5, 1.35, 1.2, 1.05, 0.9]
            .into_iter()
            .map(at_scale)
            .find(|words| words.bounds.height() <= room.height())
    }
}

/// An EAN-13, with the ISBN above it and its digits below.
fn draw_barcode(scene: &mut Scene, isbn: &Isbn, place: Area) {
    /// 0.38 mm, which is within the standard and leaves room for its quiet zones.
    const MODULE: f32 = 1.08;
    let bars = isbn.bars();
    let left = place.centre().x - MODULE * (bars.len() as f32 - 4.0) / 2.0;
    let (top, height) = (place.min.y + 17.0, place.height() - 33.0);
    for module in (0..bars.len()).filter(|&module| bars[module]) {
        let is_guard = matches!(module, ..3 | 45..50 | 92..);
        let height = height + if is_guard { 5.0 * MODULE } else { 0.0 };
        scene.fill(Area::new(left + MODULE * module as f32, top, MODULE, height), Ink::Black);
    }
    let mut write = |text: String, x: f32, y: f32, size: f32| {
        scene.text(Text::on_board(
            text,
            point(x, y),
            size,
            Weight::Regular,
            Align::Centre,
            Ink::Black,
        ));
    };
    let typed = isbn.to_string();
    let is_whole =
        typed.chars().filter(char::is_ascii_digit).eq(isbn.digits().chars()) && typed.len() <= 17;
    let number = if is_whole { &typed } else { isbn.digits() };
    write(format!("ISBN {number}"), place.centre().x, top - 4.0, MIN_TEXT + 1.0);
    for (index, digit) in isbn.digits().chars().enumerate() {
        // Each digit has seven modules, and the first stands in the quiet zone.
        let start = match index {
            0 => -8.0,
            1..7 => 7.0 * index as f32 - 4.0,
            _ => 7.0 * index as f32 + 1.0,
        };
        write(digit.into(), left + MODULE * (start + 3.5), top + height + 9.0, 9.0);
    }
}
