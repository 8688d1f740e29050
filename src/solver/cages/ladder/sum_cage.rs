//! What the candidates leave of innies or outies, once few enough of them are open.

use std::collections::BTreeSet;

use smallvec::{SmallVec, smallvec};

use super::innies::Innies;
use crate::engine::{
    Difficulty, Digit, Digits, Filling, Grade, Peers, Removals, SumAsCage, Technique,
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
    left: i128,
}

impl<'a> SumCage<'a> {
    pub fn of(
        innies: &'a Innies,
        model: &'a Model,
        peers: &'a Peers,
        candidates: &'a [Digits],
    ) -> Option<Self> {
        let (mut open, mut left) = (SmallVec::new(), innies.total);
        for cell in innies.cells {
            match candidates[cell].single() {
                Some(digit) => left -= i128::from(model.rules.houses.alphabet.value(digit)),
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

    /// Visits each way to fill the open cells that starts with these digits.
    fn fill(&self, filling: &mut Filling, left: i128, visit: &mut impl FnMut(&[Digit])) {
        let (alphabet, cell) = (&self.model.rules.houses.alphabet, self.open[filling.len()]);
        let seen =
            self.open.iter().zip(&*filling).filter(|(other, _)| self.peers.sees(cell, **other));
        let free = self.candidates[cell] - seen.map(|(_, &digit)| digit).collect();
        if filling.len() + 1 == self.open.len() {
            let last = left.try_into().ok().and_then(|value| alphabet.digit(value));
            if let Some(digit) = last.filter(|&digit| free.contains(digit)) {
                filling.push(digit);
                visit(filling);
                filling.pop();
            }
            return;
        }
        for digit in free {
            filling.push(digit);
            self.fill(filling, left - i128::from(alphabet.value(digit)), visit);
            filling.pop();
        }
    }

    /// The candidates that no filling uses, and the digits that every filling has.
    pub fn weigh(&self) -> (Removals, Digits) {
        let (mut used, mut needed): (Domains, _) =
            (smallvec![Digits::NONE; self.open.len()], Digits::ANY);
        self.fill(&mut Filling::new(), self.left, &mut |filling| {
            add_filling(&mut used, filling);
            needed &= filling.iter().copied().collect();
        });
        let lost = self
            .open
            .iter()
            .zip(&used)
            .map(|(&it, &used)| (self.model.sites[it].cell, self.candidates[it] - used));
        (lost.filter(|(_, lost)| !lost.is_empty()).collect(), needed & Digits::union(used))
    }

    pub fn told(&self) -> Box<SumAsCage> {
        let mut sets = BTreeSet::new();
        self.fill(&mut Filling::new(), self.left, &mut |filling| {
            let mut set = Filling::from_slice(filling);
            set.sort_unstable();
            sets.insert(set);
        });
        Box::new(SumAsCage {
            sum: self.innies.told(self.model),
            is_recalled: false,
            open: (self.model.geometry().cells(self.open.iter().copied()), self.left),
            sets: sets.into_iter().collect(),
        })
    }
}
