//! Text into glyphs, once, for every output: the bundled font, then the setter's own.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use harfrust::Direction;
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_bidi::ParagraphBidiInfo;

use crate::engine::{Align, Glyph, Point, Shaper, Text, Weight, point};

/// A font file that the setter supplied. Equal only to its own clones.
#[derive(Clone)]
pub struct OwnFont {
    pub(super) file: Arc<Vec<u8>>,
    shaper: Arc<Shaper>,
}

impl OwnFont {
    const MOST_MEGABYTES: u64 = 128;

    pub fn read(path: &Path) -> Result<Self, String> {
        let fault = |cause: &dyn fmt::Display| format!("The font {}: {cause}", path.display());
        let (most, mut data) = (Self::MOST_MEGABYTES << 20, Vec::new());
        let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut data));
        if read.map_err(|error| fault(&error))? as u64 == most {
            return Err(fault(&format!("it is over {} MB", Self::MOST_MEGABYTES)));
        }
        let file = Arc::new(data);
        let has_outlines = |shaper: &Shaper| {
            Face::new(&file, shaper).is_some_and(|face| face.outlines.format().is_some())
        };
        match Shaper::new(file.clone() as Arc<dyn AsRef<[u8]> + Send + Sync>).filter(has_outlines) {
            Some(shaper) => Ok(Self { file, shaper: Arc::new(shaper) }),
            None => Err(fault(&"it is not a TrueType or OpenType font with outlines")),
        }
    }
}

impl PartialEq for OwnFont {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file)
    }
}

impl fmt::Debug for OwnFont {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OwnFont({} bytes)", self.file.len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Regular,
    Bold,
    Own,
}

/// Glyphs of one font, from left to right.
pub struct Run {
    pub source: Source,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// Each glyph of a line with its place, in ems from the start of the baseline.
pub fn positions(runs: &[Run]) -> impl Iterator<Item = (Source, GlyphId, Point)> {
    let glyphs = runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| (run.source, glyph)));
    glyphs.scan(0.0, |along, (source, glyph)| {
        let at = point(*along + glyph.offset.x, -glyph.offset.y);
        *along += glyph.advance;
        Some((source, GlyphId::new(glyph.id), at))
    })
}

struct Face<'a> {
    charmap: Charmap<'a>,
    outlines: OutlineGlyphCollection<'a>,
    shaper: &'a Shaper,
}

impl<'a> Face<'a> {
    fn new(file: &'a [u8], shaper: &'a Shaper) -> Option<Self> {
        let font = FontRef::from_index(file, 0).ok()?;
        Some(Self { charmap: font.charmap(), outlines: font.outline_glyphs(), shaper })
    }

    fn has(&self, c: char) -> bool {
        self.charmap.map(c).is_some_and(|id| id != GlyphId::NOTDEF)
    }
}

pub struct Fonts<'a> {
    /// In the order of `Source`.
    faces: Vec<Face<'a>>,
}

impl<'a> Fonts<'a> {
    pub fn new(own: Option<&'a OwnFont>) -> Self {
        let bundled =
            [Weight::Regular, Weight::Bold].map(|it| Face::new(it.font_data(), it.shaper()));
        let own = own.and_then(|own| Face::new(&own.file, &own.shaper));
        Self { faces: bundled.into_iter().chain([own]).flatten().collect() }
    }

    fn find(&self, c: char, weight: Weight) -> Option<Source> {
        let wanted = if weight == Weight::Bold { Source::Bold } else { Source::Regular };
        [wanted, Source::Own, Source::Regular]
            .into_iter()
            .find(|&source| self.faces.get(source as usize).is_some_and(|face| face.has(c)))
    }

    pub fn lacks(&self, c: char, weight: Weight) -> bool {
        self.find(c, weight).is_none()
    }

    /// One line of text, from left to right. A character that no font has becomes an empty box.
    pub fn shape(&self, text: &str, weight: Weight) -> Vec<Run> {
        if text.is_empty() {
            return Vec::new();
        }
        let bidi = ParagraphBidiInfo::new(text, None);
        let (levels, spans) = bidi.visual_runs(0..text.len());
        let mut runs = Vec::new();
        for span in spans {
            let is_rtl = levels[span.start].is_rtl();
            let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
            let mut pieces: Vec<(Source, Range<usize>)> = Vec::new();
            for (offset, c) in text[span.clone()].char_indices() {
                let (source, start) =
                    (self.find(c, weight).unwrap_or(Source::Regular), span.start + offset);
                match pieces.last_mut() {
                    Some((last, bytes)) if *last == source => bytes.end += c.len_utf8(),
                    _ => pieces.push((source, start..start + c.len_utf8())),
                }
            }
            if is_rtl {
                pieces.reverse();
            }
            runs.extend(pieces.into_iter().map(|(source, bytes)| Run {
                source,
                glyphs: self.faces[source as usize].shaper.shape(text, bytes, direction),
            }));
        }
        runs
    }

    /// The glyphs of a text, and where the first one starts.
    pub fn place(&self, text: &Text) -> (Vec<Run>, f32) {
        let runs = self.shape(&text.text, text.weight);
        let width = ems(&runs) * text.size;
        let before = match text.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        (runs, text.at.x - before)
    }

    /// Traces a glyph with y growing upwards. Gives the em in the units of the trace.
    pub fn trace(&self, source: Source, id: GlyphId, pen: &mut impl OutlinePen) -> f32 {
        let face = &self.faces[source as usize];
        if let Some(outline) = face.outlines.get(id) {
            // A damaged glyph in a setter's font prints as far as it goes.
            let _ =
                outline.draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), pen);
        }
        face.shaper.units_per_em()
    }
}

pub fn ems(runs: &[Run]) -> f32 {
    runs.iter().map(Run::width).sum()
}
