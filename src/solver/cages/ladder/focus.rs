//! Where a person looks on a board with cages, and what follows there. Cages, houses and innies are by
//! index.

use std::cell::OnceCell;

use super::innies::Innies;
use super::steps::{Deduction, Source, losses};
use super::sum_cage::SumCage;
use super::totals::{self, Band};
use super::{arguments, extremes, weighing};
use crate::engine::{
    Difficulty, Digit, Digits, Focus, Grade, Measure, Ones, PatternFocus, Patterns, Technique,
};
use crate::solver::cages::kernel::table::Places;
use crate::solver::cages::kernel::{Kernel, Model, State};

#[derive(Clone, Copy, Debug)]
pub enum CageFocus {
    Sets(usize),
    Fillings(usize),
    Pattern(PatternFocus),
    /// The cage's cells in one house.
    Segment(usize, Places),
    Needs(usize),
    Holds {
        cage: usize,
        house: usize,
    },
    Total(Band, Measure),
    Innies(usize),
    InniesNeed(usize),
    Extremes(usize),
    Parity(Band),
    TwoCages(usize),
}

/// What the wider steps need to know of a board's clues. Most boards are solved, or given up, with
/// little of it.
#[derive(Default)]
pub struct Survey {
    patterns: OnceCell<Patterns>,
    /// The innies of single houses. `all_innies` starts with the same ones, so an index serves both.
    plain_innies: OnceCell<Vec<Innies>>,
    all_innies: OnceCell<Vec<Innies>>,
}

/// A board in some state.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub kernel: &'a Kernel,
    pub survey: &'a Survey,
    /// The fillings of every cage are sifted.
    pub state: &'a State,
}

impl CageFocus {
    pub fn technique(self) -> Technique {
        match self {
            Self::Sets(_) | Self::Fillings(_) => Technique::Cage,
            Self::Pattern(focus) => focus.technique(),
            Self::Segment(..) | Self::Needs(_) => Technique::Must,
            Self::Holds { .. } => Technique::Holds,
            Self::Total(..) => Technique::Totals,
            Self::Innies(_) | Self::InniesNeed(_) => Technique::Innies,
            Self::Extremes(_) => Technique::Extremes,
            Self::Parity(_) => Technique::Parity,
            Self::TwoCages(_) => Technique::TwoCages,
        }
    }
}

