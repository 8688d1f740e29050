//! Takes names, and perhaps groups, from the columns of a register. The rest of it is dropped.

use std::collections::HashSet;

use egui::{Context, Ui};

use crate::files::formats::class_list::{self, Columns};
use crate::files::{self, Pupil, group_key};
use crate::studio::dialogs::picked;
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, take_finished};
use crate::studio::widgets::{button_row, choice, complain, dialog, hint, primary, section};
use crate::text::words::{self, excerpt_of};

/// More are no groups, but some other column.
pub const MOST_GROUPS: usize = 12;

#[derive(Default)]
pub struct Register {
    picker: Option<Picker>,
    reading: Option<Job<Result<String, String>>>,
    /// Its text, while the teacher chooses among its columns.
    open: Option<(String, Columns)>,
    fault: Option<String>,
}

impl Register {
    pub fn button(&mut self, ui: &mut Ui) {
        if ui.button("From a register…").on_hover_text("A list or a spreadsheet").clicked() {
            self.picker = Some(Picker::to_open(
                "From a register",
                None,
                &["csv", "tsv", "txt", "xlsx", "xls", "ods"],
            ));
        }
        if let Some(fault) = &self.fault {
            complain(ui, fault);
        }
    }

    /// False if the text has no columns to choose among.
    pub fn offer(&mut self, text: &str) -> bool {
        self.open = Columns::of_register(text).map(|columns| (text.to_owned(), columns));
        self.open.is_some()
    }

    /// Call this after the dialog that holds the button. Gives the pupils once they are settled.
    pub fn show(&mut self, ctx: &Context) -> Option<Vec<Pupil>> {
        if let Some(Picked::Path(path)) = picked(&mut self.picker, ctx) {
            self.fault = None;
            self.reading =
                Some(Job::spawn(ctx, move |_| files::open_list(&path, class_list::MOST_BYTES)));
        }
        match take_finished(&mut self.reading) {
            Some(Ok(Ok(text))) if !self.offer(&text) => match class_list::read(&text) {
                Ok(pupils) => return Some(pupils),
                Err(why) => self.fault = Some(why.to_string()),
            },
            Some(Ok(Err(fault))) => self.fault = Some(fault),
            Some(Err(crash)) => self.fault = Some(crash.to_string()),
            _ => {}
        }
        let ((text, columns), mut taken) = (self.open.as_mut()?, None);
        if dialog(ctx, "Which columns?", 460.0, |ui| taken = chooser(ui, text, columns)) {
            self.open = None;
        }
        taken
    }
}

fn chooser(ui: &mut Ui, text: &str, columns: &mut Columns) -> Option<Vec<Pupil>> {
    const MOST_COLUMNS: usize = 40;
    let top_row = columns.top_row(text).into_iter().take(MOST_COLUMNS).enumerate();
    let label = |(column, top): (usize, &str)| {
        format!("{}: {}", column + 1, excerpt_of(top, 18).trim_matches('"'))
    };
    let labels = Vec::from_iter(top_row.map(label));
    section(ui, "The names are in");
    ui.horizontal_wrapped(|ui| {
        for (column, label) in labels.iter().enumerate() {
            let mut is_taken = columns.names.contains(&column);
            if ui.checkbox(&mut is_taken, label).changed() {
                columns.names.retain(|&other| other != column);
                columns.names.extend(is_taken.then_some(column));
            }
        }
    });
    ui.add_space(6.0);
    let groups = labels.into_iter().enumerate().map(|(column, label)| (Some(column), label));
    choice(
        ui,
        "Groups from",
        &mut columns.group,
        [(None, "No column".into())].into_iter().chain(groups),
    );
    ui.checkbox(&mut columns.has_header, "The first row is a header");
    let pupils = pupils_in(text, columns);
    match &pupils {
        Ok(all) => {
            let names = words::some_of(all.iter().map(|pupil| pupil.name.clone()));
            hint(
                ui,
                format!(
                    "{}: {names}. Nothing else of the register is kept.",
                    words::count(all.len(), "pupil")
                ),
            );
        }
        Err(fault) => complain(ui, fault),
    }
    button_row(ui, |ui| {
        let is_taken = ui.add_enabled(pupils.is_ok(), primary(ui, "Take them")).clicked();
        if ui.button("Cancel").clicked() || is_taken {
            ui.close();
        }
        pupils.ok().filter(|_| is_taken)
    })
}

fn pupils_in(text: &str, columns: &Columns) -> Result<Vec<Pupil>, String> {
    let pupils = columns.read(text).map_err(|why| why.to_string())?;
    let groups = HashSet::<_>::from_iter(pupils.iter().map(|it| group_key(&it.group)));
    match pupils.len() {
        0 => Err("Tick the column that has the names".into()),
        _ if groups.len() > MOST_GROUPS => Err(format!("A class has at most {MOST_GROUPS} groups")),
        _ => Ok(pupils),
    }
}
