//! Edits of cages. Clues follow the draft wherever it is known.

use crate::engine::{
    Board, Cage, CageProblem, Cell, Cells, Choice, ClueKind, CluePosition, Edit, EditChoice,
    EditOptions, Error, ErrorKind, Fact, Lock, Op, Ops, Rules, Switch, Target, pieces,
};
use crate::setter::shapes::{self, Groups};
use crate::setter::typed_clue::parse_clue;
use crate::solver::cages::facts::cannot_be_met;

pub fn apply(board: &Board, edit: &Edit, options: EditOptions) -> Result<Board, Error> {
    let symmetry = options.symmetry;
    let has_signs = !board.rules.forbids_repeats();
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
        Edit::ClueWithNewSign(CluePosition::Cell(cell), ref typed) => {
            board.with_typed_clue(cell, typed, EditOptions { ops: Ops::SIGNED, ..options })
        }
        Edit::Erase(CluePosition::Cell(cell)) => {
            let gone: Vec<usize> = symmetry
                .orbit(cell, board.size())
                .into_iter()
                .filter_map(|cell| board.cage_index(cell))
                .collect();
            gone.iter().try_for_each(|&index| check_shape_free(&board.clues.cages[index]))?;
            Ok(board.replacing(&gone, []))
        }
        Edit::ToggleHidden(CluePosition::Cell(cell)) => {
            let cage = board.cage_at(cell).ok_or_else(|| Fact::Uncaged.at([cell]))?;
            check_clue_free(cage)?;
            cage.op.ok_or_else(|| refusal(cage, CageProblem::NoSign))?;
            Ok(board.hiding(|other| other.hidden != (other == cage)))
        }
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
        Edit::Switch(Switch::HideSigns, hidden) if board.clues.cages.iter().any(Cage::has_sign) => {
            Ok(board.hiding(|_| hidden))
        }
        Edit::HideOnly(ref anchors) => Ok(board.hiding(|cage| anchors.contains(&cage.anchor()))),
        Edit::Switch(Switch::HideSigns, _) if has_signs => Err(ErrorKind::NoSignToHide.into()),
        Edit::Switch(Switch::Sparse, is_sparse) => {
            Ok(Board { rules: Rules { is_sparse, ..board.rules.clone() }, ..board.clone() })
        }
        Edit::Switch(Switch::LongMinusDivide, long_minus_divide) if has_signs => {
            let rules = Rules { long_minus_divide, ..board.rules.clone() };
            let is_long =
                |cage: &&Cage| cage.op.is_some_and(|op| !rules.can_print(op, cage.cells.len()));
            match board.clues.cages.iter().find(is_long) {
                Some(cage) => Err(refusal(cage, CageProblem::NeedsLongMinusDivide)),
                None => Ok(Board { rules, ..board.clone() }),
            }
        }
        _ => Err(board.kind.refusal()),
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

impl Board {
    fn changing(
        &self,
        cell: Cell,
        change: impl FnOnce(&mut Cage) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let index = self.cage_index(cell).ok_or_else(|| Fact::Uncaged.at([cell]))?;
        let mut board = self.clone();
        change(&mut board.clues.cages[index])?;
        Ok(board)
    }

    /// The cage with the clue that the draft gives it, keeping its sign if that can be done. With
    /// digits missing it stays as it is. The options choose a new sign, and whether it is hidden.
    pub fn cage_following_draft(&self, cage: Cage, options: EditOptions) -> Cage {
        let Some(numbers) = cage.digits(&self.draft.digits) else { return cage };
        if self.rules.forbids_repeats() {
            // Digits that repeat still get their sum, and are then shown to break the cage.
            let op = Some(Op::DistinctSum).filter(|_| !cage.is_given());
            return Cage { op, target: self.rules.result(Op::Add, &numbers), ..cage };
        } else if cage.target.is_some()
            && self.rules.accepts(&cage, &numbers)
            && cage.op.is_none_or(|op| self.rules.reaches(op, &numbers, cage.target))
        {
            return cage;
        }
        let allowed = self.rules.ops_for(numbers.len());
        let usual = match numbers.len() {
            2 => [Op::Divide, Op::Subtract],
            // Alternating gives a hand-drawn board both kinds of long cage.
            3 | 4 if (cage.anchor().row() + cage.anchor().col()) % 2 == 1 => [Op::Multiply; 2],
            _ => [Op::Add; 2],
        };
        let new = self.only_op().into_iter().chain(usual).chain(Ops::SIGNED.iter());
        let new = new.filter(|&op| options.ops.contains(op) && allowed.contains(op));
        let own = cage.op.filter(|&op| self.rules.can_print(op, numbers.len()));
        let wishes = own.into_iter().chain(new).chain([Op::Add]);
        let mut clues = wishes.filter_map(|op| Some((op, self.rules.result(op, &numbers)?)));
        let (op, target) = clues.next().expect("any numbers have a sum");
        let starts_hidden = cage.op.is_none() && (cage.target.is_some() || options.hides_signs);
        let hidden = !cage.is_given() && allowed.contains(op) && (cage.hidden || starts_hidden);
        Cage { op: Some(op).filter(|_| !cage.is_given()), target: Some(target), hidden, ..cage }
    }

    /// The board with these groups as cages. What is left of the cages that they cut into stays.
    pub fn regrouped(&self, groups: Groups, options: EditOptions) -> Result<Self, Error> {
        let groups: Groups = groups
            .into_iter()
            .filter(|group| self.clues.cages.iter().all(|cage| cage.cells != *group))
            .collect();
        let is_taken = |cell: &Cell| groups.iter().any(|group| group.contains(cell));
        let gone: Vec<usize> = (0..self.clues.cages.len())
            .filter(|&index| self.clues.cages[index].cells.iter().any(is_taken))
            .collect();
        let cut = gone.iter().map(|&index| &self.clues.cages[index]);
        cut.clone().try_for_each(check_shape_free)?;
        let rest = shapes::remainders(cut.map(|cage| &cage.cells), &groups);
        let hides_all = options.hides_signs || self.hides_all_signs();
        let new = groups.into_iter().chain(rest).map(|cells| {
            let mut parents = cells.iter().filter_map(|&cell| self.cage_at(cell));
            let op = parents.find_map(|parent| parent.op);
            let op = op.filter(|&op| {
                op.is_sum_or_product() && options.ops.contains(op) && !self.rules.forbids_repeats()
            });
            let cage = self.cage_following_draft(Cage::new(cells, op, None), options);
            Cage {
                hidden: hides_all
                    && cage.op.is_some_and(|op| cage.has_sign() && self.rules.ops.contains(op)),
                ..cage
            }
        });
        Ok(self.replacing(&gone, new))
    }

    pub fn toggled_wall(&self, a: Cell, b: Cell, options: EditOptions) -> Result<Self, Error> {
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
        let has_negatives = self.houses().alphabet.least() < 0;
        let (sign, target) =
            parse_clue(typed, has_negatives).map_err(|why| Error { cells: vec![cell], ..why })?;
        let op = sign.op();
        if self.cage_at(cell).is_none() && target.is_some() {
            return self
                .replacing(&[], [Cage::new([cell], None, None)])
                .with_typed_clue(cell, typed, options);
        }
        if self.rules.forbids_repeats() {
            return self.with_typed_sum(cell, typed, (op, target));
        }
        let mut board = self.clone();
        if let Some(op) = op.filter(|&op| !self.rules.ops.union(self.ops()).contains(op)) {
            self.rules
                .check_ops(Ops::only(op))
                .map_err(|why| Error { cells: vec![cell], ..why })?;
            if !options.ops.intersection(Ops::FURTHER).contains(op) && options.ops != Ops::SIGNED {
                let adding = Edit::ClueWithNewSign(CluePosition::Cell(cell), typed.into());
                return Err(ErrorKind::SignNotInUse(op, adding).at([cell]));
            }
            board.rules.ops = self.rules.ops.toggled(op);
        }
        let hides_all = self.hides_all_signs() && self.clues.cages.iter().any(|cage| cage.hidden);
        board.changing(cell, |cage| {
            check_clue_free(cage)?;
            match op {
                Some(_) if cage.is_given() => {
                    return Err(refusal(cage, CageProblem::SignOnOneCell));
                }
                Some(op) if !self.rules.can_print(op, cage.cells.len()) => {
                    return Err(refusal(cage, CageProblem::TooLongFor(op)));
                }
                _ => {}
            }
            let target = match op {
                Some(op) if target.is_none() => self.drafted_target(cage, op)?,
                _ => target,
            };
            let hides = cage.hidden || hides_all || (options.hides_signs && cage.op.is_none());
            let may_hide = op.is_some_and(|op| board.rules.ops.contains(op));
            (cage.op, cage.target, cage.hidden) = (op, target, may_hide && hides);
            Ok(())
        })
    }

    /// The target for a sign that is typed alone: what the draft makes with it, or else the old one.
    fn drafted_target(&self, cage: &Cage, op: Op) -> Result<Option<Target>, Error> {
        let Some(digits) = cage.digits(&self.draft.digits) else { return Ok(cage.target) };
        let target = self.rules.result(op, &digits);
        if target.is_none() {
            let numbers = self.rules.values(&digits).into_vec();
            return Err(refusal(cage, CageProblem::NoWholeResult(numbers, op)));
        }
        Ok(target)
    }

    /// A plus alone takes the sum from the draft.
    fn with_typed_sum(
        &self,
        cell: Cell,
        typed: &str,
        clue: (Option<Op>, Option<Target>),
    ) -> Result<Self, Error> {
        self.changing(cell, |cage| {
            check_clue_free(cage)?;
            *cage = match clue {
                (Some(Op::Add), None) => {
                    self.cage_following_draft(cage.clone(), EditOptions::default())
                }
                (None | Some(Op::Add), target) => Cage {
                    op: target.filter(|_| !cage.is_given()).map(|_| Op::DistinctSum),
                    target,
                    ..cage.clone()
                },
                _ => return Err(ErrorKind::NotASum(typed.into()).at([cell])),
            };
            Ok(())
        })
    }
}

fn switches(board: &Board) -> Vec<EditChoice> {
    let (rules, mut switches) = (&board.rules, Vec::new());
    if rules.is_sparse || !board.gaps().is_empty() {
        switches.push(EditChoice::switch(Switch::Sparse, rules.is_sparse));
    }
    if !rules.forbids_repeats() {
        switches.push(EditChoice::switch(Switch::HideSigns, board.hides_all_signs()));
        switches.push(EditChoice::switch(Switch::LongMinusDivide, rules.long_minus_divide));
    }
    switches
}

pub fn choices(board: &Board, position: Option<CluePosition>) -> Vec<EditChoice> {
    let Some(position) = position else { return switches(board) };
    if board.rules.forbids_repeats() {
        return Vec::new();
    }
    let cage = position.cell().and_then(|cell| board.cage_at(cell));
    let Some(cage) = cage.filter(|cage| !cage.is_given()) else { return Vec::new() };
    let numbers = cage.digits(&board.draft.digits);
    let sign = |op: Op| {
        let target = match &numbers {
            Some(numbers) => Some(board.rules.result(op, numbers)?),
            None => cage.target,
        };
        let is_on = cage.op == Some(op) && cage.target == target;
        let offered = Cage { op: Some(op), target, hidden: false, ..cage.clone() };
        (is_on || numbers.is_some() || !cannot_be_met(&board.rules, &offered)).then(|| EditChoice {
            choice: Choice::Op(op, ClueKind::Cage { target, op: Some(op) }),
            edit: Edit::Clue(position, op.ascii().into()),
            is_on,
        })
    };
    let hide = EditChoice {
        choice: Choice::HideSign,
        edit: Edit::ToggleHidden(position),
        is_on: cage.hidden,
    };
    board
        .rules
        .suiting(board.rules.ops.union(board.ops()), cage.cells.len())
        .iter()
        .filter_map(sign)
        .chain(cage.op.and(Some(hide)))
        .collect()
}
