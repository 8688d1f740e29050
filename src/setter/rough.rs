//! A rough board: one drawn at random that has several answers, for a setter to look into and repair.

use crate::engine::{
    Board, Budget, Cage, Cell, Edit, Error, Further, Options, Puzzle, Site, Task, Work,
};

/// So many boards are cut, or so many clues tried, before the best so far is taken.
const TRIES: usize = 30;
/// With fewer answers, one small change usually repairs a board, and there is little to watch.
const WANTED_ANSWERS: usize = 4;

impl Board {
    /// The board, which has nothing on it, with a random answer and clues that do not quite pin it.
    pub fn rough(&self, options: &Options, work: &mut Work) -> Result<Puzzle, Error> {
        let mut best = self.coarse(options, work)?;
        let mut most = answers(&best, work);
        for _ in 0..TRIES {
            if most >= WANTED_ANSWERS {
                break;
            }
            let looser = if self.kind.has_cages() { None } else { without_a_clue(&best, work) };
            let next = match looser {
                Some(looser) => looser,
                None => self.coarse(options, work)?,
            };
            let found = answers(&next, work);
            if found >= most {
                (best, most) = (next, found);
            }
        }
        Ok(best)
    }

    /// A random board whose cages are joined as far as the options allow. A repair can then split
    /// them, where it could only move the cells of small ones.
    fn coarse(&self, options: &Options, work: &mut Work) -> Result<Puzzle, Error> {
        let (mut board, size) = (self.run(Task::RandomiseBoth, options, work)?, self.size());
        let walls =
            Cell::all(size).flat_map(|cell| cell.neighbours(size).map(move |it| (cell, it)));
        let mut walls = Vec::from_iter(walls.filter(|(a, b)| a < b && self.kind.has_cages()));
        work.rng.shuffle(&mut walls);
        let is_allowed = |cage: &Cage| {
            let cells = cage.cells.len();
            cells <= options.max_cage
                && cage.target.is_some_and(|target| options.allows_target(target, cells))
                && cage.op.is_none_or(|op| self.rules.forbids_repeats() || options.ops.contains(op))
        };
        for (a, b) in walls {
            let [one, other] =
                [a, b].map(|cell| board.cage_at(cell).map_or(0, |it| it.cells.len()));
            if board.cage_index(a) != board.cage_index(b)
                && one + other <= options.max_cage
                && let Ok(joined) = board.apply(&Edit::Wall(a, b), options.into())
                && joined.cages().iter().all(is_allowed)
                && joined.solution().is_some()
            {
                board = joined;
            }
        }
        Ok(board)
    }
}

fn answers(puzzle: &Puzzle, work: &mut Work) -> usize {
    work.budget.capped(Budget::GLANCE, |budget| puzzle.answers(WANTED_ANSWERS, budget)).found.len()
}

/// The rules stay, as do the last clue and any without which the board's own answer would be wrong.
fn without_a_clue(puzzle: &Puzzle, work: &mut Work) -> Option<Puzzle> {
    let is_rule = |clue: Further| matches!(clue.clue_type.site, Site::Whole | Site::Region);
    let mut clues = puzzle.clues();
    clues.retain(|clue| !Further::of(clue).is_some_and(is_rule));
    work.rng.shuffle(&mut clues);
    clues.iter().skip(1).find_map(|clue| {
        let mut looser = Board::clone(puzzle);
        looser.remove(clue);
        looser.solution().map(|_| looser.into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Change, Event, Frame, Rng};
    use crate::genres::CALCUDOKU;

    #[test]
    fn a_rough_calcudoku_has_several_answers_and_its_repair_usually_splits_a_cage() {
        let (options, mut with_split) = (Options::new(6), 0);
        for seed in 0..40 {
            let (rng, budget) = (&mut Rng::new(seed), &mut Budget::thorough());
            let rough = CALCUDOKU.blank(6).rough(&options, &mut Work::new(rng, budget)).unwrap();
            assert!(rough.solution().is_some() && rough.answers(2, budget).found.len() == 2);
            assert!(rough.cages().iter().all(|cage| cage.cells.len() <= options.max_cage));
            let mut has_split = false;
            let mut watch = |frame: Frame| {
                has_split |= matches!(frame.event, Event::Strengthened(Change::Split(..), _));
            };
            let work = &mut Work { rng, budget, recorder: Some(&mut watch) };
            rough.run(Task::Repair, &options, work).unwrap();
            with_split += usize::from(has_split);
        }
        assert!(with_split >= 25, "{with_split}");
    }
}
