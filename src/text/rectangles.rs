//! The completion of a Sudoku rectangle.

use std::fmt;

use super::words;
use crate::engine::House;
use crate::solver::sudoku::rectangle::{
    BandStep, Guarantee, NoCompletion, NotARectangle, Rectangle, Shortage, Stage, guarantee,
};

/// What is known of all rectangles like this one.
pub fn outlook(rectangle: &Rectangle) -> String {
    let rows = words::count(rectangle.rows().len(), "row");
    match guarantee(rectangle.shape(), rectangle.rows().len()) {
        Some(why) => format!("Any rectangle of {rows} that breaks no rule completes: {why}."),
        None => {
            format!("A rectangle of {rows} is not sure to complete, even if it breaks no rule.")
        }
    }
}

impl fmt::Display for NotARectangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoBoxes => f.write_str("Only a Sudoku can be completed as a rectangle."),
            Self::Ragged { empty, given } => write!(
                f,
                "The givens must fill whole rows from the top, but {empty} is empty and {given} is given."
            ),
        }
    }
}

impl fmt::Display for BandStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let house = self.house;
        match self.stage {
            Stage::Matching => write!(
                f,
                "Deal the numbers that {house} lacks to its columns, {} to each, so that no column repeats one.",
                self.rows.len()
            ),
            Stage::Colouring => {
                write!(f, "Take one dealt number from each column, all different, for {house}.")
            }
        }
    }
}

impl fmt::Display for NoCompletion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clash { house, digit, cells: [first, second] } => {
                let house = words::capitalised(&house.to_string());
                write!(f, "{house} holds {digit} twice, in {first} and {second}.")
            }
            Self::Shortage(shortage) => shortage.fmt(f),
        }
    }
}

impl fmt::Display for Shortage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = words::and(self.columns.iter().map(|column| column + 1));
        let (subject, them, above) = match self.columns.len() {
            1 => (format!("column {columns} needs"), "it", "that column"),
            _ => (format!("columns {columns} need"), "them", "each of those columns"),
        };
        let needed = words::count(self.cells().len(), "more number");
        let left = match self.left.as_slice() {
            [] => format!("none is left for {them}: every number"),
            [only] => format!("only the {only} is left for {them}: every other number"),
            left => format!(
                "only {} are left for {them} ({}): every other number",
                left.len(),
                words::and(left)
            ),
        };
        let house = House::Box(self.box_index);
        write!(f, "In {house}, {subject} {needed}, but {left} is already in the box or in {above}.")
    }
}

impl fmt::Display for Guarantee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WholeBands => "no band of boxes is partly filled",
            Self::LastBand => "only the last band of boxes is open",
            Self::RoomToSpare => "too few numbers are placed to starve any columns",
        })
    }
}
