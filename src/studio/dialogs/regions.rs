//! The dialog in which a board's regions are drawn, and its diagonals switched on.

use egui::{Align2, Button, Context, FontId, Rect, Sense, Stroke, Ui, Vec2, vec2};

use crate::engine::{
    BoxShape, Budget, Cell, Edit, EditOptions, Error, ErrorKind, Grid, Jigsaw, Layout, Options,
    Puzzle, Regions, Rng, Square, Work,
};
use crate::setter::layouts;
use crate::studio::job::Query;
use crate::studio::model::{Command, Queue, Tone, undo_label};
use crate::studio::theme::{Colours, PAINTS};
use crate::studio::widgets::{button_row, dialog, hint, notice, primary};
use crate::text::words::capitalised;

const GRID_SIDE: f32 = 360.0;

pub struct RegionEditor {
    puzzle: Puzzle,
    /// The region of each cell. While they are being drawn, regions may be of any size.
    numbers: Square<usize>,
    has_diagonals: bool,
    /// The region of the cell at which the drag began.
    brush: Option<usize>,
    rng: Rng,
    answer: Query<Layout, Result<Grid, Error>>,
}

impl RegionEditor {
    pub fn new(puzzle: Puzzle, seed: u64) -> Self {
        let layout = puzzle.houses().geometry.layout().clone();
        let numbers = numbers(puzzle.size(), &layout);
        let (has_diagonals, rng) = (layout.has_diagonals, Rng::new(seed));
        Self { puzzle, numbers, has_diagonals, brush: None, rng, answer: Query::default() }
    }

    /// True once the dialog is closed.
    pub fn show(&mut self, ctx: &Context, queue: &mut Queue) -> bool {
        dialog(ctx, "Regions and diagonals", GRID_SIDE + 40.0, |ui| {
            if Jigsaw::SIZES.contains(&self.numbers.size()) {
                hint(ui, "Drag from a region into the cells that should join it.");
                ui.vertical_centered(|ui| self.grid(ui));
            }
            ui.horizontal(|ui| self.starts(ui));
            let drawn = self.verdict(ui);
            button_row(ui, |ui| {
                let applies = ui.add_enabled(drawn.is_some(), primary(ui, "Apply")).clicked();
                if let Some((layout, answer)) = drawn.filter(|_| applies) {
                    queue.push(self.applied(layout, answer));
                }
                if ui.button("Cancel").clicked() || applies {
                    ui.close();
                }
            });
        })
    }

    fn boxes(&self) -> Option<Layout> {
        let own = self.puzzle.houses().geometry.box_shape();
        own.or(BoxShape::usual(self.numbers.size())).map(Layout::boxed)
    }

    fn starts(&mut self, ui: &mut Ui) {
        let size = self.numbers.size();
        if Jigsaw::SIZES.contains(&size) {
            if ui.button("Random").clicked() {
                let options =
                    Options { jigsaw: true, diagonals: self.has_diagonals, ..Options::new(size) };
                // So little work takes less than a frame. If it is not enough, the verdict will say so.
                let budget = &mut Budget::new(Budget::GLANCE);
                let layout = match layouts::houses(
                    self.puzzle.kind,
                    &options,
                    &mut Work::new(&mut self.rng, budget),
                ) {
                    Ok(houses) => houses.geometry.layout().clone(),
                    Err(_) => Layout {
                        regions: Regions::Jigsaw(Jigsaw::random(size, &mut self.rng)),
                        ..Layout::default()
                    },
                };
                self.numbers = numbers(size, &layout);
            }
            if let Some(boxes) = self.boxes()
                && ui.add(Button::new("Boxes")).clicked()
            {
                self.numbers = numbers(size, &boxes);
            }
        }
        ui.checkbox(&mut self.has_diagonals, "Diagonals");
    }

