//! `.sdk` files: lettered headers or sections, and nine rows.

use crate::files::formats::lines::{Line, TextError, after, lines};
use crate::files::formats::reader::Reader;

/// `#DGarden puzzle`, as its letter and its value. A comment such as `#Daily` is none.
fn header(line: &str) -> Option<(char, &str)> {
    let mut letters = line.strip_prefix('#')?.chars();
    let key = letters.next().filter(|&key| "ABCDLSU".contains(key))?;
    Some((key, letters.as_str()))
}

pub fn read(text: &str, reader: &mut Reader) -> Option<Result<(), TextError>> {
    let is_puzzle = |line: &Line| line.text.eq_ignore_ascii_case("[puzzle]");
    let starts_value = |value: &str| {
        let is_word = value.starts_with(char::is_uppercase) && value != value.to_uppercase();
        is_word || value.starts_with(|c: char| c.is_ascii_digit()) || after(value, "http").is_some()
    };
    let top = Vec::from_iter(lines(text).filter(|line| !line.text.is_empty()).take(20));
    let first_row = top.iter().find(|line| line.is_content())?;
    let has_headers = top
        .iter()
        .take_while(|it| !it.is_content())
        .filter_map(|it| header(it.text))
        .any(|it| starts_value(it.1));
    let is_sdk = is_puzzle(first_row) || has_headers && first_row.text.len() == 9;
    if !is_sdk {
        return None;
    }
    // Lines keep their numbers.
    let mut is_kept = true;
    let kept = lines(text).map(|line| match header(line.text) {
        Some(('D', title)) => format!("# {title}\n"),
        Some(('A', author)) => format!("# author: {author}\n"),
        Some(_) => "\n".into(),
        None if line.text.starts_with('[') => {
            is_kept = is_puzzle(&line);
            "\n".into()
        }
        None => format!("{}\n", if is_kept { line.text } else { "" }),
    });
    Some(reader.read_lines(&String::from_iter(kept)))
}
