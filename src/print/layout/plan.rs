//! Decides what goes on each page.

use std::sync::Arc;

use super::Typesetter;
use super::book::Part;
use super::frame::{Frame, GUTTERS, Head};
use super::order::Chapter;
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
    /// A newspaper's block, and the one that follows its last puzzle.
    Block(usize),
    LastAnswer(usize),
    /// A lesson's page of rules, or one of its steps.
    Slide {
        item: usize,
        step: Option<usize>,
    },
}

#[derive(Debug)]
pub struct Plan {
    pub frame: Frame,
    pub pages: Vec<Page>,
    /// Empty unless the document is a book.
    pub outline: Vec<Part>,
}

/// A page of puzzles, before it has its head.
type Filled = (Arc<Top>, Vec<Slot>);

impl Typesetter<'_> {
    /// A book that would be too thin to bind gets fewer puzzles to a page, if that is enough.
    pub(super) fn plan(&self) -> Plan {
        let is_bindable = |plan: &Plan| plan.pages.len() >= self.style.printer.fewest_pages();
        let usual = self.plan_with(PerPage::Six);
        if self.style.kind != DocumentKind::Book || is_bindable(&usual) {
            return usual;
        }
        let roomier = [PerPage::Four, PerPage::Two, PerPage::One].into_iter();
        roomier.map(|fullest| self.plan_with(fullest)).find(is_bindable).unwrap_or(usual)
    }

    /// The gutter narrows the page, which can lengthen the book, which can widen the gutter.
    fn plan_with(&self, fullest: PerPage) -> Plan {
        let mut step = 0;
        loop {
            let frame = Frame::new(self.style, self.styles, GUTTERS[step].1);
            let (pages, outline) = self.pages(frame.body(), fullest);
            let needed = GUTTERS.iter().position(|&(most, _)| pages.len() <= most);
            let needed = needed.unwrap_or(GUTTERS.len() - 1);
            if self.style.kind != DocumentKind::Book || needed <= step {
                return Plan { frame, pages, outline };
            }
            step = needed;
        }
    }

    fn pages(&self, body: Area, fullest: PerPage) -> (Vec<Page>, Vec<Part>) {
        let items = 0..self.placed.len();
        let pictures = |is_solved| items.clone().map(move |item| Page::Picture { item, is_solved });
        let pages = match self.style.kind {
            DocumentKind::Book => return self.book(body, fullest),
            DocumentKind::Lesson => self.slides(),
            DocumentKind::Play { .. } => pictures(false).collect(),
            DocumentKind::Pictures => {
                pictures(false).chain(pictures(true).filter(|_| self.style.answers)).collect()
            }
            DocumentKind::Newspaper => {
                let last = items.clone().find(|&item| self.needs_answer_block(item));
                items.clone().map(Page::Block).chain(last.map(Page::LastAnswer)).collect()
            }
            DocumentKind::Sheets | DocumentKind::ClassSet => {
                let puzzles = self.chapter_pages(self.chapters, body, fullest);
                [puzzles, self.headed_hints(body), self.headed_answers(body)].concat()
            }
        };
        (pages, Vec::new())
    }

    /// No other block has the last puzzle's answer. Where each day has a file, the next batch will.
    fn needs_answer_block(&self, item: usize) -> bool {
        let proof = self.proof(item);
        let is_a_days_file = self.style.names_by_puzzle && proof.notes.date.is_some();
        self.style.answers && proof.runs_last && proof.outcome == Outcome::Unique && !is_a_days_file
    }

    /// The pages of some chapters that follow one another, and are not empty.
    pub(super) fn chapter_pages(
        &self,
        chapters: &[Chapter],
        body: Area,
        fullest: PerPage,
    ) -> Vec<Page> {
        let mut pages = Vec::new();
        for (chapter, filled) in chapters.iter().zip(self.fill_pages(chapters, body, fullest)) {
            let headed = |(top, slots)| Page::Puzzles(self.head(&chapter.name), top, slots);
            pages.extend(filled.into_iter().map(headed));
        }
        pages
    }

    /// The pages of each chapter. All keep room for the tallest top, so that boards keep one size.
    /// That room can move puzzles to other pages, which can make a taller top.
    fn fill_pages(&self, chapters: &[Chapter], body: Area, fullest: PerPage) -> Vec<Vec<Filled>> {
        let mut tops = Tops::new();
        let placed = chapters[0].placed.start..chapters[chapters.len() - 1].placed.end;
        let mut room = self.top(&[placed.start], body, &mut tops).scene.bounds.height();
        let below = |room| Area { min: point(0.0, room), ..body };
        loop {
            let roomy = self.densities(placed.clone(), below(room), fullest);
            let mut fill = |room| {
                let of_chapter = |chapter| {
                    self.with_tops(self.puzzle_pages(chapter, below(room), &roomy), body, &mut tops)
                };
                Vec::from_iter(chapters.iter().map(of_chapter))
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

    fn with_tops(&self, pages: Vec<Vec<Slot>>, body: Area, tops: &mut Tops) -> Vec<Filled> {
        let mut filled = Vec::new();
        for slots in pages {
            let items = Vec::from_iter(slots.iter().map(|&(item, _)| item));
            filled.push((self.top(&items, body, tops), slots));
        }
        filled
    }

    fn head(&self, name: &str) -> Head {
        let (name, title) = (name.to_owned(), self.full_title());
        match self.style.kind {
            DocumentKind::Book => Head { main: name, aside: title },
            _ => Head { main: title, aside: name },
        }
    }

    pub(super) fn headed_hints(&self, body: Area) -> Vec<Page> {
        let head = self.head(&say!(self.style.language, "hints"));
        self.hint_pages(body).into_iter().map(|text| Page::Hints(head.clone(), text)).collect()
    }

    pub(super) fn headed_answers(&self, body: Area) -> Vec<Page> {
        let id = if self.style.kind == DocumentKind::ClassSet { "answer-key" } else { "answers" };
        let head = self.head(&say!(self.style.language, id));
        let pages = if self.style.answers { self.answer_pages(body) } else { Vec::new() };
        pages.into_iter().map(|slots| Page::Answers(head.clone(), slots)).collect()
    }
}
