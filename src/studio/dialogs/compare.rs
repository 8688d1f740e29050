//! Two puzzles side by side.

use std::sync::Arc;

use egui::{Context, Label, Rect, ScrollArea, Ui, vec2};

use crate::engine::{Area, Clue, CluePosition, Puzzle};
use crate::files::Entry;
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Command, Screen, Selection, Tone};
use crate::studio::paint::{self, Inks, Placement};
use crate::studio::panels::bank_list::Column;
use crate::studio::panels::board::area_of;
use crate::studio::panels::summary::{self, Summary};
use crate::studio::theme::Colours;
use crate::studio::widgets::{bold, close_button, dialog, notice};
use crate::text::words::count;

const COLUMNS: [Column; 7] = [
    Column::Grade,
    Column::OwnGrade,
    Column::Score,
    Column::Hardest,
    Column::Clues,
    Column::Time,
    Column::Tags,
];
/// What the dialog needs besides the boards, from top to bottom.
const OTHER_HEIGHT: f32 = 400.0;

pub struct Comparison {
    sides: [Side; 2],
    likeness: (Tone, String),
}

struct Side {
    row: usize,
    entry: Arc<Entry>,
    puzzle: Puzzle,
    /// The clues that the other board lacks, if the two have any in common.
    own_clues: Vec<Clue>,
    summary: Summary,
}

impl Comparison {
    /// `None` unless both entries are puzzles.
    pub fn of(entries: &[Arc<Entry>], rows: [usize; 2]) -> Option<Self> {
        let [first, second] = rows.map(|row| entries[row].puzzle());
        let (first, second) = (first?, second?);
        let shared =
            if first.size() == second.size() { shared_clues(first, second) } else { Vec::new() };
        let side = |row: usize, puzzle: &Puzzle| {
            let mut own_clues = puzzle.clues();
            own_clues.retain(|clue| !shared.is_empty() && !shared.contains(clue));
            let (entry, puzzle) = (Arc::clone(&entries[row]), puzzle.clone());
            Side { row, entry, puzzle, own_clues, summary: Summary::default() }
        };
        let sides = [side(rows[0], first), side(rows[1], second)];
        let is_duplicate = first.fingerprint() == second.fingerprint();
        let are_alike = sides.iter().all(|side| side.own_clues.is_empty()) && !shared.is_empty();
        let likeness = match shared.len() {
            _ if is_duplicate && are_alike => (Tone::Warning, "They are the same puzzle.".into()),
            _ if is_duplicate => {
                (Tone::Warning, "They are the same puzzle, turned or mirrored.".into())
            }
            _ if are_alike => (Tone::Plain, "They have the same clues, under other rules.".into()),
            0 => (Tone::Plain, "They have no clue in common.".into()),
            some => (
                Tone::Plain,
                format!("They have {} in common. The others are tinted.", count(some, "clue")),
            ),
        };
        Some(Self { sides, likeness })
    }

    /// True once the dialog is closed.
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) -> bool {
        let height = ctx.content_rect().height();
        let board = (height - OTHER_HEIGHT).clamp(220.0, 460.0);
        dialog(ctx, "Compare", 2.0 * board.max(340.0) + 24.0, |ui| {
            notice(ui, self.likeness.0, &self.likeness.1);
            let scroll = ScrollArea::vertical().max_height(height - 180.0);
            scroll.min_scrolled_height(height - 180.0).show(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 16.0;
                ui.columns(2, |columns| {
                    for (ui, side) in columns.iter_mut().zip(&mut self.sides) {
                        ui.push_id(side.row, |ui| ui.vertical(|ui| side.show(ui, board, controls)));
                    }
                });
            });
            close_button(ui, "Close");
        })
    }
}

fn shared_clues(first: &Puzzle, second: &Puzzle) -> Vec<Clue> {
    let (mut shared, others) = (first.clues(), second.clues());
    shared.retain(|clue| others.contains(clue));
    shared
}

impl Side {
    fn show(&mut self, ui: &mut Ui, board: f32, controls: &mut Controls) {
        let [title, sort] = summary::name(self.row, &self.entry);
        ui.horizontal(|ui| {
            if ui.button("Open").accessible_name(format!("Open {title}")).clicked() {
                controls.queue.push(Command::Select(Selection::only(self.row)));
                controls.queue.push(Command::Do(Action::Screen(Screen::Board)));
                ui.close();
            }
            ui.add(Label::new(bold(title)).truncate());
            ui.add(Label::new(egui::RichText::new(sort).weak()).truncate());
        });
        let (_, picture) = ui.allocate_space(vec2(ui.available_width().min(board), board));
        self.paint(ui, picture);
        summary::show(ui, &self.summary.lines(ui.ctx(), self.row, &self.entry, &COLUMNS));
    }

    fn paint(&self, ui: &Ui, rect: Rect) {
        let (painter, colours) = (ui.painter(), Colours::of(ui));
        let scene = self.puzzle.draw(&paint::legible(&self.puzzle, rect));
        let place = Placement::fit(scene.bounds, rect, painter.pixels_per_point());
        painter.rect_filled(place.rect(scene.bounds), 0, colours.sheet);
        for clue in &self.own_clues {
            // A sum beside the grid is tinted there, and not along its whole line.
            let areas = match clue.position {
                CluePosition::Cell(_) => clue.cells.iter().map(|&it| Area::of_cell(it)).collect(),
                outside => vec![area_of(outside)],
            };
            for area in areas {
                painter.rect_filled(place.rect(area), 0, colours.wash(colours.accent));
            }
        }
        paint::items(painter, &scene, place, &Inks::themed(ui));
    }
}
