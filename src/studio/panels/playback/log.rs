//! The count of answers, the summary and the log, for the panel on the right.

use egui::{Align, Ui};

use super::{Playback, Playing, State, mark};
use crate::engine::AnswerCount;
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Purpose, Slide, Step, Tone};
use crate::studio::widgets::{
    Icon, SentenceLabel, bold, headed_card, hint, notice, notice_with, section, tile,
};
use crate::text::words::{capitalised, count};
use crate::text::{self, story};

impl Playback {
    /// Takes the place of the verdict while a step is on the board.
    pub fn card(&self, ui: &mut Ui) {
        let (tone, heading) = match self.answers() {
            Some(answers @ AnswerCount::Exactly(1)) => (Tone::Good, answers.to_string()),
            Some(answers @ AnswerCount::Exactly(0)) => (Tone::Bad, answers.to_string()),
            Some(answers) => (Tone::Warning, answers.to_string()),
            None => (Tone::Plain, "Working…".into()),
        };
        let more = if matches!(self.state, State::Working(_)) { " so far" } else { "" };
        let detail = format!("Step {} of {}{more}", self.at, self.recording.last());
        headed_card(ui, tone, &capitalised(&heading), &detail);
    }

    /// What the run came to, once it has been played.
    pub fn summary(&mut self, ui: &mut Ui, controls: &mut Controls) {
        if !self.is_delivered() {
            section(ui, &self.name());
            return;
        }
        let (last, changes) = (self.recording.last(), self.recording.summary());
        if let Step::Failed(text) = &self.recording.slides[last].step {
            notice_with(ui, Tone::Warning, SentenceLabel::new(text));
            return;
        }
        ui.label(bold(
            match (changes.is_empty(), self.recording.slides[0].board == self.subject.1) {
                (true, true) => format!("{}: there was nothing to change", self.name()),
                (true, false) => self.name(),
                (false, _) => format!("{}: {changes}", self.name()),
            },
        ));
        ui.columns_const(|[left, right]| {
            self.end(left, "Before", 0);
            self.end(right, "After", 1);
        });
        if self.recording.slides[last].is_success() {
            controls.with_icon(ui, Action::Publish(Purpose::Print), Icon::Printer, true);
        }
    }

    fn end(&mut self, ui: &mut Ui, name: &str, side: usize) {
        let index = side * self.recording.last();
        let Slide { board, answers, .. } = &self.recording.slides[index];
        let answers = answers.map(|it| capitalised(&it.to_string())).unwrap_or_default();
        let grade = self.recording.grades[side].map(|it| format!(", {it}")).unwrap_or_default();
        let parts = board.pattern();
        let size = if board.kind.has_cages() {
            let singles = board.cages().iter().filter(|cage| cage.gives_digit()).count();
            format!("{}\n{singles} of one cell", count(parts.len(), "cage"))
        } else {
            count(board.given_count(), "given")
        };
        let shown = tile(ui, name, self.at == index, |ui| {
            ui.label(bold(name));
            // A column would justify the lines.
            ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                hint(ui, format!("{answers}{grade}\n{size}"))
            });
        });
        if shown.on_hover_text("Click to see this board").clicked() {
            self.go_to(index);
        }
    }

    /// The steps, as far as they have been played.
    pub fn log(&mut self, ui: &mut Ui) {
        let told = if self.is_delivered() { self.recording.last() } else { self.at };
        let (has_moved, mut clicked) =
            (std::mem::replace(&mut self.followed, self.at) != self.at, None);
        for (index, slide) in self.recording.slides[..=told].iter().enumerate() {
            let Step::Event(event, times) = &slide.step else { continue };
            let shown = tile(ui, &format!("Step {index}"), index == self.at, |ui| {
                let (sign, tone) = mark(slide);
                let heading = format!("{sign} {}", story::heading(event, *times));
                ui.horizontal(|ui| {
                    ui.label(bold(heading).color(tone.colour(ui)));
                    let before = self.recording.slides[index - 1].answers;
                    if let Some(after) = slide.answers.filter(|_| slide.answers != before) {
                        ui.small(format!("→ {after}"));
                    }
                });
                ui.add(SentenceLabel::new(event));
                let before = &self.recording.slides[index - 1].board;
                let new = event.change().and_then(|it| text::new_clues(it, before, &slide.board));
                if let Some(new) = new {
                    ui.add(SentenceLabel::new(new));
                }
            });
            if has_moved && index == self.at {
                shown
                    .scroll_to_me_animation(Some(Align::Max), egui::style::ScrollAnimation::none());
            }
            if shown.clicked() {
                clicked = Some(index);
            }
        }
        if self.is_delivered() && self.recording.slides[told].is_success() {
            let grade = self.recording.grades[1]
                .map(|it| format!(" Its grade is {it}."))
                .unwrap_or_default();
            let end = notice(ui, Tone::Good, &format!("Done: the board has one answer.{grade}"));
            if has_moved && self.at == told {
                end.scroll_to_me_animation(Some(Align::Max), egui::style::ScrollAnimation::none());
            }
        }
        if let Some(index) = clicked {
            self.play_from(ui.ctx(), index, Playing::OneStep);
        }
    }
}
