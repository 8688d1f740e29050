//! What a board is called: its genre, and whatever sets it apart within that.

use std::fmt;
use std::str::FromStr;

use super::{ALL, BASES, SUDOKU, by_key};
use crate::engine::{Board, Kind, Mixture, Options, Setting, Site};

const JIGSAW: &str = "jigsaw";
const DIAGONALS: &str = "diagonals";

/// Boards that a reader would call by one name, such as a jigsaw Killer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    pub genre: Kind,
    pub is_jigsaw: bool,
    pub has_diagonals: bool,
    /// The types of clue that the genre's name does not stand for.
    pub clues: Mixture,
}

impl Variant {
    pub fn plain(genre: Kind) -> Self {
        Self { genre, is_jigsaw: false, has_diagonals: false, clues: Mixture::default() }
    }

    /// The variant of the boards which these options make.
    pub fn made_by(kind: Kind, options: &Options) -> Self {
        let has_boxes = kind.reads(Setting::Diagonals);
        Self {
            is_jigsaw: has_boxes && options.jigsaw,
            has_diagonals: has_boxes && options.diagonals,
            ..Self::with_clues(kind.base(), options.mixture().union(&kind.mixture()))
        }
    }

    /// A variety of the kind, if the clues make it one.
    fn with_clues(kind: Kind, clues: Mixture) -> Self {
        let is_named = |genre: &Kind| {
            let whole = genre.mixture();
            // A small board may happen to have no dot of one colour.
            let rules = whole.keeping(|clue_type| clue_type.site == Site::Whole);
            genre.base() == kind && whole.has_all_of(&clues) && clues.has_all_of(&rules)
        };
        let varieties = if clues.is_empty() { &[] } else { &ALL[BASES.len()..] };
        match varieties.iter().copied().find(is_named) {
            Some(variety) => Self::plain(variety),
            None => Self { clues, ..Self::plain(kind) },
        }
    }
}

impl Board {
    pub fn variant(&self) -> Variant {
        let layout = self.houses().geometry.layout();
        Variant {
            is_jigsaw: layout.is_jigsaw(),
            has_diagonals: layout.has_diagonals,
            ..Variant::with_clues(self.kind, self.mixture())
        }
    }

    /// Its kind, or the variety of that which its clues make it.
    pub fn genre(&self) -> Kind {
        self.variant().genre
    }
}

/// `sudoku+jigsaw+thermo`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut keys = vec![self.genre.key];
        keys.extend(self.is_jigsaw.then_some(JIGSAW));
        keys.extend(self.has_diagonals.then_some(DIAGONALS));
        keys.extend(self.clues.keys());
        f.write_str(&keys.join("+"))
    }
}

/// Reads what `Display` writes. With no genre, as in `jigsaw`, it is a Sudoku.
impl FromStr for Variant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.to_lowercase();
        let mut keys = Vec::from_iter(text.split('+').map(str::trim));
        let genre = match by_key(keys[0]) {
            Some(genre) => {
                keys.remove(0);
                genre
            }
            None => SUDOKU,
        };
        let mut known = Vec::from_iter(Mixture::all_keys());
        known.extend([JIGSAW, DIAGONALS]);
        if keys.iter().any(|key| !known.contains(key)) {
            return Err(());
        }
        Ok(Self {
            is_jigsaw: keys.contains(&JIGSAW),
            has_diagonals: keys.contains(&DIAGONALS),
            ..Self::with_clues(genre.base(), Mixture::of(&keys).union(&genre.mixture()))
        })
    }
}
