//! The reader's own arithmetic, for the reasons that go by the totals of houses.

use std::collections::BTreeSet;

use super::{Reader, Test};
use crate::engine::*;

/// Each with what it adds.
type Ways = Vec<(Partial, i128)>;

impl Reader<'_> {
    fn total(&self, way: &Partial, cells: &[Cell]) -> i128 {
        let digits = cells.iter().filter_map(|&cell| way[cell]);
        digits.map(|digit| i128::from(self.puzzle.houses().alphabet.value(digit))).sum()
    }

    fn whole(&self, houses: &[House]) -> i128 {
        let numbers = self.puzzle.houses().alphabet.numbers().iter();
        numbers.map(|&number| i128::from(number)).sum::<i128>() * houses.len() as i128
    }

    /// What each cage can add to the houses.
    fn shares(&self, houses: &[House], measure: Measure) -> Vec<(Vec<Cell>, Ways)> {
        let (band, alphabet) = (self.cells(houses), &self.puzzle.houses().alphabet);
        let share = |way: Partial| {
            let inside =
                band.iter().filter_map(|&cell| way[cell]).map(|it| i128::from(alphabet.value(it)));
            let total = if measure == Measure::Sum { inside.sum() } else { inside.product() };
            (way, total)
        };
        let uncaged =
            band.iter().filter(|&&it| self.puzzle.cage_at(it).is_none()).map(|&it| vec![it]);
        let cages = self.puzzle.pattern().into_iter().chain(uncaged);
        let cages = cages.filter(|cage| cage.iter().any(|it| band.contains(it)));
        cages
            .map(|cage| (cage.clone(), self.ways(&cage).into_iter().map(share).collect()))
            .collect()
    }

    /// Works the sum out again from the printed clues, and from a split that has been told.
    pub(super) fn check_sum(&self, sum: &KnownSum) {
        let is_a_sum = |cage: &&Cage| {
            cage.cells.len() == 1
                || matches!(cage.printed_op(), Some(Op::Add))
                || self
                    .puzzle
                    .rules
                    .ops_for(cage.cells.len())
                    .iter()
                    .all(|op| matches!(op, Op::Add | Op::DistinctSum))
        };
        let cages = self.puzzle.cages().iter().filter(is_a_sum);
        let mut units =
            Vec::from_iter(cages.filter_map(|cage| Some((cage.cells.to_vec(), cage.target?))));
        if let Some(split) = &sum.split {
            assert!(self.splits.contains(split));
            units.retain(|unit| unit.0 != split.cage.cells);
            units.extend([(split.piece.cells.clone(), split.piece.total), split.rest.clone()]);
        }
        let band = BTreeSet::from_iter(self.cells(&sum.houses));
        let mut taken = band.clone();
        for &cell in &sum.cells {
            assert!(if sum.are_outies { taken.insert(cell) } else { taken.remove(&cell) });
        }
        units.retain(|unit| unit.0.iter().all(|cell| taken.contains(cell)));
        assert_eq!(units.iter().map(|unit| unit.0.len()).sum::<usize>(), taken.len());
        let printed: i128 = units.iter().map(|unit| unit.1).sum();
        assert_eq!((sum.whole, sum.sums.iter().sum()), (self.whole(&sum.houses), printed));
        assert_eq!(
            sum.total,
            if sum.are_outies { printed - sum.whole } else { sum.whole - printed }
        );
    }

    pub(super) fn ways_of_sum(
        &self,
        SumAsCage { sum, is_recalled, open, sets }: &SumAsCage,
    ) -> Vec<Partial> {
        assert!(!is_recalled || self.sums.contains(sum));
        self.check_sum(sum);
        let mut ways = self.ways(&sum.cells);
        ways.retain(|way| self.total(way, &sum.cells) == sum.total);
        for way in &ways {
            let mut set = Filling::from_iter(open.0.iter().filter_map(|&cell| way[cell]));
            set.sort_unstable();
            assert!(sets.contains(&set) && self.total(way, &open.0) == open.1);
        }
        ways
    }

    pub(super) fn by_extremes(
        &self,
        house: House,
        whole: i128,
        bound: Bound,
        others: &[i128],
        cage: &Clue,
    ) -> Test<'_> {
        let (own, rest): (Vec<_>, Vec<_>) =
            self.shares(&[house], Measure::Sum).into_iter().partition(|it| it.0 == cage.cells);
        let sign = if bound == Bound::Least { 1 } else { -1 };
        let extremes =
            rest.iter().map(|(_, ways)| ways.iter().map(|way| sign * way.1).min().unwrap());
        let stated: i128 = others.iter().sum();
        assert!(whole == self.whole(&[house]) && extremes.sum::<i128>() >= sign * stated);
        let fits = own[0].1.iter().filter(|way| sign * way.1 <= sign * (whole - stated));
        self.in_none(fits.map(|way| way.0.clone()).collect())
    }

    pub(super) fn by_total(
        &self,
        houses: &[House],
        measure: Measure,
        left: i128,
        mut shares: Shares,
    ) -> Test<'_> {
        let is_part = |cage: &[Cell]| shares.parts.iter().any(|it| it.0.cells == cage);
        let (parts, fixed): (Vec<_>, Vec<_>) =
            self.shares(houses, measure).into_iter().partition(|it| is_part(&it.0));
        let totals = |ways: &[(Partial, i128)]| BTreeSet::from_iter(ways.iter().map(|it| it.1));
        let mut fixed = Vec::from_iter(fixed.iter().flat_map(|it| totals(&it.1)));
        fixed.sort_unstable();
        shares.fixed.sort_unstable();
        assert_eq!(fixed, shares.fixed);
        let tests = Vec::from_iter((0..parts.len()).map(|part| {
            let nothing = [i128::from(measure == Measure::Product)].into();
            let others = parts.get(1 - part).map_or(nothing, |it| totals(&it.1));
            let fits = |it: &&(Partial, i128)| {
                others.iter().any(|&other| measure.join(it.1, other) == left)
            };
            self.in_none(parts[part].1.iter().filter(fits).map(|it| it.0.clone()).collect())
        }));
        Box::new(move |cell, digit| tests.iter().any(|test| test(cell, digit)))
    }

    pub(super) fn by_parity(
        &self,
        houses: &[House],
        whole: i128,
        odd: &[Clue],
        cell: Cell,
    ) -> Test<'_> {
        let (open, known): (Vec<_>, Vec<_>) =
            self.shares(houses, Measure::Sum).into_iter().partition(|it| it.0.contains(&cell));
        for (cage, ways) in known {
            assert!(ways.iter().all(|it| (it.1 % 2 != 0) == odd.iter().any(|it| it.cells == cage)));
        }
        let fits = open[0].1.iter().filter(|it| (whole - it.1 - odd.len() as i128) % 2 == 0);
        self.in_none(fits.map(|it| it.0.clone()).collect())
    }
}
