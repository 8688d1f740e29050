//! Sizes of type, and the setting of lines and paragraphs.

use crate::engine::{Align, Area, Glyph, Ink, Point, Scene, Text, Weight, point};
use crate::print::fonts::{Fonts, ems};
use crate::print::{LARGE_TEXT, Style};

/// One size, weight and ink of type.
#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    fonts: &'a Fonts<'a>,
    pub size: f32,
    weight: Weight,
    ink: Ink,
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
    pub fn new(fonts: &'a Fonts<'a>, style: &Style) -> Self {
        const NARROW_PAPER: f32 = 480.0;
        let [small, body, label, heading] = match style.large_print {
            true => [LARGE_TEXT, LARGE_TEXT, 18.0, 22.0],
            false if style.paper.width < NARROW_PAPER => [7.5, 9.0, 11.0, 17.0],
            false => [8.5, 10.5, 12.5, 21.0],
        };
        let font = |size| TextStyle { fonts, size, weight: Weight::Regular, ink: Ink::Strong };
        // Readers of large print need contrast as well as size.
        let quiet = if style.large_print { Ink::Strong } else { Ink::Soft };
        Self {
            small: TextStyle { ink: quiet, ..font(small) },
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

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// From one baseline to the next. Display sizes are set closer.
    pub fn leading(self) -> f32 {
        self.size * if self.size > LARGE_TEXT { 1.25 } else { 1.45 }
    }

    pub fn width(self, text: &str) -> f32 {
        ems(&self.fonts.shape(text, self.weight)) * self.size
    }

    pub fn write(self, scene: &mut Scene, text: &str, at: Point, align: Align) {
        let Self { size, weight, ink, .. } = self;
        if !text.is_empty() {
            scene.text(Text { text: text.into(), at, size, weight, align, ink });
        }
    }

    /// How many bytes of the text fit.
    fn fitting(self, text: &str, room: f32) -> usize {
        let mut left = room / self.size + 1e-4;
        let runs = self.fonts.shape(text, self.weight);
        let mut glyphs: Vec<&Glyph> = runs.iter().flat_map(|run| &run.glyphs).collect();
        glyphs.sort_by_key(|glyph| glyph.bytes.start);
        let over = glyphs.into_iter().find(|glyph| {
            left -= glyph.advance;
            left < 0.0
        });
        over.map_or(text.len(), |glyph| glyph.bytes.start)
    }

    /// The text, or as much as fits before an ellipsis.
    pub fn shortened(self, text: &str, room: f32) -> String {
        if self.fitting(text, room) == text.len() {
            return text.into();
        }
        match text[..self.fitting(text, room - self.width("…"))].trim_end() {
            "" => String::new(),
            start => format!("{start}…"),
        }
    }

    /// Lines that fit. A word is broken only if it is longer than a line.
    pub fn wrapped(self, mut text: &str, room: f32) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(first) = text.chars().next() {
            let most = self.fitting(text, room).max(first.len_utf8());
            let end = if most == text.len() { most } else { last_break(text, most) };
            lines.push(text[..end].trim_end().into());
            text = text[end..].trim_start();
        }
        lines
    }

    /// Centred lines of about equal length; at most `most` of them.
    pub fn centred(self, text: &str, width: f32, most: usize) -> Scene {
        let count = self.wrapped(text, width).len();
        let longest_word = text.split(' ').map(|word| self.width(word)).fold(0.0, f32::max);
        let narrower = (10..20).map(|twentieths| width * twentieths as f32 / 20.0);
        let balanced = narrower
            .filter(|&room| room >= longest_word.min(width) || !text.contains(' '))
            .find(|&room| self.wrapped(text, room).len() == count);
        let mut lines = self.wrapped(text, balanced.unwrap_or(width));
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(self.shortened(&rest, width));
        }
        self.block(&lines, width, width / 2.0, Align::Centre)
    }

    /// A paragraph beside a marker, one block for each line.
    pub fn item(self, marker: &str, text: &str, indent: f32, width: f32) -> Vec<Scene> {
        let lines = self.wrapped(text, width - indent);
        let block = |line| self.block(std::slice::from_ref(line), width, indent, Align::Left);
        let mut blocks: Vec<Scene> = lines.iter().map(block).collect();
        if let Some(first) = blocks.first_mut() {
            self.bold().write(first, marker, point(0.0, self.size), Align::Left);
        }
        blocks
    }

    /// A paragraph, one block for each line.
    pub fn paragraph(self, text: &str, width: f32) -> Vec<Scene> {
        self.item("", text, 0.0, width)
    }

    fn block(self, lines: &[String], width: f32, x: f32, align: Align) -> Scene {
        let mut block = Scene::new(Area::new(0.0, 0.0, width, lines.len() as f32 * self.leading()));
        for (row, line) in lines.iter().enumerate() {
            self.write(&mut block, line, point(x, self.size + row as f32 * self.leading()), align);
        }
        block
    }
}

/// The last place to break a line of at most `most` bytes, outside brackets if that can be:
/// "(1, 2)" reads badly when broken.
fn last_break(text: &str, most: usize) -> usize {
    let places = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
    let places: Vec<usize> = places.take_while(|&at| text[..at].trim_end().len() <= most).collect();
    let is_outside = |&&at: &&usize| text[..at].rfind('(') <= text[..at].rfind(')');
    places.iter().rfind(is_outside).or(places.last()).copied().unwrap_or(most)
}

/// A setter's text as one line of printable characters, of a length that a page could hold.
pub fn clean(text: &str) -> String {
    const MOST_CHARACTERS: usize = 400;
    let is_invisible = |c: char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200d}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
            || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let visible: String =
        text.chars().filter(|&c| !is_invisible(c)).take(MOST_CHARACTERS).collect();
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::DocumentKind;

    #[test]
    fn wrapping_loses_nothing_and_every_line_fits() {
        let fonts = Fonts::new(None);
        let font = TextStyles::new(&fonts, &Style::new(DocumentKind::Sheets)).body;
        let text = "Écoles: a rather long line, and Donaudampfschifffahrtsgesellschaft too";
        for room in (20..400).step_by(7).map(|room| room as f32) {
            let lines = font.wrapped(text, room);
            assert!(lines.iter().all(|line| font.width(line) <= room + 1.0));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(font.width(&font.shortened(text, room)) <= room + 1.0);
        }
    }

    #[test]
    fn arabic_letters_join_and_run_from_right_to_left() {
        let fonts = Fonts::new(None);
        let glyphs = |text| fonts.shape(text, Weight::Regular).remove(0).glyphs;
        let word = glyphs("ببب");
        assert_eq!(Vec::from_iter(word.iter().map(|glyph| glyph.bytes.start)), [4, 2, 0]);
        assert!(word.iter().all(|glyph| glyph.id != glyphs("ب")[0].id));
    }

    #[test]
    fn control_characters_never_reach_a_page() {
        assert_eq!(clean(" a\u{0}\r\n\tb\u{202e}c "), "a bc");
    }
}
