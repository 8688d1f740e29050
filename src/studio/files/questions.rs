//! The dialogs in which the setter is asked or told something about a file.

use egui::{Align, Context, Layout, ScrollArea, Ui};

use super::recovery::Abandoned;
use crate::studio::model::Tone;
use crate::studio::widgets::{bold, button_row, dialog, focus_by_default, hint, notice, primary};

const WIDTH: f32 = 460.0;

/// Shows a question with the usual answer first. Escape gives the last.
fn ask<T: Copy>(
    ctx: &Context,
    title: &str,
    answers: &[(T, &str)],
    body: impl FnOnce(&mut Ui),
) -> Option<T> {
    let mut given = None;
    let is_dismissed = dialog(ctx, title, WIDTH, |ui| {
        ScrollArea::vertical().max_height(400.0).show(ui, body);
        button_row(ui, |ui| {
            for (place, &(answer, label)) in answers.iter().enumerate() {
                let button = if place == 0 { ui.add(primary(ui, label)) } else { ui.button(label) };
                if place == 0 {
                    focus_by_default(&button);
                }
                if button.clicked() {
                    given = Some(answer);
                }
            }
        });
    });
    given.or(answers.last().filter(|_| is_dismissed).map(|&(answer, _)| answer))
}

#[derive(Clone, Copy)]
pub enum AboutUnsaved {
    Save,
    Discard,
    Cancel,
}

pub fn unsaved(ctx: &Context, name: &str) -> Option<AboutUnsaved> {
    use AboutUnsaved::{Cancel, Discard, Save};
    let answers = [(Save, "Save"), (Discard, "Don't save"), (Cancel, "Cancel")];
    ask(ctx, "Save your changes?", &answers, |ui| {
        ui.label(format!(
            "{name} has changes that are not saved. They are lost if you don't save."
        ));
    })
}

#[derive(Clone, Copy)]
pub enum AboutChanged {
    SaveAs,
    Replace,
    Cancel,
}

pub fn changed_on_disk(ctx: &Context, name: &str) -> Option<AboutChanged> {
    use AboutChanged::{Cancel, Replace, SaveAs};
    let answers = [(SaveAs, "Save as…"), (Replace, "Replace it"), (Cancel, "Cancel")];
    ask(ctx, "The file has changed on disk", &answers, |ui| {
        ui.label(format!(
            "Another program has changed {name} since you opened or saved it. \
             Save under another name to keep both versions."
        ));
    })
}

/// True once it is answered, with whether to try another file.
pub fn not_saved(ctx: &Context, why: &str) -> Option<bool> {
    ask(ctx, "The bank was not saved", &[(true, "Save as…"), (false, "Cancel")], |ui| {
        notice(ui, Tone::Bad, why);
        hint(ui, "Your work is still open, and the file is as it was.");
    })
}

/// Once it is answered, whether to stop the export and quit.
pub fn exporting(ctx: &Context) -> Option<bool> {
    ask(
        ctx,
        "An export is being written",
        &[(true, "Stop it and quit"), (false, "Don't quit")],
        |ui| {
            ui.label("Cagewright will quit when it is done. If you stop it, no file is changed.");
        },
    )
}

/// Something to be read before going on.
pub struct Message {
    pub title: &'static str,
    pub lines: Vec<(Tone, String)>,
}

/// True once it has been read.
pub fn tell(ctx: &Context, message: &Message) -> bool {
    let body = |ui: &mut Ui| {
        for (tone, line) in &message.lines {
            notice(ui, *tone, line);
        }
    };
    ask(ctx, message.title, &[((), "OK")], body).is_some()
}

/// True if the setter will not wait.
pub fn opening(ctx: &Context) -> bool {
    let body = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            ui.spinner();
            ui.label("Reading the puzzles…");
        });
    };
    ask(ctx, "Opening", &[((), "Cancel")], body).is_some()
}

#[derive(Clone, Copy)]
pub enum AboutAbandoned {
    Recover(usize),
    Discard(usize),
    Later,
}

pub fn abandoned(ctx: &Context, found: &[Abandoned]) -> Option<AboutAbandoned> {
    let mut answer = None;
    let is_dismissed = dialog(ctx, "Recover unsaved work?", WIDTH, |ui| {
        ui.label("Cagewright closed before this work was saved.");
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for (index, work) in found.iter().enumerate() {
                ui.separator();
                ui.horizontal(|ui| {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        answer = abandoned_row(ui, index, work).or(answer);
                    });
                });
            }
        });
        button_row(ui, |ui| {
            if ui.button("Later").on_hover_text("Ask again at the next start").clicked() {
                ui.close();
            }
        });
    });
    answer.or(is_dismissed.then_some(AboutAbandoned::Later))
}

fn abandoned_row(ui: &mut Ui, index: usize, work: &Abandoned) -> Option<AboutAbandoned> {
    let recover = ui.add(primary(ui, "Recover"));
    focus_by_default(&recover);
    let discard = ui.button("Discard").on_hover_text("Delete this work for good").clicked();
    ui.weak(work.when());
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(egui::Label::new(bold(work.origin.name())).truncate());
    });
    let recover = recover.clicked().then_some(AboutAbandoned::Recover(index));
    recover.or(discard.then_some(AboutAbandoned::Discard(index)))
}
