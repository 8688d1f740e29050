//! The list of keys.

use egui::{Context, Grid, ScrollArea, Ui};

use crate::studio::actions::MENUS;
use crate::studio::widgets::{bold, close_button, dialog, section};

/// The board's own keys and clicks, which are no commands.
const ON_THE_BOARD: [(&str, &str); 18] = [
    ("Arrows", "Move, or step on the path"),
    ("Drag", "Draw across cells"),
    ("Shift+Arrows", "Pick cells to draw"),
    ("Space", "Draw them, or this cell"),
    ("Double click", "Draw this cell alone"),
    ("Click an edge", "Split or join cages"),
    ("Ctrl+Arrow", "Split, join or place that way"),
    ("Alt+Arrow", "Take a line diagonally"),
    ("Shift+Click", "Add a cell to a line or area"),
    ("0–9 + - * /", "Type a clue or a digit"),
    ("B", "A block"),
    ("Backspace", "Rub out what is typed"),
    ("Delete", "Erase what is drawn"),
    ("Escape", "Let go"),
    ("Ctrl+Wheel", "Zoom"),
    ("Wheel", "Move a zoomed board"),
    ("Shift+1–9", "Solving: a corner mark"),
    ("Ctrl+1–9", "Solving: a centre mark"),
];

pub fn shortcuts(ctx: &Context) -> bool {
    dialog(ctx, "Keyboard shortcuts", 950.0, |ui| {
        let height = ctx.content_rect().height() - 200.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height.min(500.0)).show(
            ui,
            |ui| {
                ui.columns_const(|[left, middle, right]| {
                    list(
                        left,
                        "On the board",
                        ON_THE_BOARD.map(|(keys, name)| (keys.into(), name)).into(),
                    );
                    for (index, menu) in MENUS.iter().enumerate() {
                        let rows = menu.groups.iter().flat_map(|group| group.rows);
                        let keyed =
                            rows.filter_map(|row| Some((row.action.shortcut(ctx)?, row.name)));
                        let column = match index {
                            0 => &mut *left,
                            1 | 2 => &mut *middle,
                            _ => &mut *right,
                        };
                        list(column, menu.title, keyed.collect());
                    }
                });
            },
        );
        close_button(ui, "Close");
    })
}

fn list(ui: &mut Ui, title: &str, lines: Vec<(String, &str)>) {
    section(ui, title);
    Grid::new(title).min_col_width(112.0).min_row_height(18.0).spacing([6.0, 2.0]).show(ui, |ui| {
        for (keys, name) in lines {
            ui.label(bold(keys));
            ui.label(name);
            ui.end_row();
        }
    });
}
