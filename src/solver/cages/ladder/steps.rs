//! Finding the easiest step short of a probe.

use super::focus::{CageFocus, View};
use super::totals::BandTotal;
use super::weighing;
use crate::engine::{
    Budget, Cell, Difficulty, Digit, Digits, Grade, Halt, Ones, Pattern, Removals, Technique,
};
use crate::solver::cages::kernel::model::{Model, State};
use crate::solver::cages::kernel::table::Places;

/// Finding a digit's only place means looking along a line, which is more than reading one off.
const HIDDEN_EFFORT: usize = 2;

/// Where a step comes from: enough to work out its reason later. Cages and innies are by index.
pub enum Source {
    Settled(usize),
    Hidden { house: usize, digit: Digit },
    Sets(usize),
    Fillings(usize),
    Bounds(usize),
    Must { cage: usize, segment: Places, house: usize, digits: Digits },
    Needs { cage: usize, digit: Digit, cells: Vec<Cell> },
    Holds { cage: usize, house: usize, digits: Digits },
    Innies(usize),
    InniesNeed { index: usize, digit: Digit, cells: Vec<Cell> },
    Total(Box<BandTotal>),
    Pattern(Box<Pattern>),
}

pub struct Deduction {
    pub source: Source,
    pub difficulty: Difficulty,
    pub removed: Removals,
}

impl Deduction {
    /// `None` if it removes nothing.
    pub fn new(source: Source, difficulty: Difficulty, removed: Removals) -> Option<Self> {
        (!removed.is_empty()).then_some(Self { source, difficulty, removed })
    }
}

impl From<(Pattern, Difficulty)> for Deduction {
    fn from((pattern, difficulty): (Pattern, Difficulty)) -> Self {
        Self {
            removed: pattern.removed.clone(),
            source: Source::Pattern(Box::new(pattern)),
            difficulty,
        }
    }
}

/// Of steps that are equally hard, the first.
fn least(steps: impl IntoIterator<Item = Deduction>) -> Option<Deduction> {
    steps.into_iter().min_by_key(|step| (step.difficulty.grade, step.difficulty.effort))
}

/// For a state with no elimination left. `by_clue` is the easiest step of the further clues.
pub fn easiest(
    view: View,
    by_clue: Option<Deduction>,
    budget: &mut Budget,
) -> Result<Option<Deduction>, Halt> {
    let (model, state) = (view.model(), view.state);
    let plain_steps = [hidden_single(model, state)?, cage(model, state, budget)?, by_clue];
    let step = least(plain_steps.into_iter().flatten());
    if step.as_ref().is_some_and(|step| step.difficulty.grade == Grade::Easy) {
        return Ok(step);
    }
    let find = |focus: CageFocus| view.find(focus);
    let medium =
        view.medium_foci().filter_map(find).filter(|it| it.difficulty.grade == Grade::Medium);
    let step = least(step.into_iter().chain(medium));
    Ok(step.or_else(|| least(view.segments().chain(view.hard_foci()).filter_map(find))))
}

pub fn losses(
    model: &Model,
    state: &State,
    cells: impl Iterator<Item = usize>,
    digits: Digits,
) -> Removals {
    let each = cells.map(|cell| (model.sites[cell].cell, state.candidates[cell] & digits));
    each.filter(|(_, lost)| !lost.is_empty()).collect()
}

pub fn elimination(model: &Model, state: &State) -> Option<Deduction> {
    // For each house, the digits that stand in two cells or more.
    let mut repeated = [Digits::NONE; 64];
    for (house, repeated) in repeated.iter_mut().enumerate().take(model.geometry().houses().len()) {
        let mut once = Digits::NONE;
        for digits in model.house(house).map(|cell| state.candidates[cell]) {
            *repeated |= once & digits;
            once |= digits;
        }
    }
    let mates = |cell: usize| {
        let cage = &model.cages[usize::from(model.sites[cell].cage)];
        model.indices(cage).filter(move |&other| other != cell && model.rules.forbids_repeats())
    };
    let (cell, &digit) = state.candidates.iter().enumerate().find(|&(cell, &digit)| {
        let is_in_a_house =
            || Ones(model.sites[cell].houses).any(|house| digit.meets(repeated[house]));
        !digit.is_open()
            && (is_in_a_house() || mates(cell).any(|it| state.candidates[it].meets(digit)))
    })?;
    let removed = losses(model, state, model.geometry().peers(cell).chain(mates(cell)), digit);
    Deduction::new(
        Source::Settled(cell),
        Difficulty::new(Technique::Elimination, Grade::Easy, 1),
        removed,
    )
}

fn hidden_single(model: &Model, state: &State) -> Result<Option<Deduction>, Halt> {
    let mut first = None;
    for house in 0..model.geometry().houses().len() {
        let hidden = model.hidden_in(&state.candidates, house).ok_or(Halt::Contradiction)?;
        first = first.or(hidden.into_iter().next().map(|digit| (house, digit)));
    }
    Ok(first.map(|(house, digit)| {
        let home = model.house(house).filter(|&cell| state.candidates[cell].contains(digit));
        Deduction {
            source: Source::Hidden { house, digit },
            difficulty: Difficulty::new(Technique::HiddenSingle, Grade::Easy, HIDDEN_EFFORT),
            removed: losses(model, state, home, Digits::up_to(model.size) - Digits::only(digit)),
        }
    }))
}

fn cage(model: &Model, state: &State, budget: &mut Budget) -> Result<Option<Deduction>, Halt> {
    let mut best: Option<Deduction> = None;
    for index in (0..model.cages.len()).filter(|&index| model.cages[index].clue.is_some()) {
        let (by_fillings, work) = weighing::by_fillings(model, state, index);
        budget.spend(work)?;
        let Some(step) = by_fillings.map(|it| weighing::by_sets(model, state, index).unwrap_or(it))
        else {
            continue;
        };
        if step.removed.iter().any(|&(cell, lost)| lost == state.candidates[cell.index(model.size)])
        {
            return Err(Halt::Contradiction);
        }
        best = least(best.into_iter().chain([step]));
    }
    Ok(best)
}
