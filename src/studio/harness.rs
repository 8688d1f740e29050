//! Runs parts of the window in tests, with no display.

use std::thread;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Ui};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder, Node};

use super::theme;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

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

    /// Waits for an enabled control with just this label, and clicks the last such.
    fn press(&mut self, label: &str);

    /// Replaces the text of a field.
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

    fn type_in(&mut self, field: &str, text: &str) {
        let is_input = |node: &Node| node.accesskit_node().is_text_input();
        self.wait_until(field, |harness| harness.query_all_by_label(field).any(|it| is_input(&it)));
        self.query_all_by_label(field).rfind(is_input).expect("it was just seen").focus();
        self.run_steps(2);
        self.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.event(Event::Text(text.into()));
        self.run_steps(3);
    }

    fn shows(&self, text: &str) -> bool {
        self.query_all_by_label_contains(text).next().is_some()
    }

    fn press(&mut self, label: &str) {
        self.wait_until(label, |harness| {
            harness.query_all_by_label(label).any(|node| !node.accesskit_node().is_disabled())
        });
        // Aimed at the control, not at a place, which a job's news could move it from.
        self.query_all_by_label(label)
            .rfind(|node| !node.accesskit_node().is_disabled())
            .expect("it was just seen")
            .click_accesskit();
        self.run_steps(3);
    }
}
