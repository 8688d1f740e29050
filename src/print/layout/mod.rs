//! Proved puzzles and a style into pages, each a display list in points.

mod answers;
mod board;
mod book;
mod caption;
mod contents;
mod cover;
mod deal;
mod diagram;
mod draw;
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
use plan::Plan;
use text::{Cuts, TextStyles, clean};

use super::fonts::Fonts;
use super::illustration::Illustration;
use super::proof::Proof;
use super::{DocumentKind, Error, Format, Issue, Progress, Proofs, Severity, Style};
use crate::engine::{Grade, Scene};
use crate::files::Section;
use crate::genres::Variant;

/// Pages, ready to be drawn in any order.
#[derive(Debug)]
pub struct Document {
    content: Content,
    plan: Plan,
    cover: Option<Cover>,
    /// The documents that are written beside a class set.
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
    /// Whether the user gave the title. If not, it names what the document holds.
    has_own_title: bool,
    placed: &'a [Placed],
    chapters: &'a [Chapter],
    extras: &'a Extras,
    lessons: &'a [Lesson],
    /// One step for each technique that is taught.
    illustrations: &'a [Illustration],
    cuts: &'a Cuts,
    styles: TextStyles<'a>,
}

impl Content {
    fn new(proofs: Arc<Proofs>, style: &Style, progress: Progress) -> Result<Self, Error> {
        let has_own_title = !clean(&style.title).is_empty();
        let (style, puzzles) = (tidied(style, &proofs.variants), &proofs.puzzles);
        let (placed, chapters) = order::arrange(&proofs, &style, progress)?;
        let taught = if style.has_rules_pages() { &proofs.variants[..] } else { &[] };
        let lessons =
            progress.map_in_parallel(taught, |variant| Lesson::new(variant, puzzles, &style))?;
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

    fn with_typesetter<T>(&self, work: impl FnOnce(&Typesetter) -> T) -> T {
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

    /// Its grade, if this document prints grades.
    fn printed_grade(&self, proof: &Proof) -> Option<Grade> {
        proof.grade.filter(|_| self.style.grades)
    }
}

impl Document {
    pub fn lay_out(proofs: Arc<Proofs>, style: &Style, progress: Progress) -> Result<Self, Error> {
        if proofs.puzzles.is_empty() {
            return Err(Error::NoPuzzles);
        }
        let content = Content::new(proofs, style, progress)?;
        let plan = content.with_typesetter(|typesetter| typesetter.plan());
        let cover = content
            .style
            .has_cover
            .then(|| content.with_typesetter(|it| it.cover(plan.pages.len())));
        let (mut lesson, mut play_page) = (None, None);
        if content.style.with_lesson {
            let examples = content.proofs.examples(progress)?;
            if !examples.puzzles.is_empty() {
                let style = Style { kind: DocumentKind::Lesson, first_number: 1, ..style.clone() };
                lesson = Some(Arc::new(Self::lay_out(examples, &style, progress)?));
            }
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
        self.content.with_typesetter(|typesetter| typesetter.draw_page(&self.plan, page))
    }

    /// The style as it is printed: its texts are clean, and it has a title.
    pub(super) fn style(&self) -> &Style {
        &self.content.style
    }

    /// The texts that had no room, on the pages that have been drawn.
    pub(super) fn cuts(&self) -> BTreeSet<String> {
        self.content.cuts.all()
    }

    /// What is known to be wrong before any page is drawn.
    pub(super) fn issues(&self) -> Vec<Issue> {
        let mut issues = Vec::new();
        if self.style().with_lesson && self.lesson.is_none() {
            issues.push(Severity::Spoils.issue(
                "There is no lesson: no further puzzle like those on the sheets was found.",
            ));
        }
        issues.extend_from_slice(&self.content.proofs.issues);
        issues.extend(self.content.with_typesetter(|it| it.issues(&self.plan.pages)));
        if let Some(cover) = &self.cover {
            issues.extend_from_slice(&cover.issues);
        }
        issues
    }
}

/// The style with clean texts and a title, and without the options that its form does not have.
fn tidied(style: &Style, variants: &[Variant]) -> Style {
    let mut style = style.clone();
    let texts = [
        &mut style.title,
        &mut style.subtitle,
        &mut style.author,
        &mut style.year,
        &mut style.publisher,
    ];
    for text in texts.into_iter().chain(style.names.values_mut()) {
        *text = clean(text);
    }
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
