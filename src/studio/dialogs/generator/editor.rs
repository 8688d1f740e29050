//! A recipe as text and as a form, each of which follows the other.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, Context, TextEdit, Ui};

use super::form::{Fields, options_form};
use crate::engine::{Grade, Options, fresh_seed};
use crate::files::Bank;
use crate::genres;
use crate::print::DocumentKind;
use crate::recipe::{self, Batch, Defaults, Line, Order, PRESETS, Preset, Recipe, Sorting, Volume};
use crate::studio::dialogs::picked;
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, Worker, take_finished};
use crate::studio::model::Tone;
use crate::studio::widgets::{choice, field, hint, notice, number, section};
use crate::text::words;

/// All that is needed to make the puzzles, on another thread.
#[derive(Clone)]
pub struct Request {
    pub order: Order,
    volumes: Vec<Arc<Volume>>,
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order
            && self.volumes.iter().map(Arc::as_ptr).eq(other.volumes.iter().map(Arc::as_ptr))
    }
}

impl Request {
    /// The puzzles of the volumes that were chosen, and of those before this bank.
    pub fn earlier(&self, bank: &Bank) -> HashSet<u64> {
        let chosen = self.volumes.iter().flat_map(|volume| &volume.printed_hashes);
        chosen.chain(bank.publication.earlier.iter()).copied().collect()
    }

    /// None of the puzzles is a duplicate of one in the bank.
    pub fn make(&self, bank: &Bank, worker: &Worker) -> Batch {
        let total = self.order.recipe.total();
        worker.report(0, total);
        let mut avoid = self.earlier(bank);
        avoid.extend(recipe::printed_hashes(&bank.entries));
        self.order.make(&avoid, worker.cancel(), &|made| worker.report(made, total))
    }
}

pub struct Editor {
    text: String,
    /// What the text means.
    lines: Result<Vec<Line>, String>,
    /// What the puzzles are for.
    form: DocumentKind,
    /// The text is a recipe that a bank has kept, which says all that it means.
    is_kept: bool,
    /// The line that the form shows.
    current: usize,
    typed_seed: String,
    /// Serves when none is typed.
    random_seed: u64,
    pub is_sorted: bool,
    volumes: Vec<(PathBuf, Arc<Volume>)>,
    picker: Option<Picker>,
    opening: Option<Job<Result<(PathBuf, Volume), String>>>,
    volume_fault: Option<String>,
}

