//! The bundled typeface, DejaVu Sans, and its measurements.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

/// The height of a digit, in ems.
pub const DIGIT_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// The TrueType file.
    pub fn font_data(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    /// The width of the text, in ems.
    pub fn width(self, text: &str) -> f32 {
        let font = FontRef::new(self.font_data()).expect("the bundled font is valid");
        let (glyphs, metrics) =
            (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default()));
        let advance = |c: char| metrics.advance_width(glyphs.map(c).unwrap_or_default());
        text.chars().filter_map(advance).sum::<f32>() / 1000.0
    }
}
