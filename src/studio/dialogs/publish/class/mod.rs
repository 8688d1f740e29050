//! A class: its pupils, the group that each is in, and each group's level.

mod level;
mod register;

use egui::{Button, ComboBox, Context, Label, ScrollArea, Sides, Ui};

use self::level::Level;
use self::register::{MOST_GROUPS, Register};
use crate::files::formats::class_list;
use crate::files::{Bank, Pupil, group_name, is_same_group};
use crate::recipe::{self, Class, Group, Line};
use crate::studio::widgets::{complain, hint, line, lines, number, section};
use crate::text::words;

/// For a class whose names are not given.
const USUAL_SHEETS: usize = 30;

#[derive(Clone)]
struct GroupForm {
    /// Never empty, and unlike the others.
    name: String,
    /// As it is being typed.
    typed_name: String,
    level: Level,
    /// While no pupils are named.
    sheets: usize,
}

impl GroupForm {
    fn new(name: &str, level: Level, sheets: usize) -> Self {
        Self { name: name.into(), typed_name: name.into(), level, sheets }
    }
}

/// The pupils themselves are in the style, which a bank saves.
pub struct ClassEditor {
    /// One at least.
    groups: Vec<GroupForm>,
    typed_names: String,
    /// Those that the typed names stand for.
    listed: Vec<Pupil>,
    /// What is wrong with the typed names.
    pub fault: Option<String>,
    register: Register,
}

impl ClassEditor {
    /// With the groups of this bank's class, if it has one.
    pub fn of(bank: &Bank) -> Self {
        let mut saved = if bank.publication.class.is_empty() {
            Vec::new()
        } else {
            Group::parse_kept(&recipe::for_next_volume(bank)).unwrap_or_default()
        };
        let mut editor = Self {
            groups: Vec::new(),
            typed_names: String::new(),
            listed: Vec::new(),
            fault: None,
            register: Register::default(),
        };
        // The group for all the others comes last, where `seat` puts them.
        saved.sort_by_key(|group| group.name.is_empty());
        for Group { name, lines } in &saved {
            let name = if name.is_empty() { editor.free_name() } else { name.clone() };
            editor.groups.push(GroupForm::new(&name, Level::of(lines), lines[0].count));
        }
        if saved.is_empty() {
            editor.groups.push(GroupForm::new(&editor.free_name(), Level::default(), USUAL_SHEETS));
        }
        editor
    }

    fn group_named(&self, name: &str) -> Option<usize> {
        self.groups.iter().position(|group| is_same_group(&group.name, name))
    }

    fn free_name(&self) -> String {
        let mut letters = ('A'..).map(String::from);
        letters.find(|letter| self.group_named(letter).is_none()).expect("there are few groups")
    }

    /// What the groups' levels come to, for these pupils.
    pub fn class(&self, pupils: &[Pupil], per_sheet: usize) -> Result<Class, String> {
        let mut groups = Vec::new();
        for GroupForm { name, level, sheets, .. } in &self.groups {
            let lines = level.lines().map_err(|why| format!("Group {name}: {why}"))?;
            let count = if pupils.is_empty() { *sheets } else { 1 };
            groups.push(Group {
                name: name.clone(),
                lines: lines.into_iter().map(|it| Line { count, ..it }).collect(),
            });
        }
        Class::new(groups, pupils, per_sheet)
    }

    /// Call this on every frame, after the dialog. It takes up a register, or pupils that a bank
    /// has brought.
    pub fn follow(&mut self, ctx: &Context, pupils: &mut Vec<Pupil>) {
        if let Some(taken) = self.register.show(ctx) {
            self.add_groups_of(&taken);
            *pupils = self.regrouped(taken, pupils);
        }
        if *pupils != self.listed {
            (self.typed_names, self.fault) = (class_list::write(pupils), None);
            self.listed.clone_from(pupils);
        }
    }

    /// For new puzzles, every pupil must be in one of the groups.
    pub fn seat(&self, pupils: &mut [Pupil]) {
        for pupil in pupils.iter_mut().filter(|it| self.group_named(&it.group).is_none()) {
            pupil.group.clone_from(&self.groups[self.groups.len() - 1].name);
        }
    }

    /// A register's groups take the place of ours, but each keeps the level that it had.
    fn add_groups_of(&mut self, pupils: &[Pupil]) {
        let mut groups: Vec<GroupForm> = Vec::new();
        for Pupil { group, .. } in pupils.iter().filter(|it| !it.group.is_empty()) {
            if groups.iter().all(|known| !is_same_group(&known.name, group)) {
                let old = &self.groups[self.group_named(group).unwrap_or(0)];
                groups.push(GroupForm::new(group, old.level.clone(), old.sheets));
            }
        }
        groups.sort_by_key(|group| group.name.to_lowercase());
        if !groups.is_empty() {
            self.groups = groups;
        }
    }

    /// The new list, in which a pupil with no group stays in the one that they had. A name that is
    /// new takes the group of one that has gone, as it may only have been mended.
    fn regrouped(&self, mut new: Vec<Pupil>, old: &[Pupil]) -> Vec<Pupil> {
        let mut gone = Vec::from_iter(old);
        for pupil in new.iter_mut().filter(|it| it.group.is_empty()) {
            if let Some(place) = gone.iter().position(|it| it.name == pupil.name) {
                pupil.group.clone_from(&gone.remove(place).group);
            }
        }
        let mut spare_groups = gone.into_iter().map(|it| &it.group);
        for pupil in new.iter_mut().filter(|it| it.group.is_empty()) {
            pupil.group.clone_from(spare_groups.next().unwrap_or(&self.groups[0].name));
        }
        new
    }

