//! The window.
//!
//! `panels` and `dialogs` read the `model` and queue commands. `app` carries those out after the
//! frame, and is the only code that changes the model.

mod actions;
mod app;
mod dialogs;
mod files;
#[cfg(test)]
mod harness;
mod job;
mod launch;
mod model;
mod paint;
mod panels;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

#[cfg(feature = "internals")]
pub use app::Studio;
pub use launch::open;
