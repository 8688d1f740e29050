//! Numbered lines, and the faults in them.

use std::borrow::Cow;

use crate::files::ReadError;

/// A fault in a text. The message names the cell, where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct TextError {
    /// From 1.
    pub line: usize,
    pub message: String,
}

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        Self(error.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Without the spaces around it.
    pub text: &'a str,
    /// With them, for a spreadsheet parts empty cells by tabs alone.
    pub raw: &'a str,
}

/// Every line, the blank ones too.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).map(|(raw, number)| Line::new(number, raw))
}

/// Those that are neither blank nor comments.
pub fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| line.is_content())
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str) -> Self {
        Self { number, text: raw.trim(), raw }
    }

    pub fn is_content(self) -> bool {
        !self.text.is_empty() && self.comment().is_none()
    }

    /// The words of a line that starts with `#` or `//`.
    pub fn comment(self) -> Option<&'a str> {
        let words = self.text.strip_prefix('#').or_else(|| self.text.strip_prefix("//"))?;
        (!is_formula_error(self.text)).then_some(words.trim())
    }

    /// The part from one slice of the line to another, both included.
    pub fn between(self, first: &str, last: &str) -> Self {
        let offset = |part: &str| part.as_ptr().addr() - self.raw.as_ptr().addr();
        Self::new(self.number, &self.raw[offset(first)..offset(last) + last.len()])
    }

    /// The line up to a `#` or `//` that starts it or stands between spaces.
    pub fn uncommented(self) -> Self {
        if self.comment().is_some() {
            return Self::new(self.number, "");
        } else if !self.text.contains(['#', '/']) {
            return self;
        }
        let starts =
            [" # ", "\t# ", " // ", "\t// "].into_iter().filter_map(|it| self.raw.find(it));
        Self::new(self.number, &self.raw[..starts.min().unwrap_or(self.raw.len())])
    }

    pub fn fault(self, message: impl Into<String>) -> TextError {
        TextError { line: self.number, message: message.into() }
    }
}

/// Whether the text starts with what a spreadsheet shows for a formula that fails.
pub fn is_formula_error(text: &str) -> bool {
    const ERRORS: [&str; 7] = ["#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];
    ERRORS.iter().any(|error| text.starts_with(error))
}

/// Finds the lines of parts of a text, which must be asked about in order.
pub struct LineCounter<'a> {
    text: &'a str,
    passed: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    /// The text starts at the line.
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { text, passed: 0, line }
    }

    /// `part` is a slice of the text.
    pub fn line_of(&mut self, part: &'a str) -> Line<'a> {
        let at = (part.as_ptr().addr() - self.text.as_ptr().addr()).max(self.passed);
        self.line += self.text[std::mem::replace(&mut self.passed, at)..at].matches('\n').count();
        Line::new(self.line, part)
    }
}

/// The text without what word processors and web pages add.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |c: char| match c {
        '\u{feff}' | '\u{ad}' | '\u{2060}' | '\u{200b}' | '\u{200e}' | '\u{200f}' => None,
        '\u{2028}' | '\u{2029}' | '\u{85}' => Some('\n'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

/// The text after a word that starts it, in either letter case.
pub fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// The number at the start of the text, and the rest. `None` if there is no digit.
pub fn leading_number(text: &str) -> Option<Result<(u64, &str), String>> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let too_large = |_| format!("{} is over 64 bits", crate::text::words::excerpt(digits));
    (!digits.is_empty()).then(|| digits.parse().map(|number| (number, rest)).map_err(too_large))
}
