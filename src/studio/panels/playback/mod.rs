//! A task at work on the board. The task records its steps; playing them only moves a playhead.

mod animation;
mod controls;
mod log;
mod timeline;

use std::time::Duration;

use egui::Context;

use crate::engine::{
    AnswerCount, Budget, Error, Event, Frame, Grade, Options, Puzzle, Rng, StepKind, Task, Work,
};
use crate::studio::job::{Job, Worker};
use crate::studio::model::{
    Command, Document, Notice, Queue, Recording, Slide, Speed, Step, Tone, UndoGroup, View,
};
use crate::text::labels;

/// A step that has fewer seconds than this is shown as a still.
const SHORTEST_MOTION: f64 = 0.25;
/// The seconds that a step takes when it is asked for alone.
const SINGLE_STEP: f64 = 3.2;

/// What the working thread sends.
enum News {
    Before(AnswerCount, Option<Grade>),
    Frame(Box<Frame>, Option<AnswerCount>),
    After(AnswerCount, Option<Grade>),
}

enum State {
    Working(Job<Result<Puzzle, Error>, News>),
    /// The work is over, and the playhead has yet to reach its end.
    Ended(Result<Puzzle, Notice>),
    /// The document holds the result, or the refusal has been shown.
    Delivered,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Playing {
    Paused,
    OneStep,
    ToTheEnd,
    Skipping,
}

pub struct Playback {
    task: Task,
    /// The entry's place, and the board that the document holds there.
    subject: (usize, Puzzle),
    recording: Recording,
    last_count: Option<AnswerCount>,
    state: State,
    at: usize,
    /// How much of the step at the playhead has been played, from 0 to 1.
    progress: f64,
    is_animated: bool,
    playing: Playing,
    /// When the playhead was last moved on.
    time: f64,
    /// The log takes the place of the pages on the right.
    shows_log: bool,
    /// The step that the log last scrolled to.
    followed: usize,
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
        let puzzle = document.puzzle().filter(|puzzle| puzzle.kind.tasks.contains(&task))?;
        // A wanted grade is for filling; the other tasks go by the ceiling.
        let difficulty = options.difficulty.filter(|_| task == Task::Fill);
        let options = Options { size: puzzle.size(), difficulty, ..options.clone() };
        let board = puzzle.clone();
        Some(Self {
            task,
            subject: (document.selection().current, puzzle.clone()),
            recording: Recording::of(puzzle.clone()),
            last_count: None,
            state: State::Working(Job::spawn(ctx, move |it| {
                record(&board, task, &options, seed, it)
            })),
            at: 0,
            progress: 0.0,
            is_animated: false,
            playing: Playing::ToTheEnd,
            time: ctx.time(),
            shows_log: is_watched(task),
            followed: 0,
            group: UndoGroup::fresh(),
        })
    }

    /// Whether the document still holds the board that the playback is about.
    pub fn is_about(&self, document: &Document) -> bool {
        (document.selection().current, document.puzzle()) == (self.subject.0, Some(&self.subject.1))
    }

    /// The board to show, unless that is the document's own again.
    pub fn frame(&self) -> Option<&Puzzle> {
        let is_settled = self.is_delivered() && self.at == self.recording.last();
        (!is_settled).then(|| &self.slide().board)
    }

    pub fn is_delivered(&self) -> bool {
        matches!(self.state, State::Delivered)
    }

    fn name(&self) -> String {
        labels::task(self.task, self.subject.1.kind).name
    }

    fn slide(&self) -> &Slide {
        &self.recording.slides[self.at]
    }

    /// Takes in the task's news, and moves the playhead.
    pub fn advance(&mut self, ctx: &Context, view: &View, queue: &mut Queue) {
        self.take_news();
        self.play(ctx, view);
        if self.at == self.recording.last()
            && let State::Ended(ending) = &self.state
        {
            match ending.clone() {
                Ok(board) => self.keep(board, queue),
                Err(refusal) => queue.push(Command::Tell(refusal)),
            }
            self.state = State::Delivered;
            if !is_watched(self.task) {
                queue.push(Command::ClosePlayback);
            }
        }
    }

    fn take_news(&mut self) {
        let State::Working(job) = &self.state else { return };
        let (ending, recording) = (job.finished(), &mut self.recording);
        for news in job.parts() {
            match news {
                News::Before(count, grade) => {
                    (recording.slides[0].answers, recording.grades[0]) = (Some(count), grade)
                }
                News::Frame(frame, count) => recording.push(*frame, count),
                News::After(count, grade) => {
                    (self.last_count, recording.grades[1]) = (Some(count), grade)
                }
            }
        }
        let ending = match ending {
            None => return,
            Some(Ok(ending)) => ending.map_err(Notice::from),
            Some(Err(crash)) => Err(Notice::new(Tone::Bad, crash)),
        };
        let slide = match ending.clone() {
            Ok(board) => Slide { board, step: Step::After, answers: self.last_count },
            Err(Notice { text, .. }) => Slide {
                board: self.subject.1.clone(),
                step: Step::Failed(text),
                answers: recording.slides[0].answers,
            },
        };
        recording.slides.push(slide);
        // Nobody wants to sit through the attempts before hearing that they all failed.
        if ending.is_err() || recording.slides.len() == 2 {
            self.playing = Playing::Skipping;
        }
        self.state = State::Ended(ending);
    }

