//! Divides a list into its entries, even where brackets or quotation marks are broken.

use std::ops::Range;

use super::scan::{Scanner, SyntaxError};
use crate::files::limits::{MAX_ENTRY_BYTES, SizeLimit};

/// Each broken entry costs a search, so there is a limit to them.
const MOST_BROKEN: usize = 100;

/// Moves past a list in square brackets, or past entries in a row to the end of the text.
/// A list that is cut short ends in a broken entry, which may be empty.
pub fn entries(scanner: &mut Scanner) -> Result<Vec<Range<usize>>, SyntaxError> {
    let is_bracketed = scanner.eat(b'[');
    let (mut spans, mut limit, mut broken) = (Vec::new(), SizeLimit::default(), 0);
    while !(if is_bracketed { scanner.eat(b']') } else { scanner.peek().is_none() }) {
        let start = *scanner;
        limit.add(0).map_err(|why| scanner.error(why))?;
        match whole_entry(scanner) {
            Ok(span) => spans.push(span),
            Err(error) => {
                broken += 1;
                let span = broken_entry(start, scanner);
                if broken > MOST_BROKEN || span.len() > MAX_ENTRY_BYTES {
                    return Err(error);
                }
                spans.push(span);
                if scanner.peek().is_none() {
                    break;
                }
            }
        }
    }
    Ok(spans)
}

/// An entry counts as whole only if another follows, or the list's end. A stray bracket would
/// otherwise cut fields from it, and one of those might be a rule.
fn whole_entry(scanner: &mut Scanner) -> Result<Range<usize>, SyntaxError> {
    let span = scanner.value()?;
    let has_comma = scanner.eat(b',');
    let mut next = *scanner;
    let is_followed_well = matches!(next.peek(), None | Some(b']'))
        || next.enter().is_some()
        || (has_comma && next.value().is_ok() && matches!(next.peek(), Some(b',' | b']')));
    if is_followed_well { Ok(span) } else { Err(scanner.error("expected another puzzle, or ]")) }
}

/// From `start` to the next record that opens as an entry does, or to the end of the bank.
fn broken_entry(start: Scanner, scanner: &mut Scanner) -> Range<usize> {
    let text = start.text;
    let usual_key = first_key(start);
    let reach = text.floor_char_boundary(start.at + MAX_ENTRY_BYTES);
    let mut openers = text[start.at..reach].match_indices(['(', '{']).map(|(at, _)| start.at + at);
    let mut inside = start;
    let has_own_bracket = inside.enter().is_some() && openers.next().is_some();
    let next = openers.find(|&at| {
        // A short view, so that a comment that is never closed is not searched again and again.
        let key = first_key(Scanner::new(&text[at..text.floor_char_boundary(at + 100)]));
        key == Some("kind") || (key.is_some() && key == usual_key)
    });
    scanner.at = next.unwrap_or(text.len());
    let mut raw = text[start.at..scanner.at].trim_end();
    if next.is_none() && has_own_bracket {
        // The last entry gives back the brackets that close the list and the bank.
        let list = raw.strip_suffix([')', '}']).map(|rest| rest.trim_end().trim_end_matches(','));
        raw = list.and_then(|list| list.strip_suffix(']')).unwrap_or(raw).trim_end();
    }
    start.at..start.at + raw.trim_end_matches(',').len()
}

fn first_key(mut scanner: Scanner<'_>) -> Option<&str> {
    scanner.enter()?;
    scanner.key().ok()
}
