//! What a sheet is made of.

use super::grid::TypedGrid;
use crate::files::formats::cages::cage_line::CageLine;
use crate::files::formats::cages::clue_table::Labelled;
use crate::files::formats::lines::Line;

pub enum Block<'a> {
    /// A title, a caption, a comment, a blank line, or a line that was not understood.
    Note(Line<'a>),
    /// A line that holds the size alone, above a list of cages.
    Size(Line<'a>, usize),
    Grid(TypedGrid<'a>),
    /// Clues that name their cages by the labels of a map.
    Labelled(Line<'a>, Vec<Labelled<'a>>),
    /// Cages that list their cells.
    Cages(Line<'a>, Vec<CageLine>),
}
