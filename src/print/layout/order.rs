//! The order of the puzzles, their labels, and the sections of a book.

use std::collections::HashSet;
use std::ops::Range;

use crate::engine::{Grade, Kind};
use crate::print::proof::Proof;
use crate::print::{DocumentKind, PerPage, Style};
use crate::text::say;

/// A puzzle at its place in the document.
#[derive(Clone, Debug)]
pub struct Placed {
    /// Its index among the proofs.
    pub proof: usize,
    /// The same beside the puzzle, its hint and its answer.
    pub label: String,
    /// Whose sheet it is on.
    pub pupil: Option<String>,
}

/// Puzzles that start on a fresh page.
#[derive(Clone, Debug)]
pub struct Section {
    pub name: String,
    pub placed: Range<usize>,
}

pub fn arrange(proofs: &[Proof], style: &Style) -> (Vec<Placed>, Vec<Section>) {
    if style.kind.is_for_class() {
        return deal(proofs.len(), style);
    }
    // Artwork is known by its number in the bank, whichever others go with it.
    let keeps_place = style.names_by_puzzle || style.kind == DocumentKind::Newspaper;
    let item = |proof: usize| {
        let before = if keeps_place { proofs[proof].place - 1 } else { proof };
        Placed { proof, label: (style.first_number + before).to_string(), pupil: None }
    };
    let chapters = (style.kind == DocumentKind::Book).then(|| chapters(proofs, style)).flatten();
    let name = if style.kind == DocumentKind::Book {
        say!(style.language, "puzzles")
    } else {
        String::new()
    };
    let whole = || vec![Section { name, placed: 0..proofs.len() }];
    ((0..proofs.len()).map(item).collect(), chapters.unwrap_or_else(whole))
}

/// Deals the puzzles round the class like cards, so that every pupil gets the same mix.
fn deal(count: usize, style: &Style) -> (Vec<Placed>, Vec<Section>) {
    let per_sheet = style.per_page.unwrap_or(PerPage::One).count();
    let sheets = count.div_ceil(per_sheet);
    let (mut placed, mut sections, pupils) = (Vec::new(), Vec::new(), style.pupil_names());
    for sheet in 0..sheets {
        let (number, start) = (style.first_number + sheet, placed.len());
        placed.extend((sheet..count).step_by(sheets).zip('a'..).map(|(proof, letter)| {
            let label =
                if per_sheet == 1 { number.to_string() } else { format!("{number}{letter}") };
            Placed { proof, label, pupil: pupils.get(sheet).cloned() }
        }));
        sections.push(Section {
            name: say!(style.language, "sheet", number = number),
            placed: start..placed.len(),
        });
    }
    (placed, sections)
}

/// What the puzzles of a chapter share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Topic {
    kind: Kind,
    size: Option<usize>,
    grade: Option<Grade>,
}

/// The finest division in which each topic comes in one run, and the runs are not tiny.
fn chapters(proofs: &[Proof], style: &Style) -> Option<Vec<Section>> {
    const SHORTEST_MEAN_RUN: usize = 4;
    let is_mixed = proofs.iter().any(|proof| proof.genre != proofs[0].genre);
    let divisions = [(true, true), (false, true), (true, false), (false, false)];
    divisions.into_iter().find_map(|(by_size, by_grade)| {
        let topic = |proof: &Proof| Topic {
            kind: proof.genre,
            size: by_size.then(|| proof.puzzle.size()),
            grade: proof.grade.filter(|_| by_grade && style.grades),
        };
        let (mut seen, mut sections, mut start) = (HashSet::new(), Vec::new(), 0);
        for run in proofs.chunk_by(|first, second| topic(first) == topic(second)) {
            let topic = Some(topic(&run[0])).filter(|&topic| seen.insert(topic))?;
            let placed = start..start + run.len();
            start = placed.end;
            sections.push(Section { name: topic.name(style, is_mixed), placed });
        }
        (sections.len() == 1 || sections.len() * SHORTEST_MEAN_RUN <= proofs.len())
            .then_some(sections)
    })
}

impl Topic {
    fn name(self, style: &Style, is_mixed: bool) -> String {
        let parts = [
            self.grade.map(|grade| style.grade_name(grade)),
            self.size.map(sides),
            (is_mixed || self.grade.is_none()).then(|| style.name(self.kind)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

pub fn sides(size: usize) -> String {
    format!("{size}×{size}")
}
