//! What a further type of clue says of itself.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Drawing, Filter, Part, Placed, Takes};
use crate::engine::clue::{FURTHER_TYPES, MAX_CAGED_SIZE, Site};
use crate::engine::grid::{Cell, Digits, Number};

type Pairs = fn(Placed) -> Vec<[Cell; 2]>;

/// Two are equal if their keys are. They sort as `FURTHER_TYPES` lists them.
pub struct FurtherType {
    /// Its name in files and in the page's script. Its messages are `clues-KEY`, `name-of-KEY` and
    /// `rule-KEY`.
    pub key: &'static str,
    /// What the window calls one. `printed_hash` reads it, so it must not change after a release.
    pub name: &'static str,
    /// What it asks, for the window. It starts in lower case and has no full stop.
    pub meaning: &'static str,
    pub site: Site,
    pub takes: Takes,
    /// Its cells in reverse order make another clue.
    pub is_directed: bool,
    /// It can stand only on a board with boxes or regions.
    pub needs_regions: bool,
    /// For a rule that every pair of some sort is marked: the type of those marks.
    pub marks: Option<&'static Self>,
    /// For a rule that judges pairs of cells one at a time: those pairs. Unless the site is `Whole`,
    /// they are among the clue's own cells.
    pub pairs: Option<Pairs>,
    /// Whether the numbers of all its cells, or of one of its `pairs`, meet it.
    pub holds: fn(&[Number], Placed) -> bool,
    /// `holds` for the page to play, as a JavaScript function of the numbers, the clue's values and
    /// the region of each cell.
    pub play_rule: &'static str,
    /// How it narrows candidates, and why. Together the parts must refuse every full grid that
    /// breaks the clue. The usual parts come from `pairs`, so a type without `pairs` must give its own.
    pub parts: fn(Placed) -> Vec<Part>,
    /// Digits that its cells are sure to have among them. It only speeds the search.
    pub needs: fn(Placed) -> Digits,
    /// What follows from it together with other clues. It only speeds the search.
    pub implied: fn(Placed) -> Vec<Filter>,
    /// Which `rule-KEY` message states it, for a type that has several.
    pub wording: fn(Placed) -> Wording,
    pub draw: fn(&mut Drawing),
}

impl FurtherType {
    /// The fields that most types leave as they are. The others are there to be replaced.
    pub const USUAL: Self = Self {
        key: "",
        name: "",
        meaning: "",
        site: Site::Line,
        takes: Takes::Nothing,
        is_directed: false,
        needs_regions: false,
        marks: None,
        pairs: None,
        holds: |_, _| true,
        play_rule: "",
        parts: |placed| placed.related_pairs(),
        needs: |_| Digits::NONE,
        implied: |_| Vec::new(),
        wording: |_| Wording::PLAIN,
        draw: |_| {},
    };

    /// Whether any answer gives each place a clue of the type, with no unusual value.
    pub fn fits_any_answer(&self) -> bool {
        match self.takes {
            Takes::Nothing => self.site == Site::Edge && self.is_directed,
            takes => takes.untyped(MAX_CAGED_SIZE).is_empty(),
        }
    }
}

/// Which sentence states a clue's rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wording {
    /// It follows `rule-KEY` in the name of the message.
    pub suffix: &'static str,
    /// The number that the sentence states, if it states one.
    pub value: Number,
}

impl Wording {
    pub const PLAIN: Self = Self { suffix: "", value: 0 };
    /// Says of a type of mark that pairs with no such mark may be related all the same.
    pub const NOT_ALL_MARKED: Self = Self { suffix: "-optional", value: 0 };

    /// The rule states a usual value. Any other is printed on the clue.
    pub fn by_value(placed: Placed) -> Self {
        match placed.printed_value() {
            Some(_) => Self { suffix: "-numbered", value: 0 },
            None => Self { suffix: "", value: placed.value() },
        }
    }
}

impl Placed<'_> {
    /// Its value, unless that is a usual one.
    pub fn printed_value(self) -> Option<Number> {
        Some(self.value()).filter(|it| !self.clue.clue_type.takes.usual(self.size()).contains(it))
    }
}

impl PartialEq for FurtherType {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for FurtherType {}

impl Hash for FurtherType {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl Ord for FurtherType {
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |this: &Self| FURTHER_TYPES.iter().position(|&listed| listed == this);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for FurtherType {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for FurtherType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}
