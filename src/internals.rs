//! What the benchmarks and the fuzzer use. It is no part of the public API, and may change.

pub use crate::engine::clue::CluePosition;
pub use crate::engine::genre::{Edit, EditOptions, Kind, Lock, Options, Puzzle, Task, Work};
pub use crate::engine::grid::{Cell, Symmetry, Transform};
pub use crate::engine::rng::Rng;
pub use crate::engine::scene::Look;
pub use crate::engine::solve::{Budget, Grade, Rating, Verdict};
pub use crate::files::bank::{Bank, Entry, Notes};
pub use crate::files::formats::{TextFormat, render, rows, sudokupad, write};
pub use crate::files::{Syntax, open, read, write_bank};
pub use crate::genres::givens::sudoku::rectangle;
pub use crate::genres::{ALL as GENRES, CALCUDOKU, DOPPELBLOCK, SUDOKU};
pub use crate::lab::{census, percentile};
pub use crate::recipe::{Defaults, PRESETS, parse as parse_recipe};
#[cfg(feature = "gui")]
pub use crate::studio::Studio;
pub use crate::text::Explainer;

pub const GRADES: [Grade; 5] = Grade::ALL;
pub const FAIR_GRADES: [Grade; 4] = Grade::FAIR;
