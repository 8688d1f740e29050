//! Keen, Solo, Towers and Unequal, from Simon Tatham's Portable Puzzle Collection: game IDs, links and save files.

mod keen;
mod solo;
mod towers;
mod unequal;
mod walls;

pub use keen::are_clues as are_keen_clues;

use percent_encoding::percent_decode_str;

use super::lines::{TextError, content, leading_number, lines};
use super::reader::{Format, Read, Reader};
use crate::engine::CAGE;
use crate::text::words::excerpt;

pub const KEEN: Format = Format {
    name: Some("keen"),
    read: Read::Codes(keen::read_all),
    holds: &[CAGE],
    write: keen::write,
};
pub const SOLO: Format = Format::read_only("solo", Read::Codes(solo::read_all));
pub const TOWERS: Format = Format::read_only("towers", Read::Codes(towers::read_all));
pub const UNEQUAL: Format = Format::read_only("unequal", Read::Codes(unequal::read_all));
pub const SAVE: Format = Format::read_only("tatham-save", Read::File(read_saves));

/// The IDs of a game in a line: those in its links, and the other words that `is_id` accepts.
fn ids(line: &str, game: &str, is_id: impl Fn(&str) -> bool) -> Vec<String> {
    if !line.contains([':', '#', '%']) {
        return Vec::new();
    }
    // Markdown puts a backslash before each underscore.
    let line = percent_decode_str(line).decode_utf8_lossy().replace("\\_", "_");
    let (page, mut ids) = (format!("{game}.html#"), Vec::new());
    for word in line.split(|c: char| c.is_whitespace() || ";\"'<>()[]`“”".contains(c)) {
        let id = word.split_once(&page).map(|(_, id)| id).or(is_id(word).then_some(word));
        ids.extend(id.map(|id| id.trim_end_matches(['.', ',']).to_owned()));
    }
    ids
}

/// The parameters of an ID, and its description.
fn halves<'a>(id: &'a str, game: &str) -> Result<(&'a str, &'a str), String> {
    id.split_once(':').ok_or_else(|| {
        format!(
            "this is a seed for {game}'s generator, not a puzzle; in {game}, copy the game ID from \
             Game > Specific"
        )
    })
}

/// The size that starts some parameters, and the letters after it.
fn size_and_options(parameters: &str) -> Option<(usize, &str)> {
    let (size, options) = leading_number(parameters)?.ok()?;
    options.chars().all(|it| it.is_ascii_alphabetic()).then_some((size.try_into().ok()?, options))
}

/// A line of a save file, `KEY:LENGTH:VALUE`, as its key in upper case and its value.
fn field(line: &str) -> Option<(String, &str)> {
    let mut parts = line.splitn(3, ':').map(str::trim);
    let (key, length, value) = (parts.next()?, parts.next()?, parts.next()?);
    let is_key = (1..=8).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_alphabetic());
    (is_key && length.parse::<usize>().is_ok()).then(|| (key.to_ascii_uppercase(), value))
}

/// The moves in a save are the player's, and are left.
fn read_saves(text: &str, reader: &mut Reader) -> Option<Result<(), TextError>> {
    content(text).take(20).find(|line| field(line.text).is_some_and(|it| it.0 == "SAVEFILE"))?;
    let (mut read, mut params): (fn(&str) -> _, _) = (keen::read, "");
    Some(lines(text).try_for_each(|line| {
        let Some((key, value)) = field(line.text) else { return reader.read_held(line, line.text) };
        match (key.as_str(), value.to_ascii_lowercase().as_str()) {
            ("GAME", "keen") => read = keen::read,
            ("GAME", "solo") => read = solo::read,
            ("GAME", "towers") => read = towers::read,
            ("GAME", "unequal") => read = unequal::read,
            ("GAME", _) => {
                let game = excerpt(value);
                return Err(line.fault(format!(
                    "this is a saved game of {game}, not of Keen, Solo, Towers or Unequal"
                )));
            }
            ("PARAMS" | "CPARAMS", _) => params = value,
            ("DESC", _) => {
                let sketch = read(&format!("{params}:{value}").to_ascii_lowercase());
                reader.found.push(line, sketch.map_err(|why| line.fault(why))?)?;
            }
            _ => {}
        }
        Ok(())
    }))
}
