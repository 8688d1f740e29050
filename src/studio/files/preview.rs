//! Shows how a file in another form was read, and lets the setter correct that before it opens.

use egui::{Context, ScrollArea, Sense, TextEdit, Ui, Vec2};

use super::import::Import;
use crate::engine::{BoxShape, HouseStyle, Puzzle, Setting};
use crate::files::formats::account::description;
use crate::files::formats::digits_in;
use crate::files::{Choices, Opened, Source};
use crate::genres;
use crate::studio::job::{Job, take_finished};
use crate::studio::model::Tone;
use crate::studio::paint;
use crate::studio::widgets::{
    bold, button_row, choice, dialog, field, focus_by_default, hint, notice, primary, stepper,
};
use crate::text::words::{self, capitalised};

const WIDTH: f32 = 680.0;
const BOARD: f32 = 300.0;
const AS_READ: &str = "As read";

pub struct Preview {
    import: Import,
    choices: Choices,
    typed_digits: String,
    read: Result<Opened, String>,
    rereading: Option<Job<Result<Opened, String>>>,
    /// The latest puzzle that was shown. Its switches stay while a reading is refused.
    latest: Option<Puzzle>,
    shown: usize,
}

pub enum Answer {
    Take(Box<Opened>),
    Cancel,
}

impl Preview {
    pub fn new(import: Import, read: Result<Opened, String>) -> Self {
        let (choices, typed_digits) = Default::default();
        Self { import, choices, typed_digits, read, rereading: None, latest: None, shown: 0 }
    }

    /// `verb` is on the button that takes the puzzles.
    pub fn show(&mut self, ctx: &Context, verb: &str) -> Option<Answer> {
        if let Some(read) = take_finished(&mut self.rereading) {
            self.read = read.unwrap_or_else(|crash| Err(crash.to_string()));
        }
        if let Ok(Opened { bank, .. }) = &self.read {
            self.shown = self.shown.min(bank.entries.len().saturating_sub(1));
            self.latest = bank.entries.get(self.shown).and_then(|it| it.puzzle()).cloned();
        }
        let (before, mut answer) = (self.choices.clone(), None);
        let is_dismissed = dialog(ctx, "Is this what the file means?", WIDTH, |ui| {
            let mut is_sound = true;
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| self.board(ui));
                ui.add_space(8.0);
                ui.vertical(|ui| {
                    is_sound = self.switches(ui);
                    ui.separator();
                    ScrollArea::vertical().max_height(210.0).show(ui, |ui| self.account(ui));
                });
            });
            let is_ready = is_sound && self.rereading.is_none() && self.choices == before;
            answer = self.buttons(ui, verb, is_ready);
        });
        if self.choices != before {
            let (import, choices) = (self.import.clone(), self.choices.clone());
            self.rereading = Some(Job::spawn(ctx, move |_| import.read(choices)));
        }
        answer.or(is_dismissed.then_some(Answer::Cancel))
    }

    fn board(&mut self, ui: &mut Ui) {
        let (Ok(opened), Some(puzzle)) = (&self.read, &self.latest) else { return };
        ui.set_width(BOARD);
        ui.label(bold(description(puzzle)));
        let (place, _) = ui.allocate_exact_size(Vec2::splat(BOARD), Sense::hover());
        paint::board(ui, puzzle, place);
        let notes = opened.bank.entries[self.shown].understood().ok().map(|(_, notes)| notes);
        if let Some(title) = notes.and_then(|notes| notes.title.as_ref()) {
            hint(ui, format!("Title: {}", words::excerpt_of(title, 60)));
        }
        if let last @ 1.. = opened.bank.entries.len() - 1 {
            stepper(ui, "puzzle", &mut self.shown, last);
        }
    }

    /// Only those that the genre can have. False while the typed digits make no sense.
    fn switches(&mut self, ui: &mut Ui) -> bool {
        let genres = genres::BASES.iter().map(|&kind| (Source::Genre(kind), kind.name.into()));
        let sources = [(Source::Any, AS_READ.into())].into_iter().chain(genres);
        choice(ui, "Genre", &mut self.choices.source, sources);
        let kind = self.choices.genre().or(self.latest.as_ref().map(|it| it.kind));
        if kind.is_none_or(|kind| kind.houses == HouseStyle::Boxes) {
            let boxed =
                self.latest.as_ref().filter(|it| !it.houses().geometry.layout().is_jigsaw());
            let shapes = boxed.map(|it| box_shapes(it.size())).unwrap_or_default();
            if shapes.len() > 1 {
                let name =
                    |it: BoxShape| (Some(it), format!("{} high, {} wide", it.height, it.width));
                let all = [(None, AS_READ.into())].into_iter().chain(shapes.into_iter().map(name));
                choice(ui, "Boxes", &mut self.choices.boxes, all);
            }
            let all = [(None, AS_READ), (Some(true), "Both count"), (Some(false), "None")];
            choice(
                ui,
                "Diagonals",
                &mut self.choices.diagonals,
                all.map(|(it, name)| (it, name.into())),
            );
        }
        !kind.is_some_and(|kind| kind.reads(Setting::Digits)) || self.digits(ui)
    }

    fn digits(&mut self, ui: &mut Ui) -> bool {
        field(ui, "Digits", |ui, label| {
            let typed = TextEdit::singleline(&mut self.typed_digits).hint_text("As read, or 0-5");
            ui.add(typed.desired_width(160.0)).labelled_by(label);
        });
        match Some(self.typed_digits.trim()).filter(|it| !it.is_empty()).map(digits_in).transpose()
        {
            Ok(digits) => self.choices.digits = digits,
            Err(why) => {
                notice(ui, Tone::Bad, &format!("{why}."));
                return false;
            }
        }
        true
    }

    fn account(&self, ui: &mut Ui) {
        let opened = match &self.read {
            Ok(opened) => opened,
            Err(why) => return drop(notice(ui, Tone::Bad, why)),
        };
        for taken in opened.account.iter().filter_map(|it| it.0.get(self.shown)).flatten() {
            ui.label(format!("{}.", capitalised(&taken.to_string())));
        }
        for warning in &opened.warnings {
            notice(ui, Tone::Plain, warning);
        }
    }

    fn buttons(&self, ui: &mut Ui, verb: &str, is_ready: bool) -> Option<Answer> {
        let opened = self.read.as_ref().ok().filter(|_| is_ready);
        let count = self.read.as_ref().map_or(1, |it| it.bank.entries.len());
        let label = match count {
            1 => format!("{verb} it"),
            _ => format!("{verb} {}", words::count(count, "puzzle")),
        };
        button_row(ui, |ui| {
            let take = ui.add_enabled(opened.is_some(), primary(ui, &label));
            if opened.is_some() {
                focus_by_default(&take);
            }
            let is_cancelled = ui.button("Cancel").clicked();
            if self.rereading.is_some() {
                ui.spinner();
            }
            let taken = opened.filter(|_| take.clicked()).map(|it| Answer::Take(it.clone().into()));
            taken.or(is_cancelled.then_some(Answer::Cancel))
        })
    }
}

fn box_shapes(size: usize) -> Vec<BoxShape> {
    let heights = (2..size).filter(|&height| size.is_multiple_of(height));
    heights.map(|height| BoxShape { height, width: size / height }).collect()
}
