//! Decides what goes on each page.

use std::sync::Arc;

use super::Typesetter;
use super::frame::{Frame, GUTTERS, Head};
use super::front::Listing;
use super::order::Section;
use super::slots::Slot;
use super::top::{Top, Tops};
use crate::engine::{Area, Outcome, Scene, point};
use crate::print::{DocumentKind, PerPage};
use crate::text::say;

/// Boards are drawn only when their page is wanted, so that a long document takes little memory.
#[derive(Clone, Debug)]
pub enum Page {
    /// With no head and no number: title, imprint, chapter openings and blanks.
    Bare(Scene),
    /// With a heading of its own.
    Front(Scene),
    Hints(Head, Scene),
    /// Under the lines for a pupil's name and the rules, if it has those.
    Puzzles(Head, Arc<Top>, Vec<Slot>),
    Answers(Head, Vec<Slot>),
    Picture {
        item: usize,
        is_solved: bool,
    },
    /// For a newspaper.
    Block(usize),
    LastAnswer(usize),
}

/// Print-on-demand services bind no fewer pages.
pub const THINNEST_BOOK: usize = 24;

/// A page of puzzles, before it has its head.
type Filled = (Arc<Top>, Vec<Slot>);

/// Pages that the contents list together.
struct Part {
    name: String,
    detail: String,
    pages: Vec<Page>,
    starts_on_the_right: bool,
}

impl Part {
    fn new(name: String, pages: impl IntoIterator<Item = Page>) -> Self {
        Self {
            name,
            detail: String::new(),
            pages: pages.into_iter().collect(),
            starts_on_the_right: false,
        }
    }
}

