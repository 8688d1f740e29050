//! The Jacobson–Matthews chain (1996), and uniform squares read from it at a fixed time.

use crate::engine::grid::{Cell, Digit, Grid};
use crate::engine::rng::Rng;

/// One more than the largest order; a power of two, so that masking replaces bounds checks.
const SIDE: usize = 32;

/// For each line of the cube in one direction, the places that hold +1.
struct Lines([[u32; SIDE]; SIDE]);

impl Lines {
    #[inline]
    fn at(&mut self, a: usize, b: usize) -> &mut u32 {
        &mut self.0[a % SIDE][b % SIDE]
    }

    /// Moves the +1 between places `from` and `to` on the four lines of a box. A corner that was
    /// or becomes -1 has no bit to change.
    #[inline]
    fn shift(&mut self, a: [usize; 2], b: [usize; 2], [to, from]: [usize; 2], real: [u32; 2]) {
        let (to, from) = (1 << to, 1 << from);
        *self.at(a[0], b[0]) ^= from | (to * real[0]);
        *self.at(a[0], b[1]) ^= from | to;
        *self.at(a[1], b[0]) ^= from | to;
        *self.at(a[1], b[1]) ^= to | (from * real[1]);
    }
}

/// A square as a cube of 0s and 1s with a sum of 1 on every line. It is improper while one
/// entry is -1.
pub struct Chain {
    order: usize,
    symbols: Lines,
    columns: Lines,
    rows: Lines,
    negative: Option<[usize; 3]>,
}

impl Chain {
    /// Starts at the cyclic square. `order` is from 1 to 31.
    pub fn new(order: usize) -> Self {
        let empty = || Lines([[0; SIDE]; SIDE]);
        let mut chain =
            Self { order, symbols: empty(), columns: empty(), rows: empty(), negative: None };
        chain.restart();
        chain
    }

    pub fn restart(&mut self) {
        self.negative = None;
        for row in 0..self.order {
            for (col, symbol) in (row..self.order).chain(0..row).enumerate() {
                *self.symbols.at(row, col) = 1 << symbol;
                *self.columns.at(row, symbol) = 1 << col;
                *self.rows.at(col, symbol) = 1 << row;
            }
        }
    }

    pub fn advance(&mut self, moves: usize, rng: &mut Rng) {
        if self.order < 2 {
            return;
        }
        let mut negative = self.negative;
        for _ in 0..moves {
            negative = self.step(negative, rng.bits());
        }
        self.negative = negative;
    }

    #[inline]
    fn step(&mut self, negative: Option<[usize; 3]>, chance: u64) -> Option<[usize; 3]> {
        // From a -1 each line holds two +1s, and one bit of chance chooses between them.
        let ([row, col, symbol], skip) = match negative {
            Some(corner) => (corner, chance as u32),
            None => (self.random_zero(chance), 0),
        };
        let choose = |line: u32, skip: u32| (line & (line - (skip & 1))).trailing_zeros() as usize;
        let far_symbol = choose(*self.symbols.at(row, col), skip);
        let far_col = choose(*self.columns.at(row, symbol), skip >> 1);
        let far_row = choose(*self.rows.at(col, symbol), skip >> 2);
        let lands_proper = *self.symbols.at(far_row, far_col) >> far_symbol & 1;
        let real = [u32::from(negative.is_none()), lands_proper];
        let (rows, cols, symbols) = ([row, far_row], [col, far_col], [symbol, far_symbol]);
        self.symbols.shift(rows, cols, symbols, real);
        self.columns.shift(rows, symbols, cols, real);
        self.rows.shift(cols, symbols, rows, real);
        (lands_proper == 0).then_some([far_row, far_col, far_symbol])
    }

    #[inline]
    fn random_zero(&mut self, mut chance: u64) -> [usize; 3] {
        let mut below = |bound: usize| {
            let wide = u128::from(chance) * bound as u128;
            chance = wide as u64;
            (wide >> 64) as usize
        };
        let (row, col, other) = (below(self.order), below(self.order), below(self.order - 1));
        let held = self.symbols.at(row, col).trailing_zeros() as usize;
        [row, col, other + usize::from(other >= held)]
    }

    /// The square, while the cube is proper.
    pub fn square(&self) -> Option<Grid> {
        let digit =
            |cell: Cell| self.symbols.0[cell.row()][cell.col()].trailing_zeros() as Digit + 1;
        self.negative.is_none().then(|| Grid::from_fn(self.order, digit))
    }
}

/// A uniform Latin square on the digits 1 to `order`.
///
/// The chain runs exactly order³ moves and is thrown away unless it is proper just then. Running
/// on until it turns proper would favour squares with few intercalates.
pub fn sample(order: usize, rng: &mut Rng) -> Grid {
    let mut chain = Chain::new(order);
    loop {
        chain.advance(order.pow(3), rng);
        if let Some(square) = chain.square() {
            // The chain is periodic at order 2; the shuffle mends that and harms no other order.
            return relabelled(&square, rng);
        }
        chain.restart();
    }
}

/// The square with its rows, columns and digits shuffled.
fn relabelled(square: &Grid, rng: &mut Rng) -> Grid {
    let order = square.size();
    let [rows, cols, digits] = [(); 3].map(|()| rng.permutation(order));
    Grid::from_fn(order, |cell| {
        let old = square[Cell::new(rows[cell.row()], cols[cell.col()])];
        digits[usize::from(old) - 1] as Digit + 1
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::engine::grid::Houses;

    #[test]
    fn every_order_gives_a_latin_square() {
        let mut rng = Rng::new(1);
        for order in 1..=20 {
            assert!(Houses::latin(order).admit(&sample(order, &mut rng)));
        }
    }

    fn chi_square_over_order_4(mut draw: impl FnMut() -> Grid) -> f64 {
        const EACH: usize = 60;
        let mut seen: HashMap<Grid, f64> = HashMap::new();
        for _ in 0..576 * EACH {
            *seen.entry(draw()).or_default() += 1.0;
        }
        assert_eq!(seen.len(), 576);
        seen.values().map(|count| (count - EACH as f64).powi(2) / EACH as f64).sum()
    }

    // 575 degrees of freedom: 690 is passed about once in a thousand runs.
    const CHI_SQUARE_LIMIT: f64 = 690.0;

    #[test]
    fn the_sampler_is_uniform_over_all_576_squares_of_order_4() {
        let mut rng = Rng::new(4);
        assert!(chi_square_over_order_4(|| sample(4, &mut rng)) < CHI_SQUARE_LIMIT);
    }

    #[test]
    fn the_chain_mixes_without_the_last_shuffle() {
        let mut rng = Rng::new(5);
        let unshuffled = || loop {
            let mut chain = Chain::new(4);
            chain.advance(64, &mut rng);
            if let Some(square) = chain.square() {
                return square;
            }
        };
        assert!(chi_square_over_order_4(unshuffled) < CHI_SQUARE_LIMIT);
    }
}
