//! The steps that one line allows, from the easiest.

use super::line::{Line, Narrowed};
use crate::engine::{Grade, Technique};

/// The most places for the blocks that an easy step weighs by their bounds.
const EASY_WINDOWS: u32 = 2;
/// The most sets of digits that a medium step weighs.
const MEDIUM_WAYS: u32 = 2;

/// A technique, or the part of one that takes little effort. What applies to a line still does when
/// more candidates have gone, so the order of the steps does not change the grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    UsedUp,
    OnlyPlace,
    Scope,
    FewWindows,
    Bounds,
    FewWays,
    Subset,
    Ways,
}

impl Stage {
    pub const ALL: [Self; 8] = [
        Self::UsedUp,
        Self::OnlyPlace,
        Self::Scope,
        Self::FewWindows,
        Self::Bounds,
        Self::FewWays,
        Self::Subset,
        Self::Ways,
    ];

    pub const fn level(self) -> (Technique, Grade) {
        match self {
            Self::UsedUp | Self::OnlyPlace => (Technique::Line, Grade::Easy),
            Self::Scope => (Technique::Scope, Grade::Easy),
            Self::FewWindows => (Technique::Bounds, Grade::Easy),
            Self::Bounds => (Technique::Bounds, Grade::Medium),
            Self::FewWays | Self::Subset => (Technique::Gac, Grade::Medium),
            Self::Ways => (Technique::Gac, Grade::Hard),
        }
    }

    pub fn apply(self, line: &Line) -> Option<Narrowed> {
        let idle = Narrowed { line: *line, ways: 0 };
        let up_to =
            |most| move |narrowed: Narrowed| if narrowed.ways <= most { narrowed } else { idle };
        match self {
            Self::UsedUp => line.without_used(),
            Self::OnlyPlace => line.with_only_place(),
            Self::Subset => line.without_subset(),
            _ if line.sum.is_none() => Some(idle),
            Self::Scope => line.scope(),
            Self::FewWindows => line.bounds().map(up_to(EASY_WINDOWS)),
            Self::Bounds => line.bounds(),
            Self::FewWays => line.weighed_gac().map(up_to(MEDIUM_WAYS)),
            Self::Ways => line.weighed_gac(),
        }
    }

    pub const fn work(self, size: usize) -> usize {
        match self {
            Self::UsedUp | Self::OnlyPlace => size,
            Self::Scope | Self::FewWindows | Self::Bounds => 2 * size,
            Self::FewWays | Self::Subset | Self::Ways => size * size,
        }
    }
}
