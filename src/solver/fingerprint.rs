//! Numbers that are the same for boards that print alike.

use std::collections::hash_map::{Entry, HashMap};

use crate::engine::{Board, Cell, Clue, ClueKind, Rule, Site, Transform, hash, mix};

impl Board {
    /// The same for boards with the same rules that print alike up to rotation and reflection.
    /// Two others share one about once in 2^64 pairs.
    pub fn fingerprint(&self) -> u64 {
        self.with_rules(self.printed_hash(), self.rules())
    }

    /// The same, but of the clues and the houses alone. Banks keep those of earlier volumes, so it
    /// must never change.
    pub fn printed_hash(&self) -> u64 {
        self.unturned_hash(self.clues(), self.further_houses())
    }

    /// The same, but of the clues alone.
    pub fn clue_hash(&self) -> u64 {
        self.unturned_hash(self.clues(), [])
    }

    /// What a browser keeps a player's progress under. It differs for a turned board. Browsers
    /// hold these from every release, so no part of it may change, however odd.
    pub fn progress_key(&self) -> String {
        let mut clues = self.clues();
        clues.retain(|clue| !(self.kind.has_cages() && matches!(clue.kind, ClueKind::Given(_))));
        let in_place = hash(0, &format!("{clues:?}"));
        let givens = self.clues.givens.known().map(|(cell, digit)| (mix(digit.into()), vec![cell]));
        let printed = self.unturned_hash(clues, self.further_houses().chain(givens));
        let rules = self.rules().into_iter().flat_map(|rule| match rule {
            Rule::CagesMakeTargets => vec![rule, Rule::RepeatsInCages],
            Rule::RepeatsInCages | Rule::CagesInPieces => Vec::new(),
            Rule::LongMinusDivideInAnyOrder => vec![Rule::LongMinusDivide],
            _ => vec![rule],
        });
        format!("{:x}-{in_place:x}", self.with_rules(printed, rules))
    }

    fn with_rules(&self, printed: u64, rules: impl IntoIterator<Item = Rule>) -> u64 {
        let numbers = self.houses().alphabet.numbers().iter().map(|&value| value as u64);
        let rules = rules.into_iter().map(|rule| hash(0, &format!("{rule:?}")));
        rules.chain(numbers).fold(printed, |all, part| mix(all ^ part))
    }

    /// The houses that are neither rows nor columns, all with one label.
    fn further_houses(&self) -> impl Iterator<Item = (u64, Vec<Cell>)> {
        let geometry = &self.houses().geometry;
        (2 * self.size()..geometry.houses().len()).map(|house| (0, geometry.cells_of(house)))
    }

    /// A hash of the clues and of more labelled cells, however the board is turned.
    fn unturned_hash(
        &self,
        clues: Vec<Clue>,
        more: impl IntoIterator<Item = (u64, Vec<Cell>)>,
    ) -> u64 {
        let size = self.size();
        let mut sums = [0_u64; Transform::ALL.len()];
        let mut add = |label: u64, cells: &[Cell], is_ordered: bool| {
            for (sum, turn) in sums.iter_mut().zip(Transform::ALL) {
                let mut total = label;
                for &cell in cells {
                    let so_far = if is_ordered { mix(total) } else { total };
                    total = so_far.wrapping_add(mix(turn.apply(cell, size).index(size) as u64));
                }
                *sum = sum.wrapping_add(mix(total));
            }
        };
        for clue in clues {
            let label = hash(0, &clue.kind.to_string());
            match clue.kind {
                ClueKind::Further(it, _) if it.is_directed => add(label, &clue.cells, true),
                ClueKind::Further(it, _) if it.site == Site::Line => {
                    add(label, &clue.cells, true);
                    add(label, &Vec::from_iter(clue.cells.into_iter().rev()), true);
                }
                _ => add(label, &clue.cells, false),
            }
        }
        for (label, cells) in more {
            add(label, &cells, false);
        }
        let least = sums.into_iter().min().unwrap_or_default();
        mix(least ^ hash(0, self.kind.key)) ^ size as u64
    }
}

/// Of numbered fingerprints, each that has come before: its number, and that of the first.
pub fn duplicates(fingerprints: impl IntoIterator<Item = (usize, u64)>) -> Vec<(usize, usize)> {
    let (mut first_seen, mut found) = (HashMap::new(), Vec::new());
    for (number, fingerprint) in fingerprints {
        match first_seen.entry(fingerprint) {
            Entry::Occupied(first) => found.push((number, *first.get())),
            Entry::Vacant(entry) => {
                entry.insert(number);
            }
        }
    }
    found
}
