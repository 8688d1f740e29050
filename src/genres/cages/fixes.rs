//! Small changes that may make a board unique.

use super::board::Calcudoku;
use super::cage::{Cage, Cells, ops_for, pieces, result};
use super::shapes;
use crate::engine::genre::advice::conflict;
use crate::engine::genre::{Fix, Genre, Habits, Options};
use crate::engine::grid::{Cell, Grid};
use crate::engine::solve::{Budget, Verdict};

/// The kinds of change, the least first.
#[derive(Clone, Copy)]
enum Change {
    ShowSign = 1,
    Clue,
    MoveCell,
    Split,
    GiveDigit,
}

pub fn fixes(
    board: &Calcudoku,
    verdict: &Verdict,
    options: &Options,
    budget: &mut Budget,
) -> Vec<Fix<Calcudoku>> {
    match verdict {
        Verdict::Several(kept, other) => against(board, kept, other, options),
        Verdict::None => corrections(board, options.into(), budget),
        Verdict::Unique(_) | Verdict::Undecided => Vec::new(),
    }
}

/// The changes that keep one answer and rule out another.
fn against(board: &Calcudoku, kept: &Grid, other: &Grid, options: &Options) -> Vec<Fix<Calcudoku>> {
    let mut proposals =
        Proposals { base: board.with_draft(board.draft.with_answer(kept)), found: Vec::new() };
    let (differing, habits) = (kept.differences(other), Habits::from(options));
    for (index, cage) in board.cages.iter().enumerate() {
        if cage.cells.iter().any(|cell| differing.contains(cell)) {
            proposals.new_signs(index, kept, options);
            proposals.splits(cage, habits);
        }
    }
    for &cell in &differing {
        proposals.moves(cell, habits);
        let groups = shapes::united(shapes::images(&[cell], options.symmetry, board.size));
        let changed = proposals.base.regrouped(groups, habits).ok();
        proposals.offer(
            Change::GiveDigit,
            format!("Give the {} in {cell}", kept[cell]),
            vec![cell],
            changed,
        );
    }
    let mut fixes = proposals.found;
    fixes.retain(|fix| !fix.board.holds(other) && keeps_to(options, board, &fix.board));
    fixes.iter_mut().for_each(|fix| fix.board.draft.clone_from(&board.draft));
    fixes
}

/// Whether the change takes the board no further past a limit than it was.
fn keeps_to(options: &Options, before: &Calcudoku, after: &Calcudoku) -> bool {
    let givens = |board: &Calcudoku| board.cages.iter().filter(|cage| cage.is_given()).count();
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
    options.max_givens.is_none_or(|most| givens(after) <= most.max(givens(before)))
        && after.cages.iter().filter(|cage| !is_old(cage)).all(is_allowed)
}

struct Proposals {
    /// The board over the answer that is kept.
    base: Calcudoku,
    found: Vec<Fix<Calcudoku>>,
}

impl Proposals {
    fn offer(&mut self, change: Change, label: String, cells: Vec<Cell>, board: Option<Calcudoku>) {
        if let Some(board) =
            board.filter(|board| self.found.iter().all(|fix| fix.board.cages != board.cages))
        {
            self.found.push(Fix { label, cells, change: change as u8, board });
        }
    }

    fn new_signs(&mut self, index: usize, answer: &Grid, options: &Options) {
        let cage = self.base.cages[index].clone();
        let allowed = ops_for(cage.cells.len(), self.base.long_minus_divide);
        for op in allowed.iter().filter(|_| !cage.clue_locked && !cage.is_given()) {
            let Some(target) = result(op, &cage.numbers_in(answer)) else { continue };
            let is_signless = cage.target.is_some() && cage.printed_op().is_none();
            let shows = is_signless && cage.target == Some(target);
            let new = Cage {
                op: Some(op),
                target: Some(target),
                hidden: is_signless && !shows,
                ..cage.clone()
            };
            let (change, label) = match shows {
                true => (Change::ShowSign, format!("Show the {} of {cage}", op.sign())),
                false if self.base.ops_within(options.ops).contains(op) => {
                    (Change::Clue, format!("Change {cage} to {}", new.text()))
                }
                false => continue,
            };
            self.offer(
                change,
                label,
                cage.cells.to_vec(),
                Some(self.base.replacing(&[index], [new])),
            );
        }
    }

    fn splits(&mut self, cage: &Cage, habits: Habits) {
        let walls = cage.cells.iter().flat_map(|&a| cage.cells.iter().map(move |&b| (a, b)));
        for (a, b) in walls.filter(|&(a, b)| a < b && a.touches(b)) {
            // Cutting off one cell is giving a digit.
            if (2..=cage.cells.len().saturating_sub(2))
                .contains(&shapes::side_of(&cage.cells, a, b).len())
            {
                let board = self.base.toggled_wall(a, b, habits).ok();
                self.offer(
                    Change::Split,
                    format!("Split {cage} between {a} and {b}"),
                    cage.cells.to_vec(),
                    board,
                );
            }
        }
    }

    fn moves(&mut self, cell: Cell, habits: Habits) {
        let size = self.base.size;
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
            let groups = shapes::united(shapes::images(&cells, habits.symmetry, size));
            let board = self.base.regrouped(groups, habits).ok();
            self.offer(Change::MoveCell, format!("Move {moved} into {host}"), cells, board);
        }
    }
}

/// For a board with no answer: the clue that each cage of a contradiction could have instead.
fn corrections(board: &Calcudoku, habits: Habits, budget: &mut Budget) -> Vec<Fix<Calcudoku>> {
    let mut fixes = Vec::new();
    for clue in conflict(board, budget).clues {
        let Some(index) =
            board.cage_index(clue.cells[0]).filter(|&index| !board.cages[index].clue_locked)
        else {
            continue;
        };
        let cage = &board.cages[index];
        let answers =
            budget.capped(Budget::GLANCE, |budget| board.without(&[clue.spot]).answers(1, budget));
        if let Some(answer) = answers.found.first() {
            let new = board
                .with_draft(board.draft.with_answer(answer))
                .following_habits(cage.clone(), habits);
            let label = format!("Change {cage} to {}", new.text());
            fixes.push(Fix {
                label,
                cells: clue.cells,
                change: Change::Clue as u8,
                board: board.replacing(&[index], [new]),
            });
        }
    }
    fixes
}
