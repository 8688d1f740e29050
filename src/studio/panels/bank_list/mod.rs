//! The bank, as a list of thumbnails on the left.

mod arrange;
mod row;
mod survey;

use std::sync::Arc;

use arrange::{Arrangement, Listing};
use egui::{Align, Frame, Label, Layout, Panel, Response, RichText, Role, Sense, Ui, WidgetInfo};
use egui_extras::{Column, TableBuilder};
use survey::Survey;

use super::Action;
use crate::studio::actions::Controls;
use crate::studio::job::Progress;
use crate::studio::model::{Command, Document, Selection};
use crate::studio::theme::Colours;
use crate::studio::widgets::{bold, dress_menu, hint, popover};
use crate::text::words::count;

/// The payload of a drag within the list.
struct Moving;

#[derive(Default)]
pub struct BankList {
    survey: Survey,
    arrangement: Arrangement,
    listing: Listing,
    /// The entry that the list last scrolled to.
    followed: Option<usize>,
}

impl BankList {
    /// The selection that an action on the list leads to.
    pub fn select(&self, action: Action, document: &Document) -> Option<Selection> {
        let (listing, Selection { current, rows }) = (&self.listing, document.selection());
        let line = listing.line(*current);
        let listed = |line: usize| (line < listing.len()).then(|| listing.row(line));
        let next = || listed(line.map_or(0, |line| line + 1));
        match action {
            Action::Previous => listed(line.unwrap_or(1).checked_sub(1)?).map(Selection::only),
            Action::Next => next().map(Selection::only),
            Action::SelectNext => next().map(|next| Selection::of(next, rows.iter().copied())),
            _ => Some(Selection::of(
                listed(line.unwrap_or(0))?,
                (0..listing.len()).filter_map(listed),
            )),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let document = controls.now.document;
        let surveyed = self.survey.follow(ui.ctx(), document.bank());
        self.header(ui, document);
        self.listing.follow(
            ui.ctx(),
            document.bank(),
            self.arrangement,
            &self.survey.assessments,
            surveyed,
        );
        Panel::bottom("bank list foot")
            .frame(Frame::NONE)
            .show(ui, |ui| self.foot(ui, surveyed, controls));
        if self.listing.len() > 0 {
            self.table(ui, controls);
        } else if document.len() == 0 {
            hint(ui, "The puzzles of this bank will be listed here.");
        } else if !self.listing.is_pending() {
            hint(ui, "No puzzle passes the filter. Reset lists them all.");
        }
    }

    fn header(&mut self, ui: &mut Ui, document: &Document) {
        ui.horizontal(|ui| {
            ui.label(bold("Bank"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let size = document.puzzle().map_or(6, |puzzle| puzzle.size());
                popover(ui, "Filter", |ui| self.arrangement.form(ui, size))
                    .on_hover_text("Sort and filter the list");
                if !self.arrangement.is_plain()
                    && ui.button("Reset").on_hover_text("List every puzzle, in order").clicked()
                {
                    self.arrangement = Arrangement::default();
                }
            });
        });
    }

    fn foot(&self, ui: &mut Ui, surveyed: Option<Progress>, controls: &mut Controls) {
        /// A smaller bank is checked before its progress could be read.
        const LARGE: usize = 200;
        let document = controls.now.document;
        let line = match (surveyed, document.selection().rows.len()) {
            (_, selected @ 2..) => format!("{selected} selected"),
            (Some(Progress { done, total: total @ LARGE.. }), _) => {
                format!("Checking {done} of {total}…")
            }
            _ if self.arrangement.is_plain() => count(document.len(), "puzzle"),
            _ => format!("{} of {} shown", self.listing.len(), document.len()),
        };
        ui.add_space(6.0);
        ui.add(Label::new(RichText::new(line).small().weak()).truncate());
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 6.0;
            controls.named(ui, Action::NewBoard, "+ New");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls.icon(ui, Action::Delete, "✕");
                controls.icon(ui, Action::MoveDown, "↓");
                controls.icon(ui, Action::MoveUp, "↑");
                controls.icon(ui, Action::Duplicate, "❐");
            });
        });
    }

    fn table(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let document = controls.now.document;
        let selection = document.selection();
        ui.spacing_mut().item_spacing.y = 0.0;
        let painter = ui.painter().with_clip_rect(ui.available_rect_before_wrap());
        let accent = Colours::of(ui).accent;
        let mut table = TableBuilder::new(ui)
            .sense(Sense::CLICK | Sense::DRAG)
            .cell_layout(Layout::left_to_right(Align::Center))
            .column(Column::remainder().clip(true))
            .min_scrolled_height(0.0)
            .animate_scrolling(false)
            .auto_shrink(false);
        if self.followed.replace(selection.current) != Some(selection.current)
            && let Some(line) = self.listing.line(selection.current)
        {
            table = table.scroll_to_row(line, None);
        }
        let (mut unjudged, mut gap) = (Vec::new(), None);
        table.body(|body| {
            body.rows(row::HEIGHT, self.listing.len(), |mut cells| {
                let (line, row) = (cells.index(), self.listing.row(cells.index()));
                let entry = &document.bank().entries[row];
                let found = self.survey.assessments.of(entry);
                if found.is_none() && entry.puzzle().is_some() {
                    unjudged.push(Arc::clone(entry));
                }
                cells.set_selected(selection.contains(row));
                let (_, response) = cells.col(|ui| row::show(ui, row, entry, found));
                let name = || format!("Puzzle {}", row + 1);
                response.widget_info(|| {
                    WidgetInfo::selected(Role::Row, true, selection.contains(row), name())
                });
                self.answer(&response, line, controls);
                gap = self.drop_on(&response, row, controls).or(gap);
            });
        });
        gap.map(|y| painter.hline(painter.clip_rect().x_range(), y, (3.0, accent)));
        self.survey.assessments.prioritise(unjudged);
    }

    fn answer(&self, response: &Response, line: usize, controls: &mut Controls) {
        let (selection, row) = (controls.now.document.selection(), self.listing.row(line));
        let held = response.ctx.input(|input| input.modifiers);
        let others = selection.rows.iter().copied().filter(|&other| other != row);
        let is_taken_up = response.secondary_clicked() || response.drag_started();
        let chosen = if !response.clicked() {
            (is_taken_up && !selection.contains(row)).then(|| Selection::only(row))
        } else if held.shift {
            let from = self.listing.line(selection.current).unwrap_or(line);
            let between = (from.min(line)..=from.max(line)).map(|line| self.listing.row(line));
            Some(Selection::of(self.listing.row(from), between))
        } else if held.command && selection.contains(row) {
            others.clone().next_back().map(|current| Selection::of(current, others))
        } else {
            Some(Selection::of(row, others.filter(|_| held.command)))
        };
        controls.queue.extend(chosen.map(Command::Select));
        response.context_menu(|ui| {
            dress_menu(ui);
            for action in [
                Action::Duplicate,
                Action::Replace,
                Action::MoveUp,
                Action::MoveDown,
                Action::Delete,
            ] {
                controls.item(ui, action);
            }
        });
    }

    /// Lets rows be dragged to a new place. Gives the height of the gap that they are over.
    fn drop_on(&self, response: &Response, row: usize, controls: &mut Controls) -> Option<f32> {
        // In another order than the bank's, a place in the list is no place in the bank.
        if !self.arrangement.is_plain() {
            return None;
        }
        response.dnd_set_drag_payload(Moving);
        response.dnd_hover_payload::<Moving>()?;
        let is_below = response.ctx.pointer_interact_pos()?.y > response.rect.center().y;
        if response.dnd_release_payload::<Moving>().is_some() {
            controls.queue.push(Command::MoveBefore(row + usize::from(is_below)));
        }
        Some(if is_below { response.rect.bottom() } else { response.rect.top() })
    }
}
