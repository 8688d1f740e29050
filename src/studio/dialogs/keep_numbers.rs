//! Keep my numbers: several boards on a theme, to choose from.

use egui::{Context, ScrollArea, Ui, Vec2};

use super::generator::option_control;
use crate::engine::{Budget, Error, ErrorKind, Grade, Options, Puzzle, Rng, Setting, Task, Work};
use crate::recipe::options::OptionSpec;
use crate::studio::actions::Controls;
use crate::studio::job::{Query, Worker};
use crate::studio::model::{Command, Tone};
use crate::studio::paint;
use crate::studio::widgets::{button_row, dialog, hint, notice, tile};
use crate::text::words::{capitalised, count};
use crate::text::{Worded, labels};

const RESULTS: usize = 6;
const SIDE: f32 = 176.0;

type Found = (Puzzle, Option<Grade>);

pub struct KeepNumbers {
    puzzle: Puzzle,
    options: Options,
    seed: u64,
    search: Query<(Options, u64), Result<(), Error>, Found>,
}

impl KeepNumbers {
    /// With no targets in the limits, the theme is the numbers on the board.
    pub fn new(puzzle: Puzzle, limits: &Options, seed: u64) -> Self {
        let mut options = Options { size: puzzle.size(), ..limits.clone() };
        if options.targets.is_empty() {
            options.targets = puzzle.targets();
        }
        Self { puzzle, options, seed, search: Query::default() }
    }

    /// True once the dialog is closed.
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) -> bool {
        let name = labels::task(Task::Theme, self.puzzle.kind).name;
        dialog(ctx, &name, 940.0, |ui| {
            let height = (ctx.content_rect().height() - 190.0).min(2.0 * SIDE + 110.0);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| self.settings(ui));
                let results = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                let chosen = results
                    .auto_shrink(false)
                    .show(ui, |ui| ui.vertical(|ui| self.results(ui)).inner);
                if let Some(puzzle) = chosen.inner {
                    controls.queue.push(Command::set_puzzle(&name, puzzle));
                    controls.queue.push(Command::SetOptions(self.options.clone()));
                    ui.close();
                }
            });
            button_row(ui, |ui| {
                if ui.button("Close").clicked() {
                    ui.close();
                }
                if ui.button("Find others").clicked() {
                    self.seed = self.seed.wrapping_add(1);
                }
            });
        })
    }

    fn settings(&mut self, ui: &mut Ui) {
        use Setting::*;
        ui.set_width(296.0);
        hint(
            ui,
            "Every target comes from the list. Locked cages and digits stay, and the other walls move.",
        );
        for spec in [Targets, Difficulty, Symmetry, MaxCage, Ops, Signs].map(OptionSpec::of) {
            if self.puzzle.kind.reads(spec.setting) {
                option_control(ui, self.puzzle.kind, spec, spec.label, &mut self.options);
            }
        }
    }

    /// Gives the board that was clicked.
    fn results(&mut self, ui: &mut Ui) -> Option<Puzzle> {
        if self.options.targets.is_empty() {
            self.search = Query::default();
            hint(ui, "Type the targets, such as 12, or 3, 14, 15.");
            return None;
        }
        let (puzzle, key) = (self.puzzle.clone(), (self.options.clone(), self.seed));
        let ended = self
            .search
            .ask(ui.ctx(), &key, move |(options, seed), it| search(&puzzle, options, *seed, it));
        let (ended, found) = (ended.cloned(), self.search.parts());
        let mut shown = Vec::from_iter(found.iter().zip(1..).map(|((board, grade), number)| {
            let grade = grade.map_or("One answer".into(), |grade| capitalised(grade.key()));
            (
                format!("Result {number}"),
                board.clone(),
                format!("{grade}, {}", count(board.pattern().len(), "cage")),
            )
        }));
        match ended {
            None => {
                hint(ui, format!("Searching… {} so far. Click one to take it.", found.len()));
            }
            Some(Err(crash)) => {
                notice(ui, Tone::Bad, &crash.to_string());
            }
            Some(Ok(Err(error))) if found.is_empty() => {
                notice(ui, Tone::Warning, &error.worded().brief().to_string());
                if let ErrorKind::ThemeNotFound { nearest, .. } = *error.kind {
                    shown.push(("The nearest miss".into(), nearest, "The nearest miss".into()));
                }
            }
            Some(Ok(_)) => {
                hint(ui, "Each has one answer. Click one to take it.");
            }
        }
        let mut chosen = None;
        for row in shown.chunks(3) {
            ui.horizontal_top(|ui| {
                for (name, board, caption) in row {
                    if ui.vertical(|ui| thumbnail(ui, name, board, caption)).inner {
                        chosen = Some(board.clone());
                    }
                }
            });
        }
        chosen
    }
}

/// True when clicked.
fn thumbnail(ui: &mut Ui, name: &str, board: &Puzzle, caption: &str) -> bool {
    ui.set_width(SIDE + 22.0);
    let shown = tile(ui, name, false, |ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(SIDE));
        paint::board(ui, board, place);
        hint(ui, caption);
    });
    shown.clicked()
}

fn search(
    puzzle: &Puzzle,
    options: &Options,
    seed: u64,
    worker: &Worker<Found>,
) -> Result<(), Error> {
    let (rng, budget) = (&mut Rng::new(seed), &mut worker.budget(Budget::THOROUGH));
    let mut seen = Vec::new();
    for _ in 0..3 * RESULTS {
        let board = puzzle.run(Task::Theme, options, &mut Work::new(rng, budget))?;
        if !seen.contains(&board.fingerprint()) {
            seen.push(board.fingerprint());
            worker.send((board.clone(), board.grade(budget).ok()));
        }
        if seen.len() == RESULTS {
            break;
        }
    }
    Ok(())
}
