//! The window.

mod files;
mod generator;
#[cfg(test)]
mod harness;
mod job;
mod lab;
mod paint;
mod publish;
mod rectangle;
mod theme;
mod widgets;

use std::path::PathBuf;

/// Opens the studio, and returns when it is closed.
pub fn open(_file: Option<PathBuf>) -> Result<(), String> {
    Err("this build has no window; `cagewright --help` lists the commands".into())
}
