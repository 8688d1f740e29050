//! What a style asks of each puzzle beyond its proof: its rules, a link, a hint, its path, and
//! the answer of the one before.

use std::collections::HashMap;

use rayon::prelude::*;

use super::lesson::Lesson;
use super::order::Placed;
use crate::engine::{Grid, Outcome, Path, Puzzle, Verdict};
use crate::files::formats::TextFormat;
use crate::print::proof::Proof;
use crate::print::rules::{PrintedRule, Voice};
use crate::print::{DocumentKind, Error, Issue, Progress, Severity, Style, qr};
use crate::solver::Hinter;
use crate::text::paced;

/// A link, and the side of its code in modules; or why there is none.
type Link = Result<(String, f32), String>;

/// Each list is in the order of printing, and empty when the style does not ask for it.
#[derive(Debug, Default)]
pub struct Extras {
    /// The rules that stand above each puzzle.
    pub rules: Vec<Vec<PrintedRule>>,
    /// The rules in a child's words, which a class gets if there is room.
    pub simple_rules: Vec<Vec<PrintedRule>>,
    links: Vec<Link>,
    pub hints: Vec<Option<String>>,
    pub yesterdays: Vec<Yesterday>,
    /// The grades differ, and some sheets have no name to hand them out by.
    pub has_unnamed_levels: bool,
    /// The puzzles are for more than one group of a class.
    pub has_groups: bool,
    /// The steps of each lesson. `None` where the work ran out.
    pub paths: Vec<Option<Path>>,
}

/// The puzzle that a newspaper ran before this one.
#[derive(Debug)]
pub enum Yesterday {
    Solved(Puzzle, Grid),
    /// There is none, or it is printed too and its own fault is reported.
    Nothing,
    NotUnique,
}

impl Extras {
    pub fn new(
        proofs: &[Proof],
        placed: &[Placed],
        lessons: &[Lesson],
        style: &Style,
        progress: Progress,
    ) -> Result<Self, Error> {
        let in_order = || placed.par_iter().map(|item| &proofs[item.proof]);
        let has_unnamed_levels = proofs.iter().any(|proof| proof.grade != proofs[0].grade)
            && placed.iter().any(|item| item.pupil.is_none());
        let has_groups = proofs.iter().any(|proof| proof.notes.group != proofs[0].notes.group);
        let mut extras = Self { has_unnamed_levels, has_groups, ..Self::default() };
        if style.kind.has_pages() {
            let rules = |item: &Placed| match item.rules {
                Some(which) => style.rules_in(Voice::Usual, &proofs[item.proof].puzzle, which),
                None => untaught_rules(&proofs[item.proof], lessons, style),
            };
            extras.rules = placed.par_iter().map(rules).collect();
        }
        if style.kind.has_pages() && style.voice() == Voice::Simple {
            extras.simple_rules =
                in_order().map(|proof| style.rules_of(&proof.puzzle, style.rules)).collect();
        }
        if style.kind == DocumentKind::Newspaper && style.answers {
            let by_day = HashMap::from_iter(proofs.iter().map(|proof| (proof.days_before, proof)));
            extras.yesterdays =
                in_order().map(|proof| yesterday(proof, &by_day, progress)).collect();
        }
        if style.kind == DocumentKind::Lesson {
            extras.paths =
                progress.map_in_parallel(in_order(), |proof| path(&proof.puzzle, progress))?;
        }
        if style.qr_codes {
            extras.links = progress.map_in_parallel(in_order(), |proof| link(proof, style))?;
        }
        if style.hints > 0 && style.kind.has_pages() {
            extras.hints =
                progress.map_in_parallel(in_order(), |proof| hint(proof, style, progress))?;
        }
        progress.step()?;
        Ok(extras)
    }

    pub fn link(&self, item: usize) -> Option<&str> {
        self.links.get(item)?.as_ref().ok().map(|(link, _)| link.as_str())
    }

