//! Decides what goes on each page.

use std::sync::Arc;

use super::Typesetter;
use super::frame::{Frame, GUTTERS, Head};
use super::front::Listing;
use super::matter::has_picture;
use super::order::Section;
use super::slots::Slot;
use crate::engine::{Area, Scene, point};
use crate::print::{DocumentKind, Issue, PerPage, Severity};
use crate::text::say;
use crate::text::words::some_of;

/// Boards are drawn only when their page is wanted, so that a long document takes little memory.
#[derive(Clone, Debug)]
pub enum Page {
    /// With no head and no number: title, imprint, chapter openings and blanks.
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
    /// For a newspaper.
    Block(usize),
}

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
            DocumentKind::Newspaper => (0..self.placed.len()).map(Page::Block).collect(),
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
        let (language, top) = (&self.style.language, Arc::new(self.top(body, "")));
        let below = Area { min: point(0.0, top.bounds.height()), ..body };
        let (roomy, has_chapters) =
            (self.densities(below), self.style.kind == DocumentKind::Book && sections.len() > 1);
        let puzzles = sections.iter().zip(1..).map(|(Section { name, placed }, number)| {
            let (first, last) = (&self.placed[placed.start], &self.placed[placed.end - 1]);
            let id = if placed.len() == 1 { "puzzle-number" } else { "puzzle-range" };
            let detail =
                say!(language, id, number = &first.label, first = &first.label, last = &last.label);
            let top =
                first.pupil.as_ref().map_or(top.clone(), |pupil| Arc::new(self.top(body, pupil)));
            let opening =
                has_chapters.then(|| Page::Bare(self.chapter_opening(number, name, &detail, body)));
            let pages = self.puzzle_pages(placed.clone(), below, &roomy).into_iter();
            let pages = pages.map(|slots| Page::Puzzles(self.head(name), top.clone(), slots));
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
        let taught = self.lessons.iter().filter(|_| self.style.has_rules_pages());
        let rules =
            taught.map(|lesson| (self.rules_heading(lesson), self.rules_pages(lesson, body)));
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

    fn issues_of_form(&self, count: usize) -> Vec<Issue> {
        const THINNEST_BOOK: usize = 24;
        let (style, mut issues) = (self.style, Vec::new());
        if style.kind == DocumentKind::Book {
            issues.extend(match style.paper.most_pages() {
                None => Some("Print-on-demand services bind no trim above 8.5x11.69 inches.".into()),
                Some(most) => (!(THINNEST_BOOK..=most).contains(&count)).then(|| {
                    format!("The book has {count} pages; at this trim, print-on-demand services bind {THINNEST_BOOK} to {most}.")
                }),
            }.map(|text| Severity::Warns.issue(text)));
            let has_picture = has_picture(&style.front_matter) || has_picture(&style.back_matter);
            issues.extend(has_picture.then(|| {
                Severity::Spoils
                    .issue("Pictures in Markdown are not printed; only their descriptions are.")
            }));
        } else if style.kind == DocumentKind::ClassSet {
            let sheets = self.placed.len().div_ceil(style.per_page.map_or(1, PerPage::count));
            let without = some_of(style.pupil_names().into_iter().skip(sheets));
            issues.extend((!without.is_empty()).then(|| {
                Severity::Spoils
                    .issue(format!("There are too few puzzles: no sheet is left for {without}."))
            }));
        }
        issues
    }

    /// What is wrong with the plan itself.
    pub(super) fn issues(&self, pages: &[Page]) -> Vec<Issue> {
        let mut issues =
            [self.extras.issues(self.placed), self.issues_of_form(pages.len())].concat();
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
