//! SVG. Text is drawn as outlines, so that it needs no font, and labelled with what it says.

use std::collections::BTreeSet;
use std::io::{self, Write};

use skrifa::GlyphId;
use skrifa::outline::pen::SvgPen;

use super::grey;
use crate::engine::{Area, Ink, Item, Point, Scene, Text};
use crate::print::fonts::{Fonts, Source, positions};

type Used = BTreeSet<(Source, GlyphId)>;

pub fn write(scene: &Scene, fonts: &Fonts, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (scene.bounds.width(), scene.bounds.height());
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width:.2}pt\" height=\"{height:.2}pt\" viewBox=\"0 0 {width:.2} {height:.2}\" \
         stroke-linecap=\"square\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
    )?;
    let mut used = Used::new();
    for item in &scene.items {
        match *item {
            Item::Fill { area, ink } => fill(area, ink, out)?,
            Item::Line { from, to, width, ink } => writeln!(
                out,
                "<path d=\"M{:.2} {:.2}L{:.2} {:.2}\" stroke=\"{}\" stroke-width=\"{width:.2}\"/>",
                from.x,
                from.y,
                to.x,
                to.y,
                colour(ink)
            )?,
            Item::Text(ref text) => set(text, fonts, &mut used, out)?,
        }
    }
    writeln!(out, "<defs>")?;
    for (source, id) in used {
        let mut pen = SvgPen::with_precision(0);
        let unit = 1.0 / fonts.trace(source, id, &mut pen);
        let name = name(source, id);
        writeln!(out, "<path id=\"{name}\" transform=\"scale({unit} -{unit})\" d=\"{pen}\"/>")?;
    }
    writeln!(out, "</defs>\n</svg>")
}

fn colour(ink: Ink) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", grey(ink))
}

fn name(source: Source, id: GlyphId) -> String {
    format!("g{}-{}", source as u8, id.to_u32())
}

/// Crisp, so that fills that touch leave no seam.
fn fill(area: Area, ink: Ink, out: &mut dyn Write) -> io::Result<()> {
    let Area { min, max } = area;
    writeln!(
        out,
        "<path d=\"M{0:.2} {1:.2}H{2:.2}V{3:.2}H{0:.2}z\" fill=\"{4}\" shape-rendering=\"crispEdges\"/>",
        min.x,
        min.y,
        max.x,
        max.y,
        colour(ink)
    )
}

fn set(text: &Text, fonts: &Fonts, used: &mut Used, out: &mut dyn Write) -> io::Result<()> {
    let (runs, x) = fonts.place(text);
    write!(
        out,
        "<g aria-label=\"{}\" fill=\"{}\" transform=\"translate({x:.2} {:.2}) scale({:.2})\">",
        escaped(&text.text),
        colour(text.ink),
        text.at.y,
        text.size
    )?;
    for (source, id, Point { x, y }) in positions(&runs) {
        used.insert((source, id));
        let y = if y == 0.0 { String::new() } else { format!(" y=\"{y:.3}\"") };
        write!(out, "<use xlink:href=\"#{}\" x=\"{x:.3}\"{y}/>", name(source, id))?;
    }
    writeln!(out, "</g>")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
