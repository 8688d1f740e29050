//! The reasons that go by the sum or the product of whole houses.

use super::Explainer;
use crate::engine::{Bound, Cell, Clue, House, KnownSum, Measure, Op, Shares, Split, SumAsCage};
use crate::text::Sentence;
use crate::text::arithmetic::{prime_factors, terms};
use crate::text::language::tell;

/// "3+4 = 7", or a lone number.
fn added(numbers: &[i128]) -> String {
    match numbers {
        [] | [_] => numbers.iter().sum::<i128>().to_string(),
        _ => format!("{} = {}", terms(numbers.iter().copied(), "+"), numbers.iter().sum::<i128>()),
    }
}

impl Explainer<'_> {
    /// "r1c1+r1c2".
    fn plus(self, cells: &[Cell]) -> Sentence {
        Sentence::joined(self.cells(cells), "+")
    }

    /// Some cells of a cage, with the sign between them.
    fn part(self, (cage, cells): &(Clue, Vec<Cell>), sign: &str) -> Sentence {
        let named = Sentence::joined(self.cells(cells), sign);
        // A cell that is in no cage stands as a cage with no target.
        if cage.cells.len() == 1 {
            return named;
        }
        tell!(self.language, "part-of-cage", cells = named, cage = self.clue(cage))
    }

    fn possible_as(self, total: Sentence, ways: Vec<String>) -> Sentence {
        if (1..=self.most_listed).contains(&ways.len()) {
            tell!(self.language, "reason-splits", total, splits = self.language.or(ways))
        } else {
            tell!(self.language, "reason-many-splits", total, count = ways.len())
        }
    }

    pub(super) fn total(
        self,
        houses: &[House],
        measure: Measure,
        [whole, left]: [i128; 2],
        Shares { fixed, parts, splits }: &Shares,
    ) -> Sentence {
        let (language, is_sum) = (self.language, measure == Measure::Sum);
        let sign = self.notation.sign(if is_sum { Op::Add } else { Op::Multiply });
        let fixed = Vec::from_iter(fixed.iter().copied().filter(|&share| is_sum || share != 1));
        let (id, whole, taken) = match (is_sum, terms(fixed.iter().copied(), sign)) {
            (_, none) if fixed.is_empty() => ("reason-total-alone", String::new(), none),
            (true, one) if fixed.len() == 1 => ("reason-sum", whole.to_string(), one),
            (true, sum) => ("reason-sum", whole.to_string(), format!("{sum} = {}", whole - left)),
            (false, product) => {
                let [whole, taken] =
                    [whole, whole / left].map(|product| prime_factors(product, self.notation));
                (
                    "reason-product",
                    whole,
                    if taken == product { taken } else { format!("{product} = {taken}") },
                )
            }
        };
        let (houses, named) =
            (self.houses(houses), language.and(parts.iter().map(|part| self.part(part, sign))));
        let total = tell!(
            language,
            id,
            houses,
            whole,
            fixed = taken,
            left = left.to_string(),
            parts = named
        );
        match parts.len() {
            1 => total,
            _ => self.possible_as(total, splits.iter().map(|&split| terms(split, sign)).collect()),
        }
    }

    fn known_sum(self, id: Option<&str>, sum: &KnownSum) -> Sentence {
        let id = id.unwrap_or(if sum.are_outies { "sum-of-outies" } else { "sum-of-innies" });
        let (houses, cells, sums) =
            (self.houses(&sum.houses), self.plus(&sum.cells), added(&sum.sums));
        let [whole, total] = [sum.whole, sum.total].map(|number| number.to_string());
        tell!(self.language, id, houses, whole, sums, total, cells)
    }

    pub(super) fn sum_as_cage(
        self,
        SumAsCage { sum, is_recalled, open: (open, left), sets }: &SumAsCage,
    ) -> Sentence {
        let mut told = self.known_sum(is_recalled.then_some("sum-recalled"), sum);
        if open.len() == 1 {
            return told;
        } else if open.len() < sum.cells.len() {
            let (total, cells) = (left.to_string(), self.plus(open));
            told = tell!(self.language, "sum-of-open-cells", sum = told, total, cells);
        }
        self.possible_as(
            told,
            sets.iter().map(|set| terms(self.values(set.clone()), "+")).collect(),
        )
    }

    pub(super) fn split(self, Split { cage, piece, rest: (cells, total) }: &Split) -> Sentence {
        let (sum, cage, cells) = (self.known_sum(None, piece), self.clue(cage), self.plus(cells));
        tell!(self.language, "reason-split", sum, cage, total = total.to_string(), cells)
    }

    pub(super) fn extremes(
        self,
        house: House,
        whole: i128,
        bound: Bound,
        others: &[i128],
        part: &(Clue, Vec<Cell>),
    ) -> Sentence {
        let id = if bound == Bound::Least { "reason-others-least" } else { "reason-others-most" };
        let [left, whole] = [whole - others.iter().sum::<i128>(), whole].map(|it| it.to_string());
        let (house, part) = (self.house(house), self.part(part, "+"));
        tell!(self.language, id, house, whole, others = added(others), left, part)
    }

    pub(super) fn parity(
        self,
        houses: &[House],
        whole: i128,
        odd: &[Clue],
        cells: &[Cell],
    ) -> Sentence {
        let parity = if (whole % 2 != 0) ^ (odd.len() % 2 == 1) { "odd" } else { "even" };
        let named = if odd.len() <= self.most_listed.max(1) {
            self.language.and(odd.iter().map(|cage| self.clue(cage)))
        } else {
            let anchors = Vec::from_iter(odd.iter().map(|cage| cage.cells[0]));
            tell!(self.language, "cages-at", cells = self.each_cell(&anchors))
        };
        let (houses, whole, cells) = (self.houses(houses), whole.to_string(), self.plus(cells));
        tell!(
            self.language,
            "reason-parity",
            houses,
            whole,
            count = odd.len(),
            odd = named,
            cells,
            parity
        )
    }
}
