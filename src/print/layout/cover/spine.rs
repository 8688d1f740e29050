//! The spine of a cover: the whole title from the top, and the author at the foot.

use super::Cover;
use crate::engine::{Align, Area, DIGIT_HEIGHT, Item, Scene, point};
use crate::print::layout::Typesetter;
use crate::print::layout::text::TextStyle;
use crate::print::{MIN_TEXT, Severity};

/// Printers allow no words on the spine of a book with fewer pages.
const THINNEST_LETTERED: usize = 80;
const LARGEST_TYPE: f32 = 20.0;
/// The room that a line takes, in ems.
const LINE: f32 = 1.15;

impl<'a> Typesetter<'a> {
    pub(super) fn spine(&self, cover: &mut Cover, area: Area, pages: usize) {
        let across = area.width() - 2.0 * self.style.printer.fold_drift();
        let is_allowed = pages >= THINNEST_LETTERED || self.style.spine.is_some();
        if !is_allowed || across < LINE * MIN_TEXT {
            let blank = "The spine is too thin for words, and is left blank.";
            cover.issues.push(Severity::Warns.issue(blank));
            return;
        }
        let (margin, title, name) = (area.height() * 0.07, self.full_title(), &self.style.author);
        let room = area.height() - 2.0 * margin;
        let font_for = |text: &str| self.spine_font(text, 1, across, room);
        // The author is on the front too, so the spine goes without rather than have tiny type.
        let both = format!("{title}\u{2003}\u{2003}{name}");
        let (shared, alone) = (font_for(&both), font_for(&title));
        let has_author = shared.width(&both) <= room && shared.size >= 0.6 * alone.size;
        let (font, lines) = if has_author {
            (shared, 1)
        } else {
            self.largest_whole_title(&title, across, room).unwrap_or((alone, 1))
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

    /// The largest type for so many lines, on a spine that has this room `across` and `along` it.
    fn spine_font(&self, text: &str, lines: usize, across: f32, along: f32) -> TextStyle<'a> {
        let largest = (across / (LINE * lines as f32)).min(LARGEST_TYPE);
        self.styles.heading.down_to(MIN_TEXT).sized(largest).shrunk(text, along, lines)
    }

    /// The largest type that holds the whole title, and the fewest lines that allow it.
    fn largest_whole_title(
        &self,
        title: &str,
        across: f32,
        along: f32,
    ) -> Option<(TextStyle<'a>, usize)> {
        let most_lines = ((across / (LINE * MIN_TEXT)) as usize).min(3);
        let mut best: Option<(TextStyle, usize)> = None;
        for lines in 1..=most_lines {
            let font = self.spine_font(title, lines, across, along);
            let is_whole = font.wrapped(title, along).len() <= lines;
            if is_whole && best.is_none_or(|(largest, _)| font.size > largest.size) {
                best = Some((font, lines));
            }
        }
        best
    }
}
