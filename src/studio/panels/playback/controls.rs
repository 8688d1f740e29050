//! The playback's controls, below the board.

use egui::{Align, Key, Layout, Ui, vec2};

use super::{Playback, Playing, timeline};
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Command, Queue, Speed};
use crate::studio::widgets::{Icon, centred, drop_down, icon_button, is_covered};

impl Playback {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
        ui.horizontal(|ui| {
            self.transport(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.ways_out(ui, controls.queue);
                speed_menu(ui, controls);
            });
        });
        if let Some(at) = timeline::show(ui, &self.recording, self.at) {
            self.go_to(at);
        }
    }

    fn transport(&mut self, ui: &mut Ui) {
        let (at, last) = (self.at, self.recording.last());
        if self.playing == Playing::ToTheEnd {
            if icon_button(ui, Icon::Pause, "Pause", true) {
                self.go_to(at);
            }
        } else if icon_button(ui, Icon::Play, "Play", true) {
            self.play_from(
                ui.ctx(),
                if self.frame().is_some() { at } else { 0 },
                Playing::ToTheEnd,
            );
        }
        if icon_button(ui, Icon::ChevronLeft, "Previous step", at > 0) {
            self.go_to(at - 1);
        }
        if icon_button(ui, Icon::ChevronRight, "Next step", at < last) {
            self.play_from(ui.ctx(), at + 1, Playing::OneStep);
        }
        if !self.shows_log && ui.button("Log").on_hover_text("What each step did").clicked() {
            self.shows_log = true;
        }
    }

    fn ways_out(&mut self, ui: &mut Ui, queue: &mut Queue) {
        let name = if self.is_delivered() { "Close the timeline" } else { "Stop and discard" };
        let is_free = !is_covered(ui.ctx()) && !ui.ctx().any_popup_open();
        let escapes = is_free && ui.input(|input| input.key_pressed(Key::Escape));
        if icon_button(ui, Icon::X, name, true) || escapes {
            queue.push(Command::ClosePlayback);
        }
        // One width for both, so that nothing shifts under the pointer.
        let button = |name: &'static str| centred(name, vec2(126.0, 26.0));
        if matches!(self.playing, Playing::ToTheEnd | Playing::Skipping) {
            if ui.add(button("Skip to the end")).on_hover_text("Take the result at once").clicked()
            {
                self.playing = Playing::Skipping;
                ui.ctx().request_repaint();
            }
            return;
        }
        if self.is_delivered() && self.frame().is_none() {
            ui.add_sized(vec2(126.0, 26.0), egui::Label::new("The result is kept"));
            return;
        }
        let keep = ui.add_enabled(self.frame().is_some(), button("Keep this board"));
        if keep.on_hover_text("Stop here, with the board as shown").clicked() {
            self.keep(self.slide().board.clone(), queue);
            queue.push(Command::ClosePlayback);
        }
    }
}

fn speed_menu(ui: &mut Ui, controls: &mut Controls) {
    let speed = controls.now.view.speed;
    let menu = drop_down(ui, speed.name(), false, |ui| {
        for choice in Speed::ALL {
            if ui.selectable_label(choice == speed, choice.name()).clicked() {
                controls.queue.push(Command::SetSpeed(choice));
                ui.close();
            }
        }
        ui.separator();
        controls.item(ui, Action::Motion);
    });
    menu.accessible_name("Speed").on_hover_text("How fast the steps are played");
}
