//! What the setter's edits do to a board. Clues follow the draft wherever it is known.

use super::CageRules;
use super::board::Calcudoku;
use super::cage::{Cage, Cells, pieces};
use super::shapes::{self, Groups};
use crate::engine::{
    Board, CageProblem, Cell, Choice, ClueKind, CluePosition, Edit, EditChoice, EditOptions, Error,
    ErrorKind, Fact, Lock, Op, Ops, Switch,
};

pub fn apply(board: &Calcudoku, edit: &Edit, options: EditOptions) -> Result<Calcudoku, Error> {
    let symmetry = options.symmetry;
    match *edit {
        Edit::Drag(ref cells) => {
            let cells = shapes::united([Cells::from_slice(cells)]).remove(0);
            let images = pieces(&cells).into_iter().flat_map(|piece| {
                shapes::images(&piece, symmetry, board.size()).collect::<Groups>()
            });
            board.regrouped(shapes::united(images), options)
        }
        Edit::Wall(a, b) => board.toggled_wall(a, b, options),
        Edit::Clue(CluePosition::Cell(cell), ref typed) => {
            board.with_typed_clue(cell, typed, options)
        }
        Edit::Digit(cell, digit) => {
            let mut board = board.clone();
            board.draft.write(&board.rules.houses.alphabet, cell, digit)?;
            if let Some(index) =
                board.cage_index(cell).filter(|&index| !board.cages[index].clue_locked)
            {
                board.cages[index] = board.following(board.cages[index].clone(), options);
            }
            Ok(board)
        }
        Edit::ClearDigits => {
            let mut board = board.clone();
            board.draft.digits = board.draft.locked_digits();
            Ok(board)
        }
        Edit::Erase(CluePosition::Cell(cell)) => {
            let gone: Vec<usize> = symmetry
                .orbit(cell, board.size())
                .into_iter()
                .filter_map(|cell| board.cage_index(cell))
                .collect();
            gone.iter().try_for_each(|&index| check_shape_free(&board.cages[index]))?;
            Ok(board.replacing(&gone, []))
        }
        Edit::ToggleHidden(CluePosition::Cell(cell)) => board.changing(cell, |cage| {
            check_clue_free(cage)?;
            cage.op.ok_or_else(|| refusal(cage, CageProblem::NoSign))?;
            cage.hidden ^= true;
            Ok(())
        }),
        Edit::ToggleLock(Lock::Shape(cell)) => board.changing(cell, |cage| {
            cage.shape_locked ^= true;
            Ok(())
        }),
        Edit::ToggleLock(Lock::Clue(CluePosition::Cell(cell))) => board.changing(cell, |cage| {
            if !cage.clue_locked && cage.target.is_none() {
                return Err(refusal(cage, CageProblem::NoClueToLock));
            }
            cage.clue_locked ^= true;
            Ok(())
        }),
        Edit::ToggleLock(Lock::Digit(cell)) => {
            let mut board = board.clone();
            board.draft.toggle_lock(cell)?;
            Ok(board)
        }
        Edit::Switch(Switch::HideSigns, hidden)
            if board.cages.iter().any(|cage| cage.op.is_some()) =>
        {
            Ok(board.with_signs_hidden(hidden))
        }
        Edit::HideOnly(ref anchors) => {
            let mut board = board.clone();
            for cage in &mut board.cages {
                cage.hidden = cage.op.is_some() && anchors.contains(&cage.anchor());
            }
            Ok(board)
        }
        Edit::Switch(Switch::HideSigns, _) => Err(ErrorKind::NoSignToHide.into()),
        Edit::Switch(Switch::Sparse, is_sparse) => {
            Ok(Calcudoku { rules: CageRules { is_sparse, ..board.rules.clone() }, ..board.clone() })
        }
        Edit::Switch(Switch::LongMinusDivide, long_minus_divide) => {
            let rules = CageRules { long_minus_divide, ..board.rules.clone() };
            let is_long = |cage: &&Cage| {
                cage.op.is_some_and(|op| !rules.ops_for(cage.cells.len()).contains(op))
            };
            match board.cages.iter().find(is_long) {
                Some(cage) => Err(refusal(cage, CageProblem::NeedsLongMinusDivide)),
                None => Ok(Calcudoku { rules, ..board.clone() }),
            }
        }
        _ => Err(ErrorKind::NotInGenre(board.kind()).into()),
    }
}

