//! Calcudoku as text and as links. There is no standard, so each family has one tolerant reader.

mod cage_json;
mod cage_line;
mod cage_list;
mod clue_table;
mod found;
mod keen;
mod label_map;
pub mod pad;
mod sketch;
#[cfg(test)]
mod tests;
mod typed;

use self::found::Found;
use self::sketch::Heading;
use super::genre::{Confidence, Formats, Imported, board_of};
use super::lines::{Line, TextError, lines};
use super::{TextFormat, sudokupad};
use crate::engine::Puzzle;
use crate::files::bank::Notes;
use crate::genres::CALCUDOKU;

/// So many lines are enough to tell what a text is.
const SAMPLE_LINES: usize = 1000;

pub const FORMATS: Formats = Formats { kind: CALCUDOKU, sniff, read, write };

fn sniff(text: &str) -> Confidence {
    let sample = Vec::from_iter(lines(text).filter(|it| !it.text.is_empty()).take(SAMPLE_LINES));
    if sample.iter().any(|line| mark(line.uncommented(), false).is_some()) {
        Confidence::Certain
    } else if cage_json::looks_like(text) || typed::has_cages(&sample) {
        Confidence::Likely
    } else {
        Confidence::No
    }
}

fn read(text: &str) -> Result<Vec<Imported>, TextError> {
    if cage_json::looks_like(text) {
        return cage_json::read(text);
    }
    let mut reader = Reader {
        found: Found::new(),
        section: Vec::new(),
        heading: Heading::default(),
        save: None,
    };
    lines(text).try_for_each(|line| reader.take(line))?;
    reader.end_section()?;
    reader.found.finish()
}

fn write(puzzle: &Puzzle, format: TextFormat, notes: &Notes) -> Result<String, String> {
    let board = board_of(puzzle);
    match format {
        TextFormat::Text => Ok(typed::write_heading(board) + &label_map::write(board)),
        TextFormat::Keen => keen::write(board),
        TextFormat::Link => keen::write(board)
            .map(|id| keen::PAGE.to_owned() + &id)
            .or_else(|_| sudokupad::link(puzzle, &pad::drawing(board), notes)),
    }
}

/// A line that says what it is.
enum Mark<'a> {
    Heading(Result<Heading, String>),
    /// `.KK "title"`.
    Title(&'a str),
    Keen(Vec<String>),
    Save(String, &'a str),
    Pad,
}

fn mark(line: Line<'_>, is_in_save: bool) -> Option<Mark<'_>> {
    let text = line.text;
    let title = text.split_at_checked(3).filter(|(start, _)| start.eq_ignore_ascii_case(".kk"));
    let field = keen::save_field(text).filter(|(key, _)| is_in_save || key == "SAVEFILE");
    (typed::heading(text).map(Mark::Heading))
        .or(title.map(|(_, title)| Mark::Title(title.trim().trim_matches('"'))))
        .or(field.map(|(key, value)| Mark::Save(key, value)))
        .or_else(|| sudokupad::is_ours(CALCUDOKU.key, text).then_some(Mark::Pad))
        .or_else(|| Some(keen::ids(text)).filter(|ids| !ids.is_empty()).map(Mark::Keen))
}

/// Reads marked lines at once, and gathers those between them into sections.
struct Reader<'a> {
    found: Found<'a>,
    section: Vec<Line<'a>>,
    heading: Heading,
    save: Option<keen::Save<'a>>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, line: Line<'a>) -> Result<(), TextError> {
        let Some(mark) = mark(line.uncommented(), self.save.is_some()) else {
            self.section.push(line);
            return Ok(());
        };
        self.end_section()?;
        let ids = match mark {
            Mark::Heading(heading) => {
                self.heading = heading.map_err(|why| line.fault(why))?;
                return Ok(());
            }
            Mark::Title(text) => return self.found.see(Line { text, ..line }),
            Mark::Pad => return self.found.push((line, pad::read(line)?)),
            Mark::Keen(ids) => ids,
            Mark::Save(key, value) => {
                let id = self.save.get_or_insert_default().take(&key, value);
                Vec::from_iter(id.map_err(|why| line.fault(why))?)
            }
        };
        ids.iter().try_for_each(|id| self.found.push((line, keen::read(line, id)?)))
    }

    fn end_section(&mut self) -> Result<(), TextError> {
        let heading = std::mem::take(&mut self.heading);
        typed::read(&std::mem::take(&mut self.section), heading, &mut self.found)
    }
}
