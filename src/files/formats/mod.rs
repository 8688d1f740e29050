//! Every format but our own banks, in one ordered list.

pub mod account;
mod blocks;
mod cages;
mod cell_names;
mod choices;
pub mod class_list;
mod collection;
mod columns;
mod doppelblock;
mod found;
mod heading;
mod json;
mod json_fields;
mod keyed;
mod lines;
pub mod links;
mod prose;
mod reader;
mod reading;
pub mod recipe_table;
mod remarks;
mod role;
pub mod rows;
mod rule_words;
pub mod sheet;
mod sketch;
mod stated_rules;
mod sudoku;
mod tatham;
#[cfg(test)]
mod tests;
mod unsupported;
mod walls;
mod warnings;
mod wrapped;
mod writer;

pub use choices::{Choices, Source};
pub use heading::digits_in;
pub use sketch::grid_of;
pub use writer::TextFormat;

use std::sync::Arc;

use self::heading::Heading;
use self::reader::{Format, Reader};
use self::writer::{Enclosed, Unwritable};
use super::limits::{MAX_LINES, MAX_TEXT_BYTES};
use super::{Bank, Entry, Notes, Opened, ReadError, disk};
use crate::engine::{Further, Grid, Puzzle, in_order};
use crate::genres;
use crate::text::words;

/// The first that recognises a text reads it, and the first that can hold a puzzle writes it.
const FORMATS: &[Format] = &[
    unsupported::FORMAT,
    tatham::SAVE,
    sudoku::SDK,
    sudoku::OPEN_SUDOKU,
    links::PUZZ_LINK_FILE,
    json::FORMAT,
    tatham::KEEN,
    tatham::SOLO,
    tatham::TOWERS,
    tatham::UNEQUAL,
    links::PUZZ_LINK,
    links::SUDOKU_PAD,
    links::F_PUZZLES,
    cages::KILLER_STRING,
    keyed::FORMAT,
    sudoku::LINE,
    sudoku::PENCIL_MARKS,
    blocks::CAGE_TABLE,
    blocks::CAGE_LIST,
    blocks::LABEL_MAP,
    doppelblock::FORMAT,
    blocks::GRIDS,
];

/// What a text can be said to be, by the name that `--from` takes.
pub fn sources() -> impl Iterator<Item = (&'static str, Source)> {
    let genres = genres::BASES.iter().map(|&kind| (kind.key, Source::Genre(kind)));
    genres.chain(FORMATS.iter().flat_map(|it| it.name).map(|name| (name, Source::Format(name))))
}

/// The text is decoded, and its lines end in `\n`.
pub fn read(text: &str, choices: impl Into<Choices>) -> Result<Opened, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError(format!("{} for text forms", disk::too_large(MAX_TEXT_BYTES))));
    }
    let text = lines::plain(text);
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(ReadError(format!("it is over the limit of {MAX_LINES} lines for text forms")));
    } else if text.trim().is_empty() {
        return Err(ReadError("it is empty".into()));
    }
    // In a table with a puzzle in each row, a title may have line breaks.
    let header = lines::content(&text).next().and_then(columns::Columns::of);
    let rows =
        header.filter(|it| it.names_a_puzzle()).and_then(|_| sheet::with_whole_rows(&text).ok());
    let text = rows.map_or(text, Into::into);
    let mut reader = Reader::new(FORMATS, choices.into());
    reader.read_file(&text)?;
    if reader.found.is_empty() {
        return Err(unsupported::why_unread(&text, reader.found.choices.source).into());
    }
    reader.found.finish()
}

/// A finished puzzle, with no line break at its end, or why the format cannot hold it. No answer
/// goes with it.
pub fn write(puzzle: &Puzzle, notes: &Notes, to: TextFormat) -> Result<String, String> {
    let written = write_board(puzzle, Enclosed { notes, answer: None }, to)?;
    let title = notes.title.iter().flat_map(|title| title.split_whitespace());
    let title = words::printable(&words::joined(title, " "));
    if to != TextFormat::Text || title.is_empty() {
        return Ok(written);
    }
    // Only a heading tells the reader that a title such as "Kropki" states no rule.
    let is_bare_line = written.lines().count() == 1;
    if is_bare_line && !rule_words::named_rules(&title).is_empty() {
        return Ok(format!("# {title}\n{}\n{written}", Heading::of(puzzle)));
    }
    Ok(format!("# {title}\n{written}"))
}

/// A link to play. A site that cannot check the clues itself is given the answer, if there is one.
pub fn link(
    puzzle: &Puzzle,
    notes: &Notes,
    answer: Option<&Grid>,
    to: TextFormat,
) -> Result<String, String> {
    write_board(puzzle, Enclosed { notes, answer }, to)
}

fn write_board(puzzle: &Puzzle, enclosed: Enclosed, to: TextFormat) -> Result<String, String> {
    if !puzzle.missing_parts().is_empty() {
        return Err(words::joined(puzzle.missing_parts(), " "));
    }
    let types = puzzle.clue_types();
    let mut written = Err(why_unheld(puzzle, to));
    for format in
        FORMATS.iter().filter(|format| types.iter().all(|held| format.holds.contains(held)))
    {
        if written.is_err() {
            written = (format.write)(puzzle, enclosed, to).unwrap_or(written);
        }
    }
    Ok(written?.trim_end().into())
}

fn why_unheld(puzzle: &Puzzle, to: TextFormat) -> String {
    match puzzle.clues.further.first().map(Further::clue) {
        Some(clue) => format!("No {} format holds {clue}. Text, RON and JSON do.", to.key()),
        None if to == TextFormat::Keen => {
            format!("Keen holds only Calcudoku, not {}.", puzzle.kind.name)
        }
        None => format!("No {} format holds a {}.", to.key(), puzzle.kind.name),
    }
}

/// Every puzzle of the bank, or the first that the format cannot hold.
pub fn render(bank: &Bank, format: TextFormat) -> Result<String, Unwritable> {
    let mut text = String::new();
    let written = |(entry, number): (&Arc<Entry>, usize)| {
        let puzzle = entry.understood().and_then(|(puzzle, notes)| write(puzzle, notes, format));
        let gap = if format == TextFormat::Text && number > 1 { "\n" } else { "" };
        puzzle
            .map(|puzzle| format!("{gap}{puzzle}\n"))
            .map_err(|reason| Unwritable { number, reason })
    };
    in_order(bank.entries.iter().zip(1..), written, |puzzle| puzzle.map(|it| text += &it))?;
    Ok(text)
}