fn refusal(cage: &Cage, problem: CageProblem) -> Error {
    ErrorKind::Cage(cage.clue(), problem).at(cage.cells.clone())
}

fn check_clue_free(cage: &Cage) -> Result<(), Error> {
    if cage.clue_locked { Err(refusal(cage, CageProblem::ClueLocked)) } else { Ok(()) }
}

fn check_shape_free(cage: &Cage) -> Result<(), Error> {
    if cage.shape_locked {
        Err(refusal(cage, CageProblem::ShapeLocked))
    } else {
        check_clue_free(cage)
    }
}

impl Calcudoku {
    fn changing(
        &self,
        cell: Cell,
        change: impl FnOnce(&mut Cage) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let index = self.cage_index(cell).ok_or_else(|| Fact::Uncaged.at([cell]))?;
        let mut board = self.clone();
        change(&mut board.cages[index])?;
        Ok(board)
    }

    /// The cage with the clue that the draft gives it, keeping its sign if that can be done. With
    /// digits missing it stays as it is. The options choose a new sign, and whether it is hidden.
    pub(super) fn following(&self, cage: Cage, options: EditOptions) -> Cage {
        let Some(numbers) = cage.numbers(&self.draft.digits) else { return cage };
        if cage.op.is_none() && cage.target.is_some() && self.rules.accepts(&cage, &numbers) {
            return cage;
        }
        let allowed = self.rules.ops_for(numbers.len());
        let usual = match numbers.len() {
            2 => [Op::Divide, Op::Subtract],
            // Alternating gives a hand-drawn board both kinds of long cage.
            3 | 4 if (cage.anchor().row() + cage.anchor().col()) % 2 == 1 => [Op::Multiply; 2],
            _ => [Op::Add; 2],
        };
        let new = self.only_op().into_iter().chain(usual).chain(Op::ALL);
        let wishes =
            cage.op.into_iter().chain(new.filter(|&op| options.ops.contains(op))).chain([Op::Add]);
        let mut clues = wishes
            .filter(|&op| allowed.contains(op))
            .filter_map(|op| Some((op, self.rules.result(op, &numbers)?)));
        let (op, target) = clues.next().expect("any numbers have a sum");
        let starts_hidden = cage.op.is_none() && (cage.target.is_some() || options.hides_signs);
        let hidden = !cage.is_given() && (cage.hidden || starts_hidden);
        Cage { op: Some(op).filter(|_| !cage.is_given()), target: Some(target), hidden, ..cage }
    }

    /// The operations for new clues: those asked for, or else the board's only one.
    pub(super) fn ops_within(&self, asked: Ops) -> Ops {
        self.only_op().filter(|_| asked == Ops::BASIC).map_or(asked, Ops::only)
    }

    /// The sign of a board that is plainly meant to have only sums, or only products.
    fn only_op(&self) -> Option<Op> {
        let ops: Vec<Op> = self.cages.iter().filter_map(|cage| cage.op).collect();
        ops.get(2)
            .copied()
            .filter(|&op| op.is_sum_or_product() && ops.iter().all(|&other| other == op))
    }

    /// The board with these groups as cages. What is left of the cages that they cut into stays.
    pub(super) fn regrouped(&self, groups: Groups, options: EditOptions) -> Result<Self, Error> {
        let groups: Groups = groups
            .into_iter()
            .filter(|group| self.cages.iter().all(|cage| cage.cells != *group))
            .collect();
        let is_taken = |cell: &Cell| groups.iter().any(|group| group.contains(cell));
        let gone: Vec<usize> = (0..self.cages.len())
            .filter(|&index| self.cages[index].cells.iter().any(is_taken))
            .collect();
        let cut = gone.iter().map(|&index| &self.cages[index]);
        cut.clone().try_for_each(check_shape_free)?;
        let rest = shapes::remainders(cut.map(|cage| &cage.cells), &groups);
        let hides_all = options.hides_signs || self.hides_all_signs();
        let new = groups.into_iter().chain(rest).map(|cells| {
            let mut parents = cells.iter().filter_map(|&cell| self.cage_at(cell));
            let op = parents.find_map(|parent| parent.op);
            let op = op.filter(|&op| op.is_sum_or_product() && options.ops.contains(op));
            let cage = self.following(Cage::new(cells, op, None), options);
            Cage { hidden: hides_all && cage.op.is_some(), ..cage }
        });
        Ok(self.replacing(&gone, new))
    }

