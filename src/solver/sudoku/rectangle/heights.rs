//! Which heights always complete, and a rectangle that does not for each of the others.

use super::Rectangle;
use super::complete::digit;
use super::matching::{Matching, Set, peel};
use crate::engine::{BoxShape, Digit, Rng, Transform};

/// The widest square box: order 100.
pub const MAX_BOX: usize = 10;

/// Why every rectangle of some height completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    WholeBands,
    LastBand,
    RoomToSpare,
}

/// Theorem 3. With square boxes, `None` means that some rectangle of this height fails.
pub fn guarantee(shape: BoxShape, height: usize) -> Option<Guarantee> {
    let (bands, rest) = (height / shape.height, height % shape.height);
    if rest == 0 {
        Some(Guarantee::WholeBands)
    } else if bands == shape.width - 1 {
        Some(Guarantee::LastBand)
    } else {
        let has_room = (shape.height - rest) * (shape.width - bands) >= bands * shape.height;
        has_room.then_some(Guarantee::RoomToSpare)
    }
}

/// The heights without a guarantee, for square boxes `k` wide.
pub fn failing_heights(k: usize) -> Vec<usize> {
    (0..k * k).filter(|&height| guarantee(square(k), height).is_none()).collect()
}

pub(super) const fn square(k: usize) -> BoxShape {
    BoxShape { height: k, width: k }
}

/// A rectangle that breaks no rule and has no completion, for a height without a guarantee.
///
/// The full bands put the same numbers into each of the first few columns. The partial band then
/// uses up as many of the other numbers as it can, and those columns starve.
pub fn counterexample(k: usize, height: usize) -> Option<Rectangle> {
    if guarantee(square(k), height).is_some() {
        return None;
    }
    let rng = &mut Rng::new(0);
    let bands = height / k;
    let held = crowded_columns(k, bands);
    let mut boxes = boxes_holding(&held, k, rng);
    let starved = Set::below(bands.min(k - bands));
    let mut order: Vec<usize> = (0..k * k).collect();
    order.sort_by_key(|&number| (starved - held[number]).is_empty());
    boxes.push(partial_box(&held, &order, k, height % k, rng));
    Some(widened(boxes, k, height, rng))
}

/// A rectangle drawn with no thought of completing it: its partial band may be a dead end.
/// The draw is not uniform.
pub fn random_rectangle(k: usize, height: usize, rng: &mut Rng) -> Rectangle {
    let shape = square(k);
    let empty = Rectangle { shape, rows: Vec::new() };
    let mut rows = empty.fill(&mut Vec::new(), rng).expect("whole bands complete").to_rows();
    rows.truncate(height - height % k);
    if rows.len() == height {
        return Rectangle { shape, rows };
    }
    let mut held = vec![Set::NONE; k * k];
    let first_stack: Vec<Digit> = rows.iter().flat_map(|row| &row[..k]).copied().collect();
    for (place, &digit) in first_stack.iter().enumerate() {
        held[usize::from(digit) - 1].insert(place % k);
    }
    let mut boxes: Vec<Vec<Digit>> = first_stack.chunks(k * k).map(<[Digit]>::to_vec).collect();
    boxes.push(partial_box(&held, &rng.permutation(k * k), k, height % k, rng));
    widened(boxes, k, height, rng)
}

/// For each number, the columns of the first stack that hold it in the full bands. Every number
/// is in `bands` columns and every column has `bands * k` numbers.
fn crowded_columns(k: usize, bands: usize) -> Vec<Set> {
    let starved = bands.min(k - bands);
    let mut others = (starved..k).cycle();
    let mut held: Vec<Set> = (0..k * k)
        .map(|number| {
            let crowding = if number < bands * k { starved } else { 0 };
            (0..crowding).chain(others.by_ref().take(bands - crowding)).collect()
        })
        .collect();
    if 2 * bands >= k {
        // The late numbers now fill all other columns, so the partial band could not waste any
        // there. One exchange frees two numbers for that, at the cost of one.
        let (early, late, column) = (0, k * k - 1, k - 1);
        for (number, from, to) in [(early, 0, column), (late, column, 0)] {
            held[number].remove(from);
            held[number].insert(to);
        }
    }
    held
}

/// One box for each full band, in reading order, that together put the numbers where `held` says.
fn boxes_holding(held: &[Set], k: usize, rng: &mut Rng) -> Vec<Vec<Digit>> {
    // Sharing each column's numbers evenly among its k cells in a box makes the graph regular.
    let mut counts = vec![0; k];
    let mut next_cell = |column: usize| {
        counts[column] += 1;
        counts[column] % k * k + column
    };
    let cells = held.iter().map(|&columns| columns.map(&mut next_cell).collect()).collect();
    peel(cells, rng).into_iter().map(|numbers| numbers.into_iter().map(digit).collect()).collect()
}

/// A box whose first `rows` rows repeat nothing that its columns hold, and favour the numbers
/// that come early in `order`. The other rows take what is left, in any columns.
fn partial_box(held: &[Set], order: &[usize], k: usize, rows: usize, rng: &mut Rng) -> Vec<Digit> {
    let allowed: Vec<Set> = held.iter().map(|&columns| Set::below(k) - columns).collect();
    let hands = Matching::new(&allowed, order, k, rows, rng).bins;
    let top: Vec<usize> =
        (0..rows).flat_map(|row| hands.iter().filter_map(move |hand| hand.nth_of(row))).collect();
    let rest = Set::below(k * k) - Set::from_iter(top.iter().copied());
    top.into_iter().chain(rest).map(digit).collect()
}

/// Lemma 1: the boxes of a first stack extend to whole rows. Turned on its side the stack is a
/// whole band, and whole bands always complete.
fn widened(mut boxes: Vec<Vec<Digit>>, k: usize, height: usize, rng: &mut Rng) -> Rectangle {
    let shape = square(k);
    boxes.resize(k, (0..k * k).map(digit).collect());
    let stack = boxes.concat();
    let column = |column| stack.iter().skip(column).step_by(k).copied().collect();
    let sideways = Rectangle { shape, rows: (0..k).map(column).collect() };
    let grid = sideways.fill(&mut Vec::new(), rng).expect("whole bands complete");
    let mut rows = grid.transformed(Transform::Transpose).to_rows();
    rows.truncate(height);
    Rectangle { shape, rows }
}
