//! Decides what goes on each page.

use std::sync::Arc;

use super::Typesetter;
use super::frame::{Frame, GUTTERS, Head};
use super::front::Listing;
use super::order::Section;
use super::slots::Slot;
use crate::engine::{Area, Scene, point};
use crate::print::{DocumentKind, Issue, Severity};
use crate::text::words::some_of;

/// Boards are drawn only when their page is wanted, so that a long document takes little memory.
#[derive(Clone, Debug)]
pub enum Page {
    /// With no head and no number: title, imprint, and the last of an odd count.
    Bare(Scene),
    /// With a heading of its own.
    Front(Scene),
    Hints(Head, Scene),
    /// Under the lines for a pupil's name and the rules, if it has those.
    Puzzles(Head, Arc<Scene>, Vec<Slot>),
    Answers(Head, Vec<Slot>),
    Picture {
        item: usize,
        is_solved: bool,
    },
}

/// Pages that the contents list together.
struct Part {
    name: String,
    detail: String,
    pages: Vec<Page>,
}

impl Typesetter<'_> {
    /// The gutter narrows the page, which can lengthen the book, which can widen the gutter.
    pub(super) fn plan(&self, sections: &[Section]) -> (Frame, Vec<Page>) {
        let mut step = 0;
        loop {
            let frame = Frame::new(self.style, self.styles, GUTTERS[step].1);
            let pages = self.pages(sections, frame.body());
            let needed = GUTTERS.iter().position(|&(most, _)| pages.len() <= most);
            let needed = needed.unwrap_or(GUTTERS.len() - 1);
            if self.style.kind != DocumentKind::Book || needed <= step {
                return (frame, pages);
            }
            step = needed;
        }
    }

    fn pages(&self, sections: &[Section], body: Area) -> Vec<Page> {
        match self.style.kind {
            DocumentKind::Pictures => {
                let pictures = |is_solved| {
                    (0..self.placed.len()).map(move |item| Page::Picture { item, is_solved })
                };
                pictures(false).chain(pictures(true).filter(|_| self.style.answers)).collect()
            }
            DocumentKind::Book => self.book(self.parts(sections, body), body),
            _ => self.parts(sections, body).into_iter().flat_map(|part| part.pages).collect(),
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
    fn parts(&self, sections: &[Section], body: Area) -> Vec<Part> {
        let is_for_class = self.style.kind == DocumentKind::ClassSet;
        let top = Arc::new(self.top(body));
        let below = Area { min: point(0.0, top.bounds.height()), ..body };
        let roomy = self.densities(below);
        let puzzles = sections.iter().map(|Section { name, placed }| {
            let (first, last) =
                (&self.placed[placed.start].label, &self.placed[placed.end - 1].label);
            let page = |slots| Page::Puzzles(self.head(name), top.clone(), slots);
            Part {
                name: name.clone(),
                detail: if first == last {
                    format!("Puzzle {first}")
                } else {
                    format!("Puzzles {first}–{last}")
                },
                pages: self
                    .puzzle_pages(placed.clone(), below, &roomy)
                    .into_iter()
                    .map(page)
                    .collect(),
            }
        });
        let hints =
            self.hint_pages(body).into_iter().map(|text| Page::Hints(self.head("Hints"), text));
        let key = if is_for_class { "Answer key" } else { "Answers" };
        let answers = if self.style.answers { self.answer_pages(body) } else { Vec::new() };
        let answers = answers.into_iter().map(|slots| Page::Answers(self.head(key), slots));
        let back = [("Hints", hints.collect()), (key, answers.collect())];
        let back =
            back.map(|(name, pages)| Part { name: name.into(), detail: String::new(), pages });
        puzzles.chain(back).filter(|part| !part.pages.is_empty()).collect()
    }

    fn book(&self, parts: Vec<Part>, body: Area) -> Vec<Page> {
        let taught = self.lessons.iter().filter(|_| self.style.has_rules_pages());
        let rules = taught.map(|lesson| Part {
            name: self.rules_heading(lesson),
            detail: String::new(),
            pages: self.rules_pages(lesson, body).into_iter().map(Page::Front).collect(),
        });
        let parts: Vec<Part> = rules.chain(parts).collect();
        let mut pages = vec![Page::Bare(self.title_page(body)), Page::Bare(self.imprint(body))];
        // The contents are as long whatever numbers they hold.
        let first = pages.len() + self.contents(&listings(&parts, 0), body).len();
        pages.extend(self.contents(&listings(&parts, first), body).into_iter().map(Page::Front));
        pages.extend(parts.into_iter().flat_map(|part| part.pages));
        if pages.len() % 2 == 1 {
            pages.push(Page::Bare(Scene::default()));
        }
        pages
    }

    /// What is wrong with the plan itself.
    pub(super) fn issues(&self, pages: &[Page]) -> Vec<Issue> {
        const THINNEST_BOOK: usize = 24;
        let (count, thickest) = (pages.len(), GUTTERS[GUTTERS.len() - 1].0);
        let mut issues = self.extras.issues(self.placed);
        if self.style.kind == DocumentKind::Book && !(THINNEST_BOOK..=thickest).contains(&count) {
            issues.push(Severity::Warns.issue(format!(
                "The book has {count} pages; print-on-demand services bind {THINNEST_BOOK} to {thickest}."
            )));
        }
        let slots = pages.iter().flat_map(|page| match page {
            Page::Puzzles(_, _, slots) => slots.as_slice(),
            _ => &[],
        });
        let is_cramped = |&&(item, slot): &&Slot| {
            self.extras.modules(item).is_some_and(|modules| self.fit(item, slot).cramps(modules))
        };
        let cramped: Vec<String> =
            slots.filter(is_cramped).map(|&(item, _)| self.placed[item].label.clone()).collect();
        if !cramped.is_empty() {
            issues.push(Severity::Spoils.issue(format!(
                "There is no room for a QR code that phones can read beside puzzle {}. Fewer \
                 puzzles to a page, or larger paper, would mend it.",
                some_of(cramped)
            )));
        }
        issues
    }
}

fn listings(parts: &[Part], first_page: usize) -> Vec<Listing> {
    let mut next = first_page;
    let listing = |Part { name, detail, pages }: &Part| {
        next += pages.len();
        Listing { name: name.clone(), detail: detail.clone(), page: next - pages.len() }
    };
    parts.iter().map(listing).collect()
}
