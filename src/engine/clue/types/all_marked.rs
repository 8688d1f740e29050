//! "All are marked": neighbours with no mark between them are not related as a mark would say.

use super::difference::DIFFERENCE;
use super::ratio::RATIO;
use super::sum::SUM;
use crate::engine::clue::{FurtherType, Placed, Site, Wording};
use crate::engine::grid::{Cell, Number, Square};

pub const ALL_DIFFERENCES: FurtherType = FurtherType {
    key: "all_marked_difference",
    name: "All white dots",
    meaning: "neighbours with no dot between them are not consecutive",
    site: Site::Whole,
    takes: DIFFERENCE.takes,
    marks: Some(&DIFFERENCE),
    pairs: Some(|placed| unmarked(placed, &[&DIFFERENCE, &RATIO])),
    holds,
    play_rule: "(pair, values) => !holds.difference(pair, values)",
    wording: |placed| Wording { value: placed.value(), ..Wording::PLAIN },
    ..FurtherType::USUAL
};

/// A 1 beside a 2 may take a dot of either colour, so each colour counts for both rules.
pub const ALL_RATIOS: FurtherType = FurtherType {
    key: "all_marked_ratio",
    name: "All black dots",
    meaning: "of neighbours with no dot between them, neither is twice the other",
    takes: RATIO.takes,
    marks: Some(&RATIO),
    play_rule: "(pair, values) => !holds.ratio(pair, values)",
    ..ALL_DIFFERENCES
};

pub const ALL_SUMS: FurtherType = FurtherType {
    key: "all_marked_sum",
    name: "All X and V",
    meaning: "neighbours with no sum between them do not add up to 10 or 5",
    takes: SUM.takes,
    marks: Some(&SUM),
    pairs: Some(|placed| unmarked(placed, &[&SUM])),
    play_rule: "(pair, values) => !holds.sum(pair, values)",
    ..ALL_DIFFERENCES
};

fn holds(numbers: &[Number], placed: Placed) -> bool {
    placed.clue.clue_type.marks.is_some_and(|mark| !(mark.holds)(numbers, placed))
}

fn unmarked(placed: Placed, marks: &[&FurtherType]) -> Vec<[Cell; 2]> {
    // For each cell, whether there is a mark to its right, and one below it.
    let mut is_marked = Square::filled(placed.size(), [false; 2]);
    let slot = |&[a, b]: &[Cell; 2]| (a.min(b), usize::from(a.col() == b.col()));
    let marked = placed.around.further.iter().filter(|clue| marks.contains(&clue.clue_type));
    let excused = placed.around.excused.iter().filter(|clue| marks.contains(&clue.clue_type));
    for clue in marked.chain(excused) {
        let (cell, way) = slot(&[clue.cells[0], clue.cells[1]]);
        is_marked[cell][way] = true;
    }
    let mut pairs = Cell::pairs_apart(&[(0, 1), (1, 0)], placed.size());
    pairs.retain(|pair| {
        let (cell, way) = slot(pair);
        !is_marked[cell][way]
    });
    pairs
}
