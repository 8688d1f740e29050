//! Draws one page of a plan.

use super::Typesetter;
use super::picture::picture;
use super::plan::{Page, Plan};
use crate::engine::{Area, Scene};
use crate::print::Proof;

impl Typesetter<'_> {
    pub(super) fn draw_page(&self, Plan { frame, pages, .. }: &Plan, page: usize) -> Scene {
        let (head, body) = match &pages[page] {
            &Page::Picture { item, is_solved } => {
                let Proof { puzzle, answer, .. } = self.proof(item);
                return picture(puzzle, answer.as_ref().filter(|_| is_solved), self.style);
            }
            &Page::Block(item) => return self.newspaper_block(item),
            &Page::LastAnswer(item) => return self.last_answer_block(item),
            &Page::Slide { item, step } => return self.slide(item, step),
            Page::Bare(words) | Page::Front(words) => (None, words.clone()),
            Page::Hints(head, words) => (Some(head), words.clone()),
            Page::Puzzles(head, top, slots) => {
                let mut body = top.scene.clone();
                for &(item, slot) in slots {
                    self.draw_puzzle(&mut body, item, slot);
                }
                (Some(head), body)
            }
            Page::Answers(head, slots) => {
                let mut body = Scene::default();
                for &(item, slot) in slots {
                    self.draw_answer(&mut body, item, slot);
                }
                (Some(head), body)
            }
        };
        let paper = self.style.paper;
        let mut scene = Scene::new(Area::new(0.0, 0.0, paper.width, paper.height));
        if let Some(head) = head {
            frame.draw_head(&mut scene, page, head, self.styles);
        }
        frame.place_body(&mut scene, page, body);
        if self.style.page_numbers && !matches!(pages[page], Page::Bare(_)) {
            frame.draw_number(&mut scene, page, self.styles);
        }
        scene
    }
}
