//! Keeping a pattern of cages, and finding a square and clues that make it unique.

use std::collections::BTreeMap;

use super::Bench;
use super::judge::{Finding, Obstacle};
use super::repair::rules_out;
use super::steer::Aim;
use crate::engine::genre::{Action, Refusal};
use crate::engine::grid::{Cell, Grid, Partial};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Stop};
use crate::genres::cages::cage::Cage;
use crate::text::words;

/// The walk is watched only now and then, because most of its steps are dull.
const ROUNDS_PER_FRAME: usize = 8;

impl Bench<'_, '_> {
    /// Walks through clues and squares. `pinned` digits stay, and `fresh` draws a new square that
    /// keeps them and the locked clues.
    pub fn fill(
        &mut self,
        aim: Aim,
        pinned: &Partial,
        mut fresh: impl FnMut(&mut Rng, &mut Budget) -> Result<Grid, Refusal>,
    ) -> Result<(), Refusal> {
        const SQUARES: usize = 30;
        let mut blame: BTreeMap<Cell, usize> = BTreeMap::new();
        let mut was_solved = false;
        'squares: for _ in 0..SQUARES {
            self.design.set_square(fresh(self.rng, self.budget)?);
            let cages: Vec<Cage> = self.design.cages().cloned().collect();
            self.reclue(cages);
            for round in 0..100 + 4 * self.design.size().pow(2) {
                let misfit = self.misfit();
                let finding = match misfit {
                    Some(cage) => {
                        *blame.entry(cage.anchor()).or_default() += 1;
                        self.switch_digits(&cage.cells, pinned);
                        continue;
                    }
                    None => self.judge.assess(&self.design, aim.floor(), aim.hardest, self.budget),
                };
                match finding {
                    Ok(Finding::Solved(grade)) if grade >= aim.easiest => return Ok(()),
                    Ok(Finding::Solved(_)) => {
                        was_solved = true;
                        self.loosen(pinned);
                    }
                    Ok(Finding::Stuck(obstacle)) => {
                        obstacle.cells.iter().for_each(|&cell| {
                            *blame.entry(self.design.cage_at(cell).anchor()).or_default() += 1
                        });
                        if round % ROUNDS_PER_FRAME == 0 {
                            self.tape.record(|| {
                                self.design.frame(
                                    Action::Refuse,
                                    format!("Not yet: {}.", obstacle.reason()),
                                    &[],
                                    &obstacle.cells,
                                )
                            });
                        }
                        self.answer(&obstacle, pinned);
                    }
                    Err(Stop::Exhausted) => break 'squares,
                    Err(cancelled) => return Err(cancelled.into()),
                }
            }
        }
        Err(self.failure(aim, was_solved, blame))
    }

    /// New clues from the square. A cage that the options allow none is left without.
    fn reclue(&mut self, cages: Vec<Cage>) {
        for cage in cages.into_iter().filter(|cage| !cage.clue_locked) {
            let clued = self
                .design
                .label(cage.cells.clone(), self.rng)
                .unwrap_or_else(|| Cage::new(cage.cells.clone(), None, None));
            self.design.put([Cage { shape_locked: cage.shape_locked, ..clued }]);
        }
    }

    fn misfit(&self) -> Option<Cage> {
        self.design.cages().find(|cage| cage.target.is_none()).cloned()
    }

    /// Changes clues at the obstacle or, where no clue would help, the digits there.
    fn answer(&mut self, obstacle: &Obstacle, pinned: &Partial) {
        let design = &self.design;
        let second = obstacle.second_answer(design.square());
        let helps = |other: &Cage| match second {
            Some(_) => rules_out(design, other, second.as_ref()),
            None => design.fillings(other) < design.fillings(design.cage_at(other.anchor())),
        };
        let others =
            obstacle.cells.iter().flat_map(|&cell| design.relabellings(design.cage_at(cell)));
        let mut helpful: Vec<Cage> = others.filter(helps).collect();
        if helpful.is_empty() || self.rng.chance(1, 10) {
            return self.switch_digits(&obstacle.cells, pinned);
        }
        self.rng.shuffle(&mut helpful);
        helpful.truncate(1 + obstacle.cells.len() / 24);
        self.design.put(helpful);
    }

    fn loosen(&mut self, pinned: &Partial) {
        let design = &self.design;
        let vaguer = design.cages().flat_map(|cage| {
            design.relabellings(cage).filter(|other| design.fillings(other) > design.fillings(cage))
        });
        let mut vaguer: Vec<Cage> = vaguer.collect();
        if vaguer.is_empty() {
            return self.switch_digits(&Cell::all(design.size()).collect::<Vec<_>>(), pinned);
        }
        self.rng.shuffle(&mut vaguer);
        vaguer.truncate(1 + design.size() / 4);
        self.design.put(vaguer);
    }

    /// Changes the square at one of these cells, by the shortest of a few cycles that spare the locks.
    fn switch_digits(&mut self, cells: &[Cell], pinned: &Partial) {
        let design = &self.design;
        let keeps_locks = |other: &Grid| {
            let holds = |cage: &Cage| {
                cage.accepts(&cage.numbers_in(other), design.options.long_minus_divide)
            };
            pinned.known().all(|(cell, digit)| other[cell] == digit)
                && design.cages().filter(|cage| cage.clue_locked).all(holds)
        };
        let tries = (0..3).filter_map(|_| {
            Some(crate::engine::latin::switched(design.square(), self.rng.pick(cells)?, self.rng))
        });
        let changes =
            tries.filter(keeps_locks).map(|other| (design.square().differences(&other), other));
        // Flipping an intercalate would only give the same trouble the other way round.
        let is_new = |(changed, _): &(Vec<Cell>, Grid)| {
            !changed.iter().all(|cell| cells.contains(cell)) || changed.len() < cells.len()
        };
        if let Some((changed, other)) =
            changes.filter(is_new).min_by_key(|(changed, _)| changed.len())
        {
            let touched = design
                .cages()
                .filter(|cage| cage.cells.iter().any(|cell| changed.contains(cell)))
                .cloned()
                .collect();
            self.design.set_square(other);
            self.reclue(touched);
        }
    }

    fn failure(&self, aim: Aim, was_solved: bool, blame: BTreeMap<Cell, usize>) -> Refusal {
        const NAMED: usize = 3;
        if was_solved {
            return Refusal::new(format!(
                "These shapes can be made unique, but every way found was easier than {}.",
                aim.easiest
            ));
        }
        let mut culprits: Vec<(&Cage, usize)> =
            blame.into_iter().map(|(anchor, times)| (self.design.cage_at(anchor), times)).collect();
        culprits.sort_by_key(|&(cage, times)| std::cmp::Reverse(times / cage.cells.len()));
        culprits.truncate(NAMED);
        let is_clueless = culprits.first().is_some_and(|(cage, _)| cage.target.is_none());
        let fault = if is_clueless {
            "could not be given a clue with the operations and targets allowed"
        } else {
            "most often let a second answer through"
        };
        let locks = if self.design.cages().any(|cage| cage.clue_locked) {
            " with the locked clues"
        } else {
            ""
        };
        let wanted = if aim.hardest < crate::engine::solve::Grade::Expert {
            format!(" and {}", aim.hardest)
        } else {
            String::new()
        };
        let anchors = words::and(culprits.iter().map(|(cage, _)| cage.anchor()));
        let cages = if culprits.len() == 1 { "cage" } else { "cages" };
        Refusal::at(
            format!(
                "No square and clues were found that make these shapes unique{wanted}{locks}. The {cages} at {anchors} {fault}."
            ),
            culprits.iter().flat_map(|(cage, _)| cage.cells.clone()).collect(),
        )
    }
}
