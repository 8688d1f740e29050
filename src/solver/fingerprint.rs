//! Numbers that are the same for boards that print alike.

use crate::engine::{Board, Cell, ClueKind, Site, Transform, hash, mix};

impl Board {
    /// The same for boards with the same rules that print alike up to rotation and reflection.
    /// Two others share one about once in 2^64 pairs.
    pub fn fingerprint(&self) -> u64 {
        let numbers = self.houses().alphabet.numbers().iter().map(|&value| value as u64);
        let rules = self.rules().into_iter().map(|rule| hash(0, &format!("{rule:?}")));
        rules.chain(numbers).fold(self.printed_hash(), |all, part| mix(all ^ part))
    }

    /// The same, but of the clues and the houses alone. Banks keep those of earlier volumes, so it
    /// must never change.
    pub fn printed_hash(&self) -> u64 {
        let geometry = &self.houses().geometry;
        let further_houses = 2 * self.size()..geometry.houses().len();
        self.clue_hash(further_houses.map(|house| geometry.cells_of(house)))
    }

    /// A hash of the clues and of some houses, however the board is turned.
    pub fn clue_hash(&self, houses: impl IntoIterator<Item = Vec<Cell>>) -> u64 {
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
        for clue in self.clues() {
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
        for cells in houses {
            add(0, &cells, false);
        }
        let least = sums.into_iter().min().unwrap_or_default();
        mix(least ^ hash(0, self.kind.key)) ^ size as u64
    }
}
