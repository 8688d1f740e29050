//! SVG. Text is drawn as outlines, so that it needs no font, and labelled with what it says.

use std::collections::BTreeSet;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::DynamicImage;
use image::codecs::png::PngEncoder;
use quick_xml::escape::partial_escape;
use skrifa::GlyphId;
use skrifa::outline::pen::SvgPen;

use super::{Renderer, share_a_path};
use crate::engine::{Area, Ink, Item, Point, Scene, Text};
use crate::print::Font;
use crate::print::colour::Colour;
use crate::print::fonts::positions;
use crate::text::words;

pub fn write(scene: &Scene, renderer: &Renderer, out: &mut dyn Write) -> io::Result<()> {
    let (width, height, mut glyphs) =
        (scene.bounds.width(), scene.bounds.height(), Glyphs::default());
    let ground = if renderer.is_transparent {
        ""
    } else {
        "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
    };
    let marks = glyphs.draw(scene, renderer);
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width:.2}pt\" height=\"{height:.2}pt\" viewBox=\"0 0 {width:.2} {height:.2}\" \
         stroke-linecap=\"square\">\n{ground}{marks}{}</svg>",
        glyphs.definitions()
    )
}

/// The glyphs used so far. Each is defined once, for any number of scenes.
#[derive(Default)]
pub struct Glyphs {
    fonts: Vec<Font>,
    used: BTreeSet<(usize, GlyphId)>,
}

/// Rounds to a thousandth, which prints with no zeros at the end.
fn short(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
}

/// Empty for an item that is not drawn as a path.
fn path_data(item: &Item) -> String {
    let place = |at: &Point| format!("{} {}", short(at.x), short(at.y));
    match item {
        Item::Fill { area: Area { min, max }, .. } => {
            let [left, top, right, bottom] = [min.x, min.y, max.x, max.y].map(short);
            format!("M{left} {top}H{right}V{bottom}H{left}z")
        }
        Item::Line { from, to, .. } => format!("M{}L{}", place(from), place(to)),
        Item::Path { points, .. } => format!("M{}", words::joined(points.iter().map(place), "L")),
        Item::Circle { .. } | Item::Text(_) | Item::Picture { .. } => String::new(),
    }
}

/// A ring of this width, or else a disc.
fn circle(centre: Point, radius: f32, width: Option<f32>, colour: &str) -> String {
    let [x, y, radius] = [centre.x, centre.y, radius].map(short);
    let paint = match width {
        Some(width) => format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.2}\""),
        None => format!("fill=\"{colour}\""),
    };
    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>\n")
}

fn picture(area: Area, pixels: &DynamicImage) -> String {
    let mut png = Vec::new();
    pixels.write_with_encoder(PngEncoder::new(&mut png)).expect("memory takes any picture");
    let [x, y, width, height] = [area.min.x, area.min.y, area.width(), area.height()].map(short);
    format!(
        "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
         preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,{}\"/>\n",
        BASE64_STANDARD.encode(png)
    )
}

impl Glyphs {
    /// The elements of a scene.
    pub fn draw(&mut self, scene: &Scene, renderer: &Renderer) -> String {
        let mut svg = String::new();
        for alike in scene.items.chunk_by(share_a_path) {
            svg += &self.element(alike, renderer);
        }
        svg
    }

    /// One element, for an item or for several that share a path.
    fn element(&mut self, alike: &[Item], renderer: &Renderer) -> String {
        let colour = |ink: Ink| Colour(renderer.colour(ink)).to_string();
        let path = String::from_iter(alike.iter().map(path_data));
        match alike[0] {
            // Crisp, so that fills that touch leave no seam.
            Item::Fill { ink, .. } => format!(
                "<path d=\"{path}\" fill=\"{}\" shape-rendering=\"crispEdges\"/>\n",
                colour(ink)
            ),
            Item::Line { width, ink, .. } => format!(
                "<path d=\"{path}\" stroke=\"{}\" stroke-width=\"{width:.2}\"/>\n",
                colour(ink)
            ),
            Item::Path { width, ink, .. } => format!(
                "<path d=\"{path}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.2}\" \
                 stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
                colour(ink)
            ),
            Item::Circle { centre, radius, width, ink } => {
                circle(centre, radius, width, &colour(ink))
            }
            Item::Text(ref text) => self.set(text, &colour(text.ink), renderer),
            Item::Picture { area, ref pixels } => picture(area, pixels),
        }
    }

    fn set(&mut self, text: &Text, colour: &str, renderer: &Renderer) -> String {
        let ((runs, before), Text { at, size, .. }) = (renderer.fonts.place(text), text);
        let label = partial_escape(&text.text).replace('"', "&quot;");
        let mut group = format!(
            "<g aria-label=\"{label}\" fill=\"{colour}\" transform=\"translate({:.2} {:.2}) scale({size:.2})\">",
            at.x - before,
            at.y
        );
        for (font, id, Point { x, y }) in positions(&runs) {
            let font = font.number_among(&mut self.fonts);
            self.used.insert((font, id));
            let y = if y == 0.0 { String::new() } else { format!(" y=\"{}\"", short(y)) };
            group +=
                &format!("<use xlink:href=\"#g{font}-{}\" x=\"{}\"{y}/>", id.to_u32(), short(x));
        }
        group + "</g>\n"
    }

    pub fn definitions(&self) -> String {
        let define = |&(font, id): &(usize, GlyphId)| {
            let mut pen = SvgPen::with_precision(0);
            let unit = 1.0 / self.fonts[font].trace(id, &mut pen);
            format!(
                "<path id=\"g{font}-{}\" transform=\"scale({unit} -{unit})\" d=\"{pen}\"/>\n",
                id.to_u32()
            )
        };
        format!("<defs>\n{}</defs>\n", String::from_iter(self.used.iter().map(define)))
    }
}
