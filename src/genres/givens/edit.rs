//! Edits by hand, and the buttons that propose them.

use super::setter::orbit;
use super::{Givens, Value, cells_of, complete, typed};
use crate::engine::genre::{Gesture, Lock, Offer, Refusal, Spot};
use crate::engine::grid::{BLOCK, Cell, Digit, Symmetry};
use crate::engine::rng::Rng;
use crate::engine::solve::Budget;
use crate::text::words;

/// Prints, or hides, the clue of every row and column.
const ALL_SUMS: &str = "all-sums";
/// Prints, or hides, every cell.
const ALL_CELLS: &str = "all-cells";

pub fn apply<G: Givens>(board: &G, gesture: &Gesture, symmetry: Symmetry) -> Result<G, Refusal> {
    let mut edit = Edit { board: board.clone(), symmetry };
    match gesture {
        Gesture::Drag(cells) if board.houses().blocks > 0 => edit.paint_blocks(cells)?,
        Gesture::Drag(cells) => edit.paint_givens(cells)?,
        Gesture::Clue(spot, typed) if !typed.trim().is_empty() => {
            edit.type_clue(*spot, typed.trim())?
        }
        Gesture::Clue(spot, _) | Gesture::Erase(spot) => edit.show(&[*spot], false)?,
        Gesture::Digit(cell, digit) => edit.write(*cell, *digit)?,
        Gesture::ClearDigits => edit.board.sheet_mut().draft.digits = board.draft().pinned(),
        Gesture::ToggleHidden(spot) => edit.show(&[*spot], board.clue(*spot).is_none())?,
        Gesture::ToggleLock(Lock::Digit(cell)) => edit.lock_digit(*cell)?,
        Gesture::ToggleLock(Lock::Clue(spot)) => edit.lock_clue(*spot)?,
        Gesture::Switch(ALL_SUMS, shown) if G::ABOUT.has_line_clues => {
            edit.show_all(board.line_spots(), *shown)?
        }
        Gesture::Switch(ALL_CELLS, shown) => edit.show_all(board.cell_spots(), *shown)?,
        Gesture::Wall(..) | Gesture::ToggleLock(Lock::Shape(_)) => {
            return Err(Refusal::new(format!("A {} has no cages.", G::ABOUT.name)));
        }
        Gesture::Switch(name, _) => {
            return Err(Refusal::new(format!("A {} has no switch {name:?}.", G::ABOUT.name)));
        }
    }
    Ok(edit.board)
}

struct Edit<G> {
    board: G,
    symmetry: Symmetry,
}

impl<G: Givens> Edit<G> {
    fn refusal(&self, spot: Spot, text: &str) -> Refusal {
        Refusal::at(words::capitalised(text), cells_of(&[spot], self.board.size()))
    }

    fn check_spot(&self, spot: Spot) -> Result<(), Refusal> {
        if G::ABOUT.has_line_clues || matches!(spot, Spot::Cell(_)) {
            return Ok(());
        }
        Err(Refusal::new(format!("A {} has no clues outside the grid.", G::ABOUT.name)))
    }

    fn print(&mut self, spot: Spot, value: Option<Value>) -> Result<(), Refusal> {
        self.check_spot(spot)?;
        let now = self.board.clue(spot);
        if now != value && self.board.is_locked(spot) {
            let text = match now {
                Some(now) => format!("{} is locked.", G::name_clue(spot, now)),
                None => format!("{spot} is locked with no clue."),
            };
            return Err(self.refusal(spot, &text));
        }
        self.board.set_clue(spot, value);
        Ok(())
    }

    /// Prints the draft at the spots and their images, or takes their clues away.
    fn show(&mut self, spots: &[Spot], shown: bool) -> Result<(), Refusal> {
        for &spot in spots {
            for image in orbit(spot, self.symmetry, self.board.size()) {
                let drafted = G::read(&self.board.draft().digits, image);
                let value = self.board.clue(image).or(drafted).filter(|_| shown);
                if shown && value.is_none() && image == spot {
                    self.check_spot(spot)?;
                    let text =
                        format!("{spot} is not filled in yet, so there is nothing to print.");
                    return Err(self.refusal(spot, &text));
                }
                self.print(image, value)?;
            }
        }
        Ok(())
    }

    fn show_all(&mut self, mut spots: Vec<Spot>, shown: bool) -> Result<(), Refusal> {
        spots.retain(|&spot| !self.board.is_locked(spot));
        self.symmetry = Symmetry::None;
        self.show(&spots, shown)
    }

    fn type_clue(&mut self, spot: Spot, typed: &str) -> Result<(), Refusal> {
        let value = match spot {
            Spot::Cell(cell) => {
                let symbol = typed::symbol(self.board.houses(), typed);
                let symbol = symbol.map_err(|why| self.refusal(spot, &format!("{why}.")))?;
                self.print(spot, Some(symbol.into()))?;
                if self.board.draft().digits[cell].is_some() {
                    self.write(cell, Some(symbol))?;
                }
                symbol.into()
            }
            _ => typed.parse().map_err(|_| {
                self.refusal(
                    spot,
                    &format!("{typed:?} is not a sum: type a whole number, 0 or more."),
                )
            })?,
        };
        self.print(spot, Some(value))?;
        self.show(&[spot], true)
    }

