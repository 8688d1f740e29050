//! Reading and replacing files. A file is replaced whole or not at all.

mod temporary;

pub use temporary::exit_without_temporaries;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use self::temporary::{Listed, temporary_for};

/// What could not be done, to which file, and why.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {}", path.display(), in_words(source))]
pub struct Error {
    verb: &'static str,
    path: PathBuf,
    source: io::Error,
}

impl Error {
    /// Whether one of our own limits on size is the cause, and not one of the system's.
    pub fn is_over_limit(&self) -> bool {
        self.source.kind() == ErrorKind::FileTooLarge && self.source.get_ref().is_some()
    }

    fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |source| Self { verb: "read", path: path.to_owned(), source }
    }

    fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |source| Self { verb: "write", path: path.to_owned(), source }
    }
}

fn in_words(error: &io::Error) -> String {
    match error.kind() {
        _ if error.get_ref().is_some() => return error.to_string(),
        ErrorKind::NotFound => "there is no such file or folder",
        ErrorKind::PermissionDenied => "permission is denied",
        ErrorKind::IsADirectory => "it is a folder",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        _ => return error.to_string(),
    }
    .to_owned()
}

/// The bytes of a file. One of more than `most` bytes is refused unread.
pub fn read(path: &Path, most: usize) -> Result<Vec<u8>, Error> {
    let read = || {
        let file = File::open(path)?;
        if file.metadata()?.len() > most as u64 {
            return Err(too_large(most));
        }
        read_stream(file, most)
    };
    read().map_err(Error::reading(path))
}

/// The bytes of a stream, which may not end.
pub fn read_stream(from: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    from.take(most as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most { Err(too_large(most)) } else { Ok(bytes) }
}

pub fn too_large(most: usize) -> io::Error {
    let limit = match most {
        ..1_000_000 => format!("{} kB", most / 1000),
        _ => format!("{} MB", most / 1_000_000),
    };
    io::Error::new(ErrorKind::FileTooLarge, format!("it is over the limit of {limit}"))
}

/// Makes or replaces a file. On any failure, and after a crash, the old file is still whole.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
) -> Result<(), Error> {
    commit([Staged::write(path, write)?])
}

/// Fails now if `replace` would be refused later, so that no long work is done in vain.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    if is_device(path) {
        return Ok(());
    }
    temporary_for(&link_target(path)).map(drop).map_err(Error::writing(path))
}

/// New contents, safe on the disk beside their file. Dropped uncommitted, they are removed.
#[derive(Debug)]
pub struct Staged {
    path: PathBuf,
    /// `None` for a device or a pipe, which cannot be replaced and has been written to.
    temporary: Option<(TempPath, Listed)>,
}

impl Staged {
    pub fn write(
        path: &Path,
        write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
    ) -> Result<Self, Error> {
        let fill = |file: &File| {
            let mut out = BufWriter::with_capacity(1 << 16, file);
            write(&mut out)?;
            out.flush()
        };
        let stage = || {
            if is_device(path) {
                fill(&File::options().write(true).open(path)?)?;
                return Ok(None);
            }
            let (temporary, listed) = temporary_for(&link_target(path))?;
            fill(temporary.as_file())?;
            temporary.as_file().sync_all()?;
            Ok(Some((temporary.into_temp_path(), listed)))
        };
        Ok(Self { path: path.to_owned(), temporary: stage().map_err(Error::writing(path))? })
    }
}

/// Puts staged files in place. That takes no more room, so a full disk cannot stop it half way.
pub fn commit(staged: impl IntoIterator<Item = Staged>) -> Result<(), Error> {
    let mut folders = Vec::new();
    for Staged { path, temporary } in staged {
        let Some((temporary, _listed)) = temporary else { continue };
        let target = link_target(&path);
        temporary.persist(&target).map_err(|failed| Error::writing(&path)(failed.error))?;
        folders.push(folder_of(&target).to_owned());
    }
    folders.dedup();
    for folder in folders {
        // Not every system can sync a folder, and the new file is in place either way.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> Result<(), Error> {
    fs::rename(from, to).map_err(Error::writing(to))
}

/// `NAME-PART.png` for `NAME.png`.
pub fn with_part(path: &Path, part: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{part}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// The path, then `NAME-2.png`, `NAME-3.png` and so on.
pub fn alternatives(path: &Path) -> impl Iterator<Item = PathBuf> {
    let numbered = (2_usize..).map(|number| with_part(path, &number.to_string()));
    std::iter::once(path.to_owned()).chain(numbered)
}

/// The first of the path's alternatives that names nothing.
pub fn free_name(path: &Path) -> PathBuf {
    alternatives(path).find(|name| name.symlink_metadata().is_err()).expect("they never end")
}

/// Whether both paths lead to one existing file, by whatever links.
pub fn same_file(first: &Path, second: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path| fs::canonicalize(path).ok();
    identity(first).is_some_and(|first| Some(first) == identity(second))
}

fn is_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where a symbolic link leads, whether or not that file exists yet.
fn link_target(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |path: &PathBuf| fs::read_link(path).ok().map(|to| folder_of(path).join(to));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(path: &Path, text: &str) -> Result<(), Error> {
        replace(path, |out| out.write_all(text.as_bytes()))
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("bank.ron");
        put(&path, "old").unwrap();
        let error = replace(&path, |out| {
            out.write_all(&[0; 200_000])?;
            Err(ErrorKind::StorageFull.into())
        });
        assert!(error.unwrap_err().to_string().ends_with("bank.ron: the disk is full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn staged_files_appear_only_when_committed() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["1.png", "2.png"].map(|name| folder.path().join(name));
        let staged = paths.each_ref().map(|path| Staged::write(path, |_| Ok(())).unwrap());
        assert!(!paths.iter().any(|path| path.exists()));
        commit(staged).unwrap();
        assert!(paths.iter().all(|path| path.exists()));
    }

    #[test]
    fn folders_and_read_only_files_are_refused_beforehand() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = |path: &Path| check_writable(path).unwrap_err().to_string();
        assert!(refusal(folder.path()).ends_with("it is a folder"));
        assert!(refusal(&folder.path().join("no/bank.ron")).ends_with("no such file or folder"));
        let path = folder.path().join("bank.ron");
        put(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(refusal(&path).ends_with("it is read-only"));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        put(&link, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        put(&link, "new").unwrap();
        assert!(link.is_symlink() && same_file(&link, &file));
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let error = read_stream(io::repeat(b' '), 2_000_000).unwrap_err();
        assert_eq!(error.to_string(), "it is over the limit of 2 MB");
    }
}
