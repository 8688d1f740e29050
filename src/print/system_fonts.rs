//! The system's fonts, for the characters that no other has.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontique::{
    Attributes, Collection, CollectionOptions, FontWeight, QueryStatus, Script, SourceCache,
};

use super::Font;
use crate::engine::{Shaper, Weight};

struct System {
    collection: Collection,
    files: SourceCache,
    /// By file and place in it, so that each is embedded once.
    loaded: HashMap<(u64, u32), Option<Font>>,
    found: HashMap<(char, Weight, String), Option<Font>>,
}

/// `language` picks among the forms that Chinese, Japanese and Korean give to one character.
pub fn with_character(c: char, weight: Weight, language: &str) -> Option<Font> {
    static SYSTEM: LazyLock<Mutex<System>> = LazyLock::new(|| {
        let collection = Collection::new(CollectionOptions::default());
        Mutex::new(System {
            collection,
            files: SourceCache::default(),
            loaded: HashMap::new(),
            found: HashMap::new(),
        })
    });
    let System { collection, files, loaded, found } =
        &mut *SYSTEM.lock().unwrap_or_else(PoisonError::into_inner);
    let search = || {
        let (mut query, mut font) = (collection.query(files), None);
        query.set_attributes(Attributes {
            weight: FontWeight::new(weight.on_axis()),
            ..Attributes::default()
        });
        // Punctuation has no script, and what our fonts lack of it is mostly East Asian.
        query.set_fallbacks((Script::from_bytes(Shaper::script(c).unwrap_or(*b"Hani")), language));
        query.matches_with(|offered| {
            let load = || Font::new(offered.blob.clone(), offered.index);
            font = loaded
                .entry((offered.blob.id(), offered.index))
                .or_insert_with(load)
                .clone()
                .filter(|it| it.has(c));
            if font.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        font.map(|font| font.at(weight).clone())
    };
    found.entry((c, weight, language.into())).or_insert_with(search).clone()
}
