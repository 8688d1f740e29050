//! What must be known of each puzzle before it is printed, whatever the style.

use std::sync::Arc;

use rayon::prelude::*;

use super::preflight::{self, Finding, Gravity};
use super::{Style, Watch};
use crate::engine::genre::Refusal;
use crate::engine::grid::Grid;
use crate::engine::scene::{Item, Look};
use crate::engine::solve::{Budget, Grade, Outcome};
use crate::files::bank::{Bank, Entry, Notes};
use crate::genres::puzzle::{Kind, Puzzle};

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

    /// The smallest cell in which the clues are easy to read and there is room to write.
    pub fn roomy_cell(self, style: &Style) -> f32 {
        const EASY_TEXT: f32 = 8.5;
        let (least, for_a_pencil) = (style.min_text(), if style.large_print { 40.0 } else { 24.0 });
        (least.max(EASY_TEXT) / self.largest_text).max(least / self.smallest_text).max(for_a_pencil)
    }
}

#[derive(Debug)]
pub struct Proofs {
    pub(super) puzzles: Vec<Proof>,
    /// What is wrong with the puzzles themselves.
    pub findings: Vec<Finding>,
    /// The genres, in the order in which they first come.
    pub kinds: Vec<Kind>,
}

impl Proofs {
    /// Whether publishing takes an override.
    pub fn blocks(&self) -> bool {
        self.findings.iter().any(|finding| finding.gravity == Gravity::Blocks)
    }

    /// The indices in the bank of the puzzles that need no override.
    pub fn fit(&self) -> Vec<usize> {
        let fit = self.puzzles.iter().filter(|proof| preflight::unfit(proof).is_none());
        fit.map(|proof| proof.place - 1).collect()
    }
}

/// Judges and grades the entries at the `chosen` indices afresh. Ticks once for each puzzle.
pub fn prove(entries: &[Arc<Entry>], chosen: &[usize], watch: Watch) -> Result<Proofs, Refusal> {
    let prove_one = |&index: &usize| match entries.get(index)?.as_ref() {
        Entry::Puzzle(puzzle, notes) => Some(proof(index + 1, puzzle, notes, watch)),
        Entry::Kept(_) => None,
    };
    let puzzles: Vec<Proof> = chosen.par_iter().filter_map(prove_one).collect::<Result<_, _>>()?;
    let findings = preflight::of_puzzles(entries, chosen, &puzzles);
    let first_of = |kind: &Kind| puzzles.iter().position(|proof| proof.puzzle.kind() == *kind);
    let mut kinds: Vec<Kind> =
        Kind::ALL.iter().copied().filter(|kind| first_of(kind).is_some()).collect();
    kinds.sort_by_key(first_of);
    Ok(Proofs { puzzles, findings, kinds })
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

/// The bank with only the entries at these indices.
pub fn part_of(bank: &Bank, chosen: &[usize]) -> Bank {
    let entries = chosen.iter().map(|&index| bank.entries[index].clone()).collect();
    Bank { title: bank.title.clone(), recipe: bank.recipe.clone(), entries }
}
