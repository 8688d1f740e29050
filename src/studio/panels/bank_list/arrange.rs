//! Searching, sorting and filtering the list. The bank's own order, and its numbers, stay as they are.

use egui::{DragValue, Ui};
use serde::{Deserialize, Serialize};

use super::assessment::Standing;
use super::column::{Column, Listed};
use super::search::Search;
use super::survey::Findings;
use crate::engine::{Grade, Kind};
use crate::files::Bank;
use crate::genres;
use crate::studio::widgets::{section, segmented};
use crate::text::words::capitalised;

/// It is remembered between runs, so the genre and the grade are held by their keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangement {
    pub search: String,
    pub order: Column,
    pub is_reversed: bool,
    genre: Option<String>,
    size: Option<usize>,
    grade: Option<String>,
    standing: Option<Standing>,
    only_duplicates: bool,
}

impl Arrangement {
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// Whether anything but the search is in force.
    pub fn has_filter(&self) -> bool {
        !Self { search: String::new(), ..self.clone() }.is_plain()
    }

    /// A second time, it turns the order round.
    pub fn sort_by(&mut self, column: Column) {
        self.is_reversed = self.order == column && !self.is_reversed;
        self.order = column;
    }

    fn admits(&self, Listed { entry, found, duplicate_of, .. }: Listed) -> bool {
        let puzzle = entry.puzzle();
        passes(self.genre.as_deref(), || Some(puzzle?.genre().key))
            && passes(self.size, || Some(puzzle?.size()))
            && passes(self.grade.as_deref(), || Some(found?.grade?.key()))
            && passes(self.standing, || Some(found?.standing))
            && (duplicate_of.is_some() || !self.only_duplicates)
    }

    /// Those that are listed, in their order.
    pub(super) fn rows(&self, bank: &Bank, findings: &Findings) -> Vec<usize> {
        let (search, mut keyed, mut last) = (Search::new(&self.search), Vec::new(), Vec::new());
        for row in 0..bank.entries.len() {
            let listed = findings.listed(bank, row);
            if self.admits(listed) && search.finds(row, listed.entry) {
                match self.order.sort_key(listed) {
                    Some(key) => keyed.push((key, row)),
                    None => last.push(row),
                }
            }
        }
        keyed.sort_unstable();
        if self.is_reversed {
            keyed.reverse();
        }
        keyed.into_iter().map(|(_, row)| row).chain(last).collect()
    }

    pub(super) fn form(&mut self, ui: &mut Ui, usual_size: usize) {
        section(ui, "Sort by");
        segmented(ui, &mut self.order, Column::ALL.map(|column| (column, column.name())));
        ui.checkbox(&mut self.is_reversed, "Last first");
        section(ui, "Show only");
        let genre = |kind: &Kind| (kind.key.into(), kind.name);
        choice(ui, &mut self.genre, "Any genre", genres::ALL.iter().map(genre));
        choice(ui, &mut self.grade, "Any grade", Grade::ALL.map(|it| (it.key().into(), it.key())));
        choice(ui, &mut self.standing, "Any verdict", Standing::ALL.map(|it| (it, it.name())));
        ui.horizontal(|ui| {
            let size = self.size.unwrap_or(usual_size);
            segmented(ui, &mut self.size, [(None, "Any size"), (Some(size), "One size")]);
            if let Some(size) = &mut self.size {
                ui.add(DragValue::new(size).range(2..=100).speed(0.05))
                    .accessible_name("Size to show");
            }
        });
        ui.checkbox(&mut self.only_duplicates, "Duplicates");
    }
}

fn passes<T: PartialEq>(wanted: Option<T>, found: impl FnOnce() -> Option<T>) -> bool {
    wanted.is_none() || wanted == found()
}

fn choice<T: PartialEq>(
    ui: &mut Ui,
    value: &mut Option<T>,
    any: &str,
    named: impl IntoIterator<Item = (T, &'static str)>,
) {
    let each = named.into_iter().map(|(one, name)| (Some(one), capitalised(name)));
    segmented(ui, value, [(None, any.to_owned())].into_iter().chain(each));
}
