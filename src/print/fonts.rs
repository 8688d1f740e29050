//! Text into glyphs, once, for every output: the bundled font, then the setter's own.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::kern::{Subtable0, SubtableKind};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::engine::scene::{Align, Text, Weight};

/// A font file that the setter supplied. Equal only to its own clones.
#[derive(Clone)]
pub struct OwnFont(pub(super) Arc<Vec<u8>>);

impl OwnFont {
    const MOST_MEGABYTES: u64 = 128;

    pub fn read(path: &Path) -> Result<Self, String> {
        let fault = |cause: &dyn fmt::Display| format!("The font {}: {cause}", path.display());
        let (most, mut data) = (Self::MOST_MEGABYTES << 20, Vec::new());
        let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut data));
        if read.map_err(|error| fault(&error))? as u64 == most {
            return Err(fault(&format!("it is over {} MB", Self::MOST_MEGABYTES)));
        }
        match Face::new(&data) {
            Some(face) if face.outlines.format().is_some() => Ok(Self(Arc::new(data))),
            _ => Err(fault(&"it is not a TrueType or OpenType font with outlines")),
        }
    }
}

impl PartialEq for OwnFont {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for OwnFont {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OwnFont({} bytes)", self.0.len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Regular,
    Bold,
    Own,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub source: Source,
    pub id: GlyphId,
    /// In ems, with the kerning towards the next glyph.
    pub advance: f32,
    /// Its character's place in the text.
    pub bytes: Range<usize>,
}

struct Face<'a> {
    charmap: Charmap<'a>,
    metrics: GlyphMetrics<'a>,
    outlines: OutlineGlyphCollection<'a>,
    kerning: Option<Subtable0<'a>>,
    units_per_em: f32,
}

impl<'a> Face<'a> {
    fn new(data: &'a [u8]) -> Option<Self> {
        let font = FontRef::from_index(data, 0).ok()?;
        let pairs = || match font.kern().ok()?.subtables().next()?.ok()?.kind().ok()? {
            SubtableKind::Format0(pairs) => Some(pairs),
            _ => None,
        };
        Some(Self {
            charmap: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            outlines: font.outline_glyphs(),
            kerning: pairs(),
            units_per_em: Some(font.head().ok()?.units_per_em()).filter(|&units| units > 0)?.into(),
        })
    }

    fn glyph(&self, c: char) -> Option<GlyphId> {
        self.charmap.map(c).filter(|&id| id != GlyphId::NOTDEF)
    }
}

pub struct Fonts<'a> {
    /// In the order of `Source`.
    faces: Vec<Face<'a>>,
}

impl<'a> Fonts<'a> {
    pub fn new(own: Option<&'a OwnFont>) -> Self {
        let bundled = [Weight::Regular, Weight::Bold].map(Weight::font_data);
        let files = bundled.into_iter().chain(own.map(|own| own.0.as_slice()));
        Self { faces: files.filter_map(Face::new).collect() }
    }

    fn find(&self, c: char, weight: Weight) -> Option<(Source, GlyphId)> {
        let wanted = if weight == Weight::Bold { Source::Bold } else { Source::Regular };
        [wanted, Source::Own, Source::Regular]
            .into_iter()
            .find_map(|source| Some((source, self.faces.get(source as usize)?.glyph(c)?)))
    }

    pub fn lacks(&self, c: char, weight: Weight) -> bool {
        self.find(c, weight).is_none()
    }

    /// One glyph for each character; an empty box for one that no font has.
    pub fn shape(&self, text: &str, weight: Weight) -> Vec<Glyph> {
        let mut glyphs: Vec<Glyph> = Vec::with_capacity(text.len());
        for (start, c) in text.char_indices() {
            let (source, id) = self.find(c, weight).unwrap_or((Source::Regular, GlyphId::NOTDEF));
            let face = &self.faces[source as usize];
            if let Some(last) = glyphs.last_mut().filter(|last| last.source == source) {
                let kerning = face.kerning.as_ref().and_then(|pairs| pairs.kerning(last.id, id));
                last.advance += kerning.unwrap_or(0) as f32 / face.units_per_em;
            }
            let advance = face.metrics.advance_width(id).unwrap_or(0.0) / face.units_per_em;
            glyphs.push(Glyph { source, id, advance, bytes: start..start + c.len_utf8() });
        }
        glyphs
    }

    /// The glyphs of a text, and where the first one starts.
    pub fn place(&self, text: &Text) -> (Vec<Glyph>, f32) {
        let glyphs = self.shape(&text.text, text.weight);
        let width = ems(&glyphs) * text.size;
        let before = match text.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        (glyphs, text.at.x - before)
    }

    /// Traces a glyph with y growing upwards. Gives the em in the units of the trace.
    pub fn trace(&self, source: Source, id: GlyphId, pen: &mut impl OutlinePen) -> f32 {
        let face = &self.faces[source as usize];
        if let Some(outline) = face.outlines.get(id) {
            // A damaged glyph in a setter's font prints as far as it goes.
            let _ =
                outline.draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), pen);
        }
        face.units_per_em
    }
}

pub fn ems(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance).sum()
}
