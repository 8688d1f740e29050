//! The single and hidden techniques on all lines at once.
//!
//! A sweep has no branch that depends on the candidates, which makes it several times faster than
//! following up each cell that changes.

use crate::engine::Digits;

/// All ones for a technique that is in use, else zero.
#[derive(Clone, Copy)]
pub struct InUse {
    pub single: u32,
    pub hidden: u32,
}

/// Writes the narrowed candidates to `after`. Says whether the lines can still be filled.
pub type Sweep = fn(before: &[Digits], after: &mut [Digits], InUse) -> bool;

pub fn sweep_for(size: usize) -> Sweep {
    macro_rules! sweeps {
        ($($size:literal)*) => { [$(sweep::<$size> as Sweep),*] };
    }
    sweeps!(2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20)[size - 2]
}

#[inline]
fn if_settled(digits: u32) -> u32 {
    if digits & digits.wrapping_sub(1) == 0 { digits } else { 0 }
}

/// For each line of one direction, the digits that it has settled, and those with one place left.
#[inline]
fn tally<const N: usize>(
    at: impl Fn(usize, usize) -> u32,
    faults: &mut u32,
) -> ([u32; N], [u32; N]) {
    let [mut settled, mut repeated, mut once, mut twice] = [[0; N]; 4];
    for place in 0..N {
        for line in 0..N {
            let digits = at(line, place);
            repeated[line] |= settled[line] & if_settled(digits);
            settled[line] |= if_settled(digits);
            twice[line] |= once[line] & digits;
            once[line] |= digits;
        }
    }
    for line in 0..N {
        *faults |= repeated[line] | (once[line] ^ Digits::up_to(N).bits());
        once[line] &= !twice[line];
    }
    (settled, once)
}

fn sweep<const N: usize>(before: &[Digits], after: &mut [Digits], in_use: InUse) -> bool {
    let (before, after) = (&before.as_chunks::<N>().0[..N], &mut after.as_chunks_mut::<N>().0[..N]);
    let mut faults = 0;
    let (row_settled, row_hidden) = tally::<N>(|row, col| before[row][col].bits(), &mut faults);
    let (col_settled, col_hidden) = tally::<N>(|col, row| before[row][col].bits(), &mut faults);
    let mut cell_faults = [0; N];
    for row in 0..N {
        for col in 0..N {
            let digits = before[row][col].bits();
            let taken = (row_settled[row] | col_settled[col]) & in_use.single & !if_settled(digits);
            let hidden = (row_hidden[row] | col_hidden[col]) & in_use.hidden & digits;
            let left = if hidden == 0 { digits } else { hidden } & !taken;
            cell_faults[col] |= (hidden & hidden.wrapping_sub(1)) | u32::from(left == 0);
            after[row][col] = Digits::from_bits(left);
        }
    }
    cell_faults.into_iter().fold(faults, |all, fault| all | fault) == 0
}

/// The same for a house that is no row or column. It narrows what `after` already holds.
pub fn sweep_house(
    cells: &[usize],
    before: &[Digits],
    after: &mut [Digits],
    in_use: InUse,
) -> bool {
    let [mut settled, mut repeated, mut once, mut twice] = [0; 4];
    for digits in cells.iter().map(|&cell| before[cell].bits()) {
        repeated |= settled & if_settled(digits);
        settled |= if_settled(digits);
        twice |= once & digits;
        once |= digits;
    }
    let narrow = |&cell: &usize| {
        let digits = before[cell].bits();
        let hidden = once & !twice & in_use.hidden & digits;
        let taken = settled & in_use.single & !if_settled(digits);
        after[cell] &= Digits::from_bits(if hidden == 0 { digits } else { hidden } & !taken);
        !after[cell].is_empty() && hidden.count_ones() <= 1
    };
    repeated == 0 && once == Digits::up_to(cells.len()).bits() && cells.iter().all(narrow)
}
