//! The genres. Each is a row of data.

#[cfg(any(test, feature = "internals"))]
pub mod mixtures;
#[cfg(test)]
mod testing;
#[cfg(test)]
pub mod tests;

use crate::engine::{
    BETWEEN_BLOCKS, CAGE, FURTHER, GIVEN, GenreInfo, HouseStyle, Kind, MAX_CAGED_SIZE, Op, Ops,
    Setter, Setting, Task,
};

pub const ALL: &[Kind] = &[CALCUDOKU, DOPPELBLOCK, SUDOKU, KILLER, LATIN];

pub fn by_key(key: &str) -> Option<Kind> {
    ALL.iter().copied().find(|kind| kind.key.eq_ignore_ascii_case(key))
}

pub const CALCUDOKU: Kind = Kind(&GenreInfo {
    key: "calcudoku",
    name: "Calcudoku",
    sizes: &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
    usual_size: 6,
    readable_sizes: 2..=MAX_CAGED_SIZE,
    houses: HouseStyle::Latin,
    ops: Ops::BASIC,
    clue_types: &[CAGE, FURTHER],
    with_cages: None,
    setter: Setter::Partition,
    settings: &[
        Setting::MaxCage,
        Setting::MaxGivens,
        Setting::Ops,
        Setting::Signs,
        Setting::LongMinusDivide,
        Setting::MaxTarget,
        Setting::Targets,
        Setting::Digits,
    ],
    tasks: &[
        Task::Repair,
        Task::Tighten,
        Task::Fill,
        Task::Theme,
        Task::FewestSigns,
        Task::FewestClues,
        Task::Make,
        Task::RandomiseAnswer,
        Task::RandomiseClues,
        Task::RandomiseBoth,
        Task::CompleteAnswer,
    ],
});

pub const KILLER: Kind = Kind(&GenreInfo {
    key: "killer",
    name: "Killer",
    sizes: &[4, 6, 9],
    usual_size: 9,
    readable_sizes: 2..=MAX_CAGED_SIZE,
    houses: HouseStyle::Boxes,
    ops: Ops::only(Op::DistinctSum),
    clue_types: &[CAGE, GIVEN, FURTHER],
    with_cages: None,
    setter: Setter::Partition,
    settings: &[
        Setting::MaxCage,
        Setting::MaxGivens,
        Setting::Targets,
        Setting::Jigsaw,
        Setting::Diagonals,
    ],
    tasks: &[
        Task::Repair,
        Task::Tighten,
        Task::Fill,
        Task::Theme,
        Task::FewestClues,
        Task::Make,
        Task::RandomiseAnswer,
        Task::RandomiseClues,
        Task::RandomiseBoth,
        Task::CompleteAnswer,
    ],
});

pub const SUDOKU: Kind = Kind(&GenreInfo {
    key: "sudoku",
    name: "Sudoku",
    sizes: &[4, 6, 9, 16],
    usual_size: 9,
    // A board too large to solve is still opened, for the rectangle in its first rows.
    readable_sizes: 2..=100,
    houses: HouseStyle::Boxes,
    ops: Ops::NONE,
    clue_types: &[GIVEN, FURTHER],
    with_cages: Some(KILLER),
    setter: Setter::RevealGivens,
    settings: &[Setting::MaxGivens, Setting::MinGivens, Setting::Jigsaw, Setting::Diagonals],
    tasks: REVEALING_TASKS,
});

pub const LATIN: Kind = Kind(&GenreInfo {
    key: "latin",
    name: "Latin square",
    sizes: &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
    usual_size: 6,
    readable_sizes: 3..=16,
    houses: HouseStyle::Latin,
    ops: Ops::NONE,
    clue_types: &[GIVEN, FURTHER],
    with_cages: None,
    setter: Setter::RevealGivens,
    settings: &[Setting::MaxGivens, Setting::MinGivens, Setting::Digits],
    tasks: REVEALING_TASKS,
});

pub const DOPPELBLOCK: Kind = Kind(&GenreInfo {
    key: "doppelblock",
    name: "Doppelblock",
    sizes: &[4, 5, 6, 7, 8, 9, 10],
    usual_size: 6,
    readable_sizes: 3..=12,
    houses: HouseStyle::TwoBlocks,
    ops: Ops::NONE,
    clue_types: &[BETWEEN_BLOCKS, GIVEN],
    with_cages: None,
    setter: Setter::RevealSums,
    settings: &[Setting::MaxGivens, Setting::MinGivens, Setting::DropSums],
    tasks: REVEALING_TASKS,
});

const REVEALING_TASKS: &[Task] = &[
    Task::RandomiseBoth,
    Task::RandomiseAnswer,
    Task::RandomiseClues,
    Task::CompleteAnswer,
    Task::Repair,
    Task::Tighten,
    Task::Fill,
    Task::Make,
];
