//! The eight ways to turn a square over, and the symmetries that a design can keep.

use super::Cell;

/// A rotation or reflection of the board. Turns are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transform {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    MirrorLeftRight,
    MirrorTopBottom,
    Transpose,
    AntiTranspose,
}

impl Transform {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where the cell lands.
    pub fn apply(self, cell: Cell, size: usize) -> Cell {
        let (row, col) = (cell.row(), cell.col());
        let (from_bottom, from_right) = (size - 1 - row, size - 1 - col);
        match self {
            Self::Identity => cell,
            Self::QuarterTurn => Cell::new(col, from_bottom),
            Self::HalfTurn => Cell::new(from_bottom, from_right),
            Self::ThreeQuarterTurn => Cell::new(from_right, row),
            Self::MirrorLeftRight => Cell::new(row, from_right),
            Self::MirrorTopBottom => Cell::new(from_bottom, col),
            Self::Transpose => Cell::new(col, row),
            Self::AntiTranspose => Cell::new(from_right, from_bottom),
        }
    }
}

/// A symmetry of the pattern of cages or clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    #[default]
    None,
    HalfTurn,
    QuarterTurn,
    /// Left to right.
    Mirror,
    MirrorTopBottom,
    /// In the diagonal from the top left corner.
    MirrorBackslash,
    /// In the diagonal from the top right corner.
    MirrorSlash,
}

impl Symmetry {
    pub const ALL: [Self; 7] = [
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::Mirror,
        Self::MirrorTopBottom,
        Self::MirrorBackslash,
        Self::MirrorSlash,
    ];

    pub const fn key(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::MirrorTopBottom => "mirror-top-bottom",
            Self::MirrorBackslash => "mirror-backslash",
            Self::MirrorSlash => "mirror-slash",
        }
    }

    /// The transforms that leave such a pattern as it is, the identity first.
    pub const fn transforms(self) -> &'static [Transform] {
        use Transform::*;
        match self {
            Self::None => &[Identity],
            Self::HalfTurn => &[Identity, HalfTurn],
            Self::QuarterTurn => &[Identity, QuarterTurn, HalfTurn, ThreeQuarterTurn],
            Self::Mirror => &[Identity, MirrorLeftRight],
            Self::MirrorTopBottom => &[Identity, MirrorTopBottom],
            Self::MirrorBackslash => &[Identity, Transpose],
            Self::MirrorSlash => &[Identity, AntiTranspose],
        }
    }

    /// The cell and its images, each once, in reading order.
    pub fn orbit(self, cell: Cell, size: usize) -> Vec<Cell> {
        let mut images: Vec<Cell> = self.transforms().iter().map(|t| t.apply(cell, size)).collect();
        images.sort_unstable();
        images.dedup();
        images
    }
}
