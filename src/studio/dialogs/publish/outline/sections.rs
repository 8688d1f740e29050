//! The controls for a section of a book.

use egui::{Button, Ui};

use super::{Outline, Place};
use crate::files::limits::MAX_SECTIONS;
use crate::files::{Numbers, Section, Topic};
use crate::print::{Origin, PrintedRules, Style, options};
use crate::recipe::{self, Line};
use crate::studio::dialogs::generator::Editor;
use crate::studio::dialogs::publish::design::per_page;
use crate::studio::widgets::{choice, complain, hint, line, lines, section};
use crate::text::words;

#[derive(Clone, Default)]
pub struct Row {
    section: Section,
    /// As it is printed.
    pub name: String,
    /// Of its puzzles in the bank.
    places: Vec<usize>,
}

impl From<(&Section, &str, Vec<usize>)> for Row {
    fn from((section, name, places): (&Section, &str, Vec<usize>)) -> Self {
        Self { section: section.clone(), name: name.into(), places }
    }
}

/// The recipe or the numbers of the open section, until they are taken.
pub struct TypedContents {
    text: String,
    fault: Option<String>,
}

impl Outline {
    /// The indices of the sections in the list. One that a change of recipe has emptied waits unseen,
    /// in case its puzzles come back.
    pub(super) fn listed(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.rows.len()).filter(|&index| {
            let Row { section, places, .. } = &self.rows[index];
            !places.is_empty()
                || section.has_own_words()
                || self.place == Place::Part(Origin::Section(index))
        })
    }

    /// What can be done to the sections as a whole.
    pub fn contents_ui(&mut self, ui: &mut Ui, style: &mut Style) {
        hint(
            ui,
            "Each section is listed here, and opens on a page of its own. Choose one in the outline to name or move it.",
        );
        let has_room = (1..MAX_SECTIONS).contains(&self.rows.len());
        if ui.add_enabled(has_room, Button::new("Add a section")).clicked() {
            let name = String::from("New section");
            let section = Section { name: name.clone(), ..Section::default() };
            self.rows.push(Row { section, name, places: Vec::new() });
            self.open(Place::Part(Origin::Section(self.rows.len() - 1)));
            self.settle(style);
        }
        let is_settled = !style.sections.is_empty();
        if ui.add_enabled(is_settled, Button::new("Start the sections afresh")).clicked() {
            style.sections.clear();
        }
    }

    /// `editor` is there if the puzzles are yet to be made.
    pub fn section_ui(
        &mut self,
        ui: &mut Ui,
        index: usize,
        style: &mut Style,
        editor: Option<&mut Editor>,
    ) {
        if index >= self.rows.len() || self.rows.len() > MAX_SECTIONS {
            hint(ui, format!("Only a book of up to {MAX_SECTIONS} sections can be rearranged."));
            return;
        }
        let before = Vec::from_iter(self.rows.iter().map(|row| row.section.clone()));
        let Row { section: own, name, .. } = &mut self.rows[index];
        line(ui, "Name", &mut own.name, name);
        lines(ui, "Words for its opening page", &mut own.words, "", 3);
        per_page(ui, &mut own.per_page, "As the book has it");
        let rules = PrintedRules::ALL.map(|rules| (Some(rules), options::name_of_rules(rules)));
        let usual = (None, "Those not taught".into());
        choice(ui, "Rules on a page", &mut own.rules, [usual].into_iter().chain(rules));
        match editor {
            Some(editor) => self.recipe_ui(ui, index, editor),
            None => self.numbers_ui(ui, index),
        }
        ui.checkbox(&mut self.rows[index].section.sorted, "Sort it by rising difficulty");
        section(ui, "Arrange");
        ui.horizontal_wrapped(|ui| self.arrange_ui(ui, index));
        if !self.rows.iter().map(|row| &row.section).eq(&before) {
            self.settle(style);
        }
    }

    /// From here on the sections are the publisher's, whatever becomes of the puzzles.
    fn settle(&self, style: &mut Style) {
        style.sections = self.rows.iter().map(|row| row.section.clone()).collect();
    }

    /// A box whose text is taken when the typing is over, as a half-typed one would move puzzles
    /// out of other sections.
    fn contents_box<T>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        now: String,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let mut text = self.typed.as_ref().map_or(now, |typed| typed.text.clone());
        let response = lines(ui, name, &mut text, "", 2);
        if response.changed() {
            self.typed = Some(TypedContents { text, fault: None });
        }
        let typed = self.typed.as_mut()?;
        if let Some(fault) = &typed.fault {
            complain(ui, fault);
        }
        if !(ui.button("Apply").clicked() || response.lost_focus()) {
            return None;
        }
        match read(&typed.text) {
            Ok(taken) => {
                self.typed = None;
                Some(taken)
            }
            Err(fault) => {
                typed.fault = Some(fault);
                None
            }
        }
    }

    /// The lines of the book's recipe that give this section its puzzles.
    fn recipe_ui(&mut self, ui: &mut Ui, index: usize, editor: &mut Editor) {
        let owner = |line: &Line| {
            let made = line.topic();
            let meets = |own: &Topic| own.includes(&made) || made.includes(own);
            self.rows.iter().position(|row| row.section.topics.iter().any(meets))
        };
        let mut all = editor.lines().to_vec();
        let at = all.iter().position(|line| owner(line) == Some(index)).unwrap_or(all.len());
        let own = Vec::from_iter(all.extract_if(.., |line| owner(line) == Some(index)));
        let read = |text: &str| match text.trim() {
            "" => Ok(Vec::new()),
            text => recipe::parse(text, &editor.defaults()).map_err(|why| why.to_string()),
        };
        if let Some(lines) = self.contents_box(ui, "Its recipe", words::joined(&own, "\n"), read) {
            self.rows[index].section.topics = lines.iter().map(Line::topic).collect();
            self.rows[index].section.puzzles = Numbers::default();
            all.splice(at..at, lines);
            editor.set_lines(all);
        }
    }

    fn numbers_ui(&mut self, ui: &mut Ui, index: usize) {
        let now = Numbers::from_iter(self.rows[index].places.iter().copied()).to_string();
        let name = "Its puzzles, by their places in the bank";
        let read = |text: &str| text.replace('\n', ",").parse::<Numbers>();
        if let Some(picked) = self.contents_box(ui, name, now, read) {
            for Row { section, .. } in &mut self.rows {
                section.puzzles =
                    section.puzzles.iter().filter(|&it| !picked.contains(it)).collect();
            }
            let own = &mut self.rows[index].section;
            (own.puzzles, own.topics) = (picked, Vec::new());
        }
    }

    fn arrange_ui(&mut self, ui: &mut Ui, index: usize) {
        let above = self.listed().rfind(|&other| other < index);
        let below = self.listed().find(|&other| other > index);
        let mut button =
            |name: &str, is_enabled: bool| ui.add_enabled(is_enabled, Button::new(name)).clicked();
        for (name, other) in [("Move up", above), ("Move down", below)] {
            if let (true, Some(other)) = (button(name, other.is_some()), other) {
                self.rows.swap(index, other);
                self.open(Place::Part(Origin::Section(other)));
            }
        }
        if let (true, Some(above)) = (button("Join the one above", above.is_some()), above) {
            let Section { topics, puzzles, .. } = self.rows.remove(index).section;
            let upper = &mut self.rows[above].section;
            upper.topics.extend(topics);
            upper.puzzles = upper.puzzles.iter().chain(puzzles.iter()).collect();
            return self.open(Place::Part(Origin::Section(above)));
        }
        let Row { section, places, .. } = &mut self.rows[index];
        if section.topics.len() > 1 && button("Split by topic", true) {
            let others = section.topics.split_off(1).into_iter();
            let rows = others.map(|topic| Row { section: Section::of([topic]), ..Row::default() });
            self.rows.splice(index + 1..index + 1, rows);
        } else if (section.topics.is_empty() || places.is_empty()) && button("Remove", true) {
            self.rows.remove(index);
            self.open(Place::Part(Origin::Contents));
        }
    }
}
