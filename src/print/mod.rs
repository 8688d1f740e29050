//! Pages. Puzzles are proved once, laid out in a style, checked, and written from one display list.
//!
//! Lengths are in points, 72 to the inch.

mod attachment;
mod colour;
mod examples;
mod font;
mod fonts;
mod illustration;
mod isbn;
mod issue;
mod layout;
mod markdown;
mod measure;
mod names;
pub mod options;
mod output;
mod paper;
mod picture;
mod preflight;
mod printer;
mod proof;
mod qr;
mod rules;
mod saved;
mod style;
mod system_fonts;
#[cfg(test)]
mod tests;
mod theme;

pub use attachment::Attachment;
pub use colour::Colour;
pub use font::Font;
pub use isbn::Isbn;
pub use issue::{Issue, Severity};
pub use layout::{Document, Origin};
pub use output::*;
pub use paper::{Column, Paper, Spine};
pub use picture::Picture;
pub use printer::{Printer, Stock};
pub use proof::{Proof, Proofs, prove};
pub use style::{Chapters, CoverArt, DocumentKind, Style};
pub use theme::Theme;

use rayon::prelude::*;

use crate::engine::{Budget, Cancel};
pub use crate::files::{PerPage, PrintedRules};

const INCH: f32 = 72.0;
/// The smallest type and the thinnest line that print-on-demand services accept.
const MIN_TEXT: f32 = 7.0;
const MIN_LINE: f32 = 0.75;
/// The least resolution that they accept of a picture.
const LEAST_DPI: f32 = 300.0;
/// The smallest type that counts as large print.
const LARGE_TEXT: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("There are no puzzles to print.")]
    NoPuzzles,
    #[error("Cancelled.")]
    Cancelled,
}

/// Reports on long work, and can cancel it.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub cancel: &'a Cancel,
    /// Called after each puzzle or page, from any thread.
    pub tick: &'a (dyn Fn() + Sync),
}

impl<'a> Progress<'a> {
    pub fn silent(cancel: &'a Cancel) -> Self {
        Self { cancel, tick: &|| {} }
    }

    /// Counts one piece of work, and fails if it is cancelled.
    fn step(self) -> Result<(), Error> {
        (self.tick)();
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Works on the items on all threads, and counts a step for each.
    fn map_in_parallel<I: IntoParallelIterator, T: Send>(
        self,
        items: I,
        work: impl Fn(I::Item) -> T + Sync,
    ) -> Result<Vec<T>, Error> {
        let counted = |item| {
            self.step()?;
            Ok(work(item))
        };
        items.into_par_iter().map(counted).collect()
    }

    /// The budget for the work on one puzzle.
    fn budget(self) -> Budget {
        Budget::thorough().cancelled_by(self.cancel)
    }
}
