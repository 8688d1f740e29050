//! What must be known of each puzzle before it is printed, whatever the style.

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::illustration::Illustration;
use super::measure::Measure;
use super::{Error, Issue, Progress, Severity};
use crate::engine::{Grade, Grid, Outcome, Puzzle, Score};
use crate::files::formats::TextFormat;
use crate::files::{Bank, Entry, Notes, formats};
use crate::genres::Variant;
use crate::recipe;
use crate::solver::{Judgement, duplicates};
use crate::text::{labels, words};

#[derive(Debug)]
pub struct Proof {
    /// Its number in the bank, from 1.
    pub place: usize,
    pub puzzle: Puzzle,
    pub variant: Variant,
    pub notes: Notes,
    pub outcome: Outcome,
    /// The answer, or one of several.
    pub answer: Option<Grid>,
    /// `None` unless the puzzle is unique.
    pub grade: Option<Grade>,
    pub fingerprint: u64,
    pub measure: Measure,
    /// How many of the bank's entries a newspaper runs before it.
    pub days_before: usize,
    /// The one that a newspaper runs just before it, whether or not that is printed too.
    pub before: Option<Arc<Entry>>,
    pub runs_last: bool,
    /// Worked out when it is first wanted.
    rating: OnceLock<Option<(Grade, Score)>>,
}

impl Proof {
    pub(super) fn rating(&self, progress: Progress) -> Result<Option<(Grade, Score)>, Error> {
        if let Some(&known) = self.rating.get() {
            return Ok(known);
        }
        let rating = recipe::rating(&self.puzzle, progress.cancel);
        // A rating that was cancelled must not be kept.
        progress.step()?;
        Ok(*self.rating.get_or_init(|| rating))
    }

    /// The link holds the answer only if that is proved unique.
    pub fn link(&self, with_answer: bool, to: TextFormat) -> Result<String, String> {
        let answer =
            self.answer.as_ref().filter(|_| with_answer && self.outcome == Outcome::Unique);
        formats::link(&self.puzzle, &self.notes, answer, to)
    }
}

#[derive(Debug)]
pub struct Proofs {
    pub puzzles: Vec<Proof>,
    /// What is wrong with the puzzles themselves.
    pub issues: Vec<Issue>,
    /// The variants of the puzzles, in the order in which they first come.
    pub variants: Vec<Variant>,
    /// The recipe of the bank.
    pub(super) recipe: Vec<String>,
    /// These are worked out when they are first wanted.
    pub(super) illustrations: OnceLock<Vec<Illustration>>,
    pub(super) examples: OnceLock<Arc<Proofs>>,
}

impl Proofs {
    /// Whether publishing takes an override.
    pub fn blocks(&self) -> bool {
        self.issues.iter().any(|issue| issue.severity == Severity::Blocks)
    }

    /// The indices in the bank of the puzzles that need no override.
    pub fn fit(&self) -> Vec<usize> {
        let fit = self.puzzles.iter().filter(|proof| unfit(proof).is_none());
        fit.map(|proof| proof.place - 1).collect()
    }
}

/// Judges and grades the entries at the `chosen` indices afresh. Ticks once for each puzzle.
pub fn prove(bank: &Bank, chosen: &[usize], progress: Progress) -> Result<Proofs, Error> {
    let (entries, order) = (&bank.entries, bank.running_order());
    let mut days_before = vec![0; order.len()];
    for (day, &index) in order.iter().enumerate() {
        days_before[index] = day;
    }
    let prove_one = |&index: &usize| {
        let (puzzle, notes) = entries.get(index)?.understood().ok()?;
        let Judgement { verdict, grade } = puzzle.judge(&progress.budget());
        let before = match days_before[index] {
            0 => bank.publication.previous.as_ref(),
            day => Some(&entries[order[day - 1]]),
        };
        Some(progress.step().map(|()| Proof {
            place: index + 1,
            puzzle: puzzle.clone(),
            variant: puzzle.variant(),
            notes: notes.clone(),
            outcome: verdict.outcome(),
            answer: verdict.answers().first().map(|&answer| answer.clone()),
            grade,
            fingerprint: puzzle.fingerprint(),
            measure: Measure::of(puzzle),
            days_before: days_before[index],
            before: before.cloned(),
            runs_last: order.last() == Some(&index),
            rating: OnceLock::new(),
        }))
    };
    let puzzles: Vec<Proof> = chosen.par_iter().filter_map(prove_one).collect::<Result<_, _>>()?;
    let issues = issues_of(bank, chosen, &puzzles);
    let mut seen = HashSet::new();
    let variants = puzzles.iter().map(|it| &it.variant).filter(|&variant| seen.insert(variant));
    Ok(Proofs {
        variants: variants.cloned().collect(),
        puzzles,
        issues,
        recipe: bank.recipe.clone(),
        illustrations: OnceLock::new(),
        examples: OnceLock::new(),
    })
}

fn issues_of(bank: &Bank, chosen: &[usize], all: &[Proof]) -> Vec<Issue> {
    let unread = chosen.iter().filter_map(|&index| {
        let reason = bank.entries.get(index)?.understood().err()?;
        Some(format!("Entry {} cannot be printed: {reason}", index + 1))
    });
    [
        Severity::Blocks.each(unread, "entries that are not understood"),
        Severity::Blocks.each(all.iter().filter_map(unfit), "puzzles that are not unique"),
        Severity::Warns.each(repeats_among(all), "duplicates"),
        Severity::Warns.each(repeats_of_earlier(all, &bank.publication.earlier), "duplicates"),
    ]
    .concat()
}

fn repeats_among(all: &[Proof]) -> Vec<String> {
    let sentence = |(place, first)| {
        if first == place {
            format!("Puzzle {place} is taken twice, so it is a duplicate.")
        } else {
            format!(
                "Puzzle {place} is a duplicate of puzzle {first}, up to rotation and reflection."
            )
        }
    };
    let pairs = duplicates(all.iter().map(|proof| (proof.place, proof.fingerprint)));
    pairs.into_iter().map(sentence).collect()
}

fn repeats_of_earlier(all: &[Proof], earlier: &BTreeSet<u64>) -> Vec<String> {
    if earlier.is_empty() {
        return Vec::new();
    }
    let repeated = all.iter().filter(|proof| earlier.contains(&proof.puzzle.printed_hash()));
    repeated
        .map(|proof| format!("Puzzle {} is a duplicate of one in an earlier volume.", proof.place))
        .collect()
}

/// Why the puzzle may not be published without an override.
fn unfit(Proof { place, puzzle, outcome, .. }: &Proof) -> Option<String> {
    let missing = words::joined(puzzle.missing_parts(), " ");
    if !missing.is_empty() {
        return Some(format!("Puzzle {place} is half-drawn. {missing}"));
    }
    match outcome {
        Outcome::Unique => None,
        Outcome::Undecided => {
            Some(format!("Puzzle {place} is not proved unique: {}.", labels::why_undecided(puzzle)))
        }
        _ => Some(format!("Puzzle {place} is not unique: it has {}.", labels::outcome(*outcome))),
    }
}
