//! The rows of the list and of the table: which are in sight, and what the pointer does to them.

use std::sync::Arc;

use egui::{Align, Layout, Response, Role, Sense, Ui, WidgetInfo};
use egui_extras::{TableBody, TableBuilder, TableRow};

use super::BankList;
use super::column::Listed;
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Command, Purpose, Screen, Selection};
use crate::studio::theme::Colours;
use crate::studio::widgets::dress_menu;

/// The payload of a drag within the list.
struct Moving;

impl BankList {
    /// One with no columns yet. It scrolls to the open puzzle when that, or the order, has changed.
    pub(super) fn table_builder<'u>(
        &mut self,
        ui: &'u mut Ui,
        controls: &Controls,
    ) -> TableBuilder<'u> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let table = TableBuilder::new(ui)
            .sense(Sense::CLICK | Sense::DRAG)
            .cell_layout(Layout::left_to_right(Align::Center))
            .min_scrolled_height(0.0)
            .animate_scrolling(false)
            .auto_shrink(false);
        let (current, arrangement) =
            (controls.now.document.selection().current, self.listing.arrangement());
        let shown = (current, controls.now.view.screen, arrangement.clone());
        let is_new_order = |(.., old): &(usize, Screen, super::Arrangement)| {
            old != arrangement && !arrangement.is_plain()
        };
        match self.followed.replace(shown.clone()) {
            Some(before) if before == shown => table,
            // A new sort or search is read from its top.
            Some(before) if before.0 == current && is_new_order(&before) => {
                table.scroll_to_row(0, None)
            }
            Some(before) if before.1 != shown.1 => {
                table.scroll_to_row(self.listing.line(current).unwrap_or(0), Some(Align::Center))
            }
            _ => table.scroll_to_row(self.listing.line(current).unwrap_or(0), None),
        }
    }

    pub(super) fn rows(
        &self,
        mut body: TableBody,
        height: f32,
        controls: &mut Controls,
        fill: impl Fn(&mut TableRow, Listed),
    ) {
        let document = controls.now.document;
        let (painter, accent) =
            (body.ui_mut().painter().clone(), Colours::of(body.ui_mut()).accent);
        let (mut in_sight, mut gap) = (Vec::new(), None);
        body.rows(height, self.listing.len(), |mut cells| {
            let (line, row) = (cells.index(), self.listing.row(cells.index()));
            let listed = self.survey.findings.listed(document.bank(), row);
            let is_selected = document.selection().contains(row);
            in_sight.push(Arc::clone(listed.entry));
            cells.set_selected(is_selected);
            fill(&mut cells, listed);
            let (response, name) = (cells.response(), || format!("Puzzle {}", row + 1));
            response.widget_info(|| WidgetInfo::selected(Role::Row, true, is_selected, name()));
            self.answer(&response, line, controls);
            gap = self.drop_on(&response, row, controls).or(gap);
        });
        if let Some(y) = gap {
            painter.hline(painter.clip_rect().x_range(), y, (3.0, accent));
        }
        self.survey.prioritise(in_sight);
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
        if response.double_clicked() && controls.now.view.screen == Screen::Table {
            controls.queue.push(Command::Do(Action::Screen(Screen::Board)));
        }
        response.context_menu(|ui| {
            dress_menu(ui);
            for action in [
                Action::Compare,
                Action::Publish(Purpose::Print),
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
