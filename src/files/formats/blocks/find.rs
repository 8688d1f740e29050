//! Cutting a passage into blocks.

use super::block::Block;
use super::family::Family;
use super::grid::{Grids, TypedGrid};
use super::typed_rows::TypedRows;
use super::{label_rows, table_blocks};
use crate::files::formats::cages::cage_line::{cages, without_bullets};
use crate::files::formats::cages::cage_table::Header;
use crate::files::formats::cages::clue_table::clues;
use crate::files::formats::heading::size_line;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reader::Passage;
use crate::files::formats::role::Role;
use crate::files::formats::sheet::is_rule;
use crate::setter::typed_clue::Sign;

pub fn blocks<'a>(passage: &Passage<'a>, family: Family) -> Result<Vec<Block<'a>>, TextError> {
    // The rows are without the labels of a grid's columns.
    let lines = Vec::from_iter(passage.rows().iter().map(|row| row.line));
    let mut finder = Finder {
        passage,
        family,
        lines: if family == Family::List { without_bullets(lines) } else { lines },
        typed: TypedRows::new(passage.rows()),
        header: None,
        no_table_before: 0,
        stated_size: passage.heading.size,
        blocks: Vec::new(),
    };
    let mut at = 0;
    while at < finder.lines.len() {
        at = finder.take_block(at)?;
    }
    Ok(finder.blocks)
}

struct Finder<'a, 'p> {
    passage: &'p Passage<'a>,
    family: Family,
    lines: Vec<Line<'a>>,
    typed: TypedRows<'a>,
    /// That of the table of cages at hand.
    header: Option<Header>,
    /// The rows up to this one were tried as a table already.
    no_table_before: usize,
    /// A heading gives the size of the first grid below it.
    stated_size: Option<usize>,
    blocks: Vec<Block<'a>>,
}

/// The line after the blocks that were taken, if any were.
type Next = Result<Option<usize>, TextError>;

