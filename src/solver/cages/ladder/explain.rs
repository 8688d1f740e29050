//! The reasons for the ladder's steps, worked out only when they will be read.

use std::ops::ControlFlow::Continue;

use super::focus::{View, has_all};
use super::steps::Source;
use super::totals::{BandTotal, inside};
use crate::engine::chain::{Constraint, Losses, latin_constraints};
use crate::engine::{
    CageFillings, Cell, Contradiction, Digits, Filling, Holder, Ones, Reason, Shares, Via,
};
use crate::solver::cages::fillings::Effort;
use crate::solver::cages::kernel::model::{CageConstraint, Model, State};
use crate::solver::cages::kernel::{Kernel, untabled};

/// The reason for a step from this state, and the cells that it is about.
pub fn reason(view: View, source: &Source) -> (Reason, Vec<Cell>) {
    let (model, state, geometry) = (view.model(), view.state, view.model().geometry());
    let sum = |index: usize| view.sum_cage(index).expect("the step has weighed it").told();
    let cells = |cage: usize| model.cells(&model.cages[cage]).to_vec();
    let listed = |index: usize| {
        let cage = &model.cages[index];
        let mut listed = CageFillings::new(model.printed(index), fillings(model, cage, state));
        listed.is_narrowed = cage.table.as_ref().is_none_or(|table| match source {
            Source::Sets(_) => {
                table.count_sets(&Vec::from_iter(table.all()), listed.sets.len() + 1)
                    > listed.sets.len()
            }
            _ => table.count > listed.count,
        });
        listed
    };
    match *source {
        Source::Settled(index) => {
            let cell = geometry.cell(index);
            (Reason::Settled(cell, state.candidates[index].lowest()), vec![cell])
        }
        Source::Hidden { house, digit } => {
            (Reason::OnlyPlace(geometry.houses()[house], digit), geometry.cells_of(house))
        }
        Source::Sets(cage) => (Reason::CageSets(listed(cage)), cells(cage)),
        Source::Fillings(cage) => (Reason::CageFillings(listed(cage)), cells(cage)),
        Source::Bounds(cage) => (Reason::CageBounds(model.printed(cage)), cells(cage)),
        Source::Pattern(ref pattern) => (pattern.reason.clone(), pattern.cells.clone()),
        Source::Must { cage, segment, house, digits } => {
            let (house, places) = (geometry.houses()[house], model.cells_at(cage, segment));
            (Reason::CageMust { fillings: listed(cage), house, digits, cells: places }, cells(cage))
        }
        Source::Needs { cage, digit, cells: ref places } => (
            Reason::Needs { holder: Holder::Cage(listed(cage)), digit, cells: places.clone() },
            cells(cage),
        ),
        Source::Holds { cage, house, digits } => {
            let places = inside(model, &model.cages[cage], 1 << house);
            let mut left = fillings(model, &model.cages[cage], state);
            left.retain(|filling| has_all(filling, places, digits));
            let fillings = CageFillings::new(model.printed(cage), left);
            (Reason::CageHolds { house: geometry.houses()[house], digits, fillings }, cells(cage))
        }
        Source::Innies(index) => {
            let told = sum(index);
            let cells = told
                .sum
                .houses
                .iter()
                .filter_map(|&it| geometry.index_of(it))
                .flat_map(|it| geometry.cells_of(it));
            let cells = cells.collect();
            (Reason::KnownSum(told), cells)
        }
        Source::InniesNeed { index, digit, ref cells } => {
            let told = sum(index);
            let evidence = told.sum.cells.clone();
            (Reason::Needs { holder: Holder::Sum(told), digit, cells: cells.clone() }, evidence)
        }
        Source::Total(ref total) => {
            let &BandTotal { band, measure, whole, left, .. } = &**total;
            let (houses, shares) = (model.band_houses(band), shares(model, total));
            (Reason::Total { houses, measure, whole, left, shares }, model.band_cells(band))
        }
    }
}

fn fillings(model: &Model, cage: &CageConstraint, state: &State) -> Vec<Filling> {
    if let Some(table) = &cage.table {
        return cage.live_fillings(table, state).map(Filling::from_slice).collect();
    }
    let (cells, domains) = (model.cells(cage), model.domains(cage, &state.candidates));
    let mut found = Vec::new();
    if let Some(clue) = cage.clue {
        let _ =
            clue.fillings(&model.rules, &cells, &domains, &mut Effort::unlimited(), |filling| {
                found.push(Filling::from_slice(filling));
                Continue(())
            });
    }
    found
}

fn shares(model: &Model, total: &BandTotal) -> Shares {
    let rest = |whole, part| total.measure.rest(whole, part).unwrap_or_default();
    let parts = total
        .parts
        .iter()
        .map(|part| (model.printed(part.cage), model.cells_at(part.cage, part.places)));
    let splits = total.possible_shares(0).into_iter().map(|share| [share, rest(total.left, share)]);
    Shares { fixed: total.fixed.to_vec(), parts: parts.collect(), splits: splits.collect() }
}

/// What a probe draws on, for telling its chain.
pub fn constraints<'m>(kernel: &'m Kernel, state: &State) -> Vec<Box<dyn Constraint + 'm>> {
    let model = &kernel.model;
    let mut constraints = latin_constraints(model.geometry());
    for index in (0..model.cages.len()).filter(|&index| model.cages[index].clue.is_some()) {
        let cage = &model.cages[index];
        let fillings =
            cage.table.as_ref().map(|_| fillings(model, cage, state)).unwrap_or_default();
        constraints.push(Box::new(OneCage { model, index, fillings }));
    }
    constraints.extend(kernel.queue.iter().flat_map(|queue| queue.constraints()));
    constraints
}

/// The cage and must techniques of one cage, on a plain list of its fillings.
struct OneCage<'m> {
    model: &'m Model,
    index: usize,
    fillings: Vec<Filling>,
}

impl Constraint for OneCage<'_> {
    fn revise(&self, candidates: &[Digits]) -> Option<Losses> {
        let (model, cage) = (self.model, &self.model.cages[self.index]);
        let (domains, mut losses) = (model.domains(cage, candidates), Losses::new());
        let mut used = domains.iter().map(|_| Digits::NONE).collect();
        if let Some(table) = &cage.table {
            let fits = |filling: &&Filling| {
                filling.iter().zip(&domains).all(|(&digit, left)| left.contains(digit))
            };
            let live: Vec<&Filling> = self.fillings.iter().filter(fits).collect();
            for filling in &live {
                untabled::add_filling(&mut used, filling);
            }
            for &segment in &table.segments {
                let held = |filling: &&Filling| {
                    Ones(segment).map(|place| filling[place]).collect::<Digits>()
                };
                let certain = live.iter().map(held).reduce(|a, b| a & b)?;
                let outside = model
                    .houses_of(cage, segment)
                    .flat_map(|house| model.outside(self.index, house));
                losses.extend(outside.map(|cell| (cell, certain)));
            }
        } else if !domains.contains(&Digits::NONE) {
            used = model.narrow_untabled(cage, candidates).domains;
        }
        losses.extend(
            model.indices(cage).zip(&used).map(|(cell, &used)| (cell, candidates[cell] - used)),
        );
        (!used[0].is_empty()).then_some(losses)
    }

    fn via(&self) -> Via {
        Via::Clue
    }

    fn contradiction(&self, _: &[Digits]) -> Contradiction {
        Contradiction::NoFilling(self.model.printed(self.index))
    }
}
