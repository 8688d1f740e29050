//! The probe rung: assume a candidate, and drop it when singles alone lead to an impasse.

use super::marks::{Impasse, Marks, Single};
use super::patterns::Strike;
use super::planes::{Planes, sized};
use crate::engine::grid::{Cell, Digit, Digits};
use crate::engine::solve::{Budget, Grade, Stop};
use crate::genres::givens::{Weighed, leanest};
use crate::text::words;

/// A candidate that fails, and the digits that are written before it does.
#[derive(Clone, Copy)]
pub struct Refuted {
    cell: usize,
    digit: Digit,
    length: u32,
}

/// The candidate whose failure is quickest to see, counting against those that settle nothing.
pub fn easiest(marks: &Marks, budget: &mut Budget) -> Result<Option<Refuted>, Stop> {
    fn run<const WORDS: usize, const DIGITS: usize>(
        marks: &Marks,
        budget: &mut Budget,
    ) -> Result<Option<Refuted>, Stop> {
        let Some(mut state) = Planes::<WORDS, DIGITS>::new(marks.layout, &marks.written) else {
            return Ok(None);
        };
        let mut cells: Vec<usize> = state.open.collect();
        for &cell in &cells {
            for digit in state.candidates(cell) - marks.candidates[cell] {
                state.forbid(cell, usize::from(digit) - 1);
            }
        }
        if state.settle(u32::MAX).is_err() {
            return Ok(None);
        }
        (state.written, state.work) = (0, 0);
        cells.sort_by_key(|&cell| marks.candidates[cell].len());
        let (mut best, mut limit) = (None, u32::MAX);
        for cell in cells {
            let handicap = 4 * (marks.candidates[cell].len() as u32).saturating_sub(2);
            for digit in marks.candidates[cell] {
                let mut trial = state.clone();
                trial.write(cell, usize::from(digit) - 1);
                if trial.settle(limit.saturating_sub(handicap)).is_err()
                    && trial.written + handicap < limit
                {
                    limit = trial.written + handicap;
                    best = Some(Refuted { cell, digit, length: trial.written });
                }
                budget.spend(2 + trial.work * WORDS.min(3) / 3)?;
            }
        }
        Ok(best)
    }
    sized!(marks.layout.size, run(marks, budget))
}

impl Refuted {
    pub fn weighed(self, size: usize) -> Weighed {
        Weighed { grade: Grade::Expert, effort: 6 * size as u32 + 2 * self.length, rung: "probe" }
    }

    pub fn removed(self, size: usize) -> Vec<(Cell, Digits)> {
        vec![(Cell::at(self.cell, size), Digits::only(self.digit))]
    }

    /// With the shortest chain of singles that we can find for it.
    pub fn explained(self, marks: &Marks) -> Strike {
        let layout = marks.layout;
        let mut assumed = marks.clone();
        assumed.write(self.cell, self.digit);
        let ending = |links: &[Single]| {
            let mut marks = assumed.clone();
            let follows = links.iter().all(|&link| {
                marks.forces(link).then(|| marks.write(link.cell, link.digit)).is_some()
            });
            follows.then(|| marks.impasse()).flatten()
        };
        let links = leanest(consequences(assumed.clone()), |links| ending(links).is_some());
        let clause = |link: &Single| match link.house {
            None => format!("{} would be {}", layout.cell(link.cell), link.digit),
            Some(house) => format!(
                "the {} of {} would go in {}",
                link.digit,
                layout.house(house),
                layout.cell(link.cell)
            ),
        };
        let mut clauses: Vec<String> = links.iter().map(clause).collect();
        let mut evidence =
            layout.cells([self.cell].into_iter().chain(links.iter().map(|link| link.cell)));
        clauses.extend(ending(&links).map(|impasse| match impasse {
            Impasse::Cell(cell) => {
                evidence.push(layout.cell(cell));
                format!("{} would have no digit left", layout.cell(cell))
            }
            Impasse::House(house, digit) => {
                format!("{} would have no place for its {digit}", layout.house(house))
            }
        }));
        let reason =
            format!("if {} were {}, {}", layout.cell(self.cell), self.digit, words::and(clauses));
        Strike {
            weighed: self.weighed(layout.size),
            removed: self.removed(layout.size),
            evidence,
            reason,
        }
    }
}

/// The singles, wave by wave, up to the first impasse.
fn consequences(mut marks: Marks) -> Vec<Single> {
    let mut links = Vec::new();
    while marks.impasse().is_none() {
        let mut wave: Vec<Single> = marks.naked_singles().collect();
        for house in 0..3 * marks.layout.size {
            wave.extend(
                marks
                    .census(house)
                    .lone
                    .into_iter()
                    .filter_map(|digit| marks.hidden_single(house, digit)),
            );
        }
        if wave.is_empty() {
            break;
        }
        for link in wave {
            if marks.forces(link) {
                marks.write(link.cell, link.digit);
                links.push(link);
            }
        }
    }
    links
}
