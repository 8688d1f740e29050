//! The control for each sort of page option.

use egui::Ui;

use super::Design;
use crate::print::options::{self, PageOption, UsedIn, Values};

use crate::studio::widgets::{choice, complain, line, lines, number};
use crate::text::words;

/// The text of a field as it was typed, which may not be what its value prints as.
pub struct Typed {
    text: String,
    fault: Option<String>,
}

impl Design {
    pub(super) fn controls<const N: usize>(&mut self, ui: &mut Ui, options: [&PageOption; N]) {
        for option in options {
            self.control(ui, option);
        }
    }

    pub(super) fn control(&mut self, ui: &mut Ui, option: &PageOption) {
        let before = self
            .typed
            .get(option.key)
            .map_or_else(|| (option.get)(&self.style), |it| it.text.clone());
        let (mut text, example) = (before.clone(), words::capitalised(option.default));
        match option.values {
            Values::Switch { .. } | Values::Either { .. } => {
                let mut is_on = before.parse().unwrap_or_default();
                ui.checkbox(&mut is_on, option.label).on_hover_text(option.help);
                text = is_on.to_string();
            }
            Values::Number { most, .. } => {
                let mut value: usize = before.parse().unwrap_or_default();
                number(ui, option.label, &mut value, 0..=most);
                text = value.to_string();
            }
            Values::Choice(choices) => {
                let mut key = before.as_str();
                choice(ui, option.label, &mut key, choices());
                text = key.to_owned();
            }
            Values::Text(_) => {
                line(ui, option.label, &mut text, &example);
            }
            Values::Prose => {
                let is_long =
                    [options::FRONT_MATTER.key, options::BACK_MATTER.key].contains(&option.key);
                lines(ui, option.label, &mut text, &example, if is_long { 16 } else { 5 });
            }
        }
        if text != before {
            let fault = (option.set)(&mut self.style, &text).err();
            self.typed.remove(option.key);
            if fault.is_some() || text != (option.get)(&self.style) {
                self.typed.insert(option.key, Typed { text, fault });
            }
        }
        if let Some(fault) = self.typed.get(option.key).and_then(|typed| typed.fault.as_ref()) {
            complain(ui, fault);
        }
    }

    /// The options of this form whose fields hold no value, in sight or not.
    pub fn mistyped(&self) -> impl Iterator<Item = &'static PageOption> {
        let options = options::saved(self.style.kind).filter(|_| self.style.kind.is_publication());
        options.filter(|option| {
            let has_fault = self.typed.get(option.key).is_some_and(|typed| typed.fault.is_some());
            has_fault && (option.used_in != UsedIn::Cover || self.style.has_cover)
        })
    }
}
