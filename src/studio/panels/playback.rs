//! A task at work on the board. The task records frames; playing them only moves an index.

use std::time::Duration;

use egui::{Align, Context, Key, Label, Layout, Ui, vec2};

use super::board::Overlay;
use super::{Notice, Puzzle, Tone};
use crate::engine::{Budget, Cell, Error, Frame, Options, Rng, StepKind, Task, Work};
use crate::studio::job::Job;
use crate::studio::model::{Command, Document, Queue, Speed, UndoGroup};
use crate::studio::widgets::{bold, centred, icon_button, is_covered, section, stepper, tile};
use crate::text::labels;

/// A long search is not worth watching to its end, and its frames would fill the settings.
const MOST_FRAMES: usize = 5000;
/// The earliest time that there is. Playing since then, every frame is due as soon as it comes.
const SKIPPING: f64 = f64::MIN;

/// A board on the timeline, and what is said of it.
struct Slide {
    board: Puzzle,
    kind: StepKind,
    caption: String,
    changed: Vec<Cell>,
    evidence: Vec<Cell>,
}

impl From<Frame> for Slide {
    fn from(Frame { board, event }: Frame) -> Self {
        Self {
            board,
            kind: event.kind(),
            caption: event.to_string(),
            changed: event.changed(),
            evidence: event.evidence().into(),
        }
    }
}

enum State {
    Working(Job<Result<Puzzle, Error>, Frame>),
    /// The work is over, and the playhead has yet to reach its end.
    Ended(Result<Puzzle, Notice>),
    /// The document holds the result, or the refusal has been shown.
    Delivered,
}

pub struct Playback {
    task: Task,
    /// The entry's place, and the board that the document holds there.
    subject: (usize, Puzzle),
    frames: Vec<Slide>,
    state: State,
    at: usize,
    /// While playing, when the playhead last moved.
    playing_since: Option<f64>,
    group: UndoGroup,
}

impl Playback {
    pub fn start(
        ctx: &Context,
        document: &Document,
        task: Task,
        options: &Options,
        seed: u64,
    ) -> Option<Self> {
        let puzzle = document.puzzle().filter(|puzzle| puzzle.kind().tasks.contains(&task))?;
        // A wanted grade is for filling; the other tasks go by the ceiling.
        let difficulty = options.difficulty.filter(|_| task == Task::Fill);
        let (board, options) =
            (puzzle.clone(), Options { size: puzzle.size(), difficulty, ..options.clone() });
        let job = Job::spawn(ctx, move |worker| {
            let mut recorded = 0;
            let mut watch = |frame| {
                recorded += 1;
                if recorded <= MOST_FRAMES {
                    worker.send(frame);
                }
            };
            let recorder = is_watched(task).then_some(&mut watch as &mut dyn FnMut(_));
            let (rng, budget) = (&mut Rng::new(seed), &mut worker.budget(Budget::THOROUGH));
            board.run(task, &options, &mut Work { rng, budget, recorder })
        });
        Some(Self {
            task,
            subject: (document.selection().current, puzzle.clone()),
            frames: vec![still(puzzle.clone(), "The board as it was.")],
            state: State::Working(job),
            at: 0,
            playing_since: Some(ctx.time()),
            group: UndoGroup::fresh(),
        })
    }

    /// Whether the document still holds the board that the playback is about.
    pub fn is_about(&self, document: &Document) -> bool {
        (document.selection().current, document.puzzle()) == (self.subject.0, Some(&self.subject.1))
    }

    /// The board to show, unless that is the document's own again.
    pub fn frame(&self) -> Option<&Puzzle> {
        let is_settled = matches!(self.state, State::Delivered) && self.at == self.last();
        (!is_settled).then(|| &self.frames[self.at].board)
    }

    pub fn is_delivered(&self) -> bool {
        matches!(self.state, State::Delivered)
    }

    fn name(&self) -> String {
        labels::task(self.task, self.subject.1.kind()).name
    }

    fn last(&self) -> usize {
        self.frames.len() - 1
    }

    /// Takes in the task's news, and moves the playhead.
    pub fn advance(&mut self, ctx: &Context, speed: Speed, queue: &mut Queue) {
        if let State::Working(job) = &self.state {
            let ending = job.finished();
            let is_news =
                |frame: &Slide| frame.kind != StepKind::Start || frame.board != self.subject.1;
            self.frames.extend(job.parts().map(Slide::from).filter(is_news));
            if let Some(ending) = ending {
                self.end(match ending {
                    Ok(ending) => ending.map_err(Notice::from),
                    Err(crash) => {
                        Err(Notice { tone: Tone::Bad, text: crash.to_string(), cells: Vec::new() })
                    }
                });
            }
        }
        if let Some(since) = self.playing_since {
            self.play(ctx, since, speed.pace());
        }
        if self.at == self.last()
            && let State::Ended(ending) = &self.state
        {
            self.deliver(ending.clone(), queue);
        }
    }

    fn end(&mut self, ending: Result<Puzzle, Notice>) {
        self.frames.push(match &ending {
            Ok(board) if *board == self.subject.1 => {
                still(board.clone(), "Done: there was nothing to change.")
            }
            Ok(board) => still(board.clone(), "Done. Undo takes it all back."),
            Err(refusal) => Slide {
                kind: StepKind::Refuse,
                evidence: refusal.cells.clone(),
                ..still(self.subject.1.clone(), &refusal.text)
            },
        });
        // Nobody wants to sit through the attempts before hearing that they all failed.
        if ending.is_err() || self.frames.len() == 2 {
            self.at = self.last();
        }
        self.state = State::Ended(ending);
    }

