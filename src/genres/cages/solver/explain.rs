//! The ladder's steps in words.

use std::ops::ControlFlow::Continue;

use super::Solver;
use super::model::{Model, State};
use super::rung::Reach;
use super::steps::{Clash, Deduction, Reason, easiest, walk};
use super::table::places;
use super::totals::{Part, Total};
use crate::engine::grid::{
    Candidates, Cell, Digit, Digits, House, Partial, name_cells, name_houses,
};
use crate::engine::solve::{Budget, Path, Step, Stop, conclusion};
use crate::genres::cages::board::Calcudoku;
use crate::genres::cages::cage::Numbers;
use crate::genres::cages::fillings::{Domains, Measure, name_sets, number_sets, spell};
use crate::text::words;

/// Longer lists of fillings, sets or shares are counted instead.
const MOST_LISTED: usize = 6;

pub fn path(
    board: &Calcudoku,
    written: Option<&Partial>,
    budget: &mut Budget,
) -> Result<Path, Stop> {
    let mut solver = Solver::of(board, budget)?;
    for (cell, digit) in written.iter().flat_map(|written| written.known()) {
        let only: Digits =
            Digits::up_to(board.size).into_iter().filter(|&other| other == digit).collect();
        solver.state.candidates[cell.index(board.size)] = only;
    }
    let start = Candidates::from_values(board.size, solver.candidates().to_vec());
    let mut steps = Vec::new();
    let rating = walk(&mut solver, budget, |model, state, step| {
        steps.push(Teller { board, model, state }.step(step))
    })?;
    Ok(Path { start, steps, rating })
}

struct Teller<'a> {
    board: &'a Calcudoku,
    model: &'a Model,
    state: &'a State,
}

