//! The reasons that weigh the fillings of cages.

use super::Explainer;
use crate::engine::{CageFillings, Cell, Clue, ClueKind, Digits, House, Removals, Step};
use crate::text::arithmetic::{set, working};
use crate::text::language::tell;
use crate::text::words::joined;
use crate::text::{Sentence, sentence};

impl Explainer<'_> {
    pub(super) fn sets(self, fillings: &CageFillings) -> Sentence {
        if fillings.sets.len() <= self.most_listed {
            return self.fillings("reason-sets", fillings);
        }
        let used = Digits::from_iter(fillings.sets.iter().flatten().copied());
        let (count, digits) = (fillings.sets.len(), self.any_of(self.alphabet.digits() - used));
        let cage = self.clue(&fillings.cage);
        tell!(self.language, "reason-many-sets", count, cage, digits)
    }

    /// The fillings, or else what none of them has.
    pub(super) fn placed_ways(self, fillings: &CageFillings, step: &Step) -> Sentence {
        if self.lists_ways(fillings) {
            return self.ways(fillings);
        }
        let placed = step.placed[..step.placed.len() - step.by_elimination].iter().map(|it| it.0);
        let told = placed.chain(step.narrowed.iter().map(|it| it.0));
        // Any later removal from the same cell is by elimination.
        let own = told.filter_map(|cell| step.removed.iter().find(|removal| removal.0 == cell));
        let placings = self.placings(&Removals::from_iter(own.copied()));
        tell!(self.language, "reason-none-has", fillings = self.ways(fillings), placings)
    }

    pub(super) fn must(
        self,
        fillings: &CageFillings,
        house: House,
        digits: Digits,
        cells: &[Cell],
    ) -> Sentence {
        // With all its open cells in the house, the sets alone show it.
        let fillings = if cells.len() == fillings.cage.cells.len() {
            self.sets_or_count(fillings)
        } else {
            self.ways(fillings)
        };
        let (house, digits, cells) =
            (self.house(house), self.all_of(digits, "block"), self.any_cell(cells));
        tell!(self.language, "reason-must", fillings, house, digits, cells)
    }

    pub(super) fn holds(self, house: House, digits: Digits, fillings: &CageFillings) -> Sentence {
        let is_listed = fillings.sets.len() <= self.most_listed;
        let id = if is_listed { "reason-holds-as" } else { "reason-holds" };
        let (cage, sums) = (self.clue(&fillings.cage), self.workings(fillings));
        let (house, digits) = (self.house(house), self.all_of(digits, "block"));
        tell!(self.language, id, house, digits, cage, sums)
    }

    pub(super) fn two_cages(
        self,
        house: House,
        cages: &[Clue; 2],
        ways: &[[Digits; 2]],
    ) -> Sentence {
        let way = |way: &[Digits; 2]| {
            // With no spaces, six ways still make a short sentence.
            let [first, second] = way.map(|digits| set(&self.values(digits)).replace(' ', ""));
            tell!(self.language, "set-with-set", first, second)
        };
        let [first, second] = cages.each_ref().map(|cage| self.clue(cage));
        let (house, ways) = (self.house(house), self.language.or(ways.iter().map(way)));
        tell!(self.language, "reason-two-cages", first, second, house, ways)
    }

    fn lists_ways(self, fillings: &CageFillings) -> bool {
        (1..=self.most_listed).contains(&fillings.listed.len()) || fillings.cage.cells.len() == 1
    }

    /// As much of a cage's fillings as can be listed.
    fn ways(self, fillings: &CageFillings) -> Sentence {
        match fillings.cage.cells.len() {
            1 => self.fillings("reason-single-cell", fillings),
            _ if self.lists_ways(fillings) => self.fillings("reason-fillings", fillings),
            _ => self.sets_or_count(fillings),
        }
    }

    pub(super) fn sets_or_count(self, fillings: &CageFillings) -> Sentence {
        let is_listed = fillings.sets.len() <= self.most_listed;
        self.fillings(if is_listed { "reason-sets" } else { "reason-many-fillings" }, fillings)
    }

    /// "7 = 1+6 or 2+5".
    fn workings(self, CageFillings { cage, sets, .. }: &CageFillings) -> Sentence {
        let (mut sums, mut are_all_worked) = (Vec::new(), true);
        for digits in sets.iter().take(self.most_listed) {
            let numbers = self.values(digits.clone());
            let worked = working(&numbers, cage.kind, self.notation);
            are_all_worked &= worked.is_some();
            sums.push(worked.unwrap_or_else(|| set(&numbers)));
        }
        match cage.kind {
            ClueKind::Cage { target: Some(target), .. } if are_all_worked => {
                sentence!("{} = {}", target, self.language.or(sums))
            }
            _ => self.language.or(sums),
        }
    }

    fn fillings(self, id: &str, fillings: &CageFillings) -> Sentence {
        let CageFillings { cage, is_narrowed, count, listed, .. } = fillings;
        let ways = listed.iter().map(|way| format!("({})", joined(self.values(way.clone()), ", ")));
        let (ways, sums) = (self.language.or(ways), self.workings(fillings));
        let when = if *is_narrowed { "now" } else { "always" };
        let (cells, cage) = (self.each_cell(&cage.cells), self.clue(cage));
        tell!(self.language, id, cage, when, sums, ways, cells, count = *count)
    }
}
