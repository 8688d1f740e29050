//! A Calcudoku as files hold it.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::digits::{Placement, alphabet_from, digits_field, draft_fields, draft_from};
use super::further::{ClueRecord, clue_records, set_clues};
use super::target::SavedTarget;
use crate::engine::{Board, Cage, Cell, Error, ErrorKind, Houses, Number, Op, Ops, Rules};
use crate::files::validate;
use crate::genres::CALCUDOKU;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    size: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<i64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ops: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    long_minus_divide: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    sparse: bool,
    cages: Vec<CageRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<ClueRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Vec<Number>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draft: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_digits: Vec<Cell>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CageRecord {
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    op: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<SavedTarget>,
    #[serde(default, skip_serializing_if = "Not::not")]
    hidden: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    shape_locked: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    clue_locked: bool,
}

impl Record {
    pub fn of(board: &Board) -> Self {
        let (solution, draft, locked_digits) = draft_fields(&board.rules.houses, &board.draft);
        let cages = board.cages().iter().map(CageRecord::from).collect();
        let Rules { houses: Houses { alphabet, .. }, ops, .. } = &board.rules;
        Self {
            size: board.rules.size(),
            digits: digits_field(alphabet),
            ops: (*ops != Ops::BASIC).then(|| ops.to_string()),
            long_minus_divide: board.rules.long_minus_divide,
            sparse: board.rules.is_sparse,
            cages,
            clues: clue_records(board),
            solution,
            draft,
            locked_digits,
        }
    }

    pub fn board(self) -> Result<Board, String> {
        validate::size(CALCUDOKU, self.size).map_err(|why| format!("size: {why}"))?;
        let numbered = self.cages.into_iter().zip(1_usize..);
        let cages = numbered.map(|(cage, number)| {
            Cage::try_from(cage).map_err(|why| format!("cage {number}: {why}"))
        });
        let mut board = Board::blank(CALCUDOKU, Houses::latin(self.size));
        let rules = &mut board.rules;
        (rules.long_minus_divide, rules.is_sparse) = (self.long_minus_divide, self.sparse);
        rules.houses.alphabet = alphabet_from(self.digits, self.size)?;
        if let Some(ops) = self.ops {
            set_ops(rules, &ops).map_err(|why| format!("ops: {why}"))?;
        }
        validate::set_cages(&mut board, cages.collect::<Result<_, _>>()?)?;
        board.draft =
            draft_from(&board.rules.houses, self.solution, &self.draft, &self.locked_digits)?;
        set_clues(&mut board, self.clues)?;
        Ok(board)
    }
}

fn set_ops(rules: &mut Rules, signs: &str) -> Result<(), String> {
    rules.ops = Ops::parse(signs).map_err(|c| format!("{c:?} is not one of + - * / % ^ |"))?;
    if rules.ops == Ops::NONE {
        return Err(Error::from(ErrorKind::NoOperations).to_string());
    }
    rules.check_ops(rules.ops).map_err(|why| why.to_string())
}

impl From<&Cage> for CageRecord {
    fn from(cage: &Cage) -> Self {
        let signless = cage.target.map(|_| if cage.is_given() { '=' } else { '?' });
        Self {
            cells: cage.cells.to_vec(),
            op: cage.op.map(Op::ascii).or(signless).map(String::from),
            target: cage.target.map(SavedTarget),
            hidden: cage.hidden,
            shape_locked: cage.shape_locked,
            clue_locked: cage.clue_locked,
        }
    }
}

impl TryFrom<CageRecord> for Cage {
    type Error = String;

    fn try_from(record: CageRecord) -> Result<Self, String> {
        let count = record.cells.len();
        let op = match record.op.as_deref().map(str::trim) {
            None if count > 1 && record.target.is_some() => {
                return Err(
                    "it has a target but no op; write \"?\" if the sign is not known".into()
                );
            }
            Some("=") if count > 1 => {
                return Err(format!("= is for one cell, but the cage has {count}"));
            }
            None | Some("=" | "?") => None,
            Some(sign) => {
                let op = sign.parse().ok().and_then(Op::from_char);
                Some(op.ok_or_else(|| {
                    format!("unknown op {sign:?}; it must be one of + - * / % ^ | = ?")
                })?)
            }
        };
        let cage = Self::new(record.cells, op, record.target.map(|it| it.0));
        Ok(Self {
            hidden: record.hidden && cage.op.is_some(),
            shape_locked: record.shape_locked,
            clue_locked: record.clue_locked,
            ..cage
        })
    }
}