impl Teller<'_> {
    fn step(&self, step: &Deduction) -> Step {
        let (placed, follows) =
            conclusion(&self.state.candidates, &step.removed, |digit| digit.to_string());
        let (reason, evidence) = self.reason(step);
        Step {
            rung: step.rung().name(),
            grade: step.grade(),
            effort: u32::try_from(step.effort).unwrap_or(u32::MAX),
            // A cell's name keeps its small r at the start of a sentence.
            sentence: match step.reason {
                Reason::Single(_) => format!("{reason}, so {follows}."),
                _ => format!("{}, so {follows}.", words::capitalised(&reason)),
            },
            evidence,
            removed: step.removed.clone(),
            placed,
        }
    }

    fn reason(&self, step: &Deduction) -> (String, Vec<Cell>) {
        match step.reason {
            Reason::Single(cell) => {
                let (cell, digit) = (self.cell(cell), self.state.candidates[cell].lowest());
                (format!("{cell} holds the {digit} of its row and column"), vec![cell])
            }
            Reason::Hidden { line, digit } => (
                format!("{} has only one place for {digit}", self.model.house(line)),
                self.line(line),
            ),
            Reason::Sets(cage) => (self.sets_clause(cage, &step.removed), self.cells(cage)),
            Reason::Cage(cage) => (self.fillings_clause(cage, &step.removed), self.cells(cage)),
            Reason::Bounds(cage) => {
                let name = self.name(cage);
                (
                    format!(
                        "any other digit would put the target of {name} out of reach of its other cells"
                    ),
                    self.cells(cage),
                )
            }
            Reason::Subset(ref pattern) | Reason::Fish(ref pattern) => {
                (pattern.reason(), pattern.cells.clone())
            }
            Reason::Must { cage, segment, line, digits } => {
                let cells = self.cells(cage);
                let homes = words::or(places(segment).map(|place| cells[place]));
                let (clause, house) = (self.fillings_clause(cage, &[]), self.model.house(line));
                (
                    format!(
                        "{clause}, and each way puts {}'s {} in {homes}",
                        house,
                        words::and(digits)
                    ),
                    cells,
                )
            }
            Reason::Total(ref total) => (
                self.total_clause(total),
                total.lines.clone().flat_map(|line| self.line(line)).collect(),
            ),
            Reason::Probe { cell, digit } => self.probe_clause(cell, digit),
        }
    }

    fn cell(&self, index: usize) -> Cell {
        self.model.sites[index].cell
    }

    fn line(&self, line: usize) -> Vec<Cell> {
        self.model.line(line).map(|cell| self.cell(cell)).collect()
    }

    fn cells(&self, cage: usize) -> Vec<Cell> {
        self.model.cells(&self.model.cages[cage]).to_vec()
    }

    fn name(&self, cage: usize) -> String {
        let anchor = self.cells(cage)[0];
        self.board.cage_at(anchor).map_or_else(|| anchor.to_string(), ToString::to_string)
    }

    fn fillings(&self, index: usize) -> Vec<Numbers> {
        let cage = &self.model.cages[index];
        if let Some(table) = &cage.table {
            return table.fillings(cage.live(table, self.state)).map(Numbers::from_slice).collect();
        }
        let cells = self.cells(index);
        let domains: Domains =
            cells.iter().map(|cell| self.state.candidates[cell.index(self.model.size)]).collect();
        let mut found = Vec::new();
        if let Some(demand) = cage.demand {
            let _ = demand.fillings(
                self.model.size,
                &cells,
                &domains,
                &mut { usize::MAX },
                |filling| {
                    found.push(Numbers::from_slice(filling));
                    Continue(())
                },
            );
        }
        found
    }

    /// "can", or "can now" once the candidates have ruled out some of the cage's fillings.
    fn can(&self, index: usize) -> &'static str {
        let cage = &self.model.cages[index];
        let is_untouched = cage
            .table
            .as_ref()
            .is_some_and(|table| table.count == cage.fillings_left(table, self.state));
        if is_untouched { "can" } else { "can now" }
    }

    fn sets_clause(&self, cage: usize, unused: &[(Cell, Digits)]) -> String {
        let sets = number_sets(self.fillings(cage).iter().map(|filling| &filling[..]));
        let (name, can) = (self.name(cage), self.can(cage));
        if sets.len() <= MOST_LISTED {
            return format!("{name} {can} hold only {}", name_sets(&sets, MOST_LISTED));
        }
        let unused = words::or(unused.iter().fold(Digits::NONE, |all, &(_, lost)| all | lost));
        format!("{name} {can} hold {} sets of numbers, and none of them has {unused}", sets.len())
    }

    /// The cage's fillings, in enough detail to show that none has the `unused` digits.
    fn fillings_clause(&self, cage: usize, unused: &[(Cell, Digits)]) -> String {
        let (name, can, cells, mut fillings) =
            (self.name(cage), self.can(cage), self.cells(cage), self.fillings(cage));
        if cells.len() == 1 {
            return format!("{name} is a single cell");
        }
        if fillings.len() <= MOST_LISTED {
            fillings.sort_unstable();
            let ways = words::or(fillings.iter().map(|filling| format!("({})", spell(filling))));
            return format!("{name} {can} fill {} only as {ways}", name_cells(&cells));
        }
        let sets =
            name_sets(&number_sets(fillings.iter().map(|filling| &filling[..])), MOST_LISTED);
        let ways = format!("{name} {can} be filled in {} ways, from {sets}", fillings.len());
        let placings =
            words::or(unused.iter().map(|&(cell, lost)| format!("{} in {cell}", words::or(lost))));
        if unused.is_empty() { ways } else { format!("{ways}, and none of them has {placings}") }
    }

    fn total_clause(&self, total: &Total) -> String {
        let houses: Vec<House> = total.lines.clone().map(|line| self.model.house(line)).collect();
        let band = name_houses(&houses);
        let noun = if total.measure == Measure::Sum { "sum" } else { "product" };
        let known = total.measure.rest(total.whole, total.left).unwrap_or_default();
        let (whole, left) = (total.whole, total.left);
        let parts = total.parts.iter().map(|part| self.part_name(part, total));
        let mut clause = format!(
            "the {noun} of {band} is {whole} and that of the other cells there is fixed at {known}, which leaves {left} for {}",
            words::and(parts)
        );
        if let [first, second] = &total.parts[..] {
            let shares = total.possible_shares(0);
            let pair = |&share: &u128| {
                let sign = if total.measure == Measure::Sum { '+' } else { '×' };
                format!("{share} {sign} {}", total.measure.rest(left, share).unwrap_or_default())
            };
            clause += &match shares.len() {
                0 => format!(
                    ", which {} and {} cannot make",
                    self.name(first.cage),
                    self.name(second.cage)
                ),
                1..=MOST_LISTED => {
                    format!(", possible only as {}", words::or(shares.iter().map(pair)))
                }
                many => format!(", possible in {many} ways"),
            };
        }
        clause
    }

    fn part_name(&self, part: &Part, total: &Total) -> String {
        let cells = self.cells(part.cage);
        let sign = if total.measure == Measure::Sum { "+" } else { "×" };
        let inside: Vec<String> =
            places(part.places).map(|place| cells[place].to_string()).collect();
        format!("{} (in {})", inside.join(sign), self.name(part.cage))
    }

    /// Follows the assumption by easiest steps, and tells the digits that the clash rests on.
    fn probe_clause(&self, cell: usize, digit: Digit) -> (String, Vec<Cell>) {
        let size = self.model.size;
        let mut state = self.state.clone();
        state.candidates[cell] = Digits::only(digit);
        let mut chain = Vec::new();
        let clash = loop {
            match easiest(self.model, &mut state, Reach::QUICK) {
                Ok(Some(step)) => {
                    let before = state.candidates.clone();
                    step.apply(size, &mut state);
                    chain.push((step, before));
                }
                Ok(None) => break None,
                Err(clash) => break Some(clash),
            }
        };
        let any = Digits::up_to(size);
        let (ending, needed) = match clash {
            Some(Clash::EmptyCell(cell)) => {
                (self.emptied(cell, chain.last()), vec![(self.cell(cell), any)])
            }
            Some(Clash::NoPlace { line, digit }) => {
                let needed =
                    self.line(line).into_iter().map(|cell| (cell, Digits::only(digit))).collect();
                (format!("no place for {digit} in {}", self.model.house(line)), needed)
            }
            Some(Clash::NoFilling(cage)) => (
                format!("no way to fill {}", self.name(cage)),
                self.cells(cage).into_iter().map(|cell| (cell, any)).collect(),
            ),
            None => ("a contradiction".into(), Vec::new()),
        };
        let (forced, mut evidence) = self.consequences(&chain, needed);
        evidence.insert(0, self.cell(cell));
        let through = if forced.is_empty() {
            String::new()
        } else {
            format!("force {}, and ", forced.join(", then "))
        };
        (format!("putting {digit} in {} would {through}leave {ending}", self.cell(cell)), evidence)
    }

    /// What it means that the last step took a cell's last candidate.
    fn emptied(&self, cell: usize, last: Option<&(Deduction, Vec<Digits>)>) -> String {
        let Some((Deduction { reason: Reason::Single(twin), .. }, before)) = last else {
            return format!("no digit for {}", self.cell(cell));
        };
        let line = (self.model.sites[cell].lines & self.model.sites[*twin].lines).trailing_zeros();
        format!("two {}s in {}", before[cell].lowest(), self.model.house(line as usize))
    }

    /// Goes back through the chain for the steps whose removals the `needed` ones rest on.
    fn consequences(
        &self,
        chain: &[(Deduction, Vec<Digits>)],
        needed: Vec<(Cell, Digits)>,
    ) -> (Vec<String>, Vec<Cell>) {
        let size = self.model.size;
        let any = Digits::up_to(size);
        let mut wanted = Candidates::filled(size, Digits::NONE);
        needed.iter().for_each(|&(cell, digits)| wanted[cell] |= digits);
        let (mut told, mut evidence) = (Vec::new(), Vec::new());
        for (step, before) in chain.iter().rev() {
            let used: Vec<(Cell, Digits)> = step
                .removed
                .iter()
                .copied()
                .filter(|&(cell, lost)| lost.meets(wanted[cell]))
                .collect();
            if used.is_empty() {
                continue;
            }
            let is_single = matches!(step.reason, Reason::Single(_));
            for &(cell, lost) in used.iter().rev() {
                let left = before[cell.index(size)] - lost;
                match left.single() {
                    Some(digit) => told.push(format!("{cell} = {digit}")),
                    // A solver sees for themselves that a digit leaves its row and column.
                    None if is_single || left.is_empty() => continue,
                    None => told.push(format!("{cell} ≠ {}", words::or(lost & wanted[cell]))),
                }
                evidence.push(cell);
            }
            match step.reason {
                Reason::Single(cell) => wanted[self.cell(cell)] = any,
                Reason::Hidden { line, digit } => {
                    self.line(line).into_iter().for_each(|cell| wanted[cell] |= Digits::only(digit))
                }
                Reason::Sets(cage)
                | Reason::Cage(cage)
                | Reason::Bounds(cage)
                | Reason::Must { cage, .. } => {
                    self.cells(cage).into_iter().for_each(|cell| wanted[cell] = any);
                }
                _ => unreachable!("a probe draws only on the quick rungs"),
            }
        }
        told.reverse();
        evidence.reverse();
        (told, evidence)
    }
}
