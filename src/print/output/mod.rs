//! Display lists into files.

mod pdf;
mod raster;
mod svg;

pub use raster::Bitmap;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::fonts::Fonts;
use super::layout::picture;
use super::{Document, DocumentKind, INCH, Progress, Style};
use crate::engine::{Ink, Puzzle};
use crate::files::disk::{self, Staged};

pub const USUAL_DPI: u32 = 300;
pub const DPI_RANGE: RangeInclusive<u32> = 36..=2400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Png { dpi: u32 },
    Svg,
}

impl Format {
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Png { .. } => "png",
            Self::Svg => "svg",
        }
    }

    /// The format that the path's ending picks.
    pub fn of(path: &Path, dpi: u32) -> Option<Self> {
        let ending = path.extension()?;
        let all = [Self::Pdf, Self::Png { dpi }, Self::Svg];
        all.into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }
}

/// From 0 for black to 255 for white.
const fn grey(ink: Ink) -> u8 {
    match ink {
        Ink::Strong => 0,
        Ink::Answer => 48,
        Ink::Soft => 104,
        Ink::Shade => 224,
    }
}

/// `NAME-001.png` for page 0.
fn numbered(path: &Path, page: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{:03}.", page + 1));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// "a-001.png … a-030.png".
pub fn name_files(files: &[PathBuf]) -> String {
    match files {
        [first, .., last] => format!(
            "{} … {}",
            first.display(),
            Path::new(last.file_name().unwrap_or_default()).display()
        ),
        _ => files.iter().map(|only| only.display().to_string()).collect(),
    }
}

/// A board alone, as a PNG of it would show it.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn snapshot(puzzle: &Puzzle) -> Bitmap {
    let scene = picture(puzzle, None, &Style::new(DocumentKind::Pictures));
    raster::bitmap(&scene, &Fonts::new(None), USUAL_DPI as f32 / INCH)
}

impl Document {
    /// The files that `write` makes.
    pub fn files(&self, path: &Path, format: Format) -> Vec<PathBuf> {
        match (format, self.pages()) {
            (Format::Pdf, _) | (_, 1) => vec![path.to_owned()],
            (_, pages) => (0..pages).map(|page| numbered(path, page)).collect(),
        }
    }

    /// A warning, if a longer export has left files that could pass for more pages.
    pub fn leftover(&self, path: &Path, format: Format) -> Option<String> {
        let next = numbered(path, if self.pages() == 1 { 0 } else { self.pages() });
        (format != Format::Pdf && next.exists()).then(|| {
            format!(
                "{} is left from an earlier export, as is any page after it, and is no part of this one.",
                next.display()
            )
        })
    }

    /// No file is replaced until all are written; then they are renamed in turn. Ticks once for
    /// each page.
    pub fn write(
        &self,
        path: &Path,
        format: Format,
        progress: Progress,
    ) -> Result<(), disk::Error> {
        let files = self.files(path, format);
        let staged = files.par_iter().enumerate().map(|(page, file)| {
            Staged::write(file, |out| self.write_one(page, format, out, progress))
        });
        disk::commit(staged.collect::<Result<Vec<_>, _>>()?)
    }

    fn write_one(
        &self,
        page: usize,
        format: Format,
        out: &mut dyn Write,
        progress: Progress,
    ) -> io::Result<()> {
        let step = || progress.step().map_err(|_| io::Error::other("cancelled"));
        match format {
            Format::Pdf => {
                let pages = (0..self.pages()).map(|page| step().map(|()| self.page(page)));
                out.write_all(&pdf::write(self, pages)?)
            }
            Format::Png { dpi } => {
                step().and_then(|()| raster::write_png(&self.page(page), &self.fonts(), dpi, out))
            }
            Format::Svg => step().and_then(|()| svg::write(&self.page(page), &self.fonts(), out)),
        }
    }

    /// A page as a PNG of it would show it, `height` pixels high.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn bitmap(&self, page: usize, height: usize) -> Bitmap {
        let scene = self.page(page);
        raster::bitmap(&scene, &self.fonts(), height as f32 / scene.bounds.height())
    }
}
