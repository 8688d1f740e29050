//! Repairing a setter's own board. Unlike the generator, which takes the first split that helps,
//! this looks ahead, so that as little of the design as possible is lost.

use smallvec::smallvec;

use super::cut::recut;
use super::design::CageDesign;
use super::strengthen::{best_split, locks_in_the_way, rules_out};
use super::working::{Cages, WorkingBoard};
use crate::engine::{
    Answers, Board, Budget, Cage, Cause, Cell, Change, Error, ErrorKind, Grade, Obstacle, Puzzle,
    Rng, Work,
};
use crate::setter::loops::{self, Design, Goal};
use crate::setter::shapes;

/// Changes are sought around so many of an obstacle's cells.
const CELLS_TRIED: usize = 10;
/// So many changes are tried out with the solver at each step.
const CHANGES_TRIED: usize = 18;
/// Answers are counted up to this many. On a looser board, any split is as good as another.
const ANSWERS_COUNTED: usize = 40;
/// After so many steps that bring the goal no nearer, a one-cell cage is cut where that is allowed.
const PATIENCE: usize = 8;

/// How far a board is from the goal: its answers, then the candidates that the ladder leaves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance(usize, usize);

impl Distance {
    const NONE: Self = Self(0, 0);
}

/// The sorts of change, from the one that is preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    /// For a cage of a sparse board that has none.
    FirstClue,
    Split,
    Move,
    Merge,
    NewClue,
    Recut,
}

/// A change that has been tried out, and where it left the board.
#[derive(Clone, Copy)]
struct Trial<'c> {
    distance: Distance,
    sort: Sort,
    new: &'c Cages,
}

struct Repair<'d> {
    design: &'d mut CageDesign,
    nearest: Distance,
    /// The steps since the board was at its nearest.
    idle_steps: usize,
    is_changed: bool,
}

impl CageDesign {
    /// Changes cages until the board is within the goal and the limit on givens.
    pub fn repair(&mut self, goal: Goal, work: &mut Work) -> Result<(), Error> {
        let nearest = Distance(usize::MAX, 0);
        loops::repair(
            &mut Repair { design: self, nearest, idle_steps: 0, is_changed: false },
            goal,
            work,
        )
    }

    /// Takes back those changes to `original` that the goal does not need. Walls that it had stay,
    /// unless they hem in a new one-cell cage.
    pub fn merge_back(
        &mut self,
        original: &Board,
        goal: Goal,
        work: &mut Work,
    ) -> Result<(), Error> {
        let mut rng = Rng::new(work.rng.bits());
        let mut untried = ways_back(&self.board, original, &mut rng);
        let next = |design: &mut Self, was_kept| {
            if was_kept {
                untried = ways_back(&design.board, original, &mut rng);
            }
            Some(design.board.replace(untried.pop()?))
        };
        loops::tighten(self, goal, work, next).map(drop)
    }
}

impl Design for Repair<'_> {
    type Move = Cages;

    fn obstacle(
        &mut self,
        goal: Goal,
        _: Option<&Cages>,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Error> {
        let board = &self.design.board;
        if let Some(most) = board.options.max_givens.filter(|_| board.excess_givens() > 0) {
            let cells = board.cages().filter(|cage| cage.gives_digit()).map(Cage::anchor).collect();
            return Ok(Some(Obstacle { cause: Cause::TooManyGivens(most), cells }));
        }
        // Only the setter's own board is worth a long proof. One more split is quicker.
        let work_limit = if self.is_changed { 4 * Budget::GLANCE } else { goal.work_limit };
        let obstacle = self.design.obstacle(Goal { work_limit, ..goal }, None, budget)?;
        let Some(Obstacle { cause: Cause::SecondAnswer(other), .. }) = obstacle else {
            return Ok(obstacle);
        };
        // The nearest second answer points most sharply at the cause.
        let (square, others) = (self.design.board.square(), self.some_answers(budget).found);
        let others = others.into_iter().filter(|other| other != square).chain([other]);
        Ok(others
            .map(|other| Obstacle::differing(square, other))
            .min_by_key(|other| other.cells.len()))
    }

    fn strengthen(&mut self, obstacle: &Obstacle, work: &mut Work) -> Result<Cages, Error> {
        let most_steps = PATIENCE + 3 * self.design.board.size().pow(2);
        while self.idle_steps < most_steps {
            self.idle_steps += 1;
            let (board, reach) = (&self.design.board, 1 + self.idle_steps / PATIENCE % 4);
            let changes = changes_at(board, &obstacle.cells, reach, work.rng);
            let new = match obstacle.cause {
                Cause::TooManyGivens(_) => fewer_givens(board, changes),
                _ => self.best_change(changes, obstacle, work)?,
            };
            if let Some(new) = new {
                self.is_changed = true;
                return Ok(self.design.board.replace(new));
            }
        }
        Err(self.failure(obstacle))
    }

    fn undo(&mut self, old: Cages) {
        self.design.undo(old);
    }

    fn describe(&self, old: &Cages) -> Change {
        self.design.describe(old)
    }

    fn puzzle(&self) -> Puzzle {
        self.design.puzzle()
    }
}

