//! Lists of numbers as people type them: `3, 14, 15` or `0..5`.

use crate::engine::Alphabet;
use crate::files::formats::digits_in;
use crate::text::words::excerpt;

const MOST: usize = 200;

/// The digits of a board. Each item is read as a file's `digits:` is, so `0-3` is a range too.
pub fn digits(typed: &str) -> Result<Vec<i128>, String> {
    let digits =
        list(typed, |item| Some(digits_in(item).ok()?.into_iter().map(i128::from).collect()))?;
    if !digits.is_empty() {
        Alphabet::listed(&digits, digits.len()).map_err(|why| why.to_string())?;
    }
    Ok(digits)
}

/// Targets, which may be far larger than any digit.
pub fn targets(typed: &str) -> Result<Vec<i128>, String> {
    let whole =
        |text: &str| text.parse::<i128>().ok().filter(|it| it.unsigned_abs() <= u64::MAX.into());
    list(typed, |item| {
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        Some((whole(first)?..=whole(last)?).take(MOST + 1).collect())
    })
}

/// The numbers of each item, in the order given. Both ends of a range are included.
fn list(typed: &str, read_item: impl Fn(&str) -> Option<Vec<i128>>) -> Result<Vec<i128>, String> {
    let typed = typed.replace(['−', '–'], "-").replace('…', "..").replace(" to ", "..");
    let items = typed.split(|c: char| c.is_whitespace() || ",;/".contains(c));
    let mut numbers = Vec::new();
    for item in items.filter(|item| !["", "and", "or"].contains(item)) {
        let Some(read) = read_item(item).filter(|read| !read.is_empty()) else {
            let item = excerpt(item);
            return Err(format!("{item} is not a whole number, or a rising range such as 1..6"));
        };
        numbers.extend(read);
        if numbers.len() > MOST {
            return Err(format!("a list holds at most {MOST} numbers"));
        }
    }
    Ok(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_typed_as_in_a_file() {
        for typed in ["0-3", "0–3", "0..3", "0 to 3", "0-2, 3", "0, 1, 2 and 3"] {
            assert_eq!(digits(typed), Ok(vec![0, 1, 2, 3]), "{typed}");
        }
        assert_eq!(digits("-3--1"), Ok(vec![-3, -2, -1]));
        assert!(digits("3-0").unwrap_err().contains("rising range"));
        assert_eq!(targets("3, 199..200"), Ok(vec![3, 199, 200]));
    }
}
