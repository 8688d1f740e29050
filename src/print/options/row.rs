//! The usual kinds of row, and how each reads its text.

use std::str::FromStr;

use super::{Forms, PageOption, UsedIn, Values};

/// What most rows have in common. Each replaces the rest.
pub const USUAL: PageOption = PageOption {
    key: "",
    flag: "",
    label: "",
    help: "",
    default: "",
    values: Values::Text("TEXT"),
    forms: Forms::All,
    used_in: UsedIn::Print,
    get: |_| String::new(),
    set: |_, _| Ok(()),
};

/// The row of a field of `Style` that prints and parses as itself.
macro_rules! plain {
    ($field:ident) => {
        PageOption {
            key: stringify!($field),
            flag: stringify!($field),
            get: |style| style.$field.to_string(),
            set: |style, text| parsed(text).map(|value| style.$field = value),
            ..USUAL
        }
    };
}

/// The row of an optional field, for which an empty text stands for none.
macro_rules! optional {
    ($field:ident) => {
        PageOption {
            key: stringify!($field),
            flag: stringify!($field),
            get: |style| style.$field.as_ref().map(ToString::to_string).unwrap_or_default(),
            set: |style, text| {
                let value = (!text.trim().is_empty()).then(|| parsed(text)).transpose();
                value.map(|value| style.$field = value)
            },
            ..USUAL
        }
    };
}

/// The row of a field of prose.
macro_rules! prose {
    ($field:ident) => {
        PageOption {
            values: Values::Prose,
            set: |style, text| match text.len() {
                ..=MOST_TEXT_BYTES => parsed(text).map(|value| style.$field = value),
                _ => Err(format!("a text may have {} kB", MOST_TEXT_BYTES / 1000)),
            },
            ..plain!($field)
        }
    };
}

/// The row of a field that is one of some values, each with a key.
macro_rules! keyed {
    ($field:ident, $all:expr, $name:expr) => {
        PageOption {
            key: stringify!($field),
            flag: stringify!($field),
            values: Values::Choice(|| $all.map(|value| (value.key(), $name(value))).into()),
            get: |style| style.$field.key().into(),
            set: |style, text| {
                among($all, |value| value.key(), text).map(|value| style.$field = value)
            },
            ..USUAL
        }
    };
}

pub fn parsed<T: FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

pub fn up_to(most: usize, text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|&number| number <= most).ok_or(format!("give a number up to {most}"))
}

pub fn among<T: Copy, const N: usize>(
    all: [T; N],
    key: fn(T) -> &'static str,
    text: &str,
) -> Result<T, String> {
    let found = all.into_iter().find(|&value| key(value).eq_ignore_ascii_case(text));
    found.ok_or_else(|| format!("give one of {}", all.map(key).join(", ")))
}

pub(super) use {keyed, optional, plain, prose};
