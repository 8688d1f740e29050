//! The pages of hints: for each puzzle its number, and a line or two that end in a digit.

use super::Typesetter;
use super::flow::{Flow, beside};
use crate::engine::{Area, Scene};
use crate::text::say;

impl Typesetter<'_> {
    pub(super) fn hint_pages(&self, body: Area) -> Vec<Scene> {
        if self.extras.hints.is_empty() {
            return Vec::new();
        }
        let (language, width) = (&self.style.language, body.width());
        let font = self.styles.body.sized(self.styles.small.size.max(self.styles.body.size * 0.9));
        let mut flow = Flow::new(body.height());
        let lead =
            language.sentences([say!(language, "hints-lead"), self.cell_names()]).to_string();
        flow.add(0.0, self.styles.small.paragraph(&lead, width));
        let widest =
            self.placed.iter().map(|item| font.bold().width(&item.label)).fold(0.0, f32::max);
        let (margin, gap) = ((widest + 1.0).min(width / 3.0), font.size * 0.7);
        for (item, hint) in self.placed.iter().zip(&self.extras.hints) {
            let text = hint.clone().unwrap_or_else(|| say!(language, "no-hint"));
            let mut labels = font.bold().paragraph(&item.label, margin).into_iter();
            let lines = font.paragraph(&text, width - margin - gap).into_iter().map(|line| {
                let mut label = labels.next().unwrap_or_default();
                label.bounds = Area::new(0.0, 0.0, margin, line.bounds.height());
                beside(label, gap, line)
            });
            flow.add(font.size * 0.6, lines.collect());
        }
        flow.pages().collect()
    }
}
