//! What the export dialog shows: its controls, the findings of the check, and its buttons.

use std::sync::Arc;

use egui::{DragValue, ScrollArea, Ui, vec2};

use super::{FileType, Session, Stages, Tab};
use crate::print::{DPI_RANGE, DocumentKind, Severity};
use crate::studio::dialogs::generator::progress_bar;
use crate::studio::dialogs::publish::design::line;
use crate::studio::dialogs::publish::pipeline::{Same, Wait};
use crate::studio::dialogs::publish::save_flow::SaveFlow;
use crate::studio::model::Tone;
use crate::studio::widgets::{button_row, hint, notice, primary, section, segmented};
use crate::text::words;

const CONTROLS_WIDTH: f32 = 364.0;
const FINDINGS_HEIGHT: f32 = 76.0;

impl Session {
    pub(super) fn contents(&mut self, ui: &mut Ui, stages: &Stages) {
        let height = (ui.ctx().content_rect().height() - 160.0).clamp(280.0, 860.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(CONTROLS_WIDTH);
                ui.set_height(height);
                ui.add_enabled_ui(self.save_flow.is_none(), |ui| self.controls(ui, stages));
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                if self.file_type.syntax().is_some() {
                    return self.about_data(ui, stages);
                }
                let size = vec2(ui.available_width(), height - FINDINGS_HEIGHT - 42.0);
                let is_bound = self.design.style.kind == DocumentKind::Book
                    && self.file_type != FileType::Html;
                self.preview.show(ui, size, stages.document.as_ref(), is_bound);
                let list = ScrollArea::vertical().id_salt("findings").auto_shrink(false);
                list.max_height(FINDINGS_HEIGHT).show(ui, |ui| self.issues(ui, stages));
            });
        });
        button_row(ui, |ui| match &self.save_flow {
            Some((save_flow, _)) => save_flow.ui(ui),
            None => self.buttons(ui, stages),
        });
    }

    fn controls(&mut self, ui: &mut Ui, stages: &Stages) {
        let has_pages = self.file_type.syntax().is_none();
        if has_pages {
            segmented(
                ui,
                &mut self.tab,
                [(Tab::Puzzles, "Which puzzles"), (Tab::Pages, "Page design")],
            );
        }
        let list = ScrollArea::vertical().id_salt(("controls", self.tab as u8)).auto_shrink(false);
        list.show(ui, |ui| {
            ui.set_max_width(CONTROLS_WIDTH - 14.0);
            match self.tab {
                _ if !has_pages => {
                    line(ui, "Title", &mut self.design.style.title, "The bank's title");
                    self.puzzles(ui);
                }
                Tab::Puzzles => self.puzzles(ui),
                Tab::Pages => {
                    // The dialog can open here, with the choice of puzzles out of sight.
                    if let Some(index) = self.source {
                        hint(ui, format!("Taking: {}", self.choices[index].1));
                    }
                    self.design.ui(
                        ui,
                        stages.proved.as_ref().map_or(&[], |s| &s.proofs.kinds),
                        self.format(),
                    )
                }
            }
        });
    }

    fn puzzles(&mut self, ui: &mut Ui) {
        section(ui, "Take");
        ui.radio_value(&mut self.source, None, "New puzzles, from a recipe");
        for (index, (_, name)) in self.choices.iter().enumerate() {
            ui.radio_value(&mut self.source, Some(index), name);
        }
        if self.source.is_none() {
            self.editor.recipe_ui(ui);
            let label = match self.needs_own_bank() {
                true => "Save them as a bank of their own, beside the pages",
                false => "Add them to the bank on export",
            };
            ui.checkbox(&mut self.keeps_new_puzzles, label);
            self.editor.line_ui(ui);
            self.editor.batch_ui(ui);
        }
    }

    /// Takes the place of the preview.
    fn about_data(&self, ui: &mut Ui, stages: &Stages) {
        ui.heading("The puzzles as data");
        hint(
            ui,
            match self.file_type {
                FileType::Ron => "A bank as the studio saves it, with answers, notes and locks.",
                _ => {
                    "A bank for other programs, with answers, notes and locks. The studio opens it too."
                }
            },
        );
        self.issues(ui, stages);
    }

    fn issues(&self, ui: &mut Ui, stages: &Stages) {
        let shortfalls = stages.proved.iter().flat_map(|proved| &proved.shortfalls);
        let mut notices: Vec<_> = self.fault.iter().map(|fault| (Tone::Bad, fault)).collect();
        notices.extend(shortfalls.map(|shortfall| (Tone::Warning, shortfall)));
        notices.extend(stages.issues.iter().flat_map(|all| all.iter()).map(|issue| {
            (if issue.severity == Severity::Warns { Tone::Warning } else { Tone::Bad }, &issue.text)
        }));
        for (tone, text) in &notices {
            notice(ui, *tone, text);
        }
        match &stages.wait {
            Some(Wait::Busy(doing, progress)) => progress_bar(ui, doing, *progress),
            Some(Wait::Failed(fault)) => drop(hint(ui, fault)),
            None if notices.is_empty() && stages.issues.is_some() => {
                let news = "Ready to print: every puzzle has one answer, none is a duplicate, and \
                            all the type is large enough.";
                notice(ui, Tone::Good, news);
            }
            None => {}
        }
    }

    fn buttons(&mut self, ui: &mut Ui, stages: &Stages) {
        let blocked = stages
            .proved
            .as_ref()
            .filter(|proved| self.file_type.syntax().is_none() && proved.proofs.blocks());
        let mut is_overridden = self.overridden.is_some() && self.overridden == stages.proved;
        let is_spoilt = stages
            .issues
            .iter()
            .flat_map(|all| all.iter())
            .any(|it| it.severity == Severity::Spoils);
        let mut is_accepted = self.accepted.is_some() && self.accepted == stages.document;
        let is_allowed = (blocked.is_none() || is_overridden) && (!is_spoilt || is_accepted);
        let output = self.output(stages).filter(|_| is_allowed);
        let go = ui.add_enabled(output.is_some(), primary(ui, "Export…"));
        if let Some((output, proved)) = output.zip(stages.proved.clone()).filter(|_| go.clicked()) {
            self.fault = None;
            self.save_flow =
                Some((SaveFlow::new(output, self.stem(), self.bank_path.clone()), proved));
        }
        if ui.button("Close").clicked() {
            ui.close();
        }
        if let Some(proved) = blocked {
            if ui.checkbox(&mut is_overridden, "Publish although not unique").changed() {
                self.overridden = is_overridden.then(|| proved.clone());
            }
            let leave_out = ui.button("Leave those out");
            if leave_out.on_hover_text("Takes only the puzzles that have one answer").clicked() {
                let fit = proved.proofs.fit();
                let name = format!("Those with one answer ({})", words::count(fit.len(), "puzzle"));
                self.source = Some(self.choices.len());
                self.choices.push((Same(Arc::new(fit)), name));
            }
        }
        if is_spoilt
            && (blocked.is_none() || is_overridden)
            && ui.checkbox(&mut is_accepted, "Export with these faults").changed()
        {
            self.accepted = stages.document.clone().filter(|_| is_accepted);
        }
        // An id of its own, so that these keep theirs when a finding adds a control above.
        let row = egui::UiBuilder::new()
            .scope_id(ui.scope_id().with("formats"))
            .layout(egui::Layout::left_to_right(egui::Align::Center));
        ui.scope_builder(row, |ui| self.formats(ui));
    }

    fn formats(&mut self, ui: &mut Ui) {
        let outputs = [
            (FileType::Pdf, "PDF"),
            (FileType::Png, "PNG"),
            (FileType::Svg, "SVG"),
            (FileType::Html, "HTML"),
            (FileType::Ron, "RON"),
            (FileType::Json, "JSON"),
        ];
        segmented(ui, &mut self.file_type, outputs);
        if self.file_type == FileType::Png {
            let dpi = ui.add(DragValue::new(&mut self.dpi).range(DPI_RANGE));
            dpi.labelled_by(ui.label("DPI").id);
        }
    }
}
