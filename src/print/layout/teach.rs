//! A book's pages of rules, worked examples and techniques.

use super::Typesetter;
use super::board::fitted;
use super::flow::{Flow, beside, space, stack};
use super::lesson::{Example, Lesson};
use crate::engine::{Align, Area, Cell, Grade, Look, Scene, point};
use crate::print::illustration::Illustration;
use crate::print::measure::Measure;
use crate::print::rules::Sample;
use crate::text::{self, say};

impl Typesetter<'_> {
    pub(super) fn rules_heading(&self, lesson: &Lesson) -> String {
        say!(
            self.style.language,
            "how-to-play",
            name = self.style.name(&lesson.variant, self.variants)
        )
    }

    pub(super) fn cell_names(&self) -> String {
        say!(
            self.style.language,
            "cell-names",
            cell = text::cell(Cell::new(1, 2), &self.style.language).to_string()
        )
    }

    /// The rules open on a right-hand page. The example then takes what is left of the next spread.
    pub(super) fn lesson_pages(&self, lesson: &Lesson, body: Area) -> Vec<Scene> {
        let mut pages = self.rules_pages(lesson, body);
        if let Some(example) = &lesson.example {
            let most = if pages.len() % 2 == 1 { 2 } else { 1 };
            let mut tries = (1..=example.steps.len())
                .rev()
                .map(|steps| self.example_pages(example, steps, body));
            pages.extend(tries.find(|pages| pages.len() <= most).unwrap_or_default());
        }
        pages
    }

    fn rules_pages(&self, lesson: &Lesson, body: Area) -> Vec<Scene> {
        let (font, width) = (self.styles.body, body.width());
        let (indent, gap) = (font.size * 1.6, font.size * 0.5);
        let mut flow = Flow::new(body.height());
        flow.add_heading(0.0, self.opening(&self.rules_heading(lesson), width));
        let rules = Vec::from_iter(lesson.taught.iter().map(|it| it.pictured()).zip(&lesson.rules));
        for alike in rules.chunk_by(|a, b| a.0.is_some() && a.0 == b.0) {
            let text = self.style.language.sentences(alike.iter().map(|it| it.1)).to_string();
            let lines = match alike[0].0 {
                Some(clue_type) => {
                    self.keyed(Some(Sample::Clue(clue_type)), &[(font, text)], font.size, width)
                }
                None => font.item("•", &text, indent, width),
            };
            flow.add(gap, lines);
        }
        let mut pages = Vec::from_iter(flow.pages());
        if let (Some(example), Some(last)) = (&lesson.example, pages.last_mut()) {
            let room = Area::new(0.0, 0.0, width, body.height() - last.bounds.height() - 4.0 * gap);
            let figure = self.set_and_solved(example, room).unwrap_or_default();
            *last = stack([std::mem::take(last), space(4.0 * gap), figure]);
        }
        pages
    }

    /// The example beside its answer, if there is room for them to be read.
    fn set_and_solved(&self, example: &Example, room: Area) -> Option<Scene> {
        let (puzzle, font, width) = (&example.puzzle, self.styles.small, room.width());
        let own_rules = self.own_rules(example, width);
        let (gap, caption) = (font.size * 2.0, font.size * 2.0);
        let side = ((width - gap) / 2.0).min(room.height() - own_rules.bounds.height() - caption);
        if side < self.least_diagram(puzzle) - 2.0 * self.style.min_text() {
            return None;
        }
        let answer = puzzle.solution()?.to_partial();
        let [set, solved] =
            [("example-puzzle", None), ("example-answer", Some(&answer))].map(|(id, digits)| {
                let look = Look { digits, ..Look::default() };
                let mut board = fitted(puzzle, Measure::of(puzzle).extent, side, look, self.style);
                let below = point(side / 2.0, side + font.size * 1.4);
                font.italic().write_within(
                    &mut board,
                    &say!(self.style.language, id),
                    below,
                    Align::Centre,
                    side,
                );
                stack([board, space(caption)])
            });
        Some(stack([own_rules, self.aligned(beside(set, gap, solved), width)]))
    }

    /// Where the example differs from the rules that are taught.
    fn own_rules(&self, example: &Example, width: f32) -> Scene {
        let (font, words) = (self.styles.body, self.style.language.sentences(&example.rules));
        let gap = if words.is_empty() { 0.0 } else { font.size * 0.7 };
        stack([stack(font.paragraph(&words.to_string(), width)), space(gap)])
    }

    /// The worked example, with only its first so many steps.
    fn example_pages(&self, example: &Example, steps: usize, body: Area) -> Vec<Scene> {
        let (language, font, width) = (&self.style.language, self.styles.body, body.width());
        let mut flow = Flow::new(body.height());
        flow.add_heading(0.0, self.styles.label.paragraph(&say!(language, "example"), width));
        let lead =
            example.rules.iter().cloned().chain([self.cell_names(), say!(language, "example-key")]);
        flow.add(font.size * 0.5, font.paragraph(&language.sentences(lead).to_string(), width));
        let side = self.least_diagram(&example.puzzle).max(width.min(body.height() * 0.6) * 0.38);
        for (shown, number) in example.steps.iter().take(steps).zip(1..) {
            flow.add(font.size * 1.1, self.step(shown, &format!("{number}"), side, false, body));
        }
        if example.steps[steps - 1].written.iter().any(|(_, digit)| digit.is_none()) {
            flow.add(font.size * 1.1, font.paragraph(&say!(language, "example-end"), width));
        }
        flow.pages().collect()
    }

    /// A diagram, with the step's words beside it or, where there is no room, under it.
    fn step(
        &self,
        shown: &Illustration,
        number: &str,
        side: f32,
        has_marks: bool,
        body: Area,
    ) -> Vec<Scene> {
        let (font, width) = (self.styles.body, body.width());
        let side = side.min(width).min(body.height());
        let diagram = self.diagram(shown, side, has_marks);
        let words = self.style.explainer(&shown.puzzle).step(&shown.step).to_string();
        let indent = if number.is_empty() { 0.0 } else { font.size * 1.3 };
        let room = width - side - font.size * 1.2;
        let column = stack([
            space(font.size * 0.7),
            stack(font.item(number, &words, indent, room.max(font.size * 4.0))),
        ]);
        if room >= 9.0 * font.size && column.bounds.height() <= body.height() {
            return vec![beside(diagram, font.size * 1.2, column)];
        }
        let above = stack([self.aligned(diagram, width), space(font.size * 0.5)]);
        [vec![above], font.item(number, &words, indent, width)].concat()
    }

    /// Each technique that the puzzles need, in general and then at work on a board.
    pub(super) fn technique_pages(&self, body: Area) -> Vec<Scene> {
        if self.illustrations.is_empty() {
            return Vec::new();
        }
        let (language, font, width) = (&self.style.language, self.styles.body, body.width());
        let mut flow = Flow::new(body.height());
        flow.add_heading(0.0, self.opening(&say!(language, "techniques"), width));
        let lead =
            [say!(language, "techniques-lead"), self.cell_names(), say!(language, "example-key")];
        flow.add(font.size * 0.5, font.paragraph(&language.sentences(lead).to_string(), width));
        for shown in self.illustrations {
            flow.add(font.size * 1.8, self.technique(shown, body));
        }
        flow.pages().collect()
    }

    /// A technique takes up to half a page or, if its board needs more than that, a whole one.
    fn technique(&self, shown: &Illustration, body: Area) -> Vec<Scene> {
        let (font, width, technique) =
            (self.styles.body, body.width(), shown.step.difficulty.technique);
        let [name, how] = ["", "-how"]
            .map(|end| say!(self.style.language, &format!("technique-{}{end}", technique.key())));
        let (name, how) =
            (stack(self.styles.label.paragraph(&name, width)), stack(font.paragraph(&how, width)));
        let head = stack([name, space(font.size * 0.3), how, space(font.size * 0.7)]);
        let wants_marks = technique.lowest_grade() > Grade::Easy || !shown.step.narrowed.is_empty();
        let for_marks = (shown.puzzle.size() as f32 * 4.4 + 2.2) * self.style.min_text();
        let least =
            self.least_diagram(&shown.puzzle).max(if wants_marks { for_marks } else { 0.0 });
        let half = body.height() / 2.0 - head.bounds.height() - font.size;
        let whole = body.height() - head.bounds.height() - 6.0 * font.leading();
        let side =
            if least <= half { half.min(width * 0.55).max(least) } else { whole.min(width * 0.9) };
        let side = side.max(self.least_diagram(&shown.puzzle));
        [vec![head], self.step(shown, "", side, wants_marks && for_marks <= side, body)].concat()
    }
}