    pub fn modules(&self, item: usize) -> Option<f32> {
        self.links.get(item)?.as_ref().ok().map(|&(_, modules)| modules)
    }

    pub fn issues(&self, placed: &[Placed]) -> Vec<Issue> {
        let (mut unfinished, mut missing, mut unanswered) = (Vec::new(), Vec::new(), Vec::new());
        for (item, Placed { label, .. }) in placed.iter().enumerate() {
            if self.paths.get(item).is_some_and(|path| !path.as_ref().is_some_and(fills_grid)) {
                unfinished.push(format!(
                    "The lesson on puzzle {label} stops short: our steps do not finish it."
                ));
            }
            if let Some(Err(why)) = self.links.get(item) {
                missing.push(format!("Puzzle {label} has no QR code. {why}"));
            }
            if let Some(Yesterday::NotUnique) = self.yesterdays.get(item) {
                unanswered.push(format!(
                    "Puzzle {label} has no answer from the day before: the one before it in the \
                     bank is not proved unique."
                ));
            }
        }
        [
            Severity::Spoils.each(unfinished, "lessons that stop short"),
            Severity::Spoils.each(missing, "puzzles with no QR code"),
            Severity::Spoils.each(unanswered, "puzzles with no answer from the day before"),
        ]
        .concat()
    }
}

fn fills_grid(path: &Path) -> bool {
    !path.written_after(path.steps.len()).values().contains(&None)
}

fn untaught_rules(proof: &Proof, lessons: &[Lesson], style: &Style) -> Vec<PrintedRule> {
    let lesson = lessons.iter().find(|lesson| lesson.variant == proof.variant);
    let mut rules = style.rules_in(Voice::Usual, &proof.puzzle, style.rules);
    rules.retain(|it| lesson.is_none_or(|lesson| !lesson.taught.contains(&it.rule)));
    rules
}

/// `proved` holds the puzzles that are printed, by how many run before each.
fn yesterday(today: &Proof, proved: &HashMap<usize, &Proof>, progress: Progress) -> Yesterday {
    let Some(before) = &today.before else { return Yesterday::Nothing };
    let printed = today.days_before.checked_sub(1).and_then(|day| proved.get(&day));
    if let Some(Proof { puzzle, outcome, answer, .. }) = printed {
        return match (outcome, answer) {
            (Outcome::Unique, Some(answer)) => Yesterday::Solved(puzzle.clone(), answer.clone()),
            _ => Yesterday::Nothing,
        };
    }
    let Some(puzzle) = before.puzzle() else { return Yesterday::NotUnique };
    match puzzle.verdict(&mut progress.budget()) {
        Verdict::Unique(answer) => Yesterday::Solved(puzzle.clone(), answer),
        _ => Yesterday::NotUnique,
    }
}

/// Anyone can unpack a link, so it holds the answer only where the answers are printed anyway.
fn link(proof: &Proof, style: &Style) -> Link {
    let link = proof.link(style.answers, TextFormat::Link)?;
    let too_long = || format!("Its link has {} characters, more than a code holds.", link.len());
    let modules = qr::modules(&link).ok_or_else(too_long)?;
    Ok((link, modules))
}

/// The next digits from the puzzle's hardest point.
fn hint(proof: &Proof, style: &Style, progress: Progress) -> Option<String> {
    let budget = &mut progress.budget();
    let mut hinter = Hinter::new(&proof.puzzle, None, budget).ok()?;
    let hints = hinter.series(hinter.hardest_point(budget).ok()?, style.hints, budget);
    let lines = hints.iter().map(|steps| style.explainer(&proof.puzzle).printed_hint(steps));
    (!hints.is_empty()).then(|| style.language.sentences(lines).to_string())
}

fn path(puzzle: &Puzzle, progress: Progress) -> Option<Path> {
    let mut path = puzzle.beginners_path(&mut progress.budget()).ok()?;
    path.steps = paced(puzzle, path.steps);
    Some(path)
}
