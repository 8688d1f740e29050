//! Shares pages out among puzzles.

use std::collections::HashMap;
use std::ops::Range;

use super::Typesetter;
use super::order::Chapter;
use crate::engine::{Area, Kind};
use crate::print::{DocumentKind, PerPage};

/// A placed puzzle, and its slot in the body of a page.
pub type Slot = (usize, Area);

/// For each genre and size, the most that a page can hold in comfort.
pub(super) type Densities = HashMap<(Kind, usize), PerPage>;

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
            let known = densities.entry(self.genre_and_size(item)).or_insert(most);
            *known = most.min(*known);
        }
        densities
    }

    fn genre_and_size(&self, item: usize) -> (Kind, usize) {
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
                    .all(|item| roomy[&self.genre_and_size(item)] >= per_page)
        };
        match self.style.kind {
            DocumentKind::ClassSet => PerPage::One,
            _ => PerPage::ALL.into_iter().rfind(suits).unwrap_or(PerPage::One),
        }
    }
}
