//! Fixes that change cages.

use crate::engine::{
    Board, Budget, Cage, Cell, Cells, Change, Clue, EditOptions, Fix, Grid, Op, Options, Puzzle,
    pieces,
};
use crate::setter::shapes;

/// The changes that keep one answer and rule out another.
pub fn against(board: &Board, kept: &Grid, other: &Grid, options: &Options) -> Vec<Fix> {
    let base = Board { draft: board.draft.with_answer(kept), ..board.clone() };
    let mut proposals = Proposals { base, found: Vec::new() };
    let (differing, editing) = (kept.differences(other), EditOptions::from(options));
    for (index, cage) in board.clues.cages.iter().enumerate() {
        if cage.cells.iter().any(|cell| differing.contains(cell)) {
            proposals.new_signs(index, kept, options);
            proposals.splits(cage, editing);
        }
    }
    for &cell in &differing {
        proposals.moves(cell, editing);
        let groups = shapes::united(shapes::images(&[cell], options.symmetry, board.size()));
        let changed = proposals.base.regrouped(groups, editing).ok();
        proposals
            .offer(Change::Give(cell, board.rules.houses.alphabet.symbol(kept[cell])), changed);
    }
    // A Killer cage that is redrawn over equal digits would rule out the kept answer too.
    let helps = |(_, new): &(_, Board)| {
        !new.is_solution(other) && new.is_solution(kept) && keeps_to(options, board, new)
    };
    let fix =
        |(change, new)| Fix { change, board: Board { draft: board.draft.clone(), ..new }.into() };
    proposals.found.into_iter().filter(helps).map(fix).collect()
}

/// Whether the change takes the board no further past a limit than it was.
fn keeps_to(options: &Options, before: &Board, after: &Board) -> bool {
    let largest =
        before.clues.cages.iter().map(|cage| cage.cells.len()).fold(options.max_cage, usize::max);
    let is_old = |new: &&Cage| {
        before.clues.cages.iter().any(|old| (&old.cells, old.target) == (&new.cells, new.target))
    };
    let is_allowed = |cage: &Cage| {
        cage.cells.len() <= largest
            && cage.op.is_none_or(|op| options.ops.contains(op))
            && cage.target.is_none_or(|target| options.allows_target(target, cage.cells.len()))
    };
    after.clues.cages.iter().filter(|cage| !is_old(cage)).all(is_allowed)
}

struct Proposals {
    /// The board over the answer that is kept.
    base: Board,
    found: Vec<(Change, Board)>,
}

impl Proposals {
    fn offer(&mut self, change: Change, board: Option<Board>) {
        if let Some(board) = board.filter(|board| {
            self.found.iter().all(|(_, other)| other.clues.cages != board.clues.cages)
        }) {
            self.found.push((change, board));
        }
    }

    fn new_signs(&mut self, index: usize, answer: &Grid, options: &Options) {
        let cage = self.base.clues.cages[index].clone();
        if cage.clue_locked || cage.is_given() {
            return;
        }
        for op in self.base.rules.ops_for(cage.cells.len()).iter() {
            let Some(target) = self.base.rules.result(op, &cage.digits_in(answer)) else {
                continue;
            };
            let is_signless = cage.target.is_some() && cage.printed_op().is_none();
            let shows = is_signless && cage.target == Some(target);
            let new = Cage {
                op: Some(op),
                target: Some(target),
                hidden: is_signless && !shows,
                ..cage.clone()
            };
            let change = if shows {
                Change::ShowSign(cage.clue(), op)
            } else if self.base.ops_within(options.ops).contains(op) {
                Change::Replace(cage.clue(), new.clue())
            } else {
                continue;
            };
            self.offer(change, Some(self.base.replacing(&[index], [new])));
        }
    }

    fn splits(&mut self, cage: &Cage, options: EditOptions) {
        let walls = cage.cells.iter().flat_map(|&a| cage.cells.iter().map(move |&b| (a, b)));
        for (a, b) in walls.filter(|&(a, b)| a < b && a.touches(b)) {
            // Cutting off one cell is giving a digit.
            if (2..=cage.cells.len().saturating_sub(2))
                .contains(&shapes::side_of(&cage.cells, a, b).len())
            {
                let board = self.base.toggled_wall(a, b, options).ok();
                self.offer(Change::Split(vec![cage.clue()], Some([a, b])), board);
            }
        }
    }

