//! The versions of a draft: keep, name, compare and go back to them.

use egui::{TextEdit, Ui};

use super::Page;
use crate::engine::{Budget, Puzzle};
use crate::files::{Notes, Version};
use crate::solver::Judgement;
use crate::studio::job::Query;
use crate::studio::model::{Action, Command, Tone, UndoGroup};
use crate::studio::panels::board::{Overlay, Transition};
use crate::studio::widgets::{Icon, Switch, hint, icon_button, section};
use crate::text::labels;
use crate::text::words::{capitalised, count};

#[derive(Default)]
pub struct Versions {
    judgements: Query<Vec<Puzzle>, (), Judgement>,
    /// The version that is shown against the board.
    compared: Option<Puzzle>,
    /// One visit to a name is one step to undo.
    renaming: Option<UndoGroup>,
}

impl Versions {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page, notes: &Notes) {
        section(ui, "Versions");
        page.controls.button(ui, Action::KeepVersion);
        if notes.versions.is_empty() {
            hint(
                ui,
                "Keep the board as it is now, to compare with or go back to. It is saved in the bank.",
            );
        }
        let boards = Vec::from_iter(notes.versions.iter().map(|it| it.puzzle.clone()));
        self.judgements.ask(ui.ctx(), &boards, |boards, worker| {
            for it in boards {
                worker.send(it.judge(&worker.budget(Budget::BRIEF)));
            }
        });
        self.compared.take_if(|it| it == page.puzzle || !boards.contains(it));
        for index in (0..boards.len()).rev() {
            ui.push_id(index, |ui| self.version(ui, page, notes, index));
        }
        // A version of another size or genre can only have come from a file.
        if let Some(version) = self.compared.clone() {
            let is_alike = (version.kind, version.size()) == (page.puzzle.kind, page.puzzle.size());
            let transition =
                Transition { from: page.puzzle.clone(), progress: 1.0, tone: Some(Tone::Plain) };
            let (transition, preview) =
                (Some(transition).filter(|_| is_alike), Some(version).filter(|_| is_alike));
            *page.overlay = Overlay { preview, transition, ..Overlay::default() };
        }
    }

    fn version(&mut self, ui: &mut Ui, page: &mut Page, notes: &Notes, index: usize) {
        let Version { name, puzzle } = &notes.versions[index];
        let mut change = |group, edit: &dyn Fn(&mut Vec<Version>)| {
            let mut notes = notes.clone();
            edit(&mut notes.versions);
            page.controls.queue.push(Command::set_notes(notes, group));
        };
        ui.horizontal(|ui| {
            let mut typed = name.clone();
            let field =
                ui.add(TextEdit::singleline(&mut typed).desired_width(ui.available_width() - 44.0));
            let field = field.accessible_name(format!("Name of version {}", index + 1));
            self.renaming.take_if(|_| field.gained_focus());
            if field.changed() {
                change(*self.renaming.get_or_insert_with(UndoGroup::fresh), &|all| {
                    all[index].name.clone_from(&typed)
                });
            }
            if icon_button(ui, Icon::X, &format!("Forget {name}"), true) {
                change(UndoGroup::fresh(), &|all| {
                    all.remove(index);
                });
            }
        });
        let verdict = self.judgements.parts().get(index).map_or("checking…".into(), |judged| {
            let grade = judged.grade.map(|grade| format!(", {grade}")).unwrap_or_default();
            format!("{}{grade}", labels::outcome(judged.verdict.outcome()))
        });
        let (then, now) = (puzzle.clues(), page.puzzle.clues());
        let [lost, gained] = [(&then, &now), (&now, &then)]
            .map(|(a, b)| a.iter().filter(|it| !b.contains(it)).count());
        let since = if puzzle == page.puzzle {
            "This is the board now".into()
        } else {
            format!("Since then: {}, {lost} gone", count(gained, "new clue"))
        };
        hint(ui, format!("{}. {since}.", capitalised(&verdict)));
        ui.add_enabled_ui(puzzle != page.puzzle, |ui| {
            ui.horizontal(|ui| {
                let is_on = self.compared.as_ref() == Some(puzzle);
                let compare = ui.add(Switch { name: "Compare".into(), is_on });
                let compare = compare.on_hover_text("Show it, with what differs in blue");
                if compare.accessible_name(format!("Compare with {name}")).clicked() {
                    self.compared = (!is_on).then(|| puzzle.clone());
                }
                if ui
                    .button("Go back to it")
                    .accessible_name(format!("Go back to {name}"))
                    .clicked()
                {
                    page.controls
                        .queue
                        .push(Command::set_puzzle(format!("Go back to {name}"), puzzle.clone()));
                }
            });
        });
        ui.add_space(4.0);
    }
}
