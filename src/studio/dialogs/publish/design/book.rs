//! The controls for the cover and for each part of a book, but its sections.

use egui::Ui;

use super::Design;
use crate::print::options::{self, PageOption};
use crate::print::{Attachment, Colour, Origin};
use crate::studio::widgets::{field, hint};

impl Design {
    pub fn part_ui(&mut self, ui: &mut Ui, part: Origin) {
        use options::*;
        match part {
            Origin::TitlePage => {
                self.controls(ui, [&TITLE, &SUBTITLE, &VOLUME, &AUTHOR, &PUBLISHER])
            }
            Origin::Imprint => self.controls(ui, [&YEAR, &AUTHOR, &PUBLISHER, &ISBN, &COPYRIGHT]),
            Origin::Contents if self.style.sections.is_empty() => self.control(ui, &CHAPTERS),
            Origin::Contents | Origin::Section(_) => {}
            Origin::FrontMatter => self.markdown(ui, &FRONT_MATTER, Attachment::FrontMatter),
            Origin::BackMatter => self.markdown(ui, &BACK_MATTER, Attachment::BackMatter),
            Origin::Rules => {
                self.control(ui, &RULES);
                hint(
                    ui,
                    "With all the rules, each genre gets a page of them and a worked example.",
                );
            }
            Origin::Techniques => {
                self.control(ui, &TECHNIQUES);
                hint(ui, "Each step that the puzzles need is explained, and shown on a board.");
            }
            Origin::Hints => {
                let mut has_hints = self.style.hints > 0;
                if ui.checkbox(&mut has_hints, "Print hints").changed() {
                    self.style.hints = has_hints.into();
                }
                if has_hints {
                    self.control(ui, &HINTS);
                }
                hint(ui, "A hint gives the next digit from the point where its puzzle is hardest.");
            }
            Origin::Answers => self.control(ui, &ANSWERS),
        }
    }

    fn markdown(&mut self, ui: &mut Ui, option: &'static PageOption, file: Attachment) {
        self.control(ui, option);
        ui.horizontal(|ui| {
            self.attachments.picture_button(ui, option);
            self.attachments.button(ui, &mut self.style, file);
        });
        hint(
            ui,
            "Markdown: # opens a page, ## is a heading, *italic*, **bold**, and - a list. Tables and footnotes work too.",
        );
    }

    pub fn cover_ui(&mut self, ui: &mut Ui) {
        use options::*;
        self.control(ui, &COVER);
        if !self.style.has_cover {
            return;
        }
        self.controls(ui, [&TITLE, &BLURB, &COVER_COLOUR]);
        field(ui, "", |ui, _| {
            let Colour(mut colour) = self.style.colour();
            if ui.color_edit_button_srgb(&mut colour).accessible_name("Pick a colour").changed() {
                self.style.cover_colour = Some(Colour(colour));
                self.typed.remove(COVER_COLOUR.key);
            }
        });
        self.attachments.button(ui, &mut self.style, Attachment::CoverPicture);
        // The scope keeps the ids of the controls below the same.
        ui.scope(|ui| {
            if self.style.cover_picture.is_some() {
                self.control(ui, &COVER_ART);
            }
        });
        self.controls(ui, [&PRINTER, &STOCK, &SPINE, &ISBN, &BARCODE]);
    }
}
