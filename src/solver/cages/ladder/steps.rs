//! Finding the easiest step short of a probe.

use super::totals::{self, BandTotal};
use crate::engine::ladder::StepLog;
use crate::engine::{
    Budget, ClueQueue, Difficulty, Digit, Digits, Grade, Halt, Ones, OpenMove, Pattern, Removals,
    Technique,
};
use crate::solver::cages::fillings::Domains;
use crate::solver::cages::kernel::level::{EASY_FILLINGS, EASY_SETS};
use crate::solver::cages::kernel::model::{Model, State};
use crate::solver::cages::kernel::table::Places;

/// Finding a digit's only place means looking along a line, which is more than reading one off.
const HIDDEN_EFFORT: usize = 2;

/// Where a step comes from: enough to work out its reason later. Cages are by index.
pub enum Source {
    Settled(usize),
    Hidden { line: usize, digit: Digit },
    Sets(usize),
    Fillings(usize),
    Bounds(usize),
    Must { cage: usize, segment: Places, line: usize, digits: Digits },
    Total(Box<BandTotal>),
    Pattern(Box<Pattern>),
}

pub struct Deduction {
    pub source: Source,
    pub difficulty: Difficulty,
    pub removed: Removals,
}

impl Deduction {
    fn of_pattern(pattern: Pattern, difficulty: Difficulty) -> Self {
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

/// Tells the log of the singles and the cages that are open.
pub fn easiest(
    model: &Model,
    queue: Option<&mut ClueQueue>,
    state: &mut State,
    log: &mut StepLog,
    budget: &mut Budget,
) -> Result<Option<Deduction>, Halt> {
    if state.candidates.contains(&Digits::NONE) {
        return Err(Halt::Contradiction);
    } else if let Some(step) = elimination(model, state) {
        return Ok(Some(step));
    }
    let further = queue.map_or(Ok(None), |queue| queue.easiest_step(&state.candidates))?;
    let plain_steps = [
        hidden_single(model, state, log)?,
        cage(model, state, log, budget)?,
        further.map(|(pattern, difficulty)| Deduction::of_pattern(pattern, difficulty)),
    ];
    let step = least(plain_steps.into_iter().flatten());
    if step.as_ref().is_some_and(|step| step.difficulty.grade == Grade::Easy) {
        return Ok(step);
    }
    let subset = model.subset(&state.candidates).map(|(count, subset)| {
        Deduction::of_pattern(
            subset,
            Difficulty::new(Technique::Subset, Grade::Medium, count * count),
        )
    });
    let one_house = total(model, state, totals::widest(model, Grade::Medium), Grade::Medium);
    Ok(least(step.into_iter().chain(subset).chain(one_house)).or_else(|| {
        let confined = model.confined(&state.candidates).map(|pattern| {
            Deduction::of_pattern(
                pattern,
                Difficulty::new(Technique::Must, Grade::Hard, model.size),
            )
        });
        let total = total(model, state, totals::widest(model, Grade::Hard), Grade::Hard);
        let fish = model.fish(&state.candidates).map(|(count, fish)| {
            Deduction::of_pattern(
                fish,
                Difficulty::new(Technique::Fish, Grade::Hard, 3 * count * count),
            )
        });
        least([must(model, state), total, fish, confined].into_iter().flatten())
    }))
}

fn losses(
    model: &Model,
    state: &State,
    cells: impl Iterator<Item = usize>,
    digits: Digits,
) -> Removals {
    let each = cells.map(|cell| (model.sites[cell].cell, state.candidates[cell] & digits));
    each.filter(|(_, lost)| !lost.is_empty()).collect()
}

fn elimination(model: &Model, state: &State) -> Option<Deduction> {
    // For each line, the digits that stand in two cells or more.
    let mut repeated = [Digits::NONE; 64];
    for (line, repeated) in repeated.iter_mut().enumerate().take(model.geometry().houses().len()) {
        let mut once = Digits::NONE;
        for digits in model.house(line).map(|cell| state.candidates[cell]) {
            *repeated |= once & digits;
            once |= digits;
        }
    }
    let (cell, &digit) = state.candidates.iter().enumerate().find(|&(cell, &digit)| {
        !digit.is_open() && Ones(model.sites[cell].houses).any(|line| digit.meets(repeated[line]))
    })?;
    Some(Deduction {
        source: Source::Settled(cell),
        difficulty: Difficulty::new(Technique::Elimination, Grade::Easy, 1),
        removed: losses(model, state, model.geometry().peers(cell), digit),
    })
}

fn hidden_single(
    model: &Model,
    state: &State,
    log: &mut StepLog,
) -> Result<Option<Deduction>, Halt> {
    let mut first = None;
    for line in 0..model.geometry().houses().len() {
        let hidden = model.hidden_in(&state.candidates, line).ok_or(Halt::Contradiction)?;
        log.tally.open(OpenMove::LastPlace(model.geometry().houses()[line]), hidden.len());
        first = first.or(hidden.into_iter().next().map(|digit| (line, digit)));
    }
    Ok(first.map(|(line, digit)| {
        let home = model.house(line).filter(|&cell| state.candidates[cell].contains(digit));
        Deduction {
            source: Source::Hidden { line, digit },
            difficulty: Difficulty::new(Technique::HiddenSingle, Grade::Easy, HIDDEN_EFFORT),
            removed: losses(model, state, home, Digits::up_to(model.size) - Digits::only(digit)),
        }
    }))
}

fn cage(
    model: &Model,
    state: &mut State,
    log: &mut StepLog,
    budget: &mut Budget,
) -> Result<Option<Deduction>, Halt> {
    let mut best: Option<Deduction> = None;
    for (index, cage) in model.cages.iter().enumerate() {
        let members = model.members(cage).iter().map(|&cell| usize::from(cell));
        let (left, source, effort): (Domains, _, _) = if let Some(table) = &cage.table {
            model.sift(cage, table, state);
            model.support(cage, table, state);
            let (used, fillings) =
                (model.used_anywhere(cage, state), cage.fillings_left(table, state));
            let has_unused =
                members.clone().any(|cell| !(state.candidates[cell] - used).is_empty());
            if has_unused && fillings > EASY_FILLINGS {
                let sets = table.count_sets(cage.live(table, state), usize::MAX);
                (members.clone().map(|_| used).collect(), Source::Sets(index), sets)
            } else {
                (model.domains(cage, &state.supported), Source::Fillings(index), fillings)
            }
        } else {
            let narrowed = model.narrow_untabled(cage, &state.candidates);
            budget.spend(narrowed.work)?;
            let source =
                narrowed.fillings.map_or(Source::Bounds(index), |_| Source::Fillings(index));
            let effort = narrowed.fillings.unwrap_or(4 * narrowed.domains.len());
            (narrowed.domains, source, effort)
        };
        if left[0].is_empty() {
            return Err(Halt::Contradiction);
        }
        let grade = match source {
            Source::Fillings(_) if effort <= EASY_FILLINGS => Grade::Easy,
            Source::Sets(_) if effort <= EASY_SETS => Grade::Easy,
            _ => Grade::Medium,
        };
        if members
            .clone()
            .zip(&left)
            .all(|(cell, &left)| (state.candidates[cell] - left).is_empty())
        {
            continue;
        }
        // Copying a given takes no effort, so the givens come first.
        let difficulty =
            Difficulty::new(Technique::Cage, grade, if left.len() == 1 { 0 } else { effort });
        log.tally.open(OpenMove::Weighing(difficulty.effort), 1);
        if best.as_ref().is_none_or(|best| difficulty < best.difficulty) {
            let each = members
                .zip(left)
                .map(|(cell, left)| (model.sites[cell].cell, state.candidates[cell] - left));
            let removed = each.filter(|(_, lost)| !lost.is_empty()).collect();
            best = Some(Deduction { source, difficulty, removed });
        }
    }
    Ok(best)
}

fn must(model: &Model, state: &State) -> Option<Deduction> {
    let cages = model.cages.iter().enumerate();
    let tabled = cages.filter_map(|(index, cage)| Some((index, cage, cage.table.as_deref()?)));
    least(tabled.flat_map(|(index, cage, table)| {
        table.segments.iter().filter_map(move |&segment| {
            let (line, digits) = model.must(cage, table, state, segment)?;
            Some(Deduction {
                source: Source::Must { cage: index, segment, line, digits },
                difficulty: Difficulty::new(
                    Technique::Must,
                    Grade::Hard,
                    cage.fillings_left(table, state),
                ),
                removed: losses(model, state, model.outside(index, line), digits),
            })
        })
    }))
}

fn total(model: &Model, state: &State, widest: u32, grade: Grade) -> Option<Deduction> {
    let total = totals::find(model, state, widest)?;
    // Adding up the rest of the band is part of the work.
    let effort = 4 * total.band.count_ones() as usize
        + total.parts.iter().map(|part| part.shares.len()).sum::<usize>();
    let difficulty = Difficulty::new(Technique::Totals, grade, effort);
    Some(Deduction {
        difficulty,
        removed: total.removed.clone(),
        source: Source::Total(Box::new(total)),
    })
}
