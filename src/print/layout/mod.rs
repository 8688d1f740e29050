//! Proved puzzles and a style into pages, each a display list in points.

mod board;
mod cover;
mod extras;
mod findings;
mod flow;
mod frame;
mod front;
mod hints;
mod key;
mod lesson;
mod markdown;
mod matter;
mod newspaper;
mod order;
mod ornament;
mod picture;
mod plan;
mod slots;
mod teach;
mod text;
mod top;

pub(super) use picture::picture;

use std::collections::BTreeSet;
use std::sync::Arc;

use cover::Cover;
use extras::Extras;
use frame::Frame;
use lesson::Lesson;
use order::Placed;
use plan::Page;
use text::{Cuts, TextStyles, clean};

use super::fonts::Fonts;
use super::proof::Proof;
use super::{DocumentKind, Issue, Progress, Proofs, Style};
use crate::engine::{Area, Kind, Scene};
use crate::print::Error;

/// Pages, ready to be drawn in any order.
#[derive(Debug)]
pub struct Document {
    content: Content,
    frame: Frame,
    pages: Vec<Page>,
    cover: Option<Cover>,
}

/// What there is to print.
#[derive(Debug)]
struct Content {
    proofs: Arc<Proofs>,
    style: Style,
    placed: Vec<Placed>,
    extras: Extras,
    lessons: Vec<Lesson>,
    cuts: Cuts,
}

/// The content, and the text styles to lay it out in.
struct Typesetter<'a> {
    proofs: &'a [Proof],
    style: &'a Style,
    kinds: &'a [Kind],
    placed: &'a [Placed],
    extras: &'a Extras,
    lessons: &'a [Lesson],
    styles: TextStyles<'a>,
}

impl Content {
    fn set<T>(&self, work: impl FnOnce(&Typesetter) -> T) -> T {
        let Self { proofs, style, placed, extras, lessons, cuts } = self;
        let kinds = &proofs.kinds;
        let fonts = Fonts::new(style);
        let styles = TextStyles::new(&fonts, cuts, style);
        work(&Typesetter { proofs: &proofs.puzzles, style, kinds, placed, extras, lessons, styles })
    }
}

impl Typesetter<'_> {
    fn proof(&self, item: usize) -> &Proof {
        &self.proofs[self.placed[item].proof]
    }
}

impl Document {
    pub fn lay_out(proofs: Arc<Proofs>, style: &Style, progress: Progress) -> Result<Self, Error> {
        let puzzles = &proofs.puzzles;
        if puzzles.is_empty() {
            return Err(Error::NoPuzzles);
        }
        let style = tidied(style, &proofs.kinds);
        let (placed, sections) = order::arrange(puzzles, &style);
        let taught = proofs.kinds.iter().filter(|_| style.has_rules_pages());
        let lessons = Vec::from_iter(taught.map(|&kind| Lesson::new(kind, puzzles, &style)));
        let extras = Extras::new(puzzles, &placed, &lessons, &style, progress)?;
        let content = Content { proofs, style, placed, extras, lessons, cuts: Cuts::default() };
        let (frame, pages) = content.set(|typesetter| typesetter.plan(&sections));
        let cover = content
            .style
            .has_cover
            .then(|| content.set(|typesetter| typesetter.cover(pages.len())));
        Ok(Self { content, frame, pages, cover })
    }

    pub fn has_cover(&self) -> bool {
        self.cover.is_some()
    }

    pub(super) fn cover(&self) -> Option<&Cover> {
        self.cover.as_ref()
    }

    /// The label of the one puzzle that is all of a page, and whether it is shown solved.
    pub(super) fn shown_alone(&self, page: usize) -> Option<(&str, bool)> {
        match self.pages[page] {
            Page::Picture { item, is_solved } => {
                Some((&self.content.placed[item].label, is_solved))
            }
            Page::Block(item) => Some((&self.content.placed[item].label, false)),
            Page::LastAnswer(item) => Some((&self.content.placed[item].label, true)),
            _ => None,
        }
    }

