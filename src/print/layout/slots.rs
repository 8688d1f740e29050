//! Shares pages out among puzzles and answers.

use std::collections::HashMap;
use std::ops::Range;

use super::Typesetter;
use super::order::Chapter;
use crate::engine::{Area, Kind};
use crate::print::{DocumentKind, PerPage};

/// A placed puzzle, and its slot in the body of a page.
pub type Slot = (usize, Area);

/// For each genre and size, the most that a page can hold in comfort.
pub type Densities = HashMap<(Kind, usize), PerPage>;

impl Typesetter<'_> {
    /// Equal slots in reading order, in the rows and columns that give the largest boards.
    fn grid(&self, per_page: PerPage, body: Area) -> impl Iterator<Item = Area> + use<> {
        let gap = (body.width() * 0.05).clamp(14.0, 26.0);
        let share = |length: f32, parts: usize| (length + gap) / parts as f32 - gap;
        let count = per_page.count();
        let side = |columns: &usize| {
            let height = share(body.height(), count / columns) - self.caption_height();
            // Boards in a single row leave most of an upright page empty.
            let merit = if *columns == count && body.height() > body.width() { 0.85 } else { 1.0 };
            (share(body.width(), *columns).min(height) * merit) as u32
        };
        let columns =
            (1..=count).rev().filter(|c| count.is_multiple_of(*c)).max_by_key(side).unwrap_or(1);
        let (width, height) = (share(body.width(), columns), share(body.height(), count / columns));
        (0..count).map(move |index| {
            let (row, column) = ((index / columns) as f32, (index % columns) as f32);
            let (x, y) = (column * (width + gap), row * (height + gap));
            Area::new(body.min.x + x, body.min.y + y, width, height)
        })
    }

    pub(super) fn densities(
        &self,
        placed: Range<usize>,
        body: Area,
        fullest: PerPage,
    ) -> Densities {
        let choices = [PerPage::Six, PerPage::Four, PerPage::Two]
            .into_iter()
            .filter(|&choice| choice <= fullest);
        let slots =
            Vec::from_iter(choices.map(|per_page| (per_page, self.grid(per_page, body).next())));
        let mut densities = Densities::new();
        for item in placed {
            let proof = self.proof(item);
            let is_roomy = |slot| {
                let fit = self.fit(item, slot);
                fit.side >= proof.measure.roomy_cell(self.style) * proof.measure.extent
                    && self.extras.modules(item).is_none_or(|modules| !fit.cramps(modules))
            };
            let roomy = slots.iter().find(|(_, slot)| slot.is_some_and(is_roomy));
            let most = roomy.map_or(PerPage::One, |&(per_page, _)| per_page);
            let known = densities.entry(self.sort(item)).or_insert(most);
            *known = most.min(*known);
        }
        densities
    }

    fn sort(&self, item: usize) -> (Kind, usize) {
        let puzzle = &self.proof(item).puzzle;
        (puzzle.kind, puzzle.size())
    }

    pub(super) fn puzzle_pages(
        &self,
        Chapter { placed, section, .. }: &Chapter,
        body: Area,
        roomy: &Densities,
    ) -> Vec<Vec<Slot>> {
        let mut chosen = section.per_page.or(self.style.per_page);
        if self.style.kind == DocumentKind::Book {
            // A chapter keeps one layout, which its largest board sets.
            chosen = chosen.or(roomy.values().copied().min());
        }
        let (mut pages, mut next) = (Vec::new(), placed.start);
        while next < placed.end {
            let per_page = chosen.unwrap_or_else(|| self.per_page(next..placed.end, roomy));
            let page: Vec<Slot> = (next..placed.end).zip(self.grid(per_page, body)).collect();
            next += page.len();
            pages.push(page);
        }
        pages
    }

    /// The fullest page on which the next puzzles all have room.
    fn per_page(&self, coming: Range<usize>, roomy: &Densities) -> PerPage {
        let holds_all = PerPage::ALL.into_iter().find(|few| few.count() >= self.placed.len());
        let suits = |&per_page: &PerPage| {
            holds_all.is_none_or(|enough| per_page <= enough)
                && coming
                    .clone()
                    .take(per_page.count())
                    .all(|item| roomy[&self.sort(item)] >= per_page)
        };
        match self.style.kind {
            DocumentKind::ClassSet => PerPage::One,
            _ => PerPage::ALL.into_iter().rfind(suits).unwrap_or(PerPage::One),
        }
    }

    /// Rows of answers, each with as many as can be read with ease.
    pub(super) fn answer_pages(&self, body: Area) -> Vec<Vec<Slot>> {
        let (gap, caption) = (self.styles.body.size * 1.4, self.answer_caption_height());
        let (mut pages, mut top) = (vec![Vec::new()], 0.0);
        let mut next = 0;
        while next < self.placed.len() {
            let columns = self.answer_columns(next, body.width(), gap);
            let pitch = (body.width() + gap) / columns as f32;
            let largest =
                (next..self.placed.len()).take(columns).map(|item| self.sort(item).1).max();
            let least = self.least_answer(largest.unwrap_or(1));

            let side = (pitch - gap).min(body.height() - caption).min(2.2 * least);
            // A little less may make room for one more row.
            let rows = ((body.height() + gap) / (caption + side + gap)).ceil();
            let snug = (body.height() + gap) / rows - caption - gap;
            let is_enough = snug >= least.max(0.88 * side);
            let side = if is_enough { snug } else { side };
            if top + caption + side > body.height() + 0.01 {
                pages.push(Vec::new());
                top = 0.0;
            }
            let slot = |column| {
                let left = column as f32 * pitch + (pitch - gap - side) / 2.0;
                Area::new(left, top, side, caption + side)
            };
            let row: Vec<Slot> = (next..self.placed.len()).zip((0..columns).map(slot)).collect();
            next += row.len();
            pages.last_mut().expect("there is a first page").extend(row);
            top += caption + side + gap;
        }
        pages
    }

    /// The smallest side of an answer grid. Numbers of two digits need wider cells.
    pub(super) fn least_answer(&self, size: usize) -> f32 {
        size as f32 * self.style.min_text() * if size < 10 { 1.65 } else { 2.0 }
    }

    fn answer_columns(&self, first: usize, width: f32, gap: f32) -> usize {
        const MOST: usize = 5;
        let fits = |&columns: &usize| {
            let side = (width + gap) / columns as f32 - gap;
            let mut row = (first..self.placed.len()).take(columns);
            side >= self.styles.body.size * 7.0
                && row.all(|item| {
                    self.least_answer(self.sort(item).1) <= side
                        && self.holds_answer_caption(item, side)
                })
        };
        (1..=MOST).rfind(fits).unwrap_or(1)
    }
}
