//! The bank: a list of thumbnails on the left, or a table that fills the window.

mod arrange;
mod arrivals;
mod assessment;
mod column;
mod listing;
mod row;
mod rows;
mod search;
mod survey;
mod table;
mod thumbnail;

pub use arrange::Arrangement;
pub use assessment::{Assessment, Depth};
pub use column::{Column, Listed};

use std::sync::{Arc, Weak};

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, Context, Frame, Id, Key, Label, Layout, Modifiers, Panel, RichText, TextEdit, Ui,
};
use listing::Listing;
use search::Search;
use survey::Survey;

use crate::files::Bank;
use crate::studio::actions::Controls;
use crate::studio::job::Progress;
use crate::studio::model::{Action, Command, Document, Screen, Selection};
use crate::studio::theme::Colours;
use crate::studio::widgets::{Icon, bold, glyph, hint, popover, with_icon};
use crate::text::words::count;

#[derive(Default)]
pub struct BankList {
    pub arrangement: Arrangement,
    survey: Survey,
    listing: Listing,
    /// The open puzzle, the screen and the order, as they were when the list was last shown.
    followed: Option<(usize, Screen, Arrangement)>,
    /// The search and filter under which the selection was last cut down to what is listed.
    trimmed_for: Arrangement,
    /// The field for searching is to have the keys.
    wants_focus: bool,
    /// Enter was pressed in it, and what it finds is yet to be opened.
    wants_first_found: bool,
    /// The bank just after puzzles were added, and the first of those. They are yet to be reported.
    arrivals: Option<(Weak<Bank>, usize)>,
}

