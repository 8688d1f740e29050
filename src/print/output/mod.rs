//! Display lists into files.

mod names;
mod pdf;
mod play;
mod raster;
mod svg;

pub use names::name_files;
pub use raster::Bitmap;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use rayon::prelude::*;

use self::pdf::Pdf;
use super::colour::Rgb;
use super::fonts::Fonts;
use super::layout::picture;
use super::{Document, DocumentKind, INCH, PrintedRules, Progress, Style};
use crate::engine::{Ink, Item, Puzzle};
use crate::files::disk::{self, Staged};
use crate::text::words;

pub const USUAL_DPI: u32 = 300;
pub const DPI_RANGE: RangeInclusive<u32> = 36..=2400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Png {
        dpi: u32,
    },
    Svg,
    /// To play in a browser.
    Html,
}

impl Format {
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Png { .. } => "png",
            Self::Svg => "svg",
            Self::Html => "html",
        }
    }

    /// The format that the path's ending picks.
    pub fn of(path: &Path, dpi: u32) -> Option<Self> {
        let ending = path.extension()?;
        let all = [Self::Pdf, Self::Png { dpi }, Self::Svg, Self::Html];
        all.into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }
}

/// What the marks of a display list look like.
struct Renderer<'a> {
    fonts: Fonts<'a>,
    accent: Rgb,
    is_transparent: bool,
    /// Steps are lit in colour.
    is_for_screen: bool,
}

impl<'a> Renderer<'a> {
    /// Pages are in greys, except those of a lesson.
    fn for_pages(style: &'a Style) -> Self {
        Self {
            fonts: Fonts::new(style),
            accent: [72; 3],
            is_transparent: style.transparent,
            is_for_screen: style.kind == DocumentKind::Lesson,
        }
    }

    fn for_cover(style: &'a Style) -> Self {
        Self { accent: style.colour().0, ..Self::for_pages(style) }
    }

    fn colour(&self, ink: Ink) -> Rgb {
        match ink {
            // A PNG has only the red of these, so they are blues.
            Ink::Reason if self.is_for_screen => [214, 234, 255],
            Ink::ReasonOnShade if self.is_for_screen => [190, 220, 255],
            Ink::Conclusion if self.is_for_screen => [140, 196, 255],
            Ink::Strong | Ink::Black => [0; 3],
            Ink::Answer => [48; 3],
            Ink::Soft => [104; 3],
            Ink::DarkGrey => [132; 3],
            Ink::Grey | Ink::Conclusion => [180; 3],
            Ink::LightGrey | Ink::ReasonOnShade => [204; 3],
            Ink::Shade | Ink::Reason => [224; 3],
            Ink::Paper | Ink::White => [255; 3],
            Ink::Accent => self.accent,
        }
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

/// A board alone, as a PNG of it would show it.
pub fn snapshot(puzzle: &Puzzle) -> Bitmap {
    let style = Style::new(DocumentKind::Pictures);
    raster::bitmap(
        &picture(puzzle, None, &style),
        &Renderer::for_pages(&style),
        USUAL_DPI as f32 / INCH,
        0,
    )
}

impl Style {
    /// The style without what the format has no use for. A file to play in has boards, and no pages.
    pub fn for_format(self, format: Format) -> Self {
        match format {
            Format::Html => Self {
                kind: DocumentKind::Play { for_class: self.kind.is_for_class() },
                // A pupil's sheet does not put its level in words, so neither does this.
                grades: self.grades && !self.kind.is_for_class(),
                rules: PrintedRules::None,
                large_print: false,
                book_files: Default::default(),
                ..self
            },
            _ => self,
        }
    }
}

impl Document {
    /// "30 pages"; a file to play in has puzzles instead.
    pub fn amount(&self, format: Format) -> String {
        words::count(self.pages(), if format == Format::Html { "puzzle" } else { "page" })
    }

    /// No file is replaced until all are written; then they are renamed in turn. A cover, a lesson
    /// and a page to play are written if the style has them. Ticks once for each page. Gives a
    /// sentence on the files of an earlier export that were set aside, if any were.
    pub fn write(
        &self,
        path: &Path,
        format: Format,
        cover_path: &Path,
        progress: Progress,
    ) -> Result<Option<String>, disk::Error> {
        let files = self.files(path, format);
        let staged = files.par_iter().enumerate().map(|(page, file)| {
            Staged::write(file, |out| self.write_one(page, format, out, progress))
        });
        let mut staged = staged.collect::<Result<Vec<_>, _>>()?;
        if let Some(cover) = self.cover() {
            staged.push(Staged::write(cover_path, |out| {
                let renderer = Renderer::for_cover(self.style());
                let mut pdf = Pdf::new(self.style(), &renderer);
                pdf.add(&cover.scene, Some(cover.trim))?;
                out.write_all(&pdf.finish()?)
            })?);
        }
        for (file, format, document) in self.companions(path) {
            let progress = Progress::silent(progress.cancel);
            staged.push(Staged::write(&file, |out| document.write_one(0, format, out, progress))?);
        }
        let set_aside = names::set_aside(&self.stale_files(path, format))?;
        disk::commit(staged)?;
        Ok(set_aside)
    }

    fn write_one(
        &self,
        page: usize,
        format: Format,
        out: &mut (dyn Write + Send),
        progress: Progress,
    ) -> io::Result<()> {
        let (step, renderer) =
            (|| progress.step().map_err(io::Error::other), &Renderer::for_pages(self.style()));
        match format {
            Format::Pdf => {
                let mut pdf = Pdf::new(self.style(), renderer);
                let pages = if self.is_one_file(format) { 0..self.pages() } else { page..page + 1 };
                for page in pages {
                    step()?;
                    let scene = self.page(page);
                    pdf.add(&scene, self.is_bound().then_some(scene.bounds))?;
                }
                out.write_all(&pdf.finish()?)
            }
            Format::Png { dpi } => {
                step()?;
                raster::write_png(&self.page(page), renderer, dpi, out)
            }
            Format::Svg => {
                step()?;
                svg::write(&self.page(page), renderer, out)
            }
            Format::Html => play::write(self, renderer, out, progress),
        }
    }

    /// A page as a PNG of it would show it, `height` pixels high.
    pub fn bitmap(&self, page: usize, height: usize) -> Bitmap {
        let scene = self.page(page);
        raster::bitmap(
            &scene,
            &Renderer::for_pages(self.style()),
            height as f32 / scene.bounds.height(),
            0,
        )
    }

    /// The cover in colour, `height` pixels high.
    pub fn cover_pixels(&self, height: usize) -> Option<image::RgbImage> {
        let (cover, renderer) = (self.cover()?, Renderer::for_cover(self.style()));
        let scale = height as f32 / cover.scene.bounds.height();
        let channels =
            [0, 1, 2].map(|channel| raster::bitmap(&cover.scene, &renderer, scale, channel));
        let Bitmap { width, height, .. } = channels[0];
        let colour = |x, y| {
            image::Rgb(channels.each_ref().map(|it| it.greys[y as usize * width + x as usize]))
        };
        Some(image::RgbImage::from_fn(width as u32, height as u32, colour))
    }
}
