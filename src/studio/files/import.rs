//! A text in another form than ours, which may be read again in another way.

use std::sync::Arc;

use crate::files::{self, Choices, Opened};

#[derive(Clone)]
pub struct Import {
    /// What a message calls it.
    name: String,
    text: Arc<String>,
    /// How it was decoded.
    note: Option<String>,
}

/// What came of reading bytes for the first time.
pub enum FirstReading {
    Sure(Opened),
    /// The setter should see it first. It may be a refusal that a switch would lift.
    Doubtful(Import, Result<Opened, String>),
}

impl FirstReading {
    pub fn of(name: String, bytes: Vec<u8>) -> Result<Self, String> {
        let (text, note) = files::text_of(bytes).map_err(|why| format!("{name}: {why}."))?;
        let import = Import { name, text: text.into(), note };
        let without_diagonals = Choices { diagonals: Some(false), ..Choices::default() };
        match import.read(Choices::default()) {
            Ok(opened) if opened.account.is_none() => Ok(Self::Sure(opened)),
            Err(why) if import.read(without_diagonals).is_err() => Err(why),
            read => Ok(Self::Doubtful(import, read)),
        }
    }
}

impl Import {
    pub fn read(&self, choices: Choices) -> Result<Opened, String> {
        let note = self.note.iter().map(|note| format!(" {note}"));
        let refusal = |why| format!("{}: {why}.{}", self.name, String::from_iter(note));
        let mut opened = files::read_text(&self.text, choices).map_err(refusal)?;
        opened.warnings.extend(self.note.clone());
        Ok(opened)
    }
}
