//! Least and greatest sums: what the other cages of a house can take bounds what is left for one.

use smallvec::SmallVec;

use super::totals::{inside, printed_total, untabled_share, unused};
use crate::engine::{Bound, Difficulty, Digit, Grade, Measure, Pattern, Reason, Technique};
use crate::solver::cages::kernel::{Model, State};

/// The least and the most that a cage can add to the house.
fn reach(model: &Model, state: &State, index: usize, house: usize) -> Option<[i128; 2]> {
    let (cage, alphabet) = (&model.cages[index], &model.rules.houses.alphabet);
    let Some(table) = &cage.table else {
        return untabled_share(model, state, cage, 1 << house, Measure::Sum)
            .map(|share| [share; 2]);
    };
    let places = inside(model, cage, 1 << house);
    let is_whole = places.count_ones() as usize == model.members(cage).len();
    if let Some(total) = printed_total(cage, Measure::Sum).filter(|_| is_whole) {
        return Some([total; 2]);
    }
    let shares =
        cage.live_fillings(table, state).map(|it| Measure::Sum.share(alphabet, it, places));
    shares.map(|share| [share; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
}

/// The fillings of every cage of the house must be sifted.
pub fn find(model: &Model, state: &State, house: usize) -> Option<(Pattern, Difficulty)> {
    let (alphabet, geometry) = (&model.rules.houses.alphabet, model.geometry());
    let cages = model.cages_in(1 << house);
    let reaches: SmallVec<[_; 12]> =
        cages.map(|cage| Some((cage, reach(model, state, cage, house)?))).collect::<Option<_>>()?;
    let whole = model.band_sum(1 << house);
    for (end, bound) in [Bound::Least, Bound::Most].into_iter().enumerate() {
        let slack = (whole - reaches.iter().map(|(_, reach)| reach[end]).sum::<i128>()).abs();
        for &(cage, own) in reaches.iter().filter(|(_, [least, most])| most - least > slack) {
            let places = inside(model, &model.cages[cage], 1 << house);
            let fits =
                |it: &[Digit]| (Measure::Sum.share(alphabet, it, places) - own[end]).abs() <= slack;
            let removed = unused(model, state, cage, fits);
            if removed.is_empty() {
                continue;
            }
            let others =
                reaches.iter().filter(|(other, _)| *other != cage).map(|(_, reach)| reach[end]);
            let part = (model.printed(cage), model.cells_at(cage, places));
            let (name, others) = (geometry.houses()[house], others.collect());
            let reason = Reason::Extremes { house: name, whole, bound, others, part };
            let difficulty = Difficulty::new(Technique::Extremes, Grade::Hard, 4 * reaches.len());
            return Some((
                Pattern { reason, cells: geometry.cells_of(house), removed },
                difficulty,
            ));
        }
    }
    None
}
