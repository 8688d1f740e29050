//! What the setter's gestures do to a board. Clues follow the draft wherever it is known.

use super::board::Calcudoku;
use super::cage::{Cage, Cells, ops_for, pieces, result};
use super::shapes::{self, Groups};
use crate::engine::genre::{Gesture, Habits, Lock, Offer, Op, Ops, Refusal, Spot};
use crate::engine::grid::{Cell, Houses, Symmetry};
use crate::text::words::capitalised;

const LONG_MINUS_DIVIDE: &str = "long-minus-divide";

pub fn apply(board: &Calcudoku, gesture: &Gesture, habits: Habits) -> Result<Calcudoku, Refusal> {
    let symmetry = habits.symmetry;
    match *gesture {
        Gesture::Drag(ref cells) => {
            let cells = shapes::united([Cells::from_slice(cells)]).remove(0);
            let images = pieces(&cells)
                .into_iter()
                .flat_map(|piece| shapes::images(&piece, symmetry, board.size).collect::<Groups>());
            board.regrouped(shapes::united(images), habits)
        }
        Gesture::Wall(a, b) => board.toggled_wall(a, b, habits),
        Gesture::Clue(Spot::Cell(cell), ref typed) => board.with_typed_clue(cell, typed, habits),
        Gesture::Digit(cell, digit) => {
            let mut board = board.clone();
            board.draft.write(Houses::latin(board.size), cell, digit)?;
            if let Some(index) =
                board.cage_index(cell).filter(|&index| !board.cages[index].clue_locked)
            {
                board.cages[index] = board.following_habits(board.cages[index].clone(), habits);
            }
            Ok(board)
        }
        Gesture::ClearDigits => {
            let mut board = board.clone();
            board.draft.digits = board.draft.pinned();
            Ok(board)
        }
        Gesture::Erase(Spot::Cell(cell)) => {
            let gone: Vec<usize> = symmetry
                .orbit(cell, board.size)
                .into_iter()
                .filter_map(|cell| board.cage_index(cell))
                .collect();
            gone.iter().try_for_each(|&index| check_shape_free(&board.cages[index]))?;
            Ok(board.replacing(&gone, []))
        }
        Gesture::ToggleHidden(Spot::Cell(cell)) => board.changing(cell, |cage| {
            check_clue_free(cage)?;
            cage.op.ok_or_else(|| refusal(cage, "has no sign to hide or show"))?;
            cage.hidden ^= true;
            Ok(())
        }),
        Gesture::ToggleLock(Lock::Shape(cell)) => board.changing(cell, |cage| {
            cage.shape_locked ^= true;
            Ok(())
        }),
        Gesture::ToggleLock(Lock::Clue(Spot::Cell(cell))) => board.changing(cell, |cage| {
            if !cage.clue_locked && cage.target.is_none() {
                return Err(refusal(cage, "has no clue to lock"));
            }
            cage.clue_locked ^= true;
            Ok(())
        }),
        Gesture::ToggleLock(Lock::Digit(cell)) => {
            let mut board = board.clone();
            board.draft.toggle_lock(cell)?;
            Ok(board)
        }
        Gesture::Switch(Gesture::HIDE_SIGNS, hidden)
            if board.cages.iter().any(|cage| cage.op.is_some()) =>
        {
            Ok(board.with_signs_hidden(hidden))
        }
        Gesture::Switch(Gesture::HIDE_SIGNS, _) => Err(Refusal::new(
            "There is no sign to hide yet. To draw without signs, set Signs to Hidden in Aims.",
        )),
        Gesture::Switch(LONG_MINUS_DIVIDE, allowed) => {
            let is_long = |cage: &&Cage| {
                cage.op.is_some_and(|op| !ops_for(cage.cells.len(), allowed).contains(op))
            };
            match board.cages.iter().find(is_long) {
                Some(cage) => Err(refusal(cage, "needs this switch; give it another sign first")),
                None => Ok(Calcudoku { long_minus_divide: allowed, ..board.clone() }),
            }
        }
        _ => Err(Refusal::new("A Calcudoku has nothing to change there.")),
    }
}

pub fn refusal(cage: &Cage, what: &str) -> Refusal {
    Refusal::at(format!("{} {what}.", capitalised(&cage.to_string())), cage.cells.to_vec())
}

fn check_clue_free(cage: &Cage) -> Result<(), Refusal> {
    if cage.clue_locked { Err(refusal(cage, "has its clue locked")) } else { Ok(()) }
}

fn check_shape_free(cage: &Cage) -> Result<(), Refusal> {
    if cage.shape_locked {
        Err(refusal(cage, "has its shape locked"))
    } else {
        check_clue_free(cage)
    }
}

impl Calcudoku {
    fn changing(
        &self,
        cell: Cell,
        change: impl FnOnce(&mut Cage) -> Result<(), Refusal>,
    ) -> Result<Self, Refusal> {
        let index = self
            .cage_index(cell)
            .ok_or_else(|| Refusal::at(format!("No cage holds {cell} yet."), vec![cell]))?;
        let mut board = self.clone();
        change(&mut board.cages[index])?;
        Ok(board)
    }

