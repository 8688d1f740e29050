//! What the export dialog shows: its controls, the findings of the check, and its buttons.

use egui::{Align, DragValue, Layout, RadioButton, ScrollArea, Ui, Vec2, vec2};

use super::{FileType, Session, Stages};
use crate::print::{DPI_RANGE, DocumentKind, Origin, Severity};

use crate::studio::dialogs::publish;
use crate::studio::dialogs::publish::classes::{Classes, WantedClass};
use crate::studio::dialogs::publish::outline::Place;
use crate::studio::dialogs::publish::pipeline::{Same, Wait};
use crate::studio::dialogs::publish::preview::Leaf;
use crate::studio::model::{Purpose, Tone};
use crate::studio::widgets::{
    self, button_row, choice, complain, hint, line, notice, primary, progress_bar, section,
    segmented, with_fixed_ids,
};

const CONTROLS_WIDTH: f32 = 364.0;
const OUTLINE_WIDTH: f32 = 184.0;
/// The findings take what they need, up to this part of the height.
const FINDINGS_SHARE: f32 = 0.5;
const LEAST_FINDINGS_HEIGHT: f32 = 54.0;

impl Session {
    pub(super) fn contents(&mut self, ui: &mut Ui, stages: &Stages, classes: &Classes) {
        let height = (ui.ctx().content_rect().height() - 160.0).clamp(280.0, 860.0);
        ui.horizontal_top(|ui| {
            // It is there even when empty, so that the controls beside it keep their ids.
            ui.vertical(|ui| {
                if self.is_book() {
                    ui.set_width(
                        OUTLINE_WIDTH.max(ui.ctx().content_rect().width() * 0.16).min(260.0),
                    );
                    ui.set_height(height);
                    self.outline.ui(ui, &mut self.preview);
                }
            });
            ui.add_space(if self.is_book() { 10.0 } else { -ui.spacing().item_spacing.x });
            ui.vertical(|ui| {
                ui.set_width(CONTROLS_WIDTH);
                ui.set_height(height);
                let is_free = self.save_flow.is_none() && !self.design.attachments.is_reading();
                ui.add_enabled_ui(is_free, |ui| self.controls(ui, stages, classes));
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                let findings =
                    self.findings_height.clamp(LEAST_FINDINGS_HEIGHT, FINDINGS_SHARE * height);
                let size = vec2(ui.available_width(), height - findings - 42.0);
                if self.file_type.has_pages() {
                    self.show_pages(ui, size, stages)
                } else {
                    self.show_data(ui, size, stages)
                }
                let list = ScrollArea::vertical().id_salt("findings").auto_shrink(false);
                let list = list.min_scrolled_height(0.0).max_height(findings);
                let needed = list.show(ui, |ui| self.issues(ui, stages)).content_size.y;
                // The preview keeps its size while the next findings are on their way.
                if !matches!(stages.wait, Some(Wait::Busy(..))) && needed != self.findings_height {
                    self.findings_height = needed;
                    ui.ctx().request_repaint();
                }
            });
        });
        button_row(ui, |ui| match &self.save_flow {
            Some((save_flow, _)) => save_flow.ui(ui),
            None => self.buttons(ui, stages),
        });
    }

    fn show_pages(&mut self, ui: &mut Ui, size: Vec2, stages: &Stages) {
        let is_book = self.is_book();
        let lesson = stages.document.as_ref().and_then(|it| it.lesson()).cloned().map(Same);
        let shown = lesson.as_ref().filter(|_| self.outline.place == Place::Companions);
        if let Some(leaf) = self.preview.show(ui, size, shown.or(stages.document.as_ref()), is_book)
        {
            self.outline.open_at(leaf);
        }
    }