    pub(super) fn toggled_wall(
        &self,
        a: Cell,
        b: Cell,
        options: EditOptions,
    ) -> Result<Self, Error> {
        if !a.touches(b) {
            return Err(ErrorKind::NoSharedEdge.at([a, b]));
        }
        let alone: Vec<Cell> = Cell::all(self.size()).collect();
        let group_of = |cell: Cell| match self.cage_at(cell) {
            Some(cage) => &cage.cells[..],
            None => std::slice::from_ref(&alone[cell.index(self.size())]),
        };
        let groups = if group_of(a).contains(&b) {
            shapes::parted(
                &shapes::side_of(group_of(a), a, b),
                options.symmetry,
                self.size(),
                group_of,
            )
        } else {
            shapes::joined([a, b], options.symmetry, self.size(), group_of)
        };
        self.regrouped(groups, options)
    }

    fn with_typed_clue(
        &self,
        cell: Cell,
        typed: &str,
        options: EditOptions,
    ) -> Result<Self, Error> {
        let (op, target) = parse_clue(typed).map_err(|why| why.at([cell]))?;
        if self.cage_at(cell).is_none() && target.is_some() {
            return self
                .replacing(&[], [Cage::new([cell], None, None)])
                .with_typed_clue(cell, typed, options);
        }
        let hides_all = self.hides_all_signs() && self.cages.iter().any(|cage| cage.hidden);
        self.changing(cell, |cage| {
            check_clue_free(cage)?;
            match op {
                Some(_) if cage.is_given() => {
                    return Err(refusal(cage, CageProblem::SignOnOneCell));
                }
                Some(op) if !self.rules.ops_for(cage.cells.len()).contains(op) => {
                    return Err(refusal(cage, CageProblem::TooLongFor(op)));
                }
                _ => {}
            }
            let target = match (op, target, cage.numbers(&self.draft.digits)) {
                (Some(op), None, Some(numbers)) => {
                    let why = || {
                        refusal(cage, CageProblem::NoWholeResult(self.rules.values(&numbers), op))
                    };
                    Some(self.rules.result(op, &numbers).ok_or_else(why)?)
                }
                (Some(_), None, None) => cage.target,
                _ => target,
            };
            let hides = cage.hidden || hides_all || (options.hides_signs && cage.op.is_none());
            (cage.op, cage.target, cage.hidden) = (op, target, op.is_some() && hides);
            Ok(())
        })
    }
}

/// A sign before or after a number; either may be missing.
fn parse_clue(typed: &str) -> Result<(Option<Op>, Option<u64>), ErrorKind> {
    let text: String = typed.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
    let number = text.trim_matches(|c: char| !c.is_ascii_digit());
    let unreadable = || ErrorKind::NotACageClue(typed.trim().into());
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
        .then(|| number.parse().map_err(|_| ErrorKind::TargetTooLarge(number.into())));
    Ok((op, target.transpose()?))
}

pub fn choices(board: &Calcudoku, position: Option<CluePosition>) -> Vec<EditChoice> {
    let Some(position) = position else {
        let is_sparse = board.rules.is_sparse;
        let sparse = (is_sparse || !board.gaps().is_empty())
            .then(|| EditChoice::switch(Switch::Sparse, is_sparse));
        let always = [
            EditChoice::switch(Switch::HideSigns, board.hides_all_signs()),
            EditChoice::switch(Switch::LongMinusDivide, board.rules.long_minus_divide),
        ];
        return sparse.into_iter().chain(always).collect();
    };
    let cage = position.cell().and_then(|cell| board.cage_at(cell));
    let Some(cage) = cage.filter(|cage| !cage.is_given()) else { return Vec::new() };
    let numbers = cage.numbers(&board.draft.digits);
    let sign = |op: Op| {
        let target = match &numbers {
            Some(numbers) => Some(board.rules.result(op, numbers)?),
            None => cage.target,
        };
        Some(EditChoice {
            choice: Choice::Op(op, ClueKind::Cage { target, op: Some(op) }),
            edit: Edit::Clue(position, op.ascii().into()),
            is_on: cage.op == Some(op) && cage.target == target,
        })
    };
    let hide = EditChoice {
        choice: Choice::HideSign,
        edit: Edit::ToggleHidden(position),
        is_on: cage.hidden,
    };
    board
        .rules
        .ops_for(cage.cells.len())
        .iter()
        .filter_map(sign)
        .chain(cage.op.and(Some(hide)))
        .collect()
}
