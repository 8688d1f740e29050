//! The two syntaxes of a bank, and their errors in plain words.

use std::io;
use std::path::Path;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_path_to_error::Track;

use super::board;
use super::scan::{Scanner, SyntaxError};
use crate::engine::{Kind, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Syntax {
    Ron,
    Json,
}

impl Syntax {
    pub const ALL: [Self; 2] = [Self::Ron, Self::Json];

    pub const fn ending(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Json => "json",
        }
    }

    /// By the file's ending, in either letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.into_iter().find(|syntax| ending.eq_ignore_ascii_case(syntax.ending()))
    }

    /// The syntax in which a record is written.
    pub(super) fn of_record(text: &str) -> Self {
        if Scanner::new(text).enter() == Some(b')') { Self::Ron } else { Self::Json }
    }

    /// Writes a value on one line, with no spaces.
    pub(super) fn write(self, value: &impl Serialize) -> io::Result<String> {
        match self {
            Self::Ron => ron_options().to_string(value).map_err(io::Error::other),
            Self::Json => serde_json::to_string(value).map_err(io::Error::other),
        }
    }

    pub(super) fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T, SyntaxError> {
        match self {
            Self::Ron => ron_options().from_str(text).map_err(|error| ron_error(&error, text)),
            Self::Json => serde_json::from_str(text).map_err(|error| json_error(&error, text)),
        }
    }

    /// Reads a genre's record. The inner error is a record that is well formed but no board.
    pub(super) fn read_record(
        self,
        kind: Kind,
        text: &str,
    ) -> Result<Result<Puzzle, String>, SyntaxError> {
        let mut track = Track::new();
        let read = match self {
            Self::Ron => {
                let from = ron::Deserializer::from_str_with_options(text, &ron_options());
                let mut from = from.map_err(|error| ron_error(&error, text))?;
                board::read(kind, serde_path_to_error::Deserializer::new(&mut from, &mut track))
                    .map_err(|error| ron_error(&from.span_error(error), text))
            }
            Self::Json => {
                let mut from = serde_json::Deserializer::from_str(text);
                board::read(kind, serde_path_to_error::Deserializer::new(&mut from, &mut track))
                    .map_err(|error| json_error(&error, text))
            }
        };
        read.map_err(|error| match track.path().to_string().trim_end_matches(['.', '?']) {
            "" => error,
            path => SyntaxError::new(error.at, format!("{}: {}", shortened(path), error.what)),
        })
    }
}

fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

fn ron_error(error: &ron::error::SpannedError, text: &str) -> SyntaxError {
    let ron::error::Position { line, col } = error.span.start;
    let start = line_start(text, line);
    let column: usize = text[start..].chars().take(col.saturating_sub(1)).map(char::len_utf8).sum();
    let what = match &error.code {
        ron::Error::NoSuchStructField { found, .. } => format!("unknown field `{found}`"),
        ron::Error::MissingStructField { field, .. } => format!("missing field `{field}`"),
        code => code.to_string(),
    };
    SyntaxError::new(start + column, in_plain_words(&what))
}

fn json_error(error: &serde_json::Error, text: &str) -> SyntaxError {
    let message = error.to_string();
    let what = message.rsplit_once(" at line ").map_or(message.as_str(), |(what, _)| what);
    let at = line_start(text, error.line()) + error.column().saturating_sub(1);
    SyntaxError::new(at, in_plain_words(what))
}

fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}

/// Serde's message without the names of Rust types.
fn in_plain_words(message: &str) -> String {
    if let Some(field) = message.strip_prefix("unknown field ") {
        let field = field.split_once(", expected").map_or(field, |(field, _)| field);
        return format!("unknown field {}, which may be a rule that we lack", shortened(field));
    }
    shortened(message)
        .replace("expected u8", "expected a whole number from 0 to 255")
        .replace("expected u64", "expected a whole number from 0 to 2^64 - 1")
        .replace("expected usize", "expected a whole number")
        .replace("expected u16", "expected a whole number")
        .replace("expected u32", "expected a whole number")
}

fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(200)]
}
