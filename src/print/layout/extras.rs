//! What a style asks of each puzzle beyond its proof: a link and a hint.

use rayon::prelude::*;

use super::order::Placed;
use crate::engine::Budget;
use crate::files::formats::{self, TextFormat};
use crate::print::proof::Proof;
use crate::print::{Error, Issue, Progress, Severity, Style, qr};

/// A link, and the side of its code in modules; or why there is none.
type Link = Result<(String, f32), String>;

/// Each list is in the order of printing, and empty when the style does not ask for it.
#[derive(Debug, Default)]
pub struct Extras {
    links: Vec<Link>,
    pub hints: Vec<Vec<String>>,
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
        if style.hints > 0 {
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

/// The first steps that take some thought: those that weigh more than one cell.
fn hint(proof: &Proof, style: &Style, progress: Progress) -> Vec<String> {
    let budget = &mut Budget::thorough().cancelled_by(progress.cancel);
    let mut steps = proof.puzzle.path(None, budget).map(|path| path.steps).unwrap_or_default();
    if steps.iter().any(|step| step.evidence.len() > 1) {
        steps.retain(|step| step.evidence.len() > 1);
    }
    let explainer = style.explainer(&proof.puzzle);
    steps.iter().take(style.hints).map(|step| explainer.step(step)).collect()
}
