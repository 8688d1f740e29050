//! The state that panels read, and the commands that they queue. Nothing here draws.

mod action;
mod attempt;
mod command;
mod document;
mod memo;
mod new_board;
mod recording;
mod regions;
mod tone;
mod view;

pub use action::*;
pub use attempt::*;
pub use command::*;
pub use document::*;
pub use memo::*;
pub use new_board::*;
pub use recording::*;
pub use regions::*;
pub use tone::*;
pub use view::*;