    fn play(&mut self, ctx: &Context, since: f64, pace: f64) {
        let now = ctx.time();
        let due = if pace > 0.0 { ((now - since) / pace) as usize } else { usize::MAX };
        if due > 0 {
            self.at = self.at.saturating_add(due).min(self.last());
            self.playing_since = Some(if since == SKIPPING { since } else { now });
        }
        if self.at < self.last() {
            let waited = if due > 0 { 0.0 } else { now - since };
            ctx.request_repaint_after(Duration::from_secs_f64((pace - waited).max(0.0)));
        } else if !matches!(self.state, State::Working(_)) {
            self.playing_since = None;
        }
    }

    fn deliver(&mut self, ending: Result<Puzzle, Notice>, queue: &mut Queue) {
        self.state = State::Delivered;
        match ending {
            Ok(board) => self.keep(board, queue),
            Err(refusal) => queue.push(Command::Tell(refusal)),
        }
        if !is_watched(self.task) {
            queue.push(Command::ClosePlayback);
        }
    }

    fn keep(&mut self, puzzle: Puzzle, queue: &mut Queue) {
        self.subject.1 = puzzle.clone();
        queue.push(Command::SetPuzzle { label: self.name(), puzzle, group: Some(self.group) });
    }

    pub fn overlay(&self) -> Overlay {
        let frame = &self.frames[self.at];
        let mut overlay = Overlay::default();
        overlay.light(&frame.evidence, Tone::Warning);
        let changed = frame.changed.iter().map(|&cell| (cell, describe(frame.kind).1));
        overlay.lit.splice(..0, changed.clone());
        overlay.framed.extend(changed);
        overlay
    }

    /// The controls, below the board.
    pub fn show(&mut self, ui: &mut Ui, speed: Speed, queue: &mut Queue) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            self.play_button(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.ways_out(ui, queue);
                ui.menu_button(format!("{} ▾", speed.name()), |ui| {
                    for choice in Speed::ALL {
                        if ui.selectable_label(choice == speed, choice.name()).clicked() {
                            queue.push(Command::SetSpeed(choice));
                            ui.close();
                        }
                    }
                })
                .response
                .accessible_name("Speed")
                .on_hover_text("How fast the tape plays");
                let last = self.last();
                let room = vec2(ui.available_width(), 26.0);
                let scrub = |ui: &mut Ui| stepper(ui, "frame", &mut self.at, last);
                if ui
                    .allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), scrub)
                    .inner
                {
                    self.playing_since = None;
                }
            });
        });
        let is_waiting = self.at == self.last() && matches!(self.state, State::Working(_));
        let line = if is_waiting { "Working…" } else { &self.frames[self.at].caption };
        ui.add(Label::new(line).wrap());
    }

    fn play_button(&mut self, ui: &mut Ui) {
        if self.playing_since.is_some() {
            if icon_button(ui, "❚❚", "Pause", true) {
                self.playing_since = None;
            }
        } else if icon_button(ui, "▶", "Play", true) {
            self.at = if self.frame().is_some() { self.at } else { 0 };
            self.playing_since = Some(ui.ctx().time());
        }
    }

    fn ways_out(&mut self, ui: &mut Ui, queue: &mut Queue) {
        let name = if self.is_delivered() { "Close the tape" } else { "Stop and discard" };
        let is_free = !is_covered(ui.ctx()) && !ui.ctx().any_popup_open();
        if icon_button(ui, "✕", name, true)
            || (is_free && ui.input(|input| input.key_pressed(Key::Escape)))
        {
            queue.push(Command::ClosePlayback);
        }
        // One width for both, or the slider would shift under the pointer.
        let button = |name| centred(name, vec2(126.0, 26.0));
        if self.playing_since.is_some() {
            if ui.add(button("Skip to the end")).on_hover_text("Take the result at once").clicked()
            {
                self.playing_since = Some(SKIPPING);
            }
            return;
        }
        let keep = ui.add_enabled(self.frame().is_some(), button("Keep this frame"));
        if keep.on_hover_text("Stop here, with the board as shown").clicked() {
            self.keep(self.frames[self.at].board.clone(), queue);
            queue.push(Command::ClosePlayback);
        }
    }

    /// The latest frames with their reasons, for the panel on the right.
    pub fn log(&mut self, ui: &mut Ui) {
        const SHOWN: usize = 8;
        section(ui, &format!("{}: frame {} of {}", self.name(), self.at + 1, self.frames.len()));
        for index in (0..=self.at).rev().take(SHOWN) {
            let frame = &self.frames[index];
            let (name, tone) = describe(frame.kind);
            let shown = tile(ui, &format!("Frame {}", index + 1), index == self.at, |ui| {
                ui.label(bold(format!("{}  {name}", index + 1)).color(tone.colour(ui)));
                ui.label(&frame.caption);
            });
            if shown.clicked() {
                (self.at, self.playing_since) = (index, None);
            }
        }
    }
}

/// Drawing something at random has no steps to show.
fn is_watched(task: Task) -> bool {
    matches!(task, Task::Repair | Task::Tighten | Task::Fill | Task::FewestSigns)
}

fn still(board: Puzzle, caption: &str) -> Slide {
    Slide {
        board,
        kind: StepKind::Start,
        caption: caption.into(),
        changed: Vec::new(),
        evidence: Vec::new(),
    }
}

fn describe(kind: StepKind) -> (&'static str, Tone) {
    match kind {
        StepKind::Start => ("Board", Tone::Plain),
        StepKind::Add => ("Added", Tone::Plain),
        StepKind::Remove => ("Taken away", Tone::Good),
        StepKind::Refuse => ("Refused", Tone::Bad),
    }
}
