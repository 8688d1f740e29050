//! Whole houses have a known sum and a known product.
//!
//! Each cage that reaches into a band of lines adds something to its total. When that share is
//! already fixed for all but one or two cages, theirs follows.

use std::collections::BTreeSet;

use smallvec::{SmallVec, smallvec};

use crate::engine::{
    Alphabet, Cell, Digit, Digits, Grade, Measure, Ones, Op, Ops, Removals, Rules,
};
use crate::solver::cages::fillings::Domains;
use crate::solver::cages::kernel::model::{CageConstraint, Model, State};
use crate::solver::cages::kernel::table::Places;
use crate::solver::cages::kernel::untabled::add_filling;

/// The widest bands. A product that does not fit 128 bits is not used; two lines of 1 to 20 just do.
pub const MOST_LINES_SUMMED: usize = 3;
const MOST_LINES_MULTIPLIED: u32 = 2;

/// Houses that share no cell, one bit each.
pub type Band = u64;

/// Neighbouring rows, neighbouring columns, regions that touch, and single diagonals.
pub fn bands(rules: &Rules, widest: usize) -> Vec<Band> {
    let (size, geometry) = (rules.size(), &rules.houses.geometry);
    let regions = Vec::from_iter(geometry.regions());
    let beside = |cells: &Vec<Cell>| {
        let around = cells.iter().flat_map(|cell| cell.neighbours(size));
        around
            .filter_map(|cell| geometry.layout().region_at(cell))
            .fold(0, |all, region| all | 1 << (2 * size + region))
    };
    let beside: Vec<Band> = regions.iter().map(beside).collect();
    let mut groups = Vec::from_iter((2 * size..geometry.houses().len()).map(|house| 1 << house));
    let mut bands = Vec::new();
    for width in 1..=widest.min(size - 1) {
        bands.extend(&groups);
        bands.extend(
            (0..=size - width)
                .chain(size..=2 * size - width)
                .map(|first| ((1 << width) - 1) << first),
        );
        let grown = groups.iter().flat_map(|&group: &Band| {
            let next = Ones(group)
                .filter_map(|house| beside.get(house - 2 * size))
                .fold(0, |all, houses| all | houses);
            Ones(next & !group).map(move |house| group | 1 << house)
        });
        groups = Vec::from_iter(BTreeSet::from_iter(grown));
    }
    bands
}

/// The lowest grade of a step on the band. The sum of one house is an everyday step.
pub fn grade(band: Band, measure: Measure) -> Grade {
    if band.count_ones() == 1 && measure == Measure::Sum { Grade::Medium } else { Grade::Hard }
}

/// A deduction from a band's total.
pub struct BandTotal {
    pub band: Band,
    pub measure: Measure,
    pub whole: i128,
    /// The shares of the other cages.
    pub fixed: SmallVec<[i128; 16]>,
    /// What those leave for the parts.
    pub left: i128,
    pub parts: SmallVec<[Part; 2]>,
    pub removed: Vec<(Cell, Digits)>,
}

/// The cells that a cage has in the band, when their share is not fixed.
pub struct Part {
    pub cage: usize,
    pub places: Places,
    /// The shares that its fillings give, rising.
    pub shares: SmallVec<[i128; 8]>,
}

impl Measure {
    fn nothing(self) -> i128 {
        i128::from(self == Self::Product)
    }

    #[inline]
    pub fn join(self, a: i128, b: i128) -> i128 {
        match self {
            Self::Sum => a + b,
            Self::Product => a.saturating_mul(b),
        }
    }

    /// What must be joined to `part` to make `whole`.
    pub fn rest(self, whole: i128, part: i128) -> Option<i128> {
        match self {
            Self::Sum => Some(whole - part),
            Self::Product => (whole.checked_rem(part)? == 0).then(|| whole / part),
        }
    }

    #[inline]
    pub fn of(self, alphabet: &Alphabet, digits: impl Iterator<Item = Digit>) -> i128 {
        digits.fold(self.nothing(), |total, digit| self.join(total, alphabet.value(digit).into()))
    }

    #[inline]
    pub fn share(self, alphabet: &Alphabet, filling: &[Digit], inside: Places) -> i128 {
        self.of(alphabet, Ones(inside).map(|place| filling[place]))
    }
}

