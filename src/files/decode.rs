//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::content::Content;
use super::formats::sheet::workbook::Sheet;
use super::opened::ReadError;
use crate::text::words::{self, excerpt};

pub struct Decoded {
    pub text: String,
    /// What a reader should know of how it was got: a guessed encoding, or where each sheet starts.
    pub note: Option<String>,
    /// How many sheets of a workbook it holds.
    pub sheets: usize,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, ReadError> {
    match Content::of(bytes) {
        Content::Text => decode_text(bytes),
        Content::Workbook(workbook) => workbook.sheets(bytes).map(joined).map_err(ReadError),
        Content::Other(cause) => Err(ReadError(cause.into())),
    }
}

/// A byte-order mark overrules the guess.
fn decode_text(bytes: &[u8]) -> Result<Decoded, ReadError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // DOS ends a file with a control character, and a crash can pad one with zeros.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(ReadError("it is not text, or is UTF-16 with no byte-order mark".into()));
    }
    let is_guess = encoding.output_encoding() != encoding_rs::UTF_8;
    let note =
        is_guess.then(|| format!("The file is not in UTF-8; it was read as {}.", encoding.name()));
    Ok(Decoded { text: text.into(), note, sheets: 0 })
}

/// One below another. A name that the user gave stands above its sheet, as a comment.
fn joined(mut sheets: Vec<Sheet>) -> Decoded {
    let count = sheets.len();
    if count == 1 {
        return Decoded { text: sheets.remove(0).text, note: None, sheets: count };
    }
    let (mut text, mut starts, mut line) = (String::new(), Vec::new(), 1);
    for sheet in sheets {
        // Programs name them Sheet1 or Tabelle1.
        let is_default = sheet.name == "Sheet"
            || sheet.name.ends_with(char::is_numeric) && !sheet.name.contains(' ');
        let title = if is_default { "".into() } else { words::printable(&sheet.name) };
        text += &format!("# {title}\n{}", sheet.text);
        starts.push(format!("{} is line {}", excerpt(&sheet.name), line + 1));
        line += 1 + sheet.text.lines().count();
    }
    let note = format!("The sheets were read as one: row 1 of {}.", words::some_of(starts));
    Decoded { text, note: Some(note), sheets: count }
}
