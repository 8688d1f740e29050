//! A book's settings as its bank keeps them: texts whole, and fonts and pictures by name.

use std::str::FromStr;

use super::{Attachment, DocumentKind, PrintedRules, Stock, Style, Theme, check_isbn};
use crate::engine::Notation;
use crate::files::BookSettings;
use crate::genres;
use crate::text::{Language, Translation};

type Field = (&'static str, fn(&Style) -> String, fn(&mut Style, &str) -> Result<(), String>);

/// A field that prints and parses as itself.
macro_rules! plain {
    ($name:ident) => {
        (
            stringify!($name),
            |it| it.$name.to_string(),
            |it, text| parsed(text).map(|value| it.$name = value),
        )
    };
}

/// One of some values, by its key.
macro_rules! keyed {
    ($name:ident, $all:expr) => {
        (
            stringify!($name),
            |it| it.$name.key().into(),
            |it, text| among($all, |it| it.key(), text).map(|value| it.$name = value),
        )
    };
}

/// In the order in which they are applied.
const FIELDS: &[Field] = &[
    plain!(title),
    plain!(subtitle),
    plain!(author),
    plain!(year),
    plain!(publisher),
    ("isbn", |it| it.isbn.clone(), |it, text| check_isbn(text).map(|isbn| it.isbn = isbn)),
    plain!(paper),
    (
        "per_page",
        |it| it.per_page.map(|it| it.count().to_string()).unwrap_or_default(),
        |it, text| parsed(text).map(|value| it.per_page = Some(value)),
    ),
    plain!(large_print),
    plain!(grades),
    plain!(page_numbers),
    plain!(answers),
    plain!(qr_codes),
    (
        "hints",
        |it| it.hints.to_string(),
        |it, text| up_to(Style::MOST_HINTS, text).map(|value| it.hints = value),
    ),
    (
        "first_number",
        |it| it.first_number.to_string(),
        |it, text| up_to(Style::LAST_FIRST_NUMBER, text).map(|value| it.first_number = value),
    ),
    keyed!(rules, PrintedRules::ALL),
    keyed!(notation, Notation::ALL),
    keyed!(theme, Theme::ALL),
    keyed!(stock, Stock::ALL),
    (
        "language",
        |it| it.language.base().key.into(),
        |it, text| {
            among(Translation::ALL, |it| it.key, text).map(|base| it.language = Language::of(base))
        },
    ),
    (
        "wording",
        |it| it.language.own().into(),
        |it, text| Language::new(it.language.base(), text).map(|value| it.language = value),
    ),
    plain!(front_matter),
    plain!(back_matter),
    plain!(blurb),
];

/// Before the key of a genre.
const NAME_OF: &str = "name_of_";

fn parsed<T: FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn up_to(most: usize, text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|&number| number <= most).ok_or(format!("give a number up to {most}"))
}

fn among<T: Copy, const N: usize>(
    all: [T; N],
    key: fn(T) -> &'static str,
    text: &str,
) -> Result<T, String> {
    all.into_iter()
        .find(|&it| key(it) == text)
        .ok_or_else(|| format!("give one of {}", all.map(key).join(", ")))
}

impl Style {
    /// The title is left out where it is the bank's.
    pub fn saved(&self, bank_title: &str) -> BookSettings {
        let fields = FIELDS.iter().map(|(key, get, _)| (key.to_string(), get(self)));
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
        for &(key, _, set) in FIELDS {
            faults.extend(
                left.remove(key)
                    .and_then(|text| set(&mut style, &text).err())
                    .map(|why| (key.into(), why)),
            );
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
