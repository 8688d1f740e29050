//! A book, a column or a class set as its bank keeps it, and the design of the one that follows.

use std::collections::BTreeMap;

use super::options::PageOption;
use super::{Attachment, Chapters, CoverArt, DocumentKind, Style, options};
use crate::files::{Bank, PageSettings, Publication, Pupil};

/// With a variant's key after it, the setting that holds the publisher's name for that variant.
const NAME_OF: &str = "name_of_";

impl Publication {
    /// What it was made as. Of several forms, the first of these.
    pub fn form(&self) -> Option<DocumentKind> {
        [DocumentKind::Book, DocumentKind::Newspaper, DocumentKind::ClassSet]
            .into_iter()
            .find(|&it| self.design(it).is_some())
    }

    /// `None` for a form that no bank keeps, or that this one has not been given.
    pub fn design(&self, kind: DocumentKind) -> Option<&PageSettings> {
        match kind {
            DocumentKind::Book if !(self.book.is_empty() && self.sections.is_empty()) => {
                Some(&self.book)
            }
            DocumentKind::Newspaper if !self.column.is_empty() => Some(&self.column),
            DocumentKind::ClassSet if !(self.class.is_empty() && self.pupils.is_empty()) => {
                Some(&self.class)
            }
            _ => None,
        }
    }
}

impl Style {
    /// The bank's publication with this as its design of that form, if it keeps one.
    pub fn saved_in(&self, bank: &Bank) -> Publication {
        let (design, publication) = (self.design(bank), bank.publication.clone());
        match self.kind {
            DocumentKind::Book => {
                Publication { book: design, sections: self.sections.clone(), ..publication }
            }
            DocumentKind::Newspaper => Publication { column: design, ..publication },
            DocumentKind::ClassSet => {
                Publication { class: design, pupils: self.pupils_to_keep(bank), ..publication }
            }
            _ => publication,
        }
    }

    /// Texts are kept whole, fonts and pictures by name, and the title only if it is not the bank's.
    fn design(&self, bank: &Bank) -> PageSettings {
        let mut design = PageSettings::default();
        let values = options::saved(self.kind).map(|it| (it.key.to_owned(), (it.get)(self)));
        let names = self.names.iter().map(|(of, name)| (format!("{NAME_OF}{of}"), name.clone()));
        for (key, value) in values.chain(names) {
            if !value.is_empty() && (key != options::TITLE.key || value != bank.title) {
                design.texts.insert(key, value);
            }
        }
        let shown = self.picture_addresses();
        for (what, file) in &self.book_files {
            if !matches!(what, Attachment::Picture(address) if !shown.contains(address)) {
                design.files.insert(what.key(), file.clone());
            }
        }
        design
    }

    /// A register's groups are kept only once they have chosen some puzzles.
    fn pupils_to_keep(&self, bank: &Bank) -> Vec<Pupil> {
        let mut puzzles = bank.entries.iter().filter_map(|entry| entry.understood().ok());
        let has_groups = puzzles.any(|(_, notes)| notes.group.is_some())
            || bank.publication.pupils.iter().any(|pupil| !pupil.group.is_empty());
        if has_groups {
            return self.pupils.clone();
        }
        self.pupils.iter().map(|pupil| Pupil::named(&pupil.name)).collect()
    }

    /// The bank's design of this form, as far as its settings can be followed, and what is wrong with
    /// the others. No file is read yet.
    pub fn of_saved(kind: DocumentKind, bank: &Bank) -> (Self, Vec<(String, String)>) {
        let mut style = Self { title: bank.title.clone(), ..Self::new(kind) };
        let Some(design) = bank.publication.design(kind) else { return (style, Vec::new()) };
        if kind == DocumentKind::Book {
            style.sections.clone_from(&bank.publication.sections);
        } else if kind == DocumentKind::ClassSet {
            style.pupils.clone_from(&bank.publication.pupils);
        }
        let has = |option: PageOption| design.texts.contains_key(option.key);
        if !has(options::CHAPTERS) && !has(options::PRINTER) && style.sections.is_empty() {
            // A book from before there were sections keeps its numbers and its cover.
            (style.chapters, style.cover_art) = (Chapters::Runs, CoverArt::Band);
        }
        for (key, file) in &design.files {
            style.book_files.extend(Attachment::named_by(key).map(|what| (what, file.clone())));
        }
        let faults = style.apply_settings(design.texts.clone());
        (style, faults)
    }

    /// Gives the key of each setting that cannot be followed, and why.
    fn apply_settings(&mut self, mut texts: BTreeMap<String, String>) -> Vec<(String, String)> {
        let mut faults = Vec::new();
        for option in options::saved(self.kind) {
            if let Some(text) = texts.remove(option.key)
                && let Err(why) = (option.set)(self, &text)
            {
                faults.push((option.key.into(), why));
            }
        }
        for (key, name) in texts {
            if let Some(variant) = key.strip_prefix(NAME_OF).and_then(|it| it.parse().ok()) {
                self.names.insert(variant, name);
            } else {
                faults.push((key, "there is no such setting".into()));
            }
        }
        faults
    }

    /// Makes the design of this bank that of the volume, the dailies or the week that follows it.
    pub fn advance_past(&mut self, bank: &Bank) {
        if self.kind == DocumentKind::Newspaper {
            self.first_number =
                (self.first_number + bank.entries.len()).min(Self::LAST_FIRST_NUMBER);
        }
        if self.kind != DocumentKind::Book {
            return;
        }
        self.isbn = None;
        match with_next_volume(&self.title).filter(|_| self.volume == 0) {
            Some(title) => self.title = title,
            None => self.volume = (self.volume.max(1) + 1).min(Self::LAST_VOLUME),
        }
    }
}

/// A title that ends as "Volume 1" does, with the next number. "Sudoku 2027" has none.
fn with_next_volume(title: &str) -> Option<String> {
    const WORDS: [&str; 9] =
        ["volume", "vol", "volumen", "book", "part", "no", "band", "tome", "tomo"];
    let start = title.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    let number: u16 = title[start.len()..].trim_end().parse().ok()?;
    let word = start.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?;
    WORDS.contains(&&*word.to_lowercase()).then(|| format!("{start}{}", u32::from(number) + 1))
}
