//! The ladder one step at a time, always the easiest, with the reason for each as data.

use super::Solver;
use super::model::{Model, State};
use super::rung::{EASY_FILLINGS, EASY_SETS, Reach, Rung};
use super::table::Places;
use super::totals::{self, Total};
use crate::engine::grid::{Cell, Digit, Digits, Houses};
use crate::engine::solve::{
    Budget, Grade, Halt, LARGEST_PATTERN, Pattern, Rating, Stop, find_fish, find_subset,
};
use crate::genres::cages::board::Calcudoku;
use crate::genres::cages::fillings::Domains;

/// Finding a digit's only place means looking along a line, which is more than reading one off.
const HIDDEN_EFFORT: usize = 2;

pub enum Reason {
    Single(usize),
    Hidden {
        line: usize,
        digit: Digit,
    },
    /// The digits that are in none of a cage's sets of numbers.
    Sets(usize),
    /// The digits that no filling has in that very cell.
    Cage(usize),
    /// A giant's bounds.
    Bounds(usize),
    Subset(Pattern),
    Must {
        cage: usize,
        segment: Places,
        line: usize,
        digits: Digits,
    },
    Total(Box<Total>),
    Fish(Pattern),
    Probe {
        cell: usize,
        digit: Digit,
    },
}

pub struct Deduction {
    pub reason: Reason,
    pub effort: usize,
    pub removed: Vec<(Cell, Digits)>,
}

impl Deduction {
    pub fn rung(&self) -> Rung {
        match self.reason {
            Reason::Single(_) => Rung::Single,
            Reason::Hidden { .. } => Rung::Hidden,
            Reason::Sets(_) | Reason::Cage(_) | Reason::Bounds(_) => Rung::Cage,
            Reason::Subset(_) => Rung::Subset,
            Reason::Must { .. } => Rung::Must,
            Reason::Total(_) => Rung::Totals,
            Reason::Fish(_) => Rung::Fish,
            Reason::Probe { .. } => Rung::Probe,
        }
    }

    pub fn grade(&self) -> Grade {
        match self.reason {
            Reason::Single(_) | Reason::Hidden { .. } => Grade::Easy,
            Reason::Cage(_) if self.effort <= EASY_FILLINGS => Grade::Easy,
            Reason::Sets(_) if self.effort <= EASY_SETS => Grade::Easy,
            Reason::Sets(_) | Reason::Cage(_) | Reason::Bounds(_) | Reason::Subset(_) => {
                Grade::Medium
            }
            Reason::Must { .. } | Reason::Total(_) | Reason::Fish(_) => Grade::Hard,
            Reason::Probe { .. } => Grade::Expert,
        }
    }

    fn difficulty(&self) -> (Grade, usize) {
        (self.grade(), self.effort)
    }

    pub fn apply(&self, size: usize, state: &mut State) {
        self.removed.iter().for_each(|&(cell, lost)| state.candidates[cell.index(size)] -= lost);
    }
}

/// What shows that the candidates cannot all be right.
#[derive(Clone, Copy)]
pub enum Clash {
    EmptyCell(usize),
    NoPlace { line: usize, digit: Digit },
    NoFilling(usize),
}

pub fn rate(board: &Calcudoku, budget: &mut Budget) -> Result<Rating, Stop> {
    walk(&mut Solver::of(board, budget)?, budget, |_, _, _| {})
}

/// Shows each step to `visit`, with the state just before it.
pub fn walk(
    solver: &mut Solver,
    budget: &mut Budget,
    mut visit: impl FnMut(&Model, &State, &Deduction),
) -> Result<Rating, Stop> {
    let (mut hardest, mut effort) = (((Grade::Easy, 0), Rung::Single), 0);
    let is_sound = loop {
        budget.spend(2 * solver.state.candidates.len())?;
        let step = match easiest(&solver.engine.model, &mut solver.state, Reach::up_to(Grade::Hard))
        {
            Ok(Some(step)) => step,
            Ok(None) if solver.state.is_solved() => break true,
            Ok(None) => match easiest_probe(solver, budget)? {
                Some(step) => step,
                None => break false,
            },
            Err(_) => break false,
        };
        visit(&solver.engine.model, &solver.state, &step);
        step.apply(solver.engine.model.size, &mut solver.state);
        effort += step.effort;
        if step.difficulty() > hardest.0 {
            hardest = (step.difficulty(), step.rung());
        }
    };
    let effort = u32::try_from(effort).unwrap_or(u32::MAX);
    let (grade, hardest) =
        if is_sound { (hardest.0.0, hardest.1.name()) } else { (Grade::Guess, "search") };
    Ok(Rating { grade, effort, hardest })
}