    fn moves(&mut self, cell: Cell, options: EditOptions) {
        let size = self.base.size();
        for (moved, host) in crossings(cell, size) {
            let Some(host) = self.base.cage_at(host).filter(|host| !host.cells.contains(&moved))
            else {
                continue;
            };
            let rest: Cells = self
                .base
                .cage_at(moved)
                .iter()
                .flat_map(|cage| cage.cells.clone())
                .filter(|&other| other != moved)
                .collect();
            if rest.len() == 1 || pieces(&rest).len() > 1 {
                continue;
            }
            let cells: Vec<Cell> = host.cells.iter().copied().chain([moved]).collect();
            let groups = shapes::united(shapes::images(&cells, options.symmetry, size));
            let board = self.base.regrouped(groups, options).ok();
            self.offer(Change::Move(moved, host.clue()), board);
        }
    }
}

/// Pairs of a cell to move and a cell of the cage that it joins: either this cell joins a
/// neighbour's cage, or a neighbour joins this cell's.
fn crossings(cell: Cell, size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    cell.neighbours(size).flat_map(move |next| [(cell, next), (next, cell)])
}

/// For a board with no answer, the slips of copying that would explain it: a cage of the
/// contradiction has a wall in the wrong place, or the wrong clue.
pub fn corrections(
    board: &Puzzle,
    conflict: Vec<Clue>,
    options: &Options,
    budget: &mut Budget,
) -> Vec<Fix> {
    let mut proposals = Proposals { base: Board::clone(board), found: Vec::new() };
    for clue in conflict {
        let Some(index) = board.cage_index(clue.cells[0]) else { continue };
        for &cell in &clue.cells {
            for (moved, host) in crossings(cell, board.size()) {
                let Some(host) = board.cage_at(host) else { continue };
                proposals
                    .offer(Change::Move(moved, host.clue()), with_wall_moved(board, moved, host));
            }
        }
        let looser = board.without(std::slice::from_ref(&clue));
        let answers = budget.capped(Budget::GLANCE, |budget| looser.answers(1, budget));
        let cage = &board.clues.cages[index];
        let Some(answer) = answers.found.first().filter(|_| !cage.clue_locked) else { continue };
        let answered = Board { draft: board.draft.with_answer(answer), ..Board::clone(board) };
        // The cage keeps its sign if that fits, and is among the operations allowed.
        let op = cage.op.filter(|&op| options.ops.contains(op));
        let hidden = cage.printed_op().is_none();
        let new = answered.cage_following_draft(
            Cage { op, target: None, hidden, ..cage.clone() },
            options.into(),
        );
        proposals.offer(Change::Replace(clue, new.clue()), Some(board.replacing(&[index], [new])));
    }
    let mut helps = |new: &Board| {
        keeps_to(options, board, new)
            && !budget.capped(Budget::GLANCE / 6, |budget| new.answers(1, budget)).found.is_empty()
    };
    let found = proposals.found.into_iter().filter(|(_, new)| helps(new));
    found.map(|(change, new)| Fix { change, board: new.into() }).collect()
}

/// The cell moved into `host`, with both clues as they were.
fn with_wall_moved(board: &Board, cell: Cell, host: &Cage) -> Option<Board> {
    let from = board
        .cage_at(cell)
        .filter(|from| *from != host && !from.is_locked() && !host.is_locked())?;
    let rest = Cells::from_iter(from.cells.iter().copied().filter(|&other| other != cell));
    let grown = host.cells.iter().copied().chain([cell]).collect();
    let redrawn = |cage: &Cage, cells: Cells| {
        let op = if board.rules.forbids_repeats() {
            cage.target.map(|_| Op::DistinctSum)
        } else {
            cage.op
        };
        let new = Cage::new(cells, op, cage.target);
        let fits = new.op.is_none_or(|op| board.rules.can_print(op, new.cells.len()));
        (fits && pieces(&new.cells).len() == 1)
            .then(|| Cage { hidden: cage.hidden && new.op.is_some(), ..new })
    };
    let gone = [board.cage_index(cell)?, board.cage_index(host.anchor())?];
    Some(board.replacing(&gone, [redrawn(from, rest)?, redrawn(host, grown)?]))
}
