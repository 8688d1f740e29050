//! Grey pixels, and PNG files written a band at a time.

use std::io::{self, Write};
use std::ops::Range;

use image::DynamicImage;
use skrifa::outline::OutlinePen;
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::Renderer;
use crate::engine::{Area, Ink, Item, Point, Scene, Text};
use crate::print::INCH;
use crate::print::fonts::positions;

const BAND_ROWS: usize = 512;
const INCHES_IN_A_METRE: f32 = 1000.0 / 25.4;

/// Rows of greys, from 0 for black.
#[derive(Clone, Debug)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub greys: Vec<u8>,
}

/// `scale` is in pixels to the point. `channel` picks red, green or blue, which a page has alike.
pub fn bitmap(scene: &Scene, renderer: &Renderer, scale: f32, channel: usize) -> Bitmap {
    let (width, height) = pixels(scene, scale);
    Bitmap { width, height, greys: Band::of(scene, renderer, scale, channel, 0..height).greys }
}

pub fn write_png(
    scene: &Scene,
    renderer: &Renderer,
    dpi: u32,
    out: &mut dyn Write,
) -> io::Result<()> {
    let scale = dpi as f32 / INCH;
    let (width, height) = pixels(scene, scale);
    let per_metre = (dpi as f32 * INCHES_IN_A_METRE).round() as u32;
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(if renderer.is_transparent {
        png::ColorType::GrayscaleAlpha
    } else {
        png::ColorType::Grayscale
    });
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    // Most rows of a page are like the one above.
    encoder.set_filter(png::Filter::Up);
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for top in (0..height).step_by(BAND_ROWS) {
        let mut bytes = Band::of(scene, renderer, scale, 0, top..height.min(top + BAND_ROWS)).greys;
        if renderer.is_transparent {
            // Black ink, as thinly spread as makes each grey on white.
            bytes = bytes.into_iter().flat_map(|grey| [0, u8::MAX - grey]).collect();
        }
        rows.write_all(&bytes)?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}

fn pixels(scene: &Scene, scale: f32) -> (usize, usize) {
    let whole = |length: f32| (length * scale).round().max(1.0) as usize;
    (whole(scene.bounds.width()), whole(scene.bounds.height()))
}

fn polyline(points: &[Point]) -> Option<tiny_skia::Path> {
    let ((first, rest), mut path) = (points.split_first()?, PathBuilder::new());
    path.move_to(first.x, first.y);
    for next in rest {
        path.line_to(next.x, next.y);
    }
    path.finish()
}

/// Some rows of a page.
struct Band<'a> {
    renderer: &'a Renderer<'a>,
    channel: usize,
    width: usize,
    rows: Range<usize>,
    scale: f32,
    greys: Vec<u8>,
}

impl<'a> Band<'a> {
    fn of(
        scene: &Scene,
        renderer: &'a Renderer,
        scale: f32,
        channel: usize,
        rows: Range<usize>,
    ) -> Self {
        let (width, _) = pixels(scene, scale);
        let mut band = Self {
            renderer,
            channel,
            width,
            greys: vec![u8::MAX; width * rows.len()],
            rows,
            scale,
        };
        for item in &scene.items {
            match *item {
                Item::Fill { area, ink } => band.fill(area, ink),
                Item::Line { from, to, width, ink } => band.line(from, to, width, ink),
                Item::Path { ref points, width, ink } => {
                    band.curve(polyline(points), Some(width), ink)
                }
                Item::Circle { centre, radius, width, ink } => {
                    band.curve(PathBuilder::from_circle(centre.x, centre.y, radius), width, ink);
                }
                Item::Text(ref text) => band.text(text),
                Item::Picture { area, ref pixels } => band.picture(area, pixels),
            }
        }
        band
    }

    fn fill(&mut self, Area { min, max }: Area, ink: Ink) {
        let whole = |length: f32| (length * self.scale).round() as usize;
        self.block(whole(min.x)..whole(max.x), whole(min.y)..whole(max.y), ink);
    }

    /// Each pixel is the mean of those of the picture that it covers.
    fn picture(&mut self, Area { min, max }: Area, picture: &DynamicImage) {
        let whole = |length: f32| (length * self.scale).round() as usize;
        let (columns, rows) = (whole(min.x)..whole(max.x), whole(min.y)..whole(max.y));
        let (wide, high) = (picture.width() as usize, picture.height() as usize);
        let channels = usize::from(picture.color().channel_count());
        let bytes = &picture.as_bytes()[self.channel.min(channels - 1)..];
        let covered = |at: usize, span: &Range<usize>, length: usize| {
            let [from, to] = [at, at + 1].map(|edge| (edge - span.start) * length / span.len());
            from..to.max(from + 1)
        };
        for row in rows.start.max(self.rows.start)..rows.end.min(self.rows.end) {
            for column in columns.start..columns.end.min(self.width) {
                let (xs, ys) = (covered(column, &columns, wide), covered(row, &rows, high));
                let places = ys.clone().flat_map(|y| xs.clone().map(move |x| y * wide + x));
                let sum: usize = places.map(|place| usize::from(bytes[place * channels])).sum();
                let mean = sum / (xs.len() * ys.len());
                self.greys[(row - self.rows.start) * self.width + column] = mean as u8;
            }
        }
    }

