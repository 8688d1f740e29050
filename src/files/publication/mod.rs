//! What makes a bank a book, a daily or a class set: its design, its parts and what came before it.

mod choices;
mod numbers;
mod pupil;
mod sections;
mod settings;
mod topic;

pub use choices::{PerPage, PrintedRules};
pub use numbers::Numbers;
pub use pupil::{Pupil, group_key, group_name, is_same_group};
pub use sections::{Section, divide};
pub use settings::{BookFile, PICTURE_SETTING, PageSettings};
pub use topic::Topic;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::limits::MAX_EARLIER;
use super::{Entry, disk};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Publication {
    /// The design of its book. Empty if it has none.
    pub book: PageSettings,
    /// The sections that the publisher has settled. Any other puzzle gets the section of its topic.
    pub sections: Vec<Section>,
    /// The design of its newspaper blocks. Empty if it has none.
    pub column: PageSettings,
    /// The design of its class set. Empty if it has none.
    pub class: PageSettings,
    /// In the order of their sheets.
    pub pupils: Vec<Pupil>,
    /// The printed hash of each puzzle of the earlier volumes, batches or weeks.
    pub earlier: Arc<BTreeSet<u64>>,
    /// The last puzzle of the batch before, whose answer the first block prints.
    pub previous: Option<Arc<Entry>>,
}

impl Publication {
    /// Keeps the hashes of the earlier puzzles, unless they are too many.
    pub fn remember(&mut self, earlier: &HashSet<u64>) -> Result<(), String> {
        if earlier.len() > MAX_EARLIER {
            return Err(format!(
                "A bank remembers at most {MAX_EARLIER} earlier puzzles. These were avoided, but \
                 the next volume must be told to avoid them again."
            ));
        }
        self.earlier = Arc::new(earlier.iter().copied().collect());
        Ok(())
    }

    /// Whether some section names its puzzles by their numbers.
    pub fn picks_puzzles(&self) -> bool {
        self.sections.iter().any(|section| !section.puzzles.is_empty())
    }

    /// The same, for a bank whose entries have been moved, added or taken out.
    pub fn following(&self, before: &[Arc<Entry>], after: &[Arc<Entry>]) -> Self {
        let mut publication = self.clone();
        if self.picks_puzzles() {
            let numbers: HashMap<_, usize> = after.iter().map(Arc::as_ptr).zip(1..).collect();
            let moved = |old: usize| numbers.get(&Arc::as_ptr(before.get(old - 1)?)).copied();
            for section in &mut publication.sections {
                section.puzzles = section.puzzles.iter().filter_map(moved).collect();
            }
        }
        publication
    }

    /// The same, after the files that the user chose have been copied beside the bank at this path.
    pub(super) fn copied_beside(&self, bank: &Path) -> Result<Self, disk::Error> {
        let (book, column) = (self.book.copied_beside(bank)?, self.column.copied_beside(bank)?);
        Ok(Self { book, column, class: self.class.copied_beside(bank)?, ..self.clone() })
    }
}
