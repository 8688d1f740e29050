//! What the sums say at a glance.

use super::line::{Sum, window_lengths, window_totals};
use crate::engine::{Board, Cell, CluePosition, Digits, Fact, Note, Number};

/// How many sums are printed, and how many window lengths they leave open in all.
fn open_lengths(board: &Board) -> (usize, usize) {
    let open = |(_, sum)| window_lengths(board.houses().size(), sum).len();
    (board.printed_sums().count(), board.printed_sums().map(open).sum())
}

/// The mean number of window lengths that the printed sums leave open: the lower, the sharper.
pub fn sharpness(board: &Board) -> Option<f64> {
    let (sums, lengths) = open_lengths(board);
    (sums > 0).then(|| lengths as f64 / sums as f64)
}

pub fn of_board(board: &Board) -> Vec<Note> {
    let (size, (sums, lengths)) = (board.houses().size(), open_lengths(board));
    let mut facts = Vec::from_iter((sums > 0).then(|| Fact::Sharpness { sums, lengths }.at([])));
    let greatest = *window_totals(size, size - 2).end();
    let extreme =
        Vec::from_iter(board.printed_sums().filter(|&(_, sum)| sum == 0 || sum == greatest));
    // A random line has an extreme sum with probability 2/(n−1); warn at half as many again.
    if extreme.len() > 2 && extreme.len() * (size - 1) >= 3 * sums {
        let cells = extreme.iter().flat_map(|(line, _)| line.cells(size));
        facts.push(Fact::ExtremeSums { count: extreme.len(), of: sums, greatest }.at(cells));
    }
    facts
}

/// For each window length of the sum: the digits that make it, and where the blocks can stand.
pub fn of_line(board: &Board, line: CluePosition) -> Option<Vec<Note>> {
    let size = board.size();
    let sum = board.value_at(line).or(board.read(&board.draft.digits, line))?;
    let lengths = window_lengths(size, sum);
    if lengths.is_empty() {
        return None;
    }
    let blockable = blockable_cells(line, size, &lengths);
    let never_blocked = line.cells(size).filter(|cell| !blockable.contains(cell)).collect();
    let all = Fact::WindowLengths { sum, lengths: lengths.clone(), never_blocked };
    let mut notes = vec![all.at(blockable)];
    for length in lengths {
        let sets = Fact::WindowSets { line, size, length, sets: window_sets(size, length, sum) };
        notes.push(sets.at(blockable_cells(line, size, &[length])));
    }
    Some(notes)
}

/// The cells of the line at which a window of one of these lengths can end in a block.
fn blockable_cells(line: CluePosition, size: usize, lengths: &[usize]) -> Vec<Cell> {
    let fits =
        |place: usize| lengths.iter().any(|&length| place > length || place + length + 1 < size);
    line.cells(size).enumerate().filter(|&(place, _)| fits(place)).map(|(_, cell)| cell).collect()
}

/// The sets of `length` different numbers that make the sum.
fn window_sets(size: usize, length: usize, sum: Sum) -> Vec<Vec<Number>> {
    let all = (0..1 << (size - 2)).map(|bits| Digits::from_bits(bits << 1));
    let fits =
        |set: &Digits| set.len() == length && set.into_iter().map(Sum::from).sum::<Sum>() == sum;
    all.filter(fits).map(|set| set.into_iter().map(Number::from).collect()).collect()
}
