//! A bank as CSV, with a row for each puzzle: for an editor's spreadsheet, and back.

mod read;
mod write;

pub use read::read;
pub use write::write_csv;

const TITLE: &str = "title";
const KIND: &str = "kind";
const TAGS: &str = "tags";
const TEXT: &str = "text";
const ANSWER: &str = "answer";
const COLUMNS: [&str; 10] =
    ["number", TITLE, KIND, "size", "grade", "score", TAGS, TEXT, ANSWER, "verdict"];

/// Between the rows of an answer. Digits alone would be rounded as one long number.
const ROW_BREAK: &str = " / ";

/// Whether a spreadsheet would take the text for a formula, whatever apostrophes come first.
fn is_like_a_formula(text: &str) -> bool {
    let start = text.trim_start_matches('\'');
    start.starts_with(['\t', '\r']) || start.trim_start().starts_with(['=', '+', '-', '@'])
}

/// An apostrophe makes a spreadsheet keep what follows as text.
fn escaped(text: &str) -> String {
    if is_like_a_formula(text) { format!("'{text}") } else { text.into() }
}

fn unescaped(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| is_like_a_formula(text)).unwrap_or(field)
}
