//! Proved puzzles and a style into pages, each a display list in points.

mod board;
mod book;
mod cover;
mod deal;
mod diagram;
mod extras;
mod findings;
mod flow;
mod frame;
mod front;
mod hints;
mod key;
mod labels;
mod lesson;
mod matter;
mod newspaper;
mod order;
mod ornament;
mod picture;
mod plan;
mod slides;
mod slots;
mod table;
mod teach;
mod text;
mod top;

pub use book::Origin;
pub(super) use picture::picture;

use std::collections::BTreeSet;
use std::sync::Arc;

use book::Part;
use cover::Cover;
use extras::Extras;
use lesson::Lesson;
use order::{Chapter, Placed};
use plan::{Page, Plan};
use rayon::prelude::*;
use text::{Cuts, TextStyles, clean};

use super::fonts::Fonts;
use super::illustration::Illustration;
use super::proof::Proof;
use super::{DocumentKind, Error, Format, Issue, Progress, Proofs, Severity, Style};
use crate::engine::{Area, Scene};
use crate::files::Section;
use crate::genres::Variant;

/// Pages, ready to be drawn in any order.
#[derive(Debug)]
pub struct Document {
    content: Content,
    plan: Plan,
    cover: Option<Cover>,
    /// These go with a class set.
    lesson: Option<Arc<Document>>,
    play_page: Option<Box<Document>>,
}

/// What there is to print.
#[derive(Debug)]
struct Content {
    proofs: Arc<Proofs>,
    style: Style,
    has_own_title: bool,
    placed: Vec<Placed>,
    chapters: Vec<Chapter>,
    extras: Extras,
    lessons: Vec<Lesson>,
    illustrations: Vec<Illustration>,
    cuts: Cuts,
}

/// The content, and the text styles to lay it out in.
struct Typesetter<'a> {
    proofs: &'a [Proof],
    variants: &'a [Variant],
    style: &'a Style,
    /// Else the style's title is the name of what the document holds.
    has_own_title: bool,
    placed: &'a [Placed],
    chapters: &'a [Chapter],
    extras: &'a Extras,
    lessons: &'a [Lesson],
    /// Of the techniques that are taught.
    illustrations: &'a [Illustration],
    cuts: &'a Cuts,
    styles: TextStyles<'a>,
}

impl Content {
    fn new(proofs: Arc<Proofs>, style: &Style, progress: Progress) -> Result<Self, Error> {
        let has_own_title = !clean(&style.title).is_empty();
        let (style, puzzles) = (tidied(style, &proofs.variants), &proofs.puzzles);
        let (placed, chapters) = order::arrange(&proofs, &style, progress)?;
        let taught = proofs.variants.par_iter().filter(|_| style.has_rules_pages());
        let lessons = taught.map(|it| progress.step().map(|()| Lesson::new(it, puzzles, &style)));
        let lessons: Vec<Lesson> = lessons.collect::<Result<_, _>>()?;
        let illustrations =
            if style.techniques { proofs.illustrations(progress)?.into() } else { Vec::new() };
        let extras = Extras::new(puzzles, &placed, &lessons, &style, progress)?;
        let cuts = Cuts::default();
        Ok(Self {
            proofs,
            style,
            has_own_title,
            placed,
            chapters,
            extras,
            lessons,
            illustrations,
            cuts,
        })
    }

    fn set<T>(&self, work: impl FnOnce(&Typesetter) -> T) -> T {
        let Self { proofs, style, placed, chapters, extras, lessons, illustrations, cuts, .. } =
            self;
        let fonts = Fonts::new(style);
        work(&Typesetter {
            proofs: &proofs.puzzles,
            variants: &proofs.variants,
            style,
            has_own_title: self.has_own_title,
            placed,
            chapters,
            extras,
            lessons,
            illustrations,
            cuts,
            styles: TextStyles::new(&fonts, cuts, style),
        })
    }
}

impl Typesetter<'_> {
    fn proof(&self, item: usize) -> &Proof {
        &self.proofs[self.placed[item].proof]
    }
}

