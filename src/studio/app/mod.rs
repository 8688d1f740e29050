//! One frame of the window: the panels read and queue commands, and then those are carried out.

use std::path::PathBuf;
use std::sync::{Arc, Weak};

use egui::{Context, Event, Frame, Margin, Panel, ThemePreference, Ui, ViewportCommand};

use super::actions::{Controls, menu_bar};
use super::dialogs::help::starter;
use super::dialogs::{Dialogs, Modal};
use super::files::{self, Files, Settings};
use super::model::{Action, AppState, Command, Document, Queue, Screen, Side, View};
use super::panels::Panels;
use super::panels::playback::Playback;
use super::panels::status::StatusBar;
use super::widgets::is_covered;
use crate::engine::{Puzzle, Rng};
use crate::files::{Bank, Entry};

mod act;
mod boards;
mod clipboard;
mod dispatch;
mod places;
mod regions;

/// The names under which settings are remembered.
const WELCOMED: &str = "welcomed";
const IS_DARK: &str = "dark";
const MOTION: &str = "motion";
const START: &str = "new board";
const HIDDEN_PANELS: &str = "hidden panels";
const CLASSES: &str = "classes";

const TIP: &str = "F1 lists the keys. Right-click a cell, or a puzzle in the list, for more.";

/// Holds the parts together. No panel is ever handed this.
pub struct Studio {
    document: Document,
    view: View,
    panels: Panels,
    dialogs: Dialogs,
    status: StatusBar,
    playback: Option<Playback>,
    files: Files,
    /// The seeds of tasks and new boards.
    seeds: Rng,
    title: String,
    places: Vec<places::Place>,
    /// What Randomise last made. While that is open and untouched, the next takes its place.
    rough: Weak<Entry>,
}

impl Studio {
    pub fn new(ctx: &Context, settings: Settings, file: Option<PathBuf>, seed: u64) -> Self {
        let is_bare = file.is_none();
        let files = match file {
            Some(_) => Files::new(settings, &Arc::default(), file),
            None => Files::reopening(settings, starter::bank()),
        };
        let mut studio = Self::on(files, seed);
        studio.view.hidden = studio.files.setting(HIDDEN_PANELS).unwrap_or_default();
        if is_bare && studio.files.setting(WELCOMED) != Some(true) {
            studio.dialogs.modal = Some(Modal::Welcome);
            studio.files.set_setting(WELCOMED, &true);
        }
        studio.view.start = studio.files.setting(START).unwrap_or(studio.view.start);
        studio.dialogs.publisher.classes = studio.files.setting(CLASSES).unwrap_or_default();
        studio.set_motion(ctx, studio.files.setting(MOTION).unwrap_or(true));
        ctx.set_theme(match studio.files.setting(IS_DARK).flatten() {
            None => ThemePreference::System,
            Some(true) => ThemePreference::Dark,
            Some(false) => ThemePreference::Light,
        });
        studio
    }

    /// On this bank, with fixed seeds, remembering nothing.
    #[cfg(any(test, feature = "internals"))]
    pub fn unattached(ctx: &Context, bank: Arc<Bank>) -> Self {
        super::theme::install(ctx);
        let files = Files::new(Settings::load(None), &bank, None);
        Self::on(files, 1)
    }

    fn on(files: Files, seed: u64) -> Self {
        let mut studio = Self {
            document: Document::new(Arc::clone(files.bank())),
            places: places::load(&files),
            rough: Weak::new(),
            view: View::default(),
            panels: Panels::default(),
            dialogs: Dialogs::default(),
            status: StatusBar::default(),
            playback: None,
            files,
            seeds: Rng::new(seed),
            title: String::new(),
        };
        studio.adopt_limits();
        studio
    }

