//! Finds where values start and end in RON and JSON, without reading them. That lets entries be
//! read apart, on all cores, and lets a damaged one be cut out.

use std::fmt;
use std::ops::Range;

use crate::files::limits::{MAX_ENTRY_BYTES, MAX_NESTING};

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where a text that starts here ends.
    pub fn after(self, text: &str) -> Self {
        let (line, column, rest) = match text.rsplit_once('\n') {
            None => (self.line, self.column, text),
            Some((_, rest)) => (self.line + text.bytes().filter(|&b| b == b'\n').count(), 1, rest),
        };
        Self { line, column: column + rest.chars().count() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A fault at a byte of the scanned text.
#[derive(Clone, Debug)]
pub struct SyntaxError {
    pub at: usize,
    pub what: String,
}

impl SyntaxError {
    pub fn new(at: usize, what: impl Into<String>) -> Self {
        Self { at, what: what.into() }
    }

    /// With the place, in a text that starts at `start`.
    pub fn describe(&self, text: &str, start: Place) -> String {
        format!("{}: {}", start.after(&text[..text.floor_char_boundary(self.at)]), self.what)
    }
}

/// `key: value` in a record.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub key: &'a str,
    pub value: Range<usize>,
    /// From the key to the end of any comma.
    pub whole: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Moves past the next `end`, or to the end of the text.
    fn pass(&mut self, end: &str) {
        self.at = self.rest().find(end).map_or(self.text.len(), |at| self.at + at + end.len());
    }

    /// The next byte that is no space, comment or RON attribute.
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.text.as_bytes()[self.at..] {
                [b' ' | b'\n' | b'\t', ..] => self.at += 1,
                [b'#', b'!', b'[', ..] => self.pass("]"),
                [b'/', b'/', ..] | [b'#', ..] => self.pass("\n"),
                [b'/', b'*', ..] => self.pass("*/"),
                [byte @ 0x21..0x80, ..] => return Some(byte),
                [byte, ..] => match self.rest().chars().next() {
                    Some(c) if c.is_whitespace() || c == '\u{feff}' => self.at += c.len_utf8(),
                    _ => return Some(byte),
                },
                [] => return None,
            }
        }
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    pub fn error(&self, what: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.at, what)
    }

    /// A name or a number.
    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_+-.$".contains(byte);
        let length = rest.bytes().take_while(is_part).count();
        self.at += length;
        &rest[..length]
    }

    /// Moves past the quote that closes the one at hand.
    fn string(&mut self) -> Result<(), SyntaxError> {
        let bytes = self.text.as_bytes();
        let mut end = self.at + 1;
        while let Some(&byte) = bytes.get(end).filter(|_| end - self.at < MAX_ENTRY_BYTES) {
            if byte == bytes[self.at] {
                self.at = end + 1;
                return Ok(());
            }
            end += if byte == b'\\' { 2 } else { 1 };
        }
        Err(self.error("this quotation mark is never closed"))
    }

    /// Moves past a string, a word or one other character. `peek` has found it.
    pub fn token(&mut self) -> Result<(), SyntaxError> {
        match self.text.as_bytes()[self.at..] {
            [b'"' | b'\'', ..] => return self.string(),
            [b'r', b'#', ..] => {
                let hashes = self.rest()[1..].bytes().take_while(|&byte| byte == b'#').count();
                self.at += 1 + hashes;
                if self.rest().starts_with('"') {
                    self.at += 1;
                    self.pass(&format!("\"{}", "#".repeat(hashes)));
                }
            }
            _ if self.word().is_empty() => self.at = self.text.ceil_char_boundary(self.at + 1),
            _ => {}
        }
        Ok(())
    }

    /// Moves past one value, whose brackets must match.
    pub fn value(&mut self) -> Result<Range<usize>, SyntaxError> {
        let first = self.peek();
        let start = self.at;
        match first {
            None | Some(b',' | b':' | b')' | b']' | b'}') => Err(self.error("a value is missing")),
            Some(b'(' | b'[' | b'{') => self.brackets(),
            Some(_) => {
                self.token()?;
                if self.rest().starts_with('(') { self.brackets() } else { Ok(()) }
            }
        }?;
        Ok(start..self.at)
    }

    fn brackets(&mut self) -> Result<(), SyntaxError> {
        let start = self.at;
        let mut closers = smallvec::SmallVec::<[u8; MAX_NESTING]>::new();
        while let Some(byte) = self.peek() {
            match (byte, closer_of(byte)) {
                _ if self.at - start > MAX_ENTRY_BYTES => {
                    let limit = crate::files::disk::too_large(MAX_ENTRY_BYTES);
                    return Err(SyntaxError::new(start, format!("{limit}, or is never closed")));
                }
                (_, Some(_)) if closers.len() == MAX_NESTING => {
                    return Err(self.error(format!("brackets nest over {MAX_NESTING} deep")));
                }
                (_, Some(closer)) => closers.push(closer),
                (b')' | b']' | b'}', _) => match closers.pop() {
                    Some(closer) if closer != byte => {
                        let (wanted, found) = (char::from(closer), char::from(byte));
                        return Err(self.error(format!("expected {wanted} before this {found}")));
                    }
                    _ => {}
                },
                (b',' | b':', _) => {}
                _ => {
                    self.token()?;
                    continue;
                }
            }
            self.at += 1;
            if closers.is_empty() {
                return Ok(());
            }
        }
        Err(SyntaxError::new(start, "the file ends before this bracket is closed"))
    }

    /// Enters `{`, `(` or `Name(`, and gives the byte that will close it.
    pub fn enter(&mut self) -> Option<u8> {
        let mut inside = *self;
        inside.peek();
        let is_named = !inside.word().is_empty();
        let opener = inside.peek().filter(|&byte| byte == b'(' || (byte == b'{' && !is_named))?;
        self.at = inside.at + 1;
        closer_of(opener)
    }

    /// Moves past `key:` or `"key":`.
    pub fn key(&mut self) -> Result<&'a str, SyntaxError> {
        let quote = self.peek().filter(|&byte| byte == b'"');
        let start = self.at;
        let key = match quote {
            Some(_) => self.string().map(|()| &self.text[start + 1..self.at - 1])?,
            None => self.word(),
        };
        if (key.is_empty() && quote.is_none()) || !self.eat(b':') {
            return Err(SyntaxError::new(start, "expected the name of a field, and a colon"));
        }
        Ok(key)
    }

    /// Moves past the comma after a field, unless it is the last.
    pub fn separator(&mut self, closer: u8) -> Result<(), SyntaxError> {
        let end = self.at;
        match self.peek() {
            Some(b',') => self.at += 1,
            Some(byte) if byte == closer => self.at = end,
            _ => {
                return Err(SyntaxError::new(
                    end,
                    format!("expected a comma or {}", char::from(closer)),
                ));
            }
        }
        Ok(())
    }

    /// Moves past a record, and gives its fields.
    pub fn fields(&mut self) -> Result<Vec<Field<'a>>, SyntaxError> {
        let closer = self.enter().ok_or_else(|| self.error("expected fields in brackets"))?;
        let mut fields = Vec::new();
        while !self.eat(closer) {
            let start = self.at;
            let (key, value) = (self.key()?, self.value()?);
            self.separator(closer)?;
            fields.push(Field { key, value, whole: start..self.at });
        }
        Ok(fields)
    }
}

fn closer_of(opener: u8) -> Option<u8> {
    match opener {
        b'(' => Some(b')'),
        b'[' => Some(b']'),
        b'{' => Some(b'}'),
        _ => None,
    }
}