    pub fn pupils_ui(&mut self, ui: &mut Ui, pupils: &mut Vec<Pupil>) {
        section(ui, "Pupils");
        let before = self.typed_names.clone();
        let names = ScrollArea::vertical().id_salt("names").max_height(130.0);
        let example = "Type or paste one on each line. Without names, the sheets are numbered.";
        if names
            .show(ui, |ui| lines(ui, "Names", &mut self.typed_names, example, 4).changed())
            .inner
        {
            self.read_names(before, pupils);
        }
        ui.scope(|ui| {
            if let Some(fault) = &self.fault {
                complain(ui, fault);
            }
        });
        self.register.button(ui);
        if pupils.is_empty() {
            return;
        }
        section(ui, &format!("{} in their groups", words::count(pupils.len(), "pupil")));
        self.add_button(ui);
        for (place, pupil) in pupils.iter_mut().enumerate() {
            ui.push_id(place, |ui| self.pupil_row(ui, pupil));
        }
        self.listed.clone_from(pupils);
    }

    /// Columns that are pasted from a spreadsheet go to the chooser, and not into the box.
    fn read_names(&mut self, before: String, pupils: &mut Vec<Pupil>) {
        let is_pasted =
            self.typed_names.len() > before.len() + 8 && self.typed_names.trim().contains('\n');
        if is_pasted && self.register.offer(&self.typed_names) {
            self.typed_names = before;
            return;
        }
        match class_list::read(&self.typed_names) {
            Ok(read) => (*pupils, self.fault) = (self.regrouped(read, pupils), None),
            Err(why) => self.fault = Some(why.to_string()),
        }
        self.listed.clone_from(pupils);
    }

    /// A button for each group or, where those would leave the name no room, a list.
    fn pupil_row(&self, ui: &mut Ui, pupil: &mut Pupil) {
        const MOST_LETTERS: usize = 26;
        let letters: usize = self.groups.iter().map(|it| it.name.chars().count() + 2).sum();
        let group_button = |ui: &mut Ui, pupil: &mut Pupil, name: &String| {
            let button = Button::selectable(is_same_group(name, &pupil.group), name)
                .frame_when_inactive(true);
            if ui.add(button).accessible_name(format!("{} in {name}", pupil.name)).clicked() {
                pupil.group.clone_from(name);
            }
        };
        let name = Label::new(&pupil.name).truncate();
        Sides::new().shrink_left().show(
            ui,
            |ui| ui.add(name),
            |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                if letters <= MOST_LETTERS {
                    // They are laid out from the right.
                    for group in self.groups.iter().rev() {
                        group_button(ui, pupil, &group.name);
                    }
                } else {
                    let list =
                        ComboBox::from_id_salt("group").selected_text(&pupil.group).truncate();
                    list.show_ui(ui, |ui| {
                        for group in &self.groups {
                            group_button(ui, pupil, &group.name);
                        }
                    });
                }
            },
        );
    }

    fn add_button(&mut self, ui: &mut Ui) {
        let add = ui.add_enabled(self.groups.len() < MOST_GROUPS, Button::new("Add a group"));
        if add.on_hover_text("Each group has a level of its own").clicked() {
            let last = &self.groups[self.groups.len() - 1];
            self.groups.push(GroupForm::new(&self.free_name(), last.level.clone(), last.sheets));
        }
    }

    pub fn levels_ui(&mut self, ui: &mut Ui, pupils: &mut [Pupil], per_sheet: usize) {
        let mut removed = None;
        for index in 0..self.groups.len() {
            if ui.push_id(index, |ui| self.group_ui(ui, index, pupils)).inner {
                removed = Some(index);
            }
        }
        if let Some(index) = removed {
            self.groups.remove(index);
        }
        self.add_button(ui);
        match self.class(pupils, per_sheet) {
            Ok(class) => {
                let sheets = class.lines().iter().map(|line| line.count).sum::<usize>() / per_sheet;
                hint(ui, format!("{} in all.", words::count(sheets, "sheet")));
            }
            Err(fault) => complain(ui, &fault),
        }
    }

    /// True when the group is to go.
    fn group_ui(&mut self, ui: &mut Ui, index: usize, pupils: &mut [Pupil]) -> bool {
        let (name, is_alone) = (self.groups[index].name.clone(), self.groups.len() == 1);
        let members = pupils.iter().filter(|it| is_same_group(&it.group, &name)).count();
        let size = if pupils.is_empty() {
            String::new()
        } else {
            format!(": {}", words::count(members, "pupil"))
        };
        section(
            ui,
            &if is_alone {
                format!("The whole class{size}")
            } else {
                format!("Group {name}{size}")
            },
        );
        if !is_alone && line(ui, "Its name", &mut self.groups[index].typed_name, "").changed() {
            self.rename(index, pupils);
        }
        let group = &mut self.groups[index];
        group.level.ui(ui);
        if pupils.is_empty() {
            number(ui, "Sheets", &mut group.sheets, 1..=1000);
        }
        !is_alone
            && ui.small_button("Remove").accessible_name(format!("Remove group {name}")).clicked()
    }

    /// A name that is empty, or another group's, waits for more to be typed.
    fn rename(&mut self, index: usize, pupils: &mut [Pupil]) {
        let new = group_name(&self.groups[index].typed_name);
        if new.is_empty() || self.group_named(&new).is_some_and(|other| other != index) {
            return;
        }
        let old = std::mem::replace(&mut self.groups[index].name, new.clone());
        for pupil in pupils.iter_mut().filter(|it| is_same_group(&it.group, &old)) {
            pupil.group.clone_from(&new);
        }
    }
}
