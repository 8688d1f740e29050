//! Innies and outies: take the printed sums from some houses, and the cells that are left in them, or
//! that stick out of them, have a known sum. A few such cells are then a cage of their own.
//!
//! They follow from the clues alone, so the order of the steps has no say in which there are.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::totals::{Band, printed_total};
use crate::engine::{BitSet, KnownSum, MAX_CAGED_SIZE, Measure, Ones, Split};
use crate::solver::cages::kernel::Model;

/// Nobody keeps the sum of more cells than this, some of which may be settled.
const MOST_CELLS: usize = 6;

type CellSet = BitSet<{ MAX_CAGED_SIZE.pow(2).div_ceil(64) }>;

/// A cage with a printed sum, or a piece of one.
#[derive(Clone, Copy)]
struct Summed {
    cage: usize,
    cells: CellSet,
    total: i128,
}

#[derive(Clone)]
pub struct Innies {
    pub cells: CellSet,
    pub total: i128,
    pub band: Band,
    are_outies: bool,
    /// A piece of a cage that has been taken from them, and the innies or outies that split it off.
    split: Option<(Summed, Rc<Self>)>,
}

fn summed_cages(model: &Model) -> Vec<Summed> {
    let summed = |(index, cage)| {
        Some(Summed {
            cage: index,
            cells: model.indices(cage).collect(),
            total: printed_total(cage, Measure::Sum)?,
        })
    };
    model.cages.iter().enumerate().filter_map(summed).collect()
}

fn cells_of(model: &Model, band: Band) -> CellSet {
    Ones(band).flat_map(|house| model.house(house)).collect()
}

impl Innies {
    /// Each set of cells once, by its plainest argument. With `widest` 1, no cage is split.
    pub fn all(model: &Model, widest: u32) -> Vec<Self> {
        let cages = summed_cages(model);
        let bands = model.bands.iter().take_while(|band| band.count_ones() <= widest);
        let plain =
            Vec::from_iter(bands.flat_map(|&band| Self::of_band(model, &cages, band)).flatten());
        let mut seen = FxHashSet::from_iter(cages.iter().map(|cage| cage.cells));
        let mut is_new =
            |it: &Self| (1..=MOST_CELLS).contains(&it.cells.len()) && seen.insert(it.cells);
        let mut all = Vec::from_iter(plain.iter().filter(|it| is_new(it)).cloned());
        for splitter in all.clone().into_iter().filter(|_| widest > 1).map(Rc::new) {
            let Some(cage) = cages.iter().find(|cage| (splitter.cells - cage.cells).is_empty())
            else {
                continue;
            };
            let own = Summed { cells: splitter.cells, total: splitter.total, ..*cage };
            let rest =
                Summed { cells: cage.cells - own.cells, total: cage.total - own.total, ..*cage };
            for piece in [own, rest] {
                let around = plain.iter().filter(|it| (piece.cells - it.cells).is_empty());
                let smaller = around.map(|it| Self {
                    cells: it.cells - piece.cells,
                    total: it.total - piece.total,
                    split: Some((piece, Rc::clone(&splitter))),
                    ..*it
                });
                all.extend(smaller.filter(&mut is_new));
            }
        }
        all
    }

    /// Its innies, and its outies if printed sums cover it.
    fn of_band(model: &Model, cages: &[Summed], band: Band) -> [Option<Self>; 2] {
        let mut touching =
            cages.iter().filter(|cage| model.cages[cage.cage].houses & band != 0).peekable();
        if touching.peek().is_none() {
            return [None, None];
        }
        let (cells, whole) = (cells_of(model, band), model.band_sum(band));
        let mut innies = Self { cells, total: whole, band, are_outies: false, split: None };
        let (mut covered, mut covering) = (CellSet::NONE, 0);
        for cage in touching {
            (covered, covering) = (covered | cage.cells, covering + cage.total);
            if (cage.cells - cells).is_empty() {
                (innies.cells, innies.total) =
                    (innies.cells - cage.cells, innies.total - cage.total);
            }
        }
        let outies = Self {
            cells: covered - cells,
            total: covering - whole,
            band,
            are_outies: true,
            split: None,
        };
        [(innies.cells != cells).then_some(innies), (cells - covered).is_empty().then_some(outies)]
    }

    /// Whether one house gives it, with no cage split.
    pub fn is_plain(&self) -> bool {
        self.band.count_ones() == 1 && self.split.is_none()
    }

    /// How much there is to add up.
    pub fn effort(&self) -> usize {
        4 * self.band.count_ones() as usize
            + self.split.as_ref().map_or(0, |(_, it)| 8 + it.effort())
    }

    pub fn told(&self, model: &Model) -> KnownSum {
        let (geometry, band) = (model.geometry(), cells_of(model, self.band));
        let mut cages = summed_cages(model);
        let split = self.split.as_ref().map(|(piece, splitter)| {
            let place =
                cages.iter().position(|cage| cage.cage == piece.cage).expect("it has a sum");
            let cage = cages[place];
            let other =
                Summed { cells: cage.cells - piece.cells, total: cage.total - piece.total, ..cage };
            cages.splice(place..=place, [*piece, other]);
            let rest = (geometry.cells(cage.cells - splitter.cells), cage.total - splitter.total);
            Box::new(Split { cage: model.printed(cage.cage), piece: splitter.told(model), rest })
        });
        let allowed = if self.are_outies { band | self.cells } else { band - self.cells };
        let counts = |cage: &&Summed| (cage.cells - allowed).is_empty() && cage.cells.meets(band);
        KnownSum {
            houses: model.band_houses(self.band),
            whole: model.band_sum(self.band),
            sums: cages.iter().filter(counts).map(|cage| cage.total).collect(),
            are_outies: self.are_outies,
            cells: geometry.cells(self.cells),
            total: self.total,
            split,
        }
    }
}
