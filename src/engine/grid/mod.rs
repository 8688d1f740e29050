//! Cells, digit sets, squares, houses and their symmetries.

mod cell;
mod digits;
mod house;
mod square;
mod symmetry;

pub use cell::{Cell, name_cells};
pub use digits::{Digit, Digits};
pub use house::{BLOCK, BoxShape, House, Houses, name_houses};
pub use square::{Candidates, Grid, Partial, Square};
pub use symmetry::{Symmetry, Transform};
