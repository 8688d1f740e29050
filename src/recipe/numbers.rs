//! Lists of numbers as people type them: `3, 14, 15` or `0..5`.

use crate::text::words::excerpt;

const MOST: usize = 200;

/// The numbers, in the order given. Both ends of a range are included.
pub fn parse(typed: &str) -> Result<Vec<i128>, String> {
    let typed = typed.replace(['−', '–'], "-").replace('…', "..");
    let items = typed.split(|c: char| c.is_whitespace() || ",;/".contains(c));
    let mut numbers = Vec::new();
    for item in items.filter(|item| !["", "and", "or"].contains(item)) {
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        let whole = |text: &str| {
            text.parse::<i128>().ok().filter(|it| it.unsigned_abs() <= u64::MAX.into())
        };
        let range = whole(first).zip(whole(last)).filter(|(first, last)| first <= last);
        let (first, last) = range.ok_or_else(|| {
            format!("{} is not a whole number, or a rising range such as 1..6", excerpt(item))
        })?;
        numbers.extend((first..=last).take(MOST + 1));
        if numbers.len() > MOST {
            return Err(format!("a list holds at most {MOST} numbers"));
        }
    }
    Ok(numbers)
}
