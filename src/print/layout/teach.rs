//! A book's pages of rules.

use super::Typesetter;
use super::board::fitted;
use super::flow::{Flow, space};
use super::key::keyed;
use super::lesson::{Example, Lesson};
use crate::engine::{Align, Area, Cell, Look, Scene, point};
use crate::print::proof::Measure;
use crate::text::{self, say};

impl Typesetter<'_> {
    pub(super) fn rules_heading(&self, lesson: &Lesson) -> String {
        say!(self.style.language, "how-to-play", name = self.style.name(lesson.kind))
    }

    pub(super) fn cell_names(&self) -> String {
        say!(
            self.style.language,
            "cell-names",
            cell = text::cell(Cell::new(1, 2), &self.style.language).to_string()
        )
    }

    pub(super) fn rules_pages(&self, lesson: &Lesson, body: Area) -> Vec<Scene> {
        let (font, width) = (self.styles.body, body.width());
        let (indent, gap) = (font.size * 1.6, font.size * 0.5);
        let mut flow = Flow::new(body.height());
        flow.add_heading(0.0, self.opening(&self.rules_heading(lesson), width));
        let rules = Vec::from_iter(lesson.taught.iter().map(|it| it.pictured()).zip(&lesson.rules));
        for alike in rules.chunk_by(|a, b| a.0.is_some() && a.0 == b.0) {
            let text = self.style.language.sentences(alike.iter().map(|it| it.1)).to_string();
            let lines = match alike[0].0 {
                Some(clue_type) => keyed(clue_type, &[(font, text)], font.size, width),
                None => font.item("•", &text, indent, width),
            };
            flow.add(gap, lines);
        }
        if let Some(example) = &lesson.example {
            let heading = self.styles.label.paragraph(&say!(self.style.language, "example"), width);
            let own_rules =
                font.paragraph(&self.style.language.sentences(&example.rules).to_string(), width);
            let mut rows = self.stages(example, body).into_iter();
            flow.add(
                3.5 * gap,
                [heading, own_rules, vec![space(gap)], Vec::from_iter(rows.next())].concat(),
            );
            flow.add(2.0 * gap, font.paragraph(&self.cell_names(), width));
            for (step, number) in example.steps.iter().zip(1..) {
                flow.add(gap, font.item(&format!("{number}"), step, indent, width));
            }
            flow.add(gap, font.paragraph(&say!(self.style.language, "example-end"), width));
            rows.for_each(|row| flow.add(2.0 * gap, vec![row]));
        }
        flow.pages().collect()
    }

    /// The example as set, begun and finished, in as few rows as keep it legible.
    fn stages(&self, example: &Example, body: Area) -> Vec<Scene> {
        let (measure, font, gap) = (Measure::of(&example.puzzle), self.styles.small, 14.0);
        let stages = [
            ("example-puzzle", None),
            ("example-begun", Some(&example.begun)),
            ("example-answer", Some(&example.answer)),
        ];
        let least = measure.extent * self.style.min_text() / measure.largest_text * 0.8;
        let side_of = |columns: usize| (body.width() + gap) / columns as f32 - gap;
        let columns = (1..=stages.len()).rfind(|&columns| side_of(columns) >= least).unwrap_or(1);
        let caption = font.size * 2.0;
        let side = side_of(columns).min(least.max(body.width() / 3.0)).min(body.height() - caption);
        let row = |stages: &[(&str, Option<_>)]| {
            let mut row = Scene::new(Area::new(0.0, 0.0, body.width(), side + caption));
            for (column, &(name, digits)) in stages.iter().enumerate() {
                let (left, look) =
                    (column as f32 * (side + gap), Look { digits, ..Look::default() });
                row.place(
                    fitted(&example.puzzle, measure.extent, side, look, self.style),
                    point(left, 0.0),
                    1.0,
                );
                let name = say!(self.style.language, name, number = example.steps.len());
                let below = point(left + side / 2.0, side + font.size * 1.4);
                font.write_within(&mut row, &name, below, Align::Centre, side + gap / 2.0);
            }
            row
        };
        stages.chunks(columns).map(row).collect()
    }
}
