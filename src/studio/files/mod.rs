//! Opening and saving, and all that keeps work from being lost.

mod autosaver;
mod flow;
mod import;
mod origin;
mod picker;
mod preview;
mod questions;
mod recovery;
mod settings;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use picker::type_path;
pub use picker::{Browser, Picked, Picker};
pub use settings::{Settings, state_folder};

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, ViewportCommand};
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::autosaver::Autosaver;
use self::flow::Stage;
use self::origin::Origin;
use self::recovery::Abandoned;
use super::job::{Job, take_finished};
use super::model::Tone;
use crate::engine::Cancel;
use crate::files::{Bank, Entry, Syntax};

const RECENT: &str = "recent";
pub const MOST_RECENT: usize = 10;
/// The file that was open last, if the bank had one.
const LAST_OPEN: &str = "last open";

/// What the setter wants done. A request that would drop unsaved work asks for leave first.
#[derive(Clone, Debug)]
pub enum Request {
    New(Arc<Bank>),
    Open,
    OpenPath(PathBuf),
    /// Asks for a file, and appends its puzzles.
    Add,
    AddPath(PathBuf),
    AddText(String),
    Save,
    SaveAs,
    Quit,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The document is now this very `Arc`.
    Opened(Arc<Bank>),
    Imported(Vec<Arc<Entry>>),
    Notice(Tone, String),
}

/// Dropping it finishes the autosave and the settings.
pub struct Files {
    settings: Settings,
    recent: Vec<PathBuf>,
    origin: Origin,
    /// The bank as it was last shown.
    bank: Arc<Bank>,
    /// The bank as its file holds it. Recovered work has none.
    saved: Option<Arc<Bank>>,
    /// The bank whose changes the setter has just agreed to lose.
    forfeited: Option<Arc<Bank>>,
    /// What is opened in its place, if the file that was open last cannot be.
    fallback: Option<Arc<Bank>>,
    stage: Stage,
    queue: VecDeque<Request>,
    /// What waits for a save to succeed.
    after_save: Option<Request>,
    events: Vec<Event>,
    /// Started with the first frame.
    autosaver: Option<Autosaver>,
    search: Option<Job<Vec<Abandoned>>>,
    abandoned: Vec<Abandoned>,
    is_quitting: bool,
    /// Stops the export that is being written. Quitting waits for that to end.
    pub export: Option<Cancel>,
}

impl Files {
    /// `bank` counts as saved. `file` is opened at once.
    pub fn new(settings: Settings, bank: &Arc<Bank>, file: Option<PathBuf>) -> Self {
        Self {
            recent: settings.get(RECENT).unwrap_or_default(),
            settings,
            origin: Origin::Untitled,
            bank: Arc::clone(bank),
            saved: Some(Arc::clone(bank)),
            forfeited: None,
            fallback: None,
            stage: Stage::Idle,
            queue: file.map(Request::OpenPath).into_iter().collect(),
            after_save: None,
            events: Vec::new(),
            autosaver: None,
            search: None,
            abandoned: Vec::new(),
            is_quitting: false,
            export: None,
        }
    }

    /// Opens the file that was open last or, if there is none, `otherwise`.
    pub fn reopening(settings: Settings, otherwise: Arc<Bank>) -> Self {
        match settings.get::<Option<PathBuf>>(LAST_OPEN).flatten() {
            None => Self::new(settings, &otherwise, None),
            last => {
                Self { fallback: Some(otherwise), ..Self::new(settings, &Arc::default(), last) }
            }
        }
    }

    /// The one to start with. With a file on its way, it is empty.
    pub fn bank(&self) -> &Arc<Bank> {
        &self.bank
    }

    /// A request waits for the disk, but not behind a question: only Quit gets past one.
    pub fn request(&mut self, request: Request) {
        if matches!(request, Request::Quit) && !matches!(self.stage, Stage::Saving(..)) {
            self.stop();
        }
        if matches!(self.stage, Stage::Idle | Stage::Saving(..) | Stage::Reading(..)) {
            self.queue.push_back(request);
        }
    }

