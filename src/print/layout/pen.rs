//! Sizes of type, and the setting of lines and paragraphs.

use crate::engine::scene::{Align, Area, Ink, Point, Scene, Text, Weight, point};
use crate::print::fonts::{Fonts, ems};
use crate::print::{LARGE_TEXT, Style};

/// One size, weight and ink of type.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    fonts: &'a Fonts<'a>,
    pub size: f32,
    weight: Weight,
    ink: Ink,
}

/// The sizes of type in a document.
#[derive(Clone, Copy)]
pub struct Pens<'a> {
    /// Grades and running heads.
    pub small: Pen<'a>,
    pub body: Pen<'a>,
    /// Puzzle numbers.
    pub label: Pen<'a>,
    pub heading: Pen<'a>,
}

impl<'a> Pens<'a> {
    pub fn new(fonts: &'a Fonts<'a>, style: &Style) -> Self {
        const NARROW_PAPER: f32 = 480.0;
        let [small, body, label, heading] = match style.large_print {
            true => [LARGE_TEXT, LARGE_TEXT, 18.0, 22.0],
            false if style.paper.width < NARROW_PAPER => [7.5, 9.0, 11.0, 17.0],
            false => [8.5, 10.5, 12.5, 21.0],
        };
        let pen = |size| Pen { fonts, size, weight: Weight::Regular, ink: Ink::Strong };
        // Readers of large print need contrast as well as size.
        let quiet = if style.large_print { Ink::Strong } else { Ink::Soft };
        Self {
            small: Pen { ink: quiet, ..pen(small) },
            body: pen(body),
            label: pen(label).bold(),
            heading: pen(heading).bold(),
        }
    }
}

impl Pen<'_> {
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
        let mut glyphs = self.fonts.shape(text, self.weight).into_iter();
        let over = glyphs.find(|glyph| {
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

    /// Lines that fit, broken at spaces wherever there are any.
    pub fn wrapped(self, mut text: &str, room: f32) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(first) = text.chars().next() {
            let most = self.fitting(text, room).max(first.len_utf8());
            let end = if most == text.len() { most } else { last_break(text, most) };
            lines.push(text[..end].into());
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

/// The last space up to `most`, outside brackets if that can be: "(1, 2)" reads badly when broken.
fn last_break(text: &str, most: usize) -> usize {
    let spaces = (1..=most).rev().filter(|&at| text.as_bytes()[at] == b' ');
    let is_outside = |&at: &usize| text[..at].rfind('(') <= text[..at].rfind(')');
    spaces.clone().find(is_outside).or_else(|| spaces.clone().next()).unwrap_or(most)
}

/// A setter's text as one line of printable characters, of a length that a page could hold.
pub fn clean(text: &str) -> String {
    const MOST_CHARACTERS: usize = 400;
    let is_invisible = |c: char| {
        matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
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
    use crate::print::Form;

    #[test]
    fn wrapping_loses_nothing_and_every_line_fits() {
        let fonts = Fonts::new(None);
        let pen = Pens::new(&fonts, &Style::new(Form::Sheets)).body;
        let text = "Écoles: a rather long line, and Donaudampfschifffahrtsgesellschaft too";
        for room in (20..400).step_by(7).map(|room| room as f32) {
            let lines = pen.wrapped(text, room);
            assert!(lines.iter().all(|line| pen.width(line) <= room + 1.0));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(pen.width(&pen.shortened(text, room)) <= room + 1.0);
        }
    }

    #[test]
    fn control_characters_never_reach_a_page() {
        assert_eq!(clean(" a\u{0}\r\n\tb\u{202e}c "), "a bc");
    }
}
