//! A font file: one that is bundled, the setter's own, or the system's.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::engine::{Shaper, Weight};
use crate::files::disk;
use crate::files::limits::MAX_ATTACHED_BYTES;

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
    /// The instance of a variable font, whose own default may be a hairline.
    weight: Option<Weight>,
    location: Location,
    bold: OnceLock<Option<Font>>,
}

impl Font {
    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = disk::read(path, MAX_ATTACHED_BYTES).map_err(|error| error.to_string())?;
        Self::new(bytes, 0).ok_or_else(|| {
            format!("{} is not a TrueType or OpenType font with outlines", path.display())
        })
    }

    pub(super) fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static, index: u32) -> Option<Self> {
        Self::load(Arc::new(bytes), index, Weight::Regular)
    }

    fn load(bytes: Bytes, index: u32, weight: Weight) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        font.outline_glyphs().format()?;
        let characters =
            font.charmap().mappings().filter(|it| it.1 != GlyphId::NOTDEF).map(|it| it.0).collect();
        let shaper = Shaper::new(bytes.clone(), index, weight)?;
        let location = font.axes().location([("wght", weight.on_axis())]);
        let weight = font.axes().iter().any(|axis| axis.tag() == "wght").then_some(weight);
        let bold = OnceLock::new();
        Some(Self(Arc::new(Loaded { bytes, index, shaper, characters, weight, location, bold })))
    }

    /// A variable font at this weight. Any other has only the one.
    pub(super) fn at(&self, weight: Weight) -> &Self {
        if (self.0.weight, weight) != (Some(Weight::Regular), Weight::Bold) {
            return self;
        }
        let load = || Self::load(self.0.bytes.clone(), self.0.index, Weight::Bold);
        self.0.bold.get_or_init(load).as_ref().unwrap_or(self)
    }

    /// `None` unless the font is variable.
    pub(super) fn weight(&self) -> Option<Weight> {
        self.0.weight
    }

    pub(super) fn file(&self) -> (Bytes, u32) {
        (self.0.bytes.clone(), self.0.index)
    }

    pub(super) fn shaper(&self) -> &Shaper {
        &self.0.shaper
    }

    /// Whether its maker has marked it, in `fsType`, as not to be embedded.
    pub(super) fn forbids_embedding(&self) -> bool {
        const RESTRICTED: u16 = 2;
        let font = FontRef::from_index((*self.0.bytes).as_ref(), self.0.index);
        font.and_then(|font| font.os2()).is_ok_and(|os2| os2.fs_type() & 0xf == RESTRICTED)
    }

    pub(super) fn has(&self, c: char) -> bool {
        self.0.characters.contains(&c.into())
    }

    /// Traces a glyph with y growing upwards. Gives the em in the units of the trace.
    pub(super) fn trace(&self, id: GlyphId, pen: &mut impl OutlinePen) -> f32 {
        let font = FontRef::from_index((*self.0.bytes).as_ref(), self.0.index);
        if let Some(outline) = font.ok().and_then(|font| font.outline_glyphs().get(id)) {
            // A damaged glyph in a setter's font prints as far as it goes.
            let _ = outline.draw(DrawSettings::unhinted(Size::unscaled(), &self.0.location), pen);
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
        write!(f, "Font({} characters)", self.0.characters.len())
    }
}
