//! What must be known of each puzzle before it is printed, whatever the style.

use std::sync::Arc;

use rayon::prelude::*;

use super::Watch;
use super::preflight::{self, Finding};
use crate::bank::{Entry, Notes};
use crate::genre::Refusal;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::scene::{Item, Look};
use crate::solve::{Budget, Grade, Outcome};

#[derive(Debug)]
pub struct Proof {
    /// Its number in the bank, from 1.
    pub place: usize,
    pub puzzle: Puzzle,
    pub notes: Notes,
    pub outcome: Outcome,
    /// The answer, or one of several.
    pub answer: Option<Grid>,
    /// Of a unique puzzle.
    pub grade: Option<Grade>,
    pub fingerprint: u64,
    pub measure: Measure,
}

/// A board as its genre would draw it with all the room in the world, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// The side of the drawing.
    pub extent: f32,
    pub smallest_text: f32,
    pub largest_text: f32,
}

impl Measure {
    /// No larger text asks for a larger cell.
    const AMPLE_TEXT: f32 = 0.5;

    pub fn of(puzzle: &Puzzle) -> Self {
        let scene = puzzle.draw(&Look::default());
        let sizes = scene.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(text.size),
            _ => None,
        });
        Self {
            extent: scene.bounds.width().max(scene.bounds.height()),
            smallest_text: sizes.clone().fold(Self::AMPLE_TEXT, f32::min),
            largest_text: sizes.reduce(f32::max).unwrap_or(Self::AMPLE_TEXT),
        }
    }
}

#[derive(Debug)]
pub struct Proofs {
    pub(super) puzzles: Vec<Proof>,
    /// What is wrong with the puzzles themselves.
    pub findings: Vec<Finding>,
}

/// Judges and grades the entries at the `chosen` indices afresh. Ticks once for each puzzle.
pub fn prove(entries: &[Arc<Entry>], chosen: &[usize], watch: Watch) -> Result<Proofs, Refusal> {
    let prove_one = |&index: &usize| match entries.get(index)?.as_ref() {
        Entry::Puzzle(puzzle, notes) => Some(proof(index + 1, puzzle, notes, watch)),
        Entry::Kept(_) => None,
    };
    let puzzles: Vec<Proof> = chosen.par_iter().filter_map(prove_one).collect::<Result<_, _>>()?;
    let findings = preflight::of_puzzles(entries, chosen, &puzzles);
    Ok(Proofs { puzzles, findings })
}

fn proof(place: usize, puzzle: &Puzzle, notes: &Notes, watch: Watch) -> Result<Proof, Refusal> {
    let budget = || Budget::thorough().cancelled_by(watch.cancel);
    let verdict = puzzle.verdict(&mut budget());
    let grade = verdict.is_unique().then(|| puzzle.grade(&mut budget()).ok()).flatten();
    watch.step()?;
    Ok(Proof {
        place,
        puzzle: puzzle.clone(),
        notes: notes.clone(),
        outcome: verdict.outcome(),
        answer: verdict.answers().first().map(|&answer| answer.clone()),
        grade,
        fingerprint: puzzle.fingerprint(),
        measure: Measure::of(puzzle),
    })
}
