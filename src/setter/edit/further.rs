//! Placing and locking further clues by hand.

use crate::engine::{
    Board, Cell, Choice, Edit, EditChoice, Error, ErrorKind, Further, FurtherType, Lock, Site,
    Symmetry, Values,
};

/// See `Edit::Place`. Each image under the symmetry takes the same turn.
pub fn place(
    board: &mut Board,
    clue_type: &'static FurtherType,
    cells: &[Cell],
    symmetry: Symmetry,
) -> Result<(), Error> {
    let (site, size) = (clue_type.site, board.size());
    board.check_type(clue_type)?;
    if !site.fits(cells, size) {
        return Err(ErrorKind::WrongSite(clue_type, Site::of(cells, size)).at(cells.to_vec()));
    } else if site == Site::Whole {
        return toggle_rule(board, clue_type);
    }
    let now = board.further_at(site, cells).find(|clue| clue.clue_type == clue_type);
    let choices = in_turn(board, clue_type, cells);
    if now.is_none() && choices.is_empty() {
        return Err(ErrorKind::WrongValues(clue_type).at(cells.to_vec()));
    }
    let last_turn = now.and_then(|now| choices.iter().position(|it| it.says_the_same(now)));
    for image in site.images(cells, symmetry, size) {
        let next =
            in_turn(board, clue_type, &image).into_iter().nth(last_turn.map_or(0, |it| it + 1));
        remove(board, |clue| clue.clue_type == clue_type && clue.is_at(site, &image))?;
        if let Some(next) = next {
            board.add_further(next)?;
        }
    }
    Ok(())
}

/// The clue that the draft gives the cells, and then the usual ones. A line runs as it was drawn.
fn in_turn(board: &Board, clue_type: &'static FurtherType, cells: &[Cell]) -> Vec<Further> {
    let with = |values| Further::new(clue_type, cells.into(), values);
    let read = board.around().of(&with(Values::NONE)).read_off(&board.draft.digits);
    let mut choices = Vec::from_iter(read.clone());
    for usual in clue_type.takes.untyped(board.size()).into_iter().map(with) {
        let ways = if clue_type.site == Site::Edge { usual.directions() } else { vec![usual] };
        choices.extend(ways.into_iter().filter(|way| Some(way) != read.as_ref()));
    }
    choices
}

/// A rule that all marks are given brings those that the draft calls for.
fn toggle_rule(board: &mut Board, clue_type: &'static FurtherType) -> Result<(), Error> {
    if board.clues.further.iter().any(|rule| rule.clue_type == clue_type) {
        return remove(board, |rule| rule.clue_type == clue_type);
    }
    for values in clue_type.takes.untyped(board.size()) {
        board.add_further(Further::new(clue_type, Vec::new(), values))?;
    }
    board.add_missing_marks(|mark| clue_type.marks == Some(mark.clue_type));
    Ok(())
}

pub fn place_typed(
    board: &mut Board,
    clue_type: &'static FurtherType,
    cells: &[Cell],
    typed: &str,
) -> Result<(), Error> {
    let values = clue_type.takes.parse(typed, &board.houses().alphabet);
    let values = values.ok_or_else(|| ErrorKind::WrongValues(clue_type).at(cells.to_vec()))?;
    remove(board, |clue| clue.clue_type == clue_type && clue.is_at(clue_type.site, cells))?;
    board.add_further(Further::new(clue_type, cells.into(), values))
}

pub fn clear(
    board: &mut Board,
    site: Site,
    cells: &[Cell],
    symmetry: Symmetry,
) -> Result<(), Error> {
    let images = site.images(cells, symmetry, board.size());
    remove(board, |clue| images.iter().any(|image| clue.is_at(site, image)))
}

fn remove(board: &mut Board, goes: impl Fn(&Further) -> bool) -> Result<(), Error> {
    if let Some(locked) = board.clues.further.iter().find(|clue| clue.is_locked && goes(clue)) {
        return Err(ErrorKind::ClueLocked(locked.clue()).at(locked.cells.clone()));
    }
    board.clues.further.retain(|clue| !goes(clue));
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
