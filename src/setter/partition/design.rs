//! A board of cages in the repair and tighten loops.

use std::collections::BTreeSet;

use super::checker::{Assessment, Checker};
use super::steer::Aim;
use super::strengthen;
use super::working::{Cages, WorkingBoard};
use crate::engine::{
    Budget, Cage, Cause, Cell, Change, Error, Grade, Obstacle, Puzzle, Rng, Work, mix,
};
use crate::setter::loops::{self, Design, Goal};

/// A working board, and the solver that checks it after each change.
pub struct CageDesign {
    pub board: WorkingBoard,
    pub checker: Checker,
}

impl Design for CageDesign {
    /// The cages that were replaced.
    type Move = Cages;

    fn obstacle(
        &mut self,
        goal: Goal,
        _: Option<&Cages>,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Error> {
        Ok(self.checker.assess(&self.board, goal.ceiling, goal, budget)?.err())
    }

    fn strengthen(&mut self, obstacle: &Obstacle, work: &mut Work) -> Result<Cages, Error> {
        let new = strengthen::best_split(&self.board, obstacle, work.rng);
        let new = new.ok_or_else(|| strengthen::locks_in_the_way(&self.board, obstacle))?;
        self.checker.counters.repairs += 1;
        self.checker.counters.repairs_by_flip +=
            usize::from(matches!(obstacle.cause, Cause::Flip(_)));
        Ok(self.board.replace(new))
    }

    fn undo(&mut self, old: Cages) {
        self.board.put(old);
    }

    fn describe(&self, old: &Cages) -> Change {
        let now = |cell: Cell| self.board.cage_at(cell);
        let old = Vec::from_iter(old.iter().filter(|&cage| cage != now(cage.anchor())));
        let clues = Vec::from_iter(old.iter().map(|cage| cage.clue()));
        let Some(&before) = old.first() else { return Change::Recut(clues) };
        let holds =
            |outer: &Cage, inner: &Cage| inner.cells.iter().all(|cell| outer.cells.contains(cell));
        let is_split = old.iter().all(|cage| cage.cells.iter().all(|&cell| holds(cage, now(cell))));
        let is_merged = old.iter().all(|cage| holds(now(cage.anchor()), cage));
        let gained = |cage: &&Cage| {
            let grown = Some(now(cage.anchor())).filter(|grown| holds(grown, cage))?;
            let cell = *grown.cells.iter().find(|cell| !cage.cells.contains(cell))?;
            (grown.cells.len() == cage.cells.len() + 1).then(|| Change::Move(cell, cage.clue()))
        };
        let after = now(before.anchor());
        // Under a symmetry, one change makes several cages.
        let anchors = BTreeSet::from_iter(old.iter().map(|cage| now(cage.anchor()).anchor()));
        let all_after = anchors.into_iter().map(now);
        // A sparse board's cells in no cage are held as cages of one cell with no clue.
        let is_bare_cell = |cage: &Cage| cage.is_given() && cage.target.is_none();
        match (is_split, is_merged, after.op) {
            (true, false, _) => Change::Split(clues, None),
            (false, true, _) if old.iter().all(|cage| is_bare_cell(cage)) => {
                Change::Print(all_after.map(Cage::clue).collect())
            }
            (false, true, _) => Change::Merge(clues, all_after.map(Cage::printed).collect()),
            (false, false, _) => {
                let is_one_move = old.len() <= 2 * self.board.options.symmetry.transforms().len();
                old.iter().find_map(gained).filter(|_| is_one_move).unwrap_or(Change::Recut(clues))
            }
            _ if after.target.is_none() => Change::Remove(clues),
            _ if before.target.is_none() => Change::Print(vec![after.clue()]),
            _ if after.hidden && !before.hidden => Change::HideSign(before.clue()),
            (.., Some(op)) if before.hidden && !after.hidden => Change::ShowSign(before.clue(), op),
            _ => Change::Replace(before.clue(), after.clue()),
        }
    }

    fn puzzle(&self) -> Puzzle {
        self.board.finished().into()
    }
}

impl CageDesign {
    pub fn new(board: WorkingBoard) -> Self {
        Self { checker: Checker::new(&board), board }
    }

