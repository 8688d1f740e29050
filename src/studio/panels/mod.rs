//! Lays out the window below the menus. Each panel owns its view state, and only reads the rest.

pub mod bank_list;
pub mod board;
mod inspector;
mod lab;
pub mod playback;
mod rectangle;
pub mod status;
pub mod summary;
mod table_side;

use egui::{CentralPanel, Frame, Label, Margin, Panel, RichText, ScrollArea, Ui, UiBuilder};

use self::bank_list::BankList;
use self::board::{Board, Overlay};
use self::inspector::Inspector;
use self::lab::LabView;
use self::playback::Playback;
use self::rectangle::{RectangleView, SmallGridsView};
use self::table_side::TableSide;
use super::actions::Controls;
use super::model::{Action, Command, Notice, Screen, Side, Tone};
use super::theme::{Colours, font};
use super::widgets::{Icon, bold, hint, notice, primary};
use crate::engine::{Puzzle, Weight};
use crate::files::{Entry, Unparsed};

/// Fixed, so that the board keeps its size whatever is shown below it.
const FOOT_HEIGHT: f32 = 84.0;

#[derive(Default)]
pub struct Panels {
    pub bank_list: BankList,
    pub board: Board,
    pub inspector: Inspector,
    table_side: TableSide,
    lab: LabView,
    rectangles: RectangleView,
    census: SmallGridsView,
}

impl Panels {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut playback: Option<&mut Playback>,
        news: Option<&Notice>,
        controls: &mut Controls,
    ) {
        self.bank_list.follow(ui.ctx(), controls);
        if !controls.now.shows_bank() {
            return self.other_screen(ui, controls);
        }
        let spare = (ui.available_width() - 1024.0).clamp(0.0, 600.0);
        let side = Frame::side_top_panel(ui.style()).inner_margin(10);
        if controls.now.view.screen == Screen::Table {
            if controls.now.view.shows(Side::Inspector) {
                let panel = Panel::right("table side").frame(side).resizable(false);
                panel
                    .exact_size(250.0 + spare * 0.15)
                    .show(ui, |ui| self.table_side.show(ui, controls));
            }
            CentralPanel::default().frame(side).show(ui, |ui| self.bank_list.show(ui, controls));
            return;
        }
        if controls.now.view.shows(Side::Bank) {
            let list = Panel::left("bank list")
                .frame(side)
                .resizable(false)
                .exact_size(208.0 + spare * 0.08);
            list.show(ui, |ui| self.bank_list.show(ui, controls));
        }
        let Some(puzzle) = controls.now.shown() else {
            desk(ui).show(ui, |ui| match controls.now.document.entry().map(|entry| &**entry) {
                Some(Entry::Unparsed(kept)) => unread(ui, kept),
                _ => empty(ui, controls),
            });
            return;
        };
        let inspector =
            Panel::right("inspector").frame(side).resizable(false).exact_size(324.0 + spare * 0.15);
        let is_shown = controls.now.view.shows(Side::Inspector);
        let mut pages =
            |ui: &mut Ui| self.inspector.show(ui, puzzle, playback.as_deref_mut(), controls);
        // A hidden page still draws on the board, and still takes its keys.
        let unseen = UiBuilder::new()
            .invisible()
            .max_rect(ui.max_rect().translate(-ui.max_rect().max.to_vec2()));
        let mut overlay = if is_shown {
            inspector.show(ui, pages).inner
        } else {
            pages(&mut ui.new_child(unseen))
        };
        if let Some(Notice { cells, tone, .. }) = news {
            overlay.light(cells, *tone);
        }
        self.middle(ui, puzzle, playback, overlay, controls);
    }

    fn middle(
        &mut self,
        ui: &mut Ui,
        puzzle: &Puzzle,
        playback: Option<&mut Playback>,
        overlay: Overlay,
        controls: &mut Controls,
    ) {
        let bar = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(10, 4));
        let headline = playback.as_ref().filter(|it| it.frame().is_some()).map(|it| it.headline());
        let playback = playback.filter(|it| it.frame().is_some() || controls.now.cursor.is_none());
        let foot = Panel::bottom("foot").frame(bar).resizable(false).exact_size(FOOT_HEIGHT);
        if let Some(playback) = playback {
            foot.show(ui, |ui| ui.push_id("playback", |ui| playback.show(ui, controls)));
        } else if controls.now.view.shows(Side::Foot) {
            let clue_bar =
                |ui: &mut Ui| board::clue_bar(ui, puzzle, &mut self.board.selected_facts, controls);
            foot.show(ui, |ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .min_scrolled_height(0.0)
                    .show(ui, clue_bar)
            });
        }
        desk(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            board::title_bar(ui, puzzle, !self.board.zoom(puzzle).is_fitted(), controls);
            match headline {
                Some(words) => {
                    let words =
                        Label::new(RichText::new(words).font(font(15.0, Weight::Bold))).truncate();
                    ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], words);
                }
                None => board::tool_bar(ui, controls),
            }
            let tasks = Panel::bottom("tasks").frame(Frame::NONE).show_separator_line(false);
            tasks.show(ui, |ui| board::task_bar(ui, self.inspector.next_step(puzzle), controls));
            self.board.show(ui, puzzle, overlay, controls);
        });
    }

    fn other_screen(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let room = controls.now.view.screen;
        Panel::top("room").frame(Frame::side_top_panel(ui.style()).inner_margin(8)).show(
            ui,
            |ui| {
                ui.horizontal(|ui| {
                    controls.with_icon(ui, Action::Screen(Screen::Board), Icon::ArrowLeft, false);
                    ui.label(bold(Action::Screen(room).name()));
                });
            },
        );
        let made = CentralPanel::no_frame().frame(Frame::new().fill(Colours::of(ui).panel)).show(
            ui,
            |ui| match room {
                Screen::Rectangles => self.rectangles.show(ui).into_iter().collect(),
                Screen::Census => self.census.show(ui),
                Screen::Lab | Screen::Board | Screen::Table => {
                    self.lab.show(ui, controls.now.document.bank());
                    Vec::new()
                }
            },
        );
        if !made.inner.is_empty() {
            controls.queue.push(Command::append("Add puzzles", made.inner));
        }
    }
}

fn desk(ui: &Ui) -> CentralPanel {
    CentralPanel::default()
        .frame(Frame::new().fill(Colours::of(ui).desk).inner_margin(Margin::symmetric(10, 6)))
}

fn empty(ui: &mut Ui, controls: &mut Controls) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() * 0.3);
        ui.heading("This bank is empty");
        hint(
            ui,
            "Draw a board or generate some. You can also paste a puzzle, or drop a file here.",
        );
        ui.add_space(8.0);
        controls.add(ui, Action::NewBoard, |ui, status| primary(ui, &status.name));
        controls.button(ui, Action::Randomise);
        controls.named(ui, Action::Generate, "Generate puzzles…");
        controls.button(ui, Action::AddFromFile);
    });
}

fn unread(ui: &mut Ui, kept: &Unparsed) {
    const MOST_CHARACTERS: usize = 4000;
    ui.heading("This entry could not be read");
    notice(ui, Tone::Warning, &kept.reason);
    hint(ui, "It is saved just as it stands below, and is never judged or printed.");
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.monospace(kept.raw.chars().take(MOST_CHARACTERS).collect::<String>());
    });
}