impl Repair<'_> {
    fn best_change(
        &mut self,
        mut changes: Vec<(Sort, Cages)>,
        obstacle: &Obstacle,
        work: &mut Work,
    ) -> Result<Option<Cages>, Error> {
        let board = &self.design.board;
        let is_telling = |cage: &Cage| {
            cage != board.cage_at(cage.anchor()) && rules_out(board, cage, obstacle.second_answer())
        };
        changes.retain(|(sort, new)| {
            let adds_givens = board.givens_with(new) > board.givens();
            *sort != Sort::Merge && !adds_givens && new.iter().any(is_telling)
        });
        if self.idle_steps > PATIENCE
            && let Some(split) = any_split(board, obstacle, work.rng)
        {
            // Splits cannot go on for ever, so they use up no patience.
            self.idle_steps -= 1;
            return Ok(Some(split));
        }
        // On a very loose board there is no use in looking ahead.
        if let [(Sort::FirstClue | Sort::Split, split), ..] = &changes[..]
            && self.answers(work.budget) == ANSWERS_COUNTED
        {
            self.idle_steps -= 1;
            return Ok(Some(split.clone()));
        }
        self.nearest_of(changes, work.budget)
    }

    /// Of the first sort of change that makes progress, the best; or a move that reaches the goal.
    fn nearest_of(
        &mut self,
        changes: Vec<(Sort, Cages)>,
        budget: &mut Budget,
    ) -> Result<Option<Cages>, Error> {
        let by_sort = changes.chunk_by(|a, b| a.0 == b.0);
        let mut best: Option<Trial> = None;
        for (sort, new) in by_sort.flat_map(|alike| alike.iter().take(CHANGES_TRIED / 3)) {
            let has_progressed = best.is_some_and(|best| best.distance < self.nearest);
            if *sort > Sort::Move && has_progressed {
                break;
            }
            let old = self.design.board.replace(new.clone());
            let trial = Trial { distance: self.distance(budget)?, sort: *sort, new };
            self.design.board.put(old);
            if trial.distance == Distance::NONE {
                best = Some(trial);
                break;
            }
            // Short of the goal, a preferred sort that makes progress is not given up.
            let is_outranked = has_progressed && best.is_some_and(|best| best.sort < trial.sort);
            if !is_outranked && best.is_none_or(|best| trial.distance < best.distance) {
                best = Some(trial);
            }
        }
        let Some(best) = best else { return Ok(None) };
        if best.distance < self.nearest {
            (self.nearest, self.idle_steps) = (best.distance, 0);
        }
        Ok(Some(best.new.clone()))
    }

    fn some_answers(&self, budget: &mut Budget) -> Answers {
        let (board, most) =
            (self.design.board.finished(), self.design.goal(Grade::Guess).work_limit);
        budget.capped(8 * most, |budget| board.answers(ANSWERS_COUNTED, budget))
    }

    /// The number of answers, or the cap if there are more or the search is slow.
    fn answers(&self, budget: &mut Budget) -> usize {
        let answers = self.some_answers(budget);
        if answers.exhaustive { answers.found.len() } else { ANSWERS_COUNTED }
    }

    fn distance(&mut self, budget: &mut Budget) -> Result<Distance, Error> {
        let (answers, ceiling) = (self.answers(budget), self.design.board.options.hardest());
        let goal = self.design.goal(ceiling);
        let goal = Goal { work_limit: 8 * goal.work_limit, ..goal };
        if answers == 1 && self.design.obstacle(goal, None, budget)?.is_none() {
            return Ok(Distance::NONE);
        }
        let left =
            self.design.board.finished().candidates_left(ceiling.min(Grade::Hard), budget)?;
        Ok(Distance(answers, left))
    }

    fn failure(&self, obstacle: &Obstacle) -> Error {
        let board = &self.design.board;
        let is_counted = matches!(obstacle.cause, Cause::TooManyGivens(_));
        let can_split = is_counted || best_split(board, obstacle, &mut Rng::new(0)).is_some();
        match board.options.max_givens.filter(|_| can_split) {
            Some(one_cell_cages) => {
                let most = one_cell_cages + board.kept_clues.givens.known().count();
                ErrorKind::TooManyGivens { most }.at(obstacle.cells.clone())
            }
            None => locks_in_the_way(board, obstacle),
        }
    }
}

