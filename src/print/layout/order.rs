//! The order of the puzzles, their labels, and the chapters that they make.

use std::collections::HashSet;
use std::ops::Range;

use rayon::prelude::*;

use super::deal::deal;
use super::text::clean;
use crate::files::{self, Section, Topic};
use crate::print::proof::Proof;
use crate::print::{Chapters, DocumentKind, Error, PrintedRules, Progress, Proofs, Style};
use crate::text::say;

/// A puzzle at its place in the document.
#[derive(Clone, Debug, Default)]
pub struct Placed {
    /// Its index among the proofs.
    pub proof: usize,
    /// The same beside the puzzle, its hint and its answer.
    pub label: String,
    /// Whose sheet it is on.
    pub pupil: Option<String>,
    /// The rules to print above it, if its section has chosen them.
    pub rules: Option<PrintedRules>,
}

/// Puzzles that start on a fresh page. Only a book's may be empty.
#[derive(Clone, Debug, Default)]
pub struct Chapter {
    pub name: String,
    pub placed: Range<usize>,
    pub section: Section,
}

pub fn arrange(
    proofs: &Proofs,
    style: &Style,
    progress: Progress,
) -> Result<(Vec<Placed>, Vec<Chapter>), Error> {
    let puzzles = &proofs.puzzles;
    if style.kind.is_for_class() {
        return Ok(deal(puzzles, style));
    } else if style.kind == DocumentKind::Book {
        return by_section(proofs, style, progress);
    }
    let place = |proof: usize| {
        // Artwork keeps its number, whichever others go with it.
        let before = match style.kind {
            DocumentKind::Newspaper => puzzles[proof].days_before,
            _ if style.names_by_puzzle => puzzles[proof].place - 1,
            _ => proof,
        };
        Placed { proof, label: (style.first_number + before).to_string(), ..Placed::default() }
    };
    let whole = Chapter { placed: 0..puzzles.len(), ..Chapter::default() };
    Ok(((0..puzzles.len()).map(place).collect(), vec![whole]))
}

fn by_section(
    proofs: &Proofs,
    style: &Style,
    progress: Progress,
) -> Result<(Vec<Placed>, Vec<Chapter>), Error> {
    let (mut placed, mut chapters) = (Vec::new(), Vec::new());
    let topics = Vec::from_iter(proofs.puzzles.iter().map(|proof| topic(proof, style)));
    let puzzles = Vec::from_iter(proofs.puzzles.iter().map(|it| it.place).zip(topics.clone()));
    let settled = match style.chapters {
        Chapters::Runs if style.sections.is_empty() => runs(&topics),
        _ => style.sections.clone(),
    };
    for (section, mut members) in files::divide(&settled, &puzzles) {
        if section.sorted {
            members = rising(members, &proofs.puzzles, progress)?;
        }
        let held = Vec::from_iter(members.iter().map(|&proof| &topics[proof]));
        let name = name(&section, &held, proofs, style);
        let start = placed.len();
        for proof in members {
            let label = (style.first_number + placed.len()).to_string();
            placed.push(Placed { proof, label, pupil: None, rules: section.rules });
        }
        chapters.push(Chapter { name, placed: start..placed.len(), section });
    }
    Ok((placed, chapters))
}

/// A book that prints no grades is not divided by them, unless its publisher has done so.
fn topic(proof: &Proof, style: &Style) -> Topic {
    let is_asked_for = |topic: &Topic| style.sections.iter().any(|it| it.topics.contains(topic));
    let graded = Topic::of(&proof.puzzle, proof.grade);
    if style.grades || is_asked_for(&graded) { graded } else { Topic { grade: None, ..graded } }
}

fn name(section: &Section, held: &[&Topic], proofs: &Proofs, style: &Style) -> String {
    let own = clean(&section.name);
    if !own.is_empty() {
        return own;
    }
    let meant = Vec::from_iter(&section.topics);
    let topics = if held.is_empty() { &meant[..] } else { held };
    if topics.is_empty() {
        return say!(style.language, "puzzles");
    }
    style.section_name(topics, &proofs.variants)
}

/// By grade and then by score, as a bank is sorted. Puzzles that cannot be rated come last.
fn rising(members: Vec<usize>, proofs: &[Proof], progress: Progress) -> Result<Vec<usize>, Error> {
    let rate = |member: usize| {
        let rating = proofs[member].rating(progress)?;
        Ok((rating.is_none(), rating, member))
    };
    let mut rated: Vec<_> = members.into_par_iter().map(rate).collect::<Result<_, Error>>()?;
    rated.sort_unstable();
    Ok(rated.into_iter().map(|(.., member)| member).collect())
}

/// Sections that keep the puzzles in their order: the finest division in which each topic comes in
/// one run, and the runs are not tiny.
fn runs(topics: &[Topic]) -> Vec<Section> {
    const SHORTEST_MEAN_RUN: usize = 4;
    let section = |run: &[Topic]| {
        let mut seen = HashSet::new();
        Section::of(run.iter().filter(|&topic| seen.insert(topic)).cloned())
    };
    for (by_size, by_grade) in [(true, true), (false, true), (true, false), (false, false)] {
        let shared = |topic: &Topic| {
            (topic.variant.clone(), by_size.then_some(topic.size), topic.grade.filter(|_| by_grade))
        };
        let runs = Vec::from_iter(topics.chunk_by(|first, second| shared(first) == shared(second)));
        let different = HashSet::<_>::from_iter(runs.iter().map(|run| shared(&run[0]))).len();
        if different == runs.len() && runs.len() * SHORTEST_MEAN_RUN <= topics.len() {
            return runs.into_iter().map(section).collect();
        }
    }
    vec![section(topics)]
}
