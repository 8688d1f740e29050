//! Repair: split cages until the board is solved. It ends, because one-cell cages pin anything.

use super::Bench;
use super::design::{Cages, Design};
use super::judge::{Cause, Obstacle};
use crate::engine::genre::{Action, Refusal};
use crate::engine::grid::{Cell, Grid};
use crate::engine::rng::Rng;
use crate::engine::solve::Grade;
use crate::genres::cages::cage::Cage;
use crate::text::words;

/// So many splits are drawn, and the best is taken.
const SPLITS_TRIED: usize = 6;

impl Bench<'_, '_> {
    pub fn repair(&mut self, ceiling: Grade) -> Result<(), Refusal> {
        // Only new clues, which locks can make necessary, could go round in circles.
        let mut new_clues_left = 4 * self.design.size().pow(2);
        while let Some(obstacle) = self.judge.obstacle(&self.design, ceiling, self.budget)? {
            let second = obstacle.second_answer(self.design.square());
            let (verb, new) = match best_split(&self.design, &obstacle, second.as_ref(), self.rng) {
                Some(pieces) => ("split", pieces),
                None if new_clues_left > 0 => {
                    new_clues_left -= 1;
                    (
                        "changed",
                        self.new_clue(&obstacle, second.as_ref())
                            .ok_or_else(|| locks_in_the_way(&self.design, &obstacle))?,
                    )
                }
                None => return Err(locks_in_the_way(&self.design, &obstacle)),
            };
            self.judge.tally.repairs += 1;
            self.judge.tally.repairs_by_flip +=
                usize::from(matches!(obstacle.cause, Cause::Flip(_)));
            let old = self.design.replace(new);
            self.tape.record(|| {
                let reason = format!(
                    "{}: {verb} {}.",
                    words::capitalised(&obstacle.reason()),
                    words::and(&old)
                );
                self.design.frame(Action::Add, reason, &old, &obstacle.cells)
            });
        }
        Ok(())
    }

    /// For a cage whose shape is locked: its sign shown, or another clue, that the second answer breaks.
    fn new_clue(&mut self, obstacle: &Obstacle, second: Option<&Grid>) -> Option<Cages> {
        let design = &self.design;
        let cages = obstacle
            .cells
            .iter()
            .map(|&cell| design.cage_at(cell))
            .filter(|cage| !cage.clue_locked);
        let variants = cages.flat_map(|cage| {
            design.relabellings(cage).chain([Cage { hidden: false, ..cage.clone() }])
        });
        let mut useful: Vec<Cage> = variants
            .filter(|cage| rules_out(design, cage, second) && cage != design.cage_at(cage.anchor()))
            .collect();
        self.rng.shuffle(&mut useful);
        useful.pop().map(|cage| [cage].into_iter().collect())
    }
}

/// Whether the cage is broken by the second answer, or none is known.
pub fn rules_out(design: &Design, cage: &Cage, second: Option<&Grid>) -> bool {
    second.is_none_or(|other| {
        !cage.accepts(&cage.numbers_in(other), design.options.long_minus_divide)
    })
}

/// Of a few splits at the obstacle, one that rules out the second answer and gives away least.
fn best_split(
    design: &Design,
    obstacle: &Obstacle,
    second: Option<&Grid>,
    rng: &mut Rng,
) -> Option<Cages> {
    let size_at = |cell: Cell| design.cage_at(cell).cells.len();
    let mut cells: Vec<Cell> = obstacle
        .cells
        .iter()
        .copied()
        .filter(|&cell| size_at(cell) > 1 && !design.cage_at(cell).is_locked())
        .collect();
    if second.is_none() {
        // With no second answer to point at a cell, the largest cage is the likeliest cause.
        let largest = cells.iter().map(|&cell| size_at(cell)).max()?;
        cells.retain(|&cell| size_at(cell) == largest);
    }
    let cost = |pieces: &Cages| {
        let givens = pieces.iter().filter(|piece| piece.is_given()).count();
        (!pieces.iter().any(|piece| rules_out(design, piece, second)), givens)
    };
    let mut best: Option<Cages> = None;
    for _ in 0..SPLITS_TRIED {
        let cell = rng.pick(&cells)?;
        let pieces = design.split(cell, 1 + rng.below(size_at(cell) - 1), rng);
        best = best.into_iter().chain(pieces).min_by_key(cost);
        if best.as_ref().is_some_and(|best| cost(best) == (false, 0)) {
            break;
        }
    }
    best.or_else(|| cells.iter().find_map(|&cell| shattered(design, cell, rng)))
}

/// The cell's cage and its images as single cells, for when no larger piece has a clue allowed.
fn shattered(design: &Design, cell: Cell, rng: &mut Rng) -> Option<Cages> {
    let images = design
        .options
        .symmetry
        .orbit(cell, design.size())
        .into_iter()
        .map(|image| design.cage_at(image).cells.clone());
    let singles = crate::genres::cages::shapes::united(images)
        .into_iter()
        .flatten()
        .map(|cell| [cell].into_iter().collect());
    design.label_all(singles.collect(), rng)
}

fn locks_in_the_way(design: &Design, obstacle: &Obstacle) -> Refusal {
    let images =
        obstacle.cells.iter().flat_map(|&cell| design.options.symmetry.orbit(cell, design.size()));
    let mut locked: Vec<&Cage> =
        images.map(|cell| design.cage_at(cell)).filter(|cage| cage.is_locked()).collect();
    locked.sort_by_key(|cage| cage.anchor());
    locked.dedup();
    let cells = locked.iter().flat_map(|cage| cage.cells.clone()).collect();
    Refusal::at(
        format!(
            "{}, and a lock is in the way: unlock {}.",
            words::capitalised(&obstacle.reason()),
            words::or(locked)
        ),
        cells,
    )
}
