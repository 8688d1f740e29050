//! Placing and locking further clues by hand.

use std::collections::BTreeSet;

use crate::engine::{
    Board, Cell, Choice, Edit, EditChoice, Error, ErrorKind, Further, FurtherType, Lock, Symmetry,
};

/// See `Edit::Place`. Each image under the symmetry takes its own next clue.
pub fn place(
    board: &mut Board,
    clue_type: &'static dyn FurtherType,
    cells: &[Cell],
    symmetry: Symmetry,
) -> Result<(), Error> {
    if !board.kind.takes_further_clues {
        return Err(board.kind.refusal());
    } else if !clue_type.site().fits(cells, board.size()) {
        return Err(ErrorKind::WrongSite(clue_type).at(cells.to_vec()));
    }
    let mut done = BTreeSet::new();
    for transform in symmetry.transforms() {
        let image = Vec::from_iter(cells.iter().map(|&cell| transform.apply(cell, board.size())));
        if done.insert(BTreeSet::from_iter(image.clone())) {
            place_next(board, Further::new(clue_type, image))?;
        }
    }
    Ok(())
}

fn place_next(board: &mut Board, wanted: Further) -> Result<(), Error> {
    let mut in_turn = wanted.alternatives();
    in_turn.sort_by_key(|clue| clue.is_broken(&board.draft.digits, &board.rules));
    let placed = &mut board.clues.further;
    let turn_of = |clue: &Further| in_turn.iter().position(|other| other.is(&clue.clue()));
    let now = placed.iter().enumerate().find_map(|(index, clue)| Some((index, turn_of(clue)?)));
    match now {
        None => placed.push(in_turn.swap_remove(0)),
        Some((index, _)) if placed[index].is_locked => {
            return Err(ErrorKind::ClueLocked(placed[index].clue()).at(wanted.cells));
        }
        Some((index, turn)) if turn + 1 < in_turn.len() => {
            placed[index] = in_turn.swap_remove(turn + 1)
        }
        Some((index, _)) => _ = placed.remove(index),
    }
    Ok(())
}

/// A lock for each further clue on the cell.
pub fn choices(board: &Board, cell: Cell) -> impl Iterator<Item = EditChoice> {
    let numbered = board.clues.further.iter().enumerate();
    numbered.filter(move |(_, clue)| clue.cells.contains(&cell)).map(|(index, clue)| EditChoice {
        choice: Choice::LockFurther(clue.clue()),
        edit: Edit::ToggleLock(Lock::Further(index)),
        is_on: clue.is_locked,
    })
}