/// A split at the obstacle or else a clue for a bare cell there, if the limit on givens allows it.
fn any_split(board: &WorkingBoard, obstacle: &Obstacle, rng: &mut Rng) -> Option<Cages> {
    let is_bare =
        |&&cell: &&Cell| board.cage_at(cell).is_given() && board.cage_at(cell).target.is_none();
    let split = match best_split(board, obstacle, rng) {
        Some(split) => split,
        None => smallvec![board.given(*obstacle.cells.iter().find(is_bare)?)],
    };
    (board.givens_with(&split) <= board.givens_allowed()).then_some(split)
}

/// Small changes around some of the cells, in the order of their sorts and otherwise at random.
/// A recut takes in about `reach` neighbouring cages.
fn changes_at(
    board: &WorkingBoard,
    cells: &[Cell],
    reach: usize,
    rng: &mut Rng,
) -> Vec<(Sort, Cages)> {
    let mut cells = cells.to_vec();
    rng.shuffle(&mut cells);
    let mut changes: Vec<(Sort, Cages)> = Vec::new();
    let mut offer = |sort, new: Option<Cages>| {
        let is_allowed = |cage: &Cage| {
            cage == board.cage_at(cage.anchor())
                || cage
                    .target
                    .is_none_or(|target| board.options.allows_target(target, cage.cells.len()))
        };
        let is_new = |new: &Cages| {
            !new.is_empty()
                && new.iter().all(is_allowed)
                && changes.iter().all(|(_, known)| known != new)
        };
        changes.extend(new.filter(is_new).map(|new| (sort, new)));
    };
    for &cell in cells.iter().take(CELLS_TRIED) {
        let cage = board.cage_at(cell);
        for _ in 3..cage.cells.len().min(6) {
            for _ in 0..2 {
                offer(Sort::Split, board.split(cell, 2 + rng.below(cage.cells.len() - 3), rng));
            }
        }
        for next in cell.neighbours(board.size()) {
            offer(Sort::Move, board.moved(cell, next, rng));
            offer(Sort::Move, board.moved(next, cell, rng));
            offer(Sort::Merge, board.merged([cell, next], rng));
        }
        let shown = Some(Cage { hidden: false, ..cage.clone() })
            .filter(|_| cage.hidden && cage.shape_locked && !cage.clue_locked);
        for other in board.relabellings(cage).chain(shown) {
            offer(
                if cage.target.is_none() { Sort::FirstClue } else { Sort::NewClue },
                Some(smallvec![other]),
            );
        }
        for neighbours in [1, reach, reach + 1] {
            offer(Sort::Recut, Some(recut(board, cell, neighbours, rng)));
        }
    }
    rng.shuffle(&mut changes);
    changes.sort_by_key(|&(sort, _)| sort);
    changes
}

/// The least of the changes that leave fewer one-cell cages.
fn fewer_givens(board: &WorkingBoard, changes: Vec<(Sort, Cages)>) -> Option<Cages> {
    let changes = changes.into_iter().map(|(_, new)| new);
    let extent = |new: &Cages| new.iter().map(|cage| cage.cells.len()).sum::<usize>();
    changes.filter(|new| board.givens_with(new) < board.givens()).min_by_key(extent)
}

/// Changes towards the original board, the best last: a region as it was, or a wall taken down.
fn ways_back(board: &WorkingBoard, original: &Board, rng: &mut Rng) -> Vec<Cages> {
    let (size, symmetry, owners) = (board.size(), board.options.symmetry, original.owners());
    let is_new = |cage: &Cage| original.cage_at(cage.anchor()) != Some(cage);
    let new = Vec::from_iter(board.cages().filter(|cage| is_new(cage)));
    let gone = Vec::from_iter(
        original.clues.cages.iter().filter(|&cage| board.cage_at(cage.anchor()) != cage),
    );
    let with_images =
        |cage: &&Cage| shapes::images(&cage.cells, symmetry, size).flatten().collect();
    let regions = shapes::united(new.iter().chain(&gone).map(with_images));
    let as_it_was = |region: &[Cell]| -> Cages {
        gone.iter()
            .filter(|cage| region.contains(&cage.anchor()))
            .map(|&cage| cage.clone())
            .collect()
    };
    let mut ways = Vec::from_iter(regions.iter().map(|region| as_it_was(region)));
    for cage in &new {
        let walls = cage.cells.iter().flat_map(|&a| a.neighbours(size).map(move |b| [a, b]));
        for wall in walls.filter(|&[a, b]| owners[a] == owners[b] || cage.is_given()) {
            let Some(mut merged) = board.merged(wall, rng) else { continue };
            for cage in &mut merged {
                if let Some(old) = gone.iter().find(|old| old.cells == cage.cells) {
                    cage.clone_from(old);
                }
            }
            let has_its_shape = |way: &Cages| {
                merged.iter().all(|cage| way.iter().any(|other| other.cells == cage.cells))
                    && way.len() == merged.len()
            };
            if !ways.iter().any(has_its_shape) {
                ways.push(merged);
            }
        }
    }
    ways.retain(|way| board.givens_with(way) <= board.givens_allowed());
    ways.reverse();
    ways
}
