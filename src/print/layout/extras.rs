//! What a style asks of each puzzle beyond its proof: a link and a hint.

use rayon::prelude::*;

use super::order::Turn;
use crate::engine::genre::Refusal;
use crate::engine::solve::Budget;
use crate::print::proof::Proof;
use crate::print::{Finding, Gravity, Style, Watch, qr};

/// A link, and the side of its code in modules; or why there is none.
type Link = Result<(String, f32), String>;

/// Each list is by turn, and empty when the style does not ask for it.
#[derive(Debug, Default)]
pub struct Extras {
    links: Vec<Link>,
    pub hints: Vec<Vec<String>>,
}

impl Extras {
    pub fn new(
        proofs: &[Proof],
        turns: &[Turn],
        style: &Style,
        watch: Watch,
    ) -> Result<Self, Refusal> {
        let in_turn = || turns.par_iter().map(|turn| &proofs[turn.proof]);
        let mut extras = Self::default();
        if style.qr_codes {
            let links = in_turn().map(|proof| watch.step().map(|()| link(proof)));
            extras.links = links.collect::<Result<_, _>>()?;
        }
        if style.hints > 0 {
            let hints = in_turn().map(|proof| watch.step().map(|()| hint(proof, style, watch)));
            extras.hints = hints.collect::<Result<_, _>>()?;
        }
        watch.step().map(|()| extras)
    }

    pub fn link(&self, turn: usize) -> Option<&str> {
        self.links.get(turn)?.as_ref().ok().map(|(link, _)| link.as_str())
    }

    pub fn modules(&self, turn: usize) -> Option<f32> {
        self.links.get(turn)?.as_ref().ok().map(|&(_, modules)| modules)
    }

    pub fn findings(&self, turns: &[Turn]) -> Vec<Finding> {
        let missing = self.links.iter().zip(turns).filter_map(|(link, Turn { label, .. })| {
            link.as_ref().err().map(|why| format!("Puzzle {label} has no QR code. {why}"))
        });
        Gravity::Spoils.each(missing, "puzzles with no QR code")
    }
}

fn link(proof: &Proof) -> Link {
    let link = proof.puzzle.link(proof.notes.caption()).map_err(|refusal| refusal.text)?;
    let too_long = || format!("Its link has {} characters, more than a code holds.", link.len());
    let modules = qr::modules(&link).ok_or_else(too_long)?;
    Ok((link, modules))
}

/// The first steps that take some thought: those that weigh more than one cell.
fn hint(proof: &Proof, style: &Style, watch: Watch) -> Vec<String> {
    let budget = &mut Budget::thorough().cancelled_by(watch.cancel);
    let mut steps = proof.puzzle.path(None, budget).map(|path| path.steps).unwrap_or_default();
    if steps.iter().any(|step| step.evidence.len() > 1) {
        steps.retain(|step| step.evidence.len() > 1);
    }
    steps.iter().take(style.hints).map(|step| as_printed(&step.sentence, style)).collect()
}

/// Words about a board, with the signs that the board prints.
pub fn as_printed(sentence: &str, style: &Style) -> String {
    if style.slash { sentence.replace('÷', "/") } else { sentence.into() }
}
