//! Edits by hand, and the buttons that propose them.

mod cages;
mod further;
mod givens;
mod typed_clue;

use crate::engine::{
    Board, Cell, CluePosition, Digit, Edit, EditChoice, EditOptions, Error, GIVEN, Lock, Puzzle,
    Setting,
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
        for clue in self.clues.further.iter_mut().filter(|clue| clue.cells.contains(&cell)) {
            clue.follow(&self.draft.digits, &self.rules);
        }
        Ok(())
    }
}
