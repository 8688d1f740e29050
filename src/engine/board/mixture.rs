//! Which types of further clue a board has, or is to have.

use std::fmt;

use super::Board;
use crate::engine::clue::{DISTINCT, FURTHER_TYPES, Further, FurtherType, Site, Values};
use crate::engine::grid::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mixture {
    /// In the order of `FURTHER_TYPES`, each once.
    types: Vec<&'static FurtherType>,
    /// Windoku's shaded squares.
    pub has_windows: bool,
}

impl Mixture {
    const WINDOKU: &str = "windoku";

    pub fn all_keys() -> impl Iterator<Item = &'static str> {
        FURTHER_TYPES.iter().map(|clue_type| clue_type.key).chain([Self::WINDOKU])
    }

    /// A key that is not among `all_keys` is passed over.
    pub fn of(keys: &[&str]) -> Self {
        let has_windows = keys.contains(&Self::WINDOKU);
        Self { has_windows, ..Self::of_types(|clue_type| keys.contains(&clue_type.key)) }
    }

    fn of_types(is_in: impl Fn(&'static FurtherType) -> bool) -> Self {
        let types = FURTHER_TYPES.iter().copied().filter(|&clue_type| is_in(clue_type));
        Self { types: types.collect(), has_windows: false }
    }

    pub fn keys(&self) -> Vec<&'static str> {
        let keys = self.types.iter().map(|clue_type| clue_type.key);
        keys.chain(self.has_windows.then_some(Self::WINDOKU)).collect()
    }

    pub fn types(&self) -> impl Iterator<Item = &'static FurtherType> + Clone {
        self.types.iter().copied()
    }

    pub fn has(&self, clue_type: &FurtherType) -> bool {
        self.types().any(|own| own == clue_type)
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        other.types().all(|clue_type| self.has(clue_type))
            && (self.has_windows || !other.has_windows)
    }

    pub fn is_empty(&self) -> bool {
        self.types.is_empty() && !self.has_windows
    }

    pub fn union(&self, other: &Self) -> Self {
        Self::of(&[self.keys(), other.keys()].concat())
    }

    pub fn keeping(&self, stays: impl Fn(&FurtherType) -> bool) -> Self {
        Self { types: self.types().filter(|it| stays(it)).collect(), ..*self }
    }

    /// Whether the type is a rule that all the marks of one of these types are given.
    pub fn has_marks_of(&self, rule: &FurtherType) -> bool {
        rule.marks.is_some_and(|mark| self.has(mark))
    }

    /// With the rule that all are given, for each of its types that has one.
    pub fn all_marked(&self) -> Self {
        self.union(&Self::of_types(|rule| self.has_marks_of(rule)))
    }

    /// The types whose clues are placed one by one.
    pub fn placed_types(&self) -> Vec<&'static FurtherType> {
        let is_all_marked = |mark| self.types().any(|rule| rule.marks == Some(mark));
        self.types().filter(|&it| it.site != Site::Whole && !is_all_marked(it)).collect()
    }

    /// Each type alone, but for a type of mark, which goes with the rule that all are given.
    pub fn ingredients(&self) -> Vec<Self> {
        let mut ingredients = Vec::new();
        for clue_type in self.types().filter(|rule| !self.has_marks_of(rule)) {
            let is_its_rule = |rule: &FurtherType| rule.marks == Some(clue_type) && self.has(rule);
            ingredients.push(Self::of_types(|other| other == clue_type || is_its_rule(other)));
        }
        ingredients.extend(self.has_windows.then(|| Self::of(&[Self::WINDOKU])));
        ingredients
    }

    /// Whether a clue of a board of that size belongs to it.
    pub fn includes(&self, clue: &Further, size: usize) -> bool {
        let is_window = || windows(size).iter().any(|window| window.says_the_same(clue));
        if clue.clue_type.site == Site::Region && is_window() {
            self.has_windows
        } else {
            self.has(clue.clue_type)
        }
    }
}

/// The keys as `--clues` takes them.
impl fmt::Display for Mixture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.keys().join(","))
    }
}

/// Windoku's shaded squares. There are none unless the size is a square number.
pub fn windows(size: usize) -> Vec<Further> {
    let side = size.isqrt();
    let across = if side * side == size { side - 1 } else { 0 };
    let window = |place: Cell| {
        let (top, left) = (1 + place.row() * (side + 1), 1 + place.col() * (side + 1));
        let cells = Cell::all(side).map(|cell| Cell::new(top + cell.row(), left + cell.col()));
        Further::new(&DISTINCT, cells.collect(), Values::NONE)
    };
    Cell::all(across).map(window).collect()
}

impl Board {
    pub fn mixture(&self) -> Mixture {
        let further = &self.clues.further;
        if further.is_empty() {
            return Mixture::default();
        }
        let windows = windows(self.size());
        let is_there = |window: &Further| further.iter().any(|clue| clue.says_the_same(window));
        let has_windows = !windows.is_empty() && windows.iter().all(is_there);
        let is_window = |clue: &&Further| {
            has_windows && windows.iter().any(|window| window.says_the_same(clue))
        };
        let others = Vec::from_iter(further.iter().filter(|clue| !is_window(clue)));
        let has = |clue_type| others.iter().any(|clue| clue.clue_type == clue_type);
        Mixture { has_windows, ..Mixture::of_types(has) }
    }
}