    /// The cage with the clue that the draft gives it, keeping its sign if that can be done. With
    /// digits missing it stays as it is.
    pub(super) fn following(&self, cage: Cage) -> Cage {
        self.following_habits(cage, Symmetry::None.into())
    }

    /// `following`, where the habits choose a new sign and whether a first one is hidden.
    pub(super) fn following_habits(&self, cage: Cage, habits: Habits) -> Cage {
        let Some(numbers) = cage.numbers(&self.draft.digits) else { return cage };
        if cage.op.is_none()
            && cage.target.is_some()
            && cage.accepts(&numbers, self.long_minus_divide)
        {
            return cage;
        }
        let allowed = ops_for(numbers.len(), self.long_minus_divide);
        let usual = match numbers.len() {
            2 => [Op::Divide, Op::Subtract],
            // Alternating gives a hand-drawn board both kinds of long cage.
            3 | 4 if (cage.anchor().row() + cage.anchor().col()) % 2 == 1 => [Op::Multiply; 2],
            _ => [Op::Add; 2],
        };
        let new = self.only_op().into_iter().chain(usual).chain(Op::ALL);
        let wishes =
            cage.op.into_iter().chain(new.filter(|&op| habits.ops.contains(op))).chain([Op::Add]);
        let mut clues = wishes
            .filter(|&op| allowed.contains(op))
            .filter_map(|op| Some((op, result(op, &numbers)?)));
        let (op, target) = clues.next().expect("any numbers have a sum");
        let starts_hidden = cage.op.is_none() && (cage.target.is_some() || habits.hides_signs);
        let hidden = !cage.is_given() && (cage.hidden || starts_hidden);
        Cage { op: Some(op).filter(|_| !cage.is_given()), target: Some(target), hidden, ..cage }
    }

    /// The operations for new clues: those asked for, or else the board's only one.
    pub(super) fn ops_within(&self, asked: Ops) -> Ops {
        self.only_op().filter(|_| asked == Ops::ALL).map_or(asked, Ops::only)
    }

    /// The sign of a board that is plainly meant to have only sums, or only products.
    fn only_op(&self) -> Option<Op> {
        let ops: Vec<Op> = self.cages.iter().filter_map(|cage| cage.op).collect();
        ops.get(2).copied().filter(|&op| op.commutes() && ops.iter().all(|&other| other == op))
    }

    /// The board with these groups as cages. What is left of the cages that they cut into stays.
    pub(super) fn regrouped(&self, groups: Groups, habits: Habits) -> Result<Self, Refusal> {
        let groups: Groups = groups
            .into_iter()
            .filter(|group| self.cages.iter().all(|cage| cage.cells != *group))
            .collect();
        let is_taken = |cell: &Cell| groups.iter().any(|group| group.contains(cell));
        let gone: Vec<usize> = (0..self.cages.len())
            .filter(|&index| self.cages[index].cells.iter().any(is_taken))
            .collect();
        let mut shapes = groups.to_vec();
        for cage in gone.iter().map(|&index| &self.cages[index]) {
            check_shape_free(cage)?;
            shapes.extend(pieces(
                &cage.cells.iter().copied().filter(|cell| !is_taken(cell)).collect::<Cells>(),
            ));
        }
        let hides_all = habits.hides_signs || self.hides_all_signs();
        let new = shapes.into_iter().map(|cells| {
            let mut parents = cells.iter().filter_map(|&cell| self.cage_at(cell));
            let op = parents.find_map(|parent| parent.op);
            let op = op.filter(|&op| op.commutes() && habits.ops.contains(op));
            let cage = self.following_habits(Cage::new(cells, op, None), habits);
            Cage { hidden: hides_all && cage.op.is_some(), ..cage }
        });
        Ok(self.replacing(&gone, new))
    }

    pub(super) fn toggled_wall(&self, a: Cell, b: Cell, habits: Habits) -> Result<Self, Refusal> {
        if !a.touches(b) {
            return Err(Refusal::at(format!("{a} and {b} share no edge."), vec![a, b]));
        }
        let alone: Vec<Cell> = Cell::all(self.size).collect();
        let group_of = |cell: Cell| match self.cage_at(cell) {
            Some(cage) => &cage.cells[..],
            None => std::slice::from_ref(&alone[cell.index(self.size)]),
        };
        let groups = if group_of(a).contains(&b) {
            shapes::parted(
                &shapes::side_of(group_of(a), a, b),
                habits.symmetry,
                self.size,
                group_of,
            )
        } else {
            shapes::joined([a, b], habits.symmetry, self.size, group_of)
        };
        self.regrouped(groups, habits)
    }

