//! What a file holds, told by its first bytes. Any bytes decode to some text, so the files that
//! people bring by mistake must be named first.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::formats::sheet::workbook::Workbook;

pub enum Content {
    Text,
    Workbook(Workbook),
    /// With the cause of its refusal.
    Other(&'static str),
}

const WORD: &str = "it is a Word document or the like; save it as plain text or Markdown";
const PICTURE: &str = "it is a picture, which we do not read; type or paste what it shows";
const PDF: &str =
    "it is a PDF, which we do not read; open the bank or the text that it was made from";
/// The start of the older Office formats, and of any workbook with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

impl Content {
    pub fn of(bytes: &[u8]) -> Self {
        // Some pictures start with plain letters, such as BM, but no text has zeros after them.
        let is_binary = bytes.iter().take(32).any(|&byte| byte == 0);
        // Phones save photographs as HEIC, which `image` does not know.
        let is_picture = image::guess_format(bytes).is_ok() || bytes.get(4..8) == Some(b"ftyp");
        match bytes {
            _ if bytes.starts_with(b"PK\x03\x04") => Self::of_zip(bytes),
            _ if bytes.starts_with(COMPOUND_FILE) => Self::Workbook(Workbook::Xls),
            _ if bytes.starts_with(b"{\\rtf") => Self::Other(WORD),
            _ if bytes.starts_with(b"%PDF") => Self::Other(PDF),
            _ if is_binary && is_picture => Self::Other(PICTURE),
            _ => Self::Text,
        }
    }

    fn of_zip(bytes: &[u8]) -> Self {
        let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else {
            return Self::Other(
                "it is a workbook, a Word document or a zip that is damaged or cut short",
            );
        };
        let mut media_type = String::new();
        if let Ok(part) = zip.by_name("mimetype") {
            part.take(100).read_to_string(&mut media_type).ok();
        }
        let has = |name| zip.index_for_name(name).is_some();
        match () {
            () if has("xl/workbook.xml") => Self::Workbook(Workbook::Xlsx),
            () if media_type.contains(".spreadsheet") => Self::Workbook(Workbook::Ods),
            () if has("word/document.xml") || media_type.contains(".text") => Self::Other(WORD),
            () if has("xl/workbook.bin") || has("Index/Document.iwa") => {
                Self::Other("it is a binary workbook or an iWork file; save it as .xlsx or CSV")
            }
            () => Self::Other("it is a zip; unpack it first"),
        }
    }
}
