//! What the readers of text share: numbered lines, comments and titles.

/// A fault in a text. The message names the cell, where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct TextError {
    /// From 1.
    pub line: usize,
    pub message: String,
}

/// A line, without the spaces around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

/// Every line, the blank ones too.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).map(|(text, number)| Line { number, text: text.trim() })
}

impl<'a> Line<'a> {
    /// The words of a line that starts with `#` or `//`.
    pub fn comment(self) -> Option<&'a str> {
        let words = self.text.strip_prefix('#').or_else(|| self.text.strip_prefix("//"))?;
        Some(words.trim())
    }

    /// The line up to a `#` or `//` that starts it or stands between spaces.
    pub fn uncommented(self) -> Self {
        let start =
            [" # ", "\t# ", " // ", "\t// "].into_iter().filter_map(|mark| self.text.find(mark));
        let end = if self.comment().is_some() { 0 } else { start.min().unwrap_or(self.text.len()) };
        Self { text: self.text[..end].trim_end(), ..self }
    }

    pub fn fault(self, message: impl Into<String>) -> TextError {
        TextError { line: self.number, message: message.into() }
    }
}

/// Finds each puzzle's title: the last comment or line of words above it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Titles<'a>(Option<&'a str>);

impl<'a> Titles<'a> {
    /// Takes note of a line that is no part of a puzzle.
    pub fn see(&mut self, line: Line<'a>) {
        let words = line.comment().unwrap_or(line.text);
        if words.contains(char::is_alphabetic) {
            self.0 = Some(words);
        }
    }

    /// The title of the puzzle that starts here.
    pub fn take(&mut self) -> Option<String> {
        self.0.take().map(str::to_owned)
    }
}
