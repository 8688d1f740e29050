//! What a style asks of each puzzle beyond its proof: a link and a hint.

use rayon::prelude::*;

use super::order::Placed;
use crate::engine::{Budget, Cell, Partial, Reason};
use crate::files::formats::{self, TextFormat};
use crate::print::proof::Proof;
use crate::print::{Error, Issue, Progress, Severity, Style, qr};

/// A link, and the side of its code in modules; or why there is none.
type Link = Result<(String, f32), String>;

/// Each list is in the order of printing, and empty when the style does not ask for it.
#[derive(Debug, Default)]
pub struct Extras {
    links: Vec<Link>,
    pub hints: Vec<Option<Hint>>,
}

#[derive(Debug)]
pub struct Hint {
    pub text: String,
    /// What a solver has by then.
    pub written: Partial,
    /// Where to look.
    pub cells: Vec<Cell>,
}

impl Extras {
    pub fn new(
        proofs: &[Proof],
        placed: &[Placed],
        style: &Style,
        progress: Progress,
    ) -> Result<Self, Error> {
        let in_order = || placed.par_iter().map(|item| &proofs[item.proof]);
        let mut extras = Self::default();
        if style.qr_codes {
            let links = in_order().map(|proof| progress.step().map(|()| link(proof)));
            extras.links = links.collect::<Result<_, _>>()?;
        }
        if style.hints > 0 && style.kind.has_pages() {
            let hints =
                in_order().map(|proof| progress.step().map(|()| hint(proof, style, progress)));
            extras.hints = hints.collect::<Result<_, _>>()?;
        }
        progress.step().map(|()| extras)
    }

    pub fn link(&self, item: usize) -> Option<&str> {
        self.links.get(item)?.as_ref().ok().map(|(link, _)| link.as_str())
    }

    pub fn modules(&self, item: usize) -> Option<f32> {
        self.links.get(item)?.as_ref().ok().map(|&(_, modules)| modules)
    }

    pub fn issues(&self, placed: &[Placed]) -> Vec<Issue> {
        let missing = self.links.iter().zip(placed).filter_map(|(link, Placed { label, .. })| {
            link.as_ref().err().map(|why| format!("Puzzle {label} has no QR code. {why}"))
        });
        Severity::Spoils.each(missing, "puzzles with no QR code")
    }
}

fn link(proof: &Proof) -> Link {
    let link = formats::write(&proof.puzzle, &proof.notes, TextFormat::Link)?;
    let too_long = || format!("Its link has {} characters, more than a code holds.", link.len());
    let modules = qr::modules(&link).ok_or_else(too_long)?;
    Ok((link, modules))
}

/// The hardest step, and those that follow it.
fn hint(proof: &Proof, style: &Style, progress: Progress) -> Option<Hint> {
    let path = proof
        .puzzle
        .short_path(None, &mut Budget::thorough().cancelled_by(progress.cancel))
        .ok()?;
    let (first, explainer) = (path.bottleneck()?, style.explainer(&proof.puzzle));
    let steps =
        path.steps[first..].iter().take(style.hints).filter(|step| step.reason != Reason::Singles);
    let text = style.language.sentences(steps.map(|step| explainer.step(step)));
    Some(Hint {
        text,
        written: path.written_after(first),
        cells: path.steps[first].evidence.clone(),
    })
}
