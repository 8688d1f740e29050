//! The reasons that go by houses alone.

use super::Explainer;
use crate::engine::{Cell, Digit, Digits, Holder, House};
use crate::text::Sentence;
use crate::text::language::tell;

impl Explainer<'_> {
    pub(super) fn used_up(self, house: House, digits: Digits) -> Sentence {
        let digits = self.all_of(digits, "both-blocks");
        tell!(self.language, "reason-used-up", house = self.house(house), digits)
    }

    pub(super) fn blocked(self, by: &[Cell], house: House, digit: Digit) -> Sentence {
        let (count, cells) = (by.len(), self.each_cell(by));
        let (house, digit) = (self.house(house), self.symbol(digit));
        tell!(self.language, "reason-blocked", count, cells, digit, house)
    }

    pub(super) fn subset(
        self,
        id: &str,
        house: House,
        cells: &[Cell],
        digits: Digits,
        blocks: usize,
    ) -> Sentence {
        let digits = self.all_of(digits, if blocks == 2 { "both-blocks" } else { "second-block" });
        let (house, cells) = (self.house(house), self.each_cell(cells));
        tell!(self.language, id, house, cells, digits)
    }

    pub(super) fn confined(self, digit: Digit, houses: [House; 2], cells: &[Cell]) -> Sentence {
        let [house, other] = houses.map(|house| self.house(house));
        let (digit, cells) = (self.symbol(digit), self.any_cell(cells));
        tell!(self.language, "reason-confined", digit, house, other, cells)
    }

    pub(super) fn needs(self, holder: &Holder, digit: Digit, cells: &[Cell]) -> Sentence {
        let (id, holder) = match holder {
            Holder::House(house) => ("reason-needs", self.house(*house)),
            Holder::Clue(clue) => ("reason-needs", self.clue(clue)),
            Holder::Cage(fillings) => ("reason-each-way-needs", self.sets_or_count(fillings)),
            Holder::Sum(sum) => ("reason-each-way-needs", self.sum_as_cage(sum)),
        };
        let (digit, cells) = (self.symbol(digit), self.any_cell(cells));
        tell!(self.language, id, holder, digit, cells)
    }

    pub(super) fn leftovers(
        self,
        lines: &[House],
        regions: &[House],
        sides: &[Vec<Cell>; 2],
    ) -> Sentence {
        let [inside, outside] = sides.each_ref().map(|side| self.each_cell(side));
        let (lines, regions) = (self.houses(lines), self.houses(regions));
        tell!(self.language, "reason-leftovers", lines, regions, inside, outside)
    }

    pub(super) fn fish(self, digit: Digit, base: &[House], cover: &[House]) -> Sentence {
        let (base, cover) = (self.houses(base), self.houses(cover));
        tell!(self.language, "reason-fish", digit = self.symbol(digit), base, cover)
    }

    pub(super) fn kite(self, digit: Digit, houses: [House; 2], cells: [Cell; 4]) -> Sentence {
        let [first, second] = houses.map(|house| self.house(house));
        let ([a, b, c, d], digit) = (cells.map(|cell| self.cell(cell)), self.symbol(digit));
        tell!(self.language, "reason-kite", digit, first, second, a, b, c, d)
    }

    pub(super) fn wing(self, cells: [Cell; 3], digits: [Digit; 3]) -> Sentence {
        let [pivot, left, right] = cells.map(|cell| self.cell(cell));
        let [x, y, z] = digits.map(|digit| self.symbol(digit));
        tell!(self.language, "reason-wing", pivot, left, right, x, y, z)
    }
}