    /// A book has its outline in their place.
    fn tabs(&self) -> Vec<(Place, &'static str)> {
        let (pupils, design) = ((Place::Pupils, "Pupils"), (Place::Design, "Page design"));
        match (self.is_class(), self.is_printed(), self.file_type.has_pages()) {
            (true, true, _) => {
                vec![pupils, (Place::Puzzles, "Levels"), design, (Place::Companions, "Extras")]
            }
            (true, false, true) => vec![pupils, (Place::Puzzles, "Levels"), design],
            (false, _, true) if !self.is_book() => vec![(Place::Puzzles, "Which puzzles"), design],
            _ => Vec::new(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, stages: &Stages, classes: &Classes) {
        let (has_pages, tabs) = (self.file_type.has_pages(), self.tabs());
        let is_offered = match self.outline.place {
            place if !tabs.is_empty() => tabs.iter().any(|tab| tab.0 == place),
            place => !has_pages || !matches!(place, Place::Pupils | Place::Companions),
        };
        if !is_offered {
            self.outline.place = Place::Design;
        }
        ui.scope(|ui| {
            self.class_chooser(ui, classes);
            if !tabs.is_empty()
                && widgets::tabs(ui, &mut self.outline.place, tabs)
                && self.is_class()
            {
                // The preview may turn from the sheets to the lesson, or back.
                self.preview.turn_to(Leaf::Page(0));
            }
        });
        let list =
            ScrollArea::vertical().id_salt(("controls", self.outline.place)).auto_shrink(false);
        list.show(ui, |ui| {
            ui.set_max_width(CONTROLS_WIDTH - 14.0);
            ui.scope(|ui| {
                for fault in &self.design.attachments.faults {
                    complain(ui, fault);
                }
            });
            match self.outline.place {
                _ if !has_pages => {
                    line(ui, "Title", &mut self.design.style.title, "The bank's title");
                    self.puzzles(ui);
                }
                Place::Puzzles => self.puzzles(ui),
                Place::Design => {
                    // The dialog can open here, with the choice of puzzles out of sight.
                    if let Some(index) = self.source {
                        hint(ui, format!("Taking: {}", self.choices[index].1));
                    }
                    let variants = stages.proved.as_ref().map_or(&[][..], |it| &it.proofs.variants);
                    self.design.ui(ui, variants, self.format());
                }
                Place::Pupils => {
                    self.design.class_ui(ui);
                    self.class.pupils_ui(ui, &mut self.design.style.pupils);
                }
                Place::Companions => self.design.companions_ui(ui),
                Place::Cover => self.design.cover_ui(ui),
                Place::Part(Origin::Section(index)) => {
                    let editor = self.source.is_none().then_some(&mut self.editor);
                    self.outline.section_ui(ui, index, &mut self.design.style, editor);
                }
                Place::Part(part) => {
                    self.design.part_ui(ui, part);
                    if part == Origin::Contents {
                        self.outline.contents_ui(ui, &mut self.design.style);
                    }
                }
            }
        });
    }

    /// Among those that are remembered.
    fn class_chooser(&mut self, ui: &mut Ui, classes: &Classes) {
        if self.purpose != Purpose::ClassSet || classes.0.is_empty() || self.source.is_some() {
            return;
        }
        let followed = self.bank_path.clone().filter(|_| self.saved.is_some());
        let shown = followed.map_or(WantedClass::New, WantedClass::After);
        let known =
            classes.0.iter().map(|it| (WantedClass::After(it.bank.clone()), it.name.clone()));
        let mut choices = Vec::from_iter(known.chain([(WantedClass::New, "A new class".into())]));
        if choices.iter().all(|it| it.0 != shown) {
            choices.insert(0, (shown.clone(), "The open bank's class".into()));
        }
        let mut wanted = shown.clone();
        // Turning to another would drop the names that have been typed.
        ui.add_enabled_ui(!self.has_unkept_words(), |ui| {
            choice(ui, "New sheets for", &mut wanted, choices)
        });
        self.wanted_class = Some(wanted).filter(|wanted| *wanted != shown);
    }

    fn puzzles(&mut self, ui: &mut Ui) {
        let form = self.design.style.kind;
        ui.scope(|ui| {
            if !self.choices.is_empty() {
                self.sources(ui);
            }
        });
        if self.source.is_some() {
            return;
        }
        match form {
            DocumentKind::Newspaper => self.calendar.ui(ui),
            DocumentKind::ClassSet => {
                let per_sheet = self.design.style.per_sheet();
                self.class.levels_ui(ui, &mut self.design.style.pupils, per_sheet);
            }
            _ => self.editor.recipe_ui(ui),
        }
        let label = if self.is_class() {
            "Save the class beside the sheets, for next week"
        } else if self.needs_own_bank() {
            "Save them as a bank of their own, beside the pages"
        } else {
            "Add them to the bank on export"
        };
        ui.checkbox(&mut self.keeps_new_puzzles, label);
        self.editor.batch_ui(ui);
        if !matches!(form, DocumentKind::Newspaper | DocumentKind::ClassSet) {
            self.editor.line_ui(ui);
        }
    }

    fn sources(&mut self, ui: &mut Ui) {
        let new = match (self.would_follow_bank(), self.design.style.kind) {
            (true, DocumentKind::Newspaper) => "The next dates, with new puzzles",
            (true, DocumentKind::ClassSet) => "The next week, with new puzzles",
            (true, _) => "The next volume, with new puzzles",
            (false, DocumentKind::ClassSet) => "New puzzles",
            (false, _) => "New puzzles, from a recipe",
        };
        section(ui, "Take");
        ui.radio_value(&mut self.source, None, new);
        // Going back to the bank's own design would drop what has been typed for the next.
        let is_free = !(self.saved.is_some() && self.has_unkept_words());
        for (index, (_, name)) in self.choices.iter().enumerate() {
            let radio = ui.add_enabled(is_free, RadioButton::new(self.source == Some(index), name));
            if radio.on_disabled_hover_text("Export or close this one first").clicked() {
                self.source = Some(index);
            }
        }
    }

    fn issues(&self, ui: &mut Ui, stages: &Stages) {
        let shortfalls = stages.proved.iter().flat_map(|proved| &proved.shortfalls);
        let mistyped = Vec::from_iter(
            self.design.mistyped().map(|it| format!("Mend the field \"{}\".", it.label)),
        );
        let mut notices: Vec<_> = self.fault.iter().map(|fault| (Tone::Bad, fault)).collect();
        notices.extend(mistyped.iter().map(|fault| (Tone::Bad, fault)));
        notices.extend(shortfalls.map(|shortfall| (Tone::Warning, shortfall)));
        notices.extend(stages.issues.iter().flat_map(|all| all.iter()).map(|issue| {
            (if issue.severity == Severity::Warns { Tone::Warning } else { Tone::Bad }, &issue.text)
        }));
        for (tone, text) in &notices {
            notice(ui, *tone, text);
        }
        match &stages.wait {
            Some(Wait::Busy(doing, progress)) => progress_bar(ui, doing, *progress),
            Some(Wait::Failed(fault)) => {
                hint(ui, fault);
            }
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
            .filter(|proved| self.file_type.has_pages() && proved.proofs.blocks());
        let mut is_overridden = self.overridden.is_some() && self.overridden == stages.proved;
        let is_spoilt = stages
            .issues
            .iter()
            .flat_map(|all| all.iter())
            .any(|it| it.severity == Severity::Spoils);
        let mut is_accepted = self.accepted.is_some() && self.accepted == stages.document;
        let is_allowed = (blocked.is_none() || is_overridden) && (!is_spoilt || is_accepted);
        if ui.add_enabled(is_allowed && self.is_ready(stages), primary(ui, "Export…")).clicked()
            && let Some((output, proved)) = self.output(stages).zip(stages.proved.as_ref())
        {
            self.start_saving(output, proved);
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
                self.source = Some(self.choices.len());
                self.choices.push(publish::choice("Those with one answer", proved.proofs.fit()));
            }
        }
        if is_spoilt
            && (blocked.is_none() || is_overridden)
            && ui.checkbox(&mut is_accepted, "Export with these faults").changed()
        {
            self.accepted = stages.document.clone().filter(|_| is_accepted);
        }
        with_fixed_ids(ui, "formats", |ui| {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.formats(ui))
        });
    }

    fn formats(&mut self, ui: &mut Ui) {
        let outputs = [
            (FileType::Pdf, "PDF"),
            (FileType::Png, "PNG"),
            (FileType::Svg, "SVG"),
            (FileType::Html, "HTML"),
            (FileType::Ron, "RON"),
            (FileType::Json, "JSON"),
            (FileType::Csv, "CSV"),
        ];
        segmented(ui, &mut self.file_type, outputs);
        if self.file_type == FileType::Png {
            let dpi = ui.add(DragValue::new(&mut self.dpi).range(DPI_RANGE));
            dpi.labelled_by(ui.label("DPI").id);
        }
    }
}
