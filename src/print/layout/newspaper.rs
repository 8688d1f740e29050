//! A block for a newspaper's column: today's grid, a caption, the rules and yesterday's answer.

use super::Typesetter;
use super::board::fitted;
use super::flow::{beside, space, stack};
use crate::engine::{Area, Ink, Look, Scene};
use crate::print::PrintedRules;
use crate::text::{self, say};

impl Typesetter<'_> {
    pub(super) fn newspaper_block(&self, item: usize) -> Scene {
        let (style, proof, small) =
            (self.style, self.proof(item), self.styles.small.inked(Ink::Strong));
        let (width, gap) = (style.column.0, small.size * 0.7);
        let mut head = Scene::new(Area::new(0.0, 0.0, width, self.caption_height() + gap));
        head.fill(Area::new(0.0, 0.0, width, 2.0), Ink::Strong);
        let name = format!("{} {}", style.title, self.placed[item].label);
        let line = Area::new(0.0, gap, width, self.styles.label.size);
        self.draw_caption(&mut head, item, &self.styles.label.shortened(&name, width), line);
        let board = fitted(&proof.puzzle, proof.measure, width, Look::default(), style);
        let caption = small.italic().paragraph(&style.caption, width);

        let mut rules = proof.puzzle.rules();
        rules.retain(|rule| {
            style.rules == PrintedRules::All
                || style.rules == PrintedRules::Unusual && rule.is_unusual()
        });
        let rules = rules
            .into_iter()
            .map(|it| text::rule(it, [&proof.puzzle; 2], &style.language, style.notation));
        let rules = style.language.sentences(rules);
        let answer = item.checked_sub(1).filter(|_| style.answers).map(|before| {
            let side =
                self.least_answer(self.proof(before).puzzle.size()).max(width * 0.36).min(width);
            let label = small.bold().paragraph(&say!(style.language, "yesterday"), side);
            stack(label.into_iter().chain([self.answer_grid(before, side)]))
        });
        let foot = match answer {
            Some(answer) if answer.bounds.width() <= width / 2.0 => beside(
                stack(small.paragraph(&rules, width - answer.bounds.width() - gap)),
                gap,
                answer,
            ),
            answer => stack(small.paragraph(&rules, width).into_iter().chain(answer)),
        };
        stack([head, board, space(gap), stack(caption), foot])
    }
}
