//! For each digit in each cell, the candidates that it rules out by a house or by a pair.

use crate::engine::grid::{Digit, Digits};
use crate::engine::solve::network::Network;

pub struct Exclusions {
    size: usize,
    table: Vec<Digits>,
}

impl Exclusions {
    pub fn new(size: usize, peers: &[Vec<u16>], network: &Network) -> Self {
        let all = Digits::up_to(size);
        let mut table = vec![Digits::NONE; size.pow(5)];
        for (index, row) in table.chunks_exact_mut(size * size).enumerate() {
            let (cell, digit) = (index / size, Digits::only(1 + (index % size) as Digit));
            row[cell] = all - digit;
            for &peer in &peers[cell] {
                row[usize::from(peer)] = digit;
            }
            for arc in &network.arcs[cell] {
                row[arc.to] |= all - arc.relation().partners(digit);
            }
        }
        Self { size, table }
    }

    /// What the digit in the cell rules out of each cell of the board.
    #[inline]
    pub fn by(&self, cell: usize, digit: Digit) -> &[Digits] {
        let cells = self.size * self.size;
        &self.table[(cell * self.size + usize::from(digit) - 1) * cells..][..cells]
    }
}
