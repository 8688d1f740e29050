//! A book's settings as its bank keeps them: texts whole, and fonts and pictures by name.

use super::options;
use super::{Attachment, DocumentKind, Style};
use crate::files::BookSettings;
use crate::genres;
use crate::text::Language;

type Field = (&'static str, fn(&Style) -> String, fn(&mut Style, &str) -> Result<(), String>);

/// The texts that the user gives as files, and that a book keeps whole.
const FILE_TEXTS: [Field; 3] = [
    (
        "wording",
        |style| style.language.own().into(),
        |style, text| Language::new(style.language.base(), text).map(|own| style.language = own),
    ),
    (
        "front_matter",
        |style| style.front_matter.clone(),
        |style, text| {
            style.front_matter = text.into();
            Ok(())
        },
    ),
    (
        "back_matter",
        |style| style.back_matter.clone(),
        |style, text| {
            style.back_matter = text.into();
            Ok(())
        },
    ),
];

/// Before the key of a genre.
const NAME_OF: &str = "name_of_";

fn fields() -> impl Iterator<Item = Field> {
    let saved = options::ALL.iter().filter(|option| option.is_saved());
    saved.map(|option| (option.key, option.get, option.set)).chain(FILE_TEXTS)
}

impl Style {
    /// The title is left out where it is the bank's.
    pub fn saved(&self, bank_title: &str) -> BookSettings {
        let fields = fields().map(|(key, get, _)| (key.to_string(), get(self)));
        let names =
            self.names.iter().map(|(kind, name)| (format!("{NAME_OF}{}", kind.key), name.clone()));
        let texts = fields
            .chain(names)
            .filter(|(key, value)| !value.is_empty() && (key != "title" || value != bank_title));
        let files = self.book_files.iter().map(|(what, file)| (what.key().into(), file.clone()));
        BookSettings { texts: texts.collect(), files: files.collect() }
    }

    /// The book, as far as its settings can be followed, and what is wrong with the others. No
    /// file is read yet.
    pub fn of_book(settings: &BookSettings, bank_title: &str) -> (Self, Vec<(String, String)>) {
        let mut style = Self { title: bank_title.into(), ..Self::new(DocumentKind::Book) };
        let (mut left, mut faults) = (settings.texts.clone(), Vec::new());
        for what in Attachment::NAMED {
            style
                .book_files
                .extend(settings.files.get(what.key()).map(|file| (what, file.clone())));
        }
        for (key, _, set) in fields() {
            if let Some(Err(why)) = left.remove(key).map(|text| set(&mut style, &text)) {
                faults.push((key.into(), why));
            }
        }
        for (key, name) in left {
            match key.strip_prefix(NAME_OF).and_then(genres::by_key) {
                Some(kind) => drop(style.names.insert(kind, name)),
                None => faults.push((key, "there is no such setting".into())),
            }
        }
        (style, faults)
    }
}