fn search_id() -> Id {
    Id::unique("search")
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
            Action::SelectDuplicates => {
                let mut rows = self.survey.duplicates()?.keys().copied();
                Some(Selection::of(rows.next()?, rows))
            }
            _ => Some(Selection::of(
                listed(line.unwrap_or(0))?,
                (0..listing.len()).filter_map(listed),
            )),
        }
    }

    /// Gives the keys to the field for searching, with its words selected.
    pub fn start_search(&mut self, ctx: &Context) {
        self.wants_focus = true;
        let mut state = TextEdit::load_state(ctx, search_id()).unwrap_or_default();
        let end = CCursor::new(self.arrangement.search.chars().count());
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
        state.store(ctx, search_id());
    }

    /// Has the puzzles from this row on reported, once it is known which are duplicates.
    pub fn report_arrivals(&mut self, bank: &Arc<Bank>, first: usize) {
        self.arrivals = Some((Arc::downgrade(bank), first));
    }

    /// Keeps up with the bank, whether or not it is in sight.
    pub fn follow(&mut self, ctx: &Context, controls: &mut Controls) {
        let (bank, is_table) =
            (controls.now.document.bank(), controls.now.view.screen == Screen::Table);
        self.survey.follow(
            ctx,
            bank,
            if is_table { Depth::Details } else { self.arrangement.order.depth() },
        );
        self.listing.follow(ctx, bank, &self.arrangement, &self.survey);
        if let Some(duplicates) = self.survey.duplicates()
            && let Some((of, first)) = self.arrivals.take()
            && of.as_ptr() == Arc::as_ptr(bank)
        {
            let report = arrivals::report(bank, first..bank.entries.len(), duplicates);
            controls.queue.push(Command::Tell(report));
        }
        if *self.listing.arrangement() != self.trimmed_for {
            self.trimmed_for = self.listing.arrangement().clone();
            let trimmed = self.listed_of(controls.now.document.selection());
            controls.queue.extend(trimmed.map(Command::Select));
        }
        if *self.listing.arrangement() == self.arrangement
            && std::mem::take(&mut self.wants_first_found)
        {
            controls.queue.extend(self.first_found().map(Selection::only).map(Command::Select));
        }
    }

    /// Without the rows that are out of sight, which Delete and Export must not take. `None` if
    /// there are none such. The open puzzle is in sight on the board.
    fn listed_of(&self, selection: &Selection) -> Option<Selection> {
        let listed = (0..self.listing.len()).map(|line| self.listing.row(line));
        let kept = Vec::from_iter(listed.filter(|&row| selection.contains(row)));
        let current = kept.first().filter(|_| !kept.contains(&selection.current));
        (selection.rows.len() > kept.len().max(1))
            .then(|| Selection::of(*current.unwrap_or(&selection.current), kept.iter().copied()))
    }

    fn first_found(&self) -> Option<usize> {
        let numbered = Search::new(&self.arrangement.search).numbered_row();
        let first = (self.listing.len() > 0).then(|| self.listing.row(0));
        numbered.filter(|&row| self.listing.line(row).is_some()).or(first)
    }

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (before, is_table) =
            (self.arrangement.clone(), controls.now.view.screen == Screen::Table);
        if is_table {
            self.table_header(ui, controls)
        } else {
            self.list_header(ui, controls)
        }
        if self.arrangement != before || self.wants_first_found {
            ui.ctx().request_repaint();
        }
        Panel::bottom("bank list foot").frame(Frame::NONE).show(ui, |ui| self.foot(ui, controls));
        if self.listing.len() > 0 && is_table {
            self.table(ui, controls);
        } else if self.listing.len() > 0 {
            let table = self.table_builder(ui, controls);
            table.column(egui_extras::Column::remainder().clip(true)).body(|body| {
                self.rows(body, row::HEIGHT, controls, |cells, listed| {
                    cells.col(|ui| row::show(ui, listed));
                });
            });
        } else if controls.now.document.len() == 0 {
            hint(ui, "The puzzles of this bank will be listed here.");
        } else if !self.listing.is_pending() {
            hint(ui, "No puzzle passes the search and the filter. Reset lists them all.");
        }
    }

    fn list_header(&mut self, ui: &mut Ui, controls: &mut Controls) {
        ui.horizontal(|ui| {
            ui.label(bold("Bank"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                controls.icon(ui, Action::Screen(Screen::Table), Icon::Table2);
                self.filter(ui, controls.now.document);
            });
        });
        self.search_field(ui, ui.available_width(), controls);
    }

    fn table_header(&mut self, ui: &mut Ui, controls: &mut Controls) {
        ui.horizontal(|ui| {
            controls.with_icon(ui, Action::Screen(Screen::Board), Icon::ArrowLeft, false);
            self.search_field(ui, 280.0, controls);
            self.filter(ui, controls.now.document);
        });
    }

    fn filter(&mut self, ui: &mut Ui, document: &Document) {
        let size = document.puzzle().map_or(6, |puzzle| puzzle.size());
        popover(ui, "Filter", self.arrangement.has_filter(), |ui| self.arrangement.form(ui, size))
            .on_hover_text("Sort and filter the list");
    }

    fn search_field(&mut self, ui: &mut Ui, width: f32, controls: &mut Controls) {
        if self.wants_focus {
            ui.memory_mut(|memory| memory.request_focus(search_id()));
        }
        if ui.memory(|memory| memory.has_focus(search_id())) {
            for (key, action) in [(Key::ArrowUp, Action::Previous), (Key::ArrowDown, Action::Next)]
            {
                if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                    controls.queue.push(Command::Do(action));
                }
            }
        }
        let field = TextEdit::singleline(&mut self.arrangement.search)
            .id(search_id())
            .prefix(glyph(Icon::Search).color(Colours::of(ui).weak))
            .hint_text("Search")
            .margin(egui::vec2(6.0, 4.0))
            .desired_width(width);
        let field = ui.add(field).accessible_name("Search the bank");
        let is_entered = field.lost_focus()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        self.wants_first_found |= is_entered && !self.arrangement.search.trim().is_empty();
        // A dialog that is closing still keeps the focus from the field.
        self.wants_focus &= !field.has_focus() && !is_entered;
        field
            .on_hover_text("Titles, authors, numbers, sizes, tags and notes. After #, a whole tag");
    }

    fn foot(&mut self, ui: &mut Ui, controls: &mut Controls) {
        /// A smaller bank is checked before its progress could be read.
        const LARGE: usize = 200;
        let document = controls.now.document;
        let selected = document.selection().rows.len();
        let line = match self.survey.progress() {
            _ if selected > 1 => format!("{selected} selected"),
            _ if self.listing.len() < document.len() => {
                format!("{} of {} shown", self.listing.len(), document.len())
            }
            Some(Progress { done, total: total @ LARGE.. }) => {
                format!("Checking {done} of {total}…")
            }
            _ => count(document.len(), "puzzle"),
        };
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 2.0);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if selected == 2 {
                    controls.named(ui, Action::Compare, "Compare");
                }
                if !self.arrangement.is_plain()
                    && ui.button("Reset").on_hover_text("List every puzzle, in order").clicked()
                {
                    self.arrangement = Arrangement::default();
                    ui.ctx().request_repaint();
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(line).small().weak()).truncate());
                });
            });
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 6.0;
            controls.add_as(ui, Action::NewBoard, "New", |ui, _| {
                with_icon(ui, Icon::Plus, "New", false)
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls.icon(ui, Action::Delete, Icon::Trash2);
                controls.icon(ui, Action::MoveDown, Icon::ArrowDown);
                controls.icon(ui, Action::MoveUp, Icon::ArrowUp);
                controls.icon(ui, Action::Duplicate, Icon::Copy);
            });
        });
    }
}
