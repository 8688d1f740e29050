//! Finds puzzles by the words that are noted of them.

use crate::files::Entry;
use crate::text::words::sides;

/// The typed words, in lower case.
pub struct Search(Vec<String>);

impl Search {
    pub fn new(typed: &str) -> Self {
        Self(typed.to_lowercase().split_whitespace().map(String::from).collect())
    }

    /// The row whose number is all that was typed.
    pub fn numbered_row(&self) -> Option<usize> {
        let [word] = &self.0[..] else { return None };
        number(word)?.checked_sub(1)
    }

    /// Whether each word is the entry's number or size, or is part of what is noted of it. After `#`, a word
    /// is a number or a whole tag.
    pub fn finds(&self, row: usize, entry: &Entry) -> bool {
        if self.0.is_empty() {
            return true;
        }
        let (mut text, mut tags) = (String::new(), Vec::new());
        if let Entry::Puzzle(puzzle, notes) = entry {
            let noted = [&notes.title, &notes.author, &notes.source, &notes.id, &notes.note];
            let noted = noted.into_iter().flatten().chain(&notes.tags).map(String::as_str);
            text = Vec::from_iter(noted.chain([puzzle.genre().name])).join("\n").to_lowercase();
            tags.extend(notes.tags.iter().map(|tag| tag.to_lowercase()));
        }
        self.0.iter().all(|word| match word.strip_prefix('#') {
            _ if number(word) == Some(row + 1) => true,
            _ if entry.puzzle().is_some_and(|it| word.replace('x', "×") == sides(it.size())) => {
                true
            }
            Some(tag) => tags.iter().any(|own| own == tag),
            None => text.contains(word),
        })
    }
}

fn number(word: &str) -> Option<usize> {
    word.trim_start_matches('#').parse().ok()
}
