//! What stands in the place of the preview when the puzzles are exported as data.

use egui::{Frame, Label, RichText, ScrollArea, TextWrapMode, Ui, Vec2};

use super::{FileType, Session, Stages};
use crate::files::{self, Bank};
use crate::studio::dialogs::publish::pipeline::{ProvedPuzzles, Same};
use crate::studio::job::{Query, Worker};
use crate::studio::theme::{Colours, RADIUS, SMALL};
use crate::studio::widgets::hint;

/// So many puzzles, and so many characters of them, fill the space.
const SHOWN: usize = 8;
const MOST_CHARACTERS: usize = 8000;

/// The start of the file, by the puzzles, the type of file and the title.
#[derive(Default)]
pub struct Sample(Query<(Same<ProvedPuzzles>, FileType, String), String>);

impl Session {
    pub(super) fn show_data(&mut self, ui: &mut Ui, size: Vec2, stages: &Stages) {
        let frame = Frame::new().fill(Colours::of(ui).desk).corner_radius(RADIUS).inner_margin(12);
        frame.show(ui, |ui| {
            let size = size - Vec2::splat(24.0);
            ui.set_min_size(size);
            let scroll = ScrollArea::both().id_salt("data").max_width(size.x).max_height(size.y);
            let text = RichText::new(self.sample_text(ui, stages)).monospace().size(SMALL);
            scroll
                .auto_shrink(false)
                .show(ui, |ui| ui.add(Label::new(text).wrap_mode(TextWrapMode::Extend)));
        });
        let about = match self.file_type {
            FileType::Ron => "A bank as the studio saves it, with answers, notes and locks.",
            FileType::Csv => {
                "A row for each puzzle, with its grade, tags and answer. It opens again, without notes, locks and test-solves."
            }
            _ => {
                "A bank for other programs, with answers, notes and locks. The studio opens it too."
            }
        };
        hint(ui, format!("The start of the file. {about}"));
    }

    fn sample_text(&mut self, ui: &Ui, stages: &Stages) -> String {
        let Some(proved) = &stages.proved else { return String::new() };
        let key = (proved.clone(), self.file_type, self.design.style.title.clone());
        let whole = (self.sample.0.key() != Some(&key)).then(|| self.as_data(proved));
        let text = self.sample.0.ask(ui.ctx(), &key, move |(_, file_type, _), worker| {
            whole
                .map(|(bank, chosen)| start_of_file(&bank, &chosen, *file_type, worker))
                .unwrap_or_default()
        });
        text.and_then(|text| text.clone().ok()).unwrap_or_default()
    }

    /// A bank, and which of its entries are written. In CSV the open bank's own keep their numbers.
    pub(super) fn as_data(&self, proved: &ProvedPuzzles) -> (Bank, Vec<usize>) {
        match self.source.filter(|_| self.file_type == FileType::Csv) {
            Some(index) => (Bank::clone(&self.bank), self.choices[index].0.to_vec()),
            None => (self.as_bank(proved), (0..proved.bank.entries.len()).collect()),
        }
    }
}

fn start_of_file(bank: &Bank, chosen: &[usize], file_type: FileType, worker: &Worker) -> String {
    let (first, mut bytes) = (&chosen[..chosen.len().min(SHOWN)], Vec::new());
    let written = match file_type.syntax() {
        Some(syntax) => {
            let entries = first.iter().map(|&index| bank.entries[index].clone()).collect();
            files::write_bank(&Bank { entries, ..bank.clone() }, syntax, &mut bytes)
        }
        None => files::write_csv(bank, first, &mut bytes, worker.cancel(), &|| {}),
    };
    let text =
        written.map_or_else(|why| why.to_string(), |()| String::from_utf8_lossy(&bytes).into());
    text.trim_start_matches('\u{feff}').chars().take(MOST_CHARACTERS).collect()
}
