//! What comes of reading a file.

use super::formats::account::Account;
use super::{Bank, Syntax};

/// A bank as it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opened {
    /// Entries that are damaged or unknown are in it, as `Entry::Unparsed`.
    pub bank: Bank,
    /// Which reading was taken where two were possible, in sentences.
    pub warnings: Vec<String>,
    /// What was taken from where. Our own files, and IDs that leave no doubt, need none.
    pub account: Option<Account>,
    /// The syntax of a bank of our own. Any other file is imported, and is not saved over.
    pub syntax: Option<Syntax>,
}

/// Why nothing could be read: the cause, and the line where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(super) String);
