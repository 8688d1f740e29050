//! From bytes, as any editor saves them, to text whose lines end in `\n`.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::limits::MAX_TEXT_BYTES;
use super::{ReadError, disk};

/// The text, and a sentence if its encoding was a guess.
pub fn decode(bytes: Vec<u8>) -> Result<(String, Option<String>), ReadError> {
    let (mut text, guess) = match wide_encoding(&bytes) {
        Some(encoding) => (transcode(&bytes, encoding)?, None),
        None => match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => repair(error.as_bytes())?,
        },
    };
    // DOS ends a file with a control character, and a crash can pad one with zeros.
    text.truncate(text.trim_end_matches(['\u{1a}', '\0']).len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\0') {
        return Err(ReadError("it is not text, and so in no form that we read".into()));
    }
    if text.contains('\r') {
        let mut bytes = text.into_bytes();
        let mut previous = 0;
        bytes.retain_mut(|byte| {
            let follows_return = std::mem::replace(&mut previous, *byte) == b'\r';
            let is_kept = !(follows_return && *byte == b'\n');
            *byte = if *byte == b'\r' { b'\n' } else { *byte };
            is_kept
        });
        text = String::from_utf8(bytes).expect("only ASCII was changed");
    }
    unquote(&mut text);
    unfence(&mut text);
    Ok((text, guess))
}

/// Takes away the `>` that a reply puts before every line.
fn unquote(text: &mut String) {
    let is_quoted = |line: &str| line.starts_with('>') || line.trim().is_empty();
    if text.trim_start().starts_with('>') && text.lines().all(is_quoted) {
        let lines = text.split_inclusive('\n');
        *text = lines.map(|line| line.trim_start_matches(['>', ' '])).collect();
    }
}

/// Takes away the Markdown fence that a chat or a forum puts around code. Lines keep their numbers.
fn unfence(text: &mut String) {
    const FENCE: &str = "```";
    if let Some(inside) = text.trim().strip_prefix(FENCE).and_then(|rest| rest.strip_suffix(FENCE))
        && let Some(language) = inside.find('\n')
    {
        let start = text.len() - text.trim_start().len();
        text.truncate(start + FENCE.len() + inside.len());
        text.drain(start..start + FENCE.len() + language);
    }
}

/// UTF-16, by its mark or by the zeros between its ASCII characters.
fn wide_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => (encoding != UTF_8).then_some(encoding),
        (None, [1..=255, 0, _, 0, ..]) => Some(UTF_16LE),
        (None, [0, 1..=255, 0, _, ..]) => Some(UTF_16BE),
        _ => None,
    }
}

fn transcode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        let limit = disk::too_large(MAX_TEXT_BYTES);
        return Err(ReadError(format!("{limit} for a file that is not in UTF-8")));
    }
    Ok(encoding.decode_without_bom_handling(bytes).0.into_owned())
}

/// Reads what is not UTF-8 as Windows-1252. A file that two editors have saved can hold both.
fn repair(bytes: &[u8]) -> Result<(String, Option<String>), ReadError> {
    let mut text = transcode(bytes, WINDOWS_1252)?;
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        text.clear();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
        }
    }
    // The two signs are the same in every Windows code page that has them.
    let is_guess = text.contains(|c: char| !c.is_ascii() && !"×÷–\u{feff}".contains(c));
    Ok((text, is_guess.then(|| "The file is not in UTF-8; it was read as Windows-1252.".into())))
}
