//! Where the setter was in each recent file, so that it opens there again.

use std::path::PathBuf;

use egui::Context;
use serde::{Deserialize, Serialize};

use super::Studio;
use crate::studio::files::{Files, MOST_RECENT};
use crate::studio::model::{Pen, RegionDraft, Screen, Selection};
use crate::studio::panels::bank_list::Arrangement;

const PLACES: &str = "places";

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Place {
    path: PathBuf,
    row: usize,
    arrangement: Arrangement,
    is_table: bool,
    /// Regions that are half drawn, which no bank can hold.
    #[serde(default)]
    region_draft: Option<RegionDraft>,
}

/// The latest first.
pub fn load(files: &Files) -> Vec<Place> {
    files.setting(PLACES).unwrap_or_default()
}

impl Studio {
    pub(super) fn remember_place(&mut self, ctx: &Context) {
        let Some(path) = self.files.path_to_remember() else { return };
        let place = Place {
            path: path.to_owned(),
            row: self.document.selection().current,
            arrangement: self.panels.bank_list.arrangement.clone(),
            is_table: self.view.screen == Screen::Table,
            region_draft: self.view.region_draft.clone(),
        };
        if self.places.first() != Some(&place) {
            self.places.retain(|other| other.path != place.path);
            self.places.insert(0, place);
            self.places.truncate(MOST_RECENT);
            self.files.set_setting(PLACES, &self.places);
            // Settings are handed over to be written in the next frame.
            ctx.request_repaint();
        }
    }

    /// For a file that has just been opened.
    pub(super) fn return_to_place(&mut self) {
        let is_its_own = |place: &&Place| Some(&*place.path) == self.files.path();
        let Some(place) = self.places.iter().find(is_its_own) else { return };
        self.document.select(Selection::only(place.row));
        self.panels.bank_list.arrangement = place.arrangement.clone();
        self.view.screen = if place.is_table { Screen::Table } else { Screen::Board };
        self.view.region_draft = place.region_draft.clone();
        let drawn_on = place.region_draft.as_ref().zip(self.document.puzzle());
        if drawn_on.is_some_and(|(draft, puzzle)| draft.goes_on(place.row, puzzle)) {
            self.view.pen = Pen::Regions;
        }
    }
}
