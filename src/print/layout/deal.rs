//! Which puzzles go on whose sheet.

use std::collections::{HashMap, VecDeque};

use super::order::{Chapter, Placed};
use crate::files::{Pupil, group_key};
use crate::print::Style;
use crate::print::proof::Proof;
use crate::text::say;

/// The indices of its puzzles among the proofs.
type Sheet = Vec<usize>;

pub struct Deal<'s> {
    /// The sheets of the pupils in the order of their list, and then any that are spare.
    sheets: Vec<(Option<&'s Pupil>, Sheet)>,
    /// The pupils for whom no sheet is left.
    pub left_out: Vec<&'s Pupil>,
}

impl<'s> Deal<'s> {
    /// A pupil whose group has no puzzles of its own takes those that are for no group.
    pub fn of(proofs: &[Proof], style: &'s Style) -> Self {
        let mut puzzles: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, proof) in proofs.iter().enumerate() {
            puzzles
                .entry(group_key(proof.notes.group.as_deref().unwrap_or_default()))
                .or_default()
                .push(index);
        }
        let as_sheets = |(group, puzzles): (String, Vec<usize>)| {
            (group, round_robin(&puzzles, style.per_sheet()))
        };
        let mut piles: HashMap<String, VecDeque<Sheet>> =
            puzzles.into_iter().map(as_sheets).collect();
        let (mut sheets, mut left_out) = (Vec::new(), Vec::new());
        for pupil in &style.pupils {
            let mut group = group_key(&pupil.group);
            if !piles.contains_key(&group) {
                group.clear();
            }
            match piles.get_mut(&group).and_then(VecDeque::pop_front) {
                Some(sheet) => sheets.push((Some(pupil), sheet)),
                None => left_out.push(pupil),
            }
        }
        let mut spare = Vec::from_iter(piles.into_values().flatten());
        spare.sort_unstable();
        sheets.extend(spare.into_iter().map(|sheet| (None, sheet)));
        Self { sheets, left_out }
    }
}

/// Deals round the sheets, so that each gets the same mix.
fn round_robin(puzzles: &[usize], per_sheet: usize) -> VecDeque<Sheet> {
    let sheets = puzzles.len().div_ceil(per_sheet);
    (0..sheets).map(|sheet| puzzles[sheet..].iter().copied().step_by(sheets).collect()).collect()
}

/// Each sheet is a chapter.
pub fn deal(proofs: &[Proof], style: &Style) -> (Vec<Placed>, Vec<Chapter>) {
    let (mut placed, mut chapters) = (Vec::new(), Vec::new());
    for ((pupil, sheet), number) in
        Deal::of(proofs, style).sheets.into_iter().zip(style.first_number..)
    {
        let start = placed.len();
        for (proof, letter) in sheet.into_iter().zip('a'..) {
            let label = if style.per_sheet() == 1 {
                number.to_string()
            } else {
                format!("{number}{letter}")
            };
            placed.push(Placed {
                proof,
                label,
                pupil: pupil.map(|it| it.name.clone()),
                rules: None,
            });
        }
        let name = say!(style.language, "sheet", number = number);
        chapters.push(Chapter { name, placed: start..placed.len(), ..Chapter::default() });
    }
    (placed, chapters)
}
