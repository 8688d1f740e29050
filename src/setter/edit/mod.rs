//! Edits by hand, and the buttons that propose them.

mod cages;
mod further;
mod givens;

use crate::engine::{
    Board, Cell, CluePosition, Digit, Edit, EditChoice, EditOptions, Error, GIVEN, Kind, Lock,
    Puzzle, Setting,
};

impl Board {
    pub fn apply(&self, edit: &Edit, options: EditOptions) -> Result<Puzzle, Error> {
        let mut board = self.clone();
        match *edit {
            Edit::Layout(ref layout) if self.kind.reads(Setting::Jigsaw) => {
                board.rules.houses = self.houses().with_layout(layout.clone());
            }
            Edit::Digit(cell, digit) => board.write_digit(cell, digit, options)?,
            Edit::ClearDigits => board.draft.digits = self.draft.locked_digits(),
            Edit::ToggleLock(Lock::Digit(cell)) => {
                // A given is its cell's digit, so it can be locked as one.
                board.draft.digits[cell] = self.draft.digits[cell].or(self.clues.givens[cell]);
                board.draft.toggle_lock(cell)?;
            }
            Edit::Place(clue_type, ref cells) => {
                further::place(&mut board, clue_type, cells, options.symmetry)?;
            }
            Edit::PlaceTyped(clue_type, ref cells, ref typed) => {
                further::place_typed(&mut board, clue_type, cells, typed)?;
            }
            Edit::Clear(site, ref cells) => {
                further::clear(&mut board, site, cells, options.symmetry)?
            }
            Edit::AllowCages => {
                board.kind = self.kind_with_cages().ok_or_else(|| self.kind.refusal())?;
                (board.rules.ops, board.rules.is_sparse) = (board.kind.ops, true);
                // No task on cages adds or removes a printed cell.
                board.clues.locked.clear();
            }
            Edit::ToggleLock(Lock::Further(index)) => {
                let clue = board.clues.further.get_mut(index).ok_or_else(|| self.kind.refusal())?;
                clue.is_locked = !clue.is_locked;
            }
            Edit::ToggleHidden(_) if self.kind.holds(GIVEN) => {
                givens::apply(&mut board, edit, options)?
            }
            _ if self.kind.has_cages() => board = cages::apply(self, edit, options)?,
            _ => givens::apply(&mut board, edit, options)?,
        }
        Ok(board.into())
    }

    /// What `Edit::AllowCages` makes of it.
    pub fn kind_with_cages(&self) -> Option<Kind> {
        self.kind.with_cages.filter(|kind| kind.readable_sizes.contains(&self.size()))
    }

    /// The edits to offer at a position or, with none, the switches of the whole board.
    pub fn choices(&self, position: Option<CluePosition>) -> Vec<EditChoice> {
        let mut choices = Vec::new();
        if self.kind.has_cages() {
            choices.extend(cages::choices(self, position));
        }
        if self.kind.holds(GIVEN) {
            choices.extend(givens::choices(self, position));
        }
        if let Some(CluePosition::Cell(cell)) = position {
            choices.extend(further::choices(self, cell));
        }
        choices
    }

    /// Writes in the draft. The clues that speak of the cell follow, unless they are locked.
    fn write_digit(
        &mut self,
        cell: Cell,
        digit: Option<Digit>,
        options: EditOptions,
    ) -> Result<(), Error> {
        givens::write(self, cell, digit)?;
        if let Some(index) = self.cage_index(cell).filter(|&index| !self.cages()[index].clue_locked)
        {
            self.clues.cages[index] =
                self.cage_following_draft(self.cages()[index].clone(), options);
        }
        // With no mark at all, a rule that all are given is one that forbids such pairs.
        let types = Vec::from_iter(self.clues.further.iter().map(|clue| clue.clue_type));
        self.follow_with_further(|clue| clue.cells.contains(&cell));
        self.add_missing_marks(|mark| {
            mark.cells.contains(&cell) && types.contains(&mark.clue_type)
        });
        Ok(())
    }
}