    /// Level and upright lines take whole pixels, so that they are sharp and all equally thick.
    fn line(&mut self, from: Point, to: Point, width: f32, ink: Ink) {
        let scale = self.scale;
        let thickness = (width * scale).ceil();
        if from.x == to.x || from.y == to.y {
            let edge = |middle: f32| (middle * scale - thickness / 2.0).round() as usize;
            let span = |a: f32, b: f32| edge(a.min(b))..edge(a.max(b)) + thickness as usize;
            return self.block(span(from.x, to.x), span(from.y, to.y), ink);
        }
        let mut path = PathBuilder::new();
        path.move_to(from.x * scale, from.y * scale);
        path.line_to(to.x * scale, to.y * scale);
        let line_cap = tiny_skia::LineCap::Square;
        let stroke = tiny_skia::Stroke { width: thickness, line_cap, ..Default::default() };
        self.shape(path.finish().and_then(|path| path.stroke(&stroke, 1.0)), ink);
    }

    /// Fills a path that is in points or, given a width, draws along it.
    fn curve(&mut self, path: Option<tiny_skia::Path>, width: Option<f32>, ink: Ink) {
        let mut path =
            path.and_then(|it| it.transform(Transform::from_scale(self.scale, self.scale)));
        if let Some(width) = width.map(|width| width * self.scale) {
            let (line_cap, line_join) = (tiny_skia::LineCap::Round, tiny_skia::LineJoin::Round);
            let stroke = tiny_skia::Stroke { width, line_cap, line_join, ..Default::default() };
            path = path.and_then(|path| path.stroke(&stroke, 1.0));
        }
        self.shape(path, ink);
    }

    fn block(&mut self, columns: Range<usize>, rows: Range<usize>, ink: Ink) {
        let (end, grey) = (columns.end.min(self.width), self.renderer.colour(ink)[self.channel]);
        for row in rows.start.max(self.rows.start)..rows.end.min(self.rows.end) {
            let start = (row - self.rows.start) * self.width;
            self.greys[start + columns.start.min(end)..start + end].fill(grey);
        }
    }

    fn text(&mut self, text: &Text) {
        let (em, x, y) = (text.size * self.scale, text.at.x * self.scale, text.at.y * self.scale);
        if !text.runs_down
            && (y + em < self.rows.start as f32 || y - 2.0 * em > self.rows.end as f32)
        {
            return;
        }
        let (runs, before) = self.renderer.fonts.place(text);
        for (font, id, at) in positions(&runs) {
            let mut pen = Pen(PathBuilder::new());
            let unit = em / font.trace(id, &mut pen);
            let in_line = Transform::from_row(
                unit,
                0.0,
                0.0,
                -unit,
                at.x * em - before * self.scale,
                at.y * em,
            );
            let onto_page =
                in_line.post_rotate(if text.runs_down { 90.0 } else { 0.0 }).post_translate(x, y);
            self.shape(pen.0.finish().and_then(|path| path.transform(onto_page)), text.ink);
        }
    }

    /// Fills a path that is in pixels, with smooth edges.
    fn shape(&mut self, path: Option<tiny_skia::Path>, ink: Ink) {
        let Some(path) = path else { return };
        let (bounds, grey) = (path.bounds(), self.renderer.colour(ink)[self.channel]);
        let columns = bounds.left() as usize..self.width.min(bounds.right().ceil() as usize);
        let rows = self.rows.start.max(bounds.top() as usize)
            ..self.rows.end.min(bounds.bottom().ceil() as usize);
        let Some(mut mask) = Mask::new(columns.len() as u32, rows.len() as u32) else { return };
        let into_mask = Transform::from_translate(-(columns.start as f32), -(rows.start as f32));
        mask.fill_path(&path, FillRule::Winding, true, into_mask);
        for (row, covers) in rows.zip(mask.data().chunks(columns.len())) {
            let start = (row - self.rows.start) * self.width + columns.start;
            for (pixel, &cover) in self.greys[start..].iter_mut().zip(covers) {
                let (under, over, cover) = (u32::from(*pixel), u32::from(grey), u32::from(cover));
                *pixel = ((under * (255 - cover) + over * cover) / 255) as u8;
            }
        }
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
