//! Proved puzzles and a style into pages, each a display list in points.

mod board;
mod extras;
mod flow;
mod frame;
mod front;
mod lesson;
mod order;
mod plan;
mod slots;
mod teach;
mod text;
mod top;

pub(super) use board::picture;

use std::sync::Arc;

use extras::Extras;
use frame::Frame;
use lesson::Lesson;
use order::Placed;
use plan::Page;
use text::{TextStyles, clean};

use super::fonts::Fonts;
use super::proof::Proof;
use super::{DocumentKind, Issue, PrintedRules, Progress, Proofs, Style};
use crate::engine::{Area, Kind, Scene};
use crate::print::Error;
use crate::text::words;

/// Pages, ready to be drawn in any order.
#[derive(Debug)]
pub struct Document {
    content: Content,
    frame: Frame,
    pages: Vec<Page>,
}

/// What there is to print.
#[derive(Debug)]
struct Content {
    proofs: Arc<Proofs>,
    style: Style,
    placed: Vec<Placed>,
    extras: Extras,
    lessons: Vec<Lesson>,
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
        let Self { proofs, style, placed, extras, lessons } = self;
        let kinds = &proofs.kinds;
        let fonts = Fonts::new(style.font.as_ref());
        let styles = TextStyles::new(&fonts, style);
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
        let extras = Extras::new(puzzles, &placed, &style, progress)?;
        let lesson = |&kind: &Kind| {
            let lesson = Lesson::new(kind, puzzles, &style);
            if style.has_rules_pages() { lesson.with_example(puzzles, &style) } else { lesson }
        };
        let taught = proofs.kinds.iter().filter(|_| style.rules != PrintedRules::None);
        let lessons = taught.map(lesson).collect();
        let content = Content { proofs, style, placed, extras, lessons };
        let (frame, pages) = content.set(|typesetter| typesetter.plan(&sections));
        Ok(Self { content, frame, pages })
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
            Page::Bare(words) | Page::Front(words) => {
                body = words.clone();
                None
            }
            Page::Hints(head, words) => {
                body = words.clone();
                Some(head)
            }
            Page::Puzzles(head, top, slots) => {
                body = Scene::clone(top);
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

    pub(super) fn fonts(&self) -> Fonts<'_> {
        Fonts::new(self.style().font.as_ref())
    }

    /// What is known to be wrong before any page is drawn.
    pub(super) fn issues(&self) -> Vec<Issue> {
        let of_plan = self.content.set(|typesetter| {
            [typesetter.issues(&self.pages), typesetter.rule_findings(self.frame.body())].concat()
        });
        [self.content.proofs.issues.clone(), of_plan].concat()
    }
}

fn tidied(style: &Style, kinds: &[Kind]) -> Style {
    let mut style = style.clone();
    let texts = [&mut style.title, &mut style.subtitle, &mut style.author];
    texts.into_iter().chain(style.names.values_mut()).for_each(|text| *text = clean(text));
    if style.title.is_empty() {
        style.title = words::and(kinds.iter().map(|&kind| style.name(kind)));
    }
    if style.kind == DocumentKind::Pictures {
        (style.hints, style.qr_codes, style.rules) = (0, false, PrintedRules::None);
    }
    style
}
