//! The setter's own files that go into a document.

use std::fmt;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Rgb, RgbImage};

use super::{Font, Style};
use crate::files::formats::class_list;
use crate::files::limits::MAX_ATTACHED_BYTES;
use crate::files::{self, BookFile, disk};
use crate::text::Language;

const MOST_TEXT_BYTES: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl Attachment {
    /// Those that a book names, and does not hold whole.
    pub const NAMED: [Self; 4] =
        [Self::SpareFont, Self::Typeface, Self::BoldTypeface, Self::CoverPicture];

    /// The name of its setting in a saved book, and with hyphens that of its flag.
    pub const fn key(self) -> &'static str {
        match self {
            Self::SpareFont => "font",
            Self::Typeface => "typeface",
            Self::BoldTypeface => "bold_typeface",
            Self::Wording => "wording",
            Self::FrontMatter => "front_matter",
            Self::BackMatter => "back_matter",
            Self::CoverPicture => "cover_picture",
            Self::Pupils => "pupils",
        }
    }
}

/// Equal only to its own clones.
#[derive(Clone)]
pub struct Picture {
    pub(super) pixels: Arc<RgbImage>,
}

impl Style {
    /// Reads a file that the user has chosen into its place. The error names the file and the cause.
    pub fn attach(&mut self, what: Attachment, path: &Path) -> Result<(), String> {
        self.read_file(what, path)?;
        if Attachment::NAMED.contains(&what) {
            let path = std::path::absolute(path).unwrap_or(path.into());
            self.book_files.insert(what, BookFile::Chosen(path));
        }
        Ok(())
    }

    /// Reads the file that the book names, if it names one. Gives the path that was read.
    pub fn read_named(
        &mut self,
        what: Attachment,
        bank: Option<&Path>,
    ) -> Result<Option<PathBuf>, String> {
        let Some(file) = self.book_files.get(&what) else { return Ok(None) };
        let path = file.locate(bank)?;
        self.read_file(what, &path).map(|()| Some(path))
    }

    /// The files that the book names and these pages need, but that have not been read.
    pub fn unread_files(&self) -> Vec<Attachment> {
        let is_lacking = |what: &Attachment| match what {
            Attachment::SpareFont => self.font.is_none(),
            Attachment::Typeface => self.typeface.is_none(),
            Attachment::BoldTypeface => self.bold_typeface.is_none(),
            _ => self.has_cover && self.cover_picture.is_none(),
        };
        self.book_files.keys().copied().filter(is_lacking).collect()
    }

    fn read_file(&mut self, what: Attachment, path: &Path) -> Result<(), String> {
        let named = |cause: &dyn fmt::Display| format!("{}: {cause}", path.display());
        let bytes = |most| disk::read(path, most).map_err(|error| error.to_string());
        let text = || files::decoded(&bytes(MOST_TEXT_BYTES)?).map_err(|why| named(&why));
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
            Attachment::Pupils => {
                let names = class_list::read(&text()?).map_err(|why| named(&why))?;
                self.pupils = class_list::write(&names);
            }
            Attachment::CoverPicture => {
                let pixels = decode(bytes(MAX_ATTACHED_BYTES)?).map_err(|why| named(&why))?;
                self.cover_picture = Some(Picture { pixels: Arc::new(pixels) });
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
        write!(f, "Picture{:?}", self.pixels.dimensions())
    }
}
