//! Runs parts of the window in tests, with no display.

use std::thread;
use std::time::{Duration, Instant};

use egui::{Context, Event, Id, Key, Modifiers, Ui};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder, Node};

use super::theme;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(300);
/// The frames within which a click, a key or a job's news has had all its effects on the window.
const FRAMES_TO_REACT: usize = 3;

/// How many jobs a window has had.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct JobCount {
    pub started: usize,
    pub ended: usize,
}

pub fn count_jobs<T>(ctx: &Context, with: impl FnOnce(&mut JobCount) -> T) -> T {
    ctx.data_mut(|data| with(data.get_temp_mut_or_default(Id::NULL)))
}

/// A themed window of the smallest size that we support.
pub fn builder<S>() -> HarnessBuilder<S> {
    Harness::builder().with_size([1024.0, 700.0]).with_context_setup(theme::install)
}

/// Shows one component, whose state is `harness.state()`.
pub fn show<'a, S>(state: S, ui: impl FnMut(&mut Ui, &mut S) + 'a) -> Harness<'a, S> {
    builder().build_ui_state(ui, state)
}

/// What a person does at the window. Each waits for a condition, never for a time.
pub trait Drive: Sized {
    /// Runs frames until the condition holds. `what` names it, should it never.
    fn wait_until(&mut self, what: &str, holds: impl FnMut(&Self) -> bool);

    /// Whether some label holds the text.
    fn shows(&self, text: &str) -> bool;

    fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |harness| harness.shows(text));
    }

    /// Waits until every job has ended and its news is on show. Call it before relying on all that
    /// several jobs bring, or on a place that their news could move.
    fn settle(&mut self);

    /// Waits for an enabled control with just this label, and clicks the last such.
    fn press(&mut self, label: &str);

    fn press_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    /// Waits for an enabled field, and replaces its text.
    fn type_in(&mut self, field: &str, text: &str);
}

impl<S> Drive for Harness<'_, S> {
    fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let start = Instant::now();
        self.step();
        while !holds(self) {
            if start.elapsed() > PATIENCE {
                let nodes = self.query_all_by_label_contains("").map(|node| node.accesskit_node());
                let labels: Vec<_> =
                    nodes.filter_map(|n| n.label().or_else(|| n.value())).collect();
                panic!("waited in vain for {what:?}; the window shows {labels:?}");
            }
            thread::sleep(Duration::from_millis(3));
            self.step();
        }
    }

    fn settle(&mut self) {
        let (mut before, mut quiet_frames) = (JobCount::default(), 0);
        self.wait_until("the end of every job", |harness| {
            let jobs = count_jobs(&harness.ctx, |jobs| *jobs);
            let is_quiet = jobs == before && jobs.ended == jobs.started;
            quiet_frames = if is_quiet { quiet_frames + 1 } else { 0 };
            before = jobs;
            quiet_frames == FRAMES_TO_REACT
        });
    }

    fn type_in(&mut self, field: &str, text: &str) {
        let takes_text = |node: &Node| node.accesskit_node().is_text_input() && is_enabled(node);
        self.wait_until(field, |harness| {
            harness.query_all_by_label(field).any(|it| takes_text(&it))
        });
        self.query_all_by_label(field).rfind(takes_text).expect("it was just seen").focus();
        self.run_steps(2);
        self.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.event(Event::Text(text.into()));
        self.run_steps(FRAMES_TO_REACT);
    }

    fn shows(&self, text: &str) -> bool {
        self.query_all_by_label_contains(text).next().is_some()
    }

    fn press(&mut self, label: &str) {
        self.wait_until(label, |harness| {
            harness.query_all_by_label(label).any(|it| is_enabled(&it))
        });
        // The click is aimed at the control, not at a place from which a job's news could move it.
        self.query_all_by_label(label)
            .rfind(is_enabled)
            .expect("it was just seen")
            .click_accesskit();
        self.run_steps(FRAMES_TO_REACT);
    }
}

pub fn is_enabled(node: &Node) -> bool {
    !node.accesskit_node().is_disabled()
}

/// The words of a PDF, with one space between them.
#[cfg(target_os = "linux")]
pub fn text_of(pdf: &std::path::Path) -> String {
    let text = std::process::Command::new("pdftotext").arg(pdf).arg("-").output().unwrap();
    Vec::from_iter(String::from_utf8_lossy(&text.stdout).split_whitespace()).join(" ")
}
