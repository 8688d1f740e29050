//! The fields between one pair of brackets, each parsed only when it is asked for.

use serde::de::DeserializeOwned;

use super::scan::{Field, Scanner, SyntaxError};
use super::syntax::Syntax;
use super::tidy::tidied;

/// A record whose fields have been found, but not read.
pub struct Record<'a> {
    pub raw: &'a str,
    pub syntax: Syntax,
    pub fields: Vec<Field<'a>>,
}

impl<'a> Record<'a> {
    pub fn scan(raw: &'a str) -> Result<Self, SyntaxError> {
        let mut scanner = Scanner::new(raw);
        let fields = scanner.fields()?;
        if scanner.peek().is_some() {
            return Err(scanner.error("this comes after the puzzle's closing bracket"));
        }
        Ok(Self { raw, syntax: Syntax::of_record(raw), fields })
    }

    pub fn field(&self, key: &str) -> Result<Option<&Field<'a>>, SyntaxError> {
        let mut fields = self.fields.iter().filter(|field| field.key == key);
        match (fields.next(), fields.next()) {
            (_, Some(again)) => {
                Err(SyntaxError::new(again.whole.start, format!("{key} is given twice")))
            }
            (field, None) => Ok(field),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, SyntaxError> {
        self.parse_with(key, tidied)
    }

    pub fn parse_with<T: DeserializeOwned>(
        &self,
        key: &str,
        tidy: fn(&str) -> String,
    ) -> Result<Option<T>, SyntaxError> {
        let Some(Field { value, .. }) = self.field(key)? else { return Ok(None) };
        let parsed = self.syntax.parse(&tidy(&self.raw[value.clone()]));
        parsed.map_err(|error| {
            SyntaxError::new(value.start + error.at, format!("{key}: {}", error.what))
        })
    }

    /// A string. A bare number, as in `id: 17`, is taken as written.
    pub fn text(&self, key: &str) -> Result<Option<String>, SyntaxError> {
        match self.field(key)?.map(|field| &self.raw[field.value.clone()]) {
            Some(number) if number.starts_with(|c: char| c.is_ascii_digit()) => {
                Ok(Some(number.to_owned()))
            }
            _ => self.parse(key),
        }
    }

    /// What is wrong with the value of a field.
    pub fn fault(&self, key: &str, why: &str) -> SyntaxError {
        let at = self.fields.iter().find(|it| it.key == key).map_or(0, |field| field.value.start);
        SyntaxError::new(at, format!("{key}: {why}"))
    }
}
