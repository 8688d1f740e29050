//! The thread that writes autosaves and settings. It finishes its work before the studio ends.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use egui::Context;

use super::origin::Origin;
use super::recovery::Slot;
use super::settings::{self, StoredValues};
use crate::files::Bank;

/// The least time between two writes.
const REST: Duration = Duration::from_secs(1);
/// A bank that is slow to write is written less often: the rest is so many times the work.
const REST_FACTOR: u32 = 10;

type Unsaved = Option<(Arc<Bank>, Origin)>;

enum Chore {
    /// `None` removes the autosave.
    Keep(Unsaved),
    /// Recovered work stays where it was found, so that there is no moment without a copy.
    Adopt(Slot),
    Remember(StoredValues),
}

pub struct Autosaver {
    running: Option<(Sender<Chore>, JoinHandle<()>)>,
    complaints: Receiver<String>,
    kept: Unsaved,
}

impl Autosaver {
    pub fn start(ctx: &Context, folder: Option<PathBuf>) -> Self {
        let (complain, complaints) = channel();
        let ctx = ctx.clone();
        let complain = move |why| {
            let _ = complain.send(why);
            ctx.request_repaint();
        };
        let running = folder.map(|folder| {
            let (send, chores) = channel();
            (send, thread::spawn(move || work(&folder, &chores, complain)))
        });
        Self { running, complaints, kept: None }
    }

    /// Keeps the autosave equal to the unsaved work. Cheap when that has not changed.
    pub fn track(&mut self, unsaved: Option<(&Arc<Bank>, &Origin)>) {
        let kept = self.kept.as_ref().map(|(bank, origin)| (Arc::as_ptr(bank), origin));
        if kept != unsaved.map(|(bank, origin)| (Arc::as_ptr(bank), origin)) {
            self.kept = unsaved.map(|(bank, origin)| (Arc::clone(bank), origin.clone()));
            self.send(Chore::Keep(self.kept.clone()));
        }
    }

    pub fn adopt(&mut self, slot: Slot, bank: &Arc<Bank>, origin: &Origin) {
        self.kept = Some((Arc::clone(bank), origin.clone()));
        self.send(Chore::Adopt(slot));
    }

    pub fn remember(&self, changes: StoredValues) {
        if !changes.is_empty() {
            self.send(Chore::Remember(changes));
        }
    }

    /// Why autosaving has begun to fail.
    pub fn complaint(&self) -> Option<String> {
        self.complaints.try_recv().ok()
    }

    fn send(&self, chore: Chore) {
        if let Some((chores, _)) = &self.running {
            // The thread ends only when we do, or by a panic that has been reported.
            let _ = chores.send(chore);
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Some((chores, thread)) = self.running.take() {
            drop(chores);
            let _ = thread.join();
        }
    }
}

fn work(folder: &Path, chores: &Receiver<Chore>, complain: impl Fn(String)) {
    let (mut slot, mut was_failing, mut due) = (None::<Slot>, false, Instant::now());
    while let Ok(first) = chores.recv() {
        let (mut wanted, mut changes) = (None, StoredValues::new());
        let more = || chores.recv_timeout(due.saturating_duration_since(Instant::now())).ok();
        for chore in [first].into_iter().chain(std::iter::from_fn(more)) {
            match chore {
                Chore::Keep(unsaved) => wanted = Some(unsaved),
                Chore::Remember(settings) => changes.extend(settings),
                Chore::Adopt(found) => {
                    wanted = None;
                    if let Some(old) = slot.replace(found) {
                        old.discard();
                    }
                }
            }
        }
        let start = Instant::now();
        if let Some(unsaved) = wanted {
            let saved = autosave(folder, &mut slot, unsaved);
            let is_news = !was_failing;
            was_failing = saved.is_err();
            if is_news && let Err(why) = saved {
                complain(why);
            }
        }
        if !changes.is_empty() {
            settings::write(folder, changes);
        }
        due = Instant::now() + REST.max(start.elapsed() * REST_FACTOR);
    }
}

fn autosave(folder: &Path, slot: &mut Option<Slot>, unsaved: Unsaved) -> Result<(), String> {
    let Some((bank, origin)) = unsaved else {
        if let Some(old) = slot.take() {
            old.discard();
        }
        return Ok(());
    };
    let create = || Slot::create(folder).map_err(|why| format!("{}: {why}", folder.display()));
    let held = slot.take().map_or_else(create, Ok)?;
    slot.insert(held).write(&bank, &origin).map_err(|why| why.to_string())
}
