//! Keeping a pattern of cages, and finding a square and clues that make it unique.

use std::collections::BTreeMap;

use super::design::CageDesign;
use super::steer::Aim;
use super::strengthen::rules_out;
use crate::engine::{
    Cage, Cell, Error, ErrorKind, Event, Grid, Obstacle, Partial, Rng, Stop, Work,
};
use crate::setter::loops::Design;

/// The walk is watched only now and then, because most of its steps are dull.
const ROUNDS_PER_FRAME: usize = 8;

impl CageDesign {
    /// Walks through clues and squares. `locked` digits stay, and `fresh` draws a new square that
    /// keeps them and the locked clues.
    pub fn fill(
        &mut self,
        aim: Aim,
        locked: &Partial,
        fresh: impl Fn(&mut Work) -> Result<Grid, Error>,
        work: &mut Work,
    ) -> Result<(), Error> {
        const SQUARES: usize = 30;
        let mut blame: BTreeMap<Cell, usize> = BTreeMap::new();
        let mut was_solved = false;
        'squares: for _ in 0..SQUARES {
            self.board.set_square(fresh(work)?);
            let cages: Vec<Cage> = self.board.cages().cloned().collect();
            self.reclue(cages, work.rng);
            for round in 0..100 + 4 * self.board.size().pow(2) {
                let clueless = self.board.cages().find(|cage| cage.target.is_none()).cloned();
                if let Some(cage) = clueless {
                    *blame.entry(cage.anchor()).or_default() += 1;
                    self.switch_digits(&cage.cells, locked, work.rng);
                    continue;
                }
                match self.assess(aim, work.budget) {
                    Ok(Ok(grade)) if grade >= aim.easiest => return Ok(()),
                    Ok(Ok(_)) => {
                        was_solved = true;
                        self.loosen(locked, work.rng);
                    }
                    Ok(Err(obstacle)) => {
                        for &cell in &obstacle.cells {
                            *blame.entry(self.board.cage_at(cell).anchor()).or_default() += 1;
                        }
                        if round % ROUNDS_PER_FRAME == 0 {
                            work.record(|| (self.puzzle(), Event::Tried(obstacle.clone())));
                        }
                        self.strengthen_answer(&obstacle, locked, work.rng);
                    }
                    Err(_) if work.budget.check() == Err(Stop::Exhausted) => break 'squares,
                    Err(error) => return Err(error),
                }
            }
        }
        Err(self.failure(aim, was_solved, blame))
    }

    /// New clues from the square. A cage that the options allow none is left without.
    fn reclue(&mut self, cages: Vec<Cage>, rng: &mut Rng) {
        for cage in cages.into_iter().filter(|cage| !cage.clue_locked) {
            let clued = self
                .board
                .label(cage.cells.clone(), rng)
                .unwrap_or_else(|| Cage::new(cage.cells.clone(), None, None));
            self.board.put([Cage { shape_locked: cage.shape_locked, ..clued }]);
        }
    }

    /// Changes clues at the obstacle or, where no clue would help, the digits there.
    fn strengthen_answer(&mut self, obstacle: &Obstacle, locked: &Partial, rng: &mut Rng) {
        let board = &self.board;
        let second = obstacle.second_answer();
        let helps = |other: &Cage| match second {
            Some(_) => rules_out(board, other, second),
            None => board.fillings(other) < board.fillings(board.cage_at(other.anchor())),
        };
        let others =
            obstacle.cells.iter().flat_map(|&cell| board.relabellings(board.cage_at(cell)));
        let mut helpful: Vec<Cage> = others.filter(helps).collect();
        if helpful.is_empty() || rng.chance(1, 10) {
            return self.switch_digits(&obstacle.cells, locked, rng);
        }
        rng.shuffle(&mut helpful);
        helpful.truncate(1 + obstacle.cells.len() / 24);
        self.board.put(helpful);
    }

    fn loosen(&mut self, locked: &Partial, rng: &mut Rng) {
        let board = &self.board;
        let vaguer = board.cages().flat_map(|cage| {
            board.relabellings(cage).filter(|other| board.fillings(other) > board.fillings(cage))
        });
        let mut vaguer: Vec<Cage> = vaguer.collect();
        if vaguer.is_empty() {
            return self.switch_digits(&Cell::all(board.size()).collect::<Vec<_>>(), locked, rng);
        }
        rng.shuffle(&mut vaguer);
        vaguer.truncate(1 + board.size() / 4);
        self.board.put(vaguer);
    }

    /// Changes the square at one of these cells, by the shortest of a few cycles that spare the locks.
    fn switch_digits(&mut self, cells: &[Cell], locked: &Partial, rng: &mut Rng) {
        let board = &self.board;
        let keeps_locks = |other: &Grid| {
            let holds = |cage: &Cage| board.rules.holds(cage, other);
            locked.agrees_with(other) && board.cages().filter(|cage| cage.clue_locked).all(holds)
        };
        let tries = (0..3).filter_map(|_| board.switched(board.square(), rng.pick(cells)?, rng));
        let changes =
            tries.filter(keeps_locks).map(|other| (board.square().differences(&other), other));
        // Flipping an intercalate would only give the same trouble the other way round.
        let is_new = |(changed, _): &(Vec<Cell>, Grid)| {
            !changed.iter().all(|cell| cells.contains(cell)) || changed.len() < cells.len()
        };
        if let Some((changed, other)) =
            changes.filter(is_new).min_by_key(|(changed, _)| changed.len())
        {
            let touched = board
                .cages()
                .filter(|cage| cage.cells.iter().any(|cell| changed.contains(cell)))
                .cloned()
                .collect();
            self.board.set_square(other);
            self.reclue(touched, rng);
        }
    }

    fn failure(&self, aim: Aim, was_solved: bool, blame: BTreeMap<Cell, usize>) -> Error {
        const NAMED: usize = 3;
        if was_solved {
            return ErrorKind::TooEasy(aim.easiest).into();
        }
        let mut culprits: Vec<(&Cage, usize)> =
            blame.into_iter().map(|(anchor, times)| (self.board.cage_at(anchor), times)).collect();
        culprits.sort_by_key(|&(cage, times)| std::cmp::Reverse(times / cage.cells.len()));
        culprits.truncate(NAMED);
        let kind = ErrorKind::ShapesNotFilled {
            hardest: aim.hardest,
            has_locks: self.board.cages().any(|cage| cage.clue_locked),
            anchors: culprits.iter().map(|(cage, _)| cage.anchor()).collect(),
            lacks_clue: culprits.first().is_some_and(|(cage, _)| cage.target.is_none()),
        };
        kind.at(culprits.iter().flat_map(|(cage, _)| cage.cells.clone()))
    }
}
