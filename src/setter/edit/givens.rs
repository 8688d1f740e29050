//! Edits of givens and sums.

use crate::engine::{
    BLOCK, Board, Budget, Cell, Choice, CluePosition, Digit, Edit, EditChoice, EditOptions, Error,
    ErrorKind, Geometry, Lock, Rng, Switch, Symmetry, Value, Work,
};

pub fn apply(board: &mut Board, edit: &Edit, options: EditOptions) -> Result<(), Error> {
    let (kind, has_blocks) = (board.kind, board.houses().alphabet.has_blocks());
    let mut editor = Editor { board, symmetry: options.symmetry };
    match *edit {
        Edit::Drag(ref cells) if has_blocks => editor.paint_blocks(cells),
        Edit::Drag(ref cells) => editor.paint_givens(cells),
        Edit::Clue(position, ref typed) if !typed.trim().is_empty() => {
            editor.type_clue(position, typed.trim())
        }
        Edit::Clue(position, _) | Edit::Erase(position) => editor.show(&[position], false),
        Edit::ToggleHidden(position) => {
            editor.show(&[position], editor.board.value_at(position).is_none())
        }
        Edit::ToggleLock(Lock::Clue(position)) => editor.lock_clue(position),
        Edit::Switch(Switch::AllSums, shown) if kind.has_sums() => {
            editor.show_all(editor.board.line_positions(), shown)
        }
        Edit::Switch(Switch::HideGivens, hidden) => {
            editor.show_all(editor.board.cell_positions(), !hidden)
        }
        _ => Err(kind.refusal()),
    }
}

/// See `Editor::write`.
pub fn write(board: &mut Board, cell: Cell, digit: Option<Digit>) -> Result<(), Error> {
    Editor { board, symmetry: Symmetry::None }.write(cell, digit)
}

struct Editor<'b> {
    board: &'b mut Board,
    symmetry: Symmetry,
}

