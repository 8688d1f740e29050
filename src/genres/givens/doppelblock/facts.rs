//! What the sums say at a glance.

use super::board::{Doppelblock, Sum};
use super::line::{Pair, window_lengths, window_totals};
use crate::engine::genre::{Remark, Spot};
use crate::engine::grid::{Cell, Digits, name_cells};
use crate::genres::givens::{Givens, cells_of};
use crate::text::words;

impl Doppelblock {
    /// The mean number of window lengths that the printed sums leave open: the lower, the sharper.
    pub fn sharpness(&self) -> Option<f64> {
        let open = |(_, sum)| window_lengths(self.sheet.houses.size, sum).len();
        let counts: Vec<usize> = self.printed_sums().map(open).collect();
        (!counts.is_empty()).then(|| counts.iter().sum::<usize>() as f64 / counts.len() as f64)
    }

    /// The sum of all the digits.
    fn greatest_sum(&self) -> Sum {
        let size = self.sheet.houses.size;
        *window_totals(size, size - 2).end()
    }

    pub(super) fn impossible_sums(&self) -> Vec<Remark> {
        let (size, most) = (self.sheet.houses.size, self.greatest_sum());
        let fault = |(line, sum): (Spot, Sum)| {
            let text = format!(
                "The sum {sum} of {line} is too large: the digits 1 to {} add up to only {most}.",
                size - 2
            );
            Remark::at(text, cells_of(&[line], size))
        };
        self.printed_sums().filter(|&(_, sum)| sum > most).map(fault).collect()
    }

    pub(super) fn board_facts(&self) -> Vec<Remark> {
        let Some(sharpness) = self.sharpness() else { return Vec::new() };
        let text = format!(
            "Sharpness {sharpness:.2}: a sum leaves that many window lengths open, on average."
        );
        let mut facts = vec![Remark::new(text)];
        let most = self.greatest_sum();
        let extreme: Vec<Spot> = self
            .printed_sums()
            .filter(|&(_, sum)| sum == 0 || sum == most)
            .map(|(line, _)| line)
            .collect();
        // A random line has an extreme sum with probability 2/(n−1); warn at half as many again.
        let (size, printed) = (self.sheet.houses.size, self.printed_sums().count());
        if extreme.len() > 2 && extreme.len() * (size - 1) >= 3 * printed {
            let text = format!(
                "Extreme sums make poor puzzles: {} of the {printed} are 0 or {most}, which \
                 place blocks but say nothing of any digit.",
                extreme.len()
            );
            facts.push(Remark::at(text, cells_of(&extreme, size)));
        }
        facts
    }

    /// For each window length of the sum: the digits that make it, and where the blocks can stand.
    pub(super) fn sum_facts(&self, line: Spot) -> Vec<Remark> {
        let size = self.sheet.houses.size;
        let Some(sum) = self.clue(line).or(Self::read(&self.sheet.draft.digits, line)) else {
            return Vec::new();
        };
        let (cells, lengths) = (cells_of(&[line], size), window_lengths(size, sum));
        if lengths.is_empty() {
            return Vec::new();
        }
        let pairs = |length: usize| {
            (0..size - length - 1).map(move |first| Pair { first, second: first + length + 1 })
        };
        let ends = |pair: Pair| [cells[pair.first], cells[pair.second]];
        let blockable = |lengths: &[usize]| {
            let places: Vec<Cell> =
                lengths.iter().flat_map(|&length| pairs(length)).flat_map(ends).collect();
            cells.iter().copied().partition::<Vec<Cell>, _>(|cell| places.contains(cell))
        };
        let (may, never) = blockable(&lengths);
        let never = if never.is_empty() {
            String::new()
        } else {
            format!(" No block can stand at {}.", name_cells(&never))
        };
        let noun = if lengths == [1] { "cell" } else { "cells" };
        let mut facts = vec![Remark::at(
            format!("A sum of {sum} has {} {noun} between the blocks.{never}", words::or(&lengths)),
            may,
        )];
        facts.extend(lengths.iter().map(|&length| {
            let places = words::or(
                pairs(length).map(|pair| format!("{} & {}", pair.first + 1, pair.second + 1)),
            );
            let across = if matches!(line, Spot::Row(_)) { "columns" } else { "rows" };
            let text = format!("{}: blocks in {across} {places}.", ways_to_add(size, sum, length));
            Remark::at(text, blockable(&[length]).0)
        }));
        facts
    }
}

/// "2 cells (1+4 or 2+3)".
fn ways_to_add(size: usize, sum: Sum, length: usize) -> String {
    const LISTED: usize = 4;
    let sets = (0..1 << (size - 2)).map(|bits| Digits::from_bits(bits << 1));
    let fits =
        |set: &Digits| set.len() == length && set.into_iter().map(Sum::from).sum::<Sum>() == sum;
    let ways: Vec<String> = sets.filter(fits).map(addition).collect();
    match (length, ways.len()) {
        (0, _) => "Side by side".into(),
        (_, ..=LISTED) => format!("{} ({})", words::count(length, "cell"), words::or(ways)),
        (_, count) => format!("{} ({count} sets of digits)", words::count(length, "cell")),
    }
}

/// "1+2+4".
pub(super) fn addition(digits: Digits) -> String {
    digits.into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}