    fn with_typed_clue(&self, cell: Cell, typed: &str, habits: Habits) -> Result<Self, Refusal> {
        let (op, target) = parse_clue(typed).map_err(|why| Refusal::at(why, vec![cell]))?;
        if self.cage_at(cell).is_none() && target.is_some() {
            return self
                .replacing(&[], [Cage::new([cell], None, None)])
                .with_typed_clue(cell, typed, habits);
        }
        let hides_all = self.hides_all_signs() && self.cages.iter().any(|cage| cage.hidden);
        self.changing(cell, |cage| {
            check_clue_free(cage)?;
            match op {
                Some(_) if cage.is_given() => {
                    return Err(refusal(cage, "has one cell, and so takes no sign"));
                }
                Some(op) if !ops_for(cage.cells.len(), self.long_minus_divide).contains(op) => {
                    return Err(refusal(
                        cage,
                        &format!("is too long for {}, unless you allow long − and ÷", op.sign()),
                    ));
                }
                _ => {}
            }
            let target = match (op, target, cage.numbers(&self.draft.digits)) {
                (Some(op), None, Some(numbers)) => {
                    let why = || {
                        refusal(
                            cage,
                            &format!(
                                "holds {}, which give no whole number with {}",
                                crate::text::words::and(&numbers),
                                op.sign()
                            ),
                        )
                    };
                    Some(result(op, &numbers).ok_or_else(why)?)
                }
                (Some(_), None, None) => cage.target,
                _ => target,
            };
            let hides = cage.hidden || hides_all || (habits.hides_signs && cage.op.is_none());
            (cage.op, cage.target, cage.hidden) = (op, target, op.is_some() && hides);
            Ok(())
        })
    }
}

/// A sign before or after a number; either may be missing.
fn parse_clue(typed: &str) -> Result<(Option<Op>, Option<u64>), String> {
    let text: String = typed.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
    let number = text.trim_matches(|c: char| !c.is_ascii_digit());
    let unreadable = || {
        format!(
            "{:?} is not a clue. Type a target and a sign, such as 12x, 7+, 1- or 2/.",
            typed.trim()
        )
    };
    let mut signs = text.chars().filter(|c| !c.is_ascii_digit());
    let op = match (signs.next(), signs.next()) {
        (None | Some('?' | '='), None) => None,
        (Some(sign), None) => Some(Op::from_char(sign).ok_or_else(unreadable)?),
        _ => return Err(unreadable()),
    };
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(unreadable());
    }
    let target = (!number.is_empty())
        .then(|| number.parse().map_err(|_| format!("{number} is too large for a target.")));
    Ok((op, target.transpose()?))
}

pub fn offers(board: &Calcudoku, spot: Option<Spot>) -> Vec<Offer> {
    let offer = |label: &str, hint: &str, gesture, is_on| Offer {
        label: label.into(),
        hint: hint.into(),
        gesture,
        is_on,
    };
    let (spot, cage) = match spot {
        None => {
            let (hidden, long) = (board.hides_all_signs(), board.long_minus_divide);
            return vec![
                offer(
                    "Hide signs",
                    "Print the targets alone; the solver finds each sign",
                    Gesture::Switch(Gesture::HIDE_SIGNS, !hidden),
                    hidden,
                ),
                offer(
                    "Allow − and ÷ on long cages",
                    "Allow minus and divide on cages of three or more cells",
                    Gesture::Switch(LONG_MINUS_DIVIDE, !long),
                    long,
                ),
            ];
        }
        Some(spot @ Spot::Cell(cell)) => {
            (spot, board.cage_at(cell).filter(|cage| !cage.is_given()))
        }
        Some(spot) => (spot, None),
    };
    let Some(cage) = cage else { return Vec::new() };
    let numbers = cage.numbers(&board.draft.digits);
    let sign = |op: Op| {
        let target = match &numbers {
            Some(numbers) => Some(result(op, numbers)?),
            None => cage.target,
        };
        let label = Cage::new(cage.cells.clone(), Some(op), target).text();
        let hint = ["Add", "Subtract", "Multiply", "Divide"][op as usize];
        Some(offer(
            &label,
            hint,
            Gesture::Clue(spot, op.ascii().into()),
            cage.op == Some(op) && cage.target == target,
        ))
    };
    let mut offers: Vec<Offer> =
        ops_for(cage.cells.len(), board.long_minus_divide).iter().filter_map(sign).collect();
    if cage.op.is_some() {
        offers.push(offer(
            "Hide this sign",
            "Print this cage's target alone",
            Gesture::ToggleHidden(spot),
            cage.hidden,
        ));
    }
    offers
}

pub fn locks(board: &Calcudoku) -> Vec<Lock> {
    let of_cage = |cage: &Cage| {
        let shape = cage.shape_locked.then_some(Lock::Shape(cage.anchor()));
        shape.into_iter().chain(cage.clue_locked.then_some(Lock::Clue(Spot::Cell(cage.anchor()))))
    };
    board.cages.iter().flat_map(of_cage).collect()
}
