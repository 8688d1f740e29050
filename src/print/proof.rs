//! What must be known of each puzzle before it is printed, whatever the style.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::illustration::Illustration;
use super::{Error, Issue, Progress, Severity, Style};
use crate::engine::{Budget, Grade, Grid, Item, Look, Outcome, Puzzle, Score};
use crate::files::formats::TextFormat;
use crate::files::{Bank, Entry, Notes, formats};
use crate::genres::Variant;
use crate::recipe;
use crate::solver::{Judgement, duplicates};
use crate::text::labels;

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
    /// Of a unique puzzle.
    pub grade: Option<Grade>,
    pub fingerprint: u64,
    pub measure: Measure,
    /// How many of the bank's entries a newspaper runs before it.
    pub days_before: usize,
    /// The one that a newspaper runs just before it, whether or not that is printed too.
    pub before: Option<Arc<Entry>>,
    pub runs_last: bool,
    /// Worked out when it is first wanted.
    score: OnceLock<Option<Score>>,
}

impl Proof {
    pub fn score(&self, progress: Progress) -> Result<Option<Score>, Error> {
        if self.score.get().is_none() {
            let score = recipe::rating(&self.puzzle, progress.cancel).map(|(_, score)| score);
            progress.step()?;
            self.score.get_or_init(|| score);
        }
        Ok(self.score.get().copied().flatten())
    }

    /// Only an answer that is proved unique goes with it.
    pub fn link(&self, with_answer: bool, to: TextFormat) -> Result<String, String> {
        let answer =
            self.answer.as_ref().filter(|_| with_answer && self.outcome == Outcome::Unique);
        formats::link(&self.puzzle, &self.notes, answer, to)
    }
}

/// The sizes in a board's drawing when no minimum is imposed, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// The side of the drawing.
    pub extent: f32,
    pub width: f32,
    pub smallest_text: f32,
    pub largest_text: f32,
}

impl Measure {
    /// Text of this size is never the reason for a larger cell.
    const AMPLE_TEXT: f32 = 0.5;

    pub fn of(puzzle: &Puzzle) -> Self {
        let scene = puzzle.draw(&Look::default());
        let sizes = scene.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(text.size),
            _ => None,
        });
        Self {
            extent: scene.bounds.width().max(scene.bounds.height()),
            width: scene.bounds.width(),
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
    pub puzzles: Vec<Proof>,
    /// What is wrong with the puzzles themselves.
    pub issues: Vec<Issue>,
    /// In the order in which they first come.
    pub variants: Vec<Variant>,
    /// That of the bank.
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
    order.iter().enumerate().for_each(|(day, &index)| days_before[index] = day);
    let prove_one = |&index: &usize| {
        let (puzzle, notes) = entries.get(index)?.understood().ok()?;
        let Judgement { verdict, grade } =
            puzzle.judge(&Budget::thorough().cancelled_by(progress.cancel));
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
            score: OnceLock::new(),
        }))
    };
    let puzzles: Vec<Proof> = chosen.par_iter().filter_map(prove_one).collect::<Result<_, _>>()?;
    let mut issues = issues_of(entries, chosen, &puzzles);
    let is_repeated = |it: &&Proof| bank.publication.earlier.contains(&it.puzzle.printed_hash());
    let repeated =
        puzzles.iter().filter(|_| !bank.publication.earlier.is_empty()).filter(is_repeated);
    let repeated = repeated
        .map(|it| format!("Puzzle {} is a duplicate of one in an earlier volume.", it.place));
    issues.extend(Severity::Warns.each(repeated, "duplicates"));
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

fn issues_of(entries: &[Arc<Entry>], chosen: &[usize], all: &[Proof]) -> Vec<Issue> {
    let unread = chosen.iter().filter_map(|&index| match entries.get(index)?.as_ref() {
        Entry::Unparsed(kept) => {
            Some(format!("Entry {} cannot be printed: {}", index + 1, kept.reason))
        }
        Entry::Puzzle(..) => None,
    });
    let duplicates = duplicates(all.iter().map(|proof| (proof.place, proof.fingerprint)));
    let duplicates = duplicates.into_iter().map(|(place, first)| match first == place {
        true => format!("Puzzle {place} is taken twice, so it is a duplicate."),
        false => {
            format!(
                "Puzzle {place} is a duplicate of puzzle {first}, up to rotation and reflection."
            )
        }
    });
    [
        Severity::Blocks.each(unread, "entries that are not understood"),
        Severity::Blocks.each(all.iter().filter_map(unfit), "puzzles that are not unique"),
        Severity::Warns.each(duplicates, "duplicates"),
    ]
    .concat()
}

fn unfit(Proof { place, puzzle, outcome, .. }: &Proof) -> Option<String> {
    let missing_parts: Vec<String> =
        puzzle.missing_parts().into_iter().map(|note| note.to_string()).collect();
    match outcome {
        _ if !missing_parts.is_empty() => {
            Some(format!("Puzzle {place} is half-drawn. {}", missing_parts.join(" ")))
        }
        Outcome::Unique => None,
        Outcome::Undecided => {
            Some(format!("Puzzle {place} is not proved unique: {}.", labels::why_undecided(puzzle)))
        }
        _ => Some(format!("Puzzle {place} is not unique: it has {}.", labels::outcome(*outcome))),
    }
}
