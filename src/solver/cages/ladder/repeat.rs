//! Whether a step could have been taken with more candidates left, which shortens explanations.

use super::arguments::{self, Share};
use super::steps::Source;
use super::{explain, totals};
use crate::engine::{Clue, House, Reason, Step};
use crate::solver::cages::kernel::model::{Model, State};

/// `state` holds the wider candidates. Its fillings are worked out afresh as they are needed.
pub fn repeats(model: &Model, state: &mut State, step: &Step) -> Option<bool> {
    let cage_of = |clue: &Clue| usize::from(model.sites[clue.cells[0].index(model.size)].cage);
    let number = |house: &House| model.geometry().index_of(*house);
    let mut band_of = |houses: &[House]| {
        let band = houses.iter().filter_map(number).fold(0, |band, house| band | 1 << house);
        let cages = model.cages.iter().filter(|cage| cage.houses & band != 0);
        cages.for_each(|cage| _ = model.refill(cage, state));
        band
    };
    let (reason, removed) = match &step.reason {
        Reason::CageSets(fillings) => {
            let cage = &model.cages[cage_of(&fillings.cage)];
            let (table, sets) = (model.refill(cage, state)?, fillings.sets.len());
            return Some(table.count_sets(cage.live(table, state), sets + 1) == sets);
        }
        Reason::CageFillings(fillings) | Reason::CageMust { fillings, .. } => {
            let cage = &model.cages[cage_of(&fillings.cage)];
            return Some(cage.fillings_left(model.refill(cage, state)?, state) == fillings.count);
        }
        Reason::Total { houses, measure, .. } => {
            let band = band_of(houses);
            let total = totals::in_band(model, state, band, *measure)?;
            let removed = total.removed.clone();
            (explain::reason(model, state, &Source::Total(Box::new(total))).0, removed)
        }
        Reason::Parity { houses, .. } => {
            let band = band_of(houses);
            arguments::parity(model, state, band)
                .map(|pattern| (pattern.reason, pattern.removed))?
        }
        Reason::TwoCages { house, cages, .. } => {
            band_of(&[*house]);
            let house = number(house)?;
            let [a, b] = cages.each_ref().map(|cage| Share::of(model, state, cage_of(cage), house));
            arguments::together(model, state, house, [&a?, &b?])
                .map(|pattern| (pattern.reason, pattern.removed))?
        }
        _ => return None,
    };
    Some(step.follows_from(&reason, &removed))
}