    /// Writes in the draft. A given in the cell follows. So does the clue of each line through
    /// the cell, unless it is locked, hidden or typed to be something else.
    fn write(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Refusal> {
        let lines = [Spot::Row(cell.row()), Spot::Column(cell.col())];
        let following = lines.map(|line| {
            let agrees = self.board.clue(line) == G::read(&self.board.draft().digits, line);
            (agrees && !self.board.is_locked(line)).then_some(line)
        });
        let houses = self.board.houses();
        self.board.sheet_mut().draft.write(houses, cell, digit)?;
        if self.board.clue(Spot::Cell(cell)).is_some() {
            self.print(Spot::Cell(cell), digit.map(Value::from))?;
        }
        following.into_iter().flatten().for_each(|line| self.board.reveal(&[line]));
        Ok(())
    }

    /// A stroke that starts on a block rubs blocks out.
    fn paint_blocks(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let is_block = |board: &G, cell| {
            board.draft().digits[cell].or(board.sheet().givens[cell]) == Some(BLOCK)
        };
        let paints = cells.first().is_some_and(|&first| !is_block(&self.board, first));
        for &cell in cells {
            for image in self.symmetry.orbit(cell, self.board.size()) {
                if paints != is_block(&self.board, image) {
                    self.write(image, paints.then_some(BLOCK))?;
                }
            }
        }
        Ok(())
    }

    /// A stroke that starts on a given hides givens. A pattern can be drawn before there is an
    /// answer: one is found to stand under it.
    fn paint_givens(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let spots: Vec<Spot> = cells.iter().copied().map(Spot::Cell).collect();
        let shown = spots.first().is_some_and(|&first| self.board.clue(first).is_none());
        let mut images =
            cells.iter().flat_map(|&cell| self.symmetry.orbit(cell, self.board.size()));
        let draft = self.board.draft();
        if shown && images.any(|cell| draft.digits[cell].is_none()) {
            let budget = &mut Budget::new(Budget::GLANCE / 3);
            if let Ok(Some(answer)) = complete(&self.board, &draft.digits, &mut Rng::new(0), budget)
            {
                self.board.sheet_mut().draft = draft.with_answer(&answer);
            }
        }
        self.show(&spots, shown)
    }

    /// A given is its cell's digit, so it can be locked as one.
    fn lock_digit(&mut self, cell: Cell) -> Result<(), Refusal> {
        let sheet = self.board.sheet_mut();
        sheet.draft.digits[cell] = sheet.draft.digits[cell].or(sheet.givens[cell]);
        sheet.draft.toggle_lock(cell)
    }

    fn lock_clue(&mut self, spot: Spot) -> Result<(), Refusal> {
        self.check_spot(spot)?;
        let locked = &mut self.board.sheet_mut().locked;
        if !locked.remove(&spot) {
            locked.insert(spot);
        }
        Ok(())
    }
}

/// Only those that would go through.
pub fn offers<G: Givens>(board: &G, spot: Option<Spot>) -> Vec<Offer> {
    let mut offers = match spot {
        None => switches(board),
        Some(spot) => choices(board, spot),
    };
    offers.retain(|offer| apply(board, &offer.gesture, Symmetry::None).is_ok());
    offers
}

fn offer(label: &str, hint: &str, gesture: Gesture, is_on: bool) -> Offer {
    Offer { label: label.into(), hint: hint.into(), gesture, is_on }
}

fn switches<G: Givens>(board: &G) -> Vec<Offer> {
    let has_all_sums = board.line_spots().iter().all(|&line| board.clue(line).is_some());
    let is_empty = board.sheet().count() == 0;
    vec![
        offer(
            "All sums printed",
            "Print the sum of every row and column, or hide them all. Locked sums stay.",
            Gesture::Switch(ALL_SUMS, !has_all_sums),
            has_all_sums,
        ),
        offer(
            "Nothing printed in the grid",
            "Hide every printed cell, or print the whole answer to take cells away from. Locked \
             cells stay.",
            Gesture::Switch(ALL_CELLS, is_empty),
            is_empty,
        ),
    ]
}

fn choices<G: Givens>(board: &G, spot: Spot) -> Vec<Offer> {
    let (printed, drafted) = (board.clue(spot), G::read(&board.draft().digits, spot));
    let hint = "Show this to the solver, or keep it for the answer alone.";
    let mut offers = vec![offer("Printed", hint, Gesture::ToggleHidden(spot), printed.is_some())];
    match spot {
        Spot::Cell(cell) => {
            let is_block = printed.or(drafted) == Some(BLOCK.into());
            let gesture = Gesture::Digit(cell, (!is_block).then_some(BLOCK));
            if board.houses().blocks > 0 {
                offers.push(offer(
                    "Block",
                    "Make this cell one of its row's two blocks.",
                    gesture,
                    is_block,
                ));
            }
        }
        line => {
            if let Some(sum) = drafted.filter(|&sum| printed.is_some_and(|printed| printed != sum))
            {
                let hint = "Your digits between the blocks add up to this.";
                offers.push(offer(
                    &format!("Change to {sum}"),
                    hint,
                    Gesture::Clue(line, sum.to_string()),
                    false,
                ));
            }
        }
    }
    offers
}
