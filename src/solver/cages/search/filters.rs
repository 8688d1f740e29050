//! Cages as filters, for the search that learns.

use std::cell::RefCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::equation::{Equation, Narrowing};
use super::linear::LinearSystem;
use crate::engine::{Board, Cage, CageClue, Digits, Filter, Relation, Rules, Strength};
use crate::solver::cages::kernel::model::meet;
use crate::solver::cages::kernel::table::{Key, Table};
use crate::solver::cages::kernel::untabled;

/// A larger sum or product is an equation, since a filter reads its whole table at each run.
const MOST_TABLED_CELLS: usize = 4;
/// Longer innies and outies give long clauses, and remove little.
const LONGEST_IMPLIED: usize = 8;

pub fn cage_filters(board: &Board) -> Vec<Filter> {
    let (rules, mut filters) = (&board.rules, Vec::new());
    if board.cages().is_empty() {
        return filters;
    }
    let mut system = LinearSystem::new(rules, &Vec::from_iter(board.clues.givens.known()));
    for cage in board.cages() {
        let Some(clue) = rules.clue(cage) else { continue };
        match system.as_mut().and_then(|system| system.add(cage)) {
            Some((_, equations)) if cage.cells.len() > MOST_TABLED_CELLS => {
                filters.extend(equations.into_iter().map(|it| of_equation(it, rules)));
            }
            _ => filters.push(of_cage(cage, clue, rules)),
        }
    }
    let implied = system.iter().flat_map(LinearSystem::implied);
    let short = implied.filter(|it| (1..=LONGEST_IMPLIED).contains(&it.cells().count()));
    filters.extend(short.map(|equation| of_equation(equation, rules)));
    filters
}

/// The equation narrows a board on which no other cell has a candidate.
fn of_equation(equation: Equation, rules: &Rules) -> Filter {
    let geometry = rules.houses.geometry.clone();
    let (scope, cells) = (Vec::from_iter(equation.cells()), geometry.cells(equation.cells()));
    let narrowing = RefCell::new(Narrowing::new(vec![Digits::NONE; rules.size().pow(2)]));
    Filter::new(&cells, Strength::Plain, move |held| {
        let narrowing = &mut *narrowing.borrow_mut();
        narrowing.changed.clear();
        for (&cell, &digits) in scope.iter().zip(&*held) {
            narrowing.candidates[cell] = digits;
        }
        narrowing.apply(&equation, &geometry)?;
        for (&cell, digits) in scope.iter().zip(held) {
            *digits = narrowing.candidates[cell];
        }
        Some(())
    })
}

fn of_cage(cage: &Cage, clue: CageClue, rules: &Rules) -> Filter {
    let cells = cage.cells.clone();
    let table = Key::new(rules, &cells, Some(clue)).and_then(|key| key.table(rules, &cells).0);
    match table {
        Some(table) if cells.len() == 2 => {
            let fillings = Vec::from_iter((0..table.count).map(|index| table.filling(index)));
            let allows = |a, b| fillings.contains(&&[a, b][..]);
            let relations = Relation::both_ways(Digits::up_to(rules.size()), allows);
            Filter::pair([cells[0], cells[1]], Rc::new(relations))
        }
        Some(table) => Filter::new(&cells, Strength::Exact, move |held| by_table(&table, held)),
        None => {
            let rules = rules.clone();
            Filter::new(&cage.cells, Strength::Plain, move |held| {
                held.copy_from_slice(&untabled::narrow(&rules, &cells, clue, held).domains);
                Some(())
            })
        }
    }
}

fn by_table(table: &Table, held: &mut [Digits]) -> Option<()> {
    let mut live: SmallVec<[u64; 16]> = table.all().collect();
    for (place, &digits) in held.iter().enumerate() {
        for digit in table.support[place] - digits {
            for (live, it) in live.iter_mut().zip(table.holding(place, digit)) {
                *live &= !it;
            }
        }
    }
    for (place, digits) in held.iter_mut().enumerate() {
        *digits = digits.into_iter().filter(|&it| meet(table.holding(place, it), &live)).collect();
    }
    Some(())
}