impl<'a> Finder<'a, '_> {
    /// Takes the block that starts at the line, and gives the line after it.
    fn take_block(&mut self, at: usize) -> Result<usize, TextError> {
        let steps: &[fn(&mut Self, usize) -> Next] = match self.family {
            Family::Table => &[Self::cage_in_table, Self::table, Self::labels, Self::digits],
            Family::List => {
                &[Self::table, Self::grid_among_cages, Self::listed_cages, Self::digits]
            }
            Family::Map => &[
                Self::table,
                Self::labels,
                Self::grid_of_clues,
                Self::labelled_clues,
                Self::digits,
            ],
            Family::Grids => &[Self::table, Self::labels, Self::digits],
        };
        for step in steps {
            if let Some(next) = step(self, at)? {
                return Ok(next);
            }
        }
        self.blocks.push(Block::Note(self.lines[at]));
        Ok(at + 1)
    }

    fn take(&mut self, blocks: impl IntoIterator<Item = Block<'a>>, next: usize) -> Next {
        self.blocks.extend(blocks);
        Ok(Some(next))
    }

    fn take_grids(&mut self, Grids { grids, next }: Grids<'a>) -> Next {
        self.stated_size = None;
        self.take(grids.into_iter().map(Block::Grid), next)
    }

    fn cage_in_table(&mut self, at: usize) -> Next {
        let line = self.passage.lines[at];
        if let Some(header) = Header::of(line) {
            self.header = Some(header);
            return Ok(Some(at + 1));
        }
        // A word alone, such as "Givens", may stand above a grid.
        let is_after_note = matches!(self.blocks.last(), Some(Block::Note(_)));
        let Some(header) =
            self.header.as_ref().filter(|it| it.is_above(line) && !is_rule(line.text))
        else {
            return Ok(None);
        };
        match header.cage(line) {
            Ok(cage) => self.take([Block::Cages(line, vec![cage])], at + 1),
            Err(_) if is_after_note && self.typed.starts_grid(at, self.passage.heading) => Ok(None),
            Err(why) => Err(line.fault(why)),
        }
    }

    fn table(&mut self, at: usize) -> Next {
        if at < self.no_table_before {
            return Ok(None);
        }
        let (table, count) = table_blocks::table_at(&self.passage.rows()[at..]);
        self.no_table_before = at + count;
        let Some(blocks) = table.and_then(|it| table_blocks::blocks(it, self.passage.heading))
        else {
            return Ok(None);
        };
        // Rows of bare numbers, such as cages with no signs, may happen to fill a square.
        let is_doubtful =
            |block: &Block| matches!(block, Block::Grid(grid) if !self.fits_among_cages(grid));
        match blocks {
            Ok(blocks) if self.family == Family::List && blocks.iter().any(is_doubtful) => Ok(None),
            Ok(blocks) => {
                self.stated_size = None;
                self.take(blocks, at + count)
            }
            Err(fault) => Err(fault),
        }
    }

    fn label_grid(&self, at: usize) -> Option<Result<Grids<'a>, TextError>> {
        let found = label_rows::at(&self.lines[at..], self.passage.heading)?;
        Some(found.map(|(grid, count)| Grids { grids: vec![grid], next: at + count }))
    }

    fn typed_grids(&self, at: usize, size: Option<usize>) -> Option<Result<Grids<'a>, TextError>> {
        self.typed.grids_at(at, self.passage.heading, size)
    }

    fn labels(&mut self, at: usize) -> Next {
        let expects_map = self.family == Family::Map;
        match self.label_grid(at) {
            Some(Ok(found)) if found.grids[0].role(expects_map) != Role::Entries => {
                self.take_grids(found)
            }
            // Givens with zeros look like labels, and their faults are named by `digits`.
            Some(Err(fault)) if expects_map && !self.lines[at].text.contains('0') => Err(fault),
            _ => Ok(None),
        }
    }

    fn digits(&mut self, at: usize) -> Next {
        // A clue with a mistake is better named as that.
        let may_be_clue = || {
            self.family != Family::Grids
                && !self.lines[at].text.contains('.')
                && !self.typed.starts_givens(at)
        };
        match self.typed_grids(at, self.stated_size) {
            Some(Ok(found)) => self.take_grids(found),
            Some(Err(fault)) if !may_be_clue() => Err(fault),
            _ => Ok(None),
        }
    }

    /// A row of digits reads as a cage too, so a grid is taken only if all of it is sound.
    fn grid_among_cages(&mut self, at: usize) -> Next {
        let is_sound = |found: &Grids| found.grids.iter().all(|grid| self.fits_among_cages(grid));
        if let Some(found) = self.label_grid(at).and_then(Result::ok).filter(is_sound) {
            return self.take_grids(found);
        }
        match self.typed_grids(at, None) {
            Some(Ok(found)) if is_sound(&found) => self.take_grids(found),
            Some(Err(fault)) if self.typed.starts_givens(at) => Err(fault),
            _ => Ok(None),
        }
    }

    /// `12 9 - 12 - 18` reads as two labelled clues too, so a grid is taken only if it is whole.
    fn grid_of_clues(&mut self, at: usize) -> Next {
        let cells = &self.passage.rows()[at].cells;
        if cells.len() < 4 || !cells.contains(&"-") || self.lines[at].text.contains(['=', ':']) {
            return Ok(None);
        }
        match self.typed_grids(at, None) {
            Some(Ok(found)) if found.grids[0].lines.len() == cells.len() => self.take_grids(found),
            _ => Ok(None),
        }
    }

    fn fits_among_cages(&self, grid: &TypedGrid) -> bool {
        let is_signed_cage = |line: &Line| {
            cages(line.uncommented().text).is_ok_and(|it| it[0].sign != Sign::Missing)
        };
        match grid.role(false) {
            Role::Answer => true,
            Role::Map => grid.regions().is_some(),
            Role::Entries => {
                let is_whole = grid.lines.len() == grid.size && grid.size > 3;
                is_whole && grid.could_be_givens() && !grid.lines.iter().all(is_signed_cage)
            }
        }
    }

    fn listed_cages(&mut self, at: usize) -> Next {
        let (line, text) = (self.lines[at], self.lines[at].uncommented().text);
        match (size_line(text), cages(text)) {
            (Some(size), _) => self.take([Block::Size(line, size)], at + 1),
            (None, Ok(cages)) => self.take([Block::Cages(line, cages)], at + 1),
            (None, Err(_)) => Ok(None),
        }
    }

    fn labelled_clues(&mut self, at: usize) -> Next {
        let (line, text) = (self.lines[at], self.lines[at].uncommented().text);
        match clues(text) {
            Ok(clues) => self.take([Block::Labelled(line, clues)], at + 1),
            Err(_) if size_line(text).is_some() || text.eq_ignore_ascii_case("start") => {
                Ok(Some(at + 1))
            }
            Err(_) => Ok(None),
        }
    }
}
