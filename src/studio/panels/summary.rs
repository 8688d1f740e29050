//! A puzzle's name, and what is known of it as lines to read down.

use std::sync::Arc;

use egui::{Context, Grid, Label, RichText, Ui};

use super::bank_list::{Assessment, Column, Depth, Listed};
use crate::engine::{Budget, Puzzle};
use crate::files::Entry;
use crate::studio::job::Query;

/// "12. The Ides of March", and "6×6 Calcudoku".
pub fn name(row: usize, entry: &Arc<Entry>) -> [String; 2] {
    let text = |column: Column| column.text(Listed { row, entry, found: None, duplicate_of: None });
    let title = match text(Column::Title) {
        Some(title) => format!("{}. {title}", row + 1),
        None => format!("Puzzle no. {}", row + 1),
    };
    let sort = [Column::Size, Column::Genre].into_iter().filter_map(text);
    [title, Vec::from_iter(sort).join(" ")]
}

#[derive(Default)]
pub struct Summary(Query<Puzzle, Assessment>);

impl Summary {
    /// The name and the value of each column.
    pub fn lines(
        &mut self,
        ctx: &Context,
        row: usize,
        entry: &Arc<Entry>,
        columns: &[Column],
    ) -> Vec<(&'static str, String)> {
        let found = entry.puzzle().and_then(|puzzle| {
            let found = self.0.ask(ctx, puzzle, |puzzle, worker| {
                Assessment::of(puzzle, Depth::Details, &worker.budget(Budget::THOROUGH))
            });
            found?.as_ref().ok().copied()
        });
        let listed = Listed { row, entry, found, duplicate_of: None };
        let line = |&column: &Column| {
            let name = match column {
                Column::OwnGrade => "Your grade",
                Column::Time => "Test-solve",
                _ => column.name(),
            };
            (name, column.text(listed).unwrap_or_else(|| "–".into()))
        };
        columns.iter().map(line).collect()
    }
}

/// Names on the left, where a form has its labels, and values on the right.
pub fn show(ui: &mut Ui, lines: &[(&str, String)]) {
    let grid = Grid::new("summary").min_col_width(112.0).min_row_height(18.0).spacing([8.0, 3.0]);
    grid.num_columns(2).show(ui, |ui| {
        for (name, value) in lines {
            ui.label(RichText::new(*name).weak());
            ui.add(Label::new(value).truncate());
            ui.end_row();
        }
    });
}
