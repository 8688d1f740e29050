//! The steps from a request to its end. One request is carried out at a time.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use egui::{Context, ViewportCommand};

use super::import::FirstReading;
use super::origin::{self, Origin, SaveTarget, Unsaved};
use super::picker::{Picked, Picker, absolute, sentence};
use super::preview::{Answer, Preview};
use super::questions::{self, AboutAbandoned, AboutChanged, AboutUnsaved, Message};
use super::recovery::{Abandoned, Slot};
use super::{Event, Files, Request};
use crate::files::{Bank, Opened};
use crate::studio::job::Job;
use crate::studio::model::Tone;
use crate::text::words;

/// A dialog for a quicker reading than this would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(300);

pub enum Stage {
    Idle,
    Picking(Picker, Purpose),
    Reading(Job<Result<Read, String>>, Instant),
    /// With the file that it came from, unless its puzzles are to be added.
    Previewing(Box<Preview>, Option<Origin>),
    /// With the bank that is being written, which edits may since have left behind.
    Saving(Job<Result<SaveTarget, Unsaved>>, Arc<Bank>),
    /// Before quitting.
    AskingExport,
    AskingUnsaved(Request),
    AskingChanged(SaveTarget),
    NotSaved(String),
    Telling(Message),
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Open,
    Add,
    Save,
}

pub struct Read {
    reading: FirstReading,
    /// What is said of its damaged entries.
    damage: Vec<String>,
    then: AfterReading,
}

enum AfterReading {
    Add,
    Open(Origin),
    Recover(Origin, Slot),
}

impl Files {
    pub(super) fn advance(&mut self, ctx: &Context) {
        let stage = std::mem::replace(&mut self.stage, Stage::Idle);
        let before = std::mem::discriminant(&stage);
        self.stage = self.step(ctx, stage);
        let is_idle = matches!(self.stage, Stage::Idle);
        if std::mem::discriminant(&self.stage) != before || (is_idle && !self.queue.is_empty()) {
            ctx.request_repaint();
        }
    }

    /// Gives up the request at hand, and those that wait for it.
    pub(super) fn stop(&mut self) -> Stage {
        (self.stage, self.after_save, self.forfeited) = (Stage::Idle, None, None);
        self.fallback = None;
        self.queue.clear();
        Stage::Idle
    }

    fn step(&mut self, ctx: &Context, mut stage: Stage) -> Stage {
        let next = match &mut stage {
            Stage::Idle => match self.queue.pop_front() {
                Some(request) => Some(self.begin(ctx, request)),
                None => self.offer_recovery(ctx),
            },
            Stage::Picking(picker, purpose) => {
                picker.show(ctx).map(|picked| match (picked, *purpose) {
                    (Picked::Cancelled, _) => self.stop(),
                    (Picked::Path(path), Purpose::Open) => self.begin(ctx, Request::OpenPath(path)),
                    (Picked::Path(path), Purpose::Add) => self.begin(ctx, Request::AddPath(path)),
                    (Picked::Path(path), Purpose::Save) => self.save(ctx, SaveTarget::at(path)),
                })
            }
            Stage::Reading(job, start) => match job.finished() {
                Some(read) => Some(self.arrive(read.unwrap_or_else(|crash| Err(sentence(crash))))),
                None if start.elapsed() < NOTICEABLE => {
                    ctx.request_repaint_after(NOTICEABLE);
                    None
                }
                None => questions::opening(ctx).then(|| self.stop()),
            },
            Stage::Previewing(preview, origin) => {
                let verb = if origin.is_some() { "Open" } else { "Add" };
                preview.show(ctx, verb).map(|answer| self.end_preview(answer, origin.take()))
            }
            Stage::Saving(job, bank) => job.finished().map(|saved| match saved {
                Ok(Ok(home)) => self.have_saved(home, bank),
                Ok(Err(Unsaved::ChangedOnDisk(home))) => Stage::AskingChanged(home),
                Ok(Err(Unsaved::Failed(why))) => Stage::NotSaved(why),
                Err(crash) => Stage::NotSaved(sentence(crash)),
            }),
            Stage::AskingExport => self.ask_export(ctx),
            Stage::AskingUnsaved(request) => self.ask_unsaved(ctx, request),
            Stage::AskingChanged(home) => self.ask_changed(ctx, home),
            Stage::NotSaved(why) => questions::not_saved(ctx, why)
                .map(|retry| if retry { self.begin(ctx, Request::SaveAs) } else { self.stop() }),
            Stage::Telling(message) => questions::tell(ctx, message).then_some(Stage::Idle),
        };
        next.unwrap_or(stage)
    }

    fn would_lose_work(&self) -> bool {
        let is_forfeited = self.forfeited.as_ref().is_some_and(|it| Arc::ptr_eq(it, &self.bank));
        self.is_unsaved(&self.bank) && !is_forfeited
    }

