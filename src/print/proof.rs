//! What must be known of each puzzle before it is printed, whatever the style.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::{Error, Issue, Progress, Severity, Style};
use crate::engine::{Budget, Grade, Grid, Item, Kind, Look, Outcome, Puzzle};
use crate::files::formats::TextFormat;
use crate::files::{Entry, Notes, formats};
use crate::genres;
use crate::solver::Judgement;
use crate::text::labels;

#[derive(Debug)]
pub struct Proof {
    /// Its number in the bank, from 1.
    pub place: usize,
    pub puzzle: Puzzle,
    pub genre: Kind,
    pub notes: Notes,
    pub outcome: Outcome,
    /// The answer, or one of several.
    pub answer: Option<Grid>,
    /// Of a unique puzzle.
    pub grade: Option<Grade>,
    pub fingerprint: u64,
    pub measure: Measure,
    /// The entry before it in the bank, whether or not that is printed too.
    pub before: Option<Arc<Entry>>,
    pub ends_bank: bool,
}

impl Proof {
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
    /// The genres, in the order in which they first come.
    pub kinds: Vec<Kind>,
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
pub fn prove(
    entries: &[Arc<Entry>],
    chosen: &[usize],
    progress: Progress,
) -> Result<Proofs, Error> {
    let prove_one = |&index: &usize| match entries.get(index)?.as_ref() {
        Entry::Puzzle(puzzle, notes) => Some(proof(entries, index, puzzle, notes, progress)),
        Entry::Unparsed(_) => None,
    };
    let puzzles: Vec<Proof> = chosen.par_iter().filter_map(prove_one).collect::<Result<_, _>>()?;
    let issues = issues_of(entries, chosen, &puzzles);
    let first_of = |kind: &Kind| puzzles.iter().position(|proof| proof.genre == *kind);
    let mut kinds: Vec<Kind> =
        genres::ALL.iter().copied().filter(|kind| first_of(kind).is_some()).collect();
    kinds.sort_by_key(first_of);
    Ok(Proofs { puzzles, issues, kinds })
}

fn proof(
    entries: &[Arc<Entry>],
    index: usize,
    puzzle: &Puzzle,
    notes: &Notes,
    progress: Progress,
) -> Result<Proof, Error> {
    let Judgement { verdict, grade } =
        puzzle.judge(&Budget::thorough().cancelled_by(progress.cancel));
    progress.step()?;
    Ok(Proof {
        place: index + 1,
        puzzle: puzzle.clone(),
        genre: puzzle.genre(),
        notes: notes.clone(),
        outcome: verdict.outcome(),
        answer: verdict.answers().first().map(|&answer| answer.clone()),
        grade,
        fingerprint: puzzle.fingerprint(),
        measure: Measure::of(puzzle),
        before: index.checked_sub(1).map(|before| entries[before].clone()),
        ends_bank: index + 1 == entries.len(),
    })
}

fn issues_of(entries: &[Arc<Entry>], chosen: &[usize], all: &[Proof]) -> Vec<Issue> {
    let unread = chosen.iter().filter_map(|&index| match entries.get(index)?.as_ref() {
        Entry::Unparsed(kept) => {
            Some(format!("Entry {} cannot be printed: {}", index + 1, kept.reason))
        }
        Entry::Puzzle(..) => None,
    });
    let mut first_seen = HashMap::new();
    let duplicates = all.iter().filter_map(|Proof { place, fingerprint, .. }| {
        let Some(&first) = first_seen.get(fingerprint) else {
            first_seen.insert(fingerprint, place);
            return None;
        };
        Some(match first == place {
            true => format!("Puzzle {place} is taken twice, so it is a duplicate."),
            false => format!(
                "Puzzle {place} is a duplicate of puzzle {first}, up to rotation and reflection."
            ),
        })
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
