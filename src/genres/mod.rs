//! The genres. Each is a row of data.

#[cfg(any(test, feature = "internals"))]
pub mod mixtures;
#[cfg(test)]
mod testing;
#[cfg(test)]
pub mod tests;
mod variant;

pub use variant::Variant;

use crate::engine::{
    BETWEEN_BLOCKS, CAGE, FURTHER, GIVEN, GenreInfo, HouseStyle, Kind, MAX_CAGED_SIZE, Op, Ops,
    Setter, Setting, Task, Technique, Variety,
};

/// The kinds that a board can have.
pub const BASES: &[Kind] = ALL.split_at(5).0;

/// The five bases, and then their varieties.
pub const ALL: &[Kind] =
    &[CALCUDOKU, DOPPELBLOCK, SUDOKU, KILLER, LATIN, FUTOSHIKI, SKYSCRAPERS, KROPKI, WINDOKU];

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
        Setting::Table,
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
    techniques: WITH_CAGES,
    variety: None,
});

pub const KILLER: Kind = Kind(&GenreInfo {
    key: "killer",
    name: "Killer",
    sizes: &[4, 6, 8, 9, 12],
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
    techniques: WITH_CAGES,
    variety: None,
});

pub const SUDOKU: Kind = Kind(&SUDOKU_INFO);
const SUDOKU_INFO: GenreInfo = GenreInfo {
    key: "sudoku",
    name: "Sudoku",
    sizes: &[4, 6, 8, 9, 12, 16],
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
    techniques: WITHOUT_CAGES,
    variety: None,
};

pub const LATIN: Kind = Kind(&LATIN_INFO);
const LATIN_INFO: GenreInfo = GenreInfo {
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
    techniques: WITHOUT_CAGES,
    variety: None,
};

pub const FUTOSHIKI: Kind = Kind(&GenreInfo {
    key: "futoshiki",
    name: "Futoshiki",
    usual_size: 5,
    variety: Some(Variety { base: LATIN, clues: &["greater"] }),
    ..LATIN_INFO
});

pub const SKYSCRAPERS: Kind = Kind(&GenreInfo {
    key: "skyscrapers",
    name: "Skyscrapers",
    usual_size: 5,
    variety: Some(Variety { base: LATIN, clues: &["skyscraper"] }),
    ..LATIN_INFO
});

pub const KROPKI: Kind = Kind(&GenreInfo {
    key: "kropki",
    name: "Kropki",
    // On a 3x3 either colour of dot is enough.
    sizes: LATIN_INFO.sizes.split_at(1).1,
    variety: Some(Variety {
        base: LATIN,
        clues: &["difference", "ratio", "all_marked_difference", "all_marked_ratio"],
    }),
    ..LATIN_INFO
});

pub const WINDOKU: Kind = Kind(&GenreInfo {
    key: "windoku",
    name: "Windoku",
    sizes: &[4, 9, 16],
    settings: &[Setting::MaxGivens, Setting::MinGivens, Setting::Diagonals],
    variety: Some(Variety { base: SUDOKU, clues: &["windoku"] }),
    ..SUDOKU_INFO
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
    // The solver reads this order: the weakest comes first.
    techniques: &[
        Technique::Line,
        Technique::Scope,
        Technique::Bounds,
        Technique::Gac,
        Technique::Probe,
    ],
    variety: None,
});

const WITHOUT_CAGES: &[Technique] = WITH_CAGES.split_at(10).0;

const WITH_CAGES: &[Technique] = &[
    Technique::NakedSingle,
    Technique::HiddenSingle,
    Technique::Clue,
    Technique::Subset,
    Technique::Must,
    Technique::Leftovers,
    Technique::Fish,
    Technique::Kite,
    Technique::Wing,
    Technique::Probe,
    Technique::Cage,
    Technique::Totals,
    Technique::Innies,
    Technique::Holds,
    Technique::Extremes,
    Technique::Parity,
    Technique::TwoCages,
];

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
