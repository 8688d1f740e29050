//! The spine of a cover: the whole title from the top, and the author at the foot.

use super::Cover;
use crate::engine::{Align, Area, DIGIT_HEIGHT, Item, Scene, point};
use crate::print::layout::Typesetter;
use crate::print::{MIN_TEXT, Severity};

const THINNEST_LETTERED: usize = 80;
const LARGEST_TYPE: f32 = 20.0;
/// The room that a line takes, in ems.
const LINE: f32 = 1.15;

impl Typesetter<'_> {
    pub(super) fn spine(&self, cover: &mut Cover, area: Area, pages: usize) {
        let across = area.width() - 2.0 * self.style.printer.fold_drift();
        let is_allowed = pages >= THINNEST_LETTERED || self.style.spine.is_some();
        if !is_allowed || across < LINE * MIN_TEXT {
            return cover.issues.push(
                Severity::Warns.issue("The spine is too thin for words, and is left blank."),
            );
        }
        let (margin, title, name) = (area.height() * 0.07, self.full_title(), &self.style.author);
        let room = area.height() - 2.0 * margin;
        let font_for = |text: &str, lines: usize| {
            let largest = (across / (LINE * lines as f32)).min(LARGEST_TYPE);
            self.styles.heading.down_to(MIN_TEXT).sized(largest).shrunk(text, room, lines)
        };
        // The author is on the front too, so the spine goes without rather than have tiny type.
        let both = format!("{title}\u{2003}\u{2003}{name}");
        let (shared, alone) = (font_for(&both, 1), font_for(&title, 1));
        let has_author = shared.width(&both) <= room && shared.size >= 0.6 * alone.size;
        let most_lines = if has_author { 1 } else { (across / (LINE * MIN_TEXT)) as usize };
        let fitting = (1..=most_lines.min(3)).map(|lines| (font_for(&title, lines), lines));
        let fitting = fitting.filter(|(font, lines)| font.wrapped(&title, room).len() <= *lines);
        let (font, lines) =
            match fitting.max_by(|a, b| a.0.size.total_cmp(&b.0.size).then(b.1.cmp(&a.1))) {
                _ if has_author => (shared, 1),
                best => best.unwrap_or((alone, 1)),
            };

        let mut words = Scene::default();
        let lines = font.at_most(lines, &title, room);
        let middle = area.centre().x - font.size * DIGIT_HEIGHT * 0.38;
        for (index, line) in lines.iter().enumerate() {
            let x = middle + font.size * LINE * ((lines.len() as f32 - 1.0) / 2.0 - index as f32);
            font.write(&mut words, line, point(x, area.min.y + margin), Align::Left);
        }
        if has_author {
            self.styles.body.sized(font.size).write(
                &mut words,
                name,
                point(middle, area.max.y - margin),
                Align::Right,
            );
        }
        for item in &mut words.items {
            if let Item::Text(text) = item {
                text.runs_down = true;
            }
        }
        cover.scene.place(self.on_ground(words), point(0.0, 0.0), 1.0);
    }
}
