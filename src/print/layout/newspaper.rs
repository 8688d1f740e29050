//! A block for a newspaper's column: today's grid, a caption, the rules and yesterday's answer.

use super::Typesetter;
use super::board::fitted;
use super::extras::Yesterday;
use super::flow::{beside, space, stack};
use crate::engine::{Area, Grid, Ink, Look, Puzzle, Scene};
use crate::text::say;

impl Typesetter<'_> {
    pub(super) fn newspaper_block(&self, item: usize) -> Scene {
        let (style, proof, small) =
            (self.style, self.proof(item), self.styles.small.inked(Ink::Strong));
        let (width, gap) = (style.column.0, small.size * 0.7);
        let board = fitted(&proof.puzzle, proof.measure.extent, width, Look::default(), style);
        let caption = small.italic().paragraph(&style.caption, width);
        let rules = style.rules_of(&proof.puzzle);
        let rules =
            style.language.sentences(rules.iter().map(|(_, sentence)| sentence)).to_string();
        let answer = match self.extras.yesterdays.get(item) {
            Some(Yesterday::Solved(puzzle, answer)) => {
                Some(self.labelled_answer("yesterday", puzzle, Some(answer)))
            }
            _ => None,
        };
        let foot = match answer {
            Some(answer) if answer.bounds.width() <= width / 2.0 => beside(
                stack(small.paragraph(&rules, width - answer.bounds.width() - gap)),
                gap,
                answer,
            ),
            answer => stack(small.paragraph(&rules, width).into_iter().chain(answer)),
        };
        stack([self.newspaper_head(item), board, space(gap), stack(caption), foot])
    }

    /// For the day after the bank's last puzzle, whose answer is in no other block.
    pub(super) fn last_answer_block(&self, item: usize) -> Scene {
        let proof = self.proof(item);
        stack([
            self.newspaper_head(item),
            self.labelled_answer("example-answer", &proof.puzzle, proof.answer.as_ref()),
        ])
    }

    /// The puzzle's own title, such as a date, gets lines of its own where the head is short of room.
    fn newspaper_head(&self, item: usize) -> Scene {
        let (styles, width) = (self.styles, self.style.column.0);
        let gap = styles.small.size * 0.7;
        let mut head = Scene::new(Area::new(0.0, 0.0, width, self.caption_height() + gap));
        head.fill(Area::new(0.0, 0.0, width, 2.0), Ink::Strong);
        let name = format!("{} {}", self.style.title, self.placed[item].label);
        let title = self.byline(self.proof(item));
        let has_room =
            styles.label.width(&name) + 2.0 * (styles.small.width(&title) + gap) <= width;
        let (inside, below) = if has_room { (title.as_str(), "") } else { ("", title.as_str()) };
        let line = Area::new(0.0, gap, width, styles.label.size);
        self.draw_caption(&mut head, item, &name, inside, line);
        stack([head].into_iter().chain(styles.small.paragraph(below, width)))
    }

    /// `label` is the id of a message.
    fn labelled_answer(&self, label: &str, puzzle: &Puzzle, answer: Option<&Grid>) -> Scene {
        let width = self.style.column.0;
        let side = self.least_answer(puzzle.size()).max(width * 0.36).min(width);
        let label = self.styles.small.bold().paragraph(&say!(self.style.language, label), side);
        stack(label.into_iter().chain([self.answer_grid(puzzle, answer, side)]))
    }
}
