//! Typefaces, and the shaping of text into glyphs. The bundled one is DejaVu Sans.

use std::ops::Range;
use std::sync::LazyLock;

use harfrust::font::Source;
use harfrust::{Buffer, Direction, Font, Script, ShapeOptions, ShapePlan, ShaperFont};

use super::{Point, point};

/// The height of a digit, in ems.
pub const DIGIT_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// Its place on the `wght` axis of a variable font.
    pub const fn on_axis(self) -> f32 {
        match self {
            Self::Regular => 400.0,
            Self::Bold => 700.0,
        }
    }

    /// The TrueType file.
    pub fn font_data(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    pub fn shaper(self) -> &'static Shaper {
        static BUNDLED: LazyLock<[Shaper; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold].map(|weight| {
                Shaper::new(weight.font_data(), 0, weight).expect("the bundled font is valid")
            })
        });
        &BUNDLED[self as usize]
    }

    /// The width of left-to-right text, in ems.
    pub fn width(self, text: &str) -> f32 {
        let glyphs = self.shaper().shape(text, 0..text.len(), Direction::LeftToRight);
        glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// Lengths are in ems, with y growing upwards.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: Point,
    /// The characters of the text that it stands for.
    pub bytes: Range<usize>,
}

pub struct Shaper {
    font: Font,
    /// Making a plan costs more than shaping a clue, so the usual one is kept.
    latin: ShapePlan,
}

impl Shaper {
    /// `index` picks a font of a collection, and `weight` an instance of a variable font.
    pub fn new(file: impl Into<Source>, index: u32, weight: Weight) -> Option<Self> {
        let font = Font::new(file, index).filter(|font| font.units_per_em() > 0)?;
        let font = font.instance_builder().variations([("wght", weight.on_axis())]).build();
        let latin = ShapePlan::new(&font, Direction::LeftToRight, Some(Script::LATIN), None, &[]);
        Some(Self { font, latin })
    }

    /// As ISO 15924 names it, unless many scripts share the character.
    pub fn script(c: char) -> Option<[u8; 4]> {
        let mut buffer = Buffer::new();
        buffer.push_str(c.encode_utf8(&mut [0; 4]));
        buffer.guess_segment_properties();
        buffer.script().map(|script| script.tag().to_be_bytes())
    }

    pub fn units_per_em(&self) -> f32 {
        self.font.units_per_em().into()
    }

    /// The glyphs of one run of the text, from left to right.
    pub fn shape(&self, text: &str, run: Range<usize>, direction: Direction) -> Vec<Glyph> {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        buffer.set_script(buffer.script().or(Some(Script::LATIN)));
        let is_usual =
            (buffer.script(), direction) == (self.latin.script(), self.latin.direction());
        let options = ShapeOptions::new().plan(is_usual.then_some(&self.latin));
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).is_err() {
            return Vec::new();
        }
        let starts = buffer.glyph_infos().iter().map(|glyph| run.start + glyph.cluster as usize);
        let mut bounds: Vec<usize> = starts.clone().chain([run.end]).collect();
        bounds.sort_unstable();
        let ems = |units: i32| units as f32 / self.units_per_em();
        let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).zip(starts);
        let glyphs = placed.map(|((glyph, at), start)| Glyph {
            id: glyph.glyph_id,
            advance: ems(at.x_advance),
            offset: point(ems(at.x_offset), ems(at.y_offset)),
            bytes: start..bounds[bounds.partition_point(|&bound| bound <= start)],
        });
        glyphs.collect()
    }
}
