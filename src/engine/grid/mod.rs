//! Cells, digits, houses and symmetries.

mod alphabet;
mod bit_set;
mod cell;
mod digits;
mod geometry;
mod houses;
mod layout;
mod square;
mod symmetry;

pub use alphabet::{Alphabet, BLOCK, BadDigits, Number, Symbol};
pub use bit_set::BitSet;
pub use cell::Cell;
pub use digits::{Digit, Digits};
pub use geometry::{Geometry, House};
pub use houses::Houses;
pub use layout::{BadRegions, BoxShape, Jigsaw, Layout, Regions};
pub use square::{Candidates, Grid, Partial, Square};
pub use symmetry::{Symmetry, Transform};
