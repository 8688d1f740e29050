//! The bank as a table, with a column for each thing that is known of a puzzle.

use egui::{Atom, Button, Key, Label, Modifiers, RichText, Ui};

use super::column::{Column, Listed};
use super::{BankList, row};
use crate::engine::Weight;
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Command, Screen};
use crate::studio::theme::{Colours, SMALL, font, icon_font};
use crate::studio::widgets::{Icon, glyph, is_covered};

const ROW_HEIGHT: f32 = 22.0;
const GAP: f32 = 6.0;
/// A table narrower than this leaves out the columns that the side shows anyway.
const ROOMY: f32 = 900.0;

/// The least width, and the share that the column takes of the rest.
fn width(column: Column) -> (f32, f32) {
    match column {
        Column::Number => (50.0, 0.0),
        Column::Size | Column::Time => (42.0, 0.0),
        Column::OwnGrade | Column::Score => (52.0, 0.0),
        Column::Title => (70.0, 3.0),
        Column::Genre | Column::Clues => (70.0, 1.5),
        Column::Grade => (70.0, 1.5),
        Column::Hardest => (90.0, 1.5),
        Column::Tags | Column::Author => (46.0, 1.5),
    }
}

impl BankList {
    pub(super) fn table(&mut self, ui: &mut Ui, controls: &mut Controls) {
        keys(ui, controls);
        let room = ui.available_width() - ui.spacing().scroll.bar_width - GAP;
        let mut columns = Vec::from(Column::ALL);
        columns.retain(|column| room >= ROOMY || !matches!(column, Column::Author | Column::Time));
        let least: f32 = columns.iter().map(|&column| width(column).0 + GAP).sum();
        let shares: f32 = columns.iter().map(|&column| width(column).1).sum();
        ui.spacing_mut().item_spacing.x = GAP;
        let mut table = self.table_builder(ui, controls).id_salt("table").striped(true);
        for (own, share) in columns.iter().map(|&column| width(column)) {
            let width = own + (room - least).max(0.0) * share / shares;
            table = table.column(egui_extras::Column::exact(width).clip(true));
        }
        let table = table.header(ROW_HEIGHT + 4.0, |mut cells| {
            for &column in &columns {
                cells.col(|ui| self.heading(ui, column));
            }
        });
        table.body(|body| {
            self.rows(body, ROW_HEIGHT, controls, |cells, listed| {
                for &column in &columns {
                    cells.col(|ui| cell(ui, column, listed));
                }
            });
        });
    }

    fn heading(&mut self, ui: &mut Ui, column: Column) {
        let (is_sorted, colours) = (self.arrangement.order == column, Colours::of(ui));
        let colour = if is_sorted { colours.accent } else { colours.weak };
        let name = RichText::new(column.name()).font(font(SMALL, Weight::Bold)).color(colour);
        let arrow = if self.arrangement.is_reversed { Icon::ChevronDown } else { Icon::ChevronUp };
        let button = if is_sorted {
            Button::new((name, glyph(arrow).font(icon_font(SMALL)).color(colour), Atom::grow()))
        } else {
            Button::new((name, Atom::grow()))
        };
        let response = ui.add(button.frame(false).gap(2.0).min_size(ui.available_size()));
        if response.accessible_name(format!("Sort by {}", column.name())).clicked() {
            self.arrangement.sort_by(column);
            ui.ctx().request_repaint();
        }
    }
}

fn cell(ui: &mut Ui, column: Column, listed: Listed) {
    let colours = Colours::of(ui);
    let (text, colour) = match column {
        Column::Grade => {
            let (tone, words) = row::state(listed);
            (Some(words), tone.colour(ui))
        }
        Column::Number | Column::Clues | Column::Author => (column.text(listed), colours.weak),
        _ => (column.text(listed), colours.text),
    };
    if let Some(text) = text {
        ui.add(Label::new(RichText::new(text).size(SMALL + 0.5).color(colour)).truncate());
    }
}

/// With no board in sight, the arrows walk through the rows, and Enter opens one.
fn keys(ui: &Ui, controls: &mut Controls) {
    if is_covered(ui.ctx()) || ui.ctx().any_popup_open() || ui.memory(|it| it.focused().is_some()) {
        return;
    }
    let open = Action::Screen(Screen::Board);
    for (key, action) in
        [(Key::ArrowUp, Action::Previous), (Key::ArrowDown, Action::Next), (Key::Enter, open)]
    {
        if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            controls.queue.push(Command::Do(action));
        }
    }
}
