//! The rungs in the order that a person tries them, and the grades that follow.

use super::board::Sudoku;
use super::layout::Layout;
use super::marks::{Marks, Single};
use super::patterns::{self, Strike};
use super::probe;
use crate::engine::grid::{Candidates, Cell, Digits, Partial, name_cells};
use crate::engine::solve::{Budget, Grade, Path, Rating, Step, Stop, conclusion};
use crate::genres::givens::{Log, Weighed};

const HIDDEN: &str = "hidden";

struct Ladder {
    marks: Marks,
    log: Log,
}

impl Ladder {
    /// A given overrules what is `written` in its cell.
    fn new(board: &Sudoku, written: Option<&Partial>, log: Log) -> Result<Self, Stop> {
        let layout = Layout::of(board.shape()).ok_or(Stop::Exhausted)?;
        let known =
            |(cell, given): (Cell, Option<_>)| given.or(written.and_then(|written| written[cell]));
        let digits = board
            .sheet
            .givens
            .iter()
            .map(known)
            .map(|digit| digit.filter(|&digit| layout.houses.quota(digit) > 0));
        Ok(Self { marks: Marks::new(layout, digits), log })
    }

    /// Takes the easiest step each time, until there is none.
    fn walk(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let cells = self.marks.written.len();
        while self.marks.written.contains(&None) && !self.marks.candidates.contains(&Digits::NONE) {
            budget.spend(cells / 3)?;
            if let Some((single, weighed)) = self.hidden_single().or_else(|| self.naked_single()) {
                self.log.note(weighed, || single_step(&self.marks, single, weighed));
                self.marks.write(single.cell, single.digit);
            } else if !self.strike(Grade::Expert, budget)? {
                break;
            }
        }
        Ok(())
    }

    /// Writes hidden singles in any order, when only the outcome matters.
    fn rush(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let mut goes_on = true;
        while std::mem::take(&mut goes_on) {
            budget.spend(self.marks.written.len())?;
            for house in 0..3 * self.marks.layout.size {
                for digit in self.marks.census(house).lone {
                    if let Some(single) = self.marks.hidden_single(house, digit) {
                        self.marks.write(single.cell, digit);
                        goes_on = true;
                    }
                }
            }
        }
        Ok(())
    }

    /// A digit's last place is found by scanning one house, most readily a box or a house that is
    /// nearly full.
    fn hidden_single(&self) -> Option<(Single, Weighed)> {
        let size = self.marks.layout.size;
        let scan = |house: usize| {
            let census = self.marks.census(house);
            let effort = if house >= 2 * size { census.empty.div_ceil(2) } else { census.empty };
            (!census.lone.is_empty()).then(|| (effort, census.empty, house, census.lone.lowest()))
        };
        let (effort, _, house, digit) = (0..3 * size).filter_map(scan).min()?;
        Some((
            self.marks.hidden_single(house, digit)?,
            Weighed { grade: Grade::Easy, effort, rung: HIDDEN },
        ))
    }

    /// Strikes out some pencil marks, if a rung can.
    fn strike(&mut self, ceiling: Grade, budget: &mut Budget) -> Result<bool, Stop> {
        let (marks, size) = (&self.marks, self.marks.layout.size);
        budget.spend(size.pow(3))?;
        let removed = if marks.impasse().is_some() {
            return Ok(false);
        } else if let Some(strike) = patterns::find(marks, ceiling) {
            self.log.note(strike.weighed, || strike_step(marks, &strike));
            strike.removed
        } else if ceiling >= Grade::Expert
            && let Some(refuted) = probe::easiest(marks, budget)?
        {
            self.log.note(refuted.weighed(size), || strike_step(marks, &refuted.explained(marks)));
            refuted.removed(size)
        } else {
            return Ok(false);
        };
        removed
            .into_iter()
            .for_each(|(cell, gone)| self.marks.candidates[cell.index(size)] -= gone);
        Ok(true)
    }

    /// As `walk`, but with the easiest steps unrecorded.
    fn hurry(&mut self, ceiling: Grade, budget: &mut Budget) -> Result<(), Stop> {
        loop {
            self.rush(budget)?;
            if ceiling == Grade::Easy || !self.marks.written.contains(&None) {
                return Ok(());
            }
            if let Some((single, weighed)) = self.naked_single() {
                self.log.note(weighed, || single_step(&self.marks, single, weighed));
                self.marks.write(single.cell, single.digit);
            } else if !self.strike(ceiling, budget)? {
                return Ok(());
            }
        }
    }

    /// A cell's last digit takes a count through three houses.
    fn naked_single(&self) -> Option<(Single, Weighed)> {
        let weighed =
            Weighed { grade: Grade::Medium, effort: self.marks.layout.size as u32, rung: "single" };
        Some((self.marks.naked_singles().next()?, weighed))
    }

    fn candidates(&self) -> Candidates {
        Candidates::from_values(self.marks.layout.size, self.marks.candidates.clone())
    }
}