impl Document {
    pub fn lay_out(proofs: Arc<Proofs>, style: &Style, progress: Progress) -> Result<Self, Error> {
        if proofs.puzzles.is_empty() {
            return Err(Error::NoPuzzles);
        }
        let content = Content::new(proofs, style, progress)?;
        let plan = content.set(|typesetter| typesetter.plan());
        let cover = content.style.has_cover.then(|| content.set(|it| it.cover(plan.pages.len())));
        let (mut lesson, mut play_page) = (None, None);
        if content.style.with_lesson {
            let examples =
                Some(content.proofs.examples(progress)?).filter(|it| !it.puzzles.is_empty());
            let style = Style { kind: DocumentKind::Lesson, first_number: 1, ..style.clone() };
            lesson =
                examples.map(|it| Self::lay_out(it, &style, progress)).transpose()?.map(Arc::new);
        }
        if content.style.with_play_page {
            let style = style.clone().for_format(Format::Html);
            play_page = Some(Box::new(Self::lay_out(content.proofs.clone(), &style, progress)?));
        }
        Ok(Self { content, plan, cover, lesson, play_page })
    }

    pub fn lesson(&self) -> Option<&Arc<Self>> {
        self.lesson.as_ref()
    }

    pub(super) fn play_page(&self) -> Option<&Self> {
        self.play_page.as_deref()
    }

    pub fn is_bound(&self) -> bool {
        self.content.style.kind == DocumentKind::Book
    }

    /// The parts of a book, in their order.
    pub fn outline(&self) -> &[Part] {
        &self.plan.outline
    }

    /// A book's sections, settled or not: each with its printed name, and the places in the bank of
    /// its puzzles.
    pub fn sections(&self) -> impl Iterator<Item = (&Section, &str, Vec<usize>)> {
        let Content { chapters, placed, proofs, .. } = &self.content;
        chapters.iter().map(|chapter| {
            let places =
                placed[chapter.placed.clone()].iter().map(|it| proofs.puzzles[it.proof].place);
            (&chapter.section, &*chapter.name, places.collect())
        })
    }

    pub fn has_cover(&self) -> bool {
        self.cover.is_some()
    }

    pub(super) fn cover(&self) -> Option<&Cover> {
        self.cover.as_ref()
    }

    pub fn pages(&self) -> usize {
        self.plan.pages.len()
    }

    /// `page` counts from 0.
    pub fn page(&self, page: usize) -> Scene {
        self.content.set(|typesetter| self.draw(page, typesetter))
    }

    fn draw(&self, page: usize, typesetter: &Typesetter) -> Scene {
        let Typesetter { style, styles, .. } = *typesetter;
        let mut body = Scene::default();
        let head = match &self.plan.pages[page] {
            &Page::Picture { item, is_solved } => {
                let Proof { puzzle, answer, .. } = typesetter.proof(item);
                return picture(puzzle, answer.as_ref().filter(|_| is_solved), style);
            }
            &Page::Block(item) => return typesetter.newspaper_block(item),
            &Page::LastAnswer(item) => return typesetter.last_answer_block(item),
            &Page::Slide { item, step } => return typesetter.slide(item, step),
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
            self.plan.frame.draw_head(&mut scene, page, head, styles);
        }
        self.plan.frame.place_body(&mut scene, page, body);
        if style.page_numbers && !matches!(self.plan.pages[page], Page::Bare(_)) {
            self.plan.frame.draw_number(&mut scene, page, styles);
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
        let of_plan = self.content.set(|typesetter| typesetter.issues(&self.plan.pages));
        let no_lesson = (self.style().with_lesson && self.lesson.is_none()).then(|| {
            Severity::Spoils
                .issue("There is no lesson: no further puzzle like those on the sheets was found.")
        });
        [
            Vec::from_iter(no_lesson),
            self.content.proofs.issues.clone(),
            of_plan,
            self.cover().map(|it| it.issues.clone()).unwrap_or_default(),
        ]
        .concat()
    }
}

fn tidied(style: &Style, variants: &[Variant]) -> Style {
    let mut style = style.clone();
    let texts = [
        &mut style.title,
        &mut style.subtitle,
        &mut style.author,
        &mut style.year,
        &mut style.publisher,
    ];
    texts.into_iter().chain(style.names.values_mut()).for_each(|text| *text = clean(text));
    if style.title.is_empty() {
        style.title = style.usual_title(variants);
    }
    if style.kind != DocumentKind::Book {
        (style.has_cover, style.techniques, style.volume) = (false, false, 0);
    }
    if style.kind != DocumentKind::ClassSet {
        (style.with_lesson, style.with_play_page) = (false, false);
    }
    style.names_by_puzzle &= matches!(style.kind, DocumentKind::Pictures | DocumentKind::Newspaper);
    style.qr_codes &= style.kind.has_pages();
    style
}
