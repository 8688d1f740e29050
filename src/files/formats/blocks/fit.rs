//! Gathering blocks into puzzles. A block that does not fit those before it starts the next one.

use super::block::Block;
use super::family::Family;
use super::find;
use super::grid::TypedGrid;
use super::parts::{Parts, push_answer};
use crate::files::formats::cages::cage_line::cages;
use crate::files::formats::cages::cage_list::{List, Style, has_pairs};
use crate::files::formats::cages::clue_table::{LONGEST_LABEL, clues, is_separator};
use crate::files::formats::found::Found;
use crate::files::formats::heading::{Heading, size_line};
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reader::Passage;
use crate::files::formats::remarks::Remark;
use crate::files::formats::role::Role;
use crate::files::formats::tatham::are_keen_clues;
use crate::setter::typed_clue::Sign;

pub fn read(passage: &Passage, family: Family, found: &mut Found) -> Result<(), TextError> {
    let blocks = find::blocks(passage, family)?;
    let mut fitter = Fitter {
        heading: passage.heading.clone(),
        family,
        expects_map: family == Family::Map
            || blocks.iter().any(|it| matches!(it, Block::Labelled(..))),
        style: style(&blocks, passage.heading),
        parts: Parts::default(),
        notes: Vec::new(),
        found,
    };
    for index in 0..blocks.len() {
        if !fitter.gives_size(&blocks[index..]) {
            fitter.take(&blocks[index..])?;
        }
    }
    fitter.finish(None)?;
    fitter.see_notes()
}

/// How cells are written in the cages from the first block up to the next size.
fn style(blocks: &[Block], heading: &Heading) -> Style {
    let alike = blocks.iter().take_while(|it| !matches!(it, Block::Size(..)));
    let cages = alike.flat_map(|it| if let Block::Cages(_, cages) = it { &cages[..] } else { &[] });
    Style {
        size: heading.size,
        is_sparse: heading.is_sparse,
        has_pairs: has_pairs(cages.cloned()),
        letter_is_column: false,
    }
}

struct Fitter<'a, 'f> {
    heading: Heading,
    family: Family,
    expects_map: bool,
    style: Style,
    parts: Parts<'a>,
    /// Those since the last block of a puzzle. They may end it, or belong to the next.
    notes: Vec<Line<'a>>,
    found: &'f mut Found,
}

