//! What the benchmarks and the fuzzer use. It is no part of the public API, and may change.

pub use crate::engine::{
    Budget, Cancel, Cell, Clue, CluePosition, Edit, EditOptions, Grade, Kind, Lock, Look, Measures,
    Mixture, Options, Puzzle, Rng, Symmetry, Task, Transform, Verdict, Work,
};
pub use crate::files::formats::{TextFormat, class_list, links, render, rows, write};
pub use crate::files::{Bank, Entry, Notes, PageSettings, Publication};
pub use crate::files::{Syntax, open, read, write_bank, write_csv};
pub use crate::genres::{
    BASES as GENRES, CALCUDOKU, DOPPELBLOCK, FUTOSHIKI, KILLER, LATIN, SKYSCRAPERS, SUDOKU,
    mixtures,
};
pub use crate::lab::{census, percentile};
pub use crate::recipe::{Defaults, PRESETS, parse as parse_recipe};
pub use crate::solver::sudoku::rectangle;
#[cfg(feature = "gui")]
pub use crate::studio::Studio;
pub use crate::text::{Explainer, paced};

pub const GRADES: [Grade; 5] = Grade::ALL;
pub const FAIR_GRADES: [Grade; 4] = Grade::FAIR;
