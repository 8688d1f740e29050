//! The pages that teach: a book's rules, and hints.

use super::Typesetter;
use super::board::fitted;
use super::flow::{Flow, space};
use super::lesson::{Example, Lesson};
use crate::engine::{Align, Area, Look, Scene, point};
use crate::print::proof::Measure;

const CELL_NAMES: &str = "Rows count from the top and columns from the left: r2c3 is the cell in \
                          row 2 and column 3.";

impl Typesetter<'_> {
    pub(super) fn rules_heading(&self, lesson: &Lesson) -> String {
        format!("How to play {}", self.style.name(lesson.kind))
    }

    pub(super) fn rules_pages(&self, lesson: &Lesson, body: Area) -> Vec<Scene> {
        let (font, width) = (self.styles.body, body.width());
        let (indent, gap) = (font.size * 1.6, font.size * 0.5);
        let mut flow = Flow::new(body.height());
        flow.add(0.0, self.opening(&self.rules_heading(lesson), width));
        for (index, rule) in lesson.rules.iter().enumerate() {
            flow.add(if index == 0 { 2.0 * gap } else { gap }, font.item("•", rule, indent, width));
        }
        if let Some(example) = &lesson.example {
            let heading = self.styles.label.paragraph("A worked example", width);
            let mut rows = self.stages(example, body).into_iter();
            flow.add(
                3.5 * gap,
                heading.into_iter().chain([space(gap)]).chain(rows.next()).collect(),
            );
            flow.add(2.0 * gap, font.paragraph(CELL_NAMES, width));
            for (step, number) in example.steps.iter().zip(1..) {
                flow.add(gap, font.item(&format!("{number}"), step, indent, width));
            }
            flow.add(gap, font.paragraph("Go on in the same way until the grid is full.", width));
            rows.for_each(|row| flow.add(2.0 * gap, vec![row]));
        }
        flow.pages().collect()
    }

    /// The example as set, begun and finished, in as few rows as keep it legible.
    fn stages(&self, example: &Example, body: Area) -> Vec<Scene> {
        let (measure, font, gap) = (Measure::of(&example.puzzle), self.styles.small, 14.0);
        let begun = format!("After step {}", example.steps.len());
        let stages = [
            ("The puzzle", None),
            (&begun, Some(&example.begun)),
            ("The answer", Some(&example.answer)),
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
                    fitted(&example.puzzle, measure, side, look, self.style),
                    point(left, 0.0),
                    1.0,
                );
                font.write(
                    &mut row,
                    name,
                    point(left + side / 2.0, side + font.size * 1.4),
                    Align::Centre,
                );
            }
            row
        };
        stages.chunks(columns).map(row).collect()
    }

    pub(super) fn hint_pages(&self, body: Area) -> Vec<Scene> {
        if self.extras.hints.is_empty() {
            return Vec::new();
        }
        let font = self.styles.body.sized(self.styles.small.size.max(self.styles.body.size * 0.9));
        let widest = self.placed.last().map_or(0.0, |item| font.bold().width(&item.label));
        let mut flow = Flow::new(body.height());
        let lead = format!(
            "Each hint gives the first steps that take some thought. Write in whatever follows at a glance as you go. {CELL_NAMES}"
        );
        flow.add(0.0, self.styles.small.paragraph(&lead, body.width()));
        for (item, steps) in self.placed.iter().zip(&self.extras.hints) {
            let text = if steps.is_empty() { "No hint.".into() } else { steps.join(" ") };
            flow.add(
                font.size * 0.7,
                font.item(&item.label, &text, widest + font.size, body.width()),
            );
        }
        flow.pages().collect()
    }
}
