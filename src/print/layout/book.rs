//! The parts of a book, in their order, and the page on which each starts.

use std::ops::Range;

use super::Typesetter;
use super::contents::Listing;
use super::lesson::Lesson;
use super::order::Chapter;
use super::plan::Page;
use crate::engine::{Area, Scene};
use crate::print::PerPage;
use crate::text::say;

/// What made some pages of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    TitlePage,
    Imprint,
    Contents,
    FrontMatter,
    Rules,
    Techniques,
    /// By its index among the document's sections.
    Section(usize),
    Hints,
    Answers,
    BackMatter,
}

/// A line of a book's outline.
#[derive(Clone, Debug)]
pub struct Part {
    pub origin: Origin,
    /// Its pages, from 0, with any blank page after them.
    pub pages: Range<usize>,
}

/// The pages of a part, before they have their numbers. Each part opens on a right-hand page.
struct LoosePart {
    origin: Origin,
    /// Its line in the contents. With no name it is not listed.
    listing: Listing,
    pages: Vec<Page>,
}

impl LoosePart {
    fn of_text(origin: Origin, name: String, pages: Vec<Scene>) -> Self {
        let listing = Listing { name, ..Listing::default() };
        Self { origin, listing, pages: pages.into_iter().map(Page::Front).collect() }
    }
}

/// Each part runs from its start to that of the next, and the last to the end of the book.
fn outline(starts: &[(Origin, usize)], pages: usize) -> Vec<Part> {
    let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([pages]);
    starts
        .iter()
        .zip(ends)
        .map(|(&(origin, start), end)| Part { origin, pages: start..end })
        .collect()
}

impl Typesetter<'_> {
    pub(super) fn book(&self, body: Area, fullest: PerPage) -> (Vec<Page>, Vec<Part>) {
        let mut parts = self.own_pages(Origin::FrontMatter, &self.style.front_matter, body);
        parts.extend(self.lessons_and_chapters(body, fullest));
        parts.push(self.with_opener(Origin::Hints, "hints", self.headed_hints(body), body));
        parts.push(self.with_opener(Origin::Answers, "answers", self.headed_answers(body), body));
        parts.extend(self.own_pages(Origin::BackMatter, &self.style.back_matter, body));
        parts.retain(|part| !part.pages.is_empty());

        // The contents are as long whatever numbers they hold.
        let contents = |parts: &[LoosePart]| {
            let listed = parts.iter().map(|part| &part.listing).filter(|it| !it.name.is_empty());
            self.contents(listed, body)
        };
        let mut pages = vec![Page::Bare(self.title_page(body)), Page::Bare(self.imprint(body))];
        let mut next = pages.len() + contents(&parts).len();
        for part in &mut parts {
            part.listing.page = next.next_multiple_of(2);
            next = part.listing.page + part.pages.len();
        }
        pages.extend(contents(&parts).into_iter().map(Page::Front));

        let blank = || Page::Bare(Scene::default());
        let mut starts = vec![(Origin::TitlePage, 0), (Origin::Imprint, 1), (Origin::Contents, 2)];
        for part in parts {
            pages.resize_with(part.listing.page, blank);
            starts.push((part.origin, pages.len()));
            pages.extend(part.pages);
        }
        // Printers keep the last page for their own mark.
        pages.resize_with((pages.len() + 1).next_multiple_of(2), blank);
        let outline = outline(&starts, pages.len());
        (pages, outline)
    }

    fn own_pages(&self, origin: Origin, markdown: &str, body: Area) -> Vec<LoosePart> {
        let parts = self.matter(markdown, body).into_iter();
        parts.map(|(name, pages)| LoosePart::of_text(origin, name, pages)).collect()
    }

    /// Each lesson stands before the first chapter that needs it. The techniques follow the only
    /// lesson, or else all the chapters.
    fn lessons_and_chapters(&self, body: Area, fullest: PerPage) -> Vec<LoosePart> {
        let (mut parts, mut untaught) = (Vec::new(), Vec::from_iter(self.lessons));
        let filled = self.chapters.iter().enumerate().filter(|(_, it)| !it.placed.is_empty());
        for ((index, chapter), number) in filled.clone().zip(1..) {
            let is_needed = |lesson: &mut &Lesson| {
                chapter.placed.clone().any(|item| self.proof(item).variant == lesson.variant)
            };
            for lesson in untaught.extract_if(.., is_needed) {
                let (name, pages) = (self.rules_heading(lesson), self.lesson_pages(lesson, body));
                parts.push(LoosePart::of_text(Origin::Rules, name, pages));
            }
            let number = (filled.clone().count() > 1).then_some(number);
            parts.push(self.chapter(index, chapter, number, body, fullest));
        }
        let name = say!(self.style.language, "techniques");
        let techniques = LoosePart::of_text(Origin::Techniques, name, self.technique_pages(body));
        parts.insert(
            if self.variants.len() == 1 { self.lessons.len() } else { parts.len() },
            techniques,
        );
        parts
    }

    /// An only chapter has no `number`, and no opening page unless it has words for one.
    fn chapter(
        &self,
        index: usize,
        chapter: &Chapter,
        number: Option<usize>,
        body: Area,
        fullest: PerPage,
    ) -> LoosePart {
        let (language, Chapter { name, placed, section }) = (&self.style.language, chapter);
        let (first, last) = (&self.placed[placed.start].label, &self.placed[placed.end - 1].label);
        let id = if placed.len() == 1 { "puzzle-number" } else { "puzzle-range" };
        let detail = say!(language, id, number = first, first = first, last = last);
        let mut pages = Vec::new();
        if number.is_some() || !section.words.trim().is_empty() {
            let above = number.map(|it| say!(language, "chapter", number = it)).unwrap_or_default();
            pages.push(Page::Bare(self.opener([&above, name, &detail], &section.words, body)));
        }
        pages.extend(self.chapter_pages(std::slice::from_ref(chapter), body, fullest));
        let listing = Listing { name: name.clone(), detail, page: 0 };
        LoosePart { origin: Origin::Section(index), listing, pages }
    }

    /// `id` is that of the message with its name.
    fn with_opener(&self, origin: Origin, id: &str, mut pages: Vec<Page>, body: Area) -> LoosePart {
        let name = say!(self.style.language, id);
        if !pages.is_empty() {
            pages.insert(0, Page::Bare(self.opener(["", &name, ""], "", body)));
        }
        LoosePart { origin, listing: Listing { name, ..Listing::default() }, pages }
    }
}
