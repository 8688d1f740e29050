//! A block for a newspaper's column: today's grid, a caption, the rules and the answer before.

use super::Typesetter;
use super::board::fitted;
use super::extras::Yesterday;
use super::flow::{beside, space, stack};
use super::text::{clean, dotted};
use crate::engine::{Area, Grid, Ink, Look, Puzzle, Scene, point};
use crate::print::proof::Proof;
use crate::print::{Column, PrintedRules};
use crate::text::say;

/// The least of a block's width that its grid takes, before the usual rules give way.
const LEAST_GRID: f32 = 0.6;

impl Typesetter<'_> {
    pub(super) fn newspaper_block(&self, item: usize) -> Scene {
        let (proof, width) = (self.proof(item), self.style.column.width);
        let head = self.newspaper_head(item);
        let mut foot = self.newspaper_foot(item, self.style.rules);
        if self.crowds_grid(&head, &foot) {
            foot = self.newspaper_foot(item, self.style.rules.min(PrintedRules::Unusual));
        }
        if self.side_left(&head, &foot) < width / 4.0 {
            foot = Scene::default();
        }
        let side = self.side_left(&head, &foot).max(width / 4.0);
        let board = fitted(&proof.puzzle, proof.measure.extent, side, Look::default(), self.style);
        self.block(head, board, foot)
    }

    /// Whether some of what is to stand under the grid had no room.
    pub(super) fn lacks_depth(&self, item: usize) -> bool {
        self.style.column.depth.is_some()
            && self.crowds_grid(
                &self.newspaper_head(item),
                &self.newspaper_foot(item, self.style.rules),
            )
    }

    fn crowds_grid(&self, head: &Scene, foot: &Scene) -> bool {
        self.side_left(head, foot) < LEAST_GRID * self.style.column.width
    }

    /// The side of the largest grid that fits between them.
    fn side_left(&self, head: &Scene, foot: &Scene) -> f32 {
        let Column { width, depth } = self.style.column;
        depth.map_or(width, |depth| width.min(depth - head.bounds.height() - foot.bounds.height()))
    }

    /// The grid stands in the middle of the column. Any spare depth is shared out around it.
    fn block(&self, head: Scene, grid: Scene, foot: Scene) -> Scene {
        let Column { width, depth } = self.style.column;
        let used = head.bounds.height() + grid.bounds.height() + foot.bounds.height();
        let mut block = Scene::new(Area::new(0.0, 0.0, width, depth.unwrap_or(used)));
        let air = ((block.bounds.height() - used) / 3.0).clamp(0.0, self.styles.small.size);
        let corner = point((width - grid.bounds.width()) / 2.0, head.bounds.height() + air);
        let below = point(0.0, corner.y + grid.bounds.height() + air);
        block.place(head, point(0.0, 0.0), 1.0);
        block.place(grid, corner, 1.0);
        block.place(foot, below, 1.0);
        block
    }

    /// The block for the day after the bank's last puzzle, whose answer is in no other block.
    pub(super) fn last_answer_block(&self, item: usize) -> Scene {
        let (proof, head) = (self.proof(item), self.newspaper_head(item));
        let label = say!(self.style.language, "example-answer");
        self.block(
            head,
            self.labelled_answer(&label, &proof.puzzle, proof.answer.as_ref()),
            Scene::default(),
        )
    }

    /// The date and the puzzle's own title get lines of their own where the head is short of room.
    fn newspaper_head(&self, item: usize) -> Scene {
        let (style, styles, proof) = (self.style, self.styles, self.proof(item));
        let (width, gap) = (style.column.width, styles.small.size * 0.7);
        let mut head = Scene::new(Area::new(0.0, 0.0, width, self.caption_height() + gap));
        head.fill(Area::new(0.0, 0.0, width, 2.0), Ink::Strong);
        let title = if self.has_own_title {
            style.title.clone()
        } else {
            style.name(&proof.variant, self.variants)
        };
        let name = format!("{title} {}", self.placed[item].label);
        let date = proof.notes.date.map(|date| style.date(date));
        let details = dotted([date.unwrap_or_default(), self.byline(proof)]);
        let needed = styles.label.width(&name) + 2.0 * (styles.small.width(&details) + gap);
        let is_inside = needed <= width && proof.notes.date.is_none();
        let (inside, below) = if is_inside { (&*details, "") } else { ("", &*details) };
        self.draw_caption(
            &mut head,
            item,
            &name,
            inside,
            Area::new(0.0, gap, width, styles.label.size),
        );
        if below.is_empty() {
            return head;
        }
        head.bounds.max.y -= gap / 2.0;
        stack([head, stack(styles.small.paragraph(below, width)), space(gap / 2.0)])
    }

    /// The rules stand beside the answer or above it, whichever is less deep.
    fn newspaper_foot(&self, item: usize, which: PrintedRules) -> Scene {
        let (proof, small, width) = (self.proof(item), self.styles.small, self.style.column.width);
        let gap = small.size * 0.7;
        let rules = self.block_rules(proof, which);
        let set_rules = |width| stack(small.paragraph(&rules, width));
        let mut below = set_rules(width);
        if let Some(Yesterday::Solved(puzzle, answer)) = self.extras.yesterdays.get(item) {
            let answer = self.labelled_answer(&self.label_of_answer(proof), puzzle, Some(answer));
            let room = width - answer.bounds.width() - gap;
            below = stack([below, space(gap / 2.0), answer.clone()]);
            if room >= 8.0 * small.size {
                let side_by_side = beside(set_rules(room), gap, answer);
                if side_by_side.bounds.height() <= below.bounds.height() {
                    below = side_by_side;
                }
            }
        }
        let caption = small.italic().paragraph(&self.style.caption, width);
        stack([space(gap), stack(caption), below])
    }

    /// The paper's own words take the place of the usual rules, but never of the unusual ones.
    fn block_rules(&self, Proof { puzzle, .. }: &Proof, which: PrintedRules) -> String {
        let style = self.style;
        let largest = puzzle.houses().alphabet.largest().to_string();
        let own = clean(&style.short_rules.replace("{n}", &largest));
        let (mut sentences, mut ours) = (Vec::new(), which);
        if which == PrintedRules::All && !own.is_empty() {
            sentences.push(own);
            ours = PrintedRules::Unusual;
        }
        sentences.extend(style.rules_of(puzzle, ours).into_iter().map(|rule| rule.text));
        style.language.sentences(sentences).to_string()
    }

    /// Names the answer before this puzzle by its number, and by its day if that was within a week.
    fn label_of_answer(&self, today: &Proof) -> String {
        let language = &self.style.language;
        let number = (self.style.first_number + today.days_before).saturating_sub(1);
        let dates = today.before.as_ref().and_then(|before| before.date()).zip(today.notes.date);
        let by_day = dates.and_then(|(then, now)| match (now - then).get_days() {
            1 => Some(say!(language, "yesterday")),
            2..7 => Some(say!(language, "answer-of-day", weekday = self.style.weekday(then))),
            _ => None,
        });
        match by_day {
            Some(answer) => say!(language, "answer-with-number", answer = answer, number = number),
            None => say!(language, "answer-of-number", number = number),
        }
    }

    fn labelled_answer(&self, label: &str, puzzle: &Puzzle, answer: Option<&Grid>) -> Scene {
        let width = self.style.column.width;
        let side = self.least_answer(puzzle.size()).max(width * 0.33).min(width);
        let label = self.styles.small.bold().paragraph(label, side);
        stack(label.into_iter().chain([self.answer_grid(puzzle, answer, side)]))
    }
}
