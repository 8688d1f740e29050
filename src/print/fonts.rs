//! Text into glyphs, once, for every output.

use std::ops::Range;

use harfrust::Direction;
use skrifa::GlyphId;
use unicode_bidi::ParagraphBidiInfo;

use super::theme::Family;
use super::{Font, Style, system_fonts};
use crate::engine::{Align, Face, Glyph, Point, Text, Weight, point};

const JOINER: char = '\u{200d}';

/// Glyphs of one font, from left to right.
pub struct Run {
    pub font: Font,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    /// The width in ems.
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// Each glyph of a line with its place, in ems from the start of the baseline.
pub fn positions(runs: &[Run]) -> impl Iterator<Item = (&Font, GlyphId, Point)> {
    let glyphs = runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| (&run.font, glyph)));
    glyphs.scan(0.0, |along, (font, glyph)| {
        let at = point(*along + glyph.offset.x, -glyph.offset.y);
        *along += glyph.advance;
        Some((font, GlyphId::new(glyph.id), at))
    })
}

pub struct Fonts<'a> {
    words: Family,
    spare: Option<&'a Font>,
    language: &'a str,
}

impl<'a> Fonts<'a> {
    pub fn new(style: &'a Style) -> Self {
        let words = match (&style.typeface, &style.bold_typeface) {
            (Some(own), bold) => Family {
                regular: own.clone(),
                bold: bold.as_ref().unwrap_or(own).clone(),
                italic: own.clone(),
            },
            (None, Some(bold)) => Family { bold: bold.clone(), ..style.theme.family().clone() },
            (None, None) => style.theme.family().clone(),
        };
        Self { words, spare: style.font.as_ref(), language: style.language.tag() }
    }

    fn first_choice(&self, face: Face, weight: Weight) -> &Font {
        match (face, weight) {
            (Face::Board, _) => Family::boards().upright(weight),
            (Face::Italic, Weight::Regular) => &self.words.italic,
            _ => self.words.upright(weight),
        }
    }

    /// The first choice, the setter's spare font, that of the boards, or one of the system's.
    pub fn find(&self, c: char, face: Face, weight: Weight) -> Option<Font> {
        let boards = [weight, Weight::Regular].map(|weight| Family::boards().upright(weight));
        let spare = self.spare.map(|font| font.at(weight));
        let mut own = [self.first_choice(face, weight)].into_iter().chain(spare).chain(boards);
        own.find(|font| font.has(c))
            .cloned()
            .or_else(|| system_fonts::with_character(c, weight, self.language))
    }

    /// One line of text, from left to right. A character that no font has becomes an empty box.
    pub fn shape(&self, text: &str, face: Face, weight: Weight) -> Vec<Run> {
        if text.is_empty() {
            return Vec::new();
        }
        let bidi = ParagraphBidiInfo::new(text, None);
        let (levels, spans) = bidi.visual_runs(0..text.len());
        let mut runs = Vec::new();
        for span in spans {
            let is_rtl = levels[span.start].is_rtl();
            let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
            let mut pieces = self.split_by_font(text, span, face, weight);
            if is_rtl {
                pieces.reverse();
            }
            for (font, bytes) in pieces {
                runs.push(Run { glyphs: font.shaper().shape(text, bytes, direction), font });
            }
        }
        runs
    }

    /// Divides these bytes of the text wherever the font must change.
    fn split_by_font(
        &self,
        text: &str,
        span: Range<usize>,
        face: Face,
        weight: Weight,
    ) -> Vec<(Font, Range<usize>)> {
        let first = self.first_choice(face, weight);
        let mut pieces: Vec<(Font, Range<usize>)> = Vec::new();
        for (offset, c) in text[span.clone()].char_indices() {
            let other = if first.has(c) { None } else { self.find(c, face, weight) };
            let (font, start) = (other.as_ref().unwrap_or(first), span.start + offset);
            match pieces.last_mut() {
                // A joiner changes the letters on either side, so it goes with them.
                Some((last, bytes)) if last == font || c == JOINER => bytes.end += c.len_utf8(),
                _ => pieces.push((font.clone(), start..start + c.len_utf8())),
            }
        }
        pieces
    }

    /// The glyphs of a text, and how far before its position the first one starts.
    pub fn place(&self, text: &Text) -> (Vec<Run>, f32) {
        let runs = self.shape(&text.text, text.face, text.weight);
        let width = ems(&runs) * text.size;
        let before = match text.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        (runs, before)
    }
}

pub fn ems(runs: &[Run]) -> f32 {
    runs.iter().map(Run::width).sum()
}