    /// Each with its number, genre, grade and title.
    pub(super) fn named_puzzles(&self) -> Vec<(String, &Proof)> {
        let Content { placed, proofs, style, .. } = &self.content;
        let name = |typesetter: &Typesetter, item: usize| {
            let proof = typesetter.proof(item);
            let grade = proof.grade.filter(|_| style.grades).map(|grade| style.grade_name(grade));
            let parts = [
                placed[item].label.clone(),
                placed[item].pupil.as_deref().map(clean).unwrap_or_default(),
                grade.unwrap_or_default(),
                order::sides(proof.puzzle.size()),
                typesetter.byline(proof),
            ];
            Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
        };
        self.content.set(|it| {
            (0..placed.len())
                .map(|item| (name(it, item), &proofs.puzzles[placed[item].proof]))
                .collect()
        })
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// `page` counts from 0.
    pub fn page(&self, page: usize) -> Scene {
        self.content.set(|typesetter| self.draw(page, typesetter))
    }

    fn draw(&self, page: usize, typesetter: &Typesetter) -> Scene {
        let Typesetter { style, styles, .. } = *typesetter;
        let mut body = Scene::default();
        let head = match &self.pages[page] {
            &Page::Picture { item, is_solved } => {
                let Proof { puzzle, answer, .. } = typesetter.proof(item);
                return picture(puzzle, answer.as_ref().filter(|_| is_solved), style);
            }
            &Page::Block(item) => return typesetter.newspaper_block(item),
            &Page::LastAnswer(item) => return typesetter.last_answer_block(item),
            Page::Bare(words) | Page::Front(words) => {
                body = words.clone();
                None
            }
            Page::Hints(head, words) => {
                body = words.clone();
                Some(head)
            }
            Page::Puzzles(head, top, slots) => {
                body = top.scene.clone();
                slots
                    .iter()
                    .for_each(|&(item, slot)| typesetter.draw_puzzle(&mut body, item, slot));
                Some(head)
            }
            Page::Answers(head, slots) => {
                slots
                    .iter()
                    .for_each(|&(item, slot)| typesetter.draw_answer(&mut body, item, slot));
                Some(head)
            }
        };
        let mut scene = Scene::new(Area::new(0.0, 0.0, style.paper.width, style.paper.height));
        if let Some(head) = head {
            self.frame.draw_head(&mut scene, page, head, styles);
        }
        self.frame.place_body(&mut scene, page, body);
        if style.page_numbers && !matches!(self.pages[page], Page::Bare(_)) {
            self.frame.draw_number(&mut scene, page, styles);
        }
        scene
    }

    /// As it is printed: its texts are clean, and it has a title.
    pub(super) fn style(&self) -> &Style {
        &self.content.style
    }

    /// The texts that had no room, on the pages that have been drawn.
    pub(super) fn cuts(&self) -> BTreeSet<String> {
        self.content.cuts.all()
    }

    /// What is known to be wrong before any page is drawn.
    pub(super) fn issues(&self) -> Vec<Issue> {
        let of_plan = self.content.set(|typesetter| typesetter.issues(&self.pages));
        [
            self.content.proofs.issues.clone(),
            of_plan,
            self.cover().map(|it| it.issues.clone()).unwrap_or_default(),
        ]
        .concat()
    }
}

fn tidied(style: &Style, kinds: &[Kind]) -> Style {
    let mut style = style.clone();
    let texts = [
        &mut style.title,
        &mut style.subtitle,
        &mut style.author,
        &mut style.year,
        &mut style.publisher,
        &mut style.isbn,
    ];
    texts.into_iter().chain(style.names.values_mut()).for_each(|text| *text = clean(text));
    if style.title.is_empty() {
        style.title = style.language.and(kinds.iter().map(|&kind| style.name(kind))).to_string();
    }
    style.has_cover &= style.kind == DocumentKind::Book;
    style.names_by_puzzle &= matches!(style.kind, DocumentKind::Pictures | DocumentKind::Newspaper);
    style.qr_codes &= style.kind.has_pages();
    style
}
