//! The state that panels read, and the commands that they queue. Nothing here draws.

pub mod action;
pub mod attempt;
pub mod command;
pub mod document;
pub mod new_board;
pub mod tone;
pub mod view;