    #[cfg(test)]
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The frame being played, when that is on the board in place of the document's puzzle.
    pub fn frame(&self) -> Option<Puzzle> {
        self.playback.as_ref()?.frame().cloned()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (ctx, mut queue) = (ui.ctx().clone(), Queue::new());
        if let Some(playback) = &mut self.playback {
            playback.advance(&ctx, &self.view, &mut queue);
        }
        self.view.has_class = !self.dialogs.publisher.classes.0.is_empty();
        if self.view.has_class {
            self.files.set_setting(CLASSES, &self.dialogs.publisher.classes);
        }
        self.dialogs.take_keys(&ctx);
        queue.extend(take_search_key(&ctx));
        self.dispatch_all(&ctx, &mut queue);

        let (frame, name) = (self.frame(), self.name());
        let now = app_state(&self.document, &self.view, &self.panels, frame.as_ref());
        let controls = &mut Controls { now, queue: &mut queue };
        let bar = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(10, 6));
        Panel::top("menus")
            .frame(bar)
            .show(ui, |ui| menu_bar(ui, controls, &name, self.files.recent()));
        let verdict = now
            .shown()
            .filter(|_| !self.view.shows(Side::Inspector))
            .and_then(|it| self.panels.inspector.heading(it));
        self.status.show(ui, self.files.activity().or(verdict).unwrap_or(TIP), controls.queue);
        self.panels.show(ui, self.playback.as_mut(), self.status.notice(), controls);
        controls.shortcuts(&ctx);
        self.dialogs.show(&ctx, controls);
        self.dispatch_all(&ctx, &mut queue);

        self.files.set_setting(HIDDEN_PANELS, &self.view.hidden);
        self.follow_files(&ctx);
        self.remember_place(&ctx);
        if self.title != name {
            ctx.send_viewport_cmd(ViewportCommand::Title(format!("{name} – Cagewright")));
            self.title = name;
        }
    }

    fn follow_files(&mut self, ctx: &Context) {
        self.files.export = self.dialogs.publisher.writing();
        let mut notices = Queue::new();
        for event in self.files.show(ctx, self.document.bank()) {
            match event {
                files::Event::Opened(bank) => self.replace_bank(ctx, bank),
                files::Event::Imported(entries) => {
                    let first = self.document.len();
                    self.dispatch_all(ctx, &mut vec![Command::append("Add puzzles", entries)]);
                    self.panels.bank_list.report_arrivals(self.document.bank(), first);
                }
                files::Event::Notice(tone, text) => notices.push(Command::tell(tone, text)),
            }
        }
        self.dispatch_all(ctx, &mut notices);
    }

    fn name(&self) -> String {
        let unsaved = if self.files.is_unsaved(self.document.bank()) { " (not saved)" } else { "" };
        format!("{}{unsaved}", self.files.name())
    }

    /// Work that was under way on the old bank is dropped with it.
    fn replace_bank(&mut self, ctx: &Context, bank: Arc<Bank>) {
        self.document = Document::new(bank);
        self.dialogs.publisher.forget_bank();
        self.view.screen = Screen::Board;
        self.dialogs.modal = None;
        self.panels.bank_list = Default::default();
        self.view.region_draft = None;
        self.return_to_place();
        self.adopt_limits();
        self.panels.board.reset_input();
        (self.status, self.playback) = (StatusBar::default(), None);
        ctx.request_repaint();
    }
}

/// The search starts before the board is shown, so that no key typed after its shortcut edits a puzzle.
fn take_search_key(ctx: &Context) -> Option<Command> {
    let is_free = !is_covered(ctx);
    ctx.input_mut(|input| {
        let is_its_key = |event: &Event| Action::of_event(event) == Some(Action::FindPuzzle);
        let place = input.events.iter().position(is_its_key).filter(|_| is_free)?;
        input.events.remove(place);
        Some(Command::Do(Action::FindPuzzle))
    })
}

fn app_state<'a>(
    document: &'a Document,
    view: &'a View,
    panels: &Panels,
    frame: Option<&'a Puzzle>,
) -> AppState<'a> {
    let puzzle = document.puzzle();
    AppState {
        document,
        view,
        frame,
        cursor: puzzle.and_then(|puzzle| panels.board.cursor(puzzle)),
        has_moves: puzzle.is_some_and(|puzzle| panels.inspector.solve.has_moves(puzzle)),
    }
}

impl eframe::App for Studio {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.files.guard_window(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }
}
