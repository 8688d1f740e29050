//! Sizes of type, and the setting of lines and paragraphs.

mod breaks;
mod spans;

pub use spans::{Span, listed, mixed, width_of};

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::engine::{Align, Area, Face, Glyph, Ink, Point, Scene, Text, Weight, point};
use crate::print::fonts::{Fonts, ems};
use crate::print::{DocumentKind, LARGE_TEXT, MIN_LINE, MIN_TEXT, Style};
use crate::text::words;

/// No line holds more, so no more need be shaped to fill one.
const MOST_CHARACTERS: usize = 400;
const SOFT_HYPHEN: char = '\u{ad}';
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// The texts that had to be cut short, for the check before export.
#[derive(Debug, Default)]
pub struct Cuts(Mutex<BTreeSet<String>>);

impl Cuts {
    pub fn all(&self) -> BTreeSet<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn add(&self, text: &str) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(text.into());
    }
}

/// One size, weight and ink of type.
#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    fonts: &'a Fonts<'a>,
    cuts: &'a Cuts,
    pub size: f32,
    /// How far it may shrink to fit.
    least: f32,
    face: Face,
    weight: Weight,
    pub ink: Ink,
    is_struck: bool,
    /// The direction of its paragraph. With none, each line goes by its own first letter.
    is_rtl: Option<bool>,
}

/// The sizes of type in a document.
#[derive(Clone, Copy)]
pub struct TextStyles<'a> {
    /// Grades and running heads.
    pub small: TextStyle<'a>,
    pub body: TextStyle<'a>,
    /// Puzzle numbers.
    pub label: TextStyle<'a>,
    pub heading: TextStyle<'a>,
}

impl<'a> TextStyles<'a> {
    pub fn new(fonts: &'a Fonts<'a>, cuts: &'a Cuts, style: &Style) -> Self {
        const NARROW_PAPER: f32 = 480.0;
        let [small, body, label, heading] = if style.large_print {
            [LARGE_TEXT, LARGE_TEXT, 18.0, 22.0]
        } else if style.paper.width < NARROW_PAPER || style.kind == DocumentKind::Newspaper {
            [7.5, 9.0, 11.0, 17.0]
        } else {
            [8.5, 10.5, 12.5, 21.0]
        };
        let font = |size: f32| TextStyle {
            fonts,
            cuts,
            size: size * style.theme.scale(),
            least: style.min_text(),
            face: Face::Words,
            weight: Weight::Regular,
            ink: Ink::Strong,
            is_struck: false,
            is_rtl: None,
        };
        // Readers of large print need contrast, and a press prints small grey type as coarse dots.
        let is_black =
            style.large_print || matches!(style.kind, DocumentKind::Book | DocumentKind::Newspaper);
        let quiet = if is_black { Ink::Strong } else { Ink::Soft };
        Self {
            small: font(small).inked(quiet),
            body: font(body),
            label: font(label).bold(),
            heading: font(heading).bold(),
        }
    }
}

