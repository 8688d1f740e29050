//! PDF: vectors and embedded subsets of the fonts. No dates, so the bytes repeat.

use std::hash::{Hash, Hasher};
use std::io;
use std::sync::Arc;

use image::DynamicImage;
use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{self, GlyphId, KrillaGlyph};
use krilla::{Data, SerializeSettings};

use super::{Renderer, share_a_path};
use crate::engine::{self, Area, Glyph, Ink, Item, Scene, Text};
use crate::print::{Font, Style};

pub struct Pdf<'a> {
    file: krilla::Document,
    painter: Painter<'a>,
}

struct Painter<'a> {
    renderer: &'a Renderer<'a>,
    fonts: Vec<Font>,
    /// One for each of `fonts`.
    embedded: Vec<text::Font>,
}

impl<'a> Pdf<'a> {
    pub fn new(style: &Style, renderer: &'a Renderer) -> Self {
        let mut file = krilla::Document::new_with(SerializeSettings {
            enable_tagging: false,
            ..SerializeSettings::default()
        });
        let metadata = Metadata::new()
            .title(style.title.clone())
            .creator("Cagewright".into())
            .language(style.language.tag().into());
        file.set_metadata(if style.author.is_empty() {
            metadata
        } else {
            metadata.authors(vec![style.author.clone()])
        });
        Self { file, painter: Painter { renderer, fonts: Vec::new(), embedded: Vec::new() } }
    }

    /// `trim` is where a printer cuts the page. What lies outside that is its bleed.
    pub fn add(&mut self, scene: &Scene, trim: Option<Area>) -> io::Result<()> {
        let size = PageSettings::from_wh(scene.bounds.width(), scene.bounds.height());
        let settings = size
            .ok_or_else(|| io::Error::other("an empty page"))?
            .with_trim_box(trim.and_then(rect))
            .with_bleed_box(trim.and(rect(scene.bounds)));
        let mut page = self.file.start_page_with(settings);
        let mut surface = page.surface();
        for alike in scene.items.chunk_by(share_a_path) {
            match &alike[0] {
                Item::Text(text) => self.painter.set(&mut surface, text)?,
                Item::Picture { area, pixels } => draw_picture(&mut surface, *area, pixels)?,
                _ => self.painter.draw(&mut surface, alike),
            }
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.file
            .finish()
            .map_err(|error| io::Error::other(format!("the PDF could not be made: {error}")))
    }
}

impl Painter<'_> {
    /// A grey stays one ink, as printers charge for colour.
    fn paint(&self, ink: Ink) -> Paint {
        match self.renderer.colour(ink) {
            [red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
            [red, green, blue] => rgb::Color::new(red, green, blue).into(),
        }
    }

    fn fill_with(&self, surface: &mut Surface, ink: Ink) {
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint: self.paint(ink), ..Fill::default() }));
    }

    fn stroke_with(&self, surface: &mut Surface, ink: Ink, width: f32, line_cap: LineCap) {
        let (paint, line_join) = (self.paint(ink), LineJoin::Round);
        surface.set_fill(None);
        surface.set_stroke(Some(Stroke { paint, width, line_cap, line_join, ..Stroke::default() }));
    }

    fn draw(&self, surface: &mut Surface, alike: &[Item]) {
        let mut path = PathBuilder::new();
        for item in alike {
            match *item {
                Item::Fill { area, ink } => {
                    self.fill_with(surface, ink);
                    if let Some(rect) = rect(area) {
                        path.push_rect(rect);
                    }
                }
                Item::Line { from, to, width, ink } => {
                    self.stroke_with(surface, ink, width, LineCap::Square);
                    path.move_to(from.x, from.y);
                    path.line_to(to.x, to.y);
                }
                Item::Path { ref points, width, ink } => {
                    self.stroke_with(surface, ink, width, LineCap::Round);
                    if let [first, rest @ ..] = &points[..] {
                        path.move_to(first.x, first.y);
                        for next in rest {
                            path.line_to(next.x, next.y);
                        }
                    }
                }
                Item::Circle { centre, radius, width, ink } => {
                    match width {
                        Some(width) => self.stroke_with(surface, ink, width, LineCap::Round),
                        None => self.fill_with(surface, ink),
                    }
                    push_circle(&mut path, centre, radius);
                }
                Item::Text(_) | Item::Picture { .. } => {}
            }
        }
        if let Some(path) = path.finish() {
            surface.draw_path(&path);
        }
    }

    fn embed(&mut self, font: &Font) -> io::Result<text::Font> {
        let number = font.number_among(&mut self.fonts);
        if number == self.embedded.len() {
            let (bytes, index) = font.file();
            let instance = font.weight().map(|weight| (text::Tag::new(b"wght"), weight.on_axis()));
            let embedded = text::Font::new_variable(Data::from(bytes), index, instance.as_slice());
            self.embedded
                .push(embedded.ok_or_else(|| io::Error::other("a font cannot be embedded"))?);
        }
        Ok(self.embedded[number].clone())
    }

    fn set(&mut self, surface: &mut Surface, text: &Text) -> io::Result<()> {
        self.fill_with(surface, text.ink);
        let (runs, before) = self.renderer.fonts.place(text);
        let fonts: Vec<_> =
            runs.iter().map(|run| self.embed(&run.font)).collect::<Result<_, _>>()?;
        if text.runs_down {
            surface.push_transform(&Transform::from_rotate_at(90.0, text.at.x, text.at.y));
        }
        let mut x = text.at.x - before;
        for (run, font) in runs.iter().zip(fonts) {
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
        if text.runs_down {
            surface.pop();
        }
        Ok(())
    }
}

fn rect(Area { min, max }: Area) -> Option<Rect> {
    Rect::from_ltrb(min.x, min.y, max.x, max.y)
}

fn draw_picture(surface: &mut Surface, area: Area, pixels: &Arc<DynamicImage>) -> io::Result<()> {
    let Some(size) = Size::from_wh(area.width(), area.height()) else { return Ok(()) };
    let image = Image::from_custom(Opaque(pixels.clone()), false).map_err(io::Error::other)?;
    surface.push_transform(&Transform::from_translate(area.min.x, area.min.y));
    surface.draw_image(image, size);
    surface.pop();
    Ok(())
}

/// A picture with no mask, which printers refuse, and in one ink if it is grey.
#[derive(Clone)]
struct Opaque(Arc<DynamicImage>);

impl Hash for Opaque {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size(), self.color_channel()).hash(state);
    }
}

impl CustomImage for Opaque {
    fn color_channel(&self) -> &[u8] {
        self.0.as_bytes()
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        (self.0.width(), self.0.height())
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        if self.0.color().has_color() { ImageColorspace::Rgb } else { ImageColorspace::Luma }
    }
}

/// Four Bézier curves, as PDF has no arcs.
fn push_circle(path: &mut PathBuilder, engine::Point { x, y }: engine::Point, radius: f32) {
    const KAPPA: f32 = 0.552_284_8;
    path.move_to(x + radius, y);
    for (right, down) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        let (start, end) = ((x + right, y + down), (x - down, y + right));
        let (first, second) = (
            (start.0 - KAPPA * down, start.1 + KAPPA * right),
            (end.0 + KAPPA * right, end.1 + KAPPA * down),
        );
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
    path.close();
}