impl Editor<'_> {
    fn check_position(&self, position: CluePosition) -> Result<(), Error> {
        if !self.board.clues.sums.is_empty() || position.cell().is_some() {
            return Ok(());
        }
        Err(self.board.kind.refusal())
    }

    fn print(&mut self, position: CluePosition, value: Option<Value>) -> Result<(), Error> {
        self.check_position(position)?;
        let now = self.board.value_at(position);
        if now != value && self.board.is_locked(position) {
            let kind = now.map_or(ErrorKind::LockedEmpty(position), |now| {
                ErrorKind::ClueLocked(self.board.describe(position, now))
            });
            return Err(kind.at(position.cells(self.board.size())));
        }
        self.board.set_value(position, value);
        Ok(())
    }

    /// Prints the draft at the positions and their images, or takes their clues away.
    fn show(&mut self, positions: &[CluePosition], shown: bool) -> Result<(), Error> {
        for &position in positions {
            for image in self.board.orbit(position, self.symmetry) {
                let drafted = self.board.read(&self.board.draft.digits, image);
                let value = self.board.value_at(image).or(drafted).filter(|_| shown);
                if shown && value.is_none() && image == position {
                    self.check_position(position)?;
                    return Err(
                        ErrorKind::NothingToPrint(position).at(position.cells(self.board.size()))
                    );
                }
                self.print(image, value)?;
            }
        }
        Ok(())
    }

    fn show_all(&mut self, mut positions: Vec<CluePosition>, shown: bool) -> Result<(), Error> {
        positions.retain(|&position| !self.board.is_locked(position));
        self.symmetry = Symmetry::None;
        self.show(&positions, shown)
    }

    fn type_clue(&mut self, position: CluePosition, typed: &str) -> Result<(), Error> {
        let value = match position {
            CluePosition::Cell(cell) => {
                let alphabet = &self.board.houses().alphabet;
                let symbol = alphabet.parse(typed).ok_or_else(|| {
                    ErrorKind::NotASymbol(typed.into(), alphabet.clone()).at([cell])
                })?;
                self.print(position, Some(symbol.into()))?;
                if self.board.draft.digits[cell].is_some() {
                    self.write(cell, Some(symbol))?;
                }
                symbol.into()
            }
            _ => typed.parse().map_err(|_| {
                ErrorKind::NotASum(typed.into()).at(position.cells(self.board.size()))
            })?,
        };
        self.print(position, Some(value))?;
        self.show(&[position], true)
    }

    /// Writes in the draft. A given in the cell follows. So does the clue of each line through
    /// the cell, unless it is locked, hidden or typed to be something else.
    fn write(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Error> {
        let lines = [CluePosition::Row(cell.row()), CluePosition::Column(cell.col())];
        let following = lines.map(|line| {
            let agrees =
                self.board.value_at(line) == self.board.read(&self.board.draft.digits, line);
            (agrees && !self.board.is_locked(line)).then_some(line)
        });
        self.board.draft.write(&self.board.rules.houses.alphabet, cell, digit)?;
        if self.board.value_at(CluePosition::Cell(cell)).is_some() {
            self.print(CluePosition::Cell(cell), digit.map(Value::from))?;
        }
        if !self.board.clues.sums.is_empty() {
            for line in following.into_iter().flatten() {
                self.board.reveal(&[line]);
            }
        }
        Ok(())
    }

    /// A stroke that starts on a block rubs blocks out.
    fn paint_blocks(&mut self, cells: &[Cell]) -> Result<(), Error> {
        let is_block = |board: &Board, cell| {
            board.draft.digits[cell].or(board.clues.givens[cell]) == Some(BLOCK)
        };
        let paints = cells.first().is_some_and(|&first| !is_block(self.board, first));
        for &cell in cells {
            for image in self.symmetry.orbit(cell, self.board.size()) {
                if paints != is_block(self.board, image) {
                    self.write(image, paints.then_some(BLOCK))?;
                }
            }
        }
        Ok(())
    }

    /// A stroke that starts on a given hides givens. A pattern can be drawn before there is an
    /// answer: one is found to stand under it.
    fn paint_givens(&mut self, cells: &[Cell]) -> Result<(), Error> {
        let positions: Vec<CluePosition> = cells.iter().copied().map(CluePosition::Cell).collect();
        let shown = positions.first().is_some_and(|&first| self.board.value_at(first).is_none());
        let mut images =
            cells.iter().flat_map(|&cell| self.symmetry.orbit(cell, self.board.size()));
        let draft = &self.board.draft;
        if shown
            && self.board.size() <= Geometry::LARGEST_SOLVED
            && images.any(|cell| draft.digits[cell].is_none())
        {
            let budget = &mut Budget::new(Budget::GLANCE / 3);
            if let Ok(Some(answer)) = self
                .board
                .random_completion(&draft.digits, &mut Work::new(&mut Rng::new(0), budget))
            {
                self.board.draft = draft.with_answer(&answer);
            }
        }
        self.show(&positions, shown)
    }

    fn lock_clue(&mut self, position: CluePosition) -> Result<(), Error> {
        self.check_position(position)?;
        let locked = &mut self.board.clues.locked;
        if !locked.remove(&position) {
            locked.insert(position);
        }
        Ok(())
    }
}

/// Only those that would go through.
pub fn choices(board: &Board, position: Option<CluePosition>) -> Vec<EditChoice> {
    let mut choices = match position {
        None => vec![
            EditChoice::switch(Switch::AllSums, !board.clues.sums.contains(&None)),
            EditChoice::switch(Switch::HideGivens, board.given_count() == 0),
        ],
        Some(position) => choices_at(board, position),
    };
    choices.retain(|choice| board.apply(&choice.edit, EditOptions::default()).is_ok());
    choices
}

fn choices_at(board: &Board, position: CluePosition) -> Vec<EditChoice> {
    let (printed, drafted) = (board.value_at(position), board.read(&board.draft.digits, position));
    let other = match position {
        CluePosition::Cell(cell) => board.houses().alphabet.has_blocks().then(|| {
            let is_on = printed.or(drafted) == Some(BLOCK.into());
            EditChoice {
                choice: Choice::Block,
                edit: Edit::Digit(cell, (!is_on).then_some(BLOCK)),
                is_on,
            }
        }),
        line => drafted.filter(|&sum| printed.is_some_and(|printed| printed != sum)).map(|sum| {
            EditChoice {
                choice: Choice::Sum(sum),
                edit: Edit::Clue(line, sum.to_string()),
                is_on: false,
            }
        }),
    };
    let show = EditChoice {
        choice: Choice::Printed,
        edit: Edit::ToggleHidden(position),
        is_on: printed.is_some(),
    };
    [show].into_iter().chain(other).collect()
}
