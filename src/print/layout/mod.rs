//! Proved puzzles and a style into pages, each a display list in points.

mod board;
mod extras;
mod flow;
mod frame;
mod front;
mod lesson;
mod order;
mod pen;
mod plan;
mod slots;
mod teach;
mod top;

pub(super) use board::picture;

use std::sync::Arc;

use extras::Extras;
use frame::Frame;
use lesson::Lesson;
use order::Turn;
use pen::{Pens, clean};
use plan::Page;

use super::fonts::Fonts;
use super::proof::Proof;
use super::{Finding, Form, Proofs, Rules, Style, Watch};
use crate::engine::genre::Refusal;
use crate::engine::scene::{Area, Scene};
use crate::genres::puzzle::Kind;
use crate::text::words;

/// Pages, ready to be drawn in any order.
#[derive(Debug)]
pub struct Document {
    matter: Matter,
    frame: Frame,
    pages: Vec<Page>,
}

/// What there is to print.
#[derive(Debug)]
struct Matter {
    proofs: Arc<Proofs>,
    style: Style,
    turns: Vec<Turn>,
    extras: Extras,
    lessons: Vec<Lesson>,
}

/// The matter with type to set it in.
struct Setting<'a> {
    proofs: &'a [Proof],
    style: &'a Style,
    kinds: &'a [Kind],
    turns: &'a [Turn],
    extras: &'a Extras,
    lessons: &'a [Lesson],
    pens: Pens<'a>,
}

impl Matter {
    fn set<T>(&self, work: impl FnOnce(&Setting) -> T) -> T {
        let Self { proofs, style, turns, extras, lessons } = self;
        let kinds = &proofs.kinds;
        let fonts = Fonts::new(style.font.as_ref());
        let pens = Pens::new(&fonts, style);
        work(&Setting { proofs: &proofs.puzzles, style, kinds, turns, extras, lessons, pens })
    }
}

impl Setting<'_> {
    fn proof(&self, turn: usize) -> &Proof {
        &self.proofs[self.turns[turn].proof]
    }
}

impl Document {
    pub fn lay_out(proofs: Arc<Proofs>, style: &Style, watch: Watch) -> Result<Self, Refusal> {
        let puzzles = &proofs.puzzles;
        if puzzles.is_empty() {
            return Err(Refusal::new("There are no puzzles to print."));
        }
        let style = tidied(style, &proofs.kinds);
        let (turns, sections) = order::arrange(puzzles, &style);
        let extras = Extras::new(puzzles, &turns, &style, watch)?;
        let lesson = |&kind: &Kind| {
            let lesson = Lesson::new(kind, puzzles, &style);
            if style.has_rules_pages() { lesson.with_example(puzzles, &style) } else { lesson }
        };
        let taught = proofs.kinds.iter().filter(|_| style.rules != Rules::None);
        let lessons = taught.map(lesson).collect();
        let matter = Matter { proofs, style, turns, extras, lessons };
        let (frame, pages) = matter.set(|setting| setting.plan(&sections));
        Ok(Self { matter, frame, pages })
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// `page` counts from 0.
    pub fn page(&self, page: usize) -> Scene {
        self.matter.set(|setting| self.draw(page, setting))
    }

    fn draw(&self, page: usize, setting: &Setting) -> Scene {
        let Setting { style, pens, .. } = *setting;
        let mut body = Scene::default();
        let head = match &self.pages[page] {
            &Page::Picture { turn, is_solved } => {
                let Proof { puzzle, answer, .. } = setting.proof(turn);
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
                slots.iter().for_each(|&(turn, slot)| setting.draw_puzzle(&mut body, turn, slot));
                Some(head)
            }
            Page::Answers(head, slots) => {
                slots.iter().for_each(|&(turn, slot)| setting.draw_answer(&mut body, turn, slot));
                Some(head)
            }
        };
        let mut scene = Scene::new(Area::new(0.0, 0.0, style.paper.width, style.paper.height));
        if let Some(head) = head {
            self.frame.draw_head(&mut scene, page, head, pens);
        }
        self.frame.place_body(&mut scene, page, body);
        if style.page_numbers && !matches!(self.pages[page], Page::Bare(_)) {
            self.frame.draw_number(&mut scene, page, pens);
        }
        scene
    }

    /// As it is printed: its texts are clean, and it has a title.
    pub(super) fn style(&self) -> &Style {
        &self.matter.style
    }

    pub(super) fn fonts(&self) -> Fonts<'_> {
        Fonts::new(self.style().font.as_ref())
    }

    /// What is known to be wrong before any page is drawn.
    pub(super) fn findings(&self) -> Vec<Finding> {
        let of_plan = self.matter.set(|setting| {
            [setting.findings(&self.pages), setting.rule_findings(self.frame.body())].concat()
        });
        [self.matter.proofs.findings.clone(), of_plan].concat()
    }
}

fn tidied(style: &Style, kinds: &[Kind]) -> Style {
    let mut style = style.clone();
    let texts = [&mut style.title, &mut style.subtitle, &mut style.author];
    texts.into_iter().chain(style.names.values_mut()).for_each(|text| *text = clean(text));
    if style.title.is_empty() {
        style.title = words::and(kinds.iter().map(|&kind| style.name(kind)));
    }
    if style.form == Form::Pictures {
        (style.hints, style.qr_codes, style.rules) = (0, false, Rules::None);
    }
    style
}
