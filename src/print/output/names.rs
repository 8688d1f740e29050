//! The names of the files that a document becomes, and of those that an earlier export has left.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::Format;
use crate::files::disk::{self, with_part};
use crate::print::Document;
use crate::text::words::count;

const ANSWER: &str = "answer";

impl Document {
    pub(super) fn is_one_file(&self, format: Format) -> bool {
        format == Format::Html || (format == Format::Pdf && !self.style().names_by_puzzle)
    }

    /// Where the cover of the book at this path goes, unless the user names a place.
    pub fn cover_file(path: &Path) -> PathBuf {
        with_part(path, "cover").with_extension("pdf")
    }

    /// The lesson and the page to play that go with the class set at this path.
    pub fn companions(&self, path: &Path) -> Vec<(PathBuf, Format, &Self)> {
        let lesson = self.lesson().map(|it| ("lesson", Format::Pdf, &**it));
        let play_page = self.play_page().map(|it| ("play", Format::Html, it));
        let placed = |(part, format, document): (&str, Format, _)| {
            (with_part(path, part).with_extension(format.ending()), format, document)
        };
        lesson.into_iter().chain(play_page).map(placed).collect()
    }

    /// The files that `write` makes of the pages.
    pub fn files(&self, path: &Path, format: Format) -> Vec<PathBuf> {
        if self.is_one_file(format) {
            return vec![path.to_owned()];
        }
        let by_puzzle = self.style().names_by_puzzle;
        let name = |(page, alone): (usize, Option<(String, bool)>)| match alone {
            Some((name, false)) if by_puzzle => with_part(path, &name),
            Some((name, true)) if by_puzzle => with_part(path, &format!("{name}-{ANSWER}")),
            _ if self.pages() == 1 => path.to_owned(),
            _ => numbered(path, page),
        };
        self.shown_alone().into_iter().enumerate().map(name).collect()
    }

    /// Files that this export does not write, but that would pass for part of it.
    pub(super) fn stale_files(&self, path: &Path, format: Format) -> Vec<PathBuf> {
        if self.is_one_file(format) {
            return Vec::new();
        }
        let written = self.files(path, format);
        let mut suspects = written.clone();
        // Files that are named by puzzle are meant to gather over several exports.
        if !self.style().names_by_puzzle {
            let first_spare = if self.pages() == 1 { 0 } else { self.pages() };
            let spare_pages = (first_spare..).map(|page| numbered(path, page));
            suspects.extend(spare_pages.take_while(|page| page.is_file()));
        }
        let answers = Vec::from_iter(suspects.iter().map(|file| with_part(file, ANSWER)));
        suspects.extend(answers);
        if !self.style().names_by_puzzle {
            suspects.push(path.to_owned());
        }
        let written = HashSet::<&PathBuf>::from_iter(&written);
        suspects.retain(|file| !written.contains(file) && file.is_file());
        suspects
    }
}

/// Gives each file the further ending `.old`. They are not deleted, as they may not be ours.
pub fn set_aside(files: &[PathBuf]) -> Result<Option<String>, disk::Error> {
    for file in files {
        disk::rename(file, &disk::free_name(&file.with_added_extension("old")))?;
    }
    Ok((!files.is_empty()).then(|| {
        let (some, names) = (count(files.len(), "file"), name_files(files));
        format!("Set aside {some} of an earlier export, with the ending .old: {names}.")
    }))
}

/// `NAME-001.png` for page 0.
fn numbered(path: &Path, page: usize) -> PathBuf {
    with_part(path, &format!("{:03}", page + 1))
}

/// "a-001.png … a-030.png".
pub fn name_files(files: &[PathBuf]) -> String {
    match files {
        [first, .., last] => format!(
            "{} … {}",
            first.display(),
            Path::new(last.file_name().unwrap_or_default()).display()
        ),
        _ => files.iter().map(|only| only.display().to_string()).collect(),
    }
}
