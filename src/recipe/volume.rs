//! Earlier volumes, whose puzzles must not come again.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use crate::files::{self, Entry, ReadError};

/// What `make` needs in order to avoid these puzzles.
pub fn fingerprints(entries: &[Arc<Entry>]) -> HashSet<u64> {
    entries.par_iter().filter_map(|entry| Some(entry.puzzle()?.fingerprint())).collect()
}

#[derive(Clone, Debug)]
pub struct Volume {
    pub fingerprints: HashSet<u64>,
    /// Says how many of its entries cannot be avoided, if any.
    pub caveat: Option<String>,
}

impl Volume {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let entries = files::open(path)?.bank.entries;
        let unread = entries.iter().filter(|entry| entry.puzzle().is_none()).count();
        let caveat = (unread > 0).then(|| {
            format!("{}: {unread} of its entries cannot be read, or avoided.", path.display())
        });
        Ok(Self { fingerprints: fingerprints(&entries), caveat })
    }
}
