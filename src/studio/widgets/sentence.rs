//! A sentence whose names of cells, cages and houses light the board while they are pointed at.

use egui::text::{LayoutJob, TextFormat};
use egui::{Context, Galley, Id, Label, Response, Stroke, Ui, Vec2, Widget};

use crate::engine::{Cell, Weight};
use crate::studio::theme::{BODY, Colours, font};
use crate::text::{Mention, Mentions};

pub struct Sentence {
    mentions: Mentions,
    is_weak: bool,
    is_one_line: bool,
}

impl Sentence {
    pub fn new(text: impl ToString) -> Self {
        Self::about(text, &[])
    }

    /// For a sentence that may list more cells than it names.
    pub fn about(text: impl ToString, cells: &[Cell]) -> Self {
        Self {
            mentions: Mentions::of(&text.to_string(), cells),
            is_weak: false,
            is_one_line: false,
        }
    }

    pub fn weak(self) -> Self {
        Self { is_weak: true, ..self }
    }

    /// What does not fit is in a tooltip.
    pub fn one_line(self) -> Self {
        Self { is_one_line: true, ..self }
    }

    fn layout(&self, ui: &Ui) -> LayoutJob {
        let (colours, Mentions { text, names }) = (Colours::of(ui), &self.mentions);
        let colour = if self.is_weak { colours.weak } else { colours.text };
        let plain = TextFormat::simple(font(BODY, Weight::Regular), colour);
        let underline = Stroke::new(1.0, colours.accent.gamma_multiply(0.45));
        let (mut job, mut from) = (LayoutJob::default(), 0);
        for (name, _) in names {
            job.append(&text[from..name.start], 0.0, plain.clone());
            job.append(&text[name.clone()], 0.0, TextFormat { underline, ..plain.clone() });
            from = name.end;
        }
        job.append(&text[from..], 0.0, plain);
        job.wrap.max_width = ui.available_width();
        if self.is_one_line {
            (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
        }
        job
    }
}

impl Widget for Sentence {
    fn ui(self, ui: &mut Ui) -> Response {
        let job = self.layout(ui);
        let galley = ui.painter().layout_job(job);
        let response = ui.add(Label::new(galley.clone()));
        let pointer = ui.ctx().pointer_hover_pos().filter(|_| response.contains_pointer());
        let character = pointer.and_then(|pos| character_at(&galley, pos - response.rect.min));
        let Mentions { text, names } = self.mentions;
        if let Some((byte, _)) = character.and_then(|index| text.char_indices().nth(index))
            && let Some((_, mention)) = names.into_iter().find(|(name, _)| name.contains(&byte))
        {
            ui.data_mut(|data| data.insert_temp(id(), Some(mention)));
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
pub fn take_pointed_name(ctx: &Context) -> Option<Mention> {
    ctx.data_mut(|data| data.remove_temp::<Option<Mention>>(id())).flatten()
}
