//! PDF: vectors, grey inks and embedded subsets of the fonts. No dates, so the bytes repeat.

use std::io;

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Data, SerializeSettings};

use super::grey;
use crate::engine::{Glyph, Ink, Item, Scene, Text, Weight};
use crate::print::Document;
use crate::print::fonts::Fonts;

pub fn write(
    document: &Document,
    pages: impl Iterator<Item = io::Result<Scene>>,
) -> io::Result<Vec<u8>> {
    let (fonts, embedded) = (document.fonts(), embed(document)?);
    let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
    let mut pdf = krilla::Document::new_with(settings);
    pdf.set_metadata(metadata(document));
    for scene in pages {
        let scene = scene?;
        let size = PageSettings::from_wh(scene.bounds.width(), scene.bounds.height());
        let mut page = pdf.start_page_with(size.ok_or_else(|| io::Error::other("an empty page"))?);
        let mut surface = page.surface();
        for alike in scene.items.chunk_by(share_a_path) {
            match &alike[0] {
                Item::Text(text) => set(&mut surface, text, &fonts, &embedded),
                _ => draw(&mut surface, alike),
            }
        }
    }
    pdf.finish().map_err(|error| io::Error::other(format!("the PDF could not be made: {error}")))
}

/// In the order of `Source`.
fn embed(document: &Document) -> io::Result<Vec<Font>> {
    let bundled = [Weight::Regular, Weight::Bold].map(|weight| Data::from(weight.font_data()));
    let own = document.style().font.as_ref().map(|own| Data::from(own.file.clone()));
    let fonts = bundled.into_iter().chain(own).map(|data| Font::new(data, 0));
    fonts.collect::<Option<_>>().ok_or_else(|| io::Error::other("the font cannot be embedded"))
}

fn metadata(document: &Document) -> Metadata {
    let metadata =
        Metadata::new().title(document.style().title.clone()).creator("Cagewright".into());
    match document.style().author.as_str() {
        "" => metadata,
        author => metadata.authors(vec![author.into()]),
    }
}

/// One path for many marks is smaller, and leaves no seams between fills that touch.
fn share_a_path(first: &Item, second: &Item) -> bool {
    match (first, second) {
        (Item::Fill { ink, .. }, Item::Fill { ink: other, .. }) => ink == other,
        (Item::Line { width, ink, .. }, Item::Line { width: other_width, ink: other, .. }) => {
            (width, ink) == (other_width, other)
        }
        _ => false,
    }
}

fn paint(ink: Ink) -> Paint {
    luma::Color::new(grey(ink)).into()
}

fn fill_with(surface: &mut Surface, ink: Ink) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(ink), ..Fill::default() }));
}

fn draw(surface: &mut Surface, alike: &[Item]) {
    let mut path = PathBuilder::new();
    for item in alike {
        match *item {
            Item::Fill { area, ink } => {
                fill_with(surface, ink);
                if let Some(rect) = Rect::from_ltrb(area.min.x, area.min.y, area.max.x, area.max.y)
                {
                    path.push_rect(rect);
                }
            }
            Item::Line { from, to, width, ink } => {
                let (paint, line_cap) = (paint(ink), LineCap::Square);
                surface.set_fill(None);
                surface.set_stroke(Some(Stroke { paint, width, line_cap, ..Stroke::default() }));
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
            }
            Item::Text(_) => {}
        }
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn set(surface: &mut Surface, text: &Text, fonts: &Fonts, embedded: &[Font]) {
    fill_with(surface, text.ink);
    let (runs, mut x) = fonts.place(text);
    for run in runs {
        let convert = |Glyph { id, advance, offset, bytes }: &Glyph| {
            KrillaGlyph::new(
                GlyphId::new(*id),
                *advance,
                offset.x,
                offset.y,
                0.0,
                bytes.clone(),
                None,
            )
        };
        let converted: Vec<KrillaGlyph> = run.glyphs.iter().map(convert).collect();
        let font = embedded[run.source as usize].clone();
        surface.draw_glyphs(
            Point::from_xy(x, text.at.y),
            &converted,
            font,
            &text.text,
            text.size,
            false,
        );
        x += run.width() * text.size;
    }
}