fn single_step(marks: &Marks, Single { cell, digit, house }: Single, weighed: Weighed) -> Step {
    let (layout, only) = (marks.layout, Digits::only(digit));
    let lost = |other: usize| match other == cell {
        true => marks.candidates[cell] - only,
        false if layout.sees(cell, other) => marks.candidates[other] & only,
        false => Digits::NONE,
    };
    let removed = (0..marks.written.len())
        .map(|other| (layout.cell(other), lost(other)))
        .filter(|(_, gone)| !gone.is_empty());
    let (reason, evidence) = match house {
        Some(house) => last_place(marks, cell, digit, house),
        None => last_digit(marks, cell),
    };
    let cell = layout.cell(cell);
    weighed.step(
        format!("{reason}, so {cell} is {digit}."),
        evidence,
        removed.collect(),
        vec![(cell, digit)],
    )
}

fn last_place(marks: &Marks, cell: usize, digit: u8, house: usize) -> (String, Vec<Cell>) {
    let (layout, name) = (marks.layout, marks.layout.house(house));
    let members = layout.members(house).iter().copied();
    let mut others: Vec<usize> =
        members.clone().filter(|&other| other != cell && marks.written[other].is_none()).collect();
    if others.is_empty() {
        return (format!("{name} lacks only its {digit}"), layout.cells(members));
    }
    let alike: Vec<usize> =
        (0..marks.written.len()).filter(|&other| marks.written[other] == Some(digit)).collect();
    let mut blockers = Vec::new();
    let barred = |blocker: usize, others: &[usize]| {
        others.iter().filter(|&&other| layout.sees(blocker, other)).count()
    };
    while let Some(&blocker) = alike
        .iter()
        .filter(|&&blocker| barred(blocker, &others) > 0)
        .max_by_key(|&&blocker| barred(blocker, &others))
    {
        others.retain(|&other| !layout.sees(blocker, other));
        blockers.push(blocker);
    }
    blockers.sort_unstable();
    let cells = name_cells(&layout.cells(blockers.iter().copied()));
    let cause = match (others.is_empty(), blockers.len()) {
        (true, 1) => format!("the {digit} at {cells} leaves"),
        (true, _) => format!("the {digit}s at {cells} leave"),
        (false, _) => "the pencil marks leave".to_owned(),
    };
    (format!("{cause} {name} one place for its {digit}"), layout.cells(members.chain(blockers)))
}

fn last_digit(marks: &Marks, cell: usize) -> (String, Vec<Cell>) {
    let layout = marks.layout;
    let holder = |digit| layout.peers(cell).find(|&peer| marks.written[peer] == Some(digit));
    let holders: Vec<usize> = Digits::up_to(layout.size).into_iter().filter_map(holder).collect();
    let reason = match holders.len() + 1 == layout.size {
        true => {
            format!("the row, column and box of {} hold every digit but one", layout.cell(cell))
        }
        false => format!("one pencil mark is left in {}", layout.cell(cell)),
    };
    (reason, layout.cells(holders))
}

/// Says only what goes. A cell that is left with one mark is written in by a step of its own.
fn strike_step(marks: &Marks, strike: &Strike) -> Step {
    let anything = vec![Digits::from_bits(u32::MAX); marks.candidates.len()];
    let (_, outcome) = conclusion(&anything, &strike.removed, |digit| digit.to_string());
    let sentence = format!("{}, so {outcome}.", strike.reason);
    strike.weighed.step(sentence, strike.evidence.clone(), strike.removed.clone(), Vec::new())
}

pub fn stall(board: &Sudoku, ceiling: Grade, budget: &mut Budget) -> Result<Candidates, Stop> {
    let mut ladder = Ladder::new(board, None, Log::silent(HIDDEN))?;
    ladder.hurry(ceiling, budget)?;
    Ok(ladder.candidates())
}

pub fn grade(board: &Sudoku, budget: &mut Budget) -> Result<Grade, Stop> {
    let mut ladder = Ladder::new(board, None, Log::silent(HIDDEN))?;
    ladder.hurry(Grade::Expert, budget)?;
    Ok(ladder.log.rating(ladder.marks.is_solved()).grade)
}

pub fn rate(board: &Sudoku, budget: &mut Budget) -> Result<Rating, Stop> {
    Ok(follow(Ladder::new(board, None, Log::silent(HIDDEN))?, budget)?.rating)
}

pub fn path(board: &Sudoku, written: Option<&Partial>, budget: &mut Budget) -> Result<Path, Stop> {
    follow(Ladder::new(board, written, Log::worded(HIDDEN))?, budget)
}

fn follow(mut ladder: Ladder, budget: &mut Budget) -> Result<Path, Stop> {
    let start = ladder.candidates();
    ladder.walk(budget)?;
    Ok(ladder.log.into_path(start, ladder.marks.is_solved()))
}
