//! The bar along the bottom: the latest notice, and the work that is going on.

use std::time::Duration;

use egui::{Align, Context, Frame, Label, Layout, Margin, Panel, RichText, Ui};

use crate::engine::Edit;
use crate::studio::job::{Job, Worker};
use crate::studio::model::{Command, Notice, Offer, Queue, Tone};
use crate::studio::theme::Colours;
use crate::studio::widgets::{SentenceLabel, announce};

/// Good news goes after so many seconds. Bad news stays until the next change.
const GOOD_NEWS_LASTS: f64 = 8.0;

/// Slow work whose result is a command.
struct BackgroundCommand {
    doing: &'static str,
    job: Job<Command>,
}

#[derive(Default)]
pub struct StatusBar {
    /// With the time at which it came.
    notice: Option<(Notice, f64)>,
    running: Vec<BackgroundCommand>,
}

impl StatusBar {
    pub fn tell(&mut self, ctx: &Context, notice: Notice) {
        self.notice = Some((notice, ctx.time()));
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().map(|(notice, _)| notice)
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub fn send(
        &mut self,
        ctx: &Context,
        doing: &'static str,
        work: impl FnOnce(&Worker) -> Command + Send + 'static,
    ) {
        self.running.push(BackgroundCommand { doing, job: Job::spawn(ctx, work) });
    }

    fn advance(&mut self, ctx: &Context, queue: &mut Queue) {
        self.running.retain(|background| {
            let Some(result) = background.job.finished() else { return true };
            queue.push(result.unwrap_or_else(|crash| Command::tell(Tone::Bad, crash)));
            false
        });
        if let Some((Notice { tone: Tone::Plain | Tone::Good, .. }, since)) = self.notice {
            match Duration::try_from_secs_f64(since + GOOD_NEWS_LASTS - ctx.time()) {
                Ok(left) => ctx.request_repaint_after(left),
                Err(_) => self.clear_notice(),
            }
        }
    }

    /// `otherwise` stands in the bar when there is no notice.
    pub fn show(&mut self, ui: &mut Ui, otherwise: &str, queue: &mut Queue) {
        self.advance(ui.ctx(), queue);
        let colours = Colours::of(ui);
        let fill =
            self.notice().map_or(colours.panel, |notice| colours.wash(notice.tone.colour(ui)));
        let frame = Frame::new().fill(fill).inner_margin(Margin::symmetric(12, 3));
        Panel::bottom("status").frame(frame).resizable(false).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 20.0;
            ui.horizontal(|ui| {
                if let Some(background) = self.running.last() {
                    ui.spinner();
                    ui.label(background.doing);
                    if ui.small_button("Cancel").clicked() {
                        self.running.pop();
                    }
                } else if let Some(Notice { tone, text, offer, .. }) = self.notice() {
                    tone.icon(ui, 15.0);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        queue.extend(offer.as_ref().and_then(|offer| offer_button(ui, offer)));
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            // One line, so that nothing above the bar moves.
                            announce(&ui.add(SentenceLabel::new(text).one_line()));
                        });
                    });
                } else {
                    ui.add(Label::new(RichText::new(otherwise).small().weak()).truncate());
                }
            });
        });
    }
}

fn offer_button(ui: &mut Ui, offer: &Offer) -> Option<Command> {
    let (label, command) = match offer {
        Offer::AddSign(edit) => ("Add it", Command::Edit(Edit::clone(edit))),
        Offer::Do(action) => (action.name(), Command::Do(*action)),
    };
    ui.small_button(label).clicked().then_some(command)
}
