//! Boards that practise one multiplication table.

use std::ops::RangeInclusive;

use super::generate::cage;
use super::working::WorkingBoard;
use crate::engine::{
    Board, Cage, Cell, Digit, Digits, Error, ErrorKind, Grade, Grid, Number, Op, Ops, Options, Rng,
    Rules, Symmetry, Work,
};

const TABLES: RangeInclusive<u64> = 2..=20;
/// A table is learnt up to so many times its number.
const LAST_FACTOR: usize = 10;

pub fn check_settings(table: u64, options: &Options) -> Result<(), Error> {
    let Options { digits, targets, clues, max_target, symmetry, max_cage, .. } = options;
    let chooses_targets = !targets.is_empty() || max_target.is_some();
    if !TABLES.contains(&table) {
        Err(ErrorKind::TableOutOfRange(*TABLES.start(), *TABLES.end()).into())
    } else if !digits.is_empty() && !digits.contains(&(table as Number)) {
        Err(ErrorKind::TableNotAmongDigits(table).into())
    } else if chooses_targets || !clues.is_empty() || *symmetry != Symmetry::None || *max_cage < 2 {
        Err(ErrorKind::TableWithOtherDemands.into())
    } else {
        Ok(())
    }
}

/// The table's own number and some others at random, so that a batch covers the whole table.
pub fn numbers(table: u64, size: usize, rng: &mut Rng) -> Vec<Number> {
    let (table, last) = (table as Number, LAST_FACTOR.max(size + 1) as Number);
    let mut numbers = Vec::from_iter((2..=last).filter(|&other| other != table));
    rng.shuffle(&mut numbers);
    numbers.truncate(size - 1);
    numbers.push(table);
    numbers.sort_unstable();
    numbers
}

/// The products are placed first. The rest is cut as usual, with the other operations or with sums.
pub fn generate(
    table: u64,
    blank: &Board,
    square: Grid,
    options: &Options,
    work: &mut Work,
) -> Result<(Board, Grade), Error> {
    let digit = blank.houses().alphabet.digit(table as Number).expect("the settings were checked");
    let products = products(digit, &square, &blank.rules, work.rng);
    let others = options.ops.without(Ops::only(Op::Multiply));
    let ops = if others == Ops::NONE { Ops::only(Op::Add) } else { others };
    cage(WorkingBoard::fresh(blank, square, &Options { ops, ..options.clone() }), &products, work)
}

/// Each cell of the digit with a free neighbour: if it can be, one whose number is not used yet.
fn products(digit: Digit, square: &Grid, rules: &Rules, rng: &mut Rng) -> Vec<Cage> {
    let (mut cages, mut used) = (Vec::<Cage>::new(), Digits::NONE);
    for cell in Cell::all(rules.size()).filter(|&cell| square[cell] == digit) {
        let is_free = |next: &Cell| cages.iter().all(|cage| !cage.cells.contains(next));
        let mut neighbours = Vec::from_iter(cell.neighbours(rules.size()).filter(is_free));
        rng.shuffle(&mut neighbours);
        let Some(other) = neighbours.into_iter().min_by_key(|&it| used.contains(square[it])) else {
            continue;
        };
        used |= Digits::only(square[other]);
        let target = rules.result(Op::Multiply, &[digit, square[other]]);
        let product = Cage::new([cell, other], Some(Op::Multiply), target);
        cages.push(Cage { shape_locked: true, clue_locked: true, ..product });
    }
    cages
}