impl<'a> Fitter<'a, '_> {
    /// Takes the first of the blocks.
    fn take(&mut self, blocks: &[Block<'a>]) -> Result<(), TextError> {
        match &blocks[0] {
            Block::Note(line) => self.notes.push(*line),
            Block::Size(line, size) => {
                if self.parts.list.is_some() {
                    self.finish(None)?;
                }
                let letter_is_column = line.uncommented().text.parse::<usize>().is_ok();
                self.style = Style {
                    size: Some(*size),
                    letter_is_column,
                    ..style(&blocks[1..], &self.heading)
                };
            }
            Block::Grid(grid) => self.take_grid(grid)?,
            Block::Labelled(line, clues) => {
                self.go_on_if(self.parts.admits_labelled())?;
                clues.iter().try_for_each(|&clue| self.parts.labelled.add(*line, clue))?;
            }
            Block::Cages(line, cages) => {
                let may_start =
                    !self.notes.is_empty() || cages.len() > 1 || self.family == Family::Table;
                let starts_next =
                    |list: &List| may_start && list.is_whole() && list.repeats(&cages[0]);
                let fits = !self.parts.list.as_ref().is_some_and(starts_next);
                if fits && self.parts.list.is_some() && self.family == Family::List {
                    // Only a blank line or a comment may stand among the cages.
                    self.notes.iter().try_for_each(|&line| refuse_as_cage(line))?;
                }
                self.go_on_if(fits)?;
                let list = self.parts.list.get_or_insert_with(|| List::new(self.style));
                cages.iter().try_for_each(|cage| list.add(*line, cage.clone()))?;
            }
        }
        Ok(())
    }

    fn take_grid(&mut self, grid: &TypedGrid<'a>) -> Result<(), TextError> {
        match grid.role(self.expects_map) {
            Role::Answer => {
                let heading = self.heading.clone();
                self.finish(Some(grid))?;
                self.see_notes()?;
                push_answer(grid, &heading, self.found)?;
            }
            Role::Map => {
                self.go_on_if(self.parts.admits_map(grid))?;
                self.parts.add_map(grid.clone());
            }
            Role::Entries => {
                let starts_anew = self.parts.has_clues()
                    && self.notes.iter().any(|&line| is_title(line))
                    && !self.heading.has_cages();
                self.go_on_if(self.parts.admits_entries(grid) && !starts_anew)?;
                self.parts.entries = Some(grid.clone());
            }
        }
        Ok(())
    }

    /// Whether the first block only gives the size of what follows: `9`, `6 x 6`, or `6 14` with
    /// the number of cages.
    fn gives_size(&self, blocks: &[Block]) -> bool {
        let (Block::Note(line) | Block::Labelled(line, _)) = &blocks[0] else { return false };
        let words = line.text.split(is_separator).filter(|word| !word.is_empty());
        let numbers = Vec::from_iter(words.take(3).map(|word| word.parse::<usize>().ok()));
        let size = match (&numbers[..], size_line(line.text)) {
            (_, Some(3..)) if self.family == Family::Map && self.parts.is_empty() => return true,
            (&[Some(size), Some(_)], _) | (_, Some(size)) => size,
            _ => return false,
        };
        let is_blank = |block: &&Block| matches!(block, Block::Note(line) if line.text.is_empty());
        let next = blocks[1..].iter().take(3).find(|it| !is_blank(it));
        matches!(next, Some(Block::Grid(grid)) if grid.size == size) && !self.parts.awaits_map()
    }

    /// Ends the puzzle at hand unless the next block fits it. The notes between go with that block.
    fn go_on_if(&mut self, fits: bool) -> Result<(), TextError> {
        if !fits {
            self.finish(None)?;
        }
        let suspect = self.notes.iter().rfind(|&&line| self.expects_map && may_be_labelled(line));
        self.parts.suspects.extend(suspect);
        self.see_notes()
    }

    fn finish(&mut self, answer: Option<&TypedGrid>) -> Result<(), TextError> {
        let parts = std::mem::take(&mut self.parts);
        if parts.is_empty() {
            return Ok(());
        }
        let below = self.notes.iter().find(|&&line| may_be_labelled(line));
        let suspect = parts.suspects.first().or(below).copied();
        let (is_list, is_unclued) = (parts.list.is_some(), !parts.has_clues());
        let pushed = parts.push(&self.heading, answer, self.found);
        // A line that was not understood is the likelier cause of a missing cage or clue.
        if is_list && pushed.is_err() && self.family == Family::List {
            self.notes
                .iter()
                .filter(|it| it.text.contains(char::is_numeric))
                .try_for_each(|&line| refuse_as_cage(line))?;
        } else if self.expects_map
            && (pushed.is_err() || is_unclued)
            && let Some(line) =
                suspect.filter(|it| it.text.contains(['=', '+', '*', '×', '/', '÷']))
        {
            clues(line.uncommented().text).map_err(|why| line.fault(why))?;
        }
        if !self.heading.has_cages() {
            (self.heading.size, self.heading.shape) = (None, None);
        }
        pushed
    }

    fn see_notes(&mut self) -> Result<(), TextError> {
        for line in std::mem::take(&mut self.notes) {
            let mut words = line.uncommented().text.split(|c: char| !c.is_ascii_alphanumeric());
            if words.any(are_keen_clues) {
                return Err(line.fault("a Keen ID starts with its size and a colon"));
            } else if self.family == Family::List && may_be_cage(line) {
                refuse_as_cage(line)?;
            }
            self.found.see(line)?;
        }
        Ok(())
    }
}

/// A line that ends in a colon introduces a block of the same puzzle.
fn is_title(line: Line) -> bool {
    matches!(Remark::of(line), Remark::Title(title) if !title.ends_with(':'))
}

/// Whether a line that was not understood has a number and a sign, and no other word.
fn may_be_cage(line: Line) -> bool {
    let mut words = line.text.split(|c: char| !c.is_alphabetic());
    !words.any(|word| word.len() > 1 && Sign::from_word(word).is_none())
        && line.text.contains(['+', '*', '×', '÷', '%', '^'])
        && line.text.contains(char::is_numeric)
}

/// Says why the line is no cage, unless it holds nothing.
fn refuse_as_cage(line: Line) -> Result<(), TextError> {
    let text = line.uncommented().text;
    if !text.contains(char::is_alphanumeric) {
        return Ok(());
    }
    cages(text).map(drop).map_err(|why| line.fault(why))
}

/// Whether a line that was not understood starts with a label and has a number.
fn may_be_labelled(line: Line) -> bool {
    let text = line.uncommented().text;
    let label = text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    (1..=LONGEST_LABEL).contains(&label.len()) && text.contains(|c: char| c.is_ascii_digit())
}
