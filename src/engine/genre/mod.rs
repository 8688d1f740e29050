//! What a genre provides, and the data in which it talks to the rest of the program.

mod advice;
mod aims;
#[cfg(feature = "gui")]
mod ambiguity;
mod change;
mod draft;
mod edit;
mod error;
#[cfg(feature = "gui")]
mod fits;
mod info;
mod note;
mod options;
mod puzzle;
mod rule;
mod task;
mod traits;

pub use advice::*;
pub use aims::*;
#[cfg(feature = "gui")]
pub use ambiguity::*;
pub use change::*;
pub use draft::*;
pub use edit::*;
pub use error::*;
#[cfg(feature = "gui")]
pub use fits::*;
pub use info::*;
pub use note::*;
pub use options::*;
pub use puzzle::*;
pub use rule::*;
pub use task::*;
pub use traits::*;
