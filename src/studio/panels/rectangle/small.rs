//! The twelve 4x4 grids, and minimal puzzles drawn from them for a children's sheet.

use std::collections::BTreeSet;

use egui::{
    Align2, CentralPanel, DragValue, Panel, Response, Role, ScrollArea, Sense, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};

use super::picture::Picture;
use crate::engine::{BoxShape, Grid, Partial, Rng, Weight, fresh_seed};
use crate::files::Entry;
use crate::lab::{SmallGrid, small_grids};
use crate::studio::job::Query;
use crate::studio::model::Tone;
use crate::studio::theme::{Colours, RADIUS, SMALL, font};
use crate::studio::widgets::{hint, notice, primary, section, segmented};
use crate::text::words;

const SHAPE: BoxShape = BoxShape { height: 2, width: 2 };
const MOST_PUZZLES: usize = 200;
const TILE: f32 = 108.0;

#[derive(Default)]
pub struct SmallGridsView {
    grids: Query<(), Vec<SmallGrid>>,
    request: GridChoice,
    /// The puzzles with their answers, and the wish that they meet.
    drawn: Option<(GridChoice, Vec<(Partial, Grid)>)>,
}

#[derive(Clone, PartialEq)]
struct GridChoice {
    /// The places of the grids not to draw from.
    left_out: BTreeSet<usize>,
    clues: Option<usize>,
    count: usize,
    seed: u64,
}

impl Default for GridChoice {
    fn default() -> Self {
        Self { left_out: BTreeSet::new(), clues: None, count: 6, seed: fresh_seed() }
    }
}

impl GridChoice {
    fn draw(&self, grids: &[SmallGrid]) -> Vec<(Partial, Grid)> {
        let chosen = (0..grids.len()).filter(|place| !self.left_out.contains(place));
        let chosen: Vec<&SmallGrid> = chosen.map(|place| &grids[place]).collect();
        SmallGrid::draw(&chosen, self.clues, self.count, &mut Rng::new(self.seed))
    }

    fn edit(&mut self, ui: &mut Ui, grids: &[SmallGrid]) {
        section(ui, "Clues");
        let counts: BTreeSet<usize> = grids.iter().flat_map(SmallGrid::clue_counts).collect();
        let counts = counts.into_iter().map(|clues| (Some(clues), clues.to_string()));
        segmented(ui, &mut self.clues, [(None, "Any".into())].into_iter().chain(counts));
        hint(ui, "Every puzzle has one answer, and no clue to spare.");
        let label = section(ui, "Puzzles");
        ui.horizontal(|ui| {
            let count = DragValue::new(&mut self.count).range(1..=MOST_PUZZLES).speed(0.2);
            ui.add(count).labelled_by(label.id).on_hover_text("How many to draw");
            if ui.button("Draw again").on_hover_text("Draw other puzzles").clicked() {
                self.seed += 1;
            }
        });
    }
}

impl SmallGridsView {
    /// Puzzles for the bank, when the setter asks for them.
    pub fn show(&mut self, ui: &mut Ui) -> Vec<Entry> {
        let Self { grids, request, drawn } = self;
        let grids = match grids.ask(ui.ctx(), &(), |(), _| small_grids()) {
            Some(Ok(grids)) => grids,
            waiting => {
                CentralPanel::default().show(ui, |ui| match waiting {
                    Some(Err(crash)) => notice(ui, Tone::Bad, &crash.to_string()),
                    _ => hint(ui, "Counting the grids…"),
                });
                return Vec::new();
            }
        };
        drawn.take_if(|(met, _)| met != request);
        let (met, puzzles) = drawn.get_or_insert_with(|| (request.clone(), request.draw(grids)));
        let side = Panel::left("sheet").resizable(false).exact_size(250.0).show(ui, |ui| {
            request.edit(ui, grids);
            ui.add_space(10.0);
            if puzzles.len() < met.count {
                let text = match puzzles.len() {
                    0 => "The chosen grids have no such puzzle. Choose more grids.".into(),
                    count => format!("The chosen grids have only {count} such puzzles."),
                };
                notice(ui, Tone::Warning, &text);
            }
            let add =
                primary(ui, &format!("Add {} to bank", words::count(puzzles.len(), "puzzle")));
            let tip = "Then print them from the bank, several to a page";
            ui.add_enabled(!puzzles.is_empty(), add).on_hover_text(tip).clicked()
        });
        CentralPanel::default().show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                choose_grids(ui, grids, &mut request.left_out);
                preview(ui, puzzles);
            });
        });
        if side.inner {
            // The next sheet must not be this one again.
            request.seed += 1;
        }
        if met != request {
            ui.ctx().request_repaint();
        }
        let wanted = puzzles.iter().filter(|_| side.inner);
        wanted.map(|(givens, answer)| Entry::new(super::sudoku(SHAPE, givens, answer))).collect()
    }
}

fn choose_grids(ui: &mut Ui, grids: &[SmallGrid], left_out: &mut BTreeSet<usize>) {
    ui.add_space(4.0);
    ui.heading(format!("The {} grids", grids.len()));
    hint(
        ui,
        "Every 4x4 Sudoku is one of these with its digits renamed. Click a grid to leave it out.",
    );
    ui.horizontal_wrapped(|ui| {
        for (place, small) in grids.iter().enumerate() {
            let (name, is_on) = (format!("Grid {}", place + 1), !left_out.contains(&place));
            let caption = if is_on { format!("✓ {name}") } else { "Left out".into() };
            let response = tile(ui, &small.grid.to_partial(), &caption, Sense::click());
            response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &name));
            let colours = Colours::of(ui);
            if !is_on {
                ui.painter().rect_filled(response.rect, RADIUS, colours.panel.gamma_multiply(0.6));
            }
            if response.hovered() || response.has_focus() {
                ui.painter().rect_stroke(
                    response.rect,
                    RADIUS,
                    (1.0, colours.accent),
                    StrokeKind::Inside,
                );
            }
            let tip = format!(
                "{} minimal puzzles, with {} clues",
                small.clue_counts().count(),
                words::or(small.clue_counts().collect::<BTreeSet<_>>())
            );
            if response.on_hover_text(tip).clicked() && !left_out.remove(&place) {
                left_out.insert(place);
            }
        }
    });
}

fn preview(ui: &mut Ui, puzzles: &[(Partial, Grid)]) {
    ui.add_space(10.0);
    ui.heading("Your sheet");
    ui.horizontal_wrapped(|ui| {
        for (givens, _) in puzzles {
            tile(ui, givens, &words::count(givens.known().count(), "clue"), Sense::hover());
        }
    });
}

/// A small board over a caption.
fn tile(ui: &mut Ui, digits: &Partial, caption: &str, sense: Sense) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(TILE, TILE + 18.0), sense);
    if ui.is_rect_visible(rect) {
        let rows = digits.size();
        let picture =
            Picture { shape: SHAPE, digits, typed: rows, settled: rows, lit: (&[], Tone::Plain) };
        picture.paint(ui, egui::Rect::from_min_size(rect.min, Vec2::splat(TILE)).shrink(5.0));
        let (foot, colour) = (rect.center_bottom() - vec2(0.0, 4.0), Colours::of(ui).text);
        ui.painter().text(
            foot,
            Align2::CENTER_BOTTOM,
            caption,
            font(SMALL, Weight::Regular),
            colour,
        );
    }
    response
}
