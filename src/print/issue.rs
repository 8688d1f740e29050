//! What is wrong with a document, and how badly.

use crate::text::words;

/// How many of one sort of fault are named. The rest are counted.
const NAMED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Nothing is published without an explicit override.
    Blocks,
    /// The pages lack something that was asked for, or cannot be used as they are.
    Spoils,
    /// The pages are right and can be used.
    Warns,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Issue {
    pub severity: Severity,
    pub text: String,
}

impl Severity {
    pub(super) fn issue(self, text: impl Into<String>) -> Issue {
        Issue { severity: self, text: text.into() }
    }

    /// An issue for each of the first few sentences, and one for how many more there are.
    pub(super) fn each(self, texts: impl IntoIterator<Item = String>, rest: &str) -> Vec<Issue> {
        let named = words::first_few(texts, NAMED, |more| format!("And {more} more: {rest}."));
        named.into_iter().map(|text| self.issue(text)).collect()
    }
}