impl<'a> View<'a> {
    pub fn model(self) -> &'a Model {
        &self.kernel.model
    }

    pub fn patterns(self) -> &'a Patterns {
        self.survey.patterns.get_or_init(|| {
            let clues = self.kernel.queue.as_ref().map(|queue| &queue.steps);
            Patterns::new(&self.model().rules.houses.geometry, self.model().peers(), clues)
        })
    }

    fn plain_innies(self) -> &'a [Innies] {
        self.survey.plain_innies.get_or_init(|| Innies::all(self.model(), 1))
    }

    fn all_innies(self) -> &'a [Innies] {
        self.survey.all_innies.get_or_init(|| Innies::all(self.model(), u32::MAX))
    }

    fn innies(self, index: usize) -> &'a Innies {
        self.plain_innies().get(index).unwrap_or_else(|| &self.all_innies()[index])
    }

    pub fn sum_cage(self, index: usize) -> Option<SumCage<'a>> {
        SumCage::of(
            self.innies(index),
            self.model(),
            &self.patterns().peers,
            &self.state.candidates,
        )
    }

    /// The foci that can give a medium step. Every cage must be narrowed to its fillings.
    pub fn medium_foci(self) -> impl Iterator<Item = CageFocus> {
        let innies = later(move || (0..self.plain_innies().len()).map(CageFocus::Innies));
        self.patterns()
            .subsets()
            .map(CageFocus::Pattern)
            .chain(self.totals(Grade::Medium))
            .chain(innies)
    }

    /// The same for a hard step, but for the segments, which the kernel sees to.
    pub fn hard_foci(self) -> impl Iterator<Item = CageFocus> {
        let patterns = later(move || self.patterns().hard_ones().map(CageFocus::Pattern));
        self.totals(Grade::Hard).chain(self.other_hard_foci()).chain(patterns)
    }

    fn totals(self, grade: Grade) -> impl Iterator<Item = CageFocus> {
        later(move || totals::promising(self.model(), self.state, grade))
            .map(|(band, measure)| CageFocus::Total(band, measure))
    }

    fn other_hard_foci(self) -> impl Iterator<Item = CageFocus> {
        let (model, cages) = (self.model(), self.tabled_cages());
        let holds = cages.clone().flat_map(move |cage| {
            let has_several = move |&house: &usize| {
                totals::inside(model, &model.cages[cage], 1 << house).count_ones() > 1
            };
            Ones(model.cages[cage].houses)
                .filter(has_several)
                .map(move |house| CageFocus::Holds { cage, house })
        });
        let innies = later(move || 0..self.all_innies().len())
            .flat_map(|it| [CageFocus::Innies(it), CageFocus::InniesNeed(it)]);
        let houses = 0..model.geometry().houses().len();
        holds
            .chain(cages.map(CageFocus::Needs))
            .chain(innies)
            .chain(houses.map(CageFocus::Extremes))
    }

    /// The cages with a table, and with two cells or more.
    fn tabled_cages(self) -> impl Iterator<Item = usize> + Clone {
        let model = self.model();
        (0..model.cages.len()).filter(move |&it| {
            model.cages[it].table.is_some() && model.members(&model.cages[it]).len() > 1
        })
    }

    pub fn segments(self) -> impl Iterator<Item = CageFocus> {
        self.tabled_cages().flat_map(move |cage| {
            let segments = self.model().cages[cage].table.iter().flat_map(|table| &table.segments);
            segments.map(move |&segment| CageFocus::Segment(cage, segment))
        })
    }

    /// Every focus that is no `SharedFocus`, whatever the state.
    pub fn own_foci(self) -> impl Iterator<Item = CageFocus> {
        let model = self.model();
        let clued = (0..model.cages.len()).filter(|&cage| model.cages[cage].clue.is_some());
        clued
            .flat_map(|cage| [CageFocus::Sets(cage), CageFocus::Fillings(cage)])
            .chain(self.segments())
            .chain(self.other_hard_foci())
            .chain(
                totals::measured_bands(model)
                    .map(|(band, measure)| CageFocus::Total(band, measure)),
            )
            .chain(model.bands.iter().copied().map(CageFocus::Parity))
            .chain((0..model.geometry().houses().len()).map(CageFocus::TwoCages))
    }

    pub fn describe(self, focus: CageFocus) -> Focus {
        let model = self.model();
        let of_cage = |cage: usize| model.indices(&model.cages[cage]);
        let touching = |band: Band| model.cages_in(band).flat_map(of_cage).collect();
        let (grade, cells) = match focus {
            CageFocus::Pattern(focus) => return self.patterns().describe(focus),
            CageFocus::Sets(cage) | CageFocus::Fillings(cage) => {
                (Grade::Easy, of_cage(cage).collect())
            }
            CageFocus::Segment(cage, _) | CageFocus::Needs(cage) => {
                (Grade::Hard, of_cage(cage).collect())
            }
            CageFocus::Holds { cage, house } => {
                (Grade::Hard, of_cage(cage).chain(model.house(house)).collect())
            }
            CageFocus::Total(band, measure) => (totals::grade(band, measure), touching(band)),
            CageFocus::Innies(index) if self.innies(index).is_plain() => {
                (Grade::Medium, self.innies(index).cells.collect())
            }
            CageFocus::Innies(index) | CageFocus::InniesNeed(index) => {
                (Grade::Hard, self.innies(index).cells.collect())
            }
            CageFocus::Extremes(house) => (Grade::Hard, touching(1 << house)),
            CageFocus::Parity(band) => (Grade::Expert, touching(band)),
            CageFocus::TwoCages(house) => (Grade::Expert, touching(1 << house)),
        };
        Focus { grade, cells, digits: Digits::ANY }
    }

    pub fn find(self, focus: CageFocus) -> Option<Deduction> {
        let (model, state) = (self.model(), self.state);
        match focus {
            CageFocus::Sets(cage) => weighing::by_sets(model, state, cage),
            CageFocus::Fillings(cage) => weighing::by_fillings(model, state, cage).0,
            CageFocus::Pattern(focus) => {
                self.patterns().find(focus, &state.candidates).map(Deduction::from)
            }
            CageFocus::Segment(cage, segment) => self.segment(cage, segment),
            CageFocus::Needs(cage) => self.needs(cage),
            CageFocus::Holds { cage, house } => self.holds(cage, house),
            CageFocus::Total(band, measure) => self.total(band, measure),
            CageFocus::Innies(index) => {
                let cage = self.sum_cage(index)?;
                Deduction::new(Source::Innies(index), cage.difficulty(), cage.unused())
            }
            CageFocus::InniesNeed(index) => self.innies_need(index),
            CageFocus::Extremes(house) => extremes::find(model, state, house).map(Deduction::from),
            CageFocus::Parity(band) => arguments::parity(model, state, band).map(Deduction::from),
            CageFocus::TwoCages(house) => {
                arguments::two_cages(model, state, house).map(Deduction::from)
            }
        }
    }

    /// A hard step that weighs the fillings of the cage.
    fn hard(self, technique: Technique, cage: usize) -> Difficulty {
        Difficulty::new(technique, Grade::Hard, self.fillings_left(cage))
    }

    fn fillings_left(self, cage: usize) -> usize {
        let cage = &self.model().cages[cage];
        cage.table.as_ref().map_or(0, |table| cage.fillings_left(table, self.state))
    }

    fn segment(self, index: usize, segment: Places) -> Option<Deduction> {
        let (model, cage) = (self.model(), &self.model().cages[index]);
        let (house, digits) = model.must(cage, cage.table.as_ref()?, self.state, segment)?;
        let removed = losses(model, self.state, model.outside(index, house), digits);
        Deduction::new(
            Source::Must { cage: index, segment, house, digits },
            self.hard(Technique::Must, index),
            removed,
        )
    }

    /// A digit that every filling has leaves the cells that see all its places.
    fn needs(self, index: usize) -> Option<Deduction> {
        let (model, cage) = (self.model(), &self.model().cages[index]);
        let (table, candidates) = (cage.table.as_ref()?, &self.state.candidates);
        let mut needed =
            Digits::union(model.indices(cage).map(|it| candidates[it]).filter(|it| it.is_open()));
        for filling in cage.live_fillings(table, self.state) {
            needed &= filling.iter().copied().collect();
            if needed.is_empty() {
                return None;
            }
        }
        needed.into_iter().find_map(|digit| {
            let (cells, removed) =
                self.patterns().seen_by_all(model.indices(cage), digit, candidates)?;
            Deduction::new(
                Source::Needs { cage: index, digit, cells },
                self.hard(Technique::Must, index),
                removed,
            )
        })
    }

    /// The digits that the house has only in the cage leave it the fillings that put them there.
    fn holds(self, cage: usize, house: usize) -> Option<Deduction> {
        let (model, candidates) = (self.model(), &self.state.candidates);
        let elsewhere = Digits::union(model.outside(cage, house).map(|cell| candidates[cell]));
        let settled = Digits::union(
            model.house(house).map(|cell| candidates[cell]).filter(|it| !it.is_open()),
        );
        let digits = Digits::up_to(model.size) - elsewhere - settled;
        if digits.is_empty() {
            return None;
        }
        let places = totals::inside(model, &model.cages[cage], 1 << house);
        let removed =
            totals::unused(model, self.state, cage, |filling| has_all(filling, places, digits));
        Deduction::new(
            Source::Holds { cage, house, digits },
            self.hard(Technique::Holds, cage),
            removed,
        )
    }

    fn total(self, band: Band, measure: Measure) -> Option<Deduction> {
        let total = totals::in_band(self.model(), self.state, band, measure)?;
        // Adding up the rest of the band is part of the work, and so is finding each part's shares.
        let weighed = |part: &totals::Part| part.shares.len() + self.fillings_left(part.cage) / 4;
        let shares = total.parts.iter().map(weighed).sum::<usize>();
        let lines = band.count_ones() as usize * if measure == Measure::Sum { 4 } else { 16 };
        // Sharing what is left between two cages is more than a subtraction.
        let grade = if total.parts.len() == 1 { totals::grade(band, measure) } else { Grade::Hard };
        let difficulty = Difficulty::new(Technique::Totals, grade, lines + shares);
        let removed = total.removed.clone();
        Deduction::new(Source::Total(Box::new(total)), difficulty, removed)
    }

    fn innies_need(self, index: usize) -> Option<Deduction> {
        let cage = self.sum_cage(index)?;
        cage.needed().find_map(|digit| {
            let (cells, removed) = self.patterns().seen_by_all(
                cage.open.iter().copied(),
                digit,
                &self.state.candidates,
            )?;
            let difficulty = Difficulty { grade: Grade::Hard, ..cage.difficulty() };
            Deduction::new(Source::InniesNeed { index, digit, cells }, difficulty, removed)
        })
    }
}

/// Whether the filling has every one of the digits in these places.
pub fn has_all(filling: &[Digit], places: Places, digits: Digits) -> bool {
    (digits - Ones(places).map(|place| filling[place]).collect()).is_empty()
}

/// The items, which are not worked out until the first is wanted.
fn later<I: Iterator>(items: impl FnOnce() -> I) -> impl Iterator<Item = I::Item> {
    std::iter::once_with(items).flatten()
}
