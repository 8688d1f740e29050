//! Doppelblock as text and as puzz.link addresses.

mod puzzlink;
#[cfg(test)]
mod tests;
mod text;

use super::Doppelblock;
use crate::engine::genre::Refusal;
use crate::engine::genre::forms::{Caption, Claim, Forms, Imported, TextError, lines};

impl Forms for Doppelblock {
    fn claim(text: &str) -> Claim {
        let is_certain =
            |line: &str| puzzlink::path(line).is_some() || text::heading(line).is_some();
        if lines(text).any(|line| line.comment().is_none() && is_certain(line.text)) {
            Claim::Certain
        } else if text::is_likely(text) {
            Claim::Likely
        } else {
            Claim::No
        }
    }

    fn read_text(text: &str) -> Result<Vec<Imported<Self>>, TextError> {
        text::read(text)
    }

    fn write_text(&self) -> Result<String, Refusal> {
        Ok(text::write(self))
    }

    fn link(&self, _: Caption) -> Result<String, Refusal> {
        puzzlink::write(self)
    }
}
