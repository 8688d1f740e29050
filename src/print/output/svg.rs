//! SVG. Text is drawn as outlines, so that it needs no font, and labelled with what it says.

use std::collections::BTreeSet;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::DynamicImage;
use image::codecs::png::PngEncoder;
use skrifa::GlyphId;
use skrifa::outline::pen::SvgPen;

use super::{Renderer, share_a_path};
use crate::engine::{Area, Ink, Item, Point, Scene, Text};
use crate::print::Font;
use crate::print::colour::Colour;
use crate::print::fonts::positions;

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

/// To a thousandth, with no zeros at the end.
fn short(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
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
        let colour = |ink: Ink| Colour(renderer.colour(ink)).to_string();
        let outline = |item: &Item| match *item {
            Item::Fill { area: Area { min, max }, .. } => {
                let [left, top, right, bottom] = [min.x, min.y, max.x, max.y].map(short);
                format!("M{left} {top}H{right}V{bottom}H{left}z")
            }
            Item::Line { from, to, .. } => {
                format!("M{} {}L{} {}", short(from.x), short(from.y), short(to.x), short(to.y))
            }
            Item::Path { ref points, .. } => {
                let points = points.iter().map(|it| format!("{} {}", short(it.x), short(it.y)));
                format!("M{}", Vec::from_iter(points).join("L"))
            }
            Item::Circle { centre, radius, .. } => {
                format!(
                    "cx=\"{}\" cy=\"{}\" r=\"{}\"",
                    short(centre.x),
                    short(centre.y),
                    short(radius)
                )
            }
            Item::Text(_) | Item::Picture { .. } => String::new(),
        };
        let element =
            |alike: &[Item]| match (&alike[0], String::from_iter(alike.iter().map(outline))) {
                // Crisp, so that fills that touch leave no seam.
                (&Item::Fill { ink, .. }, path) => format!(
                    "<path d=\"{path}\" fill=\"{}\" shape-rendering=\"crispEdges\"/>\n",
                    colour(ink)
                ),
                (&Item::Line { width, ink, .. }, path) => format!(
                    "<path d=\"{path}\" stroke=\"{}\" stroke-width=\"{width:.2}\"/>\n",
                    colour(ink)
                ),
                (&Item::Path { width, ink, .. }, path) => format!(
                    "<path d=\"{path}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.2}\" \
                     stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
                    colour(ink)
                ),
                (&Item::Circle { width: None, ink, .. }, circle) => {
                    format!("<circle {circle} fill=\"{}\"/>\n", colour(ink))
                }
                (&Item::Circle { width: Some(width), ink, .. }, circle) => format!(
                    "<circle {circle} fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.2}\"/>\n",
                    colour(ink)
                ),
                (Item::Text(text), _) => self.set(text, &colour(text.ink), renderer),
                (Item::Picture { area, pixels }, _) => picture(*area, pixels),
            };
        scene.items.chunk_by(share_a_path).map(element).collect()
    }

    fn set(&mut self, text: &Text, colour: &str, renderer: &Renderer) -> String {
        let ((runs, before), Text { at, size, .. }) = (renderer.fonts.place(text), text);
        let label = text
            .text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace('"', "&quot;");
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
