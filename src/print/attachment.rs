//! The setter's own files that go into a document.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use super::{Font, Picture, Style, markdown};
use crate::files::{self, BookFile, PICTURE_SETTING};
use crate::text::Language;

pub const MOST_TEXT_BYTES: usize = 500_000;
/// The limit on all the pictures in a book's Markdown together.
const MOST_PIXELS: u64 = 300_000_000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attachment {
    SpareFont,
    Typeface,
    BoldTypeface,
    Wording,
    FrontMatter,
    BackMatter,
    CoverPicture,
    /// A picture in the book's Markdown, by the address that it has there.
    Picture(String),
}

impl Attachment {
    /// The name of its setting in a saved book, and with hyphens that of its flag.
    pub fn key(&self) -> String {
        let key = match self {
            Self::SpareFont => "font",
            Self::Typeface => "typeface",
            Self::BoldTypeface => "bold_typeface",
            Self::Wording => "wording",
            Self::FrontMatter => "front_matter",
            Self::BackMatter => "back_matter",
            Self::CoverPicture => "cover_picture",
            Self::Picture(address) => return format!("{PICTURE_SETTING}{address}"),
        };
        key.into()
    }

    /// The attachment with this key, if a book keeps it by name and not whole.
    pub(super) fn named_by(key: &str) -> Option<Self> {
        let picture = key.strip_prefix(PICTURE_SETTING).map(|it| Self::Picture(it.into()));
        let others = [Self::SpareFont, Self::Typeface, Self::BoldTypeface, Self::CoverPicture];
        picture.or_else(|| others.into_iter().find(|what| what.key() == key))
    }
}

impl Style {
    /// Reads a file that the user has chosen into its place. The error names the file and the cause.
    pub fn attach(&mut self, what: &Attachment, path: &Path) -> Result<(), String> {
        self.read_file(what, path)?;
        if Attachment::named_by(&what.key()).is_some() {
            let path = std::path::absolute(path).unwrap_or(path.into());
            self.book_files.insert(what.clone(), BookFile::Chosen(path));
        }
        Ok(())
    }

    /// Reads the file that the book names, if it names one. Gives the path that was read.
    pub fn read_named(
        &mut self,
        what: &Attachment,
        bank: Option<&Path>,
    ) -> Result<Option<PathBuf>, String> {
        let Some(file) = self.book_files.get(what) else { return Ok(None) };
        let path = file.locate(bank)?;
        self.read_file(what, &path)?;
        Ok(Some(path))
    }

    /// Lets the files that lie beside this bank follow its design into a bank in another folder.
    pub fn adopt_files(&mut self, bank: Option<&Path>) {
        for file in self.book_files.values_mut() {
            if let Ok(path) = file.locate(bank) {
                *file = BookFile::Chosen(path);
            }
        }
    }

    /// The files that the book names and these pages need, but that have not been read.
    pub fn unread_files(&self) -> Vec<Attachment> {
        let shown = self.picture_addresses();
        let is_lacking = |what: &&Attachment| match what {
            Attachment::SpareFont => self.font.is_none(),
            Attachment::Typeface => self.typeface.is_none(),
            Attachment::BoldTypeface => self.bold_typeface.is_none(),
            Attachment::Picture(it) => shown.contains(it) && !self.pictures.contains_key(it),
            _ => self.has_cover && self.cover_picture.is_none(),
        };
        self.book_files.keys().filter(is_lacking).cloned().collect()
    }

    /// The addresses of the pictures in all the Markdown that is printed.
    pub(super) fn picture_addresses(&self) -> BTreeSet<String> {
        let mut texts = vec![&self.front_matter, &self.back_matter, &self.copyright];
        if self.has_cover {
            texts.push(&self.blurb);
        }
        texts.extend(self.sections.iter().map(|section| &section.words));
        texts.into_iter().flat_map(|text| markdown::picture_addresses(text)).collect()
    }

    fn read_file(&mut self, what: &Attachment, path: &Path) -> Result<(), String> {
        let named = |cause: &dyn fmt::Display| format!("{}: {cause}", path.display());
        let text = || files::open_text(path, MOST_TEXT_BYTES);
        match what {
            Attachment::SpareFont => self.font = Some(Font::read(path)?),
            Attachment::Typeface => self.typeface = Some(Font::read(path)?),
            Attachment::BoldTypeface => self.bold_typeface = Some(Font::read(path)?),
            Attachment::Wording => {
                self.language =
                    Language::new(self.language.base(), &text()?).map_err(|it| named(&it))?
            }
            Attachment::FrontMatter => self.front_matter = self.with_pictures(text()?, path)?,
            Attachment::BackMatter => self.back_matter = self.with_pictures(text()?, path)?,
            Attachment::CoverPicture => self.cover_picture = Some(Picture::read(path)?),
            Attachment::Picture(address) => {
                let picture = Picture::read(path)?;
                let all = self.pictures.values().chain([&picture]).map(|it| &it.greys);
                let pixels: u64 =
                    all.map(|it| u64::from(it.width()) * u64::from(it.height())).sum();
                if pixels > MOST_PIXELS {
                    return Err(named(&format!(
                        "a book's pictures may have {MOST_PIXELS} pixels in all"
                    )));
                }
                self.pictures.insert(address.clone(), picture);
            }
        }
        Ok(())
    }

    /// Attaches the pictures of the Markdown in this file, and gives the text back. Anyone may have
    /// written it, so it reaches only regular files in its own folder or below.
    fn with_pictures(&mut self, text: String, file: &Path) -> Result<String, String> {
        let folder = std::path::absolute(file).and_then(|it| it.with_file_name("").canonicalize());
        let Ok(folder) = folder else { return Ok(text) };
        for address in markdown::picture_addresses(&text) {
            let name = percent_encoding::percent_decode_str(&address).decode_utf8_lossy();
            if let Ok(path) = folder.join(&*name).canonicalize()
                && path.starts_with(&folder)
                && path.is_file()
            {
                self.attach(&Attachment::Picture(address), &path)?;
            }
        }
        Ok(text)
    }
}
