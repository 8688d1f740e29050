//! The reasons of a Doppelblock's lines.

use super::Explainer;
use crate::engine::{Cell, Digits, House, Window};
use crate::text::arithmetic::terms;
use crate::text::language::tell;
use crate::text::{Sentence, grouped, sentence};

impl Explainer<'_> {
    pub(super) fn window_lengths(
        self,
        house: House,
        sum: u32,
        lengths: &[usize],
        windows: &[Window],
    ) -> Sentence {
        // The message chooses its plural by this count, so several lengths count as two at least.
        let longest = lengths.iter().copied().max().unwrap_or_default();
        let count = if lengths.len() > 1 { longest.max(2) } else { longest };
        let (sum, house, lengths) = (sum.to_string(), self.house(house), self.language.or(lengths));
        let spacing = tell!(self.language, "reason-window-lengths", sum, house, count, lengths);
        if windows.len() > 3 {
            return spacing;
        }
        tell!(self.language, "reason-block-ends", spacing, ends = self.ends(windows))
    }

    pub(super) fn window_bounds(
        self,
        house: House,
        sum: u32,
        windows: &[Window],
        open: usize,
    ) -> Sentence {
        let id = if open == 1 { "reason-one-window" } else { "reason-window-bounds" };
        let (house, cells) = (self.house(house), self.insides(windows));
        tell!(self.language, id, sum = sum.to_string(), house, cells)
    }

    pub(super) fn line_fillings(
        self,
        house: House,
        sum: u32,
        ways: &[(Window, Vec<Digits>)],
        misfits: &[(Cell, Digits)],
    ) -> Sentence {
        let (total, house) = (sum.to_string(), self.house(house));
        if self.most_listed == 0 {
            let count = ways.iter().map(|(_, sets)| sets.len()).sum::<usize>();
            return tell!(self.language, "reason-line-counted", sum = total, house, count);
        }
        let line = tell!(
            self.language,
            "reason-line",
            sum = total,
            house,
            ways = self.line_ways(sum, ways)
        );
        if misfits.is_empty() {
            return line;
        }
        tell!(self.language, "reason-misfits", line, placings = self.placings(misfits))
    }

    fn line_ways(self, sum: u32, ways: &[(Window, Vec<Digits>)]) -> Sentence {
        let language = self.language;
        let alike = grouped(ways.iter().map(|(window, sets)| (sets, window.clone()))).into_iter();
        let way = |(sets, windows): (&Vec<Digits>, Vec<Window>)| match sum {
            0 => tell!(language, "way-blocks", ends = self.ends(&windows)),
            _ => {
                let sums = language.or(sets.iter().map(|&set| terms(self.values(set), "+")));
                tell!(language, "way-sums", sums, cells = self.insides(&windows))
            }
        };
        language.or(alike.map(way))
    }

    /// "r1c2 or r1c2–r1c4".
    fn insides(self, windows: &[Window]) -> Sentence {
        let inside = |window: &Window| {
            let (first, last) = (*window.start(), *window.end());
            let across = (first.col() + 1..last.col()).map(|col| Cell::new(first.row(), col));
            let down = (first.row() + 1..last.row()).map(|row| Cell::new(row, first.col()));
            match &self.cells(&Vec::from_iter(across.chain(down)))[..] {
                [] => tell!(
                    self.language,
                    "empty-window",
                    first = self.cell(first),
                    last = self.cell(last)
                ),
                [only] => only.clone(),
                [first, .., last] => sentence!("{}–{}", first, last),
            }
        };
        self.language.or(windows.iter().map(inside))
    }

    /// "(r1c1, r1c3) or (r1c2, r1c4)".
    fn ends(self, windows: &[Window]) -> Sentence {
        self.language.or(windows.iter().map(|window| {
            sentence!("({}, {})", self.cell(*window.start()), self.cell(*window.end()))
        }))
    }
}