/// The easiest step short of a probe.
pub fn easiest(model: &Model, state: &mut State, reach: Reach) -> Result<Option<Deduction>, Clash> {
    if let Some(cell) = state.candidates.iter().position(|digits| digits.is_empty()) {
        return Err(Clash::EmptyCell(cell));
    }
    if let Some(step) = single(model, state) {
        return Ok(Some(step));
    }
    let least = |steps: [Option<Deduction>; 2]| {
        steps.into_iter().flatten().min_by_key(Deduction::difficulty)
    };
    let mut step = least([hidden(model, state)?, cage(model, state)?]);
    let counts = 2..=LARGEST_PATTERN.min(model.size / 2);
    if reach.has(Rung::Subset) && step.as_ref().is_none_or(|step| step.grade() > Grade::Easy) {
        let subset = counts.clone().find_map(|count| {
            let subset = find_subset(Houses::latin(model.size), &state.candidates, count)?;
            Some(Deduction {
                effort: count * count,
                removed: subset.removed.clone(),
                reason: Reason::Subset(subset),
            })
        });
        step = least([step, subset]);
    }
    if step.is_some() {
        return Ok(step);
    }
    step = must(model, state);
    if reach.has(Rung::Totals) {
        let total = totals::find(model, state).map(|total| {
            // Adding up the rest of the band is part of the work.
            let effort = 4 * total.lines.len()
                + total.parts.iter().map(|part| part.shares.len()).sum::<usize>();
            Deduction {
                effort,
                removed: total.removed.clone(),
                reason: Reason::Total(Box::new(total)),
            }
        });
        step = least([step, total]);
    }
    if reach.has(Rung::Fish) {
        let fish = counts.into_iter().find_map(|count| {
            let fish = find_fish(model.size, &state.candidates, count)?;
            Some(Deduction {
                effort: 3 * count * count,
                removed: fish.removed.clone(),
                reason: Reason::Fish(fish),
            })
        });
        step = least([step, fish]);
    }
    Ok(step)
}

fn losses(
    model: &Model,
    state: &State,
    cells: impl Iterator<Item = usize>,
    digits: Digits,
) -> Vec<(Cell, Digits)> {
    let each = cells.map(|cell| (model.sites[cell].cell, state.candidates[cell] & digits));
    each.filter(|(_, lost)| !lost.is_empty()).collect()
}

fn single(model: &Model, state: &State) -> Option<Deduction> {
    // For each line, the digits that stand in two cells or more.
    let mut repeated = [Digits::NONE; 64];
    for (line, repeated) in repeated.iter_mut().enumerate().take(2 * model.size) {
        let mut once = Digits::NONE;
        for digits in model.line(line).map(|cell| state.candidates[cell]) {
            *repeated |= once & digits;
            once |= digits;
        }
    }
    model.sites.iter().zip(&state.candidates).enumerate().find_map(|(cell, (site, &digit))| {
        let (row, col) = (site.cell.row(), model.size + site.cell.col());
        (!digit.is_open() && digit.meets(repeated[row] | repeated[col])).then(|| {
            let peers = model.line(row).chain(model.line(col)).filter(|&peer| peer != cell);
            Deduction {
                reason: Reason::Single(cell),
                effort: 1,
                removed: losses(model, state, peers, digit),
            }
        })
    })
}

fn hidden(model: &Model, state: &State) -> Result<Option<Deduction>, Clash> {
    let mut first = None;
    for line in 0..2 * model.size {
        let hidden = model
            .hidden_in(&state.candidates, line)
            .map_err(|digit| Clash::NoPlace { line, digit })?;
        first = first.or(hidden.into_iter().next().map(|digit| (line, digit)));
    }
    Ok(first.map(|(line, digit)| {
        let home = model.line(line).filter(|&cell| state.candidates[cell].contains(digit));
        let removed = losses(model, state, home, Digits::up_to(model.size) - Digits::only(digit));
        Deduction { reason: Reason::Hidden { line, digit }, effort: HIDDEN_EFFORT, removed }
    }))
}