impl Typesetter<'_> {
    /// A book that would be too thin to bind gets fewer puzzles to a page, if that is enough.
    pub(super) fn plan(&self, sections: &[Section]) -> (Frame, Vec<Page>) {
        let usual = self.plan_with(sections, PerPage::Six);
        if self.style.kind != DocumentKind::Book || usual.1.len() >= THINNEST_BOOK {
            return usual;
        }
        let roomier = [PerPage::Four, PerPage::Two, PerPage::One].into_iter();
        let mut roomier = roomier.map(|fullest| self.plan_with(sections, fullest));
        roomier.find(|(_, pages)| pages.len() >= THINNEST_BOOK).unwrap_or(usual)
    }

    /// The gutter narrows the page, which can lengthen the book, which can widen the gutter.
    fn plan_with(&self, sections: &[Section], fullest: PerPage) -> (Frame, Vec<Page>) {
        let mut step = 0;
        loop {
            let frame = Frame::new(self.style, self.styles, GUTTERS[step].1);
            let pages = self.pages(sections, frame.body(), fullest);
            let needed = GUTTERS.iter().position(|&(most, _)| pages.len() <= most);
            let needed = needed.unwrap_or(GUTTERS.len() - 1);
            if self.style.kind != DocumentKind::Book || needed <= step {
                return (frame, pages);
            }
            step = needed;
        }
    }

    fn pages(&self, sections: &[Section], body: Area, fullest: PerPage) -> Vec<Page> {
        let items = 0..self.placed.len();
        let pictures = |is_solved| items.clone().map(move |item| Page::Picture { item, is_solved });
        match self.style.kind {
            DocumentKind::Play { .. } => pictures(false).collect(),
            DocumentKind::Pictures => {
                pictures(false).chain(pictures(true).filter(|_| self.style.answers)).collect()
            }
            DocumentKind::Newspaper => {
                let is_last = |&item: &usize| {
                    self.style.answers
                        && self.proof(item).ends_bank
                        && self.proof(item).outcome == Outcome::Unique
                };
                items
                    .clone()
                    .map(Page::Block)
                    .chain(items.clone().find(is_last).map(Page::LastAnswer))
                    .collect()
            }
            DocumentKind::Book => self.book(self.parts(sections, body, fullest), body),
            DocumentKind::Sheets | DocumentKind::ClassSet => self
                .parts(sections, body, fullest)
                .into_iter()
                .flat_map(|part| part.pages)
                .collect(),
        }
    }

    /// The pages of each section. All keep room for the tallest top, so that boards keep one size.
    /// That room can move puzzles to other pages, which can make a taller top.
    fn fill_pages(&self, sections: &[Section], body: Area, fullest: PerPage) -> Vec<Vec<Filled>> {
        let mut tops = Tops::new();
        let mut room = self.top(&[0], body, &mut tops).scene.bounds.height();
        let below = |room| Area { min: point(0.0, room), ..body };
        loop {
            let roomy = self.densities(below(room), fullest);
            let mut fill = |room| {
                let mut filled = Vec::new();
                for section in sections {
                    let pages = self.puzzle_pages(section.placed.clone(), below(room), &roomy);
                    filled.push(Vec::from_iter(pages.into_iter().map(|slots| {
                        let items = Vec::from_iter(slots.iter().map(|&(item, _)| item));
                        (self.top(&items, body, &mut tops), slots)
                    })));
                }
                filled
            };
            let filled = fill(room);
            let heights = filled.iter().flatten().map(|(top, _)| top.scene.bounds.height());
            let tallest = heights.fold(0.0, f32::max);
            if tallest == room {
                return filled;
            } else if tallest < room {
                // The same puzzles on the same pages, in the room that is really left.
                return fill(tallest);
            }
            room = tallest;
        }
    }

    fn head(&self, name: &str) -> Head {
        let (name, title) = (name.to_owned(), self.style.title.clone());
        match self.style.kind {
            DocumentKind::Book => Head { main: name, aside: title },
            _ => Head { main: title, aside: name },
        }
    }

    /// The puzzles, the hints and the answers.
    fn parts(&self, sections: &[Section], body: Area, fullest: PerPage) -> Vec<Part> {
        let language = &self.style.language;
        let has_chapters = self.style.kind == DocumentKind::Book && sections.len() > 1;
        let filled = sections.iter().zip(self.fill_pages(sections, body, fullest));
        let puzzles = filled.zip(1..).map(|((Section { name, placed }, pages), number)| {
            let (first, last) = (&self.placed[placed.start], &self.placed[placed.end - 1]);
            let id = if placed.len() == 1 { "puzzle-number" } else { "puzzle-range" };
            let detail =
                say!(language, id, number = &first.label, first = &first.label, last = &last.label);
            let opening =
                has_chapters.then(|| Page::Bare(self.chapter_opening(number, name, &detail, body)));
            let pages =
                pages.into_iter().map(|(top, slots)| Page::Puzzles(self.head(name), top, slots));
            Part {
                detail,
                starts_on_the_right: has_chapters,
                ..Part::new(name.clone(), opening.into_iter().chain(pages))
            }
        });
        let key = if self.style.kind == DocumentKind::ClassSet { "answer-key" } else { "answers" };
        let [hints, key] = ["hints", key].map(|id| say!(language, id));
        let answers = if self.style.answers { self.answer_pages(body) } else { Vec::new() };
        let back = [
            Part::new(
                hints.clone(),
                self.hint_pages(body).into_iter().map(|text| Page::Hints(self.head(&hints), text)),
            ),
            Part::new(
                key.clone(),
                answers.into_iter().map(|slots| Page::Answers(self.head(&key), slots)),
            ),
        ];
        puzzles.chain(back).collect()
    }

    fn book(&self, parts: Vec<Part>, body: Area) -> Vec<Page> {
        let front = |(name, pages): (String, Vec<Scene>)| {
            Part::new(name, pages.into_iter().map(Page::Front))
        };
        let rules = self
            .lessons
            .iter()
            .map(|lesson| (self.rules_heading(lesson), self.rules_pages(lesson, body)));
        let [before, after] =
            [&self.style.front_matter, &self.style.back_matter].map(|it| self.matter(it, body));
        let parts = before
            .into_iter()
            .chain(rules)
            .map(front)
            .chain(parts)
            .chain(after.into_iter().map(front));
        let parts = Vec::from_iter(parts.filter(|part| !part.pages.is_empty()));
        let listed = parts.iter().filter(|part| !part.name.is_empty());
        let mut listings = Vec::from_iter(listed.map(|it| Listing {
            name: it.name.clone(),
            detail: it.detail.clone(),
            page: 0,
        }));

        // The contents are as long whatever numbers they hold, so blanks keep their place.
        let blank = || Page::Bare(Scene::default());
        let mut pages = vec![Page::Bare(self.title_page(body)), Page::Bare(self.imprint(body))];
        let contents = pages.len()..pages.len() + self.contents(&listings, body).len();
        pages.resize_with(contents.end, blank);
        let mut unnumbered = listings.iter_mut();
        for part in parts {
            pages.extend((part.starts_on_the_right && pages.len() % 2 == 1).then(blank));
            if !part.name.is_empty()
                && let Some(listing) = unnumbered.next()
            {
                listing.page = pages.len();
            }
            pages.extend(part.pages);
        }
        pages.splice(contents, self.contents(&listings, body).into_iter().map(Page::Front));
        // Printers keep the last page for their own mark.
        pages.resize_with((pages.len() + 1).next_multiple_of(2), blank);
        pages
    }
}
