//! Labels for things that are counted by letter.

/// "a" to "z" for 0 to 25, then "aa", "ab" and so on.
pub fn letters(index: usize) -> String {
    let start = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{start}{}", char::from(b'a' + (index % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_go_on_past_the_alphabet() {
        assert_eq!([0, 25, 26, 701, 702].map(letters), ["a", "z", "aa", "zz", "aaa"]);
    }
}
