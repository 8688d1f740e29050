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

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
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
use super::names::sides;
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

    /// For each page that is one board alone, its part of a file's name, and whether it is solved.
    /// That part is a block's date, or else its number.
    pub(super) fn shown_alone(&self) -> Vec<Option<(String, bool)>> {
        let Content { placed, proofs, .. } = &self.content;
        let date_of = |item: usize| proofs.puzzles[placed[item].proof].notes.date;
        let mut on_each_day: HashMap<_, usize> = HashMap::new();
        (0..placed.len()).for_each(|item| *on_each_day.entry(date_of(item)).or_default() += 1);
        let number = |item: usize| format!("{:0>3}", placed[item].label);
        let day = |item: usize| match date_of(item) {
            Some(date) if on_each_day[&Some(date)] > 1 => format!("{date}-{}", number(item)),
            Some(date) => date.to_string(),
            None => number(item),
        };
        let name = |page: &Page| match *page {
            Page::Picture { item, is_solved } => Some((number(item), is_solved)),
            Page::Block(item) => Some((day(item), false)),
            Page::LastAnswer(item) => Some((day(item), true)),
            _ => None,
        };
        self.plan.pages.iter().map(name).collect()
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
                sides(proof.puzzle.size()),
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

    /// Each sheet of a class, as a pupil would look for it, with the places of its puzzles.
    pub(super) fn named_sheets(&self) -> Vec<(String, Range<usize>)> {
        let Content { placed, chapters, style, .. } = &self.content;
        let pupil = |sheet: &Chapter| placed[sheet.placed.start].pupil.as_deref().map(clean);
        let mut namesakes: HashMap<Option<String>, usize> = HashMap::new();
        let sheets = chapters.iter().filter(|_| style.kind.is_for_class());
        sheets.clone().for_each(|sheet| *namesakes.entry(pupil(sheet)).or_default() += 1);
        let name = |sheet: &Chapter| match pupil(sheet) {
            Some(name) if namesakes[&pupil(sheet)] > 1 => format!("{name} ({})", sheet.name),
            name => name.unwrap_or_else(|| sheet.name.clone()),
        };
        sheets.map(|sheet| (name(sheet), sheet.placed.clone())).collect()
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
