//! The window.
//!
//! Three things are kept apart: the `document` (saved, undoable), the `view`, and the jobs. Panels
//! borrow the first two to read, and queue commands, which `app` carries out.

mod actions;
mod aims;
mod app;
mod board;
mod command;
mod dialogs;
mod document;
mod files;
mod generator;
#[cfg(test)]
mod harness;
mod help;
mod inspector;
mod job;
mod lab;
mod launch;
mod new_board;
mod paint;
mod panels;
mod publish;
mod rectangle;
mod shelf;
mod status;
mod tape;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

#[cfg(feature = "bench")]
pub use app::Studio;
pub use launch::open;
