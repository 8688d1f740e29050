//! Where the grids lie in a table, in which an empty row or column may be a margin, a spacer
//! between boxes, or the grid's own.

use std::ops::RangeInclusive;

use super::grid::TypedGrid;
use super::sizes::Sizes;
use super::table::{Table, is_entry};
use crate::engine::BoxShape;
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::TextError;
use crate::files::formats::sheet::{is_empty_cell, is_note};
use crate::files::formats::sketch::repeats_in_a_box;
use crate::files::formats::sudoku;

/// Of more places than this for one grid, none is solved to choose among them.
const MOST_SOLVED: usize = 16;

/// A grid, and the rows and columns of the table that it spans.
pub struct Placed<'a> {
    pub grid: TypedGrid<'a>,
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
}

/// The rows of a grid, or its columns, with a spacer after each `band` of them but the last.
#[derive(Clone, Copy)]
struct Axis {
    size: usize,
    band: usize,
}

impl Axis {
    fn place(self, index: usize) -> usize {
        index + index / self.band
    }

    fn span(self) -> usize {
        self.place(self.size - 1) + 1
    }

    fn spacers(self) -> impl Iterator<Item = usize> {
        (self.band..self.span()).step_by(self.band + 1)
    }
}

/// Columns that hold grids one below another, and those at which such a grid could start.
struct Pane {
    filled: RangeInclusive<usize>,
    lefts: Vec<usize>,
}

impl<'a> Table<'a> {
    /// Grids of one size that hold every entry, in reading order. `None` if there are none such.
    pub fn grids(&self, heading: &Heading) -> Option<Result<Vec<Placed<'a>>, TextError>> {
        let filled = self.filled_columns();
        let sizes = Sizes::of(self, &filled);
        for size in sizes.likely(heading) {
            let stated = heading.shape.filter(|it| it.height.checked_mul(it.width) == Some(size));
            let usual = stated.or(BoxShape::usual(size));
            let mut bands = vec![(size, size)];
            if let Some(BoxShape { height, width }) = usual {
                bands.extend([(height, width), (width, height), (size, width), (height, size)]);
            }
            for (down, across) in bands {
                let axes = [down, across].map(|band| Axis { size, band });
                if let Some(grids) = self.place(axes, usual, &filled) {
                    return Some(grids);
                }
            }
        }
        let mut with_entries = self
            .rows
            .iter()
            .filter(|row| !row.is_title && row.fields.iter().any(|it| is_entry(it)));
        let size = sizes.certain().filter(|&size| with_entries.clone().count() >= size)?;
        Some(Err(with_entries.next()?.line.fault(format!(
            "the digits run to {size}, but no {size}x{size} grids hold all the entries from here on; \
             look for an extra row or column, or give the size in a heading such as \"Sudoku 9x9\""
        ))))
    }

    /// Grids that stand side by side have an empty column between them.
    fn panes(&self, across: Axis, filled: &[bool]) -> Option<Vec<Pane>> {
        let (span, mut panes, mut free) = (across.span(), Vec::new(), 0);
        let is_filled = |col: usize| filled.get(col) == Some(&true);
        while let Some(first) = (free..self.width).find(|&col| is_filled(col)) {
            let last = (first..first + span).rfind(|&col| is_filled(col))?;
            let fits = |&left: &usize| {
                (self.is_ragged || left + span <= self.width)
                    && !is_filled(left + span)
                    && !across.spacers().any(|spacer| is_filled(left + spacer))
            };
            let lefts =
                Vec::from_iter(((last + 1).saturating_sub(span).max(free)..=first).filter(fits));
            free = lefts.first()? + span + 1;
            panes.push(Pane { filled: first..=last, lefts });
        }
        Some(panes)
    }

    /// For each row, whether a grid can start there and leave the rows below to other grids.
    /// `None` if the pane's rows cannot be shared out.
    fn tops(down: Axis, filled: &[bool]) -> Option<Vec<bool>> {
        let (mut tops, mut can_share) = (vec![false; filled.len()], vec![true; filled.len() + 1]);
        for top in (0..filled.len()).rev() {
            tops[top] = can_share.get(top + down.span()) == Some(&true)
                && !down.spacers().any(|spacer| filled[top + spacer]);
            can_share[top] = tops[top] || !filled[top] && can_share[top + 1];
        }
        can_share[0].then_some(tops)
    }

    fn place(
        &self,
        [down, across]: [Axis; 2],
        usual: Option<BoxShape>,
        filled_columns: &[bool],
    ) -> Option<Result<Vec<Placed<'a>>, TextError>> {
        let mut placed = Vec::new();
        for pane in self.panes(across, filled_columns)? {
            let has_entry = |row: usize| {
                !self.rows[row].is_title
                    && pane.filled.clone().any(|col| is_entry(self.field(row, col)))
            };
            let filled = Vec::from_iter((0..self.rows.len()).map(has_entry));
            let (tops, mut free) = (Self::tops(down, &filled)?, 0);
            while let Some(first) = (free..filled.len()).find(|&row| filled[row]) {
                let highest = (first + 1).saturating_sub(down.span()).max(free);
                let mut choices = Vec::new();
                for top in (highest..=first).filter(|&top| tops[top]) {
                    choices
                        .extend(pane.lefts.iter().map(|&left| self.cut(top, left, [down, across])));
                }
                let Some(only) = self.choose(choices, usual) else {
                    return Some(Err(self.rows[first].line.fault(
                        "it is not clear which of the empty rows or columns around this grid are \
                         its own; put a dot in its first cell and its last",
                    )));
                };
                free = only.rows.end() + 1;
                placed.push(only);
            }
        }
        placed.sort_by_key(|it| (*it.rows.start(), *it.cols.start()));
        Some(Ok(placed))
    }

    fn cut(&self, top: usize, left: usize, [down, across]: [Axis; 2]) -> Placed<'a> {
        let size = down.size;
        let row = |index| {
            let row = top + down.place(index);
            (
                self.rows[row].line,
                (0..size).map(|col| self.field(row, left + across.place(col))).collect(),
            )
        };
        let spaced = BoxShape { height: down.band, width: across.band };
        let boxes = Some(spaced).filter(|it| it.height * it.width == size);
        Placed {
            grid: TypedGrid { boxes, ..TypedGrid::of_rows(size, (0..size).map(row)) },
            rows: top..=top + down.span() - 1,
            cols: left..=left + across.span() - 1,
        }
    }

    /// Of several places for a grid, the only one that takes in no title, repeats no digit in a box
    /// and, if that does not settle it, has one answer.
    fn choose(&self, mut choices: Vec<Placed<'a>>, usual: Option<BoxShape>) -> Option<Placed<'a>> {
        let has_words = |it: &Placed| {
            it.rows.clone().any(|row| self.rows[row].is_title)
                || it.grid.entries.iter().any(|it| is_note(it))
        };
        if !choices.iter().all(has_words) {
            choices.retain(|it| !has_words(it));
        }
        if let (Some(shape), 2..) = (usual, choices.len()) {
            choices.retain(|it| {
                !repeats_in_a_box(shape, it.grid.cells().filter(|it| !is_empty_cell(it.1)))
            });
        }
        if (2..=MOST_SOLVED).contains(&choices.len()) {
            let sketch =
                |grid: &TypedGrid| sudoku::sketch(&grid.entries, grid.size, &Heading::default());
            choices.retain(|it| sketch(&it.grid).is_ok_and(|it| it.verdict().is_unique()));
            for choice in &mut choices {
                choice.grid.is_placed_by_solving = true;
            }
        }
        choices.pop().filter(|_| choices.is_empty())
    }
}
