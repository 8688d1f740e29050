//! Pages. Puzzles are proved once, laid out in a style, checked, and written from one display list.
//!
//! Lengths are in points, 72 to the inch.

mod fonts;
mod layout;
mod output;
mod paper;
mod preflight;
mod proof;
mod qr;
mod style;
#[cfg(test)]
mod tests;

pub use fonts::OwnFont;
pub use layout::Document;
pub use output::{Bitmap, DPI_RANGE, Format, USUAL_DPI, name_files, snapshot};
pub use paper::Paper;
pub use preflight::{Finding, Gravity};
pub use proof::{Proofs, part_of, prove};
pub use style::{Form, PerPage, Rules, Style};

use crate::engine::genre::Refusal;
use crate::engine::solve::{Cancel, Stop};

const INCH: f32 = 72.0;
/// The smallest type and the thinnest line that print-on-demand services accept.
const MIN_TEXT: f32 = 7.0;
const MIN_LINE: f32 = 0.75;
/// The smallest type that counts as large print.
const LARGE_TEXT: f32 = 16.0;

/// How long work is followed and stopped.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub cancel: &'a Cancel,
    /// Called after each puzzle or page, from any thread.
    pub tick: &'a (dyn Fn() + Sync),
}

impl<'a> Watch<'a> {
    pub fn silent(cancel: &'a Cancel) -> Self {
        Self { cancel, tick: &|| {} }
    }

    /// Counts one piece of work, unless the work is cancelled.
    fn step(self) -> Result<(), Refusal> {
        (self.tick)();
        if self.cancel.is_cancelled() { Err(Stop::Cancelled.into()) } else { Ok(()) }
    }
}
