//! A task at work on the board. The task records frames; playing them only moves an index.

use std::time::Duration;

use egui::{Align, Context, Key, Label, Layout, Ui, vec2};

use super::board::Overlay;
use super::command::{Command, Queue};
use super::document::{Document, Run};
use super::job::Job;
use super::widgets::{Tone, bold, centred, icon_button, is_covered, section, stepper, tile};
use crate::engine::genre::{Action, Frame, Options, Refusal, Task, TaskLabel};
use crate::engine::solve::Budget;
use crate::genres::puzzle::Puzzle;

/// A long search is not worth watching to its end, and its frames would fill the memory.
const MOST_FRAMES: usize = 5000;
/// The earliest time that there is. Playing since then, every frame is due as soon as it comes.
const SKIPPING: f64 = f64::MIN;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Steady,
    Fast,
    Instant,
}

impl Speed {
    const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Fast, Self::Instant];

    fn name(self) -> &'static str {
        ["Slow", "Steady", "Fast", "Instant"][self as usize]
    }

    /// Seconds for each frame.
    fn pace(self) -> f64 {
        [1.8, 0.45, 0.05, 0.0][self as usize]
    }
}

enum State {
    Working(Job<Result<Puzzle, Refusal>, Frame<Puzzle>>),
    /// The work is over, and the playhead has yet to reach its end.
    Ended(Result<Puzzle, Refusal>),
    /// The document holds the result, or the refusal has been shown.
    Delivered,
}

pub struct Tape {
    task: TaskLabel,
    /// The entry's place, and the board that the document holds there.
    subject: (usize, Puzzle),
    frames: Vec<Frame<Puzzle>>,
    state: State,
    at: usize,
    /// While playing, when the playhead last moved.
    playing_since: Option<f64>,
    run: Run,
}

impl Tape {
    pub fn start(
        ctx: &Context,
        document: &Document,
        task: Task,
        options: &Options,
        seed: u64,
    ) -> Option<Self> {
        let puzzle = document.puzzle()?;
        let label = *puzzle.about().tasks.iter().find(|label| label.task == task)?;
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
            let watcher = is_watched(task).then_some(&mut watch as &mut dyn FnMut(_));
            board.run(task, &options, seed, &mut worker.budget(Budget::THOROUGH), watcher)
        });
        Some(Self {
            task: label,
            subject: (document.selection().current, puzzle.clone()),
            frames: vec![still(puzzle.clone(), "The board as it was.")],
            state: State::Working(job),
            at: 0,
            playing_since: Some(ctx.time()),
            run: Run::fresh(),
        })
    }

    /// Whether the document still holds the board that the tape is about.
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

    fn last(&self) -> usize {
        self.frames.len() - 1
    }

    /// Takes in the task's news, and moves the playhead.
    pub fn advance(&mut self, ctx: &Context, speed: Speed, queue: &mut Queue) {
        if let State::Working(job) = &self.state {
            let ending = job.finished();
            let is_news =
                |frame: &Frame<_>| frame.action != Action::Start || frame.board != self.subject.1;
            self.frames.extend(job.parts().filter(is_news));
            if let Some(ending) = ending {
                self.end(ending.unwrap_or_else(|crash| Err(Refusal::new(crash.to_string()))));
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

    fn end(&mut self, ending: Result<Puzzle, Refusal>) {
        self.frames.push(match &ending {
            Ok(board) if *board == self.subject.1 => {
                still(board.clone(), "Done: there was nothing to change.")
            }
            Ok(board) => still(board.clone(), "Done. Undo takes it all back."),
            Err(refusal) => Frame {
                action: Action::Refuse,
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

    fn deliver(&mut self, ending: Result<Puzzle, Refusal>, queue: &mut Queue) {
        self.state = State::Delivered;
        match ending {
            Ok(board) => self.keep(board, queue),
            Err(refusal) => queue.push(refusal.into()),
        }
        if !is_watched(self.task.task) {
            queue.push(Command::CloseTape);
        }
    }

    fn keep(&mut self, puzzle: Puzzle, queue: &mut Queue) {
        self.subject.1 = puzzle.clone();
        queue.push(Command::SetPuzzle {
            label: self.task.label.into(),
            puzzle,
            run: Some(self.run),
        });
    }

    pub fn overlay(&self) -> Overlay {
        let frame = &self.frames[self.at];
        let mut overlay = Overlay::default();
        overlay.light(&frame.evidence, Tone::Warning);
        let changed = frame.changed.iter().map(|&cell| (cell, describe(frame.action).1));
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
        let line = if is_waiting { "Working…" } else { &self.frames[self.at].reason };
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
            queue.push(Command::CloseTape);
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
            queue.push(Command::CloseTape);
        }
    }

    /// The latest frames with their reasons, for the panel on the right.
    pub fn log(&mut self, ui: &mut Ui) {
        const SHOWN: usize = 8;
        section(
            ui,
            &format!("{}: frame {} of {}", self.task.label, self.at + 1, self.frames.len()),
        );
        for index in (0..=self.at).rev().take(SHOWN) {
            let frame = &self.frames[index];
            let (name, tone) = describe(frame.action);
            let shown = tile(ui, &format!("Frame {}", index + 1), index == self.at, |ui| {
                ui.label(bold(format!("{}  {name}", index + 1)).color(tone.colour(ui)));
                ui.label(&frame.reason);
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

fn still(board: Puzzle, reason: &str) -> Frame<Puzzle> {
    Frame {
        board,
        action: Action::Start,
        reason: reason.into(),
        changed: Vec::new(),
        evidence: Vec::new(),
    }
}

fn describe(action: Action) -> (&'static str, Tone) {
    match action {
        Action::Start => ("Board", Tone::Plain),
        Action::Add => ("Added", Tone::Plain),
        Action::Remove => ("Taken away", Tone::Good),
        Action::Refuse => ("Refused", Tone::Bad),
    }
}
