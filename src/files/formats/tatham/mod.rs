//! Keen and Solo, from Simon Tatham's Portable Puzzle Collection: game IDs, links and save files.

mod keen;
mod solo;
mod walls;

pub use keen::are_clues as are_keen_clues;

use super::lines::{TextError, content, lines};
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
pub const SAVE: Format = Format::read_only("tatham-save", Read::File(read_saves));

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
            ("GAME", _) => {
                let game = excerpt(value);
                return Err(
                    line.fault(format!("this is a saved game of {game}, not of Keen or Solo"))
                );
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