    fn play(&mut self, ctx: &Context, view: &View) {
        let mut elapsed = ctx.time() - std::mem::replace(&mut self.time, ctx.time());
        let (last, is_working) = (self.recording.last(), matches!(self.state, State::Working(_)));
        while self.playing != Playing::Paused {
            let seconds = match self.playing {
                Playing::OneStep if view.has_motion && self.slide().event().is_some() => {
                    SINGLE_STEP
                }
                Playing::ToTheEnd => self.recording.seconds(self.at) * view.speed.slowness(),
                _ => 0.0,
            };
            self.is_animated = view.has_motion && seconds >= SHORTEST_MOTION;
            let left = (1.0 - self.progress) * seconds;
            if elapsed < left {
                self.progress += elapsed / seconds;
                let wait = if self.is_animated { 0.0 } else { left - elapsed };
                return ctx.request_repaint_after(Duration::from_secs_f64(wait));
            }
            (elapsed, self.progress) = (elapsed - left, 1.0);
            if self.playing == Playing::OneStep || (self.at == last && !is_working) {
                self.playing = Playing::Paused;
            } else if self.at == last {
                return;
            } else {
                (self.at, self.progress) = (self.at + 1, 0.0);
            }
        }
    }

    /// Makes way for the pages, once the run has been played.
    pub fn put_away(&mut self) {
        if self.is_delivered() {
            self.go_to(self.recording.last());
            self.shows_log = false;
        }
    }

    pub fn shows_log(&self) -> bool {
        self.shows_log || self.frame().is_some()
    }

    /// Stops at a step, and shows it whole.
    fn go_to(&mut self, at: usize) {
        (self.at, self.progress, self.playing, self.shows_log) = (at, 1.0, Playing::Paused, true);
    }

    /// Plays from the start of a step.
    fn play_from(&mut self, ctx: &Context, at: usize, playing: Playing) {
        self.go_to(at);
        (self.progress, self.playing, self.time) = (0.0, playing, ctx.time());
        ctx.request_repaint();
    }

    fn keep(&mut self, puzzle: Puzzle, queue: &mut Queue) {
        self.subject.1 = puzzle.clone();
        queue.push(Command::SetPuzzle { label: self.name(), puzzle, group: Some(self.group) });
    }
}

/// Runs the task, and sends each step with the number of answers that it leaves.
fn record(
    board: &Puzzle,
    task: Task,
    options: &Options,
    seed: u64,
    worker: &Worker<News>,
) -> Result<Puzzle, Error> {
    let count = |board: &Puzzle| board.count_answers(&mut worker.budget(2 * Budget::GLANCE));
    let measure = |board: &Puzzle, news: fn(AnswerCount, Option<Grade>) -> News| {
        let answers = count(board);
        let grade = || board.grade(&mut worker.budget(Budget::BRIEF)).ok();
        worker.send(news(answers, (answers == AnswerCount::Exactly(1)).then(grade).flatten()));
    };
    let mut watch = |frame: Frame| {
        let answers = match &frame.event {
            Event::Started(_) => return,
            // A repair tries to take back each of its own changes. That one was needed is no news.
            Event::Refused { .. } if task == Task::Repair => return,
            Event::Tried(_) => None,
            // The loop that takes clues away has just proved it.
            Event::Weakened(..) | Event::Refused { .. } => Some(AnswerCount::Exactly(1)),
            _ => Some(count(&frame.board)),
        };
        worker.send(News::Frame(Box::new(frame), answers));
    };
    let (rng, budget) = (&mut Rng::new(seed), &mut worker.budget(Budget::THOROUGH));
    if !is_watched(task) {
        return board.perform(task, options, &mut Work::new(rng, budget));
    }
    measure(board, News::Before);
    let done = board.perform(task, options, &mut Work { rng, budget, recorder: Some(&mut watch) });
    done.inspect(|done| measure(done, News::After))
}

/// Drawing something at random has no steps to show.
fn is_watched(task: Task) -> bool {
    matches!(
        task,
        Task::Repair
            | Task::Tighten
            | Task::Make
            | Task::Fill
            | Task::FewestSigns
            | Task::FewestClues
    )
}

fn tone(kind: StepKind) -> Tone {
    match kind {
        StepKind::Start | StepKind::Add => Tone::Plain,
        StepKind::Remove => Tone::Good,
        StepKind::Refuse => Tone::Bad,
    }
}

/// The step's mark on the timeline and in the log, and its tone.
fn mark(slide: &Slide) -> (&'static str, Tone) {
    let sign = match slide.kind() {
        _ if slide.is_success() => return ("✓", Tone::Good),
        StepKind::Start => "•",
        StepKind::Add => "▼",
        StepKind::Remove => "○",
        StepKind::Refuse => "✗",
    };
    (sign, tone(slide.kind()))
}

impl Speed {
    fn slowness(self) -> f64 {
        [2.5, 1.0, 0.3, 0.0][self as usize]
    }
}
