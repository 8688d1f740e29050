//! The setter's own files that go into a document.

use std::fmt;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Rgb, RgbImage};

use super::{Font, Style};
use crate::files::{self, disk};
use crate::text::Language;

const MOST_TEXT_BYTES: usize = 500_000;
const MOST_PICTURE_BYTES: usize = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attachment {
    SpareFont,
    Typeface,
    BoldTypeface,
    Wording,
    FrontMatter,
    BackMatter,
    CoverPicture,
    Pupils,
}

/// Equal only to its own clones.
#[derive(Clone)]
pub struct Picture {
    pub path: PathBuf,
    pub(super) pixels: Arc<RgbImage>,
}

impl Style {
    /// Reads a file into its place. The error names the file and the cause.
    pub fn attach(&mut self, what: Attachment, path: &Path) -> Result<(), String> {
        let bytes = |most| disk::read(path, most).map_err(|error| error.to_string());
        let text = || bytes(MOST_TEXT_BYTES).map(|bytes| files::decoded(&bytes));
        let named = |cause: &dyn fmt::Display| format!("{}: {cause}", path.display());
        match what {
            Attachment::SpareFont => self.font = Some(Font::read(path)?),
            Attachment::Typeface => self.typeface = Some(Font::read(path)?),
            Attachment::BoldTypeface => self.bold_typeface = Some(Font::read(path)?),
            Attachment::Wording => {
                self.language =
                    Language::new(self.language.base(), &text()?).map_err(|it| named(&it))?
            }
            Attachment::FrontMatter => self.front_matter = text()?,
            Attachment::BackMatter => self.back_matter = text()?,
            Attachment::Pupils => self.pupils = text()?,
            Attachment::CoverPicture => {
                let pixels = Arc::new(decode(bytes(MOST_PICTURE_BYTES)?).map_err(|it| named(&it))?);
                self.cover_picture = Some(Picture {
                    path: std::path::absolute(path).unwrap_or(path.into()),
                    pixels,
                });
            }
        }
        Ok(())
    }
}

/// Upright, and on white where it is transparent.
fn decode(bytes: Vec<u8>) -> ImageResult<RgbImage> {
    let reader = || ImageReader::new(Cursor::new(&bytes)).with_guessed_format();
    let mut picture: DynamicImage = reader()?.decode()?;
    picture.apply_orientation(reader()?.into_decoder()?.orientation()?);
    let pixels = picture.into_rgba8();
    Ok(RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let [colour @ .., alpha] = pixels.get_pixel(x, y).0.map(u16::from);
        Rgb(colour.map(|channel| 255 - ((255 - channel) * alpha / 255) as u8))
    }))
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.path.display())
    }
}
