//! Calcudoku as text and as links. There is no standard, so each family has one tolerant reader.

mod cage_json;
mod cage_line;
mod cage_list;
mod clue_table;
#[cfg(any(test, feature = "fuzz"))]
pub mod family;
mod keen;
mod label_map;
mod pad;
mod sketch;
#[cfg(test)]
mod tests;
mod typed;

use self::sketch::Heading;
use self::typed::Found;
use super::Calcudoku;
use crate::engine::genre::forms::{
    Caption, Claim, Forms, Imported, Line, TextError, lines, sudokupad,
};
use crate::engine::genre::{Genre, Refusal};

/// So many lines are enough to tell what a text is.
const SAMPLE_LINES: usize = 1000;

impl Forms for Calcudoku {
    fn claim(text: &str) -> Claim {
        let sample =
            Vec::from_iter(lines(text).filter(|it| !it.text.is_empty()).take(SAMPLE_LINES));
        if sample.iter().any(|line| mark(line.uncommented(), false).is_some()) {
            Claim::Certain
        } else if cage_json::looks_like(text) || typed::has_cages(&sample) {
            Claim::Likely
        } else {
            Claim::No
        }
    }

    fn read_text(text: &str) -> Result<Vec<Imported<Self>>, TextError> {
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

    fn write_text(&self) -> Result<String, Refusal> {
        self.check_finished()?;
        Ok(typed::write_heading(self) + &label_map::write(self))
    }

    fn link(&self, caption: Caption) -> Result<String, Refusal> {
        self.check_finished()?;
        keen::write(self)
            .map(|id| keen::PAGE.to_owned() + &id)
            .or_else(|_| pad::link(self, caption))
    }

    fn keen_id(&self) -> Result<String, Refusal> {
        self.check_finished()?;
        keen::write(self)
    }
}

impl Calcudoku {
    fn check_finished(&self) -> Result<(), Refusal> {
        self.gaps().into_iter().next().map_or(Ok(()), Err)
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
        .or_else(|| sudokupad::is_ours::<Calcudoku>(text).then_some(Mark::Pad))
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