    /// With the usual limit on the work of one search.
    pub fn goal(&self, ceiling: Grade) -> Goal {
        Goal { ceiling, work_limit: 1000 * self.board.size().pow(2) as u64 }
    }

    /// The board's grade, as far as the aim needs it told apart, or what keeps it from being solved.
    pub fn assess(&mut self, aim: Aim, budget: &mut Budget) -> Result<Assessment, Error> {
        self.checker.assess(&self.board, aim.floor(), self.goal(aim.hardest), budget)
    }

    /// Merges neighbouring cages. A merge changes the clue, so one that was refused may work later,
    /// and the walls are tried until a whole pass keeps none.
    pub fn merge_cages(&mut self, goal: Goal, work: &mut Work) -> Result<(), Error> {
        let size = self.board.size();
        let walls_of = |cell: Cell| {
            [(0, 1), (1, 0)].map(|(down, right)| Some([cell, cell.offset(down, right, size)?]))
        };
        let mut walls: Vec<[Cell; 2]> = Cell::all(size).flat_map(walls_of).flatten().collect();
        work.rng.shuffle(&mut walls);
        let salt = work.rng.bits();
        // The walls, and the pairs of cages, tried since the board last changed.
        let (mut cycle, mut passed, mut tried) = (walls.iter().cycle(), 0, Vec::new());
        let merge_next = |design: &mut Self, was_kept| {
            if was_kept {
                passed = 0;
                tried.clear();
            }
            for &wall in cycle.by_ref().take(walls.len() - passed) {
                passed += 1;
                let mut pair =
                    wall.map(|cell| design.board.cage_at(cell).anchor().index(size) as u64);
                pair.sort_unstable();
                if pair[0] == pair[1] || tried.contains(&pair) {
                    continue;
                }
                // A pair gets the same clue in every pass, so its fillings are listed only once.
                let rng = &mut Rng::new(mix(salt ^ pair[0]) ^ pair[1]);
                if let Some(merged) = design.board.merged(wall, rng) {
                    tried.push(pair);
                    return Some(design.board.replace(merged));
                }
            }
            None
        };
        loops::tighten(self, goal, work, merge_next).map(drop)
    }

    /// Takes away each clue that the goal does not need, with those of its images.
    pub fn remove_clues(&mut self, goal: Goal, work: &mut Work) -> Result<(), Error> {
        let mut anchors = Vec::from_iter(self.board.cages().map(Cage::anchor));
        work.rng.shuffle(&mut anchors);
        let (symmetry, size, mut tried) =
            (self.board.options.symmetry, self.board.size(), BTreeSet::new());
        let bare = |cage: &Cage| Cage { op: None, target: None, hidden: false, ..cage.clone() };
        let next = |design: &mut Self, _| {
            while let Some(anchor) = anchors.pop() {
                let orbit = symmetry.orbit(anchor, size).into_iter();
                let mut images = Vec::from_iter(orbit.map(|image| design.board.cage_at(image)));
                images.retain(|cage| cage.target.is_some() && tried.insert(cage.anchor()));
                if !images.is_empty() && images.iter().all(|cage| !cage.clue_locked) {
                    let new = images.into_iter().map(bare).collect();
                    return Some(design.board.replace(new));
                }
            }
            None
        };
        loops::tighten(self, goal, work, next).map(drop)
    }

    /// Hides each sign that uniqueness does not need. Hiding only ever adds answers, so one pass
    /// leaves none that could still go. Says whether every sign left is proved to be needed.
    pub fn hide_signs(&mut self, work_limit: u64, work: &mut Work) -> Result<bool, Error> {
        let is_free = |cage: &&Cage| {
            cage.printed_op().is_some_and(|op| cage.has_sign() && self.board.rules.ops.contains(op))
                && !cage.clue_locked
        };
        let mut signed: Vec<Cage> = self.board.cages().filter(is_free).cloned().collect();
        work.rng.shuffle(&mut signed);
        let mut hidden = signed.into_iter().map(|cage| Cage { hidden: true, ..cage });
        loops::tighten(self, Goal { ceiling: Grade::Guess, work_limit }, work, |design, _| {
            Some(design.board.replace([hidden.next()?].into_iter().collect()))
        })
    }
}