    /// Call it on every frame, after everything that can edit the bank.
    pub fn show(&mut self, ctx: &Context, bank: &Arc<Bank>) -> Vec<Event> {
        self.bank = Arc::clone(bank);
        self.guard_window(ctx);
        self.take_input(ctx);
        self.advance(ctx);
        self.keep(ctx);
        if !self.events.is_empty() {
            ctx.request_repaint();
        }
        std::mem::take(&mut self.events)
    }

    /// Holds the window open over unsaved work or an export. `show` does so too, but a hidden window has no
    /// frames.
    pub fn guard_window(&mut self, ctx: &Context) {
        let is_at_risk = self.is_unsaved(&self.bank)
            || matches!(self.stage, Stage::Saving(..))
            || self.export.is_some();
        if ctx.input(|input| input.viewport().close_requested()) && is_at_risk && !self.is_quitting
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.request(Request::Quit);
        }
    }

    /// The file's name, or "Untitled".
    pub fn name(&self) -> String {
        self.origin.name()
    }

    pub fn path(&self) -> Option<&Path> {
        self.origin.path()
    }

    /// A settings file holds only names that are text.
    pub fn path_to_remember(&self) -> Option<&Path> {
        self.path().filter(|path| path.to_str().is_some())
    }

    pub fn is_unsaved(&self, bank: &Arc<Bank>) -> bool {
        !self.saved.as_ref().is_some_and(|saved| Arc::ptr_eq(saved, bank))
    }

    /// The newest first.
    pub fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub fn activity(&self) -> Option<&'static str> {
        match self.stage {
            Stage::Saving(..) => Some("Saving…"),
            Stage::Reading(..) => Some("Opening…"),
            _ => None,
        }
    }

    pub fn setting<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.settings.get(key)
    }

    pub fn set_setting(&mut self, key: &str, value: &impl Serialize) {
        self.settings.set(key, value);
    }

    /// Dropped files and pasted text. A lone bank is opened; anything else is added.
    fn take_input(&mut self, ctx: &Context) {
        let (dropped, pasted): (Vec<PathBuf>, _) = ctx.input(|input| {
            let pasted = input.events.iter().find_map(|event| match event {
                egui::Event::Paste(text) => Some(text.clone()),
                _ => None,
            });
            (input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect(), pasted)
        });
        if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            return;
        }
        match dropped.as_slice() {
            [bank] if Syntax::of_path(bank).is_some() => {
                self.request(Request::OpenPath(bank.clone()))
            }
            _ => {
                for path in dropped {
                    self.request(Request::AddPath(path));
                }
            }
        }
        if let Some(text) = pasted.filter(|_| !ctx.text_edit_focused()) {
            self.request(Request::AddText(text));
        }
    }

    /// Autosave, the search for abandoned work, and the settings.
    fn keep(&mut self, ctx: &Context) {
        let is_unsaved = self.is_unsaved(&self.bank) && !self.is_quitting;
        let autosaver = self.autosaver.get_or_insert_with(|| {
            let folder = self.settings.folder.clone();
            self.search = folder.clone().map(|it| Job::spawn(ctx, move |_| Abandoned::find(&it)));
            Autosaver::start(ctx, folder)
        });
        autosaver.track(is_unsaved.then_some((&self.bank, &self.origin)));
        self.settings.watch_window(ctx);
        autosaver.remember(self.settings.take_changes());
        if let Some(why) = autosaver.complaint() {
            self.events.push(Event::Notice(Tone::Warning, format!("Autosave is failing: {why}.")));
        }
        if let Some(Ok(found)) = take_finished(&mut self.search) {
            self.abandoned = found;
            ctx.request_repaint();
        }
    }

    fn note_recent(&mut self) {
        let path = self.path_to_remember().map(Path::to_owned);
        self.settings.set(LAST_OPEN, &path);
        let Some(path) = path else { return };
        self.recent.retain(|other| *other != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
        self.settings.set(RECENT, &self.recent);
    }
}