/// Each band with each measure that is used on it, the narrowest first.
pub fn measured_bands(model: &Model) -> impl Iterator<Item = (Band, Measure)> {
    // Products are weighed by dividing, which 0 does not allow.
    let has_products = !model.rules.forbids_repeats() && model.rules.houses.alphabet.least() > 0;
    model.bands.iter().flat_map(move |&band| {
        let is_multiplied = has_products && band.count_ones() <= MOST_LINES_MULTIPLIED;
        [(band, Measure::Sum)].into_iter().chain(is_multiplied.then_some((band, Measure::Product)))
    })
}

/// The bands and measures up to the grade that may give a step. Every cage must be narrowed to its
/// fillings.
pub fn promising<'m>(
    model: &'m Model,
    state: &State,
    up_to: Grade,
) -> impl Iterator<Item = (Band, Measure)> + use<'m> {
    let open: SmallVec<[OpenLines; 32]> =
        model.cages.iter().filter_map(|cage| OpenLines::of(model, state, cage)).collect();
    measured_bands(model)
        .filter(move |&(band, measure)| grade(band, measure) <= up_to && is_promising(&open, band))
}

/// The lines in which a cage has an open cell, and those in which it has several.
struct OpenLines {
    some: u64,
    several: u64,
}

impl OpenLines {
    fn of(model: &Model, state: &State, cage: &CageConstraint) -> Option<Self> {
        let (mut some, mut several) = (0, 0);
        for cell in model.indices(cage) {
            let lines = if state.candidates[cell].is_open() { model.sites[cell].houses } else { 0 };
            several |= some & lines;
            some |= lines;
        }
        (some != 0).then_some(Self { some, several })
    }
}

/// Rules out most bands cheaply: a cage with just one open cell inside has no fixed share.
fn is_promising(open: &[OpenLines], band: Band) -> bool {
    let (mut touched, mut unfixed) = (0, 0);
    for cage in open {
        let inside = cage.some & band;
        touched |= inside;
        unfixed += usize::from(
            (inside != 0) & (inside & inside.wrapping_sub(1) == 0) & (cage.several & band == 0),
        );
    }
    touched != 0 && unfixed <= 2
}

/// What a cage adds to the total of a band.
enum Share {
    Fixed(i128),
    /// It depends on how these places are filled.
    Open(Places),
}

impl Share {
    /// `None` if the cage has no filling, or has no table and no known share.
    #[inline]
    fn of(model: &Model, state: &State, cage: usize, band: Band, measure: Measure) -> Option<Self> {
        let (cage, alphabet) = (&model.cages[cage], &model.rules.houses.alphabet);
        let Some(table) = cage.table.as_deref() else {
            return untabled_share(model, state, cage, band, measure).map(Self::Fixed);
        };
        let (mut inside, mut open_inside, mut open_outside) = (0, 0, 0);
        for (place, cell) in model.indices(cage).enumerate() {
            let (is_inside, is_open) =
                (model.sites[cell].houses & band != 0, state.candidates[cell].is_open());
            inside |= Places::from(is_inside) << place;
            open_inside += usize::from(is_open & is_inside);
            open_outside += usize::from(is_open & !is_inside);
        }
        let mut shares = cage
            .live_fillings(table, state)
            .map(|filling| measure.share(alphabet, filling, inside));
        let share = shares.next()?;
        let is_fixed = match (open_inside, open_outside) {
            (0, _) => true,
            (1, _) => false,
            (_, ..=1) if printed_total(cage, measure).is_some() => open_outside == 0,
            _ => shares.all(|other| other == share),
        };
        Some(if is_fixed { Self::Fixed(share) } else { Self::Open(inside) })
    }
}

impl Part {
    fn of(model: &Model, state: &State, index: usize, places: Places, measure: Measure) -> Self {
        let (cage, alphabet) = (&model.cages[index], &model.rules.houses.alphabet);
        let table = cage.table.as_deref().expect("only a tabled cage has an open share");
        let mut shares: SmallVec<[i128; 8]> = SmallVec::new();
        for filling in cage.live_fillings(table, state) {
            let share = measure.share(alphabet, filling, places);
            if let Err(place) = shares.binary_search(&share) {
                shares.insert(place, share);
            }
        }
        Self { cage: index, places, shares }
    }
}

