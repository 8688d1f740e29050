//! Questions about a board that are answered in the same way for every genre.

use super::{Clue, Fix, Genre, Options, Remark, Spot, Swap};
use crate::engine::grid::{Grid, Transform};
use crate::engine::latin::cycles_between;
use crate::engine::rng::mix;
use crate::engine::solve::{Budget, Grade, Outcome, Rating, Verdict};

/// A verdict and, for a unique board, its rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub rating: Option<Rating>,
}

pub fn judge<G: Genre>(board: &G, budget: &mut Budget) -> Judgement {
    let verdict = board.verdict(budget);
    let rating = verdict.is_unique().then(|| board.rate(budget).ok()).flatten();
    Judgement { verdict, rating }
}

/// Clues that have no answer together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub clues: Vec<Clue>,
    /// Proved: without any one of them the rest have an answer.
    pub is_minimal: bool,
}

/// A small set of clues that contradict each other, for a board that has no answer.
pub fn conflict<G: Genre>(board: &G, budget: &mut Budget) -> Conflict {
    let mut suspects = board.clues();
    // Clues on many cells go first: they are slow to judge and tiring to read.
    suspects.sort_by_key(|clue| clue.cells.len());
    let mut rest = board.clone();
    let mut conflict = Conflict { clues: Vec::new(), is_minimal: true };
    let mut batch = suspects.len().div_ceil(2);
    while !suspects.is_empty() {
        let kept = suspects.len().saturating_sub(batch);
        let spots: Vec<Spot> = suspects[kept..].iter().map(|clue| clue.spot).collect();
        let smaller = rest.without(&spots);
        let answers = budget.capped(4 * Budget::GLANCE, |budget| smaller.answers(1, budget));
        if answers.verdict() == Verdict::None {
            suspects.truncate(kept);
            rest = smaller;
        } else if batch > 1 {
            batch /= 2;
        } else {
            conflict.is_minimal &= !answers.found.is_empty();
            conflict.clues.extend(suspects.pop());
        }
    }
    conflict.clues.sort_by_key(|clue| clue.spot);
    conflict
}

/// Whether `looser`, a unique board less something, has lost its uniqueness.
pub fn has_lost_uniqueness<G: Genre>(looser: &G, budget: &mut Budget) -> Option<bool> {
    match budget.capped(4 * Budget::GLANCE, |budget| looser.verdict(budget)) {
        Verdict::Undecided => None,
        verdict => Some(!verdict.is_unique()),
    }
}

/// The ways from one answer to another that can each be taken alone, the shortest first.
pub fn swaps_between<G: Genre>(board: &G, first: &Grid, second: &Grid) -> Vec<Swap> {
    let groups = cycles_between(first, second);
    let alone = groups.iter().filter_map(|cells| {
        let mut other = first.clone();
        cells.iter().for_each(|&cell| other[cell] = second[cell]);
        board.holds(&other).then(|| (cells.clone(), other))
    });
    let mut ways: Vec<_> = alone.collect();
    if ways.is_empty() {
        ways.push((groups.concat(), second.clone()));
    }
    ways.sort_by_key(|(cells, _)| cells.len());
    let clues = board.clues();
    let swap = |(cells, other): (Vec<_>, Grid)| {
        let touched =
            clues.iter().filter(|clue| clue.cells.iter().any(|cell| cells.contains(cell)));
        let missed = |clue: &Clue| {
            Remark::at(
                format!("{} at {} holds either way.", clue.text, clue.spot),
                clue.cells.clone(),
            )
        };
        let mut reasons: Vec<Remark> = touched.map(missed).collect();
        if reasons.is_empty() {
            reasons.push(Remark::at("No clue touches these cells.", cells.clone()));
        }
        Swap { cells, other, reasons }
    };
    ways.into_iter().map(swap).collect()
}

/// A fix, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedFix<B> {
    pub fix: Fix<B>,
    pub outcome: Outcome,
    /// The answers that are left, counted up to `RankedFix::COUNTED`.
    pub answers: usize,
    pub grade: Option<Grade>,
}

impl<B> RankedFix<B> {
    pub const COUNTED: usize = 12;
}

/// The best fixes: those that make the board unique first, and among them the least change first.
pub fn ranked_fixes<G: Genre>(
    board: &G,
    verdict: &Verdict,
    options: &Options,
    budget: &mut Budget,
) -> Vec<RankedFix<G>> {
    const TRIED: usize = 80;
    const SHOWN: usize = 12;
    const SHOWN_OF_A_KIND: usize = 4;
    let mut fixes = board.fixes(verdict, options, budget);
    fixes.sort_by_key(|fix| fix.change);
    // Every kind of change gets its turn, however many there are of the smallest.
    let fixes = first_of_each(fixes, TRIED / 4, |fix| fix.change);
    let try_out = |fix: Fix<G>| {
        let answers = budget.capped(Budget::GLANCE / 6, |budget| {
            fix.board.answers(RankedFix::<G>::COUNTED, budget)
        });
        let outcome = answers.verdict().outcome();
        let count = if answers.exhaustive { answers.found.len() } else { RankedFix::<G>::COUNTED };
        matches!(outcome, Outcome::Unique | Outcome::Several).then_some(RankedFix {
            fix,
            outcome,
            answers: count,
            grade: None,
        })
    };
    let mut ranked: Vec<_> = fixes.into_iter().take(TRIED).filter_map(try_out).collect();
    ranked.sort_by_key(|ranked| (ranked.answers, ranked.fix.change));
    let mut ranked = first_of_each(ranked, SHOWN_OF_A_KIND, |ranked| ranked.fix.change);
    ranked.truncate(SHOWN);
    for ranked in ranked.iter_mut().filter(|ranked| ranked.outcome == Outcome::Unique) {
        ranked.grade = budget.capped(Budget::BRIEF, |budget| ranked.fix.board.grade(budget)).ok();
    }
    ranked
}

fn first_of_each<T>(mut items: Vec<T>, most: usize, kind: impl Fn(&T) -> u8) -> Vec<T> {
    let mut seen = [0; 256];
    items.retain(|item| {
        let count = &mut seen[usize::from(kind(item))];
        *count += 1;
        *count <= most
    });
    items
}

/// The same for boards that print alike up to rotation and reflection. Two that do not share one
/// about once in 2^64 pairs.
pub fn fingerprint<G: Genre>(board: &G) -> u64 {
    let hash = |text: &str| text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)));
    let size = board.size();
    let mut sums = [0_u64; Transform::ALL.len()];
    for clue in board.clues() {
        let text = hash(&clue.text);
        for (sum, transform) in sums.iter_mut().zip(Transform::ALL) {
            let places =
                clue.cells.iter().map(|&cell| mix(transform.apply(cell, size).index(size) as u64));
            *sum = sum.wrapping_add(mix(places.fold(text, u64::wrapping_add)));
        }
    }
    let least = sums.into_iter().min().unwrap_or_default();
    mix(least ^ hash(G::ABOUT.key)) ^ size as u64
}
