//! One entry of the list.

use egui::{Align2, Label, Rect, RichText, Ui, Vec2};

use super::survey::Assessment;
use crate::engine::{Look, Outcome, Weight};
use crate::files::Entry;
use crate::studio::paint::{self, Inks};
use crate::studio::panels::Tone;
use crate::studio::theme::{Colours, HEADING, font};
use crate::studio::widgets::bold;
use crate::text::words::sides;

pub const HEIGHT: f32 = 62.0;
const THUMBNAIL: f32 = 52.0;

pub fn show(ui: &mut Ui, row: usize, entry: &Entry, found: Option<Assessment>) {
    let (_, picture) = ui.allocate_space(Vec2::splat(THUMBNAIL));
    thumbnail(ui, picture, entry);
    let (name, detail, (tone, verdict)) = match entry {
        Entry::Puzzle(puzzle, notes) => {
            let (genre, size) = (puzzle.genre().name, sides(puzzle.size()));
            match &notes.title {
                Some(title) => {
                    (title.replace(char::is_control, " "), format!("{size} {genre}"), state(found))
                }
                None => (size, genre.into(), state(found)),
            }
        }
        Entry::Unparsed(kept) => {
            ("Not read".into(), kept.reason.clone(), (Tone::Warning, "kept as it is"))
        }
    };
    let colours = Colours::of(ui);
    let lines = [
        bold(format!("{}. {name}", row + 1)).color(colours.text),
        RichText::new(detail).small().color(colours.weak),
        RichText::new(format!("{} {verdict}", tone.sign())).small().color(tone.colour(ui)),
    ];
    ui.vertical(|ui| {
        ui.add_space(4.0);
        lines.into_iter().for_each(|line| _ = ui.add(Label::new(line).truncate()));
    });
}

fn thumbnail(ui: &Ui, rect: Rect, entry: &Entry) {
    let inks = Inks::themed(ui);
    let Some(puzzle) = entry.puzzle() else {
        ui.painter().rect_filled(rect, 4, inks.shade);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            "?",
            font(HEADING, Weight::Bold),
            inks.soft,
        );
        return;
    };
    // Where cages make the pattern, their clues would only smudge it.
    let look = Look { clues: !puzzle.kind.has_cages(), ..Look::default() };
    paint::scene(ui.painter(), &puzzle.draw(&look), rect, &inks);
}

fn state(found: Option<Assessment>) -> (Tone, &'static str) {
    let Some(Assessment { outcome, grade, is_finished }) = found else {
        return (Tone::Plain, "checking…");
    };
    match outcome {
        Outcome::None => (Tone::Bad, "no answer"),
        _ if !is_finished => (Tone::Plain, "unfinished"),
        Outcome::Unique => (Tone::Good, grade.map_or("unique", |grade| grade.key())),
        Outcome::Several => (Tone::Warning, "several answers"),
        Outcome::Undecided => (Tone::Warning, "undecided"),
    }
}
