//! The steps of a task, as they are played back.

use crate::engine::{AnswerCount, Event, Frame, Grade, Puzzle, StepKind};
use crate::text::{Sentence, story};

/// The seconds that a step of full weight takes at the usual speed, if the run leaves time for it.
const USUAL_STEP: f64 = 3.2;
/// A whole run is stretched or squeezed to fit between these, in seconds.
const SHORTEST_RUN: f64 = 5.5;
const LONGEST_RUN: f64 = 18.0;

/// A board on the timeline.
pub struct Slide {
    pub board: Puzzle,
    pub step: Step,
    /// `None` until they have been counted.
    pub answers: Option<AnswerCount>,
}

#[expect(clippy::large_enum_variant, reason = "nearly every step is an event")]
pub enum Step {
    Before,
    /// A run of refusals or of tries is one step, which stands for so many.
    Event(Event, usize),
    After,
    Failed(Sentence),
}

impl Slide {
    pub fn event(&self) -> Option<&Event> {
        if let Step::Event(event, _) = &self.step { Some(event) } else { None }
    }

    pub fn kind(&self) -> StepKind {
        self.event().map_or(StepKind::Start, Event::kind)
    }

    /// It ends a run, on a board that is proved unique.
    pub fn is_success(&self) -> bool {
        matches!(self.step, Step::After) && self.answers == Some(AnswerCount::Exactly(1))
    }

    /// A step that has a reason to show takes longest.
    fn weight(&self) -> f64 {
        match &self.step {
            Step::Before => 0.25,
            Step::Event(Event::Strengthened(..), _) => 1.0,
            Step::Event(Event::Refused { .. } | Event::Tried(_) | Event::Cut, _) => 0.75,
            Step::Event(..) => 0.5,
            Step::After | Step::Failed(_) => 0.0,
        }
    }
}

pub struct Recording {
    /// The first is the board as it was.
    pub slides: Vec<Slide>,
    /// Of the first board and the last, where they are unique.
    pub grades: [Option<Grade>; 2],
}

impl Recording {
    pub fn of(board: Puzzle) -> Self {
        Self { slides: vec![Slide { board, step: Step::Before, answers: None }], grades: [None; 2] }
    }

    pub fn last(&self) -> usize {
        self.slides.len() - 1
    }

    pub fn push(&mut self, Frame { board, event }: Frame, answers: Option<AnswerCount>) {
        // Of a run, the one with the smallest second answer is the easiest to take in.
        let clutter = |event: &Event| {
            event.obstacle().map(|it| (it.second_answer().is_none(), it.cells.len()))
        };
        match self.slides.last_mut() {
            Some(Slide { step: Step::Event(kept, times), board: shown, .. })
                if kept.kind() == StepKind::Refuse && event.kind() == StepKind::Refuse =>
            {
                *times += 1;
                if clutter(&event) < clutter(kept) {
                    (*kept, *shown) = (event, board);
                }
            }
            _ => self.slides.push(Slide { board, step: Step::Event(event, 1), answers }),
        }
    }

    /// How long a slide lasts at the usual speed.
    pub fn seconds(&self, index: usize) -> f64 {
        let whole: f64 = self.slides.iter().map(Slide::weight).sum();
        (whole * USUAL_STEP).clamp(SHORTEST_RUN, LONGEST_RUN) * self.slides[index].weight() / whole
    }

    pub fn summary(&self) -> String {
        story::summary(self.slides.iter().filter_map(|slide| match &slide.step {
            Step::Event(event, times) => Some((event, *times)),
            _ => None,
        }))
    }
}