impl TextStyle<'_> {
    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ink: Ink::Strong, ..self }
    }

    pub fn struck(self, is_struck: bool) -> Self {
        Self { is_struck, ..self }
    }

    /// The same, but free to shrink so far.
    pub fn down_to(self, least: f32) -> Self {
        Self { least, ..self }
    }

    pub fn italic(self) -> Self {
        Self { face: Face::Italic, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// The distance from one baseline to the next. Display sizes are set closer.
    pub fn leading(self) -> f32 {
        self.size * if self.size > LARGE_TEXT { 1.25 } else { 1.4 }
    }

    pub fn width(self, text: &str) -> f32 {
        ems(&self.fonts.shape(&visible(text), self.face, self.weight)) * self.size
    }

    pub fn write(self, scene: &mut Scene, text: &str, at: Point, align: Align) {
        let Self { size, face, weight, ink, .. } = self;
        if text.is_empty() {
            return;
        }
        if self.is_struck {
            let width = self.width(text);
            let left = at.x - if align == Align::Right { width } else { 0.0 };
            scene.fill(Area::new(left, at.y - size * 0.3, width, MIN_LINE), ink);
        }
        let mut text = visible(text);
        if let Some(is_rtl) = self.is_rtl.filter(|&is_rtl| is_rtl != starts_rtl(&text)) {
            text.insert(0, if is_rtl { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK });
        }
        scene.text(Text { text, at, size, face, weight, align, ink, runs_down: false });
    }

    /// How many bytes of the text fit.
    fn fitting(self, text: &str, room: f32) -> usize {
        let text =
            &text[..text.char_indices().nth(MOST_CHARACTERS).map_or(text.len(), |(end, _)| end)];
        let mut left = room / self.size + 1e-4;
        let runs = self.fonts.shape(text, self.face, self.weight);
        let mut glyphs: Vec<&Glyph> = runs.iter().flat_map(|run| &run.glyphs).collect();
        glyphs.sort_by_key(|glyph| glyph.bytes.start);
        for glyph in glyphs {
            left -= glyph.advance;
            if left < 0.0 {
                return glyph.bytes.start;
            }
        }
        text.len()
    }

    /// The largest type, from this down to the least, in which the text takes at most so many lines.
    pub fn shrunk(mut self, text: &str, room: f32, most: usize) -> Self {
        while self.size > self.least && self.wrapped(text, room).len() > most {
            self.size = (self.size * 0.96).max(self.least);
        }
        self
    }

    /// Two lines of the least type are no higher than one of a caption, except in large print.
    fn lines_in_a_caption(self) -> usize {
        if self.least > MIN_TEXT { 1 } else { 2 }
    }

    /// Whether `write_within` can write the whole text.
    pub fn fits_within(self, text: &str, room: f32) -> bool {
        self.sized(self.least).wrapped(text, room).len() <= self.lines_in_a_caption()
    }

    /// Writes a line, in smaller type or as two if need be. Gives its width.
    pub fn write_within(
        self,
        scene: &mut Scene,
        text: &str,
        at: Point,
        align: Align,
        room: f32,
    ) -> f32 {
        let font = self.shrunk(text, room, 1);
        let mut width = 0.0_f32;
        for (above, line) in
            font.at_most(self.lines_in_a_caption(), text, room).iter().rev().enumerate()
        {
            font.write(scene, line, point(at.x, at.y - above as f32 * font.size * 1.1), align);
            width = width.max(font.width(line));
        }
        width
    }

    /// At most so many lines. If the text needs more, it is cut short and that is recorded.
    pub fn at_most(self, most: usize, text: &str, room: f32) -> Vec<String> {
        let mut lines = self.wrapped(text, room);
        if lines.len() > most {
            self.cuts.add(text);
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(self.before_ellipsis(&rest, room));
        }
        lines
    }

    /// As much of the text as fits, and an ellipsis.
    fn before_ellipsis(self, text: &str, room: f32) -> String {
        match text[..self.fitting(text, room - self.width("…"))].trim_end() {
            "" => String::new(),
            start => format!("{start}…"),
        }
    }

    /// Lines that fit. A word is broken only if it is longer than a line.
    pub fn wrapped(self, text: &str, room: f32) -> Vec<String> {
        breaks::lines(text, |start| start + self.fitting(&text[start..], room))
            .into_iter()
            .map(|line| text[line].into())
            .collect()
    }

    /// Lines of about equal length; at most `most` of them, in smaller type if need be.
    pub fn balanced(mut self, text: &str, width: f32, most: usize, align: Align) -> Scene {
        self = self.shrunk(text, width, most);
        let count = self.wrapped(text, width).len();
        let longest_word = text.split(' ').map(|word| self.width(word)).fold(0.0, f32::max);
        let narrower = (10..20).map(|twentieths| width * twentieths as f32 / 20.0);
        let balanced = narrower
            .filter(|&room| count > 1 && (room >= longest_word.min(width) || !text.contains(' ')))
            .find(|&room| self.wrapped(text, room).len() == count);
        let lines = self.at_most(most, text, balanced.unwrap_or(width));
        let mut block = Scene::new(Area::new(0.0, 0.0, width, lines.len() as f32 * self.leading()));
        let x = if align == Align::Left { 0.0 } else { width / 2.0 };
        for (row, line) in lines.iter().enumerate() {
            self.write(&mut block, line, point(x, self.size + row as f32 * self.leading()), align);
        }
        block
    }

    /// A paragraph beside a marker, one block for each line.
    pub fn item(self, marker: &str, text: &str, indent: f32, width: f32) -> Vec<Scene> {
        listed((self.bold(), marker), indent, &[(self, text.into())], indent, width)
    }

    /// A paragraph, one block for each line.
    pub fn paragraph(self, text: &str, width: f32) -> Vec<Scene> {
        self.item("", text, 0.0, width)
    }
}

fn starts_rtl(text: &str) -> bool {
    !text.is_ascii() && unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

/// The text with spaces for control characters, and without those that print nothing. A soft
/// hyphen shows only at the end of a line.
fn visible(text: &str) -> String {
    let is_invisible = |c: char| {
        matches!(c, SOFT_HYPHEN | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
            || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let shown = text.chars().filter(|&c| !is_invisible(c));
    let spaced = shown.map(|c| if c.is_control() { ' ' } else { c });
    spaced.chain(text.ends_with(SOFT_HYPHEN).then_some('-')).collect()
}

/// A setter's text as one line of printable characters, of a length that a page could hold.
pub fn clean(text: &str) -> String {
    let start = String::from_iter(visible(text).chars().take(MOST_CHARACTERS));
    words::joined(start.split_whitespace(), " ")
}

/// "Sudoku · Monday", without the parts that are empty.
pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    words::joined(parts.into_iter().filter(|part| !part.is_empty()), " · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_every_line_fits() {
        let style = Style::new(DocumentKind::Sheets);
        let fonts = Fonts::new(&style);
        let cuts = Cuts::default();
        let font = TextStyles::new(&fonts, &cuts, &style).body;
        let text = "Écoles: a rather long line, and Donaudampfschifffahrtsgesellschaft too";
        for room in (20..400).step_by(7).map(|room| room as f32) {
            let lines = font.wrapped(text, room);
            assert!(lines.iter().all(|line| font.width(line) <= room + 1.0));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(font.width(&font.at_most(1, text, room).concat()) <= room + 1.0);
        }
    }

    #[test]
    fn arabic_letters_join_and_run_from_right_to_left() {
        let style = Style::new(DocumentKind::Sheets);
        let fonts = Fonts::new(&style);
        let glyphs = |text| fonts.shape(text, Face::Words, Weight::Regular).remove(0).glyphs;
        let word = glyphs("ببب");
        assert_eq!(Vec::from_iter(word.iter().map(|glyph| glyph.bytes.start)), [4, 2, 0]);
        assert!(word.iter().all(|glyph| glyph.id != glyphs("ب")[0].id));
    }

    #[test]
    fn control_characters_never_reach_a_page() {
        assert_eq!(clean(" a\u{0}\r\n\tb\u{202e}c "), "a bc");
    }
}
