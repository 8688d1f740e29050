//! Autosaves. Each studio has a folder of its own, and holds a lock in it while it runs. The system
//! frees the lock when the process ends, however it ends, and that marks the work as abandoned.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::origin::Origin;
use crate::files::{self, Bank, Opened, Syntax, disk};
use crate::text::words;

const RECOVERY: &str = "recovery";
const BANK: &str = "bank.json";
const ORIGIN: &str = "origin.json";

/// A folder whose lock we hold. Dropping it leaves its work to be recovered.
pub struct Slot {
    folder: PathBuf,
    lock: File,
}

impl Slot {
    pub fn create(state: &Path) -> io::Result<Self> {
        fs::create_dir_all(state.join(RECOVERY))?;
        let folder = tempfile::Builder::new().prefix("work-").tempdir_in(state.join(RECOVERY))?;
        Self::claim(folder.keep())
    }

    fn claim(folder: PathBuf) -> io::Result<Self> {
        let lock =
            File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            // On a disk with no locks, an autosave is still better than none.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { folder, lock }),
        }
    }

    pub fn write(&self, bank: &Bank, origin: &Origin) -> Result<(), disk::Error> {
        // Somebody may have tidied it away. If it cannot be made, the writing says so.
        let _ = fs::create_dir_all(&self.folder);
        let origin = serde_json::to_vec(origin).unwrap_or_default();
        let write_bank =
            |out: &mut (dyn io::Write + Send)| files::write_bank(bank, Syntax::Json, out);
        disk::commit([
            disk::Staged::write(&self.folder.join(ORIGIN), |out| out.write_all(&origin))?,
            disk::Staged::write(&self.folder.join(BANK), write_bank)?,
        ])
    }

    /// What cannot be removed is offered again, which loses nothing.
    pub fn discard(self) {
        let _ = fs::remove_file(self.folder.join(BANK));
        drop(self.lock);
        let _ = fs::remove_dir_all(self.folder);
    }
}

/// Work that a studio left unsaved.
pub struct Abandoned {
    pub slot: Slot,
    pub origin: Origin,
    age: Duration,
}

impl Abandoned {
    /// The newest first. While one is held, no other studio finds it.
    pub fn find(state: &Path) -> Vec<Self> {
        let folders = fs::read_dir(state.join(RECOVERY)).into_iter().flatten().flatten();
        let mut found: Vec<Self> = folders.filter_map(|folder| Self::at(folder.path())).collect();
        found.sort_by_key(|work| work.age);
        found
    }

    fn at(folder: PathBuf) -> Option<Self> {
        // The bank is written after the lock is taken, so a folder without one is not touched.
        let written = fs::metadata(folder.join(BANK)).ok()?.modified().ok()?;
        let origin = fs::read(folder.join(ORIGIN)).unwrap_or_default();
        Some(Self {
            slot: Slot::claim(folder).ok()?,
            origin: serde_json::from_slice(&origin).unwrap_or_default(),
            age: SystemTime::now().duration_since(written).unwrap_or_default(),
        })
    }

    pub fn open(&self) -> Result<Opened, String> {
        files::open(&self.slot.folder.join(BANK)).map_err(|why| why.to_string())
    }

    /// "3 hours ago".
    pub fn when(&self) -> String {
        let units = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
        let whole = units.map(|(seconds, unit)| ((self.age.as_secs() / seconds) as usize, unit));
        match whole.into_iter().find(|&(count, _)| count > 0) {
            Some((count, unit)) => format!("{} ago", words::count(count, unit)),
            None => "a moment ago".into(),
        }
    }
}
