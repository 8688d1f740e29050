//! A font file: one that is bundled, the setter's own, or the system's.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::engine::Shaper;
use crate::files::disk;

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// Equal only to its own clones.
#[derive(Clone)]
pub struct Font(Arc<Loaded>);

struct Loaded {
    bytes: Bytes,
    /// Its place in a collection.
    index: u32,
    shaper: Shaper,
    characters: FxHashSet<u32>,
    /// Empty unless it is the setter's own.
    path: PathBuf,
}

impl Font {
    const MOST_BYTES: usize = 128_000_000;

    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = disk::read(path, Self::MOST_BYTES).map_err(|error| error.to_string())?;
        let font = Self::load(Arc::new(bytes), 0, std::path::absolute(path).unwrap_or(path.into()));
        font.ok_or_else(|| {
            format!("{} is not a TrueType or OpenType font with outlines", path.display())
        })
    }

    pub(super) fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static, index: u32) -> Option<Self> {
        Self::load(Arc::new(bytes), index, PathBuf::new())
    }

    fn load(bytes: Bytes, index: u32, path: PathBuf) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        font.outline_glyphs().format()?;
        let characters =
            font.charmap().mappings().filter(|it| it.1 != GlyphId::NOTDEF).map(|it| it.0).collect();
        let shaper = Shaper::new(bytes.clone(), index)?;
        Some(Self(Arc::new(Loaded { bytes, index, shaper, characters, path })))
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    pub(super) fn file(&self) -> (Bytes, u32) {
        (self.0.bytes.clone(), self.0.index)
    }

    pub(super) fn shaper(&self) -> &Shaper {
        &self.0.shaper
    }

    pub(super) fn has(&self, c: char) -> bool {
        self.0.characters.contains(&c.into())
    }

    /// Traces a glyph with y growing upwards. Gives the em in the units of the trace.
    pub(super) fn trace(&self, id: GlyphId, pen: &mut impl OutlinePen) -> f32 {
        let font = FontRef::from_index((*self.0.bytes).as_ref(), self.0.index);
        if let Some(outline) = font.ok().and_then(|font| font.outline_glyphs().get(id)) {
            // A damaged glyph in a setter's font prints as far as it goes.
            let _ =
                outline.draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), pen);
        }
        self.shaper().units_per_em()
    }

    /// Its place in a list of the fonts used so far, to which it is added if it is new.
    pub(super) fn number_among(&self, used: &mut Vec<Self>) -> usize {
        used.iter().position(|other| other == self).unwrap_or_else(|| {
            used.push(self.clone());
            used.len() - 1
        })
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({})", self.path().display())
    }
}
