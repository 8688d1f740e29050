//! A book's table of contents.

use super::Typesetter;
use super::flow::Flow;
use crate::engine::{Align, Area, Ink, Scene, point};
use crate::text::say;

/// A line of the contents.
#[derive(Default)]
pub struct Listing {
    pub name: String,
    /// The numbers of its puzzles.
    pub detail: String,
    /// Its first page, from 0.
    pub page: usize,
}

impl Typesetter<'_> {
    pub(super) fn contents<'l>(
        &self,
        listings: impl Iterator<Item = &'l Listing> + Clone,
        body: Area,
    ) -> Vec<Scene> {
        let mut flow = Flow::new(body.height());
        flow.add_heading(0.0, self.opening(&say!(self.style.language, "contents"), body.width()));
        let (font, small) = (self.styles.body, self.styles.small);
        let room = body.width() - font.width("0000") - font.size;
        // All the lines give their puzzles' numbers, or none does.
        let has_details = listings
            .clone()
            .all(|it| font.bold().width(&it.name) + small.width(&it.detail) <= room);
        for listing in listings {
            flow.add(
                self.styles.body.size * 0.9,
                vec![self.listing(listing, has_details, body.width())],
            );
        }
        flow.pages().collect()
    }

    fn listing(
        &self,
        Listing { name, detail, page }: &Listing,
        has_details: bool,
        width: f32,
    ) -> Scene {
        const DOT_PITCH: f32 = 5.0;
        let (font, small) = (self.styles.body, self.styles.small);
        let mut line = Scene::new(Area::new(0.0, 0.0, width, font.leading()));
        let (baseline, end) = (font.size, width - font.width("0000"));
        let start = point(0.0, baseline);
        let mut used =
            font.bold().write_within(&mut line, name, start, Align::Left, end) + font.size;
        if has_details && !detail.is_empty() {
            small.write(&mut line, detail, point(used, baseline), Align::Left);
            used += small.width(detail) + font.size;
        }
        if self.style.page_numbers {
            let dots = (0_u16..).map(|dot| end - f32::from(dot) * DOT_PITCH);
            for x in dots.take_while(|&x| x >= used) {
                line.fill(Area::new(x, baseline - 1.0, 1.0, 1.0), Ink::Soft);
            }
            font.write(&mut line, &(page + 1).to_string(), point(width, baseline), Align::Right);
        }
        line
    }
}