impl Editor {
    pub fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            lines: read(text, &Defaults::default()),
            form: DocumentKind::Sheets,
            is_kept: false,
            current: 0,
            typed_seed: String::new(),
            random_seed: fresh_seed(),
            is_sorted: false,
            volumes: Vec::new(),
            picker: None,
            opening: None,
            volume_fault: None,
        }
    }

    /// For the volume after this bank.
    pub fn after(bank: &Bank) -> Self {
        Self { is_kept: true, is_sorted: true, ..Self::new(&recipe::for_next_volume(bank)) }
    }

    pub fn set_form(&mut self, form: DocumentKind) {
        if std::mem::replace(&mut self.form, form) != form {
            self.lines = read(&self.text, &self.defaults());
        }
    }

    pub fn defaults(&self) -> Defaults {
        if self.form.is_publication() && !self.is_kept {
            Defaults::for_readers()
        } else {
            Defaults::default()
        }
    }

    /// None, while the text has a mistake.
    pub fn lines(&self) -> &[Line] {
        self.lines.as_deref().unwrap_or_default()
    }

    pub fn set_lines(&mut self, lines: Vec<Line>) {
        self.text = words::joined(&lines, "\n");
        self.lines = if lines.is_empty() { read("", &self.defaults()) } else { Ok(lines) };
    }

    /// So that the same recipe gives other puzzles.
    pub fn reseed(&mut self) {
        self.random_seed = fresh_seed();
    }

    fn seed(&self) -> Option<u64> {
        match self.typed_seed.trim() {
            "" => Some(self.random_seed),
            typed => typed.parse().ok(),
        }
    }

    /// `None` while something is amiss, or a volume is being read.
    pub fn request(&self) -> Option<Request> {
        self.request_for(Recipe::Lines(self.lines.clone().ok()?))
    }

    /// With this in the place of its own recipe.
    pub fn request_for(&self, recipe: Recipe) -> Option<Request> {
        recipe::total(&recipe.lines()).ok().filter(|_| self.opening.is_none())?;
        let sorting = match (&recipe, self.is_sorted, self.form) {
            (Recipe::Dated(_) | Recipe::Grouped(_), ..) | (_, false, _) => Sorting::AsMade,
            (_, true, DocumentKind::Book) => Sorting::RisingInSections,
            (_, true, _) => Sorting::Rising,
        };
        let volumes = self.volumes.iter().map(|(_, volume)| volume.clone()).collect();
        Some(Request { order: Order { recipe, seed: self.seed()?, sorting }, volumes })
    }

    /// The presets, the text, and what it comes to.
    pub fn recipe_ui(&mut self, ui: &mut Ui) {
        let (form, defaults) = (self.form, self.defaults());
        let suits = |preset: &&Preset| form != DocumentKind::Book || !preset.for_class;
        section(ui, "Start from");
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
            for Preset { label, hint, recipe, .. } in PRESETS.iter().filter(suits) {
                let button =
                    Button::selectable(self.text == *recipe, *label).frame_when_inactive(true);
                if ui.add(button).on_hover_text(*hint).clicked() {
                    (self.text, self.lines) = (recipe.to_string(), read(recipe, &defaults));
                }
            }
        });
        let label = section(ui, "Recipe");
        let field =
            TextEdit::multiline(&mut self.text).desired_rows(4).desired_width(f32::INFINITY);
        if ui
            .add(field.hint_text("20 easy 5x5\n40 medium 6x6 hidden signs"))
            .labelled_by(label.id)
            .changed()
        {
            self.lines = read(&self.text, &defaults);
        }
        let total = |lines: &Vec<Line>| recipe::total(lines).map_err(|error| error.to_string());
        match self.lines.as_ref().map_err(String::clone).and_then(total) {
            Ok(total) => hint(ui, format!("{} in all.", words::count(total, "puzzle"))),
            Err(fault) => notice(ui, Tone::Bad, &fault),
        };
    }

    /// The form for one line of the recipe.
    pub fn line_ui(&mut self, ui: &mut Ui) {
        section(ui, "Options");
        let Ok(lines) = &mut self.lines else {
            hint(ui, "Mend the recipe, or pick a preset, to see its options here.");
            return;
        };
        let before = lines.clone();
        self.current = self.current.min(lines.len() - 1);
        if lines.len() > 1 {
            let name = |(index, line): (usize, &Line)| {
                (index, format!("{}: {1}×{1}", index + 1, line.options.size))
            };
            choice(ui, "Line", &mut self.current, lines.iter().enumerate().map(name));
        }
        edit_line(ui, &mut lines[self.current]);
        ui.horizontal(|ui| {
            if ui.button("Add a line").on_hover_text("Starts as a copy of this one").clicked() {
                lines.insert(self.current, lines[self.current].clone());
                self.current += 1;
            }
            if lines.len() > 1 && ui.button("Remove this line").clicked() {
                lines.remove(self.current);
            }
        });
        if *lines != before {
            self.text = words::joined(lines, "\n");
        }
    }

    /// Order, seed and earlier volumes.
    pub fn batch_ui(&mut self, ui: &mut Ui) {
        section(ui, "The batch");
        match self.form {
            DocumentKind::Newspaper | DocumentKind::ClassSet => {}
            DocumentKind::Book => {
                ui.checkbox(&mut self.is_sorted, "Rising difficulty within each section");
            }
            _ => {
                ui.checkbox(&mut self.is_sorted, "Order by rising difficulty");
            }
        }
        field(ui, "Seed", |ui, label| {
            let seed = TextEdit::singleline(&mut self.typed_seed).hint_text("random");
            let seed = ui.add(seed.desired_width(150.0)).labelled_by(label);
            seed.on_hover_text("The same recipe and seed give the same puzzles");
        });
        if self.seed().is_none() {
            notice(ui, Tone::Bad, "The seed must be a whole number, or empty for a random one.");
        }
        self.volumes.retain(|(path, volume)| !volume_row(ui, path, volume));
        let add = Button::new("Avoid an earlier volume…");
        let add = ui.horizontal(|ui| ui.add_enabled(self.opening.is_none(), add)).inner;
        if add
            .on_hover_text("None of its puzzles will come again, even turned or mirrored")
            .clicked()
        {
            self.picker = Some(Picker::to_open("Avoid an earlier volume", None, &[]));
        }
        if let Some(fault) = &self.volume_fault {
            notice(ui, Tone::Bad, fault);
        }
    }

    /// The dialog for an earlier volume. Call this after the dialog that holds the editor.
    pub fn show_picker(&mut self, ctx: &Context) {
        if let Some(Picked::Path(path)) = picked(&mut self.picker, ctx) {
            self.volume_fault = None;
            self.opening = Some(Job::spawn(ctx, move |_| {
                Volume::open(&path).map(|volume| (path, volume)).map_err(|e| e.to_string())
            }));
        }
        match take_finished(&mut self.opening) {
            Some(Ok(Ok((path, volume)))) => self.volumes.push((path, Arc::new(volume))),
            Some(Ok(Err(fault))) => self.volume_fault = Some(fault),
            Some(Err(crash)) => self.volume_fault = Some(crash.to_string()),
            None => {}
        }
    }
}

fn read(text: &str, defaults: &Defaults) -> Result<Vec<Line>, String> {
    recipe::parse(text, defaults).map_err(|error| error.to_string())
}

fn edit_line(ui: &mut Ui, line: &mut Line) {
    number(ui, "How many", &mut line.count, 1..=Line::MOST);
    let gentle = |line: &Line| {
        let is_easy_sudoku =
            line.kind == genres::SUDOKU && line.options.difficulty == Some(Grade::Easy);
        is_easy_sudoku.then(|| Options::gentle_givens(line.options.size))
    };
    let (mut kind, mut was_gentle) = (line.kind, gentle(line));
    choice(ui, "Genre", &mut kind, genres::ALL.iter().map(|&kind| (kind, kind.name.into())));
    if kind != line.kind {
        let difficulty = line.options.difficulty;
        was_gentle = None;
        *line = Line {
            kind,
            options: Options { difficulty, ..Options::new(kind.usual_size) },
            ..*line
        };
    }
    options_form(ui, line.kind, &mut line.options, Fields::All);
    // A minimal Sudoku is not what people mean by an easy one.
    if gentle(line) != was_gentle && line.options.min_givens == was_gentle {
        line.options.min_givens =
            gentle(line).filter(|&least| line.options.max_givens.is_none_or(|most| least <= most));
    }
    if let Err(refusal) = line.kind.validate(&line.options) {
        notice(ui, Tone::Warning, &refusal.to_string());
    }
}

/// True when the volume is to be forgotten.
fn volume_row(ui: &mut Ui, path: &std::path::Path, volume: &Volume) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(format!(
            "Avoiding {} of {name}",
            words::count(volume.printed_hashes.len(), "puzzle")
        ));
        ui.small_button("Forget").clicked()
    });
    if let Some(caveat) = &volume.caveat {
        notice(ui, Tone::Warning, caveat);
    }
    row.inner
}
