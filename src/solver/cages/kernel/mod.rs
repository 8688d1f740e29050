//! Propagation over tables of fillings, for the ladder and for the search.

pub mod level;
mod lines;
pub mod model;
pub mod propagate;
pub mod table;
pub mod untabled;

pub use level::{Level, TECHNIQUES};
pub use model::{Model, State};
pub use propagate::Kernel;
pub use table::count_fillings;
pub use untabled::{exponent, factorise, is_out_of_bounds};