fn cage(model: &Model, state: &mut State) -> Result<Option<Deduction>, Clash> {
    let mut best: Option<Deduction> = None;
    for (index, cage) in model.cages.iter().enumerate() {
        let members = model.members(cage).iter().map(|&cell| usize::from(cell));
        let (left, reason, effort): (Domains, _, _) = if let Some(table) = &cage.table {
            model.sift(cage, table, state);
            model.support(cage, table, state);
            let (used, fillings) =
                (model.used_anywhere(cage, state), cage.fillings_left(table, state));
            let has_unused =
                members.clone().any(|cell| !(state.candidates[cell] - used).is_empty());
            if has_unused && fillings > EASY_FILLINGS {
                let sets = table.count_sets(cage.live(table, state), usize::MAX);
                (members.clone().map(|_| used).collect(), Reason::Sets(index), sets)
            } else {
                (
                    members.clone().map(|cell| state.supported[cell]).collect(),
                    Reason::Cage(index),
                    fillings,
                )
            }
        } else {
            let narrowed = model.narrow_giant(cage, state);
            let reason = narrowed.fillings.map_or(Reason::Bounds(index), |_| Reason::Cage(index));
            let effort = narrowed.fillings.unwrap_or(4 * narrowed.domains.len());
            (narrowed.domains, reason, effort)
        };
        if left[0].is_empty() {
            return Err(Clash::NoFilling(index));
        }
        let mut step = Deduction { reason, effort, removed: Vec::new() };
        if best.as_ref().is_none_or(|best| step.difficulty() < best.difficulty()) {
            let each = members
                .zip(left)
                .map(|(cell, left)| (model.sites[cell].cell, state.candidates[cell] - left));
            step.removed.extend(each.filter(|(_, lost)| !lost.is_empty()));
            if !step.removed.is_empty() {
                best = Some(step);
            }
        }
    }
    Ok(best)
}

fn must(model: &Model, state: &State) -> Option<Deduction> {
    let tabled = model
        .cages
        .iter()
        .enumerate()
        .filter_map(|(index, cage)| Some((index, cage, cage.table.as_deref()?)));
    let steps = tabled.flat_map(|(index, cage, table)| {
        table.segments.iter().filter_map(move |&segment| {
            let (line, digits) = model.must(cage, table, state, segment);
            (!digits.is_empty()).then(|| Deduction {
                reason: Reason::Must { cage: index, segment, line, digits },
                effort: cage.fillings_left(table, state),
                removed: losses(model, state, model.outside(index, line), digits),
            })
        })
    });
    steps.min_by_key(|step| step.effort)
}

/// Among the cells with the fewest candidates in which a digit fails, the digit whose failure
/// shows after the fewest other candidates have gone. That number is part of its effort.
fn easiest_probe(solver: &mut Solver, budget: &mut Budget) -> Result<Option<Deduction>, Stop> {
    let Solver { engine, state, trial, .. } = solver;
    let mut harmless = vec![Digits::NONE; state.candidates.len()];
    for count in 2..=engine.model.size {
        let mut best: Option<(usize, usize, Digit)> = None;
        for (cell, &open) in
            state.candidates.iter().enumerate().filter(|(_, open)| open.len() == count)
        {
            for digit in open - harmless[cell] {
                trial.clone_from(state);
                let others = open - Digits::only(digit);
                match engine.run(trial, Reach::QUICK, budget, |pass| pass.remove(cell, others)) {
                    Ok(()) => super::mark_settled(&mut harmless, trial),
                    Err(Halt::Contradiction) => {
                        let pairs = state.candidates.iter().zip(&trial.candidates);
                        let touched = pairs.filter(|(before, after)| before != after).count();
                        best = Some(best.map_or((touched, cell, digit), |best| {
                            best.min((touched, cell, digit))
                        }));
                    }
                    Err(Halt::Stopped(stop)) => return Err(stop),
                }
            }
        }
        if let Some((touched, cell, digit)) = best {
            let removed = vec![(engine.model.sites[cell].cell, Digits::only(digit))];
            return Ok(Some(Deduction {
                reason: Reason::Probe { cell, digit },
                effort: 10 * count + 2 * touched,
                removed,
            }));
        }
    }
    Ok(None)
}
