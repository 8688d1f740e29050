//! The bar along the top of the window.

use std::path::PathBuf;

use egui::{Align, Label, Layout, MenuBar, RichText, Ui};

use super::table::Group;
use super::{Controls, MENUS};
use crate::studio::model::{Action, Command, Purpose, Side};
use crate::studio::widgets::{Icon, dress_menu};

pub fn menu_bar(ui: &mut Ui, controls: &mut Controls, name: &str, recent: &[PathBuf]) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            controls.with_icon(ui, Action::Publish(Purpose::Export), Icon::Download, true);
            controls.with_icon(ui, Action::Generate, Icon::Sparkles, false);
            if controls.now.view.has_class {
                controls.with_icon(
                    ui,
                    Action::Publish(Purpose::NextWeek),
                    Icon::CalendarDays,
                    false,
                );
            }
            controls.named(ui, Action::Palette, "Commands");
            MenuBar::new().ui(ui, |ui| {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    menus(ui, controls, recent);
                    ui.separator();
                    controls.icon(ui, Action::Undo, Icon::Undo2);
                    controls.icon(ui, Action::Redo, Icon::Redo2);
                    ui.separator();
                    controls.icon(ui, Action::Show(Side::Bank), Icon::PanelLeft);
                    controls.icon(ui, Action::Show(Side::Inspector), Icon::PanelRight);
                    ui.add_space(10.0);
                    ui.add(Label::new(RichText::new(name).weak()).truncate());
                });
            });
        });
    });
}

fn menus(ui: &mut Ui, controls: &mut Controls, recent: &[PathBuf]) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 2.0;
    for menu in MENUS {
        ui.menu_button(menu.title, |ui| {
            dress_menu(ui);
            let mut is_first = true;
            for group in menu.groups {
                let ctx = ui.ctx().clone();
                if group.rows.iter().all(|row| row.action.status(&ctx, &controls.now).is_none()) {
                    continue;
                }
                if !std::mem::take(&mut is_first) && group.title.is_none() {
                    ui.separator();
                }
                items(ui, controls, group);
                if group.rows.iter().any(|row| row.action == Action::Open) {
                    recent_files(ui, controls, recent);
                }
            }
        });
    }
}

fn items(ui: &mut Ui, controls: &mut Controls, group: &Group) {
    let mut rows = |ui: &mut Ui| {
        dress_menu(ui);
        for row in group.rows {
            controls.item(ui, row.action);
        }
    };
    match group.title {
        Some(title) => {
            ui.menu_button(title, rows).response.accessible_name(title);
        }
        None => rows(ui),
    }
}

fn recent_files(ui: &mut Ui, controls: &mut Controls, recent: &[PathBuf]) {
    let list = |ui: &mut Ui| {
        dress_menu(ui);
        for path in recent {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                controls.queue.push(Command::OpenRecent(path.clone()));
                ui.close();
            }
        }
    };
    let title = "Open recent";
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button(title, list).response.accessible_name(title)
    });
}
