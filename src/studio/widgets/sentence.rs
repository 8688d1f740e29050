//! A sentence whose names of cells, cages and houses light the board while they are pointed at.

use egui::text::{LayoutJob, TextFormat};
use egui::{Context, Galley, Id, Label, Response, Stroke, Ui, Vec2, Widget};

use crate::engine::Weight;
use crate::studio::theme::{BODY, Colours, font};
use crate::text::{Sentence, Subject, Worded};

pub struct SentenceLabel {
    sentence: Sentence,
    is_weak: bool,
    is_one_line: bool,
}

impl SentenceLabel {
    pub fn new(words: impl Worded) -> Self {
        Self { sentence: words.worded().brief(), is_weak: false, is_one_line: false }
    }

    pub fn weak(self) -> Self {
        Self { is_weak: true, ..self }
    }

    /// What does not fit is in a tooltip.
    pub fn one_line(self) -> Self {
        Self { is_one_line: true, ..self }
    }

    fn layout(&self, ui: &Ui) -> LayoutJob {
        let colours = Colours::of(ui);
        let colour = if self.is_weak { colours.weak } else { colours.text };
        let plain = TextFormat::simple(font(BODY, Weight::Regular), colour);
        let underline = Stroke::new(1.0, colours.accent.gamma_multiply(0.45));
        let mut job = LayoutJob::default();
        for span in self.sentence.spans() {
            let underline = if span.subject.is_some() { underline } else { Stroke::NONE };
            job.append(&span.text, 0.0, TextFormat { underline, ..plain.clone() });
        }
        job.wrap.max_width = ui.available_width();
        if self.is_one_line {
            (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
        }
        job
    }
}

impl Widget for SentenceLabel {
    fn ui(self, ui: &mut Ui) -> Response {
        let job = self.layout(ui);
        let galley = ui.painter().layout_job(job);
        let response = ui.add(Label::new(galley.clone()));
        let pointer = ui.ctx().pointer_hover_pos().filter(|_| response.contains_pointer());
        let character = pointer.and_then(|pos| character_at(&galley, pos - response.rect.min));
        let mut span_of_each_character =
            self.sentence.spans().iter().flat_map(|span| span.text.chars().map(move |_| span));
        if let Some(span) = character.and_then(|index| span_of_each_character.nth(index)) {
            ui.data_mut(|data| data.insert_temp(id(), span.subject.clone()));
        }
        response
    }
}

fn character_at(galley: &Galley, offset: Vec2) -> Option<usize> {
    let mut glyphs = galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |it| (row, it)));
    glyphs.position(|(row, glyph)| {
        row.rect().y_range().contains(offset.y)
            && (glyph.pos.x..=glyph.max_x()).contains(&(offset.x - row.pos.x))
    })
}

fn id() -> Id {
    Id::unique("pointed name")
}

/// The name that has been pointed at since the last call.
pub fn take_pointed_name(ctx: &Context) -> Option<Subject> {
    ctx.data_mut(|data| data.remove_temp::<Option<Subject>>(id())).flatten()
}
