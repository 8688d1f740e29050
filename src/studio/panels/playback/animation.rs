//! What the board shows at each moment of a step. At its end is the still of the whole step.

use egui::emath::easing::cubic_in_out;
use egui::remap_clamp;

use super::{Playback, tone};
use crate::engine::{AnswerCount, Change, Event, StepKind};
use crate::studio::model::{Slide, Step, Tone};
use crate::studio::panels::board::{Overlay, Swapping, Transition};
use crate::text::story;

/// How far each part of a step has come, from 0 to 1.
struct Moment {
    /// From the answer to the second answer.
    swap: f32,
    /// From the walls and clues before the step to those after it.
    change: f32,
}

impl Playback {
    fn shown_progress(&self) -> f32 {
        if self.is_animated { self.progress as f32 } else { 1.0 }
    }

    fn moment(&self) -> Moment {
        let ramp =
            |from, to| cubic_in_out(remap_clamp(self.shown_progress(), from..=to, 0.0..=1.0));
        let (swap, change) = match self.slide().event() {
            // A printed digit takes the very place of the one that it rules out.
            Some(Event::Strengthened(Change::Print(_), _)) => {
                (ramp(0.1, 0.3) - ramp(0.45, 0.6), ramp(0.6, 0.8))
            }
            Some(Event::Strengthened(..)) => (ramp(0.1, 0.32) - ramp(0.78, 0.92), ramp(0.45, 0.72)),
            Some(Event::Refused { .. }) => {
                (ramp(0.25, 0.45) - ramp(0.65, 0.78), 1.0 - ramp(0.0, 0.22) + ramp(0.78, 0.92))
            }
            _ => (ramp(0.3, 0.5) - ramp(0.7, 0.9), ramp(0.15, 0.8)),
        };
        Moment { swap, change }
    }

    fn previous(&self) -> &Slide {
        &self.recording.slides[self.at.saturating_sub(1)]
    }

    /// The count changes with the clues.
    pub(super) fn answers(&self) -> Option<AnswerCount> {
        if self.moment().change < 0.9 { self.previous().answers } else { self.slide().answers }
    }

    /// A few plain words on what the board is showing.
    pub fn headline(&self) -> String {
        match &self.slide().step {
            Step::Event(Event::Strengthened(_, obstacle), _) if self.moment().change == 0.0 => {
                story::problem(obstacle)
            }
            Step::Event(event, _) => story::outcome(event),
            Step::Before => "The board as it was".into(),
            Step::After | Step::Failed(_) => String::new(),
        }
    }

    pub fn overlay(&self) -> Overlay {
        let (slide, moment, mut overlay) = (self.slide(), self.moment(), Overlay::default());
        let Some(event) = slide.event() else { return overlay };
        let from = match event {
            Event::Refused { tried, .. } => tried,
            _ => &self.previous().board,
        };
        let tone = (slide.kind() != StepKind::Start).then(|| tone(slide.kind()));
        if let (Some(change), Some(tone)) = (event.change(), tone) {
            let is_due = moment.change > 0.0 || !matches!(event, Event::Strengthened(..));
            overlay.light(&Vec::from_iter(change.cells().into_iter().filter(|_| is_due)), tone);
        }
        // An outline would be taken for a wall.
        overlay.light(event.evidence(), Tone::Warning);
        overlay.transition = Some(Transition { from: from.clone(), progress: moment.change, tone });
        let second = event.obstacle().and_then(|obstacle| obstacle.second_answer());
        if let Some((first, second)) = slide.board.solution().zip(second) {
            if self.shown_progress() < 0.95 {
                let (to, progress) = (second.clone(), moment.swap);
                overlay.swapping = Some(Swapping { from: first, to, progress });
            } else {
                overlay.ghosts = Some(first.only(event.evidence()));
                overlay.bracket(&slide.board, second, event.evidence());
            }
        }
        overlay
    }
}
