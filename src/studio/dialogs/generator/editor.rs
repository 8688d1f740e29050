//! A recipe as text and as a form, each of which follows the other.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, Context, TextEdit, Ui};

use super::form::{Fields, options_form};
use super::{Options, picked};
use crate::engine::{Grade, fresh_seed};
use crate::files::Entry;
use crate::genres;
use crate::recipe::{self, Batch, Defaults, Line, PRESETS, Preset, Volume};
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, Worker, take_finished};
use crate::studio::model::Tone;
use crate::studio::widgets::{choice, field, hint, notice, number, section};
use crate::text::words;

/// All that is needed to make the puzzles, on another thread.
#[derive(Clone)]
pub struct Order {
    lines: Vec<Line>,
    seed: u64,
    is_sorted: bool,
    /// The puzzles of each line are to be equally hard.
    pub is_even: bool,
    volumes: Vec<Arc<Volume>>,
}

impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        (&self.lines, self.seed, self.is_sorted, self.is_even)
            == (&other.lines, other.seed, other.is_sorted, other.is_even)
            && self.volumes.iter().map(Arc::as_ptr).eq(other.volumes.iter().map(Arc::as_ptr))
    }
}

impl Order {
    pub fn recipe(&self) -> Vec<String> {
        self.lines.iter().map(Line::to_string).collect()
    }

    /// None of the puzzles is a duplicate of one `in_bank`.
    pub fn make(&self, in_bank: &[Arc<Entry>], worker: &Worker) -> Batch {
        let total = self.lines.iter().map(|line| line.count).sum();
        worker.report(0, total);
        let mut avoid: HashSet<u64> = recipe::fingerprints(in_bank);
        avoid.extend(self.volumes.iter().flat_map(|volume| &volume.fingerprints));
        let progress = |made| worker.report(made, total);
        let make = if self.is_even { recipe::make_even } else { recipe::make };
        let mut batch = make(&self.lines, self.seed, &avoid, worker.cancel(), &progress);
        if self.is_sorted {
            batch.sort_rising(worker.cancel());
        }
        batch
    }
}

pub struct Editor {
    text: String,
    /// What the text means.
    lines: Result<Vec<Line>, String>,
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
            lines: read(text),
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
    pub fn order(&self) -> Option<Order> {
        let lines = self.lines.clone().ok().filter(|_| self.opening.is_none())?;
        recipe::total(&lines).ok()?;
        let volumes = self.volumes.iter().map(|(_, volume)| volume.clone()).collect();
        Some(Order {
            lines,
            seed: self.seed()?,
            is_sorted: self.is_sorted,
            is_even: false,
            volumes,
        })
    }

    /// The presets, the text, and what it comes to.
    pub fn recipe_ui(&mut self, ui: &mut Ui) {
        section(ui, "Start from");
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
            for Preset { label, hint, recipe, .. } in PRESETS {
                let button =
                    Button::selectable(self.text == *recipe, *label).frame_when_inactive(true);
                if ui.add(button).on_hover_text(*hint).clicked() {
                    (self.text, self.lines) = (recipe.to_string(), read(recipe));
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
            self.lines = read(&self.text);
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
            self.text = lines.iter().map(Line::to_string).collect::<Vec<_>>().join("\n");
        }
    }

    /// Order, seed and earlier volumes.
    pub fn batch_ui(&mut self, ui: &mut Ui) {
        section(ui, "The batch");
        ui.checkbox(&mut self.is_sorted, "Order by rising difficulty");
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

fn read(text: &str) -> Result<Vec<Line>, String> {
    recipe::parse(text, &Defaults::default()).map_err(|error| error.to_string())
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
            words::count(volume.fingerprints.len(), "puzzle")
        ));
        ui.small_button("Forget").clicked()
    });
    if let Some(caveat) = &volume.caveat {
        notice(ui, Tone::Warning, caveat);
    }
    row.inner
}
