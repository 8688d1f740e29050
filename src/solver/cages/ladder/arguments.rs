//! What people try before they try a value: parity, and two cages of a house taken together.

use smallvec::SmallVec;

use super::steps::losses;
use super::totals::{Band, inside, unused};
use crate::engine::{Difficulty, Digit, Digits, Grade, Ones, Pattern, Reason, Removals, Technique};
use crate::solver::cages::kernel::model::{Model, State};
use crate::solver::cages::kernel::table::Places;

/// Nobody weighs two cages that can share a house in more ways, or one with more sets there.
const MOST_WAYS: usize = 6;
const MOST_SETS: usize = 12;

/// Every cage must be narrowed to its fillings.
pub fn find(model: &Model, state: &State) -> Option<(Pattern, Difficulty)> {
    let by_parity = model.bands.iter().find_map(|&band| parity(model, state, band));
    by_parity.or_else(|| {
        (0..model.geometry().houses().len()).find_map(|house| two_cages(model, state, house))
    })
}

/// The first two cages of the house that remove something when they are taken together.
pub fn two_cages(model: &Model, state: &State, house: usize) -> Option<(Pattern, Difficulty)> {
    let is_open = |&cage: &usize| {
        let mut cells = model.indices(&model.cages[cage]);
        cells.any(|cell| {
            state.candidates[cell].is_open() && model.sites[cell].houses >> house & 1 == 1
        })
    };
    let shares = model
        .cages_in(1 << house)
        .filter(is_open)
        .filter_map(|cage| Share::of(model, state, cage, house));
    let shares: SmallVec<[Share; 8]> = shares.collect();
    let mut pairs =
        (0..shares.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.find_map(|pair| together(model, state, house, pair.map(|index| &shares[index])))
}

/// If all cages but one are known to add an odd or an even number to a band, so is that one.
pub fn parity(model: &Model, state: &State, band: Band) -> Option<(Pattern, Difficulty)> {
    let alphabet = &model.rules.houses.alphabet;
    let is_odd = |filling: &[Digit], places: Places| {
        Ones(places).fold(false, |is_odd, place| is_odd ^ (alphabet.value(filling[place]) % 2 != 0))
    };
    let (mut odd, mut unknown) = (Vec::new(), None);
    for index in model.cages_in(band) {
        let cage = &model.cages[index];
        let (table, places) = (cage.table.as_ref()?, inside(model, cage, band));
        let mut shares = cage.live_fillings(table, state).map(|filling| is_odd(filling, places));
        let first = shares.next()?;
        if shares.all(|other| other == first) {
            odd.extend(first.then_some(index));
        } else if unknown.replace((index, places)).is_some() {
            return None;
        }
    }
    let (cage, places) = unknown?;
    let whole = model.band_sum(band);
    let must_be_odd = (whole % 2 != 0) ^ (odd.len() % 2 == 1);
    let removed = unused(model, state, cage, |filling| is_odd(filling, places) == must_be_odd);
    if removed.is_empty() {
        return None;
    }
    let reason = Reason::Parity {
        houses: model.band_houses(band),
        whole,
        odd: odd.into_iter().map(|cage| model.printed(cage)).collect(),
        cells: model.cells_at(cage, places),
    };
    let cells = model.band_cells(band);
    let difficulty = Difficulty::new(Technique::Parity, Grade::Expert, cells.len());
    Some((Pattern { reason, cells, removed }, difficulty))
}

/// The sets of digits that a cage can put in a house.
struct Share {
    cage: usize,
    places: Places,
    sets: SmallVec<[Digits; MOST_SETS]>,
}

impl Share {
    fn of(model: &Model, state: &State, index: usize, house: usize) -> Option<Self> {
        let cage = &model.cages[index];
        let table = cage.table.as_ref().filter(|_| cage.clue.is_some())?;
        let mut share =
            Self { cage: index, places: inside(model, cage, 1 << house), sets: SmallVec::new() };
        for filling in cage.live_fillings(table, state) {
            let set = share.set(filling);
            if let Err(place) = share.sets.binary_search_by_key(&set.bits(), |known| known.bits()) {
                if share.sets.len() == MOST_SETS {
                    return None;
                }
                share.sets.insert(place, set);
            }
        }
        Some(share)
    }

    fn set(&self, filling: &[Digit]) -> Digits {
        Ones(self.places).map(|place| filling[place]).collect()
    }
}

/// Two cages put different digits in a house, and those that they always use go nowhere else in it.
fn together(
    model: &Model,
    state: &State,
    house: usize,
    shares: [&Share; 2],
) -> Option<(Pattern, Difficulty)> {
    let pairs = shares[0].sets.iter().flat_map(|&a| shares[1].sets.iter().map(move |&b| [a, b]));
    let ways: SmallVec<[[Digits; 2]; MOST_WAYS + 1]> =
        pairs.filter(|[a, b]| !a.meets(*b)).take(MOST_WAYS + 1).collect();
    let certain = ways
        .iter()
        .map(|&[a, b]| a | b)
        .reduce(|a, b| a & b)
        .filter(|_| ways.len() <= MOST_WAYS)?;
    let mut removed = Removals::new();
    for (side, share) in shares.into_iter().enumerate() {
        let is_met = |set: Digits| ways.iter().any(|way| way[side] == set);
        if !share.sets.iter().all(|&set| is_met(set)) {
            removed.extend(unused(model, state, share.cage, |filling| is_met(share.set(filling))));
        }
    }
    let others = model
        .outside(shares[0].cage, house)
        .filter(|&cell| usize::from(model.sites[cell].cage) != shares[1].cage);
    removed.extend(losses(model, state, others, certain));
    (!removed.is_empty()).then(|| {
        let cages = shares.map(|share| model.printed(share.cage));
        let pattern = Pattern {
            cells: cages.iter().flat_map(|cage| cage.cells.clone()).collect(),
            reason: Reason::TwoCages {
                house: model.geometry().houses()[house],
                cages,
                ways: ways.to_vec(),
            },
            removed,
        };
        (pattern, Difficulty::new(Technique::TwoCages, Grade::Expert, 12 + 2 * ways.len()))
    })
}