    fn begin(&mut self, ctx: &Context, request: Request) -> Stage {
        use Request::{New, Open, OpenPath, Quit};
        let pick =
            |title, purpose| Stage::Picking(Picker::to_open(title, self.folder(), &[]), purpose);
        match (request, &self.origin) {
            (Quit, _) if self.export.is_some() => Stage::AskingExport,
            (request @ (New(_) | Open | OpenPath(_) | Quit), _) if self.would_lose_work() => {
                Stage::AskingUnsaved(request)
            }
            (New(bank), _) => {
                self.replace(bank, Origin::Untitled);
                Stage::Idle
            }
            (Open, _) => pick("Open a bank or a puzzle", Purpose::Open),
            (Request::Add, _) => pick("Add puzzles from a file", Purpose::Add),
            (OpenPath(path), _) => read(ctx, move || {
                origin::open(&absolute(&path))
                    .map(|(reading, origin)| (reading, AfterReading::Open(origin)))
            }),
            (Request::AddPath(path), _) => read(ctx, move || {
                origin::open(&path).map(|(reading, _)| (reading, AfterReading::Add))
            }),
            (Request::AddText(text), _) => read(ctx, move || {
                Ok((
                    FirstReading::of("The pasted text".into(), text.into_bytes())?,
                    AfterReading::Add,
                ))
            }),
            (Request::Save, Origin::Bank(home)) => self.save(ctx, home.clone()),
            (Request::Save | Request::SaveAs, _) => {
                let picker = Picker::to_save("Save the bank", self.suggestion(), &["ron", "json"]);
                Stage::Picking(picker, Purpose::Save)
            }
            (Quit, _) => {
                self.is_quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
                Stage::Idle
            }
        }
    }

    /// Where the setter last worked.
    fn folder(&self) -> Option<&Path> {
        self.origin.path().or(self.recent.first().map(PathBuf::as_path))?.parent()
    }

    fn suggestion(&self) -> PathBuf {
        match &self.origin {
            Origin::Bank(home) => home.path.clone(),
            Origin::Imported(path) => path.with_extension("ron"),
            Origin::Untitled => self.folder().unwrap_or(Path::new("")).join("Untitled.ron"),
        }
    }

    /// The export removes its temporary files as it ends, so the program must outlive it.
    fn ask_export(&mut self, ctx: &Context) -> Option<Stage> {
        let Some(export) = &self.export else { return Some(self.begin(ctx, Request::Quit)) };
        if !export.is_cancelled() {
            let stops_export = questions::exporting(ctx)?;
            if !stops_export {
                return Some(self.stop());
            }
            export.cancel();
        }
        None
    }

    fn ask_unsaved(&mut self, ctx: &Context, request: &Request) -> Option<Stage> {
        Some(match questions::unsaved(ctx, &self.name())? {
            AboutUnsaved::Save => {
                self.after_save = Some(request.clone());
                self.begin(ctx, Request::Save)
            }
            AboutUnsaved::Discard => {
                self.forfeited = Some(Arc::clone(&self.bank));
                self.begin(ctx, request.clone())
            }
            AboutUnsaved::Cancel => self.stop(),
        })
    }

    fn ask_changed(&mut self, ctx: &Context, home: &SaveTarget) -> Option<Stage> {
        Some(match questions::changed_on_disk(ctx, &self.name())? {
            AboutChanged::SaveAs => self.begin(ctx, Request::SaveAs),
            AboutChanged::Replace => self.save(ctx, home.clone().whatever_it_holds()),
            AboutChanged::Cancel => self.stop(),
        })
    }

    fn save(&self, ctx: &Context, home: SaveTarget) -> Stage {
        let bank = Arc::clone(&self.bank);
        Stage::Saving(Job::spawn(ctx, move |_| home.save(&bank)), Arc::clone(&self.bank))
    }

    fn have_saved(&mut self, home: SaveTarget, bank: &Arc<Bank>) -> Stage {
        (self.origin, self.saved) = (Origin::Bank(home), Some(Arc::clone(bank)));
        self.note_recent();
        self.events.push(Event::Notice(Tone::Good, format!("Saved {}.", self.name())));
        if let Some(request) = self.after_save.take() {
            self.queue.push_front(request);
        }
        Stage::Idle
    }

    fn replace(&mut self, bank: Arc<Bank>, origin: Origin) {
        (self.origin, self.saved, self.forfeited) = (origin, Some(Arc::clone(&bank)), None);
        self.bank = Arc::clone(&bank);
        self.note_recent();
        self.events.push(Event::Opened(bank));
    }