    fn grid(&mut self, ui: &mut Ui) {
        let (size, colours) = (self.numbers.size(), Colours::of(ui));
        let (whole, response) = ui.allocate_exact_size(Vec2::splat(GRID_SIDE), Sense::drag());
        let side = GRID_SIDE / size as f32;
        let area = |cell: Cell| {
            Rect::from_min_size(
                whole.min + side * vec2(cell.col() as f32, cell.row() as f32),
                Vec2::splat(side),
            )
        };
        let under = |at| Cell::all(size).find(|&cell| area(cell).contains(at));
        match response.interact_pointer_pos() {
            Some(at) => {
                let pressed = ui.input(|input| input.pointer.press_origin()).and_then(under);
                self.brush = self.brush.or(pressed.map(|cell| self.numbers[cell]));
                under(at)
                    .zip(self.brush)
                    .into_iter()
                    .for_each(|(cell, brush)| self.numbers[cell] = brush);
            }
            None => self.brush = None,
        }
        response.accessible_name("Regions");
        let (painter, ink) = (ui.painter(), ui.visuals().strong_text_color());
        for (cell, number) in self.numbers.iter() {
            painter.rect_filled(
                area(cell).shrink(0.5),
                0.0,
                colours.sheet.lerp_to_gamma(PAINTS[number].1, 0.4),
            );
            let font = FontId::proportional(0.35 * side);
            painter.text(area(cell).center(), Align2::CENTER_CENTER, number + 1, font, ink);
        }
        for (cell, number) in self.numbers.iter() {
            for next in cell.neighbours(size).filter(|&next| self.numbers[next] != number) {
                let edge = area(cell).expand(0.1).intersect(area(next));
                painter.line_segment([edge.min, edge.max], Stroke::new(2.5, ink));
            }
        }
    }

    fn layout(&self) -> Result<Layout, String> {
        let size = self.numbers.size();
        let cells =
            |region| Vec::from_iter(Cell::all(size).filter(|&it| self.numbers[it] == region));
        let regions = match self.boxes().filter(|boxes| numbers(size, boxes) == self.numbers) {
            Some(boxes) => boxes.regions,
            None => Regions::Jigsaw(
                Jigsaw::new(size, &Vec::from_iter((0..size).map(cells)))
                    .map_err(|why| capitalised(&format!("{why}.")))?,
            ),
        };
        Ok(Layout { regions, has_diagonals: self.has_diagonals })
    }

    /// Says whether the layout has an answer. Gives it, with any answer, unless it is known to be bad.
    fn verdict(&mut self, ui: &mut Ui) -> Option<(Layout, Option<Grid>)> {
        let layout = self.layout().inspect_err(|why| drop(notice(ui, Tone::Warning, why))).ok()?;
        let (kind, houses) = (self.puzzle.kind, self.puzzle.houses().clone());
        let found = self.answer.ask(ui.ctx(), &layout, move |layout, worker| {
            let (rng, budget) = (&mut Rng::new(0), &mut worker.budget(Budget::THOROUGH));
            layouts::random_grid(
                kind,
                &houses.with_layout(layout.clone()),
                &mut Work::new(rng, budget),
            )
        });
        let (tone, text, answer) = match found {
            None => (Tone::Plain, "Looking for an answer…", None),
            Some(Ok(Ok(answer))) => {
                (Tone::Good, "This layout has an answer.", Some(answer.clone()))
            }
            Some(Ok(Err(error))) if *error.kind == ErrorKind::LayoutHasNoAnswer => {
                notice(ui, Tone::Bad, &error.to_string());
                return None;
            }
            Some(_) => (Tone::Warning, "It is undecided whether this layout has an answer.", None),
        };
        notice(ui, tone, text);
        Some((layout, answer))
    }

    /// A board that has only its random answer so far gets a new one.
    fn applied(&self, layout: Layout, answer: Option<Grid>) -> Command {
        let edit = Edit::Layout(layout);
        let draft = &self.puzzle.draft;
        let is_fresh = self.puzzle.pattern().is_empty()
            && draft.locked.is_empty()
            && draft.digits.complete().is_some();
        self.puzzle.apply(&edit, EditOptions::default()).map_or_else(Command::from, |changed| {
            let answer = answer.filter(|_| is_fresh && changed.solution().is_none());
            Command::set_puzzle(
                undo_label(&edit),
                answer.map_or(changed.clone(), |it| changed.with_answer(&it)),
            )
        })
    }
}

fn numbers(size: usize, layout: &Layout) -> Square<usize> {
    Square::from_fn(size, |cell| layout.region_at(cell).unwrap_or(cell.row()))
}