/// What the band's total removes, if all but one or two cages have a fixed share of it.
pub fn in_band(model: &Model, state: &State, band: Band, measure: Measure) -> Option<BandTotal> {
    let alphabet = &model.rules.houses.alphabet;
    let mut fixed = SmallVec::new();
    let mut open: SmallVec<[(usize, Places); 2]> = SmallVec::new();
    for cage in model.cages_in(band) {
        match Share::of(model, state, cage, band, measure)? {
            Share::Fixed(share) => fixed.push(share),
            Share::Open(_) if open.len() == 2 => return None,
            Share::Open(places) => open.push((cage, places)),
        }
    }
    if open.is_empty() {
        return None;
    }
    let of_house = measure.of(alphabet, alphabet.digits().into_iter());
    let whole = Ones(band).fold(measure.nothing(), |whole, _| measure.join(whole, of_house));
    let taken = fixed.iter().fold(measure.nothing(), |all, &share| measure.join(all, share));
    let left = measure.rest(whole, taken).filter(|_| whole < i128::MAX)?;
    let parts = open.iter().map(|&(cage, places)| Part::of(model, state, cage, places, measure));
    let (parts, removed) = (parts.collect(), Vec::new());
    let mut total = BandTotal { band, measure, whole, fixed, left, parts, removed };
    for (which, &(cage, inside)) in open.iter().enumerate() {
        let possible = total.possible_shares(which);
        if possible.len() == total.parts[which].shares.len() {
            continue;
        }
        let fits = |filling: &[Digit]| possible.contains(&measure.share(alphabet, filling, inside));
        total.removed.extend(unused(model, state, cage, fits));
    }
    (!total.removed.is_empty()).then_some(total)
}

/// The cage's cells that lie in the band.
pub fn inside(model: &Model, cage: &CageConstraint, band: Band) -> Places {
    let cells = model.indices(cage).enumerate();
    cells.fold(0, |all, (place, cell)| {
        all | Places::from(model.sites[cell].houses & band != 0) << place
    })
}

/// The candidates of a tabled cage that no filling with the property uses.
pub fn unused(
    model: &Model,
    state: &State,
    cage: usize,
    keeps: impl Fn(&[Digit]) -> bool,
) -> Removals {
    let cage = &model.cages[cage];
    let mut used: Domains = smallvec![Digits::NONE; model.members(cage).len()];
    if let Some(table) = &cage.table {
        for filling in cage.live_fillings(table, state).filter(|filling| keeps(filling)) {
            add_filling(&mut used, filling);
        }
    }
    model.removals(model.indices(cage), used, &state.candidates)
}

impl BandTotal {
    /// The shares of one part that the other can make up to what is left.
    pub fn possible_shares(&self, which: usize) -> SmallVec<[i128; 8]> {
        let nothing = [self.measure.nothing()];
        let others = self.parts.get(1 - which).map_or(&nothing[..], |other| &other.shares);
        let is_made_up = |&share: &i128| {
            others.iter().any(|&other| self.measure.join(share, other) == self.left)
        };
        self.parts[which].shares.iter().copied().filter(is_made_up).collect()
    }
}

pub fn printed_total(cage: &CageConstraint, measure: Measure) -> Option<i128> {
    let ops: &[Op] =
        if measure == Measure::Sum { &[Op::Add, Op::DistinctSum] } else { &[Op::Multiply] };
    cage.clue
        .filter(|clue| ops.iter().any(|&op| clue.possible_ops == Ops::only(op)))
        .map(|clue| clue.target)
}

/// An untabled cage's share is known once its cells on one side of the band's edge are settled.
pub fn untabled_share(
    model: &Model,
    state: &State,
    cage: &CageConstraint,
    band: Band,
    measure: Measure,
) -> Option<i128> {
    let settled = |inside: bool| {
        let mut total = measure.nothing();
        for cell in
            model.indices(cage).filter(|&cell| (model.sites[cell].houses & band != 0) == inside)
        {
            let digit = state.candidates[cell].single()?;
            total = measure.join(total, model.rules.houses.alphabet.value(digit).into());
        }
        Some(total)
    };
    settled(true).or_else(|| measure.rest(printed_total(cage, measure)?, settled(false)?))
}
