//! One entry of the list.

use egui::{Label, RichText, Ui, Vec2};

use super::column::{Column, Listed, genre_name};
use super::thumbnail;
use crate::files::Entry;
use crate::studio::model::Tone;
use crate::studio::theme::Colours;
use crate::studio::widgets::bold;
use crate::text::words::sides;

pub const HEIGHT: f32 = 62.0;
const THUMBNAIL: f32 = 54.0;

pub fn show(ui: &mut Ui, listed: Listed) {
    ui.add_space(2.0);
    let (_, picture) = ui.allocate_space(Vec2::splat(THUMBNAIL));
    thumbnail::paint(ui, picture, listed.entry);
    let (name, detail) = match (&**listed.entry, Column::Title.text(listed)) {
        (Entry::Puzzle(it, _), Some(title)) => {
            (title, format!("{} {}", sides(it.size()), genre_name(it)))
        }
        (Entry::Puzzle(it, _), None) => (sides(it.size()), genre_name(it)),
        (Entry::Unparsed(kept), title) => (title.unwrap_or_default(), kept.reason.clone()),
    };
    let colours = Colours::of(ui);
    ui.vertical(|ui| {
        ui.add_space(5.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(
            Label::new(bold(format!("{}. {name}", listed.row + 1)).color(colours.text)).truncate(),
        );
        ui.add(Label::new(RichText::new(detail).small().color(colours.weak)).truncate());
        let (tone, mut words) = state(listed);
        if let Some(own) = Column::OwnGrade.text(listed) {
            words += &format!(" · yours {own}");
        }
        tone.line(ui, &words);
    });
}

/// The grade or the verdict, unless there is something more pressing to say.
pub fn state(Listed { entry, found, duplicate_of, .. }: Listed) -> (Tone, String) {
    match (found, duplicate_of) {
        _ if entry.puzzle().is_none() => (Tone::Warning, "kept as it is".into()),
        (_, Some(first)) => (Tone::Warning, format!("duplicate of {}", first + 1)),
        (Some(found), _) => (found.standing.tone(), found.words().into()),
        (None, _) => (Tone::Plain, "checking…".into()),
    }
}
