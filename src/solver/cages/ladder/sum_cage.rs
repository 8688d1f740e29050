//! What the candidates leave of innies or outies, once few enough of them are open.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::{SmallVec, smallvec};

use super::innies::Innies;
use crate::engine::{
    Difficulty, Digit, Digits, Filling, Grade, Number, Peers, Removals, SumAsCage, Technique,
};
use crate::solver::cages::fillings::Domains;
use crate::solver::cages::kernel::Model;
use crate::solver::cages::kernel::untabled::add_filling;

/// Nobody weighs more open cells than this,
const MOST_OPEN: usize = 4;
/// and more than this is hard.
const MOST_OPEN_AT_MEDIUM: usize = 2;

pub struct SumCage<'a> {
    innies: &'a Innies,
    model: &'a Model,
    peers: &'a Peers,
    candidates: &'a [Digits],
    pub open: SmallVec<[usize; MOST_OPEN]>,
    /// What the open cells add up to.
    left: i32,
}

impl<'a> SumCage<'a> {
    pub fn of(
        innies: &'a Innies,
        model: &'a Model,
        peers: &'a Peers,
        candidates: &'a [Digits],
    ) -> Option<Self> {
        let (mut open, mut left) =
            (SmallVec::new(), i32::from(Number::try_from(innies.total).ok()?));
        for cell in innies.cells {
            match candidates[cell].single() {
                Some(digit) => left -= i32::from(model.rules.houses.alphabet.value(digit)),
                None if open.len() == MOST_OPEN => return None,
                None => open.push(cell),
            }
        }
        (!open.is_empty()).then_some(Self { innies, model, peers, candidates, open, left })
    }

    pub fn difficulty(&self) -> Difficulty {
        let is_medium = self.innies.is_plain() && self.open.len() <= MOST_OPEN_AT_MEDIUM;
        let grade = if is_medium { Grade::Medium } else { Grade::Hard };
        Difficulty::new(
            Technique::Innies,
            grade,
            self.innies.effort() + (self.open.len() - 1).pow(3),
        )
    }

    fn domains(&self) -> Domains {
        self.open.iter().map(|&cell| self.candidates[cell]).collect()
    }

    /// Visits each way to fill the open cells from `domains` that starts with these digits.
    fn fill<B>(
        &self,
        domains: &[Digits],
        filling: &mut Filling,
        left: i32,
        visit: &mut impl FnMut(&Filling) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let place = filling.len();
        let Some((&own, later)) = domains[place..].split_first() else { return visit(filling) };
        let value = |digit| i32::from(self.model.rules.houses.alphabet.value(digit));
        let least: i32 = later.iter().map(|digits| value(digits.lowest())).sum();
        let most: i32 = later.iter().map(|digits| value(digits.highest())).sum();
        let seen =
            (0..place).filter(|&earlier| self.peers.sees(self.open[place], self.open[earlier]));
        let free = own - seen.map(|earlier| filling[earlier]).collect();
        for digit in free.into_iter().filter(|&it| (least..=most).contains(&(left - value(it)))) {
            filling.push(digit);
            self.fill(domains, filling, left - value(digit), visit)?;
            filling.pop();
        }
        Continue(())
    }

    fn any_filling(&self, domains: &[Digits]) -> Option<Filling> {
        self.fill(domains, &mut Filling::new(), self.left, &mut |it| Break(it.clone()))
            .break_value()
    }

    /// The candidates that no filling uses. Most have one, and each that is found serves several.
    pub fn unused(&self) -> Removals {
        let mut used: Domains = smallvec![Digits::NONE; self.open.len()];
        for (place, &cell) in self.open.iter().enumerate() {
            let mut domains = self.domains();
            for digit in self.candidates[cell] - used[place] {
                domains[place] = Digits::only(digit);
                if let Some(filling) = self.any_filling(&domains) {
                    add_filling(&mut used, &filling);
                }
            }
        }
        self.model.removals(self.open.iter().copied(), used, self.candidates)
    }

    /// The digits that every filling has.
    pub fn needed(&self) -> impl Iterator<Item = Digit> {
        let in_one = Digits::from_iter(self.any_filling(&self.domains()).unwrap_or_default());
        in_one.into_iter().filter(|&digit| {
            let without = self.domains().into_iter().map(|digits| digits - Digits::only(digit));
            self.any_filling(&Domains::from_iter(without)).is_none()
        })
    }

    pub fn told(&self) -> Box<SumAsCage> {
        let mut sets = BTreeSet::new();
        let _ = self.fill(&self.domains(), &mut Filling::new(), self.left, &mut |filling| {
            let mut set = filling.clone();
            set.sort_unstable();
            sets.insert(set);
            Continue::<()>(())
        });
        Box::new(SumAsCage {
            sum: self.innies.told(self.model),
            is_recalled: false,
            open: (self.model.geometry().cells(self.open.iter().copied()), self.left.into()),
            sets: sets.into_iter().collect(),
        })
    }
}
