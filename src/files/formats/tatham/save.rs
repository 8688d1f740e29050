//! Save files, which hold an ID in fields.

use super::{keen, solo, towers, unequal};
use crate::files::formats::lines::{TextError, content, lines};
use crate::files::formats::reader::Reader;
use crate::text::words::excerpt;

/// A line of a save file, `KEY:LENGTH:VALUE`, as its key in upper case and its value.
fn field(line: &str) -> Option<(String, &str)> {
    let mut parts = line.splitn(3, ':').map(str::trim);
    let (key, length, value) = (parts.next()?, parts.next()?, parts.next()?);
    let is_key = (1..=8).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_alphabetic());
    (is_key && length.parse::<usize>().is_ok()).then(|| (key.to_ascii_uppercase(), value))
}

/// The moves in a save are the player's, and are left.
pub fn read(text: &str, reader: &mut Reader) -> Option<Result<(), TextError>> {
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