    fn end_preview(&mut self, answer: Answer, origin: Option<Origin>) -> Stage {
        let Answer::Take(opened) = answer else {
            if let Some(bank) = self.fallback.take().filter(|_| !self.would_lose_work()) {
                self.replace(bank, Origin::Untitled);
            }
            return self.stop();
        };
        // The preview has shown them.
        let reading = FirstReading::Sure(Opened { warnings: Vec::new(), ..*opened });
        let then = origin.map_or(AfterReading::Add, AfterReading::Open);
        self.arrive(Ok(Read { reading, damage: Vec::new(), then }))
    }

    fn arrive(&mut self, read: Result<Read, String>) -> Stage {
        let fallback = self.fallback.take().filter(|_| !self.would_lose_work());
        let (Opened { bank, warnings, .. }, damage, then) = match read {
            Ok(Read { reading: FirstReading::Sure(opened), damage, then }) => {
                (opened, damage, then)
            }
            Ok(Read { reading: FirstReading::Doubtful(import, read), then, .. }) => {
                self.fallback = fallback;
                let origin =
                    if let AfterReading::Open(origin) = then { Some(origin) } else { None };
                return Stage::Previewing(Box::new(Preview::new(import, read)), origin);
            }
            Err(why) if let Some(bank) = fallback => {
                self.replace(bank, Origin::Untitled);
                let news = format!("The last file could not be opened again. {why}");
                self.events.push(Event::Notice(Tone::Warning, news));
                return Stage::Idle;
            }
            Err(why) => {
                self.forfeited = None;
                let lines = vec![(Tone::Bad, why)];
                return Stage::Telling(Message { title: "Nothing was opened", lines });
            }
        };
        match then {
            AfterReading::Add => self.events.push(Event::Imported(bank.entries)),
            // The bank was edited while the file was being read.
            AfterReading::Open(origin) if self.would_lose_work() => {
                let path = origin.path().map(Path::to_owned).unwrap_or_default();
                return Stage::AskingUnsaved(Request::OpenPath(path));
            }
            AfterReading::Recover(..) if self.would_lose_work() => {
                let later = "The recovered work will be offered again at the next start.";
                self.events.push(Event::Notice(Tone::Warning, later.into()));
            }
            AfterReading::Open(origin) => self.replace(Arc::new(bank), origin),
            AfterReading::Recover(origin, slot) => {
                self.replace(Arc::new(bank), origin);
                self.saved = None;
                if let Some(autosaver) = &mut self.autosaver {
                    autosaver.adopt(slot, &self.bank, &self.origin);
                }
            }
        }
        let warnings = warnings.into_iter().map(|reading| (Tone::Plain, reading));
        let lines =
            Vec::from_iter(damage.into_iter().map(|it| (Tone::Warning, it)).chain(warnings));
        if lines.is_empty() {
            return Stage::Idle;
        }
        Stage::Telling(Message { title: "How it was read", lines })
    }

    /// Not over unsaved work, which recovering would replace.
    fn offer_recovery(&mut self, ctx: &Context) -> Option<Stage> {
        if self.abandoned.is_empty() || self.is_unsaved(&self.bank) {
            self.abandoned.clear();
            return None;
        }
        match questions::abandoned(ctx, &self.abandoned)? {
            AboutAbandoned::Recover(index) => {
                let work = std::mem::take(&mut self.abandoned).swap_remove(index);
                return Some(read(ctx, move || {
                    let opened = work.open()?;
                    let Abandoned { slot, origin, .. } = work;
                    Ok((FirstReading::Sure(opened), AfterReading::Recover(origin, slot)))
                }));
            }
            AboutAbandoned::Discard(index) => {
                let work = self.abandoned.remove(index);
                thread::spawn(move || work.slot.discard());
            }
            AboutAbandoned::Later => self.abandoned.clear(),
        }
        None
    }
}

fn read(
    ctx: &Context,
    work: impl FnOnce() -> Result<(FirstReading, AfterReading), String> + Send + 'static,
) -> Stage {
    let finish = |(reading, then)| {
        let damage = match &reading {
            FirstReading::Sure(opened) => damage(&opened.bank),
            FirstReading::Doubtful(..) => Vec::new(),
        };
        Read { reading, damage, then }
    };
    Stage::Reading(Job::spawn(ctx, move |_| work().map(finish)), Instant::now())
}

fn damage(bank: &Bank) -> Vec<String> {
    const NAMED: usize = 5;
    let numbered = bank.entries.iter().zip(1_usize..);
    let faults = numbered.filter_map(|(entry, number)| Some((number, entry.understood().err()?)));
    let name = |(number, why)| format!("Puzzle {number} is kept as it is, unread: {why}.");
    let rest = |more| format!("So are {}.", words::count(more, "more puzzle"));
    words::first_few(faults.map(name), NAMED, rest)
}
