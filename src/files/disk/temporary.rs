//! Temporary files, which are removed even if the program is ended in the middle of a save.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use super::folder_of;

/// The temporary files that exist now.
fn temporaries() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static TEMPORARIES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    TEMPORARIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A path that is among the `temporaries` until this is dropped.
#[derive(Debug)]
pub struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        temporaries().remove(&self.0);
    }
}

/// Ends the program from any thread. That runs no destructor, so the files are removed here, and
/// the lock is held to the end so that no other thread makes one more.
pub fn exit_without_temporaries(code: i32) -> ! {
    let all = temporaries();
    for path in all.iter() {
        let _ = fs::remove_file(path);
    }
    std::process::exit(code)
}

/// An empty file beside the target, with the permissions that the target has or would be given.
pub fn temporary_for(target: &Path) -> io::Result<(NamedTempFile, Listed)> {
    let old = match fs::metadata(target) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let mut builder = tempfile::Builder::new();
    let create = |path: &Path| File::create_new(path);
    let mut all = temporaries();
    let temporary =
        builder.prefix(".cagewright-").suffix(".tmp").make_in(folder_of(target), create)?;
    all.insert(temporary.path().to_owned());
    drop(all);
    let listed = Listed(temporary.path().to_owned());
    if let Some(old) = old {
        inherit(temporary.as_file(), &old);
    }
    Ok((temporary, listed))
}

/// Copies the owner and the permissions, as far as we may: only root can give a file away, and
/// some disks have no permissions.
fn inherit(new: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    let _ = new.set_permissions(old.permissions());
}
