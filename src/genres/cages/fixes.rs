//! Small changes that may make a board unique.

use super::board::Calcudoku;
use super::cage::{Cage, Cells, pieces};
use super::shapes;
use crate::engine::{
    Board, Budget, Cell, Change, EditOptions, Fix, Grid, Modify, Options, Puzzle, Verdict,
};

pub fn fixes(
    board: &Calcudoku,
    verdict: &Verdict,
    options: &Options,
    budget: &mut Budget,
) -> Vec<Fix> {
    match verdict {
        Verdict::Several(kept, other) => against(board, kept, other, options),
        Verdict::None => corrections(board, options.into(), budget),
        Verdict::Unique(_) | Verdict::Undecided => Vec::new(),
    }
}

/// The changes that keep one answer and rule out another.
fn against(board: &Calcudoku, kept: &Grid, other: &Grid, options: &Options) -> Vec<Fix> {
    let base = Calcudoku { draft: board.draft.with_answer(kept), ..board.clone() };
    let mut proposals = Proposals { base, found: Vec::new() };
    let (differing, editing) = (kept.differences(other), EditOptions::from(options));
    for (index, cage) in board.cages.iter().enumerate() {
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
    let helps =
        |(_, new): &(_, Calcudoku)| !new.is_solution(other) && keeps_to(options, board, new);
    let fix = |(change, new)| Fix {
        change,
        board: Calcudoku { draft: board.draft.clone(), ..new }.into(),
    };
    proposals.found.into_iter().filter(helps).map(fix).collect()
}

/// Whether the change takes the board no further past a limit than it was.
fn keeps_to(options: &Options, before: &Calcudoku, after: &Calcudoku) -> bool {
    let largest =
        before.cages.iter().map(|cage| cage.cells.len()).fold(options.max_cage, usize::max);
    let is_old = |new: &&Cage| {
        before.cages.iter().any(|old| (&old.cells, old.target) == (&new.cells, new.target))
    };
    let is_allowed = |cage: &Cage| {
        cage.cells.len() <= largest
            && cage.op.is_none_or(|op| options.ops.contains(op))
            && options.max_target.is_none_or(|most| cage.target <= Some(most))
    };
    options.check_givens(before.given_count(), after.given_count()).is_ok()
        && after.cages.iter().filter(|cage| !is_old(cage)).all(is_allowed)
}

struct Proposals {
    /// The board over the answer that is kept.
    base: Calcudoku,
    found: Vec<(Change, Calcudoku)>,
}

impl Proposals {
    fn offer(&mut self, change: Change, board: Option<Calcudoku>) {
        if let Some(board) =
            board.filter(|board| self.found.iter().all(|(_, other)| other.cages != board.cages))
        {
            self.found.push((change, board));
        }
    }

    fn new_signs(&mut self, index: usize, answer: &Grid, options: &Options) {
        let cage = self.base.cages[index].clone();
        let allowed = self.base.rules.ops_for(cage.cells.len());
        for op in allowed.iter().filter(|_| !cage.clue_locked && !cage.is_given()) {
            let Some(target) = self.base.rules.result(op, &cage.numbers_in(answer)) else {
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
            let change = match shows {
                true => Change::ShowSign(cage.clue(), op),
                false if self.base.ops_within(options.ops).contains(op) => {
                    Change::Replace(cage.clue(), new.printed())
                }
                false => continue,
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
        // Either the cell joins a neighbour's cage, or a neighbour joins the cell's.
        for (moved, host) in cell.neighbours(size).flat_map(|next| [(cell, next), (next, cell)]) {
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

/// For a board with no answer: the clue that each cage of a contradiction could have instead.
fn corrections(board: &Calcudoku, options: EditOptions, budget: &mut Budget) -> Vec<Fix> {
    let mut fixes = Vec::new();
    for clue in Puzzle::from(board.clone()).conflict(budget).clues {
        let Some(index) =
            board.cage_index(clue.cells[0]).filter(|&index| !board.cages[index].clue_locked)
        else {
            continue;
        };
        let cage = &board.cages[index];
        let answers = budget
            .capped(Budget::GLANCE, |budget| board.without(&[clue.position]).answers(1, budget));
        if let Some(answer) = answers.found.first() {
            let answered = Calcudoku { draft: board.draft.with_answer(answer), ..board.clone() };
            let new = answered.following(cage.clone(), options);
            let change = Change::Replace(clue, new.printed());
            fixes.push(Fix { change, board: board.replacing(&[index], [new]).into() });
        }
    }
    fixes
}
