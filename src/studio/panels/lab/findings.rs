//! A report on the screen: its meaning, its plots, then its tables.

use egui::{Align, Grid, Label, Layout, RichText, ScrollArea, TextWrapMode, Ui, vec2};

use super::chart;
use crate::engine::Weight;
use crate::lab::{Report, Table};
use crate::studio::model::Tone;
use crate::studio::theme::{BODY, Colours, SMALL, font};
use crate::studio::widgets::{bold, hint, notice};

pub fn show(ui: &mut Ui, report: &Report) {
    notice(ui, Tone::Plain, &report.meaning);
    let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
    let abreast =
        if report.plots.iter().all(|plot| chart::least_width(plot) <= half) { 2 } else { 1 };
    for plots in report.plots.chunks(abreast) {
        ui.add_space(8.0);
        ui.columns(plots.len(), |columns| {
            for (ui, plot) in columns.iter_mut().zip(plots) {
                chart::show(ui, plot);
            }
        });
    }
    for one in report.tables.iter().chain(&report.timings) {
        table(ui, one);
    }
    if !report.timings.is_empty() {
        hint(ui, "Times are by the clock, and differ from run to run.");
    }
}

fn table(ui: &mut Ui, table: &Table) {
    ui.add_space(12.0);
    ui.label(bold(&table.title));
    let heads = table.columns.iter().map(|name| RichText::new(name).weak()).collect();
    let rows =
        table.rows.iter().map(|row| row.iter().map(|cell| cell.to_string().into()).collect());
    let lines: Vec<Vec<RichText>> = [heads].into_iter().chain(rows).collect();
    let font_of =
        |line| if line == 0 { font(SMALL, Weight::Bold) } else { font(BODY, Weight::Regular) };
    let width_of = |column: usize| {
        let widths = lines.iter().enumerate().map(|(line, cells)| {
            let text = cells[column].text().into();
            ui.painter().layout_no_wrap(text, font_of(line), Colours::of(ui).text).size().x
        });
        widths.fold(0.0, f32::max).ceil()
    };
    let widths: Vec<f32> = (0..table.columns.len()).map(width_of).collect();
    ScrollArea::horizontal().id_salt(&table.title).show(ui, |ui| {
        let grid = Grid::new(&table.title).striped(true).spacing([18.0, 2.0]);
        grid.min_row_height(20.0).min_col_width(0.0).show(ui, |ui| {
            for (line, cells) in lines.into_iter().enumerate() {
                for (column, text) in cells.into_iter().enumerate() {
                    let layout = if table.is_text(column) {
                        Layout::left_to_right
                    } else {
                        Layout::right_to_left
                    };
                    let label =
                        Label::new(text.font(font_of(line))).wrap_mode(TextWrapMode::Extend);
                    let room = vec2(widths[column], 20.0);
                    ui.allocate_ui_with_layout(room, layout(Align::Center), |ui| ui.add(label));
                }
                ui.end_row();
            }
        });
    });
}
